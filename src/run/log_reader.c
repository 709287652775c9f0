#include "run/log_reader.h"

static bool is_header(struct strings row)
{
    return csv_has(row, "x0|x1|x-0|x-1|xa0-0|xa0-1");
}

static void find_feature_columns(struct log_reader *log, bool control)
{
    struct csv_reader *csv = log->csv;
    for (int a = 0; a == 0 || control; a++) {
        int *x = NULL;
        int *y = NULL;
        const int count = csv_numbered_columns(csv, control ? text_format(csv->scope, "xa%d", a) : "x", &x);
        const int next_count = csv_numbered_columns(csv, control ? text_format(csv->scope, "ya%d", a) : "y", &y);
        if (a > 0 && count == 0) {
            break;
        }
        if (count == 0) {
            CSV_FAIL(csv, "%s",
                     control ? "a control rule needs each action's features, in columns xa0_0, xa0_1, ..."
                             : "this log has features for each action; choose a control rule such as q");
        }
        if (count != next_count || (a > 0 && count != log->features)) {
            CSV_FAIL(csv,
                     "there are %d feature columns for the state (x) but %d for the next state (y); give the "
                     "same number of each",
                     a > 0 ? log->features : count, next_count);
        }
        GROW(csv->scope, log->x, a);
        GROW(csv->scope, log->y, a);
        log->x[a] = x;
        log->y[a] = y;
        log->features = count;
        log->actions = control ? a + 1 : 0;
    }
}

static int required(const struct csv_reader *csv, const char *name, bool needed, const char *fix)
{
    const int column = csv_optional_column(csv, name);
    if (column < 0 && needed) {
        CSV_FAIL(csv, "there is no column '%s'; %s", name, fix);
    }
    return column;
}

struct log_reader log_open(struct scope *scope, const char *path, const struct plan *plan)
{
    const bool control = plan->is_control;
    struct csv_reader *csv =
        csv_open(scope, path, is_header, "the columns x0, x1, ..., y0, y1, ..., reward, gamma");
    struct log_reader log = {.csv = csv, .discount = plan->settings.gamma};
    find_feature_columns(&log, control);
    log.reward = required(csv, "reward", true, "add it");
    log.gamma = required(csv, "gamma", isnan(log.discount), "add it, or give --gamma");
    log.ended = csv_column(csv, "terminated|terminal|done");
    log.truncated = required(csv, "truncated", false, NULL);
    log.mu = required(csv, "mu", control ? plan->trace_reads_mu && plan->remembers : csv_has(csv->header, "pi|rho"),
                      "give both probabilities, pi and mu, or neither if the log is on-policy");
    log.pi =
        required(csv, "pi", !control && log.mu >= 0, "give both pi and mu, or neither if the log is on-policy");
    if (control) {
        log.action = required(csv, "action", true, "add the number of the action taken, from 0");
        log.next_action = required(csv, "next_action", plan->aim == OF_BEHAVIOUR, "Sarsa needs it");
        if (plan->aim == OF_TARGET && csv_numbered_columns(csv, "pi_next", &log.next_pi) != log.actions) {
            CSV_FAIL(csv, "Expected Sarsa needs a column pi_next0, pi_next1, ... for each action; add them");
        }
    }
    return log;
}

static double read_fraction(struct csv_reader *csv, int column, double otherwise)
{
    const double value = column < 0 ? otherwise : csv_read_number(csv, column);
    if (value < 0 || value > 1) {
        CSV_FAIL(csv, "in column '%.60s', %g is out of range; give a number from 0 to 1", csv->header.at[column],
                 value);
    }
    return value;
}

static bool read_flag(struct csv_reader *csv, int column)
{
    static const char *const TRUTHS[] = {"0", "1", "false", "true", "no", "yes", "0.0", "1.0", "0,0", "1,0", ""};
    const int found = name_find(csv_cell(csv, column), TRUTHS, TRIAD_COUNT(TRUTHS));
    if (found < 0) {
        CSV_FAIL(csv, "in column '%.60s', '%.60s' is neither true nor false; write 1 or 0", csv->header.at[column],
                 csv_cell(csv, column));
    }
    return found % 2;
}

bool log_is_truncated(const struct log_reader *log)
{
    return read_flag(log->csv, log->truncated);
}

static int read_action(const struct log_reader *log, int column, bool may_be_blank)
{
    const double action = may_be_blank && !*csv_cell(log->csv, column) ? 0 : csv_read_number(log->csv, column);
    if (action < 0 || action >= log->actions || action != floor(action)) {
        CSV_FAIL(log->csv, "there is no action %g; number them from 0 to %d", action, log->actions - 1);
    }
    return (int)action;
}

struct transition log_read(const struct log_reader *log, const struct features *features, struct pair *pairs,
                           int first)
{
    struct csv_reader *csv = log->csv;
    const int rows = log->actions ? log->actions : 1;
    const double gamma = read_flag(csv, log->ended) ? 0 : read_fraction(csv, log->gamma, 1);
    const double mu = read_fraction(csv, log->mu, 1);
    struct transition transition = {.from = first,
                                    .to = first + rows,
                                    .reward = csv_read_number(csv, log->reward),
                                    .gamma = gamma > 0 && !isnan(log->discount) ? log->discount : gamma,
                                    .pi = log->actions ? 1 : read_fraction(csv, log->pi, 1),
                                    .mu = log->actions ? 1 : mu};
    if (mu == 0) {
        CSV_FAIL(csv, "mu is 0, yet the behaviour took this action; give its probability, and check that pi and mu "
                      "are not swapped");
    }
    for (int a = 0; a < rows; a++) {
        for (int i = 0; i < log->features; i++) {
            const bool no_next_state = gamma == 0 && !*csv_cell(csv, log->y[a][i]);
            features_row(features, first + a)[i] = csv_read_number(csv, log->x[a][i]);
            features_row(features, first + rows + a)[i] = no_next_state ? 0 : csv_read_number(csv, log->y[a][i]);
        }
        if (log->actions) {
            pairs[first + a] = (struct pair){first, rows, .mu = mu};
            pairs[first + rows + a] =
                (struct pair){first + rows, rows, .pi = log->next_pi ? read_fraction(csv, log->next_pi[a], 0) : 0};
        }
    }
    if (log->actions) {
        transition.from += read_action(log, log->action, false);
        transition.to += log->next_action < 0 ? 0 : read_action(log, log->next_action, gamma == 0);
    }
    return transition;
}
