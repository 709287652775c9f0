/* The answer of triad analyze, in one screen; and what --details and --moments add to it. */
#include "cli/cli.h"

#include "theory/range_words.h"

enum { MOST_LISTED = 12 };

static const char *stable_text(struct scope *scope, const triad_analysis *a, bool may_soar)
{
    struct text text = text_new(scope);
    text_add(&text, "The expected update converges");
    if (isfinite(a->max_alpha)) {
        text_add(&text, " for α below %s%s", max_alpha_words(scope, a),
                 a->settings.expected ? "" : "; real runs may need less");
    } else if (a->growth > 0) {
        text_add(&text, " with a small enough step");
    }
    if (isnormal(a->growth)) {
        text_add(&text, ". %s its distance from its limit %s",
                 may_soar ? "It can soar first, but in the end" : "Here", pace_words(scope, a->growth));
    }
    return text_format(scope, "%s.", text.chars);
}

/* A mode of A with the eigenvalue μ goes like exp(−μ times the sum of the steps). */
static const char *falling_pace(struct scope *scope, const triad_settings *s, double margin)
{
    const double q = 1 - s->alpha_power;
    const double rate = fabs(margin) * s->alpha * pow(s->alpha_decay, s->alpha_power);
    const char *sign = margin > 0 ? "−" : "";
    return q > 0 ? text_format(scope, "exp(%s%.3g t^%g)", sign, rate / q, q)
                 : text_format(scope, "t^%s%.3g", sign, rate);
}

static const char *falling_text(struct scope *scope, const triad_analysis *a, const struct plan *plan)
{
    const triad_settings *s = &plan->settings;
    if (plan_learning_stops(plan)) {
        return text_format(scope, "If learning went on, with small steps, the expected update would %s.",
                           a->verdict == TRIAD_STABLE ? "converge" : "diverge");
    }
    if (a->verdict == TRIAD_DIVERGES) {
        return text_format(scope, "Under the expected update their size grows like %s, after many updates t.",
                           falling_pace(scope, s, a->margin));
    }
    struct text text = text_new(scope);
    if (s->alpha > a->max_alpha && !plan->has_target) {
        const double until = s->alpha_decay * expm1(log(s->alpha / a->max_alpha) / s->alpha_power);
        text_add(&text, "The expected update overshoots until the step size is below %s, %s. ",
                 max_alpha_words(scope, a),
                 isfinite(until) ? text_format(scope, "after about %s updates", number_spoken(scope, ceil(until)))
                                 : "which takes all but for ever");
    }
    return text_format(scope, "%sAfter many updates t, %s distance from its limit shrinks like %s.", text.chars,
                       text.length ? "its" : "the expected update's", falling_pace(scope, s, a->margin));
}

static const char *verdict_text(struct scope *scope, const triad_analysis *a, const triad_conclusion *conclusion)
{
    const struct plan plan = plan_make(scope, a->settings);
    if (plan_step_falls(&plan) && (a->verdict == TRIAD_STABLE || a->verdict == TRIAD_DIVERGES)) {
        return falling_text(scope, a, &plan);
    }
    switch (a->verdict) {
    case TRIAD_STABLE:
        return stable_text(scope, a, conclusion->outcome == TRIAD_UNKNOWN && a->growth < 0);
    case TRIAD_DIVERGES:
        return a->growth > 0
                   ? text_format(scope, "Under the expected update their size %s.", pace_words(scope, a->growth))
                   : "The expected update diverges at any step size above 0.";
    case TRIAD_MARGINAL:
        return "Under the expected update, some part of the weights neither grows nor shrinks.";
    default:
        return text_format(scope, "The expected update has no exact analysis, because %s.", a->assumption);
    }
}

