#include "core/context.h"
#include "mesh/obj.h"

// Bit 5 of each byte whose five low bits are not all zero.
PG_INLINE uint64_t has_low_bits(uint64_t bytes) {
    return ((bytes & PG_EACH_BYTE(0x1f)) + PG_EACH_BYTE(0x1f)) & PG_EACH_BYTE(0x20);
}

// pg_skip_obj_words, eight bytes at a time for a line of nothing but numbers and spaces. All their
// bytes have bit 5, which tabs, backslashes and line breaks lack.
PG_INLINE const char *skip_obj_numbers(const char *start, const char *end, int64_t *count) {
    uint64_t starts = 0, carried = 0;
    // A byte of `starts` counts for one of the eight places, and their sum must fit a byte.
    for (const char *at = start; end - at >= 8 && at - start < 256; at += 8) {
        uint64_t bytes = pg_next_bytes(at, end), filled = has_low_bits(bytes);
        uint64_t stops = (bytes & has_low_bits(bytes ^ PG_EACH_BYTE('#'))) ^ PG_EACH_BYTE(0x20);
        uint64_t firsts = (filled & ~(filled << 8 | carried)) >> 5;
        if (stops) {
            at += pg_lowest_bit(stops) >> 3;
            if (!pg_is_line_break(*at)) break;
            starts += firsts & (((stops & (0 - stops)) >> 5) - 1);
            *count = (int64_t)(starts * PG_EACH_BYTE(1) >> 56);
            return at;
        }
        starts += firsts;
        carried = filled >> 56;
    }
    return pg_skip_obj_words(start, end, count);
}

pg_status pg_read_obj_size(const char *text, size_t length, pg_mesh_counts *count,
                           size_t *scratch_bytes, pg_context *context) {
    if (!count) return PG_REFUSE(context, "count", "must not be NULL");
    pg_obj_reader reader;
    const char *at = pg_start_obj(&reader, text, length, context);
    if (!at) return PG_ERROR_ARGUMENT;
    reader.counting = 1;
    int64_t vertices = 0, uvs = 0, faces = 0, corners = 0, words;
    for (const char *end = reader.end; at < end; at = pg_next_obj_line(at, end)) {
        pg_obj_statement kind = pg_scan_obj_keyword(&at, end);
        if (kind == PG_OBJ_OTHER) {
            at = pg_read_other_obj_statement(&reader, at);
            if (!at) return PG_ERROR_ARGUMENT;
            continue;
        }
        at = skip_obj_numbers(at, end, &words);
        if (kind == PG_OBJ_FACE) {
            faces++;
            corners += words;
        } else if (kind == PG_OBJ_VERTEX) {
            vertices++;
            if (words >= 6) reader.mesh.count.attributes = 3;
        } else {
            uvs += kind == PG_OBJ_UV;
        }
    }
    if (vertices > PG_MAX_CORNERS || uvs > PG_MAX_CORNERS || faces > PG_MAX_CORNERS ||
        corners > PG_MAX_CORNERS)
        return PG_FAIL(context, PG_ERROR_LIMIT, "text", "has over 536870912 elements of one kind");
    *count = reader.mesh.count;
    count->vertices = (int32_t)vertices;
    count->faces = (int32_t)faces;
    count->corners = (int32_t)corners;
    pg_scratch scratch = {0};
    pg_carve(&scratch, (uint64_t)uvs, 2 * sizeof(float));
    return pg_scratch_size(&scratch, scratch_bytes, context);
}
