"""Lazy fields, in this process and on a cluster of two."""

import os
import signal
import time

import numpy as np
import pytest
import zarr
from distributed import Client, LocalCluster

import libprocgen as pg
import libprocgen.dask

FIELD = {"seed": 7, "basis": "simplex", "feature_size": 40, "warp": 9, "step": 0.7}


@pytest.mark.parametrize(
    ("shape", "chunks", "origin"),
    [
        ((100, 130), (33, 47), (-50, 10**12)),
        ((100, 130), "auto", (0, 0)),
        ((5, 4), ((1, 4), (3, 0, 1)), (0, 0)),
        ((9, 20, 30), 7, (1, -2, 3)),
    ],
)
def test_chunks_join_bit_for_bit(shape, chunks, origin):
    lazy = pg.dask.noise(shape, chunks=chunks, origin=origin, **FIELD)
    whole = pg.noise(shape, origin=origin, **FIELD)
    assert (lazy.shape, lazy.dtype) == (shape, np.float32)
    assert lazy.compute().tobytes() == whole.tobytes()
    assert np.array_equal(lazy[3, 1::2].compute(), whole[3, 1::2])


def test_a_world_larger_than_any_disk_costs_only_what_is_read():
    lazy = pg.dask.noise((2**24, 2**24), chunks=2048)
    part = lazy[10**7 : 10**7 + 5, -7:].compute()
    assert np.array_equal(part, pg.noise((5, 7), origin=(2**24 - 7, 10**7)))


def test_only_equal_fields_share_a_name():
    changes = [{}, {"seed": 1}, {"origin": (1, 0)}, {"chunks": 4}, {}]
    assert len({pg.dask.noise((8, 8), **change).name for change in changes}) == 4


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("fractal", {"basis": "cellular", "fractal": "eroded"}),
        ("origin", {"origin": (9 * 10**15, 0)}),
        ("origin", {"origin": (0, 0, 1)}),
        ("chunks", {"chunks": -1}),
    ],
)
def test_mistakes_raise_before_anything_is_computed(name, options):
    with pytest.raises(ValueError, match=name):
        pg.dask.noise((8, 2**21), **options)


def test_a_cluster_writes_zarr_although_a_worker_is_killed(tmp_path):
    shape, side, path = (1536, 1536), 128, tmp_path / "world.zarr"

    def slowly(block):
        time.sleep(0.03)
        return block

    lazy = pg.dask.noise(shape, chunks=side, **FIELD).map_blocks(slowly, dtype=np.float32)
    store = zarr.open_array(path, mode="w", shape=shape, chunks=(side, side), dtype=np.float32)
    cluster = LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
        local_directory=tmp_path,
    )
    with cluster, Client(cluster) as client:
        victim, _ = client.run(os.getpid).values()
        writing = client.compute(lazy.store(store, lock=False, compute=False))
        while store.nchunks_initialized < 10 and not writing.done():
            time.sleep(0.01)
        os.kill(victim, signal.SIGKILL)
        assert store.nchunks_initialized < store.nchunks
        writing.result(timeout=120)
    assert zarr.open_array(path)[:].tobytes() == pg.noise(shape, **FIELD).tobytes()
