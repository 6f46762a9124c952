// Making and mixing colour images.
//
// A colour image has three or four channels: sRGB in U8 and U16, linear light in floats. Alpha is
// the fourth channel, linear and not premultiplied. Colours mix in linear light, weighted by alpha.
#ifndef PROCGEN_COLOUR_H
#define PROCGEN_COLOUR_H

#include "image.h"

#ifdef __cplusplus
extern "C" {
#endif

// The most stops of a ramp.
enum { PG_MAX_STOPS = 256 };

// One colour of a ramp.
typedef struct pg_stop {
    // The input value that gets this colour.
    double position;
    // Red, green and blue in sRGB, and alpha, each from 0 to 1.
    double colour[4];
} pg_stop;

// How pg_ramp applies its stops.
typedef struct pg_ramp_params {
    // Hold each stop's colour up to the next stop, in place of blending.
    // @default 0
    pg_bool hard;
    // Paint over what the output holds, by the stops' alpha, in place of replacing it.
    // @default 0
    pg_bool overlay;
} pg_ramp_params;

// Blended stops that replace the output.
PG_API pg_ramp_params pg_ramp_defaults(void);

// Colours an image of one channel. The stops are in rising order; two at one position make a hard
// edge, on which the later one wins. Values past either end take that end's colour.
PG_API pg_status pg_ramp(const pg_ramp_params *params, const pg_stop *stops, int32_t stop_count,
                         const pg_image *image, const pg_image *out, pg_context *context);

// What pg_blend mixes.
typedef struct pg_blend_params {
    // Treat three or four channels as plain numbers, such as normals, and not as colour.
    // @default 0
    pg_bool as_data;
} pg_blend_params;

// Three or four channels are colour; one or two are data.
PG_API pg_blend_params pg_blend_defaults(void);

// `a` where the one-channel mask is 0 or less, `b` where it is 1 or more, and a mix between. The
// output may be one of the inputs.
PG_API pg_status pg_blend(const pg_blend_params *params, const pg_image *a, const pg_image *b,
                          const pg_image *mask, const pg_image *out, pg_context *context);

// Copies a colour image to another format, adding or dropping alpha as the channels ask.
PG_API pg_status pg_convert_colour(const pg_image *image, const pg_image *out, pg_context *context);

#ifdef __cplusplus
}
#endif
#endif
