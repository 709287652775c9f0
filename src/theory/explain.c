/* Where a stable update ends, and why an unstable one does not. */
#include "theory/verdict.h"

#include "base/linalg.h"

#include <stdlib.h>

static double value_error(const struct model *model, const double *truth, const double *w)
{
    double sum = 0;
    for (int s = 0; s < model->features.states; s++) {
        const double error = features_value(&model->features, s, w) - truth[s];
        sum += model->plan.problem->error_weights[s] * error * error;
    }
    return sqrt(sum);
}

static double *applied(struct scope *scope, struct matrix m, const double *x)
{
    double *result = NEW(scope, double, m.rows);
    matrix_apply(m, x, result);
    return result;
}

/* The first expected increment, in the coordinates of the basis. */
static double *first_increment(struct scope *scope, const struct system *system, const double *from)
{
    double *increment = COPY(scope, double, system->c, system->g.rows);
    vector_add(system->g.rows, increment, -1, applied(scope, system_square(scope, system), from));
    return applied(scope, system->basis, increment);
}

/* Updates stay in the span of the basis, so the rest of the initial weights is kept, unless it decays. */
static double *find_limit(struct scope *scope, const struct theory *theory)
{
    const struct system *system = &theory->system;
    const struct plan *plan = system->plan;
    const struct matrix columns = matrix_transpose(scope, system->basis);
    const bool forgets =
        plan->settings.l2 > 0 || plan->rule->fit == FIT_WHOLE || plan->rule->fit == FIT_FIXED_POINT;
    double *limit = forgets ? NEW(scope, double, columns.rows) : COPY(scope, double, system->start, columns.rows);
    if (plan->rule->fit == FIT_FIXED_POINT) {
        return system->c;
    }
    const struct system restricted = system_restricted(scope, system);
    const struct matrix increment = {columns.columns, 1, first_increment(scope, system, limit)};
    const struct matrix move = linalg_solve(scope, system_square(scope, &restricted), increment);
    vector_add(columns.rows, limit, 1, applied(scope, columns, move.entries));
    return limit;
}

static void add_errors(struct scope *scope, const struct model *model, triad_analysis *analysis)
{
    const int n = model->features.count;
    const double *truth = model_true_values(scope, model);
    const struct matrix products =
        feature_products(scope, &model->features, model->plan.problem->error_weights, truth);
    const struct matrix best =
        linalg_solve(scope, matrix_part(scope, products, 0, 0, n, n), matrix_part(scope, products, 0, n, n, 1));
    analysis->best_rmsve = value_error(model, truth, best.entries);
    analysis->limit_rmsve = analysis->limit ? value_error(model, truth, analysis->limit) : NAN;
}

/* The least stable eigenvector: its real part as row 0 and its imaginary part as row 1, at right angles. */
static struct matrix worst_eigenvector(struct scope *scope, struct matrix m, bool of_map)
{
    struct matrix vectors;
    const struct matrix values = linalg_eigenvalues(scope, m, &vectors);
    int worst = 0;
    for (int i = 1; i < values.rows; i++) {
        if (eigenvalue_margin(matrix_row(values, i), of_map) <
            eigenvalue_margin(matrix_row(values, worst), of_map)) {
            worst = i;
        }
    }
    const struct matrix parts = matrix_transpose(scope, (struct matrix){m.rows, 2, matrix_row(vectors, worst)});
    const double *real = matrix_row(parts, 0);
    const double *imaginary = matrix_row(parts, 1);
    const double angle = atan2(2 * vector_dot(m.rows, real, imaginary),
                               vector_dot(m.rows, real, real) - vector_dot(m.rows, imaginary, imaginary)) /
                         2;
    double turn[] = {cos(angle), sin(angle), -sin(angle), cos(angle)};
    return matrix_product(scope, (struct matrix){2, 2, turn}, parts);
}

