"""Subdivision, once or for every frame of an animation."""

from __future__ import annotations

import ctypes
from dataclasses import replace

from . import _arrays as arrays
from . import _meshes as meshes
from . import raw
from ._call import call
from ._meshes import Mesh
from ._types import ArrayLike, Floats


def subdivided(params: raw.pg_subdivide_params, mesh: Mesh, threads: int | None) -> Mesh:
    functions = raw.pg_subdivide_size, raw.pg_subdivide
    return meshes.derived_mesh(*functions, mesh, params, normals=params.limit, threads=threads)


class Subdivision:
    """A Catmull-Clark or Loop surface that keeps its topology, from `subdivision`.

    Attributes:
        mesh: The cage as it was given, subdivided.
    """

    def __init__(self, params: raw.pg_subdivide_params, cage: Mesh, threads: int | None) -> None:
        view, size = meshes.mesh_view(cage), ctypes.c_size_t()
        call(raw.pg_subdivision_size, params, view, size, ctypes.c_size_t())
        self.mesh = subdivided(params, cage, threads)
        self._cage, self._threads = cage, threads
        self._work = meshes.CORNER_WORK * len(self.mesh.positions)
        self._raw = raw.pg_subdivision()
        self._raw.keeps_alive = buffer = arrays.empty((size.value,), arrays.U8)
        arguments = params, view, arrays.address(buffer), size.value, self._raw
        call(raw.pg_subdivision_build, *arguments, work=self._work, threads=threads)

    def __repr__(self) -> str:
        return f"<Subdivision of {self._raw.cage_vertices} vertices into {self._raw.vertices}>"

    def update(self, positions: ArrayLike, attributes: ArrayLike | None = None) -> Mesh:
        """What `subdivide` would give for the cage with these positions, in much less time.

        The result shares its faces and UVs with `mesh`, and its attributes unless new ones are
        given. Several threads may call this at once.
        """
        count = self._raw.cage_vertices
        positions = meshes.float_rows("positions", positions, 3, count)
        if attributes is not None:
            attributes = meshes.float_rows("attributes", attributes, None, count)
        cage = replace(self._cage, positions=positions, attributes=attributes)

        def new_rows(width: int) -> Floats:
            return arrays.empty((self._raw.vertices, width), arrays.F32)

        out = replace(
            self.mesh,
            positions=new_rows(3),
            normals=None if self.mesh.normals is None else new_rows(3),
            attributes=None if cage.attributes is None else new_rows(cage.attributes.shape[1]),
        )
        views = meshes.mesh_view(cage), meshes.mesh_view(out)
        call(raw.pg_subdivision_update, self._raw, *views, work=self._work, threads=self._threads)
        return replace(out, attributes=self.mesh.attributes) if attributes is None else out
