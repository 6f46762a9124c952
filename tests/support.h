// What the tests share. Memory from here is freed when the program ends.
#ifndef SUPPORT_H
#define SUPPORT_H

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>
#include <procgen/procgen.h>

#define PI 3.14159265358979323846
#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define TEST(name) static void name(void **state __attribute__((unused)))

#define assert_ok(call) assert_int_equal(call, PG_OK)

// Written so that NaN fails.
#define assert_between(value, low, high)                                                           \
    do {                                                                                           \
        double actual_ = (value), low_ = (low), high_ = (high);                                    \
        if (!(actual_ >= low_ && actual_ <= high_))                                                \
            fail_msg("%s is %.17g, not from %.17g to %.17g", #value, actual_, low_, high_);        \
    } while (0)

#define assert_near(value, expected, tolerance)                                                    \
    assert_between(value, (expected) - (tolerance), (expected) + (tolerance))

// `call` must pass `&context`, and fail with an error that names `name`.
#define assert_refused(call, name)                                                                 \
    do {                                                                                           \
        pg_context context = pg_context_defaults();                                                \
        assert_int_not_equal(call, PG_OK);                                                         \
        assert_string_equal(context.error.field, name);                                            \
    } while (0)

// Exactly `size` bytes, filled with a pattern that is NaN as a float.
void *new_bytes(size_t size);
pg_image new_image(int32_t width, int32_t height, int32_t channels, pg_format format);
pg_image new_field(int32_t width, int32_t height);

// A context on three threads, with `scratch_size` misaligned bytes.
pg_context new_context(size_t scratch_size);

// The first channel of a pixel in a float image.
float *pixel(const pg_image *image, int32_t x, int32_t y);

void assert_same_pixels(const pg_image *a, const pg_image *b);

typedef struct statistics {
    double low, high, mean, deviation;
} statistics;

statistics statistics_of(const pg_image *field);

// The root mean square of the difference between samples (dx, dy) apart.
double roughness(const pg_image *field, int32_t dx, int32_t dy);

double correlation(const pg_image *a, const pg_image *b);

#endif
