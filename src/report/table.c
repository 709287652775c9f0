#include "report/table.h"

#include "base/ascii.h"
#include "base/number.h"
#include "base/program.h"
#include "math/elementary.h"

#include <limits.h>
#include <string.h>

enum { TERMINAL_WIDTH = 100, NARROWEST_WRAP = 24, FILE_DIGITS = 10, TERMINAL_DIGITS = 4 };
enum medium { TERMINAL, PAGE };

struct table_cell cell_text(const char *text)
{
    return (struct table_cell){text ? CELL_TEXT : CELL_EMPTY, .text = text};
}

struct table_cell cell_words(const char *words)
{
    return (struct table_cell){words ? CELL_WORDS : CELL_EMPTY, .text = words};
}

struct table_cell cell_number(double number)
{
    return (struct table_cell){isnan(number) ? CELL_EMPTY : CELL_NUMBER, .number = number};
}

struct table_cell cell_power(double log10_number)
{
    return (struct table_cell){isnan(log10_number) ? CELL_EMPTY : CELL_POWER, .number = log10_number};
}

struct table_cell cell_count(int64_t count)
{
    return (struct table_cell){CELL_COUNT, .number = (double)count};
}

struct table_cell cell_weight(struct scope *scope, int index)
{
    return cell_text(text_format(scope, "w%d", index + 1));
}

struct table_cell cell_said(struct table_cell cell, const char *words)
{
    cell.said = words;
    return cell;
}

triad_table *table_new(struct scope *scope, const char *name, const char *caption, const char *header)
{
    triad_table *table = COPY(scope, triad_table, (&(triad_table){scope, name, caption}), 1);
    const struct strings headings = header ? text_split(scope, header, '|') : (struct strings){0};
    for (int i = 0; i < headings.count; i++) {
        table_column(table, ascii_words(scope, headings.at[i]), headings.at[i]);
    }
    return table;
}

void table_column(triad_table *table, const char *name, const char *heading)
{
    GROW(table->scope, table->heads, table->columns);
    table->heads[table->columns++] = (struct table_column){name, heading};
}

void table_put(triad_table *table, const struct table_cell *cells, int count)
{
    for (int i = 0; i < count; i++) {
        GROW(table->scope, table->cells, table->cell_count);
        table->cells[table->cell_count++] = cells[i];
    }
}

static void check_row(const triad_table *table, int count)
{
    if (count != table->columns) {
        scope_fail(table->scope, "a row of the table '%s' has %d cells but its header has %d", table->name, count,
                   table->columns);
    }
}

void table_add_cells(triad_table *table, const char *const *cells, int count)
{
    check_row(table, count);
    for (int i = 0; i < count; i++) {
        TABLE_PUT(table, cell_text(cells[i]));
    }
}

/* A spreadsheet would take 1/8 for a date, and 2^-3 for text. */
static struct table_cell cell_as_typed(const char *text)
{
    double number = 0;
    const bool needs_decimal = strpbrk(text, "/^") && number_parse(text, &number);
    return needs_decimal ? cell_said(cell_number(number), text) : cell_words(text);
}

int triad_table_row(triad_table *table, const char *format, ...)
{
    NEED(table);
    NEED(format);
    struct text row = text_new(table->scope);
    TEXT_ADD_ARGUMENTS(&row, format);
    const struct strings cells = text_split(row.scope, row.chars, '|');
    check_row(table, cells.count);
    for (int i = 0; i < cells.count; i++) {
        TABLE_PUT(table, cell_as_typed(cells.at[i]));
    }
    return table_row_count(table);
}

static void add_link(triad_table *table, struct table_link link)
{
    link.row = table_row_count(table);
    if (!link.row || link.column < 1 || link.column > table->columns) {
        scope_fail(table->scope, "the table '%s' has no cell to link in column %d of its last row", table->name,
                   link.column);
    }
    GROW(table->scope, table->links, table->link_count);
    table->links[table->link_count++] = link;
}

void triad_table_link_row(triad_table *table, int column, triad_table *target, int row)
{
    NEED(table);
    NEED(target);
    if (row < 1 || row > table_row_count(target)) {
        scope_fail(table->scope, "the table '%s' has no row %d to link to", target->name, row);
    }
    target->has_anchors = true;
    add_link(table, (struct table_link){.column = column, .target = target, .target_row = row});
}

