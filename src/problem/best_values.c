/* The values of the best policy, by policy iteration. */
#include "problem/pairs.h"

/* The action of a state's rows that is worth most. */
static int best_action(const triad_problem *problem, int state, const double *values, double gamma, double *worth)
{
    const struct row *end = problem->rows + problem->first_row[state + 1];
    int best = -1;
    for (const struct row *row = problem->rows + problem->first_row[state]; row < end;) {
        const int action = row->action;
        double sum = 0;
        for (; row < end && row->action == action; row++) {
            sum += row->probability * (row->reward + (row->to == END ? 0 : gamma * values[row->to]));
        }
        if (best < 0 || sum > *worth) {
            best = action;
            *worth = sum;
        }
    }
    return best;
}

static int best_pair(const struct pair *pair, const double *values)
{
    int best = pair->first;
    for (int other = best + 1; other < pair->first + pair->count; other++) {
        best = values[other] > values[best] ? other : best;
    }
    return best;
}

triad_problem *problem_greedy_for(struct scope *scope, const triad_problem *problem, const double *values,
                                  double gamma)
{
    triad_problem *greedy = COPY(scope, triad_problem, problem, 1);
    greedy->rows = COPY(scope, struct row, problem->rows, problem_row_count(problem));
    for (int s = 0; s < problem->states; s++) {
        double worth = 0;
        const int action = problem->pairs ? 0 : best_action(problem, s, values, gamma, &worth);
        for (struct row *row = greedy->rows + problem->first_row[s]; row < greedy->rows + problem->first_row[s + 1];
             row++) {
            row->pi = problem->pairs ? row->to == END || row->to == best_pair(&problem->pairs[row->to], values)
                                     : row->action == action;
        }
    }
    return greedy;
}

/* The worth of the best action, or for a pair that of taking the best next. */
static double best_worth(const triad_problem *problem, int state, const double *values, double gamma)
{
    double worth = 0;
    if (!problem->pairs) {
        best_action(problem, state, values, gamma, &worth);
        return worth;
    }
    for (int i = problem->first_row[state]; i < problem->first_row[state + 1]; i++) {
        const struct row *row = &problem->rows[i];
        if (row->to == END || row->to == best_pair(&problem->pairs[row->to], values)) {
            worth += row->probability * (row->reward + (row->to == END ? 0 : gamma * values[row->to]));
        }
    }
    return worth;
}

/* Value iteration in place, up and down in turn. It never passes the best values, and carries news of a far reward
 * across a large problem, which would take policy iteration hundreds of rounds. False if it changes nothing. */
static bool spread_gains(const triad_problem *problem, double *values, double gamma)
{
    enum { MOST_SWEEPS = 256 };
    for (int sweep = 0; sweep < MOST_SWEEPS; sweep++) {
        bool gains = false;
        for (int i = 0; i < problem->states; i++) {
            const int s = sweep % 2 ? i : problem->states - 1 - i;
            const double worth = best_worth(problem, s, values, gamma);
            gains |= worth > values[s] + 1e-9 * fabs(values[s]);
            values[s] = fmax(values[s], worth);
        }
        if (!gains) {
            return sweep > 0;
        }
    }
    return true;
}

/* Without a discount, a step round a loop that earns nothing is worth just what the loop's states are, so no single
 * change of action shows that staying there is better than a loss. So each state from which a policy can avoid all
 * rewards is raised to 0. They are those that can avoid a loss, once every reward is one. */
static void raise_idle_states(struct scope *scope, const triad_problem *problem, double *values)
{
    const struct block *mark = scope_mark(scope);
    triad_problem losing = *problem;
    losing.rows = COPY(scope, struct row, problem->rows, problem_row_count(problem));
    for (int i = 0; i < problem_row_count(problem); i++) {
        losing.rows[i].reward = losing.rows[i].reward != 0 ? -1 : 0;
    }
    double *losses = NEW(scope, double, problem->states);
    bool spreads = true;
    for (int sweep = 0; spreads; sweep++) {
        scope_pulse(scope);
        spreads = false;
        for (int i = 0; i < problem->states; i++) {
            const int s = sweep % 2 ? i : problem->states - 1 - i;
            if (losses[s] == 0 && best_worth(&losing, s, losses, 1) < 0) {
                losses[s] = -1;
                spreads = true;
            }
        }
    }
    for (int s = 0; s < problem->states; s++) {
        if (losses[s] == 0 && values[s] < 0) {
            values[s] = 0;
        }
    }
    scope_release(scope, mark);
}

/* From the behaviour. */
static double *policy_iteration(struct scope *scope, const triad_problem *problem, double gamma)
{
    enum { MOST_IMPROVEMENTS = 1000 };
    double *values = problem_values(scope, problem, BEHAVIOUR, gamma);
    if (gamma == 1) {
        raise_idle_states(scope, problem, values);
    }
    for (int round = 0; round < MOST_IMPROVEMENTS; round++) {
        scope_pulse(scope);
        if (problem->states > SMALL_CHAIN) {
            spread_gains(problem, values, gamma);
        }
        const struct block *mark = scope_mark(scope);
        const double *next =
            problem_values(scope, problem_greedy_for(scope, problem, values, gamma), TARGET, gamma);
        const double tolerance = 1e-12 * vector_norm(problem->states, values);
        bool improved = false;
        bool idles = false; /* without a discount, a tie may be broken towards a loop that earns nothing */
        for (int s = 0; s < problem->states; s++) {
            improved |= next[s] > values[s] + tolerance;
            idles |= next[s] == 0 && values[s] > tolerance;
            values[s] = fmax(values[s], next[s]);
        }
        scope_release(scope, mark);
        if (idles) { /* that hides the gains of the states that lead there */
            improved |= spread_gains(problem, values, gamma);
        }
        if (!improved) {
            return values;
        }
    }
    scope_fail_at(scope, problem->name, 0, "policy iteration found no best policy in %d rounds; lower gamma",
                  MOST_IMPROVEMENTS);
}

struct best_values {
    double gamma;
    const double *values;
};

static const struct best_values *lasting_copy(const double *values, int count, double gamma)
{
    SCOPE_OR_RETURN(scope, NULL, NULL);
    struct best_values *best = RESULT(scope, struct best_values);
    *best = (struct best_values){gamma, COPY(scope, double, values, count)};
    return scope_finish(scope);
}

/* A run, its conclusion and its policy each ask for these, so the first are kept: Mountain Car's take 0.3 s. */
double *problem_optimal_values(struct scope *scope, const triad_problem *problem, double gamma)
{
    if (!problem_follows_its_states(problem)) {
        return policy_iteration(scope, problem, gamma);
    }
    const struct best_values *kept = atomic_load(&problem->copies->best);
    if (kept && kept->gamma == gamma) {
        return problem_choice_values(scope, problem->by_state, kept->values, 0, gamma);
    }
    const double *values = policy_iteration(scope, problem->by_state, gamma);
    if (!kept) {
        const struct best_values *best = lasting_copy(values, problem->by_state->states, gamma);
        if (!atomic_compare_exchange_strong(&problem->copies->best, &kept, best)) {
            triad_free(best);
        }
    }
    return problem_choice_values(scope, problem->by_state, values, 0, gamma);
}
