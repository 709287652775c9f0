/* Reads each input as a log, as a control log, as features and as transitions, with and without a problem or a
 * table. */
#include "fuzz.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static FILE *files[2];
    char csv[32];
    char path[32];
    file_with(&files[0], csv, data, size);
    static const char *const PROBLEMS[] = {"features: {a: 1, b: 2}\ntransitions",
                                           "transitions: [{from: any, action: go, to: end}]\nfeatures",
                                           "transitions", "terminal: b\ntransitions"};
    for (int k = 0; k < TRIAD_COUNT(PROBLEMS); k++) {
        triad_settings s = triad_defaults(NULL);
        s.rule = (const char *[]){"tdc", "expected_sarsa", "td", "sarsa"}[k];
        s.problem = k < 2 ? NULL : triad_problem_open(k == 2 ? "baird" : "baird-q", NULL);
        triad_free(triad_learn(csv, s, &(triad_error){0}));
        triad_free(s.problem);

        char text[200];
        snprintf(text, sizeof text, "gamma: 0.9\n%s: %s\n", PROBLEMS[k], csv);
        triad_free(triad_problem_open(file_with(&files[1], path, text, strlen(text)), &(triad_error){0}));
    }
    return 0;
}
