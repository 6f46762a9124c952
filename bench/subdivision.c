// Catmull-Clark and Loop. A sample is a face of the output.
#include "bench.h"
#include "halfedge_peer.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct subdivision_case {
    pg_subdivide_params params;
    pg_mesh cage, out;
    pg_subdivision kept;
    // The peer's prebuilt topology or stencils.
    void *prepared;
} subdivision_case;

static void subdivide(void *data) {
    subdivision_case *job = data;
    bench_require(pg_subdivide(&job->params, &job->cage, &job->out, bench_context));
}

static void update(void *data) {
    const subdivision_case *job = data;
    bench_require(pg_subdivision_update(&job->kept, &job->cage, &job->out, bench_context));
}

static void halfedge_refine(void *data) {
    halfedge_peer_refine(((subdivision_case *)data)->prepared);
}

#ifdef HAVE_OPENSUBDIV
#include "opensubdiv.h"

static void peer_subdivide(void *data) {
    const subdivision_case *job = data;
    opensubdiv_subdivide(&job->params, &job->cage, &job->out);
}

static void peer_update(void *data) {
    subdivision_case *job = data;
    if (!job->prepared) job->prepared = opensubdiv_new_stencils(&job->params, &job->cage);
    opensubdiv_apply_stencils(job->prepared, &job->cage, &job->out);
}
#else
#define peer_subdivide NULL
#define peer_update NULL
#define opensubdiv_free_stencils free
#endif

// Runs the case once into a new output, and gives the bytes of that and the scratch.
static size_t first_run(subdivision_case *job) {
    pg_mesh_counts *n = &job->out.capacity;
    size_t scratch_bytes;
    bench_require(pg_subdivide_size(&job->params, &job->cage, n, &scratch_bytes, bench_context));
    size_t point_bytes = (size_t)n->vertices * 3 * sizeof(float);
    size_t corner_bytes = (size_t)n->corners * sizeof(int32_t);
    job->out.positions = bench_bytes(point_bytes);
    job->out.corners = bench_bytes(corner_bytes);
    if (job->params.limit) job->out.normals = bench_bytes(point_bytes);
    subdivide(job);
    return scratch_bytes + point_bytes + corner_bytes;
}

static void free_output(const pg_mesh *mesh) {
    free(mesh->positions);
    free(mesh->normals);
    free(mesh->corners);
}

static subdivision_case case_of(pg_scheme scheme, const pg_mesh *cage, int32_t levels) {
    subdivision_case job = {.params = pg_subdivide_defaults(), .cage = *cage};
    job.params.scheme = scheme;
    job.params.levels = levels;
    return job;
}

static void halfedge_row(subdivision_case *job, const char *name) {
    size_t buffer_bytes, scratch_bytes;
    pg_winged winged;
    bench_require(pg_winged_size(&job->cage, &buffer_bytes, &scratch_bytes, bench_context));
    void *buffer = bench_bytes(buffer_bytes);
    bench_require(pg_winged_build(&job->cage, buffer, buffer_bytes, &winged, bench_context));
    job->prepared = halfedge_peer_new(&job->cage, &winged, job->params.levels);
    bench_run(&(bench_row){name, job->out.count.faces, subdivide,
                           job->prepared ? halfedge_refine : NULL, "HalfedgeCatmullClark", 2, job,
                           0});
    halfedge_peer_free(job->prepared);
    job->prepared = NULL;
    free(buffer);
}

static void update_row(subdivision_case *job, const char *name) {
    size_t buffer_bytes, scratch_bytes;
    bench_require(pg_subdivision_size(&job->params, &job->cage, &buffer_bytes, &scratch_bytes,
                                      bench_context));
    void *buffer = bench_bytes(buffer_bytes);
    bench_require(pg_subdivision_build(&job->params, &job->cage, buffer, buffer_bytes, &job->kept,
                                       bench_context));
    bench_run(&(bench_row){name, job->out.count.faces, update, peer_update, "OpenSubdiv's stencils",
                           2, job, 0});
    opensubdiv_free_stencils(job->prepared);
    free(buffer);
}

