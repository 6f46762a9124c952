// Ear clipping. Clipping changes the rank of only two corners, so a face of n corners costs n^2.
#include "mesh/carry.h"
#include "procgen/mesh_tools.h"

// What clipping a corner would do, from best to worst. A face that crosses itself may have no ear.
typedef enum { EAR_EMPTY, EAR_TRUE, EAR_COVERING, EAR_REFLEX } ear_rank;

// A corner of what is left of a face, in the face's plane.
typedef struct ear {
    double x, y;
    // The square of the length of the edge that clipping would add.
    double cut;
    ear_rank rank;
    struct ear *before, *after;
} ear;

typedef struct triangulation {
    pg_mesh_counts count;
    int32_t largest_face;
    ear *ears;
} triangulation;

static double ear_turn(const ear *a, const ear *b, const ear *c) {
    return (b->x - a->x) * (c->y - a->y) - (b->y - a->y) * (c->x - a->x);
}

static int is_same_place(const ear *a, const ear *b) { return a->x == b->x && a->y == b->y; }

// Drops the axis that the face looks along. That is exact, so points in a line stay in a line.
static void project_face(const pg_mesh *mesh, pg_polygon face, ear *ears) {
    double normal[3];
    pg_polygon_normal(mesh, face, normal);
    int up = fabs(normal[1]) > fabs(normal[0]);
    if (fabs(normal[2]) > fabs(normal[up])) up = 2;
    int x = (up + (normal[up] < 0 ? 2 : 1)) % 3, y = 3 - up - x;
    for (int32_t corner = face.first; corner < face.end; corner++) {
        const float *position = mesh->positions + 3 * (size_t)mesh->corners[corner];
        ears[corner - face.first] =
            (ear){.x = pg_widen(position[x]),
                  .y = pg_widen(position[y]),
                  .before = &ears[pg_corner_before(face, corner) - face.first],
                  .after = &ears[pg_corner_after(face, corner) - face.first]};
    }
}

// Corners in the same place as the triangle's own are where a face touches itself.
static ear_rank rank_ear(const ear *tip) {
    const ear *before = tip->before, *after = tip->after;
    if (is_same_place(tip, before) || is_same_place(tip, after) || is_same_place(before, after))
        return EAR_EMPTY;
    if (ear_turn(before, tip, after) <= 0) return EAR_REFLEX;
    for (const ear *other = after->after; other != before; other = other->after)
        if (ear_turn(after, before, other) >= 0 && ear_turn(before, tip, other) >= 0 &&
            ear_turn(tip, after, other) >= 0 && !is_same_place(other, before) &&
            !is_same_place(other, tip) && !is_same_place(other, after))
            return EAR_COVERING;
    return EAR_TRUE;
}

typedef struct clipping {
    const pg_mesh *mesh;
    pg_polygon face;
    ear *ears;
    pg_mesh *out;
} clipping;

static int32_t ear_corner(const clipping *work, const ear *tip) {
    return work->face.first + (int32_t)(tip - work->ears);
}

static void judge_ear(const clipping *work, ear *tip) {
    double cut[3];
    pg_corner_step(work->mesh, ear_corner(work, tip->before), ear_corner(work, tip->after), cut);
    tip->cut = pg_dot(cut, cut);
    tip->rank = rank_ear(tip);
}

static void add_triangle(const clipping *work, int32_t a, int32_t b, int32_t c) {
    const int32_t corners[3] = {a, b, c};
    for (int i = 0; i < 3; i++)
        pg_carry_corner(work->mesh, corners[i], work->mesh->corners[corners[i]], work->out);
    pg_close_face(work->out);
}

static void clip_ears(const clipping *work) {
    int32_t size = work->face.end - work->face.first;
    for (int32_t i = 0; i < size; i++)
        judge_ear(work, &work->ears[i]);
    for (ear *start = work->ears + 1; size >= 3; size--) {
        ear *best = start;
        for (ear *tip = start->after; size > 3 && tip != start; tip = tip->after)
            if (tip->rank < best->rank || (tip->rank == best->rank && tip->cut < best->cut))
                best = tip;
        add_triangle(work, ear_corner(work, best->before), ear_corner(work, best),
                     ear_corner(work, best->after));
        best->before->after = start = best->after;
        start->before = best->before;
        if (size <= 4) continue;
        judge_ear(work, start->before);
        judge_ear(work, start);
    }
}

