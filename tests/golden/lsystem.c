#include "golden.h"

#include <string.h>

static pg_word golden_word(const char *text) {
    enum { ROOM = 1 << 18 };
    pg_lsystem grammar;
    pg_word word;
    pg_derive_params params = pg_derive_defaults();
    params.seed = 7;
    golden_require(
        pg_read_lsystem(text, strlen(text), golden_bytes(ROOM), ROOM, &grammar, golden_context));
    golden_require(pg_derive(&params, &grammar, golden_bytes(ROOM), ROOM, &word, golden_context));
    return word;
}

void golden_lsystem(void) {
    pg_word word = golden_word("n=5\naxiom: X\nX -> F[+X][-X]FX\nF -> FF");
    golden_check("derive_plain", word.symbols, (size_t)word.module_count);
    word = golden_word(
        "n=12\nignore: +\naxiom: SAA\nS < A -> S : 2\nS < A -> S[+AA]A : 1\nS > S -> A");
    golden_check("derive_context", word.symbols, (size_t)word.module_count);
    word = golden_word("n=6\naxiom: A(1,3)\nA(x,y) : y > 0 -> "
                       "F(x^0.7,sin(y*50),x*1e-27)[A(x/9,y-1)]A(random(x,2),log(y+2))");
    golden_check("derive_parametric", word.values, (size_t)word.value_count * sizeof(double));
    size_t size;
    golden_require(pg_word_text_size(&word, &size, golden_context));
    char *text = golden_bytes(size);
    golden_require(pg_word_text(&word, text, size, golden_context));
    golden_check("word_text", text, size - 1);
}
