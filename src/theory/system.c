#include "theory/system.h"

struct mean_increment system_solved(struct scope *scope, const struct plan *plan, struct mean_increment mean,
                                    struct matrix basis)
{
    mean.unseen = matrix_identity(scope, basis.columns);
    matrix_add(mean.unseen, 0, 0, -1, matrix_product(scope, matrix_transpose(scope, basis), basis));
    plan_solve(scope, plan, &mean);
    return mean;
}

struct system system_of_map(struct scope *scope, const struct plan *plan, struct matrix map)
{
    const int size = map.columns - 1;
    const struct system system = {
        plan, {map.rows, size, map.entries}, matrix_part(scope, map, 0, size, map.rows, 1).entries};
    for (int i = 0; i < map.rows; i++) {
        for (int j = 0; j < size; j++) {
            ENTRY(system.g, i, j) = 0 - ENTRY(map, i, j);
        }
    }
    return system;
}

struct system system_restricted(struct scope *scope, const struct system *system)
{
    const struct system *source = system->turned ? system->turned : system;
    if (matrix_is_identity(source->basis)) {
        return (struct system){
            .plan = system->plan, .g = source->g, .scale = system->scale, .noise = source->noise};
    }
    return (struct system){.plan = system->plan,
                           .g = matrix_between(scope, source->basis, source->g),
                           .scale = system->scale,
                           .noise = matrix_between(scope, matrix_sizes(scope, source->basis), source->noise)};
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
