// Doo-Sabin and Butterfly, per face of the result. We go from face lists to face lists; the peers
// start from the same lists, and keep the result in their own structures.
#include "bench.h"
#include "surface_peers.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct surface_case {
    pg_subdivide_params params;
    pg_mesh cage, out;
    surface_peer peer;
} surface_case;

static void subdivide_surface(void *data) {
    surface_case *work = data;
    bench_require(pg_subdivide(&work->params, &work->cage, &work->out, bench_context));
}

static void subdivide_with_peer(void *data) {
    const surface_case *work = data;
    work->peer(&work->cage, work->params.levels, NULL);
}

static void make_result(surface_case *work, int32_t levels) {
    pg_mesh_counts room;
    size_t scratch_size;
    work->params.levels = levels;
    bench_require(
        pg_subdivide_size(&work->params, &work->cage, &room, &scratch_size, bench_context));
    work->out = (pg_mesh){.positions = bench_bytes((size_t)room.vertices * 3 * sizeof(float)),
                          .corners = bench_bytes((size_t)room.corners * sizeof(int32_t)),
                          .capacity = room};
    if (work->params.scheme == PG_SCHEME_DOO_SABIN)
        work->out.face_starts = bench_bytes(((size_t)room.faces + 1) * sizeof(int32_t));
    subdivide_surface(work);
}

static void free_result(const pg_mesh *mesh) {
    free(mesh->positions);
    free(mesh->corners);
    free(mesh->face_starts);
}

// The cages are an octahedron's own levels, with 8 to 131,072 triangles.
static void bench_scheme(pg_scheme scheme, const char *title, surface_peer peer,
                         const char *peer_name, double target) {
    static float positions[] = {1, 0, 0, -1, 0, 0, 0, 1, 0, 0, -1, 0, 0, 0, 1, 0, 0, -1};
    static int32_t corners[] = {0, 2, 4, 2, 1, 4, 1, 3, 4, 3, 0, 4,
                                2, 0, 5, 1, 2, 5, 3, 1, 5, 0, 3, 5};
    static const struct { int32_t cage, levels; } depths[] = {{0, 7}, {4, 2}, {4, 4}, {7, 1}};
    for (size_t i = 0; i < sizeof depths / sizeof *depths; i++) {
        char name[64];
        snprintf(name, sizeof name, "subdivide %s, %d corners, level %d", title,
                 24 << 2 * depths[i].cage, (int)depths[i].levels);
        if (!bench_wants(name)) continue;
        surface_case work = {
            pg_subdivide_defaults(), pg_mesh_of(positions, 6, corners, 8, 3), {0}, peer};
        work.params.scheme = scheme;
        if (depths[i].cage) {
            make_result(&work, depths[i].cage);
            work.cage = work.out;
        }
        make_result(&work, depths[i].levels);
        bench_run(&(bench_row){.name = name,
                               .samples = work.out.count.faces,
                               .ours = subdivide_surface,
                               .peer = peer ? subdivide_with_peer : NULL,
                               .peer_name = peer_name,
                               .target = target,
                               .data = &work,
                               .threads = 1});
        free_result(&work.out);
        if (depths[i].cage) free_result(&work.cage);
    }
}

void bench_surfaces(void) {
    bench_scheme(PG_SCHEME_DOO_SABIN, "doo-sabin", DOO_SABIN_PEER, "CGAL", 10);
    bench_scheme(PG_SCHEME_BUTTERFLY, "butterfly", BUTTERFLY_PEER, "OpenMesh", 8);
}
