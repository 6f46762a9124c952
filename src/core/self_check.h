#ifndef PG_CORE_SELF_CHECK_H
#define PG_CORE_SELF_CHECK_H

#include "simd/target.h"

// Whether this instruction set's kernels were compiled to do the arithmetic as it is written.
PG_DECLARE_KERNEL(int, pg_arithmetic_is_strict, (void));

#endif
