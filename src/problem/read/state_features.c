/* Reads `features`, which also names the states. */
#include "problem/read/draft.h"

#include "base/files.h"
#include "problem/recipes.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void add_row(struct draft *draft, struct feature_row row)
{
    const struct feature_row *first = draft->feature_row_count ? draft->feature_rows : &row;
    const char *name = draft->states.at[row.state];
    if ((row.action < 0) != (first->action < 0) || !row.numbers != !first->numbers) {
        FAIL_AT(draft, row.place, "the features of '%.60s' are not laid out like the first row's; use one form",
                name);
    }
    if (!row.numbers && (row.count != first->count || row.count == 0)) {
        FAIL_AT(draft, row.place,
                "state '%.60s' has %d features but the first row has %d; give every state the same number, at "
                "least one, with commas between them and decimal points in them",
                name, row.count, first->count);
    }
    draft->feature_entries += row.count;
    if (row.count > MOST_FEATURES || draft->feature_entries > MOST_FEATURE_ENTRIES) {
        FAIL_AT(draft, row.place, "the features are past the limit of %d a state and %d in all", MOST_FEATURES,
                MOST_FEATURE_ENTRIES);
    }
    for (int i = 0; i < row.count; i++) {
        const int number = row.numbers ? row.numbers[i] : i;
        draft->feature_count = number >= draft->feature_count ? number + 1 : draft->feature_count;
    }
    GROW(draft->scope, draft->feature_rows, draft->feature_row_count);
    draft->feature_rows[draft->feature_row_count++] = row;
}

/* The feature that a key such as x3 names, from 0, or -1. */
static int feature_number(const struct node *key)
{
    char *end = NULL;
    const bool named = key->kind == SCALAR && (key->text[0] == 'x' || key->text[0] == 'X');
    const int64_t number = named ? strtoll(key->text + 1, &end, 10) : 0;
    return number >= 1 && number <= MOST_FEATURES && !*end ? (int)number - 1 : -1;
}

static bool is_sparse_row(const struct node *node)
{
    return node->kind == MAP &&
           (node->count == 0 || (node_value(node, 0)->kind == SCALAR && feature_number(node_key(node, 0)) >= 0));
}

