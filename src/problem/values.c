/* The exact values of a fixed policy, from the transition table. */
#include "math/elementary.h"
#include "problem/pairs.h"
#include "problem/vocabulary.h"

bool problem_has_own_target(const triad_problem *problem)
{
    const struct vocabulary *words = problem->vocabulary;
    bool differs = false;
    for (int c = 0; c < words->first_choice[words->states.count]; c++) {
        differs |= words->choices[c].pi != words->choices[c].mu;
    }
    return differs;
}

struct chain problem_chain(struct scope *scope, const triad_problem *problem, enum policy policy, double discount)
{
    struct chain chain = chain_new(scope, problem->states, problem_row_count(problem));
    for (const struct row *row = problem->rows; row < problem->rows + problem_row_count(problem); row++) {
        chain_add(&chain, row->from, row->to, row_chance(row, policy), discount);
    }
    return chain;
}

/* The expected reward of each state's next step. */
static double *problem_rewards(struct scope *scope, const triad_problem *problem, enum policy policy)
{
    double *rewards = NEW(scope, double, problem->states);
    for (const struct row *row = problem->rows; row < problem->rows + problem_row_count(problem); row++) {
        rewards[row->from] += row_chance(row, policy) * row->reward;
    }
    return rewards;
}

bool *problem_rewarding_states(struct scope *scope, const triad_problem *problem, enum policy policy)
{
    bool *rewarding = NEW(scope, bool, problem->states);
    for (const struct row *row = problem->rows; row < problem->rows + problem_row_count(problem); row++) {
        rewarding[row->from] |= row->reward != 0 && row_chance(row, policy) > 0;
    }
    const struct chain chain = problem_chain(scope, problem, policy, 1);
    chain_mark_ancestors(scope, &chain, rewarding);
    return rewarding;
}

double *problem_choice_values(struct scope *scope, const triad_problem *problem, const double *values,
                              double exponent, double gamma)
{
    const struct vocabulary *words = problem->vocabulary;
    const int count = words->first_choice[problem->states];
    double *worths = NEW(scope, double, count);
    for (int c = 0; c < count; c++) {
        const struct row *rows = problem->rows + words->choices[c].first_row;
        for (const struct row *row = rows; row < rows + words->choices[c].rows; row++) {
            const double next = row->to == END ? 0 : gamma * values[row->to];
            worths[c] += row->probability * (times_power_of_two(row->reward, -exponent) + next);
        }
    }
    return worths;
}

double *problem_values(struct scope *scope, const triad_problem *problem, enum policy policy, double gamma)
{
    if (problem_follows_its_states(problem)) {
        const double *of_states = problem_values(scope, problem->by_state, policy, gamma);
        return problem_choice_values(scope, problem->by_state, of_states, 0, gamma);
    }
    double *values = problem_rewards(scope, problem, policy);
    if (!problem->rewarded) {
        return values;
    }
    const struct block *mark = scope_mark(scope);
    const bool *rewarding = problem_rewarding_states(scope, problem, policy);
    struct chain chain = problem_chain(scope, problem, policy, gamma);
    for (int s = 0; s < problem->states; s++) {
        if (!rewarding[s]) { /* worth 0, even if it never ends */
            chain_stop_at(&chain, s);
        }
    }
    const int endless = chain_endless_state(scope, &chain);
    if (endless >= 0) {
        scope_fail_at(scope, problem->name, 0,
                      "with gamma = 1 the value of state '%.60s' is not defined, because its rewards go on for "
                      "ever; lower gamma, or give the policy a way to 'end'",
                      problem->state_names[endless]);
    }
    chain_solve(chain_solver(scope, &chain), BACKWARD, values);
    scope_release(scope, mark);
    return values;
}
