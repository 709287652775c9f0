#include "base/csv_reader.h"

#include "base/number.h"

#include <csv.h>
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MOST_TITLE_ROWS = 100, LONGEST_ROW = 1 << 22, LONGEST_NUMBER = 128 };

struct sheet_reader {
    long lines_read;
    struct csv_parser parser;
    struct text cells; /* the row so far, each cell ended by a zero byte */
    int cell_count, room;
    bool complete;
    long point_line, comma_line; /* where a number last had each decimal mark */
};

static void on_cell(void *chars, size_t length, void *context)
{
    struct sheet_reader *reader = context;
    text_put(&reader->cells, length ? chars : "", length);
    text_put(&reader->cells, "", 1);
    reader->cell_count++;
}

static void on_row(int terminator, void *context)
{
    (void)terminator;
    ((struct sheet_reader *)context)->complete = true;
}

static void free_parser(void *parser)
{
    csv_free(parser);
}

static int is_blank(unsigned char c)
{
    return c == ' ';
}

static void begin_row(struct sheet_reader *reader)
{
    reader->cells.length = 0;
    reader->cell_count = 0;
    reader->complete = false;
}

static bool feed(struct sheet_reader *reader, const struct text *line)
{
    return csv_parse(&reader->parser, line->chars, line->length, on_cell, on_row, reader) == line->length &&
           csv_parse(&reader->parser, "\n", 1, on_cell, on_row, reader) == 1;
}

/* Points sheet->row at the cells, without the empty ones at the end. */
static void end_row(struct sheet *sheet)
{
    struct sheet_reader *reader = sheet->reader;
    if (reader->cell_count > reader->room) {
        reader->room = 2 * reader->cell_count;
        sheet->row.at = NEW(sheet->scope, char *, reader->room);
    }
    sheet->row.count = 0;
    char *cell = reader->cells.chars;
    for (int i = 0; i < reader->cell_count; i++) {
        char *next = cell + strlen(cell) + 1;
        sheet->row.at[i] = text_trim(cell);
        sheet->row.count = *sheet->row.at[i] ? i + 1 : sheet->row.count;
        cell = next;
    }
}

static bool split_as(struct sheet *sheet, const struct text *line, char separator)
{
    struct csv_parser *parser = &sheet->reader->parser;
    csv_free(parser);
    csv_init(parser, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL);
    csv_set_space_func(parser, is_blank);
    csv_set_delim(parser, (unsigned char)separator);
    begin_row(sheet->reader);
    const bool whole = feed(sheet->reader, line) && sheet->reader->complete;
    end_row(sheet);
    return whole;
}

struct sheet *sheet_open(struct scope *scope, const char *path, bool (*is_header)(struct words), const char *wanted)
{
    struct sheet *sheet = NEW(scope, struct sheet, 1);
    struct sheet_reader *reader = NEW(scope, struct sheet_reader, 1);
    *sheet = (struct sheet){.scope = scope, .path = path, .reader = reader};
    sheet->lines = lines_open(scope, path);
    reader->cells = text_new(scope);
    scope_own(scope, &reader->parser, free_parser);

    for (const struct text *line; reader->lines_read < MOST_TITLE_ROWS && (line = lines_next(sheet->lines));) {
        sheet->line = ++reader->lines_read;
        for (const char *separator = "\t;|,"; *separator; separator++) {
            if (split_as(sheet, line, *separator) && sheet->row.count > 1 && is_header(sheet->row)) {
                sheet->header = (struct words){sheet->row.count, NEW(scope, char *, sheet->row.count)};
                for (int i = 0; i < sheet->row.count; i++) {
                    sheet->header.at[i] = text_format(scope, "%s", sheet->row.at[i]);
                }
                return sheet;
            }
        }
    }
    scope_fail_at(scope, path, 1, "found no header row; it needs %s, separated by commas, semicolons or tabs",
                  wanted);
}

static bool read_row(struct sheet *sheet)
{
    struct sheet_reader *reader = sheet->reader;
    begin_row(reader);
    sheet->line = reader->lines_read + 1;
    for (size_t length = 0; !reader->complete;) {
        const struct text *line = lines_next(sheet->lines);
        if (!line && length == 0) {
            return false;
        }
        reader->lines_read++;
        length += line ? line->length + 1 : 0;
        if (!line || length > LONGEST_ROW || !feed(reader, line)) {
            SHEET_FAIL(sheet, "a quotation mark is unclosed or misplaced; quote a whole cell, and double any "
                              "quotation mark inside it");
        }
    }
    end_row(sheet);
    return true;
}

