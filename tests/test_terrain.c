// What all terrain generators promise, and the mixed terrain.
#include "support.h"

typedef enum method { SPECTRAL, CIRCLES, MIXED, LINES, METHOD_COUNT } method;

typedef struct generator {
    method method;
    pg_spectral_params spectral;
    pg_fault_params fault;
    pg_mixed_params mixed;
} generator;

static generator generator_of(method kind, uint64_t seed, pg_bool shared_edge) {
    generator g = {kind, pg_spectral_defaults(), pg_fault_defaults(), pg_mixed_defaults()};
    g.spectral.seed = g.fault.seed = g.mixed.seed = seed;
    g.spectral.shared_edge = g.fault.shared_edge = g.mixed.shared_edge = shared_edge;
    g.fault.tile = kind == CIRCLES;
    return g;
}

static pg_status measure(generator g, int32_t width, int32_t height, size_t *size,
                         pg_context *context) {
    if (g.method == SPECTRAL) return pg_spectral_size(&g.spectral, width, height, size, context);
    if (g.method == MIXED) return pg_mixed_size(&g.mixed, width, height, size, context);
    return pg_fault_size(&g.fault, width, height, size, context);
}

static pg_status generate(generator g, const pg_image *out, pg_context *context) {
    if (g.method == SPECTRAL) return pg_spectral(&g.spectral, out, context);
    if (g.method == MIXED) return pg_mixed(&g.mixed, out, context);
    return pg_fault(&g.fault, out, context);
}

static pg_context context_for(generator g, int32_t width, int32_t height) {
    pg_context context = new_context(0);
    size_t size;
    assert_ok(measure(g, width, height, &size, &context));
    return new_context(size);
}

static pg_image terrain(generator g, int32_t width, int32_t height) {
    pg_context context = context_for(g, width, height);
    pg_image out = new_field(width, height);
    assert_ok(generate(g, &out, &context));
    return out;
}

static void assert_untouched(const pg_image *field) {
    pg_image fresh = new_field(field->width, field->height);
    assert_same_pixels(field, &fresh);
}

// The squared differences between each row or column and the one before it, which wraps.
static void add_jumps(const pg_image *map, double *across, double *down) {
    for (int32_t y = 0; y < map->height; y++)
        for (int32_t x = 0; x < map->width; x++) {
            double height = *pixel(map, x, y);
            across[x] += pow(height - *pixel(map, (x + map->width - 1) % map->width, y), 2);
            down[y] += pow(height - *pixel(map, x, (y + map->height - 1) % map->height), 2);
        }
}

static double seam_over_interior(const double *jumps, int32_t count) {
    double interior = 0;
    for (int32_t i = 1; i < count; i++)
        interior += jumps[i] / (count - 1);
    return sqrt(jumps[0] / interior);
}

TEST(a_seam_is_as_rough_as_the_interior) {
    const int32_t sizes[][2] = {{16, 16}, {100, 60}};
    for (method kind = 0; kind < METHOD_COUNT; kind++)
        for (int i = 0; i < COUNT_OF(sizes); i++) {
            double across[100] = {0}, down[100] = {0};
            for (uint64_t seed = 0; seed < 150; seed++) {
                pg_image map = terrain(generator_of(kind, seed, 0), sizes[i][0], sizes[i][1]);
                add_jumps(&map, across, down);
            }
            double low = kind == LINES ? 2 : 0.85, high = kind == LINES ? 100 : 1.15;
            assert_between(seam_over_interior(across, sizes[i][0]), low, high);
            assert_between(seam_over_interior(down, sizes[i][1]), low, high);
        }
}

TEST(a_shared_edge_repeats_the_map_that_is_one_sample_smaller) {
    const int32_t sizes[][2] = {{1, 1}, {2, 2}, {1, 9}, {9, 1}, {17, 17}, {101, 68}};
    for (method kind = 0; kind < METHOD_COUNT; kind++)
        for (int i = 0; i < COUNT_OF(sizes); i++) {
            int32_t width = sizes[i][0], height = sizes[i][1];
            pg_image map = terrain(generator_of(kind, 1, 1), width, height);
            pg_image tile = terrain(generator_of(kind == LINES ? CIRCLES : kind, 1, 0),
                                    width - (width > 1), height - (height > 1));
            for (int32_t y = 0; y < height; y++)
                for (int32_t x = 0; x < width; x++)
                    assert_true(*pixel(&map, x, y) ==
                                *pixel(&tile, x % tile.width, y % tile.height));
        }
}

