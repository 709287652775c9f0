/* In general each step sums the rule over all transitions. Once the mean memory has settled, a linear rule's step
 * is one constant matrix, and any number of steps is a power of it. A falling step size changes that matrix at each
 * step, so then it only saves the sum. */
#include "run/feed.h"

#include "math/powers.h"
#include "run/meter.h"
#include "theory/system.h"

#include <string.h>

static const double LONG_WORK = 1e10; /* multiplications: a few seconds */
enum {
    ROW_WORK = 100,        /* about what one row of the sum costs, and so does the rest of a step */
    ALWAYS_ALLOWED = 10000 /* steps, however large the problem */
};

struct expected {
    struct scope *scope;
    struct agent *agent;
    struct field field;
    bool becomes_matrix;
    const struct powers *step, *period; /* `period` ends with the copy to the target network */
    struct scaled z;                    /* (w, h, target network, 1) */
    struct matrix mean;                 /* with a falling step size: the mean increment, as a map of z */
    double *increment;
    struct matrix fit; /* for a greedy backup: what the rule makes of Phi' D targets */
};

static void copy_to_target(const struct agent *agent, struct matrix m)
{
    memcpy(matrix_row(m, agent->learned), m.entries, (size_t)agent->n * (size_t)m.columns * sizeof(double));
}

static void prepare_powers(struct expected *e, const struct system *system)
{
    struct scope *scope = e->scope;
    const struct agent *agent = e->agent;
    const struct model *model = agent->model;
    const int64_t period = model->plan.settings.target_period;
    const int64_t steps = model->plan.settings.steps;
    const struct scaled step = {system_step(scope, system), 0};
    /* Without rewards the constant 1 would only hold the scale up while the weights shrink. */
    ENTRY(step.m, agent->scaled, agent->scaled) = model->rewarded;
    e->step = powers_new(scope, step, steps);
    if (period > 1 && period <= steps) {
        const struct scaled whole = scaled_power(scope, step, period);
        copy_to_target(agent, whole.m);
        e->period = powers_new(scope, whole, steps / period);
    }
}

static void switch_to_matrix(struct expected *e)
{
    struct scope *scope = e->scope;
    const struct agent *agent = e->agent;
    const struct field field = field_settled(scope, agent->model, false);
    const struct system system = system_new(scope, &field);
    if (agent->step_falls) {
        e->mean = matrix_new(scope, agent->learned, agent->scaled + 1);
        matrix_add(e->mean, 0, 0, -1, system.g);
        matrix_add(e->mean, 0, agent->scaled, 1, (struct matrix){agent->learned, 1, system.c});
        e->increment = NEW(scope, double, agent->learned);
    } else {
        prepare_powers(e, &system);
    }
    e->z = (struct scaled){matrix_new(scope, agent->scaled + 1, 1), agent->exponent[0]};
    for (int i = 0; i <= agent->scaled; i++) {
        e->z.m.entries[i] = i < agent->scaled ? agent->w[i][0] : agent->learner.unit[0];
    }
}

static void apply_powers(struct expected *e, int64_t steps)
{
    const struct agent *agent = e->agent;
    const int64_t period = agent->model->plan.settings.target_period;
    const int64_t to_copy = period - agent->steps % period;
    if (e->period && steps >= to_copy) {
        powers_apply(e->step, &e->z, to_copy);
        copy_to_target(agent, e->z.m);
        powers_apply(e->period, &e->z, (steps - to_copy) / period);
        steps = (steps - to_copy) % period;
    }
    powers_apply(e->step, &e->z, steps);
}

static void apply_falling_steps(struct expected *e, int64_t steps)
{
    const struct agent *agent = e->agent;
    const struct plan *plan = &agent->model->plan;
    double *w = e->z.m.entries;
    double *target = w + agent->learned;
    for (int64_t t = agent->steps; t < agent->steps + steps; t++) {
        matrix_apply(e->mean, w, e->increment);
        vector_add(agent->learned, w, step_sizes_at(&agent->step_sizes, t)[0], e->increment);
        for (int i = 0; plan->has_target && (t + 1) % plan->settings.target_period == 0 && i < agent->n; i++) {
            target[i] = plan->settings.target_period > 1
                            ? w[i]
                            : target[i] + plan->settings.target_rate * (w[i] - target[i]);
        }
        e->z.exponent += vector_rescale(e->z.m.rows, w);
        if (agent->model->rewarded) { /* the 1 underflows if the weights soar, and must come back with them */
            w[agent->scaled] = times_power_of_two(1, -e->z.exponent);
        }
    }
}

static void advance_by_matrix(struct expected *e, int64_t steps)
{
    struct agent *agent = e->agent;
    if (agent->step_falls) {
        apply_falling_steps(e, steps);
    } else {
        apply_powers(e, steps);
    }
    agent_set_steps(agent, agent->steps + steps);
    const double exponent = fabs(e->z.exponent) < 200 ? 0 : e->z.exponent;
    for (int lane = 0; lane < LANES; lane++) {
        agent_set_exponent(agent, lane, exponent);
    }
    for (int i = 0; i < agent->scaled; i++) {
        agent->w[i] = lanes_all(times_power_of_two(e->z.m.entries[i], e->z.exponent - exponent));
    }
}

