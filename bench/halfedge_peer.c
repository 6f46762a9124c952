#include "halfedge_peer.h"

#if __has_include(<CatmullClark.h>)
#define CC_STATIC
#define CC_IMPLEMENTATION
#define CC_DISABLE_UV
#include <CatmullClark.h>

void *halfedge_peer_new(const pg_mesh *mesh, const pg_winged *winged, int32_t levels) {
    const pg_mesh_counts *n = &mesh->count;
    cc_Mesh *cage = ccm_Create(n->vertices, 0, n->corners, winged->edge_count, n->faces);
    memcpy(cage->vertexPoints, mesh->positions, (size_t)n->vertices * sizeof(cc_VertexPoint));
    for (int32_t corner = 0; corner < n->corners; corner++) {
        int32_t half = winged->corner_halves[corner], face = pg_half_face(winged, half);
        cage->halfedges[corner] =
            (cc_Halfedge){.twinID = pg_half_corner(winged, pg_half_twin(winged, half)),
                          .nextID = pg_half_corner(winged, pg_half_next(winged, half)),
                          .prevID = pg_half_corner(winged, pg_half_previous(winged, half)),
                          .faceID = face,
                          .edgeID = half / 2,
                          .vertexID = mesh->corners[corner]};
        cage->vertexToHalfedgeIDs[mesh->corners[corner]] = corner;
        cage->edgeToHalfedgeIDs[half / 2] = cage->faceToHalfedgeIDs[face] = corner;
    }
    return ccs_Create(cage, levels);
}

void halfedge_peer_refine(void *peer) {
    ccs_RefineHalfedges(peer);
    ccs_RefineVertexPoints_NoCreases_Scatter(peer);
}

void halfedge_peer_free(void *peer) {
    ccm_Release((cc_Mesh *)((cc_Subd *)peer)->cage);
    ccs_Release(peer);
}

#else

void *halfedge_peer_new(const pg_mesh *mesh, const pg_winged *winged, int32_t levels) {
    (void)mesh, (void)winged, (void)levels;
    return NULL;
}
void halfedge_peer_refine(void *peer) { (void)peer; }
void halfedge_peer_free(void *peer) { (void)peer; }

#endif
