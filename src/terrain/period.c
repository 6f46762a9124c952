#include "terrain/period.h"

#include "core/scalar.h"
#include "core/view.h"

pg_image pg_one_period(const pg_image *map, pg_bool shared_edge) {
    pg_image period = *map;
    period.width = pg_max(1, map->width - shared_edge);
    period.height = pg_max(1, map->height - shared_edge);
    return period;
}

void pg_repeat_edge(const pg_image *map, pg_bool shared_edge) {
    if (!shared_edge) return;
    memmove(pg_row(map, map->height - 1), map->data, (size_t)map->width * sizeof(float));
    for (int32_t y = 0; y < map->height; y++) {
        float *row = pg_row(map, y);
        row[map->width - 1] = row[0];
    }
}
