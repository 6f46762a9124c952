// One lane in strict C99. This file defines what each operation means; the others follow it.
#ifndef PG_SIMD_LANES_PLAIN_H
#define PG_SIMD_LANES_PLAIN_H

#define LANES 1
#define PG_KERNEL(name) name##_plain

typedef float vf;    // floats
typedef uint32_t vu; // 32-bit words, which wrap
typedef int vm;      // masks
typedef double vd;   // doubles, in as many lanes

PG_INLINE vu vu_bits_of(vf a) {
    vu bits;
    memcpy(&bits, &a, sizeof bits);
    return bits;
}

PG_INLINE vf vf_with_bits(vu bits) {
    vf a;
    memcpy(&a, &bits, sizeof a);
    return a;
}

PG_INLINE vf vf_splat(float a) { return a; }
PG_INLINE vf vf_load(const float *from) { return *from; }
PG_INLINE void vf_store(float *to, vf a) { *to = a; }
PG_INLINE vf vf_add(vf a, vf b) { return a + b; }
PG_INLINE vf vf_sub(vf a, vf b) { return a - b; }
PG_INLINE vf vf_mul(vf a, vf b) { return a * b; }
PG_INLINE vf vf_div(vf a, vf b) { return a / b; }
PG_INLINE vf vf_sqrt(vf a) { return sqrtf(a); }

// On a tie (0 and -0) or a NaN, these give b.
PG_INLINE vf vf_min(vf a, vf b) { return a < b ? a : b; }
PG_INLINE vf vf_max(vf a, vf b) { return a > b ? a : b; }

PG_INLINE vm vf_less(vf a, vf b) { return a < b; }
PG_INLINE vm vf_equal(vf a, vf b) { return a == b; }
PG_INLINE vf vf_select(vm mask, vf yes, vf no) { return mask ? yes : no; }
PG_INLINE vf vf_keep(vm mask, vf a) { return mask ? a : 0.0f; }
PG_INLINE vf vf_from_signed(vu a) { return (float)(int32_t)a; }

PG_INLINE vu vu_splat(uint32_t a) { return a; }
PG_INLINE vu vu_load(const uint32_t *from) { return *from; }
PG_INLINE void vu_store(uint32_t *to, vu a) { *to = a; }
PG_INLINE vu vu_add(vu a, vu b) { return a + b; }
PG_INLINE vu vu_sub(vu a, vu b) { return a - b; }
PG_INLINE vu vu_mul(vu a, vu b) { return a * b; }
PG_INLINE vu vu_and(vu a, vu b) { return a & b; }
PG_INLINE vu vu_or(vu a, vu b) { return a | b; }
PG_INLINE vu vu_xor(vu a, vu b) { return a ^ b; }
PG_INLINE vu vu_min(vu a, vu b) { return a < b ? a : b; }
PG_INLINE vu vu_shift_left(vu a, int bits) { return a << bits; }
PG_INLINE vu vu_shift_each_left(vu a, vu bits) { return a << bits; }
PG_INLINE vu vu_shift_right(vu a, int bits) { return a >> bits; }
PG_INLINE vu vu_shift_right_signed(vu a, int bits) {
    return ((a ^ 0x80000000u) >> bits) - (0x80000000u >> bits);
}
PG_INLINE vm vu_less_signed(vu a, vu b) { return (int32_t)a < (int32_t)b; }

// Narrow samples. The values to store must fit.
PG_INLINE vu vu_load_u8(const uint8_t *from) { return *from; }
PG_INLINE vu vu_load_u16(const uint16_t *from) { return *from; }
PG_INLINE void vu_store_u8(uint8_t *to, vu a) { *to = (uint8_t)a; }
PG_INLINE void vu_store_u16(uint16_t *to, vu a) { *to = (uint16_t)a; }

// Writes the three low bytes of each lane, lowest first.
PG_INLINE void vu_store_u24(uint8_t *to, vu a) {
    for (int i = 0; i < 3; i++)
        to[i] = (uint8_t)(a >> 8 * i);
}

PG_INLINE vm vm_and(vm a, vm b) { return a & b; }
PG_INLINE vm vm_or(vm a, vm b) { return a | b; }
// Bit i is lane i.
PG_INLINE uint32_t vm_bits(vm mask) { return (uint32_t)mask; }

// Looks up the top four bits of `hash` in 16 floats whose second half is the first, negated.
PG_INLINE vf vf_pick(const float table[16], vu hash) { return table[hash >> 28]; }

// Swaps lane i of row j with lane j of row i.
PG_INLINE void vf_transpose(vf rows[LANES]) { (void)rows; }

// Not for NaNs, and the sign of a zero is not defined.
PG_INLINE float vf_least_lane(vf a) { return a; }

PG_INLINE vd vd_splat(double a) { return a; }
PG_INLINE vd vd_load(const double *from) { return *from; }
PG_INLINE void vd_store(double *to, vd a) { *to = a; }
PG_INLINE vd vd_add(vd a, vd b) { return a + b; }
PG_INLINE vd vd_sub(vd a, vd b) { return a - b; }
PG_INLINE vd vd_mul(vd a, vd b) { return a * b; }
PG_INLINE vd vd_from_floats(vf a) { return a; }

// The low half of each double's bit pattern.
PG_INLINE vu vd_low_bits(vd a) {
    uint64_t bits;
    memcpy(&bits, &a, sizeof bits);
    return (uint32_t)bits;
}

#endif
