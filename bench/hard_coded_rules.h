// Two L-systems with their rules written in C, which is as fast as rewriting step by step gets.
#ifndef HARD_CODED_RULES_H
#define HARD_CODED_RULES_H

#include <stddef.h>
#include <stdint.h>

typedef struct hard_coded_word {
    uint8_t *symbols;
    double *values;
    size_t module_count, value_count;
} hard_coded_word;

// The same grammars as text.
extern const char plain_weed[], parametric_tree[];

// The two words take turns, and the one with the result is returned.
const hard_coded_word *derive_plain_weed(hard_coded_word words[2], int steps);
const hard_coded_word *derive_parametric_tree(hard_coded_word words[2], int steps);

#endif
