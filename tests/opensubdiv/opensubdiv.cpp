#include "opensubdiv.h"

#include <opensubdiv/far/primvarRefiner.h>
#include <opensubdiv/far/stencilTableFactory.h>
#include <opensubdiv/far/topologyDescriptor.h>

#include <algorithm>
#include <map>
#include <memory>
#include <vector>

namespace {

namespace Far = OpenSubdiv::Far;
namespace Sdc = OpenSubdiv::Sdc;
using Refiner = std::unique_ptr<Far::TopologyRefiner>;

struct Point {
    float x, y, z;

    void Clear() { x = y = z = 0; }
    void AddWithWeight(const Point &other, float weight) {
        x += weight * other.x;
        y += weight * other.y;
        z += weight * other.z;
    }
};

Point *points_of(float *floats) { return reinterpret_cast<Point *>(floats); }

// Corners with the same vertex and UV share a value.
struct IndexedUvs {
    std::vector<Point> values;
    std::vector<int> indices;

    explicit IndexedUvs(const pg_mesh &mesh) {
        std::map<std::tuple<int, float, float>, int> known;
        for (int corner = 0; mesh.uvs && corner < mesh.count.corners; corner++) {
            Point uv = {mesh.uvs[2 * corner], mesh.uvs[2 * corner + 1], 0};
            auto entry = known.insert({{mesh.corners[corner], uv.x, uv.y}, int(values.size())});
            if (entry.second) values.push_back(uv);
            indices.push_back(entry.first->second);
        }
    }
};

Sdc::Options options_for(const pg_subdivide_params &params, const pg_mesh &mesh) {
    using O = Sdc::Options;
    const O::VtxBoundaryInterpolation boundaries[] = {
        O::VTX_BOUNDARY_EDGE_ONLY, O::VTX_BOUNDARY_EDGE_AND_CORNER, O::VTX_BOUNDARY_NONE};
    const O::FVarLinearInterpolation uv_rules[] = {O::FVAR_LINEAR_BOUNDARIES,
                                                   O::FVAR_LINEAR_CORNERS_ONLY, O::FVAR_LINEAR_ALL};
    O options;
    options.SetVtxBoundaryInterpolation(boundaries[mesh.boundary]);
    options.SetFVarLinearInterpolation(uv_rules[params.uv_rule]);
    options.SetCreasingMethod(mesh.creasing ? O::CREASE_CHAIKIN : O::CREASE_UNIFORM);
    return options;
}

Refiner refine(const pg_subdivide_params &params, const pg_mesh &mesh, const IndexedUvs *uvs) {
    std::vector<int> sizes(mesh.count.faces, mesh.face_size), crease_ends, sharp_vertices;
    std::vector<float> crease_weights, sharp_weights;
    for (int face = 0; mesh.face_starts && face < mesh.count.faces; face++)
        sizes[face] = mesh.face_starts[face + 1] - mesh.face_starts[face];
    for (int i = 0; i < mesh.count.creases; i++) {
        crease_ends.push_back(mesh.creases[i].vertices[0]);
        crease_ends.push_back(mesh.creases[i].vertices[1]);
        crease_weights.push_back(mesh.creases[i].sharpness);
    }
    for (int i = 0; i < mesh.count.sharp_vertices; i++) {
        sharp_vertices.push_back(mesh.sharp_vertices[i].vertex);
        sharp_weights.push_back(mesh.sharp_vertices[i].sharpness);
    }
    Far::TopologyDescriptor cage;
    cage.numVertices = mesh.count.vertices;
    cage.numFaces = mesh.count.faces;
    cage.numVertsPerFace = sizes.data();
    cage.vertIndicesPerFace = mesh.corners;
    cage.numCreases = mesh.count.creases;
    cage.creaseVertexIndexPairs = crease_ends.data();
    cage.creaseWeights = crease_weights.data();
    cage.numCorners = mesh.count.sharp_vertices;
    cage.cornerVertexIndices = sharp_vertices.data();
    cage.cornerWeights = sharp_weights.data();
    cage.numHoles = mesh.count.holes;
    cage.holeIndices = mesh.holes;
    Far::TopologyDescriptor::FVarChannel channel;
    if (uvs) {
        channel.numValues = int(uvs->values.size());
        channel.valueIndices = uvs->indices.data();
        cage.numFVarChannels = 1;
        cage.fvarChannels = &channel;
    }
    using Factory = Far::TopologyRefinerFactory<Far::TopologyDescriptor>;
    auto scheme = params.scheme == PG_SCHEME_LOOP ? Sdc::SCHEME_LOOP : Sdc::SCHEME_CATMARK;
    Refiner refiner(Factory::Create(cage, Factory::Options(scheme, options_for(params, mesh))));
    Far::TopologyRefiner::UniformOptions uniform(params.levels);
    uniform.fullTopologyInLastLevel = params.limit || uvs;
    refiner->RefineUniform(uniform);
    return refiner;
}

void interpolate(const Far::TopologyRefiner &refiner, const Point *from, Point *last) {
    std::unique_ptr<Point[]> between[2];
    for (int depth = 1; depth <= refiner.GetMaxLevel(); depth++) {
        Point *to = last;
        if (depth < refiner.GetMaxLevel()) {
            between[depth % 2].reset(new Point[refiner.GetLevel(depth).GetNumVertices()]);
            to = between[depth % 2].get();
        }
        Far::PrimvarRefiner(refiner).Interpolate(depth, from, to);
        from = to;
    }
}

std::vector<Point> interpolate_uvs(const Far::TopologyRefiner &refiner, std::vector<Point> values,
                                   bool limit) {
    for (int depth = 1; depth <= refiner.GetMaxLevel(); depth++) {
        std::vector<Point> finer(refiner.GetLevel(depth).GetNumFVarValues());
        Far::PrimvarRefiner(refiner).InterpolateFaceVarying(depth, values, finer);
        values.swap(finer);
    }
    std::vector<Point> last = values;
    if (limit) Far::PrimvarRefiner(refiner).LimitFaceVarying(values, last);
    return last;
}

// One of OpenSubdiv's faces, and which of its corners is the first in ours.
struct TurnedFace {
    int face, turn;
};

std::vector<TurnedFace> faces_in_our_order(const Far::TopologyRefiner &refiner) {
    bool is_loop = refiner.GetSchemeType() == Sdc::SCHEME_LOOP;
    std::vector<TurnedFace> faces;
    for (int face = 0; face < refiner.GetLevel(0).GetNumFaces(); face++)
        if (!refiner.GetLevel(0).IsFaceHole(face)) faces.push_back({face, 0});
    for (int depth = 0; depth < refiner.GetMaxLevel(); depth++) {
        std::vector<TurnedFace> finer;
        for (TurnedFace parent : faces) {
            auto children = refiner.GetLevel(depth).GetFaceChildFaces(parent.face);
            int sides = is_loop ? 3 : children.size();
            for (int side = 0; side < sides; side++) {
                int child = (side + parent.turn) % sides;
                finer.push_back({children[child], is_loop || sides == 4 ? child : 0});
            }
            if (is_loop) finer.push_back({children[3], (parent.turn + 2) % 3});
        }
        faces.swap(finer);
    }
    return faces;
}

} // namespace

