#include "conclude/budget.h"

enum {
    TRANSITION_NUMBERS = 8, /* besides the features: states, action, reward, discount, ratio, value and error */
    ROW_UPDATES = 4,        /* a row of the expected update is also weighted, summed and remembered */
    STATE_VISITS = 4        /* in an undiscounted episode, whose length is not known */
};

static double return_length(const struct model *model)
{
    const struct plan *plan = &model->plan;
    if (plan->monte_carlo && !plan->problem->rewarded && plan->sampler != TRAJECTORY) {
        return 1; /* the return is known to be 0 */
    }
    const double goes_on = fmin(plan->settings.gamma, plan->return_lambda > 0 ? plan->return_lambda : 1);
    return fmin(plan->n_step, goes_on < 1 ? 1 / (1 - goes_on) : STATE_VISITS * model->features.states);
}

static double transitions_per_update(const struct model *model)
{
    const struct plan *plan = &model->plan;
    double transitions = plan_is_chained(plan) ? 1 : 1 + return_length(model); /* one more draws the start */
    if (plan->rule->control || plan->maximises) {
        transitions += 1 + model->most_actions; /* an action is chosen, by valuing each */
    }
    if (plan->settings.replay > 0) {
        const double search = plan->settings.priority > 0 ? log2((double)plan->settings.replay) : 0;
        transitions = 1 + (transitions + search) * (double)plan->settings.batch;
    }
    return transitions;
}

static double weights_per_transition(const struct model *model)
{
    const struct plan *plan = &model->plan;
    const double weights = model->approximator.weights;
    if (plan->rule->solving) {
        return weights * weights;
    }
    const bool moves_all = !plan->is_linear || plan->remembers || plan->optimizer != SGD || plan->settings.l2 > 0 ||
                           plan->settings.target_rate < 1;
    return moves_all ? weights : model->features.width;
}

double step_work(const struct model *model)
{
    const double rows = problem_row_count(model->plan.problem);
    const double updates = model->plan.settings.expected ? ROW_UPDATES * rows : TRIAL_RUNS;
    return updates * transitions_per_update(model) * (TRANSITION_NUMBERS + weights_per_transition(model));
}
