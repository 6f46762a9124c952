"""Subdivision and the winged edge."""

import gc
from dataclasses import replace

import numpy as np
import pytest

import libprocgen as pg
from golden_subdivide import BOX, HOUSE, WALLS

CUBE = pg.Mesh(BOX, [*WALLS, (2, 6, 7, 3)])


@pytest.mark.parametrize("scheme", ["catmull_clark", "doo_sabin", "butterfly", "loop"])
def test_a_closed_cage_stays_closed_on_any_number_of_threads(scheme):
    cage = pg.triangulate(CUBE)
    mesh = pg.subdivide(cage, scheme=scheme, levels=6)
    winged = pg.winged(mesh)
    assert len(mesh.positions) - len(winged.edges) + len(mesh.face_starts) - 1 == 2
    assert not any(map(len, winged.check()[:-1]))
    assert (mesh.normals, mesh.uvs, mesh.attributes) == (None, None, None)
    alone = pg.subdivide(cage, scheme=scheme, levels=6, threads=1)
    assert np.array_equal(mesh.positions, alone.positions)


def test_refusals_say_why():
    with pytest.raises(ValueError, match=r"faces\[0\] is not a triangle"):
        pg.subdivide(CUBE, scheme="loop")
    with pytest.raises(ValueError, match=f"levels .* {24 * 4**13}"):
        pg.subdivide(CUBE, levels=13)
    with pytest.raises(ValueError, match="scheme"):
        pg.subdivision(CUBE, scheme="doo_sabin")


def test_an_update_equals_a_whole_call():
    cage = replace(HOUSE, attributes=HOUSE.positions[:, :2], creases=[(0, 1, 1.5)])
    kept, before = pg.subdivision(cage, limit=True), pg.subdivide(cage, limit=True)
    moved, colours = cage.positions**3 + 1, np.arange(50).reshape(10, 5)
    for attributes in (None, colours):
        mesh = kept.update(moved, attributes)
        changed = replace(
            cage, positions=moved, attributes=cage.attributes if attributes is None else colours
        )
        whole = pg.subdivide(changed, limit=True)
        for part in ("positions", "normals", "attributes", "corners"):
            assert np.array_equal(getattr(mesh, part), getattr(whole, part))
    assert np.array_equal(kept.mesh.positions, before.positions)
    for bad, words in [(moved[1:], "positions"), (moved * np.nan, "not finite")]:
        with pytest.raises(ValueError, match=words):
            kept.update(bad)


def test_walks_agree_with_the_faces():
    winged = pg.winged(HOUSE)
    for face, vertices in enumerate(HOUSE.faces):
        halves = list(winged.halves_of_face(face))
        assert [winged.half_from(half) for half in halves] == vertices.tolist()
        for half, after in zip(halves, np.roll(halves, -1)):
            assert (winged.half_face(half), winged.half_previous(after)) == (face, half)
            assert winged.half_to(half) == winged.half_from(after)
            assert winged.corner_halves[winged.half_corner(half)] == half
            assert winged.edge_around_face(half // 2, face) == after // 2
    for vertex in range(10):
        halves = list(winged.halves_of_vertex(vertex))
        assert len(halves) == np.count_nonzero(HOUSE.corners == vertex)
        for half, after in zip(halves, halves[1:]):
            assert winged.edge_around_vertex(half // 2, vertex) == after // 2
            assert winged.half_twin(after) == winged.half_previous(half)
    kinds = [winged.VERTEX_KINDS[winged.vertex_kinds[vertex]] for vertex in (0, 8, 9)]
    assert kinds == ["interior", "boundary", "unused"]


def test_the_check_lists_each_fault():
    winged = pg.winged(HOUSE)
    report = winged.check()
    rim = winged.edges[report.boundary_edges]
    assert set(rim["vertices"].ravel()) == {2, 6, 7, 8}
    assert {winged.EDGE_KINDS[kind] for kind in rim["kind"]} == {"boundary"}
    assert (report.unused_vertices.tolist(), report.orientable) == ([9], True)
    flipped = pg.winged(pg.Mesh(BOX, [*WALLS, (3, 7, 6, 2)])).check()
    assert flipped.flipped_faces.tolist() == [5]
    fin = pg.winged(pg.Mesh(BOX[:5], [(0, 1, 2), (1, 0, 3), (0, 1, 4)])).check()
    assert (fin.non_manifold_edges.tolist(), fin.non_manifold_vertices.tolist()) == ([0], [0, 1])
    assert pg.winged(pg.Mesh(np.empty((0, 3)), [])).check().orientable


def test_nothing_leads_a_walk_astray():
    winged = pg.winged(CUBE)
    for name, arguments, words in [
        ("half_next", (24,), "half"),
        ("half_twin", (-2,), "half"),
        ("edge_around_face", (12, 0), "edge"),
        ("edge_around_vertex", (0, 7), "vertex 7 is not on edge 0"),
        ("halves_of_face", (6,), "face"),
        ("halves_of_vertex", (-1,), "vertex"),
    ]:
        with pytest.raises(ValueError, match=words):
            getattr(winged, name)(*arguments)
    assert winged.half_next(-1) == -1
    with pytest.raises(ValueError, match="read-only"):
        winged.edges["next"] = 99
    edges, copy = winged.edges, winged.edges.copy()
    del winged
    gc.collect()
    pg.winged(HOUSE)
    assert np.array_equal(edges, copy)
