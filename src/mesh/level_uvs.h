// UVs are subdivided as a surface of their own: the cage, cut open along its seams.
#ifndef PG_MESH_LEVEL_UVS_H
#define PG_MESH_LEVEL_UVS_H

#include "mesh/level.h"

typedef struct pg_uv_surface {
    // Its positions are UVs, two floats to a vertex.
    pg_mesh cage;
    pg_surface surface;
    pg_surface_work work;
    // The UV of each vertex of the last level.
    float *refined;
} pg_uv_surface;

void pg_lay_out_uvs(const pg_subdivide_params *params, const pg_mesh *mesh, pg_uv_surface *uvs,
                    pg_scratch *scratch);

// Writes the UVs of `out`, and uses its corners as working space. `shape` is the mesh's surface.
pg_status pg_refine_uvs(const pg_mesh *mesh, const pg_surface *shape, pg_uv_surface *uvs,
                        const pg_mesh *out, pg_context *context);

#endif
