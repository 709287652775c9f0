/* Reads `terminal` and `transitions`, and groups them by state and action. */
#include "problem/read/draft.h"

#include "base/number.h"
#include "csv/endings.h"
#include "problem/builtin.h"
#include "problem/builtin/mountain_car.h"

#include <sys/stat.h>

/* The states at one end of an entry: a list, one state, or all of them. */
struct ends {
    int count;
    const int *listed; /* NULL for `count` states from `first` */
    int first;
    bool is_any;
};

static int end_at(struct ends ends, int i)
{
    return ends.listed ? ends.listed[i] : ends.first + i;
}

static int collect_state(struct draft *draft, struct place place, const char *name)
{
    const int known = names_find(&draft->states, name);
    if (known >= 0 && names_could_be_two(name, draft->states.at[known])) {
        FAIL_AT(draft, place,
                "'%.60s' and '%.60s' could be one state or two; spell them alike, or list both in "
                "'features'",
                draft->states.at[known], name);
    }
    return known >= 0 ? known : draft_add_state(draft, place, draft_name(draft, place, name));
}

static struct ends named_ends(struct draft *draft, struct place place, const char *name, bool may_end)
{
    if (name_equal(name, "any")) {
        return (struct ends){.count = draft->states.count, .is_any = true};
    }
    if (!may_end && name_equal(name, "end")) {
        FAIL_AT(draft, place,
                "nothing leads from 'end'; remove this row, and use 'start' for where episodes begin");
    }
    const int terminal = draft_terminal(draft, name);
    if (terminal >= 0) {
        draft->is_entered[terminal] |= may_end;
    }
    if (terminal >= 0 || name_equal(name, "end")) {
        return (struct ends){.count = 1, .first = END};
    }
    const int state = draft->is_collecting ? collect_state(draft, place, name) : draft_state(draft, place, name);
    return (struct ends){.count = 1, .first = state};
}

static struct ends read_ends(struct draft *draft, const struct node *node, bool may_end)
{
    if (node->kind != LIST) {
        return named_ends(draft, place_of(draft, node), draft_text(draft, node, "a state"), may_end);
    }
    int *listed = NEW(draft->scope, int, node->count);
    for (int i = 0; i < node->count; i++) {
        const struct node *item = &node->items[i];
        const struct ends one =
            named_ends(draft, place_of(draft, item), draft_text(draft, item, "a state"), may_end);
        if (one.is_any) {
            FAIL_ON(draft, item, "'any' cannot stand in a list; write it alone");
        }
        listed[i] = one.first;
    }
    if (node->count == 0) {
        FAIL_ON(draft, node, "this list of states is empty; name at least one");
    }
    return (struct ends){node->count, listed, 0};
}

static void add_rows(struct draft *draft, struct place place, struct ends from, struct ends to, struct row row)
{
    if (row.probability < 0 || row.probability > 1) {
        FAIL_AT(draft, place, "the probability %g is out of range; give one from 0 to 1", row.probability);
    }
    if (to.is_any && draft->terminal.count) {
        FAIL_AT(draft, place, "'to: any' could include the terminal states or not; list the states");
    }
    if (draft->is_collecting) {
        return;
    }
    if ((int64_t)from.count * to.count > MOST_ROWS - draft->row_count) {
        FAIL_AT(draft, place, "with 'any' and lists expanded, there are more transitions than the limit of %d",
                MOST_ROWS);
    }
    row.probability /= to.count;
    for (int i = 0; i < from.count && row.probability > 0; i++) {
        for (int j = 0; j < to.count && end_at(from, i) != END; j++) { /* nothing follows a terminal state */
            row.from = end_at(from, i);
            row.to = end_at(to, j);
            EXTEND(draft->scope, draft->rows, draft->row_count);
            EXTEND(draft->scope, draft->row_lines, draft->row_count);
            draft->row_lines[draft->row_count] = (int)place.line;
            draft->rows[draft->row_count++] = row;
        }
    }
}

enum { FROM_KEY, ACTION_KEY, TO_KEY, PROBABILITY_KEY, REWARD_KEY, TERMINATED_KEY, KEY_COUNT };
static const char *const KEYS[] = {"from", "action", "to", "probability", "reward", "terminated"};

