#include "core/params.h"
#include "mesh/geometry.h"
#include "procgen/billboard.h"

typedef struct quad_axes {
    double right[3], up[3], front[3];
} quad_axes;

static pg_status find_camera_axes(const pg_billboard_quads_params *params, quad_axes *camera,
                                  pg_context *context) {
    for (int axis = 0; axis < 3; axis++) {
        camera->front[axis] = -pg_float(params->forward[axis]);
        camera->up[axis] = pg_float(params->up[axis]);
    }
    if (!pg_make_unit(camera->front)) return PG_REFUSE(context, "forward", "must not be zero");
    pg_cross(camera->up, camera->front, camera->right);
    if (!pg_make_unit(camera->right))
        return PG_REFUSE(context, "up", "must not be zero or parallel to forward");
    pg_cross(camera->front, camera->right, camera->up);
    return PG_OK;
}

// Where the eye is straight above a quad or inside it, the camera's own axes decide.
static void turn_quad(const pg_billboard_quads_params *params, const quad_axes *camera,
                      const double place[3], quad_axes *quad) {
    static const double vertical[3] = {0, 1, 0};
    const double *up = params->upright ? vertical : camera->up;
    *quad = *camera;
    if (params->facing == PG_FACING_EYE) {
        for (int axis = 0; axis < 3; axis++)
            quad->front[axis] = pg_float(params->eye[axis] - place[axis]);
        if (!pg_make_unit(quad->front)) *quad = *camera;
    }
    pg_cross(up, quad->front, quad->right);
    if (!pg_make_unit(quad->right)) {
        memcpy(quad->right, camera->right, sizeof quad->right);
        if (params->upright) quad->right[1] = 0;
        if (!pg_make_unit(quad->right)) quad->right[0] = 1;
    }
    if (params->upright) pg_cross(quad->right, vertical, quad->front);
    pg_cross(quad->front, quad->right, quad->up);
}

static pg_status check_quad_places(const pg_points *places, const float *scales,
                                   pg_context *context) {
    if (!places || places->dimensions != 3 || (places->count && !places->coordinates))
        return PG_REFUSE(context, "places", "must be points of 3 dimensions");
    if (places->count > PG_MAX_CORNERS / 4)
        return PG_FAIL(context, PG_ERROR_LIMIT, "places", "must number at most 2^27");
    for (size_t i = 0; i < places->count; i++) {
        const double *place = places->coordinates + 3 * i;
        if (!(fabs(place[0]) <= 1e12 && fabs(place[1]) <= 1e12 && fabs(place[2]) <= 1e12))
            return PG_FAIL_AT(context, PG_ERROR_ARGUMENT, "places", (int64_t)i,
                              "must have coordinates from -1e12 to 1e12");
        if (scales && !(pg_widen(scales[i]) >= 0 && scales[i] <= 1e12f))
            return PG_FAIL_AT(context, PG_ERROR_ARGUMENT, "scales", (int64_t)i,
                              "must be a number from 0 to 1e12");
    }
    return PG_OK;
}

pg_status pg_billboard_quads(const pg_billboard_quads_params *params, const pg_points *places,
                             const float *scales, pg_mesh *out, pg_context *context) {
    static const float uvs[4][2] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    quad_axes camera, quad;
    PG_TRY(pg_check_params(&pg_billboard_quads_info, params, context));
    PG_TRY(find_camera_axes(params, &camera, context));
    PG_TRY(check_quad_places(places, scales, context));
    const int32_t count = (int32_t)places->count;
    const pg_mesh_counts counts = {.vertices = 4 * count, .faces = count, .corners = 4 * count};
    PG_TRY(pg_start_mesh(out, &counts, 4, context));

    double offsets[4][2];
    for (int corner = 0; corner < 4; corner++)
        for (int i = 0; i < 2; i++)
            offsets[corner][i] = pg_float((uvs[corner][i] - params->pivot[i]) * params->size[i]);
    for (size_t i = 0; i < places->count; i++) {
        const double *place = places->coordinates + 3 * i, scale = scales ? pg_widen(scales[i]) : 1;
        if (i == 0 || params->facing == PG_FACING_EYE) turn_quad(params, &camera, place, &quad);
        for (size_t corner = 0, vertex = 4 * i; corner < 4; corner++, vertex++) {
            const double across = offsets[corner][0] * scale, up = offsets[corner][1] * scale;
            for (int axis = 0; axis < 3; axis++) {
                out->positions[3 * vertex + axis] =
                    pg_float(place[axis] + across * quad.right[axis] + up * quad.up[axis]);
                if (out->normals) out->normals[3 * vertex + axis] = pg_float(quad.front[axis]);
            }
            out->corners[vertex] = (int32_t)vertex;
        }
        if (out->uvs) memcpy(out->uvs + 8 * i, uvs, sizeof uvs);
    }
    return PG_OK;
}
