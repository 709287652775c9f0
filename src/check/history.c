#include "check/history.h"

#include "base/grammar.h"
#include "base/lines.h"
#include "base/number.h"
#include "problem/problem.h"

#include <ctype.h>
#include <float.h>
#include <stdlib.h>

static const char SEPARATORS[] = " \t,;|:=()[]{}\"'";

/* A line, or what a pair of brackets holds. */
struct number_group {
    int first, numbers, words;
};

/* Formats drop trailing zeros, so only the longest numbers show how many digits and decimals they keep. */
struct precision {
    int digits;
    double decimals;
};

struct parser {
    struct scope *scope;
    struct history history;
    int64_t line;
    int depth;      /* of square brackets */
    bool is_inside; /* the last bracket opened, so the row goes on past the end of a line */
    struct printed *numbers;
    bool *has_exponent;
    int number_count;
    struct number_group *records, open;
    int record_count;
    struct precision formats[2]; /* without and with an exponent; NumPy mixes them */
};

static void end_record(struct parser *p)
{
    if (p->open.numbers) {
        EXTEND(p->scope, p->records, p->record_count);
        p->records[p->record_count++] = p->open;
    }
    p->open = (struct number_group){p->number_count};
}

static void note_format(struct parser *p, const char *word, double value)
{
    const char *end = word + strcspn(word, "eE");
    const char *point = strchr(word, '.');
    const double decimals = (point ? (double)(end - point - 1) : 0) - (*end ? strtod(end + 1, NULL) : 0);
    int digits = 0;
    for (const char *c = word + strcspn(word, "123456789"); c < end; c++) {
        digits += *c != '.';
    }
    struct precision *format = &p->formats[*end != 0];
    format->digits = digits > format->digits ? digits : format->digits;
    format->decimals = fmax(format->decimals, decimals);
    const double rounding = 0.5 * pow(10, -decimals) + 1e-15 * fabs(value);
    p->history.is_single &= fabs(value) <= FLT_MAX && fabs(value - (float)value) <= rounding;
}

static void read_word(struct parser *p, const char *word)
{
    static const char *const OVERFLOWED[] = {"nan", "inf", "infinity"};
    double value = NAN;
    if (strcmp(word, "...") == 0 && p->number_count) {
        scope_fail_at(p->scope, p->history.path, p->line,
                      "'...' stands for numbers that printing left out; save them all, as numpy.savetxt does");
    }
    const bool is_number = !strpbrk(word, "/^%") && number_parse(word, &value);
    if (!is_number && name_find(word + (*word == '-'), OVERFLOWED, TRIAD_COUNT(OVERFLOWED)) < 0) {
        p->open.words += p->depth == 0; /* brackets may hold "array" and "dtype" */
        return;
    }
    if (p->number_count == MOST_HISTORY_NUMBERS) {
        scope_fail_at(p->scope, p->history.path, p->line,
                      "there are more numbers than the limit of %d; save fewer steps", MOST_HISTORY_NUMBERS);
    }
    value = is_number && fabs(value) <= LARGEST_SAVED ? value : NAN;
    if (!isnan(value)) {
        note_format(p, word, value);
    }
    EXTEND(p->scope, p->numbers, p->number_count);
    EXTEND(p->scope, p->has_exponent, p->number_count);
    p->has_exponent[p->number_count] = strpbrk(word, "eE") != NULL;
    p->numbers[p->number_count++] = (struct printed){value, .line = p->line};
    p->open.numbers++;
}

/* Turns no-break spaces into spaces, and a comma into a point where something else separates the cells. */
static void make_plain(char *line)
{
    const bool may_be_decimal = !strpbrk(line, ".[");
    const bool is_separated = strpbrk(line, ";\t|") != NULL;
    bool is_quoted = false;
    for (char *c = line; *c; c++) {
        is_quoted ^= *c == '"';
        if (c[0] == '\xc2' && c[1] == '\xa0') {
            c[0] = c[1] = ' ';
        } else if (may_be_decimal && (is_separated || is_quoted) && isdigit((unsigned char)c[0]) && c[1] == ',' &&
                   isdigit((unsigned char)c[2])) {
            c[1] = '.';
        }
    }
}

static void read_line(struct parser *p, char *line)
{
    static const char *const SPREADSHEET_ERRORS[] = {"#DIV/0!", "#NUM!", "#VALUE!", "#REF!", "#NAME?", "#N/A"};
    char *comment = line + strcspn(line, "#");
    for (int i = 0; i < TRIAD_COUNT(SPREADSHEET_ERRORS); i++) {
        if (strncmp(comment, SPREADSHEET_ERRORS[i], strlen(SPREADSHEET_ERRORS[i])) == 0) {
            scope_fail_at(p->scope, p->history.path, p->line,
                          "'%s' is a spreadsheet's error; write the number, or nan if it overflowed",
                          SPREADSHEET_ERRORS[i]);
        }
    }
    *comment = '\0';
    make_plain(line);
    for (char separator = ' '; separator;) {
        const size_t length = strcspn(line, SEPARATORS);
        separator = line[length];
        line[length] = '\0';
        if (length) {
            read_word(p, line);
        }
        line += length + 1;
        if (separator == '[') {
            p->depth++;
            p->is_inside = true;
        } else if (separator == ']' && p->depth) {
            p->is_inside = false;
            if (--p->depth) {
                end_record(p);
            }
        }
    }
    if (!p->is_inside) {
        end_record(p);
    }
}

