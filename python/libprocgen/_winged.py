"""The winged edge: which edges, faces and vertices of a mesh touch."""

from __future__ import annotations

import ctypes
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from . import _arrays as arrays
from . import _meshes as meshes
from . import raw
from ._call import call
from ._meshes import I32, Mesh
from ._numbers import whole
from ._types import Array, MeshReport

EDGE = np.dtype(raw.pg_winged_edge)
LISTS = MeshReport._fields[:-1]


class Winged:
    """The edges of a mesh, from `winged`. Its arrays are read-only, and -1 stands for none.

    Half-edge h is side h % 2 of edge h // 2. Only an interior edge has a side 1.

    Attributes:
        edges: For each edge, a pair each of `vertices`, `faces`, `previous` and `next` edges and
            `corners`; its `kind`, an index into EDGE_KINDS; and the `first` edge with its vertices.
        vertex_halves: A half-edge that leaves each vertex; on a boundary, its fan's first.
        vertex_kinds: For each vertex, an index into VERTEX_KINDS.
        face_halves: The half-edge that leaves the first corner of each face.
        corner_halves: The half-edge that leaves each corner.
    """

    EDGE_KINDS = ("interior", "boundary", "flipped", "non_manifold")
    VERTEX_KINDS = ("interior", "boundary", "unused", "non_manifold")

    def __init__(self, mesh: Mesh) -> None:
        view, size = meshes.mesh_view(mesh), ctypes.c_size_t()
        call(raw.pg_winged_size, view, size, ctypes.c_size_t())
        buffer = arrays.empty((size.value + 1,), arrays.U8)
        self._raw = built = raw.pg_winged()
        call(raw.pg_winged_build, view, arrays.address(buffer), size.value, built)
        built.keeps_alive = buffer

        def part(pointer: Any, count: int, dtype: np.dtype[Any] = I32) -> Array:
            start = ctypes.cast(pointer, ctypes.c_void_p).value if count else None
            offset = start - arrays.address(buffer) if start else 0
            return np.frombuffer(buffer.data.toreadonly(), dtype, count, offset)

        self.edges = part(built.edges, built.edge_count, EDGE)
        self.vertex_halves = part(built.vertex_halves, built.vertex_count)
        self.vertex_kinds = part(built.vertex_kinds, built.vertex_count)
        self.face_halves = part(built.face_halves, built.face_count)
        self.corner_halves = part(built.corner_halves, built.corner_count)

    def __repr__(self) -> str:
        return f"<Winged of {len(self.edges)} edges>"

    def _step(self, function: Callable[..., int], half: int) -> int:
        return function(self._raw, whole("half", half, -1, 2 * self._raw.edge_count - 1))

    def half_from(self, half: int) -> int:
        """The vertex that a half-edge leaves."""
        return self._step(raw.pg_half_from, half)

    def half_to(self, half: int) -> int:
        """The vertex that a half-edge reaches."""
        return self._step(raw.pg_half_to, half)

    def half_face(self, half: int) -> int:
        """The face on the left of a half-edge."""
        return self._step(raw.pg_half_face, half)

    def half_corner(self, half: int) -> int:
        """The corner that a half-edge leaves."""
        return self._step(raw.pg_half_corner, half)

    def half_next(self, half: int) -> int:
        """The next half-edge around the face."""
        return self._step(raw.pg_half_next, half)

    def half_previous(self, half: int) -> int:
        """The previous half-edge around the face."""
        return self._step(raw.pg_half_previous, half)

    def half_twin(self, half: int) -> int:
        """The opposite half-edge, or -1 if the edge is not interior."""
        return self._step(raw.pg_half_twin, half)

    def half_around_vertex(self, half: int) -> int:
        """The next half-edge that leaves the vertex, counter-clockwise; -1 at an open fan's end."""
        return self._step(raw.pg_half_around_vertex, half)

    def _turn(
        self, function: Callable[..., int], edge: int, name: str, field: str, pivot: int
    ) -> int:
        edge = whole("edge", edge, -1, self._raw.edge_count - 1)
        pivot = whole(name, pivot, 0, raw.PG_MAX_CORNERS)
        if edge >= 0 and pivot not in self.edges[edge][field]:
            raise ValueError(f"{name} {pivot} is not on edge {edge}")
        return function(self._raw, edge, pivot)

    def edge_around_face(self, edge: int, face: int) -> int:
        """The edge after `edge`, counter-clockwise around one of its faces."""
        return self._turn(raw.pg_edge_around_face, edge, "face", "faces", face)

    def edge_around_vertex(self, edge: int, vertex: int) -> int:
        """The edge after `edge`, counter-clockwise around one of its ends; -1 after the last."""
        return self._turn(raw.pg_edge_around_vertex, edge, "vertex", "vertices", vertex)

    def _walk(self, step: Callable[[int], int], first: int) -> Iterator[int]:
        half = first
        while half >= 0:
            yield half
            if (half := step(half)) == first:
                return

    def halves_of_face(self, face: int) -> Iterator[int]:
        """The half-edges around a face, counter-clockwise from its first corner."""
        first = self.face_halves[whole("face", face, 0, self._raw.face_count - 1)]
        return self._walk(self.half_next, int(first))

    def halves_of_vertex(self, vertex: int) -> Iterator[int]:
        """The half-edges that leave a vertex, counter-clockwise: one for each face of a fan."""
        first = self.vertex_halves[whole("vertex", vertex, 0, self._raw.vertex_count - 1)]
        return self._walk(self.half_around_vertex, int(first))

    def check(self) -> MeshReport:
        """What keeps the mesh from being a closed, oriented surface."""
        report = raw.pg_mesh_report()
        call(raw.pg_winged_check, self._raw, report)
        lists = [np.empty(getattr(report, name).count, I32) for name in LISTS]
        for name, indices in zip(LISTS, lists):
            setattr(report, name, raw.pg_index_list(arrays.address(indices), len(indices), 0))
        if any(map(len, lists)):
            call(raw.pg_winged_check, self._raw, report)
        return MeshReport._make([*lists, bool(report.orientable)])
