#include "plant_support.h"

static const char tree[] = "steps: 4\nangle: 35\njitter: 10\nwidth: 0.3\naxiom: A\n"
                           "A -> F[&!A~]/(120)[&!A~]/(120)!FA{f+f+f}";

static double volume_of(const pg_mesh *mesh) {
    double volume = 0, area[3];
    for (int32_t face = 0; face < mesh->count.faces; face++) {
        const float *point = corner_position(mesh, 3 * face);
        face_area(mesh, face, area);
        volume += (area[0] * point[0] + area[1] * point[1] + area[2] * point[2]) / 3;
    }
    return volume;
}

static double round_volume(const char *text) {
    const pg_plant plant = drawn(text);
    pg_plant_mesh_params params = pg_plant_mesh_defaults();
    params.sides = 64;
    const pg_mesh mesh = meshed(&plant, &params);
    assert_int_equal(mesh.count.vertices - mesh.count.faces / 2, 2);
    return volume_of(&mesh);
}

TEST(a_branch_is_closed_and_has_its_volume) {
    assert_near(round_volume("width: 2\ntip_width: 1\naxiom: F(3)"), 3 * PI, 0.02);
    assert_near(round_volume("width: 2\ntip_width: 0\naxiom: F(3)"), PI, 0.01);
    assert_near(round_volume("tip_width: 1\naxiom: !(2)F(3)!(1)F(4)"), 1.75 * PI + PI, 0.02);
}

TEST(bends_neither_pinch_nor_twist) {
    assert_near(round_volume("width: 2\ntip_width: 1\naxiom: F(5)+F(5)/(77)&F(5)\\^(110)F(5)"),
                20 * PI, 0.12);
}

TEST(normals_are_unit_and_agree_with_the_winding) {
    const pg_plant plant = drawn(tree);
    const pg_mesh mesh = meshed(&plant, NULL);
    for (int32_t corner = 0; corner < mesh.count.corners; corner++) {
        const float *n = mesh.normals + 3 * (size_t)mesh.corners[corner];
        double area[3];
        face_area(&mesh, corner / 3, area);
        assert_near(n[0] * n[0] + n[1] * n[1] + n[2] * n[2], 1, 1e-5);
        const double size = sqrt(area[0] * area[0] + area[1] * area[1] + area[2] * area[2]);
        // A cap shares its rim with the tube, whose normals are square to it.
        assert_between((n[0] * area[0] + n[1] * area[1] + n[2] * area[2]) / size, -0.25, 1.001);
    }
}

TEST(bark_wraps_once_and_a_leaf_fills_the_square) {
    pg_plant plant = drawn("width: 1\ntip_width: 1\naxiom: F(2)F(4)");
    pg_mesh mesh = meshed(&plant, NULL);
    for (int32_t corner = 0; corner < mesh.count.corners; corner++) {
        const float *uv = mesh.uvs + 2 * (size_t)corner, *at = corner_position(&mesh, corner);
        assert_near(uv[0], mesh.uvs[6 * (size_t)(corner / 3)], 0.125);
        if (at[0] != 0 || at[2] != 0) assert_near(uv[1], at[1] / PI, 1e-6);
    }
    plant = drawn("leaf_edges: 2\nleaf_fold: 0\naxiom: ~(1,1)");
    mesh = meshed(&plant, NULL);
    assert_int_equal(mesh.count.faces, 4);
    for (int32_t corner = 0; corner < 12; corner++) {
        const float *uv = mesh.uvs + 2 * (size_t)corner, *at = corner_position(&mesh, corner);
        assert_near(uv[0], at[0] + 0.5, 1e-6);
        assert_near(uv[1], at[1], 1e-6);
        assert_near(mesh.normals[3 * mesh.corners[corner] + 2], corner < 6 ? 1 : -1, 0);
    }
}

TEST(each_setting_lowers_the_detail) {
    const pg_plant plant = drawn(tree);
    pg_plant_mesh_params params = pg_plant_mesh_defaults();
    int32_t faces = meshed(&plant, &params).count.faces;
    for (int i = 0; i < 3; i++) {
        if (i == 0) params.sides = 3;
        if (i == 1) params.min_width = 0.12;
        if (i == 2) params.leaf_backs = 0;
        const int32_t fewer = meshed(&plant, &params).count.faces;
        assert_in_range(fewer, 1, faces - 1);
        faces = fewer;
    }
}

TEST(optional_arrays_may_be_missing) {
    const pg_plant plant = drawn(tree);
    const pg_plant_mesh_params params = pg_plant_mesh_defaults();
    const pg_mesh full = meshed(&plant, &params);
    pg_mesh bare = new_mesh(full.count);
    bare.normals = bare.uvs = bare.attributes = NULL;
    assert_ok(pg_plant_mesh(&params, &plant, &bare, NULL));
    assert_memory_equal(bare.positions, full.positions, 12 * (size_t)full.count.vertices);
    assert_memory_equal(bare.corners, full.corners, 4 * (size_t)full.count.corners);
}

TEST(degenerate_plants_give_valid_meshes) {
    pg_plant plant = drawn("axiom: X");
    assert_int_equal(meshed(&plant, NULL).count.faces, 0);
    plant = drawn("width: 0\naxiom: F{fff}~(1,0)");
    assert_int_equal(meshed(&plant, NULL).count.faces, 4 + 8);
    plant = drawn("axiom: FFF");
    plant.segments[1].end[1] = 0;
    plant.segments[2].start[1] = 3;
    assert_int_equal(meshed(&plant, NULL).count.faces, 64);
}

TEST(a_broken_plant_is_refused) {
    const pg_plant_mesh_params params = pg_plant_mesh_defaults();
    pg_plant plant = drawn("axiom: FF~");
    pg_mesh mesh = meshed(&plant, &params);
    mesh.capacity.faces--;
    assert_refused(pg_plant_mesh(&params, &plant, &mesh, &context), "out");
    plant.points[4] = NAN;
    assert_refused(pg_plant_mesh(&params, &plant, &mesh, &context), "points");
    plant.leaves[0].count++;
    assert_refused(pg_plant_mesh(&params, &plant, &mesh, &context), "leaves");
    plant.segments[1].next = 0;
    assert_refused(pg_plant_mesh(&params, &plant, &mesh, &context), "segments");
    assert_refused(pg_plant_mesh(&params, NULL, &mesh, &context), "plant");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_branch_is_closed_and_has_its_volume),
        cmocka_unit_test(bends_neither_pinch_nor_twist),
        cmocka_unit_test(normals_are_unit_and_agree_with_the_winding),
        cmocka_unit_test(bark_wraps_once_and_a_leaf_fills_the_square),
        cmocka_unit_test(each_setting_lowers_the_detail),
        cmocka_unit_test(optional_arrays_may_be_missing),
        cmocka_unit_test(degenerate_plants_give_valid_meshes),
        cmocka_unit_test(a_broken_plant_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
