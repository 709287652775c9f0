#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static FILE *file;
    char path[32];
    const triad_problem *problem = triad_problem_open(file_with(&file, path, data, size), &(triad_error){0});
    if (problem) {
        try_briefly(triad_defaults(problem));
    }
    triad_free(problem);
    return 0;
}
