// Doo-Sabin and Butterfly.
#include "cage_support.h"
#include "surface_peers.h"

#include <stdlib.h>

static const pg_scheme both_schemes[] = {PG_SCHEME_DOO_SABIN, PG_SCHEME_BUTTERFLY};

#define SQUARE "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\n"
#define TETRAHEDRON "v 1 1 1\nv 1 -1 -1\nv -1 1 -1\nv -1 -1 1\nf 1 2 3\nf 1 4 2\nf 1 3 4\nf 2 4 3\n"

static pg_error try_subdivide(pg_subdivide_params params, const pg_mesh *cage, pg_mesh *out) {
    pg_context context = pg_context_defaults();
    pg_mesh_counts capacity;
    size_t scratch_size;
    if (pg_subdivide_size(&params, cage, &capacity, &scratch_size, &context)) return context.error;
    context = new_context(scratch_size);
    *out = new_mesh(capacity);
    pg_subdivide(&params, cage, out, &context);
    return context.error;
}

static pg_mesh subdivided(pg_subdivide_params params, const pg_mesh *cage) {
    pg_mesh out = subdivided_cage(&params, cage);
    assert_ok(pg_mesh_validate(&out, NULL));
    return out;
}

typedef struct shape {
    int32_t euler, boundary_edges;
    int is_manifold, has_unused;
} shape;

static shape shape_of(const pg_mesh *mesh) {
    const pg_winged winged = winged_of(mesh);
    size_t scratch_size;
    assert_ok(pg_winged_check_size(&winged, &scratch_size, NULL));
    pg_context context = new_context(scratch_size);
    pg_mesh_report report = {0};
    assert_ok(pg_winged_check(&winged, &report, &context));
    int32_t used = mesh->count.vertices - report.unused_vertices.count;
    return (shape){used - winged.edge_count + mesh->count.faces, report.boundary_edges.count,
                   report.non_manifold_vertices.count == 0, used < mesh->count.vertices};
}

static void add_face(pg_mesh *mesh, const int32_t *ring, int32_t size) {
    memcpy(mesh->corners + mesh->count.corners, ring, (size_t)size * sizeof *ring);
    mesh->face_starts[++mesh->count.faces] = mesh->count.corners += size;
}

// A grid at random heights, open or joined into a torus, with cells split at random. `quads` is
// the share left whole, and `gaps` the share of the cells far enough apart that are left out.
static pg_mesh random_grid(uint64_t seed, int32_t side, int is_torus, double quads, double gaps) {
    const int32_t count = side * side, cells = side - !is_torus;
    pg_mesh mesh =
        new_mesh((pg_mesh_counts){.vertices = count, .faces = 2 * count, .corners = 6 * count});
    mesh.normals = mesh.uvs = NULL;
    mesh.count.vertices = count;
    mesh.face_starts[0] = 0;
    for (int32_t at = 0; at < count; at++) {
        int32_t x = at % side, y = at / side, right = (x + 1) % side, up = (y + 1) % side * side;
        float position[] = {(float)x, (float)y, (float)pg_random(seed, (uint64_t)at)};
        memcpy(mesh.positions + 3 * at, position, sizeof position);
        if (x >= cells || y >= cells) continue;
        const int32_t ring[] = {at, y * side + right, up + right, up + x, at, y * side + right};
        const uint64_t cell = pg_subseed(seed, (uint64_t)at);
        if (x % 2 && y % 2 && x + 1 < cells && y + 1 < cells && pg_random(cell, 0) < gaps) continue;
        if (pg_random(cell, 1) < quads) {
            add_face(&mesh, ring, 4);
        } else {
            int turn = pg_random(cell, 2) < 0.5;
            add_face(&mesh, ring + turn, 3);
            add_face(&mesh, ring + turn + 2, 3);
        }
    }
    return mesh;
}

