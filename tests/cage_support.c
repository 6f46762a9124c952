#include "cage_support.h"

enum { MOST_SIDE = 9, MOST_CELLS = MOST_SIDE * MOST_SIDE };

typedef struct cage_maker {
    pg_mesh mesh;
    uint64_t seed, draws;
    int32_t columns, rows;
    int flags;
} cage_maker;

static int32_t draw(cage_maker *maker, int32_t bound) {
    return (int32_t)pg_random_below(maker->seed, maker->draws++, (uint32_t)bound);
}

// `steps` holds two digits for each corner: its x and y from the cell's.
static void add_face(cage_maker *maker, int32_t x, int32_t y, const char *steps) {
    pg_mesh *mesh = &maker->mesh;
    if (maker->flags & CAGE_GAPS && mesh->count.faces && draw(maker, 5) == 0) return;
    for (; *steps; steps += 2) {
        int32_t corner = mesh->count.corners++, u = x + steps[0] - '0', v = y + steps[1] - '0';
        mesh->corners[corner] = maker->flags & CAGE_SOUP
                                    ? draw(maker, mesh->count.vertices)
                                    : v % maker->rows * maker->columns + u % maker->columns;
        mesh->uvs[2 * corner] = (float)(u * u) / 81;
        mesh->uvs[2 * corner + 1] = (float)(v * v + u + (y >= 2)) / 91;
    }
    mesh->face_starts[++mesh->count.faces] = mesh->count.corners;
}

static void add_row(cage_maker *maker, int32_t y) {
    for (int32_t x = 0; x < maker->columns; x++) {
        int32_t shape = draw(maker, maker->flags & CAGE_TRIANGLES ? 2 : 6);
        if (shape < 2) {
            add_face(maker, x, y, shape ? "001011" : "001001");
            add_face(maker, x, y, shape ? "001101" : "101101");
        } else if (shape == 2 && x + 1 < maker->columns) {
            add_face(maker, x++, y, "001020211101");
        } else {
            add_face(maker, x, y, "00101101");
        }
    }
}

static float draw_sharpness(cage_maker *maker) {
    return draw(maker, 6) ? (float)draw(maker, 16) / 4 : PG_SHARP;
}

static void add_tags(cage_maker *maker) {
    pg_mesh *mesh = &maker->mesh;
    for (int32_t face = 0; face < mesh->count.faces; face++) {
        const int32_t *ends = mesh->corners + mesh->face_starts[face] + draw(maker, 2);
        if (draw(maker, 2))
            mesh->creases[mesh->count.creases++] =
                (pg_crease){{ends[0], ends[1]}, draw_sharpness(maker)};
        if (draw(maker, 12) == 0)
            mesh->sharp_vertices[mesh->count.sharp_vertices++] =
                (pg_sharp_vertex){ends[0], draw_sharpness(maker)};
        if (draw(maker, 20) == 0) mesh->holes[mesh->count.holes++] = face;
    }
    mesh->boundary = draw(maker, 3);
    mesh->creasing = draw(maker, 2);
}

pg_mesh random_cage(uint64_t seed, int flags) {
    const int32_t faces = 2 * MOST_CELLS;
    cage_maker maker = {.seed = seed, .flags = flags};
    pg_mesh *mesh = &maker.mesh;
    *mesh = new_mesh((pg_mesh_counts){MOST_CELLS, faces, 3 * faces, 0, faces, faces, faces});
    mesh->normals = mesh->attributes = NULL;
    mesh->face_starts[0] = 0;
    maker.columns = 4 + draw(&maker, MOST_SIDE - 3);
    maker.rows = 4 + draw(&maker, MOST_SIDE - 3);
    mesh->count.vertices = maker.columns * maker.rows;
    float *position = mesh->positions;
    for (int32_t y = 0; y < maker.rows; y++)
        for (int32_t x = 0; x < maker.columns; x++) {
            double u = 2 * PI * x / maker.columns, v = 2 * PI * y / maker.rows;
            double tube = 0.8 + draw(&maker, 400) / 1000.0;
            *position++ = (float)((3 + tube * cos(v)) * cos(u));
            *position++ = (float)((3 + tube * cos(v)) * sin(u));
            *position++ = (float)(tube * sin(v));
        }
    for (int32_t y = 0; y < maker.rows; y++)
        add_row(&maker, y);
    if (flags & CAGE_TAGS) add_tags(&maker);
    return *mesh;
}

pg_winged winged_of(const pg_mesh *mesh) {
    size_t buffer_size, scratch_size;
    assert_ok(pg_winged_size(mesh, &buffer_size, &scratch_size, NULL));
    pg_context context = new_context(scratch_size);
    char *misaligned = (char *)new_bytes(buffer_size + 1) + 1;
    pg_winged winged;
    assert_ok(pg_winged_build(mesh, misaligned, buffer_size, &winged, &context));
    return winged;
}

pg_mesh subdivided_cage(const pg_subdivide_params *params, const pg_mesh *mesh) {
    pg_mesh_counts capacity;
    size_t scratch_size;
    assert_ok(pg_subdivide_size(params, mesh, &capacity, &scratch_size, NULL));
    pg_context context = new_context(scratch_size);
    pg_mesh out = new_mesh(capacity);
    if (pg_subdivide(params, mesh, &out, &context) != PG_OK) fail_msg("%s", context.error.message);
    return out;
}

pg_subdivide_params spline_params(pg_scheme scheme, int32_t levels) {
    pg_subdivide_params params = pg_subdivide_defaults();
    params.scheme = scheme;
    params.levels = levels;
    return params;
}

int has_two_faces_only(const pg_winged *cage, int32_t vertex) {
    if (vertex >= cage->vertex_count) return 0;
    int32_t half = cage->vertex_halves[vertex];
    return pg_half_around_vertex(cage, pg_half_around_vertex(cage, half)) == half;
}
