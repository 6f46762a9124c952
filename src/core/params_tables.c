// Generated from the public headers by tools/generate.py.
// clang-format off
#include "core/params.h"
#include "procgen/procgen.h"

static const pg_window default_window = {
    .origin = {0, 0, 0},
    .step = 1,
};
static const pg_field fields_of_window[] = {
    {PG_TEXT("origin"),
     PG_TEXT("The index of the first sample along x, y and z."),
     PG_TEXT("0"), PG_TEXT("must be a whole number from -9e15 to 9e15"),
     NULL,
     -9e15, 9e15, offsetof(pg_window, origin), 3, PG_TYPE_INT64},
    {PG_TEXT("step"),
     PG_TEXT("World units from one sample to the next."),
     PG_TEXT("1"), PG_TEXT("must be a number from 1e-12 to 1e12"),
     NULL,
     1e-12, 1e12, offsetof(pg_window, step), 1, PG_TYPE_DOUBLE},
};
const pg_params_info pg_window_info = {PG_TEXT("window"), &default_window, fields_of_window, 2, sizeof(pg_window)};
pg_window pg_window_defaults(void) { return default_window; }

const pg_params_info *const pg_all_params[PG_PARAMS_COUNT] = {
    &pg_window_info,
};
