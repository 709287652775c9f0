/* A diagnosis in plain words. */
#include "conclude/diagnosis.h"

#include "base/number.h"
#include "conclude/gain.h"
#include "run/divergence.h"
#include "theory/field.h"
#include "theory/range_words.h"

static bool is_stable(const struct diagnosis *f)
{
    return f->analysis && f->analysis->verdict == TRIAD_STABLE;
}

static const char *drift_step_text(const struct diagnosis *f)
{
    const triad_analysis *a = f->analysis;
    const struct plan *plan = &f->model->plan;
    if (!rule_has_step_size(plan->rule) || plan->has_target) {
        return "";
    }
    if (!a) {
        return " A much smaller step only slows that down.";
    }
    const bool overshoots = !a->per_period && a->rank && plan->alpha * a->eigenvalues[a->rank - 1][0] > 2;
    return overshoots ? " No step size helps, and this one overshoots as well." : " No step size helps.";
}

const char *on_policy_proviso(const triad_settings *settings)
{
    return name_equal(settings->sampler, "auto") || name_equal(settings->sampler, "rollout")
               ? ""
               : ", without --sampler";
}

static const char *drift_cure_text(struct scope *scope, const struct diagnosis *f)
{
    const triad_settings *settings = &f->model->plan.settings;
    switch (f->cure.of_drift) {
    case NO_TARGET_NETWORK:
        return " The target network causes this. Without it the expected update is stable.";
    case ANY_INGREDIENT:
        return text_format(
            scope,
            " This is the deadly triad: the drift stops if you remove bootstrapping (--n-step inf%s), "
            "off-policy updates (--on-policy%s) or approximation (--tabular).",
            settings->lambda > 0 ? ", without --lambda" : "", on_policy_proviso(settings));
    case A_TABLE:
        return " A table in place of the features (--tabular) stops the drift.";
    case NOT_EVEN_A_TABLE:
        return " They would drift with a table in place of the features too.";
    default:
        return "";
    }
}

static const char *cure_text(struct scope *scope, struct cure cure)
{
    if (cure.sampler) {
        return text_format(scope, " With --sampler %s they stay bounded.", cure.sampler);
    }
    return cure.alpha > 0 ? text_format(scope, " With α = %g they stay bounded.", cure.alpha) : "";
}

static const char *step_size_text(struct scope *scope, const struct diagnosis *f)
{
    const triad_analysis *a = f->analysis;
    const bool has_edge = f->model->plan.settings.expected && f->fate.exact && a && a->max_alpha > 0;
    const char *cure = has_edge ? text_format(scope, " They stay bounded for α < %s.", max_alpha_words(scope, a))
                                : cure_text(scope, f->cure);
    if (!*cure && f->model->plan.has_target) { /* find_cause() tried the smaller step in that way */
        cure = " With a smaller step, slow the target network down in proportion, or they may drift instead.";
    }
    return text_format(scope, "The weights blow up, because the step size is too large for these features%s.%s",
                       is_stable(f) ? "; this is not the deadly triad" : "", cure);
}

static const char *noise_source(const struct model *model)
{
    const struct plan *plan = &model->plan;
    if (plan->rule->solving) {
        return "its estimates from samples are too noisy";
    }
    if (multiplies_ratios(model)) {
        return plan->remembers ? "the importance ratios, which reweight each action, make the traces too noisy"
                               : "the importance ratios, which reweight each action, make the returns too noisy";
    }
    return plan->alpha * largest_gain(model) > OVERSHOOTING_GAIN ? "single updates overshoot their targets"
                                                                 : "single updates are too noisy at this step size";
}

static const char *noise_text(struct scope *scope, const struct diagnosis *f)
{
    const bool may_only_delay = multiplies_ratios(f->model) && rule_has_step_size(f->model->plan.rule) &&
                                !f->cure.sampler && f->cure.alpha == 0;
    return text_format(
        scope, "The weights blow up%s: %s.%s",
        is_stable(f) ? ", although the expected (average) update is stable" : " through sampling noise",
        noise_source(f->model), may_only_delay ? " A smaller step may only delay it." : cure_text(scope, f->cure));
}

