// Subdivision surfaces: a coarse cage in, a smooth mesh out.
#ifndef PROCGEN_SUBDIVIDE_H
#define PROCGEN_SUBDIVIDE_H

#include "mesh.h"

#ifdef __cplusplus
extern "C" {
#endif

// The rules that make each level from the one before.
typedef int32_t pg_scheme;
enum {
    // Any polygons in, quads out. Follows the mesh's creases, sharp vertices and holes.
    PG_SCHEME_CATMULL_CLARK,
    // Cuts off every corner and edge. Any polygons in, mostly quads out.
    PG_SCHEME_DOO_SABIN,
    // Triangles in and out. The surface passes through the cage's vertices.
    PG_SCHEME_BUTTERFLY,
    // Triangles in and out. Follows the mesh's creases, sharp vertices and holes.
    PG_SCHEME_LOOP
};

// How Catmull-Clark and Loop treat UVs.
typedef int32_t pg_uv_rule;
enum {
    // As smooth as the surface, but the outline of each island stays where it is.
    PG_UV_RULE_KEEP_SEAMS,
    // Outlines become smooth curves too, apart from corners that have only one face.
    PG_UV_RULE_SMOOTH,
    // Each face interpolates its own corners.
    PG_UV_RULE_LINEAR
};

// A scheme, and how far to take it.
typedef struct pg_subdivide_params {
    // The rules.
    // @default catmull_clark
    pg_scheme scheme;
    // How many times to subdivide. Each level has four times the corners.
    // @default 2 @range 1..16
    int32_t levels;
    // Catmull-Clark and Loop: move the last level's vertices onto the limit surface, and give that
    // surface's normals.
    // @default 0
    pg_bool limit;
    // Catmull-Clark and Loop: how UVs are smoothed.
    // @default keep_seams
    pg_uv_rule uv_rule;
    // Butterfly: the weight w of the 8-point stencil. 0 keeps the cage's shape; 1/16 is smoothest.
    // @default 0.0625 @range 0..0.25
    double tension;
    // Butterfly: use the modified scheme's stencils beside vertices that do not have six edges.
    // @default 1
    pg_bool modified;
} pg_subdivide_params;

// Two levels of Catmull-Clark.
PG_API pg_subdivide_params pg_subdivide_defaults(void);

// The capacity and the scratch that pg_subdivide needs. The capacity allows for every edge being a
// boundary, so the output may count less. Fails with PG_ERROR_LIMIT, and the count in its message,
// if the output would pass PG_MAX_CORNERS.
PG_API pg_status pg_subdivide_size(const pg_subdivide_params *params, const pg_mesh *mesh,
                                   pg_mesh_counts *capacity, size_t *scratch_bytes,
                                   pg_context *context);

// Subdivides `mesh` into `out`, which must not overlap it. Attributes are smoothed like positions.
// `out` gets no tags, and needs `face_starts` only for Doo-Sabin.
PG_API pg_status pg_subdivide(const pg_subdivide_params *params, const pg_mesh *mesh, pg_mesh *out,
                              pg_context *context);

// For 64 kB intros: the positions and faces of pg_subdivide's Catmull-Clark, with the same sizes,
// tags and bits. It links in no other scheme, and nothing for UVs, attributes or the limit.
PG_API pg_status pg_catmull_clark(const pg_mesh *mesh, int32_t levels, pg_mesh *out,
                                  pg_context *context);

// The topology of every level of a Catmull-Clark or Loop surface, kept for animation.
typedef struct pg_subdivision {
    // Private. It lies in the buffer given to pg_subdivision_build, which must not move.
    const void *levels;
    // The vertices that go in.
    int32_t cage_vertices;
    // The vertices that come out.
    int32_t vertices;
} pg_subdivision;

// The buffer for pg_subdivision_build, and scratch that serves both it and pg_subdivision_update.
PG_API pg_status pg_subdivision_size(const pg_subdivide_params *params, const pg_mesh *mesh,
                                     size_t *buffer_bytes, size_t *scratch_bytes,
                                     pg_context *context);

// Keeps the faces and tags of `mesh`, subdivided, in `buffer`, which may have any alignment.
PG_API pg_status pg_subdivision_build(const pg_subdivide_params *params, const pg_mesh *mesh,
                                      void *buffer, size_t buffer_bytes, pg_subdivision *out,
                                      pg_context *context);

// Rewrites the positions, attributes and limit normals of `out`, an output of pg_subdivide, for the
// positions and attributes that `mesh` has now. The bits are those that pg_subdivide would give.
// Calls with different contexts and outputs may share a subdivision.
PG_API pg_status pg_subdivision_update(const pg_subdivision *subdivision, const pg_mesh *mesh,
                                       const pg_mesh *out, pg_context *context);

#ifdef __cplusplus
}
#endif
#endif
