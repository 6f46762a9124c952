// What counting and reading OBJ text share: words, statements, errors and tags.
//
// A function that reads takes the place to start at, and gives the place after what it read, or
// NULL once it has recorded an error.
#ifndef PG_MESH_OBJ_H
#define PG_MESH_OBJ_H

#include "core/error.h"
#include "procgen/obj.h"
#include "text/number.h"

// The `v`, `vt`, `vn` or `f` lines. An index may name one that comes later, so the highest is
// checked at the end.
typedef struct pg_obj_list {
    int64_t count;
    // The highest index so far, counted from 1, and where it stands.
    int64_t needed;
    const char *needed_at;
} pg_obj_list;

typedef struct pg_obj_reader {
    const char *text, *end;
    // While counting, it has no arrays.
    pg_mesh mesh;
    pg_bool counting;
    pg_obj_list vertices, uvs, normals, faces;
    pg_context *context;
} pg_obj_reader;

// Checks the text, and gives its first line.
const char *pg_start_obj(pg_obj_reader *reader, const char *text, size_t length,
                         pg_context *context);

// Records that the line around `at` is bad. The macro then gives NULL.
void pg_refuse_obj_line(const pg_obj_reader *reader, const char *at, const char *reason);
#define PG_BAD_LINE(reader, at, reason) (pg_refuse_obj_line(reader, at, PG_TEXT(reason)), NULL)

// Skips spaces, tabs and the breaks of continued lines.
const char *pg_skip_any_obj_blanks(const char *at, const char *end);

PG_INLINE int pg_is_line_break(int byte) { return byte == '\n' || byte == '\r'; }

// The same, and quick for the usual single space.
PG_INLINE const char *pg_skip_obj_blanks(const char *at, const char *end) {
    if (end - at >= 2) {
        if (at[0] == ' ' && at[1] > ' ' && at[1] != '\\') return at + 1;
        if (pg_is_line_break(at[0])) return at;
    }
    return pg_skip_any_obj_blanks(at, end);
}

// Whether, after blanks, no word is left.
PG_INLINE int pg_ends_obj_statement(const char *at, const char *end) {
    return at == end || pg_is_line_break(*at) || *at == '#';
}

// The end of the word that `at` is in; `at` itself between words.
const char *pg_obj_word_end(const char *at, const char *end);

// The place of the word at `at` in a list of words that each end in a space, or -1.
int32_t pg_find_obj_word(const char *at, const char *end, const char *words);

// Skips the words left in a statement, and counts them.
const char *pg_skip_obj_words(const char *at, const char *end, int64_t *count);

// From the end of a statement to the start of the next line.
PG_INLINE const char *pg_next_obj_line(const char *at, const char *end) {
    while (at < end && !pg_is_line_break(*at))
        at++;
    if (end - at >= 2 && at[0] == '\r' && at[1] == '\n') return at + 2;
    return at + (at < end);
}

typedef enum {
    PG_OBJ_VERTEX,
    PG_OBJ_UV,
    PG_OBJ_NORMAL,
    PG_OBJ_FACE,
    PG_OBJ_OTHER
} pg_obj_statement;

// Moves `*at` past the keyword of a statement that makes up the bulk of a file, or else to the
// line's first word.
PG_INLINE pg_obj_statement pg_scan_obj_keyword(const char **at, const char *end) {
    uint64_t bytes = pg_next_bytes(*at, end);
    pg_obj_statement kind = (bytes & 0xffff) == ('v' | ' ' << 8)                 ? PG_OBJ_VERTEX
                            : (bytes & 0xffff) == ('f' | ' ' << 8)               ? PG_OBJ_FACE
                            : (bytes & 0xffffff) == ('v' | 't' << 8 | ' ' << 16) ? PG_OBJ_UV
                            : (bytes & 0xffffff) == ('v' | 'n' << 8 | ' ' << 16) ? PG_OBJ_NORMAL
                                                                                 : PG_OBJ_OTHER;
    if (kind == PG_OBJ_OTHER) {
        *at = pg_skip_any_obj_blanks(*at, end);
        int32_t place = pg_find_obj_word(*at, end, "v vt vn f ");
        if (place < 0) return PG_OBJ_OTHER;
        kind = (pg_obj_statement)place;
    }
    *at += kind == PG_OBJ_VERTEX || kind == PG_OBJ_FACE ? 1 : 2;
    return kind;
}

// Notes that the text at `at` names entry `index` of a list, counted from 1.
PG_INLINE void pg_need_obj_entry(pg_obj_list *list, int64_t index, const char *at) {
    if (index <= list->count || index <= list->needed) return;
    list->needed = index;
    list->needed_at = at;
}

// Reads a statement of the kind PG_OBJ_OTHER: nothing, a tag, or one that leaves the mesh as it is.
const char *pg_read_other_obj_statement(pg_obj_reader *reader, const char *at);

// Reads what follows a `t`. While counting, it stores nothing.
const char *pg_read_obj_tag(pg_obj_reader *reader, const char *at);

#endif
