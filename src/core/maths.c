// Each function reduces its argument and sums a Taylor series. The coefficients are computed, which
// costs a few divisions and leaves no table to mistype.
#include "procgen/maths.h"

#include "core/scalar.h"

#define NEGLIGIBLE 0x1p-1000

// ln 2 and pi/2 in parts, the first with enough trailing zeros that whole multiples are exact.
#define LN2_HIGH 0x1.62e42feep-1
#define LN2_LOW 0x1.a39ef35793c76p-33
#define HALF_PI_HIGH 0x1.921fb544p0
#define HALF_PI_LOW 0x1.0b4611a626331p-34

static double infinity(void) { return pg_double_with_bits(0x7ff0000000000000u); }
static double flushed(double x) { return fabs(x) < NEGLIGIBLE ? 0.0 : x; }
static double flushed_square(double x) { return fabs(x) < 0x1p-100 ? 0.0 : x * x; }

static double sine_after_quarter_turns(double angle, uint32_t quarter_turns) {
    if (!(fabs(angle) <= 1e15)) return pg_nan();
    angle = flushed(angle);
    double turns = pg_round(angle * (2 / PG_PI));
    double x = angle - turns * HALF_PI_HIGH - turns * HALF_PI_LOW, square = flushed_square(x);
    uint32_t quadrant = (uint32_t)(int64_t)turns + quarter_turns;
    double sum = 1;
    for (int n = quadrant & 1 ? 18 : 19; n > 1; n -= 2)
        sum = 1 - sum * (square / (n * (n - 1)));
    if (!(quadrant & 1)) sum *= x;
    return quadrant & 2 ? -sum : sum;
}

double pg_sin(double angle) { return sine_after_quarter_turns(angle, 0); }
double pg_cos(double angle) { return sine_after_quarter_turns(angle, 1); }

double pg_exp(double x) {
    if (x < -693) return 0;
    if (x > 709.782712893384) return infinity();
    if (!(x >= -693)) return pg_nan();
    x = flushed(x);
    double doublings = pg_round(x * (1 / LN2_HIGH));
    double rest = x - doublings * LN2_HIGH - doublings * LN2_LOW, sum = 1;
    for (int n = 14; n > 0; n--)
        sum = 1 + sum * (rest / n);
    return pg_double_with_bits(pg_double_bits(sum) + ((uint64_t)(int64_t)doublings << 52));
}

// x (1 + square/3 + square^2/5 + ...): atanh for square = x^2, and atan for square = -x^2.
static double odd_series(double x, double square) {
    double sum = 0;
    for (int n = 25; n > 1; n -= 2)
        sum = (sum + 1.0 / n) * square;
    return x + x * sum;
}

double pg_log(double x) {
    if (fabs(x) < NEGLIGIBLE) return -infinity();
    if (!(x > 0)) return pg_nan();
    if (x > DBL_MAX) return x;
    const uint64_t root_half_mantissa = 0x6a09e667f3bcdu;
    int64_t exponent = (int64_t)((pg_double_bits(x) - root_half_mantissa) >> 52) - 1022;
    double mantissa = pg_double_with_bits(pg_double_bits(x) - ((uint64_t)exponent << 52));
    double ratio = (mantissa - 1) / (mantissa + 1);
    double low = 2 * odd_series(ratio, ratio * ratio) + (double)exponent * LN2_LOW;
    return (double)exponent * LN2_HIGH + low;
}

double pg_atan2(double y, double x) {
    double across = fabs(flushed(x)), up = fabs(flushed(y));
    if (!(across <= DBL_MAX && up <= DBL_MAX)) return pg_nan();
    if (across == 0 && up == 0) return 0;
    double slope = flushed(up < across ? up / across : across / up);
    for (int halvings = 0; halvings < 2; halvings++)
        slope /= 1 + sqrt(1 + flushed_square(slope));
    double angle = 4 * odd_series(slope, -flushed_square(slope));
    if (up >= across) angle = PG_PI / 2 - angle;
    if (flushed(x) < 0) angle = PG_PI - angle;
    return flushed(y) < 0 ? -angle : angle;
}

double pg_pow(double base, double exponent) {
    if (flushed(exponent) == 0 || base == 1) return 1;
    return pg_exp(exponent * pg_log(base));
}
