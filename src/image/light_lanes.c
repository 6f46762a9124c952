// Between stored colours and premultiplied linear light.
#include "image/planes.h"

// Both curves are fits in a root of the value, close enough that every U16 survives a round trip.
PG_INLINE vf light_of_srgb(vf code) {
    static const float terms[] = {0.0311820451f, 1.38846672f,  -1.04096413f, 1.32144225f,
                                  -1.15464652f,  0.579647958f, -0.125130683f};
    vf base = vf_scale(vf_offset(code, 0.055f), 1 / 1.055f);
    vf curve = vf_mul(vf_square(base), vf_polynomial(vf_sqrt(base), terms, 7));
    curve = vf_select(vf_less(code, vf_splat(1.0f)), curve, code);
    return vf_select(vf_less(code, vf_splat(0.04045f)), vf_scale(code, 1 / 12.92f), curve);
}

PG_INLINE vf srgb_of_light(vf light) {
    static const float terms[] = {-0.0595464632f, 0.139602587f,  1.36592746f, -0.8529706f,
                                  0.657202542f,   -0.318423718f, 0.068209596f};
    vf curve = vf_polynomial(vf_sqrt(vf_sqrt(vf_clamp(light, 0, 1))), terms, 7);
    return vf_select(vf_less(light, vf_splat(0.0031308f)), vf_scale(light, 12.92f), curve);
}

static void premultiply(pg_run run, run_plane *planes) {
    for (int32_t i = 0; i < vectors_in(run); i++) {
        vf alpha = planes[3].at[i] = vf_clamp(planes[3].at[i], PG_LEAST_ALPHA, 1);
        PG_UNROLLED_FOR (int c = 0; c < 3; c++)
            planes[c].at[i] = vf_mul(planes[c].at[i], alpha);
    }
}

static void unpremultiply(pg_run run, run_plane *planes) {
    for (int32_t i = 0; i < vectors_in(run); i++) {
        vf alpha = planes[3].at[i];
        if (!vm_any(vf_less(vf_zero(), vf_abs(vf_from_one(alpha))))) continue;
        vf gain = vf_div(vf_splat(1.0f), vf_max(alpha, vf_splat(PG_LEAST_ALPHA / 2)));
        PG_UNROLLED_FOR (int c = 0; c < 3; c++)
            planes[c].at[i] = vf_mul(planes[c].at[i], gain);
        vm is_visible = vf_less(vf_splat(3.5f * PG_LEAST_ALPHA), alpha);
        planes[3].at[i] = vf_keep(is_visible, vf_min(alpha, vf_splat(1.0f)));
    }
}

void PG_KERNEL(pg_read_pixels)(const pg_image *image, int is_colour, pg_run run,
                               run_plane *planes) {
    PG_KERNEL(pg_read_data)(image, run, planes);
    if (!is_colour) return;
    for (int c = 0; c < 3 && image->format != PG_FORMAT_F32; c++)
        for (int32_t i = 0; i < vectors_in(run); i++)
            planes[c].at[i] = light_of_srgb(planes[c].at[i]);
    if (image->channels == 4)
        premultiply(run, planes);
    else
        fill_plane(&planes[3], run, 1);
}

void PG_KERNEL(pg_write_light)(const pg_image *image, pg_run run, run_plane *planes) {
    for (int c = 0; c < 3 && image->format != PG_FORMAT_F32; c++)
        for (int32_t i = 0; i < vectors_in(run); i++)
            planes[c].at[i] = srgb_of_light(planes[c].at[i]);
    PG_KERNEL(pg_write_data)(image, run, planes);
}

void PG_KERNEL(pg_write_pixels)(const pg_image *image, int is_colour, pg_run run,
                                run_plane *planes) {
    if (is_colour) {
        unpremultiply(run, planes);
        PG_KERNEL(pg_write_light)(image, run, planes);
    } else {
        PG_KERNEL(pg_write_data)(image, run, planes);
    }
}
