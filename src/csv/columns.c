#include "csv/columns.h"

#include <string.h>

static _Noreturn void refuse_both(const struct csv_reader *csv, int one, int other, enum meaning meaning)
{
    CSV_FAIL(csv, "the columns '%.60s' and '%.60s' could each be '%s'; remove or rename one", csv->header.at[one],
             csv->header.at[other], column_own_name(csv->scope, meaning));
}

/* Of two columns with one meaning, the one that comes later here is taken. */
enum precedence { ABSENT, VAGUE_WORD, LETTER, WORD, NESTED_FLAG, PRECEDENCES };

static enum precedence precedence_of(const struct column_name *name, enum meaning meaning)
{
    if (column_spelling(name->whole, meaning) < 0) {
        return ABSENT;
    }
    if (name->is_nested) { /* beside TorchRL's next.done, a plain `done` is about the step before */
        const bool is_flag = meaning == COLUMN_DONE || meaning == COLUMN_TERMINATED || meaning == COLUMN_TRUNCATED;
        return is_flag ? NESTED_FLAG : WORD;
    }
    if (strcmp(name->whole, "next") == 0 || strncmp(name->whole, "nextreward", strlen("nextreward")) == 0) {
        return VAGUE_WORD;
    }
    return strlen(name->whole) == 1 ? LETTER : WORD;
}

int columns_find(const struct csv_reader *csv, enum meaning meaning)
{
    int found[PRECEDENCES] = {-1, -1, -1, -1, -1};
    enum precedence best = ABSENT;
    for (int i = 0; i < csv->header.count; i++) {
        const enum precedence precedence = precedence_of(&csv->names[i], meaning);
        if (precedence == ABSENT) {
            continue;
        }
        if (found[precedence] >= 0) {
            refuse_both(csv, found[precedence], i, meaning);
        }
        found[precedence] = i;
        best = precedence > best ? precedence : best;
    }
    return found[best];
}

int columns_take(struct csv_reader *csv, enum meaning meaning)
{
    const int column = columns_find(csv, meaning);
    if (column >= 0) {
        csv->used[column] = true;
    }
    return column;
}

void columns_refuse_lookalike(const struct csv_reader *csv, enum meaning meaning)
{
    const char *own = column_own_name(csv->scope, meaning);
    for (int i = 0; i < csv->header.count; i++) {
        const char *typed = csv->header.at[i];
        const struct column_name *name = &csv->names[i];
        const bool is_like = name_resembles(typed, own) || column_hints_at(csv->scope, name, meaning);
        /* A known name is no slip. But reward_2 is known only by its stem, and is_last only without next states. */
        const bool is_unexplained =
            !column_is_known(name) || column_means(name, meaning) || column_means(name, COLUMN_LAST);
        if (is_like && is_unexplained && !csv->used[i]) {
            CSV_FAIL(csv, "the column '%.60s' would be ignored; did you mean '%s'? If not, rename it", typed, own);
        }
    }
}

int columns_take_optional(struct csv_reader *csv, enum meaning meaning)
{
    const int column = columns_take(csv, meaning);
    if (column < 0) {
        columns_refuse_lookalike(csv, meaning);
    }
    return column;
}

int columns_take_reward(struct csv_reader *csv)
{
    const int reward = columns_take_optional(csv, COLUMN_REWARD);
    const int cost = reward < 0 ? columns_find(csv, COLUMN_COST) : -1;
    if (cost >= 0) {
        CSV_FAIL(csv,
                 "the column '%.60s' could be the reward or its negative; name it 'reward', and change its "
                 "sign if less is better",
                 csv->header.at[cost]);
    }
    return reward;
}

/* Which of the meaning's spellings a numbered name has, or -1. */
static int numbered_spelling(const struct column_name *name, enum meaning meaning, int action)
{
    const bool fits = action < 0 ? name->count == 1 : name->count == 2 && name->first == action;
    if (!fits || column_spelling(name->whole, COLUMN_NEXT_STATE) >= 0) { /* as s_t1 is */
        return -1;
    }
    return column_spelling(name->stem, meaning);
}

/* The numbered columns in the file's order. They have one spelling, and Triad's own goes before any other. */
static struct numbered spelt_alike(const struct csv_reader *csv, enum meaning meaning, int action)
{
    bool has_own = false;
    for (int i = 0; i < csv->header.count; i++) {
        has_own |= numbered_spelling(&csv->names[i], meaning, action) == 0;
    }
    struct numbered found = {0};
    for (int i = 0; i < csv->header.count; i++) {
        const int spelling = numbered_spelling(&csv->names[i], meaning, action);
        if (spelling < 0 || (has_own && spelling > 0)) {
            continue;
        }
        if (found.count && spelling != numbered_spelling(&csv->names[found.at[0]], meaning, action)) {
            refuse_both(csv, found.at[0], i, meaning);
        }
        GROW(csv->scope, found.at, found.count);
        found.at[found.count++] = i;
    }
    return found;
}

struct numbered columns_find_numbered(const struct csv_reader *csv, enum meaning meaning, int action)
{
    const struct numbered found = spelt_alike(csv, meaning, action);
    const struct numbered columns = {found.count, NEW(csv->scope, int, found.count)};
    int first = 1;
    for (int i = 0; i < found.count; i++) {
        columns.at[i] = -1;
        first = csv->names[found.at[i]].last == 0 ? 0 : first;
    }
    for (int i = 0; i < found.count; i++) {
        const int64_t place = csv->names[found.at[i]].last - first;
        if (place >= columns.count || columns.at[place] >= 0) {
            CSV_FAIL(csv, "the columns numbered %d to %d must each be there once, but there is %s '%.60s'", first,
                     first + columns.count - 1, place < columns.count ? "a second" : "a gap before",
                     csv->header.at[found.at[i]]);
        }
        columns.at[place] = found.at[i];
    }
    return columns;
}

struct numbered columns_use(struct csv_reader *csv, struct numbered columns)
{
    for (int i = 0; i < columns.count; i++) {
        csv->used[columns.at[i]] = true;
        csv->begins_with_feature |= columns.at[i] == 0;
    }
    return columns;
}

triad_columns columns_report(const struct csv_reader *csv, const char *kind)
{
    const char **used = NEW(csv->scope, const char *, csv->header.count);
    const char **ignored = NEW(csv->scope, const char *, csv->header.count);
    triad_columns report = {.kind = kind, .used = used, .ignored = ignored};
    for (int i = 0; i < csv->header.count; i++) {
        const char *name = csv->header.at[i];
        name = *name && !csv->is_headless ? name : text_format(csv->scope, "column %d", i + 1);
        if (csv->used[i]) {
            used[report.used_count++] = name;
        } else {
            ignored[report.ignored_count++] = name;
        }
    }
    return report;
}

struct numbered columns_find_remaining(const struct csv_reader *csv, int state_column)
{
    struct numbered columns = {0, NEW(csv->scope, int, csv->header.count)};
    for (int i = 0; i < csv->header.count; i++) {
        const char *stem = csv->names[i].stem;
        const int row_number = column_spelling(stem, COLUMN_ROW_NUMBER);
        const bool is_from_r = strcmp(csv->header.at[i], "X") == 0;
        const bool numbers_rows = row_number == 0 || (i < state_column && (row_number > 0 || !*stem || is_from_r));
        if (!csv->used[i] && *csv->header.at[i] && !numbers_rows && column_spelling(stem, COLUMN_NOTE) < 0) {
            columns.at[columns.count++] = i;
        }
    }
    return columns;
}
