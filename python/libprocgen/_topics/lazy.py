"""Endless fields as Dask arrays."""

from __future__ import annotations

from dataclasses import dataclass

import dask.array
import numpy as np
from dask.array import Array as DaskArray
from dask.base import tokenize

from .. import _arrays as arrays
from .. import raw
from .._types import Chunks, Floats, Shape
from . import noise as eager

LONGEST_SIDE = 2**53


@dataclass
class _Field:
    params: raw.pg_noise_params
    window: raw.pg_window
    shape: Shape
    dtype = arrays.F32

    @property
    def ndim(self) -> int:
        return len(self.shape)


def _block(field: _Field, slices: tuple[slice, ...]) -> Floats:
    window = raw.pg_window.from_buffer_copy(field.window)
    for axis, part in enumerate(reversed(slices)):
        window.origin[axis] += part.start
    shape = [part.stop - part.start for part in slices]
    if 0 in shape:
        return np.empty(shape, field.dtype)
    return eager.noise(field.params, window, shape, threads=1)  # Dask brings the threads


def noise(
    params: raw.pg_noise_params, window: raw.pg_window, /, shape: Shape, *, chunks: Chunks = "auto"
) -> DaskArray:
    """libprocgen.noise as a lazy array of any size. The chunks do not change a bit of it."""
    field = _Field(params, window, arrays.checked_shape(shape, 3, LONGEST_SIDE))
    for corner in ([0] * field.ndim, [side - 1 for side in field.shape]):
        _block(field, tuple(slice(at, at + 1) for at in corner))  # fail now, not on a worker
    lazy: DaskArray = dask.array.from_array(
        field,
        chunks,
        name="noise-" + tokenize(bytes(params), bytes(window), field.shape, chunks),
        getitem=_block,
        meta=np.empty((0,) * field.ndim, field.dtype),
        inline_array=True,
    )
    if max(lazy.chunksize) > raw.PG_MAX_SIDE:
        raise ValueError(f"chunks must be at most {raw.PG_MAX_SIDE} samples on each side")
    return lazy
