#include "support.h"

enum { MANY = 20001 };

static pg_particle_arrays new_arrays(int32_t count) {
    const size_t bytes = (size_t)count * sizeof(float);
    return (pg_particle_arrays){new_bytes(3 * bytes), new_bytes(3 * bytes), new_bytes(4 * bytes),
                                new_bytes(bytes),     new_bytes(bytes),     count};
}

static pg_particle_arrays emit(const pg_particles_params *params, const pg_mesh *mesh, double time,
                               int32_t count) {
    pg_particle_arrays out = new_arrays(count);
    size_t bytes;
    assert_ok(pg_particles_size(mesh, &bytes, NULL));
    pg_context context = new_context(bytes);
    assert_ok(pg_particles(params, mesh, NULL, 0, time, &out, &context));
    return out;
}

// All are born at time 0 with speed 1, and live 2 seconds.
static pg_particles_params burst(pg_emitter emitter) {
    pg_particles_params params = pg_particles_defaults();
    params.emitter = emitter;
    params.stagger = 0;
    params.speed[0] = params.speed[1] = 1;
    params.life[0] = params.life[1] = 2;
    return params;
}

TEST(motion_solves_gravity_and_drag) {
    const double drags[] = {0, 1e-7, 0.1, 0.33, 0.34, 3, 1e6}, t = 1.5;
    pg_particles_params params = burst(PG_EMITTER_POINT);
    params.gravity[0] = params.position[2] = 4;
    const pg_particle_arrays born = emit(&params, NULL, 0, 5);
    for (int k = 0; k < COUNT_OF(drags); k++) {
        const double drag = params.drag = drags[k], coast = drag ? -expm1(-drag * t) / drag : t;
        const double fall = drag ? (t - coast) / drag : t * t / 2;
        const pg_particle_arrays later = emit(&params, NULL, t, 5);
        for (int i = 0; i < 15; i++) {
            double launch = born.velocities[i], pull = params.gravity[i % 3];
            assert_near(later.positions[i], params.position[i % 3] + launch * coast + pull * fall,
                        2e-5);
            assert_near(later.velocities[i], launch * exp(-drag * t) + pull * coast, 2e-5);
        }
    }
}

TEST(a_cone_and_a_point_fill_their_directions_evenly) {
    for (pg_emitter emitter = PG_EMITTER_POINT; emitter <= PG_EMITTER_CONE; emitter++) {
        pg_particles_params params = burst(emitter);
        memcpy(params.direction, (double[]){0, -3, 4}, sizeof params.direction);
        params.spread = 60;
        const double least = emitter == PG_EMITTER_CONE ? 0.5 : -1;
        const float *v = emit(&params, NULL, 0, MANY).velocities;
        double mean[3] = {0};
        for (int i = 0; i < MANY; i++, v += 3) {
            assert_near(v[0] * v[0] + v[1] * v[1] + v[2] * v[2], 1, 1e-5);
            assert_between(0.8 * v[2] - 0.6 * v[1], least - 1e-5, 1 + 1e-5);
            for (int axis = 0; axis < 3; axis++)
                mean[axis] += v[axis] / (double)MANY;
        }
        for (int axis = 0; axis < 3; axis++)
            assert_near(mean[axis], params.direction[axis] / 5 * (1 + least) / 2, 0.015);
    }
}

TEST(a_mesh_emits_by_area_along_its_normals) {
    float positions[] = {0, 0, 0, 3, 0, 0, 3, 1, 0, 0, 1, 0, 0, 0, 2};
    float normals[] = {0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0};
    int32_t corners[] = {0, 0, 1, 0, 1, 2, 3, 0, 3, 4}, starts[] = {0, 3, 7, 10};
    pg_mesh mesh = {positions, .corners = corners, .face_starts = starts,
                    .count = {.vertices = 5, .faces = 3, .corners = 10}};
    const pg_particles_params params = burst(PG_EMITTER_MESH);
    const pg_particle_arrays out = emit(&params, &mesh, 0, MANY);
    double on_quad = 0, x = 0;
    for (int i = 0; i < MANY; i++) {
        const float *p = out.positions + 3 * i;
        assert_near(out.velocities[3 * i + (p[2] == 0 ? 2 : 0)], 1, 1e-6);
        assert_between(p[1] + p[2] / 2, 0, 1);
        on_quad += p[2] == 0;
        x += p[0];
    }
    assert_near(on_quad / MANY, 0.75, 0.01);
    assert_near(x / on_quad, 1.5, 0.03);
    mesh.normals = normals;
    assert_near(emit(&params, &mesh, 0, 1).velocities[1], 1, 1e-6);
    mesh.count.faces = 1;
    mesh.count.corners = 3;
    pg_context roomy = new_context(1000);
    assert_int_equal(pg_particles(&params, &mesh, NULL, 0, 0, &out, &roomy), PG_ERROR_ARGUMENT);
    assert_string_equal(roomy.error.message, "mesh must have some area");
}

