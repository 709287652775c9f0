/* The public face of the theory: a verdict, with its reasons and thresholds if they are asked for. */
#include "theory/verdict.h"

#include "base/parallel.h"

#include <string.h>

/* The share of a verdict that is done cannot be known, so it reports 0, which lets the caller stop it. */
struct clock {
    const triad_settings *settings;
    double next;
};

static void report_progress(struct scope *scope)
{
    struct clock *clock = scope->pulse_context;
    const double now = seconds_now();
    if (now < clock->next) {
        return;
    }
    clock->next = now + 0.05;
    if (!watch_report(&(struct watch){0}, clock->settings, 0)) {
        scope_fail(scope, "stopped before the analysis was finished");
    }
}

/* Copies the lists, which leaves the matrices behind. */
static void keep(struct scope *scope, triad_analysis *a)
{
    const double **vectors[] = {&a->limit, &a->escape, &a->escape_turn};
    for (int i = 0; i < TRIAD_COUNT(vectors); i++) {
        *vectors[i] = *vectors[i] ? COPY(scope, double, *vectors[i], a->weights) : NULL;
    }
    a->eigenvalues = a->eigenvalues ? (const double(*)[2])COPY(scope, double, a->eigenvalues, 2 * a->rank) : NULL;
    a->pushes = a->pushes ? COPY(scope, triad_push, a->pushes, a->push_count) : NULL;
    a->assumption = COPY(scope, char, a->assumption, strlen(a->assumption) + 1);
}

/* Once the step size has fallen far enough, the weights hardly move within a target network's lag. */
static const struct model *in_the_end(struct scope *scope, const struct model *model)
{
    const struct plan *plan = &model->plan;
    if (!plan_step_falls(plan) || !plan->has_target || plan_lacks_verdict(plan)) {
        return model;
    }
    return model_of(scope, settings_without_target(plan->settings));
}

/* The result's lists go into `scope`, and the matrices into `work`. */
static void analyze(struct scope *scope, struct scope *work, triad_settings settings, int parts,
                    triad_analysis *analysis)
{
    const struct model *given = model_of(work, settings);
    const struct model *model = in_the_end(work, given);
    const struct plan *plan = &model->plan;
    const bool is_piecewise = plan->maximises && !plan->monte_carlo && !plan_lacks_verdict(plan);
    struct theory theory = is_piecewise ? greedy_verdict_find(work, model, analysis)
                                        : verdict_find(work, model, parts & ONLY_IF_STABLE, analysis);
    analysis->settings = settings;
    if (parts & TRIAD_EXPLAIN) {
        verdict_explain(work, &theory, analysis);
    }
    if (plan_step_falls(plan)) {
        analysis->growth = NAN;
    }
    if (plan_learning_stops(plan)) {
        analysis->limit = NULL;
        analysis->limit_rmsve = NAN;
    }
    if (parts & TRIAD_THRESHOLDS) {
        theory.model = model == given ? theory.model : given; /* a cure must go with the target network */
        verdict_find_thresholds(scope, &theory, analysis);
    }
    keep(scope, analysis);
}

const triad_analysis *triad_analyze(triad_settings settings, int parts, triad_error *error)
{
    SCOPE_OR_RETURN(scope, error, NULL);
    triad_analysis *analysis = RESULT(scope, triad_analysis);
    struct scope *work = scope_child(scope); /* so that a failure in either closes both */
    struct clock clock = {&settings, seconds_now() + 0.1};
    work->error = scope->error;
    work->pulse = settings.progress ? report_progress : NULL;
    work->pulse_context = &clock;
    TRY(work)
    {
        analyze(scope, work, settings, parts, analysis);
    }
    scope_close(work);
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
