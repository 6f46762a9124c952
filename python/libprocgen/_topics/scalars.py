"""Random numbers and elementary functions, one number at a time, and facts about the build."""

from .. import raw
from .._call import call
from .._numbers import UINT32_MAX, UINT64_MAX, real, whole


def _bits(name: str, value: int) -> int:
    return whole(name, value, 0, UINT64_MAX)


def hash(seed: int, index: int) -> int:
    return int(raw.pg_hash(_bits("seed", seed), _bits("index", index)))


def random(seed: int, index: int) -> float:
    return float(raw.pg_random(_bits("seed", seed), _bits("index", index)))


def random_below(seed: int, index: int, bound: int) -> int:
    bound = whole("bound", bound, 0, UINT32_MAX)
    return int(raw.pg_random_below(_bits("seed", seed), _bits("index", index), bound))


def subseed(seed: int, part: int) -> int:
    return int(raw.pg_subseed(_bits("seed", seed), _bits("part", part)))


def sin(angle: float) -> float:
    return float(raw.pg_sin(real("angle", angle)))


def cos(angle: float) -> float:
    return float(raw.pg_cos(real("angle", angle)))


def exp(x: float) -> float:
    return float(raw.pg_exp(real("x", x)))


def log(x: float) -> float:
    return float(raw.pg_log(real("x", x)))


def atan2(y: float, x: float) -> float:
    return float(raw.pg_atan2(real("y", y), real("x", x)))


def pow(base: float, exponent: float) -> float:
    return float(raw.pg_pow(real("base", base), real("exponent", exponent)))


def simd_level() -> str:
    """The instruction set in use on this CPU, such as "avx2". All give the same bits."""
    return str(raw.pg_simd_name(raw.pg_simd_level(None)).decode())


def self_check() -> None:
    """Raises RuntimeError if compiler flags or the rounding mode have changed the arithmetic."""
    call(raw.pg_self_check)
