#include "views/words.h"

#include "learn/plan.h"
#include "report/prose.h"
#include "run/divergence.h"

#include <string.h>

const char *learner_words(struct scope *scope, const triad_settings *settings)
{
    return text_format(scope, "%s%s", settings->network ? "neural " : "",
                       triad_rule_title(plan_rule(scope, settings)->name));
}

const char *learner_on_returns(struct scope *scope, const triad_settings *settings)
{
    const char *learner = learner_words(scope, settings);
    if (isinf(settings->n_step)) {
        return name_equal(learner, "TD") ? "full returns (Monte Carlo)"
                                         : text_format(scope, "%s on full returns", learner);
    }
    return settings->n_step > 1 ? text_format(scope, "%.0f-step %s", settings->n_step, learner) : learner;
}

const char *runs_words(struct scope *scope, const triad_curve *curve)
{
    if (name_equal(curve->settings.sampler, "batch")) {
        return "batch updates";
    }
    if (curve->runs > 1) {
        return counted(scope, curve->runs, "run");
    }
    return curve->settings.expected ? "the expected update" : "one run";
}

const char *ending_words(struct scope *scope, const triad_curve *curve)
{
    return text_format(scope, "for %s after %s", runs_words(scope, curve), prose_length(scope, curve));
}

const char *timeout_words(struct scope *scope, const triad_curve *curve)
{
    const triad_checkpoint *end = &curve->final;
    struct text text = text_new(scope);
    text_add(&text, "%s of %s reached the time limit of %s (--episode-limit), and began again.",
             number_counted(scope, (double)end->timeouts), counted(scope, curve->runs * end->episode, "episode"),
             counted(scope, curve->settings.episode_limit, "step"));
    if (end->abandoned_runs) {
        text_add(&text, " That counts the rest of %s that overflowed and went no further, at the least reward.",
                 counted(scope, end->abandoned_runs, "run"));
    } else {
        text_add(&text, " What is said of the long term is for runs without that limit.");
    }
    return text.chars;
}

const char *weights_words(struct scope *scope, const double *weights, int count)
{
    struct text text = text_new(scope);
    for (int i = 0; i < count && i <= TRIAD_TRACKED; i++) {
        text_join(&text, ", ", "%s", i < TRIAD_TRACKED ? number_spoken(scope, weights[i]) : "…");
    }
    return text_format(scope, "(%s)", text.chars);
}

const char *error_amount(struct scope *scope, double log10_error, double log10_start)
{
    return log10_error < log10_start - 10 ? "0" : number_spoken_power(scope, log10_error);
}

const char *change_words(struct scope *scope, double first, double last)
{
    const char *from = number_spoken_power(scope, first);
    const char *to = error_amount(scope, last, first);
    if (isnan(last) || last == INFINITY) {
        return text_format(scope, "grows from %s until the runs are stopped", from);
    }
    if (strcmp(from, to) == 0) { /* the change is lost in the rounding */
        return text_format(scope, "stays at %s", to);
    }
    return text_format(scope, "%s from %s to %s", last > first ? "grows" : "falls", from, to);
}

const char *axis_words(const char *name)
{
    static const char *const OWN[][2] = {{"target", "target policy"},
                                         {"behaviour", "behaviour policy"},
                                         {"expected", "kind of update"},
                                         {"n-step", "return length n"}};
    for (int i = 0; i < TRIAD_COUNT(OWN); i++) {
        if (name_equal(name, OWN[i][0])) {
            return OWN[i][1];
        }
    }
    const struct setting *setting = setting_named(name);
    if (!setting) {
        return name;
    }
    return setting->words ? setting->words : setting->symbol;
}

void add_axis_name(struct text *names, const char *name)
{
    const struct strings parts = text_split(names->scope, name, '|'); /* which would end the name */
    for (int k = 0; k < parts.count; k++) {
        text_join(names, k ? "¦" : "|", "%s", parts.at[k]);
    }
}

struct table_cell size_cell(struct scope *scope, const triad_curve *curve, double log10_size)
{
    const bool is_stopped = log10_size == INFINITY && has_cap(scope, &curve->settings);
    return cell_said(cell_power(log10_size), is_stopped ? "stopped" : NULL);
}

bool cap_is_low(struct scope *scope, const triad_settings *settings)
{
    return has_cap(scope, settings) && settings->cap < setting_named("cap")->standard;
}

const char *or_stopped(struct scope *scope, const triad_settings *settings)
{
    return cap_is_low(scope, settings) ? " or reached the cap" : "";
}

const char *return_amount(struct scope *scope, double amount)
{
    if (isinf(amount)) {
        return amount > 0 ? "∞" : "−∞";
    }
    return isnan(amount) ? "unknown" : text_format(scope, "%.4g", amount + 0.0);
}

const char *policy_return_words(struct scope *scope, const triad_policy *policy)
{
    const double own = policy->expected_return;
    const double best = policy->best_return;
    struct text words = text_new(scope);
    text_add(&words, "return from the start is %s%s", return_amount(scope, own),
             isinf(own) ? ", as it may never end" : "");
    if (fabs(best - own) <= 1e-9 * fabs(best)) {
        text_add(&words, ", the best possible");
    } else if (strcmp(return_amount(scope, own), return_amount(scope, best)) == 0 && best > own) {
        text_add(&words, ", which is %.2g short of the best", best - own);
    } else if (best > own || (isnan(own) && !isnan(best))) {
        text_add(&words, "; the best is %s", return_amount(scope, best));
    }
    return words.chars;
}
