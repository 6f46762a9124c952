// Eight lanes of AVX2. lanes_plain.h says what each operation means.
#ifndef PG_SIMD_LANES_AVX2_H
#define PG_SIMD_LANES_AVX2_H

#define LANES 8
#define PG_KERNEL(name) name##_avx2

typedef __m256 vf;
typedef __m256i vu;
typedef __m256 vm;
typedef struct {
    __m256d low, high;
} vd;

PG_INLINE vu vu_bits_of(vf a) { return _mm256_castps_si256(a); }
PG_INLINE vf vf_with_bits(vu bits) { return _mm256_castsi256_ps(bits); }
PG_INLINE vf vf_splat(float a) { return _mm256_set1_ps(a); }
PG_INLINE vf vf_load(const float *from) { return _mm256_loadu_ps(from); }
PG_INLINE void vf_store(float *to, vf a) { _mm256_storeu_ps(to, a); }
PG_INLINE vf vf_add(vf a, vf b) { return _mm256_add_ps(a, b); }
PG_INLINE vf vf_sub(vf a, vf b) { return _mm256_sub_ps(a, b); }
PG_INLINE vf vf_mul(vf a, vf b) { return _mm256_mul_ps(a, b); }
PG_INLINE vf vf_div(vf a, vf b) { return _mm256_div_ps(a, b); }
PG_INLINE vf vf_min(vf a, vf b) { return _mm256_min_ps(a, b); }
PG_INLINE vf vf_max(vf a, vf b) { return _mm256_max_ps(a, b); }
PG_INLINE vf vf_sqrt(vf a) { return _mm256_sqrt_ps(a); }
PG_INLINE vf vf_from_signed(vu a) { return _mm256_cvtepi32_ps(a); }
PG_INLINE vm vf_less(vf a, vf b) { return _mm256_cmp_ps(a, b, _CMP_LT_OQ); }
PG_INLINE vm vf_equal(vf a, vf b) { return _mm256_cmp_ps(a, b, _CMP_EQ_OQ); }
PG_INLINE vf vf_keep(vm mask, vf a) { return _mm256_and_ps(mask, a); }
PG_INLINE vf vf_select(vm mask, vf yes, vf no) { return _mm256_blendv_ps(no, yes, mask); }

PG_INLINE vu vu_splat(uint32_t a) { return _mm256_set1_epi32((int32_t)a); }
PG_INLINE vu vu_load(const uint32_t *from) { return _mm256_loadu_si256((const void *)from); }
PG_INLINE void vu_store(uint32_t *to, vu a) { _mm256_storeu_si256((void *)to, a); }
PG_INLINE vu vu_add(vu a, vu b) { return _mm256_add_epi32(a, b); }
PG_INLINE vu vu_sub(vu a, vu b) { return _mm256_sub_epi32(a, b); }
PG_INLINE vu vu_and(vu a, vu b) { return _mm256_and_si256(a, b); }
PG_INLINE vu vu_or(vu a, vu b) { return _mm256_or_si256(a, b); }
PG_INLINE vu vu_xor(vu a, vu b) { return _mm256_xor_si256(a, b); }
PG_INLINE vu vu_shift_left(vu a, int bits) { return _mm256_slli_epi32(a, bits); }
PG_INLINE vu vu_shift_each_left(vu a, vu bits) { return _mm256_sllv_epi32(a, bits); }
PG_INLINE vu vu_shift_right(vu a, int bits) { return _mm256_srli_epi32(a, bits); }
PG_INLINE vu vu_shift_right_signed(vu a, int bits) { return _mm256_srai_epi32(a, bits); }
PG_INLINE vu vu_mul(vu a, vu b) { return _mm256_mullo_epi32(a, b); }
PG_INLINE vu vu_min(vu a, vu b) { return _mm256_min_epu32(a, b); }
PG_INLINE vm vu_less_signed(vu a, vu b) { return vf_with_bits(_mm256_cmpgt_epi32(b, a)); }

PG_INLINE vu vu_load_u8(const uint8_t *from) {
    return _mm256_cvtepu8_epi32(_mm_loadl_epi64((const void *)from));
}
PG_INLINE vu vu_load_u16(const uint16_t *from) {
    return _mm256_cvtepu16_epi32(_mm_loadu_si128((const void *)from));
}
PG_INLINE __m128i narrow_to_u16(vu a) {
    return _mm_packus_epi32(_mm256_castsi256_si128(a), _mm256_extracti128_si256(a, 1));
}
PG_INLINE void vu_store_u8(uint8_t *to, vu a) {
    _mm_storel_epi64((void *)to, _mm_packus_epi16(narrow_to_u16(a), narrow_to_u16(a)));
}
PG_INLINE void vu_store_u16(uint16_t *to, vu a) { _mm_storeu_si128((void *)to, narrow_to_u16(a)); }

