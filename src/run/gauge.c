#include "run/gauge.h"

static const double MOST_PROJECTION_WORK = 3e8;

/* The rows of m, each times the square root of its state's weight. */
static struct matrix weighted(struct matrix m, const double *weights)
{
    for (int s = 0; s < m.rows; s++) {
        for (int j = 0; j < m.columns; j++) {
            ENTRY(m, s, j) *= sqrt(weights[s]);
        }
    }
    return m;
}

static void reduce(struct scope *scope, struct gauge *gauge)
{
    const struct model *model = gauge->model;
    const triad_problem *problem = model->plan.problem;
    const int n = model->features.count;
    const struct matrix features = features_matrix(scope, &model->features);
    const struct matrix value = matrix_new(scope, problem->states, n + 1);
    const struct matrix bellman = matrix_new(scope, problem->states, n + 1);
    matrix_add(value, 0, 0, 1, features);
    matrix_add(value, 0, n, 1, (struct matrix){problem->states, 1, (double *)gauge->truth});
    matrix_add(bellman, 0, 0, 1, features);
    for (const struct row *row = problem->rows; row < problem->rows + problem->first_row[problem->states]; row++) {
        const double chance = row_chance(row, model_evaluated(model));
        ENTRY(bellman, row->from, n) += chance * row->reward;
        if (row->to != END) {
            vector_add(n, matrix_row(bellman, row->from), -model->plan.settings.gamma * chance,
                       matrix_row(features, row->to));
        }
    }
    gauge->value.m = matrix_product(scope, gauge->projection, weighted(value, problem->error_weights));
    gauge->bellman.m = matrix_product(scope, gauge->projection, weighted(bellman, problem->error_weights));
    for (int s = 0; s < problem->states; s++) { /* the part of the true values that no weights can fit */
        double rest = ENTRY(value, s, n);
        for (int k = 0; k < gauge->projection.rows; k++) {
            rest -= ENTRY(gauge->projection, k, s) * ENTRY(gauge->value.m, k, n);
        }
        gauge->value.floor += rest * rest;
    }
}

const struct gauge *gauge_new(struct scope *scope, const struct model *model)
{
    const struct features *f = &model->features;
    const bool linear = model->plan.is_linear;
    struct gauge *gauge = NEW(scope, struct gauge, 1);
    gauge->model = model;
    gauge->truth = model_true_values(scope, model);
    const bool is_table = f->index && features_are_table(scope, f);
    const double work = (double)f->states * f->count * fmin(f->states, f->count);
    if (linear && !is_table && work <= MOST_PROJECTION_WORK) {
        const struct matrix columns = weighted(features_matrix(scope, f), model->plan.problem->error_weights);
        gauge->projection = matrix_row_basis(scope, matrix_transpose(scope, columns), 0);
        gauge->is_reduced = !model_is_greedy(model);
    }
    gauge->has_bellman = linear && (is_table || gauge->projection.entries) && !model->plan.settings.skip_rmspbe;
    if (gauge->is_reduced) {
        reduce(scope, gauge);
    }
    return gauge;
}

long gauge_scratch(const struct gauge *gauge)
{
    return gauge->is_reduced ? 0 : 2L * gauge->model->features.states;
}

INLINE lanes form_of_size(const struct form *form, const lanes *w, lanes unit, int n)
{
    lanes squares = form->floor * unit * unit;
    for (const double *row = form->m.entries; row < matrix_row(form->m, form->m.rows); row += n + 1) {
        lanes sum = -row[n] * unit;
        for (int j = 0; j < n; j++) {
            sum += row[j] * w[j];
        }
        squares += sum * sum;
    }
    return lanes_sqrt(squares);
}

static lanes form_at(const struct form *form, const lanes *w, lanes unit)
{
    const int n = form->m.columns - 1;
#define RETURN_FORM(size) return form_of_size(form, w, unit, size)
    if (n <= SMALL_SIZE) {
        WITH_SMALL_SIZE(n, RETURN_FORM)
    }
    RETURN_FORM(n);
}

static lanes best_of_pairs(const struct pair *pair, const lanes *values)
{
    lanes best = values[pair->first];
    for (int other = 1; other < pair->count; other++) {
        best = lanes_max(values[pair->first + other], best);
    }
    return best;
}

lanes gauge_backup(const struct model *model, int state, const lanes *values, lanes unit)
{
    const triad_problem *problem = model->plan.problem;
    const bool greedy = model_is_greedy(model);
    const bool by_action = greedy && !problem->pairs;
    const struct row *end = problem->rows + problem->first_row[state + 1];
    lanes best = lanes_all(-INFINITY);
    lanes sum = {0};
    for (const struct row *row = problem->rows + problem->first_row[state]; row < end; row++) {
        const lanes next = row->to == END             ? lanes_all(0)
                           : greedy && problem->pairs ? best_of_pairs(&problem->pairs[row->to], values)
                                                      : values[row->to];
        const double chance = by_action ? row->probability : row_chance(row, model_evaluated(model));
        sum += chance * (row->reward * unit + model->plan.settings.gamma * next);
        if (row + 1 == end || (by_action && row[1].action != row->action)) {
            best = lanes_max(best, sum);
            sum = lanes_all(0);
        }
    }
    return best;
}

static lanes projected_norm(const struct gauge *gauge, const lanes *errors)
{
    const int states = gauge->model->features.states;
    lanes squares = gauge->projection.entries ? lanes_all(0) : dot(states, errors, errors);
    for (int k = 0; k < gauge->projection.rows; k++) {
        lanes sum = {0};
        for (int s = 0; s < states; s++) {
            sum += ENTRY(gauge->projection, k, s) * errors[s];
        }
        squares += sum * sum;
    }
    return lanes_sqrt(squares);
}

struct errors gauge_measure(const struct gauge *gauge, struct agent *agent, const lanes *w, lanes *scratch)
{
    const lanes unit = agent->learner.unit;
    if (gauge->is_reduced) {
        return (struct errors){form_at(&gauge->value, w, unit),
                               gauge->has_bellman ? form_at(&gauge->bellman, w, unit) : lanes_all(NAN)};
    }
    const struct model *model = gauge->model;
    const double *weight = model->plan.problem->error_weights;
    const int states = model->features.states;
    lanes *values = scratch;
    lanes *errors = scratch + states;
    lanes squares = {0};
    approximator_all_values(&model->approximator, w, values, agent->scratch);
    for (int s = 0; s < states; s++) {
        const lanes error = values[s] - gauge->truth[s] * unit;
        squares += weight[s] * error * error;
    }
    for (int s = 0; s < states && gauge->has_bellman; s++) {
        errors[s] = sqrt(weight[s]) * (gauge_backup(model, s, values, unit) - values[s]);
    }
    return (struct errors){lanes_sqrt(squares),
                           gauge->has_bellman ? projected_norm(gauge, errors) : lanes_all(NAN)};
}
