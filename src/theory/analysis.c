/* The public face of the theory: a verdict, with its reasons and thresholds if they are asked for. */
#include "theory/verdict.h"

static void analyze(struct scope *scope, triad_settings settings, int parts)
{
    triad_analysis *analysis = RESULT(scope, triad_analysis);
    const struct theory theory = verdict_find(scope, model_of(scope, settings), analysis);
    if (parts & TRIAD_EXPLAIN) {
        verdict_explain(scope, &theory, analysis);
    }
    if (parts & TRIAD_THRESHOLDS) {
        verdict_find_thresholds(scope, &theory, analysis);
    }
}

const triad_analysis *triad_analyze(triad_settings settings, int parts, triad_error *error)
{
    struct scope scope = {.error = error};
    TRY(&scope)
    {
        analyze(&scope, settings, parts);
    }
    return scope_finish(&scope);
}

triad_verdict verdict_or_none(triad_settings settings, double *margin)
{
    triad_error error;
    error.status = TRIAD_OK;
    const triad_analysis *analysis = triad_analyze(settings, 0, &error);
    const triad_verdict verdict = analysis ? analysis->verdict : TRIAD_NO_VERDICT;
    *margin = analysis ? analysis->margin : NAN;
    triad_free(analysis);
    return verdict;
}
