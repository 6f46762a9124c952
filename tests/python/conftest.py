import os
from pathlib import Path

# The tests import the package from the checkout, with the library of a Meson build.
chosen = os.environ.get("LIBPROCGEN_LIBRARY", "build/python/libprocgen_python.so")
os.environ["LIBPROCGEN_LIBRARY"] = str(Path(chosen).resolve())
