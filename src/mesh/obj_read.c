#include "core/context.h"
#include "core/mesh.h"
#include "mesh/obj.h"

enum { MOST_OBJ_NUMBERS = 6 };

typedef struct obj_work {
    pg_obj_reader reader;
    // The `vt` lines, as far as the scratch has room.
    float *uv_table;
    int64_t uv_room;
    // How many vertices have their colour, and how many corners their UV. Until the end, a
    // corner's UV holds the number of its `vt` line, or 0.
    int64_t coloured, mapped;
} obj_work;

#define NO_ROOM_FOR_LINE(reader, at) PG_BAD_LINE(reader, at, "passes the output's capacity")

// Reads the rest of a statement. `allowed` has a bit for each count of numbers that it may have.
PG_INLINE const char *read_obj_numbers(const pg_obj_reader *reader, const char *at,
                                       uint32_t allowed, float *numbers, int32_t *count) {
    const char *end = reader->end;
    int32_t found = 0;
    for (;; found++) {
        const char *word = pg_skip_obj_blanks(at, end);
        if (pg_ends_obj_statement(word, end)) {
            // Some C libraries print infinity and NaN as 1.#INF and 1.#IND.
            if (pg_peek(word, end) == '#' && word[-1] == '.')
                return PG_BAD_LINE(reader, word, "has a number that is not finite");
            at = word;
            break;
        }
        double value;
        if (word == at || !(at = pg_scan_number(word, end, &value)))
            return PG_BAD_LINE(reader, word, "has something that is not a number such as -1.5");
        // The bounds are those of what rounds to a normal float.
        if (fabs(value) >= 0x1.ffffffp127)
            return PG_BAD_LINE(reader, word, "has too large a number");
        if (found == MOST_OBJ_NUMBERS) return PG_BAD_LINE(reader, word, "has too many numbers");
        numbers[found] = fabs(value) < FLT_MIN && value != 0 ? 0.0f : (float)value;
    }
    *count = found;
    if (allowed >> found & 1) return at;
    return PG_BAD_LINE(reader, at, "needs 3, 4 or 6 numbers after v, 1 to 3 after vt, 3 after vn");
}

static void whiten_obj_vertices(obj_work *work, int64_t end) {
    for (int64_t i = 3 * work->coloured; i < 3 * end; i++)
        work->reader.mesh.attributes[i] = 1;
}

PG_INLINE const char *read_obj_vertex(obj_work *work, const char *at) {
    pg_obj_reader *reader = &work->reader;
    const pg_mesh *mesh = &reader->mesh;
    float numbers[MOST_OBJ_NUMBERS] = {0};
    int32_t count;
    int64_t vertex = reader->vertices.count++;
    at = read_obj_numbers(reader, at, 1 << 3 | 1 << 4 | 1 << 6, numbers, &count);
    if (!at) return NULL;
    if (vertex >= mesh->capacity.vertices) return NO_ROOM_FOR_LINE(reader, at);
    for (int axis = 0; axis < 3; axis++)
        mesh->positions[3 * vertex + axis] = numbers[axis];
    if (count < 6 || !mesh->attributes) return at;
    if (mesh->capacity.attributes < 3) return NO_ROOM_FOR_LINE(reader, at);
    whiten_obj_vertices(work, vertex);
    memcpy(mesh->attributes + 3 * vertex, numbers + 3, 3 * sizeof(float));
    work->coloured = vertex + 1;
    return at;
}

PG_INLINE const char *read_obj_uv(obj_work *work, const char *at) {
    float numbers[MOST_OBJ_NUMBERS] = {0};
    int32_t count;
    int64_t uv = work->reader.uvs.count++;
    at = read_obj_numbers(&work->reader, at, 1 << 1 | 1 << 2 | 1 << 3, numbers, &count);
    for (int axis = 0; uv < work->uv_room && axis < 2; axis++)
        work->uv_table[2 * uv + axis] = numbers[axis];
    return at;
}

PG_INLINE const char *read_obj_normal(pg_obj_reader *reader, const char *at) {
    float numbers[MOST_OBJ_NUMBERS];
    int32_t count;
    reader->normals.count++;
    return read_obj_numbers(reader, at, 1 << 3, numbers, &count);
}

