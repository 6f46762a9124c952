#include "core/params.h"
#include "image/separable.h"
#include "procgen/filter.h"

// `span` steps of the input are as long as `out_span` steps of the output.
typedef struct grid_match {
    double span, out_span;
    // Where a sample lies in its step.
    double phase;
    // The filter's unit of distance and its half width, in input samples.
    double width, reach;
} grid_match;

static grid_match match_grids(const pg_resample_params *params, int32_t size, int32_t out_size) {
    int on_corners = params->align == PG_ALIGN_CORNERS || params->shared_edge;
    int ends_on_sample = params->edge == PG_EDGE_WRAP ? params->shared_edge : on_corners;
    grid_match match = {pg_max(1, size - ends_on_sample), pg_max(1, out_size - ends_on_sample),
                        on_corners ? 0 : 0.5, 0, 0.5};
    match.width = match.span / match.out_span;
    if (params->filter == PG_FILTER_AREA) match.reach = (match.width + 1) / 2;
    if (params->filter <= PG_FILTER_AREA) return match;
    match.width = pg_greater(match.width, 1);
    match.reach = params->filter == PG_FILTER_CUBIC ? 2 * match.width : match.width;
    return match;
}

static double weight_at(pg_filter filter, const grid_match *match, double distance) {
    if (filter == PG_FILTER_NEAREST) return 1;
    if (distance >= match->reach) return 0;
    if (filter == PG_FILTER_AREA)
        return pg_lesser(match->reach - distance, pg_lesser(match->width, 1));
    double t = distance / match->width;
    if (filter == PG_FILTER_LINEAR) return 1 - t;
    return t < 1 ? (1.5 * t - 2.5) * t * t + 1 : -0.5 * (t - 1) * (t - 2) * (t - 2);
}

static void weigh_taps(const pg_resample_params *params, const pg_line_filter *filter) {
    grid_match match = match_grids(params, filter->border.size, filter->out_size);
    float *weight = filter->weights;
    for (int32_t i = 0; i < filter->out_size; i++) {
        double centre = (i + match.phase) * match.span / match.out_span - match.phase;
        filter->firsts[i] = (int32_t)floor(centre - match.reach) + 1;
        double start = filter->firsts[i] - centre, total = 0;
        for (int32_t tap = 0; tap < filter->footprint; tap++)
            total += weight_at(params->filter, &match, fabs(start + tap));
        for (int32_t tap = 0; tap < filter->footprint; tap++)
            *weight++ = pg_float(weight_at(params->filter, &match, fabs(start + tap)) / total);
    }
}

static pg_status plan_resample(const pg_resample_params *params, const int32_t size[2],
                               const int32_t out_size[2], int32_t channels, pg_separable *work,
                               pg_scratch *scratch, pg_context *context) {
    PG_TRY(pg_check_params(&pg_resample_info, params, context));
    if (params->edge == PG_EDGE_APRON) return PG_REFUSE(context, "edge", "must be clamp or wrap");
    pg_border borders[2];
    PG_TRY(pg_plan_borders(params->edge, params->shared_edge, 0, size, size, borders, context));
    for (int axis = 0; axis < 2; axis++) {
        double reach = match_grids(params, size[axis], out_size[axis]).reach;
        pg_line_filter *filter = &work->filters[axis];
        *filter = (pg_line_filter){.border = borders[axis],
                                   .out_size = out_size[axis],
                                   .before = (int32_t)reach + 3,
                                   .footprint = (int32_t)-floor(-2 * reach)};
        filter->length = size[axis] + 2 * filter->before;
        filter->firsts = pg_carve(scratch, (uint64_t)out_size[axis], sizeof(int32_t));
        filter->weights =
            pg_carve(scratch, (uint64_t)out_size[axis] * filter->footprint, sizeof(float));
        if (filter->weights) weigh_taps(params, filter);
    }
    return pg_carve_separable(work, channels, params->as_data, scratch, context);
}

pg_status pg_resample_size(const pg_resample_params *params, int32_t width, int32_t height,
                           int32_t channels, int32_t out_width, int32_t out_height,
                           size_t *scratch_bytes, pg_context *context) {
    PG_TRY(pg_check_size(width, height, PG_TEXT("image"), context));
    PG_TRY(pg_check_size(out_width, out_height, PG_TEXT("out"), context));
    const int32_t size[2] = {width, height}, out_size[2] = {out_width, out_height};
    pg_separable work;
    pg_scratch scratch = {0};
    PG_TRY(plan_resample(params, size, out_size, channels, &work, &scratch, context));
    return pg_scratch_size(&scratch, scratch_bytes, context);
}

pg_status pg_resample(const pg_resample_params *params, const pg_image *image, const pg_image *out,
                      pg_context *context) {
    PG_TRY(pg_check_filter_images(image, out, context));
    const int32_t size[2] = {image->width, image->height}, out_size[2] = {out->width, out->height};
    pg_separable work;
    pg_scratch scratch = {0};
    PG_TRY(plan_resample(params, size, out_size, image->channels, &work, &scratch, context));
    PG_TRY(pg_claim_scratch(&scratch, context));
    PG_TRY(plan_resample(params, size, out_size, image->channels, &work, &scratch, context));
    return pg_run_separable(&work, image, out, context);
}
