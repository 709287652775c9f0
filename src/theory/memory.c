/* The mean memory of each state: how it evolves, where it settles, and whether it is enough to know. */
#include "theory/field.h"

#include <string.h>

static bool memory_changes(const struct field *field, const struct agent *agent, double tolerance)
{
    lanes change = {0};
    lanes size = {0};
    for (int s = 0; s < field->model->features.states; s++) {
        for (long i = (long)s * agent->memory; i < (s + 1L) * agent->memory; i++) {
            change += field->model->share[s] * lanes_abs(field->next_memory[i] - field->memory[i]);
            size += field->model->share[s] * lanes_abs(field->next_memory[i]);
        }
    }
    return !(change[0] <= tolerance * size[0]);
}

bool field_advance_memory(struct field *field, const struct agent *agent, double tolerance)
{
    const bool changes = memory_changes(field, agent, tolerance);
    lanes *old = field->memory;
    field->memory = field->next_memory;
    field->next_memory = old;
    return changes;
}

/* The chain along which one trace or carry is handed on, found by giving the rule a memory of 0 and of 1. */
static struct solver *decay_solver(struct scope *scope, const struct field *field, struct agent *agent, int first)
{
    const int states = field->model->features.states;
    lanes *kept = agent->learner.trace + first;
    struct chain chain = chain_new(scope, states, field->count);
    for (const struct transition *o = field->transitions; o < field->transitions + field->count; o++) {
        const struct sample t = sample_of(o);
        double after[2];
        for (int large = 0; large < 2; large++) {
            agent_forget(agent);
            *kept = lanes_all(large * 0x1p400); /* large enough to drown what the step adds */
            agent_add_increment(agent, &t, lanes_all(0), lanes_all(0), agent->total);
            after[large] = (*kept)[0];
        }
        chain_add(&chain, o->from, o->to, o->chance, (after[1] - after[0]) * 0x1p-400);
    }
    for (int s = 0; s < states; s++) {
        if (field->model->share[s] == 0) {
            chain_stop_at(&chain, s);
        }
        chain.ending[s] = fabs(chain.ending[s]) < 1e-13 ? 0 : chain.ending[s];
    }
    if (chain_endless_state(scope, &chain) >= 0) {
        scope_fail(scope,
                   "there is no exact verdict, because the mean trace grows for ever when nothing discounts or "
                   "ends it; lower gamma, lambda or beta");
    }
    return chain_solver(scope, &chain);
}

/* Iterating would take as long as the memory lasts. Solving each trace's own decay exactly leaves only what
 * they pass to each other, which takes one round for each link. */
void field_settle_memory(struct scope *scope, struct field *field, struct agent *agent)
{
    enum { MOST_ROUNDS = 100 };
    const struct method *method = field->model->plan.rule->method;
    const double *share = field->model->share;
    const int states = field->model->features.states;
    const int traced = method->traces * agent->n;
    struct solver *solvers[MOST_TRACES + MOST_CARRIES] = {0};
    for (int k = 0; k < method->traces + method->carries; k++) {
        solvers[k] =
            decay_solver(scope, field, agent, k < method->traces ? k * agent->n : traced + k - method->traces);
    }
    double *flow = NEW(scope, double, states);
    for (int round = 0; round < MOST_ROUNDS; round++) {
        field_add_mean(field, agent);
        if (round > method->carries && !memory_changes(field, agent, 1e-12)) {
            return;
        }
        for (int i = 0; i < agent->memory; i++) {
            for (int s = 0; s < states; s++) {
                const long at = (long)s * agent->memory + i;
                flow[s] = share[s] * (field->next_memory[at][0] - field->memory[at][0]);
            }
            chain_solve(solvers[i < traced ? i / agent->n : method->traces + i - traced], FORWARD, flow);
            for (int s = 0; s < states; s++) {
                field->memory[(long)s * agent->memory + i] += share[s] > 0 ? flow[s] / share[s] : 0;
            }
        }
    }
    scope_fail(scope, "there is no exact verdict, because the mean memory of '%s' does not settle",
               field->model->plan.rule->name);
}

/* What the rule makes of one transition, from the given weights followed by the given memory:
 * its increments, and then its next memory. */
