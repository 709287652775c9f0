/* Reads `coordinates`, or takes them from the states' names or order. */
#include "problem/read/draft.h"

#include "base/grammar.h"
#include "base/number.h"

#include <string.h>

/* The numbers of one state. */
struct position {
    int count; /* 0 if it has none */
    double *at;
    struct place place;
};

/* Reads 3, (2, 3), [2 3], (14, 10, True) or (np.int64(2), np.int64(3)). */
static struct position position_in(struct scope *scope, const char *text)
{
    struct position position = {0};
    double number = 0;
    if (*text != '(' && *text != '[') {
        return number_parse(text, &number) && fabs(number) <= LARGEST_NUMBER
                   ? (struct position){1, COPY(scope, double, &number, 1)}
                   : position;
    }
    for (const char *at = text; *at;) {
        const size_t length = strcspn(at, "()[], \t\xc2\xa0"); /* or a no-break space */
        const bool is_wrapper = strncmp(at, "np.", 3) == 0 && at[length] == '(';
        if (length && !is_wrapper) {
            const char *item = text_copy(scope, at, length);
            number = text_truth(item);
            if ((number < 0 && !number_parse(item, &number)) || fabs(number) > LARGEST_NUMBER) {
                return (struct position){0};
            }
            GROW(scope, position.at, position.count);
            position.at[position.count++] = number;
        }
        at += length ? length : 1;
    }
    return position;
}

/* The first state's names set the order. */
static struct position read_named(const struct draft *draft, const struct node *map, struct names *names)
{
    const bool is_first = names->count == 0;
    struct position position = {map->count, NEW(draft->scope, double, map->count)};
    bool *is_given = NEW(draft->scope, bool, map->count);
    for (int entry = 0; entry < map->count; entry++) {
        const char *name = draft_key(draft, map, entry);
        int j = names_find(names, name);
        j = is_first && j < 0 ? names_add(draft->scope, names, name) : j;
        if (j < 0 || j >= map->count || is_given[j]) {
            FAIL_ON(draft, map, "the coordinate '%.60s' does not fit; give every state the same names, once each",
                    name);
        }
        is_given[j] = true;
        position.at[j] = draft_number(draft, node_value(map, entry), "a coordinate");
    }
    return position;
}

static struct position read_position(const struct draft *draft, const struct node *node, struct names *names)
{
    if (node->kind == MAP) {
        return read_named(draft, node, names);
    }
    if (node->kind == SCALAR && *node->text == '(') {
        return position_in(draft->scope, node->text);
    }
    const int count = node_item_count(node);
    const struct position position = {count, NEW(draft->scope, double, count)};
    for (int j = 0; j < count; j++) {
        position.at[j] = draft_number(draft, node_item(node, j), "a coordinate");
    }
    return position;
}

static void put_position(const struct draft *draft, struct position *positions, struct place place,
                         const char *name, struct position position)
{
    const int state = draft_state(draft, place, name);
    if (positions[state].count) {
        draft_refuse_repeat(draft, place, "state", name, positions[state].place.line);
    }
    if (!position.count) {
        FAIL_AT(draft, place, "the coordinates of '%.60s' are no numbers; write them like [2, 3]", name);
    }
    positions[state] = position;
    positions[state].place = place;
}

static void read_map(const struct draft *draft, const struct node *map, struct position *positions,
                     struct names *names)
{
    for (int entry = 0; entry < map->count; entry++) {
        const char *name = draft_key(draft, map, entry);
        if (draft_terminal(draft, name) < 0) {
            put_position(draft, positions, place_of(draft, node_key(map, entry)), name,
                         read_position(draft, node_value(map, entry), names));
        }
    }
}

static bool is_header(struct strings row)
{
    return row.count > 1 && column_is_among(row, COLUMN_NAME);
}

static void read_sheet(struct draft *draft, const char *path, struct position *positions, struct names *names)
{
    struct csv_reader *csv =
        csv_open(draft->scope, path, is_header, "a column 'state' and one for each coordinate");
    const int state_column = columns_take(csv, COLUMN_NAME);
    const struct numbered columns = columns_use(csv, columns_find_remaining(csv, state_column));
    for (int j = 0; j < columns.count; j++) {
        const char *name = csv->header.at[columns.at[j]];
        if (names_find(names, name) >= 0) {
            CSV_FAIL(csv, "the column '%.60s' is repeated; remove or rename one", name);
        }
        names_add(draft->scope, names, draft_name(draft, (struct place){path, csv->line}, name));
    }
    while (csv_next(csv)) {
        const char *name = csv_cell(csv, state_column);
        if (draft_terminal(draft, name) < 0) {
            const struct position position = {columns.count,
                                              draft_row_numbers(draft, csv, columns, "a coordinate")};
            put_position(draft, positions, (struct place){path, csv->line}, name, position);
        }
    }
    csv->doubts.has_hash_names = state_column == 0; /* a state that is left out is refused later */
    draft_finish_sheet(draft, csv, "coordinates");
}

static struct coordinates gather(const struct draft *draft, const struct position *positions)
{
    const int count = positions->count;
    if ((int64_t)draft->states.count * count > MOST_FEATURE_ENTRIES) {
        FAIL_AT(draft, positions->place, "the coordinates are past the limit of %d numbers", MOST_FEATURE_ENTRIES);
    }
    double *value = NEW(draft->scope, double, (int64_t)draft->states.count *count);
    for (int s = 0; s < draft->states.count; s++) {
        memcpy(value + (ptrdiff_t)s * count, positions[s].at, (size_t)count * sizeof *value);
    }
    return (struct coordinates){.count = count, .value = value};
}

/* A number and a place in order are on different scales, so the names count only if all are of one kind. */
static struct coordinates unstated(const struct draft *draft, struct position *positions)
{
    bool are_named = true;
    for (int s = 0; are_named && s < draft->states.count; s++) {
        positions[s] = position_in(draft->scope, draft->states.at[s]);
        are_named = positions[s].count && positions[s].count == positions->count;
    }
    if (are_named) {
        return gather(draft, positions);
    }
    double *places = NEW(draft->scope, double, draft->states.count);
    for (int s = 0; s < draft->states.count; s++) {
        places[s] = s + 1;
    }
    return (struct coordinates){.count = 1, .value = places, .is_order = true};
}

struct coordinates draft_read_coordinates(struct draft *draft, const struct node *node)
{
    struct position *positions = NEW(draft->scope, struct position, draft->states.count);
    if (!node) {
        return unstated(draft, positions);
    }
    struct names names = {0};
    if (node->kind == LIST) {
        FAIL_ON(draft, node, "'coordinates' must name each state and give its numbers, as in 's1: [2, 3]'");
    }
    if (node->kind == MAP) {
        read_map(draft, node, positions, &names);
    } else {
        read_sheet(draft, draft_path(draft, node), positions, &names);
    }
    for (int s = 0; s < draft->states.count; s++) {
        if (!positions[s].count) {
            FAIL_ON(draft, node, "state '%.60s' has no coordinates; add them", draft->states.at[s]);
        }
        if (positions[s].count != positions->count) {
            FAIL_AT(
                draft, positions[s].place,
                "state '%.60s' has %s but '%.60s' has %d; give every state the same number, with commas between "
                "them and decimal points in them",
                draft->states.at[s], counted(draft->scope, positions[s].count, "coordinate"), draft->states.at[0],
                positions->count);
        }
    }
    struct coordinates coordinates = gather(draft, positions);
    coordinates.names = names.count == coordinates.count ? names.at : NULL;
    return coordinates;
}
