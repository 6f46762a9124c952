// The faces of a Doo-Sabin level, and their links.
//
// Every new edge but a few on the boundary lies on exactly one quad of an old edge, so that quad's
// corners number the new edges.
#include "mesh/doo_sabin.h"

enum { DUAL_FACE_SAMPLES = 32, DUAL_VERTEX_SAMPLES = 16 };

PG_INLINE void join_to_quad(const pg_doo_sabin *level, int32_t quad_corner, int32_t corner) {
    const pg_shell *fine = &level->fine;
    if (!fine->halves) return;
    int32_t half = 2 * (quad_corner - level->coarse.links.corner_count);
    fine->links.twins[quad_corner] = corner;
    fine->links.twins[corner] = quad_corner;
    fine->halves[quad_corner] = half;
    fine->halves[corner] = half + 1;
}

// Old boundary edge b leaves edge b on its quad. Those on the faces of vertices come after.
static void put_on_rim(const pg_doo_sabin *level, int32_t corner, int32_t vertex, int32_t rim) {
    const pg_shell *coarse = &level->coarse, *fine = &level->fine;
    fine->links.corners[corner] = vertex;
    if (!fine->halves) return;
    fine->links.twins[corner] = pg_rim(rim);
    fine->links.vertex_corners[vertex] = corner;
    fine->halves[corner] =
        2 * (rim < coarse->rim_count ? corner - coarse->links.corner_count
                                     : 4 * coarse->edge_count + rim - coarse->rim_count);
}

// Each corner makes its own face's corner, and the nearer half of its edge's quad.
PG_INLINE void join_dual_faces(const pg_doo_sabin *shared, int32_t first, int32_t end,
                               int32_t size) {
    const pg_doo_sabin level = *shared;
    const pg_links *links = &level.coarse.links, *fine = &level.fine.links;
    for (int32_t face = first; face < end; face++) {
        const int32_t start = pg_start_of(links, face, size);
        const int32_t stop = pg_start_of(links, face + 1, size);
        for (int32_t corner = start; corner < stop; corner++) {
            int32_t quad = pg_quad_corner(&level.coarse, corner);
            fine->corners[corner] = fine->corners[quad + 1] = corner;
            fine->corners[quad] = corner + 1 < stop ? corner + 1 : start;
            join_to_quad(&level, quad, corner);
            if (level.fine.halves) {
                fine->vertex_corners[corner] = corner;
                fine->corner_faces[corner] = face;
                fine->corner_faces[quad] = fine->corner_faces[quad + 1] =
                    links->face_count + (level.coarse.halves[corner] >> 1);
            }
            if (links->twins[corner] >= 0) continue;
            put_on_rim(shared, quad + 2, pg_rim_vertex(links, corner),
                       pg_rim(links->twins[corner]));
            fine->corners[quad + 3] = pg_rim_vertex(links, corner) + 1;
            if (level.fine.halves)
                fine->corner_faces[quad + 2] = fine->corner_faces[quad + 3] =
                    fine->corner_faces[quad];
        }
    }
}

static void make_dual_faces(void *data, int64_t first, int64_t end, int32_t worker) {
    (void)worker;
    const pg_doo_sabin *level = data;
    pg_place_doo_sabin_faces(level, (int32_t)first, (int32_t)end);
    PG_WITH_FACE_SIZE(level->coarse.links.size, join_dual_faces, level, (int32_t)first,
                      (int32_t)end);
}

// The face of a vertex. An open fan starts and ends on the boundary; a pin's corner comes later.
PG_INLINE void join_dual_ring(const pg_doo_sabin *level, int32_t first, int32_t place,
                              int32_t size) {
    const pg_shell *coarse = &level->coarse;
    const pg_links *links = &coarse->links;
    int32_t *corners = level->fine.links.corners, corner = first, previous;
    if (links->twins[first] < 0) {
        corners[place] = pg_rim_vertex(links, first);
        join_to_quad(level, pg_quad_corner(coarse, first) + 1, place++);
    }
    do {
        previous = pg_previous_corner(links, corner, size);
        corners[place] = corner;
        if (level->fine.halves) {
            int32_t across = links->corner_count + 2 * (coarse->halves[previous] ^ 1);
            join_to_quad(level, across + 1, place);
        }
        place++;
        corner = links->twins[previous];
    } while (corner >= 0 && corner != first);
    if (corner < 0)
        put_on_rim(level, place, pg_rim_vertex(links, previous) + 1,
                   coarse->rim_count + pg_rim(corner));
}

PG_INLINE void join_dual_rings(const pg_doo_sabin *level, int32_t first, int32_t end,
                               int32_t size) {
    const pg_links *links = &level->coarse.links, *fine = &level->fine.links;
    const int32_t first_face = links->face_count + level->coarse.edge_count;
    for (int32_t ring = first; ring < end; ring++) {
        const int32_t face = first_face + ring, start = fine->face_starts[face];
        join_dual_ring(level, links->vertex_corners[ring], start, size);
        for (int32_t at = start; level->fine.halves && at < fine->face_starts[face + 1]; at++)
            fine->corner_faces[at] = face;
    }
}

static void make_dual_rings(void *data, int64_t first, int64_t end, int32_t worker) {
    (void)worker;
    const pg_doo_sabin *level = data;
    PG_WITH_FACE_SIZE(level->coarse.links.size, join_dual_rings, level, (int32_t)first,
                      (int32_t)end);
}

// A pin is the last corner of its vertex's face.
static void move_pins(const pg_doo_sabin *level) {
    const pg_shell *coarse = &level->coarse;
    const int32_t *ring_ends =
        level->fine.links.face_starts + coarse->links.face_count + coarse->edge_count + 1;
    pg_place_doo_sabin_pins(level);
    for (int32_t pin = 0, ring = 0; pin < level->pin_count; pin++) {
        while (coarse->links.vertex_corners[ring] != level->pins[pin])
            ring++;
        level->pins[pin] = ring_ends[ring] - 1;
        put_on_rim(level, level->pins[pin], pg_pin_vertex(coarse, pin),
                   2 * coarse->rim_count + pin);
    }
}

pg_status pg_refine_doo_sabin(pg_doo_sabin *level, pg_context *context) {
    const pg_links *links = &level->coarse.links;
    PG_TRY(pg_run_spans(context, make_dual_faces, level, links->face_count, DUAL_FACE_SAMPLES));
    PG_TRY(pg_run_spans(context, make_dual_rings, level, links->vertex_count, DUAL_VERTEX_SAMPLES));
    move_pins(level);
    if (!level->coarse.uvs) return PG_OK;
    return pg_run_spans(context, pg_spread_doo_sabin_uvs, level, level->fine.links.face_count,
                        DUAL_VERTEX_SAMPLES);
}
