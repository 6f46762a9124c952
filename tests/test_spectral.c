// Spectral synthesis, against Fourier sums written out in doubles.
#include "support.h"

#include <complex.h>

static pg_image waves(pg_spectral_params params, int32_t width, int32_t height) {
    pg_context context = new_context(0);
    size_t size;
    assert_ok(pg_spectral_size(&params, width, height, &size, &context));
    context = new_context(size);
    pg_image out = new_field(width, height);
    assert_ok(pg_spectral(&params, &out, &context));
    return out;
}

static pg_spectral_params with_beta(double beta, uint64_t seed) {
    pg_spectral_params params = pg_spectral_defaults();
    params.beta = beta;
    params.seed = seed;
    return params;
}

typedef struct grid {
    double complex *values;
    int32_t width, height;
} grid;

static grid new_grid(int32_t width, int32_t height) {
    size_t size = sizeof(double complex) * (size_t)width * (size_t)height;
    return (grid){memset(new_bytes(size), 0, size), width, height};
}

static double complex *at(grid values, int32_t x, int32_t y) {
    x = (x + values.width) % values.width;
    y = (y + values.height) % values.height;
    return &values.values[y * values.width + x];
}

// The direct sum along each row, which it returns as a column.
static grid sum_rows(grid in, double sign) {
    grid out = new_grid(in.height, in.width), roots = new_grid(in.width, 1);
    for (int32_t k = 0; k < in.width; k++)
        roots.values[k] = cexp(sign * 2 * PI * I * k / in.width);
    for (int32_t y = 0; y < in.height; y++)
        for (int32_t k = 0; k < in.width; k++) {
            double complex sum = 0;
            for (int32_t x = 0; x < in.width; x++)
                sum += in.values[y * in.width + x] * roots.values[k * x % in.width];
            *at(out, y, k) = sum;
        }
    return out;
}

static grid spectrum_of(const pg_image *field) {
    grid samples = new_grid(field->width, field->height);
    for (int32_t y = 0; y < field->height; y++)
        for (int32_t x = 0; x < field->width; x++)
            *at(samples, x, y) = *pixel(field, x, y);
    return sum_rows(sum_rows(samples, -1), -1);
}

static double power_at(grid spectrum, int32_t kx, int32_t ky) {
    return pow(cabs(*at(spectrum, kx, ky)) / spectrum.width / spectrum.height, 2);
}

static int32_t power_of_two_above(int32_t size) {
    int32_t power = 4;
    while (power <= size)
        power *= 2;
    return power;
}

// With beta 0 a frequency has one coefficient at every size, so a larger map reveals them all.
static void assert_equals_direct_sum(int32_t width, int32_t height) {
    pg_spectral_params white = with_beta(0, 3);
    pg_image larger = waves(white, power_of_two_above(width), power_of_two_above(height));
    grid known = spectrum_of(&larger), kept = new_grid(width, height);
    double power = 0;
    for (int32_t ky = -(height - 1) / 2; 2 * ky < height; ky++)
        for (int32_t kx = -(width - 1) / 2; 2 * kx < width; kx++) {
            if (kx == 0 && ky == 0) continue;
            *at(kept, kx, ky) = *at(known, kx, ky);
            power += pow(cabs(*at(known, kx, ky)), 2);
        }
    grid expected = sum_rows(sum_rows(kept, 1), 1);
    double scale = power > 0 ? 1 / sqrt(power) : 0;
    pg_image out = waves(white, width, height);
    for (int32_t y = 0; y < height; y++)
        for (int32_t x = 0; x < width; x++)
            assert_near(*pixel(&out, x, y), creal(*at(expected, x, y)) * scale, 1e-5);
}

TEST(every_size_equals_the_direct_sum) {
    for (int32_t side = 1; side <= 70; side++) {
        assert_equals_direct_sum(side, 1 + side % 5);
        assert_equals_direct_sum(1 + side % 4, side);
    }
    const int32_t sizes[][2] = {{1, 1},   {191, 70}, {64, 64},  {67, 67},  {100, 60}, {71, 127},
                                {513, 3}, {3, 505},  {1009, 3}, {3, 1008}, {1024, 1}, {2, 1331}};
    for (int i = 0; i < COUNT_OF(sizes); i++)
        assert_equals_direct_sum(sizes[i][0], sizes[i][1]);
}

TEST(power_falls_with_the_slope_beta_on_an_oblong_map) {
    for (int beta = 1; beta <= 5; beta += 2) {
        pg_image out = waves(with_beta(beta, 1), 192, 96);
        grid spectrum = spectrum_of(&out);
        double count = 0, sum_x = 0, sum_y = 0, sum_xx = 0, sum_xy = 0;
        for (int32_t ky = 1; ky < 48; ky++)
            for (int32_t kx = -95; kx < 96; kx++) {
                double x = log(hypot(kx, 2 * ky)), y = log(power_at(spectrum, kx, ky));
                count++, sum_x += x, sum_y += y, sum_xx += x * x, sum_xy += x * y;
            }
        double slope = (count * sum_xy - sum_x * sum_y) / (count * sum_xx - sum_x * sum_x);
        assert_near(slope, -beta, 0.08);
    }
}

