// OpenSubdiv behind a C interface, for the tests and the benchmarks.
#ifndef OPENSUBDIV_H
#define OPENSUBDIV_H

#include <procgen/subdivide.h>

#ifdef __cplusplus
extern "C" {
#endif

// What OpenSubdiv gives at each corner of the last level, in the order of pg_subdivide's corners.
// Returns how many there are. `uvs` and `normals` are written where pg_subdivide would have them.
int32_t opensubdiv_corners(const pg_subdivide_params *params, const pg_mesh *mesh, float *positions,
                           float *uvs, float *normals);

// Face lists in, positions and face lists out.
void opensubdiv_subdivide(const pg_subdivide_params *params, const pg_mesh *mesh,
                          const pg_mesh *out);

// A table of stencils from the cage's vertices to the last level's.
void *opensubdiv_new_stencils(const pg_subdivide_params *params, const pg_mesh *mesh);
void opensubdiv_apply_stencils(const void *stencils, const pg_mesh *mesh, const pg_mesh *out);
void opensubdiv_free_stencils(void *stencils);

#ifdef __cplusplus
}
#endif
#endif
