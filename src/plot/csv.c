/* The data of a figure as CSV. */
#include "plot/figure.h"

#include <string.h>

struct column {
    const triad_series *series;
    size_t field; /* the offset in struct point */
};

struct columns {
    struct text header;
    struct column *at;
    int count;
};

static int add_column(struct columns *columns, const triad_series *series, size_t field, const char *name,
                      triad_scale scale, const char *suffix)
{
    struct scope *scope = columns->header.scope;
    const char *panel = escape(scope, PLAIN, series->panel->title);
    const char *owner = field == offsetof(struct point, x)
                            ? ""
                            : text_format(scope, "%s%s%s%s%s", panel, *panel ? ": " : "", series->label,
                                          series->is_overlay ? " (expected)" : "", *series->label ? ": " : "");
    const char *title = text_format(scope, "%s%s%s%s", owner, scale == TRIAD_LOG10 ? "log10 " : "", name, suffix);
    text_add(&columns->header, "%s%s", columns->count ? "," : "", escape(scope, CSV, title));
    GROW(scope, columns->at, columns->count);
    columns->at[columns->count] = (struct column){series, field};
    return ++columns->count;
}

static bool same_x(const triad_series *a, const triad_series *b)
{
    bool same = a && a->count == b->count && strcmp(a->panel->x.label, b->panel->x.label) == 0;
    for (int i = 0; same && i < a->count; i++) {
        same = a->points[i].x == b->points[i].x;
    }
    return same;
}

static void add_series(struct columns *columns, triad_series *s, const triad_series *previous)
{
    const triad_panel *panel = s->panel;
    if (s->is_mark && isnan(s->points->x)) {
        return;
    }
    const char *x_name =
        s->is_mark ? text_format(columns->header.scope, "%s: %s", s->label, panel->x.label) : panel->x.label;
    s->x_column = same_x(previous, s)
                      ? previous->x_column
                      : add_column(columns, s, offsetof(struct point, x), x_name, panel->x.scale, "");
    if (s->is_mark) {
        return;
    }
    s->y_column = add_column(columns, s, offsetof(struct point, y), s->quantity, panel->y.scale, "");
    if (s->style == TRIAD_CELLS) {
        add_column(columns, s, offsetof(struct point, low), panel->z.label, panel->z.scale, "");
    } else if (s->banded) {
        add_column(columns, s, offsetof(struct point, low), s->quantity, panel->y.scale, " low");
        add_column(columns, s, offsetof(struct point, high), s->quantity, panel->y.scale, " high");
    }
}

/* Each series has its own columns, after a column of x that neighbours share if they can. */
const char *figure_csv(const triad_figure *figure, json_t *exact)
{
    struct scope *scope = figure->scope;
    struct columns columns = {.header = text_new(scope)};
    const triad_series *previous = NULL;
    int rows = 0;
    for (int p = 0; p < figure->count; p++) {
        for (int i = 0; i < figure->panels[p]->count; i++) {
            triad_series *series = figure->panels[p]->series[i];
            add_series(&columns, series, previous);
            rows = series->count > rows ? series->count : rows;
            previous = series->is_mark ? NULL : series;
        }
    }
    struct text csv = columns.header;
    for (int row = 0; row < rows; row++) {
        for (int c = 0; c < columns.count; c++) {
            const struct column *column = &columns.at[c];
            text_put(&csv, c ? "," : "\n", 1);
            if (row < column->series->count) {
                const double value = *(const double *)((const char *)&column->series->points[row] + column->field);
                text_add(&csv, "%s", csv_number(scope, value, 10));
            }
            if (row == 0 && column->series->is_simulated) {
                json_array_append_new(exact, json_integer(c));
            }
        }
    }
    text_add(&csv, "\n");
    return csv.chars;
}
