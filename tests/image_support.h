// What the tests of image operators share.
#ifndef IMAGE_SUPPORT_H
#define IMAGE_SUPPORT_H

#include "support.h"

#define EACH_PIXEL(image)                                                                          \
    for (int32_t y = 0; y < (image).height; y++)                                                   \
        for (int32_t x = 0; x < (image).width; x++)

#define EACH_SAMPLE(image)                                                                         \
    EACH_PIXEL (image)                                                                             \
        for (int32_t c = 0; c < (image).channels; c++)

// Sizes around the vector widths and the length of a run.
enum { AWKWARD_SIZE_COUNT = 7 };
extern const int32_t awkward_sizes[AWKWARD_SIZE_COUNT][2];

// Has gaps between its rows. Floats are from -1 to 1; integers take all their values.
pg_image random_image(uint64_t seed, int32_t width, int32_t height, int32_t channels,
                      pg_format format);

// NaN, infinities, denormals and the largest floats, among ordinary ones.
pg_image hostile_image(int32_t width, int32_t height, int32_t channels);

pg_image filled_image(int32_t width, int32_t height, int32_t channels, float value);

// One row that holds these values.
#define ROW_OF(...) row_of((const float[]){__VA_ARGS__}, COUNT_OF(((const float[]){__VA_ARGS__})))
pg_image row_of(const float *values, int32_t count);

// The number that is stored, in any format.
double stored(const pg_image *image, int32_t x, int32_t y, int32_t channel);

// As stored(), at a place that may lie outside.
double stored_past_edge(const pg_image *image, pg_edge edge, pg_bool shared_edge, int32_t x,
                        int32_t y, int32_t channel);

double light_of(double srgb);
double srgb_of(double light);
double within(double value, double low, double high);
double smoothstep(double t);

void assert_finite(const pg_image *image);

// It must still hold the pattern of new_bytes.
void assert_untouched(const pg_image *image);

#endif
