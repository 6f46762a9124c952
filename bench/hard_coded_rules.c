#include "hard_coded_rules.h"

#include <string.h>

#define APPEND(to, text) (memcpy(to, text, sizeof(text) - 1), (to) += sizeof(text) - 1)

const char plain_weed[] = "axiom: XX\nX -> F[+X][-X]FX\nF -> FF";

const hard_coded_word *derive_plain_weed(hard_coded_word words[2], int steps) {
    memset(words[0].symbols, 'X', 2);
    words[0].module_count = 2;
    for (int step = 0; step < steps; step++) {
        const hard_coded_word from = words[step % 2];
        hard_coded_word *next = &words[1 - step % 2];
        uint8_t *to = next->symbols;
        for (size_t i = 0; i < from.module_count; i++) {
            switch (from.symbols[i]) {
            case 'X': APPEND(to, "F[+X][-X]FX"); break;
            case 'F': APPEND(to, "FF"); break;
            default: *to++ = from.symbols[i];
            }
        }
        next->module_count = (size_t)(to - next->symbols);
    }
    return &words[steps % 2];
}

const char parametric_tree[] =
    "axiom: A(1,10)\n"
    "A(l,w) : l > 0 -> !(w)F(l)[&(45)A(l*0.6,w*0.7)]/(137.5)A(l*0.9,w*0.7)\n"
    "F(l) -> F(l*1.1)";

const hard_coded_word *derive_parametric_tree(hard_coded_word words[2], int steps) {
    words[0].symbols[0] = 'A';
    words[0].module_count = 1;
    memcpy(words[0].values, (double[]){1, 10}, sizeof(double[2]));
    for (int step = 0; step < steps; step++) {
        const hard_coded_word from = words[step % 2];
        hard_coded_word *next = &words[1 - step % 2];
        const double *in = from.values;
        uint8_t *to = next->symbols;
        double *out = next->values;
        for (size_t i = 0; i < from.module_count; i++) {
            uint8_t symbol = from.symbols[i];
            if (symbol == 'A' && in[0] > 0) {
                double l = in[0], w = in[1];
                double values[] = {w, l, 45, l * 0.6, w * 0.7, 137.5, l * 0.9, w * 0.7};
                APPEND(to, "!F[&A]/A");
                memcpy(out, values, sizeof values);
                out += 8;
                in += 2;
                continue;
            }
            *to++ = symbol;
            if (symbol == '[' || symbol == ']') continue;
            *out++ = symbol == 'F' ? *in++ * 1.1 : *in++;
            if (symbol == 'A') *out++ = *in++;
        }
        next->module_count = (size_t)(to - next->symbols);
        next->value_count = (size_t)(out - next->values);
    }
    return &words[steps % 2];
}
