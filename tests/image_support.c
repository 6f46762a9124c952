#include "image_support.h"

#include <float.h>

const int32_t awkward_sizes[AWKWARD_SIZE_COUNT][2] = {{1, 1},   {1, 9},   {2, 2},  {17, 1},
                                                      {32, 19}, {257, 5}, {531, 3}};

pg_image random_image(uint64_t seed, int32_t width, int32_t height, int32_t channels,
                      pg_format format) {
    pg_image wider = new_image(width + 3, height, channels, format);
    pg_image image = pg_image_crop(&wider, 3, 0, width, height);
    uint64_t index = 0;
    EACH_SAMPLE (image) {
        void *samples = pg_image_crop(&image, x, y, 1, 1).data;
        double random = pg_random(seed, index++);
        if (format == PG_FORMAT_F32) ((float *)samples)[c] = (float)(random * 2 - 1);
        if (format == PG_FORMAT_U8) ((uint8_t *)samples)[c] = (uint8_t)(random * 256);
        if (format == PG_FORMAT_U16) ((uint16_t *)samples)[c] = (uint16_t)(random * 65536);
    }
    return image;
}

pg_image hostile_image(int32_t width, int32_t height, int32_t channels) {
    const float values[] = {NAN, INFINITY, -INFINITY, FLT_MAX, -FLT_MAX, 1e-42f, -0.0f, 1, 0.3f};
    pg_image image = new_image(width, height, channels, PG_FORMAT_F32);
    uint64_t index = 0;
    EACH_SAMPLE (image)
        pixel(&image, x, y)[c] = values[pg_random_below(5, index++, COUNT_OF(values))];
    return image;
}

pg_image filled_image(int32_t width, int32_t height, int32_t channels, float value) {
    pg_image image = new_image(width, height, channels, PG_FORMAT_F32);
    EACH_SAMPLE (image)
        pixel(&image, x, y)[c] = value;
    return image;
}

pg_image row_of(const float *values, int32_t count) {
    pg_image image = new_field(count, 1);
    memcpy(image.data, values, image.stride);
    return image;
}

double stored(const pg_image *image, int32_t x, int32_t y, int32_t channel) {
    const void *samples = pg_image_crop(image, x, y, 1, 1).data;
    if (image->format == PG_FORMAT_U8) return ((const uint8_t *)samples)[channel];
    if (image->format == PG_FORMAT_U16) return ((const uint16_t *)samples)[channel];
    return ((const float *)samples)[channel];
}

static int32_t index_past_edge(pg_edge edge, pg_bool shared_edge, int32_t index, int32_t size) {
    if (edge == PG_EDGE_CLAMP || size == 1) return (int32_t)within(index, 0, size - 1);
    int32_t period = size - shared_edge;
    return (index % period + period) % period;
}

double stored_past_edge(const pg_image *image, pg_edge edge, pg_bool shared_edge, int32_t x,
                        int32_t y, int32_t channel) {
    return stored(image, index_past_edge(edge, shared_edge, x, image->width),
                  index_past_edge(edge, shared_edge, y, image->height), channel);
}

double light_of(double srgb) {
    return srgb <= 0.04045 ? srgb / 12.92 : pow((srgb + 0.055) / 1.055, 2.4);
}

double srgb_of(double light) {
    return light <= 0.0031308 ? light * 12.92 : 1.055 * pow(light, 1 / 2.4) - 0.055;
}

double within(double value, double low, double high) { return fmin(fmax(value, low), high); }

double smoothstep(double t) {
    t = within(t, 0, 1);
    return t * t * (3 - 2 * t);
}

void assert_finite(const pg_image *image) {
    EACH_SAMPLE (*image)
        assert_between(stored(image, x, y, c), -FLT_MAX, FLT_MAX);
}

void assert_untouched(const pg_image *image) {
    pg_image fresh = new_image(image->width, image->height, image->channels, image->format);
    assert_same_pixels(image, &fresh);
}