/* Fitted value iteration with the best action's backup. */
static void fit_greedy_backup(struct expected *e)
{
    struct agent *agent = e->agent;
    const struct model *model = agent->model;
    const struct features *f = &model->features;
    const struct block *mark = scope_mark(e->scope);
    lanes *values = NEW(e->scope, lanes, f->states);
    double *moments = NEW(e->scope, double, f->count);
    approximator_all_values(&model->approximator, agent->w, values, agent->scratch);
    for (int s = 0; s < f->states; s++) {
        const double target = expected_target(model, s, values, agent->learner.unit)[0];
        for (int k = 0; k < f->width; k++) {
            moments[features_index(f, s, k)] += model->share[s] * features_row(f, s)[k] * target;
        }
    }
    for (int i = 0; i < f->count; i++) {
        agent->w[i] = lanes_all(vector_dot(f->count, matrix_row(e->fit, i), moments));
    }
    agent->steps++;
    scope_release(e->scope, mark);
}

/* A large sparse problem is quicker to sum over than to square, until the sums take longer than any square. */
static bool is_quicker_as_matrix(const struct agent *agent)
{
    const struct plan *plan = &agent->model->plan;
    const double size = agent->scaled;
    const double steps = (double)plan->settings.steps;
    const double rows_summed = steps * problem_row_count(plan->problem);
    if (size <= 64 || size > MOST_THEORY_SIZE) {
        return size <= 64;
    }
    if (agent->step_falls) {
        return rows_summed > size * size * (steps / ROW_WORK);
    }
    /* Finding the matrix takes a sum for every few weights. */
    const bool is_long = rows_summed * ROW_WORK > LONG_WORK && steps > size / 4;
    return is_long || rows_summed > size * size * size;
}

/* With a constant step size, these runs take any number of steps at once. */
static void check_length(const struct expected *e)
{
    const struct plan *plan = &e->agent->model->plan;
    const double size = e->agent->scaled;
    const double rows = problem_row_count(plan->problem);
    const double step_work = e->becomes_matrix ? size * size : rows * ROW_WORK;
    const double most = fmax(ALWAYS_ALLOWED, floor(LONG_WORK / (step_work + ROW_WORK)));
    if ((double)plan->settings.steps > most) {
        scope_fail(e->scope,
                   "--steps: with a falling step size, expected updates are made one at a time, and the limit here "
                   "is %.0f; use fewer, or 'triad analyze' for the long term",
                   most);
    }
}

struct expected *expected_new(struct scope *scope, struct agent *agent)
{
    const struct model *model = agent->model;
    const struct plan *plan = &model->plan;
    struct expected *e = NEW(scope, struct expected, 1);
    *e = (struct expected){.scope = scope, .agent = agent};
    if (plan->rule->solving && model_is_greedy(model)) {
        const struct matrix gram = feature_products(scope, &model->features, model->share, NULL);
        const struct mean_increment regression = {gram, matrix_identity(scope, gram.rows), gram};
        e->fit = system_solved(scope, plan, regression, visited_basis(scope, model)).c;
        return e;
    }
    const bool worth_it = is_quicker_as_matrix(agent) && !agent->observer; /* a matrix has no parts to see */
    const bool changes = model_is_greedy(model) || (agent->step_falls && rule_has(plan->rule, LOOKS_AHEAD));
    e->becomes_matrix = plan->rule->solving || (!plan_lacks_verdict(plan) && !changes && worth_it);
    if (agent->step_falls && !plan_lacks_verdict(plan) && !model_is_greedy(model)) {
        check_length(e);
    }
    if (e->becomes_matrix && (plan->rule->solving || !plan->remembers)) {
        switch_to_matrix(e);
        return e;
    }
    e->field = field_new(scope, model, agent);
    if (plan->is_linear && !model_is_greedy(model)) {
        field_check_contract(scope, &e->field, agent_of(scope, model));
    }
    return e;
}

const struct field *expected_field(const struct expected *expected)
{
    return &expected->field;
}

bool expected_is_quick(const struct expected *expected)
{
    return expected->z.m.entries;
}

void expected_advance(struct expected *e, int64_t steps)
{
    for (; steps > 0 && !expected_is_quick(e); steps--) {
        if (e->fit.entries) {
            fit_greedy_backup(e);
            continue;
        }
        field_add_mean(&e->field, e->agent->total);
        agent_apply_total(e->agent);
        if (e->field.memory && !field_advance_memory(&e->field, 1e-15) && e->becomes_matrix) {
            switch_to_matrix(e);
        }
    }
    if (steps > 0) {
        advance_by_matrix(e, steps);
    }
}
