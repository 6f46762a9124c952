// The grid of cells that the terrain mesh and its queries share. Places are counted in steps.
#ifndef PG_TERRAIN_LAND_H
#define PG_TERRAIN_LAND_H

#include "core/view.h"
#include "image/edges.h"
#include "mesh/geometry.h"
#include "procgen/terrain_mesh.h"

typedef struct pg_land {
    const pg_image *heightmap;
    // Along x and z.
    pg_border borders[2];
    // Steps from the first vertex to the last.
    int32_t extent[2];
    // Steps across a whole cell.
    int32_t spacing;
    double height_scale, step;
} pg_land;

// Everything but the heightmap, for a map of this size.
pg_status pg_plan_land(const pg_surface_params *params, int32_t width, int32_t height,
                       pg_land *land, pg_context *context);

pg_status pg_open_land(const pg_surface_params *params, const pg_image *heightmap, pg_land *land,
                       pg_context *context);

// The height of the vertex at a place, rounded to the float that a mesh holds. NaN if there is
// none.
static inline double pg_vertex_height(const pg_land *land, int32_t x, int32_t z) {
    const float *row = pg_row(land->heightmap, pg_source_index(land->borders[1], z));
    double height = pg_widen(row[pg_source_index(land->borders[0], x)]) * land->height_scale;
    return fabs(height) <= FLT_MAX ? pg_narrow(height) : pg_nan();
}

// The error for a NaN from pg_vertex_height.
static inline pg_status pg_refuse_heights(pg_context *context) {
    return PG_REFUSE(context, "heightmap", "must be finite, also when multiplied by height_scale");
}

#endif
