"""Shapes and errors of paths, cameras, particles and scatter."""

import numpy as np
import pytest

import libprocgen as pg

LINE = [(0, 0, 0), (8, 0, 0)]


@pytest.mark.parametrize("shape", [(), (0,), (2, 3)])
def test_results_take_the_shape_of_the_places(shape):
    path = pg.path(LINE, extras=[(0, 10), (4, 30)])
    poses = pg.path_sample(path, np.full(shape, 2), by="distance")
    assert poses.shape == shape
    assert np.allclose(poses["extras"], (1, 15))
    assert np.allclose(poses["position"], (2, 0, 0))
    assert np.allclose(pg.path_nearest(path, np.full((*shape, 3), 2)), np.full(shape, 0.25))
    assert np.allclose(pg.bezier(LINE, np.full(shape, 0.5), slopes=True), (8, 0, 0))


def test_a_camera_sees_its_target():
    rotation = pg.look_at((1, 2, 3), (5, 2, 3))
    assert np.allclose(pg.angles_of_rotation(rotation), (-90, 0, 0))
    assert np.allclose(pg.view_matrix((1, 2, 3), rotation) @ (5, 2, 3, 1), (0, 0, -4, 1))
    frustum = pg.view_frustum((1, 2, 3), rotation)
    assert pg.cull_spheres(frustum, [(5, 2, 3, 1), (-5, 2, 3, 1)]).tolist() == [2, 0]
    assert pg.cull_boxes(frustum, (0, 0, 0, 9, 9, 9)) == 1


def test_nothing_is_a_valid_result():
    assert pg.particles(0, 1.0).colours.shape == (0, 4)
    assert pg.scatter(cover=0)["position"].shape == (0, 3)


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (lambda: pg.path(LINE[:1]), "keys must number"),
        (lambda: pg.path(LINE, times=(0, 1), closed=True), r"times must have the shape \(3,\)"),
        (lambda: pg.path(LINE, times=(1, 1)), r"times\[1\]"),
        (lambda: pg.path_sample(LINE, 0), "path must be a Path"),
        (lambda: pg.path_sample(pg.path(LINE), [0, np.nan]), r"places\[1\]"),
        (lambda: pg.fly(pg.Camera(position=(1, 2)), 1), "position"),
        (lambda: pg.particles(1, 0, emitter="mesh"), "mesh"),
        (lambda: pg.particles(1, 0, stages=[(0, (2, 0, 0), 1)]), r"stages\[0\]"),
        (lambda: pg.scatter(density=[[1.0]]), "density"),
    ],
)
def test_mistakes_are_named(mistake, words):
    with pytest.raises((TypeError, ValueError), match=words):
        mistake()
