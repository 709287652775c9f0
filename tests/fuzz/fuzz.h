/* What the fuzzers share. Any input must end in a result or an error, never in a crash or a leak. */
#pragma once

#include "base/text.h"
#include "problem/problem.h"

#include <stdint.h>
#include <stdlib.h>
#include <unistd.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* A file that lasts as long as the fuzzer, and has no name to clean up. */
static inline const char *file_with(FILE **file, char path[32], const void *data, size_t size)
{
    *file = *file ? *file : tmpfile();
    if (!*file || ftruncate(fileno(*file), 0) != 0 || pwrite(fileno(*file), data, size, 0) < 0) {
        abort();
    }
    snprintf(path, 32, "/dev/fd/%d", fileno(*file));
    return path;
}

/* Settings that parse must also run, or be refused. Only a few steps of small ones are tried. */
static inline void try_briefly(triad_settings s)
{
    if (s.problem->states > 12 || s.problem->features.count > 16 || s.batch > 20 ||
        (s.network && s.network[1] > ',')) {
        return;
    }
    s.steps = s.checkpoints = 3;
    s.runs = s.threads = 1;
    triad_free(triad_analyze(s, TRIAD_EXPLAIN, &(triad_error){0}));
    if (s.n_step < 100 && (s.lambda < 0.99 || s.gamma < 0.99)) { /* a whole return may take as long as it likes */
        triad_free(triad_run(s, &(triad_error){0}));
    }
}
