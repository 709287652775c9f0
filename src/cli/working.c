/* --show-steps: the first updates, as one would work them by hand, as JSON, and as a log for `triad learn`. */
#include "cli/cli.h"

#include "log/writer.h"
#include "problem/vocabulary.h"

#include <string.h>

enum { MOST_TERMS_SHOWN = 8 };

/* A transition in the problem's words. A log has none, and a return of several steps has no one action. */
struct part_names {
    const char *from, *action, *to;
};

static struct part_names part_names_of(const struct updates *u, const struct part *part)
{
    const triad_problem *p = u->plan.problem;
    if (!p) {
        return (struct part_names){0};
    }
    const struct transition *t = &part->transition;
    const char *action = "";
    if (p->pairs) { /* its rows carry the next pair's action */
        action = p->vocabulary->actions.at[p->vocabulary->choices[t->from].action];
    } else if (t->action >= 0) {
        action = p->action_names[t->action];
    }
    return (struct part_names){p->state_names[t->from], *action ? action : NULL,
                               t->to == END ? "end" : p->state_names[t->to]};
}

/* A number that follows a sign. */
static const char *factor(struct scope *scope, double x)
{
    return text_format(scope, x < 0 ? "(%s)" : "%s", digits(scope, x));
}

/* Of a long vector, only entries that are not 0, with their numbers. */
static const char *vector_text(struct scope *scope, const double *x, int n)
{
    if (n <= TRIAD_TRACKED) {
        return numbers_text(scope, x, n);
    }
    struct text text = text_new(scope);
    int count = 0;
    for (int i = 0; i < n; i++) {
        if (x[i] != 0 && count++ < MOST_TERMS_SHOWN) {
            text_add(&text, "w%d: %s, ", i + 1, digits(scope, x[i]));
        }
    }
    const char *rest = count ? "the rest 0" : "all 0";
    return text_format(scope, "(%s%s)", text.chars, count > MOST_TERMS_SHOWN ? "…" : rest);
}

/* "2·1 + 1·10 = 12", or only the result if the terms are many or `w` is NULL. */
static const char *product_text(struct scope *scope, const double *x, const double *w, int n, double result)
{
    struct text terms = text_new(scope);
    int count = 0;
    for (int i = 0; i < n && w; i++) {
        if (x[i] != 0 && count++ < MOST_TERMS_SHOWN) {
            text_join(&terms, " + ", "%s·%s", factor(scope, x[i]), factor(scope, w[i]));
        }
    }
    return count && count <= MOST_TERMS_SHOWN ? text_format(scope, "%s = %s", terms.chars, digits(scope, result))
                                              : digits(scope, result);
}

static void say_recipe(struct call *call, const struct updates *u)
{
    const struct plan *plan = &u->plan;
    const triad_settings *s = &plan->settings;
    struct scope *scope = call->scope;
    const char *rule = plan->rule->equation ? text_format(scope, "The rule is: %s. ", plan->rule->equation) : "";
    if (plan->rule->solving && s->expected) {
        say(call, "%sIt solves for all transitions at once; 'triad analyze --matrices' gives A and b.", rule);
        return;
    }
    const char *increment = s->l2 > 0 ? text_format(scope, "(Δw − %g w)", s->l2) : "Δw";
    const bool falls = plan_step_falls(plan);
    const char *step = falls ? "α" : text_format(scope, "%g", plan->alpha);
    const char *second_step =
        falls ? text_format(scope, "%g α", s->eta) : text_format(scope, "%g", s->eta * plan->alpha);
    const char *of_h = plan->has_correction ? text_format(scope, " and h ← h + %s Δh", second_step) : "";
    const struct {
        bool applies;
        const char *words;
    } sentences[] = {
        {plan->is_linear, "x and y are the features of this state and the next, and v and v′ their values."},
        {!plan->is_linear, "x is the gradient of this state's value v, and v′ is the next state's value."},
        {plan->has_target, "v′ comes from the target network."},
        {plan->remembers, "The rule's memory, such as a trace z, starts at 0."},
        {plan->remembers && !u->are_sums, "Each update shows the memory that it leaves, after any decay."},
        {plan->n_step > 1,
         "A transition stands for a whole return: r is its discounted reward, γ the discount left, "
         "and ρ the product of its ratios."},
        {u->are_sums, "Δw is the sum of the parts, all from the old weights. A part is a transition's own "
                      "increment times its share:"},
        {plan->sampler == BATCH, "its probability from its state."},
        {plan->sampler != BATCH && s->expected,
         "how often its state is updated, times its probability from there."},
        {u->are_sums && plan->sampler != BATCH && !s->expected,
         "its weight among those drawn from the replay buffer."},
        {plan->optimizer != SGD, text_format(scope, "Then %s takes a step along %s, with %s%s.", s->optimizer,
                                             increment, falls ? "the step size " : "α = ", step)},
        {plan->optimizer == SGD && rule_has_step_size(plan->rule),
         text_format(scope, "Then w ← w + %s %s%s.", step, increment, of_h)},
        {falls, text_format(scope, "After t updates, α = %g/(1 + t/%g)%s.", plan->alpha, s->alpha_decay,
                            s->alpha_power == 1 ? "" : text_format(scope, "^%g", s->alpha_power))},
        {u->size.decayed > u->size.n,
         "The second set of weights, h, learns alike, and the estimate is their mean."}};
    struct text text = text_new(scope);
    for (int i = 0; i < TRIAD_COUNT(sentences); i++) {
        if (sentences[i].applies) {
            text_join(&text, " ", "%s", sentences[i].words);
        }
    }
    say(call, "%s%s", rule, text.chars);
}