TEST(coefficients_are_gaussian_with_even_phases) {
    pg_image out = waves(with_beta(0, 2), 201, 201);
    grid spectrum = spectrum_of(&out);
    double count = 100 * 201, squared_power = 0;
    double complex harmonics[4] = {0};
    for (int32_t ky = 1; ky <= 100; ky++)
        for (int32_t kx = -100; kx <= 100; kx++) {
            squared_power += pow(power_at(spectrum, kx, ky) * 201 * 201, 2) / count;
            for (int i = 0; i < COUNT_OF(harmonics); i++)
                harmonics[i] += cexp(I * (i + 1) * carg(*at(spectrum, kx, ky))) / count;
        }
    assert_near(squared_power, 2, 0.06);
    for (int i = 0; i < COUNT_OF(harmonics); i++)
        assert_between(cabs(harmonics[i]), 0, 0.025);
}

TEST(only_frequencies_within_the_limits_have_power) {
    pg_spectral_params params = with_beta(2, 4);
    params.min_frequency = 3;
    params.max_frequency = 10;
    pg_image out = waves(params, 32, 64);
    grid spectrum = spectrum_of(&out);
    for (int32_t ky = 0; ky <= 32; ky++)
        for (int32_t kx = -16; kx < 16; kx++) {
            int32_t squared = 4 * kx * kx + ky * ky;
            assert_int_equal(power_at(spectrum, kx, ky) > 1e-10, squared >= 9 && squared <= 100);
        }
    params.min_frequency = params.max_frequency = 1000;
    out = waves(params, 32, 64);
    assert_true(statistics_of(&out).low == 0 && statistics_of(&out).high == 0);
}

TEST(odd_and_oblong_maps_have_the_same_statistics) {
    const int32_t sizes[][2] = {{256, 256}, {257, 257}, {255, 134}, {97, 256}};
    pg_spectral_params params = with_beta(4, 5);
    params.min_frequency = 16;
    params.max_frequency = 32;
    // The mean of f^2 under the power f^-4, over the ring of frequencies.
    double mean_square = log(2) / ((1 / 256.0 - 1 / 1024.0) / 2);
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        pg_image out = waves(params, sizes[i][0], sizes[i][1]);
        double slope = 2 * PI * sqrt(mean_square / 2) / fmax(out.width, out.height);
        assert_near(statistics_of(&out).mean, 0, 1e-6);
        assert_near(statistics_of(&out).deviation, 1, 1e-5);
        assert_near(roughness(&out, 1, 0) / slope, 1, 0.07);
        assert_near(roughness(&out, 0, 1) / slope, 1, 0.07);
    }
}

TEST(the_steepest_spectrum_keeps_its_deviation) {
    pg_spectral_params params = with_beta(8, 6);
    for (int lowest = 0; lowest <= 30000; lowest += 30000) {
        params.min_frequency = lowest;
        pg_image out = waves(params, 65537, 3);
        assert_near(statistics_of(&out).deviation, 1, 1e-5);
    }
}

TEST(every_bit_of_the_seed_gives_an_unrelated_map) {
    pg_image first = waves(with_beta(0, 0), 64, 64);
    for (int bit = 0; bit < 64; bit++) {
        pg_image other = waves(with_beta(0, (uint64_t)1 << bit), 64, 64);
        assert_near(correlation(&first, &other), 0, 0.07);
    }
}

TEST(scratch_is_a_few_hundred_rows) {
    pg_spectral_params params = pg_spectral_defaults();
    const int32_t sides[] = {1009, 1024, 4033, 4096};
    for (int i = 0; i < COUNT_OF(sides); i++) {
        size_t size;
        assert_ok(pg_spectral_size(&params, sides[i], sides[i], &size, NULL));
        assert_between((double)size / sides[i] / sizeof(float), 100, 200);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_size_equals_the_direct_sum),
        cmocka_unit_test(power_falls_with_the_slope_beta_on_an_oblong_map),
        cmocka_unit_test(coefficients_are_gaussian_with_even_phases),
        cmocka_unit_test(only_frequencies_within_the_limits_have_power),
        cmocka_unit_test(odd_and_oblong_maps_have_the_same_statistics),
        cmocka_unit_test(the_steepest_spectrum_keeps_its_deviation),
        cmocka_unit_test(every_bit_of_the_seed_gives_an_unrelated_map),
        cmocka_unit_test(scratch_is_a_few_hundred_rows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
