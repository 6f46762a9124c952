// Taking colours from the caller.
#ifndef PG_CORE_COLOUR_H
#define PG_CORE_COLOUR_H

#include "core/error.h"

// Transparent pixels carry this much weight, so that they keep their colour and a GPU that filters
// the result shows no dark fringe.
#define PG_LEAST_ALPHA 0x1p-18f

// Checks a colour of the public API, and gives it as premultiplied linear light.
pg_status pg_prepare_colour(const double srgb[4], float light[4], const char *name, int32_t element,
                            pg_context *context);

#endif
