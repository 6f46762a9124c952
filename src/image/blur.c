#include "core/params.h"
#include "image/separable.h"
#include "procgen/filter.h"

// A box with fractional ends can have any variance, and those of the passes add up to sigma^2.
static pg_line_filter box_for(double sigma) {
    double variance = sigma < 1e-4 ? 0 : sigma * sigma / PG_BOX_PASSES;
    double radius = floor((sqrt(12 * variance + 1) - 1) / 2), inside = 2 * radius + 1;
    double end = inside * (3 * variance - radius * (radius + 1)) /
                 (6 * ((radius + 1) * (radius + 1) - variance));
    return (pg_line_filter){.before = PG_BOX_PASSES * ((int32_t)radius + 1),
                            .footprint = (int32_t)inside + 2,
                            .inside_weight = 1 / (inside + 2 * end),
                            .end_weight = end / (inside + 2 * end)};
}

static pg_status plan_blur(const pg_blur_params *params, const pg_border borders[2],
                           int32_t channels, pg_separable *work, pg_scratch *scratch,
                           pg_context *context) {
    for (int axis = 0; axis < 2; axis++) {
        pg_line_filter *filter = &work->filters[axis];
        *filter = box_for(params->sigma);
        filter->border = borders[axis];
        filter->out_size = borders[axis].size - 2 * borders[axis].apron;
        filter->length = filter->out_size + 2 * filter->before;
    }
    return pg_carve_separable(work, channels, params->as_data, scratch, context);
}

int32_t pg_blur_apron(const pg_blur_params *params) {
    if (pg_check_params(&pg_blur_info, params, NULL) != PG_OK) return 0;
    return box_for(params->sigma).before;
}

pg_status pg_blur_size(const pg_blur_params *params, int32_t width, int32_t height,
                       int32_t channels, size_t *scratch_bytes, pg_context *context) {
    PG_TRY(pg_check_params(&pg_blur_info, params, context));
    PG_TRY(pg_check_size(width, height, PG_TEXT("image"), context));
    const pg_border borders[2] = {{.size = width}, {.size = height}};
    pg_separable work;
    pg_scratch scratch = {0};
    PG_TRY(plan_blur(params, borders, channels, &work, &scratch, context));
    return pg_scratch_size(&scratch, scratch_bytes, context);
}

pg_status pg_blur(const pg_blur_params *params, const pg_image *image, const pg_image *out,
                  pg_context *context) {
    PG_TRY(pg_check_params(&pg_blur_info, params, context));
    PG_TRY(pg_check_filter_images(image, out, context));
    const int32_t size[2] = {image->width, image->height}, out_size[2] = {out->width, out->height};
    pg_border borders[2];
    PG_TRY(pg_plan_borders(params->edge, params->shared_edge, pg_blur_apron(params), size, out_size,
                           borders, context));
    pg_separable work;
    pg_scratch scratch = {0};
    PG_TRY(plan_blur(params, borders, image->channels, &work, &scratch, context));
    PG_TRY(pg_claim_scratch(&scratch, context));
    PG_TRY(plan_blur(params, borders, image->channels, &work, &scratch, context));
    return pg_run_separable(&work, image, out, context);
}
