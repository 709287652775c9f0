#include "check/tolerance.h"

#include "learn/kernel.h"
#include "math/frame.h"

enum {
    MOST_STEPS = 100000,
    SETTLED = 100, /* so many last steps, each of fewer roundings than this, leave nothing more to test */
    TELLING = 10   /* a step of so many tolerances would not match by chance */
};

static double larger(double a, double b)
{
    return a > b ? a : b; /* fmax is a call, and this is the inner loop */
}

static double largest_row_sum(struct scope *scope, struct matrix m)
{
    const struct matrix sizes = matrix_sizes(scope, m);
    double largest = 0;
    for (int row = 0; row < m.rows; row++) {
        largest = fmax(largest, vector_normalise(m.columns, matrix_row(sizes, row)));
    }
    return largest;
}

/* How far a row lies from the one before, in roundings. NAN if it has overflowed. */
static double roundings_moved(const struct history *h, int row)
{
    double most = 0;
    for (int i = 0; i < h->columns; i++) {
        const struct printed *a = history_at(h, row - 1, i);
        const struct printed *b = history_at(h, row, i);
        if (isnan(a->value) || isnan(b->value)) {
            return NAN;
        }
        most = fmax(most, fabs(b->value - a->value) / (a->rounding + b->rounding + 1e-12 * fabs(a->value)));
    }
    return most;
}

int steps_worth_checking(const struct history *h)
{
    int steps = 0;
    for (int step = 0, small = 0; step + 1 < h->rows && step < MOST_STEPS; step++) {
        const double moved = roundings_moved(h, step + 1);
        if (isnan(moved)) {
            break;
        }
        small = moved >= SETTLED ? 0 : small;
        steps = small < SETTLED ? step + 1 : steps;
        small += moved > 0 && moved < SETTLED;
    }
    return steps;
}

struct tolerance tolerance_new(struct scope *scope, const struct model *model, const struct history *history,
                               struct updater *u)
{
    const triad_problem *problem = model->plan.problem;
    struct tolerance t = {model, history, u, .gains.ratio = 1};
    t.features = features_matrix(scope, &model->features);
    t.gains.row = largest_row_sum(scope, t.features);
    for (int64_t i = 0; i < (int64_t)problem->states * u->n; i++) {
        t.gains.largest = fmax(t.gains.largest, fabs(t.features.entries[i]));
        t.gains.is_signed |= t.features.entries[i] < 0;
    }
    if (history->columns == problem->states) { /* any weights with these values move the values alike */
        const struct matrix turned = matrix_transpose(scope, t.features);
        t.inverse = frame_solve(scope, matrix_product(scope, turned, t.features), turned, 0);
        t.gains.projection = largest_row_sum(scope, matrix_product(scope, t.features, t.inverse));
    }
    for (const struct row *row = problem->rows; row < problem->rows + problem_row_count(problem); row++) {
        t.gains.ratio = fmax(t.gains.ratio, row->mu > 0 && !problem->pairs ? row->pi / row->mu : 0);
        t.gains.reward = fmax(t.gains.reward, fabs(row->reward));
    }
    t.before = NEW(scope, double, history->columns);
    t.moved = NEW(scope, double, history->columns);
    t.rounding = NEW(scope, double, history->columns);
    return t;
}

void tolerance_load(struct tolerance *t, int step)
{
    const struct layout *layout = t->layout;
    const struct history *h = t->history;
    double rounding = 0;
    t->largest = t->largest_move = 0;
    t->is_telling = false;
    for (int column = 0; column < h->columns; column++) {
        const struct printed *a = history_at(h, step, column);
        const struct printed *b = history_at(h, step + 1, column);
        const int i =
            column < layout->count ? layout->order[column] : layout->count + layout->order[column - layout->count];
        t->before[i] = a->value;
        t->moved[i] = b->value - a->value;
        t->rounding[i] = a->rounding + b->rounding;
        rounding = larger(rounding, a->rounding);
        t->largest = larger(t->largest, larger(fabs(a->value), fabs(b->value)));
        t->largest_move = larger(t->largest_move, fabs(t->moved[i]));
    }
    /* Values that shrink may still come from large weights. */
    t->peak = layout->content == VALUES ? fmax(t->peak, t->largest) : t->largest;
    const double arithmetic = (t->is_single ? 0x1p-22 : 1e-12) * t->peak;
    for (int i = 0; i < h->columns; i++) {
        t->rounding[i] += 2 * arithmetic;
    }
    t->is_faint = t->largest_move <= SETTLED * vector_largest(h->columns, t->rounding);
    t->error = 2 * (layout->content == VALUES ? t->gains.projection : t->gains.row) * (rounding + arithmetic) +
               (t->is_single ? 0x1p-22 : 1e-15) * t->gains.reward;
    t->u->nudge = t->error;
    updater_set_time(t->u, (int64_t)step + t->first_update);
    for (int i = 0; i < t->u->n; i++) {
        t->u->w[i] =
            lanes_all(layout->content == VALUES ? vector_dot(h->columns, matrix_row(t->inverse, i), t->before)
                                                : t->before[i]);
    }
    t->u->work += 20.0 * h->columns + (layout->content == VALUES ? t->u->n * h->columns / 4.0 : 0);
}

