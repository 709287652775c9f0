#include "check/edit.h"

#include "problem/vocabulary.h"

struct edit_list {
    struct scope *scope;
    const triad_problem *problem;
    struct edit *at;
    int count;
};

bool has_ratios(const struct model *model)
{
    const triad_problem *problem = model->plan.problem;
    return !problem->pairs && problem_has_own_target(problem);
}

int action_count(const triad_problem *problem)
{
    return problem->vocabulary->actions.count;
}

int action_of(const triad_problem *problem, const struct row *row)
{
    return problem->pairs ? problem->vocabulary->choices[row->from].action : row->action;
}

const struct edit *edits_find(const struct edits *edits, enum change change)
{
    for (int i = 0; i < edits->count; i++) {
        if (edits->at[i].change == change) {
            return &edits->at[i];
        }
    }
    return NULL;
}

static void offer(struct edit_list *list, bool applies, struct edit edit)
{
    if (applies && (edit.where != AT_ENDINGS || list->problem->episodic)) {
        GROW(list->scope, list->at, list->count);
        list->at[list->count++] = edit;
    }
}

static void offer_by_action(struct edit_list *list, bool applies, struct edit edit)
{
    edit.where = ON_ACTION;
    for (edit.action = 0; edit.action < action_count(list->problem); edit.action++) {
        offer(list, applies && action_count(list->problem) > 1, edit);
    }
}

static void offer_numbers(struct edit_list *list, const struct model *model)
{
    const struct plan *plan = &model->plan;
    const double gamma = plan->settings.gamma;
    const bool reads_y = !(plan->rule->uses & USES_TARGET);
    offer(list, true, (struct edit){ALPHA, .value = plan->alpha});
    offer(list, true, (struct edit){GAMMA, .value = gamma});
    offer(list, plan->rule->uses & USES_LAMBDA, (struct edit){LAMBDA, .value = plan->trace_lambda});
    offer(list, plan->has_correction, (struct edit){ETA, .value = plan->settings.eta});
    offer(list, plan->has_correction, (struct edit){ALPHA_OF_W, .value = plan->alpha});
    offer_by_action(list, has_ratios(model), (struct edit){RATIO, .value = 1});
    offer(list, plan->remembers || reads_y, (struct edit){GAMMA_IN_ERROR, .value = gamma});
    offer(list, plan->keeps_traces, (struct edit){GAMMA_IN_TRACE, .value = gamma});
    offer(list, plan->rule->method->carries, (struct edit){GAMMA_IN_FOLLOWON, .value = gamma});
    offer(list, true, (struct edit){TIMES_ERROR, .value = 1});
    offer(list, reads_y, (struct edit){TIMES_Y, .value = 1});
    offer(list, true, (struct edit){TIMES_VALUE, .value = 1});
    offer(list, model->rewarded, (struct edit){TIMES_REWARD, .value = 1});
    offer(list, true, (struct edit){PLUS_REWARD});
    offer(list, true, (struct edit){STEP_FALLS});
    const struct edit partial[] = {
        {TIMES_STEP, .value = 1}, {TIMES_REWARD, .value = 1}, {PLUS_REWARD}, {GAMMA_IN_ERROR, .value = gamma}};
    for (int i = 0; i < TRIAD_COUNT(partial); i++) {
        struct edit edit = partial[i];
        edit.where = AT_ENDINGS;
        offer(list, edit.change != GAMMA_IN_ERROR, edit);
        edit.where = BEFORE_ENDINGS;
        offer(list, edit.change != GAMMA_IN_ERROR && plan->problem->episodic, edit);
        offer_by_action(list, true, edit);
    }
    offer_by_action(list, plan->keeps_traces, (struct edit){GAMMA_IN_TRACE, .value = gamma});
}

/* A sweep that misses a state, and a walk with a wrong reward at one of its ends. */
static void offer_by_state(struct edit_list *list)
{
    enum { FEW_STATES = 20, FEW_EXITS = 4 };
    const triad_problem *problem = list->problem;
    const struct row *end = problem->rows + problem_row_count(problem);
    int exits = 0;
    for (const struct row *row = problem->rows; row < end; row++) {
        exits += row->to == END;
    }
    for (const struct row *row = problem->rows; row < end && exits > 1 && exits <= FEW_EXITS; row++) {
        offer(list, row->to == END, (struct edit){PLUS_REWARD, AT_EXIT, .state = row->from});
    }
    for (int s = 0; s < problem->states && problem->states <= FEW_STATES; s++) {
        offer(list, true, (struct edit){TIMES_STEP, IN_STATE, .state = s, .value = 1});
    }
}

