"""The cases of tests/golden/motion.c."""

import numpy as np

import libprocgen as pg

STAGES = [(0, (1, 0.9, 0.2), 0.5), (0.3, (1, 0.3, 0, 0.8), 2), (1, (0.2, 0.2, 0.2, 0), 3)]


def numbers(seed, *shape):
    return np.reshape([pg.random(seed, i) * 20 - 10 for i in range(np.prod(shape))], shape)


def paths():
    eased = {"easing": "in_out", "ease_keys": True}
    for name, keys, travel in [
        ("angles", {"angles": numbers(3, 5, 3), "times": (-9, -4, -3, 2, 8)}, eased),
        ("rotations", {"rotations": numbers(3, 5, 4)}, {}),
        ("targets", {"targets": numbers(3, 5, 3), "handles": numbers(3, 5, 2, 3)}, eased),
        ("frames", {"rolls": numbers(3, 5)}, {"by": "distance"}),
    ]:
        path = pg.path(numbers(1, 5, 3), closed=name != "angles", **keys)
        yield f"path_{name}", pg.path_sample(path, numbers(2, 40), **travel)
    yield "path_nearest", pg.path_nearest(path, numbers(3, 10, 3))
    yield "bezier", pg.bezier(numbers(3, 15, 2), (0, 0.3, 0.875))


def cameras():
    camera, steering = pg.Camera(), {"move": (0.5, 1, 1), "turn": (7, 3, 1)}
    for step in range(10):
        camera = pg.walk(pg.fly(camera, 0.125, **steering), 0.125, ground=step, **steering)
    yield "camera", np.array(camera)
    viewpoint = camera.position, pg.rotation_of_angles(camera.angles)
    yield "camera_matrices", np.array([pg.view_matrix(*viewpoint).T, pg.projection_matrix().T])
    yield "frustum", pg.view_frustum(*viewpoint)


def emitters():
    mesh = pg.Mesh([(0, 0, 0), (2, 0, 0), (0, 3, 0), (0, 0, 1)], [(0, 2, 1), (0, 1, 3), (1, 2, 3)])
    for emitter, time, options in [
        ("cone", 86400.25, {}),
        ("point", 1, {"emission": "from_zero", "drag": 40}),
        ("mesh", 2, {"emission": "once", "drag": 40, "mesh": mesh}),
    ]:
        state = pg.particles(150, time, emitter=emitter, stages=STAGES, **options)
        yield f"particles_{emitter}", np.concatenate(state, axis=None)


def scatter():
    samples = np.reshape([pg.random(4, i) for i in range(64)], (8, 8))
    maps = {"heightmap": samples, "density": samples, "origin": (-4, 0), "step": 70}
    yield "scatter", pg.scatter(low=(-256, 0), high=(256, 20), slopes=(0, 20), **maps)


TOPICS = [paths, cameras, emitters, scatter]
