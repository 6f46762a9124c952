// The statistics of the lattice hash: distribution, spectrum, direction and independence.
#include "noise_support.h"

enum { SIDE = 1024 };

// At feature size 1, whole coordinates moved onto the lattice read its random values unmixed.
static pg_image lattice_values(uint64_t seed, int across, int down) {
    pg_noise_params params = noise_of(PG_BASIS_VALUE, 1, 1);
    params.seed = seed;
    pg_points points = {new_bytes(sizeof(double) * 4 * SIDE), SIDE, 4};
    pg_image lattice = new_field(SIDE, SIDE);
    double origin[4], *coordinates = (double *)points.coordinates;
    for (int axis = 0; axis < 4; axis++)
        origin[axis] = lattice_origin(&params, 4, axis);
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++)
            for (int axis = 0; axis < 4; axis++)
                coordinates[4 * x + axis] =
                    origin[axis] + (axis == across) * (x - 500) + (axis == down) * (y - 500);
        assert_ok(pg_noise_points(&params, &points, pixel(&lattice, 0, y), SIDE, NULL));
    }
    return lattice;
}

// In standard deviations: how unevenly the 16^4 patterns of four samples occur.
static double pattern_bias(const pg_image *lattice, const int offsets[4][2]) {
    enum { PATTERNS = 65536, SPAN = SIDE - 3 };
    int *counts = memset(new_bytes(PATTERNS * sizeof(int)), 0, PATTERNS * sizeof(int));
    const float *values = lattice->data;
    for (int i = 0; i < SPAN * SPAN; i++) {
        int pattern = 0;
        for (int k = 0; k < 4; k++)
            pattern =
                pattern * 16 +
                (int)((values[(i / SPAN + offsets[k][1]) * SIDE + i % SPAN + offsets[k][0]] + 1) *
                      8);
        counts[pattern]++;
    }
    double expected = (double)SPAN * SPAN / PATTERNS, chi_square = 0;
    for (int i = 0; i < PATTERNS; i++)
        chi_square += pow(counts[i] - expected, 2) / expected;
    return (chi_square - PATTERNS) / sqrt(2.0 * PATTERNS);
}

TEST(neighbouring_lattice_points_are_independent_in_every_plane) {
    const int shapes[4][4][2] = {{{0, 0}, {1, 0}, {0, 1}, {1, 1}},
                                 {{0, 0}, {1, 0}, {2, 0}, {3, 0}},
                                 {{0, 0}, {0, 1}, {0, 2}, {0, 3}},
                                 {{0, 0}, {1, 1}, {2, 2}, {3, 3}}};
    for (int across = 0; across < 4; across++) {
        for (int down = 0; down < across; down++) {
            pg_image lattice = lattice_values((uint64_t)across * 4 + (uint64_t)down, across, down);
            for (int shape = 0; shape < 4; shape++)
                assert_near(pattern_bias(&lattice, shapes[shape]), 0, 5);
        }
    }
}

// A flat spectrum, seen as its transform: no shift of the field resembles the field.
static void assert_white(const pg_image *field) {
    const pg_image corner = pg_image_crop(field, 0, 0, 128, 128);
    for (int shift = 1; shift < 1200; shift++) {
        int x = shift < 400   ? shift % 20
                : shift < 800 ? shift - 380
                              : 0,
            y = shift < 400   ? shift / 20
                : shift < 800 ? 0
                              : shift - 780;
        pg_image shifted = pg_image_crop(field, x, y, 128, 128);
        assert_near(correlation(&corner, &shifted), 0, 5.0 / 128);
    }
    assert_near(statistics_of(field).mean, 0, 0.003);
    assert_near(statistics_of(field).deviation, sqrt(1 / 3.0), 0.002);
}

TEST(the_lattice_and_white_noise_have_flat_spectra) {
    const pg_noise_params white = noise_of(PG_BASIS_WHITE, 1, 1);
    pg_image lattice = lattice_values(3, 0, 1), pixels = noise_image(&white, -64, -64, SIDE, SIDE);
    assert_white(&lattice);
    assert_white(&pixels);
}

