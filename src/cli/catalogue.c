/* triad list and triad show. */
#include "cli/cli.h"

#include "learn/plan.h"
#include "problem/builtin.h"
#include "problem/load.h"
#include "problem/rewrite.h"
#include "problem/vocabulary.h"

/* ---- What a page needs to make controls ---- */

/* The settings that a newcomer meets first, in order. */
static const char *const LEADING[] = {"rule", "gamma", "alpha", "lambda", "steps"};

/* That of a fraction is even. */
static json_t *json_slider(const struct setting *s)
{
    if (s->slider.high > 0) {
        return json_pack("{s:f,s:f,s:b}", "low", s->slider.low, "high", s->slider.high, "log", true);
    }
    return s->kind == REAL && s->high == 1 ? json_pack("{s:i,s:i,s:b}", "low", 0, "high", 1, "log", false)
                                           : json_null();
}

static json_t *json_ingredients(void)
{
    static const struct {
        const char *name, *without, *setting, *off;
    } INGREDIENTS[] = {{"Bootstrapping", "learn from full returns", "n-step", "inf"},
                       {"Off-policy updates", "follow the target policy", "on-policy", "gamma"},
                       {"Function approximation", "one weight for each state", "tabular", "1"}};
    json_t *all = json_array();
    for (int i = 0; i < TRIAD_COUNT(INGREDIENTS); i++) {
        json_array_append_new(all, json_pack("{s:s,s:s,s:s,s:s}", "name", INGREDIENTS[i].name, "without",
                                             INGREDIENTS[i].without, "setting", INGREDIENTS[i].setting, "off",
                                             INGREDIENTS[i].off));
    }
    return all;
}

/* Each action's probability. NULL unless there is a choice, and all the states that have one make it alike. */
static json_t *json_behaviour(struct scope *scope, const struct vocabulary *words)
{
    json_t *shared = json_kept(scope, json_object());
    for (int s = 0; s < words->states.count; s++) {
        const int count = words->first_choice[s + 1] - words->first_choice[s];
        const bool is_first = !json_object_size(shared);
        for (int i = 0; count > 1 && i < count; i++) {
            const struct choice *choice = &words->choices[words->first_choice[s] + i];
            const char *action = words->actions.at[choice->action];
            const json_t *known = json_object_get(shared, action);
            if (is_first) {
                json_object_set_new(shared, action, json_real(choice->mu));
            } else if (!known || json_real_value(known) != choice->mu) {
                return NULL;
            }
        }
    }
    return json_object_size(shared) ? shared : NULL;
}

/* ---- The commands ---- */

static json_t *json_about_setting(struct scope *scope, const struct setting *s)
{
    static const char *const KINDS[] = {[REAL] = "real", [COUNT] = "count", [TEXT] = "text", [FLAG] = "flag"};
    static const char *const GROUPS[] = {
        [HELP_FIRST] = "first", [HELP_PROBLEM] = "problem",         [HELP_RULE] = "rule",
        [HELP_RUNS] = "runs",   [HELP_STABILISERS] = "stabilisers", [HELP_OUTPUT] = "output"};
    const triad_settings standard = settings_standard();
    json_t *commands = json_array();
    for (enum command i = 0; i < NO_COMMAND; i++) {
        if (command_takes(i, s)) {
            json_array_append_new(commands, json_string(COMMANDS[i].name));
        }
    }
    json_t *about =
        json_pack("{s:s,s:s,s:s?,s:s,s:s,s:s,s:b,s:s?,s:s?,s:o,s:o}", "name", s->name, "key", setting_key(scope, s),
                  "symbol", s->symbol, "help", s->help, "kind", KINDS[s->kind], "group", GROUPS[s->group], "switch",
                  s->role & ROLE_SWITCH, "bare", s->bare, "needs", s->lacks ? s->lacks(&standard) : NULL, "default",
                  json_setting(scope, &standard, s), "commands", commands);
    if (s->kind == REAL || s->kind == COUNT) {
        json_object_update_new(about, json_pack("{s:o,s:o,s:b,s:b}", "low", json_finite(s->low), "high",
                                                json_finite(s->high), "whole", setting_is_whole(s),
                                                "may_be_infinite", s->facts & MAY_BE_INFINITE));
    }
    json_object_set_new(about, "words", json_string(s->words ? s->words : s->symbol));
    json_object_set_new(about, "slider", json_slider(s));
    json_object_set_new(about, "replaces", json_plain(scope, s->replaces));
    if (s->choices) {
        const struct strings choices = text_split(scope, s->choices, '|');
        json_object_set_new(about, "choices", json_strings(scope, (const char *const *)choices.at, choices.count));
    }
    return about;
}

