// Drawing faces into a grid of samples, with a depth test.
#ifndef PG_LSYSTEM_RASTER_H
#define PG_LSYSTEM_RASTER_H

#include "procgen/mesh.h"

// Places are whole numbers, this many from one sample to the next, so that edges leave no cracks.
enum { PG_RASTER_STEP = 16 };

typedef struct pg_fragment {
    // From 1 to 2, and greater nearer the viewer. 0 where nothing is drawn.
    float nearness;
    float light[3];
} pg_fragment;

// Sample (i, j) lies at (i, j) * PG_RASTER_STEP, and y runs down.
typedef struct pg_raster_vertex {
    int32_t x, y;
    pg_fragment value;
} pg_raster_vertex;

// The rows from `top` up to `bottom` of a larger grid.
typedef struct pg_raster {
    pg_fragment *samples;
    int32_t width, top, bottom;
} pg_raster;

void pg_clear_raster(const pg_raster *target);

// Draws a convex face if its front shows. No vertex may lie left of the first sample's cell.
void pg_draw_face(const pg_raster *target, const pg_mesh *mesh, const pg_raster_vertex *vertices,
                  int32_t face);

#endif
