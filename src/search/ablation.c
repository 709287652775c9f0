/* The eight combinations of the three ingredients. All keep the problem's dynamics, target, discount, initial
 * values and step size, and draw their updates by rollouts, so that each switch changes one thing. The one
 * exception is a greedy target: on-policy, it gives way to the behaviour. */
#include "search/ablation.h"

#include "learn/plan.h"
#include "problem/problem.h"

triad_cell triad_ablation_cell(triad_settings settings, int index)
{
    static const char *const LABELS[] = {"all three",
                                         "bootstrapping + approximation",
                                         "off-policy + approximation",
                                         "approximation alone",
                                         "bootstrapping + off-policy",
                                         "bootstrapping alone",
                                         "off-policy alone",
                                         "none of the three"};
    triad_cell cell = {!(index & 2), !(index & 1), !(index & 4), LABELS[index & 7], settings};
    triad_settings *s = &cell.settings;
    s->sampler = "rollout";
    s->on_policy = cell.off_policy ? 0 : TRIAD_ON_POLICY;
    if (!cell.bootstrapping) {
        s->n_step = INFINITY;
        s->lambda = 0;
    }
    if (!cell.approximation) {
        const triad_settings defaults = triad_defaults(s->problem);
        s->tabular = 1;
        s->network = NULL;
        s->activation = defaults.activation;
        s->cap = defaults.cap;
        s->given = 0;
    }
    return cell;
}

void ablation_check(struct scope *scope, triad_settings settings)
{
    const struct rule *rule = plan_rule(scope, &settings);
    if (settings.problem && settings.problem->greedy && !settings.problem->pairs) {
        scope_fail(scope, "a greedy target over state values has only the model's one-step backup, so the switches "
                          "do not apply; give features for each action, or use 'triad run'");
    }
    if (rule->control && !isnan(settings.epsilon)) {
        scope_fail(scope, "an epsilon-greedy behaviour changes with the weights, but the eight cells need a fixed "
                          "one; remove --epsilon, or the epsilon in the problem's settings, or use 'triad run'");
    }
    if (plan_would_remember(rule, ROLLOUT, settings.lambda)) {
        scope_fail(scope,
                   "'%s' carries a memory along a trajectory, but the eight cells draw their states one by one; "
                   "use %s, or 'triad analyze' for this one",
                   rule->name, plan_would_remember(rule, ROLLOUT, 0) ? "another rule" : "--lambda 0");
    }
}

const char *ablation_design(triad_settings settings)
{
    const struct rule *rule = settings.rule ? rule_find(settings.rule) : NULL;
    if (!rule || !rule->control) {
        return "A full return replaces bootstrapping, the target's own states (with restarts) replace the "
               "behaviour's, and a table with the same initial values replaces the approximator.";
    }
    if (rule->control->aim == OF_BEST) {
        return "On-policy, the next action is the one taken, as in Sarsa, so those cells learn the behaviour's "
               "values and the others the best policy's. A full return of that policy replaces bootstrapping, and "
               "a table with the same initial action values replaces the approximator.";
    }
    if (rule->control->aim == OF_TARGET && !(settings.problem && settings.problem->greedy)) {
        return "A full return of the target replaces bootstrapping, the target's own state-action pairs (with "
               "restarts) replace the behaviour's, and a table with the same initial action values replaces the "
               "approximator.";
    }
    return settings.problem && settings.problem->distribution
               ? "This rule learns the behaviour's values. Its full return replaces bootstrapping, its own "
                 "state-action pairs (with restarts) replace the stated distribution, and a table with the same "
                 "initial action values replaces the approximator."
               : "This rule learns the behaviour's values, so every cell is on-policy and that switch changes "
                 "nothing. A full return replaces bootstrapping, and a table with the same initial action values "
                 "replaces the approximator.";
}
