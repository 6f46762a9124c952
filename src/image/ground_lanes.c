#include "image/ground.h"

static const float *heightmap_row(const pg_slopes *slopes, int32_t y) {
    return pg_row(slopes->heightmap, pg_source_index(slopes->borders[1], y));
}

void PG_KERNEL(pg_find_sobel_rows)(const pg_slopes *slopes, pg_run run, sobel_copies *copies,
                                   sobel_rows *found) {
    pg_border columns = slopes->borders[0];
    int32_t left = run.x + columns.apron - 1, length = whole_lanes(run.count) + 2;
    // The samples from `first` to `end` of the window lie in order in the input.
    int32_t first = left < 0,
            end = pg_min(length, (columns.period ? columns.period : columns.size) - left);
    const float *rows[3];
    for (int i = 0; i < 3; i++) {
        const float *row = heightmap_row(slopes, run.y + i - 1);
        float *copy = copies->rows[i];
        rows[i] = first == 0 && end == length ? row + left : copy;
        if (rows[i] != copy) continue;
        copy[0] = row[pg_source_index(columns, run.x - 1)];
        memcpy(copy + first, row + left + first, (size_t)(end - first) * sizeof(float));
        for (int32_t x = end; x < length; x++)
            copy[x] = row[pg_source_index(columns, run.x - 1 + x)];
    }
    *found = (sobel_rows){rows[0], rows[1], rows[2], heightmap_row(slopes, run.y + 2) + left + 1,
                          slopes->scale};
}

void PG_KERNEL(pg_read_normals)(const pg_slopes *slopes, pg_run run, run_plane *normals) {
    sobel_copies copies;
    sobel_rows found;
    PG_KERNEL(pg_find_sobel_rows)(slopes, run, &copies, &found);
    const sobel_rows rows = found;
    for (int32_t i = 0; i < vectors_in(run); i++) {
        vf normal[3];
        normals_at(rows, i * LANES, normal);
        normals[0].at[i] = vf_flush(normal[0], PG_LEAST_SAMPLE);
        normals[1].at[i] = vf_flush(normal[1], PG_LEAST_SAMPLE);
        normals[2].at[i] = normal[2];
    }
}

void PG_KERNEL(pg_read_heights)(const pg_slopes *slopes, pg_run run, run_plane *heights) {
    run.x += slopes->borders[0].apron;
    run.y += slopes->borders[1].apron;
    PG_KERNEL(pg_read_data)(slopes->heightmap, run, heights);
}
