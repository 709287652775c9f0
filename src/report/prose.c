#include "report/prose.h"

#include "base/names.h"
#include "base/number.h"
#include "learn/plan.h"
#include "problem/problem.h"

#include <string.h>
#include <unistd.h>

/* Parts without repeats, joined as they come. */
struct list {
    struct text text;
    const char *separator;
    struct names parts;
};

static void add_distinct(struct list *list, const char *part)
{
    if (names_find_exact(&list->parts, part) < 0) {
        text_add(&list->text, "%s%s", names_add(list->text.scope, &list->parts, part) ? list->separator : "", part);
    }
}

/* Settings, and whether they stand for runs or for exact theory. */
struct use {
    struct plan plan;
    bool is_theory;
};

static bool plays_a_part(const struct use *use, const struct setting *setting)
{
    const triad_settings *s = &use->plan.settings;
    const bool idle = use->is_theory ? setting->role & (ROLE_LENGTH | ROLE_SEED) ||
                                           (setting->needs == USES_ALPHA && !use->plan.has_target)
                                     : s->expected && !s->network && setting->facts & ONLY_SAMPLED;
    return plan_uses(use->plan.rule, s, setting) && !idle;
}

/* The values that a setting takes in these plans, or NULL if it is not worth naming. */
static const char *values_of(struct scope *scope, const struct setting *setting, const struct use *uses, int count)
{
    static const char *const SAMPLERS[] = {
        [TRAJECTORY] = "trajectory", [ROLLOUT] = "rollout", [CYCLIC] = "cyclic", [BATCH] = "batch"};
    const triad_settings standard = settings_standard();
    bool worth_naming = setting->facts & ALWAYS_NAMED;
    struct list values = {text_new(scope), " or "};
    double least = INFINITY;
    double most = -INFINITY;
    for (const struct use *use = uses; use < uses + count; use++) {
        const struct plan *plan = &use->plan;
        const double number = setting_number(&plan->settings, setting);
        const char *text = setting->offset == offsetof(triad_settings, sampler) ? SAMPLERS[plan->sampler]
                           : number == TRIAD_ON_POLICY                          ? "γ"
                           : setting->kind == REAL && !isnan(number)
                               ? number_brief(scope, number)
                               : setting_text(scope, &plan->settings, setting);
        if (text && plays_a_part(use, setting)) {
            worth_naming |= !setting_equal(&plan->settings, &standard, setting);
            least = fmin(least, number);
            most = fmax(most, number);
            if (values.parts.count < 12) {
                add_distinct(&values, escape(scope, PLAIN, text));
            }
        }
    }
    if (!worth_naming || values.parts.count == 0) {
        return NULL;
    }
    return values.parts.count > 4 && least >= 0 && least < most ? text_format(scope, "%.6g to %.6g", least, most)
                                                                : values.text.chars;
}

/* A log has no sampler to name. */
static const char *list_values(struct scope *scope, const struct use *uses, int count, unsigned left_out)
{
    struct text text = text_new(scope);
    FOR_EACH_SETTING(setting) {
        const bool shown = !(setting->role & (left_out | ROLE_MACHINE | ROLE_CURVE)) &&
                           !(setting->facts & NEVER_LISTED) &&
                           (uses->plan.problem || setting->offset != offsetof(triad_settings, sampler));
        const char *values = shown ? values_of(scope, setting, uses, count) : NULL;
        if (values) {
            text_join(&text, ", ", "%s = %s", setting->symbol, values);
        }
    }
    return text.chars;
}

const char *prose_problem(struct scope *scope, const triad_problem *problem)
{
    const char *title = escape(scope, PLAIN, problem->title);
    return !problem->source ? title
                            : text_format(scope, cite_entry(scope, problem->source) ? "%s %s" : "%s (%s)", title,
                                          cite_source(scope, problem->source));
}

