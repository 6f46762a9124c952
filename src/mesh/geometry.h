// The directions and angles of faces.
#ifndef PG_MESH_GEOMETRY_H
#define PG_MESH_GEOMETRY_H

#include "core/mesh.h"
#include "core/vector.h"

// The vector from the vertex at one corner to that at another.
static inline void pg_corner_step(const pg_mesh *mesh, int32_t from, int32_t to, double step[3]) {
    const float *start = mesh->positions + 3 * (size_t)mesh->corners[from];
    const float *end = mesh->positions + 3 * (size_t)mesh->corners[to];
    for (int axis = 0; axis < 3; axis++)
        step[axis] = pg_widen(end[axis]) - pg_widen(start[axis]);
}

// The corners of a face, from `first` up to `end`.
typedef struct pg_polygon {
    int32_t first, end;
} pg_polygon;

static inline pg_polygon pg_polygon_of(const pg_mesh *mesh, int32_t face) {
    return (pg_polygon){pg_first_corner(mesh, face), pg_first_corner(mesh, face + 1)};
}

static inline int32_t pg_corner_after(pg_polygon face, int32_t corner) {
    return corner + 1 < face.end ? corner + 1 : face.first;
}

static inline int32_t pg_corner_before(pg_polygon face, int32_t corner) {
    return (corner > face.first ? corner : face.end) - 1;
}

// The direction in which the face shows its largest area, or 0.
void pg_polygon_normal(const pg_mesh *mesh, pg_polygon face, double normal[3]);

// The inner angle at a corner, in radians.
double pg_corner_angle(const pg_mesh *mesh, pg_polygon face, const double normal[3],
                       int32_t corner);

#endif
