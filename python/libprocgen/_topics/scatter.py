"""Places for plants and rocks."""

from __future__ import annotations

import ctypes

import numpy as np

from .. import _arrays as arrays
from .. import raw
from .._call import call
from .._meshes import pointer
from .._types import Array, ArrayLike

SPOT = np.dtype(raw.pg_spot)


def _map(name: str, value: ArrayLike | None) -> raw.pg_image | None:
    return None if value is None else arrays.image_view(arrays.read_floats(name, value))


def scatter(
    params: raw.pg_scatter_params,
    window: raw.pg_window,
    /,
    *,
    heightmap: ArrayLike | None = None,
    density: ArrayLike | None = None,
) -> Array:
    """Places at least `spacing` apart, as a structured array of position, normal and id.

    `origin` and `step` put the samples of both maps in the world. Regions that share their borders
    have, together, exactly the places of the whole.
    """
    capacity, count = ctypes.c_size_t(), ctypes.c_size_t()
    call(raw.pg_scatter_size, params, capacity, ctypes.c_size_t())
    spots = arrays.empty((capacity.value,), SPOT)
    inputs = params, window, _map("heightmap", heightmap), _map("density", density)
    call(raw.pg_scatter, *inputs, pointer(spots, ctypes.POINTER(raw.pg_spot)), capacity, count)
    return spots[: count.value].copy()
