#include "check/frequencies.h"

#include "math/linalg.h"

#include <string.h>

static const double FALSE_ALARM = 1e-5; /* of all the tests together */

struct frequencies frequencies_new(struct scope *scope, const triad_problem *problem)
{
    const int rows = problem->first_row[problem->states];
    double *room = NEW(scope, double, 5L * rows);
    return (struct frequencies){problem,         rows, room, room + rows, room + 2L * rows, room + 3L * rows,
                                room + 4L * rows};
}

void frequencies_clear(struct frequencies *t)
{
    memset(t->prior, 0, 5 * (size_t)t->rows * sizeof(double));
}

static void expect_from_seen_states(struct frequencies *t)
{
    const int *first = t->problem->first_row;
    for (int s = 0; s < t->problem->states; s++) {
        double before = 0;
        double after = 0;
        for (int row = first[s]; row < first[s + 1]; row++) {
            before += t->prior[row];
            after += t->posterior[row];
        }
        if (after > 0) {
            vector_add(first[s + 1] - first[s], t->expected_there + first[s], after / before, t->prior + first[s]);
        }
    }
}

double frequencies_step(struct frequencies *t, bool counts)
{
    const double all = vector_normalise(t->rows, t->prior);
    const double fitting = vector_normalise(t->rows, t->posterior);
    if (counts && fitting > 0) {
        vector_add(t->rows, t->expected, 1, t->prior);
        vector_add(t->rows, t->seen, 1, t->posterior);
        expect_from_seen_states(t);
    }
    memset(t->prior, 0, (size_t)t->rows * sizeof(double));
    memset(t->posterior, 0, (size_t)t->rows * sizeof(double));
    return fitting / all;
}

static struct cell pooled(const struct frequencies *t, struct cell cell)
{
    const struct row *rows = t->problem->rows;
    const int end = cell.kind == BY_ROW ? cell.index + 1 : t->rows;
    for (int i = cell.kind == BY_ROW ? cell.index : 0; i < end; i++) {
        const int keys[] = {[BY_ACTION] = rows[i].action, [BY_STATE] = rows[i].from, [BY_ROW] = i};
        if (keys[cell.kind] == cell.index) {
            cell.seen += t->seen[i];
            cell.expected += cell.kind == BY_STATE ? t->expected[i] : t->expected_there[i];
        }
    }
    return cell;
}

/* A G-test of each action, state and row. exp(−G / 2) bounds the chance of each tail. */
bool frequencies_is_skewed(const struct frequencies *t, struct cell *skew)
{
    const double allowed = log(2 * 3 * t->rows / FALSE_ALARM);
    double worst = allowed;
    for (enum cell_kind kind = BY_ACTION; kind <= BY_STATE && worst == allowed; kind++) {
        for (int index = 0; index < (kind == BY_STATE ? t->problem->states : t->rows); index++) {
            const struct cell cell = pooled(t, (struct cell){kind, index});
            const double half_g =
                (cell.seen > 0 ? cell.seen * log(cell.seen / cell.expected) : 0) - cell.seen + cell.expected;
            if (half_g > worst) {
                worst = half_g;
                *skew = cell;
            }
        }
    }
    return worst > allowed;
}
