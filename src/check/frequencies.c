#include "check/frequencies.h"

#include "math/matrix.h"

#include <string.h>

struct frequencies frequencies_new(struct scope *scope, const triad_problem *problem)
{
    const int rows = problem_row_count(problem);
    const int kinds = KINDS_PER_ACTION * action_count(problem);
    double *room = NEW(scope, double, 6LL * rows);
    return (struct frequencies){.problem = problem,
                                .rows = rows,
                                .prior = room,
                                .posterior = room + rows,
                                .expected = room + 2LL * rows,
                                .seen = room + 3LL * rows,
                                .expected_there = room + 4LL * rows,
                                .last = room + 5LL * rows,
                                .lift = NEW(scope, double, problem->states),
                                .lift_after = NEW(scope, double, action_count(problem)),
                                .linkage = NEW(scope, double, action_count(problem) + 1),
                                .last_step = NEW(scope, int, kinds),
                                .kind_steps = NEW(scope, int, kinds)};
}

void frequencies_clear(struct frequencies *f)
{
    memset(f->prior, 0, 6 * (size_t)f->rows * sizeof(double));
    memset(f->linkage, 0, ((size_t)action_count(f->problem) + 1) * sizeof(double));
    memset(f->kind_steps, 0, KINDS_PER_ACTION * (size_t)action_count(f->problem) * sizeof(int));
}

static int kind_of(const struct frequencies *f, int index)
{
    const struct row *row = &f->problem->rows[index];
    const int sign = (row->reward > 0) - (row->reward < 0);
    return KINDS_PER_ACTION * action_of(f->problem, row) + (row->to == END ? 2 + sign : 0);
}

static void count_kinds_of_step(struct frequencies *f)
{
    f->steps++;
    memcpy(f->last, f->posterior, (size_t)f->rows * sizeof(double));
    for (int row = 0; row < f->rows; row++) {
        if (f->posterior[row] > 0) {
            const int kind = kind_of(f, row);
            f->kind_steps[kind] += f->last_step[kind] != f->steps;
            f->last_step[kind] = f->steps;
        }
    }
}

struct update_kind frequencies_kind(const struct frequencies *f, int kind)
{
    struct update_kind k = {
        .action = kind / KINDS_PER_ACTION, .ends = kind % KINDS_PER_ACTION, .seen = f->kind_steps[kind]};
    int rows = 0;
    for (int i = 0; i < f->rows; i++) {
        const struct row *row = &f->problem->rows[i];
        if (kind_of(f, i) == kind && row_chance(row, BEHAVIOUR) > 0) {
            k.only = rows++ ? NULL : row;
            k.expected += f->expected_there[i];
            k.moves |= row->pi > 0 || f->problem->pairs;
        }
    }
    return k;
}

/* Half of the G statistic, which is Chernoff's bound for a Poisson count. */
double count_surprise(double seen, double expected)
{
    return (seen > 0 ? seen * log(seen / expected) : 0) - seen + expected;
}

static void expect_from_seen_states(struct frequencies *f)
{
    const int *first = f->problem->first_row;
    for (int s = 0; s < f->problem->states; s++) {
        double before = 0;
        double after = 0;
        for (int row = first[s]; row < first[s + 1]; row++) {
            before += f->prior[row];
            after += f->posterior[row];
        }
        if (after > 0) {
            vector_add(first[s + 1] - first[s], f->expected_there + first[s], after / before, f->prior + first[s]);
        }
        f->lift[s] = before > 0 ? after / before - 1 : 0;
    }
}

static void weigh_links(struct frequencies *f)
{
    const int actions = action_count(f->problem);
    double all = 0;
    for (int i = 0; i < f->rows; i++) {
        const struct row *row = &f->problem->rows[i];
        if (f->last[i] > 0 && row->to != END) {
            f->lift_after[action_of(f->problem, row)] += f->last[i] * f->lift[row->to];
        }
    }
    for (int action = 0; action < actions; action++) {
        f->linkage[action] += log(fmax(0, 1 + f->lift_after[action]));
        all += f->lift_after[action];
        f->lift_after[action] = 0;
    }
    f->linkage[actions] += log(1 + all / 2);
}

bool frequencies_are_linked(const struct frequencies *f)
{
    const int count = action_count(f->problem) + 1;
    bool is_so = false;
    for (int i = 0; i < count; i++) {
        is_so |= f->linkage[i] > log(count * DOUBTFUL_ODDS);
    }
    return is_so;
}

double frequencies_step(struct frequencies *f, bool counts)
{
    const double all = vector_normalise(f->rows, f->prior);
    const double fitting = vector_normalise(f->rows, f->posterior);
    if (counts && fitting > 0) {
        vector_add(f->rows, f->expected, 1, f->prior);
        vector_add(f->rows, f->seen, 1, f->posterior);
        expect_from_seen_states(f);
        weigh_links(f);
    }
    count_kinds_of_step(f);
    memset(f->prior, 0, (size_t)f->rows * sizeof(double));
    memset(f->posterior, 0, (size_t)f->rows * sizeof(double));
    return fitting / all;
}

/* A G-test of the cell against the other steps that could have fallen in it. exp(−G / 2) bounds the chance of each
 * tail, about ten times too high; and there are at most three cells for each row. */
static struct cell pooled(const struct frequencies *f, struct cell cell)
{
    const struct row *rows = f->problem->rows;
    const int *first = cell.kind == BY_ROW ? f->problem->first_row + rows[cell.index].from : (int[]){0, f->rows};
    double others_seen = 0;
    double others_expected = 0;
    for (int i = first[0]; i < first[1]; i++) {
        const int keys[] = {[BY_ACTION] = rows[i].action, [BY_STATE] = rows[i].from, [BY_ROW] = i};
        const double expected = cell.kind == BY_STATE ? f->expected[i] : f->expected_there[i];
        if (keys[cell.kind] == cell.index) {
            cell.seen += f->seen[i];
            cell.expected += expected;
        } else {
            others_seen += f->seen[i];
            others_expected += expected;
        }
    }
    const double half_g = count_surprise(cell.seen, cell.expected) + count_surprise(others_seen, others_expected);
    cell.odds = half_g - log(2 * 3 * f->rows / 10.0);
    return cell;
}

struct cell frequencies_skew(const struct frequencies *f, double odds)
{
    const int counts[] = {
        [BY_ACTION] = action_count(f->problem), [BY_ROW] = f->rows, [BY_STATE] = f->problem->states};
    struct cell worst = {0};
    for (enum cell_kind kind = BY_ACTION; kind <= BY_STATE && worst.odds == 0; kind++) {
        for (int index = 0; index < counts[kind]; index++) {
            const struct cell cell = pooled(f, (struct cell){kind, index});
            const double own = count_surprise(cell.seen, cell.expected);
            if (cell.odds > log(odds) && own >= count_surprise(worst.seen, worst.expected)) {
                worst = cell;
            }
        }
    }
    return worst;
}
