"""Checks numbers before ctypes, which would wrap them, sees them."""

from __future__ import annotations

import math
import numbers
import operator
from collections.abc import Sequence
from typing import Any

import numpy as np

UINT32_MAX = 2**32 - 1
UINT64_MAX = 2**64 - 1


def whole(name: str, value: Any, low: int, high: int) -> int:
    if type(value) is not int:
        if isinstance(value, bool) or not isinstance(value, numbers.Integral):
            raise TypeError(f"{name} must be a whole number, not {type(value).__name__}")
        value = operator.index(value)
    if low <= value <= high:
        return int(value)
    raise ValueError(f"{name} must be a whole number from {low} to {high}")


def real(name: str, value: Any) -> float:
    if type(value) not in (float, int) and (
        isinstance(value, bool) or not isinstance(value, numbers.Real)
    ):
        raise TypeError(f"{name} must be a number, not {type(value).__name__}")
    try:
        return float(value)
    except OverflowError:
        return math.inf if value > 0 else -math.inf


def flag(name: str, value: Any) -> bool:
    if isinstance(value, (int, np.integer, np.bool_)) and value in (0, 1):
        return bool(value)
    raise TypeError(f"{name} must be True or False")


def is_sequence(value: object) -> bool:
    if isinstance(value, np.ndarray):
        return value.ndim > 0
    return isinstance(value, (tuple, list, Sequence)) and not isinstance(value, (str, bytes))


def items(name: str, value: Any, least: int, most: int) -> tuple[Any, ...]:
    is_listed = type(value) is tuple or is_sequence(value)
    if is_listed and least <= len(value) <= most:
        return tuple(value)
    count = least if least == most else f"{least} {'or' if most == least + 1 else 'to'} {most}"
    raise (ValueError if is_listed else TypeError)(f"{name} must be a sequence of {count} items")


def reals(name: str, value: Any, least: int, most: int) -> tuple[float, ...]:
    return tuple([real(name, item) for item in items(name, value, least, most)])


def rgba(name: str, colour: Any) -> tuple[float, ...]:
    return (*reals(name, colour, 3, 4), 1.0)[:4]
