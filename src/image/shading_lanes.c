#include "image/ground.h"
#include "image/shading.h"

void PG_KERNEL(pg_normals_run)(const void *shading_work, pg_run run) {
    const pg_shading_work *work = shading_work;
    const pg_normals_params *params = work->params;
    run_plane normal[4];
    PG_KERNEL(pg_read_normals)(&work->slopes, run, normal);
    for (int32_t i = 0; params->green == PG_GREEN_DOWN && i < vectors_in(run); i++)
        normal[1].at[i] = vf_sub(vf_zero(), normal[1].at[i]);
    for (int c = 0; c < 3 && work->out->format != PG_FORMAT_F32; c++)
        for (int32_t i = 0; i < vectors_in(run); i++)
            normal[c].at[i] = vf_offset(vf_scale(normal[c].at[i], 0.5f), 0.5f);
    if (work->out->channels == 4) fill_plane(&normal[3], run, 1);
    PG_KERNEL(pg_write_data)(work->out, run, normal);
}

PG_INLINE vf facing(const float sun[3], const run_plane *normal, int32_t i) {
    vf across = vf_add(vf_scale(normal[0].at[i], sun[0]), vf_scale(normal[1].at[i], sun[1]));
    return vf_add(across, vf_scale(normal[2].at[i], sun[2]));
}

void PG_KERNEL(pg_hillshade_run)(const void *shading_work, pg_run run) {
    const pg_shading_work *work = shading_work;
    run_plane normal[3], shade;
    PG_KERNEL(pg_read_normals)(&work->slopes, run, normal);
    for (int32_t i = 0; i < vectors_in(run); i++)
        shade.at[i] = vf_rise(facing(work->sun, normal, i), 0, 1);
    PG_KERNEL(pg_write_data)(work->out, run, &shade);
}

// The relief's colours are in linear light.
typedef struct tint {
    vf red, green, blue;
} tint;

PG_INLINE tint tint_of(float red, float green, float blue) {
    return (tint){vf_splat(red), vf_splat(green), vf_splat(blue)};
}

PG_INLINE tint mixed_tint(tint a, tint b, vf t) {
    return (tint){vf_lerp(a.red, b.red, t), vf_lerp(a.green, b.green, t),
                  vf_lerp(a.blue, b.blue, t)};
}

PG_INLINE vf fade_between(vf a, float start, float end) {
    return vf_rise(a, start, 1 / (end - start));
}

// `depth` is 0 at the shore and 1 at the bottom.
PG_INLINE tint water_tint(vf depth) {
    tint water = tint_of(0.30f, 0.56f, 0.52f);
    water = mixed_tint(water, tint_of(0.07f, 0.33f, 0.42f), fade_between(depth, 0, 0.06f));
    water = mixed_tint(water, tint_of(0.022f, 0.15f, 0.30f), fade_between(depth, 0.03f, 0.25f));
    return mixed_tint(water, tint_of(0.008f, 0.05f, 0.16f), fade_between(depth, 0.15f, 0.8f));
}

// `height` is 0 at the shore and 1 at the peak; `steepness` is 1 - cos(slope).
PG_INLINE tint land_tint(vf height, vf steepness, vf sunlight, float snow_line) {
    tint land = tint_of(0.62f, 0.53f, 0.33f);
    land = mixed_tint(land, tint_of(0.19f, 0.29f, 0.09f), fade_between(height, 0.008f, 0.03f));
    land = mixed_tint(land, tint_of(0.07f, 0.16f, 0.055f), fade_between(height, 0.04f, 0.26f));
    land = mixed_tint(land, tint_of(0.24f, 0.22f, 0.09f), fade_between(height, 0.28f, 0.58f));
    vf bareness = vf_mul_add(steepness, vf_splat(1.2f), height);
    land = mixed_tint(land, tint_of(0.25f, 0.225f, 0.195f), fade_between(bareness, 0.5f, 0.8f));
    // Snow slides off cliffs, and lasts longer in the shade.
    vf cold = vf_sub(height, vf_add(vf_scale(steepness, 0.5f), vf_scale(sunlight, 0.08f)));
    return mixed_tint(land, tint_of(0.86f, 0.88f, 0.92f), vf_rise(cold, snow_line - 0.13f, 20));
}

void PG_KERNEL(pg_relief_run)(const void *shading_work, pg_run run) {
    const pg_shading_work *work = shading_work;
    const pg_relief_params *params = work->params;
    double span = pg_greater(params->range[1] - params->range[0], 1e-9);
    float shore = pg_float(params->range[0] + span * params->sea_level);
    float per_depth = (float)(-1 / (span * pg_greater(params->sea_level, 1e-3)));
    float per_height = (float)(1 / (span * pg_greater(1 - params->sea_level, 1e-3)));
    float sea_top = params->sea_level > 0 ? shore : -FLT_MAX, snow_line = (float)params->snow_line;
    // Level ground is equally bright under any sun.
    float exposure = 1 / (work->sun[2] + 0.1f), level_sunlight = work->sun[2] * exposure;
    run_plane heights, normal[3], colour[4];
    PG_KERNEL(pg_read_heights)(&work->slopes, run, &heights);
    PG_KERNEL(pg_read_normals)(&work->slopes, run, normal);
    for (int32_t i = 0; i < vectors_in(run); i++) {
        vf sunlight = vf_scale(vf_rise(facing(work->sun, normal, i), 0, 1), exposure);
        vf is_water = vf_keep(vf_less(heights.at[i], vf_splat(sea_top)), vf_splat(1.0f));
        vf height = vf_rise(heights.at[i], shore, per_height);
        // As on a painted map, the sea bed and the plains get a gentler relief than the mountains.
        vf drama = vf_add(vf_offset(vf_scale(fade_between(height, 0, 0.45f), 0.6f), 0.4f),
                          vf_scale(is_water, -0.25f));
        vf steepness = vf_mul(vf_from_one(normal[2].at[i]), drama);
        tint land = land_tint(height, steepness, sunlight, snow_line);
        tint water = water_tint(vf_rise(heights.at[i], shore, per_depth));
        tint ground = mixed_tint(land, water, is_water);
        sunlight = vf_lerp(vf_splat(level_sunlight), sunlight, drama);
        sunlight = vf_mul(sunlight, vf_offset(vf_scale(sunlight, 0.45f), 0.55f));
        colour[0].at[i] = vf_mul(ground.red, vf_offset(vf_scale(sunlight, 1.05f), 0.13f));
        colour[1].at[i] = vf_mul(ground.green, vf_offset(vf_scale(sunlight, 0.93f), 0.19f));
        colour[2].at[i] = vf_mul(ground.blue, vf_offset(vf_scale(sunlight, 0.74f), 0.33f));
        colour[3].at[i] = vf_splat(1.0f);
    }
    PG_KERNEL(pg_write_light)(work->out, run, colour);
}
