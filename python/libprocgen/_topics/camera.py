"""Cameras, their matrices and what they see."""

from __future__ import annotations

import ctypes
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from .. import _arrays as arrays
from .. import raw
from .._call import call
from .._meshes import pointer
from .._motion import Camera, doubles, shaped
from .._numbers import real
from .._types import Array, ArrayLike, Floats


def _row(name: str, value: ArrayLike, length: int = 3) -> Any:
    return doubles(shaped(name, value, length))


def _filled(length: int, function: Callable[..., int], *inputs: object) -> Array:
    out = np.empty(length)
    call(function, *inputs, doubles(out))
    return out


def rotation_of_angles(angles: ArrayLike) -> Array:
    return _filled(4, raw.pg_rotation_of_angles, _row("angles", angles))


def angles_of_rotation(rotation: ArrayLike) -> Array:
    return _filled(3, raw.pg_angles_of_rotation, _row("rotation", rotation, 4))


def look_at(position: ArrayLike, target: ArrayLike) -> Array:
    return _filled(4, raw.pg_look_at, _row("position", position), _row("target", target))


def _steering(seconds: float, move: ArrayLike, turn: ArrayLike) -> raw.pg_steering:
    rows = tuple(shaped("move", move, 3)), tuple(shaped("turn", turn, 3))
    return raw.pg_steering(*rows, real("seconds", seconds))


def _stepped(camera: Camera, function: Callable[..., int], *inputs: object) -> Camera:
    if not isinstance(camera, Camera):
        raise TypeError(f"camera must be a Camera, not {type(camera).__name__}")
    state = raw.pg_camera(*(tuple(shaped(name, row, 3)) for name, row in camera._asdict().items()))
    call(function, *inputs, state)
    return Camera(tuple(state.position), tuple(state.velocity), tuple(state.angles))


def fly(
    params: raw.pg_fly_params,
    /,
    camera: Camera,
    seconds: float,
    *,
    move: Sequence[float] = (0, 0, 0),
    turn: Sequence[float] = (0, 0, 0),
) -> Camera:
    """The camera one step later. `move` is right, up and forward; `turn` is added to its angles."""
    return _stepped(camera, raw.pg_fly, params, _steering(seconds, move, turn))


def walk(
    params: raw.pg_walk_params,
    /,
    camera: Camera,
    seconds: float,
    *,
    move: Sequence[float] = (0, 0, 0),
    turn: Sequence[float] = (0, 0, 0),
    ground: float = 0.0,
) -> Camera:
    """As `fly`, on the ground, whose height under the camera is `ground`. An upward move jumps."""
    steering = _steering(seconds, move, turn)
    return _stepped(camera, raw.pg_walk, params, steering, real("ground", ground))


def _matrix(function: Callable[..., int], *inputs: object) -> Floats:
    matrix = np.empty((4, 4), np.float32, order="F")
    call(function, *inputs, pointer(matrix, ctypes.POINTER(ctypes.c_float)))
    return matrix


def view_matrix(position: ArrayLike, rotation: ArrayLike) -> Floats:
    """... Use it as `matrix @ point`."""
    return _matrix(raw.pg_view_matrix, _row("position", position), _row("rotation", rotation, 4))


def projection_matrix(params: raw.pg_lens_params, /) -> Floats:
    """... Use it as `matrix @ point`."""
    return _matrix(raw.pg_projection_matrix, params)


def view_frustum(params: raw.pg_lens_params, /, position: ArrayLike, rotation: ArrayLike) -> Array:
    """The left, right, bottom, top, near and far planes of a view, as rows (a, b, c, d).

    ax + by + cz + d is the distance from a plane, positive inside.
    """
    planes = np.empty((6, 4))
    inputs = params, _row("position", position), _row("rotation", rotation, 4)
    call(raw.pg_view_frustum, *inputs, pointer(planes, ctypes.POINTER(raw.pg_frustum)))
    return planes


def _culled(function: Callable[..., int], frustum: ArrayLike, shapes: Array) -> Array:
    planes = pointer(shaped("frustum", frustum, 6, 4), ctypes.POINTER(raw.pg_frustum))
    out = np.empty(shapes.shape[:-1], np.int32)
    call(function, planes, doubles(shapes), out.size, pointer(out, ctypes.POINTER(ctypes.c_int32)))
    return out


def cull_spheres(frustum: ArrayLike, spheres: ArrayLike) -> Array:
    """For each (x, y, z, radius): 0 if it is out of view, 2 if all in view, and otherwise 1."""
    return _culled(raw.pg_cull_spheres, frustum, arrays.vectors("spheres", spheres, 4))


def cull_boxes(frustum: ArrayLike, boxes: ArrayLike) -> Array:
    """As `cull_spheres`, for rows of six: the x, y and z of two opposite corners."""
    return _culled(raw.pg_cull_boxes, frustum, arrays.vectors("boxes", boxes, 6))
