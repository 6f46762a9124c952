"""Arithmetic on images, sample by sample."""

from __future__ import annotations

import ctypes
from collections.abc import Callable

from .. import _arrays as arrays
from .. import raw
from .._call import call
from .._types import Array, ArrayLike, DTypeLike, Floats


def _map(
    function: Callable[..., int],
    params: ctypes.Structure,
    images: list[Array],
    types: arrays.Types,
    out: Array | None,
    threads: int | None,
) -> Array:
    out = arrays.result(out, images[0].shape, types)
    views = [arrays.sample_view(image, out) for image in images]
    call(function, params, *views, arrays.image_view(out), work=out.size, threads=threads)
    return out


def combine(
    params: raw.pg_combine_params,
    /,
    a: ArrayLike,
    b: ArrayLike,
    *,
    dtype: DTypeLike | None = None,
    out: Array | None = None,
    threads: int | None = None,
) -> Array:
    images = [arrays.read_image("a", a), arrays.read_image("b", b)]
    return _map(raw.pg_combine, params, images, arrays.chosen_types(dtype), out, threads)


def remap(
    params: raw.pg_remap_params,
    /,
    image: ArrayLike,
    *,
    dtype: DTypeLike | None = None,
    out: Array | None = None,
    threads: int | None = None,
) -> Array:
    images = [arrays.read_image("image", image)]
    return _map(raw.pg_remap, params, images, arrays.chosen_types(dtype), out, threads)


def terrace(
    params: raw.pg_terrace_params,
    /,
    image: ArrayLike,
    *,
    dtype: DTypeLike | None = None,
    out: Array | None = None,
    threads: int | None = None,
) -> Array:
    images = [arrays.read_image("image", image)]
    return _map(raw.pg_terrace, params, images, arrays.chosen_types(dtype), out, threads)


def quantise(
    params: raw.pg_quantise_params,
    /,
    image: ArrayLike,
    *,
    dtype: DTypeLike | None = None,
    out: Array | None = None,
    threads: int | None = None,
) -> Array:
    """...

    The result is uint16, unless `dtype` or `out` is uint8.
    """
    images = [arrays.read_floats("image", image, 4)]
    types = arrays.chosen_types(dtype, (arrays.U16, arrays.U8))
    return _map(raw.pg_quantise, params, images, types, out, threads)


def dequantise(
    params: raw.pg_quantise_params,
    /,
    image: ArrayLike,
    *,
    out: Floats | None = None,
    threads: int | None = None,
) -> Floats:
    images = [arrays.read_image("image", image)]
    return _map(raw.pg_dequantise, params, images, (arrays.F32,), out, threads)


def image_range(image: ArrayLike, *, threads: int | None = None) -> tuple[float, float]:
    image, bounds = arrays.read_floats("image", image, 4), raw.pg_range()
    call(raw.pg_image_range, arrays.image_view(image), bounds, work=image.size, threads=threads)
    return bounds.low, bounds.high
