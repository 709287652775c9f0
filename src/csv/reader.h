/* Reads a CSV file a row at a time, as spreadsheets and people save it. */
#pragma once

#include "csv/cells.h"
#include "csv/column_names.h"
#include "csv/doubts.h"

struct csv_reader {
    struct scope *scope;
    const char *path;
    struct strings header;     /* the row that `is_header` accepted */
    struct column_name *names; /* for each column */
    bool *used;
    bool is_headless;   /* the header is the first row of data */
    struct strings row; /* trimmed cells, valid until the next call of csv_next */
    int64_t line;       /* of that row */
    int64_t next_line;  /* of the row after it, if the caller has put its cells after the header's last column */
    bool begins_with_feature; /* so no row begins with a name */
    struct doubts doubts;

    struct lines *lines;
    int64_t lines_read;
    struct line unread; /* the line after the header, until it is read */
    char separator;
    int header_cells;   /* with the empty ones at the end */
    bool has_row_names; /* R's, for which the header gets an empty first cell */
    struct cells cells;
    struct text joined; /* a row of several lines, or a copy of one that may be the header */
};

/* Skips title rows until one, split at tabs, semicolons, bars, commas or spaces, passes `is_header`.
 * `wanted` describes such a row for the error message. */
struct csv_reader *csv_open(struct scope *scope, const char *path, bool (*is_header)(struct strings),
                            const char *wanted);
/* Moves to the next row that is neither empty nor a comment. False at the end. */
bool csv_next(struct csv_reader *csv);
/* Call this after the last row. Fails if a cell or a row still has two readings. */
void csv_finish(const struct csv_reader *csv);

static inline struct line csv_next_line(struct csv_reader *csv)
{
    csv->lines_read++;
    return lines_next(csv->lines);
}

/* An empty string where the row has no such cell. */
static inline const char *csv_cell(const struct csv_reader *csv, int column)
{
    return column >= 0 && column < csv->row.count ? csv->row.at[column] : "";
}

static inline const char *csv_name_of(const struct csv_reader *csv, int column)
{
    return csv->header.at[column % csv->header.count];
}

static inline int64_t csv_line_of(const struct csv_reader *csv, int column)
{
    return column < csv->header.count ? csv->line : csv->next_line;
}

double csv_read_number(struct csv_reader *csv, int column);
/* A probability or a discount, in which 1.000 is no thousand. The caller checks the range. */
double csv_read_fraction(struct csv_reader *csv, int column);
/* A number, or true or false for 1 or 0. */
double csv_read_feature(struct csv_reader *csv, int column);
/* False for an empty cell, or for no column. */
bool csv_read_flag(struct csv_reader *csv, int column);
/* Is the cell empty, or what Python, NumPy or R write for no value? */
bool csv_is_missing(const struct csv_reader *csv, int column);
bool csv_is_digits(const char *cell);
/* Is this a number, with a decimal point or a decimal comma? */
bool csv_is_number(const char *cell);
/* Is this a number, true or false? */
bool csv_is_value(const char *cell);

#define CSV_FAIL(csv, ...) scope_fail_at((csv)->scope, (csv)->path, (csv)->line, __VA_ARGS__)
/* The same for a fault in one cell. */
_Noreturn void csv_fail_in(const struct csv_reader *csv, int column, const char *format, ...) TRIAD_PRINTF(3);