TEST(a_small_map_previews_a_large_one) {
    for (method kind = 0; kind < METHOD_COUNT; kind++) {
        int32_t factor = kind == SPECTRAL ? 16 : 4;
        pg_image preview = terrain(generator_of(kind, 7, 0), 256, 256);
        pg_image final = terrain(generator_of(kind, 7, 0), 256 * factor, 256 * factor);
        pg_image thinned = new_field(256, 256);
        for (int32_t y = 0; y < 256; y++)
            for (int32_t x = 0; x < 256; x++)
                *pixel(&thinned, x, y) = *pixel(&final, factor * x, factor * y);
        assert_between(correlation(&preview, &thinned), 0.995, 1);
    }
}

TEST(no_direction_is_preferred) {
    // All five samples long.
    const int32_t steps[][2] = {{5, 0}, {4, 3}, {3, 4}, {0, 5}, {-3, 4}, {-4, 3}};
    for (method kind = 0; kind < METHOD_COUNT; kind++) {
        double sums[COUNT_OF(steps)] = {0}, mean = 0;
        for (uint64_t seed = 0; seed < 100; seed++) {
            pg_image map = terrain(generator_of(kind, seed, 0), 128, 128);
            for (int i = 0; i < COUNT_OF(steps); i++)
                sums[i] += roughness(&map, steps[i][0], steps[i][1]);
        }
        for (int i = 0; i < COUNT_OF(steps); i++)
            mean += sums[i] / COUNT_OF(steps);
        for (int i = 0; i < COUNT_OF(steps); i++)
            assert_near(sums[i] / mean, 1, 0.04);
    }
}

TEST(a_crop_gets_the_same_map_and_nothing_around_it_is_written) {
    for (method kind = 0; kind < METHOD_COUNT; kind++)
        for (pg_simd level = PG_SIMD_PLAIN; level <= PG_SIMD_AVX512; level++) {
            generator g = generator_of(kind, 2, kind == CIRCLES);
            pg_image whole = new_field(90, 75), crop = pg_image_crop(&whole, 3, 2, 67, 39);
            pg_context context = context_for(g, 67, 39);
            context.max_simd = level;
            assert_ok(generate(g, &crop, &context));
            pg_image expected = terrain(g, 67, 39);
            assert_same_pixels(&crop, &expected);
            for (int32_t y = 0; y < 39; y++)
                memset(pixel(&crop, 0, y), 0xff, expected.stride);
            assert_untouched(&whole);
        }
}

TEST(bad_arguments_fail_before_any_write) {
    pg_image out = new_field(20, 20), colours = new_image(20, 20, 3, PG_FORMAT_F32);
    size_t size;
    for (method kind = 0; kind < METHOD_COUNT; kind++) {
        generator g = generator_of(kind, 0, 0);
        assert_refused(generate(g, NULL, &context), "out");
        assert_refused(generate(g, &colours, &context), "out");
        assert_refused(measure(g, 0, 5, &size, &context), "size");
        assert_refused(measure(g, 5, PG_MAX_SIDE + 1, &size, &context), "size");
        assert_refused(measure(g, 5, 5, NULL, &context), "scratch_bytes");
        g.spectral.beta = g.fault.smoothing = g.mixed.beta = NAN;
        const char *field = kind == SPECTRAL || kind == MIXED ? "beta" : "smoothing";
        assert_refused(generate(g, &out, &context), field);
        assert_refused(measure(g, 5, 5, &size, &context), field);
    }
    pg_spectral_params crossed = {.beta = 3, .min_frequency = 9, .max_frequency = 8};
    assert_refused(pg_spectral(&crossed, &out, &context), "min_frequency");
    assert_refused(pg_mixed(NULL, &out, &context), "params");
    assert_untouched(&out);
}

TEST(short_scratch_fails_before_any_write_and_says_what_is_needed) {
    pg_image out = new_field(20, 20);
    for (method kind = 0; kind < METHOD_COUNT; kind++) {
        generator g = generator_of(kind, 0, 0);
        pg_context context = context_for(g, 20, 20);
        context.scratch_size--;
        assert_int_equal(generate(g, &out, &context), PG_ERROR_SCRATCH);
        assert_int_equal(context.error.needed, context.scratch_size + 1);
        assert_int_equal(generate(g, &out, NULL), PG_ERROR_SCRATCH);
    }
    assert_untouched(&out);
}

