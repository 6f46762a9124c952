// Doo-Sabin's weights. A boundary follows Chaikin's curve, as the surface's own rows do.
#include "mesh/doo_sabin.h"

// Rows of `width` numbers, for each vertex or, where `corners` is NULL, for each corner.
typedef struct dual_channel {
    const float *from;
    float *to;
    const int32_t *corners;
    size_t width;
} dual_channel;

PG_INLINE const float *dual_source(dual_channel channel, int32_t corner) {
    return channel.from +
           channel.width * (size_t)(channel.corners ? channel.corners[corner] : corner);
}

PG_INLINE float *dual_target(dual_channel channel, int32_t vertex) {
    return channel.to + channel.width * (size_t)vertex;
}

PG_INLINE float quarter_way(float from, float to) { return 0.75f * from + 0.25f * to; }

PG_INLINE void shrink_quad(dual_channel channel, int32_t start) {
    const float *a = dual_source(channel, start), *b = dual_source(channel, start + 1);
    const float *c = dual_source(channel, start + 2), *d = dual_source(channel, start + 3);
    float *restrict out = dual_target(channel, start);
    for (size_t i = 0, width = channel.width; i < width; i++) {
        float ab = quarter_way(a[i], b[i]), ba = quarter_way(b[i], a[i]);
        float cd = quarter_way(c[i], d[i]), dc = quarter_way(d[i], c[i]);
        out[i] = pg_flushed(quarter_way(ab, dc));
        out[width + i] = pg_flushed(quarter_way(ba, cd));
        out[2 * width + i] = pg_flushed(quarter_way(cd, ba));
        out[3 * width + i] = pg_flushed(quarter_way(dc, ab));
    }
}

// What shrink_polygon comes to for three corners: halfway to the centre.
PG_INLINE void shrink_triangle(dual_channel channel, int32_t start) {
    const float *a = dual_source(channel, start), *b = dual_source(channel, start + 1);
    const float *c = dual_source(channel, start + 2);
    float *restrict out = dual_target(channel, start);
    for (size_t i = 0, width = channel.width; i < width; i++) {
        float centre = (a[i] + b[i] + c[i]) / 3;
        out[i] = pg_flushed(0.5f * (a[i] + centre));
        out[width + i] = pg_flushed(0.5f * (b[i] + centre));
        out[2 * width + i] = pg_flushed(0.5f * (c[i] + centre));
    }
}

// Of n corners, the one at angle t from a corner weighs (3 + 2 cos t) / 4n, and itself 1/4 more.
static void shrink_polygon(dual_channel channel, int32_t start, int32_t sides, pg_phase step) {
    for (size_t i = 0; i < channel.width; i++) {
        double sum = 0;
        pg_phase wave = {0, 0}, phase = {1, 0};
        for (int32_t side = 0; side < sides; side++, phase = pg_add_phases(phase, step)) {
            double value = dual_source(channel, start + side)[i];
            sum += value;
            wave.cos += value * phase.cos;
            wave.sin += value * phase.sin;
        }
        phase = (pg_phase){1, 0};
        for (int32_t side = 0; side < sides; side++, phase = pg_add_phases(phase, step)) {
            double ring = (3 * sum + 2 * (wave.cos * phase.cos + wave.sin * phase.sin)) / sides;
            dual_target(channel, start + side)[i] =
                pg_flushed((float)(0.25 * (dual_source(channel, start + side)[i] + ring)));
        }
    }
}

static void cut_rim(const pg_links *links, dual_channel channel, int32_t corner) {
    const float *a = dual_source(channel, corner);
    const float *b = dual_source(channel, pg_next_corner(links, corner, links->size));
    float *out = dual_target(channel, pg_rim_vertex(links, corner));
    for (size_t i = 0; i < channel.width; i++) {
        out[i] = pg_flushed(quarter_way(a[i], b[i]));
        out[channel.width + i] = pg_flushed(quarter_way(b[i], a[i]));
    }
}

PG_INLINE void shrink_faces(const pg_shell *coarse, dual_channel channel, int32_t first_face,
                            int32_t end_face) {
    const pg_links *links = &coarse->links;
    const int32_t first = pg_start_of(links, first_face, links->size);
    pg_ring_steps steps = {{{0, 0}}};
    int32_t end = first;
    for (int32_t face = first_face; face < end_face; face++) {
        int32_t start = end;
        end = pg_start_of(links, face + 1, links->size);
        if (end - start == 4)
            shrink_quad(channel, start);
        else if (end - start == 3)
            shrink_triangle(channel, start);
        else
            shrink_polygon(channel, start, end - start, pg_ring_step(&steps, end - start));
    }
    for (int32_t corner = first; coarse->rim_count && corner < end; corner++)
        if (links->twins[corner] < 0) cut_rim(links, channel, corner);
}