static pg_mesh grid_cage(pg_scheme scheme, uint64_t seed) {
    pg_mesh cage = random_grid(seed, 3 + (int32_t)(seed % 5), (int)(seed % 2),
                               scheme == PG_SCHEME_DOO_SABIN ? 0.5 : 0, seed % 3 ? 0.5 : 0);
    cage.boundary = seed % 4 ? PG_BOUNDARY_SMOOTH : PG_BOUNDARY_PINNED;
    return cage;
}

// Two cones on one ring.
static pg_mesh spindle(int32_t sides) {
    pg_mesh mesh = pg_mesh_of(new_bytes((size_t)(sides + 2) * 3 * sizeof(float)), sides + 2,
                              new_bytes((size_t)sides * 6 * sizeof(int32_t)), 2 * sides, 3);
    for (int32_t i = 0; i < sides; i++) {
        float position[] = {(float)cos(2 * PI * i / sides), (float)sin(2 * PI * i / sides),
                            0.2f * (float)pg_random(1, (uint64_t)i)};
        int32_t faces[] = {i, (i + 1) % sides, sides, (i + 1) % sides, i, sides + 1};
        memcpy(mesh.positions + 3 * i, position, sizeof position);
        memcpy(mesh.corners + 6 * i, faces, sizeof faces);
    }
    memcpy(mesh.positions + 3 * sides, (float[]){0, 0, 1, 0, 0, -1}, 6 * sizeof(float));
    return mesh;
}

static double distance(const float *a, const float *b) {
    return fmaxf(fabsf(a[0] - b[0]), fmaxf(fabsf(a[1] - b[1]), fabsf(a[2] - b[2])));
}

static const float *position_at(const pg_mesh *mesh, int32_t corner) {
    return mesh->positions + 3 * mesh->corners[corner];
}

static int has_face(const pg_mesh *mesh, const pg_mesh *other, int32_t face, double tolerance) {
    const int32_t first = pg_face_start(other, face), size = pg_face_start(other, face + 1) - first;
    for (int32_t each = 0; each < mesh->count.faces; each++) {
        const int32_t start = pg_face_start(mesh, each);
        if (pg_face_start(mesh, each + 1) - start != size) continue;
        for (int32_t turn = 0; turn < size; turn++) {
            int32_t same = 0;
            while (same < size && distance(position_at(mesh, start + (same + turn) % size),
                                           position_at(other, first + same)) <= tolerance)
                same++;
            if (same == size) return 1;
        }
    }
    return 0;
}

// The same faces, wound the same way, to 1e-5 of the size, in any order. Of many, a sample.
// A small model far from the origin is allowed its floats' own rounding.
static void assert_same_surface(const pg_mesh *a, const pg_mesh *b) {
    assert_int_equal(a->count.vertices, b->count.vertices);
    assert_int_equal(a->count.faces, b->count.faces);
    const double rounding = 4e-7 * distance(position_at(a, 0), (float[]){0, 0, 0});
    double size = 0;
    for (int32_t corner = 0; corner < a->count.corners; corner++)
        size = fmax(size, distance(position_at(a, 0), position_at(a, corner)));
    for (int32_t face = 0; face < b->count.faces; face += 1 + b->count.faces / 1500)
        if (!has_face(a, b, face, fmax(1e-5 * size, rounding)))
            fail_msg("face %d is missing", (int)face);
}

static surface_peer peer_for(pg_scheme scheme) {
    const surface_peer doo_sabin = DOO_SABIN_PEER, butterfly = BUTTERFLY_PEER;
    surface_peer peer = scheme == PG_SCHEME_DOO_SABIN ? doo_sabin : butterfly;
    if (peer) return peer;
    print_message("%s is not installed\n", scheme == PG_SCHEME_DOO_SABIN ? "CGAL" : "OpenMesh");
    skip();
    abort();
}

static void assert_like_peer(pg_scheme scheme, const pg_mesh *cage, int32_t levels) {
    pg_mesh ours = subdivided(spline_params(scheme, levels), cage),
            theirs = new_mesh(ours.capacity);
    peer_for(scheme)(cage, levels, &theirs);
    assert_same_surface(&ours, &theirs);
}

