"""The cases of tests/golden/surfaces.c and subdivide.c."""

from dataclasses import replace

import numpy as np

import libprocgen as pg

TENT = [(0, 1, 5), (1, 2, 5), (2, 3, 5), (3, 4, 5), (4, 0, 5), (1, 0, 6)]

BOX = [(x, y, z) for z in (-1, 1) for y in (-1, 1) for x in (-1, 1)]
WALLS = [(0, 2, 3, 1), (4, 5, 7, 6), (0, 1, 5, 4), (0, 4, 6, 2), (1, 3, 7, 5)]
HOUSE = pg.Mesh([*BOX, (0, 2, 0), (3, 3, 3)], [*WALLS, (3, 2, 8), (7, 3, 8)])
SHELL = [(0, 2, 1), (0, 1, 4), (0, 4, 2), (3, 1, 2), (5, 4, 1), (6, 2, 4), (1, 3, 5), (2, 6, 3)]


def table(seed, rows, width):
    return [[pg.random(seed, row * width + i) for i in range(width)] for row in range(rows)]


def surfaces():
    tent = pg.Mesh(table(1, 7, 3), TENT, attributes=table(2, 7, 2), uvs=table(3, 18, 2))
    pinned = replace(tent, boundary="pinned")
    for name, cage, options in [
        ("doo_sabin", tent, {}),
        ("butterfly", tent, {}),
        ("butterfly pinned classic", pinned, {"modified": False, "tension": 0.05}),
        ("doo_sabin pinned", pinned, {}),
    ]:
        mesh = pg.subdivide(cage, scheme=name.split()[0], levels=3, **options)
        for part in ("positions", "attributes", "corners", "uvs"):
            yield f"{name} {part}", getattr(mesh, part)


def splines():
    mesh = pg.subdivide(HOUSE, levels=3)
    yield "catmull_clark", mesh.positions
    yield "catmull_clark_corners", mesh.corners
    uvs = HOUSE.positions[HOUSE.corners, :2] + np.outer(np.arange(26) >= 20, (1, 0))
    creases = [(0, 1, 1.5), (1, 5, 2.75), (0, 2, 10)]
    cage = replace(HOUSE, uvs=uvs, creases=creases, creasing="chaikin")
    mesh = pg.subdivide(cage, levels=3, limit=True)
    yield "catmull_clark_limit", mesh.positions
    yield "catmull_clark_normals", mesh.normals
    yield "catmull_clark_uvs", mesh.uvs
    mesh = pg.subdivide(pg.Mesh(BOX[:7], SHELL), scheme="loop", levels=3, limit=True)
    yield "loop_limit", mesh.positions
    yield "loop_normals", mesh.normals


TOPICS = [surfaces, splines]