static int compare_ints(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

static const int *read_feature_numbers(const struct draft *draft, const struct node *map)
{
    int *numbers = NEW(draft->scope, int, map->count);
    for (int i = 0; i < map->count; i++) {
        const char *key = draft_key(draft, map, i);
        numbers[i] = feature_number(node_key(map, i));
        if (numbers[i] < 0) {
            FAIL_ON(draft, node_key(map, i), "'%.60s' names no feature; use x1 to x%d", key, MOST_FEATURES);
        }
    }
    int *sorted = COPY(draft->scope, int, numbers, map->count);
    qsort(sorted, (size_t)map->count, sizeof *sorted, compare_ints);
    for (int i = 1; i < map->count; i++) {
        if (sorted[i] == sorted[i - 1]) {
            FAIL_ON(draft, map, "the feature x%d is repeated; keep one", sorted[i] + 1);
        }
    }
    return numbers;
}

static void read_row(struct draft *draft, int state, int action, const struct node *node)
{
    const int count = node->kind == SCALAR ? 1 : node->count;
    const int *numbers = node->kind == MAP ? read_feature_numbers(draft, node) : NULL;
    double *values = NEW(draft->scope, double, count);
    for (int i = 0; i < count; i++) {
        const struct node *item = numbers ? node_value(node, i) : node_item(node, i);
        const int truth = item->kind == SCALAR ? text_truth(item->text) : -1;
        values[i] = truth < 0 ? draft_number(draft, item, "a feature") : truth;
    }
    add_row(draft, (struct feature_row){state, action, count, values, numbers, place_of(draft, node)});
}

static void read_map(struct draft *draft, const struct node *map)
{
    for (int entry = 0; entry < map->count; entry++) {
        const char *name = draft_key(draft, map, entry);
        if (names_find_exact(&draft->terminal, name) >= 0) {
            continue;
        }
        const int state = draft_add_state(draft, place_of(draft, node_key(map, entry)), name);
        const struct node *node = node_value(map, entry);
        if (node->kind != MAP || is_sparse_row(node)) {
            read_row(draft, state, -1, node);
            continue;
        }
        for (int i = 0; i < node->count; i++) {
            const int action = draft_action(draft, place_of(draft, node), draft_key(draft, node, i));
            read_row(draft, state, action, node_value(node, i));
        }
    }
}

/* A named header, or the first row of a file without one: a name and then numbers. */
static bool begins_table(struct strings row)
{
    bool numbers = !strchr(row.at[0], ':');
    bool named = false;
    for (int i = 0; i < row.count; i++) {
        const struct column_name name = column_name_of(row.at[i]);
        numbers &= i == 0 || csv_is_value(row.at[i]);
        named |= column_spelling(name.whole, COLUMN_NAME) >= 0 ||
                 (name.count == 1 && column_spelling(name.stem, COLUMN_FEATURE) >= 0);
    }
    return numbers || named;
}

/* The numbered columns if there are any, and else all that could be features. Needs the first row. */
static struct numbered feature_columns(struct csv_reader *csv, struct numbered numbered, int state_column)
{
    const struct numbered remaining = columns_find_remaining(csv, state_column);
    if (numbered.count == 0) {
        return columns_use(csv, remaining);
    }
    for (int i = 0; i < remaining.count; i++) {
        if (csv_is_value(csv_cell(csv, remaining.at[i]))) {
            CSV_FAIL(csv,
                     "beside numbered features such as '%.40s', the column '%.60s' could be one more or a note; "
                     "number it like them, or name it 'note'",
                     csv->header.at[numbered.at[0]], csv->header.at[remaining.at[i]]);
        }
    }
    return numbered;
}

static void read_sheet_row(struct draft *draft, struct csv_reader *csv, const char *name, int action_column,
                           struct numbered columns)
{
    const struct place place = {csv->path, csv->line};
    const double *values = draft_row_numbers(draft, csv, columns, "a feature");
    const int known = action_column < 0 ? -1 : names_find_exact(&draft->states, name);
    const int state = known >= 0 ? known : draft_add_state(draft, place, draft_name(draft, place, name));
    const int action = action_column < 0 ? -1 : draft_action(draft, place, csv_cell(csv, action_column));
    add_row(draft, (struct feature_row){state, action, columns.count, values, NULL, place});
}

static void read_sheet(struct draft *draft, const char *path)
{
    struct csv_reader *csv =
        csv_open(draft->scope, path, begins_table, "a column 'state' and one for each feature");
    const int named_column = columns_find(csv, COLUMN_NAME);
    const int state_column = named_column < 0 ? 0 : named_column;
    csv->used[state_column] = true;
    csv->is_headless = named_column < 0 && *csv->header.at[0] && csv_is_value(csv->header.at[1]) &&
                       column_spelling(csv->names[0].stem, COLUMN_ROW_NUMBER) != 0;
    if (csv->is_headless && csv_is_number(csv->header.at[0])) {
        CSV_FAIL(csv, "no column is named 'state', so the first could be states or a feature; give the file a "
                      "header such as state,x1,x2");
    }
    struct numbered columns = {0};
    if (!csv->is_headless) {
        columns = columns_use(csv, columns_find_numbered(csv, COLUMN_FEATURE, -1));
    }
    if (columns.count && columns.at[0] == state_column) {
        CSV_FAIL(csv, "no column names the states; add one, called 'state'");
    }
    /* Among features with free names, 'a' is one of them. */
    int action_column = csv->is_headless ? -1 : columns_find(csv, COLUMN_ACTION);
    if (action_column >= 0) {
        action_column = columns.count || strlen(csv->header.at[action_column]) > strlen("act")
                            ? columns_take(csv, COLUMN_ACTION)
                            : -1;
    }
    bool more = csv->is_headless || csv_next(csv);
    if (!more) {
        CSV_FAIL(csv, "the file has a header but no features; add a row for each state");
    }
    columns = feature_columns(csv, columns, state_column);
    for (; more; more = csv_next(csv)) {
        const char *name = csv_cell(csv, state_column);
        if (names_find_exact(&draft->terminal, name) < 0) {
            read_sheet_row(draft, csv, name, action_column, columns);
        }
    }
    csv->doubts.has_hash_names = state_column == 0; /* a state that no transition leaves is refused later */
    draft_finish_sheet(draft, csv, "features");
}

bool draft_lists_features(const struct draft *draft, const struct node *node)
{
    if (!node || node->kind != SCALAR) {
        return node;
    }
    const char *text = node->text;
    if (name_equal(text, "table")) {
        return false;
    }
    if (isalpha((unsigned char)*file_ending(text)) || !*text || *text == '/' || strpbrk(text, "[{\\")) {
        return true;
    }
    return draft->folder && access(text_format(draft->scope, "%s%s", draft->folder, text), R_OK) == 0;
}

bool features_are_of_actions(const struct node *node)
{
    return node->kind == MAP && node->count && node_value(node, 0)->kind == MAP &&
           !is_sparse_row(node_value(node, 0));
}

void draft_read_features(struct draft *draft, const struct node *node)
{
    draft->named_by = "features";
    if (node->kind == MAP && node->count == 1 && recipe_is_named(draft_key(draft, node, 0))) {
        FAIL_ON(draft, node, "a recipe has no colon or brackets; write it like 'features: groups 10'");
    }
    if (node->kind == SCALAR) {
        read_sheet(draft, draft_path(draft, node));
    } else if (node->kind == MAP) {
        read_map(draft, node);
    }
    if (draft->feature_count == 0) {
        FAIL_ON(draft, node,
                "'features' must be 'table', or a recipe such as 'groups 10', or name each state and give its row, "
                "as in 's1: [1, 0]'");
    }
}
