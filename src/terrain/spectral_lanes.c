#include "core/scalar.h"
#include "core/view.h"
#include "simd/lane_maths.h"
#include "terrain/blocks.h"
#include "terrain/complex.h"
#include "terrain/spectral.h"

// Waves below 2 to this power of the strongest are dropped: floats could not show them, and their
// products would be denormal.
enum { FAINTEST_WAVE = -40 };

// How far the row pass prefetches.
enum { RECORDS_AHEAD = 32 };

// Between the passes, a band of 2 LANES rows has one record for each kx: a complex vector of its
// even rows, and one of its odd rows.
enum { BAND_ROWS = 2 * LANES, RECORD_PARTS = 4, RECORD_FLOATS = RECORD_PARTS * LANES };

// Records fill the band's own rows of the output, which saves a second image and the trips to
// memory for it. At most BAND_ROWS of them are left over, except in a last, short band.
PG_INLINE float *band_record(const pg_spectral_work *work, int32_t y, int32_t kx) {
    int32_t per_row = y + BAND_ROWS <= work->out.height ? work->out.width / RECORD_FLOATS : 0;
    if (per_row > 0 && kx < per_row * BAND_ROWS)
        return (float *)pg_row(&work->out, y + kx / per_row) + kx % per_row * RECORD_FLOATS;
    return work->spill + (size_t)(y + kx - per_row * BAND_ROWS) * RECORD_FLOATS;
}

PG_INLINE void prefetch_record(const pg_spectral_work *work, int32_t y, int32_t kx) {
    const float *record = band_record(work, y, kx);
    for (int32_t i = 0; i < RECORD_FLOATS; i += PG_MAX_LANES)
        PG_PREFETCH(record + i);
}

// The limits and slope of the spectrum, in terms of the squared frequency.
typedef struct power_law {
    float lowest, highest, log_of_lowest, exponent;
} power_law;

static power_law power_law_of(const pg_spectral_params *params) {
    float low = (float)pg_greater(1, params->min_frequency), high = pg_float(params->max_frequency);
    float logarithm[LANES];
    vf_store(logarithm, vf_log2(vf_splat(low * low)));
    return (power_law){low * low, high * high, logarithm[0], pg_float(-params->beta / 4)};
}

PG_INLINE vf wave_amplitude(power_law law, vf frequency_squared) {
    vf allowed = vf_clamp(frequency_squared, law.lowest, law.highest);
    vf power_of_2 = vf_scale(vf_offset(vf_log2(allowed), -law.log_of_lowest), law.exponent);
    vm present = vm_and(vf_at_most(vf_splat(law.lowest), frequency_squared),
                        vf_at_most(frequency_squared, vf_splat(law.highest)));
    return vf_keep(vm_and(present, vf_less(vf_splat(FAINTEST_WAVE), power_of_2)),
                   vf_exp2(power_of_2));
}

// Box and Muller's method, with a half turn of angle and a random sign for the other half.
PG_INLINE vc gaussian_wave(vu column_keys, uint64_t row_key, vf amplitude, vd *power) {
    vu size_bits = vu_mix(vu_xor(column_keys, vu_splat((uint32_t)row_key)));
    vu phase_bits = vu_mix(vu_add(column_keys, vu_splat((uint32_t)(row_key >> 32))));
    vf uniform = vf_scale(vf_offset(vf_from_signed(vu_shift_right(size_bits, 9)), 0.5f), 0x1p-23f);
    vf radius = vf_mul(amplitude, vf_sqrt(vf_abs(vf_log2(uniform))));
    vf angle = vf_scale(vf_from_signed(vu_shift_right_signed(phase_bits, 8)), 0x1p-24f);
    *power = vd_add(*power, vd_from_floats(vf_square(radius)));
    return (vc){vf_flip(vf_mul(radius, vf_cos_pi(angle)), vu_shift_left(phase_bits, 31)),
                vf_mul(radius, vf_sin_pi(angle))};
}

