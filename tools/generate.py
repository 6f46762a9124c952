"""Rewrites every file that is derived from the public headers."""

import argparse
import sys

from headers import ROOT, read_headers
from write_ctypes import ctypes_files
from write_python import python_files
from write_reference import reference_files
from write_tables import table_files


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing; fail if one is stale")
    check = parser.parse_args().check
    headers = read_headers()
    files = table_files(headers) | reference_files(headers) | python_files(headers) | ctypes_files()
    for name, text in files.items():
        path = ROOT / name
        if path.exists() and path.read_text() == text:
            continue
        if check:
            sys.exit(f"{name} is out of date: run ./run generate")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)


if __name__ == "__main__":
    main()
