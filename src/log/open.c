/* Opens a log: finds the columns that the rule needs, or says which is missing. */
#include "log/rows.h"

#include "csv/columns.h"

#include <string.h>
#include <sys/stat.h>

static const char WANTED[] = "columns for the state, the reward and the next state, such as s, r, sp or x0, x1, "
                             "reward, y0, y1";

static bool is_header(struct strings row)
{
    const bool has_state = column_is_among(row, COLUMN_STATE) || column_is_among(row, COLUMN_FEATURE) ||
                           column_is_among(row, COLUMN_ACTION_FEATURE);
    return has_state &&
           (column_is_among(row, COLUMN_REWARD) || column_is_among(row, COLUMN_NEXT_STATE) ||
            column_is_among(row, COLUMN_NEXT_FEATURE) || column_is_among(row, COLUMN_NEXT_ACTION_FEATURE));
}

/* The state's columns, as the next row has them. */
static struct numbered take_from_next_row(struct log_reader *log, struct numbered own, enum meaning of_state)
{
    struct csv_reader *csv = log->csv;
    const bool is_from_library = columns_find(csv, COLUMN_LAST) >= 0 || columns_find(csv, COLUMN_STEP_TYPE) >= 0;
    if (own.count == 2 && of_state == COLUMN_STATE && !is_from_library) {
        CSV_FAIL(csv,
                 "'%.40s' and '%.40s' could be a state and the next, or two features; name them 'state' and "
                 "'next_state', or x0 and x1",
                 csv->header.at[own.at[0]], csv->header.at[own.at[1]]);
    }
    const struct numbered next = {own.count, NEW(csv->scope, int, own.count)};
    for (int i = 0; i < own.count; i++) {
        next.at[i] = steps_below(&log->steps, own.at[i]);
    }
    log->steps.reads_next_row = true;
    return next;
}

/* False if the state has no such columns. `action` is -1 for the state's own. */
static bool take_features(struct log_reader *log, enum meaning of_state, enum meaning of_next, int action)
{
    struct csv_reader *csv = log->csv;
    const struct numbered x = columns_use(csv, columns_find_numbered(csv, of_state, action));
    if (x.count == 0) {
        return false;
    }
    const struct numbered y = column_is_among(csv->header, of_next)
                                  ? columns_use(csv, columns_find_numbered(csv, of_next, action))
                                  : take_from_next_row(log, x, of_state);
    if (x.count != y.count || (action > 0 && x.count != log->features)) {
        CSV_FAIL(
            csv,
            "there are %d feature columns for the state, from '%.40s', but %d for the next state; give the same "
            "number of each, as in x0 and y0, or obs_0 and next_obs_0",
            action > 0 ? log->features : x.count, csv->header.at[x.at[0]], y.count);
    }
    const int place = action < 0 ? 0 : action;
    GROW(csv->scope, log->x, place);
    GROW(csv->scope, log->y, place);
    log->x[place] = x.at;
    log->y[place] = y.at;
    log->features = log->width = x.count;
    return true;
}

/* False if the log has no features that suit the rule. */
static bool take_all_features(struct log_reader *log, bool control)
{
    while (control && take_features(log, COLUMN_ACTION_FEATURE, COLUMN_NEXT_ACTION_FEATURE, log->actions)) {
        log->actions++;
    }
    if (control) {
        return log->actions > 0;
    }
    if (take_features(log, COLUMN_FEATURE, COLUMN_NEXT_FEATURE, -1)) {
        return true;
    }
    /* Beside a column s, s2 alone is no feature. */
    return (columns_find_numbered(log->csv, COLUMN_NEXT_STATE, -1).count > 0 ||
            columns_find(log->csv, COLUMN_STATE) < 0) &&
           take_features(log, COLUMN_STATE, COLUMN_NEXT_STATE, -1);
}

