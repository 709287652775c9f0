#include "run/greedy_policy.h"

#include "problem/vocabulary.h"
#include "run/reward_process.h"

/* Values within this share of each other differ by rounding, which must not choose an action. */
static const double TIE = 1e-12;

bool has_policy(const triad_problem *problem)
{
    return problem->pairs || problem->greedy;
}

/* ---- Choosing. A state here is one of the problem file, and a choice is one of its actions. ---- */

/* The state of each of the table's own states, which may be pairs. */
static const int *owners_of(struct scope *scope, const triad_problem *problem)
{
    int *owners = NEW(scope, int, problem->states);
    for (int i = 1; i < problem->states; i++) {
        owners[i] = owners[i - 1] + (!problem->pairs || problem->pairs[i].first == i);
    }
    return owners;
}

/* Exported problems keep states that no run is ever in, such as FrozenLake's holes. */
static void mark_in_play(struct scope *scope, const triad_problem *problem, bool *in_play)
{
    const struct row *end = problem->rows + problem_row_count(problem);
    const int *owners = owners_of(scope, problem);
    struct chain moves = chain_new(scope, problem->states, problem_row_count(problem));
    bool *reached = NEW(scope, bool, problem->states);
    for (const struct row *row = problem->rows; row < end; row++) {
        chain_add(&moves, row->from, row->to, row->probability, 1);
    }
    for (int i = 0; i < problem->states; i++) {
        const int first = problem->pairs ? problem->pairs[i].first : i;
        const int count = problem->pairs ? problem->pairs[i].count : 1;
        const bool is_drawn = problem->start[i] > 0 || (problem->distribution && problem->distribution[i] > 0);
        for (int any = first; is_drawn && any < first + count; any++) { /* whatever the behaviour does there */
            reached[any] = true;
        }
    }
    chain_mark_descendants(scope, &moves, reached);
    for (const struct row *row = problem->rows; row < end; row++) {
        in_play[owners[row->from]] |= reached[row->from] && (row->to != END || row->reward != 0);
    }
}

/* Each state's greedy choice, or NULL unless all are worth a finite amount. */
static const int *choose(struct scope *scope, const struct vocabulary *words, const double *worths,
                         triad_policy *policy)
{
    int *chosen = NEW(scope, int, words->states.count);
    for (int s = 0; s < words->states.count; s++) {
        double most = -INFINITY;
        for (int c = words->first_choice[s]; c < words->first_choice[s + 1]; c++) {
            if (!isfinite(worths[c])) {
                return NULL;
            }
            most = fmax(most, worths[c]);
        }
        int count = 0;
        for (int c = words->first_choice[s + 1] - 1; c >= words->first_choice[s]; c--) {
            if (most - worths[c] <= TIE * fabs(most)) {
                chosen[s] = c;
                count++;
            }
        }
        policy->tied_states += count > 1 && policy->in_play[s];
    }
    return chosen;
}

/* ---- Following the choices ---- */

static struct reward_process process_of(struct scope *scope, const triad_problem *problem, const int *chosen)
{
    const struct vocabulary *words = problem->vocabulary;
    const int n = words->states.count;
    const int *owners = owners_of(scope, problem);
    int rows = 0;
    for (int s = 0; s < n; s++) {
        rows += words->choices[chosen[s]].rows;
    }
    struct reward_process process = {chain_new(scope, n, rows), NEW(scope, double, n), NEW(scope, double, n)};
    for (int s = 0; s < n; s++) {
        const struct choice *choice = &words->choices[chosen[s]];
        const int first = problem->pairs ? problem->first_row[chosen[s]] : choice->first_row;
        const int end = problem->pairs ? problem->first_row[chosen[s] + 1] : first + choice->rows;
        for (const struct row *row = problem->rows + first; row < problem->rows + end; row++) {
            /* The table repeats an outcome for each pair of the next state. */
            if (row->to == END || !problem->pairs || problem->pairs[row->to].first == row->to) {
                chain_add(&process.chain, s, row->to == END ? END : owners[row->to], row->probability, 1);
                process.rewards[s] += row->probability * row->reward;
            }
        }
    }
    for (int i = 0; i < problem->states; i++) {
        process.start[owners[i]] += problem->start[i];
    }
    return process;
}

/* ---- Policies ---- */

/* Its lists come first, so that the caller can release what the work takes. */
static triad_policy blank_policy(struct scope *scope, const triad_problem *problem)
{
    const struct names *states = &problem->vocabulary->states;
    return (triad_policy){.count = states->count,
                          .states = states->at,
                          .actions = NEW(scope, const char *, states->count),
                          .in_play = NEW(scope, bool, states->count),
                          .expected_return = NAN,
                          .best_return = NAN,
                          .steps = NAN};
}

