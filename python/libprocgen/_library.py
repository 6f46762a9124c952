"""Finds and loads the shared library."""

from __future__ import annotations

import ctypes
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any


def _find() -> str:
    if chosen := os.environ.get("LIBPROCGEN_LIBRARY"):
        return os.path.abspath(chosen)
    # Some systems install a wheel's binaries in another site folder than its Python files.
    for site in (str(Path(__file__).parent.parent), *sys.path):
        for path in Path(site, ".libprocgen.mesonpy.libs").glob("*procgen_python.*"):
            return str(path)
    raise ImportError(
        "libprocgen's shared library is missing: install the package with pip, "
        "or set LIBPROCGEN_LIBRARY to a build's libprocgen_python.so"
    )


_library = ctypes.CDLL(_find())


def declare(name: str, result: type[Any] | None, *arguments: type[Any]) -> Callable[..., Any]:
    function = _library[name]
    function.restype = result
    function.argtypes = arguments
    return function
