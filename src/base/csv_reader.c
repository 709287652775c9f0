#include "base/csv_reader.h"

#include "base/column_names.h"
#include "base/number.h"

#include <csv.h>
#include <string.h>

enum { MOST_TITLE_ROWS = 100, LONGEST_ROW = 1 << 22, LONGEST_NUMBER = 128 };

struct parsing {
    long lines_read;
    struct csv_parser parser;
    struct text cells; /* the row so far, each cell ended by a zero byte */
    int cell_count, room;
    bool complete;
    const struct text *unread;   /* a line that the search for the header went past */
    long point_line, comma_line; /* where a number last had each decimal mark */
};

static void on_cell(void *chars, size_t length, void *context)
{
    struct parsing *reader = context;
    if (length == 0 && csv_get_delim(&reader->parser) == ' ') { /* spaces that line the columns up */
        return;
    }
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

static void set_separator(struct parsing *reader, char separator)
{
    csv_free(&reader->parser);
    csv_init(&reader->parser, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL);
    csv_set_space_func(&reader->parser, is_blank);
    csv_set_delim(&reader->parser, (unsigned char)separator);
}

/* How much a line looks like the header. NumPy writes it as a comment, and NumPy and R separate with spaces; but
 * such a line may be a remark as well, so it gives way to a plain header right after it. */
enum likeness { UNLIKE, WORDS, KNOWN_WORDS, HEADER_OR_REMARK, DATA, HEADER };

struct candidate {
    enum likeness likeness;
    char separator;
    long line;
    struct strings cells;
};

static enum likeness likeness_as(struct csv_reader *csv, const struct text *line, char separator,
                                 bool (*is_header)(struct strings))
{
    const size_t mark = *line->chars == '#' ? strspn(line->chars, "# ") : 0;
    set_separator(csv->reader, separator);
    begin_row(csv->reader);
    const bool whole =
        feed(csv->reader, &(struct text){.chars = line->chars + mark, .length = line->length - mark});
    end_row(csv);
    if (!whole || !csv->reader->complete || csv->row.count < 2) {
        return UNLIKE;
    }
    int known = 0;
    bool has_number = false;
    for (int i = 0; i < csv->row.count; i++) {
        known += column_is_known(csv->row.at[i]);
        has_number |= csv_is_number(csv->row.at[i]);
    }
    if (separator == ' ' && known < csv->row.count - 1) {
        return UNLIKE;
    }
    if (!is_header(csv->row)) {
        return has_number || (separator == ' ' && !known) ? UNLIKE : known > 1 ? KNOWN_WORDS : WORDS;
    }
    if (mark || separator == ' ') {
        return has_number || 2 * known < csv->row.count ? UNLIKE : HEADER_OR_REMARK;
    }
    return has_number ? DATA : HEADER;
}

static struct candidate candidate_of(struct csv_reader *csv, const struct text *line,
                                     bool (*is_header)(struct strings))
{
    struct candidate best = {UNLIKE};
    for (const char *separator = "\t;|, "; *separator && best.likeness < HEADER_OR_REMARK; separator++) {
        const enum likeness likeness = likeness_as(csv, line, *separator, is_header);
        if (likeness > best.likeness) {
            best = (struct candidate){likeness,
                                      *separator,
                                      csv->reader->lines_read + 1,
                                      {csv->row.count, NEW(csv->scope, char *, csv->row.count)}};
            for (int i = 0; i < csv->row.count; i++) {
                best.cells.at[i] = text_copy(csv->scope, csv->row.at[i], strlen(csv->row.at[i]));
            }
        }
    }
    return best;
}

static struct candidate find_header(struct csv_reader *csv, bool (*is_header)(struct strings))
{
    struct parsing *reader = csv->reader;
    struct candidate best = {UNLIKE};
    for (const struct text *line;
         best.likeness < DATA && reader->lines_read < MOST_TITLE_ROWS && (line = lines_next(csv->lines));
         reader->lines_read++) {
        const struct candidate next = candidate_of(csv, line, is_header);
        const bool is_row = line->length && *line->chars != '#' && next.likeness != HEADER;
        if (best.likeness == HEADER_OR_REMARK && is_row &&
            (next.likeness == DATA ? next.separator == best.separator
                                   : strchr(line->chars, best.separator) || best.separator != ' ')) {
            reader->unread = line;
            break;
        }
        best = next.likeness > best.likeness || next.likeness == HEADER_OR_REMARK ? next : best;
    }
    return best;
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

    const struct candidate header = find_header(csv, is_header);
    if (header.likeness == UNLIKE) {
        scope_fail_at(scope, path, 1, "found no header row; it needs %s, separated by commas, semicolons or tabs",
                      wanted);
    }
    if (header.likeness < HEADER_OR_REMARK) {
        struct text names = text_new(scope);
        for (int i = 0; i < header.cells.count; i++) {
            text_join(&names, ", ", "%s", header.cells.at[i]);
        }
        scope_fail_at(scope, path, header.line, "the header has '%.120s', but it needs %s; rename or add them",
                      names.chars, wanted);
    }
    set_separator(reader, header.separator);
    csv->line = header.line;
    csv->header = csv->row = header.cells;
    reader->room = 0; /* so that the next row does not take the header's place */
    csv->used = NEW(scope, bool, csv->header.count);
    return csv;
}

static bool read_row(struct csv_reader *csv)
{
    struct parsing *reader = csv->reader;
    begin_row(reader);
    csv->line = reader->lines_read + 1;
    for (size_t length = 0; !reader->complete;) {
        const struct text *line = reader->unread ? reader->unread : lines_next(csv->lines);
        reader->unread = NULL;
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
    const bool is_spaced = csv_get_delim(&csv->reader->parser) == ' ';
    while (read_row(csv)) {
        const bool comment = csv->row.count && csv->row.at[0][0] == '#' && (csv->row.count == 1 || is_spaced);
        if (csv->row.count == 0 || comment || repeats_header(csv)) {
            continue;
        }
        if (csv->row.count == 1 && strchr(csv->row.at[0], ' ') && strchr("-0123456789", csv->row.at[0][0])) {
            CSV_FAIL(csv, "this row is one cell with spaces in it; separate its cells as the header's are");
        }
        if (csv->row.count > csv->header.count && (is_spaced || csv_is_value(csv->row.at[csv->header.count]))) {
            CSV_FAIL(csv,
                     "this row has %d cells but the header has %d; if a number has a decimal comma, write a "
                     "point or separate the cells with semicolons, and if the rows are numbered, name that column",
                     csv->row.count, csv->header.count);
        }
        return true;
    }
    return false;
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
    if (*cell >= '0' && *cell <= '9' && !cell[1]) { /* the commonest cell, and strtod is most of a log's time */
        return *cell - '0';
    }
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

bool csv_is_value(const char *cell)
{
    return csv_is_number(cell) || text_truth(cell) >= 0;
}

double csv_read_feature(struct csv_reader *csv, int column)
{
    const int truth = text_truth(csv_cell(csv, column));
    return truth < 0 ? csv_read_number(csv, column) : truth;
}

bool csv_read_flag(const struct csv_reader *csv, int column)
{
    const char *cell = csv_cell(csv, column);
    double value = *cell ? text_truth(cell) : 0;
    const bool is_read = value >= 0 || number_parse(cell, &value) || parse_with_comma(cell, &value);
    if (!is_read || (value != 0 && value != 1)) {
        CSV_FAIL(csv, "in column '%.60s', '%.60s' is neither true nor false; write 1 or 0", csv->header.at[column],
                 cell);
    }
    return value == 1;
}

bool csv_is_missing(const struct csv_reader *csv, int column)
{
    static const char *const MISSING[] = {"", "na", "nan"};
    const char *cell = csv_cell(csv, column);
    return name_find(cell, MISSING, TRIAD_COUNT(MISSING)) >= 0 || strcmp(cell, "None") == 0;
}
