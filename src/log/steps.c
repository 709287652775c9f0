#include "log/steps.h"

#include "csv/columns.h"

#include <string.h>

enum step_type { FIRST_STEP, MIDDLE_STEP, LAST_STEP }; /* TF-Agents' numbers */

static bool can_tell_true_ends(const struct log_steps *steps)
{
    const struct end_columns *ends = &steps->ends;
    return steps->gamma >= 0 || steps->terminal >= 0 || ends->terminated >= 0 || ends->done >= 0 ||
           ends->continues >= 0;
}

/* RLDS's is_terminal is true in the row of the terminal state, and other programs' in the row before. */
static void take_terminal(struct log_steps *steps)
{
    const struct csv_reader *csv = steps->csv;
    const int column = steps->ends.terminated;
    if (column < 0 || column_spelling(csv->names[column].whole, COLUMN_IS_TERMINAL) < 0) {
        return;
    }
    if (steps->first < 0 && steps->last < 0) {
        CSV_FAIL(csv,
                 "'%.60s' could be about this row's state or the next row's; for this row's add 'is_last', as RLDS "
                 "does, and for the next row's rename it 'terminated'",
                 csv->header.at[column]);
    }
    steps->terminal = column;
    steps->ends.terminated = -1;
}

void steps_take_columns(struct log_steps *steps)
{
    struct csv_reader *csv = steps->csv;
    steps->episode = columns_take(csv, COLUMN_EPISODE);
    if (!steps->reads_next_row) {
        steps->ends = endings_take(csv);
        return;
    }
    steps->first = columns_take(csv, COLUMN_FIRST);
    steps->last = columns_take(csv, COLUMN_LAST);
    steps->step = columns_take(csv, COLUMN_STEP);
    steps->step_type = columns_take(csv, COLUMN_STEP_TYPE);
    steps->ends = endings_take(csv);
    steps->terminal = -1;
    take_terminal(steps);
    if ((steps->step_type < 0) != (columns_take(csv, COLUMN_NEXT_STEP_TYPE) < 0)) {
        CSV_FAIL(csv, "without both 'step_type' and 'next_step_type', a row's reward could be for reaching its "
                      "state or for leaving it; save TF-Agents' trajectories, or add a column 'next_state'");
    }
    if (!can_tell_true_ends(steps)) {
        CSV_FAIL(csv, "there is no column for the next state; add 'next_state', or, if it is the next row's state, "
                      "a column 'terminated' that is true where an episode ends");
    }
}

void steps_refuse_unknown_columns(const struct log_steps *steps)
{
    const struct csv_reader *csv = steps->csv;
    for (int i = 0; steps->reads_next_row && i < csv->header.count; i++) {
        const char *typed = csv->header.at[i];
        const struct column_name *name = &csv->names[i];
        const bool is_state = column_means(name, COLUMN_STATE) || column_means(name, COLUMN_NEXT_STATE) ||
                              column_means(name, COLUMN_NEXT_FEATURE);
        const bool is_row_number = i == 0 && (!*typed || strcmp(typed, "X") == 0);
        if (!csv->used[i] && !is_row_number && (is_state || !column_is_known(name))) {
            CSV_FAIL(csv,
                     "the next state could be the next row's, or in the column '%.60s'; name that column "
                     "'next_state' if so, 'episode' if it numbers the episodes, and else 'note'",
                     typed);
        }
    }
}

static bool has_type(struct csv_reader *csv, int column, enum step_type type)
{
    return column >= 0 && csv_read_number(csv, column) == type;
}

static bool next_row_is_same_episode(const struct log_steps *steps)
{
    struct csv_reader *csv = steps->csv;
    if (!csv->next_line || csv_read_flag(csv, steps_below(steps, steps->first)) ||
        has_type(csv, steps_below(steps, steps->step_type), FIRST_STEP)) {
        return false;
    }
    const char *next_episode = csv_cell(csv, steps_below(steps, steps->episode));
    if (*next_episode && !text_equal(next_episode, csv_cell(csv, steps->episode))) {
        return false;
    }
    if (steps->step < 0) {
        return true;
    }
    const double step = csv_read_number(csv, steps->step);
    const double next = csv_read_number(csv, steps_below(steps, steps->step));
    const bool begins_again = next <= step && next <= 1;
    if (next != step + 1 && !begins_again) {
        csv_fail_in(csv, steps->step,
                    "%g is followed by %g, so the next row may not hold the next state; add a column 'next_state', "
                    "or if no row is missing or moved, name this one 'time'",
                    step, next);
    }
    return !begins_again;
}

