// Deriving L-systems, per module of the last word. Our time includes reading the grammar.
#include "bench.h"
#include "hard_coded_rules.h"

#include <stdlib.h>
#include <string.h>

enum { GRAMMAR_ROOM = 1 << 16, MOST_MODULES = 1 << 23, MOST_VALUES = 1 << 20 };

typedef struct derive_case {
    const char *name, *text;
    int32_t steps;
    const hard_coded_word *(*peer)(hard_coded_word words[2], int steps);
    double target;
} derive_case;

typedef struct derive_job {
    derive_case what;
    char grammar_buffer[GRAMMAR_ROOM];
    pg_word word;
    hard_coded_word peer_words[2];
    const hard_coded_word *peer_word;
} derive_job;

static void derive_ours(void *data) {
    derive_job *job = data;
    pg_derive_params params = pg_derive_defaults();
    params.steps = job->what.steps;
    pg_lsystem grammar;
    bench_require(pg_read_lsystem(job->what.text, strlen(job->what.text), job->grammar_buffer,
                                  GRAMMAR_ROOM, &grammar, bench_context));
    bench_require(pg_derive(&params, &grammar, bench_context->scratch, bench_context->scratch_size,
                            &job->word, bench_context));
}

static void derive_peer(void *data) {
    derive_job *job = data;
    job->peer_word = job->what.peer(job->peer_words, job->what.steps);
}

static void require_equal_words(const pg_word *ours, const hard_coded_word *peer) {
    if ((size_t)ours->module_count != peer->module_count ||
        memcmp(ours->symbols, peer->symbols, peer->module_count) != 0 ||
        (ours->values &&
         memcmp(ours->values, peer->values, peer->value_count * sizeof(double)) != 0))
        abort();
}

void bench_lsystems(void) {
    static const char stochastic[] =
        "axiom: F\nF -> F[+F]F[-F]F : 1\nF -> F[+F]F : 1\nF -> F[-F]F : 1";
    static const char signal[] = "ignore: +-\naxiom: SA\nA -> I[+A][-A]A\nS < I -> S\nS > I -> I";
    const derive_case cases[] = {
        {"L-system, plain, 6.4M modules", plain_weed, 12, derive_plain_weed, 0.5},
        {"L-system, parametric, 460k modules", parametric_tree, 16, derive_parametric_tree, 0.1},
        {"L-system, parametric, 57k modules", parametric_tree, 13, NULL, 0},
        {"L-system, stochastic, 10 steps", stochastic, 10, NULL, 0},
        {"L-system, context-sensitive, 11 steps", signal, 11, NULL, 0},
    };
    static derive_job job;
    for (int i = 0; i < 2; i++)
        job.peer_words[i] = (hard_coded_word){bench_bytes(MOST_MODULES),
                                              bench_bytes(MOST_VALUES * sizeof(double)), 0, 0};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        if (!bench_wants(cases[i].name)) continue;
        job.what = cases[i];
        derive_ours(&job);
        bench_run(&(bench_row){.name = job.what.name,
                               .samples = (double)job.word.module_count,
                               .ours = derive_ours,
                               .peer = job.what.peer ? derive_peer : NULL,
                               .peer_name = job.what.peer ? "hard-coded rules" : NULL,
                               .target = job.what.target,
                               .data = &job});
        if (job.what.peer) require_equal_words(&job.word, job.peer_word);
    }
    for (int i = 0; i < 2; i++) {
        free(job.peer_words[i].symbols);
        free(job.peer_words[i].values);
    }
}
