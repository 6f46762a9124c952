// A branch is one tube through its segments: a ring at each joint, mitred and without twist.
#include "lsystem/plant.h"

typedef struct branch_tube {
    pg_plant_builder *builder;
    const double *circle;
    int32_t sides;
    // Along the current segment, and two directions across it.
    double direction[3], across[2][3];
    // How much the radius shrinks per unit of length.
    double slope;
    // The latest ring: its first vertex, how many it has, and its v.
    int32_t ring, ring_size;
    float v;
} branch_tube;

// A branch that grows out of another starts inside it, and needs no cap there.
static int has_base_cap(const pg_segment *first) { return first->parent < 0; }

static int has_end_ring(const pg_segment *segment) {
    return segment->next >= 0 || pg_float(segment->widths[1]) > 0;
}

void pg_count_branch(const pg_segment *segments, int32_t first, int32_t sides, int64_t counts[2]) {
    const int64_t caps = 1 + has_base_cap(&segments[first]);
    int64_t rings = 1;
    for (int32_t i = first; i >= 0; i = segments[i].next)
        rings += has_end_ring(&segments[i]);
    counts[0] += rings * sides + caps;
    counts[1] += (2 * (rings - 1) + caps) * sides;
}

// Joins the `size` latest vertices to the ring before. Either may be a single point.
static void join_ring(branch_tube *tube, int32_t size, float v) {
    pg_plant_builder *builder = tube->builder;
    const int32_t before = tube->ring, ring = builder->vertices - size, sides = tube->sides;
    const int was_round = tube->ring_size > 1, is_round = size > 1;
    for (int32_t side = 0; tube->ring_size && side < sides; side++) {
        const int32_t next = side + 1 < sides ? side + 1 : 0;
        const float u = (float)side / (float)sides, next_u = (float)(side + 1) / (float)sides;
        if (was_round) {
            pg_add_plant_corner(builder, before + side, u, tube->v);
            pg_add_plant_corner(builder, before + next, next_u, tube->v);
            pg_add_plant_corner(builder, ring + next * is_round, next_u, v);
        }
        if (is_round) {
            pg_add_plant_corner(builder, before + side * was_round, u, tube->v);
            pg_add_plant_corner(builder, ring + next, next_u, v);
            pg_add_plant_corner(builder, ring + side, u, v);
        }
    }
    tube->ring = ring;
    tube->ring_size = size;
    tube->v = v;
}

static void add_cap(branch_tube *tube, const float *centre, const float *colour, double outwards,
                    float v) {
    double position[3], normal[3];
    pg_load_vector(centre, position);
    for (int axis = 0; axis < 3; axis++)
        normal[axis] = outwards * tube->direction[axis];
    pg_add_plant_vertex(tube->builder, position, normal, colour);
    join_ring(tube, 1, v);
}

// Cuts the tube with the plane through `centre` that faces `mitre`.
static void add_ring(branch_tube *tube, const float *centre, const double mitre[3], float width,
                     const float *colour, float v) {
    const double radius = pg_widen(width) / 2;
    const double stretch = 1 / pg_greater(pg_dot(tube->direction, mitre), 0.4);
    double middle[3], spokes[2][3], normals[2][3];
    pg_load_vector(centre, middle);
    for (int i = 0; i < 2; i++) {
        const double lean = pg_dot(tube->across[i], mitre);
        for (int axis = 0; axis < 3; axis++) {
            spokes[i][axis] =
                radius * (tube->across[i][axis] - tube->direction[axis] * lean * stretch);
            normals[i][axis] = tube->across[i][axis] - mitre[axis] * lean;
        }
    }
    for (const double *at = tube->circle; at < tube->circle + 2 * (size_t)tube->sides; at += 2) {
        double position[3], normal[3];
        PG_UNROLLED_FOR (int axis = 0; axis < 3; axis++) {
            position[axis] = middle[axis] + at[0] * spokes[0][axis] + at[1] * spokes[1][axis];
            normal[axis] =
                at[0] * normals[0][axis] + at[1] * normals[1][axis] + tube->slope * mitre[axis];
        }
        pg_add_plant_vertex(tube->builder, position, normal, colour);
    }
    join_ring(tube, tube->sides, v);
}

// Mirroring in the mitre's plane carries a cross-section on with the least rotation.
static void carry_across(branch_tube *tube, const double mitre[3], const double direction[3]) {
    const double lean = 2 * pg_dot(tube->across[0], mitre);
    for (int axis = 0; axis < 3; axis++) {
        tube->across[0][axis] -= lean * mitre[axis];
        tube->direction[axis] = direction[axis];
    }
    pg_cross(direction, tube->across[0], tube->across[1]);
}

static double slope_of(const pg_segment *segment, double length) {
    const double narrowing = (pg_widen(segment->widths[0]) - pg_widen(segment->widths[1])) / 2;
    return length > fabs(narrowing) ? narrowing / length : 0;
}

void pg_build_branch(pg_plant_builder *builder, const pg_segment *segments, int32_t first,
                     int32_t sides, const double *circle) {
    const pg_segment *segment = &segments[first];
    branch_tube tube = {.builder = builder, .circle = circle, .sides = sides};
    double length = pg_segment_direction(segment, tube.direction), distance = length;
    const double per_girth = 1 / (PG_PI * pg_greater(segment->widths[0], 1e-9));
    pg_square_to(tube.direction, tube.across[0]);
    pg_cross(tube.direction, tube.across[0], tube.across[1]);
    tube.slope = slope_of(segment, length);
    if (has_base_cap(segment)) add_cap(&tube, segment->start, segment->colour, -1, -0.125f);
    add_ring(&tube, segment->start, tube.direction, segment->widths[0], segment->colour, 0);

    for (; segment->next >= 0; segment = &segments[segment->next]) {
        const pg_segment *next = &segments[segment->next];
        double direction[3], mitre[3];
        length = pg_segment_direction(next, direction);
        for (int axis = 0; axis < 3; axis++)
            mitre[axis] = tube.direction[axis] + direction[axis];
        pg_make_unit(mitre);
        add_ring(&tube, segment->end, mitre, segment->widths[1], next->colour,
                 pg_float(distance * per_girth));
        carry_across(&tube, mitre, direction);
        tube.slope = slope_of(next, length);
        distance += length;
    }
    float v = pg_float(distance * per_girth);
    if (has_end_ring(segment)) {
        add_ring(&tube, segment->end, tube.direction, segment->widths[1], segment->colour, v);
        v += 0.125f;
    }
    add_cap(&tube, segment->end, segment->colour, 1, v);
}
