#include "mesh/obj.h"

static int is_obj_space(int byte) { return byte == ' ' || byte == '\t'; }

// If `at` is a backslash that ends its line, the start of the next; or else NULL.
static const char *continued_line(const char *at, const char *end) {
    if (pg_peek(at, end) != '\\') return NULL;
    do
        at++;
    while (is_obj_space(pg_peek(at, end)));
    return at == end || pg_is_line_break(*at) ? pg_next_obj_line(at, end) : NULL;
}

const char *pg_skip_any_obj_blanks(const char *at, const char *end) {
    for (;;) {
        while (is_obj_space(pg_peek(at, end)))
            at++;
        const char *next = continued_line(at, end);
        if (!next) return at;
        at = next;
    }
}

const char *pg_obj_word_end(const char *at, const char *end) {
    while (!pg_ends_obj_statement(at, end) && !is_obj_space(*at) && !continued_line(at, end))
        at++;
    return at;
}

int32_t pg_find_obj_word(const char *at, const char *end, const char *words) {
    ptrdiff_t length = pg_obj_word_end(at, end) - at;
    for (int32_t place = 0; *words; place++, words++) {
        const char *word = words;
        while (*words != ' ')
            words++;
        if (words - word == length && memcmp(word, at, (size_t)length) == 0) return place;
    }
    return -1;
}

const char *pg_skip_obj_words(const char *at, const char *end, int64_t *count) {
    for (*count = 0;; ++*count) {
        at = pg_skip_any_obj_blanks(at, end);
        if (pg_ends_obj_statement(at, end)) return at;
        at = pg_obj_word_end(at, end);
    }
}

void pg_refuse_obj_line(const pg_obj_reader *reader, const char *at, const char *reason) {
    int64_t number = 1;
    for (const char *byte = reader->text; byte < at; byte++)
        number += *byte == '\n' || (*byte == '\r' && pg_peek(byte + 1, reader->end) != '\n');
    pg_record_error(reader->context, PG_ERROR_ARGUMENT, PG_TEXT("line"), number, reason);
}

const char *pg_start_obj(pg_obj_reader *reader, const char *text, size_t length,
                         pg_context *context) {
    if (!text && length) {
        (void)PG_REFUSE(context, "text", "must not be NULL");
        return NULL;
    }
    if (!text) text = "";
    *reader = (pg_obj_reader){.text = text, .end = text + length, .context = context};
    uint64_t start = pg_next_bytes(text, reader->end);
    if ((start & 0xffff) == 0xfffe || (start & 0xffff) == 0xfeff ||
        (length >= 2 && memchr(text, 0, 2)))
        return PG_BAD_LINE(reader, text, "is UTF-16 or binary: save the file as UTF-8");
    return (start & 0xffffff) == 0xbfbbef ? text + 3 : text;
}

const char *pg_read_other_obj_statement(pg_obj_reader *reader, const char *at) {
    if (pg_ends_obj_statement(at, reader->end)) return at;
    int32_t place = pg_find_obj_word(at, reader->end,
                                     "t s g o usemtl mtllib l p vp mg usemap maplib lod bevel "
                                     "c_interp d_interp shadow_obj trace_obj ");
    if (place < 0) return PG_BAD_LINE(reader, at, "is not a statement of a polygon OBJ file");
    int64_t words;
    return place == 0 ? pg_read_obj_tag(reader, at + 1)
                      : pg_skip_obj_words(at, reader->end, &words);
}
