// Blurring and resizing.
//
// Input and output have one channel count and any formats, and may overlap in any way. Three or
// four channels are colour, filtered in linear light and weighted by alpha; one or two are data.
#ifndef PROCGEN_FILTER_H
#define PROCGEN_FILTER_H

#include "image.h"

#ifdef __cplusplus
extern "C" {
#endif

// How pg_blur spreads each sample.
typedef struct pg_blur_params {
    // The standard deviation of the blur, in samples.
    // @default 2 @range 0..10000
    double sigma;
    // What lies past the edge of the output.
    // @default clamp
    pg_edge edge;
    // With the wrap edge: the last row and column repeat the first.
    // @default 0
    pg_bool shared_edge;
    // Treat three or four channels as plain numbers, such as normals, and not as colour.
    // @default 0
    pg_bool as_data;
} pg_blur_params;

// A slight blur with clamped edges.
PG_API pg_blur_params pg_blur_defaults(void);

// The least apron, in samples on each side: at most 3 sigma + 3. 0 if the parameters are not valid.
PG_API int32_t pg_blur_apron(const pg_blur_params *params);

// The scratch for an input of this size: about one copy of it in floats.
PG_API pg_status pg_blur_size(const pg_blur_params *params, int32_t width, int32_t height,
                              int32_t channels, size_t *scratch_bytes, pg_context *context);

// Nearly a Gaussian: three box filters each way, whose cost per sample does not depend on sigma.
// Results are multiples of 2^-28.
PG_API pg_status pg_blur(const pg_blur_params *params, const pg_image *image, const pg_image *out,
                         pg_context *context);

// How samples are weighed. All but `nearest` widen when shrinking, so that every sample counts.
typedef int32_t pg_filter;
enum {
    // For labels and pixel art.
    PG_FILTER_NEAREST,
    // The mean of what each output pixel covers, as for mipmaps.
    PG_FILTER_AREA,
    PG_FILTER_LINEAR,
    // Catmull-Rom: sharp, with continuous slopes, but it can overshoot.
    PG_FILTER_CUBIC
};

// How the grids of two sizes line up.
typedef int32_t pg_align;
enum {
    // Samples are the centres of pixels, and the images' outlines coincide.
    PG_ALIGN_CENTRES,
    // Samples are vertices. The first coincide, and so do the last, or the periods if it wraps.
    PG_ALIGN_CORNERS
};

// How pg_resample finds values between samples.
typedef struct pg_resample_params {
    // How samples are weighed.
    // @default cubic
    pg_filter filter;
    // How the two grids line up: centres for pictures, corners for heightmaps.
    // @default centres
    pg_align align;
    // What lies past the edge of the output: clamp or wrap.
    // @default clamp
    pg_edge edge;
    // With the wrap edge: the last row and column repeat the first. This aligns the corners.
    // @default 0
    pg_bool shared_edge;
    // Treat three or four channels as plain numbers, such as normals, and not as colour.
    // @default 0
    pg_bool as_data;
} pg_resample_params;

// Cubic, for pictures, with clamped edges.
PG_API pg_resample_params pg_resample_defaults(void);

// The scratch: about `out_width` by `height` pixels in floats.
PG_API pg_status pg_resample_size(const pg_resample_params *params, int32_t width, int32_t height,
                                  int32_t channels, int32_t out_width, int32_t out_height,
                                  size_t *scratch_bytes, pg_context *context);

// Stretches or shrinks the image to the size of the output.
PG_API pg_status pg_resample(const pg_resample_params *params, const pg_image *image,
                             const pg_image *out, pg_context *context);

#ifdef __cplusplus
}
#endif
#endif
