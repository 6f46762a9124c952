// Four lanes of NEON, on little-endian AArch64. lanes_plain.h says what each operation means.
#ifndef PG_SIMD_LANES_NEON_H
#define PG_SIMD_LANES_NEON_H

#define LANES 4
#define PG_KERNEL(name) name##_neon

typedef float32x4_t vf;
typedef uint32x4_t vu;
typedef uint32x4_t vm;
typedef struct {
    float64x2_t low, high;
} vd;

PG_INLINE vu vu_bits_of(vf a) { return vreinterpretq_u32_f32(a); }
PG_INLINE vf vf_with_bits(vu bits) { return vreinterpretq_f32_u32(bits); }
PG_INLINE vf vf_splat(float a) { return vdupq_n_f32(a); }
PG_INLINE vf vf_load(const float *from) { return vld1q_f32(from); }
PG_INLINE void vf_store(float *to, vf a) { vst1q_f32(to, a); }
PG_INLINE vf vf_add(vf a, vf b) { return vaddq_f32(a, b); }
PG_INLINE vf vf_sub(vf a, vf b) { return vsubq_f32(a, b); }
PG_INLINE vf vf_mul(vf a, vf b) { return vmulq_f32(a, b); }
PG_INLINE vf vf_div(vf a, vf b) { return vdivq_f32(a, b); }
PG_INLINE vf vf_sqrt(vf a) { return vsqrtq_f32(a); }
PG_INLINE vm vf_less(vf a, vf b) { return vcltq_f32(a, b); }
PG_INLINE vm vf_equal(vf a, vf b) { return vceqq_f32(a, b); }
PG_INLINE vf vf_select(vm mask, vf yes, vf no) { return vbslq_f32(mask, yes, no); }
PG_INLINE vf vf_keep(vm mask, vf a) { return vf_with_bits(vandq_u32(mask, vu_bits_of(a))); }
PG_INLINE vf vf_from_signed(vu a) { return vcvtq_f32_s32(vreinterpretq_s32_u32(a)); }

// NEON's own min and max treat -0 and NaN differently.
PG_INLINE vf vf_min(vf a, vf b) { return vf_select(vf_less(a, b), a, b); }
PG_INLINE vf vf_max(vf a, vf b) { return vf_select(vf_less(b, a), a, b); }

PG_INLINE vu vu_splat(uint32_t a) { return vdupq_n_u32(a); }
PG_INLINE vu vu_load(const uint32_t *from) { return vld1q_u32(from); }
PG_INLINE void vu_store(uint32_t *to, vu a) { vst1q_u32(to, a); }
PG_INLINE vu vu_add(vu a, vu b) { return vaddq_u32(a, b); }
PG_INLINE vu vu_sub(vu a, vu b) { return vsubq_u32(a, b); }
PG_INLINE vu vu_mul(vu a, vu b) { return vmulq_u32(a, b); }
PG_INLINE vu vu_and(vu a, vu b) { return vandq_u32(a, b); }
PG_INLINE vu vu_or(vu a, vu b) { return vorrq_u32(a, b); }
PG_INLINE vu vu_xor(vu a, vu b) { return veorq_u32(a, b); }
PG_INLINE vu vu_min(vu a, vu b) { return vminq_u32(a, b); }
PG_INLINE vu vu_shift_left(vu a, int bits) { return vshlq_u32(a, vdupq_n_s32(bits)); }
PG_INLINE vu vu_shift_each_left(vu a, vu bits) { return vshlq_u32(a, vreinterpretq_s32_u32(bits)); }
PG_INLINE vu vu_shift_right(vu a, int bits) { return vshlq_u32(a, vdupq_n_s32(-bits)); }
PG_INLINE vu vu_shift_right_signed(vu a, int bits) {
    return vreinterpretq_u32_s32(vshlq_s32(vreinterpretq_s32_u32(a), vdupq_n_s32(-bits)));
}
PG_INLINE vm vu_less_signed(vu a, vu b) {
    return vcltq_s32(vreinterpretq_s32_u32(a), vreinterpretq_s32_u32(b));
}

