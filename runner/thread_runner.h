// A pg_runner on POSIX threads, for the command, the Python package, the tests and the benchmarks.
// Its threads last for one batch of jobs, so it holds nothing between calls and survives fork.
#ifndef THREAD_RUNNER_H
#define THREAD_RUNNER_H

#include <procgen/core.h>

typedef struct thread_runner {
    // If not NULL, called on the calling thread after each job that it runs.
    void (*progress)(int32_t jobs_done, int32_t job_count);
    // Set from any thread to cancel.
    int32_t cancelled;
    int32_t threads;
} thread_runner;

// Makes `context` run its jobs on up to `threads` threads; 0 means one per available core.
PG_API void thread_runner_attach(thread_runner *runner, int32_t threads, pg_context *context);

#endif