static void respond(struct agent *agent, const struct sample *t, const double *w, const double *memory,
                    double *result)
{
    for (int i = 0; i < agent->scaled; i++) {
        agent->w[i] = lanes_all(w[i]);
    }
    for (int i = 0; i < agent->memory; i++) {
        agent->learner.trace[i] = lanes_all(agent->model->plan.remembers ? memory[i] : 0);
    }
    memset(agent->total, 0, (size_t)agent->learned * sizeof(lanes));
    agent_add_increment(agent, t, lanes_all(1), lanes_all(1), agent->total);
    for (int i = 0; i < agent->learned + agent->memory; i++) {
        result[i] = i < agent->learned ? agent->total[i][0] : agent->learner.trace[i - agent->learned][0];
    }
}

/* Is row 1 halfway between rows 0 and 2, from this column on? `size` is that of terms which may have cancelled. */
static bool is_midway(struct matrix rows, int first, int count, double size)
{
    double bend = 0;
    for (int i = first; i < first + count; i++) {
        bend += fabs(ENTRY(rows, 0, i) - 2 * ENTRY(rows, 1, i) + ENTRY(rows, 2, i));
        size += fabs(ENTRY(rows, 0, i)) + fabs(ENTRY(rows, 2, i));
    }
    return bend <= 1e-9 * size || !isfinite(size);
}

static const char *breach(struct agent *agent, const struct transition *o, struct matrix points,
                          struct matrix results)
{
    const struct sample t = sample_of(o);
    const int learned = agent->learned;
    const size_t memory_bytes = (size_t)agent->memory * sizeof(double);
    for (int k = 0; k < 3; k++) {
        respond(agent, &t, matrix_row(points, k), matrix_row(points, 0) + agent->scaled, matrix_row(results, k));
    }
    const struct step *far = &agent->step;
    const double terms = 1e-4 * (fabs(far->value[0]) + fabs(far->next_value[0])) * far->rho[0] *
                         sqrt(dot(far->n, far->x, far->x)[0]);
    if (!is_midway(results, 0, learned, terms)) {
        return "its increments are not linear in the weights";
    }
    if (memcmp(&ENTRY(results, 0, learned), &ENTRY(results, 2, learned), memory_bytes) != 0 &&
        vector_norm(agent->memory, &ENTRY(results, 0, learned)) > 0) {
        return "its next memory depends on the weights";
    }
    if ((o->gamma == 0 || !agent->model->plan.remembers) &&
        vector_norm(agent->memory, &ENTRY(results, 0, learned)) > 0) {
        return "it keeps a memory where gamma is 0, or a trace where lambda is 0";
    }
    for (int k = 1; k < 3 && agent->model->plan.remembers; k++) {
        respond(agent, &t, matrix_row(points, 0), matrix_row(points, k) + agent->scaled, matrix_row(results, k));
    }
    if (!is_midway(results, 0, learned, terms) || !is_midway(results, learned, agent->memory, 0)) {
        return "it is not affine in its memory (if it multiplies two remembered values, store their product)";
    }
    return NULL;
}

void field_check_contract(struct scope *scope, const struct field *field, struct agent *agent)
{
    enum { MOST_CHECKED = 64 };
    const struct block *mark = scope_mark(scope);
    const lanes *saved = COPY(scope, lanes, agent->w, agent->scaled);
    const struct matrix points = matrix_new(scope, 3, agent->scaled + agent->memory);
    const struct matrix results = matrix_new(scope, 3, agent->learned + agent->memory);
    struct random random = random_seed(0, indices_all(0), FOR_PROBES);
    for (int i = 0; i < points.columns; i++) {
        /* One end is far out, where clipping would show. */
        ENTRY(points, 0, i) = 2 * random_uniform(&random)[0] - 1;
        ENTRY(points, 2, i) = 1000 * (2 * random_uniform(&random)[0] - 1);
        ENTRY(points, 1, i) = (ENTRY(points, 0, i) + ENTRY(points, 2, i)) / 2;
    }
    for (int k = 0; k < field->count && k < MOST_CHECKED; k++) {
        const int drawn = field->count <= MOST_CHECKED ? k : (int)(random_uniform(&random)[0] * field->count);
        const char *why = breach(agent, &field->transitions[drawn], points, results);
        if (why) {
            scope_fail(scope, "'%s' has no exact expected update with these settings, because %s; use sampled runs",
                       field->model->plan.rule->name, why);
        }
    }
    memcpy(agent->w, saved, (size_t)agent->scaled * sizeof(lanes));
    memset(agent->total, 0, (size_t)agent->learned * sizeof(lanes));
    agent_forget(agent);
    scope_release(scope, mark);
}
