/* What would keep the weights bounded. A cure is named only if it was tried, or a theorem gives it. */
#include "conclude/diagnosis.h"

#include "conclude/gain.h"
#include "run/divergence.h"
#include "theory/range_words.h"
#include "theory/verdict.h"

enum {
    LARGEST_TABLE_TRIED = 400, /* states: the verdict on a larger table keeps a person waiting */
    GENTLE_TRIES = 2           /* each a tenth of the last: runs with a still smaller step are too slow to tell */
};
static const double NARROW_MARGIN = 1.5, WIDE_MARGIN = 4; /* times a step size; see is_safe_at */

triad_settings with_ingredients(triad_settings settings, bool bootstrapping, bool off_policy)
{
    settings.sampler = "rollout";
    settings.on_policy = off_policy ? 0 : TRIAD_ON_POLICY;
    if (!bootstrapping) {
        settings.n_step = INFINITY;
        settings.lambda = 0;
    }
    return settings;
}

/* TRIAD_NO_VERDICT if there is none, or it would take too long. */
static triad_verdict verdict_with(const struct model *model, triad_settings settings)
{
    if (!is_quick_to_analyze(model) || (settings.tabular > 0 && model->features.states > LARGEST_TABLE_TRIED)) {
        return TRIAD_NO_VERDICT;
    }
    settings.given = 0;
    return verdict_or_none(settings, &(double){0});
}

/* For discounted linear TD, each switch makes A positive definite or its diagonal dominant, at any size. */
static bool is_plain_td(const struct plan *plan)
{
    return rule_has(plan->rule, SEMI_GRADIENT) && plan->is_linear && !plan->remembers && !plan->has_target &&
           !plan->rule->control && !plan->problem->greedy && plan->optimizer == SGD &&
           plan->settings.priority == 0 && plan->settings.gamma < 1;
}

static enum drift_cure cure_for_drift(const struct diagnosis *diagnosis)
{
    const struct model *model = diagnosis->model;
    const triad_settings *settings = &model->plan.settings;
    if (is_plain_td(&model->plan)) {
        return ANY_INGREDIENT;
    }
    const triad_settings plain = settings_without_target(*settings);
    if (model->plan.has_target && !plan_step_falls(&model->plan) && verdict_with(model, plain) == TRIAD_STABLE) {
        return NO_TARGET_NETWORK;
    }
    triad_settings table = *settings;
    table.tabular = 1;
    const triad_verdict of_table = diagnosis->analysis ? verdict_with(model, table) : TRIAD_NO_VERDICT;
    if (of_table != TRIAD_STABLE) {
        return of_table == TRIAD_DIVERGES ? NOT_EVEN_A_TABLE : NOTHING_TRIED;
    }
    const bool needs_all = verdict_with(model, with_ingredients(*settings, true, false)) == TRIAD_STABLE &&
                           verdict_with(model, with_ingredients(*settings, false, true)) == TRIAD_STABLE;
    return needs_all ? ANY_INGREDIENT : A_TABLE;
}

static struct fate fate_at(const struct diagnosis *diagnosis, double alpha)
{
    triad_settings settings = diagnosis->model->plan.settings;
    settings.alpha = alpha;
    return fate_with(settings, diagnosis->budget);
}

static bool stays_near(struct fate fate)
{
    return fate.outcome == TRIAD_BOUNDED && fate.diverged_runs == 0;
}

/* Just under the edge, runs can blow up more slowly than a trial shows. The weaker the evidence, the wider the
 * margin. An update that overshoots can also wreck the weights in states that runs leave for good. */
static bool is_safe_at(const struct diagnosis *diagnosis, double alpha)
{
    const struct model *model = diagnosis->model;
    if (!model->plan.settings.expected &&
        alpha * largest_gain(model) * fmax(1, model->plan.settings.eta) > OVERSHOOTING_GAIN) {
        return false;
    }
    const struct fate fate = fate_at(diagnosis, alpha);
    if (!stays_near(fate)) {
        return false;
    }
    if (fate.exact || fate.has_vanished) {
        return fate_at(diagnosis, NARROW_MARGIN * alpha).outcome != TRIAD_UNBOUNDED;
    }
    return stays_near(fate_at(diagnosis, WIDE_MARGIN * alpha));
}

/* A gentle step size that is safe, or 0. */
static double safe_alpha(const struct diagnosis *diagnosis)
{
    double alpha = smaller_step(diagnosis->model);
    for (int tries = 0; tries < GENTLE_TRIES; tries++) {
        if (is_safe_at(diagnosis, alpha)) {
            return alpha;
        }
        alpha /= 10;
    }
    return 0;
}

static double cure_by_step_size(const struct diagnosis *diagnosis)
{
    const struct plan *plan = &diagnosis->model->plan;
    double cure = rule_has_step_size(plan->rule) ? safe_alpha(diagnosis) : 0;
    if (cure == 0) {
        return 0;
    }
    /* Bisects the number of times that the step size is halved. */
    int too_few = 0;
    int enough = (int)ceil(log2(plan->alpha / cure));
    while (enough - too_few > 1) {
        const int halvings = (too_few + enough) / 2;
        const double alpha = rounded_towards(ldexp(plan->alpha, -halvings), 1, -1);
        if (is_safe_at(diagnosis, alpha)) {
            enough = halvings;
            cure = alpha;
        } else {
            too_few = halvings;
        }
    }
    return cure;
}

struct cure find_cure(const struct diagnosis *diagnosis)
{
    triad_settings rollouts = diagnosis->model->plan.settings;
    rollouts.sampler = "rollout";
    struct budget budget = diagnosis->budget;
    budget.tables = NULL; /* they are the other sampler's */
    if (diagnosis->cause == TRIAD_DRIFT) {
        return (struct cure){.of_drift = cure_for_drift(diagnosis)};
    }
    if (diagnosis->cause == TRIAD_NOISE && multiplies_ratios(diagnosis->model) &&
        fate_with(rollouts, budget).outcome == TRIAD_BOUNDED) {
        return (struct cure){.sampler = rollouts.sampler};
    }
    return (struct cure){.alpha = cure_by_step_size(diagnosis)};
}
