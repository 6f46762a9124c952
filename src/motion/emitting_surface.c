#include "motion/emitting_surface.h"

#include "core/vector.h"

void pg_carve_emitting_surface(const pg_mesh *mesh, pg_scratch *scratch,
                               pg_emitting_surface *surface) {
    surface->mesh = mesh;
    surface->count = pg_max(0, mesh->count.corners - 2 * mesh->count.faces);
    surface->triangles = pg_carve(scratch, (uint64_t)surface->count, sizeof *surface->triangles);
}

// Gives a triangle its normal, and returns twice its area.
static double measure_emitting_triangle(const pg_mesh *mesh, pg_emitting_triangle *triangle) {
    double corners[3][3], across[3];
    for (int i = 0; i < 3; i++)
        pg_load_vector(mesh->positions + 3 * (size_t)triangle->vertices[i], corners[i]);
    for (int axis = 0; axis < 3; axis++) {
        corners[1][axis] -= corners[0][axis];
        corners[2][axis] -= corners[0][axis];
    }
    pg_cross(corners[1], corners[2], across);
    const double size = sqrt(pg_dot(across, across));
    pg_store_normal(across, triangle->normal);
    return size;
}

// Leaves in each share twice the area so far, and returns the last.
static double list_emitting_triangles(const pg_emitting_surface *surface) {
    const pg_mesh *mesh = surface->mesh;
    pg_emitting_triangle *triangle = surface->triangles;
    double total = 0;
    for (int32_t face = 0; face < mesh->count.faces; face++) {
        int32_t first = pg_first_corner(mesh, face), end = pg_first_corner(mesh, face + 1);
        for (int32_t corner = first + 1; corner + 1 < end; corner++, triangle++) {
            for (int i = 0; i < 3; i++)
                triangle->vertices[i] = mesh->corners[i ? corner + i - 1 : first];
            triangle->share = total += measure_emitting_triangle(mesh, triangle);
        }
    }
    return total;
}

pg_status pg_open_emitting_surface(const pg_mesh *mesh, pg_emitting_surface *surface,
                                   pg_context *context) {
    pg_scratch scratch = {0};
    PG_TRY(pg_mesh_validate(mesh, context));
    pg_carve_emitting_surface(mesh, &scratch, surface);
    PG_TRY(pg_claim_scratch(&scratch, context));
    pg_carve_emitting_surface(mesh, &scratch, surface);
    const double total = list_emitting_triangles(surface);
    if (total == 0) return PG_REFUSE(context, "mesh", "must have some area");
    pg_emitting_triangle *triangles = surface->triangles;
    for (int32_t i = 0; i < surface->count; i++)
        triangles[i].share /= total;
    for (int32_t i = 0, guide = 0; i < surface->count; i++) {
        while (triangles[guide].share * surface->count < i)
            guide++;
        triangles[i].guide = guide;
    }
    return PG_OK;
}