static bool repeats_header(const struct sheet *sheet)
{
    bool same = sheet->row.count == sheet->header.count && !sheet_is_number(sheet->header.at[1]);
    for (int i = 0; same && i < sheet->row.count; i++) {
        same = strcmp(sheet->row.at[i], sheet->header.at[i]) == 0;
    }
    return same;
}

bool sheet_next(struct sheet *sheet)
{
    while (read_row(sheet)) {
        const bool comment = sheet->row.count == 1 && sheet->row.at[0][0] == '#';
        if (sheet->row.count == 0 || comment || repeats_header(sheet)) {
            continue;
        }
        if (sheet->row.count > sheet->header.count && sheet_is_number(sheet->row.at[sheet->header.count])) {
            SHEET_FAIL(sheet,
                       "this row has %d cells but the header has %d; if a number has a decimal comma, write a "
                       "point or separate the cells with semicolons",
                       sheet->row.count, sheet->header.count);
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

bool sheet_has(struct words row, const char *names)
{
    for (int i = 0; i < row.count; i++) {
        if (is_one_of(row.at[i], names)) {
            return true;
        }
    }
    return false;
}

int sheet_column(const struct sheet *sheet, const char *names)
{
    int found = -1;
    for (int i = 0; i < sheet->header.count; i++) {
        if (is_one_of(sheet->header.at[i], names)) {
            if (found >= 0) {
                SHEET_FAIL(sheet, "the column '%s' is there twice; remove one", sheet->header.at[i]);
            }
            found = i;
        }
    }
    return found;
}

int sheet_optional_column(const struct sheet *sheet, const char *names)
{
    const int found = sheet_column(sheet, names);
    const char *name = text_split(sheet->scope, names, '|').at[0];
    for (int i = 0; found < 0 && i < sheet->header.count; i++) {
        if (name_resembles(sheet->header.at[i], name)) {
            SHEET_FAIL(sheet, "the column '%.60s' would be ignored; did you mean '%s'? If not, rename it",
                       sheet->header.at[i], name);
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

int sheet_numbered_columns(const struct sheet *sheet, const char *prefix, int **columns)
{
    int count = 0;
    int first = 1;
    for (int i = 0; i < sheet->header.count; i++) {
        const long number = number_after(sheet->header.at[i], prefix);
        count += number >= 0;
        first = number == 0 ? 0 : first;
    }
    *columns = NEW(sheet->scope, int, count);
    bool *taken = NEW(sheet->scope, bool, count);
    for (int i = 0; i < sheet->header.count; i++) {
        const long place = number_after(sheet->header.at[i], prefix) - first;
        if (place >= count || (place >= 0 && taken[place])) {
            SHEET_FAIL(sheet, "the columns %s%d to %s%d must each be there once, but there is %s '%.60s'", prefix,
                       first, prefix, first + count - 1, place < count ? "a second" : "a gap before",
                       sheet->header.at[i]);
        }
        if (place >= 0) {
            taken[place] = true;
            (*columns)[place] = i;
        }
    }
    return count;
}

const char *sheet_cell(const struct sheet *sheet, int column)
{
    return column >= 0 && column < sheet->row.count ? sheet->row.at[column] : "";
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

bool sheet_is_number(const char *cell)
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

double sheet_number(struct sheet *sheet, int column)
{
    struct sheet_reader *reader = sheet->reader;
    const char *cell = sheet_cell(sheet, column);
    const unsigned char separator = csv_get_delim(&reader->parser);
    double value = 0;
    if (number_parse(cell, &value)) {
        reader->point_line = separator != ',' && strchr(cell, '.') ? sheet->line : reader->point_line;
    } else if (parse_with_comma(cell, &value) && (separator != ',' || !could_be_thousands(cell, ','))) {
        reader->comma_line = sheet->line;
    } else {
        SHEET_FAIL(sheet, "in column '%.60s', %s", sheet->header.at[column], number_complaint(sheet->scope, cell));
    }
    if (reader->point_line && reader->comma_line) {
        SHEET_FAIL(sheet,
                   "a number on line %ld has a point and one on line %ld a comma, so one of them may separate "
                   "thousands; use one decimal mark, and no thousands separator",
                   reader->point_line, reader->comma_line);
    }
    return value;
}
