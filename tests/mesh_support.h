// Meshes for tests.
#ifndef MESH_SUPPORT_H
#define MESH_SUPPORT_H

#include "support.h"

// An output with every optional array, each of exactly the size for `capacity`.
pg_mesh new_mesh(pg_mesh_counts capacity);

// Sizes an output and reads into it. The text is first copied, so that it ends without a zero.
pg_status try_obj(const char *text, size_t length, pg_mesh *mesh, pg_error *error);

// The text must be good.
pg_mesh mesh_from_obj(const char *text);

// The bytes of a file in the folder that PROCGEN_MESHES names. Without one, skips the test.
char *sample_text(const char *name, size_t *length);

// The mesh in such a file.
pg_mesh sample_mesh(const char *name);

// The names of the files in that folder that are OBJ in UTF-8, and then NULL. Also skips.
const char **sample_mesh_names(void);

// Equal counts, tags and bits.
void assert_same_mesh(const pg_mesh *a, const pg_mesh *b);

const float *corner_position(const pg_mesh *mesh, int32_t corner);

// The area of a face, seen along each axis.
void face_area(const pg_mesh *mesh, int32_t face, double area[3]);

pg_mesh triangulated(const pg_mesh *mesh);

#endif
