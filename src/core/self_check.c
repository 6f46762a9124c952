#include "core/self_check.h"

#include "core/error.h"

const char *pg_version(void) { return PG_VERSION; }

pg_status pg_self_check(pg_context *context) {
    for (pg_simd level = PG_SIMD_PLAIN; level <= pg_simd_level(context); level++)
        if (!PG_DISPATCH(level, pg_arithmetic_is_strict)())
            return PG_FAIL(context, PG_ERROR_BUILD, "",
                           "the arithmetic is fused, reordered or not rounded to nearest: build "
                           "with -ffp-contract=off and without fast-math");
    return PG_OK;
}