/* The row that was read last becomes the current one, and the one after it is read. */
static bool move_on(struct log_steps *steps)
{
    struct csv_reader *csv = steps->csv;
    const int count = csv->header.count;
    if (!steps->cells) {
        steps->cells = NEW(csv->scope, char *, 2LL * count);
        steps->own = text_new(csv->scope);
        csv->next_line = csv_next(csv) ? csv->line : 0;
    }
    const int64_t line = csv->next_line;
    if (!line) {
        return false;
    }
    csv->row = csv->cells.row;
    steps->own.length = 0;
    for (int i = 0; i < count; i++) {
        text_put(&steps->own, csv_cell(csv, i), strlen(csv_cell(csv, i)) + 1);
    }
    csv->next_line = csv_next(csv) ? csv->line : 0;
    const int following = csv->next_line ? (int)fmin(csv->row.count, count) : 0;
    char *own = steps->own.chars;
    for (int i = 0; i < count; i++) {
        steps->cells[i] = own;
        steps->cells[count + i] = i < following ? csv->row.at[i] : NULL;
        own += strlen(own) + 1;
    }
    csv->row = (struct strings){count + following, steps->cells};
    csv->line = line;
    return true;
}

/* Such a row is marked, or it has no reward and its episode stops there. `steps->ending` is the row before's. */
static bool holds_only_last_state(struct log_steps *steps)
{
    struct csv_reader *csv = steps->csv;
    const bool is_marked = csv_read_flag(csv, steps->last) || csv_read_flag(csv, steps->terminal) ||
                           has_type(csv, steps->step_type, LAST_STEP);
    if (csv_is_missing(csv, steps->reward)) {
        return is_marked || steps->ending != GOES_ON || !next_row_is_same_episode(steps);
    }
    if (is_marked && (csv_read_number(csv, steps->reward) != 0 ||
                      (steps->ending == GOES_ON && endings_read(csv, &steps->ends) == TERMINATED))) {
        CSV_FAIL(csv,
                 "this row is an episode's last, yet it has a reward or an ending, which could be for reaching "
                 "its state or for leaving it; add a column 'next_state', and keep only the transitions");
    }
    return is_marked;
}

/* Sets how the row ends. False if the state that follows it is not in the log. */
static bool find_next_state(struct log_steps *steps)
{
    struct csv_reader *csv = steps->csv;
    const bool goes_on = next_row_is_same_episode(steps);
    steps->ending = endings_read(csv, &steps->ends);
    if (steps->ending == TERMINATED || (steps->gamma >= 0 && csv_read_fraction(csv, steps->gamma) == 0) ||
        (goes_on && csv_read_flag(csv, steps_below(steps, steps->terminal)))) {
        steps->ending = TERMINATED;
        csv->row.count = csv->header.count; /* the next row has nothing to say of it */
        return true;
    }
    if (!goes_on) {
        return false;
    }
    if (csv_read_flag(csv, steps_below(steps, steps->last)) ||
        has_type(csv, steps_below(steps, steps->step_type), LAST_STEP) ||
        csv_is_missing(csv, steps_below(steps, steps->reward))) {
        return !steps->needs_next_action; /* none was taken there */
    }
    return steps->ending == GOES_ON;
}

bool steps_next(struct log_steps *steps)
{
    if (!steps->reads_next_row) {
        const bool has_row = csv_next(steps->csv);
        steps->ending = has_row ? endings_read(steps->csv, &steps->ends) : GOES_ON;
        return has_row;
    }
    steps->follows_gap = false;
    while (move_on(steps)) {
        if (holds_only_last_state(steps)) {
            steps->ending = GOES_ON;
        } else if (find_next_state(steps)) {
            return true;
        } else {
            steps->left_out++;
        }
        steps->follows_gap = true;
    }
    return false;
}

void steps_refuse_none(const struct log_steps *steps)
{
    if (steps->left_out) {
        CSV_FAIL(steps->csv,
                 "no row is followed by another of its episode, so no next state is known; put the rows "
                 "in order of time, or add a column 'next_state'");
    }
    CSV_FAIL(steps->csv, "the log has a header but no transitions; add a row for each");
}
