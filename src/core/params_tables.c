// Generated from the public headers by tools/generate.py.
// clang-format off
#include "core/params.h"
#include "procgen/procgen.h"

static const pg_window default_window = {
    .origin = {0, 0, 0},
    .step = 1,
};
static const pg_field fields_of_window[] = {
    {PG_TEXT("origin"),
     PG_TEXT("The index of the first sample along x, y and z."),
     PG_TEXT("0"), PG_TEXT("must be a whole number from -9e15 to 9e15"),
     NULL,
     -9e15, 9e15, offsetof(pg_window, origin), 3, PG_TYPE_INT64},
    {PG_TEXT("step"),
     PG_TEXT("World units from one sample to the next."),
     PG_TEXT("1"), PG_TEXT("must be a number from 1e-12 to 1e12"),
     NULL,
     1e-12, 1e12, offsetof(pg_window, step), 1, PG_TYPE_DOUBLE},
};
const pg_params_info pg_window_info = {PG_TEXT("window"), &default_window, fields_of_window, 2, sizeof(pg_window)};
pg_window pg_window_defaults(void) { return default_window; }

static const pg_combine_params default_combine = {
    .operation = PG_OPERATION_ADD,
    .weights = {1, 1},
};
static const pg_field fields_of_combine[] = {
    {PG_TEXT("operation"),
     PG_TEXT("What to do with each pair of weighted samples."),
     PG_TEXT("add"), PG_TEXT("must be add, subtract, multiply, min, max or difference"),
     (const char *const[]){PG_TEXT("add"), PG_TEXT("subtract"), PG_TEXT("multiply"), PG_TEXT("min"), PG_TEXT("max"), PG_TEXT("difference")},
     0, 5, offsetof(pg_combine_params, operation), 1, PG_TYPE_CHOICE},
    {PG_TEXT("weights"),
     PG_TEXT("Factors for the first and the second image."),
     PG_TEXT("1"), PG_TEXT("must be a number from -1e6 to 1e6"),
     NULL,
     -1e6, 1e6, offsetof(pg_combine_params, weights), 2, PG_TYPE_DOUBLE},
};
const pg_params_info pg_combine_info = {PG_TEXT("combine"), &default_combine, fields_of_combine, 2, sizeof(pg_combine_params)};
pg_combine_params pg_combine_defaults(void) { return default_combine; }

static const pg_remap_params default_remap = {
    .in_range = {-1, 1},
    .out_range = {0, 1},
    .outside = PG_OUTSIDE_EXTEND,
    .ease = 0,
    .power = 1,
};
static const pg_field fields_of_remap[] = {
    {PG_TEXT("in_range"),
     PG_TEXT("The input values that become the two ends of the output. If equal, all become the first."),
     PG_TEXT("-1,1"), PG_TEXT("must be a number from -1e12 to 1e12"),
     NULL,
     -1e12, 1e12, offsetof(pg_remap_params, in_range), 2, PG_TYPE_DOUBLE},
    {PG_TEXT("out_range"),
     PG_TEXT("The two ends of the output. A falling pair inverts the image."),
     PG_TEXT("0,1"), PG_TEXT("must be a number from -1e12 to 1e12"),
     NULL,
     -1e12, 1e12, offsetof(pg_remap_params, out_range), 2, PG_TYPE_DOUBLE},
    {PG_TEXT("outside"),
     PG_TEXT("What becomes of values outside the input range."),
     PG_TEXT("extend"), PG_TEXT("must be extend, clamp, repeat or mirror"),
     (const char *const[]){PG_TEXT("extend"), PG_TEXT("clamp"), PG_TEXT("repeat"), PG_TEXT("mirror")},
     0, 3, offsetof(pg_remap_params, outside), 1, PG_TYPE_CHOICE},
    {PG_TEXT("ease"),
     PG_TEXT("Ease in and out of the range's ends, by smoothstep."),
     PG_TEXT("0"), PG_TEXT("must be 0 or 1"),
     NULL,
     0, 1, offsetof(pg_remap_params, ease), 1, PG_TYPE_FLAG},
    {PG_TEXT("power"),
     PG_TEXT("Raises the position in the range to this power, after easing. Above 1 widens the lows."),
     PG_TEXT("1"), PG_TEXT("must be a number from 0.01 to 100"),
     NULL,
     0.01, 100, offsetof(pg_remap_params, power), 1, PG_TYPE_DOUBLE},
};
const pg_params_info pg_remap_info = {PG_TEXT("remap"), &default_remap, fields_of_remap, 5, sizeof(pg_remap_params)};
pg_remap_params pg_remap_defaults(void) { return default_remap; }

