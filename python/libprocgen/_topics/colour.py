"""Making and mixing colour images."""

from __future__ import annotations

from collections.abc import Sequence

from .. import _arrays as arrays
from .. import raw
from .._call import call
from .._numbers import items, real, rgba
from .._types import Array, ArrayLike, Colour, DTypeLike


def _stop(name: str, stop: tuple[float, Colour]) -> raw.pg_stop:
    position, colour = items(name, stop, 2, 2)
    return raw.pg_stop(
        real(f"the position of {name}", position), rgba(f"the colour of {name}", colour)
    )


def ramp(
    params: raw.pg_ramp_params,
    /,
    image: ArrayLike,
    stops: Sequence[tuple[float, Colour]],
    *,
    dtype: DTypeLike | None = None,
    channels: int | None = None,
    out: Array | None = None,
    threads: int | None = None,
) -> Array:
    """...

    A stop is (position, colour), with sRGB and an optional alpha from 0 to 1. The result is three
    channels of uint8 by default.
    """
    if params.overlay and out is None:
        raise ValueError("overlay needs an out to paint over")
    given = items("stops", stops, 1, raw.PG_MAX_STOPS)
    packed = [_stop(f"stops[{index}]", stop) for index, stop in enumerate(given)]
    table = (raw.pg_stop * len(packed))(*packed)
    image = arrays.read_image("image", image, 1, 1)
    out = arrays.picture(out, image.shape, dtype, channels)
    views = arrays.sample_view(image, out), arrays.image_view(out)
    call(
        raw.pg_ramp, params, table, len(table), *views, work=out.size * len(table), threads=threads
    )
    return out


def blend(
    params: raw.pg_blend_params,
    /,
    a: ArrayLike,
    b: ArrayLike,
    mask: ArrayLike,
    *,
    dtype: DTypeLike | None = None,
    channels: int | None = None,
    out: Array | None = None,
    threads: int | None = None,
) -> Array:
    """...

    The result has the type and channels of `a` by default.
    """
    a, b = arrays.read_image("a", a), arrays.read_image("b", b)
    mask = arrays.read_image("mask", mask, 1, 1)
    if arrays.channel_count(a) >= 3 and not params.as_data:
        out = arrays.picture(out, a.shape, dtype, channels, (a.dtype, a.shape[2]))
    elif channels is None:
        out = arrays.result(out, a.shape, arrays.chosen_types(dtype, arrays.preferring(a.dtype)))
    else:
        raise ValueError("channels can be chosen only for colour")
    views = [arrays.sample_view(image, out) for image in (a, b, mask, out)]
    call(raw.pg_blend, params, *views, work=4 * out.size, threads=threads)
    return out


def convert_colour(
    image: ArrayLike,
    *,
    dtype: DTypeLike | None = None,
    channels: int | None = None,
    out: Array | None = None,
    threads: int | None = None,
) -> Array:
    """...

    The result has the type and channels of `image` by default.
    """
    image = arrays.read_image("image", image, 3)
    out = arrays.picture(out, image.shape, dtype, channels, (image.dtype, image.shape[2]))
    views = arrays.sample_view(image, out), arrays.image_view(out)
    call(raw.pg_convert_colour, *views, work=4 * out.size, threads=threads)
    return out
