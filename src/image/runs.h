// Operators work on runs: pieces of a row so short that all their steps stay in the nearest cache.
#ifndef PG_IMAGE_RUNS_H
#define PG_IMAGE_RUNS_H

#include "core/colour.h"
#include "core/view.h"

enum { PG_RUN_PIXELS = 256 };

// Floats are read as 0 below the first size, and as the second at most. A product of two samples
// and a parameter is then neither denormal nor infinite.
#define PG_LEAST_SAMPLE 1e-12f
#define PG_GREATEST_SAMPLE 1e12f

typedef struct pg_run {
    int32_t x, y, count;
} pg_run;

typedef void (*pg_run_job)(const void *work, pg_run run);

// Covers `out` with runs, split into jobs.
pg_status pg_for_runs(pg_run_job job, const void *work, const pg_image *out, pg_context *context);

static inline size_t pg_pixel_size(const pg_image *image) {
    return (size_t)image->channels * pg_sample_size(image->format);
}

static inline void *pg_run_start(const pg_image *image, pg_run run) {
    return (unsigned char *)pg_row(image, run.y) + (size_t)run.x * pg_pixel_size(image);
}

static inline int pg_is_colour(int32_t channels, pg_bool as_data) {
    return channels >= 3 && !as_data;
}

#endif
