// Picking triangles of a mesh in proportion to their area.
#ifndef PG_MOTION_EMITTING_SURFACE_H
#define PG_MOTION_EMITTING_SURFACE_H

#include "core/context.h"
#include "core/mesh.h"

typedef struct pg_emitting_triangle {
    // The share of the area that it and those before it have.
    double share;
    int32_t vertices[3];
    float normal[3];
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

// The triangle that a random word picks.
static inline const pg_emitting_triangle *pg_pick_triangle(const pg_emitting_surface *surface,
                                                           uint32_t bits) {
    const pg_emitting_triangle *triangle = surface->triangles;
    const double share = bits * 0x1p-32;
    triangle += triangle[(uint64_t)bits * (uint64_t)surface->count >> 32].guide;
    // Most searches end within two steps, which are quicker without a branch.
    triangle += triangle->share <= share;
    triangle += triangle->share <= share;
    while (triangle->share <= share)
        triangle++;
    return triangle;
}

#endif
