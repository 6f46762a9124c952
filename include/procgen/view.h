// Views of the caller's memory: images, volumes and points, and the window that places a grid.
#ifndef PROCGEN_VIEW_H
#define PROCGEN_VIEW_H

#include "core.h"

#ifdef __cplusplus
extern "C" {
#endif

// The longest side of an image or volume.
enum { PG_MAX_SIDE = 1048576 };

// The type of an image's samples, in the machine's byte order.
typedef int32_t pg_format;
enum { PG_FORMAT_F32, PG_FORMAT_U8, PG_FORMAT_U16 };

// Rows of pixels, row 0 at the top, with 1 to 4 interleaved channels. As a heightmap, its columns
// are +X and its rows +Z. Functions take one channel of floats unless they say otherwise.
typedef struct pg_image {
    void *data;
    int32_t width;
    int32_t height;
    int32_t channels;
    pg_format format;
    // Bytes from one row to the next.
    size_t stride;
} pg_image;

// Floats in the order [z][y][x].
typedef struct pg_volume {
    float *data;
    int32_t width;
    int32_t height;
    int32_t depth;
    // Bytes from one row to the next.
    size_t stride;
    // Bytes from one z to the next.
    size_t slice_stride;
} pg_volume;

// `count` points of `dimensions` coordinates each: x0, y0, x1, y1, ...
typedef struct pg_points {
    const double *coordinates;
    size_t count;
    int32_t dimensions;
} pg_points;

// The values from `low` to `high`, both included.
typedef struct pg_range {
    double low;
    double high;
} pg_range;

// Places a grid in an endless field: sample i lies at (origin + i) * step on each axis. A tile
// therefore equals the crop of the whole, and a grid equals point queries, bit for bit.
typedef struct pg_window {
    // The index of the first sample along x, y and z.
    // @default 0 @range -9e15..9e15
    int64_t origin[3];
    // World units from one sample to the next.
    // @default 1 @range 1e-12..1e12
    double step;
} pg_window;

// Origin 0 and step 1. A NULL window means the same.
PG_API pg_window pg_window_defaults(void);

// A view of width x height floats without gaps.
PG_API pg_image pg_image_of(float *data, int32_t width, int32_t height);

// A view of any pixels without gaps.
PG_API pg_image pg_image_packed(void *data, int32_t width, int32_t height, int32_t channels,
                                pg_format format);

// A view of a rectangle of `image`. If it is not all inside, a view that every function refuses.
PG_API pg_image pg_image_crop(const pg_image *image, int32_t x, int32_t y, int32_t width,
                              int32_t height);

// A view of width x height x depth floats without gaps.
PG_API pg_volume pg_volume_of(float *data, int32_t width, int32_t height, int32_t depth);

#ifdef __cplusplus
}
#endif
#endif
