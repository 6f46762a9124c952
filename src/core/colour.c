#include "core/colour.h"

#include "core/scalar.h"
#include "procgen/maths.h"

pg_status pg_prepare_colour(const double srgb[4], float light[4], const char *name, int32_t element,
                            pg_context *context) {
    double alpha = pg_greater(srgb[3], PG_LEAST_ALPHA);
    for (int c = 0; c < 4; c++) {
        double code = srgb[c];
        if (!(code >= 0 && code <= 1)) {
            pg_record_error(context, PG_ERROR_ARGUMENT, name, element,
                            PG_TEXT("must have a colour of numbers from 0 to 1"));
            return PG_ERROR_ARGUMENT;
        }
        double linear = code < 0.04045 ? code / 12.92 : pg_pow((code + 0.055) / 1.055, 2.4);
        light[c] = pg_float(c == 3 ? alpha : linear * alpha);
    }
    return PG_OK;
}