/* A transition's keys are named as its columns are. */
static int key_named(const char *name)
{
    static const enum meaning MEANINGS[] = {COLUMN_STATE,       COLUMN_ACTION, COLUMN_NEXT_STATE,
                                            COLUMN_PROBABILITY, COLUMN_REWARD, COLUMN_TERMINATED};
    const int own = name_find(name, KEYS, KEY_COUNT);
    if (own >= 0) { /* at once, as there may be millions */
        return own;
    }
    const struct column_name column = column_name_of(name);
    for (int key = 0; key < KEY_COUNT; key++) {
        if (column_spelling(column.whole, MEANINGS[key]) >= 0) {
            return key;
        }
    }
    return column_spelling(column.whole, COLUMN_DONE) >= 0 ? TERMINATED_KEY : -1;
}

static bool read_terminated(const struct draft *draft, const struct node *node)
{
    const char *text = draft_text(draft, node, "'terminated'");
    double value = text_truth(text);
    if ((value < 0 && !number_parse(text, &value)) || (value != 0 && value != 1)) {
        FAIL_ON(draft, node, "for 'terminated', '%.60s' is neither true nor false; write one of them", text);
    }
    return value == 1;
}

/* Where a transition that is marked as terminated leads. */
static struct ends terminal_ends(struct draft *draft, struct place place, const char *name)
{
    return named_ends(draft, place, draft_terminal(draft, name) < 0 ? "end" : name, true);
}

static void read_entry(struct draft *draft, const struct node *entry)
{
    const struct node *field[KEY_COUNT] = {0};
    if (entry->kind == MAP) {
        draft_fields(draft, entry, &(struct keys){KEYS, KEY_COUNT, key_named}, field);
    }
    if (!field[FROM_KEY] || !field[TO_KEY]) {
        FAIL_ON(draft, entry, "a transition needs 'from' and 'to', as in '- {from: a, action: go, to: b}'");
    }
    const struct place place = place_of(draft, entry);
    struct row row = {0};
    row.action =
        draft_action(draft, place, field[ACTION_KEY] ? draft_text(draft, field[ACTION_KEY], "an action") : "");
    row.probability = field[PROBABILITY_KEY] ? draft_number(draft, field[PROBABILITY_KEY], "the probability") : 1;
    row.reward = field[REWARD_KEY] ? draft_number(draft, field[REWARD_KEY], "the reward") : 0;
    const struct ends from = read_ends(draft, field[FROM_KEY], false);
    const struct node *next = field[TO_KEY];
    const bool terminated = field[TERMINATED_KEY] && read_terminated(draft, field[TERMINATED_KEY]);
    const struct ends to = terminated ? terminal_ends(draft, place, draft_text(draft, next, "a terminal state"))
                                      : read_ends(draft, next, true);
    add_rows(draft, place, from, to, row);
}

static bool is_header(struct strings row)
{
    return column_is_among(row, COLUMN_STATE) && column_is_among(row, COLUMN_NEXT_STATE);
}

static void read_sheet(struct draft *draft, const char *path)
{
    static const char WANTED[] =
        "a column for the state (from, state or s) and one for the next (to, next_state or sp)";
    struct stat status;
    if (draft->is_collecting && stat(path, &status) == 0 && S_ISFIFO(status.st_mode)) {
        scope_fail_at(draft->scope, path, 0, "a table needs two readings of the transitions; save them in a file");
    }
    struct csv_reader *csv = csv_open(draft->scope, path, is_header, WANTED);
    const int from = columns_take(csv, COLUMN_STATE);
    const int to = columns_take(csv, COLUMN_NEXT_STATE);
    if (from < 0 || to < 0) {
        CSV_FAIL(csv, "this has features where transitions need %s; if it is a log, use 'triad learn'", WANTED);
    }
    const int gamma = columns_find(csv, COLUMN_GAMMA);
    if (gamma >= 0) {
        CSV_FAIL(csv,
                 "a problem has one gamma, so the column '%.60s' would be ignored; remove it, and mark the ends "
                 "of episodes in a column 'terminated'",
                 csv->header.at[gamma]);
    }
    const int action = columns_take_optional(csv, COLUMN_ACTION);
    const int probability = columns_take_optional(csv, COLUMN_PROBABILITY);
    const int reward = columns_take_reward(csv);
    const struct end_columns ends = endings_take(csv);
    draft->rows_file = path;
    while (csv_next(csv)) {
        const struct place place = {path, csv->line};
        struct row row = {.action = draft_action(draft, place, csv_cell(csv, action))};
        row.probability = *csv_cell(csv, probability) ? csv_read_fraction(csv, probability) : 1;
        row.reward = *csv_cell(csv, reward) ? csv_read_number(csv, reward) : 0;
        draft_check_size(draft, place, row.reward, "the reward");
        const struct ends sources = named_ends(draft, place, csv_cell(csv, from), false);
        const char *next = csv_cell(csv, to);
        const bool terminated = endings_read(csv, &ends) == TERMINATED;
        const struct ends targets =
            terminated ? terminal_ends(draft, place, next) : named_ends(draft, place, next, true);
        add_rows(draft, place, sources, targets, row);
    }
    if (csv->doubts.rows == 0) {
        CSV_FAIL(csv, "the file has a header but no transitions; add a row for each");
    }
    draft_finish_sheet(draft, csv, "transitions");
}