static const char *slowed_drift_text(struct scope *scope, const struct diagnosis *f)
{
    return text_format(
        scope,
        "The weights are still unbounded, only slower: %s them outwards, and the falling steps add up without "
        "limit.%s%s",
        f->analysis ? "even the expected (average) update drives" : "the updates themselves drive",
        f->model->plan.has_target
            ? " The target network helps less and less, as the weights move less between its updates."
            : "",
        drift_cure_text(scope, f));
}

static const char *unbounded_text(struct scope *scope, const struct diagnosis *f)
{
    if (f->cause == TRIAD_DRIFT && plan_step_falls(&f->model->plan)) {
        return slowed_drift_text(scope, f);
    }
    switch (f->cause) {
    case TRIAD_DRIFT:
        return text_format(scope, "The weights blow up, because %s them outwards.%s%s",
                           f->analysis ? "even the expected (average) update drives"
                                       : "the updates themselves drive",
                           drift_step_text(f), drift_cure_text(scope, f));
    case TRIAD_STEP_SIZE:
        return step_size_text(scope, f);
    case TRIAD_NOISE:
        return noise_text(scope, f);
    default:
        return "The weights blow up. Trial runs could not tell why.";
    }
}

const char *rmsve_words(struct scope *scope, const triad_analysis *a, double rmsve)
{
    return number_spoken(scope, rmsve > 1e-10 * (a->zero_rmsve > 0 ? a->zero_rmsve : 1) ? rmsve : 0);
}

/* How far the logarithm of the distance from the limit falls in a million updates. */
static double progress_of(const struct plan *plan, const triad_analysis *a)
{
    const double updates = 1e6;
    if (!plan_step_falls(plan)) {
        return -a->growth * updates;
    }
    const double tau = plan->settings.alpha_decay;
    const double q = 1 - plan->settings.alpha_power;
    const double span = log1p(updates / tau);
    return a->margin * plan->alpha * tau * (q > 0 ? expm1(q * span) / q : span);
}

static const char *limit_text(struct scope *scope, const struct diagnosis *f)
{
    const triad_analysis *a = f->analysis;
    const bool is_worse = a->zero_rmsve > 0 && a->limit_rmsve > 1.01 * a->zero_rmsve;
    return text_format(
        scope, "converges%s to a value error of %s%s",
        progress_of(&f->model->plan, a) < log(2) ? ", very slowly," : "", rmsve_words(scope, a, a->limit_rmsve),
        is_worse ? text_format(scope, ", which is worse than zero weights (%.3g)", a->zero_rmsve) : "");
}

static const char *stopped_text(struct scope *scope, const struct diagnosis *f)
{
    const bool drifts = f->analysis && f->analysis->verdict == TRIAD_DIVERGES;
    return text_format(
        scope,
        "The weights stay bounded because learning stops%s. The steps fall so fast that their sum is finite, so "
        "the weights freeze wherever they have got to, which need not be a solution.%s",
        f->fate.exact ? "" : ", as far as trial runs show",
        drifts ? " Until then they drift, and can grow very large." : "");
}

static bool may_soar(struct scope *scope, const struct diagnosis *f)
{
    const struct model *model = f->model;
    const double alpha = model->plan.alpha;
    const bool only_averages = rule_has(model->plan.rule, SEMI_GRADIENT) && !model->plan.remembers &&
                               alpha * (largest_gain(model) + model->plan.settings.l2) <= 1 &&
                               features_are_table(scope, &model->features);
    return !only_averages && (alpha > gentle_step(model) || alpha > f->analysis->max_alpha / 2);
}

