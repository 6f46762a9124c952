// Spectral synthesis in two passes: down the columns of the spectrum, then along the rows.
#ifndef PG_TERRAIN_SPECTRAL_H
#define PG_TERRAIN_SPECTRAL_H

#include "procgen/terrain.h"
#include "terrain/fft.h"

typedef struct pg_spectral_work {
    const pg_spectral_params *params;
    pg_image out;
    pg_fft down, across;
    // The waves have kx from 0 to columns - 1. Those with negative kx are their conjugates.
    int32_t columns;
    // Frequency per unit of kx and of ky.
    float unit_x, unit_y;
    // The random bits of each ky, at index ky modulo the height.
    uint64_t *keys;
    // The sum of the squared coefficients of each column.
    double *power;
    // Between the passes the data waits in `out` itself, and what does not fit there, here.
    float *spill;
    // One line for each worker.
    float *lines;
    size_t line_floats;
    // What brings the deviation to 1.
    float scale;
} pg_spectral_work;

// What one job covers on the widest instruction set; the others loop.
enum { PG_SPECTRAL_COLUMNS = PG_MAX_LANES, PG_SPECTRAL_ROWS = 2 * PG_MAX_LANES };

PG_DECLARE_KERNEL(void, pg_spectral_columns,
                  (void *data, int64_t first, int64_t end, int32_t worker));
PG_DECLARE_KERNEL(void, pg_spectral_rows, (void *data, int64_t first, int64_t end, int32_t worker));

#endif
