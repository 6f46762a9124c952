"""Whole heightmaps."""

from __future__ import annotations

import ctypes
from collections.abc import Callable

import numpy as np

from .. import _arrays as arrays
from .. import raw
from .._call import call
from .._types import ArrayLike, Floats, Shape

SPECTRAL_WORK = 8


def _generate(
    function: Callable[..., int],
    params: ctypes.Structure,
    shape: Shape,
    out: Floats | None,
    threads: int | None,
    sample_work: int,
    faults: int = 0,
) -> Floats:
    out = arrays.result(out, arrays.checked_shape(shape))
    work = out.size * sample_work + 8 * faults * max(out.shape)
    call(function, params, arrays.image_view(out), work=work, threads=threads)
    return out


def mixed(
    params: raw.pg_mixed_params,
    /,
    shape: Shape,
    *,
    out: Floats | None = None,
    threads: int | None = None,
) -> Floats:
    work = 2 * SPECTRAL_WORK + params.passes
    return _generate(raw.pg_mixed, params, shape, out, threads, work, params.faults)


def spectral(
    params: raw.pg_spectral_params,
    /,
    shape: Shape,
    *,
    out: Floats | None = None,
    threads: int | None = None,
) -> Floats:
    return _generate(raw.pg_spectral, params, shape, out, threads, SPECTRAL_WORK)


def fault(
    params: raw.pg_fault_params,
    /,
    shape: Shape,
    *,
    out: Floats | None = None,
    threads: int | None = None,
) -> Floats:
    return _generate(raw.pg_fault, params, shape, out, threads, 1 + params.passes, params.faults)


def smooth(
    params: raw.pg_smooth_params,
    /,
    heightmap: ArrayLike,
    *,
    out: Floats | None = None,
    threads: int | None = None,
) -> Floats:
    """Smooths finite heights. Results below 1e-14 in size become 0."""
    heightmap = arrays.read_floats("heightmap", heightmap)
    out = arrays.result(out, heightmap.shape)
    np.copyto(out, heightmap)
    call(
        raw.pg_smooth,
        params,
        arrays.image_view(out),
        work=out.size * params.passes,
        threads=threads,
    )
    return out