/* Without names, pandas heads its columns 0, 1, 2, ... */
static bool is_numbering(const struct parser *p, struct number_group record)
{
    const struct printed *number = p->numbers + record.first;
    bool counts = record.numbers > 1 && (number->value == 0 || (number->value == 1 && record.numbers > 3));
    for (int i = 0; counts && i < record.numbers; i++) {
        counts = number[i].value == number->value + i && !p->has_exponent[record.first + i];
    }
    return counts;
}

/* A row with one spoilt cell must not pass for a title or a footer. */
static bool is_spoilt(const struct parser *p, struct number_group record, struct number_group usual)
{
    return record.numbers >= usual.numbers - 1 && record.numbers > 2 && record.words <= usual.words + 1 &&
           !is_numbering(p, record);
}

/* The rows are the records that look like the middle one. What comes before is a title, and words after a footer.
 */
static void find_rows(struct parser *p)
{
    const struct number_group usual = p->records[p->record_count / 2];
    const struct number_group *first = p->records;
    const struct number_group *last = p->records + p->record_count - 1;
    while (first->numbers != usual.numbers || first->words != usual.words) {
        first++;
    }
    while (last->words > usual.words || (last->words && last->numbers != usual.numbers)) {
        last--;
    }
    last += last < p->records + p->record_count - 1 && is_spoilt(p, last[1], usual);
    if (first < last && is_numbering(p, *first)) {
        first++;
    } else if (first > p->records && is_spoilt(p, first[-1], usual)) {
        first--;
    }
    for (const struct number_group *r = first; r <= last; r++) {
        if (r->numbers != usual.numbers) {
            scope_fail_at(p->scope, p->history.path, p->numbers[r->first].line,
                          "this row has %s, but others have %d; every row needs the same",
                          counted(p->scope, r->numbers, "number"), usual.numbers);
        }
    }
    p->history.first = p->numbers + first->first;
    p->history.rows = (int)(last - first) + 1;
    p->history.down = p->history.columns = usual.numbers;
    p->history.across = 1;
}

static void set_roundings(struct parser *p)
{
    for (int i = 0; i < p->number_count; i++) {
        const struct precision format = p->formats[p->has_exponent[i]];
        const double leading = floor(log10(fabs(p->numbers[i].value)));
        p->numbers[i].rounding = 0.5 * pow(10, fmax(leading + 1 - format.digits, -format.decimals));
    }
    p->history.digits = (int)fmax(fmax(p->formats[0].digits, p->formats[0].decimals), p->formats[1].digits);
}

/* Whole numbers and halves throughout were not rounded by printing: they are the weights. */
static void note_whole_numbers(struct parser *p)
{
    struct printed *first = p->numbers + (p->history.first - p->numbers);
    const int count = p->history.rows * p->history.columns;
    bool is_exact = p->history.is_whole = true;
    for (int i = 0; i < count; i++) {
        const double part = isnan(first[i].value) ? 0 : first[i].value - floor(first[i].value);
        is_exact &= (part == 0 || part == 0.5) && !(first[i].rounding > 0.5);
        p->history.is_whole &= part == 0;
    }
    for (int i = 0; is_exact && i < count; i++) {
        first[i].rounding = DBL_MIN;
        p->history.digits = DBL_DIG;
    }
}

struct history history_read(struct scope *scope, const char *path)
{
    if (history_is_npy(scope, path)) {
        return history_read_npy(scope, path);
    }
    struct parser p = {scope, {path, .is_single = true}, .formats = {{0, 0}, {0, -INFINITY}}};
    struct lines *lines = lines_open(scope, path);
    size_t bytes = 0;
    for (struct line line; (line = lines_next(lines)).chars;) {
        bytes += line.length + 1;
        if (bytes > MOST_FILE_BYTES) {
            scope_fail_at(scope, path, 0, "it is larger than the limit of %d MB; save fewer steps",
                          MOST_FILE_BYTES >> 20);
        }
        p.line++;
        if (line.length) {
            read_line(&p, line.chars);
        }
    }
    end_record(&p);
    if (!p.record_count) {
        scope_fail_at(scope, path, 0, "found no numbers; save the weights after each step, one row a step");
    }
    find_rows(&p);
    set_roundings(&p);
    note_whole_numbers(&p);
    return p.history;
}

bool history_moves(const struct history *history, int step)
{
    bool moves = false;
    for (int i = 0; i < history->columns && !moves; i++) {
        moves = history_at(history, step, i)->value != history_at(history, step + 1, i)->value;
    }
    return moves;
}

bool history_pauses(const struct history *history)
{
    enum { EARLY = 30 }; /* later, a sweep that settles may move less than the file's last digit */
    bool was_still = false;
    bool pauses = false;
    for (int step = 0; (step < EARLY || was_still) && step + 1 < history->rows && !pauses; step++) {
        pauses = was_still && history_moves(history, step);
        was_still = !history_moves(history, step);
    }
    return pauses;
}
