#include "noise_support.h"

pg_noise_params noise_of(pg_basis basis, int32_t octaves, double feature_size) {
    pg_noise_params params = pg_noise_defaults();
    params.basis = basis;
    params.octaves = octaves;
    params.feature_size = feature_size;
    return params;
}

pg_noise_params random_noise(uint64_t trial) {
    uint64_t draws = 0;
#define BELOW(bound) ((int32_t)pg_random_below(trial, draws++, bound))
    pg_noise_params params = pg_noise_defaults();
    params.seed = trial;
    params.basis = (pg_basis)(trial % 9 == 8 ? PG_BASIS_WHITE : trial % 4);
    params.octaves = 1 + BELOW(trial % 5 ? 3 : 11);
    params.feature_size = pow(1.07, BELOW(100) - 15);
    params.lacunarity = BELOW(2) ? 2 : 1 + BELOW(200) / 100.0;
    params.gain = BELOW(120) / 100.0;
    params.fractal = BELOW(2) ? PG_FRACTAL_FBM : BELOW(params.basis < PG_BASIS_CELLULAR ? 5 : 4);
    params.weighted_strength = BELOW(4) ? 0 : BELOW(11) / 10.0;
    params.interpolation = BELOW(3);
    params.smoothed = BELOW(2);
    params.measure = BELOW(8);
    params.metric = params.measure == PG_MEASURE_EDGE ? PG_METRIC_EUCLIDEAN : BELOW(3);
    params.sites = BELOW(5) ? 1 : 1 + BELOW(9);
    params.jitter = BELOW(2) ? 1 : BELOW(5) / 4.0;
    params.warp = BELOW(3) ? 0 : BELOW(60);
    params.warp_feature_size = 5 + BELOW(200);
    params.warp_octaves = 1 + BELOW(3);
    int tiled = BELOW(3) == 0;
    for (int axis = 0; axis < 3; axis++) {
        params.stretch[axis] = BELOW(4) ? 1 : 0.2 + BELOW(30) / 10.0;
        params.period[axis] = tiled && BELOW(4) ? 1 + BELOW(150) : 0;
    }
#undef BELOW
    return params;
}

pg_points random_points(uint64_t seed, size_t count, int32_t dimensions, double limit) {
    double *coordinates = new_bytes(count * (size_t)dimensions * sizeof(double));
    for (size_t i = 0; i < count * (size_t)dimensions; i++)
        coordinates[i] = (2 * pg_random(seed, i) - 1) * limit;
    return (pg_points){coordinates, count, dimensions};
}

pg_image noise_image(const pg_noise_params *params, int64_t x, int64_t y, int32_t width,
                     int32_t height) {
    pg_image image = new_field(width, height);
    assert_ok(pg_noise_grid(params, &(pg_window){{x, y, 0}, 1}, &image, NULL));
    return image;
}

pg_image noise_values(const pg_noise_params *params, const pg_points *points) {
    pg_image values = new_field((int32_t)points->count, 1);
    assert_ok(pg_noise_points(params, points, values.data, points->count, NULL));
    return values;
}

double noise_at(const pg_noise_params *params, int32_t dimensions, const double *point) {
    float value;
    assert_ok(pg_noise_points(params, &(pg_points){point, 1, dimensions}, &value, 1, NULL));
    return value;
}

double lattice_origin(const pg_noise_params *params, int32_t dimensions, int axis) {
    pg_noise noise;
    assert_ok(pg_noise_prepare(params, dimensions, &noise, NULL));
    return -0x1p-23 * noise.offset[axis][0] / noise.frequency[axis][0];
}
