// One level of Doo-Sabin subdivision.
//
// Corner c becomes vertex c. After those come two vertices on each boundary edge, then the pinned
// corners. Faces keep their numbers and corners; after them come a quad for each edge, then a face
// for each vertex. From the second level on, that face is a quad too.
#ifndef PG_MESH_DOO_SABIN_H
#define PG_MESH_DOO_SABIN_H

#include "mesh/shell.h"

typedef struct pg_doo_sabin {
    // `fine` has no twins or halves on the last level.
    pg_shell coarse, fine;
    // The UV of each fine vertex, in the face that made it.
    float *vertex_uvs;
    // The cage's corners at pinned vertices; each level moves them on.
    int32_t *pins;
    int32_t pin_count, attribute_count;
} pg_doo_sabin;

// Here the twin of a corner on the boundary holds that boundary edge's number. This turns either
// into the other.
static inline int32_t pg_rim(int32_t number) { return -1 - number; }

// The new vertex near the start of a boundary corner's edge. The next one is near its end.
PG_INLINE int32_t pg_rim_vertex(const pg_links *links, int32_t corner) {
    return links->corner_count + 2 * pg_rim(links->twins[corner]);
}

static inline int32_t pg_pin_vertex(const pg_shell *coarse, int32_t pin) {
    return coarse->links.corner_count + 2 * coarse->rim_count + pin;
}

// The corner of an edge's quad that runs against `corner`.
PG_INLINE int32_t pg_quad_corner(const pg_shell *coarse, int32_t corner) {
    return coarse->links.corner_count + 2 * coarse->halves[corner];
}

// Fills in `fine`, whose counts and face starts are set. Every coarse vertex must have a face.
pg_status pg_refine_doo_sabin(pg_doo_sabin *level, pg_context *context);

// Places the vertices that these faces make: their positions, attributes and `vertex_uvs`.
void pg_place_doo_sabin_faces(const pg_doo_sabin *level, int32_t first_face, int32_t end_face);

void pg_place_doo_sabin_pins(const pg_doo_sabin *level);

// A pg_span_job on a finished level: gives the corners of these fine faces their UVs.
void pg_spread_doo_sabin_uvs(void *data, int64_t first, int64_t end, int32_t worker);

#endif
