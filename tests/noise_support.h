// What the noise tests share.
#ifndef NOISE_SUPPORT_H
#define NOISE_SUPPORT_H

#include "support.h"

pg_noise_params noise_of(pg_basis basis, int32_t octaves, double feature_size);

// A different valid mix of all parameters for each trial. Periods are whole numbers.
pg_noise_params random_noise(uint64_t trial);

// Evenly spread from -limit to limit.
pg_points random_points(uint64_t seed, size_t count, int32_t dimensions, double limit);

pg_image noise_image(const pg_noise_params *params, int64_t x, int64_t y, int32_t width,
                     int32_t height);

// One value per point, as a field one row high.
pg_image noise_values(const pg_noise_params *params, const pg_points *points);

double noise_at(const pg_noise_params *params, int32_t dimensions, const double *point);

// Where the first octave's lattice has a corner, along one axis.
double lattice_origin(const pg_noise_params *params, int32_t dimensions, int axis);

#endif
