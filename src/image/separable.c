#include "image/separable.h"

static int32_t whole_strips(int32_t lines) { return pg_divide_up(lines, PG_STRIP) * PG_STRIP; }

static size_t offset_of_floats(pg_scratch *scratch, int64_t count) {
    size_t offset = (size_t)scratch->used;
    pg_carve(scratch, (uint64_t)count, sizeof(float));
    return offset;
}

pg_status pg_carve_separable(pg_separable *work, int32_t channels, pg_bool as_data,
                             pg_scratch *scratch, pg_context *context) {
    if (channels < 1 || channels > 4) return PG_REFUSE(context, "channels", "must be from 1 to 4");
    const pg_line_filter *across = &work->filters[0], *down = &work->filters[1];
    work->is_colour = pg_is_colour(channels, as_data);
    work->planes = channels;
    int64_t strip_length =
        pg_max(whole_strips(across->border.size), PG_STRIPS_PER_JOB * down->out_size);
    int64_t line_length = pg_max(across->length, down->length);

    pg_scratch each = {0};
    work->rows_at = offset_of_floats(&each, PG_STRIP * 4 * PG_RUN_PIXELS);
    work->strips_at = offset_of_floats(&each, PG_STRIP * strip_length * channels);
    work->line_at = offset_of_floats(&each, PG_STRIP * line_length * 2); // a blur's are doubles
    work->result_at = offset_of_floats(&each, PG_STRIP * whole_strips(across->out_size));
    work->worker_size = (size_t)each.used;
    work->workers = pg_carve(scratch, each.used, (size_t)pg_worker_count(context));

    uint64_t pixels = (uint64_t)whole_strips(across->out_size) * whole_strips(down->border.size);
    work->middle = pg_carve(scratch, pixels * (uint64_t)channels, sizeof(float));
    return PG_OK;
}

pg_status pg_check_filter_images(const pg_image *image, const pg_image *out, pg_context *context) {
    PG_TRY(pg_check_image(image, PG_TEXT("image"), context));
    PG_TRY(pg_check_image(out, PG_TEXT("out"), context));
    if (image->channels == out->channels) return PG_OK;
    return PG_REFUSE(context, "image", "must have as many channels as the output");
}

pg_status pg_run_separable(pg_separable *work, const pg_image *image, const pg_image *out,
                           pg_context *context) {
    pg_simd level = pg_simd_level(context);
    work->image = image;
    work->out = out;
    PG_TRY(pg_run_jobs(context, PG_DISPATCH(level, pg_filter_rows), work,
                       pg_divide_up(image->height, PG_STRIP)));
    return pg_run_jobs(context, PG_DISPATCH(level, pg_filter_columns), work,
                       pg_divide_up(out->width, PG_STRIP * PG_STRIPS_PER_JOB));
}
