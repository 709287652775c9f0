#include "check/history_layout.h"

#include "base/grammar.h"

enum { FEW_TO_ORDER = 4, MOST_ARRANGEMENTS = 720 };

static int columns_of(const struct model *model, enum content content)
{
    const int n = model->features.count;
    if (content == WEIGHTS_AND_H) {
        return model->plan.has_correction ? 2 * n : -1;
    }
    return content == VALUES ? model->features.states : n;
}

static bool has_known_width(const struct model *model, const struct history *h)
{
    return h->columns == columns_of(model, WEIGHTS) || h->columns == columns_of(model, WEIGHTS_AND_H) ||
           h->columns == columns_of(model, VALUES);
}

/* By how much a column rises in every row, or NAN. */
static double stride_of(const struct history *h, int column)
{
    const double stride = h->rows < 3 ? NAN : history_at(h, 2, column)->value - history_at(h, 1, column)->value;
    for (int row = 1; row < h->rows; row++) {
        if (history_at(h, row, column)->value - history_at(h, row - 1, column)->value != stride) {
            return NAN;
        }
    }
    return stride;
}

/* There may be two: pandas puts its index before the program's own. */
static void drop_step_columns(struct layouts *l)
{
    struct history *h = &l->history;
    for (int k = 0; k < 3 && h->columns > 1; k++) {
        const int column = k < 2 ? 0 : h->columns - 1;
        const double stride = stride_of(h, column);
        if (stride >= 1 && stride == floor(stride)) {
            l->stride = stride;
            l->first_step = history_at(h, 0, column)->value == 1;
            h->first += column == 0 ? h->across : 0;
            h->columns--;
        }
    }
}

/* Drops as many columns that never move as it takes to reach a known width. A table of values often has a place for
 * the terminal state at one end or both, so the ends go first. */
static bool fit_width(struct scope *scope, const struct model *model, struct history *h)
{
    struct history narrow = *h;
    bool *is_dropped = NEW(scope, bool, h->columns);
    for (int k = 0; k < h->columns && !has_known_width(model, &narrow); k++) {
        const int column = k == 1 ? 0 : h->columns - (k ? k : 1);
        is_dropped[column] = 2 * (narrow.columns - 1) >= h->columns && stride_of(h, column) == 0;
        narrow.columns -= is_dropped[column];
    }
    if (narrow.columns == h->columns || !has_known_width(model, &narrow)) {
        return has_known_width(model, h);
    }
    struct printed *kept = NEW(scope, struct printed, (int64_t)h->rows * narrow.columns);
    narrow.first = kept;
    narrow.down = narrow.columns;
    narrow.across = 1;
    for (int row = 0; row < h->rows; row++) {
        for (int column = 0; column < h->columns; column++) {
            if (!is_dropped[column]) {
                *kept++ = *history_at(h, row, column);
            }
        }
    }
    *h = narrow;
    return true;
}

static struct history transposed(struct history h)
{
    struct history turned = h;
    turned.rows = h.columns;
    turned.columns = h.rows;
    turned.down = h.across;
    turned.across = h.down;
    return turned;
}

static struct layouts oriented(struct scope *scope, const struct model *model, struct history history)
{
    struct layouts l = {history, 1};
    drop_step_columns(&l);
    if (fit_width(scope, model, &l.history)) {
        return l;
    }
    const struct history h = l.history;
    l = (struct layouts){transposed(h), 1};
    drop_step_columns(&l);
    if (!fit_width(scope, model, &l.history)) {
        const int n = model->features.count;
        scope_fail_at(scope, h.path, 0,
                      "it has %s of %s, but a step needs %d for the weights%s, or %d for the values; "
                      "save only those, for one run of this problem",
                      counted(scope, h.rows, "row"), counted(scope, h.columns, "number"), n,
                      model->plan.has_correction ? text_format(scope, ", %d for w and h", 2 * n) : "",
                      model->features.states);
    }
    return l;
}

static void add(struct scope *scope, struct layouts *l, struct layout layout)
{
    for (int i = 0; i < l->count; i++) {
        if (l->at[i].content == layout.content &&
            memcmp(l->at[i].order, layout.order, (size_t)layout.count * sizeof(int)) == 0) {
            return;
        }
    }
    layout.order = COPY(scope, int, layout.order, layout.count);
    GROW(scope, l->at, l->count);
    l->at[l->count++] = layout;
}

/* Numbers the kinds of the rows of m. Rows that overlap the others alike, as the points of a star do, are of one
 * kind: exchanging them most likely just renames states. */
