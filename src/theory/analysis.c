/* The public face of the theory: a verdict, with its reasons and thresholds if they are asked for. */
#include "theory/verdict.h"

const triad_analysis *triad_analyze(triad_settings settings, int parts, triad_error *error)
{
    SCOPE_OR_RETURN(scope, error, NULL);
    triad_analysis *analysis = RESULT(scope, triad_analysis);
    const struct model *model = model_of(scope, settings);
    const struct plan *plan = &model->plan;
    const bool is_piecewise = plan->maximises && !plan->monte_carlo && !plan_lacks_verdict(plan);
    const struct theory theory = (is_piecewise ? greedy_verdict_find : verdict_find)(scope, model, analysis);
    if (parts & TRIAD_EXPLAIN) {
        verdict_explain(scope, &theory, analysis);
    }
    if (parts & TRIAD_THRESHOLDS) {
        verdict_find_thresholds(scope, &theory, analysis);
    }
    return scope_finish(scope);
}

triad_verdict verdict_or_none(triad_settings settings, double *margin)
{
    const triad_analysis *analysis = triad_analyze(settings, 0, &(triad_error){0});
    const triad_verdict verdict = analysis ? analysis->verdict : TRIAD_NO_VERDICT;
    *margin = analysis ? analysis->margin : NAN;
    triad_free(analysis);
    return verdict;
}