static const pg_quantise_params default_quantise = {
    .range = {-1, 1},
};
static const pg_field fields_of_quantise[] = {
    {PG_TEXT("range"),
     PG_TEXT("The values that the lowest and the highest integer stand for."),
     PG_TEXT("-1,1"), PG_TEXT("must be a number from -1e12 to 1e12"),
     NULL,
     -1e12, 1e12, offsetof(pg_quantise_params, range), 2, PG_TYPE_DOUBLE},
};
const pg_params_info pg_quantise_info = {PG_TEXT("quantise"), &default_quantise, fields_of_quantise, 1, sizeof(pg_quantise_params)};
pg_quantise_params pg_quantise_defaults(void) { return default_quantise; }

static const pg_terrace_params default_terrace = {
    .interval = 0.25,
    .riser = 0.5,
};
static const pg_field fields_of_terrace[] = {
    {PG_TEXT("interval"),
     PG_TEXT("The height from one level to the next. One level is at 0."),
     PG_TEXT("0.25"), PG_TEXT("must be a number from 1e-6 to 1e9"),
     NULL,
     1e-6, 1e9, offsetof(pg_terrace_params, interval), 1, PG_TYPE_DOUBLE},
    {PG_TEXT("riser"),
     PG_TEXT("The share of each interval that climbs smoothly to the next level; the rest is flat."),
     PG_TEXT("0.5"), PG_TEXT("must be a number from 0 to 1"),
     NULL,
     0, 1, offsetof(pg_terrace_params, riser), 1, PG_TYPE_DOUBLE},
};
const pg_params_info pg_terrace_info = {PG_TEXT("terrace"), &default_terrace, fields_of_terrace, 2, sizeof(pg_terrace_params)};
pg_terrace_params pg_terrace_defaults(void) { return default_terrace; }

static const pg_ramp_params default_ramp = {
    .hard = 0,
    .overlay = 0,
};
static const pg_field fields_of_ramp[] = {
    {PG_TEXT("hard"),
     PG_TEXT("Hold each stop's colour up to the next stop, in place of blending."),
     PG_TEXT("0"), PG_TEXT("must be 0 or 1"),
     NULL,
     0, 1, offsetof(pg_ramp_params, hard), 1, PG_TYPE_FLAG},
    {PG_TEXT("overlay"),
     PG_TEXT("Paint over what the output holds, by the stops' alpha, in place of replacing it."),
     PG_TEXT("0"), PG_TEXT("must be 0 or 1"),
     NULL,
     0, 1, offsetof(pg_ramp_params, overlay), 1, PG_TYPE_FLAG},
};
const pg_params_info pg_ramp_info = {PG_TEXT("ramp"), &default_ramp, fields_of_ramp, 2, sizeof(pg_ramp_params)};
pg_ramp_params pg_ramp_defaults(void) { return default_ramp; }

static const pg_blend_params default_blend = {
    .as_data = 0,
};
static const pg_field fields_of_blend[] = {
    {PG_TEXT("as_data"),
     PG_TEXT("Treat three or four channels as plain numbers, such as normals, and not as colour."),
     PG_TEXT("0"), PG_TEXT("must be 0 or 1"),
     NULL,
     0, 1, offsetof(pg_blend_params, as_data), 1, PG_TYPE_FLAG},
};
const pg_params_info pg_blend_info = {PG_TEXT("blend"), &default_blend, fields_of_blend, 1, sizeof(pg_blend_params)};
pg_blend_params pg_blend_defaults(void) { return default_blend; }

static const pg_splat_params default_splat = {
    .height_scale = 32,
    .step = 1,
    .edge = PG_EDGE_CLAMP,
    .shared_edge = 0,
    .height_blend = 0.1,
    .slope_blend = 10,
    .origin = {0, 0},
};
static const pg_field fields_of_splat[] = {
    {PG_TEXT("height_scale"),
     PG_TEXT("World units of height for an input of 1. More makes every slope steeper."),
     PG_TEXT("32"), PG_TEXT("must be a number from -1e9 to 1e9"),
     NULL,
     -1e9, 1e9, offsetof(pg_splat_params, height_scale), 1, PG_TYPE_DOUBLE},
    {PG_TEXT("step"),
     PG_TEXT("World units from one sample to the next."),
     PG_TEXT("1"), PG_TEXT("must be a number from 1e-12 to 1e12"),
     NULL,
     1e-12, 1e12, offsetof(pg_splat_params, step), 1, PG_TYPE_DOUBLE},
    {PG_TEXT("edge"),
     PG_TEXT("What lies past the edge of the output."),
     PG_TEXT("clamp"), PG_TEXT("must be clamp, wrap or apron"),
     (const char *const[]){PG_TEXT("clamp"), PG_TEXT("wrap"), PG_TEXT("apron")},
     0, 2, offsetof(pg_splat_params, edge), 1, PG_TYPE_CHOICE},
    {PG_TEXT("shared_edge"),
     PG_TEXT("With the wrap edge: the last row and column repeat the first."),
     PG_TEXT("0"), PG_TEXT("must be 0 or 1"),
     NULL,
     0, 1, offsetof(pg_splat_params, shared_edge), 1, PG_TYPE_FLAG},
    {PG_TEXT("height_blend"),
     PG_TEXT("The range of input values over which a layer fades, centred on its limit; 0 cuts."),
     PG_TEXT("0.1"), PG_TEXT("must be a number from 0 to 1e12"),
     NULL,
     0, 1e12, offsetof(pg_splat_params, height_blend), 1, PG_TYPE_DOUBLE},
    {PG_TEXT("slope_blend"),
     PG_TEXT("The degrees of slope over which a layer fades, centred on its limit; 0 cuts."),
     PG_TEXT("10"), PG_TEXT("must be a number from 0 to 90"),
     NULL,
     0, 90, offsetof(pg_splat_params, slope_blend), 1, PG_TYPE_DOUBLE},
    {PG_TEXT("origin"),
     PG_TEXT("The index of the first sample along x and y, so that textures continue from chunk to chunk."),
     PG_TEXT("0"), PG_TEXT("must be a whole number from -9e15 to 9e15"),
     NULL,
     -9e15, 9e15, offsetof(pg_splat_params, origin), 2, PG_TYPE_INT64},
};
const pg_params_info pg_splat_info = {PG_TEXT("splat"), &default_splat, fields_of_splat, 7, sizeof(pg_splat_params)};
pg_splat_params pg_splat_defaults(void) { return default_splat; }

