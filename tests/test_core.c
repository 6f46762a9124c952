// Contexts, views and reflection.
#include "support.h"

#include <fenv.h>

TEST(the_vector_level_can_be_capped) {
    pg_context context = pg_context_defaults();
    pg_simd best = pg_simd_level(NULL);
    assert_int_equal(pg_simd_level(&context), best);
    for (context.max_simd = PG_SIMD_PLAIN; context.max_simd < best; context.max_simd++)
        assert_true(pg_simd_level(&context) <= context.max_simd);
    assert_string_equal(pg_simd_name(PG_SIMD_AVX2), "avx2");
}

TEST(the_self_check_notices_another_rounding_mode) {
    assert_ok(pg_self_check(NULL));
    const int modes[] = {FE_TOWARDZERO, FE_DOWNWARD, FE_UPWARD};
    for (int i = 0; i < COUNT_OF(modes); i++) {
        fesetround(modes[i]);
        pg_status status = pg_self_check(NULL);
        fesetround(FE_TONEAREST);
        assert_int_equal(status, PG_ERROR_BUILD);
    }
}

TEST(a_crop_shares_its_pixels_and_stays_inside) {
    pg_image image = new_image(10, 8, 3, PG_FORMAT_U16), crop = pg_image_crop(&image, 2, 1, 8, 7);
    assert_ptr_equal(crop.data, (uint16_t *)image.data + 36);
    assert_int_equal(crop.stride, 60);
    assert_null(pg_image_crop(&image, 3, 1, 8, 7).data);
    assert_null(pg_image_crop(&image, -1, 0, 2, 2).data);
    assert_null(pg_image_crop(&image, INT32_MAX, 0, INT32_MAX, 1).data);
}

TEST(reflection_fills_a_struct_by_name) {
    const pg_params_info *info = pg_params_find("window");
    pg_window window;
    assert_int_equal(pg_params_size(info), sizeof window);
    assert_ok(pg_params_reset(info, &window, NULL));
    assert_ok(pg_params_set_number(info, &window, "origin", 1, -5e12, NULL));
    assert_true(window.origin[0] == 0 && window.origin[1] == -5000000000000 && window.step == 1);

    assert_refused(pg_params_set_number(info, &window, "origin", 0, 0.5, &context), "origin");
    assert_refused(pg_params_set_number(info, &window, "origin", 3, 0, &context), "origin");
    assert_refused(pg_params_set_number(info, &window, "step", 0, NAN, &context), "step");
    assert_refused(pg_params_set_number(info, &window, "stop", 0, 1, &context), "field");
    assert_refused(pg_params_set_choice(info, &window, "step", "big", &context), "step");
    assert_refused(pg_params_set_seed(info, &window, "step", 1, &context), "step");
    assert_refused(pg_params_reset(pg_params_find("door"), &window, &context), "info");
    assert_true(window.origin[0] == 0 && window.step == 1);
}

TEST(a_message_names_the_field_the_element_and_the_rule) {
    pg_context context = pg_context_defaults();
    pg_window window;
    pg_params_set_number(pg_params_find("window"), &window, "origin", 2, 1e300, &context);
    assert_int_equal(context.error.status, PG_ERROR_ARGUMENT);
    assert_string_equal(context.error.message,
                        "origin[2] must be a whole number from -9e15 to 9e15");
}

TEST(every_struct_can_be_found_by_its_name) {
    int32_t count = 0;
    for (const pg_params_info *info; (info = pg_params_at(count)); count++)
        assert_ptr_equal(pg_params_find(info->name), info);
    assert_true(count > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_vector_level_can_be_capped),
        cmocka_unit_test(the_self_check_notices_another_rounding_mode),
        cmocka_unit_test(a_crop_shares_its_pixels_and_stays_inside),
        cmocka_unit_test(reflection_fills_a_struct_by_name),
        cmocka_unit_test(a_message_names_the_field_the_element_and_the_rule),
        cmocka_unit_test(every_struct_can_be_found_by_its_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
