// A cage that is an oriented surface, with or without a boundary, as Doo-Sabin and Butterfly need.
#ifndef PG_MESH_MANIFOLD_H
#define PG_MESH_MANIFOLD_H

#include "core/scalar.h"
#include "mesh/links.h"
#include "procgen/subdivide.h"

enum { PG_MOST_LEVELS = 16 };

// One level. Only the cage's links come from pg_link; later ones follow by arithmetic.
typedef struct pg_manifold {
    // Here the twin of a corner on the boundary is pg_rim of that boundary edge's number.
    pg_links links;
    // For each corner, twice its edge's number, plus 1 on the edge's second side.
    int32_t *halves;
    int32_t edge_count, rim_count;
    // NULL where the output has none.
    float *positions, *attributes, *uvs;
} pg_manifold;

// Turns the number of a boundary edge into a twin, and back.
static inline int32_t pg_rim(int32_t number) { return -1 - number; }

// What is known only of the cage's vertices.
typedef struct pg_fans {
    pg_vertex_kind *kinds;
    // The faces at each vertex. Until the surface is open, pg_link works here.
    int32_t *sizes;
} pg_fans;

// Carves the cage's links, halves and fans. Refuses tags and parameters that only splines follow.
pg_status pg_carve_manifold(const pg_subdivide_params *params, const pg_mesh *mesh,
                            pg_manifold *cage, pg_fans *fans, pg_scratch *scratch,
                            pg_context *context);

// Fills them in, or says by index why the mesh is no such surface.
pg_status pg_open_manifold(const pg_mesh *mesh, pg_manifold *cage, const pg_fans *fans,
                           pg_context *context);

// pg_start_mesh, for a result that has no normals, and UVs only if the mesh has.
pg_status pg_start_manifold_output(const pg_mesh *mesh, const pg_mesh_counts *count,
                                   int32_t face_size, pg_mesh *out, pg_context *context);

// Copies the mesh's numbers, flushed, to those arrays of `cage` that are not NULL.
void pg_load_manifold(const pg_mesh *mesh, const pg_manifold *cage);

// Every stored number passes through this, so that no weighted sum of them is ever a denormal.
PG_INLINE float pg_flushed(float value) { return fabsf(value) < 1e-18f ? 0.0f : value; }

// A point on the unit circle. Both schemes weigh a ring of n points by cosines of the angle between
// two of them; splitting those into products makes a ring cost n steps, not n squared.
typedef struct pg_phase {
    double cos, sin;
} pg_phase;

// Remembers the steps of small rings. It starts as zeros.
typedef struct pg_ring_steps {
    pg_phase known[16];
} pg_ring_steps;

// A whole turn divided by `count`.
pg_phase pg_ring_step(pg_ring_steps *steps, int32_t count);

PG_INLINE pg_phase pg_add_phases(pg_phase a, pg_phase b) {
    return (pg_phase){a.cos * b.cos - a.sin * b.sin, a.sin * b.cos + a.cos * b.sin};
}

#endif
