/* Reads `features`, which also names the states. */
#include "problem/read/draft.h"

#include "base/csv_reader.h"

#include <stdlib.h>
#include <string.h>

static int add_state(struct draft *draft, struct place place, const char *name)
{
    const int earlier = names_find_exact(&draft->states, name);
    if (!*name || name_equal(name, "any") || name_equal(name, "end")) {
        FAIL_AT(draft, place, "a state needs a name other than 'any' and 'end', which have their own meaning");
    }
    if (earlier >= 0) {
        FAIL_AT(draft, place, "state '%.60s' is repeated from line %ld; keep one of them", name,
                draft->state_places[earlier].line);
    }
    if (draft->states.count == MOST_STATES) {
        FAIL_AT(draft, place, "there are more states than the limit of %d", MOST_STATES);
    }
    GROW(draft->scope, draft->state_places, draft->states.count);
    draft->state_places[draft->states.count] = place;
    return names_add(draft->scope, &draft->states, name);
}

static void add_row(struct draft *draft, struct feature_row row)
{
    const struct feature_row *first = draft->feature_row_count ? draft->feature_rows : &row;
    const char *name = draft->states.at[row.state];
    if ((row.action < 0) != (first->action < 0) || !row.numbers != !first->numbers) {
        FAIL_AT(draft, row.place, "the features of '%.60s' are not laid out like those on line %ld; use one form",
                name, first->place.line);
    }
    if (!row.numbers && (row.count != first->count || row.count == 0)) {
        FAIL_AT(draft, row.place,
                "state '%.60s' has %d features but line %ld has %d; give every state the same number, at least "
                "one, with commas between them and decimal points in them",
                name, row.count, first->place.line, first->count);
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
    const long number = named ? strtol(key->text + 1, &end, 10) : 0;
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
        const struct node *item = numbers ? node_value(node, i) : node->kind == LIST ? &node->items[i] : node;
        values[i] = draft_number(draft, item, "a feature");
    }
    add_row(draft, (struct feature_row){state, action, count, values, numbers, place_of(draft, node)});
}

static void read_map(struct draft *draft, const struct node *map)
{
    for (int entry = 0; entry < map->count; entry++) {
        const int state = add_state(draft, place_of(draft, node_key(map, entry)), draft_key(draft, map, entry));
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

static const char STATE_COLUMN[] = "state|idstate|name|state name|s|id";

/* A named header, or the first row of a file without one: a name and then numbers. */
static bool begins_table(struct strings row)
{
    bool numbers = true;
    for (int i = 1; i < row.count; i++) {
        numbers &= csv_is_number(row.at[i]);
    }
    return (numbers && !strpbrk(row.at[0], ":#")) || csv_has(row, STATE_COLUMN) || csv_has(row, "x0|x1|f0|f1");
}

/* Numbered columns such as x0, x1 if there are any. Else all named columns but notes. */
static int feature_columns(const struct csv_reader *csv, int state_column, int action_column, int **columns)
{
    static const char *const PREFIXES[] = {"x", "f", "phi", "feature"};
    for (int i = 0; i < TRIAD_COUNT(PREFIXES); i++) {
        const int count = csv_numbered_columns(csv, PREFIXES[i], columns);
        if (count > 0) {
            return count;
        }
    }
    int count = 0;
    *columns = NEW(csv->scope, int, csv->header.count);
    for (int i = 0; i < csv->header.count; i++) {
        const struct strings name = {1, &csv->header.at[i]};
        if (i != state_column && i != action_column && *name.at[0] &&
            !csv_has(name, "note|notes|comment|comments|description")) {
            (*columns)[count++] = i;
        }
    }
    return count;
}

static void read_sheet(struct draft *draft, const char *path)
{
    struct csv_reader *csv =
        csv_open(draft->scope, path, begins_table, "a column 'state' and one for each feature");
    const int named_column = csv_column(csv, STATE_COLUMN);
    const int state_column = named_column < 0 ? 0 : named_column;
    const int action_column = csv_column(csv, "action|idaction");
    const bool headless = named_column < 0 && *csv->header.at[0] && csv_is_number(csv->header.at[1]);
    if (headless && csv_is_number(csv->header.at[0])) {
        CSV_FAIL(csv, "without a header, the first column could be states or a feature; add a header such as "
                      "state,x1,x2");
    }
    int *columns = NULL;
    const int count = feature_columns(csv, state_column, action_column, &columns);
    for (bool more = headless || csv_next(csv); more; more = csv_next(csv)) {
        const struct place place = {path, csv->line};
        double *values = NEW(draft->scope, double, count);
        for (int i = 0; i < count; i++) {
            values[i] = csv_read_number(csv, columns[i]);
            draft_check_size(draft, place, values[i], "a feature");
        }
        const char *name = csv_cell(csv, state_column);
        const int known = action_column < 0 ? -1 : names_find_exact(&draft->states, name);
        const int state = known >= 0 ? known : add_state(draft, place, draft_name(draft, place, name));
        const int action = action_column < 0 ? -1 : draft_action(draft, place, csv_cell(csv, action_column));
        add_row(draft, (struct feature_row){state, action, count, values, NULL, place});
    }
}

void draft_read_features(struct draft *draft, const struct node *node)
{
    if (node->kind == SCALAR) {
        read_sheet(draft, draft_path(draft, node));
    } else if (node->kind == MAP) {
        read_map(draft, node);
    }
    if (draft->feature_count == 0) {
        FAIL_ON(draft, node, "'features' must name each state and give its row, as in 's1: [1, 0]'");
    }
}
