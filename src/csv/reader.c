#include "csv/reader.h"

#include "csv/header.h"

#include <string.h>

enum { LONGEST_ROW = 1 << 22 };

struct csv_reader *csv_open(struct scope *scope, const char *path, bool (*is_header)(struct strings),
                            const char *wanted)
{
    struct csv_reader *csv = NEW(scope, struct csv_reader, 1);
    *csv = (struct csv_reader){.scope = scope, .path = path, .joined = text_new(scope)};
    csv->lines = lines_open(scope, path);
    csv->unread = header_find(csv, is_header, wanted);
    csv->row = csv->header;
    csv->names = NEW(scope, struct column_name, csv->header.count);
    for (int i = 0; i < csv->header.count; i++) {
        csv->names[i] = column_name_of(csv->header.at[i]);
    }
    csv->used = NEW(scope, bool, csv->header.count);
    csv->doubts.columns = NEW(scope, struct column_doubts, csv->header.count);
    return csv;
}

/* A quoted cell may hold line breaks. */
static struct line whole_row(struct csv_reader *csv, struct line line)
{
    if (!cells_are_open(line.chars)) {
        return line;
    }
    struct text *joined = &csv->joined;
    joined->length = 0;
    text_put(joined, line.chars, line.length);
    for (bool is_closed = false; !is_closed && joined->length < LONGEST_ROW;) {
        line = csv_next_line(csv);
        if (!line.chars) {
            break;
        }
        text_add(joined, "\n%s", line.chars);
        is_closed = cells_are_open(line.chars);
    }
    return (struct line){joined->chars, joined->length};
}

static bool repeats_header(const struct csv_reader *csv)
{
    const int first = csv->has_row_names;
    bool same = csv->row.count == csv->header.count - first;
    for (int i = 0; same && i < csv->row.count; i++) {
        same = text_equal(csv->row.at[i], csv->header.at[first + i]);
    }
    return same && !csv_is_number(csv->header.at[1]);
}

static void check_cell_count(const struct csv_reader *csv)
{
    const struct strings row = csv->row;
    if (row.count == 1 && strchr(row.at[0], ' ') && strchr("-0123456789", row.at[0][0])) {
        CSV_FAIL(csv, "this row is one cell with spaces in it; separate its cells as the header's are");
    }
    if (csv->has_row_names && csv->cells.written != csv->header_cells) {
        CSV_FAIL(csv,
                 "the first row has %d cells, one more than the header, as if it began with R's row name, but this "
                 "row has %d; give the header and every row the same number",
                 csv->header_cells, csv->cells.written);
    }
    if (row.count > csv->header.count && (csv->separator == ' ' || csv_is_value(row.at[csv->header.count]))) {
        CSV_FAIL(csv,
                 "this row has %d cells but the header has %d; if a number holds a comma, write it without one or "
                 "separate the cells with semicolons, and if the rows have names or numbers, name that column",
                 row.count, csv->header.count);
    }
}

/* A line that begins with # is a comment, unless it could be a row whose first name begins like that. */
static bool is_comment(const struct csv_reader *csv, const char *text)
{
    const bool is_spaced = csv->separator == ' ';
    int cells = 1;
    for (const char *at = text; *at; at++) {
        const bool is_padding = is_spaced && (at[1] == ' ' || !at[1]);
        cells += *at == csv->separator && !is_padding;
    }
    const bool has_space = text[strspn(text, "#")] == ' ';
    if (!is_spaced) {
        return cells == 1 || (has_space && cells != csv->header.count);
    }
    const bool is_words = cells < csv->header.count && !strpbrk(text, "0123456789");
    return cells == 1 || has_space || is_words || cells > csv->header.count || csv->begins_with_feature;
}

bool csv_next(struct csv_reader *csv)
{
    for (;;) {
        const struct line line = csv->unread.chars ? csv->unread : csv_next_line(csv);
        csv->unread.chars = NULL;
        if (!line.chars) {
            return false;
        }
        csv->line = csv->lines_read;
        const char *text = line.chars + strspn(line.chars, " ");
        const bool begins_with_hash = *text == '#';
        if ((begins_with_hash && is_comment(csv, text)) || text_equal(text, "```")) {
            continue;
        }
        if (!cells_split(csv->scope, &csv->cells, whole_row(csv, line), csv->separator)) {
            CSV_FAIL(csv, "a quotation mark is unclosed or misplaced; quote a whole cell, and double any "
                          "quotation mark inside it");
        }
        csv->row = csv->cells.row;
        /* A spreadsheet pads a comment with empty cells. */
        const bool is_padded_comment = csv->row.count == 1 && *csv->row.at[0] == '#';
        if (csv->row.count > 0 && !is_padded_comment && !repeats_header(csv)) {
            check_cell_count(csv);
            doubts_note_row(csv, begins_with_hash);
            return true;
        }
    }
}

void csv_fail_in(const struct csv_reader *csv, int column, const char *format, ...)
{
    struct text fault = text_new(csv->scope);
    TEXT_ADD_ARGUMENTS(&fault, format);
    if (csv->doubts.long_line == csv->line) {
        text_add(&fault, ". The row has more cells than the header: if the first is a row name, name that column");
    }
    if (csv->doubts.hash_line == csv_line_of(csv, column)) {
        text_add(&fault, ". If the line is a comment, remove it");
    }
    scope_fail_at(csv->scope, csv->path, csv_line_of(csv, column), "in column '%.60s', %s",
                  csv_name_of(csv, column), fault.chars);
}
