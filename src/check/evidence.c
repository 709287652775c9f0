#include "check/evidence.h"

#include "learn/kernel.h"

enum {
    CLEAR = 30, /* a step of so many tolerances has a direction that chance would not match */
    MOST_LOOKED_AT = 2000,
    ENOUGH_TURNS = 10
};
static const double WORK_OF_A_LOOK = 3e7;

/* What else a step may lie along, beside its state's features. */
enum freedom { NOTHING_ELSE, LAST_STEP, NEXT_STATE };

struct directions {
    struct decoder *d;
    struct matrix along; /* a row for each state: how an update along its features moves the columns */
    int first, steps;    /* the first column of the vector in hand, and the steps to look at */
    double *last;
};

static struct directions directions_of(struct inquiry *q, const struct layout *layout)
{
    struct decoder *d = q->decoder;
    const struct matrix x = d->t.features;
    decoder_suspect(d, &(struct suspect){layout, q->rules[0], EVENLY, .is_single = q->is_single});
    const struct matrix along =
        layout->content == VALUES ? matrix_product(q->scope, x, matrix_transpose(q->scope, x)) : x;
    const double affordable = fmax(50, WORK_OF_A_LOOK / d->frequencies.rows / along.columns);
    return (struct directions){d, along, 0, (int)fmin(fmin(d->steps, MOST_LOOKED_AT), affordable),
                               NEW(q->scope, double, along.columns)};
}

/* The distance of v from the span of a and b. Either may be NULL. Squares cancel, which costs half the digits. */
static double distance_from_span(int n, const double *v, const double *a, const double *b)
{
    const double aa = a ? vector_dot(n, a, a) : 0;
    const double va = aa > 0 ? vector_dot(n, v, a) : 0;
    double left = vector_dot(n, v, v) - (aa > 0 ? va * va / aa : 0);
    if (b) {
        const double share = aa > 0 ? vector_dot(n, a, b) / aa : 0;
        const double whole = vector_dot(n, b, b);
        const double bb = whole - share * share * aa;
        const double vb = vector_dot(n, v, b) - share * va;
        left -= bb > 1e-9 * whole ? vb * vb / bb : 0;
    }
    return sqrt(fmax(left, 0));
}

/* Takes the step in hand, and returns how far rounding may have turned it. */
static double load_step(const struct directions *v, int step)
{
    struct tolerance *t = &v->d->t;
    tolerance_load(t, step);
    return 2 * vector_norm(v->along.columns, t->rounding + v->first) +
           1e-6 * vector_norm(v->along.columns, t->moved + v->first);
}

enum { UNCLEAR = -1, MIXED = -2 };

/* The first state along whose features the step lies, or else UNCLEAR or MIXED. */
static int state_of_step(const struct directions *v, int step, enum freedom freedom)
{
    const triad_problem *problem = v->d->model->plan.problem;
    const int n = v->along.columns;
    const double *moved = v->d->t.moved + v->first;
    double tolerance = load_step(v, step);
    const double last_size = freedom == LAST_STEP ? vector_norm(n, v->last) : 0;
    const double *other = last_size > 0 ? v->last : NULL;
    tolerance *= other ? 1 + 3 * vector_norm(n, moved) / last_size : 1;
    if (!(distance_from_span(n, moved, other, NULL) > CLEAR * tolerance)) {
        return UNCLEAR;
    }
    for (int s = 0; s < problem->states; s++) {
        const int rows = freedom == NEXT_STATE ? problem->first_row[s + 1] - problem->first_row[s] : 1;
        for (int k = 0; k < rows; k++) {
            const int to = problem->rows[problem->first_row[s] + k].to;
            other = freedom == NEXT_STATE && to != END ? matrix_row(v->along, to) : other;
            if (distance_from_span(n, moved, other, matrix_row(v->along, s)) <= tolerance) {
                return s;
            }
        }
    }
    return MIXED;
}

static bool may_follow(const triad_problem *problem, int from, int to)
{
    bool may = false;
    for (int i = problem->first_row[from]; i < problem->first_row[from + 1]; i++) {
        may |= problem->rows[i].to == to || problem->rows[i].to == END;
    }
    return may;
}