static const pg_blur_params default_blur = {
    .sigma = 2,
    .edge = PG_EDGE_CLAMP,
    .shared_edge = 0,
    .as_data = 0,
};
static const pg_field fields_of_blur[] = {
    {PG_TEXT("sigma"),
     PG_TEXT("The standard deviation of the blur, in samples."),
     PG_TEXT("2"), PG_TEXT("must be a number from 0 to 10000"),
     NULL,
     0, 10000, offsetof(pg_blur_params, sigma), 1, PG_TYPE_DOUBLE},
    {PG_TEXT("edge"),
     PG_TEXT("What lies past the edge of the output."),
     PG_TEXT("clamp"), PG_TEXT("must be clamp, wrap or apron"),
     (const char *const[]){PG_TEXT("clamp"), PG_TEXT("wrap"), PG_TEXT("apron")},
     0, 2, offsetof(pg_blur_params, edge), 1, PG_TYPE_CHOICE},
    {PG_TEXT("shared_edge"),
     PG_TEXT("With the wrap edge: the last row and column repeat the first."),
     PG_TEXT("0"), PG_TEXT("must be 0 or 1"),
     NULL,
     0, 1, offsetof(pg_blur_params, shared_edge), 1, PG_TYPE_FLAG},
    {PG_TEXT("as_data"),
     PG_TEXT("Treat three or four channels as plain numbers, such as normals, and not as colour."),
     PG_TEXT("0"), PG_TEXT("must be 0 or 1"),
     NULL,
     0, 1, offsetof(pg_blur_params, as_data), 1, PG_TYPE_FLAG},
};
const pg_params_info pg_blur_info = {PG_TEXT("blur"), &default_blur, fields_of_blur, 4, sizeof(pg_blur_params)};
pg_blur_params pg_blur_defaults(void) { return default_blur; }

static const pg_resample_params default_resample = {
    .filter = PG_FILTER_CUBIC,
    .align = PG_ALIGN_CENTRES,
    .edge = PG_EDGE_CLAMP,
    .shared_edge = 0,
    .as_data = 0,
};
static const pg_field fields_of_resample[] = {
    {PG_TEXT("filter"),
     PG_TEXT("How samples are weighed."),
     PG_TEXT("cubic"), PG_TEXT("must be nearest, area, linear or cubic"),
     (const char *const[]){PG_TEXT("nearest"), PG_TEXT("area"), PG_TEXT("linear"), PG_TEXT("cubic")},
     0, 3, offsetof(pg_resample_params, filter), 1, PG_TYPE_CHOICE},
    {PG_TEXT("align"),
     PG_TEXT("How the two grids line up: centres for pictures, corners for heightmaps."),
     PG_TEXT("centres"), PG_TEXT("must be centres or corners"),
     (const char *const[]){PG_TEXT("centres"), PG_TEXT("corners")},
     0, 1, offsetof(pg_resample_params, align), 1, PG_TYPE_CHOICE},
    {PG_TEXT("edge"),
     PG_TEXT("What lies past the edge of the output: clamp or wrap."),
     PG_TEXT("clamp"), PG_TEXT("must be clamp, wrap or apron"),
     (const char *const[]){PG_TEXT("clamp"), PG_TEXT("wrap"), PG_TEXT("apron")},
     0, 2, offsetof(pg_resample_params, edge), 1, PG_TYPE_CHOICE},
    {PG_TEXT("shared_edge"),
     PG_TEXT("With the wrap edge: the last row and column repeat the first. This aligns the corners."),
     PG_TEXT("0"), PG_TEXT("must be 0 or 1"),
     NULL,
     0, 1, offsetof(pg_resample_params, shared_edge), 1, PG_TYPE_FLAG},
    {PG_TEXT("as_data"),
     PG_TEXT("Treat three or four channels as plain numbers, such as normals, and not as colour."),
     PG_TEXT("0"), PG_TEXT("must be 0 or 1"),
     NULL,
     0, 1, offsetof(pg_resample_params, as_data), 1, PG_TYPE_FLAG},
};
const pg_params_info pg_resample_info = {PG_TEXT("resample"), &default_resample, fields_of_resample, 5, sizeof(pg_resample_params)};
pg_resample_params pg_resample_defaults(void) { return default_resample; }

