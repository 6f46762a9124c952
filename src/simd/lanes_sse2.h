// Four lanes of SSE2. lanes_plain.h says what each operation means.
#ifndef PG_SIMD_LANES_SSE2_H
#define PG_SIMD_LANES_SSE2_H

#define LANES 4
#define PG_KERNEL(name) name##_sse2

typedef __m128 vf;
typedef __m128i vu;
typedef __m128 vm;
typedef struct {
    __m128d low, high;
} vd;

PG_INLINE vu vu_bits_of(vf a) { return _mm_castps_si128(a); }
PG_INLINE vf vf_with_bits(vu bits) { return _mm_castsi128_ps(bits); }
PG_INLINE vf vf_splat(float a) { return _mm_set1_ps(a); }
PG_INLINE vf vf_load(const float *from) { return _mm_loadu_ps(from); }
PG_INLINE void vf_store(float *to, vf a) { _mm_storeu_ps(to, a); }
PG_INLINE vf vf_add(vf a, vf b) { return _mm_add_ps(a, b); }
PG_INLINE vf vf_sub(vf a, vf b) { return _mm_sub_ps(a, b); }
PG_INLINE vf vf_mul(vf a, vf b) { return _mm_mul_ps(a, b); }
PG_INLINE vf vf_div(vf a, vf b) { return _mm_div_ps(a, b); }
PG_INLINE vf vf_min(vf a, vf b) { return _mm_min_ps(a, b); }
PG_INLINE vf vf_max(vf a, vf b) { return _mm_max_ps(a, b); }
PG_INLINE vf vf_sqrt(vf a) { return _mm_sqrt_ps(a); }
PG_INLINE vf vf_from_signed(vu a) { return _mm_cvtepi32_ps(a); }
PG_INLINE vm vf_less(vf a, vf b) { return _mm_cmplt_ps(a, b); }
PG_INLINE vm vf_equal(vf a, vf b) { return _mm_cmpeq_ps(a, b); }
PG_INLINE vf vf_keep(vm mask, vf a) { return _mm_and_ps(mask, a); }
PG_INLINE vf vf_select(vm mask, vf yes, vf no) {
    return _mm_or_ps(_mm_and_ps(mask, yes), _mm_andnot_ps(mask, no));
}

PG_INLINE vu vu_splat(uint32_t a) { return _mm_set1_epi32((int32_t)a); }
PG_INLINE vu vu_load(const uint32_t *from) { return _mm_loadu_si128((const void *)from); }
PG_INLINE void vu_store(uint32_t *to, vu a) { _mm_storeu_si128((void *)to, a); }
PG_INLINE vu vu_add(vu a, vu b) { return _mm_add_epi32(a, b); }
PG_INLINE vu vu_sub(vu a, vu b) { return _mm_sub_epi32(a, b); }
PG_INLINE vu vu_and(vu a, vu b) { return _mm_and_si128(a, b); }
PG_INLINE vu vu_or(vu a, vu b) { return _mm_or_si128(a, b); }
PG_INLINE vu vu_xor(vu a, vu b) { return _mm_xor_si128(a, b); }
PG_INLINE vu vu_shift_left(vu a, int bits) { return _mm_slli_epi32(a, bits); }
PG_INLINE vu vu_shift_right(vu a, int bits) { return _mm_srli_epi32(a, bits); }
PG_INLINE vu vu_shift_right_signed(vu a, int bits) { return _mm_srai_epi32(a, bits); }
PG_INLINE vm vu_less_signed(vu a, vu b) { return vf_with_bits(_mm_cmplt_epi32(a, b)); }

PG_INLINE vu vu_mul(vu a, vu b) {
    vf even = vf_with_bits(_mm_mul_epu32(a, b));
    vf odd = vf_with_bits(_mm_mul_epu32(_mm_srli_epi64(a, 32), _mm_srli_epi64(b, 32)));
    return _mm_shuffle_epi32(vu_bits_of(_mm_shuffle_ps(even, odd, 0x88)), 0xd8);
}

PG_INLINE vu vu_shift_each_left(vu a, vu bits) {
    vf power = vf_with_bits(vu_shift_left(vu_add(bits, vu_splat(127)), 23));
    return vu_mul(a, _mm_cvttps_epi32(power));
}

