// One level of Butterfly subdivision. Vertices keep their numbers, and edge e adds vertex
// vertex_count + e, so all levels share the output's positions and attributes.
#ifndef PG_MESH_BUTTERFLY_H
#define PG_MESH_BUTTERFLY_H

#include "mesh/shell.h"

typedef struct pg_butterfly {
    // `fine` has no twins or halves on the last level.
    pg_shell coarse, fine;
    // The edges at each vertex of the cage that takes the modified scheme's stencil; otherwise 0.
    // Later vertices are all regular.
    const int32_t *valences;
    int32_t cage_vertices, attribute_count;
    float tension;
    pg_bool pins_corners;
} pg_butterfly;

// Places the new vertices of these faces' edges. Those beside an irregular vertex become 0.
void pg_place_butterfly_edges(const pg_butterfly *level, int32_t first_face, int32_t end_face);

// Then adds each irregular vertex's share to them.
void pg_place_butterfly_rings(const pg_butterfly *level);

#endif
