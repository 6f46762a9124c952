#include "noise_peers.h"

#if __has_include(<FastNoiseLite.h>)
#define FNL_IMPL
#include <FastNoiseLite.h>

static void each_point(const pg_noise_params *params, const pg_points *points, float *out) {
    fnl_state state = fnlCreateState();
    state.noise_type = params->basis == PG_BASIS_PERLIN ? FNL_NOISE_PERLIN : FNL_NOISE_OPENSIMPLEX2;
    state.fractal_type = FNL_FRACTAL_FBM;
    state.octaves = params->octaves;
    state.frequency = (float)(1 / params->feature_size);
    const double *at = points->coordinates;
    for (size_t i = 0; i < points->count; i++, at += points->dimensions)
        out[i] = points->dimensions == 2
                     ? fnlGetNoise2D(&state, (float)at[0], (float)at[1])
                     : fnlGetNoise3D(&state, (float)at[0], (float)at[1], (float)at[2]);
}
#else
#define each_point NULL
#endif

void (*const fastnoise_lite_points)(const pg_noise_params *, const pg_points *,
                                    float *) = each_point;
