// Reading decimal numbers from text that need not end in a zero, whatever the locale.
//
// Each function takes the text from `at` up to `end`, and gives the place after what it read.
#ifndef PG_TEXT_NUMBER_H
#define PG_TEXT_NUMBER_H

#include "core/scalar.h"

// A 64-bit word with `byte` in each of its bytes.
#define PG_EACH_BYTE(byte) (UINT64_C(0x0101010101010101) * (byte))

// The next eight bytes, the first lowest, with zeros past the end.
PG_INLINE uint64_t pg_next_bytes(const char *at, const char *end) {
    uint64_t bytes = 0;
#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
    if (end - at >= 8) {
        memcpy(&bytes, at, 8);
        return bytes;
    }
#endif
    for (int i = 0; i < 8 && i < end - at; i++)
        bytes |= (uint64_t)(unsigned char)at[i] << 8 * i;
    return bytes;
}

// The next byte, or 0 at the end.
PG_INLINE int pg_peek(const char *at, const char *end) { return at < end ? (unsigned char)*at : 0; }

PG_INLINE int pg_is_digit(int byte) { return (unsigned)byte - '0' < 10; }

// Up to eight digits, which are converted together. Without any, `value` is 0.
PG_INLINE const char *pg_scan_eight_digits(const char *at, const char *end, uint64_t *value) {
    uint64_t digits = pg_next_bytes(at, end) ^ PG_EACH_BYTE('0');
    uint64_t others = ((digits + PG_EACH_BYTE(0x76)) | digits) & PG_EACH_BYTE(0x80);
    int32_t count = others ? pg_lowest_bit(others) >> 3 : 8;
    digits = count ? digits << (64 - 8 * count) : 0;
    // Each product joins neighbours: digits into pairs, pairs into fours, and those into one.
    digits = (digits * (1 + (10 << 8)) >> 8) & 0x00ff00ff00ff00ffu;
    digits = (digits * (1 + (100 << 16)) >> 16) & 0x0000ffff0000ffffu;
    *value = digits * (1 + (UINT64_C(10000) << 32)) >> 32;
    return at + count;
}

// Digits without a sign, of which there may be none. Values stop growing above 2^32.
PG_INLINE const char *pg_scan_whole(const char *at, const char *end, uint64_t *value) {
    const char *next = pg_scan_eight_digits(at, end, value);
    if (next - at < 8) return next;
    for (; pg_is_digit(pg_peek(next, end)); next++)
        if (*value <= UINT32_MAX) *value = *value * 10 + (uint64_t)(*next - '0');
    return next;
}

// A number such as 12, -.5 or +1.5E-3; NULL if there is none. It is correctly rounded if it has at
// most 15 digits and its last is within 22 places of the point, and within 1e-14 of its size
// otherwise. Numbers below 1e-280 in size may become 0, and those too large become infinite.
const char *pg_scan_any_number(const char *at, const char *end, double *value);

extern const double pg_powers_of_ten[23];

// The same, and quick for the numbers that programs write: a few digits on both sides of a point.
PG_INLINE const char *pg_scan_number(const char *at, const char *end, double *value) {
    enum { MOST_WHOLE_DIGITS = 7, LONGEST = 1 + MOST_WHOLE_DIGITS + 1 + 8 + 1 };
    if (end - at < LONGEST) return pg_scan_any_number(at, end, value);
    uint64_t negative = *at == '-', fraction;
    const char *first = at + negative, *point = first;
    int64_t digits = 0;
    while (pg_is_digit(*point) && point - first < MOST_WHOLE_DIGITS)
        digits = digits * 10 + (*point++ - '0');
    if (*point != '.') return pg_scan_any_number(at, end, value);
    const char *next = pg_scan_eight_digits(point + 1, at + LONGEST, &fraction);
    if (next == first + 1 || *next > ' ') return pg_scan_any_number(at, end, value);
    double scale = pg_powers_of_ten[next - point - 1];
    double size = ((double)digits * scale + (double)(int64_t)fraction) / scale;
    *value = pg_double_with_bits(pg_double_bits(size) | negative << 63);
    return next;
}

#endif
