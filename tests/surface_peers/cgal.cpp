#include "surface_peers.h"

#include <CGAL/Simple_cartesian.h>
#include <CGAL/Surface_mesh.h>
#include <CGAL/subdivision_method_3.h>

using Point = CGAL::Simple_cartesian<float>::Point_3;
using Mesh = CGAL::Surface_mesh<Point>;

void cgal_doo_sabin(const pg_mesh *cage, int32_t levels, pg_mesh *out) {
    Mesh mesh;
    for (const float *p = cage->positions; p < cage->positions + 3 * cage->count.vertices; p += 3)
        mesh.add_vertex(Point(p[0], p[1], p[2]));
    std::vector<Mesh::Vertex_index> ring;
    for (int32_t face = 0; face < cage->count.faces; face++) {
        ring.clear();
        for (int32_t at = pg_face_start(cage, face); at < pg_face_start(cage, face + 1); at++)
            ring.emplace_back(cage->corners[at]);
        mesh.add_face(ring);
    }
    CGAL::Subdivision_method_3::DooSabin_subdivision(
        mesh, CGAL::parameters::number_of_iterations(levels));
    if (!out) return;

    mesh.collect_garbage();
    out->count = {};
    for (auto vertex : mesh.vertices())
        std::copy_n(mesh.point(vertex).cartesian_begin(), 3,
                    out->positions + 3 * out->count.vertices++);
    out->face_starts[0] = 0;
    for (auto face : mesh.faces()) {
        for (auto vertex : mesh.vertices_around_face(mesh.halfedge(face)))
            out->corners[out->count.corners++] = (int32_t)vertex.idx();
        out->face_starts[++out->count.faces] = out->count.corners;
    }
}
