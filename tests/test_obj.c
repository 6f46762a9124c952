#include "mesh_support.h"

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>

#define TRIANGLE_VERTICES "v 0 0 0\nv 1 0 0\nv 0 1 0\n"
#define TRIANGLE TRIANGLE_VERTICES "f 1 2 3\n"

static const char everything[] = "# a tent\nmtllib tent.mtl\no tent\n"
                                 "v 0 0 0\nv 1.5 0 0 0.25 0.5 1\nv 1.5 0 -2.25 1\nv 0 1e-1 -2.25\n"
                                 "vt 0.5 0.25\nvt 1\nvt 0.125 0.75 0\nvn 0 1 0\n"
                                 "f 1 2 3\nf 1/1 2/2 3/3 4/1\nf 1//1 3//1 4//1\n"
                                 "f -1/-1/-1 -2/-2/-1 \\\n -3/-3/-1\nf 4 2 1\n"
                                 "t crease 4/2/0 0 1 1 2 1.5 10\nt corner 2/1/0 3 0 2\n"
                                 "t hole 1/0/0 4\nt interpolateboundary 1/0/0 1\n"
                                 "t creasemethod 0/0/1 chaikin\n";

TEST(reads_every_kind_of_statement) {
    float positions[] = {0, 0, 0, 1.5f, 0, 0, 1.5f, 0, -2.25f, 0, 0.1f, -2.25f};
    float colours[] = {1, 1, 1, 0.25f, 0.5f, 1, 1, 1, 1, 1, 1, 1};
    int32_t corners[] = {0, 1, 2, 0, 1, 2, 3, 0, 2, 3, 3, 2, 1, 3, 1, 0};
    float uvs[32] = {[6] = 0.5f, 0.25f,         1,     0, 0.125f, 0.75f, 0.5f,
                     0.25f,      [20] = 0.125f, 0.75f, 1, 0,      0.5f,  0.25f};
    pg_mesh expected = {.positions = positions,
                        .attributes = colours,
                        .corners = corners,
                        .uvs = uvs,
                        .face_starts = (int32_t[]){0, 3, 7, 10, 13, 16},
                        .creases = (pg_crease[]){{{0, 1}, 1.5f}, {{1, 2}, 10}},
                        .sharp_vertices = (pg_sharp_vertex[]){{3, 2}, {0, 2}},
                        .holes = (int32_t[]){4},
                        .count = {4, 5, 16, 3, 2, 2, 1},
                        .boundary = PG_BOUNDARY_PINNED,
                        .creasing = PG_CREASING_CHAIKIN};
    pg_mesh mesh = mesh_from_obj(everything);
    assert_same_mesh(&mesh, &expected);
    assert_memory_equal(&mesh.capacity, &mesh.count, sizeof mesh.count);
    assert_int_equal(mesh.face_size, 0);
}

TEST(spelling_changes_nothing) {
    static const char *const texts[] = {
        "\xef\xbb\xbfv 0 0 0\r\nv 1 0 0\r\nv 0 1 0\r\nf 1 2 3\r\n",
        "v 0 0 0\rv 1 0 0\rv 0 1 0\rf 1 2 3",
        "  v\t0.  .0 +0 \n\n\tv 10E-1 0e999 0#x\nv 0 001 0 # 1 2 3\nf\t+1 02 -1  ",
        "v 0 \\\r\n0\\ \n0\nv\\\n1 0 0\nv 0 1 0\nf 1 2\\\n\\\n3\\",
        "# C:\\models\\\nv 0 0 0\ng a \\\nv 9 9 9\nv 1 0 0\nv 0 1 0\nl 1 2\nf 1/ 2// 3//\n",
        "f 1 2 3\nt facevaryinginterpolateboundary 1/0/0 1\nv 0 0 0\nv 1 0 0\nv 0 1 0"};
    pg_mesh expected = mesh_from_obj(TRIANGLE);
    assert_int_equal(expected.face_size, 3);
    assert_null(expected.uvs);
    for (int i = 0; i < COUNT_OF(texts); i++) {
        pg_mesh mesh = mesh_from_obj(texts[i]);
        assert_same_mesh(&mesh, &expected);
        assert_memory_equal(&mesh.capacity, &mesh.count, sizeof mesh.count);
    }
    assert_int_equal(mesh_from_obj("").count.vertices, 0);
}

