"""Writes a world to Zarr from two Dask worker processes, and reports the peak memory of each."""

import argparse
import resource
import shutil
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import zarr
from distributed import Client, LocalCluster

import libprocgen as pg
import libprocgen.dask

CHUNK = 2048
MEMORY_LIMIT = 10**9


def peak_bytes() -> int:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak if sys.platform == "darwin" else peak * 1024


def write_world(side: int, folder: str) -> None:
    world = pg.dask.noise((side, side), chunks=CHUNK).map_blocks(pg.quantise, threads=1, dtype="u2")
    path = Path(folder, "world.zarr")
    store = zarr.open_array(path, mode="w", shape=world.shape, chunks=world.chunksize, dtype="u2")
    cluster = LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        memory_limit=MEMORY_LIMIT,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
        local_directory=folder,
    )
    with cluster, Client(cluster) as client:
        workers, start = client.run(peak_bytes).keys(), time.perf_counter()
        world.store(store, lock=False)
        seconds, peaks = time.perf_counter() - start, client.run(peak_bytes)
    assert peaks.keys() == workers, "a worker was restarted, so its peak is unknown"
    corner = max(0, side - CHUNK - 32)
    expected = pg.quantise(pg.noise((side - corner,) * 2, origin=(corner, corner)))
    assert np.array_equal(store[corner:, corner:], expected), "the chunks do not join"
    stored = sum(file.stat().st_size for file in path.rglob("*"))
    print(f"{side}² of Perlin fBm as uint16 Zarr: {seconds:.1f} s, {stored / 1e9:.2f} GB on disk")
    figures = " and ".join(f"{peak / 1e6:.0f} MB" for peak in peaks.values())
    missed = ": MISSED" if max(peaks.values()) > MEMORY_LIMIT else ""
    print(f"Peak resident memory of the workers: {figures}, target 1 GB{missed}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("side", nargs="?", type=int, default=32768)
    side = parser.parse_args().side
    needed = 2.5 * side**2  # two bytes a sample, and room to spare
    with tempfile.TemporaryDirectory() as folder:
        if shutil.disk_usage(folder).free < needed:
            print(f"skipped the {side}² world: it needs {needed / 1e9:.1f} GB free in {folder}")
        else:
            write_world(side, folder)


if __name__ == "__main__":
    main()
