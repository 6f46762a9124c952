// Filters that work along the rows and then down the columns.
//
// Either way, a strip of neighbouring lines is filtered at once, one line to a lane. Between the
// passes the image lies in scratch as strips of columns.
#ifndef PG_IMAGE_SEPARABLE_H
#define PG_IMAGE_SEPARABLE_H

#include "core/context.h"
#include "image/edges.h"
#include "image/runs.h"

// The lines in a strip, and the strips of columns that one job writes out together.
enum { PG_STRIP = PG_MAX_LANES, PG_STRIPS_PER_JOB = 8 };

enum { PG_BOX_PASSES = 3 };

typedef struct pg_line_filter {
    pg_border border;
    int32_t out_size;
    // The filter reads `length` samples, starting `before` samples ahead of the output's first.
    int32_t before, length;
    // The samples under each output; for a blur, under one box with its two ends.
    int32_t footprint;
    // A blur's weights for the inside of its box, and for each end.
    double inside_weight, end_weight;
    // A resampling's first sample and `footprint` weights for each output. NULL for a blur.
    int32_t *firsts;
    float *weights;
} pg_line_filter;

typedef struct pg_separable {
    // Along the rows, and down the columns.
    pg_line_filter filters[2];
    const pg_image *image, *out;
    int is_colour;
    int32_t planes;
    // [plane][strip][input row][PG_STRIP]
    float *middle;
    // Each worker has `worker_size` bytes, in which these are offsets.
    unsigned char *workers;
    size_t worker_size, rows_at, strips_at, line_at, result_at;
} pg_separable;

// Filters one strip of rows, or one group of strips of columns.
PG_DECLARE_KERNEL(void, pg_filter_rows, (void *separable, int32_t index, int32_t worker));
PG_DECLARE_KERNEL(void, pg_filter_columns, (void *separable, int32_t index, int32_t worker));

// Needs the filters' sizes.
pg_status pg_carve_separable(pg_separable *work, int32_t channels, pg_bool as_data,
                             pg_scratch *scratch, pg_context *context);

pg_status pg_check_filter_images(const pg_image *image, const pg_image *out, pg_context *context);

pg_status pg_run_separable(pg_separable *work, const pg_image *image, const pg_image *out,
                           pg_context *context);

#endif