PG_INLINE vu vu_min(vu a, vu b) {
    vu sign = vu_splat(0x80000000u);
    vm less = vu_less_signed(vu_xor(a, sign), vu_xor(b, sign));
    return vu_bits_of(vf_select(less, vf_with_bits(a), vf_with_bits(b)));
}

PG_INLINE vu vu_load_u8(const uint8_t *from) {
    int32_t bytes;
    memcpy(&bytes, from, sizeof bytes);
    vu zero = vu_splat(0);
    return _mm_unpacklo_epi16(_mm_unpacklo_epi8(_mm_cvtsi32_si128(bytes), zero), zero);
}

PG_INLINE vu vu_load_u16(const uint16_t *from) {
    return _mm_unpacklo_epi16(_mm_loadl_epi64((const void *)from), vu_splat(0));
}

PG_INLINE void vu_store_u8(uint8_t *to, vu a) {
    int32_t bytes = _mm_cvtsi128_si32(_mm_packus_epi16(_mm_packs_epi32(a, a), a));
    memcpy(to, &bytes, sizeof bytes);
}

PG_INLINE void vu_store_u16(uint16_t *to, vu a) {
    vu as_signed = vu_shift_right_signed(vu_shift_left(a, 16), 16);
    _mm_storel_epi64((void *)to, _mm_packs_epi32(as_signed, as_signed));
}

PG_INLINE void vu_store_u24(uint8_t *to, vu a) {
    uint32_t lane[LANES];
    vu_store(lane, vu_and(a, vu_splat(0xffffff)));
    uint32_t packed[3] = {lane[0] | lane[1] << 24, lane[1] >> 8 | lane[2] << 16,
                          lane[2] >> 16 | lane[3] << 8};
    memcpy(to, packed, sizeof packed);
}

PG_INLINE vm vm_and(vm a, vm b) { return _mm_and_ps(a, b); }
PG_INLINE vm vm_or(vm a, vm b) { return _mm_or_ps(a, b); }
PG_INLINE uint32_t vm_bits(vm mask) { return (uint32_t)_mm_movemask_ps(mask); }

PG_INLINE vf vf_pick(const float table[16], vu hash) {
    uint32_t index[LANES];
    vu_store(index, vu_shift_right(hash, 28));
    return _mm_setr_ps(table[index[0]], table[index[1]], table[index[2]], table[index[3]]);
}

PG_INLINE void vf_transpose(vf rows[LANES]) {
    _MM_TRANSPOSE4_PS(rows[0], rows[1], rows[2], rows[3]);
}

PG_INLINE float vf_least_lane(vf a) {
    a = vf_min(a, _mm_movehl_ps(a, a));
    return _mm_cvtss_f32(vf_min(a, _mm_shuffle_ps(a, a, 1)));
}

PG_INLINE vd vd_splat(double a) { return (vd){_mm_set1_pd(a), _mm_set1_pd(a)}; }
PG_INLINE vd vd_load(const double *from) {
    return (vd){_mm_loadu_pd(from), _mm_loadu_pd(from + 2)};
}
PG_INLINE void vd_store(double *to, vd a) {
    _mm_storeu_pd(to, a.low);
    _mm_storeu_pd(to + 2, a.high);
}
PG_INLINE vd vd_add(vd a, vd b) {
    return (vd){_mm_add_pd(a.low, b.low), _mm_add_pd(a.high, b.high)};
}
PG_INLINE vd vd_sub(vd a, vd b) {
    return (vd){_mm_sub_pd(a.low, b.low), _mm_sub_pd(a.high, b.high)};
}
PG_INLINE vd vd_mul(vd a, vd b) {
    return (vd){_mm_mul_pd(a.low, b.low), _mm_mul_pd(a.high, b.high)};
}
PG_INLINE vd vd_from_floats(vf a) {
    return (vd){_mm_cvtps_pd(a), _mm_cvtps_pd(_mm_movehl_ps(a, a))};
}
PG_INLINE vu vd_low_bits(vd a) {
    return vu_bits_of(_mm_shuffle_ps(_mm_castpd_ps(a.low), _mm_castpd_ps(a.high), 0x88));
}

#endif
