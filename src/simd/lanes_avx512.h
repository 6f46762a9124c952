// Sixteen lanes of AVX-512 (F, DQ, BW and VL). lanes_plain.h says what each operation means.
#ifndef PG_SIMD_LANES_AVX512_H
#define PG_SIMD_LANES_AVX512_H

#define LANES 16
#define PG_KERNEL(name) name##_avx512

typedef __m512 vf;
typedef __m512i vu;
typedef __mmask16 vm;
typedef struct {
    __m512d low, high;
} vd;

PG_INLINE vu vu_bits_of(vf a) { return _mm512_castps_si512(a); }
PG_INLINE vf vf_with_bits(vu bits) { return _mm512_castsi512_ps(bits); }
PG_INLINE vf vf_splat(float a) { return _mm512_set1_ps(a); }
PG_INLINE vf vf_load(const float *from) { return _mm512_loadu_ps(from); }
PG_INLINE void vf_store(float *to, vf a) { _mm512_storeu_ps(to, a); }
PG_INLINE vf vf_add(vf a, vf b) { return _mm512_add_ps(a, b); }
PG_INLINE vf vf_sub(vf a, vf b) { return _mm512_sub_ps(a, b); }
PG_INLINE vf vf_mul(vf a, vf b) { return _mm512_mul_ps(a, b); }
PG_INLINE vf vf_div(vf a, vf b) { return _mm512_div_ps(a, b); }
PG_INLINE vf vf_min(vf a, vf b) { return _mm512_min_ps(a, b); }
PG_INLINE vf vf_max(vf a, vf b) { return _mm512_max_ps(a, b); }
PG_INLINE vf vf_sqrt(vf a) { return _mm512_sqrt_ps(a); }
PG_INLINE vf vf_from_signed(vu a) { return _mm512_cvtepi32_ps(a); }
PG_INLINE vm vf_less(vf a, vf b) { return _mm512_cmp_ps_mask(a, b, _CMP_LT_OQ); }
PG_INLINE vm vf_equal(vf a, vf b) { return _mm512_cmp_ps_mask(a, b, _CMP_EQ_OQ); }
PG_INLINE vf vf_keep(vm mask, vf a) { return _mm512_maskz_mov_ps(mask, a); }
PG_INLINE vf vf_select(vm mask, vf yes, vf no) { return _mm512_mask_blend_ps(mask, no, yes); }

PG_INLINE vu vu_splat(uint32_t a) { return _mm512_set1_epi32((int32_t)a); }
PG_INLINE vu vu_load(const uint32_t *from) { return _mm512_loadu_si512((const void *)from); }
PG_INLINE void vu_store(uint32_t *to, vu a) { _mm512_storeu_si512((void *)to, a); }
PG_INLINE vu vu_add(vu a, vu b) { return _mm512_add_epi32(a, b); }
PG_INLINE vu vu_sub(vu a, vu b) { return _mm512_sub_epi32(a, b); }
PG_INLINE vu vu_and(vu a, vu b) { return _mm512_and_si512(a, b); }
PG_INLINE vu vu_or(vu a, vu b) { return _mm512_or_si512(a, b); }
PG_INLINE vu vu_xor(vu a, vu b) { return _mm512_xor_si512(a, b); }
PG_INLINE vu vu_shift_left(vu a, int bits) { return _mm512_slli_epi32(a, bits); }
PG_INLINE vu vu_shift_each_left(vu a, vu bits) { return _mm512_sllv_epi32(a, bits); }
PG_INLINE vu vu_shift_right(vu a, int bits) { return _mm512_srli_epi32(a, bits); }
PG_INLINE vu vu_shift_right_signed(vu a, int bits) { return _mm512_srai_epi32(a, bits); }
PG_INLINE vu vu_mul(vu a, vu b) { return _mm512_mullo_epi32(a, b); }
PG_INLINE vu vu_min(vu a, vu b) { return _mm512_min_epu32(a, b); }
PG_INLINE vm vu_less_signed(vu a, vu b) { return _mm512_cmplt_epi32_mask(a, b); }

