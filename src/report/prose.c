#include "report/prose.h"

#include "base/files.h"
#include "base/grammar.h"
#include "base/number.h"
#include "learn/plan.h"
#include "problem/problem.h"
#include "report/caption.h"
#include "run/divergence.h"

#include <string.h>
#include <unistd.h>

const char *prose_problem(struct scope *scope, const triad_problem *problem)
{
    return cite_work(scope, problem->title, problem->source);
}

const char *prose_settings(struct scope *scope, const struct captioned *settings, int count)
{
    return settings_sentence(scope, settings_rows(scope, settings, count));
}

const char *prose_value(struct scope *scope, const triad_settings *settings, const struct setting *setting)
{
    const double number = setting_number(settings, setting);
    if (setting->kind == TEXT || setting->kind == FLAG || isnan(number)) {
        const char *text = setting_text(scope, settings, setting);
        return text ? escape(scope, PLAIN, text) : NULL;
    }
    if (setting->kind == COUNT) {
        return setting->role == ROLE_SEED ? setting_text(scope, settings, setting) : number_counted(scope, number);
    }
    if (number > 0 && number < 1e-4 && number >= 1e-12 && number == pow(10, round(log10(number)))) {
        return number_spoken(scope, number);
    }
    if (number == TRIAD_ON_POLICY) {
        return "γ";
    }
    if (isinf(number)) {
        return "∞";
    }
    int power = 0;
    const bool is_small_power_of_2 = frexp(number, &power) == 0.5 && power <= -3;
    return is_small_power_of_2 ? text_format(scope, "1/%.0f", 1 / number) : number_brief(scope, number);
}

const char *prose_brief(struct scope *scope, const triad_settings *settings)
{
    const struct plan plan = plan_make(scope, *settings);
    const triad_settings standard = settings_standard();
    struct text text = text_new(scope);
    text_add(&text, "%s", plan.rule->name);
    FOR_EACH_SETTING(setting) {
        const char *value = prose_value(scope, &plan.settings, setting);
        if (value && setting->role & (ROLE_UPDATE | ROLE_SWITCH) && !(setting->facts & NEVER_LISTED) &&
            plan_uses(plan.rule, &plan.settings, setting) &&
            (setting->facts & ALWAYS_NAMED || !setting_equal(&plan.settings, &standard, setting))) {
            text_add(&text, ", %s = %s", setting->symbol, value);
        }
    }
    if (plan.problem && plan.problem->recipe) {
        text_add(&text, ", features = %s", plan.problem->recipe);
    }
    if (plan.problem && setting_is_given(settings, setting_named("sampler"))) {
        text_add(&text, ", sampler = %s", SAMPLER_NAMES[plan.sampler]);
    }
    return text.chars;
}

const char *prose_path(const char *path)
{
    char here[4096];
    if (*path != '/') {
        return path;
    }
    const size_t length = getcwd(here, sizeof here) ? strlen(here) : 0;
    return length > 1 && strncmp(path, here, length) == 0 && path[length] == '/' ? path + length + 1
                                                                                 : file_name_in(path);
}

const char *prose_option_value(struct scope *scope, const triad_settings *settings, const struct setting *setting)
{
    const triad_settings defaults = triad_defaults(settings->problem);
    const bool idle =
        setting->role == ROLE_MACHINE ||
        (setting->role == ROLE_LENGTH && setting->facts & ONLY_SAMPLED && settings->expected && !settings->network);
    if (idle || setting_equal(settings, &defaults, setting) ||
        !(setting_is_given(settings, setting) || plan_uses(plan_rule(scope, settings), settings, setting))) {
        return NULL;
    }
    const bool drops_epsilon = setting->needs == USES_EPSILON && isnan(settings->epsilon);
    return drops_epsilon ? "none" : setting_text(scope, settings, setting);
}

const char *prose_run_command(struct scope *scope, const triad_settings *settings)
{
    if (settings->problem->is_anonymous) {
        return NULL;
    }
    struct text text = text_new(scope);
    text_add(&text, "triad run %s", escape(scope, SHELL, prose_path(settings->problem->name)));
    FOR_EACH_SETTING(setting) {
        const char *value = prose_option_value(scope, settings, setting);
        if (!value) {
            continue;
        }
        text_add(&text, " --%s", setting->name);
        if (!setting->bare || strcmp(value, setting->bare) != 0) {
            text_add(&text, "%c%s", setting->bare ? '=' : ' ', escape(scope, SHELL, value));
        }
    }
    return text.chars;
}

const char *prose_length(struct scope *scope, const triad_curve *curve)
{
    return curve->settings.episodes ? counted(scope, curve->final.episode, "episode")
                                    : counted(scope, curve->final.step, "step");
}

static const char *which_runs(struct scope *scope, int64_t count, const triad_curve *curve, const char *the)
{
    return curve->runs == 1 ? text_format(scope, "%s run has", the)
                            : text_format(scope, "%" PRId64 " of %" PRId64 " runs have", count, curve->runs);
}

const char *prose_outcome(struct scope *scope, const triad_curve *curve, const triad_conclusion *conclusion)
{
    const triad_checkpoint *end = &curve->final;
    int64_t stopped = 0;
    for (int64_t run = 0; run < curve->runs; run++) {
        stopped += isinf(curve->outcomes[run].largest_value) != 0;
    }
    struct text text = text_new(scope);
    text_add(&text, "After %s ",
             curve->settings.expected ? counted(scope, end->step, "expected update") : prose_length(scope, curve));
    const bool has_median = !stopped || end->log10_norm.median < INFINITY;
    if (has_median) {
        text_add(&text, "the %sweight norm is %s and the value error %s.", curve->runs > 1 ? "median " : "",
                 number_spoken_power(scope, end->log10_norm.median),
                 number_spoken_power(scope, end->log10_rmsve.median));
    }
    if (stopped) {
        text_add(&text, "%s%s been stopped at the cap, because a value passed %s.", has_median ? " " : "",
                 which_runs(scope, stopped, curve, has_median ? "The" : "the"),
                 number_spoken(scope, curve->settings.cap));
    }
    const int64_t others = end->diverged_runs - stopped;
    if (others > 0) {
        text_add(&text, " %s diverged, which here means a value error above %s.",
                 stopped ? text_format(scope, "Another %" PRId64 " %s", others, others == 1 ? "has" : "have")
                         : which_runs(scope, others, curve, "The"),
                 number_spoken(scope, curve->diverged_error));
        if (conclusion->outcome == TRIAD_BOUNDED && !conclusion->learning_stops && !stopped &&
            2 * end->diverged_runs > curve->runs) {
            text_add(&text, " That is a detour, from which a longer run comes back.");
        }
    }
    return text.chars;
}
