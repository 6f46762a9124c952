// What Doo-Sabin and Butterfly share: levels whose edges are numbered, and which carry no tags.
#ifndef PG_MESH_SHELL_H
#define PG_MESH_SHELL_H

#include "core/scalar.h"
#include "mesh/links.h"
#include "procgen/subdivide.h"

enum { PG_MOST_LEVELS = 16 };

// The twins of corners on an edge that is flipped or non-manifold: the first, and the others.
enum { PG_SHARED_FIRST = -2, PG_SHARED_LATER = -3 };

// One level. Only the cage's links come from pg_link; later ones follow by arithmetic.
typedef struct pg_shell {
    pg_links links;
    // For each corner, twice its edge's number, plus 1 if it runs against the edge's first corner.
    int32_t *halves;
    // The second counts the edges on the boundary.
    int32_t edge_count, rim_count;
    // NULL where the output has none.
    float *positions, *attributes, *uvs;
} pg_shell;

// What is known only of the cage's vertices.
typedef struct pg_fans {
    pg_vertex_kind *kinds;
    // The faces at each vertex. Until the shell is open, pg_link works here.
    int32_t *sizes;
} pg_fans;

// Carves the cage's links, halves and fans. Refuses tags and parameters that only splines follow.
pg_status pg_carve_shell(const pg_subdivide_params *params, const pg_mesh *mesh, pg_shell *cage,
                         pg_fans *fans, pg_scratch *scratch, pg_context *context);

// Fills them in.
pg_status pg_open_shell(const pg_mesh *mesh, pg_shell *cage, const pg_fans *fans,
                        pg_context *context);

// pg_start_mesh, for a result that has no normals, and UVs only if the mesh has.
pg_status pg_start_shell_output(const pg_mesh *mesh, const pg_mesh_counts *count, int32_t face_size,
                                pg_mesh *out, pg_context *context);

// Copies the mesh's numbers, flushed, to those arrays of `cage` that are not NULL.
void pg_load_shell(const pg_mesh *mesh, const pg_shell *cage);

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
