// The operators that treat every sample alike. Their images are seen as having one channel.
#ifndef PG_IMAGE_ARITHMETIC_H
#define PG_IMAGE_ARITHMETIC_H

#include "image/runs.h"
#include "procgen/image.h"

typedef struct pg_sample_work {
    const void *params;
    pg_image a, b, out;
} pg_sample_work;

PG_DECLARE_KERNEL(void, pg_combine_run, (const void *sample_work, pg_run run));
PG_DECLARE_KERNEL(void, pg_remap_run, (const void *sample_work, pg_run run));
PG_DECLARE_KERNEL(void, pg_terrace_run, (const void *sample_work, pg_run run));

// Lowers ends[0] and raises ends[1] to take in the finite values.
PG_DECLARE_KERNEL(void, pg_widen_ends, (const float *values, int32_t count, float ends[2]));

#endif
