#include "theory/field.h"

#include "math/elementary.h"

#include <string.h>

static void make_room(struct scope *scope, struct field *field, int room)
{
    struct transition *larger = NEW(scope, struct transition, room);
    for (int i = 0; i < field->count; i++) {
        larger[i] = field->transitions[i];
    }
    field->transitions = larger;
    field->room = room;
}

static void add(struct scope *scope, struct field *field, struct transition transition)
{
    if (transition.chance <= 0) {
        return;
    }
    if (field->count == MOST_FIELD_TERMS) {
        scope_fail(scope, "the expected update has more terms than the limit of %d; use sampled runs",
                   MOST_FIELD_TERMS);
    }
    transition.gamma = transition.to == END ? 0 : transition.gamma;
    if (field->count == field->room) {
        make_room(scope, field, 2 * field->room + 1);
    }
    field->transitions[field->count++] = transition;
}

static void add_single_steps(struct scope *scope, struct field *field)
{
    const struct model *model = field->model;
    const triad_problem *problem = model->plan.problem;
    const bool has_ratios = model->followed == BEHAVIOUR && !problem->pairs;
    make_room(scope, field, problem_row_count(problem));
    for (const struct row *row = problem->rows; row < problem->rows + problem_row_count(problem); row++) {
        add(scope, field,
            (struct transition){row_chance(row, model->followed), row->from, row->to, row->action,
                                .reward = row->reward, .gamma = model->plan.settings.gamma,
                                .pi = has_ratios ? row->pi : 1, .mu = has_ratios ? row->mu : 1});
    }
}

/* Rules are linear in the reward, so transitions that differ in nothing else may stand as one with their mean. */
static void merge_rewards(struct scope *scope, struct field *field)
{
    int *places = NEW(scope, int, field->model->features.states + 1); /* of the last kept move to each state */
    const int count = field->count;
    field->count = 0;
    for (const struct transition *t = field->transitions; t < field->transitions + count; t++) {
        struct transition *kept = &field->transitions[places[t->to + 1]];
        if (field->count && kept->from == t->from && kept->action == t->action && kept->to == t->to) {
            kept->chance += t->chance;
            kept->reward += t->chance / kept->chance * (t->reward - kept->reward);
        } else {
            places[t->to + 1] = field->count;
            field->transitions[field->count++] = *t;
        }
    }
}

/* The transition matrix of a return, with the expected rewards as a last column. Its powers are n-step returns. */
static struct matrix step_matrix(struct scope *scope, const struct plan *plan, double discount)
{
    const triad_problem *problem = plan->problem;
    const enum policy policy = plan_is_uncorrected(plan) ? BEHAVIOUR : TARGET;
    const int n = problem->states;
    const struct matrix m = matrix_new(scope, n + 1, n + 1);
    for (const struct row *row = problem->rows; row < problem->rows + problem_row_count(problem); row++) {
        if (row->to != END) {
            ENTRY(m, row->from, row->to) += discount * row_chance(row, policy);
        }
        ENTRY(m, row->from, n) += row_chance(row, policy) * row->reward;
    }
    ENTRY(m, n, n) = 1;
    return m;
}

/* A return that stops after each step with probability 1 - lambda. */
static struct matrix geometric_return(struct scope *scope, const struct plan *plan)
{
    const int n = plan->problem->states;
    const double lambda = plan->return_lambda;
    const struct chain going_on = problem_chain(scope, plan->problem, TARGET, plan->settings.gamma * lambda);
    struct solver *solver = chain_solver(scope, &going_on);
    const struct matrix columns = matrix_transpose(scope, step_matrix(scope, plan, 1 - lambda));
    for (int j = 0; j <= n; j++) {
        chain_solve(solver, BACKWARD, matrix_row(columns, j));
    }
    return matrix_transpose(scope, columns);
}

/* Rules are linear in the reward, so a return of several steps may stand as one transition with its mean reward. */
static void add_returns(struct scope *scope, struct field *field)
{
    const struct plan *plan = &field->model->plan;
    const int n = plan->problem->states;
    double gamma = plan->settings.gamma;
    if (plan->monte_carlo) {
        const double *values = model_true_values(scope, field->model);
        for (int s = 0; s < n; s++) {
            add(scope, field, (struct transition){1, s, END, -1, .reward = values[s], .pi = 1, .mu = 1});
        }
        return;
    }
    if (n > MOST_THEORY_SIZE) {
        scope_fail(scope, "exact returns of several steps are limited to %d states; use sampled runs",
                   MOST_THEORY_SIZE);
    }
    struct scaled reach = {0};
    if (plan->return_lambda > 0) {
        reach.m = geometric_return(scope, plan);
    } else {
        reach = scaled_power(scope, (struct scaled){step_matrix(scope, plan, gamma), 0}, (int64_t)plan->n_step);
        gamma = lanes_exp(plan->n_step * lanes_log(lanes_all(gamma)))[0];
    }
    const double scale = times_power_of_two(1, reach.exponent);
    make_room(scope, field, n * (n + 1));
    const double undiscount = plan->return_lambda > 0 ? 1 : gamma > 1e-200 ? 1 / gamma : 0;
    for (int s = 0; s < n; s++) {
        struct transition transition = {
            .from = s, .action = -1, .reward = scale * ENTRY(reach.m, s, n), .gamma = gamma, .pi = 1, .mu = 1};
        double ending = 1;
        for (transition.to = 0; transition.to < n; transition.to++) {
            transition.chance = scale * ENTRY(reach.m, s, transition.to) * undiscount;
            ending -= transition.chance;
            add(scope, field, transition);
        }
        transition.to = END;
        transition.chance = ending;
        add(scope, field, transition);
    }
}

