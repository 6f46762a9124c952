"""The cases of tests/golden/mesh_tools.c."""

from dataclasses import replace

import numpy as np

import libprocgen as pg

HUT = """v 0 0 0\nv 1.25 0 0 1 0.5 0\nv 1.1 1 0\nv .4 9e-1 0\nv 1e-6 1.7 0
v 1.3 0 -2\nv 1.1 1.01 -2.000000001\nv 0 1.6 -2\nv 1.1 1.000001 0
vt 0 0\nvt 0.7 0.1\nvt 0.6 0.9\nvt 0.1 1
f 1/1 2/2 3/3 4/4 5/4\nf 2/2 6/1 7/4 -1/3\nf 9/3 7/4 8/1 5/2
t crease 2/1/0 8 6 2.5
"""


def joined(*arrays):
    return np.frombuffer(b"".join(a.tobytes() for a in arrays if a is not None), np.uint8)


def whole_mesh(m):
    return joined(m.positions, m.normals, m.attributes, m.corners, m.uvs, m.face_starts, m.creases)


def hut():
    mesh = pg.read_obj(HUT)
    yield "read_obj", whole_mesh(mesh)
    mesh = pg.weld(mesh)
    mesh = replace(mesh, normals=pg.smooth_normals(mesh))
    yield "weld and smooth_normals", whole_mesh(mesh)
    mesh = pg.mirror(mesh)
    yield "mirror", whole_mesh(mesh)
    yield "triangulate", whole_mesh(pg.triangulate(mesh))
    yield "flat_normals", pg.flat_normals(mesh)
    yield "tangents", pg.tangents(mesh)
    packed, scale = pg.pack_positions(mesh.positions)
    yield "pack_positions", packed
    yield "unpack_positions", pg.unpack_positions(packed, scale)


def terrain_surface():
    heights = np.reshape([pg.random(1, i) for i in range(11 * 14)], (11, 14))
    places = np.reshape([40 * (pg.random(2, i) - 0.5) for i in range(100)], (50, 2))
    surface = {"height_scale": 3, "step": 0.7, "edge": "wrap", "level": 1}
    chunk = {"chunk_size": 8, "chunk": (1, 0), "neighbour_levels": (2, 0, 1, 3)}
    yield "terrain_mesh", whole_mesh(pg.terrain_mesh(heights, **surface, **chunk, uvs=True))
    yield "terrain_at", joined(*pg.terrain_at(heights, places, **surface))
    hits = pg.terrain_cast(heights, (1, 4, 2), np.insert(places, 1, -3, 1), reach=12, **surface)
    yield "terrain_cast", np.column_stack(hits)


TOPICS = [hut, terrain_surface]
