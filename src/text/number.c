#include "text/number.h"

const double pg_powers_of_ten[23] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                     1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                     1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};

// digits * 10^exponent.
typedef struct decimal {
    int64_t digits, exponent;
} decimal;

static const char *scan_sign(const char *at, const char *end, int *negative) {
    *negative = pg_peek(at, end) == '-';
    return at + (*negative || pg_peek(at, end) == '+');
}

// Keeps the first 18 significant digits.
static const char *append_digits(const char *at, const char *end, decimal *number) {
    for (; pg_is_digit(pg_peek(at, end)); at++) {
        if (number->digits < INT64_C(100000000000000000))
            number->digits = number->digits * 10 + (*at - '0');
        else
            number->exponent++;
    }
    return at;
}

// An `e` without digits is not part of the number.
static const char *scan_exponent(const char *at, const char *end, decimal *number) {
    if ((pg_peek(at, end) | 0x20) != 'e') return at;
    int negative;
    uint64_t size;
    const char *first = scan_sign(at + 1, end, &negative), *next = pg_scan_whole(first, end, &size);
    number->exponent += negative ? -(int64_t)size : (int64_t)size;
    return next == first ? at : next;
}

static double decimal_value(decimal number) {
    // Stopping here keeps clear of denormals.
    if (number.exponent < -300) return 0;
    double value = (double)number.digits;
    int32_t places = number.exponent > 330 ? 330 : (int32_t)number.exponent;
    for (; places > 22; places -= 22)
        value *= 1e22;
    for (; places < -22; places += 22)
        value /= 1e22;
    return places < 0 ? value / pg_powers_of_ten[-places] : value * pg_powers_of_ten[places];
}

const char *pg_scan_any_number(const char *at, const char *end, double *value) {
    int negative;
    decimal number = {0, 0};
    const char *first = scan_sign(at, end, &negative), *next = append_digits(first, end, &number);
    if (pg_peek(next, end) == '.') {
        const char *fraction = next + 1;
        next = append_digits(fraction, end, &number);
        number.exponent -= next - fraction;
        first++;
    }
    if (next == first) return NULL;
    next = scan_exponent(next, end, &number);
    *value = negative ? -decimal_value(number) : decimal_value(number);
    return next;
}
