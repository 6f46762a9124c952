// Elementary functions on float lanes, good to about 3e-7. core/maths.c has them in doubles.
#ifndef PG_SIMD_LANE_MATHS_H
#define PG_SIMD_LANE_MATHS_H

#include "simd/lanes.h"

// terms[0] + terms[1] x + ...
PG_INLINE vf vf_polynomial(vf x, const float *terms, int count) {
    vf sum = vf_splat(terms[count - 1]);
    PG_UNROLLED_FOR (int i = count - 2; i >= 0; i--)
        sum = vf_mul_add(sum, x, vf_splat(terms[i]));
    return sum;
}

// For positive, normal x.
PG_INLINE vf vf_log2(vf x) {
    static const float atanh_terms[] = {2.88539007f, 0.961800751f, 0.576585016f, 0.434247756f};
    const uint32_t root_half_bits = 0x3f3504f3u;
    vu exponent = vu_shift_right_signed(vu_sub(vu_bits_of(x), vu_splat(root_half_bits)), 23);
    vf mantissa = vf_with_bits(vu_sub(vu_bits_of(x), vu_shift_left(exponent, 23)));
    vf ratio = vf_div(vf_offset(mantissa, -1.0f), vf_offset(mantissa, 1.0f));
    return vf_mul_add(vf_polynomial(vf_square(ratio), atanh_terms, 4), ratio,
                      vf_from_signed(exponent));
}

// For x from -125 to 127.
PG_INLINE vf vf_exp2(vf x) {
    static const float terms[] = {1.0f,           0.693147207f,   0.240226511f,  0.0555032721f,
                                  0.00961803596f, 0.00134004322f, 0.00015467365f};
    vf power = vf_polynomial(vf_sub(x, vf_round(x)), terms, 7);
    return vf_with_bits(vu_add(vu_bits_of(power), vu_shift_left(vu_round(x), 23)));
}

// sin(pi x) for x from -1/2 to 1/2.
PG_INLINE vf vf_sin_pi(vf x) {
    static const float terms[] = {3.14159258f, -5.16770687f, 2.55003119f, -0.598044194f,
                                  0.0772183862f};
    return vf_mul(vf_polynomial(vf_square(x), terms, 5), x);
}

// cos(pi x) for x from -1/2 to 1/2.
PG_INLINE vf vf_cos_pi(vf x) { return vf_sin_pi(vf_sub(vf_splat(0.5f), vf_abs(x))); }

#endif