PG_INLINE dual_channel dual_positions(const pg_doo_sabin *level) {
    const pg_shell *coarse = &level->coarse;
    return (dual_channel){coarse->positions, level->fine.positions, coarse->links.corners, 3};
}

PG_INLINE dual_channel dual_attributes(const pg_doo_sabin *level) {
    return (dual_channel){level->coarse.attributes, level->fine.attributes,
                          level->coarse.links.corners, (size_t)level->attribute_count};
}

PG_INLINE dual_channel dual_uvs(const pg_doo_sabin *level) {
    return (dual_channel){level->coarse.uvs, level->vertex_uvs, NULL, 2};
}

void pg_place_doo_sabin_faces(const pg_doo_sabin *level, int32_t first_face, int32_t end_face) {
    const pg_shell *coarse = &level->coarse;
    shrink_faces(coarse, dual_positions(level), first_face, end_face);
    if (coarse->attributes) shrink_faces(coarse, dual_attributes(level), first_face, end_face);
    if (coarse->uvs) shrink_faces(coarse, dual_uvs(level), first_face, end_face);
}

static void copy_pins(const pg_doo_sabin *level, dual_channel channel) {
    for (int32_t pin = 0; channel.from && pin < level->pin_count; pin++)
        memcpy(dual_target(channel, pg_pin_vertex(&level->coarse, pin)),
               dual_source(channel, level->pins[pin]), channel.width * sizeof(float));
}

void pg_place_doo_sabin_pins(const pg_doo_sabin *level) {
    copy_pins(level, dual_positions(level));
    copy_pins(level, dual_attributes(level));
    copy_pins(level, dual_uvs(level));
}

static int uvs_match(const float *a, const float *b) { return a[0] == b[0] && a[1] == b[1]; }

// The quad of an edge straddles any seam there. It stays in the island of its first side, and
// reaches only as far as the seam.
static void keep_quad_in_island(const pg_doo_sabin *level, int32_t start) {
    const int32_t *made_from = level->fine.links.corners + start;
    if (made_from[2] >= level->coarse.links.corner_count) return;
    const dual_channel uvs = dual_uvs(level);
    for (int32_t side = 2; side < 4; side++) {
        const float *near = dual_source(uvs, made_from[3 - side]);
        const float *other_end = dual_source(uvs, made_from[side - 2]);
        if (uvs_match(near, dual_source(uvs, made_from[side]))) continue;
        for (int32_t axis = 0; axis < 2; axis++)
            level->fine.uvs[2 * (size_t)(start + side) + (size_t)axis] =
                pg_flushed(quarter_way(near[axis], other_end[axis]));
    }
}

// The face of a vertex stays in one island too: corners from others go to the vertex itself.
static void keep_ring_in_island(const pg_doo_sabin *level, int32_t start, int32_t end) {
    const int32_t *made_from = level->fine.links.corners, count = level->coarse.links.corner_count;
    const dual_channel uvs = dual_uvs(level);
    if (made_from[start] >= count) start++;
    const float *home = dual_source(uvs, made_from[start]);
    int is_foreign = 0;
    for (int32_t corner = start; corner < end; corner++) {
        if (made_from[corner] < count)
            is_foreign = !uvs_match(home, dual_source(uvs, made_from[corner]));
        if (is_foreign) memcpy(level->fine.uvs + 2 * (size_t)corner, home, 2 * sizeof *home);
    }
}

void pg_spread_doo_sabin_uvs(void *data, int64_t first, int64_t end, int32_t worker) {
    (void)worker;
    const pg_doo_sabin *level = data;
    const int32_t *starts = level->fine.links.face_starts, *corners = level->fine.links.corners;
    const int32_t first_quad = level->coarse.links.face_count;
    for (int64_t corner = starts[first]; corner < starts[end]; corner++)
        memcpy(level->fine.uvs + 2 * corner, level->vertex_uvs + 2 * (size_t)corners[corner],
               2 * sizeof(float));
    for (int32_t face = pg_max((int32_t)first, first_quad); face < end; face++)
        if (face < first_quad + level->coarse.edge_count)
            keep_quad_in_island(level, starts[face]);
        else
            keep_ring_in_island(level, starts[face], starts[face + 1]);
}
