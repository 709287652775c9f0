/* Reads each input as a log, as a control log, as features and as transitions. */
#include "fuzz.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static FILE *files[2];
    char csv[32];
    char path[32];
    file_with(&files[0], csv, data, size);
    for (int k = 0; k < 2; k++) {
        triad_settings s = triad_defaults(NULL);
        s.rule = k ? "expected_sarsa" : "tdc";
        triad_free(triad_learn(csv, s, &(triad_error){0}));

        char text[200];
        snprintf(text, sizeof text, "gamma: 0.9\n%s: %s\n%s\n", k ? "features" : "transitions", csv,
                 k ? "transitions: [{from: any, action: go, to: end}]" : "features: {a: 1, b: 2}");
        triad_free(triad_problem_open(file_with(&files[1], path, text, strlen(text)), &(triad_error){0}));
    }
    return 0;
}
