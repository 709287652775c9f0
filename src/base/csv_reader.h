/* Reads a CSV file a row at a time, as spreadsheets and people save it. */
#pragma once

#include "base/lines.h"

struct csv_reader {
    struct scope *scope;
    const char *path;
    long line;             /* of the current row */
    struct strings header; /* the row that `is_header` accepted */
    struct strings row;    /* trimmed cells, valid until the next call of csv_next */
    struct lines *lines;
    struct parsing *reader;
};

/* Skips title rows until one, split at commas, semicolons, tabs or bars, passes `is_header`.
 * `wanted` describes such a row for the error message. */
struct csv_reader *csv_open(struct scope *scope, const char *path, bool (*is_header)(struct strings),
                            const char *wanted);
/* Moves to the next row that is not empty. False at the end. */
bool csv_next(struct csv_reader *csv);
/* The column with one of these names, separated by '|', or -1. Fails if there are two. */
int csv_column(const struct csv_reader *csv, const char *names);
/* The same for a column with a default. Fails if it is absent but a column looks like a misspelling of it. */
int csv_optional_column(const struct csv_reader *csv, const char *names);
/* The columns named PREFIX0, PREFIX1, ... or PREFIX1, PREFIX2, ..., in that order. Fails at a gap. */
int csv_numbered_columns(const struct csv_reader *csv, const char *prefix, int **columns);
/* An empty string where the row has no such cell. */
const char *csv_cell(const struct csv_reader *csv, int column);
double csv_read_number(struct csv_reader *csv, int column);
/* Is this a number, with a decimal point or a decimal comma? */
bool csv_is_number(const char *cell);
/* Does the row have a cell with one of these names, separated by '|'? */
bool csv_has(struct strings row, const char *names);

#define CSV_FAIL(csv, ...) scope_fail_at((csv)->scope, (csv)->path, (csv)->line, __VA_ARGS__)
