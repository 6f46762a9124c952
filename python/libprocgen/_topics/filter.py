"""Blurring and resizing."""

from __future__ import annotations

import ctypes
from collections.abc import Callable

from .. import _arrays as arrays
from .. import raw
from .._call import call
from .._types import Array, ArrayLike, DTypeLike, Shape

FILTER_WORK = 8


def _filter(
    function: Callable[..., int],
    params: ctypes.Structure,
    image: Array,
    size: Shape,
    dtype: DTypeLike | None,
    out: Array | None,
    threads: int | None,
    reach: int = 0,
) -> Array:
    types = arrays.chosen_types(dtype, arrays.preferring(image.dtype))
    out = arrays.result(out, (*size, *image.shape[2:]), types)
    work = FILTER_WORK * (image.size + out.size + reach * sum(size))
    views = arrays.image_view(image), arrays.image_view(out)
    call(function, params, *views, work=work, threads=threads)
    return out


def blur_apron(params: raw.pg_blur_params, /) -> int:
    """The samples that `blur` drops from each side with edge="apron": at most 3 sigma + 3."""
    return int(raw.pg_blur_apron(params))


def blur(
    params: raw.pg_blur_params,
    /,
    image: ArrayLike,
    *,
    dtype: DTypeLike | None = None,
    out: Array | None = None,
    threads: int | None = None,
) -> Array:
    """...

    The result has the type of `image` by default.
    """
    image, reach = arrays.read_image("image", image), blur_apron(params)
    size = arrays.inner_size("image", image, params.edge, reach, out)
    return _filter(raw.pg_blur, params, image, size, dtype, out, threads, reach)


def resample(
    params: raw.pg_resample_params,
    /,
    image: ArrayLike,
    shape: Shape,
    *,
    dtype: DTypeLike | None = None,
    out: Array | None = None,
    threads: int | None = None,
) -> Array:
    """Stretches or shrinks an image to a shape of (rows, cols). It keeps its type by default."""
    image, size = arrays.read_image("image", image), arrays.checked_shape(shape)
    return _filter(raw.pg_resample, params, image, size, dtype, out, threads)
