#include "run/meter.h"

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

/* Rotates the rows until row k begins with k zeros, which keeps the sum of squares and halves its cost. */
static void make_triangular(struct matrix m)
{
    for (int k = 0; k < m.rows; k++) {
        for (int i = k + 1; i < m.rows; i++) {
            const double pair[] = {ENTRY(m, k, k), ENTRY(m, i, k)};
            const double length = vector_norm(2, pair);
            if (length > 0 && pair[1] / length != 0) {
                vector_rotate(m.columns - k, &ENTRY(m, k, k), &ENTRY(m, i, k), pair[0] / length, pair[1] / length);
            }
        }
    }
}

static void reduce(struct scope *scope, struct error_meter *meter)
{
    const struct model *model = meter->model;
    const triad_problem *problem = model->plan.problem;
    const int n = model->features.count;
    const struct matrix features = features_matrix(scope, &model->features);
    const struct matrix value = matrix_new(scope, problem->states, n + 1);
    const struct matrix bellman = matrix_new(scope, problem->states, n + 1);
    matrix_add(value, 0, 0, 1, features);
    matrix_add(value, 0, n, 1, (struct matrix){problem->states, 1, (double *)meter->truth});
    matrix_add(bellman, 0, 0, 1, features);
    for (const struct row *row = problem->rows; row < problem->rows + problem_row_count(problem); row++) {
        const double chance = row_chance(row, model->evaluated);
        ENTRY(bellman, row->from, n) += chance * row->reward;
        if (row->to != END) {
            vector_add(n, matrix_row(bellman, row->from), -model->plan.settings.gamma * chance,
                       matrix_row(features, row->to));
        }
    }
    meter->value.m = matrix_product(scope, meter->projection, weighted(value, problem->error_weights));
    meter->bellman.m = matrix_product(scope, meter->projection, weighted(bellman, problem->error_weights));
    for (int s = 0; s < problem->states; s++) { /* the part of the true values that no weights can fit */
        double rest = ENTRY(value, s, n);
        for (int k = 0; k < meter->projection.rows; k++) {
            rest -= ENTRY(meter->projection, k, s) * ENTRY(meter->value.m, k, n);
        }
        meter->value.floor += rest * rest;
    }
    make_triangular(meter->value.m);
    make_triangular(meter->bellman.m);
}

static void list_successors(struct scope *scope, struct error_meter *meter)
{
    const struct model *model = meter->model;
    const triad_problem *problem = model->plan.problem;
    const struct row *end = problem->rows + problem_row_count(problem);
    const bool takes_best = model_is_greedy(model) && problem->pairs;
    double *rewards = NEW(scope, double, problem->states);
    struct chain chain = chain_new(scope, problem->states, problem_row_count(problem));
    for (const struct row *row = problem->rows; row < end; row++) {
        const double chance = row_chance(row, model->evaluated);
        const int to = takes_best && row->to != END ? problem->pairs[row->to].first : row->to;
        rewards[row->from] += chance * row->reward;
        if (chain.count[row->from] && chain.to[chain.used - 1] == to) {
            chain.chance[chain.used - 1] += chance * model->plan.settings.gamma;
        } else {
            chain_add(&chain, row->from, to, chance, model->plan.settings.gamma);
        }
    }
    meter->rewards = rewards;
    meter->successors = chain;
}

const struct error_meter *meter_new(struct scope *scope, const struct model *model)
{
    const struct features *f = &model->features;
    const bool linear = model->plan.is_linear;
    struct error_meter *meter = NEW(scope, struct error_meter, 1);
    meter->model = model;
    meter->truth = model_true_values(scope, model);
    const bool is_table = f->index && features_are_table(scope, f);
    const double work = (double)f->states * f->count * fmin(f->states, f->count);
    if (linear && !is_table && work <= MOST_PROJECTION_WORK) {
        const struct matrix columns = weighted(features_matrix(scope, f), model->plan.problem->error_weights);
        meter->projection = matrix_row_basis(scope, matrix_transpose(scope, columns), 0);
        meter->is_reduced = !model_is_greedy(model);
    }
    meter->has_bellman = linear && (is_table || meter->projection.entries) && !model->plan.settings.skip_rmspbe;
    if (meter->is_reduced) {
        reduce(scope, meter);
    }
    list_successors(scope, meter);
    return meter;
}

int64_t meter_scratch(const struct error_meter *meter)
{
    return 2LL * meter->model->features.states;
}

static lanes form_at(const struct form *form, const lanes *w, lanes unit)
{
    const int n = form->m.columns - 1;
    unit = lanes_select(unit < 0x1p-300, lanes_all(0), unit); /* it is lost in rounding, and its square is slow */
    lanes squares = form->floor * unit * unit;
    for (int k = 0; k < form->m.rows; k++) {
        const double *row = &ENTRY(form->m, k, 0);
        lanes sum = -row[n] * unit;
        for (int j = k; j < n; j++) {
            sum += row[j] * w[j];
        }
        squares += sum * sum;
    }
    return lanes_sqrt(squares);
}

