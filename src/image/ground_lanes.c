#include "image/ground.h"

PG_INLINE vf weighted_1_2_1(vf a, vf b, vf c) { return vf_add(vf_add(a, c), vf_add(b, b)); }

PG_INLINE vf slope_of_sum(vf sum, float scale) { return vf_tame(vf_scale(sum, scale)); }

// Each row starts one sample left of the lanes. Subtracting first keeps the digits of high ground.
PG_INLINE void sobel_normal(const float *above, const float *level, const float *below, float scale,
                            run_plane *normal, int32_t i) {
    vf top_left = vf_load(above), top_right = vf_load(above + 2);
    vf low_left = vf_load(below), low_right = vf_load(below + 2);
    vf right =
        weighted_1_2_1(vf_sub(top_left, top_right), vf_sub(vf_load(level), vf_load(level + 2)),
                       vf_sub(low_left, low_right));
    vf up =
        weighted_1_2_1(vf_sub(low_left, top_left), vf_sub(vf_load(below + 1), vf_load(above + 1)),
                       vf_sub(low_right, top_right));
    right = slope_of_sum(right, scale);
    up = slope_of_sum(up, scale);
    vf length = vf_sqrt(vf_offset(vf_add(vf_square(right), vf_square(up)), 1.0f));
    vf outward = vf_div(vf_splat(1.0f), length);
    normal[0].at[i] = vf_mul(right, outward);
    normal[1].at[i] = vf_mul(up, outward);
    normal[2].at[i] = outward;
}

// For lanes whose neighbours are not all side by side in the input.
static void sobel_at_border(const pg_slopes *slopes, const float *const rows[3], int32_t x,
                            run_plane *normal, int32_t i) {
    float copies[3][LANES + 2];
    for (int32_t lane = 0; lane < LANES + 2; lane++) {
        int32_t column = pg_source_index(slopes->borders[0], x + lane - 1);
        for (int row = 0; row < 3; row++)
            copies[row][lane] = rows[row][column];
    }
    sobel_normal(copies[0], copies[1], copies[2], slopes->scale, normal, i);
}

void PG_KERNEL(pg_read_normals)(const pg_slopes *slopes, pg_run run, run_plane *normal) {
    const float *rows[3];
    for (int row = 0; row < 3; row++)
        rows[row] = pg_row(slopes->heightmap, pg_source_index(slopes->borders[1], run.y + row - 1));
    pg_border columns = slopes->borders[0];
    int32_t end = columns.period ? columns.period : columns.size;
    float scale = slopes->scale;
    for (int32_t i = 0; i < vectors_in(run); i++) {
        int32_t x = run.x + i * LANES, left = x + columns.apron - 1;
        if (left < 0 || left + LANES + 2 > end)
            sobel_at_border(slopes, rows, x, normal, i);
        else
            sobel_normal(rows[0] + left, rows[1] + left, rows[2] + left, scale, normal, i);
    }
}

void PG_KERNEL(pg_read_heights)(const pg_slopes *slopes, pg_run run, run_plane *heights) {
    run.x += slopes->borders[0].apron;
    run.y += slopes->borders[1].apron;
    PG_KERNEL(pg_read_data)(slopes->heightmap, run, heights);
}