static double largest_gap(int count, const lanes *x)
{
    double gap = 0;
    for (int i = 0; i < count; i++) {
        gap = larger(gap, fabs(x[i][1] - x[i][0]));
    }
    return gap;
}

double tolerance_slack(const struct tolerance *t, const lanes *hidden)
{
    const struct updater *u = t->u;
    if (u->size == u->memory) {
        return 0;
    }
    double memory = 0;
    for (int i = 0; i < u->memory; i++) {
        memory = larger(memory, fabs(hidden[u->second + i][0]));
    }
    const double gap = t->layout->content == WEIGHTS_AND_H ? 0 : largest_gap(u->second, hidden);
    return t->gains.ratio * (t->gains.largest + memory) * (t->error + t->gains.row * gap);
}

double tolerance_predicted(const struct tolerance *t, const lanes *change, int i)
{
    const int n = t->u->n;
    return t->layout->content == VALUES ? dot(n, t->u->features + (int64_t)i * n, change)[0] : change[i][0];
}

bool tolerance_fits(struct tolerance *t, const lanes *change, double slack)
{
    const int n = t->u->n;
    const bool has_values = t->layout->content == VALUES;
    const int end = t->part == ONLY_W ? n : t->history->columns;
    double allowed = 0;
    bool is_telling = false;
    for (int i = t->part == ONLY_H ? n : 0; i < end; i++) {
        if (i == 0 || (i == n && !has_values)) {
            const double rate = fabs(t->u->rates[i > 0]);
            allowed = 3 * larger(largest_gap(n, change + i), rate * slack) * (has_values ? t->gains.row : 1);
        }
        const double predicted = tolerance_predicted(t, change, i);
        const double tolerance = 1.5 * t->rounding[i] + allowed;
        t->u->work += has_values ? n / 2.0 : 0;
        if (!(fabs(predicted - t->moved[i]) <= tolerance)) {
            return false;
        }
        is_telling |= fabs(t->moved[i]) > TELLING * tolerance;
    }
    t->is_telling |= is_telling;
    return true;
}

bool tolerance_is_alike(const struct tolerance *t, const lanes *hidden)
{
    const struct updater *u = t->u;
    const double in_h = 0.1 * t->error / t->gains.row;
    const double in_memory = 0.1 * t->error / (t->gains.reward + 2 * t->gains.row * t->largest + t->error);
    for (int i = t->layout->content == WEIGHTS_AND_H ? u->second : 0; i < u->size; i++) {
        const bool is_memory = i >= u->second && i < u->second + u->memory;
        if (fabs(u->hidden[i][0] - hidden[i][0]) > (is_memory ? in_memory : in_h)) {
            return false;
        }
    }
    return true;
}

bool tolerance_has_tie(const struct tolerance *t)
{
    const struct plan *plan = &t->model->plan;
    const int n = t->u->n;
    for (int s = 0; plan->maximises && (plan->keeps_traces || t->u->second) && s < plan->problem->states; s++) {
        for (int other = t->model->pairs[s].first; other < s; other++) {
            const lanes gap = dot(n, t->u->features + (int64_t)s * n, t->u->w) -
                              dot(n, t->u->features + (int64_t)other * n, t->u->w);
            if (fabs(gap[0]) <= t->error) {
                return true;
            }
        }
    }
    return false;
}