static lanes best_of_pairs(const struct pair *pair, const lanes *values)
{
    lanes best = values[pair->first];
    for (int other = 1; other < pair->count; other++) {
        best = lanes_max(values[pair->first + other], best);
    }
    return best;
}

lanes expected_target(const struct model *model, int state, const lanes *values, lanes unit)
{
    const triad_problem *problem = model->plan.problem;
    const bool greedy = model_is_greedy(model);
    const bool by_action = greedy && !problem->pairs;
    const struct row *end = problem->rows + problem->first_row[state + 1];
    lanes best = lanes_all(-INFINITY);
    lanes sum = {0};
    for (const struct row *row = problem->rows + problem->first_row[state]; row < end; row++) {
        lanes next = {0};
        if (row->to != END) {
            next = greedy && problem->pairs ? best_of_pairs(&problem->pairs[row->to], values) : values[row->to];
        }
        const double chance = by_action ? row->probability : row_chance(row, model->evaluated);
        sum += chance * (row->reward * unit + model->plan.settings.gamma * next);
        if (row + 1 == end || (by_action && row[1].action != row->action)) {
            best = lanes_max(best, sum);
            sum = lanes_all(0);
        }
    }
    return best;
}

/* It is expected_target for every state, from a shorter list: Mountain Car's rows would take ten times as long. */
lanes meter_bellman_error(const struct error_meter *meter, const lanes *values, lanes unit, lanes *room)
{
    const struct model *model = meter->model;
    const triad_problem *problem = model->plan.problem;
    const struct chain *chain = &meter->successors;
    const bool greedy = model_is_greedy(model);
    const lanes *next = values;
    if (greedy && problem->pairs) {
        for (int s = 0; s < problem->states; s += problem->pairs[s].count) {
            room[s] = best_of_pairs(&problem->pairs[s], values);
        }
        next = room;
    }
    lanes squares = {0};
    for (int s = 0; s < problem->states; s++) {
        lanes target = meter->rewards[s] * unit;
        for (int arc = chain->first[s]; arc < chain->first[s] + chain->count[s]; arc++) {
            target += chain->chance[arc] * next[chain->to[arc]];
        }
        if (greedy && !problem->pairs) {
            target = expected_target(model, s, values, unit);
        }
        squares += problem->error_weights[s] * (target - values[s]) * (target - values[s]);
    }
    return lanes_sqrt(squares);
}

static lanes projected_norm(const struct error_meter *meter, const lanes *errors)
{
    const int states = meter->model->features.states;
    lanes squares = meter->projection.entries ? lanes_all(0) : dot(states, errors, errors);
    for (int k = 0; k < meter->projection.rows; k++) {
        lanes sum = {0};
        for (int s = 0; s < states; s++) {
            sum += ENTRY(meter->projection, k, s) * errors[s];
        }
        squares += sum * sum;
    }
    return lanes_sqrt(squares);
}

static struct errors measure_every_state(const struct error_meter *meter, struct agent *agent, const lanes *w,
                                         lanes *scratch)
{
    const lanes unit = agent->learner.unit;
    const struct model *model = meter->model;
    const double *weight = model->plan.problem->error_weights;
    const int states = model->features.states;
    lanes *values = scratch;
    lanes *errors = scratch + states;
    lanes squares = {0};
    approximator_all_values(&model->approximator, w, values, agent->scratch);
    for (int s = 0; s < states; s++) {
        const lanes error = values[s] - meter->truth[s] * unit;
        squares += weight[s] * error * error;
    }
    if (!meter->has_bellman) {
        return (struct errors){lanes_sqrt(squares), lanes_all(NAN)};
    }
    for (int s = 0; s < states; s++) {
        errors[s] = sqrt(weight[s]) * (expected_target(model, s, values, unit) - values[s]);
    }
    return (struct errors){lanes_sqrt(squares), projected_norm(meter, errors)};
}

static struct errors measure_by_forms(const struct error_meter *meter, const lanes *w, lanes unit)
{
    return (struct errors){form_at(&meter->value, w, unit),
                           meter->has_bellman ? form_at(&meter->bellman, w, unit) : lanes_all(NAN)};
}

struct errors meter_measure(const struct error_meter *meter, struct agent *agent, const lanes *w, int count,
                            lanes *scratch, struct tally *tally)
{
    struct errors errors = {0};
    for (int k = 0; k < count; k++) {
        const lanes *weights = w + (ptrdiff_t)k * agent->n;
        errors = meter->is_reduced ? measure_by_forms(meter, weights, agent->learner.unit)
                                   : measure_every_state(meter, agent, weights, scratch);
        tally->rmsve += errors.rmsve * agent->size;
        tally->rmspbe += errors.rmspbe * agent->size;
        tally->peak_rmsve = lanes_max(errors.rmsve * agent->size, tally->peak_rmsve);
        tally->count++;
    }
    return errors;
}