static void compare_made_cages(pg_scheme scheme) {
    for (uint64_t seed = 0; seed < 12; seed++) {
        pg_mesh cage = grid_cage(scheme, seed), closed = spindle(3 + (int32_t)(seed * seed / 2));
        cage.boundary = PG_BOUNDARY_SMOOTH;
        assert_like_peer(scheme, &closed, 1 + (int32_t)(seed % 3));
        if (scheme == PG_SCHEME_BUTTERFLY || !shape_of(&cage).boundary_edges)
            assert_like_peer(scheme, &cage, 2);
    }
}

// Every sample is subdivided, or refused for a reason that holds. Tags are set aside.
static void compare_samples(pg_scheme scheme) {
    int compared = 0;
    for (const char **name = sample_mesh_names(); *name; name++) {
        pg_mesh cage = sample_mesh(*name), out = {0};
        cage.count.creases = cage.count.sharp_vertices = cage.count.holes = 0;
        cage.boundary = PG_BOUNDARY_SMOOTH;
        const shape before = shape_of(&cage);
        const pg_error error = try_subdivide(spline_params(scheme, 2), &cage, &out);
        if (scheme == PG_SCHEME_BUTTERFLY && cage.count.corners != 3 * cage.count.faces) {
            assert_string_equal(error.field, "faces");
        } else if (!before.is_manifold) {
            assert_string_equal(error.field, scheme == PG_SCHEME_DOO_SABIN ? "vertices" : "");
        } else {
            assert_ok(error.status);
            assert_int_equal(shape_of(&out).euler, before.euler);
            if (scheme == PG_SCHEME_DOO_SABIN && (before.boundary_edges || before.has_unused))
                continue;
            assert_like_peer(scheme, &cage, 2);
            compared++;
        }
    }
    assert_true(compared > 0);
}

TEST(doo_sabin_agrees_with_cgal) { compare_made_cages(PG_SCHEME_DOO_SABIN); }
TEST(doo_sabin_agrees_with_cgal_on_samples) { compare_samples(PG_SCHEME_DOO_SABIN); }
TEST(butterfly_agrees_with_openmesh) { compare_made_cages(PG_SCHEME_BUTTERFLY); }
TEST(butterfly_agrees_with_openmesh_on_samples) { compare_samples(PG_SCHEME_BUTTERFLY); }

TEST(random_meshes_keep_their_euler_characteristic) {
    for (uint64_t seed = 0; seed < 120; seed++) {
        const pg_scheme scheme = both_schemes[seed / 60];
        const pg_mesh cage = grid_cage(scheme, seed);
        const pg_mesh out = subdivided(spline_params(scheme, 1 + (int32_t)(seed / 20 % 3)), &cage);
        const shape before = shape_of(&cage), after = shape_of(&out);
        assert_int_equal(after.euler, before.euler);
        assert_int_equal(!after.boundary_edges, !before.boundary_edges);
        assert_true(after.is_manifold && !after.has_unused);
    }
}

// One level at a time pairs the edges afresh, where several levels derive them.
TEST(three_levels_equal_one_level_three_times) {
    for (uint64_t seed = 0; seed < 16; seed++) {
        const pg_scheme scheme = both_schemes[seed / 8];
        pg_mesh mesh = grid_cage(scheme, seed),
                direct = subdivided(spline_params(scheme, 3), &mesh);
        for (int level = 0; level < 3; level++)
            mesh = subdivided(spline_params(scheme, 1), &mesh);
        assert_same_surface(&direct, &mesh);
    }
}

TEST(threads_and_missing_channels_change_nothing) {
    for (int i = 0; i < 2; i++) {
        pg_mesh cage = grid_cage(both_schemes[i], 4);
        cage.uvs =
            memset(new_bytes((size_t)cage.count.corners * 8), 0, (size_t)cage.count.corners * 8);
        cage.attributes = cage.positions;
        cage.count.attributes = 1;
        const pg_subdivide_params params = spline_params(both_schemes[i], 5);
        pg_mesh threaded = subdivided(params, &cage), bare = new_mesh(threaded.capacity);
        size_t scratch_size;
        assert_ok(pg_subdivide_size(&params, &cage, &bare.capacity, &scratch_size, NULL));
        pg_context context = new_context(scratch_size);
        context.runner = NULL;
        bare.uvs = bare.attributes = threaded.uvs = threaded.attributes = NULL;
        threaded.count.attributes = 0;
        assert_ok(pg_subdivide(&params, &cage, &bare, &context));
        assert_same_mesh(&threaded, &bare);
    }
}