static void take_names(struct log_reader *log, bool control)
{
    struct csv_reader *csv = log->csv;
    log->at.state = columns_take(csv, COLUMN_STATE);
    log->at.next = columns_find(csv, COLUMN_NEXT_STATE);
    const bool is_vague = log->at.next < 0 || name_equal(csv->header.at[log->at.next], "next");
    for (int i = csv->header.count - 1; is_vague && i >= 0; i--) { /* s2 after s, and obs2 after obs */
        const struct column_name *name = &csv->names[i];
        if (name->count == 1 && name->last == 2 && column_spelling(name->stem, COLUMN_STATE) >= 0) {
            log->at.next = i;
        }
    }
    if (log->at.state < 0 && control) {
        CSV_FAIL(csv,
                 "a control rule needs states by name, or each action's features in columns xa0_0, xa0_1, ...");
    }
    if (log->at.state < 0 && column_is_among(csv->header, COLUMN_ACTION_FEATURE)) {
        CSV_FAIL(csv, "this log has features for each action; choose a control rule such as q");
    }
    if (log->at.state < 0) {
        CSV_FAIL(csv, "no column is the state; name it 'state', or number its features, as in x0 and y0");
    }
    if (log->at.next < 0) {
        log->at.next = steps_below(&log->steps, log->at.state);
        log->steps.reads_next_row = true;
    } else {
        csv->used[log->at.next] = true;
    }
}

/* Fails if an unused column looks like a feature: `bias`, or `speed` beside `next_speed`. */
static void refuse_lost_features(const struct csv_reader *csv)
{
    struct names unknown = {0};
    for (int i = 0; i < csv->header.count; i++) {
        if (!csv->used[i] && !column_is_known(&csv->names[i])) {
            names_add(csv->scope, &unknown, csv->names[i].whole);
        }
    }
    for (int i = 0; i < unknown.count; i++) {
        const char *name = unknown.at[i];
        if (strcmp(name, "bias") == 0 || strcmp(name, "intercept") == 0 ||
            names_find_exact(&unknown, text_format(csv->scope, "next%s", name)) >= 0 ||
            names_find_exact(&unknown, text_format(csv->scope, "%snext", name)) >= 0) {
            CSV_FAIL(csv,
                     "beside numbered features, the column '%.60s' could be one more or a note; number it like "
                     "them, for the state and for the next, or name it 'note'",
                     name);
        }
    }
}

static int required(struct csv_reader *csv, enum meaning meaning, bool needed, const char *fix)
{
    const int column = columns_take_optional(csv, meaning);
    if (column < 0 && needed) {
        CSV_FAIL(csv, "there is no column '%s'; %s", column_own_name(csv->scope, meaning), fix);
    }
    return column;
}

static int take_mu(struct csv_reader *csv, bool needed, const char *fix)
{
    const bool stands_in = needed && columns_find(csv, COLUMN_MU) < 0;
    const int chance = stands_in ? columns_take(csv, COLUMN_ACTION_CHANCE) : -1;
    return chance >= 0 ? chance : required(csv, COLUMN_MU, needed, fix);
}

static void take_ratio(struct log_reader *log, const struct plan *plan)
{
    static const char BOTH[] = "give both probabilities, pi and mu, or neither if the log is on-policy";
    struct csv_reader *csv = log->csv;
    log->rho = columns_find(csv, COLUMN_PI) < 0 ? columns_take_optional(csv, COLUMN_RHO) : -1;
    if (log->rho >= 0) {
        log->mu = take_mu(csv, !plan->rule->method->ratio_only,
                          "this rule needs the probabilities, and not only their ratio");
        return;
    }
    log->mu = take_mu(csv, columns_find(csv, COLUMN_PI) >= 0, BOTH);
    log->pi = required(csv, COLUMN_PI, log->mu >= 0, BOTH);
}

static void take_actions(struct log_reader *log, const struct plan *plan, const triad_problem *problem)
{
    struct csv_reader *csv = log->csv;
    const bool is_sarsa = plan->aim == OF_BEHAVIOUR;
    log->at.action = required(csv, COLUMN_ACTION, true, "add the action that was taken");
    log->at.next_action =
        required(csv, COLUMN_NEXT_ACTION, is_sarsa && !log->steps.reads_next_row, "Sarsa needs it");
    if (is_sarsa && log->at.next_action < 0) {
        log->at.next_action = steps_below(&log->steps, log->at.action);
        log->steps.needs_next_action = true;
    }
    log->has_policies = problem;
    if (!problem) {
        log->mu = take_mu(csv, plan_trace_reads_mu(plan), "this rule's trace needs it");
        log->pi = required(csv, COLUMN_PI, plan_trace_reads_pi(plan),
                           "this rule's trace needs the target's probability of the action taken");
    }
}