TEST(the_dead_are_born_again_differently_however_late) {
    pg_particles_params params = burst(PG_EMITTER_CONE);
    const double times[] = {-1.5, 0.5, 2.5, 9999998.5};
    for (params.emission = 0; params.emission < 3; params.emission++)
        for (int i = 0; i < 4; i++) {
            int is_alive = params.emission == PG_EMISSION_ONCE ? i == 1 : i >= params.emission;
            const pg_particle_arrays out = emit(&params, NULL, times[i], 1);
            assert_near(out.ages[0], is_alive ? 0.25 : -1, 0);
            assert_near(out.sizes[0] + out.colours[3], 2 * is_alive, 0);
        }
    params.emission = PG_EMISSION_ENDLESS;
    assert_true(emit(&params, NULL, 0.5, 1).positions[0] !=
                emit(&params, NULL, 2.5, 1).positions[0]);
}

TEST(a_stream_is_steady_and_any_part_equals_the_whole) {
    pg_particles_params params = pg_particles_defaults();
    const pg_particle_arrays whole = emit(&params, NULL, 0, MANY);
    int tenths[10] = {0};
    for (int i = 0; i < MANY; i++)
        tenths[(int)(whole.ages[i] * 9.9999f)]++;
    for (int i = 0; i < 10; i++)
        assert_in_range(tenths[i], 1850, 2150);
    params.first = 12345;
    const float *expected = whole.positions + 3 * params.first;
    assert_memory_equal(emit(&params, NULL, 0, 7).positions, expected, 21 * sizeof(float));
    params.seed = UINT64_C(1) << 63;
    assert_memory_not_equal(emit(&params, NULL, 0, 7).positions, expected, 21 * sizeof(float));
}

TEST(looks_blend_in_linear_light_weighted_by_alpha) {
    const pg_life_stage stages[] = {
        {0.25, {1, 0, 0.5, 1}, 2}, {0.75, {0, 1, 0.5, 0}, 4}, {0.75, {0, 0, 0.5, 1}, 9}};
    const double times[] = {0, 1, 1.5},
                 expected[][4] = {{1, 0, 1, 2}, {1, 0, 0.5, 3}, {0, 0, 1, 9}};
    const pg_particles_params params = burst(PG_EMITTER_POINT);
    float colour[4], size;
    const pg_particle_arrays out = {.colours = colour, .sizes = &size, .count = 1};
    for (int i = 0; i < 3; i++) {
        assert_ok(pg_particles(&params, NULL, stages, 3, times[i], &out, NULL));
        assert_near(colour[0], expected[i][0], 1e-4);
        assert_near(colour[1], expected[i][1], 1e-4);
        assert_near(colour[2], 0.214, 1e-3);
        assert_near(colour[3], expected[i][2], 1e-4);
        assert_near(size, expected[i][3], 1e-4);
    }
}

TEST(errors_name_the_field) {
    const pg_particle_arrays out = new_arrays(1);
    const pg_life_stage backwards[] = {{.age = 0.5}, {.age = 0.4}};
    pg_particles_params params = pg_particles_defaults();
    assert_refused(pg_particles(&params, NULL, NULL, 0, NAN, &out, &context), "time");
    assert_refused(pg_particles(&params, NULL, backwards, 2, 0, &out, &context), "stages");
    params.direction[1] = 0;
    assert_refused(pg_particles(&params, NULL, NULL, 0, 0, &out, &context), "direction");
    params.emitter = PG_EMITTER_MESH;
    assert_refused(pg_particles(&params, NULL, NULL, 0, 0, &out, &context), "mesh");
    params.life[0] = 9;
    assert_refused(pg_particles(&params, NULL, NULL, 0, 0, &out, &context), "life");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(motion_solves_gravity_and_drag),
        cmocka_unit_test(a_cone_and_a_point_fill_their_directions_evenly),
        cmocka_unit_test(a_mesh_emits_by_area_along_its_normals),
        cmocka_unit_test(the_dead_are_born_again_differently_however_late),
        cmocka_unit_test(a_stream_is_steady_and_any_part_equals_the_whole),
        cmocka_unit_test(looks_blend_in_linear_light_weighted_by_alpha),
        cmocka_unit_test(errors_name_the_field),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