// Maps x and y to UVs, in two islands 100 apart if there is a seam, which lies at x = 2.
static void map_grid(pg_mesh *grid, int has_seam) {
    grid->uvs = new_bytes((size_t)grid->count.corners * 2 * sizeof(float));
    for (int32_t face = 0; face < grid->count.faces; face++) {
        int is_right = 0;
        for (int32_t at = grid->face_starts[face]; at < grid->face_starts[face + 1]; at++)
            is_right |= has_seam && position_at(grid, at)[0] > 2;
        for (int32_t at = grid->face_starts[face]; at < grid->face_starts[face + 1]; at++) {
            grid->uvs[2 * at] = position_at(grid, at)[0] + (is_right ? 100.0f : 0.0f);
            grid->uvs[2 * at + 1] = position_at(grid, at)[1];
        }
    }
}

TEST(attributes_and_uvs_follow_the_positions) {
    for (uint64_t seed = 0; seed < 8; seed += 2) {
        const pg_scheme scheme = both_schemes[seed / 4];
        pg_mesh cage = grid_cage(scheme, seed);
        cage.attributes = cage.positions;
        cage.count.attributes = 3;
        map_grid(&cage, 0);
        pg_subdivide_params params = spline_params(scheme, 3);
        pg_mesh out = subdivided(params, &cage);
        assert_memory_equal(out.attributes, out.positions, (size_t)out.count.vertices * 12);
        assert_null(out.normals);
        params.tension = 0; // Butterfly's UVs are linear
        out = subdivided(params, &cage);
        for (int32_t i = 0; i < 2 * out.count.corners; i++)
            assert_near(out.uvs[i], position_at(&out, i / 2)[i % 2], 1e-5);
    }
}

TEST(no_face_reaches_across_a_seam) {
    for (int i = 0; i < 2; i++) {
        pg_mesh cage = grid_cage(both_schemes[i], 4);
        map_grid(&cage, 1);
        const pg_mesh out = subdivided(spline_params(both_schemes[i], 3), &cage);
        for (int32_t face = 0; face < out.count.faces; face++) {
            const float island = out.uvs[2 * out.face_starts[face]] > 50 ? 100 : 0;
            for (int32_t at = out.face_starts[face]; at < out.face_starts[face + 1]; at++) {
                assert_between(out.uvs[2 * at], island ? 102 : 0, island ? 106 : 2);
                assert_near(out.uvs[2 * at] - island, position_at(&out, at)[0], 0.5);
                assert_near(out.uvs[2 * at + 1], position_at(&out, at)[1], 0.5);
            }
        }
    }
}

static int has_vertex(const pg_mesh *mesh, float x, float y, float z) {
    for (int32_t vertex = 0; vertex < mesh->count.vertices; vertex++)
        if (distance(mesh->positions + 3 * vertex, (float[]){x, y, z}) < 1e-6) return 1;
    return 0;
}

