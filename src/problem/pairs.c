/* From a table over states to one over state-action pairs, for control. */
#include "problem/pairs.h"

#include "base/text.h"
#include "problem/vocabulary.h"

static int64_t count_rows(const triad_problem *by_state)
{
    const int *first = by_state->vocabulary->first_choice;
    int64_t count = 0;
    for (int i = 0; i < problem_row_count(by_state); i++) {
        const int to = by_state->rows[i].to;
        count += to == END ? 1 : first[to + 1] - first[to];
    }
    return count;
}

/* Each row of a pair leads to every pair of its next state. */
static void chain_pairs(struct scope *scope, const triad_problem *by_state, triad_problem *problem)
{
    const struct vocabulary *words = by_state->vocabulary;
    const int64_t rows = count_rows(by_state);
    if (rows > MOST_ROWS) {
        scope_fail_at(scope, problem->name, 0,
                      "there are more transitions between state-action pairs than the limit of %d", MOST_ROWS);
    }
    problem->rows = NEW(scope, struct row, rows);
    problem->first_row = NEW(scope, int, problem->states + 1);
    for (int pair = 0, count = 0; pair < problem->states; pair++) {
        const struct choice *own = &words->choices[pair];
        for (int i = own->first_row; i < own->first_row + own->rows; i++) {
            struct row row = by_state->rows[i];
            const int to = row.to;
            row.from = pair;
            if (to == END) {
                row.pi = row.mu = 1;
                problem->rows[count++] = row;
                continue;
            }
            for (row.to = words->first_choice[to]; row.to < words->first_choice[to + 1]; row.to++) {
                row.action = words->choices[row.to].action;
                row.pi = words->choices[row.to].pi;
                row.mu = words->choices[row.to].mu;
                problem->rows[count++] = row;
            }
        }
        problem->first_row[pair + 1] = count;
    }
}

static int state_of_pair(const triad_problem *by_state, int pair)
{
    return by_state->rows[by_state->vocabulary->choices[pair].first_row].from;
}

static double *spread_over_pairs(struct scope *scope, const triad_problem *by_state, const double *shares)
{
    const struct vocabulary *words = by_state->vocabulary;
    const int pairs = words->first_choice[by_state->states];
    double *spread = shares ? NEW(scope, double, pairs) : NULL;
    for (int pair = 0; shares && pair < pairs; pair++) {
        spread[pair] = shares[state_of_pair(by_state, pair)] * words->choices[pair].mu;
    }
    return spread;
}

void problem_pair_up(struct scope *scope, triad_problem *problem)
{
    const triad_problem by_state = *problem;
    const struct vocabulary *words = problem->vocabulary;
    const int dimensions = problem->coordinates.count;
    problem->states = words->first_choice[by_state.states];
    chain_pairs(scope, &by_state, problem);
    problem->state_names = NEW(scope, const char *, problem->states);
    problem->pairs = NEW(scope, struct pair, problem->states);
    double *coordinates = NEW(scope, double, (int64_t)problem->states *dimensions);
    for (int pair = 0; pair < problem->states; pair++) {
        const struct choice *choice = &words->choices[pair];
        const int state = state_of_pair(&by_state, pair);
        const int first = words->first_choice[state];
        const int count = words->first_choice[state + 1] - first;
        problem->most_actions = count > problem->most_actions ? count : problem->most_actions;
        problem->pairs[pair] = (struct pair){first, count, choice->pi, choice->mu};
        problem->state_names[pair] =
            text_format(scope, "%s/%s", words->states.at[state], words->actions.at[choice->action]);
        vector_add(dimensions, coordinates + (ptrdiff_t)pair * dimensions, 1,
                   problem_coordinates(&by_state, state));
    }
    problem->coordinates.value = coordinates;
    problem->start = spread_over_pairs(scope, &by_state, by_state.start);
    problem->visits = spread_over_pairs(scope, &by_state, by_state.visits);
    problem->distribution = spread_over_pairs(scope, &by_state, by_state.distribution);
    problem->error_weights = spread_over_pairs(scope, &by_state, by_state.error_weights);
}

/* A table has a weight for each pair, state by state. */
static void make_table(struct scope *scope, const triad_problem *by_state, triad_problem *problem)
{
    problem->features = features_table(scope, problem->states);
    problem->weights = NEW(scope, double, problem->states);
    for (int pair = 0; pair < problem->states; pair++) {
        problem->weights[pair] = by_state->weights[state_of_pair(by_state, pair)];
    }
}

/* The first action's weights come first, then the second's. */
static void copy_features(struct scope *scope, const triad_problem *by_state, triad_problem *problem)
{
    const struct features *own = &by_state->features;
    const int actions = problem->vocabulary->actions.count;
    const int64_t count = (int64_t)own->count * actions;
    if (count > MOST_FEATURES ||
        (int64_t)problem->states * features_width((int)count, own->width) > MOST_FEATURE_ENTRIES) {
        scope_fail_at(scope, problem->name, 0,
                      "a copy of the %d features for each of the %d actions is past the limit of %d a state or %d "
                      "numbers in all; use fewer features",
                      own->count, actions, MOST_FEATURES, MOST_FEATURE_ENTRIES);
    }
    const struct features f = features_new(scope, problem->states, (int)count, own->width);
    for (int pair = 0; pair < problem->states; pair++) {
        const int state = state_of_pair(by_state, pair);
        const int first = problem->vocabulary->choices[pair].action * own->count;
        for (int k = 0; k < own->width; k++) {
            if (features_row(own, state)[k] != 0) {
                features_set(&f, pair, k, first + features_index(own, state, k), features_row(own, state)[k]);
            }
        }
    }
    problem->features = features_finish(scope, f);
    problem->weights = NEW(scope, double, count);
    for (int i = 0; i < count; i++) {
        problem->weights[i] = by_state->weights[i % own->count];
    }
}

static const triad_problem *make_copies(const triad_problem *by_state, triad_error *error)
{
    SCOPE_OR_RETURN(scope, error, NULL);
    triad_problem *problem = RESULT(scope, triad_problem);
    *problem = *by_state;
    problem->by_state = by_state;
    problem->settings.problem = problem;
    problem_pair_up(scope, problem);
    if (by_state->is_table) {
        make_table(scope, by_state, problem);
    } else {
        copy_features(scope, by_state, problem);
    }
    return scope_finish(scope);
}

static void free_copies(void *resource)
{
    struct action_copies *copies = resource;
    triad_free(atomic_load(&copies->problem));
    triad_free(atomic_load(&copies->best));
}

void problem_allow_copies(struct scope *scope, triad_problem *problem)
{
    if (!problem->pairs && actions_are_named(&problem->vocabulary->actions)) {
        problem->copies = scope_own(scope, NEW(scope, struct action_copies, 1), free_copies);
    }
}

const triad_problem *problem_for(struct scope *scope, const triad_problem *problem, bool control)
{
    if (!problem || !problem->copies || control == (problem->pairs != NULL)) {
        return problem;
    }
    if (!control) {
        return problem->by_state;
    }
    if (!atomic_load(&problem->copies->problem)) {
        triad_error error = {0};
        const triad_problem *made = make_copies(problem, &error);
        scope_check(scope, &error);
        const triad_problem *none = NULL;
        if (!atomic_compare_exchange_strong(&problem->copies->problem, &none, made)) {
            triad_free(made); /* another thread was quicker */
        }
    }
    return atomic_load(&problem->copies->problem);
}
