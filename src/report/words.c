#include "report/words.h"

#include "base/number.h"
#include "learn/plan.h"
#include "problem/problem.h"

#include <string.h>
#include <unistd.h>

static const char *symbol_of(const struct setting *setting)
{
    static const char *const SYMBOLS[][2] = {{"alpha", "α"},
                                             {"lambda", "λ"},
                                             {"eta", "η"},
                                             {"beta", "β"},
                                             {"gamma", "γ"},
                                             {"epsilon", "ε"},
                                             {"on-policy", "on-policy κ"},
                                             {"tabular", "tabular θ"}};
    for (int i = 0; i < TRIAD_COUNT(SYMBOLS); i++) {
        if (strcmp(SYMBOLS[i][0], setting->name) == 0) {
            return SYMBOLS[i][1];
        }
    }
    return setting->name;
}

static void add_distinct(struct scope *scope, struct strings *list, const char *text)
{
    for (int i = 0; i < list->count; i++) {
        if (strcmp(list->at[i], text) == 0) {
            return;
        }
    }
    GROW(scope, list->at, list->count);
    list->at[list->count++] = (char *)text;
}

static const char *joined(struct scope *scope, struct strings list, const char *separator)
{
    struct text text = text_new(scope);
    for (int i = 0; i < list.count; i++) {
        text_join(&text, separator, "%s", list.at[i]);
    }
    return text.chars;
}

static bool plays_a_part(const struct plan *plan, const struct setting *setting)
{
    const triad_settings *s = &plan->settings;
    const char *idle = s->steps == 0 ? (plan->has_target ? " steps runs seed " : " alpha steps runs seed ")
                       : s->expected && !s->network ? " runs seed "
                                                    : "";
    return plan_uses(plan->rule, s, setting) && !setting_is_among(setting, idle);
}

/* The values that a setting takes in these plans, or NULL if it is not worth naming. */
static const char *values_of(struct scope *scope, const struct setting *setting, const struct plan *plans,
                             int count)
{
    static const char *const SAMPLERS[] = {[TRAJECTORY] = "trajectory", [ROLLOUT] = "rollout", [CYCLIC] = "cyclic"};
    const triad_settings standard = settings_standard();
    bool worth_naming = setting_is_among(setting, " alpha gamma steps runs seed sampler ");
    struct strings values = {0};
    double least = INFINITY;
    double most = -INFINITY;
    for (const struct plan *plan = plans; plan < plans + count; plan++) {
        const double number = setting_number(&plan->settings, setting);
        const char *text = setting_is_among(setting, " sampler ") ? SAMPLERS[plan->sampler]
                           : number == TRIAD_ON_POLICY            ? "γ"
                           : setting->kind == REAL && !isnan(number)
                               ? text_format(scope, "%.6g", number)
                               : setting_text(scope, &plan->settings, setting);
        if (text && plays_a_part(plan, setting)) {
            worth_naming |= !setting_equal(&plan->settings, &standard, setting);
            least = fmin(least, number);
            most = fmax(most, number);
            if (values.count < 12) {
                add_distinct(scope, &values, escape(scope, PLAIN, text));
            }
        }
    }
    if (!worth_naming || values.count == 0) {
        return NULL;
    }
    return values.count > 4 && least >= 0 && least < most ? text_format(scope, "%.6g to %.6g", least, most)
                                                          : joined(scope, values, " or ");
}

static const char *list_values(struct scope *scope, const struct plan *plans, int count, const char *left_out)
{
    struct text text = text_new(scope);
    for (const struct setting *setting = SETTINGS; setting < SETTINGS + SETTING_COUNT; setting++) {
        const bool shown = !setting_is_among(setting, left_out) &&
                           !setting_is_among(setting, " rule threads checkpoints log-time expected ");
        const char *values = shown ? values_of(scope, setting, plans, count) : NULL;
        if (values) {
            text_join(&text, ", ", "%s = %s", symbol_of(setting), values);
        }
    }
    return text.chars;
}

const char *words_settings(struct scope *scope, const triad_settings *settings, int count)
{
    enum { MOST_NAMED = 6 };
    struct plan *plans = NEW(scope, struct plan, count);
    struct strings problems = {0};
    struct strings rules = {0};
    for (int i = 0; i < count; i++) {
        const triad_problem *problem = settings[i].problem;
        triad_settings runnable = settings[i];
        runnable.steps += runnable.steps == 0;
        plans[i] = plan_make(scope, runnable);
        plans[i].settings.steps = settings[i].steps;
        if (problem) {
            add_distinct(scope, &problems,
                         text_format(scope, "%s%s%s", escape(scope, PLAIN, problem->title),
                                     problem->source ? " " : "",
                                     !problem->source ? ""
                                     : cite_entry(scope, problem->source)
                                         ? cite_source(scope, problem->source)
                                         : text_format(scope, "(%s)", cite_source(scope, problem->source))));
        }
        add_distinct(scope, &rules,
                     text_format(scope, "%s %s", plans[i].rule->name, cite_source(scope, plans[i].rule->source)));
    }
    struct text text = text_new(scope);
    if (problems.count > MOST_NAMED) {
        text_add(&text, "Problems: %s; %s; and so on, to %s.", problems.at[0], problems.at[1],
                 problems.at[problems.count - 1]);
    } else if (problems.count) {
        text_add(&text, "Problem%s: %s.", problems.count > 1 ? "s" : "", joined(scope, problems, "; "));
    }
    text_join(&text, " ", "Rule%s: %s. Settings: %s.", rules.count > 1 ? "s" : "", joined(scope, rules, ", "),
              list_values(scope, plans, count, problems.count ? " " : " steps runs seed sampler "));
    return text.chars;
}

