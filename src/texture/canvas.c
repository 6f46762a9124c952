#include "texture/canvas.h"

#include "core/scalar.h"
#include "image/runs.h"
#include "procgen/random.h"

pg_noise_params pg_canvas_noise(pg_canvas *canvas, double cells, int32_t octaves) {
    pg_noise_params noise = pg_noise_defaults();
    noise.seed = pg_subseed(canvas->seed, canvas->layers++);
    noise.octaves = octaves;
    noise.feature_size = canvas->unit / cells;
    noise.period[0] = canvas->fields->width;
    noise.period[1] = canvas->fields->height;
    return noise;
}

void pg_canvas_warp(const pg_canvas *canvas, pg_noise_params *noise, double distance, double cells,
                    int32_t octaves) {
    noise->warp = canvas->unit * distance;
    noise->warp_feature_size = canvas->unit / cells;
    noise->warp_octaves = octaves;
}

void pg_canvas_draw(pg_canvas *canvas, const pg_noise_params *noise, int field) {
    if (canvas->status != PG_OK) return;
    canvas->status = pg_noise_grid(noise, NULL, &canvas->fields[field], canvas->context);
}

void pg_canvas_fbm(pg_canvas *canvas, double cells, int32_t octaves, int field) {
    pg_noise_params noise = pg_canvas_noise(canvas, cells, octaves);
    pg_canvas_draw(canvas, &noise, field);
}

static double whole_rise_per_pixel(const pg_canvas *canvas, double per_unit, int32_t pixels) {
    return per_unit > 0 ? pg_greater(pg_round(per_unit * pixels / canvas->unit), 1) / pixels : 0;
}

typedef struct incline_work {
    const pg_image *out;
    float per_column, per_row;
} incline_work;

static void incline_run(const void *data, pg_run run) {
    const incline_work work = *(const incline_work *)data;
    float *samples = pg_run_start(work.out, run);
    for (int32_t i = 0; i < run.count; i++)
        samples[i] = (float)(run.x + i) * work.per_column + (float)run.y * work.per_row;
}

void pg_canvas_incline(pg_canvas *canvas, double right, double down, int field) {
    if (canvas->status != PG_OK) return;
    const pg_image *out = &canvas->fields[field];
    const incline_work work = {out, (float)whole_rise_per_pixel(canvas, right, out->width),
                               (float)whole_rise_per_pixel(canvas, down, out->height)};
    canvas->status = pg_for_runs(incline_run, &work, out, canvas->context);
}

void pg_canvas_mix(pg_canvas *canvas, int field, double weight, pg_operation operation, int other,
                   double other_weight) {
    if (canvas->status != PG_OK) return;
    const pg_combine_params combine = {operation, {weight, other_weight}};
    const pg_image *out = &canvas->fields[field];
    canvas->status = pg_combine(&combine, out, &canvas->fields[other], out, canvas->context);
}

void pg_canvas_shape(pg_canvas *canvas, int field, double zero, double one, pg_outside outside,
                     double power) {
    if (canvas->status != PG_OK) return;
    const pg_remap_params remap = {{zero, one}, {0, 1}, outside, 0, power};
    const pg_image *out = &canvas->fields[field];
    canvas->status = pg_remap(&remap, out, out, canvas->context);
}

void pg_canvas_normalise(pg_canvas *canvas, int field) {
    if (canvas->status != PG_OK) return;
    pg_range range = {0, 0};
    canvas->status = pg_image_range(&canvas->fields[field], &range, canvas->context);
    pg_canvas_shape(canvas, field, range.low, range.high, PG_OUTSIDE_CLAMP, 1);
}

void pg_canvas_stamp(pg_canvas *canvas, const pg_stamp_params *stamp, const pg_image *shape,
                     int field) {
    if (canvas->status != PG_OK) return;
    canvas->status = pg_stamp(stamp, shape, &canvas->fields[field], canvas->context);
}

void pg_canvas_ramp(pg_canvas *canvas, int field, pg_bool overlay, const pg_swatch *swatches,
                    size_t count) {
    if (canvas->status != PG_OK || !canvas->colour) return;
    pg_stop stops[PG_MAX_SWATCHES];
    for (size_t i = 0; i < count; i++) {
        stops[i].position = swatches[i].position;
        for (int c = 0; c < 4; c++)
            stops[i].colour[c] = (swatches[i].colour >> (24 - 8 * c) & 255) / 255.0;
    }
    const pg_ramp_params ramp = {.overlay = overlay};
    canvas->status = pg_ramp(&ramp, stops, (int32_t)count, &canvas->fields[field], canvas->colour,
                             canvas->context);
}
