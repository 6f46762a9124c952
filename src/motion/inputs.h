// Keeping the numbers of paths and cameras clear of overflow and of denormals.
#ifndef PG_MOTION_INPUTS_H
#define PG_MOTION_INPUTS_H

#include "core/error.h"
#include "core/vector.h"

static inline double pg_settle(double a) { return fabs(a) < 1e-30 ? 0 : a; }

// Checks `rows` of `width` numbers, and names the row at fault. `name` is in PG_TEXT.
pg_status pg_check_rows(const double *numbers, size_t rows, size_t width, const char *name,
                        pg_context *context);

// Checks one row, and copies it settled.
pg_status pg_read_row(const double *from, size_t width, double *to, const char *name,
                      pg_context *context);

#endif
