#include "golden.h"

static void check_spectral(const char *name, pg_spectral_params params, int32_t width,
                           int32_t height) {
    pg_image out = golden_field(width, height);
    golden_require(pg_spectral(&params, &out, golden_context));
    golden_check_image(name, &out);
}

static void check_fault(const char *name, pg_fault_params params, int32_t width, int32_t height) {
    pg_image out = golden_field(width, height);
    golden_require(pg_fault(&params, &out, golden_context));
    golden_check_image(name, &out);
}

static void check_spectral_cases(void) {
    pg_spectral_params params = pg_spectral_defaults();
    params.seed = 7;
    check_spectral("spectral", params, 128, 64);
    check_spectral("spectral_several_jobs", params, 1050, 77);
    check_spectral("spectral_primes", params, 67, 101);
    params.beta = 8;
    check_spectral("spectral_steep", params, 3, 4099);
    params.beta = 2.5;
    params.min_frequency = 2;
    params.max_frequency = 9;
    params.shared_edge = 1;
    check_spectral("spectral_dunes", params, 65, 46);
}

static void check_fault_cases(void) {
    pg_fault_params params = pg_fault_defaults();
    params.seed = 7;
    check_fault("fault", params, 70, 45);
    params.faults = 200;
    params.last_step = 0.25;
    params.smoothing = 0.05;
    params.lower = 0;
    params.tile = 1;
    check_fault("fault_tile", params, 45, 70);
}

// One fault leaves a side at zero, into which the filter decays.
static void check_smooth(void) {
    pg_fault_params cliff = pg_fault_defaults();
    cliff.faults = 1;
    cliff.passes = 0;
    cliff.lower = 0;
    pg_smooth_params params = pg_smooth_defaults();
    params.strength = 0.1;
    pg_image out = golden_field(530, 70);
    golden_require(pg_fault(&cliff, &out, golden_context));
    golden_require(pg_smooth(&params, &out, golden_context));
    golden_check_image("smooth", &out);
}

static void check_mixed(void) {
    pg_mixed_params params = pg_mixed_defaults();
    params.seed = 7;
    params.shared_edge = 1;
    pg_image out = golden_field(97, 65);
    golden_require(pg_mixed(&params, &out, golden_context));
    golden_check_image("mixed", &out);
}

void golden_terrain(void) {
    check_mixed();
    check_spectral_cases();
    check_fault_cases();
    check_smooth();
}
