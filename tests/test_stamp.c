#include "image_support.h"

// What copy `index` of the shape holds at a pixel, summed over the repeats of the output.
static double copy_at(const pg_stamp_params *params, uint64_t index, const pg_image *shape,
                      const pg_image *out, int32_t x, int32_t y) {
    double random[5], sum = 0;
    for (uint64_t i = 0; i < 5; i++)
        random[i] = pg_random(params->seed, index * 5 + i);
    double zoom = params->length * (1 - params->length_spread * random[2]) /
                  fmax(shape->width, shape->height);
    double angle = (params->angle + params->angle_spread * (2 * random[3] - 1)) * PI / 180;
    for (int32_t down = -4; down <= 4; down++)
        for (int32_t across = -4; across <= 4; across++) {
            double dx = x + 0.5 - (random[0] + across) * out->width,
                   dy = y + 0.5 - (random[1] + down) * out->height;
            double u = (dx * cos(angle) + dy * sin(angle)) / zoom + shape->width / 2.0;
            double v = (dy * cos(angle) - dx * sin(angle)) / zoom + shape->height / 2.0;
            if (u < 0 || v < 0 || u > shape->width || v > shape->height) continue;
            for (int corner = 0; corner < 4; corner++) {
                int32_t column = (int32_t)floor(u - 0.5) + corner % 2,
                        row = (int32_t)floor(v - 0.5) + corner / 2;
                sum += (1 - fabs(u - 0.5 - column)) * (1 - fabs(v - 0.5 - row)) *
                       stored_past_edge(shape, PG_EDGE_CLAMP, 0, column, row, 0);
            }
        }
    return sum * (1 - params->value_spread * random[4]);
}

TEST(copies_add_up_as_defined_even_when_larger_than_the_output) {
    const int32_t sizes[][2] = {{40, 31}, {7, 5}};
    for (int i = 0; i < 4; i++) {
        pg_image shape = random_image(1, 1 + i * 2, 1 + i * 3, 1, PG_FORMAT_F32);
        pg_image out = filled_image(sizes[i % 2][0], sizes[i % 2][1], 1, 2);
        pg_stamp_params params = {7, 5, 17, 0.5, i * 90, i % 3 * 50, 0.6, PG_OVERLAP_ADD};
        assert_ok(pg_stamp(&params, &shape, &out, NULL));
        EACH_PIXEL (out) {
            double expected = 2;
            for (uint64_t copy = 0; copy < 5; copy++)
                expected += copy_at(&params, copy, &shape, &out, x, y);
            assert_near(*pixel(&out, x, y), expected, 2e-5);
        }
    }
}

TEST(the_highest_copy_wins_and_the_rest_is_left_alone) {
    pg_image shape = random_image(1, 5, 9, 1, PG_FORMAT_F32), out = filled_image(45, 30, 1, -0.25f);
    pg_stamp_params params = pg_stamp_defaults();
    params.count = 12;
    params.length = 20;
    assert_ok(pg_stamp(&params, &shape, &out, NULL));
    EACH_PIXEL (out) {
        double expected = -0.25;
        for (uint64_t copy = 0; copy < 12; copy++) {
            double value = copy_at(&params, copy, &shape, &out, x, y);
            if (value != 0) expected = fmax(expected, value);
        }
        assert_near(*pixel(&out, x, y), expected, 2e-6);
    }
}

static int32_t run_and_count_down(void *rounds_left, pg_job job, void *data, int32_t count) {
    for (int32_t i = 0; i < count; i++)
        job(data, i, 0);
    return --*(int *)rounds_left == 0;
}

TEST(many_copies_on_a_small_image_are_all_drawn_and_can_be_cancelled) {
    // Each copy covers exactly one pixel centre.
    const pg_stamp_params params = {1, 600000, 1, 0, 0, 0, 0, PG_OVERLAP_ADD};
    pg_image dot = filled_image(1, 1, 1, 1), out = filled_image(8, 8, 1, 0);
    assert_ok(pg_stamp(&params, &dot, &out, NULL));
    assert_near(statistics_of(&out).mean * 64, 600000, 0.5);

    int rounds_left = 1;
    pg_context context = pg_context_defaults();
    context.runner = run_and_count_down;
    context.host = &rounds_left;
    assert_int_equal(pg_stamp(&params, &dot, &out, &context), PG_ERROR_CANCELLED);
    assert_between(statistics_of(&out).mean * 64, 600001, 900000);
}

TEST(covering_leaves_no_dark_fringe) {
    pg_image dot = filled_image(3, 3, 4, 0), out = filled_image(50, 50, 4, 0);
    memcpy(pixel(&dot, 1, 1), (const float[]){1, 0.5f, 0.25f, 1}, 4 * sizeof(float));
    assert_ok(pg_stamp(&(pg_stamp_params){1, 40, 15, 0.5, 0, 180, 0, PG_OVERLAP_COVER}, &dot, &out,
                       NULL));
    int translucent = 0;
    EACH_SAMPLE (out) {
        double alpha = stored(&out, x, y, 3);
        assert_between(alpha, 0, 1);
        translucent += alpha > 0 && alpha < 0.5;
        if (c < 3 && alpha > 1e-3) assert_near(stored(&out, x, y, c), stored(&dot, 1, 1, c), 1e-4);
    }
    assert_true(translucent > 1000);
}

// A wide output is drawn in many bands. A copy cut or doubled between two would change the total.
TEST(bands_on_threads_draw_every_copy_once) {
    pg_image square = filled_image(1, 1, 1, 1), out = filled_image(4096, 200, 1, 0);
    pg_context context = new_context(0);
    assert_ok(pg_stamp(&(pg_stamp_params){1, 500, 50, 0, 0, 0, 0, PG_OVERLAP_ADD}, &square, &out,
                       &context));
    assert_near(statistics_of(&out).mean * 4096 * 200, 500 * 50 * 50, 0.01);
}

TEST(any_float_gives_a_finite_result) {
    pg_image shape = hostile_image(9, 9, 2), out = filled_image(20, 20, 2, 0);
    pg_stamp_params params = pg_stamp_defaults();
    for (params.overlap = 0; params.overlap <= PG_OVERLAP_COVER; params.overlap++) {
        assert_ok(pg_stamp(&params, &shape, &out, NULL));
        assert_finite(&out);
    }
}

TEST(bad_arguments_are_named_before_any_write) {
    pg_image shape = filled_image(3, 3, 1, 1), pair = filled_image(3, 3, 2, 1),
             out = new_field(8, 8);
    pg_stamp_params params = pg_stamp_defaults();
    assert_refused(pg_stamp(&params, &pair, &out, &context), "shape");
    assert_refused(pg_stamp(&params, &out, &out, &context), "shape");
    params.overlap = PG_OVERLAP_COVER;
    assert_refused(pg_stamp(&params, &shape, &out, &context), "shape");
    params.count = -1;
    assert_refused(pg_stamp(&params, &shape, &out, &context), "count");
    assert_untouched(&out);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(copies_add_up_as_defined_even_when_larger_than_the_output),
        cmocka_unit_test(the_highest_copy_wins_and_the_rest_is_left_alone),
        cmocka_unit_test(many_copies_on_a_small_image_are_all_drawn_and_can_be_cancelled),
        cmocka_unit_test(covering_leaves_no_dark_fringe),
        cmocka_unit_test(bands_on_threads_draw_every_copy_once),
        cmocka_unit_test(any_float_gives_a_finite_result),
        cmocka_unit_test(bad_arguments_are_named_before_any_write),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
