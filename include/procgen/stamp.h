// Scattering copies of one small shape over an image that tiles: blades, pebbles, scratches.
#ifndef PROCGEN_STAMP_H
#define PROCGEN_STAMP_H

#include "view.h"

#ifdef __cplusplus
extern "C" {
#endif

// How a copy joins what is under it.
typedef int32_t pg_overlap;
enum {
    // The greater value wins, as for heights.
    PG_OVERLAP_MAX,
    PG_OVERLAP_ADD,
    // Later copies cover earlier ones. The last of two or more channels is alpha.
    PG_OVERLAP_COVER
};

// Where pg_stamp puts its copies, and how they vary.
typedef struct pg_stamp_params {
    // Picks the random pattern.
    // @default 0
    uint64_t seed;
    // The number of copies. More copies leave the earlier ones where they were.
    // @default 1000 @range 0..16777216
    int32_t count;
    // The longer side of the largest copy, in pixels of the output.
    // @default 32 @range 0.01..65536
    double length;
    // Each copy shrinks by a random share up to this.
    // @default 0.5 @range 0..0.99
    double length_spread;
    // How far the copies are turned, in degrees clockwise.
    // @default 0 @range -360..360
    double angle;
    // Each copy turns further by up to this many degrees, either way.
    // @default 180 @range 0..180
    double angle_spread;
    // Each copy's values, but not its alpha, fall by a random share up to this.
    // @default 0.5 @range 0..1
    double value_spread;
    // How a copy joins what is under it.
    // @default max
    pg_overlap overlap;
} pg_stamp_params;

// A thousand copies at any angle.
PG_API pg_stamp_params pg_stamp_defaults(void);

// Draws on what `out` holds, wrapping at its edges. Both images are floats with one channel count.
// Where the shape is 0, nothing is drawn. It is sampled bilinearly, so make it about as large as
// its copies, with an empty border. The places scale with the size of the output.
PG_API pg_status pg_stamp(const pg_stamp_params *params, const pg_image *shape, const pg_image *out,
                          pg_context *context);

#ifdef __cplusplus
}
#endif
#endif