static int32_t run_until_no_batches_are_left(void *host, pg_job job, void *data, int32_t count) {
    int *batches_left = host;
    if (--*batches_left < 0) return 1;
    for (int32_t i = 0; i < count; i++)
        job(data, i, 0);
    return 0;
}

TEST(cancelling_stops_the_call_at_every_stage) {
    pg_image out = new_field(400, 400);
    for (method kind = 0; kind < METHOD_COUNT; kind++) {
        generator g = generator_of(kind, 0, 0);
        pg_context context = context_for(g, 400, 400);
        int allowed = 0, batches_left = 0;
        context.runner = run_until_no_batches_are_left;
        context.host = &batches_left;
        while (generate(g, &out, &context) != PG_OK) {
            assert_int_equal(context.error.status, PG_ERROR_CANCELLED);
            assert_int_equal(batches_left, -1);
            batches_left = ++allowed;
        }
        assert_int_equal(batches_left, 0);
        assert_true(allowed >= 2);
    }
}

TEST(mixed_terrain_runs_from_0_to_1_and_sharpness_is_a_power) {
    generator g = generator_of(MIXED, 3, 0);
    pg_image curved = terrain(g, 90, 70), single = terrain(g, 1, 1);
    assert_true(statistics_of(&curved).low == 0 && statistics_of(&curved).high == 1);
    assert_true(*pixel(&single, 0, 0) == 0);
    double power = g.mixed.sharpness;
    g.mixed.sharpness = 1;
    pg_image straight = terrain(g, 90, 70);
    for (int32_t y = 0; y < 70; y++)
        for (int32_t x = 0; x < 90; x++)
            assert_near(*pixel(&curved, x, y), pow(*pixel(&straight, x, y), power), 1e-5);
}

TEST(the_classic_mix_is_hills_plus_unfiltered_faults) {
    generator classic = generator_of(MIXED, 4, 0);
    classic.mixed.ridges = 0;
    classic.mixed.smoothing = 0;
    classic.mixed.sharpness = 1;
    generator hills = generator_of(SPECTRAL, pg_subseed(4, 0), 0);
    hills.spectral.beta = classic.mixed.beta;
    hills.spectral.min_frequency = classic.mixed.min_frequency;
    generator rock = generator_of(CIRCLES, pg_subseed(4, 1), 0);
    rock.fault.faults = classic.mixed.faults;
    rock.fault.passes = 0;
    pg_image out = terrain(classic, 50, 40), sum = terrain(hills, 50, 40);
    pg_image faults = terrain(rock, 50, 40);
    for (int32_t i = 0; i < 50 * 40; i++)
        ((float *)sum.data)[i] += (float)classic.mixed.rock * ((float *)faults.data)[i];
    assert_near(correlation(&out, &sum), 1, 1e-6);
}

TEST(ridges_make_crests_sharper_than_troughs) {
    generator g = generator_of(MIXED, 5, 0);
    g.mixed.sharpness = 1;
    for (int ridged = 0; ridged <= 1; ridged++) {
        g.mixed.ridges = ridged;
        pg_image map = terrain(g, 256, 256);
        double squares = 0, cubes = 0, count = 254 * 256;
        for (int32_t y = 0; y < 256; y++)
            for (const float *h = pixel(&map, 1, y); h < pixel(&map, 255, y); h++) {
                double bulge = 2 * h[0] - h[-1] - h[1];
                squares += bulge * bulge / count;
                cubes += bulge * bulge * bulge / count;
            }
        assert_between(cubes / pow(squares, 1.5), ridged ? 0.2 : -0.1, ridged ? 5 : 0.1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seam_is_as_rough_as_the_interior),
        cmocka_unit_test(a_shared_edge_repeats_the_map_that_is_one_sample_smaller),
        cmocka_unit_test(a_small_map_previews_a_large_one),
        cmocka_unit_test(no_direction_is_preferred),
        cmocka_unit_test(a_crop_gets_the_same_map_and_nothing_around_it_is_written),
        cmocka_unit_test(bad_arguments_fail_before_any_write),
        cmocka_unit_test(short_scratch_fails_before_any_write_and_says_what_is_needed),
        cmocka_unit_test(cancelling_stops_the_call_at_every_stage),
        cmocka_unit_test(mixed_terrain_runs_from_0_to_1_and_sharpness_is_a_power),
        cmocka_unit_test(the_classic_mix_is_hills_plus_unfiltered_faults),
        cmocka_unit_test(ridges_make_crests_sharper_than_troughs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