static void say_imbalance(struct call *call, const triad_balance *balance, int state)
{
    const char *name = escape(call->scope, PLAIN, balance->states[state]);
    const double ratio = balance->as_target[state] / balance->updated[state];
    if (isfinite(ratio)) {
        say(call, "State %s is used as a target %s times as often as it is updated, which permits this.", name,
            number_spoken(call->scope, ratio));
    } else {
        say(call, "State %s is used as a target but never updated, which permits this.", name);
    }
}

static void say_outcome(struct call *call, const struct analysis_facts *facts)
{
    struct scope *scope = call->scope;
    const triad_analysis *a = facts->analysis;
    say_heading(call);
    say_notes(call, facts->conclusion);
    conclude(call, "%s", facts->conclusion->text);
    text_add(&call->answer, "%s", a->limit ? "\n" : "");
    conclude(call, "%s", verdict_text(scope, a, facts->conclusion));
    if (facts->overused >= 0) {
        say_imbalance(call, facts->balance, facts->overused);
    }
    if (!a->limit) {
        return;
    }
    conclude(call, "From these initial weights, the limit is w = %s.", weights_words(scope, a->limit, a->weights));
    conclude(call, "Its value error (root mean square) is %s; the best that the features allow is %s.",
             rmsve_words(scope, a, a->limit_rmsve), rmsve_words(scope, a, a->best_rmsve));
    const triad_problem *problem = call->settings.problem;
    say(call, "At the limit, the values of %s are %s.", listed(scope, problem->state_names, problem->states, 3),
        weights_words(scope, facts->limit_values, problem->states));
    say(call, "Their true values are %s.", weights_words(scope, facts->true_values, problem->states));
    if (facts->policy) {
        say_policy(call, facts->policy, "at the limit");
    }
}

/* Names the settings that have no row in the table. */
static void say_rest(struct call *call, const triad_analysis *a)
{
    const bool stable = a->verdict == TRIAD_STABLE;
    struct text edgeless = text_new(call->scope);
    struct text untried = text_new(call->scope);
    for (const triad_threshold *t = a->thresholds; t < a->thresholds + a->threshold_count; t++) {
        const char *option = setting_named(t->name)->name;
        if (t->extent == TRIAD_NOT_TRIED) {
            text_join(&untried, ", ", "--%s", option);
        } else if (stable ? t->range_count && isnan(t->critical) : t->extent == TRIAD_STABLE_NOWHERE) {
            text_join(&edgeless, ", ", "--%s", option);
        }
    }
    if (edgeless.length) {
        say(call,
            stable ? "The expected update is stable at every value tried of %s."
                   : "No value that was tried helps for %s.",
            edgeless.chars);
    }
    if (untried.length) {
        say(call, "The problem is too large to try a range of values for %s.", untried.chars);
    }
}

static void say_edges(struct call *call, const struct analysis_facts *facts)
{
    const triad_analysis *a = facts->analysis;
    const triad_table *table = thresholds_table(call->scope, facts, false);
    text_add(&call->answer, "\n");
    if (table_row_count(table)) {
        const char *lead = a->verdict == TRIAD_STABLE
                               ? "Around the present settings, the expected update stays stable in these ranges"
                               : "Any one of these makes the expected update stable";
        text_add(&call->answer, "%s%s:\n%s", lead,
                 a->verdict == TRIAD_STABLE && a->growth > 0 ? ", with a small step" : "", table_text(table));
    }
    if (thresholds_note(facts)) {
        say(call, "%s", thresholds_note(facts));
    }
    say_rest(call, a);
}

