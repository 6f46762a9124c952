"""What a turtle draws, and how it passes to and from the library."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from . import _arrays as arrays
from . import _meshes as meshes
from . import raw
from ._meshes import I32
from ._types import Array, Floats

COLOUR = ("colour", arrays.F32, 3)
ENDS = [("start", arrays.F32, 3), ("end", arrays.F32, 3), ("widths", arrays.F32, 2)]
SEGMENT = np.dtype([*ENDS, COLOUR, ("parent", I32), ("next", I32)])
LEAF = np.dtype([("first", I32), ("count", I32), COLOUR])


class Plant(NamedTuple):
    """Branches and leaves, from `turtle` or `grow`.

    Attributes:
        segments: Records of start, end, widths, colour, parent and next, as in pg_segment.
        leaves: Records of first, count and colour. Each is a polygon of `points`.
        points: x, y and z of each point of the leaves.
    """

    segments: Array
    leaves: Array
    points: Floats


class Billboard(NamedTuple):
    """A baked picture, and the `size` and `pivot` with which `billboard_quads` shows it true."""

    picture: Array
    size: tuple[float, float]
    pivot: tuple[float, float]


def empty_plant(count: raw.pg_plant_counts) -> Plant:
    points = np.empty((count.points, 3), arrays.F32)
    return Plant(np.empty(count.segments, SEGMENT), np.empty(count.leaves, LEAF), points)


def _records(name: str, array: Array, dtype: np.dtype[np.void]) -> Array:
    if not isinstance(array, np.ndarray) or array.dtype != dtype or array.ndim != 1:
        raise TypeError(f"{name} must be a flat array of the records that turtle gives")
    if len(array) > raw.PG_MAX_CORNERS:
        raise ValueError(f"{name} must number at most {raw.PG_MAX_CORNERS}")
    return np.require(array, dtype, ("C", "A"))


def plant_view(plant: Plant) -> raw.pg_plant:
    if not isinstance(plant, Plant):
        raise TypeError(f"plant must be a Plant, not {type(plant).__name__}")
    parts = (
        _records("segments", plant.segments, SEGMENT),
        _records("leaves", plant.leaves, LEAF),
        meshes.float_rows("points", plant.points, 3),
    )
    pointers = [meshes.pointer(part, field[1]) for part, field in zip(parts, raw.pg_plant._fields_)]
    count = raw.pg_plant_counts(*map(len, parts))
    view = raw.pg_plant(*pointers, count, count)
    view.keeps_alive = parts
    return view
