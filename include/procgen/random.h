// Random numbers as a hash of a seed and an index: no state, and any order of calls.
#ifndef PROCGEN_RANDOM_H
#define PROCGEN_RANDOM_H

#include "core.h"

#ifdef __cplusplus
extern "C" {
#endif

// 64 random bits. Every bit of both arguments counts. Not for cryptography.
PG_API uint64_t pg_hash(uint64_t seed, uint64_t index);

// A number in [0, 1), evenly distributed.
PG_API double pg_random(uint64_t seed, uint64_t index);

// A whole number in [0, bound), evenly distributed to within 2^-32; 0 if `bound` is 0.
PG_API uint32_t pg_random_below(uint64_t seed, uint64_t index, uint32_t bound);

// A seed for one part of a world, unrelated to the numbers that `seed` itself gives.
PG_API uint64_t pg_subseed(uint64_t seed, uint64_t part);

#ifdef __cplusplus
}
#endif
#endif