static void take_policies(struct log_reader *log, const struct plan *plan, const triad_problem *problem)
{
    struct csv_reader *csv = log->csv;
    const bool has_actions = problem && actions_are_named(&problem->vocabulary->actions);
    log->at.action = has_actions ? columns_take_optional(csv, COLUMN_ACTION) : -1;
    log->has_policies = log->at.action >= 0;
    if (log->has_policies) {
        return;
    }
    take_ratio(log, plan);
    if (problem && log->pi < 0 && log->rho < 0 && problem_has_own_target(problem)) {
        CSV_FAIL(csv, "the problem is off-policy, so the log needs a column 'action', or 'pi' and 'mu'; add it");
    }
}

static void check_problem(struct scope *scope, const struct plan *plan, const triad_problem *problem)
{
    if ((plan->rule->control != NULL) != (problem->pairs != NULL)) {
        scope_fail(scope, "%s",
                   problem->pairs ? "the problem has features for each action; choose a control rule such as q"
                                  : "the problem has no actions; choose a prediction rule such as td");
    }
    if (problem->greedy && (!plan->rule->control || plan->aim == OF_TARGET)) {
        scope_fail(scope, "the problem's target is greedy, but with a log this rule needs fixed probabilities");
    }
}

static const struct log_states *find_states(const struct log_reader *log, const struct plan *plan,
                                            const triad_problem *problem)
{
    struct scope *scope = log->csv->scope;
    struct log_states *states = NEW(scope, struct log_states, 1);
    struct stat status;
    if (problem) {
        check_problem(scope, plan, problem);
        *states = log_states_of_problem(problem);
    } else if (stat(log->csv->path, &status) == 0 && S_ISREG(status.st_mode)) {
        struct log_steps first_reading = log->steps;
        first_reading.csv = csv_open(scope, log->csv->path, is_header, WANTED);
        *states = log_states_collect(&first_reading, &log->at, plan->rule->control);
    } else {
        CSV_FAIL(log->csv, "a table needs two readings of the log; save it in a file, or give --problem");
    }
    return states;
}

struct log_reader log_open(struct scope *scope, const char *path, const struct plan *plan,
                           const triad_problem *problem)
{
    struct csv_reader *csv = csv_open(scope, path, is_header, WANTED);
    struct log_reader log = {.csv = csv,
                             .steps = {.csv = csv},
                             .discount = plan->settings.gamma,
                             .at = {-1, -1, -1, -1},
                             .pi = -1,
                             .mu = -1,
                             .rho = -1,
                             .last_episode = text_new(scope)};
    const bool is_named =
        (problem && columns_find(csv, COLUMN_STATE) >= 0) || !take_all_features(&log, plan->rule->control);
    if (is_named) {
        take_names(&log, plan->rule->control);
    }
    problem = is_named ? problem : NULL;
    log.steps.reward = columns_take_reward(csv);
    if (log.steps.reward < 0) {
        CSV_FAIL(csv, "there is no column 'reward'; add it");
    }
    if (is_named && columns_find(csv, COLUMN_PROBABILITY) >= 0) {
        CSV_FAIL(csv,
                 "with the column '%.60s', the rows could be a problem's transitions or recorded ones; for a "
                 "problem use 'triad run', and for a log remove the column, or name it 'mu' if it is the action's",
                 csv->header.at[columns_find(csv, COLUMN_PROBABILITY)]);
    }
    log.steps.gamma = columns_take_optional(csv, COLUMN_GAMMA);
    steps_take_columns(&log.steps);
    if (log.steps.gamma < 0 && isnan(log.discount)) {
        if (!problem) {
            CSV_FAIL(csv, "there is no column 'gamma'; add it, or give --gamma");
        }
        log.discount = problem->gamma;
    }
    if (plan->rule->control) {
        take_actions(&log, plan, problem);
    } else {
        take_policies(&log, plan, problem);
    }
    steps_refuse_unknown_columns(&log.steps);
    if (is_named) {
        log.states = find_states(&log, plan, problem);
        log.features = log.states->features.count;
        log.width = log.states->features.width;
        log.actions = log.states->most_actions;
    } else {
        refuse_lost_features(csv);
        log.last_features = NEW(scope, double, (int64_t)log.features *(log.actions ? log.actions : 1));
    }
    if (plan->rule->control && plan->aim == OF_TARGET && !log.has_policies) {
        const struct numbered next_pi = columns_use(csv, columns_find_numbered(csv, COLUMN_NEXT_PI, -1));
        if (next_pi.count != log.actions) {
            CSV_FAIL(csv, "this rule needs a column pi_next0, pi_next1, ... for each action; add them");
        }
        log.next_pi = next_pi.at;
    }
    return log;
}
