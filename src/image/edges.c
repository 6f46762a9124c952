#include "image/edges.h"

pg_status pg_plan_borders(pg_edge edge, pg_bool shared_edge, int32_t reach, const int32_t size[2],
                          const int32_t out_size[2], pg_border borders[2], pg_context *context) {
    if (shared_edge && edge != PG_EDGE_WRAP)
        return PG_REFUSE(context, "shared_edge", "needs the wrap edge");
    for (int axis = 0; axis < 2; axis++) {
        int32_t extra = size[axis] - out_size[axis];
        if (edge != PG_EDGE_APRON && extra != 0)
            return PG_REFUSE(context, "out", "must have the input's size, unless edge is apron");
        if (edge == PG_EDGE_APRON && (extra < 2 * reach || extra % 2 != 0))
            return PG_REFUSE(context, "out",
                             "must leave an apron of the input, equal on opposite sides and as "
                             "wide as the operator reaches");
        int32_t period = edge == PG_EDGE_WRAP ? pg_max(1, size[axis] - shared_edge) : 0;
        borders[axis] = (pg_border){size[axis], extra / 2, period};
    }
    return PG_OK;
}
