// Jonathan Dupuy's HalfedgeCatmullClark, in its fastest form: scatter, no creases and no UVs.
#ifndef HALFEDGE_PEER_H
#define HALFEDGE_PEER_H

#include <procgen/procgen.h>

// Builds the cage's half-edges and allocates the levels. NULL if the peer is not installed.
void *halfedge_peer_new(const pg_mesh *mesh, const pg_winged *winged, int32_t levels);

// Computes the half-edges and the points of every level.
void halfedge_peer_refine(void *peer);

void halfedge_peer_free(void *peer);

#endif
