// Simplex noise on a tile: each lattice line's kernels are set up once per column of samples, and
// added only to the rows that they reach.
#include "noise/places.h"
#include "noise/simplex.h"

// One box lattice, as the rows of a tile see it. The last index but one is the end along y.
typedef struct box_rows {
    uint32_t PG_ALIGNED hash[2][PG_TILE_HEIGHT + PG_MAX_LANES];
    float PG_ALIGNED distance[2][PG_TILE_HEIGHT];
    float PG_ALIGNED distance_squared[2][PG_TILE_HEIGHT];
    cell_ends z;
    // Bit i is set if row i can be reached, per end along z and y.
    uint64_t reached[2][2];
    uint64_t last_rows;
} box_rows;

PG_INLINE void find_box_rows(int dimensions, const octave *layer, int lattice, const places *where,
                             box_rows *rows) {
    vf room[2] = {vf_splat(kernel_radius_squared(dimensions)), vf_zero()};
    if (dimensions == 3) {
        rows->z = ends_around(3, layer, lattice, 2, position_at(layer, where, 2, 0));
        room[1] = vf_sub(room[0], vf_square(rows->z.distance[1]));
        room[0] = vf_sub(room[0], vf_square(rows->z.distance[0]));
    }
    memset(rows->reached, 0, sizeof rows->reached);
    for (int32_t row = 0; row < where->rows; row += LANES) {
        cell_ends y = ends_around(dimensions, layer, lattice, 1, position_at(layer, where, 1, row));
        PG_UNROLLED_FOR (int end = 0; end < 2; end++) {
            vf squared = vf_square(y.distance[end]);
            vu_store(rows->hash[end] + row, vu_xor(y.hash[end], lattice_key(layer, lattice)));
            vf_store(rows->distance[end] + row, y.distance[end]);
            vf_store(rows->distance_squared[end] + row, squared);
            PG_UNROLLED_FOR (int plane = 0; plane < dimensions - 1; plane++)
                rows->reached[plane][end] |=
                    (uint64_t)vm_bits(within_kernel(vf_sub(room[plane], squared))) << row;
        }
    }
    rows->last_rows = last_rows_of_cells(rows->hash[0], where->rows);
}

PG_INLINE void add_lattice_line(int dimensions, const cell_ends *x, const box_rows *rows, int plane,
                                int end, uint64_t reached, vf *column) {
    vu line_hash = vu_splat(rows->hash[end][pg_lowest_bit(reached)]);
    vf distance[3];
    if (dimensions == 3) {
        line_hash = vu_xor(line_hash, rows->z.hash[plane]);
        distance[2] = rows->z.distance[plane];
    }
    kernel_column kernels[2];
    PG_UNROLLED_FOR (int side = 0; side < 2; side++) {
        distance[0] = x->distance[side];
        kernels[side] = kernel_column_of(dimensions, vu_xor(line_hash, x->hash[side]), distance);
    }
    for (; reached; reached &= reached - 1) {
        int32_t row = pg_lowest_bit(reached);
        vf y = vf_splat(rows->distance[end][row]),
           y_squared = vf_splat(rows->distance_squared[end][row]);
        vf sum = vf_add(column[row], kernel_value(dimensions, &kernels[0], y, y_squared));
        column[row] = vf_add(sum, kernel_value(dimensions, &kernels[1], y, y_squared));
    }
}

PG_INLINE void add_box_column(int dimensions, const cell_ends *x, const box_rows *rows,
                              vf *column) {
    for (int plane = 0; plane < dimensions - 1; plane++) {
        if (!(rows->reached[plane][0] | rows->reached[plane][1])) continue;
        uint64_t done = 0;
        for (uint64_t last_rows = rows->last_rows; last_rows; last_rows &= last_rows - 1) {
            uint64_t through_cell = last_rows ^ (last_rows - 1);
            PG_UNROLLED_FOR (int end = 0; end < 2; end++) {
                uint64_t reached = rows->reached[plane][end] & through_cell & ~done;
                if (reached) add_lattice_line(dimensions, x, rows, plane, end, reached, column);
            }
            done = through_cell;
        }
    }
}

PG_INLINE void add_simplex(int dimensions, const pg_noise *noise, int32_t index, float strength,
                           const places *where, running_sum sum) {
    const octave layer = load_octave(noise, PG_BASIS_SIMPLEX, dimensions, index, &strength, 0);
    const vf amplitude = vf_scale(layer.amplitude, simplex_scale(dimensions));
    const int32_t row_count = where->rows, columns = where->columns;
    box_rows rows[2];
    vf column[PG_TILE_HEIGHT];
    for (int lattice = 0; lattice < 2; lattice++)
        find_box_rows(dimensions, &layer, lattice, where, &rows[lattice]);
    for (int32_t row = 0; row < row_count; row++)
        column[row] = vf_zero();
    for (int32_t first = 0; first < columns; first += LANES) {
        for (int lattice = 0; lattice < 2; lattice++) {
            cell_ends x =
                ends_around(dimensions, &layer, lattice, 0, position_at(&layer, where, 0, first));
            add_box_column(dimensions, &x, &rows[lattice], column);
        }
        running_sum down = sum;
        for (int32_t row = 0; row < row_count; row++, skip_rows(&down, 1)) {
            add_at(&down, first, vf_mul(column[row], amplitude));
            column[row] = vf_zero();
        }
    }
}

void PG_KERNEL(pg_add_simplex_tile)(const octave_run *run, int32_t index, float amplitude,
                                    const places *where, const running_sum *sum) {
    if (run->noise->dimensions == 2)
        add_simplex(2, run->noise, index, amplitude, where, *sum);
    else
        add_simplex(3, run->noise, index, amplitude, where, *sum);
}
