/* Tables, and the data of tables and figures as CSV. */
#include "experiment/study.h"

#include <string.h>

const char *csv_number(struct scope *scope, double value, int digits)
{
    return isnan(value)   ? "NaN"
           : isinf(value) ? (value > 0 ? "inf" : "-inf")
                          : text_format(scope, "%.*g", digits, value + 0.0);
}

void table_add_cells(triad_table *table, struct strings cells)
{
    struct scope *scope = &table->study->scope;
    if (table->count && cells.count != table->rows->count) {
        scope_fail(scope, "a row of the table '%s' has %d cells but its header has %d", table->name, cells.count,
                   table->rows->count);
    }
    GROW(scope, table->rows, table->count);
    table->rows[table->count++] = (struct strings){cells.count, COPY(scope, char *, cells.at, cells.count)};
}

triad_table *triad_table_add(triad_study *study, const char *name, const char *caption, const char *header)
{
    NEED(study);
    NEED(caption);
    NEED(header);
    triad_table *table = NEW(&study->scope, triad_table, 1);
    *table = (triad_table){study, study_file_name(study, name), .caption = triad_study_text(study, "%s", caption)};
    table_add_cells(table, text_split(&study->scope, header, '|'));
    GROW(&study->scope, study->tables, study->table_count);
    return study->tables[study->table_count++] = table;
}

void triad_table_row(triad_table *table, const char *format, ...)
{
    NEED(table);
    NEED(format);
    struct text row = text_new(&table->study->scope);
    TEXT_ADD_ARGUMENTS(&row, format);
    table_add_cells(table, text_split(row.scope, row.chars, '|'));
}

void table_add_numbers(triad_table *table, const char *label, const double *numbers, int count)
{
    const char **cells = NEW(&table->study->scope, const char *, count + 1);
    cells[0] = label;
    for (int i = 0; i < count; i++) {
        cells[i + 1] = isnan(numbers[i]) ? "" : csv_number(&table->study->scope, numbers[i], 10);
    }
    table_add_cells(table, (struct strings){count + 1, (char **)cells});
}

const char *table_csv(const triad_table *table)
{
    struct text csv = text_new(&table->study->scope);
    for (const struct strings *row = table->rows; row < table->rows + table->count; row++) {
        for (int i = 0; i < row->count; i++) {
            text_add(&csv, "%s%c", escape(csv.scope, CSV, row->at[i]), i + 1 < row->count ? ',' : '\n');
        }
    }
    return csv.chars;
}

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
    struct text title = text_new(scope);
    if (field != offsetof(struct point, x)) {
        const char *panel = escape(scope, PLAIN, series->panel->title);
        text_add(&title, "%s%s", panel, *panel ? ": " : "");
        text_add(&title, "%s%s%s", series->label, series->is_overlay ? " (expected)" : "",
                 *series->label ? ": " : "");
    }
    text_add(&title, "%s%s%s", scale == TRIAD_LOG10 ? "log10 " : "", name, suffix);
    text_add(&columns->header, "%s%s", columns->count ? "," : "", escape(scope, CSV, title.chars));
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
    struct scope *scope = &figure->study->scope;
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