// Whether every triangle of a fan from the first corner faces the way that the face does.
static pg_bool can_fan(const pg_mesh *mesh, pg_polygon face) {
    double normal[3], side[3], next_side[3], area[3];
    pg_polygon_normal(mesh, face, normal);
    for (int32_t corner = face.first + 2; corner < face.end; corner++) {
        pg_corner_step(mesh, face.first, corner - 1, side);
        pg_corner_step(mesh, face.first, corner, next_side);
        pg_cross(side, next_side, area);
        if (pg_dot(area, normal) < 0) return 0;
    }
    return 1;
}

static pg_bool is_clipped(int32_t size) { return size > 3 && size <= PG_MAX_CONCAVE_CORNERS; }

static void triangulate_face(const clipping *work) {
    pg_polygon face = work->face;
    if (is_clipped(face.end - face.first)) {
        project_face(work->mesh, face, work->ears);
        clip_ears(work);
        return;
    }
    for (int32_t corner = face.first + 2; corner < face.end; corner++)
        add_triangle(work, face.first, corner - 1, corner);
}

// Each face before it has given two triangles fewer than it has corners.
static int32_t first_triangle(const pg_mesh *mesh, int32_t face) {
    return pg_first_corner(mesh, face) - 2 * face;
}

static pg_status plan_triangulation(triangulation *plan, const pg_mesh *mesh, pg_context *context) {
    PG_TRY(pg_mesh_validate(mesh, context));
    *plan = (triangulation){.count = mesh->count};
    for (int32_t index = 0; index < mesh->count.faces; index++) {
        pg_polygon face = pg_polygon_of(mesh, index);
        int32_t size = face.end - face.first;
        if (is_clipped(size)) plan->largest_face = pg_max(plan->largest_face, size);
        if (size > PG_MAX_CONCAVE_CORNERS && !can_fan(mesh, face))
            return PG_FAIL_AT(context, PG_ERROR_LIMIT, "faces", index,
                              "is concave and has more than 8192 corners");
    }
    int64_t triangles = first_triangle(mesh, mesh->count.faces), holes = 0;
    for (int32_t i = 0; i < mesh->count.holes; i++)
        holes += first_triangle(mesh, mesh->holes[i] + 1) - first_triangle(mesh, mesh->holes[i]);
    if (3 * triangles > PG_MAX_CORNERS || holes > PG_MAX_CORNERS)
        return PG_FAIL(context, PG_ERROR_LIMIT, "mesh",
                       "would pass 536870912 elements of one kind");
    plan->count.faces = (int32_t)triangles;
    plan->count.corners = (int32_t)(3 * triangles);
    plan->count.holes = (int32_t)holes;
    return PG_OK;
}

static void lay_out_triangulation(triangulation *plan, pg_scratch *scratch) {
    plan->ears = pg_carve(scratch, (uint64_t)plan->largest_face, sizeof(ear));
}

pg_status pg_triangulate_size(const pg_mesh *mesh, pg_mesh_counts *capacity, size_t *scratch_bytes,
                              pg_context *context) {
    triangulation plan;
    pg_scratch scratch = {0};
    PG_TRY(plan_triangulation(&plan, mesh, context));
    lay_out_triangulation(&plan, &scratch);
    return pg_report_carrying(&plan.count, &scratch, capacity, scratch_bytes, context);
}

pg_status pg_triangulate(const pg_mesh *mesh, pg_mesh *out, pg_context *context) {
    triangulation plan;
    pg_scratch scratch = {0};
    PG_TRY(plan_triangulation(&plan, mesh, context));
    lay_out_triangulation(&plan, &scratch);
    PG_TRY(pg_claim_scratch(&scratch, context));
    lay_out_triangulation(&plan, &scratch);
    PG_TRY(pg_start_carrying(mesh, out, &plan.count, 3, context));
    for (int32_t vertex = 0; vertex < mesh->count.vertices; vertex++)
        pg_carry_vertex(mesh, vertex, out);
    for (int32_t face = 0; face < mesh->count.faces; face++)
        triangulate_face(&(clipping){mesh, pg_polygon_of(mesh, face), plan.ears, out});
    pg_carry_tags(mesh, NULL, NULL, 0, out);
    for (int32_t i = 0; out->holes && i < mesh->count.holes; i++) {
        int32_t hole = mesh->holes[i], end = first_triangle(mesh, hole + 1);
        for (int32_t triangle = first_triangle(mesh, hole); triangle < end; triangle++)
            out->holes[out->count.holes++] = triangle;
    }
    return pg_finish_carrying(out, context);
}
