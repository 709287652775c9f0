#include "run/log_reader.h"

static bool is_header(struct words row)
{
    return sheet_has(row, "x0|x1|x-0|x-1|xa0-0|xa0-1");
}

static void find_feature_columns(struct log *log, bool control)
{
    struct sheet *sheet = log->sheet;
    for (int a = 0; a == 0 || control; a++) {
        int *x = NULL;
        int *y = NULL;
        const int count = sheet_numbered_columns(sheet, control ? text_format(sheet->scope, "xa%d", a) : "x", &x);
        const int next_count =
            sheet_numbered_columns(sheet, control ? text_format(sheet->scope, "ya%d", a) : "y", &y);
        if (a > 0 && count == 0) {
            break;
        }
        if (count == 0) {
            SHEET_FAIL(sheet, "%s",
                       control ? "a control rule needs each action's features, in columns xa0_0, xa0_1, ..."
                               : "this log has features for each action; choose a control rule such as q");
        }
        if (count != next_count || (a > 0 && count != log->features)) {
            SHEET_FAIL(sheet,
                       "there are %d feature columns for the state (x) but %d for the next state (y); give the "
                       "same number of each",
                       a > 0 ? log->features : count, next_count);
        }
        GROW(sheet->scope, log->x, a);
        GROW(sheet->scope, log->y, a);
        log->x[a] = x;
        log->y[a] = y;
        log->features = count;
        log->actions = control ? a + 1 : 0;
    }
}

static int required(const struct sheet *sheet, const char *name, bool needed, const char *fix)
{
    const int column = sheet_optional_column(sheet, name);
    if (column < 0 && needed) {
        SHEET_FAIL(sheet, "there is no column '%s'; %s", name, fix);
    }
    return column;
}

struct log log_open(struct scope *scope, const char *path, const struct plan *plan)
{
    const enum backup backup = plan->rule->backup;
    struct sheet *sheet = sheet_open(scope, path, is_header, "the columns x0, x1, ..., y0, y1, ..., reward, gamma");
    struct log log = {.sheet = sheet, .discount = plan->settings.gamma};
    find_feature_columns(&log, backup != PREDICTION);
    log.reward = required(sheet, "reward", true, "add it");
    log.gamma = required(sheet, "gamma", isnan(log.discount), "add it, or give --gamma");
    log.ended = sheet_column(sheet, "terminated|terminal|done");
    log.truncated = required(sheet, "truncated", false, NULL);
    log.mu = required(sheet, "mu",
                      backup ? plan->rule->traits & CUT_BY_CHANCE && plan->remembers
                             : sheet_has(sheet->header, "pi|rho"),
                      "give both probabilities, pi and mu, or neither if the log is on-policy");
    log.pi =
        required(sheet, "pi", !backup && log.mu >= 0, "give both pi and mu, or neither if the log is on-policy");
    if (backup != PREDICTION) {
        log.action = required(sheet, "action", true, "add the number of the action taken, from 0");
        log.next_action = required(sheet, "next_action", backup == NEXT_TAKEN, "Sarsa needs it");
        if (backup == NEXT_EXPECTED && sheet_numbered_columns(sheet, "pi_next", &log.next_pi) != log.actions) {
            SHEET_FAIL(sheet, "Expected Sarsa needs a column pi_next0, pi_next1, ... for each action; add them");
        }
    }
    return log;
}

static double read_fraction(struct sheet *sheet, int column, double otherwise)
{
    const double value = column < 0 ? otherwise : sheet_number(sheet, column);
    if (value < 0 || value > 1) {
        SHEET_FAIL(sheet, "in column '%.60s', %g is out of range; give a number from 0 to 1",
                   sheet->header.at[column], value);
    }
    return value;
}

static bool read_flag(struct sheet *sheet, int column)
{
    static const char *const TRUTHS[] = {"0", "1", "false", "true", "no", "yes", "0.0", "1.0", "0,0", "1,0", ""};
    const int found = name_find(sheet_cell(sheet, column), TRUTHS, TRIAD_COUNT(TRUTHS));
    if (found < 0) {
        SHEET_FAIL(sheet, "in column '%.60s', '%.60s' is neither true nor false; write 1 or 0",
                   sheet->header.at[column], sheet_cell(sheet, column));
    }
    return found % 2;
}

bool log_is_truncated(const struct log *log)
{
    return read_flag(log->sheet, log->truncated);
}

static int read_action(const struct log *log, int column, bool may_be_blank)
{
    const double action = may_be_blank && !*sheet_cell(log->sheet, column) ? 0 : sheet_number(log->sheet, column);
    if (action < 0 || action >= log->actions || action != floor(action)) {
        SHEET_FAIL(log->sheet, "there is no action %g; number them from 0 to %d", action, log->actions - 1);
    }
    return (int)action;
}

struct outcome log_read(const struct log *log, const struct features *features, struct pair *pairs, int first)
{
    struct sheet *sheet = log->sheet;
    const int rows = log->actions ? log->actions : 1;
    const double gamma = read_flag(sheet, log->ended) ? 0 : read_fraction(sheet, log->gamma, 1);
    const double mu = read_fraction(sheet, log->mu, 1);
    struct outcome outcome = {.from = first,
                              .to = first + rows,
                              .reward = sheet_number(sheet, log->reward),
                              .gamma = gamma > 0 && !isnan(log->discount) ? log->discount : gamma,
                              .pi = log->actions ? 1 : read_fraction(sheet, log->pi, 1),
                              .mu = log->actions ? 1 : mu};
    if (mu == 0) {
        SHEET_FAIL(sheet,
                   "mu is 0, yet the behaviour took this action; give its probability, and check that pi and mu "
                   "are not swapped");
    }
    for (int a = 0; a < rows; a++) {
        for (int i = 0; i < log->features; i++) {
            const bool no_next_state = gamma == 0 && !*sheet_cell(sheet, log->y[a][i]);
            features_row(features, first + a)[i] = sheet_number(sheet, log->x[a][i]);
            features_row(features, first + rows + a)[i] = no_next_state ? 0 : sheet_number(sheet, log->y[a][i]);
        }
        if (log->actions) {
            pairs[first + a] = (struct pair){first, rows, .mu = mu};
            pairs[first + rows + a] = (struct pair){
                first + rows, rows, .pi = log->next_pi ? read_fraction(sheet, log->next_pi[a], 0) : 0};
        }
    }
    if (log->actions) {
        outcome.from += read_action(log, log->action, false);
        outcome.to += log->next_action < 0 ? 0 : read_action(log, log->next_action, gamma == 0);
    }
    return outcome;
}
