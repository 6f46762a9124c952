"""Cages for the command, and readers of the meshes that it writes."""

import json
import struct
from pathlib import Path
from typing import NamedTuple

import numpy as np

# Closed and symmetric in x. The ridge lies in the mirror; the floor and both gables cross it.
HOUSE = """\
v -1 0 -2\nv 1 0 -2\nv 1 0 2\nv -1 0 2\nv -1 1 -2\nv 1 1 -2\nv 1 1 2\nv -1 1 2\nv 0 2 -2\nv 0 2 1
f 1 2 3 4\nf 2 6 7 3\nf 1 4 8 5\nf 6 9 10 7\nf 5 8 10 9\nf 4 3 7 10 8\nf 2 1 5 9 6
"""


class Obj(NamedTuple):
    """Rows of `v`, `vt` and `vn`, and for each face its corners' three indices, from 0."""

    v: np.ndarray
    vt: np.ndarray
    vn: np.ndarray
    faces: list

    def polygons(self):
        return [self.v[face[:, 0], :3] for face in self.faces]


def read_obj(path):
    rows = {"v": [], "vt": [], "vn": [], "f": []}
    for words in map(str.split, Path(path).read_text().splitlines()):
        if words and words[0] in rows:
            rows[words[0]].append(words[1:])
    faces = [
        np.array([[int(i or 0) - 1 for i in f"{corner}//".split("/")[:3]] for corner in face])
        for face in rows["f"]
    ]
    return Obj(*(np.array(rows[key], float).astype(np.float32) for key in ("v", "vt", "vn")), faces)


def read_glb(path):
    """The JSON, and the arrays by their semantic."""
    data = Path(path).read_bytes()
    magic, version, length, json_length, json_type = struct.unpack_from("<4sIII4s", data)
    assert (magic, version, length, json_type) == (b"glTF", 2, len(data), b"JSON")
    tree = json.loads(data[20 : 20 + json_length].decode())
    binary = data[28 + json_length :]
    assert struct.unpack_from("<I4s", data, 20 + json_length) == (len(binary), b"BIN\0")
    assert (json_length % 4, tree["buffers"]) == (0, [{"byteLength": len(binary)}])
    (primitive,) = tree["meshes"][0]["primitives"]
    arrays = {}
    for name, index in {**primitive["attributes"], "indices": primitive["indices"]}.items():
        accessor = tree["accessors"][index]
        view = tree["bufferViews"][accessor["bufferView"]]
        dtype = {5125: "<u4", 5126: "<f4"}[accessor["componentType"]]
        values = np.frombuffer(binary, dtype, view["byteLength"] // 4, view["byteOffset"])
        width = {"SCALAR": 1, "VEC2": 2, "VEC3": 3}[accessor["type"]]
        arrays[name] = values.reshape(accessor["count"], width)
    return tree, arrays


def assert_same_polygons(actual, expected, tolerance):
    """The same faces, wound the same way, in any order and from any first corner."""
    assert len(actual) == len(expected)
    centres = np.array([polygon.mean(0) for polygon in actual])
    for polygon in expected:
        near = np.flatnonzero(np.abs(centres - polygon.mean(0)).max(1) <= tolerance)
        assert any(
            np.abs(np.roll(actual[i], turn, 0) - polygon).max() <= tolerance
            for i in near
            if len(actual[i]) == len(polygon)
            for turn in range(len(polygon))
        ), polygon
