#include "golden.h"

#include <stdio.h>
#include <string.h>

// A pyramid on a pentagon, with a flap on one edge of its missing floor.
static const int32_t tent_corners[] = {0, 1, 5, 1, 2, 5, 2, 3, 5, 3, 4, 5, 4, 0, 5, 1, 0, 6};
enum { TENT_VERTICES = 7, TENT_FACES = 6, TENT_ATTRIBUTES = 2 };

static float *random_floats(uint64_t seed, size_t count) {
    float *values = golden_bytes(count * sizeof *values);
    for (size_t i = 0; i < count; i++)
        values[i] = (float)pg_random(seed, i);
    return values;
}

static void check_part(const char *name, const char *part, const void *values, int32_t count) {
    char both[64];
    snprintf(both, sizeof both, "%s %s", name, part);
    golden_check(both, values, 4 * (size_t)count);
}

static void check_surface(const char *name, const pg_subdivide_params *params,
                          const pg_mesh *cage) {
    pg_mesh out = {0};
    const pg_mesh_counts *room = &out.capacity, *n = &out.count;
    size_t scratch_size;
    golden_require(pg_subdivide_size(params, cage, &out.capacity, &scratch_size, golden_context));
    out.positions = golden_bytes((size_t)room->vertices * 3 * sizeof(float));
    out.attributes = golden_bytes((size_t)room->vertices * TENT_ATTRIBUTES * sizeof(float));
    out.corners = golden_bytes((size_t)room->corners * sizeof(int32_t));
    out.uvs = golden_bytes((size_t)room->corners * 2 * sizeof(float));
    out.face_starts = golden_bytes(((size_t)room->faces + 1) * sizeof(int32_t));
    golden_require(pg_subdivide(params, cage, &out, golden_context));
    check_part(name, "positions", out.positions, 3 * n->vertices);
    check_part(name, "attributes", out.attributes, TENT_ATTRIBUTES * n->vertices);
    check_part(name, "corners", out.corners, n->corners);
    check_part(name, "uvs", out.uvs, 2 * n->corners);
}

void golden_surfaces(void) {
    int32_t *corners = memcpy(golden_bytes(sizeof tent_corners), tent_corners, sizeof tent_corners);
    pg_mesh tent =
        pg_mesh_of(random_floats(1, 3 * TENT_VERTICES), TENT_VERTICES, corners, TENT_FACES, 3);
    tent.attributes = random_floats(2, TENT_ATTRIBUTES * TENT_VERTICES);
    tent.count.attributes = TENT_ATTRIBUTES;
    tent.uvs = random_floats(3, 2 * (size_t)tent.count.corners);

    pg_subdivide_params params = pg_subdivide_defaults();
    params.levels = 3;
    params.scheme = PG_SCHEME_DOO_SABIN;
    check_surface("doo_sabin", &params, &tent);
    params.scheme = PG_SCHEME_BUTTERFLY;
    check_surface("butterfly", &params, &tent);

    tent.boundary = PG_BOUNDARY_PINNED;
    params.modified = 0;
    params.tension = 0.05;
    check_surface("butterfly pinned classic", &params, &tent);
    params.scheme = PG_SCHEME_DOO_SABIN;
    check_surface("doo_sabin pinned", &params, &tent);
}
