// Where each vertex of the last level ends up after endless subdivision, and the normal there. The
// weights are left eigenvectors of the step that maps a vertex's ring to its next ring.
#include "core/scalar.h"
#include "mesh/level.h"
#include "procgen/maths.h"

typedef struct limit_work {
    const pg_surface *surface;
    const pg_level *level;
    const pg_float4 *points;
    pg_channels to;
    float *normals;
} limit_work;

typedef struct ring_summary {
    pg_float4 neighbours, diagonals, sharp_neighbours;
    int32_t valence, sharp_count;
    pg_bool is_corner;
    // The first sharp edge, or the first of all.
    pg_spoke start;
} ring_summary;

// The vertex across the quad from a spoke's vertex.
static int32_t diagonal_of(const pg_links *links, const pg_spoke *spoke) {
    return links->corners[spoke->corner ^ 2];
}

PG_INLINE void summarise_ring(const limit_work *work, int32_t vertex, ring_summary *ring,
                              int32_t size) {
    const pg_links *links = &work->level->links;
    uint8_t rule = work->level->rules[vertex];
    ring->neighbours = ring->diagonals = ring->sharp_neighbours = f4_splat(0);
    ring->valence = ring->sharp_count = 0;
    ring->start = pg_first_spoke(links, vertex, size);
    for (pg_spoke spoke = ring->start; spoke.corner >= 0; pg_next_spoke(links, &spoke, size)) {
        ring->valence++;
        ring->neighbours = f4_add(ring->neighbours, work->points[spoke.far]);
        if (size == 4)
            ring->diagonals = f4_add(ring->diagonals, work->points[diagonal_of(links, &spoke)]);
        if (rule == PG_RULE_SMOOTH || pg_edge_sharpness(work->level, spoke.corner) == 0) continue;
        ring->sharp_neighbours = f4_add(ring->sharp_neighbours, work->points[spoke.far]);
        if (ring->sharp_count++ == 0) ring->start = spoke;
    }
    ring->start.first = ring->start.corner;
    ring->is_corner = rule == PG_RULE_PINNED || ring->sharp_count > 2 ||
                      pg_vertex_sharpness(work->surface, work->surface->depth, vertex) > 0;
}

static pg_float4 limit_position(const limit_work *work, int32_t vertex, const ring_summary *ring) {
    pg_float4 own = work->points[vertex];
    float n = (float)ring->valence;
    if (ring->is_corner) return own;
    if (ring->sharp_count == 2) return f4_mix(own, 2.0f / 3, ring->sharp_neighbours, 1.0f / 6);
    if (work->surface->is_loop) {
        float weight = 1 / (n + 0.375f / pg_loop_weight(ring->valence));
        return f4_mix(own, 1 - n * weight, ring->neighbours, weight);
    }
    pg_float4 around = f4_add(f4_scale(ring->neighbours, 4), ring->diagonals);
    return f4_mix(own, n / (n + 5), around, 1 / (n * (n + 5)));
}

// Adds `weight` times the way from `vertex` to `other`. The weights of a tangent sum to 0, so this
// also accounts for the vertex's own.
static void add_offset(const limit_work *work, int32_t vertex, int32_t other, double weight,
                       double sum[3]) {
    pg_float4 offset = f4_add(work->points[other], f4_scale(work->points[vertex], -1));
    for (int axis = 0; axis < 3; axis++)
        sum[axis] += weight * f4_at(offset, axis);
}

// Adds the direction of a x b, if it has one.
static void add_unit_cross(const double a[3], const double b[3], double sum[3]) {
    double cross[3] = {a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2],
                       a[0] * b[1] - a[1] * b[0]};
    double length = sqrt(cross[0] * cross[0] + cross[1] * cross[1] + cross[2] * cross[2]);
    for (int axis = 0; length > 0 && axis < 3; axis++)
        sum[axis] += cross[axis] / length;
}

// A cosine and a sine.
typedef struct ring_angle {
    double cos, sin;
} ring_angle;

// 1 / `parts` of a turn.
static void divide_turn(int32_t parts, ring_angle *angle) {
    angle->cos = parts == 4 ? 0 : parts == 6 ? 0.5 : pg_cos(2 * PG_PI / parts);
    angle->sin = sqrt(1 - angle->cos * angle->cos);
}

static void advance_angle(ring_angle *angle, const ring_angle *step) {
    double turned_cos = angle->cos * step->cos - angle->sin * step->sin;
    angle->sin = angle->sin * step->cos + angle->cos * step->sin;
    angle->cos = turned_cos;
}

static void add_smooth_normal(const limit_work *work, int32_t vertex, const ring_summary *ring,
                              double normal[3]) {
    const pg_links *links = &work->level->links;
    ring_angle step, angle = {1, 0};
    divide_turn(ring->valence, &step);
    double edge_weight = 1 + step.cos + sqrt((1 + step.cos) * (9 + step.cos));
    double along[3] = {0}, across[3] = {0};
    for (pg_spoke spoke = ring->start; spoke.corner >= 0;
         pg_next_spoke(links, &spoke, links->size)) {
        ring_angle before = angle;
        advance_angle(&angle, &step);
        add_offset(work, vertex, spoke.far, edge_weight * before.cos, along);
        add_offset(work, vertex, spoke.far, edge_weight * before.sin, across);
        if (work->surface->is_loop) continue;
        add_offset(work, vertex, diagonal_of(links, &spoke), before.cos + angle.cos, along);
        add_offset(work, vertex, diagonal_of(links, &spoke), before.sin + angle.sin, across);
    }
    add_unit_cross(along, across, normal);
}

