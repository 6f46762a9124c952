// Each job draws all the copies, in order, but only within its own band of rows.
#include "procgen/stamp.h"

#include "core/context.h"
#include "core/params.h"
#include "core/scalar.h"
#include "image/checks.h"
#include "image/runs.h"
#include "procgen/maths.h"
#include "procgen/random.h"

// Every band looks at every copy, so there should not be many.
enum { MAX_STAMP_BANDS = 32 };

// Places in the shape are whole numbers of these, which are quick to split and add up exactly.
enum { SUBTEXELS = 1 << 28 };

// The random numbers of each copy.
enum { STAMP_X, STAMP_Y, STAMP_LENGTH, STAMP_ANGLE, STAMP_VALUE, STAMP_NUMBERS };

typedef struct stamp_work {
    const pg_stamp_params *params;
    pg_image shape, out;
    int32_t band_rows;
} stamp_work;

typedef struct stamp_copy {
    // The centre, counted so that pixel centres are whole numbers.
    double x, y;
    // One pixel to the right in the output is (cosine, -sine) in the shape.
    double cosine, sine;
    // Half the height of its bounding box.
    double reach;
    float value;
} stamp_copy;

static double stamp_random(const stamp_work *work, int32_t copy, int number) {
    return pg_random(work->params->seed, (uint64_t)copy * STAMP_NUMBERS + (uint64_t)number);
}

static stamp_copy place_copy(const stamp_work *work, int32_t index, double y) {
    const pg_stamp_params *params = work->params;
    double shrinking = params->length_spread * stamp_random(work, index, STAMP_LENGTH);
    double zoom = params->length * (1 - shrinking) / pg_max(work->shape.width, work->shape.height);
    double turn = params->angle_spread * (2 * stamp_random(work, index, STAMP_ANGLE) - 1);
    double angle = (params->angle + turn) * (PG_PI / 180);
    double cosine = pg_float(pg_cos(angle)), sine = pg_float(pg_sin(angle));
    return (stamp_copy){
        .x = stamp_random(work, index, STAMP_X) * work->out.width - 0.5,
        .y = y,
        .cosine = cosine / zoom,
        .sine = sine / zoom,
        .reach = zoom * (fabs(sine) * work->shape.width + fabs(cosine) * work->shape.height) / 2,
        .value = pg_float(1 - params->value_spread * stamp_random(work, index, STAMP_VALUE))};
}

// Narrows `span` to the offsets at which |start + offset * step| is at most `half`.
static void keep_within(double start, double step, double half, double span[2]) {
    if (step == 0) {
        if (fabs(start) > half) span[1] = span[0] - 1;
        return;
    }
    double middle = -start / step, extent = half / fabs(step);
    span[0] = pg_greater(span[0], middle - extent);
    span[1] = pg_lesser(span[1], middle + extent);
}

PG_INLINE float tamed(float sample) {
    float size = fabsf(sample);
    if (size < PG_GREATEST_SAMPLE) return size > PG_LEAST_SAMPLE ? sample : 0;
    return sample > 0 ? PG_GREATEST_SAMPLE : sample < 0 ? -PG_GREATEST_SAMPLE : 0;
}

PG_INLINE int64_t in_subtexels(double texels) { return (int64_t)(texels * SUBTEXELS); }

// The two texels around a coordinate, and the weight of the second.
PG_INLINE float neighbours_of(int64_t coordinate, int32_t size, size_t pair[2]) {
    uint64_t last = (uint64_t)(size - 1) * SUBTEXELS, inside = (uint64_t)coordinate;
    size_t is_between = inside < last;
    if (!is_between) inside = coordinate < 0 ? 0 : last;
    pair[0] = (size_t)(inside / SUBTEXELS);
    pair[1] = pair[0] + is_between;
    return (float)(int32_t)(inside % SUBTEXELS) * (float)(1.0 / SUBTEXELS);
}

// With alpha, the other channels come premultiplied.
PG_INLINE void sample_shape(const pg_image *shape, int channels, int has_alpha, int64_t u,
                            int64_t v, float sample[4]) {
    size_t columns[2], rows[2];
    float across = neighbours_of(u, shape->width, columns);
    float down = neighbours_of(v, shape->height, rows);
    for (int c = 0; c < channels; c++) {
        float corners[4];
        PG_UNROLLED_FOR (int i = 0; i < 4; i++) {
            const float *row = pg_row(shape, (int64_t)rows[i / 2]),
                        *texel = row + columns[i % 2] * channels;
            corners[i] = has_alpha && c < channels - 1 ? texel[c] * texel[channels - 1] : texel[c];
        }
        float upper = corners[0] + (corners[1] - corners[0]) * across;
        float lower = corners[2] + (corners[3] - corners[2]) * across;
        sample[c] = tamed(upper + (lower - upper) * down);
    }
}