// Gives an index counted from 1. A negative one counts back from the list's latest entry.
PG_INLINE const char *read_obj_index(pg_obj_reader *reader, const char *at, pg_obj_list *list,
                                     uint32_t *index) {
    uint64_t value;
    const char *next = pg_scan_whole(at, reader->end, &value);
    if (value - 1 < (uint64_t)list->count) {
        *index = (uint32_t)value;
        return next;
    }
    int sign = pg_peek(at, reader->end), backwards = sign == '-';
    if (backwards || sign == '+') next = pg_scan_whole(at + 1, reader->end, &value);
    if (!value) return PG_BAD_LINE(reader, at, "needs indices such as 1, 1/2, 1//3 or -1, never 0");
    int64_t entry = backwards ? list->count + 1 - (int64_t)value : (int64_t)value;
    if (entry < 1) return PG_BAD_LINE(reader, at, "has an index that goes back past the first");
    pg_need_obj_entry(list, entry, at);
    *index = (uint32_t)entry;
    return next;
}

// v, v/vt, v//vn or v/vt/vn. Some programs keep the slashes before indices that they leave out.
PG_INLINE const char *read_obj_corner(pg_obj_reader *reader, const char *at, uint32_t *vertex,
                                      uint32_t *uv) {
    const char *end = reader->end;
    uint32_t normal;
    at = read_obj_index(reader, at, &reader->vertices, vertex);
    if (!at || pg_peek(at, end) != '/') return at;
    if (pg_peek(++at, end) > ' ' && *at != '/') at = read_obj_index(reader, at, &reader->uvs, uv);
    if (!at || pg_peek(at, end) != '/') return at;
    return pg_peek(++at, end) > ' ' ? read_obj_index(reader, at, &reader->normals, &normal) : at;
}

PG_INLINE void clear_obj_uvs(obj_work *work, int64_t end) {
    if (end == work->mapped) return;
    memset(work->reader.mesh.uvs + 2 * work->mapped, 0,
           (size_t)(end - work->mapped) * 2 * sizeof(float));
}

PG_INLINE const char *read_obj_face(obj_work *work, const char *at) {
    pg_obj_reader *reader = &work->reader;
    pg_mesh *mesh = &reader->mesh;
    const char *end = reader->end, *word;
    int64_t first = mesh->count.corners, corner = first;
    for (; word = pg_skip_obj_blanks(at, end), !pg_ends_obj_statement(word, end); corner++) {
        uint32_t vertex, uv = 0;
        if (word == at) return PG_BAD_LINE(reader, at, "has something that is not an index");
        at = read_obj_corner(reader, word, &vertex, &uv);
        if (!at) return NULL;
        if (corner >= mesh->capacity.corners) return NO_ROOM_FOR_LINE(reader, at);
        mesh->corners[corner] = (int32_t)(vertex - 1);
        if (!uv || !mesh->uvs) continue;
        clear_obj_uvs(work, corner);
        memcpy(mesh->uvs + 2 * corner, &uv, sizeof uv);
        work->mapped = corner + 1;
    }
    int64_t face = reader->faces.count++, size = corner - first;
    if (size < 3) return PG_BAD_LINE(reader, at, "has a face with fewer than 3 corners");
    if (face >= mesh->capacity.faces) return NO_ROOM_FOR_LINE(reader, at);
    mesh->count.corners = (int32_t)corner;
    if (size != mesh->face_size) mesh->face_size = face ? 0 : (int32_t)size;
    if (mesh->face_starts)
        mesh->face_starts[face + 1] = (int32_t)corner;
    else if (!mesh->face_size)
        return PG_BAD_LINE(reader, at,
                           "has a face of another size, so the output needs face_starts");
    return word;
}

static pg_status read_obj_statements(obj_work *work, const char *at) {
    pg_obj_reader *reader = &work->reader;
    for (const char *end = reader->end; at < end; at = pg_next_obj_line(at, end)) {
        switch (pg_scan_obj_keyword(&at, end)) {
        case PG_OBJ_VERTEX: at = read_obj_vertex(work, at); break;
        case PG_OBJ_UV: at = read_obj_uv(work, at); break;
        case PG_OBJ_NORMAL: at = read_obj_normal(reader, at); break;
        case PG_OBJ_FACE: at = read_obj_face(work, at); break;
        default: at = pg_read_other_obj_statement(reader, at);
        }
        if (!at) return PG_ERROR_ARGUMENT;
    }
    return PG_OK;
}

