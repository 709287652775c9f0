/* A falling step size ends up below any constant one, and yet its steps add up without limit, unless learning
 * stops. So it outlasts overshoot and noise, and shares the fate of a small constant step. */
#include "conclude/diagnosis.h"

#include "conclude/gain.h"
#include "run/divergence.h"

static const double NEARLY_STOPPED = 0.1; /* the share of the steps' finite sum that may be left after a trial */

static triad_settings held_at(const struct model *model, double alpha)
{
    triad_settings s = model->plan.settings;
    s.alpha = alpha;
    s.alpha_decay = INFINITY;
    s.alpha_power = 1;
    s.given = 0;
    return s;
}

/* A target network lags by a fixed number of updates, in which the weights move less and less. */
static triad_settings in_the_long_run(const struct model *model)
{
    return settings_without_target(held_at(model, smaller_step(model)));
}

/* An update multiplies the weights' size by at most 1 + αL, where L has a finite mean, and such factors have a
 * finite product. Adam and Adagrad bound each step outright. */
static bool has_bounded_factors(struct question q)
{
    const struct plan *plan = &q.model->plan;
    const bool has_own_state = (plan->keeps_state && !rule_has(plan->rule, LOOKS_AHEAD)) || plan->rule->solving;
    const bool has_mean_memory = !plan->rule->method->carries || q.analysis;
    return plan->optimizer != SGD ||
           (plan->is_linear && !has_own_state && has_mean_memory && !rule_has(plan->rule, SAMPLED_ONLY));
}

/* Is the update one linear map, with a verdict that is clear? */
static bool follows_verdict(const struct model *model, const triad_analysis *a)
{
    const bool is_one_map = !model->plan.maximises || model->plan.monte_carlo;
    return is_one_map && a && (a->verdict == TRIAD_STABLE || a->verdict == TRIAD_DIVERGES);
}

/* Products of ratios can have no variance, and then small steps do not average them out in any usual time. */
static bool has_wild_noise(const struct model *model)
{
    return !model->plan.settings.expected && (multiplies_ratios(model) || plan_trace_reads_mu(&model->plan));
}

bool converges_as_step_falls(const struct model *model, const triad_analysis *analysis)
{
    return follows_verdict(model, analysis) && analysis->verdict == TRIAD_STABLE && !has_wild_noise(model) &&
           !plan_learning_stops(&model->plan);
}

/* On its way down the step can take just the size that puts a run on its fixed point, as 1/4 does on θ → 2θ. */
static bool lands_on_fixed_point(struct scope *scope, struct question q)
{
    const struct plan *plan = &q.model->plan;
    const double gentle = gentle_step(q.model);
    if (plan->alpha <= gentle || plan->settings.expected) {
        return false;
    }
    struct trial *t = trial_new(scope, q.model, AS_GIVEN, q.budget);
    while ((t->steps < LEAST_STEPS || plan_step_size(plan, t->steps / 2) > gentle) && trial_double(t)) {
    }
    int still = 0;
    for (int run = 0; run < t->runs; run++) {
        still += t->now[run] == t->halfway[run];
    }
    return still > FEW_RUNS;
}

/* `small` is the fate of a small constant step. */
static struct fate by_verdict(struct scope *scope, struct question q, struct fate small)
{
    const struct plan *plan = &q.model->plan;
    const struct fate unknown = {.outcome = TRIAD_UNKNOWN};
    if (q.analysis->verdict == TRIAD_STABLE) {
        const struct fate bounded = {.outcome = TRIAD_BOUNDED, .steps = small.steps};
        return small.outcome == TRIAD_BOUNDED && !small.starts_at_rest ? bounded : unknown;
    }
    if (small.starts_at_rest) {
        return plan->has_target ? unknown : small; /* a lag may disturb them */
    }
    if ((has_wild_noise(q.model) && small.outcome != TRIAD_UNBOUNDED) || lands_on_fixed_point(scope, q)) {
        return unknown;
    }
    return (struct fate){.outcome = TRIAD_UNBOUNDED, .exact = plan->settings.expected && small.exact};
}

static bool drifts(struct scope *scope, struct question q, struct fate small)
{
    if (small.outcome != TRIAD_UNBOUNDED) {
        return false;
    }
    const triad_settings settings = in_the_long_run(q.model);
    const struct model *model = model_of(scope, settings);
    const struct diagnosis constant = {
        .model = model, .analysis = quick_analysis(scope, model, settings), .fate = small, .budget = q.budget};
    return find_cause(&constant) == TRIAD_DRIFT;
}

/* The first steps may throw a run to where small ones have another fate, so both must agree. `seen` tells what
 * runs with the falling step did. */
static triad_fate by_both_ends(struct scope *scope, struct question q, struct fate small, struct fate seen)
{
    const struct plan *plan = &q.model->plan;
    const triad_settings first = held_at(q.model, plan->alpha);
    if (seen.diverged_runs == 0 && small.outcome == TRIAD_BOUNDED && !small.starts_at_rest &&
        fate_with(first, q.budget).outcome == TRIAD_BOUNDED) {
        return TRIAD_BOUNDED;
    }
    if (plan_learning_stops(plan)) {
        const double left =
            pow(1 + (double)seen.steps / plan->settings.alpha_decay, 1 - plan->settings.alpha_power);
        return seen.diverged_runs == 0 && left < NEARLY_STOPPED ? TRIAD_BOUNDED : TRIAD_UNKNOWN;
    }
    const bool may_grow = seen.trend == RISING || plan->alpha * largest_gain(q.model) < SMALL_GAIN;
    const bool grows = may_grow && drifts(scope, q, small) && fate_with(first, q.budget).outcome == TRIAD_UNBOUNDED;
    return grows ? TRIAD_UNBOUNDED : TRIAD_UNKNOWN;
}

struct fate fate_as_step_falls(struct scope *scope, struct question q)
{
    const bool stops = plan_learning_stops(&q.model->plan);
    const bool has_verdict = !stops && follows_verdict(q.model, q.analysis);
    if (stops ? has_bounded_factors(q) : converges_as_step_falls(q.model, q.analysis)) {
        return (struct fate){.outcome = TRIAD_BOUNDED, .exact = true};
    }
    const struct fate small = fate_with(in_the_long_run(q.model), q.budget);
    if (!has_verdict && small.exact && small.outcome == TRIAD_BOUNDED && !small.starts_at_rest) {
        return small; /* such a proof holds from any weights */
    }
    struct fate fate = has_verdict ? by_verdict(scope, q, small) : (struct fate){.outcome = TRIAD_UNKNOWN};
    if (fate.outcome != TRIAD_UNKNOWN) {
        return fate;
    }
    struct trial *t = trial_new(scope, q.model, AS_GIVEN, q.budget);
    while (trial_double(t)) {
    }
    fate = (struct fate){
        .steps = t->steps, .diverged_runs = trial_count_above(t, q.diverged), .trend = trial_trend(t)};
    /* On the edge of stability, it matters how the steps' squares add up, which no constant step shows. */
    const bool is_marginal = q.analysis && q.analysis->verdict == TRIAD_MARGINAL;
    if (!has_verdict && !is_marginal && t->steps > 0) {
        fate.outcome = by_both_ends(scope, q, small, fate);
    }
    return fate;
}
