/* Reads each input as a command line, split at spaces. */
#include "cli/options.h"
#include "fuzz.h"
#include "search/axis.h"

static void parse(struct scope *scope, const char *line, const triad_problem *problem)
{
    const struct strings words = text_split(scope, text_format(scope, "triad %s", line), ' ');
    const struct options options = options_parse(scope, words.count, words.at);
    try_briefly(options_apply(scope, &options, triad_defaults(problem)));
    for (int a = 0; a < TRIAD_COUNT(options.grid.axes) && options.grid.axes[a]; a++) {
        axis_parse(scope, options.grid.axes[a]);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const triad_problem *problems[2];
    const size_t k = size % 2;
    struct scope scope = {.error = &(triad_error){0}};
    problems[k] = problems[k] ? problems[k] : triad_problem_open(k ? "baird" : "gordon", scope.error);
    TRY(&scope)
    {
        parse(&scope, text_copy(&scope, (const char *)data, size), problems[size % 2]);
    }
    scope_close(&scope);
    return 0;
}
