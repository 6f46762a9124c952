// One tile of a grid, from its window to the caller's image.
#include "core/view.h"
#include "noise/places.h"

// Working memory for a tile. Work that needs three buffers goes half a tile at a time.
enum { HALF_TILE = PG_TILE_SIDE * PG_TILE_SIDE / 2, TILE_FLOATS = 3 * HALF_TILE };

static void place_tile(const pg_noise *noise, const pg_noise_tile *tile, int32_t first_row,
                       int32_t rows, places *where) {
    where->columns = where->count[0] = whole_lanes(tile->out.width);
    where->rows = rows;
    where->count[1] = whole_lanes(rows);
    where->count[2] = LANES;
    where->is_tile = 1;
    for (int axis = 0; axis < noise->dimensions; axis++) {
        const vd origin = vd_splat((double)(tile->origin[axis] + (axis == 1 ? first_row : 0)));
        for (int32_t i = 0; i < where->count[axis]; i += LANES) {
            vf steps =
                axis == 2 ? vf_zero() : vf_offset(vf_from_signed(vu_lane_numbers()), (float)i);
            vd_store(where->coordinates[axis] + i,
                     vd_mul(vd_add(origin, vd_from_floats(steps)), vd_splat(tile->step)));
        }
        if (noise->tiled) PG_KERNEL(pg_settle_places)(noise, axis, NULL, where);
    }
}

// Lists some rows of a tile as points.
static void spread_rows(int dimensions, const places *tile, int32_t first_row, int32_t rows,
                        places *points) {
    const int32_t columns = tile->columns;
    shape_as_points(points, rows * columns);
    for (int32_t row = 0; row < rows; row++) {
        for (int32_t column = 0, i = row * columns; column < columns; column += LANES, i += LANES) {
            vd_store(points->coordinates[0] + i, vd_load(tile->coordinates[0] + column));
            vd_store(points->coordinates[1] + i, vd_splat(tile->coordinates[1][first_row + row]));
            if (dimensions == 3)
                vd_store(points->coordinates[2] + i, vd_splat(tile->coordinates[2][0]));
        }
    }
}

// The warp itself is a grid, but what it moves is not. The results replace its first axis.
static void sum_as_points(const octave_run *run, places *tile, float *floats) {
    const pg_noise *noise = run->noise;
    const int warped_axes = noise->warp_octaves ? noise->dimensions : 0;
    for (int axis = 0; axis < warped_axes; axis++) {
        const octave_run warp = warp_run(noise, axis);
        PG_KERNEL(pg_sum_octaves)(&warp, tile, floats + axis * HALF_TILE, NULL);
    }
    const int32_t rows_at_once = PG_POINT_BLOCK / tile->columns;
    for (int32_t row = 0; row < tile->rows; row += rows_at_once) {
        places points;
        float PG_ALIGNED spare[POINT_SPARE];
        float *sum = floats + row * tile->columns;
        spread_rows(noise->dimensions, tile, row, pg_min(rows_at_once, tile->rows - row), &points);
        for (int axis = 0; axis < warped_axes; axis++)
            PG_KERNEL(pg_settle_places)(noise, axis, sum + axis * HALF_TILE, &points);
        PG_KERNEL(pg_sum_octaves)(run, &points, sum, spare);
    }
}

static void write_rows(const float *sum, const places *where, const pg_image *out,
                       int32_t first_row) {
    const int32_t width = out->width, columns = where->columns;
    for (int32_t row = 0, rows = where->rows; row < rows; row++, sum += columns) {
        float *to = pg_row(out, first_row + row);
        int32_t x = 0;
        for (; x + LANES <= width; x += LANES)
            vf_store(to + x, vf_load(sum + x));
        if (x < width) vf_store_first(to + x, vf_load(sum + x), width - x);
    }
}

void PG_KERNEL(pg_noise_fill_tile)(const pg_noise *noise, const pg_noise_tile *tile) {
    const octave_run run = field_run(noise);
    const int needs_points = noise->warp_octaves || run.fractal == PG_FRACTAL_ERODED;
    const int32_t rows_at_once =
        pg_is_plain_fbm(&noise->params) && !needs_points ? PG_TILE_SIDE : PG_TILE_SIDE / 2;
    float PG_ALIGNED floats[TILE_FLOATS];
    places where;
    for (int32_t row = 0; row < tile->out.height; row += rows_at_once) {
        place_tile(noise, tile, row, pg_min(rows_at_once, tile->out.height - row), &where);
        if (needs_points)
            sum_as_points(&run, &where, floats);
        else
            PG_KERNEL(pg_sum_octaves)(&run, &where, floats, floats + HALF_TILE);
        write_rows(floats, &where, &tile->out, row);
    }
}