static const char *outlasted_text(struct scope *scope, const struct diagnosis *f)
{
    if (converges_as_step_falls(f->model, f->analysis) && f->analysis->limit) {
        return text_format(scope, "The weights stay bounded. As the step size falls, a run eventually %s%s.",
                           limit_text(scope, f),
                           may_soar(scope, f) ? ", but it may first soar, while the step is still large" : "");
    }
    return f->fate.exact ? "The weights stay bounded, because in the end no update can overshoot its target."
                         : "The weights stay bounded, as far as trial runs with a small constant step show. The "
                           "falling step ends up smaller still.";
}

static const char *bounded_text(struct scope *scope, const struct diagnosis *f)
{
    const struct plan *plan = &f->model->plan;
    const triad_analysis *a = f->analysis;
    const bool grows = a && a->verdict && (plan_step_falls(plan) ? a->verdict == TRIAD_DIVERGES : a->growth > 0);
    if (plan->alpha == 0) {
        return "The weights never move, because the step size is 0.";
    }
    if (has_zero_features(f->model, a)) {
        return "The weights never move, because every state that is updated has zero features.";
    }
    if (f->fate.starts_at_rest) {
        return grows || !f->fate.exact
                   ? "The weights stay bounded, but only because they start with no part that grows. From other "
                     "initial weights they can blow up."
                   : "The weights have nothing to learn, because every value and every reward is 0 already.";
    }
    if (plan_step_falls(plan)) {
        return plan_learning_stops(plan) ? stopped_text(scope, f) : outlasted_text(scope, f);
    }
    if (grows && !plan->settings.expected) {
        return a->verdict == TRIAD_DIVERGES
                   ? "A typical run stays bounded, although the expected update diverges: at this step size the "
                     "noise of the samples happens to hold it back. With a small step it would blow up."
                   : "A typical run stays bounded, although the expected update overshoots at this step size. Rare "
                     "runs can stray very far.";
    }
    if (f->fate.diverged_runs) {
        return text_format(scope,
                           "A typical run stays bounded, but noise carries some off: %d of %d trial runs diverged.",
                           f->fate.diverged_runs, TRIAL_RUNS);
    }
    if (a && a->limit && a->growth < 0) {
        return text_format(
            scope,
            plan->settings.expected
                ? "The weights stay bounded: the expected (average) update %s."
                : "The weights stay bounded. Runs scatter around the expected (average) update, which %s.",
            limit_text(scope, f));
    }
    if (!f->fate.exact && plan->settings.expected) {
        return "The weights stay bounded, as far as the expected update was followed.";
    }
    if (f->fate.exact) {
        return "The weights stay bounded, because no update can overshoot its target.";
    }
    return text_format(scope, "The weights stay bounded, as far as %s steps of trial runs%s show.",
                       number_counted(scope, (double)f->fate.steps),
                       f->fate.at_larger_step ? " with a larger step size" : "");
}

/* Why the theory does not settle it. */
static const char *doubt_text(const struct diagnosis *f)
{
    const triad_analysis *a = f->analysis;
    if (!a && !plan_lacks_verdict(&f->model->plan) && !is_quick_to_analyze(f->model)) {
        if (f->model->approximator.weights > MOST_THEORY_SIZE) {
            return "The problem is too large for exact theory.";
        }
        /* A full analysis follows the greedy actions as they change, and in a large problem it seldom finishes. */
        return f->model->plan.maximises && !f->model->plan.monte_carlo
                   ? "There are too many greedy actions to follow; 'triad analyze' makes longer trial runs."
                   : "The problem is too large for a quick analysis; 'triad analyze' does a full one.";
    }
    if (!a || !a->verdict) {
        return "No theorem applies.";
    }
    if (a->verdict == TRIAD_MARGINAL) {
        return "The expected (average) update is on the edge of stability.";
    }
    if (a->verdict == TRIAD_DIVERGES) {
        return "The expected (average) update diverges, but runs need not follow it.";
    }
    if (a->growth > 0) {
        return "The expected (average) update overshoots, but runs need not follow it.";
    }
    return multiplies_ratios(f->model) ? "The expected (average) update is stable, but products of importance "
                                         "ratios can make runs blow up slowly."
                                       : "The expected (average) update is stable, but runs need not follow it.";
}

