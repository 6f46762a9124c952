// Other libraries' Doo-Sabin and Butterfly. HAVE_CGAL and HAVE_OPENMESH say which are built.
#ifndef SURFACE_PEERS_H
#define SURFACE_PEERS_H

#include <procgen/mesh.h>

#ifdef __cplusplus
extern "C" {
#endif

// Builds the peer's mesh from a manifold `cage` and subdivides it. Unless it is NULL, `out` gets
// the positions and faces; it has face starts and room enough.
typedef void (*surface_peer)(const pg_mesh *cage, int32_t levels, pg_mesh *out);

void cgal_doo_sabin(const pg_mesh *cage, int32_t levels, pg_mesh *out);
void openmesh_butterfly(const pg_mesh *cage, int32_t levels, pg_mesh *out);

#ifdef __cplusplus
}
#endif

#ifdef HAVE_CGAL
#define DOO_SABIN_PEER cgal_doo_sabin
#else
#define DOO_SABIN_PEER NULL
#endif

#ifdef HAVE_OPENMESH
#define BUTTERFLY_PEER openmesh_butterfly
#else
#define BUTTERFLY_PEER NULL
#endif

#endif