static void offer_swaps(struct edit_list *list, const struct model *model)
{
    const struct plan *plan = &model->plan;
    const bool ratios = has_ratios(model);
    const bool control = plan->rule->control;
    offer(list, ratios, (struct edit){SWAP_RATIO, .number = ONE});
    for (enum quantity number = TARGET_CHANCE; number <= ONE_OVER_MU; number++) {
        offer(list, control || (action_count(plan->problem) > 1 && number != TRUE_RATIO),
              (struct edit){SWAP_RATIO, .number = number});
    }
    for (enum change change = RATIO_ON_TARGET; change <= RATIO_ON_NEXT; change++) {
        offer(list, ratios, (struct edit){change});
    }
    offer(list, true, (struct edit){SWAP_NEXT_STATE, .number = VALUE});
    offer(list, true, (struct edit){SWAP_NEXT_STATE, AT_ENDINGS, .number = VALUE});
    offer(list, true, (struct edit){SWAP_NEXT_STATE, AT_ENDINGS, .number = START_VALUE});
    for (enum quantity number = Q_TAKEN; number <= Q_BEST_HERE; number++) {
        offer(list, control, (struct edit){SWAP_NEXT_VALUE, .number = number});
    }
    offer(list, plan->has_correction || control, (struct edit){SWAP_NEXT_VALUE, .number = VALUE});
    offer(list, true, (struct edit){SWAP_VALUE, .number = NEXT_VALUE});
    offer(list, control, (struct edit){SWAP_VALUE, .number = Q_BEST_HERE});
    const enum term_direction gradients[] = {ALONG_RESIDUAL, ALONG_Y, ALONG_ONES, ALONG_ACTIVE, ALONG_W};
    for (int i = 0; i < TRIAD_COUNT(gradients); i++) {
        offer(list, true, (struct edit){SWAP_X, .direction = gradients[i]});
    }
    offer(list, !(plan->rule->uses & USES_TARGET), (struct edit){SWAP_Y, .direction = ALONG_X});
    offer(list, plan->has_correction, (struct edit){H_FIRST});
    offer(list, plan->has_correction, (struct edit){W_FIRST});
    offer(list, true, (struct edit){IN_PLACE});
    offer(list, plan->remembers && plan->problem->episodic, (struct edit){TRACE_KEPT});
    offer(list, plan->keeps_traces && (ratios || control), (struct edit){TRACE_WITHOUT_RATIO});
    offer(list, plan->keeps_traces, (struct edit){TRACE_REPLACED});
    offer(list, plan->rule->method->carries && ratios, (struct edit){FOLLOWON_RATIO});
    offer(list, true, (struct edit){TRUNCATED});
}

static void offer_terms(struct edit_list *list, const struct model *model, struct edit term)
{
    const bool has_h = model->plan.has_correction;
    const enum quantity numbers[] = {TD_ERROR, ONE, VALUE, NEXT_VALUE, GUESS, NEXT_GUESS};
    for (int i = 0; i < TRIAD_COUNT(numbers); i++) {
        term.number = numbers[i];
        for (term.direction = ALONG_X; term.direction <= ALONG_H; term.direction++) {
            const bool is_decay = term.direction >= ALONG_W;
            const bool needs_h = term.number >= GUESS || term.direction == ALONG_H || term.change == TERM_IN_H;
            offer(list, (has_h || !needs_h) && (!is_decay || term.number == ONE), term);
        }
    }
}

const struct edit *edits_possible(struct scope *scope, const struct model *model, int *count)
{
    struct edit_list list = {scope, model->plan.problem};
    offer_numbers(&list, model);
    offer_by_state(&list);
    offer_swaps(&list, model);
    for (enum change change = TERM_IN_W; change <= TERM_IN_H; change++) {
        if (has_ratios(model)) {
            offer_terms(&list, model, (struct edit){change, .has_ratio = true});
        }
        offer_terms(&list, model, (struct edit){change});
    }
    *count = list.count;
    return list.at;
}

/* ---- The names of well-known mistakes ---- */