PG_INLINE vu vu_load_u8(const uint8_t *from) {
    return _mm512_cvtepu8_epi32(_mm_loadu_si128((const void *)from));
}
PG_INLINE vu vu_load_u16(const uint16_t *from) {
    return _mm512_cvtepu16_epi32(_mm256_loadu_si256((const void *)from));
}
PG_INLINE void vu_store_u8(uint8_t *to, vu a) {
    _mm_storeu_si128((void *)to, _mm512_cvtepi32_epi8(a));
}
PG_INLINE void vu_store_u16(uint16_t *to, vu a) {
    _mm256_storeu_si256((void *)to, _mm512_cvtepi32_epi16(a));
}

PG_INLINE void vu_store_u24(uint8_t *to, vu a) {
    vu triples = _mm512_broadcast_i32x4(_mm_setr_epi32(0x04020100, 0x09080605, 0x0e0d0c0a, 0));
    vu order = _mm512_setr_epi32(0, 1, 2, 4, 5, 6, 8, 9, 10, 12, 13, 14, 0, 0, 0, 0);
    vu packed = _mm512_permutexvar_epi32(order, _mm512_shuffle_epi8(a, triples));
    _mm256_storeu_si256((void *)to, _mm512_castsi512_si256(packed));
    _mm_storeu_si128((void *)(to + 32), _mm512_extracti32x4_epi32(packed, 2));
}

PG_INLINE vm vm_and(vm a, vm b) { return a & b; }
PG_INLINE vm vm_or(vm a, vm b) { return a | b; }
PG_INLINE uint32_t vm_bits(vm mask) { return mask; }

PG_INLINE vf vf_pick(const float table[16], vu hash) {
    return _mm512_permutexvar_ps(vu_shift_right(hash, 28), vf_load(table));
}

// Interleaving the two halves of the rows, four times over, transposes them.
PG_INLINE void vf_transpose(vf rows[LANES]) {
    vu low = _mm512_setr_epi32(0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
    vu high = vu_add(low, vu_splat(8));
    PG_UNROLLED_FOR (int round = 0; round < 4; round++) {
        vf mixed[LANES];
        PG_UNROLLED_FOR (int i = 0; i < 8; i++) {
            mixed[2 * i] = _mm512_permutex2var_ps(rows[i], low, rows[i + 8]);
            mixed[2 * i + 1] = _mm512_permutex2var_ps(rows[i], high, rows[i + 8]);
        }
        PG_UNROLLED_FOR (int i = 0; i < LANES; i++)
            rows[i] = mixed[i];
    }
}

PG_INLINE float vf_least_lane(vf a) { return _mm512_reduce_min_ps(a); }

PG_INLINE vd vd_splat(double a) { return (vd){_mm512_set1_pd(a), _mm512_set1_pd(a)}; }
PG_INLINE vd vd_load(const double *from) {
    return (vd){_mm512_loadu_pd(from), _mm512_loadu_pd(from + 8)};
}
PG_INLINE void vd_store(double *to, vd a) {
    _mm512_storeu_pd(to, a.low);
    _mm512_storeu_pd(to + 8, a.high);
}
PG_INLINE vd vd_add(vd a, vd b) {
    return (vd){_mm512_add_pd(a.low, b.low), _mm512_add_pd(a.high, b.high)};
}
PG_INLINE vd vd_sub(vd a, vd b) {
    return (vd){_mm512_sub_pd(a.low, b.low), _mm512_sub_pd(a.high, b.high)};
}
PG_INLINE vd vd_mul(vd a, vd b) {
    return (vd){_mm512_mul_pd(a.low, b.low), _mm512_mul_pd(a.high, b.high)};
}
PG_INLINE vd vd_from_floats(vf a) {
    return (vd){_mm512_cvtps_pd(_mm512_castps512_ps256(a)),
                _mm512_cvtps_pd(_mm512_extractf32x8_ps(a, 1))};
}
PG_INLINE vu vd_low_bits(vd a) {
    vu evens = _mm512_setr_epi32(0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
    return _mm512_permutex2var_epi32(_mm512_castpd_si512(a.low), evens,
                                     _mm512_castpd_si512(a.high));
}

#endif
