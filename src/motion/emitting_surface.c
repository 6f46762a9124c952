#include "motion/emitting_surface.h"

#include "core/vector.h"

void pg_carve_emitting_surface(const pg_mesh *mesh, pg_scratch *scratch,
                               pg_emitting_surface *surface) {
    surface->mesh = mesh;
    surface->count = pg_max(0, mesh->count.corners - 2 * mesh->count.faces);
    surface->triangles = pg_carve(scratch, (uint64_t)surface->count, sizeof *surface->triangles);
}

// The row at a triangle's first vertex, and the steps from it to those at the other two.
static void load_triangle_rows(const float *rows, const pg_emitting_triangle *triangle,
                               double loaded[3][3]) {
    for (int i = 0; i < 3; i++)
        pg_load_vector(rows + 3 * (size_t)triangle->vertices[i], loaded[i]);
    for (int axis = 0; axis < 3; axis++) {
        loaded[1][axis] -= loaded[0][axis];
        loaded[2][axis] -= loaded[0][axis];
    }
}

// Leaves in each share twice the area so far, and returns the last.
static double list_emitting_triangles(const pg_emitting_surface *surface) {
    const pg_mesh *mesh = surface->mesh;
    pg_emitting_triangle *triangle = surface->triangles;
    double total = 0;
    for (int32_t face = 0; face < mesh->count.faces; face++) {
        int32_t first = pg_first_corner(mesh, face), end = pg_first_corner(mesh, face + 1);
        for (int32_t corner = first + 1; corner + 1 < end; corner++, triangle++) {
            double sides[3][3], across[3];
            for (int i = 0; i < 3; i++)
                triangle->vertices[i] = mesh->corners[i ? corner + i - 1 : first];
            load_triangle_rows(mesh->positions, triangle, sides);
            pg_cross(sides[1], sides[2], across);
            triangle->share = total += sqrt(pg_dot(across, across));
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

void pg_pick_from_surface(const pg_emitting_surface *surface, uint32_t which, uint32_t where,
                          float point[3], float normal[3]) {
    const pg_emitting_triangle *triangle = surface->triangles;
    triangle += triangle[(uint64_t)which * (uint64_t)surface->count >> 32].guide;
    while (triangle->share <= which * 0x1p-32)
        triangle++;
    // A point in the far half of the parallelogram is turned into the near half.
    if ((where >> 16) + (where & 0xffff) > 0xffff) where = ~where;
    const double u = ((where >> 16) + 1.0 / 3) * 0x1p-16,
                 v = ((where & 0xffff) + 1.0 / 3) * 0x1p-16;
    double sides[3][3], normals[3][3], direction[3] = {0};
    load_triangle_rows(surface->mesh->positions, triangle, sides);
    for (int axis = 0; axis < 3; axis++)
        point[axis] = pg_float(sides[0][axis] + u * sides[1][axis] + v * sides[2][axis]);
    if (surface->mesh->normals) {
        load_triangle_rows(surface->mesh->normals, triangle, normals);
        for (int axis = 0; axis < 3; axis++)
            direction[axis] = normals[0][axis] + u * normals[1][axis] + v * normals[2][axis];
    }
    if (pg_dot(direction, direction) == 0) pg_cross(sides[1], sides[2], direction);
    pg_store_normal(direction, normal);
}