/* To the four digits that an equation shows. */
static bool is_about(double value, double other)
{
    return fabs(value - other) <= 1e-4 * fabs(other);
}

static const char *name_of(const struct edit *e)
{
    static const struct {
        struct edit edit;
        const char *name;
    } KNOWN[] = {{{SWAP_RATIO, .number = ONE}, "no_ratio"},
                 {{SWAP_RATIO, .number = TARGET_CHANCE}, "ratio_is_pi"},
                 {{SWAP_RATIO, .number = INVERSE_RATIO}, "ratio_inverted"},
                 {{SWAP_RATIO, .number = TRUE_RATIO}, "q_with_ratio"},
                 {{RATIO_ON_TARGET}, "ratio_on_target"},
                 {{RATIO_ON_REWARD}, "ratio_on_reward"},
                 {{GAMMA, .value = 1}, "gamma_1"},
                 {{GAMMA_IN_ERROR, .value = 1}, "gamma_1"},
                 {{TIMES_ERROR, .value = -1}, "error_sign"},
                 {{SWAP_NEXT_STATE, .number = VALUE}, "next_is_current"},
                 {{SWAP_NEXT_STATE, AT_ENDINGS, .number = VALUE}, "terminal_bootstrap"},
                 {{SWAP_NEXT_STATE, AT_ENDINGS, .number = START_VALUE}, "terminal_bootstrap"},
                 {{TRACE_KEPT}, "trace_not_reset"},
                 {{TRACE_WITHOUT_RATIO}, "trace_without_ratio"},
                 {{GAMMA_IN_TRACE, .value = 1}, "trace_without_gamma"},
                 {{FOLLOWON_RATIO}, "followon_current_ratio"},
                 {{TIMES_Y, .value = -1}, "correction_sign"},
                 {{SWAP_Y, .direction = ALONG_X}, "correction_along_x"},
                 {{H_FIRST}, "h_before_w"},
                 {{W_FIRST}, "w_before_h"},
                 {{SWAP_X, .direction = ALONG_RESIDUAL}, "residual_gradient"},
                 {{SWAP_NEXT_VALUE, .number = Q_TAKEN}, "sarsa"},
                 {{IN_PLACE}, "in_place"}};
    for (int i = 0; i < TRIAD_COUNT(KNOWN); i++) {
        const struct edit *k = &KNOWN[i].edit;
        if (k->change == e->change && k->where == e->where && k->number == e->number &&
            k->direction == e->direction && is_about(e->value, k->value)) {
            return KNOWN[i].name;
        }
    }
    return NULL;
}

struct disguised edits_disguised(const struct model *model, const struct edits *edits, bool sweeps)
{
    const struct plan *plan = &model->plan;
    const struct edit *y = edits_find(edits, TIMES_Y);
    const struct edit *alpha = edits_find(edits, ALPHA);
    const struct edit *eta = edits_find(edits, ETA);
    if (y && is_about(y->value * plan->settings.gamma, 1)) {
        return (struct disguised){"correction_without_gamma", "the term along x(s′) lacks its γ"};
    }
    if (alpha && eta && is_about(alpha->value, plan->alpha * plan->settings.eta) &&
        is_about(alpha->value * eta->value, plan->alpha)) {
        return (struct disguised){"step_sizes_swapped", "the step sizes of w and h are swapped"};
    }
    if (alpha && sweeps && is_about(alpha->value, plan->alpha * plan->problem->states)) {
        return (struct disguised){"sum_not_mean", "a sweep takes the sum of its increments, not their mean"};
    }
    if (alpha && sweeps && is_about(alpha->value * plan->problem->states, plan->alpha)) {
        return (struct disguised){"mean_not_sum", "a sweep takes the mean of its increments, not their sum"};
    }
    return (struct disguised){0};
}

void edits_name(struct scope *scope, const struct model *model, const struct edits *edits, bool sweeps,
                struct strings *names)
{
    for (int i = 0; i <= edits->count; i++) {
        const char *name = i < edits->count ? name_of(&edits->at[i]) : edits_disguised(model, edits, sweeps).name;
        if (name && name_find(name, (const char *const *)names->at, names->count) < 0) {
            GROW(scope, names->at, names->count);
            names->at[names->count++] = text_format(scope, "%s", name);
        }
    }
}
