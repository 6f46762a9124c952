"""Ready textures."""

from __future__ import annotations

from collections.abc import Sequence

from .. import _arrays as arrays
from .. import raw
from .._call import call
from .._numbers import items
from .._types import Array, DTypeLike, Shape, Texture

TEXTURE_WORK = 64


def texture(
    params: raw.pg_texture_params,
    /,
    shape: Shape,
    *,
    dtype: DTypeLike | None = None,
    channels: int | None = None,
    out: Sequence[Array | None] | None = None,
    threads: int | None = None,
) -> Texture:
    """A material of (rows, cols) that tiles: its colour, heightmap from 0 to 1, and normals.

    `dtype` is for the colour and normals, and is uint8 by default; `channels` is for the colour.
    `out` is three arrays, of which any may be None.
    """
    size = arrays.checked_shape(shape)
    colour, heightmap, normals = (None, None, None) if out is None else items("out", out, 3, 3)
    maps = Texture(
        arrays.picture(colour, size, dtype, channels, name="out[0]"),
        arrays.result(heightmap, size, arrays.ANY_FORMAT, name="out[1]"),
        arrays.picture(normals, size, dtype, None, least_channels=2, name="out[2]"),
    )
    work = TEXTURE_WORK * maps.heightmap.size + 1e6 / params.scale**2
    call(raw.pg_texture, params, *map(arrays.image_view, maps), work=work, threads=threads)
    return maps
