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

static const pg_mixed_params default_mixed = {
    .seed = 0,
    .beta = 4,
    .min_frequency = 2,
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
     PG_TEXT("4"), PG_TEXT("must be a number from 0 to 8"),
     NULL,
     0, 8, offsetof(pg_mixed_params, beta), 1, PG_TYPE_DOUBLE},
    {PG_TEXT("min_frequency"),
     PG_TEXT("The lowest frequency, in cycles along the longer side. Higher gives more, smaller hills."),
     PG_TEXT("2"), PG_TEXT("must be a number from 0 to 1e6"),
     NULL,
     0, 1e6, offsetof(pg_mixed_params, min_frequency), 1, PG_TYPE_DOUBLE},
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
const pg_params_info pg_mixed_info = {PG_TEXT("mixed"), &default_mixed, fields_of_mixed, 9, sizeof(pg_mixed_params)};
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
    &pg_mixed_info,
    &pg_spectral_info,
    &pg_fault_info,
    &pg_smooth_info,
};
