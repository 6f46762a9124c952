// Directions and angles. They are worked out in doubles, in which no product of floats overflows
// or becomes a denormal.
#ifndef PG_MESH_GEOMETRY_H
#define PG_MESH_GEOMETRY_H

#include "core/mesh.h"
#include "core/scalar.h"

// Denormals become 0, as they would under flush-to-zero.
static inline double pg_widen(float a) { return fabsf(a) < FLT_MIN ? 0 : a; }
static inline float pg_narrow(double a) { return fabs(a) < FLT_MIN ? 0.0f : (float)a; }

static inline double pg_dot(const double a[3], const double b[3]) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

static inline void pg_cross(const double a[3], const double b[3], double product[3]) {
    product[0] = a[1] * b[2] - a[2] * b[1];
    product[1] = a[2] * b[0] - a[0] * b[2];
    product[2] = a[0] * b[1] - a[1] * b[0];
}

static inline void pg_load_vector(const float *from, double vector[3]) {
    for (int axis = 0; axis < 3; axis++)
        vector[axis] = pg_widen(from[axis]);
}

// Scales `vector` to length 1. If it has no direction, it becomes 0, and so does the result.
static inline pg_bool pg_make_unit(double vector[3]) {
    double square = pg_dot(vector, vector), scale = square > 1e-290 ? 1 / sqrt(square) : 0;
    for (int axis = 0; axis < 3; axis++)
        vector[axis] *= scale;
    return scale != 0;
}

// Stores the direction of `vector`, or +Y if it has none.
static inline void pg_store_normal(double vector[3], float *to) {
    if (!pg_make_unit(vector)) vector[1] = 1;
    for (int axis = 0; axis < 3; axis++)
        to[axis] = pg_float(vector[axis]);
}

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