TEST(numbers_equal_those_of_strtod) {
    static const char *const formats[] = {"%.*f", "%.*e", "%.*g", "%+.*E"};
    enum { COUNT = 30000 };
    char *text = new_bytes(COUNT * 80), *at = text;
    float *expected = new_bytes(COUNT * sizeof(float));
    for (int i = 0; i < COUNT; i++) {
        double size = pow(10, (pg_random(1, i) - 0.5) * (i % 7 ? 18 : 70));
        at += sprintf(at, i % 3 ? " " : "\nv ");
        const char *number = at;
        at += sprintf(at, formats[i % 4], (int)(pg_random(2, i) * 22),
                      (pg_random(3, i) - 0.5) * size);
        expected[i] = (float)strtod(number, NULL);
        if (fabsf(expected[i]) < 0x1p-126f && expected[i] != 0) expected[i] = 0;
    }
    setlocale(LC_NUMERIC, "de_DE.UTF-8");
    pg_mesh mesh = mesh_from_obj(text);
    setlocale(LC_NUMERIC, "C");
    assert_memory_equal(mesh.positions, expected, COUNT * sizeof(float));
    mesh = mesh_from_obj("v 1e-40 1e-99999999999 3.4028235e38");
    assert_memory_equal(mesh.positions, ((float[]){0, 0, 0x1.fffffep127f}), 3 * sizeof(float));
}

TEST(a_bad_line_gives_its_number) {
    static const char *const lines[] = {"v 1 2",
                                        "v 1 2 3 4 5",
                                        "v 1 2 3 4 5 6 7",
                                        "v 1,5 2,5 3,5",
                                        "v 1 2 nan",
                                        "v 1 2 1e39",
                                        "v 1.5-2.5 3.5",
                                        "v 1 2 3e",
                                        "v 1 2 .",
                                        "v 1 2 -",
                                        "v 1 2 1.#INF",
                                        "v",
                                        "vt",
                                        "vn 1 2",
                                        "v1 2 3",
                                        "f 1 2",
                                        "f 1 2 0",
                                        "f 1 2 4",
                                        "f 1 2 -4",
                                        "f 1 2 3.0",
                                        "f 1 2 4294967299",
                                        "f 1 2 18446744073709551619",
                                        "f 1/1 2/1 3/1",
                                        "f 1//1 2//1 3//1",
                                        "f 1 2 x",
                                        "f 1 2 3///",
                                        "surf 0 1 0 1 1 2 3",
                                        "ply",
                                        "t",
                                        "t vertexedit 0/0/0",
                                        "t crease 0 1 2",
                                        "t crease 2/1/0 0 1",
                                        "t crease 2/1/0 0 1 2 3",
                                        "t crease 3/1/0 0 1 2 1",
                                        "t crease 2/0/0 0 1",
                                        "t crease 2/1/0 0 3 1",
                                        "t crease 2/1/0 0 -1 1",
                                        "t crease 2/1/0 0 1 -1",
                                        "t corner 1/1/0 0.5 1",
                                        "t hole 1/0/0 1",
                                        "t hole 99999999999/0/0 0",
                                        "t interpolateboundary 1/0/0 3",
                                        "t creasemethod 0/0/1 other",
                                        "t creasemethod 0/0/0",
                                        "t smoothtriangles 0/0/1 smooth"};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        char text[200];
        pg_mesh mesh;
        pg_error error;
        int length =
            sprintf(text, TRIANGLE_VERTICES "f 1 \\\r\n2 3\r%s\n# and some more text", lines[i]);
        if (try_obj(text, (size_t)length, &mesh, &error) != PG_ERROR_ARGUMENT || error.element != 6)
            fail_msg("\"%s\" gives \"%s\"", lines[i], error.message);
        assert_string_equal(error.field, "line");
    }
}