static TRIAD_PRINTF(3) void say_line(struct call *call, const char *name, const char *format, ...)
{
    text_add(&call->answer, "  %s%*s = ", name, 6 - text_width(name), "");
    TEXT_ADD_ARGUMENTS(&call->answer, format);
    text_add(&call->answer, "\n");
}

static void say_sample(struct call *call, const struct updates *u, int k)
{
    struct scope *scope = call->scope;
    const struct plan *plan = &u->plan;
    const struct part *p = u->at[k].parts;
    const struct transition *t = &p->transition;
    const struct part_names names = part_names_of(u, p);
    const int n = u->size.n;
    const double *w = plan->is_linear && u->size.decayed == n ? u->at[k - 1].weights : NULL;
    const bool has_y = plan->is_linear && t->gamma > 0 && !(plan->rule->control && plan->aim == OF_TARGET);
    const char *coin = t->coin > 0 ? ", the coin picks h" : ", the coin picks w";
    say(call, "Update %d: %s%sr = %s, ρ = %s%s", k,
        names.from ? text_format(scope, "%s → %s, ", names.from, names.to) : "",
        names.action && !plan->rule->control ? text_format(scope, "action %s, ", names.action) : "",
        digits(scope, t->reward), digits(scope, p->rho), rule_has(plan->rule, FLIPS_COIN) ? coin : "");
    if (rule_has(plan->rule, TWO_SAMPLES) && t->other_weight != 0) {
        say_line(call, "ρ′γ", "%s, for a second sample that leads to %s", digits(scope, t->other_weight),
                 escape(scope, PLAIN, plan->problem->state_names[t->other_to]));
    }
    say_line(call, "x", "%s", vector_text(scope, p->x, n));
    if (has_y) {
        say_line(call, "y", "%s%s", vector_text(scope, p->y, n), plan->maximises ? ", of the greedy action" : "");
    }
    say_line(call, "v", "%s", product_text(scope, p->x, w, n, p->value));
    if (t->gamma > 0) {
        say_line(call, "v′", "%s",
                 product_text(scope, p->y, has_y && !plan->has_target ? w : NULL, n, p->next_value));
        say_line(call, "target", "r + γv′ = %s + %s·%s = %s", digits(scope, t->reward), digits(scope, t->gamma),
                 factor(scope, p->next_value), digits(scope, p->target));
    } else {
        say_line(call, "target", "r = %s", digits(scope, p->target));
    }
    say_line(call, "δ", "%s − %s = %s", digits(scope, p->target), factor(scope, p->value), digits(scope, p->delta));
}

static void say_parts(struct call *call, const struct updates *u, int k)
{
    struct scope *scope = call->scope;
    const struct update *update = &u->at[k];
    const int n = u->size.n;
    const bool has_h = u->size.learned > n;
    triad_table *table = table_new(scope, NULL, NULL,
                                   text_format(scope, "%s|share|ρ|r|v|target|δ|part of Δw|%s",
                                               u->plan.problem ? "transition" : "", has_h ? "part of Δh" : ""));
    for (const struct part *p = update->parts; p < update->parts + update->count; p++) {
        const struct part_names names = part_names_of(u, p);
        const char *action =
            names.action && !u->plan.rule->control ? text_format(scope, " (%s)", names.action) : "";
        TABLE_ROW(table, names.from ? text_format(scope, "%s → %s%s", names.from, names.to, action) : "",
                  digits(scope, p->transition.chance), digits(scope, p->rho), digits(scope, p->transition.reward),
                  digits(scope, p->value), digits(scope, p->target), digits(scope, p->delta),
                  vector_text(scope, p->increment, n), has_h ? vector_text(scope, p->increment + n, n) : "");
    }
    text_add(&call->answer, "Update %d:\n%s", k, update->count ? table_text(table) : "");
}

static void say_update(struct call *call, const struct updates *u, int k)
{
    struct scope *scope = call->scope;
    const struct update *update = &u->at[k];
    const int n = u->size.n;
    text_add(&call->answer, "\n");
    if (u->are_sums) {
        say_parts(call, u, k);
    } else {
        say_sample(call, u, k);
    }
    for (int i = 0; i < u->size.learned && update->count && rule_has_step_size(u->plan.rule); i += n) {
        say_line(call, i ? "Δh" : "Δw", "%s", vector_text(scope, update->increment + i, n));
    }
    if (plan_step_falls(&u->plan)) {
        say_line(call, "α", "%s", digits(scope, plan_step_size(&u->plan, k - 1)));
    }
    for (int i = 0; i < u->size.learned; i += n) {
        say_line(call, i ? "h" : "w", "%s", vector_text(scope, update->learned + i, n));
    }
    for (int i = 0; update->memory && i < u->size.memory; i += n) {
        say_line(call, "memory", "%s", vector_text(scope, update->memory + i, (int)fmin(n, u->size.memory - i)));
    }
}

