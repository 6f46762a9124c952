// Picking points evenly from the surface of a mesh.
#ifndef PG_MOTION_EMITTING_SURFACE_H
#define PG_MOTION_EMITTING_SURFACE_H

#include "core/context.h"
#include "core/mesh.h"

typedef struct pg_emitting_triangle {
    // The share of the area that it and those before it have.
    double share;
    int32_t vertices[3];
    // For triangle i of n, the first whose share may pass i / n: where a search starts.
    int32_t guide;
} pg_emitting_triangle;

typedef struct pg_emitting_surface {
    const pg_mesh *mesh;
    pg_emitting_triangle *triangles;
    int32_t count;
} pg_emitting_surface;

// For a mesh whose counts have been checked.
void pg_carve_emitting_surface(const pg_mesh *mesh, pg_scratch *scratch,
                               pg_emitting_surface *surface);

pg_status pg_open_emitting_surface(const pg_mesh *mesh, pg_emitting_surface *surface,
                                   pg_context *context);

// The point and unit normal that two random words pick.
void pg_pick_from_surface(const pg_emitting_surface *surface, uint32_t which, uint32_t where,
                          float point[3], float normal[3]);

#endif