static const char *eigenvalues_text(struct scope *scope, const triad_analysis *a)
{
    struct text text = text_new(scope);
    int count = 0;
    for (int i = 0; i < a->rank && count++ < MOST_LISTED;) {
        const double *value = a->eigenvalues[i];
        const bool is_pair = fabs(value[1]) > fmax(a->tolerance, 1e-7 * fabs(value[0]));
        int same = 1;
        while (i + same < a->rank &&
               hypot(a->eigenvalues[i + same][0] - value[0], fabs(a->eigenvalues[i + same][1]) - fabs(value[1])) <=
                   1e-7 * hypot(value[0], value[1])) {
            same++;
        }
        const int times = is_pair ? same / 2 : same;
        text_join(&text, ", ", "%.6g%s%s", value[0], is_pair ? text_format(scope, " ± %.6gi", fabs(value[1])) : "",
                  times > 1 ? text_format(scope, " (%d times)", times) : "");
        i += same;
    }
    return text_format(scope, "%s%s", text.chars, count > MOST_LISTED ? ", …" : "");
}

static void say_details(struct call *call, const struct analysis_facts *facts)
{
    struct scope *scope = call->scope;
    const triad_analysis *a = facts->analysis;
    text_add(&call->answer, "\n");
    if (a->rank) {
        say(call, "These details are about %s.", a->assumption);
        say(call, "Eigenvalues of %s: %s.", a->per_period ? "one period" : "A", eigenvalues_text(scope, a));
        say(call, "%s is %.6g. Above 0 is stable, and the tolerance for rounding is ±%.1g.",
            a->per_period ? "1 minus their largest size" : "Their smallest real part", a->margin, a->tolerance);
    }
    if (a->escape_turn) {
        say(call, "The weights spiral outwards, in the plane of %s and %s.",
            numbers_text(scope, a->escape, a->weights), numbers_text(scope, a->escape_turn, a->weights));
    } else if (a->escape) {
        say(call, "The weights escape along %s.", numbers_text(scope, a->escape, a->weights));
    }
    if (a->push_count) {
        say(call, "Each transition drives them outwards (+) or back (-). The strongest of %d:", a->push_count);
        text_add(&call->answer, "%s", table_text(pushes_table(scope, a)));
    }
    if (a->limit) {
        say(call, "The limit is %s.", numbers_text(scope, a->limit, a->weights));
    }
    say_table(call, values_table(scope, facts), MOST_LISTED);
}

static void say_sampled(struct call *call, const struct sampled_growth *sampled)
{
    struct scope *scope = call->scope;
    const triad_moments *m = sampled->moments;
    text_add(&call->answer, "\n");
    if (m) {
        say(call, "Over all possible sampled runs, the weights after %s have",
            counted(scope, call->settings.steps, "step"));
        say(call, "the exact mean %s", numbers_text(scope, m->mean, m->weights));
        say(call, "and the exact standard deviation %s.", numbers_text(scope, m->sd, m->weights));
    } else {
        say(call, "Only a typical run is measured, since %s.", sampled->refusal);
    }
    text_add(&call->answer, "%s", table_text(growth_table(scope, sampled)));
}

static const char *grounds_of(const struct analysis_facts *facts)
{
    if (facts->conclusion->exact) {
        return "This outcome is proved.";
    }
    const bool drift_is_proved = facts->analysis->verdict == TRIAD_DIVERGES && !facts->analysis->followed;
    if (drift_is_proved && facts->conclusion->cause == TRIAD_DRIFT) {
        return "The drift is proved, and trial runs follow it.";
    }
    return "This outcome rests on trial runs, not on a proof.";
}

void say_analysis(struct call *call, const struct analysis_facts *facts)
{
    const triad_conclusion *conclusion = facts->conclusion;
    struct text ending = text_new(call->scope);
    say_outcome(call, facts);
    if (facts->analysis->threshold_count) {
        say_edges(call, facts);
    }
    if (conclusion->outcome != TRIAD_UNKNOWN) {
        text_add(&ending, "%s", grounds_of(facts));
    }
    if (!call->options.details && facts->analysis->rank) {
        text_join(&ending, " ", "--details adds the eigenvalues.");
    }
    if (ending.length) {
        text_add(&call->answer, "%s\n", ending.chars);
    }
    if (call->options.details) {
        say_details(call, facts);
    }
    if (facts->sampled) {
        say_sampled(call, facts->sampled);
    }
}
