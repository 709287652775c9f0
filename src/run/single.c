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

static void update(struct scope *scope, triad_settings settings, triad_transition *t, double *weights)
{
    settings.problem = NULL;
    struct model model = {
        .plan = plan_make(scope, settings), .rewarded = true, .least_chance = 0.5, .most_chance = 1};
    const struct plan *plan = &model.plan;
    if (plan->rule->backup != PREDICTION || plan->rule->traits & TWO_SAMPLES || !plan->is_linear ||
        plan->n_step > 1 || settings.tabular > 0 || t->count < 1 || !(t->mu > 0)) {
        scope_fail(scope, "triad_update needs a one-step linear prediction rule, features, and a mu above 0");
    }
    model.features = features_new(scope, 2, t->count, t->count);
    memcpy(features_row(&model.features, 0), t->x, (size_t)t->count * sizeof(double));
    memcpy(features_row(&model.features, 1), t->y, (size_t)t->count * sizeof(double));
    model.approximator = approximator_linear(&model.features);
    model.initial = weights;
    const struct outcome outcome = {.to = 1, .reward = t->reward, .gamma = t->gamma, .pi = t->pi, .mu = t->mu};
    const struct transition transition = outcome_transition(&outcome);

    struct agent *viewer = agent_of(scope, &model);
    agent_add_increment(viewer, &transition, lanes_all(0), lanes_all(0), viewer->total);
    const struct step step = viewer->step;
    t->value = step.value[0] * viewer->size[0];
    t->next_value = step.next_value[0] * viewer->size[0];
    t->delta = step.delta[0] * viewer->size[0];

    struct agent *agent = agent_of(scope, &model);
    agent_learn(agent, &transition, 1, NULL);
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
        update(&scope, settings, transition, weights);
    }
    scope_close(&scope);
}
