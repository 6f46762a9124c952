// Copies are cut into spans of pixels. Those are short, so many are drawn together in whole
// vectors.
#ifndef PG_IMAGE_STAMP_H
#define PG_IMAGE_STAMP_H

#include "image/runs.h"
#include "procgen/stamp.h"

typedef struct pg_stamp_span {
    float *pixels;
    // Its pixels, and those from its first to the end of the row.
    int32_t count, room;
    // The first pixel's column and row in the shape, and the steps to the next pixel.
    float start[2], step[2];
    float value;
} pg_stamp_span;

// At most one run of pixels in all.
typedef struct pg_stamp_batch {
    const pg_image *shape;
    pg_overlap overlap;
    int32_t pixel_count, span_count;
    pg_stamp_span spans[PG_RUN_PIXELS];
} pg_stamp_batch;

// Draws the spans in order.
PG_DECLARE_KERNEL(void, pg_draw_stamp_batch, (const pg_stamp_batch *batch));

#endif
