// Butterfly's stencils: Dyn, Levin and Gregory's eight points, and Zorin, Schroeder and Sweldens'
// rings around irregular vertices.
#include "mesh/butterfly.h"

PG_INLINE int is_irregular_vertex(const pg_butterfly *level, int32_t vertex) {
    return vertex < level->cage_vertices && level->valences[vertex];
}

PG_INLINE float *point_at_corner(const pg_links *links, float *values, size_t width,
                                 int32_t corner) {
    return values + width * (size_t)links->corners[corner];
}

PG_INLINE float *point_of_edge(const pg_shell *coarse, float *values, size_t width,
                               int32_t corner) {
    return values + width * (size_t)(coarse->links.vertex_count + (coarse->halves[corner] >> 1));
}

// The four-point curve, which depends on nothing but the boundary. It runs straight on past a
// pinned corner. An edge that is flipped or non-manifold stays straight.
static void place_on_butterfly_rim(const pg_butterfly *level, float *values, size_t width,
                                   int32_t corner) {
    const pg_links *links = &level->coarse.links;
    int32_t next = pg_next_corner(links, corner, 3), last = corner, first = next;
    while (pg_turn(links, last, 3) >= 0)
        last = pg_turn(links, last, 3);
    while (links->twins[first] >= 0)
        first = pg_next_corner(links, links->twins[first], 3);
    const float *a = point_at_corner(links, values, width, corner);
    const float *b = point_at_corner(links, values, width, next);
    const float *before = point_at_corner(links, values, width, pg_previous_corner(links, last, 3));
    const float *after = point_at_corner(links, values, width, pg_next_corner(links, first, 3));
    int is_shared = links->twins[corner] == PG_SHARED_FIRST;
    int pins_a = is_shared || (level->pins_corners && last == corner);
    int pins_b = is_shared || (level->pins_corners && first == next);
    float *out = point_of_edge(&level->coarse, values, width, corner);
    for (size_t i = 0; i < width; i++) {
        float bend =
            (pins_a ? b[i] - a[i] : a[i] - before[i]) + (pins_b ? a[i] - b[i] : b[i] - after[i]);
        out[i] = pg_flushed(0.5f * (a[i] + b[i]) + level->tension * bend);
    }
}

// The vertex across a corner's edge. Past the boundary, `ghost` completes a parallelogram.
PG_INLINE const float *butterfly_wing(const pg_links *links, float *values, size_t width,
                                      int32_t corner, float *ghost) {
    int32_t twin = links->twins[corner];
    if (twin >= 0) return point_at_corner(links, values, width, pg_previous_corner(links, twin, 3));
    const float *a = point_at_corner(links, values, width, corner);
    const float *b = point_at_corner(links, values, width, pg_next_corner(links, corner, 3));
    const float *tip = point_at_corner(links, values, width, pg_previous_corner(links, corner, 3));
    for (size_t i = 0; i < width; i++)
        ghost[i] = a[i] + b[i] - tip[i];
    return ghost;
}

PG_INLINE void place_butterfly_edge(const pg_butterfly *level, float *values, size_t width,
                                    int32_t corner, int32_t next, int32_t previous) {
    const pg_links *links = &level->coarse.links;
    int32_t twin = links->twins[corner];
    if (twin > corner || twin == PG_SHARED_LATER) return;
    if (twin < 0) {
        place_on_butterfly_rim(level, values, width, corner);
        return;
    }
    float *restrict out = point_of_edge(&level->coarse, values, width, corner);
    if (is_irregular_vertex(level, links->corners[corner]) ||
        is_irregular_vertex(level, links->corners[next])) {
        memset(out, 0, width * sizeof *out);
        return;
    }
    int32_t across = pg_previous_corner(links, twin, 3);
    float ghosts[4][PG_MAX_ATTRIBUTES], tension = level->tension;
    const float *a = point_at_corner(links, values, width, corner);
    const float *b = point_at_corner(links, values, width, next);
    const float *left = point_at_corner(links, values, width, previous);
    const float *right = point_at_corner(links, values, width, across);
    const float *wings[4] = {
        butterfly_wing(links, values, width, next, ghosts[0]),
        butterfly_wing(links, values, width, previous, ghosts[1]),
        butterfly_wing(links, values, width, pg_next_corner(links, twin, 3), ghosts[2]),
        butterfly_wing(links, values, width, across, ghosts[3])};
    for (size_t i = 0; i < width; i++) {
        float outer = (wings[0][i] + wings[1][i]) + (wings[2][i] + wings[3][i]);
        out[i] = pg_flushed(0.5f * (a[i] + b[i]) + tension * (2 * (left[i] + right[i]) - outer));
    }
}