static json_t *json_settings_of_rule(struct scope *scope, const char *name)
{
    triad_settings settings = settings_standard();
    settings.rule = name;
    const struct rule *rule = plan_rule(scope, &settings);
    json_t *names = json_array();
    FOR_EACH_SETTING(setting) {
        if (rule_uses(rule, setting)) {
            json_array_append_new(names, json_string(setting->name));
        }
    }
    return names;
}

void command_list(struct call *call)
{
    struct scope *scope = call->scope;
    const struct strings names = builtin_names(scope);
    json_t *problems = json_array();
    json_t *rules = json_array();
    json_t *settings = json_array();
    json_object_update_new(call->json,
                           json_pack("{s:o,s:o,s:o}", "problems", problems, "rules", rules, "settings", settings));
    json_object_update_new(call->json,
                           json_pack("{s:o,s:o,s:o,s:i}", "leading",
                                     json_strings(scope, LEADING, TRIAD_COUNT(LEADING)), "ingredients",
                                     json_ingredients(), "plots", json_plots(scope), "most_curves", MOST_LINES));
    FOR_EACH_SETTING(setting) {
        json_array_append_new(settings, json_about_setting(scope, setting));
    }

    triad_table *table = table_new(scope, NULL, NULL, "PROBLEM|TITLE|SOURCE");
    for (int i = 0; i < names.count; i++) {
        const struct problem_heading problem = builtin_heading(scope, names.at[i]);
        TABLE_ROW(table, names.at[i], problem.title, problem.source ? cite_name(scope, problem.source) : "ours");
        json_array_append_new(problems, json_pack("{s:s,s:s,s:s?}", "name", names.at[i], "title", problem.title,
                                                  "source", problem.source));
    }
    text_add(&call->answer, "%s", table_text(table));
    text_add(&call->answer,
             "  star, bertsekas, trading and mountain-car take a size, as in star-100 or trading-tiles-65.\n\n");

    table = table_new(scope, NULL, NULL, "RULE|TITLE|SOURCE|EQUATION");
    for (int i = 0; triad_rule_at(i).name; i++) {
        const triad_rule rule = triad_rule_at(i);
        TABLE_ROW(table, rule.name, rule.title ? rule.title : "", rule.source ? cite_name(scope, rule.source) : "",
                  rule.equation ? rule.equation : "");
        json_array_append_new(rules,
                              json_pack("{s:s,s:s?,s:s?,s:s?,s:b,s:o}", "name", rule.name, "title", rule.title,
                                        "equation", rule.equation, "source", rule.source, "control", rule.control,
                                        "settings", json_settings_of_rule(scope, rule.name)));
    }
    text_add(&call->answer, "%s", table_text(table));
}

void command_show(struct call *call)
{
    const triad_problem *problem = call->settings.problem;
    call->answer = problem_file(call->scope, problem);
    if (call->options.out) {
        text_add(&call->result.finding, "It has %s and %s, and its discount is %s.",
                 counted(call->scope, problem->states, problem->pairs ? "state-action pair" : "state"),
                 counted(call->scope, problem->features.count, "weight"),
                 number_brief(call->scope, problem->gamma));
        title_page(call, problem->title, "the problem itself");
        call->result.diagrams->is_alone = true;
        if (call->options.title) {
            call->result.diagrams->title = escape(call->scope, PLAIN, call->options.title);
        }
    }
    json_t *defaults = json_object();
    json_object_set_new(call->json, "defaults", defaults);
    FOR_EACH_SETTING(setting) {
        json_object_set_new(defaults, setting_key(call->scope, setting),
                            json_setting(call->scope, &call->settings, setting));
    }
    json_object_update_new(call->json,
                           json_pack("{s:O?}", "behaviour", json_behaviour(call->scope, problem->vocabulary)));
    json_t *text = json_stringn(call->answer.chars, call->answer.length); /* none for a file in UTF-16 */
    json_object_update_new(call->json,
                           json_pack("{s:o,s:o,s:f,s:i,s:i,s:o?}", "title", json_plain(call->scope, problem->title),
                                     "source", json_plain(call->scope, problem->source), "gamma", problem->gamma,
                                     "states", problem->states, "features", problem->features.count, "file", text));
}