static const char *length_option(const struct diagnosis *f)
{
    return f->model->plan.settings.episodes ? "--episodes" : "--steps";
}

/* A longer run can only decide by diverging, so it is advised only where the values were rising, and the
 * caller has not made one. */
static const char *seen_text(struct scope *scope, const struct diagnosis *f)
{
    static const char *const TRENDS[] = {[NO_TREND] = "varied too much to show a trend",
                                         [LEVEL] = "had levelled off, which does not rule out a very slow drift",
                                         [RISING] = "were still growing",
                                         [FALLING] = "were still shrinking, which does not rule out a slower rise"};
    const char *steps = number_counted(scope, (double)f->fate.steps);
    const bool expected = f->model->plan.settings.expected;
    if (f->fate.steps == 0) {
        return f->own_steps
                   ? "No trial run was made, as it would take too long."
                   : "No trial run was made, as it would take too long; 'triad run' shows what the values do.";
    }
    if (f->fate.diverged_runs && !expected) {
        return text_format(scope, "After %s steps %d of %d trial runs had diverged.", steps, f->fate.diverged_runs,
                           TRIAL_RUNS);
    }
    const char *advice =
        f->fate.trend == RISING && f->own_steps <= f->fate.steps
            ? text_format(scope, "; a longer run than that (%s) shows whether they go on", length_option(f))
            : "";
    return text_format(scope, "After %s steps of %s the values %s%s.", steps,
                       expected ? "a trial run" : "trial runs", TRENDS[f->fate.trend], advice);
}

static const char *unknown_text(struct scope *scope, const struct diagnosis *f)
{
    if (f->own_runs_strayed) {
        return text_format(scope,
                           "After %s steps these runs have strayed far, but whether they go on growing is unknown. "
                           "More steps (%s) show whether they come back.",
                           number_counted(scope, (double)f->own_steps), length_option(f));
    }
    if (f->fate.is_split) {
        return "Whether the weights stay bounded depends on the closed set of states that a run ends up in. They "
               "do in one and blow up in another, and neither gets most of the runs.";
    }
    if (f->fate.is_cut) {
        return "Whether the weights stay bounded is unknown, because the trial runs were cut short.";
    }
    return text_format(scope, "Whether the weights stay bounded is unknown. %s %s", doubt_text(f),
                       seen_text(scope, f));
}

static const struct {
    const char *label, *clause;
} BLOW_UPS[] = {
    [TRIAD_NO_CAUSE] = {"blows up", "the weights blow up"},
    [TRIAD_DRIFT] = {"blows up: drift", "the weights blow up through drift"},
    [TRIAD_STEP_SIZE] = {"blows up: step size", "the weights blow up because the step size is too large"},
    [TRIAD_NOISE] = {"blows up: noise", "the weights blow up through sampling noise"}};

void word_diagnosis(struct scope *scope, const struct diagnosis *diagnosis, triad_conclusion *conclusion)
{
    if (diagnosis->fate.outcome == TRIAD_UNBOUNDED) {
        conclusion->label = BLOW_UPS[diagnosis->cause].label;
        conclusion->clause = BLOW_UPS[diagnosis->cause].clause;
        conclusion->text = unbounded_text(scope, diagnosis);
    } else if (diagnosis->fate.outcome == TRIAD_BOUNDED) {
        conclusion->label = conclusion->learning_stops ? "bounded: learning stops" : "bounded";
        conclusion->clause = conclusion->learning_stops ? "the weights stay bounded because learning stops"
                                                        : "the weights stay bounded";
        conclusion->text = bounded_text(scope, diagnosis);
    } else {
        conclusion->label = conclusion->some_diverge ? "some runs diverge" : "unknown";
        conclusion->clause = "whether the weights stay bounded is unknown";
        conclusion->text = unknown_text(scope, diagnosis);
    }
}