PG_INLINE void place_butterfly_faces(pg_butterfly level, float *values, size_t width,
                                     int32_t first_face, int32_t end_face) {
    for (int32_t corner = 3 * first_face; corner < 3 * end_face; corner += 3) {
        place_butterfly_edge(&level, values, width, corner, corner + 1, corner + 2);
        place_butterfly_edge(&level, values, width, corner + 1, corner + 2, corner);
        place_butterfly_edge(&level, values, width, corner + 2, corner, corner + 1);
    }
}

void pg_place_butterfly_edges(const pg_butterfly *level, int32_t first_face, int32_t end_face) {
    place_butterfly_faces(*level, level->coarse.positions, 3, first_face, end_face);
    if (level->attribute_count)
        place_butterfly_faces(*level, level->coarse.attributes, (size_t)level->attribute_count,
                              first_face, end_face);
}

// With k edges, the neighbour at angle t from an edge weighs (1/4 + cos t + c cos 2t) / k, where c
// is 0 for three edges, 1/4 for four, and 1/2 for more. The centre weighs 3/4.
PG_INLINE void place_butterfly_ring(const pg_butterfly *level, float *values, size_t width,
                                    int32_t vertex, pg_phase step) {
    const pg_links *links = &level->coarse.links;
    const int32_t valence = level->valences[vertex];
    const float *centre = values + width * (size_t)vertex;
    struct {
        double mean;
        pg_phase once, twice;
    } sums[PG_MAX_ATTRIBUTES];
    memset(sums, 0, width * sizeof *sums);
    pg_phase once = {1, 0};
    int32_t corner = links->vertex_corners[vertex];
    for (int32_t j = 0; j < valence; j++, corner = pg_turn(links, corner, 3)) {
        const float *end = point_at_corner(links, values, width, pg_next_corner(links, corner, 3));
        pg_phase twice = pg_add_phases(once, once);
        for (size_t i = 0; i < width; i++) {
            double spoke = end[i] - centre[i];
            sums[i].mean += spoke;
            sums[i].once.cos += spoke * once.cos;
            sums[i].once.sin += spoke * once.sin;
            sums[i].twice.cos += spoke * twice.cos;
            sums[i].twice.sin += spoke * twice.sin;
        }
        once = pg_add_phases(once, step);
    }

    // Tension blends from the edge's middle, at 0, to the stencil, at 1/16.
    const double second = 0.25 * pg_min(valence - 3, 2), blend = 16.0 * level->tension;
    const double ring_weight = blend / valence, spoke_weight = 0.5 * (1 - blend);
    once = (pg_phase){1, 0};
    for (int32_t j = 0; j < valence; j++, corner = pg_turn(links, corner, 3)) {
        int32_t neighbour = pg_far_vertex(links, corner, 3);
        const float *end = values + width * (size_t)neighbour;
        float *out = point_of_edge(&level->coarse, values, width, corner);
        double share = is_irregular_vertex(level, neighbour) ? 0.5 : 1;
        pg_phase twice = pg_add_phases(once, once);
        for (size_t i = 0; i < width; i++) {
            double ring = 0.25 * sums[i].mean +
                          (sums[i].once.cos * once.cos + sums[i].once.sin * once.sin) +
                          second * (sums[i].twice.cos * twice.cos + sums[i].twice.sin * twice.sin);
            double point = centre[i] + (spoke_weight * (end[i] - centre[i]) + ring_weight * ring);
            out[i] = pg_flushed((float)(out[i] + share * point));
        }
        once = pg_add_phases(once, step);
    }
}

void pg_place_butterfly_rings(const pg_butterfly *level) {
    pg_ring_steps steps = {{{0, 0}}};
    for (int32_t vertex = 0; vertex < level->cage_vertices; vertex++) {
        if (!level->valences[vertex]) continue;
        pg_phase step = pg_ring_step(&steps, level->valences[vertex]);
        place_butterfly_ring(level, level->coarse.positions, 3, vertex, step);
        if (level->attribute_count)
            place_butterfly_ring(level, level->coarse.attributes, (size_t)level->attribute_count,
                                 vertex, step);
    }
}
