#ifndef PG_IMAGE_SHADING_H
#define PG_IMAGE_SHADING_H

#include "image/slopes.h"
#include "procgen/shading.h"

typedef struct pg_shading_work {
    const void *params;
    pg_slopes slopes;
    const pg_image *out;
    // Towards the sun, in the axes of the normals.
    float sun[3];
} pg_shading_work;

PG_DECLARE_KERNEL(void, pg_normals_run, (const void *shading_work, pg_run run));
PG_DECLARE_KERNEL(void, pg_hillshade_run, (const void *shading_work, pg_run run));
PG_DECLARE_KERNEL(void, pg_relief_run, (const void *shading_work, pg_run run));

#endif
