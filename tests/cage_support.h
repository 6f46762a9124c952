// Cages for the tests of the winged edge and of Catmull-Clark and Loop.
#ifndef CAGE_SUPPORT_H
#define CAGE_SUPPORT_H

#include "mesh_support.h"

// From -1 to 1. Bits 0, 1 and 2 of a vertex's index give its x, y and z.
#define CUBE_CAGE                                                                                  \
    "v -1 -1 -1\nv 1 -1 -1\nv -1 1 -1\nv 1 1 -1\nv -1 -1 1\nv 1 -1 1\nv -1 1 1\nv 1 1 1\n"         \
    "f 1 3 4 2\nf 5 6 8 7\nf 1 2 6 5\nf 3 7 8 4\nf 1 5 7 3\nf 2 4 8 6\n"

enum {
    CAGE_TRIANGLES = 1,
    // Leaves out faces at random, which makes boundaries, bow-ties and unused vertices.
    CAGE_GAPS = 2,
    // Creases, sharp vertices, holes, and a random kind of boundary and creasing.
    CAGE_TAGS = 4,
    // Corners name random vertices.
    CAGE_SOUP = 8
};

// A bumpy torus of triangles, quads and hexagons, with UVs in two islands.
pg_mesh random_cage(uint64_t seed, int flags);

// The build must succeed.
pg_winged winged_of(const pg_mesh *mesh);

// Whether `vertex` is one of the cage's, and has a closed fan of two faces.
int has_two_faces_only(const pg_winged *cage, int32_t vertex);

// Sizes an output with every optional array, and subdivides into it.
pg_mesh subdivided_cage(const pg_subdivide_params *params, const pg_mesh *mesh);

pg_subdivide_params spline_params(pg_scheme scheme, int32_t levels);

#endif
