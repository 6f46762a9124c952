"""The Mesh class, the mesh tools and the terrain mesh."""

import pickle
from dataclasses import replace

import numpy as np
import pytest

import libprocgen as pg

SQUARE = [(0, 0, 0), (1, 0, 0), (1, 1, 0), (0, 1, 0)]


def test_faces_may_be_rows_of_any_length_or_flat():
    mixed = pg.Mesh(SQUARE, [(0, 1, 2, 3), (2, 1, 0)])
    assert mixed.face_starts.tolist() == [0, 4, 7]
    assert [face.tolist() for face in mixed.faces] == [[0, 1, 2, 3], [2, 1, 0]]
    rows = np.array([[0, 2], [1, 3], [2, 0]], np.uint64).T
    for mesh in pg.Mesh(SQUARE, rows), pg.Mesh(SQUARE, rows.ravel(), [0, 3, 6]):
        assert np.array_equal(mesh.faces, rows)
        assert np.array_equal(pg.flat_normals(mesh), [(0, 0, 1)] * 2)
    assert mixed.bounds.tolist() == [[0, 0, 0], [1, 1, 0]]


def test_a_mesh_shares_arrays_that_are_ready():
    positions = np.array(SQUARE, np.float32)
    assert pg.Mesh(positions, [range(4)]).positions is positions


def test_tags_survive_calls_copies_and_pickling():
    tags = {"creases": [(1, 2, 2.5)], "sharp_vertices": [(3, 1)], "holes": [0]}
    mesh = pg.Mesh(SQUARE, [range(4)], **tags, boundary="none", creasing="chaikin")
    whole = pickle.loads(pickle.dumps(replace(pg.mirror(mesh))))
    assert whole.creases.tolist() == [(1, 2, 2.5), (4, 5, 2.5)]
    assert (whole.sharp_vertices.tolist(), whole.holes.tolist()) == ([(3, 1)], [0, 1])
    assert (whole.boundary, whole.creasing) == ("none", "chaikin")
    assert whole.uvs is whole.normals is whole.attributes is None


def test_empty_meshes_pass_through():
    for mesh in pg.Mesh(np.zeros((0, 3)), []), pg.read_obj(""):
        assert pg.triangulate(pg.weld(pg.mirror(mesh))).faces.shape == (0, 3)
        assert pg.unpack_positions(*pg.pack_positions(pg.smooth_normals(mesh))).shape == (0, 3)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"positions": np.zeros((4, 2))}, "positions must have the shape"),
        ({"positions": np.full((4, 3), 1e39)}, r"positions\[0\] must be finite"),
        ({"corners": [0, 1, 2]}, "a row for each face"),
        ({"corners": [(0, 1, 2.5)]}, "whole numbers"),
        ({"corners": [(0, 1, 2**32 + 2)]}, "fit int32"),
        ({"corners": [(0, 1, 4)]}, r"corners\[2\] is not a vertex"),
        ({"corners": [0, 1, 2], "face_starts": [0, 9]}, "face_starts"),
        ({"normals": np.zeros((3, 3))}, r"normals must have the shape \(4, 3\)"),
        ({"uvs": np.zeros((4, 2))}, r"uvs must have the shape \(3, 2\)"),
        ({"attributes": np.zeros((4, 65))}, "attributes"),
        ({"creases": [(0, 1)]}, "first, second, sharpness"),
        ({"creases": [(0, 1.5, 1)]}, "whole numbers"),
        ({"boundary": "sharp"}, "boundary must be"),
    ],
)
def test_a_bad_mesh_is_named(changes, message):
    with pytest.raises((ValueError, TypeError), match=message):
        pg.Mesh(**({"positions": SQUARE, "corners": [(0, 1, 2)]} | changes)).validate()


def test_bad_arguments_are_named():
    with pytest.raises(ValueError, match=r"line\[2\]"):
        pg.read_obj(b"v 0 0 0\nv 1,5 0 0")
    with pytest.raises(TypeError, match="must be a Mesh"):
        pg.weld(SQUARE)
    with pytest.raises(ValueError, match="fit int16"):
        pg.unpack_positions([(0, 0, 40000)], (1, 1, 1))
    with pytest.raises(ValueError, match=r"points must have the shape \(\.\.\., 2\)"):
        pg.terrain_at(np.zeros((2, 2)), [(0, 0, 0)])


def test_queries_keep_the_shape_of_their_points():
    heights = pg.noise((9, 12), feature_size=4)
    vertices = pg.terrain_mesh(heights, step=2).positions.reshape(9, 12, 3)
    found, normals = pg.terrain_at(heights, vertices[..., ::2], step=2)
    assert np.array_equal(found, vertices[..., 1])
    assert normals.shape == (9, 12, 3)
    hits = pg.terrain_cast(heights, np.add(vertices, (0, 50, 0)), (0, -1, 0), step=2)
    assert np.allclose(hits.position, vertices)
    assert pg.terrain_cast(heights, (1, 99, 1), (0, 1, 0)).distance == np.inf
