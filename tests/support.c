#include "support.h"

#include "thread_runner.h"

#include <stdlib.h>

static void **allocations;
static size_t allocation_count;

static void free_allocations(void) {
    while (allocation_count > 0)
        free(allocations[--allocation_count]);
    free(allocations);
}

void *new_bytes(size_t size) {
    if (!allocations) assert_int_equal(atexit(free_allocations), 0);
    void **longer = realloc(allocations, (allocation_count + 1) * sizeof *allocations);
    void *bytes = malloc(size);
    if (!longer || !bytes) abort();
    allocations = longer;
    allocations[allocation_count++] = bytes;
    return memset(bytes, 0xff, size);
}

pg_image new_image(int32_t width, int32_t height, int32_t channels, pg_format format) {
    pg_image image = pg_image_packed(NULL, width, height, channels, format);
    image.data = new_bytes(image.stride * (size_t)height);
    return image;
}

pg_image new_field(int32_t width, int32_t height) {
    return new_image(width, height, 1, PG_FORMAT_F32);
}

pg_context new_context(size_t scratch_size) {
    static thread_runner runner;
    pg_context context = pg_context_defaults();
    thread_runner_attach(&runner, 3, &context);
    context.scratch = (char *)new_bytes(scratch_size + 1) + 1;
    context.scratch_size = scratch_size;
    return context;
}

float *pixel(const pg_image *image, int32_t x, int32_t y) {
    return pg_image_crop(image, x, y, 1, 1).data;
}

void assert_same_pixels(const pg_image *a, const pg_image *b) {
    assert_int_equal(a->width, b->width);
    assert_int_equal(a->height, b->height);
    size_t row_size = pg_image_packed(NULL, a->width, 1, a->channels, a->format).stride;
    for (int32_t y = 0; y < a->height; y++)
        if (memcmp(pixel(a, 0, y), pixel(b, 0, y), row_size) != 0) fail_msg("row %d differs", y);
}

statistics statistics_of(const pg_image *field) {
    statistics result = {INFINITY, -INFINITY, 0, 0};
    double count = (double)field->width * field->height, squares = 0;
    for (int32_t y = 0; y < field->height; y++) {
        const float *row = pixel(field, 0, y);
        for (int32_t x = 0; x < field->width; x++) {
            if (!isfinite(row[x])) fail_msg("sample (%d, %d) is %f", x, y, row[x]);
            result.low = fmin(result.low, row[x]);
            result.high = fmax(result.high, row[x]);
            result.mean += row[x] / count;
            squares += (double)row[x] * row[x] / count;
        }
    }
    result.deviation = sqrt(fmax(0, squares - result.mean * result.mean));
    return result;
}

static double mean_product(const pg_image *a, const pg_image *b) {
    double sum = 0;
    for (int32_t y = 0; y < a->height; y++) {
        const float *row_a = pixel(a, 0, y), *row_b = pixel(b, 0, y);
        for (int32_t x = 0; x < a->width; x++)
            sum += (double)row_a[x] * row_b[x];
    }
    return sum / a->width / a->height;
}

double roughness(const pg_image *field, int32_t dx, int32_t dy) {
    int32_t width = field->width - abs(dx), height = field->height - abs(dy);
    pg_image a = pg_image_crop(field, dx < 0 ? -dx : 0, dy < 0 ? -dy : 0, width, height);
    pg_image b = pg_image_crop(field, dx > 0 ? dx : 0, dy > 0 ? dy : 0, width, height);
    return sqrt(fmax(0, mean_product(&a, &a) + mean_product(&b, &b) - 2 * mean_product(&a, &b)));
}

double correlation(const pg_image *a, const pg_image *b) {
    statistics of_a = statistics_of(a), of_b = statistics_of(b);
    return (mean_product(a, b) - of_a.mean * of_b.mean) / (of_a.deviation * of_b.deviation);
}
