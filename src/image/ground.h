// The ground under a run of output pixels.
#ifndef PG_IMAGE_GROUND_H
#define PG_IMAGE_GROUND_H

#include "image/planes.h"
#include "image/slopes.h"

// Three planes: the unit normal's parts towards the image's right, its top, and the viewer.
void PG_KERNEL(pg_read_normals)(const pg_slopes *slopes, pg_run run, run_plane *normal);

void PG_KERNEL(pg_read_heights)(const pg_slopes *slopes, pg_run run, run_plane *heights);

#endif