static int *kinds_of(struct scope *scope, struct matrix m)
{
    double *sum = NEW(scope, double, m.columns);
    double *mark = NEW(scope, double, m.rows);
    int *kind = NEW(scope, int, m.rows);
    for (int i = 0; i < m.rows; i++) {
        vector_add(m.columns, sum, 1, matrix_row(m, i));
    }
    for (int i = 0; i < m.rows; i++) {
        mark[i] = vector_dot(m.columns, matrix_row(m, i), sum) + M_PI * vector_norm(m.columns, matrix_row(m, i));
        while (kind[i] < i && (m.rows <= FEW_TO_ORDER || fabs(mark[kind[i]] - mark[i]) > 1e-9 * fabs(mark[i]))) {
            kind[i]++;
        }
    }
    return kind;
}

/* Fills the order from `place` on in every way that keeps each kind in its own order. */
static void arrange(struct scope *scope, struct layouts *l, struct layout layout, int *order, const int *kind,
                    bool *is_placed, int place)
{
    if (place == layout.count) {
        add(scope, l, layout);
    }
    for (int i = 0; i < layout.count; i++) {
        bool is_next = !is_placed[i];
        for (int earlier = 0; is_next && earlier < i; earlier++) {
            is_next = is_placed[earlier] || kind[earlier] != kind[i];
        }
        if (is_next) {
            order[place] = i;
            is_placed[i] = true;
            arrange(scope, l, layout, order, kind, is_placed, place + 1);
            is_placed[i] = false;
        }
    }
}

static double count_arrangements(int count, const int *kind)
{
    double ways = 1;
    for (int i = 0; i < count; i++) {
        int alike = 0;
        for (int j = 0; j <= i; j++) {
            alike += kind[j] == kind[i];
        }
        ways = ways * (i + 1) / alike;
    }
    return ways;
}

static void add_orders(struct scope *scope, struct layouts *l, struct layout layout, struct matrix items)
{
    const int n = layout.count;
    int *order = NEW(scope, int, n);
    layout.order = order;
    for (int width = 1; width <= n; width++) { /* a table, read by columns */
        for (int i = 0; n % width == 0 && i < n; i++) {
            order[i] = i % (n / width) * width + i / (n / width);
        }
        add(scope, l, layout);
    }
    const int *kind = kinds_of(scope, items);
    for (int shift = n - 1; shift > 0; shift--) { /* the last few first */
        for (int i = 0; kind[shift] != kind[shift - 1] && i < n; i++) {
            order[i] = (i + shift) % n;
        }
        add(scope, l, layout);
    }
    if (count_arrangements(n, kind) <= MOST_ARRANGEMENTS) {
        arrange(scope, l, layout, order, kind, NEW(scope, bool, n), 0);
    }
    for (int i = 0; i < n; i++) {
        order[i] = n - 1 - i;
    }
    add(scope, l, layout);
}

/* Does the first row lie nearer to the problem's initial weights in the first layout than in the second? */
static bool starts_nearer(const struct history *h, const double *const initial[], struct layout a, struct layout b)
{
    double distance[2] = {0};
    for (int i = 0; i < a.count; i++) {
        distance[0] += fabs(history_at(h, 0, i)->value - initial[a.content][a.order[i]]);
    }
    for (int i = 0; i < b.count; i++) {
        distance[1] += fabs(history_at(h, 0, i)->value - initial[b.content][b.order[i]]);
    }
    return distance[0] < 0.5 * distance[1];
}

struct layouts layouts_of(struct scope *scope, const struct model *model, struct history history)
{
    struct layouts l = oriented(scope, model, history);
    for (int i = 0; i < l.history.columns; i++) {
        if (isnan(history_at(&l.history, 0, i)->value)) {
            scope_fail_at(
                scope, history.path, history_at(&l.history, 0, i)->line,
                "the first step holds nan, inf or a number past 1e100; save a copy of the weights at each "
                "step, from the start of the run");
        }
    }
    const struct matrix features = features_matrix(scope, &model->features);
    for (enum content content = WEIGHTS; content <= VALUES; content++) {
        const bool repeats_weights = content == VALUES && matrix_is_identity(features);
        if (columns_of(model, content) == l.history.columns && !repeats_weights) {
            const struct matrix items = content == VALUES ? features : matrix_transpose(scope, features);
            add_orders(scope, &l, (struct layout){content, items.rows}, items);
        }
    }
    const double *const initial[] = {model->initial, model->initial, model_values(scope, model, model->initial)};
    for (int i = 1; i < l.count; i++) {
        for (int j = i; j > 0 && starts_nearer(&l.history, initial, l.at[j], l.at[j - 1]); j--) {
            const struct layout nearer = l.at[j];
            l.at[j] = l.at[j - 1];
            l.at[j - 1] = nearer;
        }
    }
    return l;
}