// The normal of the `faces` from `spoke` to the crease's other edge, where it leaves `spoke`.
static void add_side_normal(const limit_work *work, int32_t vertex, pg_spoke *spoke, int32_t faces,
                            double normal[3]) {
    const pg_links *links = &work->level->links;
    ring_angle step, angle = {1, 0};
    divide_turn(2 * faces, &step);
    double sines = faces > 1 ? (1 + step.cos) / step.sin : 0;
    double end_weight = faces == 1               ? 1
                        : work->surface->is_loop ? (step.sin - sines) / (1 + 2 * step.cos)
                                                 : -sines * (1 + 2 * step.cos);
    double along[3] = {0}, across[3] = {0};
    add_offset(work, vertex, spoke->far, 1, along);
    add_offset(work, vertex, spoke->far, end_weight, across);
    for (int32_t face = 0; face < faces; face++) {
        double before = angle.sin;
        advance_angle(&angle, &step);
        add_offset(work, vertex, spoke->far, work->surface->is_loop ? before : 4 * before, across);
        if (!work->surface->is_loop)
            add_offset(work, vertex, diagonal_of(links, spoke), before + angle.sin, across);
        pg_next_spoke(links, spoke, links->size);
    }
    add_offset(work, vertex, spoke->far, -1, along);
    add_offset(work, vertex, spoke->far, end_weight, across);
    add_unit_cross(along, across, normal);
}

// A crease has a normal on each side, and gets the direction between them.
static void add_crease_normals(const limit_work *work, int32_t vertex, const ring_summary *ring,
                               double normal[3]) {
    const pg_links *links = &work->level->links;
    pg_spoke spoke = ring->start, ahead = spoke;
    int32_t faces = 0;
    do {
        pg_next_spoke(links, &ahead, links->size);
        faces++;
    } while (pg_edge_sharpness(work->level, ahead.corner) == 0);
    add_side_normal(work, vertex, &spoke, faces, normal);
    if (!spoke.is_end) add_side_normal(work, vertex, &spoke, ring->valence - faces, normal);
}

static void add_face_normals(const limit_work *work, int32_t vertex, const ring_summary *ring,
                             double normal[3]) {
    const pg_links *links = &work->level->links;
    for (pg_spoke spoke = ring->start; spoke.corner >= 0 && !spoke.is_end;) {
        double first[3] = {0}, second[3] = {0};
        add_offset(work, vertex, spoke.far, 1, first);
        pg_next_spoke(links, &spoke, links->size);
        add_offset(work, vertex, spoke.far, 1, second);
        add_unit_cross(first, second, normal);
    }
}

static double length_of_normal(const double normal[3]) {
    return sqrt(normal[0] * normal[0] + normal[1] * normal[1] + normal[2] * normal[2]);
}

// A corner has no one normal, and gets the mean of its faces'. So does a vertex whose tangents
// vanish. If that fails too, the normal points up.
static void write_limit_normal(const limit_work *work, int32_t vertex, const ring_summary *ring) {
    const double least = 1e-6;
    double normal[3] = {0};
    if (!ring->is_corner && ring->sharp_count == 2) add_crease_normals(work, vertex, ring, normal);
    if (!ring->is_corner && ring->sharp_count < 2) add_smooth_normal(work, vertex, ring, normal);
    if (length_of_normal(normal) < least) add_face_normals(work, vertex, ring, normal);
    if (length_of_normal(normal) < least) normal[1] = 1;
    double scale = 1 / length_of_normal(normal);
    for (int axis = 0; axis < 3; axis++)
        work->normals[3 * (size_t)vertex + (size_t)axis] = pg_float(normal[axis] * scale);
}

static void limit_job(void *data, int64_t first, int64_t end, int32_t worker) {
    (void)worker;
    const limit_work *work = data;
    for (int32_t vertex = (int32_t)first; vertex < end; vertex++) {
        ring_summary ring;
        if (work->surface->is_loop)
            summarise_ring(work, vertex, &ring, 3);
        else
            summarise_ring(work, vertex, &ring, 4);
        pg_store_point(work->to, vertex, pg_settled(limit_position(work, vertex, &ring)));
        if (work->normals) write_limit_normal(work, vertex, &ring);
    }
}

pg_status pg_limit_points(const pg_surface *surface, const pg_float4 *points, pg_channels to,
                          float *normals, pg_context *context) {
    limit_work work = {surface, &surface->levels[surface->depth], points, to, normals};
    return pg_run_spans(context, limit_job, &work, work.level->links.vertex_count,
                        8 * PG_LEVEL_ITEM_COST);
}