const char *prose_settings(struct scope *scope, const struct captioned *settings, int count)
{
    enum { MOST_NAMED = 6 };
    struct use *uses = NEW(scope, struct use, count);
    struct list problems = {text_new(scope), "; "};
    struct list rules = {text_new(scope), ", "};
    for (int i = 0; i < count; i++) {
        uses[i] = (struct use){plan_make(scope, settings[i].settings), settings[i].is_theory};
        const triad_problem *problem = uses[i].plan.problem;
        if (problem) {
            add_distinct(&problems, prose_problem(scope, problem));
        }
        const struct rule *rule = uses[i].plan.rule;
        add_distinct(&rules, text_format(scope, cite_entry(scope, rule->source) ? "%s %s" : "%s (%s)", rule->name,
                                         cite_source(scope, rule->source)));
    }
    struct text text = text_new(scope);
    if (problems.parts.count > MOST_NAMED) {
        text_add(&text, "Problems: %s; %s; and so on, to %s.", problems.parts.at[0], problems.parts.at[1],
                 problems.parts.at[problems.parts.count - 1]);
    } else if (problems.parts.count) {
        text_add(&text, "Problem%s: %s.", problems.parts.count > 1 ? "s" : "", problems.text.chars);
    }
    text_join(&text, " ", "Rule%s: %s. Settings: %s.", rules.parts.count > 1 ? "s" : "", rules.text.chars,
              list_values(scope, uses, count, problems.parts.count ? 0 : ROLE_LENGTH | ROLE_SEED));
    return text.chars;
}

const char *prose_caption(const triad_figure *figure)
{
    struct text text = text_new(figure->scope);
    text_add(&text, "%s.%s%s", figure->title, figure->caption.length ? " " : "", figure->caption.chars);
    if (figure->has_bands) {
        text_add(&text,
                 " Sampled runs show as their median, in a band from the 5th to the 95th percentile that "
                 "includes diverged runs%s.",
                 figure->has_overlays ? "; the thin black line is the expected update" : "");
    }
    if (figure->settings_count) {
        text_add(&text, " %s", prose_settings(figure->scope, figure->settings, figure->settings_count));
    }
    return text.chars;
}

const char *prose_brief(struct scope *scope, const triad_settings *settings)
{
    const struct use use = {plan_make(scope, *settings)};
    const char *values = list_values(scope, &use, 1, ROLE_LENGTH | ROLE_SEED | ROLE_RECORDING);
    return text_format(scope, "%s%s%s", use.plan.rule->name, *values ? ", " : "", values);
}

const char *prose_path(const char *path)
{
    char here[4096];
    if (*path != '/') {
        return path;
    }
    const size_t length = getcwd(here, sizeof here) ? strlen(here) : 0;
    return length > 1 && strncmp(path, here, length) == 0 && path[length] == '/' ? path + length + 1
                                                                                 : strrchr(path, '/') + 1;
}

const char *prose_run_command(struct scope *scope, const triad_settings *settings)
{
    if (settings->problem->is_anonymous) {
        return NULL;
    }
    const triad_settings defaults = triad_defaults(settings->problem);
    const struct rule *rule = plan_rule(scope, settings);
    struct text text = text_new(scope);
    text_add(&text, "triad run %s", escape(scope, SHELL, prose_path(settings->problem->name)));
    FOR_EACH_SETTING(setting) { /* those that differ from the problem's defaults */
        const char *value = setting_text(scope, settings, setting);
        const bool idle =
            setting->role == ROLE_MACHINE || (setting->role == ROLE_LENGTH && setting->facts & ONLY_SAMPLED &&
                                              settings->expected && !settings->network);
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

/* "doubling every 290 steps" */
static const char *pace_text(struct scope *scope, const char *change, double growth)
{
    const double steps = log(2) / fabs(growth);
    return steps < 1.5
               ? text_format(scope, "%s at every step or faster", change)
               : text_format(scope, steps < 1e9 ? "%s every %.0f steps" : "%s every %.3g steps", change, steps);
}

const char *prose_verdict(struct scope *scope, const triad_analysis *a, const triad_conclusion *conclusion)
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

const char *prose_outcome(struct scope *scope, const triad_curve *curve, const triad_conclusion *conclusion)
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
