// Generated from the public headers by tools/generate.py.
// clang-format off
#ifndef PG_CORE_PARAMS_TABLES_H
#define PG_CORE_PARAMS_TABLES_H

#include "procgen/reflect.h"

extern const pg_params_info pg_window_info;

enum { PG_PARAMS_COUNT = 1 };
extern const pg_params_info *const pg_all_params[PG_PARAMS_COUNT];

#endif