static void cover_pixel(float *pixel, const float sample[4], int channels, float value) {
    float alpha = sample[channels - 1];
    if (alpha <= 0) return;
    float under = (float)pg_lesser(pg_greater(tamed(pixel[channels - 1]), 0), 1);
    float showing = alpha < 1 ? under * (1 - alpha) : 0, total = alpha + showing;
    for (int c = 0; c < channels - 1; c++)
        pixel[c] = (sample[c] * value + tamed(pixel[c]) * showing) / total;
    pixel[channels - 1] = total < 1 ? total : 1;
}

// `y` may lie outside the output.
PG_INLINE void draw_copy_row(const stamp_work *work, const stamp_copy *copy, int32_t y,
                             int channels, pg_overlap overlap) {
    const pg_image shape = work->shape;
    double u = (y - copy->y) * copy->sine, v = (y - copy->y) * copy->cosine;
    double span[2] = {-work->params->length, work->params->length};
    keep_within(u, copy->cosine, shape.width / 2.0, span);
    keep_within(v, -copy->sine, shape.height / 2.0, span);
    if (span[0] > span[1]) return;
    int32_t first = (int32_t)floor(copy->x + span[0]) + 1, last = (int32_t)floor(copy->x + span[1]);
    if (first > last) return;
    int64_t column = in_subtexels(u + (first - copy->x) * copy->cosine + (shape.width - 1) / 2.0);
    int64_t line = in_subtexels(v - (first - copy->x) * copy->sine + (shape.height - 1) / 2.0);
    int64_t column_step = in_subtexels(copy->cosine), line_step = in_subtexels(-copy->sine);
    float *row = pg_row(&work->out, pg_wrap(y, work->out.height)), value = copy->value;
    for (int32_t x = pg_wrap(first, work->out.width); first <= last; first++) {
        float sample[4], *pixel = row + x * channels;
        sample_shape(&shape, channels, overlap == PG_OVERLAP_COVER, column, line, sample);
        if (overlap == PG_OVERLAP_COVER) cover_pixel(pixel, sample, channels, value);
        for (int c = 0; c < channels && overlap != PG_OVERLAP_COVER; c++) {
            if (sample[c] == 0) continue;
            float under = pixel[c], over = sample[c] * value;
            pixel[c] = overlap == PG_OVERLAP_ADD ? tamed(under) + over
                       : under > over            ? under
                                                 : over;
        }
        column += column_step;
        line += line_step;
        if (++x == work->out.width) x = 0;
    }
}

// Draws the rows from `first` to `last`, which may lie outside the output.
static void draw_copy(const stamp_work *work, const stamp_copy *copy, int32_t first, int32_t last) {
    first = pg_max(first, (int32_t)floor(copy->y - copy->reach) + 1);
    last = pg_min(last, (int32_t)floor(copy->y + copy->reach));
    for (int32_t y = first; y <= last; y++)
        if (work->out.channels == 1 && work->params->overlap == PG_OVERLAP_MAX)
            draw_copy_row(work, copy, y, 1, PG_OVERLAP_MAX);
        else
            draw_copy_row(work, copy, y, work->out.channels, work->params->overlap);
}

static void draw_band(void *data, int32_t band, int32_t worker) {
    (void)worker;
    const stamp_work *work = data;
    int32_t height = work->out.height, top = band * work->band_rows;
    int32_t rows = pg_min(work->band_rows, height - top);
    int32_t reach = (int32_t)(work->params->length * sqrt(0.5)) + 2;
    for (int32_t index = 0; index < work->params->count; index++) {
        double y = stamp_random(work, index, STAMP_Y) * height - 0.5;
        // The band repeats above and below; this is the first repeat that the copy can touch.
        int32_t start = (int32_t)y - reach - rows;
        start += pg_wrap(top - start, height);
        if (start > y + reach) continue;
        stamp_copy copy = place_copy(work, index, y);
        for (; start <= y + reach; start += height)
            draw_copy(work, &copy, start, start + rows - 1);
    }
}

pg_status pg_stamp(const pg_stamp_params *params, const pg_image *shape, const pg_image *out,
                   pg_context *context) {
    PG_TRY(pg_check_params(&pg_stamp_info, params, context));
    PG_TRY(pg_check_floats(shape, PG_TEXT("shape"), context));
    PG_TRY(pg_check_floats(out, PG_TEXT("out"), context));
    if (shape->channels != out->channels)
        return PG_REFUSE(context, "shape", "must have as many channels as the output");
    if (params->overlap == PG_OVERLAP_COVER && shape->channels == 1)
        return PG_REFUSE(context, "shape", "needs an alpha channel to cover");
    PG_TRY(pg_check_apart(shape, PG_TEXT("shape"), out, context));
    stamp_work work = {params, *shape, *out,
                       pg_max(pg_divide_up(2 * PG_JOB_SAMPLES, out->width),
                              pg_divide_up(out->height, MAX_STAMP_BANDS))};
    return pg_run_jobs(context, draw_band, &work, pg_divide_up(out->height, work.band_rows));
}
