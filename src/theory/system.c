#include "theory/system.h"

#include "base/linalg.h"

#include <string.h>

struct probe probe_new(struct scope *scope, const struct model *model, bool small_steps)
{
    struct model *probed = COPY(scope, struct model, model, 1);
    probed->plan.rule = model->plan.rule->fit ? rule_find("td") : model->plan.rule;
    probed->plan.settings.replay = 0; /* uniform replay has the same mean */
    probed->rewarded = true;
    if (model->approximator.weights > MOST_THEORY_SIZE) {
        scope_fail(scope, "%d weights are past the limit of %d for exact theory; 'triad run' still simulates them",
                   model->approximator.weights, MOST_THEORY_SIZE);
    }
    struct agent *agent = agent_of(scope, probed);
    agent->frozen_choice = COPY(scope, lanes, agent->w, agent->n);
    agent->learner.alpha = lanes_all(small_steps ? 0 : model->plan.alpha);
    struct probe probe = {agent, field_new(scope, agent)};
    field_check_contract(scope, &probe.field, agent);
    if (model->plan.remembers) {
        field_settle_memory(scope, &probe.field, agent);
    }
    return probe;
}

/* Each lane holds a unit vector with the rewards off, or zero weights with the rewards on. */
struct matrix probe_affine_map(struct scope *scope, const struct probe *probe, const struct outcome *outcome)
{
    struct agent *agent = probe->agent;
    const struct plan *plan = &agent->model->plan;
    const struct matrix map = matrix_new(scope, agent->learned, agent->scaled + 1);
    for (int first = 0; first < map.columns; first += LANES) {
        memset(agent->w, 0, (size_t)agent->scaled * sizeof(lanes));
        memset(agent->total, 0, (size_t)agent->learned * sizeof(lanes));
        for (int lane = 0; lane < LANES; lane++) {
            agent->learner.unit[lane] = first + lane == agent->scaled;
            if (first + lane < agent->scaled) {
                agent->w[first + lane][lane] = 1;
            }
        }
        if (outcome) {
            field_add_outcome(&probe->field, agent, outcome, 1);
        } else {
            field_add_mean(&probe->field, agent);
        }
        for (int i = 0; i < map.rows; i++) {
            for (int lane = 0; lane < LANES && first + lane < map.columns; lane++) {
                ENTRY(map, i, first + lane) = (i < agent->n ? 1 : plan->settings.eta) * agent->total[i][lane];
            }
        }
    }
    for (int i = 0; i < agent_decayed(agent); i++) {
        ENTRY(map, i, i) -= plan->settings.l2;
    }
    return map;
}

struct matrix feature_products(struct scope *scope, const struct features *f, const double *share,
                               const double *targets)
{
    const struct matrix products = matrix_new(scope, f->count, f->count + (targets != NULL));
    for (int s = 0; s < f->states; s++) {
        const double *x = features_row(f, s);
        for (int j = 0; j < f->width; j++) {
            double *row = matrix_row(products, features_index(f, s, j));
            for (int k = 0; k < f->width && x[j] != 0; k++) {
                row[features_index(f, s, k)] += share[s] * x[j] * x[k];
            }
            if (targets) {
                row[f->count] += share[s] * x[j] * targets[s];
            }
        }
    }
    return products;
}

struct matrix visited_basis(struct scope *scope, const struct model *model)
{
    const struct matrix features = features_matrix(scope, &model->features);
    for (int s = 0; s < features.rows; s++) {
        if (model->share[s] == 0) {
            memset(matrix_row(features, s), 0, (size_t)features.columns * sizeof(double));
        }
    }
    const struct matrix basis = matrix_row_basis(scope, features, 0);
    return basis.rows == basis.columns ? matrix_identity(scope, basis.rows) : basis;
}

static struct matrix repeated_on_diagonal(struct scope *scope, struct matrix block, int times)
{
    const struct matrix m = matrix_new(scope, times * block.rows, times * block.columns);
    for (int k = 0; k < times; k++) {
        matrix_add(m, k * block.rows, k * block.columns, 1, block);
    }
    return m;
}

/* A gradient rule also moves along the features of next states. If those are never updated themselves,
 * the span of the updates takes the place of the span of the features. */