TEST(a_boundary_is_a_curve_of_its_own_and_corners_can_be_pinned) {
    pg_mesh quad = mesh_from_obj(SQUARE "f 1 2 3 4"),
            pair = mesh_from_obj(SQUARE "f 1 2 3\nf 1 3 4");
    quad.boundary = pair.boundary = PG_BOUNDARY_SMOOTH;
    pg_mesh out = subdivided(spline_params(PG_SCHEME_DOO_SABIN, 2), &quad);
    assert_true(has_vertex(&out, 0.375f, 0, 0) && has_vertex(&out, 0.1875f, 0.0625f, 0));
    assert_false(has_vertex(&out, 0, 0, 0));
    out = subdivided(spline_params(PG_SCHEME_BUTTERFLY, 1), &pair);
    assert_true(has_vertex(&out, 0.5f, -0.125f, 0));

    quad.boundary = pair.boundary = PG_BOUNDARY_PINNED;
    out = subdivided(spline_params(PG_SCHEME_DOO_SABIN, 3), &quad);
    assert_true(has_vertex(&out, 0, 0, 0) && has_vertex(&out, 1, 1, 0));
    out = subdivided(spline_params(PG_SCHEME_BUTTERFLY, 1), &pair);
    assert_true(has_vertex(&out, 0.4375f, -0.0625f, 0));
}

// On a tetrahedron the wings are the other two vertices again, so the eight points cancel.
TEST(tension_scales_both_of_butterflys_stencils) {
    const pg_mesh cage = mesh_from_obj(TETRAHEDRON), octahedron = spindle(4);
    pg_subdivide_params params = spline_params(PG_SCHEME_BUTTERFLY, 1);
    for (int step = 0; step <= 4; step++) {
        params.tension = step / 16.0;
        params.modified = 1;
        pg_mesh out = subdivided(params, &cage);
        assert_memory_equal(out.positions, cage.positions, 12 * sizeof(float));
        assert_true(has_vertex(&out, 1 + (float)step / 3, 0, 0));

        // The ring's first edge: the poles cancel, and each far vertex is a wing twice.
        params.modified = 0;
        out = subdivided(params, &octahedron);
        assert_near(out.positions[3 * 6], 0.5 + 2 * params.tension, 1e-6);
        assert_near(out.positions[3 * 6 + 1], 0.5 + 2 * params.tension, 1e-6);
    }
}

TEST(odd_cages_give_valid_meshes) {
    pg_mesh pillow = mesh_from_obj(SQUARE "v 9 9 9\nf 1 2 3 4\nf 4 3 2 1"), empty = {0};
    for (int32_t levels = 1; levels <= 3; levels++) {
        pg_mesh out = subdivided(spline_params(PG_SCHEME_DOO_SABIN, levels), &pillow);
        const shape found = shape_of(&out);
        assert_true(found.euler == 2 && found.is_manifold && !found.boundary_edges);
        assert_false(found.has_unused);
    }
    const pg_mesh pole = spindle(50000), points = mesh_from_obj(SQUARE);
    for (int i = 0; i < 2; i++) {
        assert_int_equal(subdivided(spline_params(both_schemes[i], 16), &empty).count.faces, 0);
        assert_int_equal(subdivided(spline_params(both_schemes[i], 2), &points).count.vertices,
                         4 * i);
        const pg_mesh out = subdivided(spline_params(both_schemes[i], 2), &pole);
        for (int32_t at = 0; at < 3 * out.count.vertices; at++)
            assert_between(out.positions[at], -1.1, 1.1);
    }
}

TEST(butterfly_keeps_a_non_manifold_edge_straight_and_joined) {
    const pg_mesh fin = mesh_from_obj(SQUARE "v 0 0 1\nf 1 2 3\nf 1 3 4\nf 1 3 5");
    const pg_mesh out = subdivided(spline_params(PG_SCHEME_BUTTERFLY, 2), &fin);
    assert_int_equal(out.count.vertices, 3 * 15 - 2 * 5);
    for (int i = 1; i < 4; i++)
        assert_true(has_vertex(&out, 0.25f * (float)i, 0.25f * (float)i, 0));

    // With no tension, every face of any tangle just splits in four.
    pg_subdivide_params params = spline_params(PG_SCHEME_BUTTERFLY, 3);
    params.tension = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        pg_mesh tangle = random_grid(seed, 3, 0, 0, 0);
        for (int32_t at = 0; at < tangle.count.corners; at++)
            tangle.corners[at] = (int32_t)pg_random_below(seed, (uint64_t)at, 3 + seed % 7);
        map_grid(&tangle, 0);
        const pg_mesh flat = subdivided(params, &tangle);
        for (int32_t i = 0; i < 2 * flat.count.corners; i++)
            assert_near(flat.uvs[i], position_at(&flat, i / 2)[i % 2], 1e-5);
    }
}

