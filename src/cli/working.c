#include "cli/working.h"

#include "run/log_writer.h"

#include <string.h>

enum { MOST_TERMS_SHOWN = 8 };

/* A transition in the problem's words. A log has none, and a return of several steps has no one action. */
struct names {
    const char *from, *action, *to;
};

static struct names names_of(const struct updates *u, const struct transition *t)
{
    const triad_problem *p = u->plan.problem;
    if (!p) {
        return (struct names){0};
    }
    /* A pair is named state/action, and its rows carry the next pair's action. */
    const char *action = p->pairs        ? strrchr(p->state_names[t->from], '/') + 1
                         : t->action < 0 ? NULL
                                         : p->action_names[t->action];
    return (struct names){p->state_names[t->from], action && *action ? action : NULL,
                          t->to == END ? "end" : p->state_names[t->to]};
}

static const char *or_blank(const char *text)
{
    return text ? text : "";
}

static const char *digits(struct scope *scope, double x)
{
    return isfinite(x) ? csv_number(scope, x, 6) : "overflow";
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
    return text_format(scope, "(%s%s)", text.chars,
                       count > MOST_TERMS_SHOWN ? "…"
                       : count                  ? "the rest 0"
                                                : "all 0");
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

static bool has_twins(const struct updates *u)
{
    return u->size.decayed > u->size.n;
}

static void say_recipe(struct call *call, const struct updates *u)
{
    const struct plan *plan = &u->plan;
    const triad_settings *s = &plan->settings;
    struct text text = text_new(call->scope);
    if (plan->rule->equation) {
        text_add(&text, "The rule is: %s. ", plan->rule->equation);
    }
    if (plan->solves && s->expected) {
        say(call,
            "%sIt solves for all transitions at once, so they have no parts of their own; 'triad analyze "
            "--matrices' gives A and b.",
            text.chars);
        return;
    }
    text_add(&text, "%s",
             plan->is_linear ? "x and y are the features of this state and the next, and v and v′ their values."
                             : "x is the gradient of this state's value v, and v′ is the next state's value.");
    text_add(&text, "%s", plan->has_target ? " v′ comes from the target network." : "");
    text_add(&text, "%s", plan->remembers ? " The rule's memory starts at 0." : "");
    text_add(&text, "%s",
             plan->remembers && !u->are_sums
                 ? " Each update shows the memory that it leaves for the next, such as a trace z after its decay."
                 : "");
    text_add(&text, "%s",
             plan->n_step > 1 ? " A transition stands for a whole return: r is its discounted reward, γ the "
                                "discount left, and ρ the product of its ratios."
                              : "");
    if (u->are_sums) {
        text_add(&text,
                 " Δw is the sum of the parts, all from the old weights. A part is a transition's own increment "
                 "times its share: %s.",
                 plan->sampler == BATCH ? "its probability from its state"
                 : s->expected          ? "how often its state is updated, times its probability from there"
                                        : "its weight among those drawn from the replay buffer");
    }
    const char *increment = s->l2 > 0 ? text_format(call->scope, "(Δw − %g w)", s->l2) : "Δw";
    if (plan->optimizer != SGD) {
        text_add(&text, " Then %s takes a step along %s, with α = %g.", s->optimizer, increment, plan->alpha);
    } else if (plan->has_step_size) {
        text_add(&text, " Then w ← w + %g %s%s.", plan->alpha, increment,
                 plan->has_correction ? text_format(call->scope, " and h ← h + %g Δh", s->eta * plan->alpha)
                 : has_twins(u) ? ", and the same for the second set of weights, h; the estimate is their mean"
                                : "");
    }
    say(call, "%s", text.chars);
}

static void say_line(struct call *call, const char *name, const char *text)
{
    text_add(&call->answer, "  %s%*s = %s\n", name, 6 - text_width(name), "", text);
}

static void say_sample(struct call *call, const struct updates *u, int k)
{
    struct scope *scope = call->scope;
    const struct plan *plan = &u->plan;
    const struct part *p = u->at[k].parts;
    const struct transition *t = &p->transition;
    const struct names names = names_of(u, t);
    const int n = u->size.n;
    const double *w = plan->is_linear && !has_twins(u) ? u->at[k - 1].weights : NULL;
    const bool has_y = plan->is_linear && t->gamma > 0 && !(plan->is_control && plan->aim == OF_TARGET);
    say(call, "Update %d: %s%sr = %s, ρ = %s%s", k,
        names.from ? text_format(scope, "%s → %s, ", names.from, names.to) : "",
        names.action && !plan->is_control ? text_format(scope, "action %s, ", names.action) : "",
        digits(scope, t->reward), digits(scope, p->rho),
        !plan->flips_coin ? ""
        : t->coin > 0     ? ", the coin picks h"
                          : ", the coin picks w");
    if (plan->takes_two_samples && t->other_weight != 0) {
        say_line(call, "ρ′γ",
                 text_format(scope, "%s, for a second sample that leads to %s", digits(scope, t->other_weight),
                             escape(scope, PLAIN, plan->problem->state_names[t->other_to])));
    }
    say_line(call, "x", vector_text(scope, p->x, n));
    if (has_y) {
        say_line(call, "y",
                 text_format(scope, "%s%s", vector_text(scope, p->y, n),
                             plan->maximises ? ", of the greedy action" : ""));
    }
    say_line(call, "v", product_text(scope, p->x, w, n, p->value));
    if (t->gamma > 0) {
        say_line(call, "v′", product_text(scope, p->y, has_y && !plan->has_target ? w : NULL, n, p->next_value));
    }
    say_line(call, "target",
             t->gamma > 0
                 ? text_format(scope, "r + γv′ = %s + %s·%s = %s", digits(scope, t->reward),
                               digits(scope, t->gamma), factor(scope, p->next_value), digits(scope, p->target))
                 : text_format(scope, "r = %s", digits(scope, p->target)));
    say_line(call, "δ",
             text_format(scope, "%s − %s = %s", digits(scope, p->target), factor(scope, p->value),
                         digits(scope, p->delta)));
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
        const struct names names = names_of(u, &p->transition);
        const char *action = names.action && !u->plan.is_control ? text_format(scope, " (%s)", names.action) : "";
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
    (u->are_sums ? say_parts : say_sample)(call, u, k);
    for (int i = 0; i < u->size.learned && update->count && u->plan.has_step_size; i += n) {
        say_line(call, i ? "Δh" : "Δw", vector_text(scope, update->increment + i, n));
    }
    for (int i = 0; i < u->size.learned; i += n) {
        say_line(call, i ? "h" : "w", vector_text(scope, update->learned + i, n));
    }
    for (int i = 0; update->memory && i < u->size.memory; i += n) {
        say_line(call, "memory", vector_text(scope, update->memory + i, (int)fmin(n, u->size.memory - i)));
    }
}

/* The same keys with nulls for NULL, which stands for a sum. */
static json_t *json_part(struct scope *scope, const struct updates *u, const struct part *p)
{
    static const struct part SUM = {{.reward = NAN, .gamma = NAN}, NAN, NAN, NAN, NAN, NAN};
    const struct names names = p ? names_of(u, &p->transition) : (struct names){0};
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
    json_object_update_new(
        object, json_pack("{s:o,s:o,s:o,s:o}", "parts", parts, "increment",
                          json_numbers(update->count && u->plan.has_step_size ? update->increment : NULL, n),
                          "weights", json_numbers(update->weights, n), "second_weights",
                          json_numbers(u->plan.has_correction ? update->learned + n : NULL, n)));
    return object;
}

/* A row for a part, for an update's weights, or for both. */
static void add_row(triad_table *table, const struct updates *u, int k, const struct part *p, const double *weights)
{
    struct scope *scope = table->scope;
    const struct names names = p ? names_of(u, &p->transition) : (struct names){0};
    const char **cells = NEW(scope, const char *, table->columns);
    int i = 0;
    cells[i++] = text_format(scope, "%d", k);
    cells[i++] = or_blank(names.from);
    cells[i++] = or_blank(names.action);
    cells[i++] = or_blank(names.to);
    if (p) {
        const double numbers[] = {
            p->transition.chance, p->transition.reward, p->rho, p->value, p->target, p->delta};
        for (int j = 0; j < TRIAD_COUNT(numbers); j++) {
            cells[i++] = table_number(scope, numbers[j]);
        }
    }
    const int first_weight = table->columns - (u->size.n <= TRIAD_TRACKED ? u->size.n : 0);
    for (; i < table->columns; i++) {
        cells[i] = weights && i >= first_weight ? table_number(scope, weights[i - first_weight]) : "";
    }
    table_add_cells(table, cells, table->columns);
}

static triad_table *updates_table(struct call *call, const struct updates *u)
{
    struct scope *scope = call->scope;
    const bool has_weights = u->size.n <= TRIAD_TRACKED;
    struct text header = text_new(scope);
    text_add(&header, "update|from|action|to|share|reward|rho|value|target|delta");
    for (int i = 0; i < u->size.n && has_weights; i++) {
        text_add(&header, "|w%d", i + 1);
    }
    const char *caption =
        text_format(scope, "The first updates%s. %s", has_weights ? ", and the weights after each" : "",
                    prose_settings(scope, &(struct captioned){call->settings}, 1));
    triad_table *table = table_new(scope, "updates", caption, header.chars);
    for (int k = 0; k <= u->count; k++) {
        const struct update *update = &u->at[k];
        for (int i = 0; i < update->count; i++) {
            add_row(table, u, k, &update->parts[i], u->are_sums ? NULL : update->weights);
        }
        if (has_weights && (u->are_sums || k == 0)) {
            add_row(table, u, k, NULL, update->weights);
        }
    }
    return table;
}

void say_updates(struct call *call, const struct updates *u)
{
    struct scope *scope = call->scope;
    json_t *list = json_array();
    json_object_set_new(call->json, "updates", list);
    text_add(&call->answer, "\nThe working, from w = %s:\n", vector_text(scope, u->at->weights, u->size.n));
    say_recipe(call, u);
    for (int k = 1; k <= u->count; k++) {
        say_update(call, u, k);
        json_array_append_new(list, json_update(scope, u, &u->at[k]));
    }
    result_add_table(&call->result, updates_table(call, u));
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
    const char *command = NULL;
    text_add(&call->answer, "\n");
    if (obstacle) {
        say(call, "There is no log for 'triad learn', because %s.", obstacle);
    } else {
        const char *name = "log.csv";
        result_add_file(&call->result, name, log_text(scope, model, u));
        command =
            learn_command(scope, model, text_format(scope, "%s/%s-%s", call->options.out, call->result.stem, name));
        triad_table *table = call->result.tables[call->result.table_count - 1];
        table->caption =
            text_format(scope, "%s The same weights come from `%s`.", table->caption,
                        escape(scope, PLAIN,
                               learn_command(scope, model, text_format(scope, "%s-%s", call->result.stem, name))));
        text_add(&call->answer, "The same weights come from:\n  %s\n", escape(scope, PLAIN, command));
    }
    json_object_set_new(call->json, "learn_command", json_plain(scope, command));
}

void say_steps(struct call *call)
{
    if (!call->options.show_steps) {
        return;
    }
    if (call->options.axes) {
        scope_misuse(call->scope, "--show-steps works through one run; remove --vary, or --show-steps");
    }
    struct updates *updates = updates_new(call->scope, call->options.show_steps);
    const struct model *model = model_of(call->scope, call->settings);
    updates_of_run(updates, model);
    say_updates(call, updates);
    if (call->options.out) {
        add_log(call, model, updates);
    }
}