/* Fills in the actions, for values in units of 2^exponent. Returns what they lead to, or NULL if there are none. */
static struct reward_process *act_greedily(struct scope *scope, const struct model *model, const double *values,
                                           double exponent, triad_policy *policy)
{
    const triad_problem *problem = model->plan.problem;
    const struct vocabulary *words = problem->vocabulary;
    mark_in_play(scope, problem, (bool *)policy->in_play);
    const double *worths =
        problem->pairs ? values
                       : problem_choice_values(scope, problem, values, exponent, model->plan.settings.gamma);
    const int *chosen = choose(scope, words, worths, policy);
    if (!chosen) {
        policy->actions = NULL;
        policy->tied_states = 0;
        return NULL;
    }
    for (int s = 0; s < policy->count; s++) {
        ((const char **)policy->actions)[s] = words->actions.at[words->choices[chosen[s]].action];
    }
    const struct reward_process process = process_of(scope, problem, chosen);
    return COPY(scope, struct reward_process, &process, 1);
}

triad_policy *policy_of_values(struct scope *scope, const struct model *model, const double *values)
{
    if (!has_policy(model->plan.problem)) {
        return NULL;
    }
    triad_policy policy = blank_policy(scope, model->plan.problem);
    const struct reward_process *process = act_greedily(scope, model, values, 0, &policy);
    policy.expected_return = process ? process_return(process, model->plan.settings.gamma) : NAN;
    policy.best_return = policy_best_return(model->plan.settings);
    return COPY(scope, triad_policy, &policy, 1);
}

triad_policy *policy_of_run(struct scope *scope, const triad_curve *curve)
{
    if (!has_policy(curve->settings.problem)) {
        return NULL;
    }
    triad_policy policy = blank_policy(scope, curve->settings.problem);
    const struct block *mark = scope_mark(scope); /* a sweep has many runs */
    const struct model *model = model_of(scope, curve->settings);
    const double *values = model_values(scope, model, curve->first_weights);
    const struct reward_process *process = act_greedily(scope, model, values, curve->first_exponent, &policy);
    policy.expected_return = process ? process_return(process, model->plan.settings.gamma) : NAN;
    scope_release(scope, mark);
    return COPY(scope, triad_policy, &policy, 1);
}

double policy_best_return(triad_settings settings)
{
    triad_error refusal = {0};
    SCOPE_OR_RETURN(scope, &refusal, NAN);
    const triad_problem *problem = settings.problem;
    const double *values = problem_optimal_values(scope, problem, settings.gamma);
    double sum = 0;
    for (int i = 0; i < problem->states; i++) {
        const struct pair own = problem->pairs ? problem->pairs[i] : (struct pair){.first = i, .count = 1};
        double best = values[own.first];
        for (int other = own.first + 1; other < own.first + own.count; other++) {
            best = fmax(best, values[other]);
        }
        sum += problem->start[i] * best;
    }
    return sum;
}

const triad_policy *triad_greedy_policy(triad_settings settings, const double *weights, int64_t most_steps,
                                        triad_error *error)
{
    SCOPE_OR_RETURN(scope, error, NULL);
    REQUIRE(scope, weights);
    triad_policy *policy = RESULT(scope, triad_policy);
    const struct plan plan = plan_make(scope, settings);
    if (!plan.problem || !has_policy(plan.problem)) {
        scope_fail(scope, "a greedy policy needs a problem with actions, and a control rule such as 'q'");
    }
    *policy = blank_policy(scope, plan.problem);
    policy->best_return = most_steps > 0 ? NAN : policy_best_return(plan.settings);
    const struct block *mark = scope_mark(scope);
    const struct model *model = model_make(scope, &plan);
    struct reward_process *process = act_greedily(scope, model, model_values(scope, model, weights), 0, policy);
    if (process && most_steps > 0) {
        const struct cut_episode episode = process_follow(scope, process, plan.settings.gamma, most_steps);
        policy->expected_return = episode.expected_return;
        policy->steps = episode.steps;
    } else if (process) {
        policy->expected_return = process_return(process, plan.settings.gamma);
        for (int s = 0; s < policy->count; s++) {
            process->rewards[s] = 1;
        }
        policy->steps = process_return(process, 1);
    }
    scope_release(scope, mark);
    return scope_finish(scope);
}
