// Where an operator that reads neighbours finds them.
#ifndef PG_IMAGE_EDGES_H
#define PG_IMAGE_EDGES_H

#include "core/error.h"
#include "core/scalar.h"
#include "procgen/image.h"

// One axis of an input.
typedef struct pg_border {
    int32_t size;
    // The input sample under the output's first.
    int32_t apron;
    // 0 unless it wraps.
    int32_t period;
} pg_border;

// The input sample at `index`, counted from the output's first.
static inline int32_t pg_source_index(pg_border border, int32_t index) {
    index += border.apron;
    if (!border.period) return pg_max(0, pg_min(index, border.size - 1));
    return index >= 0 && index < border.period ? index : pg_wrap(index, border.period);
}

// Describes the columns and rows of a `size[0]` by `size[1]` input, which must match `out_size` but
// for an apron of at least `reach`.
pg_status pg_plan_borders(pg_edge edge, pg_bool shared_edge, int32_t reach, const int32_t size[2],
                          const int32_t out_size[2], pg_border borders[2], pg_context *context);

#endif
