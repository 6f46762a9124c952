// OpenSubdiv's tags: `t name I/N/W`, then I integers, N numbers and W words. Indices start at 0.
#include "mesh/obj.h"

// In the order of `obj_tag_names`.
enum {
    TAG_CREASE,
    TAG_CORNER,
    TAG_HOLE,
    TAG_BOUNDARY,
    TAG_CREASING,
    TAG_TRIANGLES,
    TAG_UV_BOUNDARY
};
static const char obj_tag_names[] =
    "crease corner hole interpolateboundary creasemethod smoothtriangles "
    "facevaryinginterpolateboundary facevaryingpropagatecorners ";

// Where the next argument of one type stands, and how many there are in all.
typedef struct tag_arguments {
    const char *at;
    uint64_t count;
} tag_arguments;

typedef struct obj_tag {
    const char *name;
    tag_arguments integers, numbers, words;
} obj_tag;

static const char *next_tag_word(const char *at, const char *end) {
    return pg_skip_any_obj_blanks(pg_obj_word_end(at, end), end);
}

// Finds the three runs of arguments, and gives the end of the statement.
static const char *split_tag(const pg_obj_reader *reader, obj_tag *tag) {
    tag_arguments *runs[] = {&tag->integers, &tag->numbers, &tag->words};
    const char *end = reader->end, *at = next_tag_word(tag->name, end);
    for (int type = 0; type < 3; type++) {
        const char *next = pg_scan_whole(at, end, &runs[type]->count);
        if (next == at ||
            (type < 2 ? pg_peek(next, end) != '/' : pg_obj_word_end(next, end) != next))
            return PG_BAD_LINE(reader, at, "needs the counts of the tag's arguments, as in 2/1/0");
        at = next + (type < 2);
    }
    at = pg_skip_any_obj_blanks(at, end);
    for (int type = 0; type < 3; type++) {
        runs[type]->at = at;
        for (uint64_t i = 0; i < runs[type]->count; i++, at = next_tag_word(at, end))
            if (pg_ends_obj_statement(at, end))
                return PG_BAD_LINE(reader, at, "has fewer arguments than the tag counts");
    }
    if (pg_ends_obj_statement(at, end)) return at;
    return PG_BAD_LINE(reader, at, "has more arguments than the tag counts");
}

// The next integer, or -1 if it is not one from 0 to PG_MAX_CORNERS.
static int32_t take_tag_integer(obj_tag *tag, const char *end) {
    uint64_t value;
    const char *next = pg_scan_whole(tag->integers.at, end, &value);
    tag->integers.at = next_tag_word(next, end);
    return pg_obj_word_end(next, end) == next && value <= PG_MAX_CORNERS ? (int32_t)value : -1;
}

// The next sharpness, or -1 if it is not one. A single number serves the whole tag.
static float take_tag_sharpness(obj_tag *tag, const char *end) {
    double value;
    const char *next = pg_scan_any_number(tag->numbers.at, end, &value);
    if (!next || pg_obj_word_end(next, end) != next || value > FLT_MAX || value < 0) return -1;
    if (tag->numbers.count > 1) tag->numbers.at = next_tag_word(next, end);
    return pg_float(value);
}

static const char *store_tag_entry(pg_obj_reader *reader, const char *at, int32_t kind,
                                   const pg_crease *entry) {
    pg_mesh *mesh = &reader->mesh;
    pg_mesh_counts *n = &mesh->count;
    const pg_mesh_counts *room = &mesh->capacity;
    int32_t *count = kind == TAG_CREASE   ? &n->creases
                     : kind == TAG_CORNER ? &n->sharp_vertices
                                          : &n->holes;
    if (*count == PG_MAX_CORNERS) return PG_BAD_LINE(reader, at, "passes 536870912 tags");
    int32_t slot = (*count)++;
    if (reader->counting) return at;
    if (kind == TAG_CREASE && mesh->creases && slot < room->creases)
        mesh->creases[slot] = *entry;
    else if (kind == TAG_CORNER && mesh->sharp_vertices && slot < room->sharp_vertices)
        mesh->sharp_vertices[slot] = (pg_sharp_vertex){entry->vertices[0], entry->sharpness};
    else if (kind == TAG_HOLE && mesh->holes && slot < room->holes)
        mesh->holes[slot] = entry->vertices[0];
    else
        return PG_BAD_LINE(reader, at, "has a tag that the output has no room for");
    return at;
}

