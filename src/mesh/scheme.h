// What pg_subdivide asks of each scheme.
#ifndef PG_MESH_SCHEME_H
#define PG_MESH_SCHEME_H

#include "core/context.h"
#include "procgen/subdivide.h"

// Both are called with valid parameters, and only if corners * 4^levels is within PG_MAX_CORNERS.
typedef struct pg_scheme_steps {
    // Sets the vertices, faces and corners of `capacity`, and carves from a measuring `scratch`.
    // The mesh has passed pg_check_mesh_counts.
    pg_status (*measure)(const pg_subdivide_params *params, const pg_mesh *mesh,
                         pg_mesh_counts *capacity, pg_scratch *scratch, pg_context *context);
    // Claims its scratch and fills `out`, which is not NULL. The mesh has passed pg_mesh_validate.
    pg_status (*run)(const pg_subdivide_params *params, const pg_mesh *mesh, pg_mesh *out,
                     pg_context *context);
} pg_scheme_steps;

// Catmull-Clark and Loop, which differ only in their smooth rules and how they split a face.
extern const pg_scheme_steps pg_spline_steps;

extern const pg_scheme_steps pg_doo_sabin_steps;
extern const pg_scheme_steps pg_butterfly_steps;

// Refuses, by index, the first face that is not a triangle.
pg_status pg_require_triangles(const pg_mesh *mesh, pg_context *context);

// Refuses, with the count, an output that would pass PG_MAX_CORNERS.
pg_status pg_check_corner_limit(int64_t corners, pg_context *context);

// The checks that come before `measure`.
pg_status pg_check_subdivision(const pg_subdivide_params *params, const pg_mesh *mesh,
                               pg_context *context);

// The checks that come before `run`.
pg_status pg_check_subdivision_call(const pg_subdivide_params *params, const pg_mesh *mesh,
                                    const pg_mesh *out, pg_context *context);

#endif