TEST(short_outputs_and_scratch_are_errors) {
    size_t length = strlen(everything), scratch_size;
    pg_mesh_counts count;
    assert_ok(pg_read_obj_size(everything, length, &count, &scratch_size, NULL));
    pg_context roomy = new_context(scratch_size), bare = pg_context_defaults();
    for (int field = 0; field < 7; field++) {
        pg_mesh_counts less = count;
        int32_t *fields[] = {&less.vertices, &less.faces,          &less.corners, &less.attributes,
                             &less.creases,  &less.sharp_vertices, &less.holes};
        --*fields[field];
        pg_mesh out = new_mesh(less);
        assert_int_equal(pg_read_obj(everything, length, &out, &roomy), PG_ERROR_ARGUMENT);
    }
    pg_mesh out = new_mesh(count);
    assert_int_equal(pg_read_obj(everything, length, &out, &bare), PG_ERROR_SCRATCH);
    assert_int_equal(bare.error.needed, scratch_size);
    out.uvs = out.attributes = NULL;
    assert_ok(pg_read_obj(everything, length, &out, NULL));
    out.creases = NULL;
    assert_refused(pg_read_obj(everything, length, &out, &context), "line");
    out = new_mesh(count);
    out.face_starts = NULL;
    assert_refused(pg_read_obj(everything, length, &out, &context), "line");
    assert_ok(pg_read_obj(TRIANGLE, strlen(TRIANGLE), &out, NULL));
    assert_refused(pg_read_obj(NULL, 1, &out, &context), "text");
}

TEST(damaged_text_gives_a_valid_mesh_or_a_line) {
    static const char bytes[] = "0123456789 \t\r\n\\/#-+.evft`\x80";
    for (uint64_t round = 0; round < 20000; round++) {
        char text[sizeof everything];
        memcpy(text, everything, sizeof text);
        for (uint64_t i = 0; i <= round % 3; i++)
            text[pg_hash(round, 2 * i) % sizeof text] =
                bytes[pg_hash(round, 2 * i + 1) % sizeof bytes];
        pg_mesh mesh;
        pg_error error;
        size_t length = round % 4 ? sizeof text - 1 : pg_hash(round, 9) % sizeof text;
        if (try_obj(text, length, &mesh, &error) == PG_OK) {
            assert_ok(pg_mesh_validate(&mesh, NULL));
            assert_memory_equal(&mesh.capacity, &mesh.count, sizeof mesh.count);
        } else {
            assert_string_equal(error.field, "line");
        }
    }
}

TEST(counts_the_corners_of_long_faces) {
    char *text = new_bytes(2000), *at = text + sprintf(text, TRIANGLE_VERTICES "f 1 2");
    for (int32_t corners = 3; corners < 600; corners++) {
        at += sprintf(at, " 3");
        sprintf(at, "\n# the end");
        assert_int_equal(mesh_from_obj(text).capacity.corners, corners);
    }
}

TEST(reads_the_samples) {
    for (const char **name = sample_mesh_names(); *name; name++) {
        pg_mesh mesh = sample_mesh(*name);
        assert_ok(pg_mesh_validate(&mesh, NULL));
        assert_true(mesh.count.faces > 0);
        assert_memory_equal(&mesh.capacity, &mesh.count, sizeof mesh.count);
    }
    pg_mesh continued = sample_mesh("derived_cube_continuation.obj");
    pg_mesh windows = sample_mesh("derived_cube_utf8bom_crlf.obj"), mesh;
    assert_same_mesh(&continued, &windows);
    size_t length;
    pg_error error;
    const char *wide = sample_text("assimp_box_UTF16BE.obj", &length);
    assert_int_equal(try_obj(wide, length, &mesh, &error), PG_ERROR_ARGUMENT);
    assert_non_null(strstr(error.message, "UTF-16"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_every_kind_of_statement),
        cmocka_unit_test(spelling_changes_nothing),
        cmocka_unit_test(numbers_equal_those_of_strtod),
        cmocka_unit_test(a_bad_line_gives_its_number),
        cmocka_unit_test(short_outputs_and_scratch_are_errors),
        cmocka_unit_test(damaged_text_gives_a_valid_mesh_or_a_line),
        cmocka_unit_test(counts_the_corners_of_long_faces),
        cmocka_unit_test(reads_the_samples),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