int32_t opensubdiv_corners(const pg_subdivide_params *params, const pg_mesh *mesh, float *positions,
                           float *uvs, float *normals) {
    IndexedUvs indexed(*mesh);
    Refiner refiner = refine(*params, *mesh, mesh->uvs ? &indexed : nullptr);
    const Far::TopologyLevel &last = refiner->GetLevel(params->levels);
    std::vector<Point> points(last.GetNumVertices()), du = points, dv = points, fine_uvs;
    interpolate(*refiner, points_of(mesh->positions), points.data());
    if (params->limit)
        Far::PrimvarRefiner(*refiner).Limit(std::vector<Point>(points), points, du, dv);
    if (mesh->uvs) fine_uvs = interpolate_uvs(*refiner, indexed.values, params->limit);
    int32_t count = 0;
    for (TurnedFace at : faces_in_our_order(*refiner)) {
        auto vertices = last.GetFaceVertices(at.face);
        for (int side = 0; side < vertices.size(); side++, count++) {
            int corner = (side + at.turn) % vertices.size(), vertex = vertices[corner];
            Point a = du[vertex], b = dv[vertex];
            points_of(positions)[count] = points[vertex];
            if (params->limit)
                points_of(normals)[count] = {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z,
                                             a.x * b.y - a.y * b.x};
            if (!mesh->uvs) continue;
            Point uv = fine_uvs[last.GetFaceFVarValues(at.face)[corner]];
            uvs[2 * count] = uv.x;
            uvs[2 * count + 1] = uv.y;
        }
    }
    return count;
}

void opensubdiv_subdivide(const pg_subdivide_params *params, const pg_mesh *mesh,
                          const pg_mesh *out) {
    Refiner refiner = refine(*params, *mesh, nullptr);
    interpolate(*refiner, points_of(mesh->positions), points_of(out->positions));
    const Far::TopologyLevel &last = refiner->GetLevel(params->levels);
    std::copy_n(last.GetFaceVertices(0).begin(), last.GetNumFaceVertices(), out->corners);
}

void *opensubdiv_new_stencils(const pg_subdivide_params *params, const pg_mesh *mesh) {
    Far::StencilTableFactory::Options options;
    options.generateIntermediateLevels = false;
    Refiner refiner = refine(*params, *mesh, nullptr);
    return const_cast<Far::StencilTable *>(Far::StencilTableFactory::Create(*refiner, options));
}

void opensubdiv_apply_stencils(const void *stencils, const pg_mesh *mesh, const pg_mesh *out) {
    static_cast<const Far::StencilTable *>(stencils)->UpdateValues(points_of(mesh->positions),
                                                                   points_of(out->positions));
}

void opensubdiv_free_stencils(void *stencils) { delete static_cast<Far::StencilTable *>(stencils); }