static const pg_normals_params default_normals = {
    .height_scale = 32,
    .step = 1,
    .edge = PG_EDGE_CLAMP,
    .shared_edge = 0,
    .green = PG_GREEN_UP,
};
static const pg_field fields_of_normals[] = {
    {PG_TEXT("height_scale"),
     PG_TEXT("World units of height for an input of 1. More makes every slope steeper."),
     PG_TEXT("32"), PG_TEXT("must be a number from -1e9 to 1e9"),
     NULL,
     -1e9, 1e9, offsetof(pg_normals_params, height_scale), 1, PG_TYPE_DOUBLE},
    {PG_TEXT("step"),
     PG_TEXT("World units from one sample to the next."),
     PG_TEXT("1"), PG_TEXT("must be a number from 1e-12 to 1e12"),
     NULL,
     1e-12, 1e12, offsetof(pg_normals_params, step), 1, PG_TYPE_DOUBLE},
    {PG_TEXT("edge"),
     PG_TEXT("What lies past the edge of the output."),
     PG_TEXT("clamp"), PG_TEXT("must be clamp, wrap or apron"),
     (const char *const[]){PG_TEXT("clamp"), PG_TEXT("wrap"), PG_TEXT("apron")},
     0, 2, offsetof(pg_normals_params, edge), 1, PG_TYPE_CHOICE},
    {PG_TEXT("shared_edge"),
     PG_TEXT("With the wrap edge: the last row and column repeat the first."),
     PG_TEXT("0"), PG_TEXT("must be 0 or 1"),
     NULL,
     0, 1, offsetof(pg_normals_params, shared_edge), 1, PG_TYPE_FLAG},
    {PG_TEXT("green"),
     PG_TEXT("Which way green points: up for glTF, Unity and Godot, down for Unreal."),
     PG_TEXT("up"), PG_TEXT("must be up or down"),
     (const char *const[]){PG_TEXT("up"), PG_TEXT("down")},
     0, 1, offsetof(pg_normals_params, green), 1, PG_TYPE_CHOICE},
};
const pg_params_info pg_normals_info = {PG_TEXT("normals"), &default_normals, fields_of_normals, 5, sizeof(pg_normals_params)};
pg_normals_params pg_normals_defaults(void) { return default_normals; }

static const pg_hillshade_params default_hillshade = {
    .height_scale = 32,
    .step = 1,
    .edge = PG_EDGE_CLAMP,
    .shared_edge = 0,
    .azimuth = 315,
    .altitude = 40,
};
static const pg_field fields_of_hillshade[] = {
    {PG_TEXT("height_scale"),
     PG_TEXT("World units of height for an input of 1. More makes every slope steeper."),
     PG_TEXT("32"), PG_TEXT("must be a number from -1e9 to 1e9"),
     NULL,
     -1e9, 1e9, offsetof(pg_hillshade_params, height_scale), 1, PG_TYPE_DOUBLE},
    {PG_TEXT("step"),
     PG_TEXT("World units from one sample to the next."),
     PG_TEXT("1"), PG_TEXT("must be a number from 1e-12 to 1e12"),
     NULL,
     1e-12, 1e12, offsetof(pg_hillshade_params, step), 1, PG_TYPE_DOUBLE},
    {PG_TEXT("edge"),
     PG_TEXT("What lies past the edge of the output."),
     PG_TEXT("clamp"), PG_TEXT("must be clamp, wrap or apron"),
     (const char *const[]){PG_TEXT("clamp"), PG_TEXT("wrap"), PG_TEXT("apron")},
     0, 2, offsetof(pg_hillshade_params, edge), 1, PG_TYPE_CHOICE},
    {PG_TEXT("shared_edge"),
     PG_TEXT("With the wrap edge: the last row and column repeat the first."),
     PG_TEXT("0"), PG_TEXT("must be 0 or 1"),
     NULL,
     0, 1, offsetof(pg_hillshade_params, shared_edge), 1, PG_TYPE_FLAG},
    {PG_TEXT("azimuth"),
     PG_TEXT("Where the sun stands, in degrees clockwise from the top of the image."),
     PG_TEXT("315"), PG_TEXT("must be a number from -360 to 360"),
     NULL,
     -360, 360, offsetof(pg_hillshade_params, azimuth), 1, PG_TYPE_DOUBLE},
    {PG_TEXT("altitude"),
     PG_TEXT("The sun's height above the horizon, in degrees."),
     PG_TEXT("40"), PG_TEXT("must be a number from 0 to 90"),
     NULL,
     0, 90, offsetof(pg_hillshade_params, altitude), 1, PG_TYPE_DOUBLE},
};
const pg_params_info pg_hillshade_info = {PG_TEXT("hillshade"), &default_hillshade, fields_of_hillshade, 6, sizeof(pg_hillshade_params)};
pg_hillshade_params pg_hillshade_defaults(void) { return default_hillshade; }

