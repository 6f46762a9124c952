#include "golden.h"

// A box without its lid, with a roof of triangles over one half, and a vertex that no face uses.
static float house_positions[] = {-1, -1, -1, 1,  -1, -1, -1, 1, -1, 1, 1, -1, -1, -1, 1,
                                  1,  -1, 1,  -1, 1,  1,  1,  1, 1,  0, 2, 0,  3,  3,  3};
static int32_t house_corners[] = {0, 2, 3, 1, 4, 5, 7, 6, 0, 1, 5, 4, 0,
                                  4, 6, 2, 1, 3, 7, 5, 3, 2, 8, 7, 3, 8};
static int32_t house_starts[] = {0, 4, 8, 12, 16, 20, 23, 26};

// An open shell of triangles on the first seven of those vertices.
static int32_t shell_corners[] = {0, 2, 1, 0, 1, 4, 0, 4, 2, 3, 1, 2,
                                  5, 4, 1, 6, 2, 4, 1, 3, 5, 2, 6, 3};

static pg_mesh check_surface(const char *name, const pg_subdivide_params *params,
                             const pg_mesh *cage) {
    pg_mesh out = {0};
    size_t scratch_size;
    golden_require(pg_subdivide_size(params, cage, &out.capacity, &scratch_size, golden_context));
    out.positions = golden_bytes((size_t)out.capacity.vertices * 3 * sizeof(float));
    out.normals = golden_bytes((size_t)out.capacity.vertices * 3 * sizeof(float));
    out.corners = golden_bytes((size_t)out.capacity.corners * sizeof(int32_t));
    out.uvs = golden_bytes((size_t)out.capacity.corners * 2 * sizeof(float));
    golden_require(pg_subdivide(params, cage, &out, golden_context));
    golden_check(name, out.positions, (size_t)out.count.vertices * 3 * sizeof(float));
    return out;
}

void golden_subdivide(void) {
    pg_subdivide_params params = pg_subdivide_defaults();
    pg_mesh cage = pg_mesh_of(house_positions, 10, house_corners, 7, 0);
    cage.face_starts = house_starts;
    cage.count.corners = 26;
    params.levels = 3;
    pg_mesh out = check_surface("catmull_clark", &params, &cage);
    golden_check("catmull_clark_corners", out.corners, (size_t)out.count.corners * sizeof(int32_t));

    // Each corner's UV is its vertex's x and y, moved by 1 in u on the roof.
    float uvs[2 * 26];
    for (int32_t corner = 0; corner < 26; corner++) {
        uvs[2 * corner] = house_positions[3 * house_corners[corner]] + (float)(corner >= 20);
        uvs[2 * corner + 1] = house_positions[3 * house_corners[corner] + 1];
    }
    pg_crease creases[] = {{{0, 1}, 1.5f}, {{1, 5}, 2.75f}, {{0, 2}, PG_SHARP}};
    cage.uvs = uvs;
    cage.creases = creases;
    cage.count.creases = 3;
    cage.creasing = PG_CREASING_CHAIKIN;
    params.limit = 1;
    out = check_surface("catmull_clark_limit", &params, &cage);
    golden_check("catmull_clark_normals", out.normals,
                 (size_t)out.count.vertices * 3 * sizeof(float));
    golden_check("catmull_clark_uvs", out.uvs, (size_t)out.count.corners * 2 * sizeof(float));

    cage = pg_mesh_of(house_positions, 7, shell_corners, 8, 3);
    params.scheme = PG_SCHEME_LOOP;
    out = check_surface("loop_limit", &params, &cage);
    golden_check("loop_normals", out.normals, (size_t)out.count.vertices * 3 * sizeof(float));
}
