#include "theory/balance.h"

#include "base/program.h"
#include "math/matrix.h"

/* Each state's uses go to its best actions, in equal parts. Weights that are drawn afresh favour none. */
static void give_to_greedy(struct scope *scope, const struct model *model, double *uses)
{
    const int states = model->plan.problem->states;
    const double *values = model->initial ? model_values(scope, model, model->initial) : NEW(scope, double, states);
    for (int first = 0; first < states; first += model->pairs[first].count) {
        const int end = first + model->pairs[first].count;
        double total = 0;
        double best = -INFINITY;
        int ties = 0;
        for (int s = first; s < end; s++) {
            total += uses[s];
            ties = values[s] > best ? 1 : ties + (values[s] == best);
            best = fmax(best, values[s]);
        }
        for (int s = first; s < end; s++) {
            uses[s] = values[s] == best ? total / ties : 0;
        }
    }
}

static bool has_greedy_target(const struct plan *plan)
{
    return plan->maximises || (!plan->rule->control && plan->problem->greedy);
}

const triad_balance *balance_of(struct scope *scope, const struct model *model)
{
    const triad_problem *problem = model->plan.problem;
    double *updated = COPY(scope, double, model->share, problem->states);
    double *uses = NEW(scope, double, problem->states);
    vector_normalise(problem->states, updated);
    for (const struct row *row = problem->rows; row < problem->rows + problem_row_count(problem); row++) {
        if (row->to != END) {
            uses[row->to] += updated[row->from] * row_chance(row, model->evaluated);
        }
    }
    if (model->pairs && has_greedy_target(&model->plan)) {
        give_to_greedy(scope, model, uses);
    }
    const triad_balance balance = {problem->states, problem->state_names, updated, uses};
    return COPY(scope, triad_balance, &balance, 1);
}

/* With d the updates and u the uses, 2 w'Aw >= sum of (d - gamma u + (1 - gamma) d) v^2. So linear one-step TD
 * cannot diverge unless gamma u > d somewhere. Longer returns, emphasis and a moving greedy target have another A.
 */
int balance_culprit(const triad_balance *balance, const struct model *model, triad_verdict verdict)
{
    const struct plan *plan = &model->plan;
    const bool is_one_step = plan->n_step == 1 && plan->trace_lambda == 0 && plan->return_lambda == 0;
    if (verdict != TRIAD_DIVERGES || !is_one_step || !plan->is_linear || plan->remembers || plan->keeps_state ||
        plan->acts || has_greedy_target(plan)) {
        return -1;
    }
    int culprit = -1;
    double most = 1 / plan->settings.gamma;
    for (int s = 0; s < balance->count; s++) {
        if (balance->as_target[s] > most * (1 + 1e-9) * balance->updated[s]) { /* the first wins a tie */
            most = balance->as_target[s] / balance->updated[s];
            culprit = s;
        }
    }
    return culprit;
}

const triad_balance *triad_balance_of(triad_settings settings, triad_error *error)
{
    SCOPE_OR_RETURN(scope, error, NULL);
    triad_balance *balance = RESULT(scope, triad_balance);
    *balance = *balance_of(scope, model_of(scope, settings));
    return scope_finish(scope);
}
