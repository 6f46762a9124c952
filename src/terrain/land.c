#include "terrain/land.h"

#include "core/params.h"

pg_status pg_plan_land(const pg_surface_params *params, int32_t width, int32_t height,
                       pg_land *land, pg_context *context) {
    PG_TRY(pg_check_params(&pg_surface_info, params, context));
    PG_TRY(pg_check_size(width, height, PG_TEXT("heightmap"), context));
    int32_t apron = params->edge == PG_EDGE_APRON;
    const int32_t size[2] = {width, height}, inner[2] = {width - 2 * apron, height - 2 * apron};
    *land = (pg_land){.spacing = 1 << params->level,
                      .height_scale = pg_narrow(params->height_scale),
                      .step = params->step};
    PG_TRY(
        pg_plan_borders(params->edge, params->shared_edge, 1, size, inner, land->borders, context));
    for (int axis = 0; axis < 2; axis++) {
        int32_t period = land->borders[axis].period;
        land->extent[axis] = period ? period : inner[axis] - 1;
        if (land->extent[axis] < 1)
            return PG_REFUSE(context, "heightmap",
                             "needs 2 samples on each side, inside any apron");
    }
    return PG_OK;
}

pg_status pg_open_land(const pg_surface_params *params, const pg_image *heightmap, pg_land *land,
                       pg_context *context) {
    PG_TRY(pg_check_field(heightmap, PG_TEXT("heightmap"), context));
    PG_TRY(pg_plan_land(params, heightmap->width, heightmap->height, land, context));
    land->heightmap = heightmap;
    return PG_OK;
}