PG_INLINE vu vu_load_u8(const uint8_t *from) {
    uint32_t bytes;
    memcpy(&bytes, from, sizeof bytes);
    return vmovl_u16(vget_low_u16(vmovl_u8(vcreate_u8(bytes))));
}

PG_INLINE vu vu_load_u16(const uint16_t *from) { return vmovl_u16(vld1_u16(from)); }
PG_INLINE void vu_store_u16(uint16_t *to, vu a) { vst1_u16(to, vmovn_u32(a)); }

PG_INLINE void store_chosen_bytes(uint8_t *to, vu a, const uint8_t order[16], size_t count) {
    uint8_t bytes[16];
    vst1q_u8(bytes, vqtbl1q_u8(vreinterpretq_u8_u32(a), vld1q_u8(order)));
    memcpy(to, bytes, count);
}

PG_INLINE void vu_store_u8(uint8_t *to, vu a) {
    store_chosen_bytes(to, a, (const uint8_t[16]){0, 4, 8, 12}, 4);
}
PG_INLINE void vu_store_u24(uint8_t *to, vu a) {
    store_chosen_bytes(to, a, (const uint8_t[16]){0, 1, 2, 4, 5, 6, 8, 9, 10, 12, 13, 14}, 12);
}

PG_INLINE vm vm_and(vm a, vm b) { return vandq_u32(a, b); }
PG_INLINE vm vm_or(vm a, vm b) { return vorrq_u32(a, b); }
PG_INLINE uint32_t vm_bits(vm mask) {
    const uint32_t bit[LANES] = {1, 2, 4, 8};
    return vaddvq_u32(vandq_u32(mask, vu_load(bit)));
}

PG_INLINE vf vf_pick(const float table[16], vu hash) {
    uint8x16x2_t half = {
        {vreinterpretq_u8_f32(vf_load(table)), vreinterpretq_u8_f32(vf_load(table + 4))}};
    vu index = vu_and(vu_shift_right(hash, 28), vu_splat(7));
    vu bytes = vmlaq_n_u32(vu_splat(0x03020100), index, 0x04040404);
    vu picked = vreinterpretq_u32_u8(vqtbl2q_u8(half, vreinterpretq_u8_u32(bytes)));
    return vf_with_bits(vu_xor(picked, vu_and(hash, vu_splat(0x80000000u))));
}

PG_INLINE void vf_transpose(vf rows[LANES]) {
    vf low02 = vzip1q_f32(rows[0], rows[2]), high02 = vzip2q_f32(rows[0], rows[2]);
    vf low13 = vzip1q_f32(rows[1], rows[3]), high13 = vzip2q_f32(rows[1], rows[3]);
    rows[0] = vzip1q_f32(low02, low13);
    rows[1] = vzip2q_f32(low02, low13);
    rows[2] = vzip1q_f32(high02, high13);
    rows[3] = vzip2q_f32(high02, high13);
}

PG_INLINE float vf_least_lane(vf a) { return vminvq_f32(a); }

PG_INLINE vd vd_splat(double a) { return (vd){vdupq_n_f64(a), vdupq_n_f64(a)}; }
PG_INLINE vd vd_load(const double *from) { return (vd){vld1q_f64(from), vld1q_f64(from + 2)}; }
PG_INLINE void vd_store(double *to, vd a) {
    vst1q_f64(to, a.low);
    vst1q_f64(to + 2, a.high);
}
PG_INLINE vd vd_add(vd a, vd b) { return (vd){vaddq_f64(a.low, b.low), vaddq_f64(a.high, b.high)}; }
PG_INLINE vd vd_sub(vd a, vd b) { return (vd){vsubq_f64(a.low, b.low), vsubq_f64(a.high, b.high)}; }
PG_INLINE vd vd_mul(vd a, vd b) { return (vd){vmulq_f64(a.low, b.low), vmulq_f64(a.high, b.high)}; }
PG_INLINE vd vd_from_floats(vf a) {
    return (vd){vcvt_f64_f32(vget_low_f32(a)), vcvt_high_f64_f32(a)};
}
PG_INLINE vu vd_low_bits(vd a) {
    return vuzp1q_u32(vreinterpretq_u32_f64(a.low), vreinterpretq_u32_f64(a.high));
}

#endif
