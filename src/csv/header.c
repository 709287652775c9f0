#include "csv/header.h"

#include "csv/column_names.h"

#include <string.h>

enum { MOST_TITLE_LINES = 100 };
static const char SEPARATORS[] = "\t;|, ";

/* A line, split at one separator. */
struct heading {
    struct cells cells;
    char separator; /* 0 for no line */
    int64_t line;
    bool has_number, is_quoted, could_be_remark;
};

struct header_search {
    struct csv_reader *csv;
    bool (*is_header)(struct strings);
    struct heading widest; /* of the lines of words, for the message if none is the header */
    struct text open;      /* the lines since a quotation mark was left open, as a cell may hold line breaks */
};

/* The cells last until the next split, as a hundred title lines may be long. */
static struct heading split_at(struct csv_reader *csv, const char *text, char separator)
{
    struct heading heading = {.separator = separator, .line = csv->lines_read, .is_quoted = *text == '"'};
    heading.could_be_remark = *text == '#' || (separator == ' ' && !heading.is_quoted);
    text += *text == '#' ? strspn(text, "# ") : 0;
    csv->joined.length = 0;
    text_put(&csv->joined, text, strlen(text));
    if (cells_split(csv->scope, &csv->cells, (struct line){csv->joined.chars, csv->joined.length}, separator)) {
        heading.cells = csv->cells;
    }
    for (int i = 0; i < heading.cells.row.count; i++) {
        heading.has_number |= csv_is_number(heading.cells.row.at[i]);
    }
    return heading;
}

static struct heading kept(struct scope *scope, struct heading heading)
{
    char *const *cells = heading.cells.row.at;
    heading.cells.row.at = NEW(scope, char *, heading.cells.row.count);
    for (int i = 0; i < heading.cells.row.count; i++) {
        heading.cells.row.at[i] = text_copy(scope, cells[i], strlen(cells[i]));
    }
    return heading;
}

/* Any sentence splits at its spaces, so words that are separated like that must be known names, all but one. */
static bool is_remark(const struct heading *heading)
{
    int unknown = 0;
    for (int i = 0; heading->separator == ' ' && i < heading->cells.row.count; i++) {
        const struct column_name name = column_name_of(heading->cells.row.at[i]);
        unknown += !column_is_known(&name);
    }
    return heading->could_be_remark && (heading->has_number || unknown > 1);
}

static struct heading header_in(struct header_search *search, const char *text)
{
    for (const char *separator = SEPARATORS; *separator; separator++) {
        const struct heading heading = split_at(search->csv, text, *separator);
        const struct strings row = heading.cells.row;
        if (row.count < 2 || is_remark(&heading)) {
            continue;
        }
        if (search->is_header(row)) {
            return kept(search->csv->scope, heading);
        }
        if (!heading.has_number && row.count > search->widest.cells.row.count) {
            search->widest = kept(search->csv->scope, heading);
        }
    }
    return (struct heading){0};
}

static struct heading header_ending_with(struct header_search *search, const char *line)
{
    struct heading heading = {0};
    const bool continues = search->open.length > 0;
    const char *mark = strrchr(line, '"');
    if (continues || (mark && (mark == line || strchr(SEPARATORS, mark[-1])))) { /* a title's 5" opens no cell */
        text_join(&search->open, " ", "%s", line);
    }
    if (!cells_are_open(search->open.chars)) {
        heading = continues ? header_in(search, search->open.chars) : heading;
        search->open.length = 0;
    }
    return heading.separator ? heading : header_in(search, line);
}

static _Noreturn void refuse(const struct header_search *search, const char *wanted)
{
    struct scope *scope = search->csv->scope;
    const struct strings row = search->widest.cells.row;
    if (row.count == 0) {
        scope_fail_at(scope, search->csv->path, 1,
                      "found no header row; it needs %s, separated by commas, semicolons or tabs", wanted);
    }
    struct text names = text_new(scope);
    for (int i = 0; i < row.count; i++) {
        text_join(&names, ", ", "%s", row.at[i]);
    }
    scope_fail_at(scope, search->csv->path, search->widest.line,
                  "the header has '%.120s', but it needs %s; rename or add them", names.chars, wanted);
}

/* R's write.table gives the row numbers no heading. It quotes them and all names, but no other number. */
static bool numbers_rows_as_r_does(struct csv_reader *csv, const struct heading *header, const char *first_row)
{
    const struct heading first = split_at(csv, first_row, header->separator);
    const struct strings row = first.cells.row;
    if (!header->is_quoted || !first.is_quoted || row.count == 0 ||
        first.cells.written != header->cells.written + 1 || !csv_is_digits(row.at[0])) {
        return false;
    }
    bool has_number = false;
    for (int i = 1; i < row.count; i++) {
        has_number |= csv_is_number(row.at[i]);
    }
    return !has_number || first.cells.quoted < first.cells.written;
}

static void adopt(struct csv_reader *csv, const struct heading *header, const char *first_row)
{
    const bool has_row_names = first_row && numbers_rows_as_r_does(csv, header, first_row);
    const struct strings names = header->cells.row;
    csv->header.count = names.count + has_row_names;
    csv->header.at = NEW(csv->scope, char *, csv->header.count);
    csv->header.at[0] = text_copy(csv->scope, "", 0);
    memcpy(csv->header.at + has_row_names, names.at, (size_t)names.count * sizeof *names.at);
    csv->has_row_names = has_row_names;
    csv->header_cells = header->cells.written + has_row_names;
    csv->separator = header->separator;
    csv->line = header->line;
}

struct line header_find(struct csv_reader *csv, bool (*is_header)(struct strings), const char *wanted)
{
    struct header_search search = {.csv = csv, .is_header = is_header, .open = text_new(csv->scope)};
    struct heading header = {0};
    struct line line = csv_next_line(csv);
    for (; line.chars && (header.separator || csv->lines_read <= MOST_TITLE_LINES); line = csv_next_line(csv)) {
        if (!line.chars[strspn(line.chars, SEPARATORS)]) {
            continue;
        }
        if (header.separator && (!header.could_be_remark || csv->lines_read > MOST_TITLE_LINES)) {
            break;
        }
        const struct heading next = header_ending_with(&search, line.chars);
        const bool is_data = next.has_number && next.separator == header.separator;
        if (next.separator && !is_data) {
            header = next;
        } else if (header.separator && strncmp(line.chars, "# ", 2) != 0) {
            break;
        }
    }
    if (!header.separator) {
        refuse(&search, wanted);
    }
    adopt(csv, &header, line.chars);
    return line;
}
