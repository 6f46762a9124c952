// Places for plants and rocks: an endless pattern that never repeats, with a least distance between
// any two, thinned by a density map and set on a terrain. Regions that share their borders have,
// together, exactly the places of the whole.
#ifndef PROCGEN_SCATTER_H
#define PROCGEN_SCATTER_H

#include "view.h"

#ifdef __cplusplus
extern "C" {
#endif

// A region of the pattern, and the ground that suits a place.
typedef struct pg_scatter_params {
    // Picks the pattern.
    // @default 0
    uint64_t seed;
    // The least distance between two places, seen from above.
    // @default 4 @range 1e-6..1e9
    double spacing;
    // The least x and z of the region, which are inside it.
    // @default 0 @range -1e15..1e15
    double low[2];
    // The greatest x and z of the region, which are outside it.
    // @default 256 @range -1e15..1e15
    double high[2];
    // The share of places to keep. It multiplies the density map. Raising either only adds places.
    // @default 1 @range 0..1
    double cover;
    // World units of height for an input of 1. More makes every slope steeper.
    // @default 32 @range -1e9..1e9
    double height_scale;
    // The least and greatest height of a place, in world units.
    // @default -1e30,1e30 @range -1e30..1e30
    double heights[2];
    // The least and greatest slope at a place, in degrees.
    // @default 0,90 @range 0..90
    double slopes[2];
} pg_scatter_params;

// Every place in a square of 256 units.
PG_API pg_scatter_params pg_scatter_defaults(void);

// One place.
typedef struct pg_spot {
    double position[3];
    // The unit normal of the terrain.
    double normal[3];
    // Random bits that are the same in any region: a seed for whatever stands here.
    uint64_t id;
} pg_spot;

// A capacity that is always enough, about twice what full cover needs, and the scratch. A region
// lies within 1e9 spacings of the origin, and covers at most 2^31 squares of the spacing.
PG_API pg_status pg_scatter_size(const pg_scatter_params *params, size_t *capacity,
                                 size_t *scratch_bytes, pg_context *context);

// Finds the places in the region. The window puts the samples of both maps in the world, with its
// y as z; each is read as pg_terrain_at reads it, and continues past its edges. Any of the three
// may be NULL. If the places outnumber `capacity`, the call fails with their number in `count`.
PG_API pg_status pg_scatter(const pg_scatter_params *params, const pg_window *window,
                            const pg_image *heightmap, const pg_image *density, pg_spot *spots,
                            size_t capacity, size_t *count, pg_context *context);

#ifdef __cplusplus
}
#endif
#endif
