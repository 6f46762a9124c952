// What holds for every noise: one field through all calls, its range, its periods, its errors.
#include "noise_support.h"

#include <fenv.h>
#include <pthread.h>

enum { TRIALS = 900 };

static void *first_call(void *out) {
    pg_noise_params params = pg_noise_defaults();
    return pg_noise_grid(&params, NULL, out, NULL) == PG_OK ? out : NULL;
}

// Must run first: the library's one global is set by the first call.
TEST(sixteen_threads_can_make_the_first_call) {
    pthread_t threads[16];
    pg_image images[16];
    for (int i = 0; i < 16; i++)
        images[i] = new_field(200, 200);
    for (int i = 0; i < 16; i++)
        assert_int_equal(pthread_create(&threads[i], NULL, first_call, &images[i]), 0);
    for (int i = 0; i < 16; i++) {
        void *result;
        assert_int_equal(pthread_join(threads[i], &result), 0);
        assert_non_null(result);
        assert_same_pixels(&images[0], &images[i]);
    }
}

static pg_points points_of_window(const pg_window *window, const int32_t size[3],
                                  int32_t dimensions) {
    size_t count = (size_t)size[0] * (size_t)size[1] * (size_t)size[2];
    double *coordinates = new_bytes(count * (size_t)dimensions * sizeof(double));
    for (int32_t i = 0; i < (int32_t)count; i++) {
        const int32_t index[3] = {i % size[0], i / size[0] % size[1], i / size[0] / size[1]};
        for (int axis = 0; axis < (dimensions == 2 ? 2 : 3); axis++)
            coordinates[i * dimensions + axis] =
                (double)(window->origin[axis] + index[axis]) * window->step;
    }
    return (pg_points){coordinates, count, dimensions};
}

TEST(grids_points_and_single_samples_have_equal_bits_within_the_range) {
    pg_context context = new_context(0);
    for (uint64_t trial = 0; trial < TRIALS; trial++) {
        const pg_noise_params params = random_noise(trial);
        const int32_t dimensions = 2 + (int32_t)pg_random_below(1, trial, 2);
        const int32_t size[3] = {1 + (int32_t)pg_random_below(2, trial, 150),
                                 1 + (int32_t)pg_random_below(3, trial, 70), dimensions - 1};
        const int64_t far = trial % 7 ? 40 : 1000000000000;
        const pg_window window = {{-far, far / 3, -1}, trial % 3 ? 1 : 0.37};
        pg_points points = points_of_window(&window, size, dimensions);
        pg_image grid = new_field((int32_t)points.count, 1),
                 slice = pg_image_of(grid.data, size[0], size[1]);
        pg_volume volume = pg_volume_of(grid.data, size[0], size[1], size[2]);

        context.max_simd = (pg_simd)pg_random_below(4, trial, 6);
        feclearexcept(FE_ALL_EXCEPT);
        assert_ok(dimensions == 2 ? pg_noise_grid(&params, &window, &slice, &context)
                                  : pg_noise_volume(&params, &window, &volume, &context));
        pg_image values = noise_values(&params, &points);
        assert_false(fetestexcept(FE_UNDERFLOW | FE_OVERFLOW | FE_INVALID | FE_DIVBYZERO));
        if (memcmp(grid.data, values.data, grid.stride) != 0)
            fail_msg("trial %d differs", (int)trial);

        pg_noise noise;
        assert_ok(pg_noise_prepare(&params, dimensions, &noise, &context));
        for (size_t i = 0; i < points.count; i += 97) {
            float value = pg_noise_sample(&noise, points.coordinates + i * (size_t)dimensions);
            assert_memory_equal(&value, (float *)grid.data + i, sizeof value);
        }
        pg_range range;
        assert_ok(pg_noise_range(&params, dimensions, &range, NULL));
        assert_between(statistics_of(&grid).low, range.low, range.high);
        assert_between(statistics_of(&grid).high, range.low, range.high);
    }
}

TEST(every_basis_uses_its_range_and_stays_inside) {
    for (pg_basis basis = PG_BASIS_PERLIN; basis <= PG_BASIS_WHITE; basis++) {
        for (int32_t dimensions = 2; dimensions <= (basis == PG_BASIS_CELLULAR ? 3 : 4);
             dimensions++) {
            pg_noise_params params = noise_of(basis, 1, 1);
            params.measure = PG_MEASURE_CELL;
            pg_points points = random_points(1, 500000, dimensions, 1e4);
            pg_image values = noise_values(&params, &points);
            statistics found = statistics_of(&values);
            assert_between(found.low, -1, -0.55);
            assert_between(found.high, 0.55, 1);
            assert_near(found.mean, 0, 0.004);
        }
    }
}