static void say_working(struct call *call, const struct updates *u)
{
    text_add(&call->answer, "\nThe working, from w = %s:\n", vector_text(call->scope, u->at->weights, u->size.n));
    say_recipe(call, u);
    for (int k = 1; k <= u->count; k++) {
        say_update(call, u, k);
    }
}

/* An update that is a sum has no one transition, so for NULL it gives the same keys with nulls. */
static json_t *json_part(struct scope *scope, const struct updates *u, const struct part *p)
{
    static const struct part SUM = {
        .transition = {.reward = NAN, .gamma = NAN}, .rho = NAN, .value = NAN, .target = NAN, .delta = NAN};
    const struct part_names names = p ? part_names_of(u, p) : (struct part_names){0};
    p = p ? p : &SUM;
    return json_pack("{s:o,s:o,s:o,s:o,s:o,s:o,s:o,s:o,s:o}", "from", json_plain(scope, names.from), "action",
                     json_plain(scope, names.action), "to", json_plain(scope, names.to), "reward",
                     json_finite(p->transition.reward), "gamma", json_finite(p->transition.gamma), "rho",
                     json_finite(p->rho), "value", json_finite(p->value), "target", json_finite(p->target), "delta",
                     json_finite(p->delta));
}

static json_t *json_update(struct scope *scope, const struct updates *u, const struct update *update)
{
    const int n = u->size.n;
    json_t *object = json_part(scope, u, update->count == 1 ? update->parts : NULL);
    json_t *parts = u->are_sums ? json_array() : json_null();
    for (const struct part *p = update->parts; u->are_sums && p < update->parts + update->count; p++) {
        json_t *part = json_part(scope, u, p);
        json_object_set_new(part, "share", json_finite(p->transition.chance));
        json_object_set_new(part, "increment", json_numbers(p->increment, n));
        json_array_append_new(parts, part);
    }
    const double alpha = rule_has_step_size(u->plan.rule) ? plan_step_size(&u->plan, update - u->at - 1) : NAN;
    json_object_set_new(object, "alpha", json_finite(alpha));
    json_object_update_new(
        object,
        json_pack("{s:o,s:o,s:o,s:o}", "parts", parts, "increment",
                  json_numbers(update->count && rule_has_step_size(u->plan.rule) ? update->increment : NULL, n),
                  "weights", json_numbers(update->weights, n), "second_weights",
                  json_numbers(u->plan.has_correction ? update->learned + n : NULL, n)));
    return object;
}

void say_updates(struct call *call, const struct updates *u)
{
    const size_t start = call->answer.length;
    say_working(call, u);
    result_add_file(&call->result, "working.txt", text_format(call->scope, "%s", call->answer.chars + start + 1));
    json_t *list = json_array();
    json_object_set_new(call->json, "updates", list);
    for (int k = 1; k <= u->count; k++) {
        json_array_append_new(list, json_update(call->scope, u, &u->at[k]));
    }
}

static const char *learn_command(struct scope *scope, const struct model *model, const char *log)
{
    const triad_settings standard = settings_standard();
    const triad_settings s = log_settings(scope, model);
    struct text command = text_new(scope);
    text_add(&command, "triad learn %s", escape(scope, SHELL, log));
    FOR_EACH_SETTING(setting) {
        const char *value = setting_text(scope, &s, setting);
        if (value && setting->role & (ROLE_UPDATE | ROLE_SWITCH | ROLE_SEED) &&
            !setting_equal(&s, &standard, setting)) {
            text_add(&command, " --%s=%s", setting->name, escape(scope, SHELL, value));
        }
    }
    return command.chars;
}

static void add_log(struct call *call, const struct model *model, const struct updates *u)
{
    struct scope *scope = call->scope;
    const char *obstacle = log_obstacle(scope, model, u);
    const char *log = text_format(scope, "%s/%s-log.csv", call->options.out, call->result.stem);
    const char *command = obstacle ? NULL : learn_command(scope, model, log);
    json_object_set_new(call->json, "learn_command", json_plain(scope, command));
    if (obstacle) {
        say(call, "\nThere is no log for 'triad learn', because %s.", obstacle);
    } else {
        result_add_file(&call->result, "log.csv", log_text(scope, model, u));
        text_add(&call->answer, "\nThe same weights come from:\n  %s\n", escape(scope, PLAIN, command));
    }
}

void say_steps(struct call *call)
{
    struct updates *updates = updates_new(call->scope, call->options.show_steps);
    const struct model *model = model_of(call->scope, call->settings);
    updates_of_run(updates, model);
    say_updates(call, updates);
    if (call->options.out) {
        add_log(call, model, updates);
    }
}
