"""Particles."""

from __future__ import annotations

from collections.abc import Sequence

from .. import _arrays as arrays
from .. import raw
from .._call import call
from .._meshes import Mesh, mesh_view
from .._numbers import items, real, rgba, whole
from .._types import Colour, Particles

PARTICLE_WORK = 8


def _stage(name: str, stage: tuple[float, Colour, float]) -> raw.pg_life_stage:
    age, colour, size = items(name, stage, 3, 3)
    return raw.pg_life_stage(
        real(f"the age of {name}", age),
        rgba(f"the colour of {name}", colour),
        real(f"the size of {name}", size),
    )


def particles(
    params: raw.pg_particles_params,
    /,
    count: int,
    time: float,
    *,
    mesh: Mesh | None = None,
    stages: Sequence[tuple[float, Colour, float]] | None = None,
    threads: int | None = None,
) -> Particles:
    """The state of `count` particles at a time, which depends on no earlier call.

    `mesh` is for the mesh emitter. A stage is (age, colour, size), with an age from 0 to 1, and
    sRGB with an optional alpha. Without any, particles are white and of size 1.
    """
    count = whole("count", count, 0, 2**31 - 1)
    given = () if stages is None else items("stages", stages, 1, raw.PG_MAX_LIFE_STAGES)
    packed = [_stage(f"stages[{index}]", stage) for index, stage in enumerate(given)]
    table = (raw.pg_life_stage * len(packed))(*packed)
    rows = (3,), (3,), (4,), (), ()
    out = Particles(*(arrays.empty((count, *row), arrays.F32) for row in rows))
    inputs = None if mesh is None else mesh_view(mesh), table, len(table), real("time", time)
    view = raw.pg_particle_arrays(*map(arrays.address, out), count)
    call(raw.pg_particles, params, *inputs, view, work=PARTICLE_WORK * count, threads=threads)
    return out