static void widen_basis(struct scope *scope, struct system *system, int decayed)
{
    const struct matrix moves = matrix_transpose(scope, system->g);
    for (int i = 0; i < decayed; i++) {
        ENTRY(moves, i, i) -= system->plan->settings.l2;
    }
    const struct matrix along = matrix_product(scope, moves, matrix_transpose(scope, system->basis));
    const struct matrix outside = matrix_product(scope, along, system->basis);
    matrix_add(outside, 0, 0, -1, moves);
    if (matrix_norm(outside) <= 1e-9 * system->scale) {
        return;
    }
    for (int i = 0; i < moves.rows; i++) {
        if (vector_norm(moves.columns, matrix_row(moves, i)) < 1e-12 * system->scale) {
            memset(matrix_row(moves, i), 0, (size_t)moves.columns * sizeof(double));
        }
    }
    system->basis = matrix_row_basis(scope, moves, 1e-11);
}

/* With unlimited data a least-squares rule is TD's expected update, preconditioned. */
static void apply_fit(struct scope *scope, struct system *system, struct matrix gram)
{
    const enum fit fit = system->plan->rule->fit;
    const int n = gram.rows;
    const struct matrix b = {n, 1, system->c};
    system->c = linalg_solve(scope, fit == FIT_FIXED_POINT ? system->g : gram, b).entries;
    system->g = fit == FIT_FIXED_POINT ? matrix_identity(scope, n) : linalg_solve(scope, gram, system->g);
    system->scale = 1;
    if (fit == FIT_WHOLE) { /* it drops whatever the features do not see */
        matrix_add(system->g, 0, 0, 1, matrix_identity(scope, n));
        matrix_add(system->g, 0, 0, -1,
                   matrix_product(scope, matrix_transpose(scope, system->basis), system->basis));
    }
}

struct system system_new(struct scope *scope, const struct model *model, const struct probe *probe)
{
    const struct agent *agent = probe->agent;
    const struct matrix map = probe_affine_map(scope, probe, NULL);
    const struct matrix gram = feature_products(scope, &model->features, model->share, NULL);
    struct system system = {
        .plan = &model->plan,
        .g = matrix_new(scope, agent->learned, agent->scaled),
        .c = matrix_part(scope, map, 0, agent->scaled, agent->learned, 1).entries,
        .start = NEW(scope, double, agent->scaled),
        .basis = repeated_on_diagonal(scope, visited_basis(scope, model), agent->learned / agent->n)};
    matrix_add(system.g, 0, 0, -1, matrix_part(scope, map, 0, 0, agent->learned, agent->scaled));
    system.scale = fmax(matrix_norm(gram), matrix_norm(system.g));
    for (int i = 0; i < agent->scaled; i++) {
        const bool is_h = i >= agent_decayed(agent) && i < agent->learned;
        system.start[i] = is_h ? 0 : model->initial[i % agent->n];
    }
    if (model->plan.rule->fit) {
        apply_fit(scope, &system, gram);
    } else if (system.basis.rows < system.basis.columns && model->plan.sampler != TRAJECTORY) {
        widen_basis(scope, &system, agent_decayed(agent));
    }
    return system;
}

struct system system_restricted(struct scope *scope, const struct system *system)
{
    const struct matrix columns = repeated_on_diagonal(scope, system->basis, system->plan->has_target ? 2 : 1);
    const struct matrix rows = matrix_product(scope, system->basis, system->g);
    return (struct system){.plan = system->plan,
                           .g = matrix_product(scope, rows, matrix_transpose(scope, columns)),
                           .scale = system->scale};
}

struct matrix system_square(struct scope *scope, const struct system *system)
{
    const int n = system->g.rows;
    const struct matrix square = matrix_part(scope, system->g, 0, 0, n, n);
    if (system->plan->has_target) {
        matrix_add(square, 0, 0, 1, matrix_part(scope, system->g, 0, n, n, n));
    }
    return square;
}

struct matrix system_step(struct scope *scope, const struct system *system)
{
    const int n = system->g.rows;
    const int size = system->g.columns;
    const double rate = system->plan->settings.target_rate;
    const struct matrix step = matrix_identity(scope, size + 1);
    matrix_add(step, 0, 0, -system->plan->alpha, system->g);
    if (system->c) {
        matrix_add(step, 0, size, system->plan->alpha, (struct matrix){n, 1, system->c});
    }
    for (int i = 0; i < n && rate < 1; i++) { /* the average moves towards the new weights */
        ENTRY(step, n + i, n + i) = 1 - rate;
        vector_add(size + 1, matrix_row(step, n + i), rate, matrix_row(step, i));
    }
    return step;
}