static const pg_relief_params default_relief = {
    .height_scale = 32,
    .step = 1,
    .edge = PG_EDGE_CLAMP,
    .shared_edge = 0,
    .azimuth = 315,
    .altitude = 40,
    .range = {-1, 1},
    .sea_level = 0.2,
    .snow_line = 0.68,
};
static const pg_field fields_of_relief[] = {
    {PG_TEXT("height_scale"),
     PG_TEXT("World units of height for an input of 1. More makes every slope steeper."),
     PG_TEXT("32"), PG_TEXT("must be a number from -1e9 to 1e9"),
     NULL,
     -1e9, 1e9, offsetof(pg_relief_params, height_scale), 1, PG_TYPE_DOUBLE},
    {PG_TEXT("step"),
     PG_TEXT("World units from one sample to the next."),
     PG_TEXT("1"), PG_TEXT("must be a number from 1e-12 to 1e12"),
     NULL,
     1e-12, 1e12, offsetof(pg_relief_params, step), 1, PG_TYPE_DOUBLE},
    {PG_TEXT("edge"),
     PG_TEXT("What lies past the edge of the output."),
     PG_TEXT("clamp"), PG_TEXT("must be clamp, wrap or apron"),
     (const char *const[]){PG_TEXT("clamp"), PG_TEXT("wrap"), PG_TEXT("apron")},
     0, 2, offsetof(pg_relief_params, edge), 1, PG_TYPE_CHOICE},
    {PG_TEXT("shared_edge"),
     PG_TEXT("With the wrap edge: the last row and column repeat the first."),
     PG_TEXT("0"), PG_TEXT("must be 0 or 1"),
     NULL,
     0, 1, offsetof(pg_relief_params, shared_edge), 1, PG_TYPE_FLAG},
    {PG_TEXT("azimuth"),
     PG_TEXT("Where the sun stands, in degrees clockwise from the top of the image."),
     PG_TEXT("315"), PG_TEXT("must be a number from -360 to 360"),
     NULL,
     -360, 360, offsetof(pg_relief_params, azimuth), 1, PG_TYPE_DOUBLE},
    {PG_TEXT("altitude"),
     PG_TEXT("The sun's height above the horizon, in degrees."),
     PG_TEXT("40"), PG_TEXT("must be a number from 0 to 90"),
     NULL,
     0, 90, offsetof(pg_relief_params, altitude), 1, PG_TYPE_DOUBLE},
    {PG_TEXT("range"),
     PG_TEXT("The input values of the deepest water and the highest peak."),
     PG_TEXT("-1,1"), PG_TEXT("must be a number from -1e12 to 1e12"),
     NULL,
     -1e12, 1e12, offsetof(pg_relief_params, range), 2, PG_TYPE_DOUBLE},
    {PG_TEXT("sea_level"),
     PG_TEXT("Where the shore lies, as a share of the range; 0 for no water."),
     PG_TEXT("0.2"), PG_TEXT("must be a number from 0 to 1"),
     NULL,
     0, 1, offsetof(pg_relief_params, sea_level), 1, PG_TYPE_DOUBLE},
    {PG_TEXT("snow_line"),
     PG_TEXT("Where snow begins, as a share of the way from the shore to the peak; 2 for no snow."),
     PG_TEXT("0.68"), PG_TEXT("must be a number from 0 to 2"),
     NULL,
     0, 2, offsetof(pg_relief_params, snow_line), 1, PG_TYPE_DOUBLE},
};
const pg_params_info pg_relief_info = {PG_TEXT("relief"), &default_relief, fields_of_relief, 9, sizeof(pg_relief_params)};
pg_relief_params pg_relief_defaults(void) { return default_relief; }