// Creases, corners and holes.
static const char *read_element_tag(pg_obj_reader *reader, obj_tag *tag, int32_t kind) {
    const char *at = tag->name;
    uint32_t width = kind == TAG_CREASE ? 2 : 1;
    uint64_t entries = tag->integers.count / width, numbers = tag->numbers.count;
    if (tag->integers.count % width) return PG_BAD_LINE(reader, at, "needs pairs of vertices");
    if (kind != TAG_HOLE && numbers != 1 && numbers != entries)
        return PG_BAD_LINE(reader, at, "needs one sharpness, or one for each crease or corner");
    pg_obj_list *list = kind == TAG_HOLE ? &reader->faces : &reader->vertices;
    for (uint64_t i = 0; at && i < entries; i++) {
        pg_crease entry = {{0, 0}, kind == TAG_HOLE ? 0 : take_tag_sharpness(tag, reader->end)};
        if (entry.sharpness < 0) return PG_BAD_LINE(reader, at, "needs a sharpness of 0 or more");
        for (uint32_t side = 0; side < width; side++) {
            entry.vertices[side] = take_tag_integer(tag, reader->end);
            if (entry.vertices[side] < 0) return PG_BAD_LINE(reader, at, "needs indices from 0 up");
            pg_need_obj_entry(list, entry.vertices[side] + 1, at);
        }
        at = store_tag_entry(reader, at, kind, &entry);
    }
    return at;
}

// Tags that pick a rule for the whole mesh.
static const char *read_rule_tag(pg_obj_reader *reader, obj_tag *tag, int32_t kind) {
    static const pg_boundary boundaries[] = {PG_BOUNDARY_NONE, PG_BOUNDARY_PINNED,
                                             PG_BOUNDARY_SMOOTH};
    const char *at = tag->name, *end = reader->end;
    if (kind == TAG_BOUNDARY) {
        int32_t rule = tag->integers.count == 1 ? take_tag_integer(tag, end) : -1;
        if (rule < 0 || rule > 2)
            return PG_BAD_LINE(reader, at, "needs a boundary rule: 0, 1 or 2");
        reader->mesh.boundary = boundaries[rule];
    } else if (kind == TAG_CREASING) {
        reader->mesh.creasing = pg_find_obj_word(tag->words.at, end, "normal chaikin ");
        if (reader->mesh.creasing < 0)
            return PG_BAD_LINE(reader, at, "needs a crease method: normal or chaikin");
    } else if (kind == TAG_TRIANGLES && pg_find_obj_word(tag->words.at, end, "catmark ") < 0) {
        return PG_BAD_LINE(reader, at, "asks for a rule for triangles other than catmark");
    }
    return at;
}

const char *pg_read_obj_tag(pg_obj_reader *reader, const char *at) {
    obj_tag tag = {.name = pg_skip_any_obj_blanks(at, reader->end)};
    int32_t kind = pg_find_obj_word(tag.name, reader->end, obj_tag_names);
    if (kind < 0) return PG_BAD_LINE(reader, at, "has an unknown tag, which may change the shape");
    const char *next = split_tag(reader, &tag);
    if (!next || kind >= TAG_UV_BOUNDARY) return next;
    return (kind <= TAG_HOLE ? read_element_tag : read_rule_tag)(reader, &tag, kind) ? next : NULL;
}
