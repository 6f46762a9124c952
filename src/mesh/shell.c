#include "mesh/shell.h"

#include "core/mesh.h"
#include "procgen/maths.h"

#define ONLY_FOR_SPLINES "apply only to Catmull-Clark and Loop"

pg_status pg_carve_shell(const pg_subdivide_params *params, const pg_mesh *mesh, pg_shell *cage,
                         pg_fans *fans, pg_scratch *scratch, pg_context *context) {
    if (params->limit) return PG_REFUSE(context, "limit", "applies only to Catmull-Clark and Loop");
    for (int32_t i = 0; i < mesh->count.creases; i++)
        if (mesh->creases[i].sharpness >= FLT_MIN)
            return PG_REFUSE(context, "creases", ONLY_FOR_SPLINES);
    for (int32_t i = 0; i < mesh->count.sharp_vertices; i++)
        if (mesh->sharp_vertices[i].sharpness >= FLT_MIN)
            return PG_REFUSE(context, "sharp_vertices", ONLY_FOR_SPLINES);
    if (mesh->count.holes) return PG_REFUSE(context, "holes", ONLY_FOR_SPLINES);

    *cage = (pg_shell){.links = pg_carve_links(mesh, scratch)};
    fans->kinds = pg_carve(scratch, (uint64_t)mesh->count.vertices, sizeof *fans->kinds);
    fans->sizes = pg_carve(scratch, pg_link_work(&cage->links), sizeof *fans->sizes);
    cage->halves = fans->sizes ? fans->sizes + mesh->count.vertices : NULL;
    return PG_OK;
}

// Weights that overshoot could take larger numbers to infinity.
static pg_status check_magnitudes(const float *values, int32_t rows, int32_t width,
                                  const char *name, pg_context *context) {
    for (int64_t i = 0; values && i < (int64_t)rows * width; i++) {
        if (fabsf(values[i]) <= 1e30f) continue;
        pg_record_error(context, PG_ERROR_LIMIT, name, i / width,
                        PG_TEXT("must be from -1e30 to 1e30"));
        return PG_ERROR_LIMIT;
    }
    return PG_OK;
}

static void number_shell_edges(pg_shell *cage, int32_t *fan_sizes) {
    const pg_links links = cage->links;
    int32_t *halves = cage->halves, edges = 0, rims = 0;
    for (int32_t corner = 0; corner < links.corner_count; corner++) {
        int32_t twin = links.twins[corner];
        fan_sizes[links.corners[corner]]++;
        rims += twin == PG_NO_TWIN;
        if (twin >= PG_NO_TWIN) {
            halves[corner] = twin < 0 || twin > corner ? 2 * edges++ : halves[twin] + 1;
            continue;
        }
        int32_t first = pg_shared_edge(twin);
        links.twins[corner] = first == corner ? PG_SHARED_FIRST : PG_SHARED_LATER;
        halves[corner] = first == corner
                             ? 2 * edges++
                             : halves[first] + (links.corners[first] != links.corners[corner]);
    }
    cage->edge_count = edges;
    cage->rim_count = rims;
}

pg_status pg_open_shell(const pg_mesh *mesh, pg_shell *cage, const pg_fans *fans,
                        pg_context *context) {
    const pg_mesh_counts *n = &mesh->count;
    PG_TRY(check_magnitudes(mesh->positions, n->vertices, 3, PG_TEXT("positions"), context));
    PG_TRY(check_magnitudes(mesh->attributes, n->vertices, n->attributes, PG_TEXT("attributes"),
                            context));
    PG_TRY(check_magnitudes(mesh->uvs, n->corners, 2, PG_TEXT("uvs"), context));
    pg_link(mesh, &cage->links, fans->kinds, fans->sizes);
    for (int32_t vertex = 0; vertex < n->vertices; vertex++)
        fans->sizes[vertex] = 0;
    number_shell_edges(cage, fans->sizes);
    if (cage->rim_count && mesh->boundary == PG_BOUNDARY_NONE)
        return PG_REFUSE(context, "boundary", "can be none only for Catmull-Clark and Loop");
    return PG_OK;
}

pg_status pg_start_shell_output(const pg_mesh *mesh, const pg_mesh_counts *count, int32_t face_size,
                                pg_mesh *out, pg_context *context) {
    PG_TRY(pg_start_mesh(out, count, face_size, context));
    out->normals = NULL;
    if (!mesh->uvs) out->uvs = NULL;
    out->boundary = mesh->boundary == PG_BOUNDARY_NONE ? PG_BOUNDARY_SMOOTH : mesh->boundary;
    out->creasing = mesh->creasing;
    return PG_OK;
}

static void copy_flushed(const float *from, float *to, int64_t count) {
    for (int64_t i = 0; to && i < count; i++)
        to[i] = pg_flushed(from[i]);
}

void pg_load_shell(const pg_mesh *mesh, const pg_shell *cage) {
    const pg_mesh_counts *n = &mesh->count;
    copy_flushed(mesh->positions, cage->positions, 3 * (int64_t)n->vertices);
    copy_flushed(mesh->attributes, cage->attributes, (int64_t)n->attributes * n->vertices);
    copy_flushed(mesh->uvs, cage->uvs, 2 * (int64_t)n->corners);
}

pg_phase pg_ring_step(pg_ring_steps *steps, int32_t count) {
    pg_phase rare = {0, 0};
    pg_phase *step =
        (size_t)count < sizeof steps->known / sizeof *steps->known ? &steps->known[count] : &rare;
    if (step->cos == 0 && step->sin == 0)
        *step = (pg_phase){pg_cos(2 * PG_PI / count), pg_sin(2 * PG_PI / count)};
    return *step;
}
