#include "image/runs.h"

#include "core/context.h"
#include "core/scalar.h"

typedef struct run_cover {
    pg_run_job job;
    const void *work;
    int32_t width;
} run_cover;

static void cover_rows(void *data, int64_t first, int64_t end, int32_t worker) {
    (void)worker;
    const run_cover *cover = data;
    for (int32_t y = (int32_t)first; y < end; y++)
        for (int32_t x = 0; x < cover->width; x += PG_RUN_PIXELS)
            cover->job(cover->work, (pg_run){x, y, pg_min(PG_RUN_PIXELS, cover->width - x)});
}

pg_status pg_for_runs(pg_run_job job, const void *work, const pg_image *out, pg_context *context) {
    run_cover cover = {job, work, out->width};
    return pg_run_spans(context, cover_rows, &cover, out->height, out->width);
}
