"""Subdivision and the winged edge."""

from __future__ import annotations

from .. import raw
from .._meshes import Mesh
from .._subdivision import Subdivision, subdivided
from .._winged import Winged


def subdivide(
    params: raw.pg_subdivide_params, /, mesh: Mesh, *, threads: int | None = None
) -> Mesh:
    """A smooth mesh from a coarse cage. Attributes are smoothed like positions.

    The result has no tags, and has normals only with `limit`.
    """
    return subdivided(params, mesh, threads)


def subdivision(
    params: raw.pg_subdivide_params, /, mesh: Mesh, *, threads: int | None = None
) -> Subdivision:
    """Subdivides by Catmull-Clark or Loop, and keeps the topology for `update` to animate."""
    return Subdivision(params, mesh, threads)


def winged(mesh: Mesh) -> Winged:
    """Finds which edges, faces and vertices of any mesh touch, in linear time."""
    return Winged(mesh)
