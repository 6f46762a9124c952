#include "golden.h"

#include <stdio.h>

enum { WIDTH = 40, HEIGHT = 24 };

static void check_map(const char *kind, const char *map, const pg_image *image) {
    char name[64];
    snprintf(name, sizeof name, "texture_%s_%s", kind, map);
    golden_check_image(name, image);
}

void golden_textures(void) {
    static const char *const kinds[] = {"clouds", "lava", "grass", "cells",
                                        "marble", "wood", "rock"};
    pg_image colour = golden_image(WIDTH, HEIGHT, 4, PG_FORMAT_U8),
             heights = golden_field(WIDTH, HEIGHT);
    pg_image normals = golden_image(WIDTH, HEIGHT, 3, PG_FORMAT_U8);
    pg_texture_params params = pg_texture_defaults();
    params.seed = 7;
    for (params.kind = PG_KIND_CLOUDS; params.kind <= PG_KIND_ROCK; params.kind++) {
        golden_require(pg_texture(&params, &colour, &heights, &normals, golden_context));
        check_map(kinds[params.kind], "colour", &colour);
        check_map(kinds[params.kind], "heightmap", &heights);
        check_map(kinds[params.kind], "normals", &normals);
    }
}