TEST(four_tiles_equal_the_crops_of_one_map) {
    const pg_noise_params params = pg_noise_defaults();
    const pg_image whole = noise_image(&params, -256, -256, 513, 513);
    pg_image joined = new_field(520, 513);
    for (int i = 0; i < 4; i++) {
        int32_t x = i % 2 * 256, y = i / 2 * 256;
        pg_image tile = pg_image_crop(&joined, x, y, 257, 257),
                 crop = pg_image_crop(&whole, x, y, 257, 257);
        assert_ok(pg_noise_grid(&params, &(pg_window){{x - 256, y - 256, 0}, 1}, &tile, NULL));
        assert_same_pixels(&tile, &crop);
    }
    for (int32_t y = 0; y < 513; y++)
        assert_true(isnan(*pixel(&joined, 513, y)));
}

TEST(far_from_the_origin_the_field_is_as_fine) {
    const int64_t origins[] = {1000000,     -1000000,      1000000000,
                               -1000000000, 1000000000000, -1000000000000};
    for (pg_basis basis = PG_BASIS_PERLIN; basis <= PG_BASIS_WHITE; basis++) {
        const pg_noise_params params = noise_of(basis, 3, 9.3);
        const pg_image home = noise_image(&params, 0, 0, 400, 400);
        for (int i = 0; i < COUNT_OF(origins); i++) {
            pg_image away = noise_image(&params, origins[i], origins[i], 400, 400);
            assert_near(statistics_of(&away).deviation / statistics_of(&home).deviation, 1, 0.06);
            assert_near(roughness(&away, 1, 0) / roughness(&home, 1, 0), 1, 0.04);
            assert_near(roughness(&away, 0, 1) / roughness(&home, 0, 1), 1, 0.04);
        }
    }
}

TEST(whole_coordinates_vary_at_feature_size_one) {
    for (uint64_t trial = 0; trial < 100; trial++) {
        pg_noise_params params = noise_of((pg_basis)(trial % 5), 1, 1);
        params.seed = trial;
        pg_image image = noise_image(&params, -16, -16, 32, 32);
        assert_between(statistics_of(&image).deviation, 0.1, 0.7);
    }
}

TEST(a_period_repeats_bit_for_bit) {
    for (uint64_t trial = 0; trial < TRIALS; trial++) {
        pg_noise_params params = random_noise(trial);
        const int32_t dimensions = 2 + (int32_t)pg_random_below(1, trial, 2),
                      axis = (int32_t)(trial / 4 % (uint64_t)dimensions);
        params.period[axis] = 3 + (double)(trial % 100);
        double points[2][50][3];
        for (uint64_t i = 0; i < 150; i++) {
            ((double *)points[0])[i] = pg_random_below(trial, i, 1600) / 8.0 - 100;
            ((double *)points[1])[i] =
                ((double *)points[0])[i] +
                ((int32_t)i % dimensions == axis ? (double)i * 1001 - 50050 : 0) *
                    params.period[axis];
        }
        pg_image here = noise_values(&params, &(pg_points){points[0][0], 50, dimensions});
        pg_image there = noise_values(&params, &(pg_points){points[1][0], 50, dimensions});
        assert_same_pixels(&here, &there);
    }
}

// Equal copies alone would allow a jump at the seam, or a dull cross-fade.
static void assert_seam_is_like_the_interior(pg_noise_params params, int32_t width,
                                             int32_t height) {
    double steps[2] = {0}, powers[2] = {0};
    params.period[0] = width;
    params.period[1] = height;
    for (params.seed = 0; params.seed < 1500; params.seed++) {
        for (int inside = 0; inside < 2; inside++) {
            float corner[2][2];
            pg_image image = pg_image_of(corner[0], 2, 2);
            assert_ok(pg_noise_grid(
                &params, &(pg_window){{inside * width / 2 - 1, inside * height / 2 - 1, 0}, 1},
                &image, NULL));
            steps[inside] +=
                fabsf(corner[0][1] - corner[0][0]) + fabsf(corner[1][0] - corner[0][0]);
            powers[inside] += fabsf(corner[1][1]);
        }
    }
    assert_near(steps[0] / steps[1], 1, 0.1);
    assert_near(powers[0] / powers[1], 1, 0.1);
}

TEST(seams_are_like_the_interior) {
    for (int i = 0; i < 8; i++) {
        // An even number of cells puts the seam and the middle equally far from the lattice.
        pg_noise_params params = noise_of(i / 2, 2, 10);
        params.warp = i % 2 * 5;
        params.warp_feature_size = 10;
        assert_seam_is_like_the_interior(params, 16, 16);
        assert_seam_is_like_the_interior(params, 100, 60);
    }
}

TEST(extreme_parameters_give_finite_values_in_range) {
    for (uint64_t trial = 0; trial < 200; trial++) {
        pg_noise_params params = random_noise(trial);
        params.octaves = 32;
        params.feature_size = trial & 8 ? 1e-6 : 1e12;
        params.lacunarity = trial & 16 ? 1 : 16;
        params.gain = trial & 32 ? 4 : 1;
        params.warp *= 1e10;
        memset(params.period, 0, sizeof params.period);
        pg_points points = random_points(trial, 20, 3, trial & 64 ? 1e30 : 1e-20);
        pg_image values = noise_values(&params, &points);
        pg_range range;
        assert_ok(pg_noise_range(&params, 3, &range, NULL));
        assert_between(statistics_of(&values).low, range.low, range.high);
        assert_between(statistics_of(&values).high, range.low, range.high);
    }
}