static void draw_waves(const pg_spectral_work *work, int32_t first_kx, float *line) {
    power_law law = power_law_of(work->params);
    int32_t height = work->out.height;
    const int32_t *slot = work->down.slot;
    vu kx = vu_add(vu_splat((uint32_t)first_kx), vu_lane_numbers()), keys = vu_mix(kx);
    vf across_squared = vf_square(vf_scale(vf_from_signed(kx), work->unit_x));
    // In column 0, the waves of negative ky are the conjugates of the others.
    vm has_negative_ky = vu_less_signed(vu_splat(0), kx);
    vd power = vd_splat(0);
    vc_store(line, slot[height / 2], vc_zero());
    for (int32_t ky = 0; 2 * ky < height; ky++) {
        // Memory is idle meanwhile, so fetch the records that the result will go to.
        prefetch_record(work, ky / LANES * BAND_ROWS, first_kx + ky % LANES);
        float down = (float)ky * work->unit_y;
        vf amplitude = wave_amplitude(law, vf_offset(across_squared, down * down));
        vc_store(line, slot[ky], gaussian_wave(keys, work->keys[ky], amplitude, &power));
        if (ky == 0) continue;
        amplitude = vf_keep(has_negative_ky, amplitude);
        vc_store(line, slot[height - ky],
                 gaussian_wave(keys, work->keys[height - ky], amplitude, &power));
    }
    vd_store(work->power + first_kx, power);
}

// Turns lanes of columns into lanes of rows.
static void store_records(const pg_spectral_work *work, int32_t first_kx, float *line) {
    int32_t height = work->out.height;
    for (int32_t y = height; y % BAND_ROWS != 0; y++)
        vc_store(line, y, vc_zero());
    for (int32_t y = 0; y < height; y += BAND_ROWS) {
        float *records[LANES];
        for (int32_t i = 0; i < LANES; i++)
            records[i] = band_record(work, y, first_kx + i);
        for (int32_t part = 0; part < RECORD_PARTS; part++) {
            vf block[LANES];
            load_columns(block, line + y * VC_FLOATS + part * LANES, RECORD_FLOATS, LANES, LANES);
            PG_UNROLLED_FOR (int32_t i = 0; i < LANES; i++)
                vf_store(records[i] + part * LANES, block[i]);
        }
    }
}

void PG_KERNEL(pg_spectral_columns)(void *data, int64_t first, int64_t end, int32_t worker) {
    const pg_spectral_work *work = data;
    float *line = work->lines + (size_t)worker * work->line_floats;
    int32_t end_kx = pg_min(work->columns, (int32_t)end * PG_SPECTRAL_COLUMNS);
    for (int32_t kx = (int32_t)first * PG_SPECTRAL_COLUMNS; kx < end_kx; kx += LANES) {
        draw_waves(work, kx, line);
        PG_KERNEL(pg_fft_transform)(&work->down, line);
        store_records(work, kx, line);
    }
}

// Rows are real, so one transform does two: an even row as its real part, and the next row as its
// imaginary part.
static void pair_rows(const pg_spectral_work *work, int32_t y, float *line) {
    int32_t width = work->out.width;
    const int32_t *slot = work->across.slot;
    float scale = work->scale;
    vc_store(line, slot[width / 2], vc_zero());
    const float *record = band_record(work, y, 0);
    vc_store(line, 0, vc_scale((vc){vc_load(record, 0).re, vc_load(record, 1).re}, 2 * scale));
    for (int32_t kx = 1; kx < work->columns; kx++) {
        prefetch_record(work, y, pg_min(kx + RECORDS_AHEAD, work->columns - 1));
        record = band_record(work, y, kx);
        vc even = vc_scale(vc_load(record, 0), scale), odd = vc_scale(vc_load(record, 1), scale);
        vc_store(line, slot[kx], vc_add_turned(even, odd));
        vc_store(line, slot[width - kx], vc_conjugate(vc_sub_turned(even, odd)));
    }
}

// Writes every second row from `y` on, from the real or imaginary parts that start at `parts`.
static void store_alternate_rows(const pg_image *out, int32_t y, const float *parts) {
    int32_t width = out->width, rows = (out->height - y + 1) / 2;
    size_t pitch = 2 * (out->stride / sizeof(float));
    float *row = pg_row(out, y);
    for (int32_t x = 0; x < width; x += LANES) {
        vf block[LANES];
        PG_UNROLLED_FOR (int32_t i = 0; i < LANES; i++)
            block[i] = vf_load(parts + (size_t)(x + i) * VC_FLOATS);
        store_columns(block, row + x, pitch, width - x, rows);
    }
}

void PG_KERNEL(pg_spectral_rows)(void *data, int64_t first, int64_t end, int32_t worker) {
    const pg_spectral_work *work = data;
    float *line = work->lines + (size_t)worker * work->line_floats;
    int32_t end_y = pg_min(work->out.height, (int32_t)end * PG_SPECTRAL_ROWS);
    for (int32_t y = (int32_t)first * PG_SPECTRAL_ROWS; y < end_y; y += BAND_ROWS) {
        pair_rows(work, y, line);
        PG_KERNEL(pg_fft_transform)(&work->across, line);
        store_alternate_rows(&work->out, y, line);
        if (y + 1 < end_y) store_alternate_rows(&work->out, y + 1, line + LANES);
    }
}
