#include "surface_peers.h"

#include <OpenMesh/Core/Mesh/TriMesh_ArrayKernelT.hh>
#include <OpenMesh/Tools/Subdivider/Uniform/ModifiedButterFlyT.hh>

using Triangles = OpenMesh::TriMesh_ArrayKernelT<>;

void openmesh_butterfly(const pg_mesh *cage, int32_t levels, pg_mesh *out) {
    Triangles mesh;
    for (int32_t vertex = 0; vertex < cage->count.vertices; vertex++)
        mesh.add_vertex(Triangles::Point(cage->positions + 3 * vertex));
    for (const int32_t *at = cage->corners; at < cage->corners + cage->count.corners; at += 3)
        mesh.add_face(mesh.vertex_handle(at[0]), mesh.vertex_handle(at[1]),
                      mesh.vertex_handle(at[2]));
    OpenMesh::Subdivider::Uniform::ModifiedButterflyT<Triangles, float>()(mesh, levels);
    if (!out) return;

    out->count = {};
    for (auto vertex : mesh.vertices())
        std::copy_n(mesh.point(vertex).data(), 3, out->positions + 3 * out->count.vertices++);
    out->face_starts[0] = 0;
    for (auto face : mesh.faces()) {
        for (auto vertex : face.vertices())
            out->corners[out->count.corners++] = vertex.idx();
        out->face_starts[++out->count.faces] = out->count.corners;
    }
}