/* The end of the transitions from the same state as this one. */
static int end_of_state(const struct field *field, int first)
{
    int end = first;
    while (end < field->count && field->transitions[end].from == field->transitions[first].from) {
        end++;
    }
    return end;
}

double field_pairs(const struct field *field)
{
    double pairs = 0;
    for (int first = 0, end = 0; first < field->count; first = end) {
        end = end_of_state(field, first);
        pairs += (end - first) * (end - first + 1.0);
    }
    return pairs;
}

/* Pairs each transition with every second sample from the same state. Those of no weight stand as one. */
static void add_second_samples(struct scope *scope, struct field *field)
{
    const struct field single = *field;
    field->count = field->room = 0;
    make_room(scope, field, (int)fmin(field_pairs(&single), MOST_FIELD_TERMS));
    for (int i = 0, first = 0, end = 0; i < single.count; i++) {
        if (i == end) {
            first = i;
            end = end_of_state(&single, i);
        }
        struct transition weightless = single.transitions[i];
        weightless.chance = 0;
        for (const struct transition *second = single.transitions + first; second < single.transitions + end;
             second++) {
            struct transition both = single.transitions[i];
            both.chance *= second->chance;
            both.other_to = second->to;
            both.other_weight = second->gamma * second->pi / second->mu;
            if (both.other_weight == 0) {
                weightless.chance += both.chance;
            } else {
                add(scope, field, both);
            }
        }
        add(scope, field, weightless);
    }
}

static void add_coins(struct scope *scope, struct field *field)
{
    const struct field single = *field;
    field->count = field->room = 0;
    for (int i = 0; i < 2 * single.count; i++) {
        struct transition transition = single.transitions[i / 2];
        transition.chance /= 2;
        transition.coin = i % 2;
        add(scope, field, transition);
    }
}

static struct field field_of(struct scope *scope, const struct model *model, struct agent *agent, bool for_verdict)
{
    const struct plan *plan = &model->plan;
    struct field field = {model, agent, agent_sizes(agent), .small_steps = for_verdict};
    if (plan->n_step > 1) {
        add_returns(scope, &field);
    } else {
        add_single_steps(scope, &field);
    }
    if (for_verdict) {
        merge_rewards(scope, &field);
    }
    if (rule_has(plan->rule, TWO_SAMPLES)) {
        add_second_samples(scope, &field);
    }
    if (rule_has(plan->rule, FLIPS_COIN)) {
        add_coins(scope, &field);
    }
    if (plan->remembers) {
        const int64_t size = (int64_t)plan->problem->states * field.size.memory;
        if (size > 2LL * MOST_THEORY_SIZE * MOST_THEORY_SIZE) {
            scope_fail(scope, "the mean trace of every state is past the limit of exact theory; use sampled runs");
        }
        field.memory = NEW(scope, lanes, size);
        field.next_memory = NEW(scope, lanes, size);
    }
    return field;
}

struct field field_new(struct scope *scope, const struct model *model, struct agent *agent)
{
    return field_of(scope, model, agent, false);
}

struct field field_to_probe(struct scope *scope, const struct model *model, bool small_steps)
{
    return field_of(scope, model, agent_to_probe(scope, model, small_steps), small_steps);
}

const lanes *field_add_transition(const struct field *field, const struct transition *transition, double weight,
                                  lanes *total)
{
    const lanes *memory = field->memory ? field->memory + (int64_t)transition->from * field->size.memory : NULL;
    return agent_respond(field->agent, transition, memory, weight, total);
}

void field_add_mean(const struct field *field, lanes *total)
{
    const double *share = field->model->share;
    const int size = field->memory ? field->size.memory : 0;
    const bool skips = agent_ignores_zero_ratios(field->agent); /* a large star has hardly any others */
    if (field->memory) {
        memset(field->next_memory, 0, (size_t)field->model->features.states * (size_t)size * sizeof(lanes));
    }
    for (const struct transition *o = field->transitions; o < field->transitions + field->count; o++) {
        const double weight = share[o->from] * o->chance;
        if (weight == 0 || (skips && o->pi == 0)) {
            continue;
        }
        const lanes *memory = field_add_transition(field, o, weight, total);
        if (size && o->to != END && share[o->to] > 0) {
            const double part = weight / share[o->to];
            lanes *next = field->next_memory + (int64_t)o->to * size;
            for (int i = 0; i < size; i++) {
                next[i] += part * memory[i];
            }
        }
    }
}
