#include "theory/affine_map.h"

#include <string.h>

void assume_units(struct agent *agent, int first, lanes *z, lanes *total)
{
    const struct sizes size = agent_sizes(agent);
    memset(z, 0, (size_t)(size.scaled + 1) * sizeof *z);
    memset(total, 0, (size_t)size.learned * sizeof *total);
    for (int lane = 0; lane < LANES && first + lane <= size.scaled; lane++) {
        z[first + lane][lane] = 1;
    }
    agent_assume(agent, z, z[size.scaled]);
}

void keep_columns(struct matrix map, int first, const lanes *total)
{
    for (int i = 0; i < map.rows; i++) {
        for (int lane = 0; lane < LANES && first + lane < map.columns; lane++) {
            ENTRY(map, i, first + lane) = total[i][lane];
        }
    }
}

/* Each lane holds a unit vector with the rewards off, or zero weights with the rewards on. */
static void probe_weights(struct scope *scope, const struct field *field, const struct transition *transition,
                          struct matrix map)
{
    lanes *z = NEW(scope, lanes, map.columns);
    lanes *total = NEW(scope, lanes, map.rows);
    for (int first = 0; first < map.columns; first += LANES) {
        assume_units(field->agent, first, z, total);
        if (transition) {
            field_add_transition(field, transition, 1, total);
        } else {
            field_add_mean(field, total);
        }
        keep_columns(map, first, total);
        scope_pulse(scope);
    }
}

struct matrix field_affine_map(struct scope *scope, const struct field *field, const struct transition *transition)
{
    const struct plan *plan = &field->model->plan;
    const struct sizes size = field->size;
    const struct matrix map = matrix_new(scope, size.learned, size.scaled + 1);
    /* A control rule picks its own next features. */
    const bool by_slots = !transition && size.n > FEW_WEIGHTS && !plan->rule->control && !plan->problem->pairs;
    if (!by_slots || !slots_add_map(scope, field, map)) {
        probe_weights(scope, field, transition, map);
    }
    for (int64_t i = (int64_t)size.n * map.columns; i < (int64_t)map.rows * map.columns; i++) {
        map.entries[i] *= plan->settings.eta;
    }
    matrix_shift(matrix_top(map, size.decayed), -plan->settings.l2);
    return map;
}
