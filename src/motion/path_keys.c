// From keys to Bezier controls.
#include "motion/path.h"

#define USUAL_FOV 60.0

static pg_status check_key_arrays(const pg_path_keys *keys, int32_t segments, pg_context *context) {
    const size_t count = (size_t)keys->count;
#define CHECK_KEY_ARRAY(array, rows, width)                                                        \
    PG_TRY(pg_check_rows(keys->array, rows, width, PG_TEXT(#array), context))
    CHECK_KEY_ARRAY(positions, count, 3);
    if (keys->handles) CHECK_KEY_ARRAY(handles, count, 6);
    if (keys->times) CHECK_KEY_ARRAY(times, (size_t)segments + 1, 1);
    if (keys->angles) CHECK_KEY_ARRAY(angles, count, 3);
    if (keys->rotations) CHECK_KEY_ARRAY(rotations, count, 4);
    if (keys->targets) CHECK_KEY_ARRAY(targets, count, 3);
    if (keys->rolls) CHECK_KEY_ARRAY(rolls, count, 1);
    if (keys->extra_count) CHECK_KEY_ARRAY(extras, count, (size_t)keys->extra_count);
    return PG_OK;
}

pg_status pg_check_path_keys(const pg_path_keys *keys, int32_t segments, pg_context *context) {
    if (!!keys->angles + !!keys->rotations + !!keys->targets > 1)
        return PG_REFUSE(context, "keys", "may have only one of angles, rotations and targets");
    PG_TRY(check_key_arrays(keys, segments, context));
    for (int32_t key = 1; keys->times && key <= segments; key++)
        if (!(keys->times[key] - keys->times[key - 1] >= 1e-12))
            return PG_FAIL_AT(context, PG_ERROR_ARGUMENT, "times", key,
                              "must be later than the one before");
    for (int32_t key = 0; key < keys->count; key++) {
        double rotation[4];
        if (keys->fovs && !(pg_settle(keys->fovs[key]) > 0 && keys->fovs[key] < 180))
            return PG_FAIL_AT(context, PG_ERROR_ARGUMENT, "fovs", key,
                              "must be above 0 and below 180");
        if (keys->rotations && pg_read_rotation(keys->rotations + 4 * key, rotation, NULL))
            return PG_FAIL_AT(context, PG_ERROR_ARGUMENT, "rotations", key, "must not be 0");
    }
    return PG_OK;
}

static void copy_key_part(const double *array, int32_t key, int32_t width, double *to) {
    for (int32_t i = 0; array && i < width; i++)
        to[i] = pg_settle(array[(size_t)key * (size_t)width + (size_t)i]);
}

static void copy_key(const pg_path_keys *keys, int32_t key, double *row) {
    memset(row, 0, PG_ROW_EXTRAS * sizeof *row);
    row[PG_ROW_FOV] = USUAL_FOV;
    copy_key_part(keys->positions, key, 3, row + PG_ROW_POSITION);
    copy_key_part(keys->angles, key, 3, row + PG_ROW_AIM);
    copy_key_part(keys->targets, key, 3, row + PG_ROW_AIM);
    copy_key_part(keys->rotations, key, 4, row + PG_ROW_AIM);
    copy_key_part(keys->rolls, key, 1, row + PG_ROW_ROLL);
    copy_key_part(keys->fovs, key, 1, row + PG_ROW_FOV);
    copy_key_part(keys->extras, key, keys->extra_count, row + PG_ROW_EXTRAS);
    if (keys->rotations) pg_make_unit_rotation(row + PG_ROW_AIM);
}

// -1 if two rows hold quaternions that are nearer with one of them negated.
static double aim_sign(const pg_path_tables *path, const double *a, const double *b) {
    if (path->aim != PG_AIM_ROTATIONS) return 1;
    return pg_quaternion_dot(a + PG_ROW_AIM, b + PG_ROW_AIM) < 0 ? -1 : 1;
}

static void go_the_short_way(const pg_path_tables *path, const double *before, double *row) {
    double sign = aim_sign(path, before, row);
    for (int channel = PG_ROW_AIM; channel <= PG_ROW_ROLL; channel++)
        if (channel == PG_ROW_ROLL || path->aim == PG_AIM_ANGLES)
            row[channel] -= 360 * pg_round((row[channel] - before[channel]) / 360);
        else
            row[channel] *= sign;
}

// Channels that make one vector, and so share a tangent.
typedef struct channel_group {
    int32_t first, width;
} channel_group;

static channel_group group_from(const pg_path_tables *path, int32_t first) {
    int is_vector = first == PG_ROW_POSITION || (first == PG_ROW_AIM && path->aim != PG_AIM_ANGLES);
    return (channel_group){first, !is_vector ? 1 : first == PG_ROW_AIM ? 4 : 3};
}

// A straight line from one key to the next. What a group lacks of four channels is 0.
typedef struct key_chord {
    double span, slope[4];
} key_chord;

static double tangent_size(const double tangent[4]) {
    return sqrt(pg_quaternion_dot(tangent, tangent));
}

// Without times, a segment spans the root of its length, which keeps uneven keys from making loops.
static double segment_span(const pg_path_tables *path, pg_bool is_timed, int32_t segment) {
    if (is_timed) return path->times[segment + 1] - path->times[segment];
    double step[3];
    for (int axis = 0; axis < 3; axis++)
        step[axis] = pg_key_row(path, segment + 1)[axis] - pg_key_row(path, segment)[axis];
    double square = pg_dot(step, step);
    return square > 0 ? sqrt(sqrt(square)) : 1;
}

// The segment may be one past either end of a closed path.
static void find_chord(const pg_path_tables *path, pg_bool is_timed, int32_t segment,
                       channel_group group, key_chord *chord) {
    int32_t inside = segment < 0 ? path->segments - 1 : segment < path->segments ? segment : 0;
    const double *from = pg_key_row(path, inside), *to = pg_key_row(path, inside + 1);
    double sign = inside != segment && group.first == PG_ROW_AIM
                      ? aim_sign(path, path->controls, pg_key_row(path, path->segments))
                      : 1;
    *chord = (key_chord){.span = segment_span(path, is_timed, inside)};
    for (int32_t i = 0; i < group.width; i++)
        chord->slope[i] = sign * (to[group.first + i] - from[group.first + i]) / chord->span;
}

// The slope of the parabola through three keys, cut to twice the lesser chord's. So a path never
// overshoots a near key, and rests between equal ones. A lone channel also stays between its keys.
static void smooth_tangent(const key_chord *in, const key_chord *out, int32_t width,
                           double tangent[4]) {
    for (int i = 0; i < 4; i++)
        tangent[i] = (in->slope[i] * out->span + out->slope[i] * in->span) / (in->span + out->span);
    double limit = 2 * pg_lesser(tangent_size(in->slope), tangent_size(out->slope));
    if (width == 1 && in->slope[0] * out->slope[0] < 0) limit = 0;
    double size = tangent_size(tangent);
    for (int i = 0; size > limit && i < 4; i++)
        tangent[i] *= limit / size;
}

static void place_smooth_handles(const pg_path_tables *path, pg_bool is_timed, int32_t key,
                                 channel_group group) {
    key_chord in, out;
    double tangent[4], *row = pg_key_row(path, key) + group.first;
    find_chord(path, is_timed, key - 1, group, &in);
    find_chord(path, is_timed, key, group, &out);
    if (!path->closed && key == 0) in = out;
    if (!path->closed && key == path->segments) out = in;
    smooth_tangent(&in, &out, group.width, tangent);
    for (int32_t i = 0; i < group.width; i++) {
        if (key > 0) row[i - path->row_width] = pg_settle(row[i] - tangent[i] * in.span / 3);
        if (key < path->segments)
            row[i + path->row_width] = pg_settle(row[i] + tangent[i] * out.span / 3);
    }
}

// An open path does not bend at its ends: the handle there lies halfway to the next.
static void relax_end(const pg_path_tables *path, int32_t key, int32_t row_step) {
    double *row = pg_key_row(path, key);
    for (int32_t i = 0; i < path->row_width; i++)
        row[i + row_step] = pg_between(row[i], row[i + 2 * row_step], 0.5);
}

void pg_place_controls(const pg_path_keys *keys, const pg_path_tables *path) {
    const int32_t last = path->segments, width = path->row_width;
    const pg_bool is_timed = keys->times != NULL;
    for (int32_t key = 0; key <= last; key++) {
        copy_key(keys, key % keys->count, pg_key_row(path, key));
        if (key > 0) go_the_short_way(path, pg_key_row(path, key - 1), pg_key_row(path, key));
        path->times[key] = is_timed ? pg_settle(keys->times[key]) : key;
    }
    for (int32_t key = 0; key <= last; key++)
        for (int32_t first = 0; first < width; first += group_from(path, first).width)
            place_smooth_handles(path, is_timed, key, group_from(path, first));
    if (!path->closed) {
        relax_end(path, 0, width);
        relax_end(path, last, -width);
    }
    for (int32_t key = 0; keys->handles && key < last; key++) {
        copy_key_part(keys->handles, 2 * key + 1, 3, pg_key_row(path, key) + width);
        copy_key_part(keys->handles, (key + 1) % keys->count * 2, 3,
                      pg_key_row(path, key + 1) - width);
    }
}
