#include "lsystem/raster.h"

#include "core/mesh.h"
#include "core/scalar.h"

void pg_clear_raster(const pg_raster *target) {
    const size_t rows = (size_t)(target->bottom - target->top);
    memset(target->samples, 0, rows * (size_t)target->width * sizeof(pg_fragment));
}

// Twice the area that a sample spans with one edge: its weight for the opposite vertex.
typedef struct raster_edge {
    int64_t weight, per_column, per_row;
} raster_edge;

static raster_edge edge_from(const pg_raster_vertex *from, const pg_raster_vertex *to,
                             int32_t column, int32_t row) {
    const int64_t dx = to->x - from->x, dy = to->y - from->y;
    return (raster_edge){dy * (column * PG_RASTER_STEP - from->x) -
                             dx * (row * PG_RASTER_STEP - from->y),
                         dy * PG_RASTER_STEP, -dx * PG_RASTER_STEP};
}

static int32_t first_sample(int32_t a, int32_t b, int32_t c) {
    return pg_divide_up(pg_min(a, pg_min(b, c)), PG_RASTER_STEP);
}

static int32_t end_sample(int32_t a, int32_t b, int32_t c) {
    return (pg_max(a, pg_max(b, c)) + PG_RASTER_STEP) / PG_RASTER_STEP;
}

// Narrows a row's span to the samples inside an edge, so that a long thin twig costs only its area.
static void clip_span(const raster_edge *edge, int64_t *first, int64_t *last) {
    if (edge->weight + *first * edge->per_column < 0)
        *first = edge->per_column > 0 ? (edge->per_column - 1 - edge->weight) / edge->per_column
                                      : *last + 1;
    else if (edge->per_column < 0 && edge->weight + *last * edge->per_column < 0)
        *last = edge->weight / -edge->per_column;
}

static void draw_triangle(const pg_raster *target, const pg_raster_vertex *a,
                          const pg_raster_vertex *b, const pg_raster_vertex *c) {
    const int64_t area =
        (int64_t)(b->y - a->y) * (c->x - a->x) - (int64_t)(b->x - a->x) * (c->y - a->y);
    if (area <= 0) return;
    const int32_t left = first_sample(a->x, b->x, c->x);
    const int32_t columns = pg_min(end_sample(a->x, b->x, c->x), target->width) - left;
    const int32_t top = pg_max(first_sample(a->y, b->y, c->y), target->top);
    const int32_t bottom = pg_min(end_sample(a->y, b->y, c->y), target->bottom);
    raster_edge edges[3];
    edges[0] = edge_from(b, c, left, top);
    edges[1] = edge_from(c, a, left, top);
    edges[2] = edge_from(a, b, left, top);
    const float per_area = 1 / (float)area;
    const pg_fragment p = a->value, q = b->value, r = c->value;
    for (int32_t y = top; y < bottom; y++) {
        pg_fragment *row = target->samples + (size_t)(y - target->top) * (size_t)target->width;
        int64_t x = 0, last = columns - 1;
        PG_UNROLLED_FOR (int i = 0; i < 3; i++)
            clip_span(&edges[i], &x, &last);
        for (; x <= last; x++) {
            const float s = (float)(edges[1].weight + x * edges[1].per_column) * per_area;
            const float t = (float)(edges[2].weight + x * edges[2].per_column) * per_area;
            const float nearness =
                p.nearness + s * (q.nearness - p.nearness) + t * (r.nearness - p.nearness);
            pg_fragment *sample = &row[left + x];
            if (nearness <= sample->nearness) continue;
            sample->nearness = nearness;
            PG_UNROLLED_FOR (int i = 0; i < 3; i++)
                sample->light[i] =
                    p.light[i] + s * (q.light[i] - p.light[i]) + t * (r.light[i] - p.light[i]);
        }
        PG_UNROLLED_FOR (int i = 0; i < 3; i++)
            edges[i].weight += edges[i].per_row;
    }
}

void pg_draw_face(const pg_raster *target, const pg_mesh *mesh, const pg_raster_vertex *vertices,
                  int32_t face) {
    const int32_t first = pg_first_corner(mesh, face), end = pg_first_corner(mesh, face + 1);
    for (int32_t corner = first + 2; corner < end; corner++)
        draw_triangle(target, &vertices[mesh->corners[first]], &vertices[mesh->corners[corner - 1]],
                      &vertices[mesh->corners[corner]]);
}