static const pg_stamp_params default_stamp = {
    .seed = 0,
    .count = 1000,
    .length = 32,
    .length_spread = 0.5,
    .angle = 0,
    .angle_spread = 180,
    .value_spread = 0.5,
    .overlap = PG_OVERLAP_MAX,
};
static const pg_field fields_of_stamp[] = {
    {PG_TEXT("seed"),
     PG_TEXT("Picks the random pattern."),
     PG_TEXT("0"), PG_TEXT("must be a whole number from 0 to 2^64 - 1"),
     NULL,
     0, 0x1p64, offsetof(pg_stamp_params, seed), 1, PG_TYPE_SEED},
    {PG_TEXT("count"),
     PG_TEXT("The number of copies. More copies leave the earlier ones where they were."),
     PG_TEXT("1000"), PG_TEXT("must be a whole number from 0 to 16777216"),
     NULL,
     0, 16777216, offsetof(pg_stamp_params, count), 1, PG_TYPE_INT32},
    {PG_TEXT("length"),
     PG_TEXT("The longer side of the largest copy, in pixels of the output."),
     PG_TEXT("32"), PG_TEXT("must be a number from 0.01 to 65536"),
     NULL,
     0.01, 65536, offsetof(pg_stamp_params, length), 1, PG_TYPE_DOUBLE},
    {PG_TEXT("length_spread"),
     PG_TEXT("Each copy shrinks by a random share up to this."),
     PG_TEXT("0.5"), PG_TEXT("must be a number from 0 to 0.99"),
     NULL,
     0, 0.99, offsetof(pg_stamp_params, length_spread), 1, PG_TYPE_DOUBLE},
    {PG_TEXT("angle"),
     PG_TEXT("How far the copies are turned, in degrees clockwise."),
     PG_TEXT("0"), PG_TEXT("must be a number from -360 to 360"),
     NULL,
     -360, 360, offsetof(pg_stamp_params, angle), 1, PG_TYPE_DOUBLE},
    {PG_TEXT("angle_spread"),
     PG_TEXT("Each copy turns further by up to this many degrees, either way."),
     PG_TEXT("180"), PG_TEXT("must be a number from 0 to 180"),
     NULL,
     0, 180, offsetof(pg_stamp_params, angle_spread), 1, PG_TYPE_DOUBLE},
    {PG_TEXT("value_spread"),
     PG_TEXT("Each copy's values, but not its alpha, fall by a random share up to this."),
     PG_TEXT("0.5"), PG_TEXT("must be a number from 0 to 1"),
     NULL,
     0, 1, offsetof(pg_stamp_params, value_spread), 1, PG_TYPE_DOUBLE},
    {PG_TEXT("overlap"),
     PG_TEXT("How a copy joins what is under it."),
     PG_TEXT("max"), PG_TEXT("must be max, add or cover"),
     (const char *const[]){PG_TEXT("max"), PG_TEXT("add"), PG_TEXT("cover")},
     0, 2, offsetof(pg_stamp_params, overlap), 1, PG_TYPE_CHOICE},
};
const pg_params_info pg_stamp_info = {PG_TEXT("stamp"), &default_stamp, fields_of_stamp, 8, sizeof(pg_stamp_params)};
pg_stamp_params pg_stamp_defaults(void) { return default_stamp; }

