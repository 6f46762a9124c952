#include "procgen/random.h"

// The constants are David Stafford's "Mix13".
static uint64_t mix64(uint64_t bits) {
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9u;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebu;
    return bits ^ bits >> 31;
}

// The seed goes in twice, so that no seed's numbers are another's at shifted indices.
uint64_t pg_hash(uint64_t seed, uint64_t index) {
    const uint64_t golden_ratio = 0x9e3779b97f4a7c15u;
    uint64_t key = mix64(seed + golden_ratio);
    return mix64(mix64(key + (index + 1) * golden_ratio) ^ key);
}

double pg_random(uint64_t seed, uint64_t index) {
    return (double)(int64_t)(pg_hash(seed, index) >> 11) * 0x1p-53;
}

uint32_t pg_random_below(uint64_t seed, uint64_t index, uint32_t bound) {
    uint64_t bits = pg_hash(seed, index);
    return (uint32_t)(((bits >> 32) * bound + ((bits & 0xffffffffu) * bound >> 32)) >> 32);
}

uint64_t pg_subseed(uint64_t seed, uint64_t part) { return pg_hash(pg_hash(~seed, 0), part); }
