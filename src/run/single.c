/* One set of weights, by itself: the values that it gives, and one update of it. */
#include "theory/field.h"

#include <string.h>

static void evaluate(struct scope *scope, triad_settings settings, const double *weights)
{
    triad_values *values = RESULT(scope, triad_values);
    const struct model *model = model_of(scope, settings);
    const triad_problem *problem = settings.problem;
    const struct agent *agent = agent_of(scope, model);
    lanes *all = NEW(scope, lanes, problem->states);
    double *estimate = NEW(scope, double, problem->states);
    for (int i = 0; i < agent->n && (weights || model->initial); i++) {
        agent->w[i] = lanes_all(weights ? weights[i] : model->initial[i]);
    }
    approximator_all_values(&model->approximator, agent->w, all, agent->scratch);
    *values = (triad_values){
        problem->states, problem->state_names, estimate, model_true_values(scope, model), model->share, 0};
    for (int s = 0; s < problem->states; s++) {
        estimate[s] = all[s][0];
        values->rmsve = hypot(values->rmsve, sqrt(problem->error_weights[s]) * (estimate[s] - values->truth[s]));
    }
}

const triad_values *triad_evaluate(triad_settings settings, const double *weights, triad_error *error)
{
    struct scope scope = {.error = error};
    TRY(&scope)
    {
        evaluate(&scope, settings, weights);
    }
    return scope_finish(&scope);
}

static void check_plan(struct scope *scope, const struct plan *plan)
{
    const struct rule *rule = plan->rule;
    if (plan->is_control || plan->takes_two_samples || !plan->is_linear || plan->n_step > 1 ||
        plan->settings.tabular > 0) {
        scope_fail(scope, "triad_update needs a one-step linear prediction rule; use triad_run or triad_learn");
    }
    const char *state = plan->has_correction                    ? "the rule's second weights"
                        : plan->solves                          ? "the rule's sums"
                        : plan->keeps_state                     ? "its own state"
                        : plan->remembers || plan->keeps_traces ? "a trace"
                        : plan->optimizer != SGD                ? "the optimizer's averages"
                        : plan->has_target                      ? "a target network"
                        : plan->settings.replay                 ? "a replay buffer"
                                                                : NULL;
    if (state) {
        scope_fail(scope,
                   "triad_update keeps only the weights from call to call, so '%s' would lose %s; write the "
                   "transitions to a log, and use triad_learn",
                   rule->name, state);
    }
}

static void check_transition(struct scope *scope, const triad_transition *t)
{
    if (!(t->gamma >= 0 && t->gamma <= 1 && t->pi >= 0 && t->pi <= 1 && t->mu > 0 && t->mu <= 1)) {
        scope_fail(scope,
                   "a transition needs gamma, pi and mu from 0 to 1, and mu above 0; these are %g, %g and %g",
                   t->gamma, t->pi, t->mu);
    }
    if (t->count < 1 || !t->x || (!t->y && t->gamma > 0)) {
        scope_fail(scope, "a transition needs a count above 0 and the features x, and y too unless gamma is 0");
    }
    bool finite = isfinite(t->reward);
    for (int i = 0; i < t->count; i++) {
        finite &= isfinite(t->x[i]) && (!t->y || isfinite(t->y[i]));
    }
    if (!finite) {
        scope_fail(scope, "a transition needs a finite reward and finite features");
    }
}

static void update(struct scope *scope, triad_settings settings, triad_transition *t, double *weights)
{
    settings_fill(&settings);
    settings.problem = NULL;
    struct model model = {.plan = plan_make(scope, settings), .rewarded = true};
    check_plan(scope, &model.plan);
    check_transition(scope, t);
    model.features = features_new(scope, 2, t->count, t->count);
    memcpy(features_row(&model.features, 0), t->x, (size_t)t->count * sizeof(double));
    if (t->y) {
        memcpy(features_row(&model.features, 1), t->y, (size_t)t->count * sizeof(double));
    }
    model.approximator = approximator_linear(&model.features);
    model.initial = weights;
    const struct transition transition = {
        .to = 1, .reward = t->reward, .gamma = t->gamma, .pi = t->pi, .mu = t->mu};
    const struct sample sample = sample_of(&transition);

    struct agent *viewer = agent_of(scope, &model);
    agent_add_increment(viewer, &sample, lanes_all(0), lanes_all(0), viewer->total);
    const struct step step = viewer->step;
    t->value = step.value[0] * viewer->size[0];
    t->next_value = step.next_value[0] * viewer->size[0];
    t->delta = step.delta[0] * viewer->size[0];

    struct agent *agent = agent_of(scope, &model);
    agent_learn(agent, &sample, 1, NULL);
    const lanes *w = agent_weights(scope, agent);
    for (int i = 0; i < t->count; i++) {
        weights[i] = w[i][0] * agent->size[0];
    }
}

void triad_update(triad_settings settings, triad_transition *transition, double *weights, triad_error *error)
{
    struct scope scope = {.error = error};
    TRY(&scope)
    {
        REQUIRE(&scope, transition);
        REQUIRE(&scope, weights);
        update(&scope, settings, transition, weights);
    }
    scope_close(&scope);
}
