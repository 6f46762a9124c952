#include "motion/inputs.h"

pg_status pg_check_rows(const double *numbers, size_t rows, size_t width, const char *name,
                        pg_context *context) {
    if (rows && !numbers) {
        pg_record_error(context, PG_ERROR_ARGUMENT, name, -1, PG_TEXT("must not be NULL"));
        return PG_ERROR_ARGUMENT;
    }
    for (size_t i = 0; i < rows * width; i++) {
        if (fabs(numbers[i]) <= 1e15) continue;
        pg_record_error(context, PG_ERROR_ARGUMENT, name, rows > 1 ? (int64_t)(i / width) : -1,
                        PG_TEXT("must be from -1e15 to 1e15"));
        return PG_ERROR_ARGUMENT;
    }
    return PG_OK;
}

pg_status pg_read_row(const double *from, size_t width, double *to, const char *name,
                      pg_context *context) {
    PG_TRY(pg_check_rows(from, 1, width, name, context));
    for (size_t i = 0; i < width; i++)
        to[i] = pg_settle(from[i]);
    return PG_OK;
}