static const pg_mixed_params default_mixed = {
    .seed = 0,
    .beta = 4.6,
    .min_frequency = 1.2,
    .ridges = 0.8,
    .rock = 0.2,
    .smoothing = 0.002,
    .sharpness = 2,
    .faults = 2000,
    .passes = 2,
    .shared_edge = 0,
};
static const pg_field fields_of_mixed[] = {
    {PG_TEXT("seed"),
     PG_TEXT("Picks the landscape."),
     PG_TEXT("0"), PG_TEXT("must be a whole number from 0 to 2^64 - 1"),
     NULL,
     0, 0x1p64, offsetof(pg_mixed_params, seed), 1, PG_TYPE_SEED},
    {PG_TEXT("beta"),
     PG_TEXT("Power falls as 1 / frequency^beta: 3 is jagged, 4 is hilly, 5 is rounded."),
     PG_TEXT("4.6"), PG_TEXT("must be a number from 0 to 8"),
     NULL,
     0, 8, offsetof(pg_mixed_params, beta), 1, PG_TYPE_DOUBLE},
    {PG_TEXT("min_frequency"),
     PG_TEXT("The lowest frequency, in cycles along the longer side. Higher gives more, smaller hills."),
     PG_TEXT("1.2"), PG_TEXT("must be a number from 0 to 1e6"),
     NULL,
     0, 1e6, offsetof(pg_mixed_params, min_frequency), 1, PG_TYPE_DOUBLE},
    {PG_TEXT("ridges"),
     PG_TEXT("The weight of the ridges, where the hills have weight 1."),
     PG_TEXT("0.8"), PG_TEXT("must be a number from 0 to 100"),
     NULL,
     0, 100, offsetof(pg_mixed_params, ridges), 1, PG_TYPE_DOUBLE},
    {PG_TEXT("rock"),
     PG_TEXT("The weight of the faults, where the hills have weight 1."),
     PG_TEXT("0.2"), PG_TEXT("must be a number from 0 to 100"),
     NULL,
     0, 100, offsetof(pg_mixed_params, rock), 1, PG_TYPE_DOUBLE},
    {PG_TEXT("smoothing"),
     PG_TEXT("How far the filter that softens the faults reaches, as a fraction of the longer side."),
     PG_TEXT("0.002"), PG_TEXT("must be a number from 0 to 0.1"),
     NULL,
     0, 0.1, offsetof(pg_mixed_params, smoothing), 1, PG_TYPE_DOUBLE},
    {PG_TEXT("sharpness"),
     PG_TEXT("Heights are raised to this power: above 1, valleys flatten and peaks sharpen."),
     PG_TEXT("2"), PG_TEXT("must be a number from 0.25 to 8"),
     NULL,
     0.25, 8, offsetof(pg_mixed_params, sharpness), 1, PG_TYPE_DOUBLE},
    {PG_TEXT("faults"),
     PG_TEXT("The number of faults."),
     PG_TEXT("2000"), PG_TEXT("must be a whole number from 1 to 1000000"),
     NULL,
     1, 1000000, offsetof(pg_mixed_params, faults), 1, PG_TYPE_INT32},
    {PG_TEXT("passes"),
     PG_TEXT("How many times the smoothing filter runs in all four directions."),
     PG_TEXT("2"), PG_TEXT("must be a whole number from 0 to 64"),
     NULL,
     0, 64, offsetof(pg_mixed_params, passes), 1, PG_TYPE_INT32},
    {PG_TEXT("shared_edge"),
     PG_TEXT("Tile with a period of size - 1, so that the last row and column repeat the first."),
     PG_TEXT("0"), PG_TEXT("must be 0 or 1"),
     NULL,
     0, 1, offsetof(pg_mixed_params, shared_edge), 1, PG_TYPE_FLAG},
};
const pg_params_info pg_mixed_info = {PG_TEXT("mixed"), &default_mixed, fields_of_mixed, 10, sizeof(pg_mixed_params)};
pg_mixed_params pg_mixed_defaults(void) { return default_mixed; }

static const pg_spectral_params default_spectral = {
    .seed = 0,
    .beta = 4,
    .min_frequency = 0,
    .max_frequency = 1e6,
    .shared_edge = 0,
};
static const pg_field fields_of_spectral[] = {
    {PG_TEXT("seed"),
     PG_TEXT("Picks the landscape."),
     PG_TEXT("0"), PG_TEXT("must be a whole number from 0 to 2^64 - 1"),
     NULL,
     0, 0x1p64, offsetof(pg_spectral_params, seed), 1, PG_TYPE_SEED},
    {PG_TEXT("beta"),
     PG_TEXT("Power falls as 1 / frequency^beta: 3 is jagged, 4 is hilly, 5 is rounded."),
     PG_TEXT("4"), PG_TEXT("must be a number from 0 to 8"),
     NULL,
     0, 8, offsetof(pg_spectral_params, beta), 1, PG_TYPE_DOUBLE},
    {PG_TEXT("min_frequency"),
     PG_TEXT("The lowest frequency, in cycles along the longer side. Higher gives more, smaller hills."),
     PG_TEXT("0"), PG_TEXT("must be a number from 0 to 1e6"),
     NULL,
     0, 1e6, offsetof(pg_spectral_params, min_frequency), 1, PG_TYPE_DOUBLE},
    {PG_TEXT("max_frequency"),
     PG_TEXT("The highest frequency, in cycles along the longer side. About 8 gives smooth dunes."),
     PG_TEXT("1e6"), PG_TEXT("must be a number from 0 to 1e6"),
     NULL,
     0, 1e6, offsetof(pg_spectral_params, max_frequency), 1, PG_TYPE_DOUBLE},
    {PG_TEXT("shared_edge"),
     PG_TEXT("Tile with a period of size - 1, so that the last row and column repeat the first."),
     PG_TEXT("0"), PG_TEXT("must be 0 or 1"),
     NULL,
     0, 1, offsetof(pg_spectral_params, shared_edge), 1, PG_TYPE_FLAG},
};
const pg_params_info pg_spectral_info = {PG_TEXT("spectral"), &default_spectral, fields_of_spectral, 5, sizeof(pg_spectral_params)};
pg_spectral_params pg_spectral_defaults(void) { return default_spectral; }