/* If rows held several updates, the state would change within a row as often as between two rows, and mix their
 * directions. Rows that stand still hide updates, so a turn counts by the share of rows that move; and by that
 * again where a mixed row after a still one is excused. */
static bool keeps_to_features(const struct directions *v, enum freedom freedom)
{
    const int n = v->along.columns;
    int moving = 0;
    int mixed = 0;
    int turns = 0;
    int followed = 0;
    memset(v->last, 0, (size_t)n * sizeof *v->last);
    for (int step = 0, last = UNCLEAR; step < v->steps; step++) {
        const bool was_still = vector_largest(n, v->last) == 0;
        const int state = state_of_step(v, step, freedom);
        moving += vector_largest(n, v->d->t.moved + v->first) > 0;
        mixed += state == MIXED && !(freedom == LAST_STEP && was_still); /* then the trace grew unseen */
        if (state >= 0 && last >= 0 && state != last) {
            turns++;
            followed += may_follow(v->d->model->plan.problem, last, state);
        }
        last = state;
        memcpy(v->last, v->d->t.moved + v->first, (size_t)n * sizeof *v->last);
    }
    /* Any order of a table's columns keeps to its features, so there the order must show as well. */
    const bool is_table = v->d->t.gains.row == v->d->t.gains.largest && n == v->along.rows;
    const double counted = turns * pow((double)moving / v->steps, freedom == LAST_STEP ? 2 : 1);
    /* Between steps that stand still, two updates in a row would lie in the plane of the first. */
    if (freedom == NEXT_STATE && 4 * moving < 3 * v->steps) {
        return false;
    }
    return n >= (freedom == NOTHING_ELSE ? 2 : 3) && counted >= ENOUGH_TURNS && mixed <= counted / ENOUGH_TURNS &&
           (!is_table || 2 * followed >= turns);
}

/* A share q of updates have ρ = 0, and leave w alone. A row of two or more, or a mean over runs, does so with a
 * chance of at most q times the largest such share of any state. Steps at which a small update could pass for ρ = 0
 * are left out. */
static bool stands_still_as_single(const struct directions *v)
{
    struct decoder *d = v->d;
    const int n = v->along.columns;
    double idle = 0;
    double most = 0;
    for (int s = 0; s < v->along.rows; s++) {
        double here = 0;
        for (int i = d->first_move[s]; i < d->first_move[s + 1]; i++) {
            here += d->moves[i].pi == 0 ? d->moves[i].chance : 0;
        }
        idle += d->model->share[s] * here;
        most = fmax(most, here);
    }
    double rows = 0;
    double still = 0;
    memset(d->carried, 0, (size_t)d->u.size * sizeof(lanes));
    for (int step = 0; idle > 0 && step < v->steps; step++) {
        const double tolerance = load_step(v, step);
        bool is_clear = true;
        for (int i = 0; is_clear && i < d->first_move[v->along.rows]; i++) {
            if (d->moves[i].pi > 0) {
                decoder_apply(d, &d->moves[i], d->carried);
                is_clear = sqrt(dot(d->u.n, d->u.change, d->u.change)[0]) > tolerance;
            }
        }
        rows += is_clear;
        still += is_clear && vector_largest(n, d->t.moved) == 0;
    }
    const double thinned = idle * most * rows;
    return still > thinned && still < rows &&
           count_surprise(still, thinned) + count_surprise(rows - still, rows - thinned) > log(DOUBTFUL_ODDS);
}

bool rows_look_single(struct inquiry *q, const struct layout *layout)
{
    struct directions v = directions_of(q, layout);
    if (stands_still_as_single(&v) || keeps_to_features(&v, NOTHING_ELSE) || keeps_to_features(&v, LAST_STEP) ||
        (q->model->plan.has_correction && keeps_to_features(&v, NEXT_STATE))) {
        return true;
    }
    v.first = v.along.columns;
    return layout->content == WEIGHTS_AND_H && keeps_to_features(&v, NOTHING_ELSE);
}

static int steps_along_features(struct inquiry *q, const struct layout *layout)
{
    enum { STEPS = 200 };
    const struct block *mark = scope_mark(q->scope);
    struct directions v = directions_of(q, layout);
    v.first = layout->content == WEIGHTS_AND_H ? v.along.columns : 0;
    int count = 0;
    for (int step = 0; step < v.steps && step < STEPS; step++) {
        count += history_moves(v.d->t.history, step) && state_of_step(&v, step, NOTHING_ELSE) >= 0;
    }
    q->decoder->u.work += (double)STEPS * v.along.rows * v.along.columns;
    scope_release(q->scope, mark);
    return count;
}

