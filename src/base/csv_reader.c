#include "base/csv_reader.h"

#include "base/number.h"

#include <csv.h>
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MOST_TITLE_ROWS = 100, LONGEST_ROW = 1 << 22, LONGEST_NUMBER = 128 };

struct parsing {
    long lines_read;
    struct csv_parser parser;
    struct text cells; /* the row so far, each cell ended by a zero byte */
    int cell_count, room;
    bool complete;
    long point_line, comma_line; /* where a number last had each decimal mark */
};

static void on_cell(void *chars, size_t length, void *context)
{
    struct parsing *reader = context;
    text_put(&reader->cells, length ? chars : "", length);
    text_put(&reader->cells, "", 1);
    reader->cell_count++;
}

static void on_row(int terminator, void *context)
{
    (void)terminator;
    ((struct parsing *)context)->complete = true;
}

static void free_parser(void *parser)
{
    csv_free(parser);
}

static int is_blank(unsigned char c)
{
    return c == ' ';
}

static void begin_row(struct parsing *reader)
{
    reader->cells.length = 0;
    reader->cell_count = 0;
    reader->complete = false;
}

static bool feed(struct parsing *reader, const struct text *line)
{
    return csv_parse(&reader->parser, line->chars, line->length, on_cell, on_row, reader) == line->length &&
           csv_parse(&reader->parser, "\n", 1, on_cell, on_row, reader) == 1;
}

/* Points csv->row at the cells, without the empty ones at the end. */
static void end_row(struct csv_reader *csv)
{
    struct parsing *reader = csv->reader;
    if (reader->cell_count > reader->room) {
        reader->room = 2 * reader->cell_count;
        csv->row.at = NEW(csv->scope, char *, reader->room);
    }
    csv->row.count = 0;
    char *cell = reader->cells.chars;
    for (int i = 0; i < reader->cell_count; i++) {
        char *next = cell + strlen(cell) + 1;
        csv->row.at[i] = text_trim(cell);
        csv->row.count = *csv->row.at[i] ? i + 1 : csv->row.count;
        cell = next;
    }
}

static bool split_as(struct csv_reader *csv, const struct text *line, char separator)
{
    struct csv_parser *parser = &csv->reader->parser;
    csv_free(parser);
    csv_init(parser, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL);
    csv_set_space_func(parser, is_blank);
    csv_set_delim(parser, (unsigned char)separator);
    begin_row(csv->reader);
    const bool whole = feed(csv->reader, line) && csv->reader->complete;
    end_row(csv);
    return whole;
}

struct csv_reader *csv_open(struct scope *scope, const char *path, bool (*is_header)(struct strings),
                            const char *wanted)
{
    struct csv_reader *csv = NEW(scope, struct csv_reader, 1);
    struct parsing *reader = NEW(scope, struct parsing, 1);
    *csv = (struct csv_reader){.scope = scope, .path = path, .reader = reader};
    csv->lines = lines_open(scope, path);
    reader->cells = text_new(scope);
    scope_own(scope, &reader->parser, free_parser);

    for (const struct text *line; reader->lines_read < MOST_TITLE_ROWS && (line = lines_next(csv->lines));) {
        csv->line = ++reader->lines_read;
        for (const char *separator = "\t;|,"; *separator; separator++) {
            if (split_as(csv, line, *separator) && csv->row.count > 1 && is_header(csv->row)) {
                csv->header = (struct strings){csv->row.count, NEW(scope, char *, csv->row.count)};
                for (int i = 0; i < csv->row.count; i++) {
                    csv->header.at[i] = text_format(scope, "%s", csv->row.at[i]);
                }
                return csv;
            }
        }
    }
    scope_fail_at(scope, path, 1, "found no header row; it needs %s, separated by commas, semicolons or tabs",
                  wanted);
}

static bool read_row(struct csv_reader *csv)
{
    struct parsing *reader = csv->reader;
    begin_row(reader);
    csv->line = reader->lines_read + 1;
    for (size_t length = 0; !reader->complete;) {
        const struct text *line = lines_next(csv->lines);
        if (!line && length == 0) {
            return false;
        }
        reader->lines_read++;
        length += line ? line->length + 1 : 0;
        if (!line || length > LONGEST_ROW || !feed(reader, line)) {
            CSV_FAIL(csv, "a quotation mark is unclosed or misplaced; quote a whole cell, and double any "
                          "quotation mark inside it");
        }
    }
    end_row(csv);
    return true;
}

static bool repeats_header(const struct csv_reader *csv)
{
    bool same = csv->row.count == csv->header.count && !csv_is_number(csv->header.at[1]);
    for (int i = 0; same && i < csv->row.count; i++) {
        same = strcmp(csv->row.at[i], csv->header.at[i]) == 0;
    }
    return same;
}

bool csv_next(struct csv_reader *csv)
{
    while (read_row(csv)) {
        const bool comment = csv->row.count == 1 && csv->row.at[0][0] == '#';
        if (csv->row.count == 0 || comment || repeats_header(csv)) {
            continue;
        }
        if (csv->row.count > csv->header.count && csv_is_number(csv->row.at[csv->header.count])) {
            CSV_FAIL(csv,
                     "this row has %d cells but the header has %d; if a number has a decimal comma, write a "
                     "point or separate the cells with semicolons",
                     csv->row.count, csv->header.count);
        }
        return true;
    }
    return false;
}