static pg_status check_obj_list(const pg_obj_reader *reader, const pg_obj_list *list,
                                const char *reason) {
    if (list->needed <= list->count) return PG_OK;
    pg_refuse_obj_line(reader, list->needed_at, reason);
    return PG_ERROR_ARGUMENT;
}

// Only reading tells how many `vt` lines there are, so the table gets all of the scratch.
static void claim_uv_table(obj_work *work, pg_context *context) {
    enum { SLACK = 63 };
    if (!work->reader.mesh.uvs || !context || !context->scratch || context->scratch_size <= SLACK)
        return;
    size_t size = context->scratch_size - SLACK;
    pg_scratch scratch = {.used = size};
    if (pg_claim_scratch(&scratch, context) != PG_OK) return;
    work->uv_room = (int64_t)(size / (2 * sizeof(float)));
    work->uv_table = pg_carve(&scratch, size, 1);
}

static pg_status look_up_obj_uvs(obj_work *work) {
    pg_obj_reader *reader = &work->reader;
    if (reader->uvs.count > work->uv_room) {
        pg_scratch needed = {0};
        pg_carve(&needed, (uint64_t)reader->uvs.count, 2 * sizeof(float));
        return pg_claim_scratch(&needed, reader->context);
    }
    clear_obj_uvs(work, reader->mesh.count.corners);
    for (float *uv = reader->mesh.uvs, *end = uv + 2 * work->mapped; uv < end; uv += 2) {
        uint32_t line;
        memcpy(&line, uv, sizeof line);
        if (line) memcpy(uv, work->uv_table + 2 * (size_t)(line - 1), 2 * sizeof(float));
    }
    return PG_OK;
}

static pg_status finish_obj(obj_work *work) {
    pg_obj_reader *reader = &work->reader;
    pg_mesh *mesh = &reader->mesh;
    PG_TRY(check_obj_list(reader, &reader->vertices, PG_TEXT("names a vertex that is missing")));
    PG_TRY(check_obj_list(reader, &reader->uvs, PG_TEXT("names a UV that is missing")));
    PG_TRY(check_obj_list(reader, &reader->normals, PG_TEXT("names a normal that is missing")));
    PG_TRY(check_obj_list(reader, &reader->faces, PG_TEXT("names a face that is missing")));
    if (work->mapped) PG_TRY(look_up_obj_uvs(work));
    if (work->coloured) whiten_obj_vertices(work, reader->vertices.count);
    if (mesh->face_starts) mesh->face_starts[0] = 0;
    mesh->count.vertices = (int32_t)reader->vertices.count;
    mesh->count.faces = (int32_t)reader->faces.count;
    mesh->count.attributes = work->coloured ? 3 : 0;
    mesh->normals = NULL;
    if (!work->mapped) mesh->uvs = NULL;
    if (!work->coloured) mesh->attributes = NULL;
    if (!mesh->count.creases) mesh->creases = NULL;
    if (!mesh->count.sharp_vertices) mesh->sharp_vertices = NULL;
    if (!mesh->count.holes) mesh->holes = NULL;
    return pg_check_mesh_counts(mesh, reader->context);
}

pg_status pg_read_obj(const char *text, size_t length, pg_mesh *out, pg_context *context) {
    if (!out) return PG_REFUSE(context, "out", "must not be NULL");
    if ((out->capacity.vertices > 0 && !out->positions) ||
        (out->capacity.corners > 0 && !out->corners))
        return PG_REFUSE(context, "out", "needs positions and corners");
    obj_work work = {0};
    const char *at = pg_start_obj(&work.reader, text, length, context);
    if (!at) return PG_ERROR_ARGUMENT;
    pg_mesh *mesh = &work.reader.mesh;
    *mesh = *out;
    mesh->count = (pg_mesh_counts){0};
    mesh->face_size = 0;
    mesh->boundary = PG_BOUNDARY_SMOOTH;
    mesh->creasing = PG_CREASING_UNIFORM;
    claim_uv_table(&work, context);
    PG_TRY(read_obj_statements(&work, at));
    PG_TRY(finish_obj(&work));
    *out = *mesh;
    return PG_OK;
}
