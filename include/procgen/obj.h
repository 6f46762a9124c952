// Reading a mesh from OBJ text in memory, whatever the locale.
//
// A bad line is an error whose field is "line" and whose element is its number, counted from 1.
#ifndef PROCGEN_OBJ_H
#define PROCGEN_OBJ_H

#include "mesh.h"

#ifdef __cplusplus
extern "C" {
#endif

// Counts what `length` bytes of text hold. The scratch is 8 bytes for each `vt` line; where it is
// 0, the mesh has no UVs. Most bad lines are found only by pg_read_obj.
PG_API pg_status pg_read_obj_size(const char *text, size_t length, pg_mesh_counts *count,
                                  size_t *scratch_bytes, pg_context *context);

// Reads all objects and groups as one mesh: positions, faces, UVs, vertex colours as three
// attributes, and OpenSubdiv's tags. Normals, materials, lines and points are left out. A tag that
// is unknown, or that `out` has no room for, is an error. After an error the arrays hold nothing of
// use.
PG_API pg_status pg_read_obj(const char *text, size_t length, pg_mesh *out, pg_context *context);

#ifdef __cplusplus
}
#endif
#endif