static bool is_one_of(const char *cell, const char *names)
{
    for (const char *name = names; *name;) {
        char one[32];
        const size_t length = strcspn(name, "|");
        snprintf(one, sizeof one, "%.*s", (int)length, name);
        if (name_equal(cell, one)) {
            return true;
        }
        name += length + (name[length] == '|');
    }
    return false;
}

bool csv_has(struct strings row, const char *names)
{
    for (int i = 0; i < row.count; i++) {
        if (is_one_of(row.at[i], names)) {
            return true;
        }
    }
    return false;
}

int csv_column(const struct csv_reader *csv, const char *names)
{
    int found = -1;
    for (int i = 0; i < csv->header.count; i++) {
        if (is_one_of(csv->header.at[i], names)) {
            if (found >= 0) {
                CSV_FAIL(csv, "the column '%s' is there twice; remove one", csv->header.at[i]);
            }
            found = i;
        }
    }
    return found;
}

int csv_optional_column(const struct csv_reader *csv, const char *names)
{
    const int found = csv_column(csv, names);
    const char *name = text_split(csv->scope, names, '|').at[0];
    for (int i = 0; found < 0 && i < csv->header.count; i++) {
        if (name_resembles(csv->header.at[i], name)) {
            CSV_FAIL(csv, "the column '%.60s' would be ignored; did you mean '%s'? If not, rename it",
                     csv->header.at[i], name);
        }
    }
    return found;
}

/* The number in a name such as x3, x_3 or "x 3", or -1. */
static long number_after(const char *name, const char *prefix)
{
    if (strncasecmp(name, prefix, strlen(prefix)) != 0) {
        return -1;
    }
    name += strlen(prefix);
    const char *digits = name + strspn(name, "_- ");
    char *end = NULL;
    const long number = isdigit((unsigned char)*digits) ? strtol(digits, &end, 10) : -1;
    const bool runs_on = isdigit((unsigned char)name[-1]) && digits == name;
    return end && !*end && !runs_on ? number : -1;
}

int csv_numbered_columns(const struct csv_reader *csv, const char *prefix, int **columns)
{
    int count = 0;
    int first = 1;
    for (int i = 0; i < csv->header.count; i++) {
        const long number = number_after(csv->header.at[i], prefix);
        count += number >= 0;
        first = number == 0 ? 0 : first;
    }
    *columns = NEW(csv->scope, int, count);
    bool *taken = NEW(csv->scope, bool, count);
    for (int i = 0; i < csv->header.count; i++) {
        const long place = number_after(csv->header.at[i], prefix) - first;
        if (place >= count || (place >= 0 && taken[place])) {
            CSV_FAIL(csv, "the columns %s%d to %s%d must each be there once, but there is %s '%.60s'", prefix,
                     first, prefix, first + count - 1, place < count ? "a second" : "a gap before",
                     csv->header.at[i]);
        }
        if (place >= 0) {
            taken[place] = true;
            (*columns)[place] = i;
        }
    }
    return count;
}

const char *csv_cell(const struct csv_reader *csv, int column)
{
    return column >= 0 && column < csv->row.count ? csv->row.at[column] : "";
}

static bool parse_with_comma(const char *cell, double *value)
{
    char copy[LONGEST_NUMBER];
    char *comma = snprintf(copy, sizeof copy, "%s", cell) < LONGEST_NUMBER ? strchr(copy, ',') : NULL;
    if (comma) {
        *comma = '.';
    }
    return comma && number_parse(copy, value);
}

bool csv_is_number(const char *cell)
{
    double value = 0;
    return number_parse(cell, &value) || parse_with_comma(cell, &value);
}

/* As in 1.234 or 12,500. */
static bool could_be_thousands(const char *cell, char mark)
{
    cell += *cell == '-' || *cell == '+';
    const size_t digits = strspn(cell, "0123456789");
    return *cell != '0' && digits >= 1 && digits <= 3 && cell[digits] == mark && strlen(cell + digits) == 4;
}

double csv_read_number(struct csv_reader *csv, int column)
{
    struct parsing *reader = csv->reader;
    const char *cell = csv_cell(csv, column);
    const unsigned char separator = csv_get_delim(&reader->parser);
    double value = 0;
    if (number_parse(cell, &value)) {
        reader->point_line = separator != ',' && strchr(cell, '.') ? csv->line : reader->point_line;
    } else if (parse_with_comma(cell, &value) && (separator != ',' || !could_be_thousands(cell, ','))) {
        reader->comma_line = csv->line;
    } else {
        CSV_FAIL(csv, "in column '%.60s', %s", csv->header.at[column], number_complaint(csv->scope, cell));
    }
    if (reader->point_line && reader->comma_line) {
        CSV_FAIL(csv,
                 "a number on line %ld has a point and one on line %ld a comma, so one of them may separate "
                 "thousands; use one decimal mark, and no thousands separator",
                 reader->point_line, reader->comma_line);
    }
    return value;
}