#define assert_params_refused(change, field)                                                       \
    do {                                                                                           \
        pg_noise_params params = pg_noise_defaults();                                              \
        change;                                                                                    \
        assert_refused(pg_noise_grid(&params, NULL, &image, &context), field);                     \
    } while (0)

TEST(bad_arguments_are_named_and_nothing_is_written) {
    pg_image image = new_field(4, 4), bytes = new_image(4, 4, 1, PG_FORMAT_U8),
             empty = pg_image_of(image.data, 0, 4);
    assert_params_refused(params.octaves = 39, "octaves");
    assert_params_refused(params.octaves = 0, "octaves");
    assert_params_refused(params.gain = NAN, "gain");
    assert_params_refused(params.feature_size = INFINITY, "feature_size");
    assert_params_refused(params.basis = 5, "basis");
    assert_params_refused(params.period[1] = -1, "period");
    assert_params_refused(params.period[0] = 1e15, "period");
    assert_params_refused((params.basis = PG_BASIS_CELLULAR, params.fractal = PG_FRACTAL_ERODED),
                          "fractal");
    assert_params_refused((params.basis = PG_BASIS_CELLULAR, params.measure = PG_MEASURE_EDGE,
                           params.metric = PG_METRIC_MANHATTAN),
                          "metric");

    pg_noise_params params = noise_of(PG_BASIS_SIMPLEX, 1, 1);
    assert_refused(pg_noise_grid(&params, NULL, &bytes, &context), "out");
    assert_refused(pg_noise_grid(&params, NULL, &empty, &context), "out");
    assert_refused(pg_noise_grid(&params, &(pg_window){{INT64_MAX, 0, 0}, 1}, &image, &context),
                   "origin");
    assert_refused(pg_noise_grid(&params, &(pg_window){{0, 0, 0}, 0}, &image, &context), "step");
    assert_refused(
        pg_noise_volume(&params, NULL, &(pg_volume){image.data, 2, 2, 2, 8, 8}, &context), "out");
    pg_points points = random_points(1, 16, 4, 1);
    assert_refused(pg_noise_points(&params, &points, image.data, 15, &context), "capacity");
    assert_refused(pg_noise_curl(&params, &points, image.data, 16, &context), "dimensions");
    params.period[0] = 8;
    assert_refused(pg_noise_points(&params, &points, image.data, 16, &context), "period");
    for (int i = 0; i < 16; i++)
        assert_true(isnan(((float *)image.data)[i]));
}

TEST(a_bad_coordinate_is_reported_by_its_point) {
    const pg_noise_params params = pg_noise_defaults();
    const double faults[] = {NAN, -INFINITY, 2e30};
    pg_noise noise;
    assert_ok(pg_noise_prepare(&params, 3, &noise, NULL));
    for (int i = 0; i < COUNT_OF(faults); i++) {
        pg_points points = random_points(1, 2000, 3, 1e3);
        pg_image values = new_field(2000, 1);
        pg_context context = pg_context_defaults();
        double *point = (double *)points.coordinates + (size_t)(3 * 999 * i);
        point[i] = faults[i];
        assert_int_equal(pg_noise_points(&params, &points, values.data, 2000, &context),
                         PG_ERROR_ARGUMENT);
        assert_int_equal(context.error.element, 999 * i);
        assert_true(isnan(*pixel(&values, 0, 0)) && isnan(pg_noise_sample(&noise, point)));
    }
}

static int32_t cancel(void *host, pg_job job, void *data, int32_t count) {
    *(int32_t *)host = count;
    job(data, 0, 0);
    return 1;
}

TEST(a_runner_can_cancel) {
    const pg_noise_params params = pg_noise_defaults();
    pg_image image = new_field(1024, 512);
    int32_t jobs = 0;
    pg_context context = pg_context_defaults();
    context.runner = cancel;
    context.host = &jobs;
    assert_int_equal(pg_noise_grid(&params, NULL, &image, &context), PG_ERROR_CANCELLED);
    assert_true(jobs > 1 && !isnan(*pixel(&image, 0, 0)) && isnan(*pixel(&image, 1023, 511)));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sixteen_threads_can_make_the_first_call),
        cmocka_unit_test(grids_points_and_single_samples_have_equal_bits_within_the_range),
        cmocka_unit_test(every_basis_uses_its_range_and_stays_inside),
        cmocka_unit_test(four_tiles_equal_the_crops_of_one_map),
        cmocka_unit_test(far_from_the_origin_the_field_is_as_fine),
        cmocka_unit_test(whole_coordinates_vary_at_feature_size_one),
        cmocka_unit_test(a_period_repeats_bit_for_bit),
        cmocka_unit_test(seams_are_like_the_interior),
        cmocka_unit_test(extreme_parameters_give_finite_values_in_range),
        cmocka_unit_test(bad_arguments_are_named_and_nothing_is_written),
        cmocka_unit_test(a_bad_coordinate_is_reported_by_its_point),
        cmocka_unit_test(a_runner_can_cancel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