static int by_strength(const void *a, const void *b)
{
    const double gap = ((const triad_push *)b)->push - ((const triad_push *)a)->push;
    return (gap > 0) - (gap < 0);
}

/* How fast one outcome lengthens the weights, when they lie along the given eigenvector. */
static double outcome_push(const struct probe *probe, const struct outcome *outcome, struct matrix vector)
{
    struct agent *agent = probe->agent;
    for (int i = 0; i < agent->learned; i++) {
        agent->w[i] = (lanes){ENTRY(vector, 0, i), ENTRY(vector, 1, i)};
        agent->total[i] = lanes_all(0);
    }
    agent->learner.unit = lanes_all(0);
    field_add_outcome(&probe->field, agent, outcome, agent->model->share[outcome->from] * outcome->chance);
    double push = 0;
    for (int i = 0; i < agent->learned; i++) {
        const lanes product = agent->w[i] * agent->total[i] * (i < agent->n ? lanes_all(1) : agent->learner.eta);
        push += product[0] + product[1];
    }
    return push / pow(matrix_norm(vector), 2);
}

static void add_pushes(struct scope *scope, const struct theory *theory, struct matrix vector,
                       triad_analysis *analysis)
{
    const triad_problem *problem = theory->model->plan.problem;
    const struct field *field = &theory->probe.field;
    triad_push *pushes = NEW(scope, triad_push, field->count);
    int count = 0;
    for (const struct outcome *o = field->outcomes; o < field->outcomes + field->count; o++) {
        const triad_push push = {
            problem->state_names[o->from], o->action < 0 || problem->pairs ? "" : problem->action_names[o->action],
            o->to == END ? "end" : problem->state_names[o->to], outcome_push(&theory->probe, o, vector)};
        const triad_push *last = count ? &pushes[count - 1] : NULL;
        if (last && last->from == push.from && last->action == push.action && last->to == push.to) {
            pushes[count - 1].push += push.push;
        } else if (push.push != 0) {
            pushes[count++] = push;
        }
    }
    qsort(pushes, (size_t)count, sizeof *pushes, by_strength);
    analysis->pushes = pushes;
    analysis->push_count = count;
}

static double *unit_weights(struct scope *scope, int n, const double *x, double sign)
{
    double *unit = NEW(scope, double, n);
    vector_add(n, unit, vector_norm(n, x) > 0 ? sign / vector_norm(n, x) : 0, x);
    return unit;
}

static void add_escape(struct scope *scope, const struct theory *theory, triad_analysis *analysis)
{
    const struct system *system = &theory->system;
    const int rank = system->basis.rows;
    const struct matrix right = worst_eigenvector(scope, theory->judged, analysis->per_period);
    const struct matrix vector = matrix_product(scope, matrix_part(scope, right, 0, 0, 2, rank), system->basis);

    /* The left eigenvector says which way along that line the initial weights set off. */
    const struct matrix left =
        worst_eigenvector(scope, matrix_transpose(scope, theory->judged), analysis->per_period);
    const double side = vector_dot(rank, left.entries, first_increment(scope, system, system->start)) *
                        vector_dot(right.columns, left.entries, right.entries);
    analysis->escape = unit_weights(scope, analysis->weights, matrix_row(vector, 0), side < 0 ? -1 : 1);
    if (fabs(analysis->eigenvalues[0][1]) > analysis->tolerance) {
        analysis->escape_turn = unit_weights(scope, analysis->weights, matrix_row(vector, 1), 1);
    }
    if (!analysis->per_period) {
        add_pushes(scope, theory, vector, analysis);
    }
}

void verdict_explain(struct scope *scope, const struct theory *theory, triad_analysis *analysis)
{
    if (analysis->verdict == TRIAD_STABLE) {
        analysis->limit = find_limit(scope, theory);
    } else if (analysis->verdict == TRIAD_DIVERGES) {
        add_escape(scope, theory, analysis);
    }
    add_errors(scope, theory->model, analysis);
}
