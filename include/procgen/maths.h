// Elementary functions that give the same bits on every machine, which libm's do not.
//
// Angles are in radians. Arguments and results below 2^-1000 in size count as zero, so that
// flush-to-zero changes nothing. An argument outside a function's domain gives NaN.
#ifndef PROCGEN_MATHS_H
#define PROCGEN_MATHS_H

#include "core.h"

#ifdef __cplusplus
extern "C" {
#endif

// Within 1e-15 of the true value for angles up to 1e6; NaN beyond 1e15.
PG_API double pg_sin(double angle);

// Within 1e-15 of the true value for angles up to 1e6; NaN beyond 1e15.
PG_API double pg_cos(double angle);

// e to the power x, with a relative error below 1e-15.
PG_API double pg_exp(double x);

// The natural logarithm, with a relative error below 1e-15.
PG_API double pg_log(double x);

// The angle of (x, y), from -pi to pi, within 1e-15; 0 at the origin. Both must be finite.
PG_API double pg_atan2(double y, double x);

// A base of 0 or more to any power. The relative error is below 1e-15 (1 + |log result|).
PG_API double pg_pow(double base, double exponent);

#ifdef __cplusplus
}
#endif
#endif