/* The N of "mountain-car N", or 0. */
static int car_size(const struct draft *draft, const struct node *node)
{
    const struct strings words = text_split(draft->scope, node->text, ' ');
    double size = 0;
    if (words.count != 2 || !name_equal(words.at[0], MOUNTAIN_CAR.name) || !number_parse(words.at[1], &size)) {
        return 0;
    }
    if (size != floor(size) || size < MOUNTAIN_CAR.smallest || size > MOUNTAIN_CAR.largest) {
        FAIL_ON(draft, node, "the size in '%.60s' is past the limits; give a whole number from %d to %d",
                node->text, MOUNTAIN_CAR.smallest, MOUNTAIN_CAR.largest);
    }
    return (int)size;
}

static void read_car(struct draft *draft, struct place place, int size)
{
    const int count = size * (size - 1);
    struct ends *states = NEW(draft->scope, struct ends, count);
    for (int s = 0; s < count; s++) {
        states[s] = named_ends(draft, place, car_state_name(draft->scope, s, size), true);
    }
    for (int a = 0; a < CAR_ACTIONS; a++) {
        struct row row = {.action = draft_action(draft, place, CAR_ACTION_NAMES[a]), .reward = -1};
        for (int s = 0; s < count; s++) {
            struct car_outcome outcomes[CAR_OUTCOMES];
            car_move(s, a, size, outcomes);
            for (const struct car_outcome *o = outcomes; o < outcomes + CAR_OUTCOMES; o++) {
                const struct ends to = o->state == END ? (struct ends){.count = 1, .first = END} : states[o->state];
                row.probability = o->chance;
                add_rows(draft, place, states[s], to, row);
            }
        }
    }
}

/* A stable counting sort of the rows' numbers, by state or by action. */
static int *sorted_by(const struct draft *draft, const int *order, bool by_state)
{
    const int keys = by_state ? draft->states.count : draft->actions.count;
    int *next = NEW(draft->scope, int, keys + 1);
    int *sorted = NEW(draft->scope, int, draft->row_count);
    for (int i = 0; i < draft->row_count; i++) {
        next[(by_state ? draft->rows[i].from : draft->rows[i].action) + 1]++;
    }
    for (int key = 0; key < keys; key++) {
        next[key + 1] += next[key];
    }
    for (int i = 0; i < draft->row_count; i++) {
        const int row = order ? order[i] : i;
        sorted[next[by_state ? draft->rows[row].from : draft->rows[row].action]++] = row;
    }
    return sorted;
}

/* In place, one cycle of the permutation at a time, since the rows are most of a large problem's memory. */
static void sort_rows(struct draft *draft)
{
    const struct block *mark = scope_mark(draft->scope);
    int *source = sorted_by(draft, sorted_by(draft, NULL, false), true);
    for (int first = 0; first < draft->row_count; first++) {
        const struct row row = draft->rows[first];
        const int line = draft->row_lines[first];
        for (int at = first, from = 0; source[at] != at; at = from) {
            from = source[at];
            source[at] = at;
            draft->rows[at] = from == first ? row : draft->rows[from];
            draft->row_lines[at] = from == first ? line : draft->row_lines[from];
        }
    }
    scope_release(draft->scope, mark);
}

