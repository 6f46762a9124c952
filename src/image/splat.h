#ifndef PG_IMAGE_SPLAT_H
#define PG_IMAGE_SPLAT_H

#include "image/slopes.h"
#include "procgen/colour.h"

typedef struct pg_splat_work {
    const pg_splat_params *params;
    const pg_layer *layers;
    int32_t count;
    // Premultiplied linear light.
    float colours[PG_MAX_LAYERS][4];
    pg_slopes slopes;
    const pg_image *out;
} pg_splat_work;

PG_DECLARE_KERNEL(void, pg_splat_run, (const void *splat_work, pg_run run));

#endif
