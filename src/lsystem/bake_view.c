#include "lsystem/bake.h"
#include "mesh/geometry.h"

static void place_in_view(const pg_bake_view *view, const pg_mesh *mesh, int32_t vertex,
                          double place[3]) {
    double position[3];
    pg_load_vector(mesh->positions + 3 * (size_t)vertex, position);
    PG_UNROLLED_FOR (int axis = 0; axis < 3; axis++)
        place[axis] = pg_dot(position, view->axes[axis]);
}

void pg_project_mesh(const pg_bake_view *view, const pg_mesh *mesh, pg_raster_vertex *vertices,
                     pg_billboard *billboard) {
    double low[3] = {0, 0, 0}, high[3] = {0, 0, 0}, place[3];
    for (int32_t vertex = 0; vertex < mesh->count.vertices; vertex++) {
        place_in_view(view, mesh, vertex, place);
        PG_UNROLLED_FOR (int axis = 0; axis < 3; axis++) {
            low[axis] = vertex ? pg_lesser(low[axis], place[axis]) : place[axis];
            high[axis] = vertex ? pg_greater(high[axis], place[axis]) : place[axis];
        }
    }
    const int on_trunk = view->framing == PG_FRAMING_TRUNK;
    if (on_trunk) {
        high[0] = pg_greater(high[0], -low[0]);
        low[0] = -high[0];
    }
    const double wide = high[0] - low[0], tall = high[1] - low[1];
    const int32_t margin = pg_min(view->margin, pg_min(view->width, view->height) / 4);
    double pixel =
        pg_greater(wide / (view->width - 2 * margin), tall / (view->height - 2 * margin));
    if (pixel == 0) pixel = 1;
    const double width = pixel * view->width, height = pixel * view->height;
    const double left = (width - wide) / 2, below = on_trunk ? pixel * margin : (height - tall) / 2;
    billboard->size[0] = width;
    billboard->size[1] = height;
    billboard->pivot[0] = on_trunk ? 0.5 : (left - low[0]) / width;
    billboard->pivot[1] = (below - low[1]) / height;

    const double scale = PG_RASTER_STEP * view->samples / pixel, half_step = PG_RASTER_STEP / 2.0;
    const double per_depth = 1 / pg_greater(high[2] - low[2], pg_greater(width, height));
    for (int32_t vertex = 0; vertex < mesh->count.vertices; vertex++) {
        place_in_view(view, mesh, vertex, place);
        pg_raster_vertex *to = &vertices[vertex];
        to->x = (int32_t)pg_round((place[0] - low[0] + left) * scale - half_step);
        to->y = (int32_t)pg_round((height - below - (place[1] - low[1])) * scale - half_step);
        to->value.nearness = (float)(1 + (place[2] - low[2]) * per_depth);
    }
}
