#include "mesh/links.h"

#include "core/mesh.h"
#include "core/scalar.h"

static int32_t common_face_size(const pg_mesh *mesh) {
    int32_t size = pg_first_corner(mesh, pg_min(mesh->count.faces, 1)), differs = 0;
    if ((size != 3 && size != 4) || mesh->count.corners != (int64_t)size * mesh->count.faces)
        return 0;
    for (int32_t face = 0; mesh->face_starts && face < mesh->count.faces; face++)
        differs |= mesh->face_starts[face] ^ (face * size);
    return differs ? 0 : size;
}

pg_links pg_carve_links(const pg_mesh *mesh, pg_scratch *scratch) {
    pg_links links = {.corners = mesh->corners,
                      .vertex_count = mesh->count.vertices,
                      .face_count = mesh->count.faces,
                      .corner_count = mesh->count.corners,
                      .size = common_face_size(mesh)};
    links.twins = pg_carve(scratch, (uint64_t)links.corner_count, sizeof(int32_t));
    links.vertex_corners = pg_carve(scratch, (uint64_t)links.vertex_count, sizeof(int32_t));
    if (links.size) return links;
    links.corner_faces = pg_carve(scratch, (uint64_t)links.corner_count, sizeof(int32_t));
    links.face_starts = pg_carve(scratch, (uint64_t)links.face_count + 1, sizeof(int32_t));
    return links;
}

static void index_faces(const pg_mesh *mesh, const pg_links *links) {
    for (int32_t face = 0, corner = 0; face <= links->face_count; face++) {
        links->face_starts[face] = pg_first_corner(mesh, face);
        for (; corner < links->face_starts[face]; corner++)
            links->corner_faces[corner] = face - 1;
    }
}

// Chains the half-edges that have the same lower vertex, in rising order, through `twins`. A key
// is twice the higher vertex, plus 1 if the half-edge leaves it.
PG_INLINE void chain_half_edges(const pg_links *links, int32_t *heads, int32_t *keys,
                                int32_t *degrees, int32_t size) {
    for (int32_t face = links->face_count - 1; face >= 0; face--) {
        int32_t start = pg_start_of(links, face, size), to = links->corners[start];
        int32_t sides = pg_sides_of(links, face, size);
        for (int32_t side = sides - 1; side >= 0; side--) {
            int32_t corner = start + side, from = links->corners[corner], low = pg_min(from, to);
            keys[corner] = 2 * pg_max(from, to) + (from > to);
            links->twins[corner] = heads[low];
            heads[low] = corner;
            links->vertex_corners[from] = corner;
            degrees[from]++;
            to = from;
        }
    }
}

static void share_edge(int32_t *twins, int32_t first, int32_t corner) {
    if (twins[first] >= 0) twins[twins[first]] = pg_shared_edge(first);
    twins[first] = twins[corner] = pg_shared_edge(first);
}

// `firsts` holds, for each higher vertex, the first half-edge to it in the current chain. Entries
// of earlier chains are told apart by their keys, which become the chain's vertex once read.
PG_INLINE void pair_chains(const pg_links *links, const int32_t *heads, int32_t *keys,
                           int32_t *firsts, int32_t size) {
    int32_t *twins = links->twins;
    for (int32_t low = 0, count = links->vertex_count; low < count; low++)
        for (int32_t corner = heads[low], later; corner >= 0; corner = later) {
            int32_t high = keys[corner] >> 1, first = firsts[high];
            int32_t key = keys[corner] = 2 * low + (keys[corner] & 1);
            later = twins[corner];
            if (high == low) {
                twins[corner] = pg_shared_edge(corner);
            } else if (first < 0 || keys[first] >> 1 != low) {
                firsts[high] = corner;
                twins[corner] = PG_NO_TWIN;
            } else if (keys[first] != key && twins[first] == PG_NO_TWIN &&
                       pg_face_of(links, first, size) != pg_face_of(links, corner, size)) {
                twins[first] = corner;
                twins[corner] = first;
            } else {
                share_edge(twins, first, corner);
            }
        }
}

// Turns each vertex's number of corners into its kind.
PG_INLINE void classify_vertices(const pg_links *links, int32_t *degrees, int32_t size) {
    for (int32_t corner = 0, count = links->corner_count; corner < count; corner++) {
        if (links->twins[corner] >= 0) continue;
        links->vertex_corners[links->corners[corner]] = corner;
        if (links->twins[corner] == PG_NO_TWIN) continue;
        degrees[links->corners[corner]] = degrees[pg_far_vertex(links, corner, size)] = -1;
    }
    for (int32_t vertex = 0, count = links->vertex_count; vertex < count; vertex++) {
        int32_t first = links->vertex_corners[vertex], corner = first, unseen = degrees[vertex];
        if (first < 0) {
            degrees[vertex] = PG_VERTEX_UNUSED;
            continue;
        }
        int32_t reaching[4];
        if (unseen == 4 && pg_is_in_four_quads(links, first, size, reaching)) {
            degrees[vertex] = PG_VERTEX_INTERIOR;
            continue;
        }
        do {
            unseen--;
            corner = pg_turn(links, corner, size);
        } while (corner >= 0 && corner != first);
        degrees[vertex] = unseen       ? PG_VERTEX_NON_MANIFOLD
                          : corner < 0 ? PG_VERTEX_BOUNDARY
                                       : PG_VERTEX_INTERIOR;
    }
}

PG_INLINE void link_corners(pg_links links, pg_vertex_kind *kinds, int32_t *work, int32_t size) {
    size_t vertex_bytes = (size_t)links.vertex_count * sizeof(int32_t);
    int32_t *heads = work, *firsts = heads + links.vertex_count;
    int32_t *keys = firsts + links.vertex_count;
    memset(heads, -1, 2 * vertex_bytes);
    memset(links.vertex_corners, -1, vertex_bytes);
    memset(kinds, 0, vertex_bytes);
    chain_half_edges(&links, heads, keys, kinds, size);
    pair_chains(&links, heads, keys, firsts, size);
    classify_vertices(&links, kinds, size);
}

void pg_link(const pg_mesh *mesh, const pg_links *links, pg_vertex_kind *kinds, int32_t *work) {
    if (!links->size) index_faces(mesh, links);
    if (links->vertex_count) PG_WITH_FACE_SIZE(links->size, link_corners, *links, kinds, work);
}
