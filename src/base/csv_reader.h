/* Reads a CSV file a row at a time, as spreadsheets and people save it. */
#ifndef TRIAD_BASE_CSV_READER_H
#define TRIAD_BASE_CSV_READER_H

#include "base/lines.h"

struct sheet {
    struct scope *scope;
    const char *path;
    long line;           /* of the current row */
    struct words header; /* the row that `is_header` accepted */
    struct words row;    /* trimmed cells, valid until the next call of sheet_next */
    struct lines *lines;
    struct sheet_reader *reader;
};

/* Skips title rows until one, split at commas, semicolons, tabs or bars, passes `is_header`.
 * `wanted` describes such a row for the error message. */
struct sheet *sheet_open(struct scope *scope, const char *path, bool (*is_header)(struct words),
                         const char *wanted);
/* Moves to the next row that is not empty. False at the end. */
bool sheet_next(struct sheet *sheet);
/* The column with one of these names, separated by '|', or -1. Fails if there are two. */
int sheet_column(const struct sheet *sheet, const char *names);
/* The same for a column with a default. Fails if it is absent but a column looks like a misspelling of it. */
int sheet_optional_column(const struct sheet *sheet, const char *names);
/* The columns named PREFIX0, PREFIX1, ... or PREFIX1, PREFIX2, ..., in that order. Fails at a gap. */
int sheet_numbered_columns(const struct sheet *sheet, const char *prefix, int **columns);
/* An empty string where the row has no such cell. */
const char *sheet_cell(const struct sheet *sheet, int column);
double sheet_number(struct sheet *sheet, int column);
/* Is this a number, with a decimal point or a decimal comma? */
bool sheet_is_number(const char *cell);
/* Does the row have a cell with one of these names, separated by '|'? */
bool sheet_has(struct words row, const char *names);

#define SHEET_FAIL(sheet, ...) scope_fail_at((sheet)->scope, (sheet)->path, (sheet)->line, __VA_ARGS__)

#endif