const char *words_brief(struct scope *scope, const triad_settings *settings)
{
    const struct plan plan = plan_make(scope, *settings);
    const char *values = list_values(scope, &plan, 1,
                                     settings->problem ? " steps runs seed record-every "
                                                       : " steps runs seed record-every sampler ");
    return text_format(scope, "%s%s%s", plan.rule->name, *values ? ", " : "", values);
}

const char *words_path(const char *path)
{
    char here[4096];
    if (*path != '/') {
        return path;
    }
    const size_t length = getcwd(here, sizeof here) ? strlen(here) : 0;
    return length > 1 && strncmp(path, here, length) == 0 && path[length] == '/' ? path + length + 1
                                                                                 : strrchr(path, '/') + 1;
}

/* The options that turn the problem's defaults into these settings, each after a space. */
static const char *words_options(struct scope *scope, const triad_settings *settings)
{
    const triad_settings defaults = triad_defaults(settings->problem);
    const struct rule *rule = plan_rule(scope, settings);
    struct text text = text_new(scope);
    for (const struct setting *setting = SETTINGS; setting < SETTINGS + SETTING_COUNT; setting++) {
        const char *value = setting_text(scope, settings, setting);
        const bool idle = setting_is_among(setting, " threads ") ||
                          (setting_is_among(setting, " runs ") && settings->expected && !settings->network);
        if (!value || idle || setting_equal(settings, &defaults, setting) ||
            !(setting_is_given(settings, setting) || plan_uses(rule, settings, setting))) {
            continue;
        }
        text_add(&text, " --%s", setting->name);
        if (!setting->bare || strcmp(value, setting->bare) != 0) {
            text_add(&text, "%c%s", setting->bare ? '=' : ' ', escape(scope, SHELL, value));
        }
    }
    return text.chars;
}

const char *words_run_command(struct scope *scope, const triad_settings *settings)
{
    const triad_problem *problem = settings->problem;
    return problem->is_anonymous
               ? NULL
               : text_format(scope, "triad run %s%s", escape(scope, SHELL, words_path(problem->name)),
                             words_options(scope, settings));
}

/* "doubling every 290 steps" */
static const char *pace_text(struct scope *scope, const char *change, double growth)
{
    const double steps = log(2) / fabs(growth);
    return steps < 1.5
               ? text_format(scope, "%s at every step or faster", change)
               : text_format(scope, steps < 1e9 ? "%s every %.0f steps" : "%s every %.3g steps", change, steps);
}

const char *words_verdict(struct scope *scope, const triad_analysis *a, const triad_conclusion *conclusion)
{
    if (!a->verdict) {
        return text_format(scope, "There is no verdict, because %s.", a->assumption);
    }
    if (a->verdict == TRIAD_MARGINAL) {
        return a->rank ? "Marginal: some direction neither grows nor shrinks, to within rounding."
                       : "Marginal: every state that is updated has zero features, so nothing moves.";
    }
    if (a->verdict == TRIAD_DIVERGES) {
        return a->growth > 0 ? text_format(scope, "Diverges, %s.", pace_text(scope, "doubling", a->growth))
                             : "Diverges.";
    }
    if (a->growth > 0) {
        return text_format(scope, "It overshoots, %s. A small enough step would cure that.",
                           pace_text(scope, "doubling", a->growth));
    }
    const char *stable = conclusion->outcome == TRIAD_BOUNDED ? "Stable" : "By itself it converges";
    return !isnormal(a->growth) ? text_format(scope, "%s.", stable)
                                : text_format(scope, "%s: the slowest part of the error %s.", stable,
                                              pace_text(scope, "halves", a->growth));
}

const char *words_outcome(struct scope *scope, const triad_curve *curve, const triad_conclusion *conclusion)
{
    const triad_checkpoint *end = &curve->final;
    struct text text = text_new(scope);
    text_add(&text, "After %ld %s%s the %sweight norm is %s and the value error %s.", end->step,
             curve->settings.expected ? "expected update" : "step", end->step == 1 ? "" : "s",
             curve->runs > 1 ? "median " : "", number_power_text(scope, end->log10_norm.median),
             number_power_text(scope, end->log10_rmsve.median));
    if (end->diverged_runs) {
        const char *which = curve->runs == 1
                                ? "The run has"
                                : text_format(scope, "%ld of %ld runs have", end->diverged_runs, curve->runs);
        text_add(&text, " %s diverged, which here means a value error above %.4g.", which, curve->diverged_error);
        if (conclusion->outcome == TRIAD_BOUNDED && 2 * end->diverged_runs > curve->runs) {
            text_add(&text, " That is a detour, from which a longer run comes back.");
        }
    }
    return text.chars;
}