/* The rows of one state and action, from `first`, with their probabilities checked and normalised. */
static struct choice take_choice(struct draft *draft, int first)
{
    struct row *rows = draft->rows + first;
    struct choice choice = {.action = rows->action, .first_row = first};
    double sum = 0;
    while (first + choice.rows < draft->row_count && rows[choice.rows].from == rows->from &&
           rows[choice.rows].action == rows->action) {
        sum += rows[choice.rows++].probability;
    }
    const char *action = draft->actions.at[choice.action];
    if (!draft_adds_up(sum, choice.rows)) {
        const struct place last = {draft->rows_file, draft->row_lines[first + choice.rows - 1]};
        const int first_line = draft->row_lines[first];
        FAIL_AT(draft, last,
                "the probabilities from state '%.60s'%s%.60s%s add up to %g, not 1%s; "
                "change them, and write fractions as 1/3%s",
                draft->states.at[rows->from], *action ? " under '" : "", action, *action ? "'" : "", sum,
                first_line ? text_format(draft->scope, " (its rows begin on line %d)", first_line) : "",
                sum == choice.rows && draft->rows_file != draft->file ? ". If this is a log, use 'triad learn'"
                                                                      : "");
    }
    for (int i = 0; i < choice.rows; i++) {
        rows[i].probability /= sum;
    }
    return choice;
}

static void group_rows(struct draft *draft)
{
    sort_rows(draft);
    draft->first_choice = NEW(draft->scope, int, draft->states.count + 1);
    const int nameless = names_find_exact(&draft->actions, "");
    int count = 0;
    for (int state = 0, row = 0; state < draft->states.count; state++) {
        int nameless_row = -1;
        while (row < draft->row_count && draft->rows[row].from == state) {
            nameless_row = draft->rows[row].action == nameless ? row : nameless_row;
            EXTEND(draft->scope, draft->choices, count);
            draft->choices[count] = take_choice(draft, row);
            row += draft->choices[count++].rows;
        }
        draft->first_choice[state + 1] = count;
        const char *name = draft->states.at[state];
        if (count == draft->first_choice[state]) {
            FAIL_AT(draft, draft->state_places[state],
                    "state '%.60s' has no way out; add a transition from it, or if episodes end there, "
                    "'terminal: [%.60s]' (as an option, --set 'terminal=%.60s')",
                    name, name, name);
        }
        if (nameless_row >= 0 && count > draft->first_choice[state] + 1) {
            scope_fail_at(draft->scope, draft->rows_file, draft->row_lines[nameless_row],
                          "this transition has no action, but others from state '%.60s' have; name its action",
                          name);
        }
    }
}

void draft_read_terminal(struct draft *draft, const struct node *node)
{
    const int count = node ? node_item_count(node) : 0;
    for (int i = 0; i < count; i++) {
        const char *name = draft_text(draft, node_item(node, i), "a terminal state");
        if (names_find_exact(&draft->terminal, name) < 0) {
            names_add(draft->scope, &draft->terminal, name);
        }
    }
    draft->is_entered = NEW(draft->scope, bool, count);
    draft->terminal_line = node ? node->line : 0;
}

static void read_all(struct draft *draft, const struct node *node)
{
    const int size = node->kind == SCALAR ? car_size(draft, node) : 0;
    if (size) {
        read_car(draft, place_of(draft, node), size);
    } else if (node->kind == SCALAR) {
        read_sheet(draft, draft_path(draft, node));
    }
    for (int i = 0; node->kind == LIST && i < node->count; i++) {
        read_entry(draft, &node->items[i]);
    }
    for (int i = 0; i < draft->terminal.count; i++) {
        if (!draft->is_entered[i]) {
            scope_fail_at(draft->scope, draft->file, draft->terminal_line,
                          "no transition leads to the terminal state '%.60s'; %s", draft->terminal.at[i],
                          name_suggest(draft->scope, draft->terminal.at[i], draft->states.at, draft->states.count));
        }
    }
}

static void collect_states(struct draft *draft, const struct node *node)
{
    draft->named_by = "transitions";
    draft->is_collecting = true;
    read_all(draft, node);
    draft->is_collecting = false;
    if (draft->states.count == 0) {
        FAIL_ON(draft, node, "the transitions name no state; add some, as in '- {from: a, to: b}'");
    }
    const struct names sorted = names_in_order(draft->scope, &draft->states);
    struct place *places = NEW(draft->scope, struct place, sorted.count);
    for (int state = 0; state < sorted.count; state++) {
        places[state] = draft->state_places[names_find_exact(&draft->states, sorted.at[state])];
    }
    draft->states = sorted;
    draft->state_places = places;
}

void draft_read_transitions(struct draft *draft, const struct node *node)
{
    draft->rows_file = draft->file;
    if (node->kind == MAP) {
        FAIL_ON(draft, node, "'transitions' must be a list; begin each one with a dash and a space");
    }
    if (draft->states.count == 0) {
        collect_states(draft, node);
    }
    read_all(draft, node);
    group_rows(draft);
}
