/* Which test decides, and at which step size. The smaller the step, the closer runs keep to the expected update,
 * and the longer they take to show it. So a small step may take its fate from a larger one that is still gentle. */
#include "conclude/fate.h"

#include "conclude/gain.h"
#include "run/divergence.h"
#include "theory/verdict.h"

/* As shares of the gentle step. The first tells soonest, and the second has less noise. */
static const double LARGER_STEPS[] = {1, 1.0 / 8};
static const double ROUNDING = 1e-13; /* of the largest stable step size, relative to it */

/* Is the update one linear map, and is it known whether its expectation grows or shrinks? */
static bool has_rate(struct question q)
{
    const struct plan *plan = &q.model->plan;
    const triad_analysis *a = q.analysis;
    if (!a || (plan->maximises && !plan->monte_carlo)) {
        return false;
    }
    const bool is_on_edge = plan->settings.expected && fabs(plan->alpha - a->max_alpha) < ROUNDING * plan->alpha;
    return !is_on_edge && a->verdict != TRIAD_MARGINAL && a->growth != 0;
}

/* Would runs with this step size follow the same path, only faster? */
static bool is_faster(struct question q, double alpha)
{
    const struct plan *plan = &q.model->plan;
    if (q.analysis && q.analysis->per_period) {
        return false; /* its verdict holds for one step size only */
    }
    const bool only_sets_pace = rule_has_step_size(plan->rule) && plan->is_linear && plan->optimizer == SGD &&
                                !rule_has(plan->rule, LOOKS_AHEAD) && !plan->has_target;
    return only_sets_pace && isfinite(alpha) && alpha > plan->alpha;
}

static struct question at_step(struct scope *scope, struct question q, double alpha)
{
    struct model *model = COPY(scope, struct model, q.model, 1);
    model->plan.alpha = alpha;
    model->plan.settings.alpha = alpha;
    if (has_rate(q)) {
        triad_analysis *analysis = COPY(scope, triad_analysis, q.analysis, 1);
        analysis->growth = growth_at(analysis, alpha);
        q.analysis = analysis;
    }
    q.model = model;
    return q;
}

/* If runs bear the verdict out at a larger step, it stands. Else the step itself is tried. */
static struct fate measure_rate(struct scope *scope, struct question q)
{
    const struct plan *plan = &q.model->plan;
    const triad_fate predicted = q.analysis->verdict == TRIAD_STABLE ? TRIAD_BOUNDED : TRIAD_UNBOUNDED;
    for (int i = 0; i < TRIAD_COUNT(LARGER_STEPS); i++) {
        const double alpha = LARGER_STEPS[i] * gentle_step(q.model);
        if (plan->settings.expected || !is_faster(q, alpha) || alpha > q.analysis->max_alpha / 2) {
            continue;
        }
        const struct fate fate = fate_by_rate(scope, at_step(scope, q, alpha));
        if (fate.outcome == predicted && !fate.starts_at_rest) {
            return (struct fate){.outcome = predicted, .at_larger_step = true, .steps = fate.steps};
        }
    }
    return fate_by_rate(scope, q);
}

/* Runs that have neither settled nor strayed are bounded if they settle with a larger step. */
static struct fate watch_runs(struct scope *scope, struct question q)
{
    const struct fate fate = fate_by_watching(scope, q);
    if (fate.outcome != TRIAD_UNKNOWN || fate.diverged_runs > 0) {
        return fate;
    }
    for (int i = 0; i < TRIAD_COUNT(LARGER_STEPS); i++) {
        const double alpha = LARGER_STEPS[i] * gentle_step(q.model);
        if (!is_faster(q, alpha)) {
            continue;
        }
        const struct fate faster = fate_by_watching(scope, at_step(scope, q, alpha));
        if (faster.outcome == TRIAD_BOUNDED) {
            return (struct fate){.outcome = TRIAD_BOUNDED, .at_larger_step = true, .steps = faster.steps};
        }
    }
    return fate;
}

struct fate fate_of(struct scope *scope, const struct model *model, const triad_analysis *analysis,
                    struct budget budget)
{
    const struct block *mark = scope_mark(scope);
    struct fate fate = fate_proved(scope, model, analysis);
    if (fate.outcome == TRIAD_UNKNOWN) {
        const double explained = explained_size(scope, model, model_true_values(scope, model));
        const struct question q = {.model = model,
                                   .analysis = analysis,
                                   .diverged = log10(DIVERGED_FACTOR * fmax(explained, limit_error(analysis))),
                                   .budget = budget};
        if (plan_step_falls(&model->plan)) {
            fate = fate_as_step_falls(scope, q);
        } else {
            fate = has_rate(q) ? measure_rate(scope, q) : watch_runs(scope, q);
        }
        if (budget_is_spent(budget)) {
            fate = (struct fate){.outcome = TRIAD_UNKNOWN, .is_cut = true};
        }
    }
    scope_release(scope, mark);
    return fate;
}

struct fate fate_with(triad_settings settings, struct budget budget)
{
    SCOPE_OR_RETURN(scope, &(triad_error){0}, (struct fate){TRIAD_UNKNOWN});
    settings.given = 0;
    const struct model *model = model_of(scope, settings);
    return fate_of(scope, model, quick_analysis(scope, model, settings), budget);
}