PG_INLINE void vu_store_u24(uint8_t *to, vu a) {
    vu triples = _mm256_broadcastsi128_si256(_mm_setr_epi32(0x04020100, 0x09080605, 0x0e0d0c0a, 0));
    vu packed = _mm256_permutevar8x32_epi32(_mm256_shuffle_epi8(a, triples),
                                            _mm256_setr_epi32(0, 1, 2, 4, 5, 6, 0, 0));
    _mm_storeu_si128((void *)to, _mm256_castsi256_si128(packed));
    _mm_storel_epi64((void *)(to + 16), _mm256_extracti128_si256(packed, 1));
}

PG_INLINE vm vm_and(vm a, vm b) { return _mm256_and_ps(a, b); }
PG_INLINE vm vm_or(vm a, vm b) { return _mm256_or_ps(a, b); }
PG_INLINE uint32_t vm_bits(vm mask) { return (uint32_t)_mm256_movemask_ps(mask); }

PG_INLINE vf vf_pick(const float table[16], vu hash) {
    vf first_half = _mm256_permutevar8x32_ps(vf_load(table), vu_shift_right(hash, 28));
    return vf_with_bits(vu_xor(vu_bits_of(first_half), vu_and(hash, vu_splat(0x80000000u))));
}

PG_INLINE void vf_transpose(vf rows[LANES]) {
    vf blocks[LANES];
    PG_UNROLLED_FOR (int i = 0; i < LANES; i += 4) {
        vf low01 = _mm256_unpacklo_ps(rows[i], rows[i + 1]);
        vf high01 = _mm256_unpackhi_ps(rows[i], rows[i + 1]);
        vf low23 = _mm256_unpacklo_ps(rows[i + 2], rows[i + 3]);
        vf high23 = _mm256_unpackhi_ps(rows[i + 2], rows[i + 3]);
        blocks[i] = _mm256_shuffle_ps(low01, low23, 0x44);
        blocks[i + 1] = _mm256_shuffle_ps(low01, low23, 0xee);
        blocks[i + 2] = _mm256_shuffle_ps(high01, high23, 0x44);
        blocks[i + 3] = _mm256_shuffle_ps(high01, high23, 0xee);
    }
    PG_UNROLLED_FOR (int i = 0; i < 4; i++) {
        rows[i] = _mm256_permute2f128_ps(blocks[i], blocks[i + 4], 0x20);
        rows[i + 4] = _mm256_permute2f128_ps(blocks[i], blocks[i + 4], 0x31);
    }
}

PG_INLINE float vf_least_lane(vf a) {
    a = vf_min(a, _mm256_permute2f128_ps(a, a, 1));
    a = vf_min(a, _mm256_permute_ps(a, 0x4e));
    return _mm256_cvtss_f32(vf_min(a, _mm256_permute_ps(a, 0xb1)));
}

PG_INLINE vd vd_splat(double a) { return (vd){_mm256_set1_pd(a), _mm256_set1_pd(a)}; }
PG_INLINE vd vd_load(const double *from) {
    return (vd){_mm256_loadu_pd(from), _mm256_loadu_pd(from + 4)};
}
PG_INLINE void vd_store(double *to, vd a) {
    _mm256_storeu_pd(to, a.low);
    _mm256_storeu_pd(to + 4, a.high);
}
PG_INLINE vd vd_add(vd a, vd b) {
    return (vd){_mm256_add_pd(a.low, b.low), _mm256_add_pd(a.high, b.high)};
}
PG_INLINE vd vd_sub(vd a, vd b) {
    return (vd){_mm256_sub_pd(a.low, b.low), _mm256_sub_pd(a.high, b.high)};
}
PG_INLINE vd vd_mul(vd a, vd b) {
    return (vd){_mm256_mul_pd(a.low, b.low), _mm256_mul_pd(a.high, b.high)};
}
PG_INLINE vd vd_from_floats(vf a) {
    return (vd){_mm256_cvtps_pd(_mm256_castps256_ps128(a)),
                _mm256_cvtps_pd(_mm256_extractf128_ps(a, 1))};
}
PG_INLINE vu vd_low_bits(vd a) {
    vf pairs = _mm256_shuffle_ps(_mm256_castpd_ps(a.low), _mm256_castpd_ps(a.high), 0x88);
    return _mm256_permute4x64_epi64(vu_bits_of(pairs), 0xd8);
}

#endif