static void scheme_rows(subdivision_case job, const char *kind) {
    int is_loop = job.params.scheme == PG_SCHEME_LOOP, is_plain = !*kind;
    char name[100], update_name[120];
    snprintf(name, sizeof name, "%s%s, %d faces, level %d", is_loop ? "Loop" : "Catmull-Clark",
             kind, (int)job.cage.count.faces, (int)job.params.levels);
    snprintf(update_name, sizeof update_name, "%s, update", name);
    if (!bench_wants(update_name)) return;
    size_t bytes = first_run(&job);
    int32_t faces = job.out.count.faces;
    int is_large = faces > 2000000;
    if (bench_wants(name)) {
        bench_row row = {name,         faces,           subdivide, peer_subdivide,
                         "OpenSubdiv", is_loop ? 4 : 6, &job,      is_large};
        if (job.params.limit) row = (bench_row){name, faces, subdivide, .data = &job};
        bench_run(&row);
        if (is_plain && !is_loop) halfedge_row(&job, name);
        if (is_plain)
            printf("%-46s %9.1f bytes a face, output and scratch\n", name, (double)bytes / faces);
    }
    if (is_plain && !is_loop && !is_large) update_row(&job, update_name);
    free_output(&job.out);
}

static pg_mesh finer_cage(pg_scheme scheme, const pg_mesh *cage, int32_t levels) {
    subdivision_case job = case_of(scheme, cage, levels);
    first_run(&job);
    return job.out;
}

// Limit positions and normals; then creases on one edge in ten.
static void feature_rows(const pg_mesh *cage) {
    subdivision_case job = case_of(PG_SCHEME_CATMULL_CLARK, cage, 4);
    job.params.limit = 1;
    scheme_rows(job, ", limit");
    job.params.limit = 0;
    job.cage.count.creases = cage->count.faces / 5;
    job.cage.creases = bench_bytes((size_t)job.cage.count.creases * sizeof(pg_crease));
    for (int32_t i = 0; i < job.cage.count.creases; i++)
        job.cage.creases[i] = (pg_crease){{cage->corners[20 * i], cage->corners[20 * i + 1]}, 2.5f};
    scheme_rows(job, ", creases");
    free(job.cage.creases);
}

static void rows_from(pg_scheme scheme, const pg_mesh *seed) {
    pg_mesh small = finer_cage(scheme, seed, 4), large = finer_cage(scheme, seed, 7);
    scheme_rows(case_of(scheme, seed, 8), "");
    scheme_rows(case_of(scheme, &small, 2), "");
    scheme_rows(case_of(scheme, &small, 4), "");
    scheme_rows(case_of(scheme, &large, 1), "");
    if (scheme == PG_SCHEME_CATMULL_CLARK) {
        scheme_rows(case_of(scheme, &small, 6), "");
        feature_rows(&small);
    }
    free_output(&small);
    free_output(&large);
}

void bench_subdivision(void) {
    float box[] = {0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0, 0, 0, 1, 1, 0, 1, 0, 1, 1, 1, 1, 1};
    int32_t quads[] = {0, 2, 3, 1, 4, 5, 7, 6, 0, 1, 5, 4, 2, 6, 7, 3, 0, 4, 6, 2, 1, 3, 7, 5};
    int32_t triangles[] = {0, 2, 1, 0, 1, 4, 0, 4, 2, 3, 1, 2, 3, 4, 1, 3, 2, 4};
    pg_mesh cube = pg_mesh_of(box, 8, quads, 6, 4), bipyramid = pg_mesh_of(box, 5, triangles, 6, 3);
    rows_from(PG_SCHEME_CATMULL_CLARK, &cube);
    rows_from(PG_SCHEME_LOOP, &bipyramid);
}