TEST(no_direction_is_rougher_than_another) {
    // All 25 samples long, which is a fifth of a cell.
    const int steps[][2] = {{25, 0},  {0, 25}, {24, 7},  {20, 15},
                            {15, 20}, {7, 24}, {-7, 24}, {-20, 15}};
    for (pg_basis basis = PG_BASIS_PERLIN; basis <= PG_BASIS_CELLULAR; basis++) {
        for (int32_t dimensions = 2; dimensions <= 3; dimensions++) {
            const pg_noise_params params = noise_of(basis, 1, 125);
            pg_points points = random_points(1, 100000, dimensions, 1e6);
            const pg_image here = noise_values(&params, &points);
            double first = 0;
            for (int i = 0; i < COUNT_OF(steps); i++) {
                double *moved =
                    (double *)random_points(1, points.count, dimensions, 1e6).coordinates;
                for (size_t k = 0; k < points.count * (size_t)dimensions; k += (size_t)dimensions) {
                    moved[k] += steps[i][0];
                    moved[k + (size_t)dimensions - 1] += steps[i][1];
                }
                pg_image there =
                    noise_values(&params, &(pg_points){moved, points.count, dimensions});
                double difference = sqrt(1 - correlation(&here, &there));
                if (i == 0) first = difference;
                assert_near(difference / first, 1, 0.03);
            }
        }
    }
}

TEST(every_seed_bit_gives_an_unrelated_field) {
    for (pg_basis basis = PG_BASIS_PERLIN; basis <= PG_BASIS_WHITE; basis++) {
        pg_noise_params params = noise_of(basis, 1, 0.71);
        const pg_image first = noise_image(&params, -64, -64, 128, 128);
        for (int bit = 0; bit < 64; bit++) {
            params.seed = (uint64_t)1 << bit;
            pg_image other = noise_image(&params, -64, -64, 128, 128);
            assert_near(correlation(&first, &other), 0, 5.0 / 128);
        }
    }
}

// At a lacunarity of 1, related octaves would not average out as independent ones do.
TEST(octaves_are_unrelated) {
    for (pg_basis basis = PG_BASIS_PERLIN; basis <= PG_BASIS_CELLULAR; basis++) {
        pg_noise_params params = noise_of(basis, 1, 0.71);
        const pg_image one = noise_image(&params, 0, 0, 256, 256);
        params.octaves = 32;
        params.lacunarity = params.gain = 1;
        const pg_image many = noise_image(&params, 0, 0, 256, 256);
        assert_near(statistics_of(&many).deviation * sqrt(32) / statistics_of(&one).deviation, 1,
                    0.02);
    }
}

TEST(seeds_share_no_fixed_point_and_axes_no_mirror) {
    enum { SEEDS = 4000 };
    const double places[][3] = {{0, 0, 0},       {256, 512, 0}, {512, 256, 0},
                                {-256, -512, 0}, {256, 0, 512}, {0, 512, 256}};
    for (pg_basis basis = PG_BASIS_PERLIN; basis <= PG_BASIS_WHITE; basis++) {
        pg_noise_params params = noise_of(basis, 6, 64);
        pg_image seen = new_field(SEEDS, COUNT_OF(places));
        for (params.seed = 0; params.seed < SEEDS; params.seed++)
            for (int i = 0; i < COUNT_OF(places); i++)
                *pixel(&seen, (int32_t)params.seed, i) = (float)noise_at(&params, 3, places[i]);
        pg_points anywhere = random_points(1, 20000, 3, 1e6);
        pg_image typical = noise_values(&params, &anywhere);
        for (int i = 0; i < COUNT_OF(places); i++) {
            pg_image place = pg_image_crop(&seen, 0, i, SEEDS, 1);
            assert_near(statistics_of(&place).deviation / statistics_of(&typical).deviation, 1,
                        0.15);
            for (int k = 0; k < i; k++) {
                pg_image other = pg_image_crop(&seen, 0, k, SEEDS, 1);
                assert_near(correlation(&place, &other), 0, 4.5 / sqrt(SEEDS));
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(neighbouring_lattice_points_are_independent_in_every_plane),
        cmocka_unit_test(the_lattice_and_white_noise_have_flat_spectra),
        cmocka_unit_test(no_direction_is_rougher_than_another),
        cmocka_unit_test(every_seed_bit_gives_an_unrelated_field),
        cmocka_unit_test(octaves_are_unrelated),
        cmocka_unit_test(seeds_share_no_fixed_point_and_axes_no_mirror),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