const struct layout *layout_by_directions(struct inquiry *q, const struct layout *usual)
{
    const double end = q->decoder->u.work + WORK_OF_A_LOOK;
    const struct layout *best = usual;
    int most = steps_along_features(q, usual);
    const int needed = most + most / 4;
    for (int i = 0; i < q->layouts->count && q->decoder->u.work < end; i++) {
        const int count = steps_along_features(q, &q->layouts->at[i]);
        if (count > most && count > needed) {
            most = count;
            best = &q->layouts->at[i];
        }
    }
    return best;
}

/* ---- Other features ---- */

/* Lists the directions of steps that lie along no state's features, each by its clearest step. False if there are
 * more than states. */
static bool list_foreign(const struct directions *v, struct matrix *foreign, double *blur, bool *is_used)
{
    const int n = v->along.columns;
    const double *moved = v->d->t.moved;
    for (int step = 0; step < v->steps; step++) {
        const int state = state_of_step(v, step, NOTHING_ELSE);
        if (state >= 0) {
            is_used[state] = true;
        }
        if (state != MIXED) {
            continue;
        }
        const double size = vector_norm(n, moved);
        const double own = load_step(v, step) / size;
        int k = 0;
        while (k < foreign->rows &&
               distance_from_span(n, moved, matrix_row(*foreign, k), NULL) > (own + blur[k]) * size) {
            k++;
        }
        if (k == v->along.rows) {
            return false;
        }
        if (k == foreign->rows || own < blur[k]) {
            foreign->rows += k == foreign->rows;
            blur[k] = own;
            for (int i = 0; i < n; i++) {
                ENTRY(*foreign, k, i) = moved[i] / size;
            }
        }
    }
    return foreign->rows > 0;
}

static int nearest_unused(struct matrix x, const double *direction, const bool *is_used)
{
    int nearest = -1;
    double most = -1;
    for (int s = 0; s < x.rows; s++) {
        const double cosine =
            fabs(vector_dot(x.columns, direction, matrix_row(x, s))) / vector_norm(x.columns, matrix_row(x, s));
        if (!is_used[s] && cosine > most) {
            most = cosine;
            nearest = s;
        }
    }
    return nearest;
}

int features_seen(struct inquiry *q, const struct layout *layout, const double *tables[FEATURE_GUESSES])
{
    const struct directions v = directions_of(q, layout);
    const int n = v.along.columns;
    struct matrix foreign = matrix_top(matrix_new(q->scope, v.along.rows, n), 0);
    bool *is_used = NEW(q->scope, bool, v.along.rows);
    if (layout->content != WEIGHTS || q->rules[0]->control ||
        !list_foreign(&v, &foreign, NEW(q->scope, double, v.along.rows), is_used)) {
        return 0;
    }
    struct matrix guesses[FEATURE_GUESSES];
    for (int g = 0; g < FEATURE_GUESSES; g++) {
        guesses[g] = matrix_copy(q->scope, v.along);
        tables[g] = guesses[g].entries;
    }
    for (int k = 0; k < foreign.rows; k++) {
        const double *unit = matrix_row(foreign, k);
        const int s = nearest_unused(v.along, unit, is_used);
        if (s < 0) {
            return 0;
        }
        is_used[s] = true;
        const double *x = matrix_row(v.along, s);
        const double sign = vector_dot(n, unit, x) < 0 ? -1 : 1;
        /* As long as the state's own, with the same largest entry, or with a largest entry of 1. */
        const double lengths[] = {vector_norm(n, x), vector_largest(n, x) / vector_largest(n, unit),
                                  1 / vector_largest(n, unit)};
        for (int g = 0; g < FEATURE_GUESSES; g++) {
            for (int i = 0; i < n; i++) {
                const double entry = sign * lengths[g] * unit[i];
                ENTRY(guesses[g], s, i) =
                    fabs(entry - round(100 * entry) / 100) < 3e-4 ? round(100 * entry) / 100 + 0 : entry;
            }
        }
    }
    return FEATURE_GUESSES;
}