void triad_table_link_story(triad_table *table, int column, const char *place)
{
    NEED(table);
    NEED(place);
    add_link(table, (struct table_link){.column = column, .place = text_format(table->scope, "%s", place)});
}

int table_row_count(const triad_table *table)
{
    return table->cell_count / table->columns;
}

static const char *for_file(struct scope *scope, struct table_cell cell)
{
    switch (cell.kind) {
    case CELL_TEXT:
        return cell.text;
    case CELL_WORDS:
        return ascii_words(scope, cell.text);
    case CELL_NUMBER:
        return csv_number(scope, cell.number, FILE_DIGITS);
    case CELL_COUNT:
        return text_format(scope, "%.0f", cell.number);
    case CELL_POWER:
        return isfinite(cell.number) && fabs(cell.number) > 300
                   ? number_power_text(scope, cell.number)
                   : csv_number(scope, exact_pow10(cell.number), FILE_DIGITS);
    default:
        return "";
    }
}

static const char *for_people(struct scope *scope, struct table_cell cell, enum medium medium)
{
    if (cell.said) {
        return cell.said;
    }
    switch (cell.kind) {
    case CELL_EMPTY:
        return "";
    case CELL_NUMBER:
        if (isinf(cell.number)) {
            return "overflow";
        }
        return medium == PAGE ? number_spoken(scope, cell.number) : csv_number(scope, cell.number, TERMINAL_DIGITS);
    case CELL_COUNT:
        return number_counted(scope, cell.number);
    case CELL_POWER:
        return medium == PAGE ? number_spoken_power(scope, cell.number) : number_power_text(scope, cell.number);
    default:
        return cell.text;
    }
}

static struct table_cell cell_at(const triad_table *table, int row, int column)
{
    return table->cells[(row - 1) * table->columns + column];
}

static struct strings row_for_people(const triad_table *table, int row, enum medium medium)
{
    struct scope *scope = table->scope;
    struct strings words = {0, NEW(scope, char *, table->columns)};
    for (int i = 0; i < table->columns; i++) {
        const char *heading = table->heads[i].heading;
        if (heading) {
            const char *text = row ? for_people(scope, cell_at(table, row, i), medium) : heading;
            words.at[words.count++] = text_format(scope, "%s", escape(scope, PLAIN, text));
        }
    }
    return words;
}

struct strings table_page_row(const triad_table *table, int row)
{
    return row_for_people(table, row, PAGE);
}

const char *table_csv(const triad_table *table)
{
    struct scope *scope = table->scope;
    struct text csv = text_new(scope);
    for (int row = 0; row <= table_row_count(table); row++) {
        const char *separator = "";
        for (int i = 0; i < table->columns; i++) {
            const char *name = table->heads[i].name;
            if (name) {
                const char *text = row ? for_file(scope, cell_at(table, row, i)) : name;
                text_add(&csv, "%s%s", separator, escape(scope, CSV, text));
                separator = ",";
            }
        }
        text_add(&csv, "\n");
    }
    return csv.chars;
}

/* Spaces wait for the next words, so that no line ends with them. */
static void add_line(struct text *text, struct strings cells, const int *widths)
{
    int margin = 2;
    int used = 0;
    for (int i = 0; i < cells.count; i++) {
        const int room = TERMINAL_WIDTH - margin;
        const bool wraps = i + 1 == cells.count && room >= NARROWEST_WRAP && strchr(cells.at[i], ' ');
        const struct strings lines = text_wrap(text->scope, cells.at[i], wraps ? room : INT_MAX, INT_MAX);
        for (int k = 0; k < lines.count; k++) {
            text_add(text, "%s%*s%s", k ? "\n" : "", k ? margin : margin - used, "", lines.at[k]);
            used = margin + text_width(lines.at[k]);
        }
        margin += widths[i] + 2;
    }
    text_add(text, "\n");
}

const char *table_text(const triad_table *table)
{
    const int count = 1 + table_row_count(table);
    struct strings *rows = NEW(table->scope, struct strings, count);
    int *widths = NEW(table->scope, int, table->columns);
    for (int row = 0; row < count; row++) {
        rows[row] = row_for_people(table, row, TERMINAL);
        for (int i = 0; i < rows[row].count; i++) {
            widths[i] = (int)fmax(widths[i], text_width(rows[row].at[i]));
        }
    }
    struct text text = text_new(table->scope);
    for (int row = 0; row < count; row++) {
        add_line(&text, rows[row], widths);
    }
    return text.chars;
}