TEST(tiny_numbers_never_become_denormal) {
    for (int i = 0; i < 2; i++) {
        pg_mesh cage = grid_cage(both_schemes[i], 3);
        for (int32_t at = 0; at < 3 * cage.count.vertices; at++)
            cage.positions[at] *= at % 2 ? 1e-38f : 1e-18f;
        const pg_mesh out = subdivided(spline_params(both_schemes[i], 3), &cage);
        for (int32_t at = 0; at < 3 * out.count.vertices; at++)
            assert_int_not_equal(fpclassify(out.positions[at]), FP_SUBNORMAL);
    }
}

static void assert_refusal(pg_subdivide_params params, const char *obj, const char *words) {
    pg_mesh cage = mesh_from_obj(obj), out = {0};
    const pg_error error = try_subdivide(params, &cage, &out);
    if (!strstr(error.message, words)) fail_msg("'%s' lacks '%s'", error.message, words);
    assert_int_equal(out.count.vertices, 0);
}

TEST(what_does_not_apply_is_refused_by_name) {
    for (int i = 0; i < 2; i++) {
        pg_subdivide_params params = spline_params(both_schemes[i], 2);
        assert_refusal(params, TETRAHEDRON "t crease 2/1/0 0 1 2", "creases apply only");
        assert_refusal(params, TETRAHEDRON "t corner 1/1/0 0 2", "sharp_vertices apply only");
        assert_refusal(params, TETRAHEDRON "t hole 1/0/0 0", "holes apply only");
        assert_refusal(params, SQUARE "f 1 2 3\nt interpolateboundary 1/0/0 0", "boundary");
        assert_refusal(params, TETRAHEDRON "v 2e30 0 0", "positions[4] must be from");
        params.levels = 16;
        assert_refusal(params, TETRAHEDRON, "51539607552");
        params = spline_params(both_schemes[i], 1);
        params.limit = 1;
        assert_refusal(params, TETRAHEDRON, "limit applies only");
    }
    const pg_subdivide_params butterfly = spline_params(PG_SCHEME_BUTTERFLY, 1);
    assert_refusal(butterfly, SQUARE "f 1 2 3 4", "faces[0] is not a triangle");
    const pg_subdivide_params doo_sabin = spline_params(PG_SCHEME_DOO_SABIN, 1);
    assert_refusal(doo_sabin, SQUARE "v 2 2 2\nf 1 2 3\nf 3 4 5", "vertices[2] is non-manifold");
    assert_refusal(doo_sabin, SQUARE "f 1 2 3\nf 1 4 3", "vertices[0] is non-manifold");
    assert_refusal(doo_sabin, SQUARE "f 1 2 2", "is non-manifold");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(doo_sabin_agrees_with_cgal),
        cmocka_unit_test(doo_sabin_agrees_with_cgal_on_samples),
        cmocka_unit_test(butterfly_agrees_with_openmesh),
        cmocka_unit_test(butterfly_agrees_with_openmesh_on_samples),
        cmocka_unit_test(random_meshes_keep_their_euler_characteristic),
        cmocka_unit_test(three_levels_equal_one_level_three_times),
        cmocka_unit_test(threads_and_missing_channels_change_nothing),
        cmocka_unit_test(attributes_and_uvs_follow_the_positions),
        cmocka_unit_test(no_face_reaches_across_a_seam),
        cmocka_unit_test(a_boundary_is_a_curve_of_its_own_and_corners_can_be_pinned),
        cmocka_unit_test(tension_scales_both_of_butterflys_stencils),
        cmocka_unit_test(odd_cages_give_valid_meshes),
        cmocka_unit_test(butterfly_keeps_a_non_manifold_edge_straight_and_joined),
        cmocka_unit_test(tiny_numbers_never_become_denormal),
        cmocka_unit_test(what_does_not_apply_is_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
