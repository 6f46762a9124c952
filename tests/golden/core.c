#include "golden.h"

enum { COUNT = 500 };

void golden_core(void) {
    uint64_t hashes[COUNT][3];
    double values[COUNT][6];
    for (uint64_t i = 0; i < COUNT; i++) {
        hashes[i][0] = pg_hash(7, i);
        hashes[i][1] = pg_subseed(7, i);
        hashes[i][2] = pg_random_below(7, i, 1000);
        double u = pg_random(7, i), x = (u - 0.5) * 64;
        values[i][0] = pg_sin(x);
        values[i][1] = pg_cos(x);
        values[i][2] = pg_exp(x);
        values[i][3] = pg_log(u);
        values[i][4] = pg_atan2(x, pg_random(8, i) - 0.5);
        values[i][5] = pg_pow(u, x);
    }
    golden_check("random", hashes, sizeof hashes);
    golden_check("maths", values, sizeof values);
}
