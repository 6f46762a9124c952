// Complex numbers in lanes, and the lines of them that the Fourier transform works on.
#ifndef PG_TERRAIN_COMPLEX_H
#define PG_TERRAIN_COMPLEX_H

#include "simd/lanes.h"
#include "terrain/fft.h"

typedef struct vc {
    vf re, im;
} vc;

// The floats in one element of a line.
enum { VC_FLOATS = 2 * LANES };

PG_INLINE vc vc_load(const float *line, ptrdiff_t index) {
    return (vc){vf_load(line + index * VC_FLOATS), vf_load(line + index * VC_FLOATS + LANES)};
}

PG_INLINE void vc_store(float *line, ptrdiff_t index, vc a) {
    vf_store(line + index * VC_FLOATS, a.re);
    vf_store(line + index * VC_FLOATS + LANES, a.im);
}

PG_INLINE vc vc_zero(void) { return (vc){vf_zero(), vf_zero()}; }
PG_INLINE vc vc_add(vc a, vc b) { return (vc){vf_add(a.re, b.re), vf_add(a.im, b.im)}; }
PG_INLINE vc vc_sub(vc a, vc b) { return (vc){vf_sub(a.re, b.re), vf_sub(a.im, b.im)}; }
PG_INLINE vc vc_conjugate(vc a) { return (vc){a.re, vf_flip(a.im, vu_splat(0x80000000u))}; }
PG_INLINE vc vc_scale(vc a, float b) { return (vc){vf_scale(a.re, b), vf_scale(a.im, b)}; }

// a + i b, and a - i b.
PG_INLINE vc vc_add_turned(vc a, vc b) { return (vc){vf_sub(a.re, b.im), vf_add(a.im, b.re)}; }
PG_INLINE vc vc_sub_turned(vc a, vc b) { return (vc){vf_add(a.re, b.im), vf_sub(a.im, b.re)}; }

PG_INLINE vc vc_times(vc a, pg_complex b) {
    return vc_add_turned(vc_scale(a, b.re), vc_scale(a, b.im));
}

#endif
