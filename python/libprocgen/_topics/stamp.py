"""Scattering copies of a shape."""

from __future__ import annotations

import numpy as np

from .. import _arrays as arrays
from .. import raw
from .._call import call
from .._types import ArrayLike, Floats


def stamp(
    params: raw.pg_stamp_params,
    /,
    image: ArrayLike,
    shape: ArrayLike,
    *,
    out: Floats | None = None,
    threads: int | None = None,
) -> Floats:
    """Scatters copies of the small image `shape` over `image`, wrapping at its edges.

    Where the shape is 0, nothing is drawn. Make it about as large as its copies, with an empty
    border and the channels of `image`.
    """
    image = arrays.read_floats("image", image, 4)
    out = arrays.result(out, image.shape)
    shape = arrays.apart(arrays.read_floats("shape", shape, 4), out)
    np.copyto(out, image)
    work = params.count * (params.length + 16) ** 2
    views = arrays.image_view(shape), arrays.image_view(out)
    call(raw.pg_stamp, params, *views, work=work, threads=threads)
    return out
