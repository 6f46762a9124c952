// Adds octaves together, on tiles and at points alike.
#include "noise/shape.h"

static void add_octave(const octave_run *run, int32_t index, float amplitude, const places *where,
                       float *sum) {
    if (where->is_tile && run->basis == PG_BASIS_SIMPLEX)
        PG_KERNEL(pg_add_simplex_tile)(run, index, amplitude, where, sum);
    else if (where->is_tile && run->basis != PG_BASIS_CELLULAR)
        PG_KERNEL(pg_add_separable_tile)(run, index, amplitude, where, sum);
    else if (!where->is_tile || run->noise->params.measure == PG_MEASURE_EDGE ||
             !PG_KERNEL(pg_add_cellular_tile)(run, index, amplitude, where, sum))
        PG_KERNEL(pg_add_octave_at_points)(run, index, amplitude, where, sum);
}

static void fill_floats(float *floats, int32_t count, float value) {
    for (int32_t i = 0; i < count; i += LANES)
        vf_store(floats + i, vf_splat(value));
}

// Damps an octave's values by the slope of all octaves so far, each per cell of its own.
static void erode_octave(const octave_run *run, int32_t index, const places *where,
                         float total_slopes[][PG_POINT_BLOCK], float *values) {
    const float damping = pg_float(run->noise->params.damping);
    float PG_ALIGNED slopes[4][PG_POINT_BLOCK];
    PG_KERNEL(pg_octave_slopes)(run, index, where, slopes);
    for (int32_t i = 0; i < where->columns; i += LANES) {
        vf steepness = vf_zero();
        for (int axis = 0; axis < run->noise->dimensions; axis++) {
            vf slope = vf_load(slopes[axis] + i);
            if (index > run->first) slope = vf_add(slope, vf_load(total_slopes[axis] + i));
            vf_store(total_slopes[axis] + i, slope);
            steepness = vf_add(steepness, vf_square(vf_flush(slope, 0x1p-30f)));
        }
        vf_store(values + i,
                 vf_div(vf_load(values + i), vf_offset(vf_scale(steepness, damping), 1.0f)));
    }
}

// Moves an octave from `values`, which it leaves as zeros, into `sum`.
static void add_shaped_octave(const octave_run *run, float amplitude, int32_t count, float *values,
                              float *weights, float *sum) {
    const octave_shape shape = shape_of(run);
    const float weighting = run->weighted_strength;
    for (int32_t i = 0; i < count; i += LANES) {
        vf value = vf_load(values + i), unit = to_unit_range(&shape, value);
        vf_store(values + i, vf_zero());
        if (is_folded(shape.fractal))
            value = unit =
                vf_offset(vf_scale(vf_abs(from_fold(&shape, unit)), shape.steepness), shape.base);
        if (weighting > 0) {
            vf weight = vf_load(weights + i),
               kept = vf_offset(vf_scale(unit, weighting / 2), 1 - weighting / 2);
            value = vf_mul(value, weight);
            vf_store(weights + i, vf_flush(vf_mul(weight, kept), 0x1p-24f));
        }
        add_to(sum + i, vf_scale(value, amplitude));
    }
}

static void sum_shaped_octaves(const octave_run *run, places *where, int32_t count, float *sum,
                               float *spare) {
    float *values = spare, *weights = spare + count;
    fill_floats(values, count, 0);
    if (run->weighted_strength > 0) fill_floats(weights, count, 1);
    for (int32_t index = run->first; index < run->end; index++) {
        PG_KERNEL(pg_locate_places)(run, index, where);
        add_octave(run, index, 1, where, values);
        if (run->fractal == PG_FRACTAL_ERODED)
            erode_octave(run, index, where, (float(*)[PG_POINT_BLOCK])(weights + count), values);
        add_shaped_octave(run, run->noise->amplitude[index], count, values, weights, sum);
    }
}

void PG_KERNEL(pg_sum_octaves)(const octave_run *run, places *where, float *sum, float *spare) {
    const int32_t count = where->columns * where->rows;
    fill_floats(sum, count, 0);
    if (run->fractal != PG_FRACTAL_FBM || run->weighted_strength > 0) {
        sum_shaped_octaves(run, where, count, sum, spare);
        return;
    }
    for (int32_t index = run->first; index < run->end; index++) {
        PG_KERNEL(pg_locate_places)(run, index, where);
        add_octave(run, index, run->noise->amplitude[index], where, sum);
    }
}