static const pg_fault_params default_fault = {
    .seed = 0,
    .last_step = 1,
    .smoothing = 0.002,
    .faults = 4000,
    .passes = 2,
    .lower = 1,
    .tile = 0,
    .shared_edge = 0,
};
static const pg_field fields_of_fault[] = {
    {PG_TEXT("seed"),
     PG_TEXT("Picks the landscape."),
     PG_TEXT("0"), PG_TEXT("must be a whole number from 0 to 2^64 - 1"),
     NULL,
     0, 0x1p64, offsetof(pg_fault_params, seed), 1, PG_TYPE_SEED},
    {PG_TEXT("last_step"),
     PG_TEXT("The height of the last fault, where the first has height 1. Those between shrink evenly."),
     PG_TEXT("1"), PG_TEXT("must be a number from 0 to 1"),
     NULL,
     0, 1, offsetof(pg_fault_params, last_step), 1, PG_TYPE_DOUBLE},
    {PG_TEXT("smoothing"),
     PG_TEXT("How far the filter that softens the faults reaches, as a fraction of the longer side."),
     PG_TEXT("0.002"), PG_TEXT("must be a number from 0 to 0.1"),
     NULL,
     0, 0.1, offsetof(pg_fault_params, smoothing), 1, PG_TYPE_DOUBLE},
    {PG_TEXT("faults"),
     PG_TEXT("The number of faults."),
     PG_TEXT("4000"), PG_TEXT("must be a whole number from 1 to 1000000"),
     NULL,
     1, 1000000, offsetof(pg_fault_params, faults), 1, PG_TYPE_INT32},
    {PG_TEXT("passes"),
     PG_TEXT("How many times the smoothing filter runs in all four directions."),
     PG_TEXT("2"), PG_TEXT("must be a whole number from 0 to 64"),
     NULL,
     0, 64, offsetof(pg_fault_params, passes), 1, PG_TYPE_INT32},
    {PG_TEXT("lower"),
     PG_TEXT("Each fault also lowers its other side."),
     PG_TEXT("1"), PG_TEXT("must be 0 or 1"),
     NULL,
     0, 1, offsetof(pg_fault_params, lower), 1, PG_TYPE_FLAG},
    {PG_TEXT("tile"),
     PG_TEXT("Make the map tile."),
     PG_TEXT("0"), PG_TEXT("must be 0 or 1"),
     NULL,
     0, 1, offsetof(pg_fault_params, tile), 1, PG_TYPE_FLAG},
    {PG_TEXT("shared_edge"),
     PG_TEXT("Tile with a period of size - 1, so that the last row and column repeat the first."),
     PG_TEXT("0"), PG_TEXT("must be 0 or 1"),
     NULL,
     0, 1, offsetof(pg_fault_params, shared_edge), 1, PG_TYPE_FLAG},
};
const pg_params_info pg_fault_info = {PG_TEXT("fault"), &default_fault, fields_of_fault, 8, sizeof(pg_fault_params)};
pg_fault_params pg_fault_defaults(void) { return default_fault; }

static const pg_smooth_params default_smooth = {
    .strength = 0.5,
    .passes = 1,
    .wrap = 0,
};
static const pg_field fields_of_smooth[] = {
    {PG_TEXT("strength"),
     PG_TEXT("The filter's k: the share of each height that comes from its neighbour."),
     PG_TEXT("0.5"), PG_TEXT("must be a number from 0 to 0.9999"),
     NULL,
     0, 0.9999, offsetof(pg_smooth_params, strength), 1, PG_TYPE_DOUBLE},
    {PG_TEXT("passes"),
     PG_TEXT("How many times the smoothing filter runs in all four directions."),
     PG_TEXT("1"), PG_TEXT("must be a whole number from 0 to 64"),
     NULL,
     0, 64, offsetof(pg_smooth_params, passes), 1, PG_TYPE_INT32},
    {PG_TEXT("wrap"),
     PG_TEXT("Treat the image as one tile of a repeating map. Otherwise its edges continue outwards."),
     PG_TEXT("0"), PG_TEXT("must be 0 or 1"),
     NULL,
     0, 1, offsetof(pg_smooth_params, wrap), 1, PG_TYPE_FLAG},
};
const pg_params_info pg_smooth_info = {PG_TEXT("smooth"), &default_smooth, fields_of_smooth, 3, sizeof(pg_smooth_params)};
pg_smooth_params pg_smooth_defaults(void) { return default_smooth; }

const pg_params_info *const pg_all_params[PG_PARAMS_COUNT] = {
    &pg_window_info,
    &pg_combine_info,
    &pg_remap_info,
    &pg_quantise_info,
    &pg_terrace_info,
    &pg_ramp_info,
    &pg_blend_info,
    &pg_splat_info,
    &pg_blur_info,
    &pg_resample_info,
    &pg_normals_info,
    &pg_hillshade_info,
    &pg_relief_info,
    &pg_stamp_info,
    &pg_mixed_info,
    &pg_spectral_info,
    &pg_fault_info,
    &pg_smooth_info,
};
