#include "views/analysis_page.h"

#include "base/number.h"
#include "problem/problem.h"
#include "theory/range_words.h"
#include "views/words.h"

/* The eigenvalues speak of the expected update with a small step, which need not be what a run does. */
static const char *spectrum_finding(struct scope *scope, const triad_analysis *a,
                                    const triad_conclusion *conclusion)
{
    const bool diverges = a->verdict == TRIAD_DIVERGES;
    const bool differs = conclusion->outcome != (diverges ? TRIAD_UNBOUNDED : TRIAD_BOUNDED);
    const char *side = a->per_period ? "outside the unit circle" : "left of zero";
    return text_format(scope, "%s eigenvalue lies %s, %s %s", a->verdict == TRIAD_STABLE ? "no" : "an",
                       a->verdict == TRIAD_MARGINAL ? "on the edge of stability" : side, differs ? "but" : "and",
                       conclusion->clause);
}

static void add_eigenvalues(triad_panel *panel, const triad_analysis *a, bool unstable)
{
    const char *calm = a->verdict == TRIAD_STABLE ? "shrinks" : "does not grow";
    triad_series *points = NULL;
    for (int i = 0; i < a->rank; i++) {
        const double *value = a->eigenvalues[i];
        const double margin = a->per_period ? 1 - hypot(value[0], value[1]) : value[0];
        if ((margin < -a->tolerance) != unstable) {
            continue;
        }
        if (!points) {
            points = triad_series_add(panel, unstable ? "grows" : calm, TRIAD_POINTS);
            triad_series_tone(points, unstable ? TRIAD_DIVERGING : TRIAD_SETTLING);
            triad_series_analysis(points, a);
        }
        triad_series_point(points, value[0], value[1]);
    }
}

/* Equal ranges keep it round. */
static void add_unit_circle(triad_panel *panel, const triad_analysis *a)
{
    const double largest = fmax(1, fmin(1 - a->margin, 1e299));
    panel->x.high = panel->y.high = 1.2 * largest;
    panel->x.low = panel->y.low = -1.2 * largest;
    triad_series *circle = triad_series_add(panel, "edge of stability", TRIAD_GUIDE);
    for (int k = 0; k <= 96; k++) {
        triad_series_point(circle, cos(k * acos(-1) / 48), sin(k * acos(-1) / 48));
    }
}

static triad_figure *spectrum_figure(struct scope *scope, const triad_analysis *analysis,
                                     const triad_conclusion *conclusion)
{
    const triad_settings settings = analysis->settings;
    triad_figure *figure =
        figure_new(scope, "spectrum", 1,
                   text_format(scope, "%s, with %s: %s", settings.problem->title, learner_words(scope, &settings),
                               spectrum_finding(scope, analysis, conclusion)));
    triad_panel *panel =
        triad_panel_add(figure, NULL, (triad_axis){.label = "real part"}, (triad_axis){.label = "imaginary part"});
    triad_figure_theory(figure, settings);
    if (analysis->per_period) {
        triad_figure_caption(figure,
                             "Each point is an eigenvalue of the map that takes the weights through one period. "
                             "Outside the circle its part of the weights grows, and inside it shrinks.");
        add_unit_circle(panel, analysis);
    } else {
        triad_figure_caption(figure,
                             "Each point is an eigenvalue of the expected update's matrix A. Left of zero its "
                             "part of the weights grows; right of zero a small step shrinks it.");
        triad_panel_mark(panel, 0, "edge of stability");
    }
    triad_figure_caption(figure, "Equal eigenvalues share a point.");
    add_eigenvalues(panel, analysis, true);
    add_eigenvalues(panel, analysis, false);
    return figure;
}

const char *pace_words(struct scope *scope, double growth)
{
    const char *change = growth > 0 ? "doubles" : "halves";
    const double steps = log(2) / fabs(growth);
    return steps < 1.5 ? text_format(scope, "%s at every step or faster", change)
                       : text_format(scope, "%s every %s steps", change, number_spoken(scope, round(steps)));
}

/* Is a large error the worst that is known of them? */
static bool only_fit_poorly(struct cured_runs runs)
{
    const bool may_be_bounded = runs.seen == NOTHING_SEEN || runs.seen == STAY_BOUNDED || runs.seen == NOT_SHOWN;
    return runs.error > 0 && isnan(runs.bounded_at) && may_be_bounded;
}

const char *thresholds_note(const struct analysis_facts *facts)
{
    for (int i = 0; i < facts->analysis->threshold_count; i++) {
        if (only_fit_poorly(facts->cured_runs[i])) {
            return "An error is the value error at the limit, and the best is the least that the features allow.";
        }
    }
    return NULL;
}

/* Why a stable expected update is not enough at a threshold's example, or NULL. */
static const char *drawback_of(struct scope *scope, double example, struct cured_runs runs)
{
    static const char *const TROUBLES[] = {[STEP_TOO_LARGE] = "α is too large",
                                           [TOO_NOISY] = "noise blows sampled runs up",
                                           [SOME_DIVERGE] = "the trial runs still diverged",
                                           [NOT_SHOWN] = "the weights may still blow up"};
    if (!isnan(runs.bounded_at)) {
        return text_format(scope, "runs diverge at %.10g; %.10g works", example, runs.bounded_at);
    }
    const char *trouble = TROUBLES[runs.seen];
    if (only_fit_poorly(runs)) {
        trouble = text_format(scope, "the error is %s (best %s)", number_spoken(scope, runs.error),
                              number_spoken(scope, runs.best_error));
    }
    return trouble ? text_format(scope, "at %.10g %s", example, trouble) : NULL;
}

/* The nearest range, with whatever must be known before relying on it. */
static const char *range_text(struct scope *scope, const struct analysis_facts *facts, int index)
{
    const triad_threshold *t = &facts->analysis->thresholds[index];
    const struct setting *setting = setting_named(t->name);
    const char *proviso = setting->dial.kind == DIAL_PERIOD ? " at this α" : "";
    if (setting == setting_named("on-policy")) {
        proviso = on_policy_proviso(&facts->analysis->settings);
    }
    const char *drawback = drawback_of(scope, t->example, facts->cured_runs[index]);
    return text_format(scope, "%s%s%s", threshold_briefly(scope, t), proviso,
                       drawback ? text_format(scope, ", but %s", drawback)
                                : range_reach(scope, t, t->ranges[t->nearest]));
}

triad_table *thresholds_table(struct scope *scope, const struct analysis_facts *facts, bool all)
{
    const triad_analysis *a = facts->analysis;
    triad_table *table =
        table_new(scope, "thresholds",
                  "Where the expected update, with a small step, is stable as one setting changes.", NULL);
    if (thresholds_note(facts)) {
        table->caption = text_format(scope, "%s %s", table->caption, thresholds_note(facts));
    }
    table_column(table, "dial", "setting");
    table_column(table, NULL, "option");
    table_column(table, "critical value", NULL);
    table_column(table, "stable for", "stable for");
    table_column(table, "warning", NULL);
    for (int i = 0; i < a->threshold_count; i++) {
        const triad_threshold *t = &a->thresholds[i];
        const struct setting *setting = setting_named(t->name);
        if (all || (t->extent == TRIAD_HAS_EDGES && (a->verdict != TRIAD_STABLE || !isnan(t->critical)))) {
            const char *ranges = t->in_words ? t->in_words : "does not apply";
            TABLE_PUT(
                table, cell_said(cell_text(t->name), setting->dial.topic),
                cell_text(text_format(scope, "--%s", setting->name)), cell_number(t->critical),
                cell_said(cell_words(ranges), t->extent == TRIAD_HAS_EDGES ? range_text(scope, facts, i) : ranges),
                cell_words(t->warning));
        }
    }
    return table;
}

triad_table *pushes_table(struct scope *scope, const triad_analysis *analysis)
{
    enum { SHOWN = 6 };
    triad_table *table = table_new(scope, "pushes",
                                   "The transitions that drive the weights outwards most, and the one that pulls "
                                   "them back most. The parts of all add up to the growth per unit of step size.",
                                   "from|action|to");
    table_column(table, "push", "part of the growth");
    for (int i = 0; i < analysis->push_count; i++) {
        const triad_push *push = &analysis->pushes[i];
        if (i < SHOWN || (i + 1 == analysis->push_count && push->push < 0)) {
            TABLE_PUT(table, cell_text(push->from), cell_text(push->action), cell_text(push->to),
                      cell_said(cell_number(push->push), text_format(scope, "%+.4g", push->push)));
        }
    }
    return table;
}

triad_table *values_table(struct scope *scope, const struct analysis_facts *facts)
{
    const triad_problem *problem = facts->analysis->settings.problem;
    const double *limit = facts->limit_values;
    triad_table *table =
        table_new(scope, "values",
                  limit ? "Each state's true value, and its value at the limit of the expected update."
                        : "Each state's true value.",
                  "state");
    table_column(table, "true", "true value");
    table_column(table, "limit", limit ? "at the limit" : NULL);
    for (int s = 0; s < problem->states; s++) {
        TABLE_PUT(table, cell_text(problem->state_names[s]), cell_number(facts->true_values[s]),
                  cell_number(limit ? limit[s] : NAN));
    }
    return table;
}

static void add_growth(triad_table *table, const char *name, triad_growth growth, const char *basis)
{
    static const char *const VERDICTS[] = {[TRIAD_NO_VERDICT] = "does not apply",
                                           [TRIAD_STABLE] = "stable",
                                           [TRIAD_MARGINAL] = "on the edge",
                                           [TRIAD_DIVERGES] = "diverges"};
    struct scope *scope = table->scope;
    const bool is_estimate = growth.low != growth.high && isfinite(growth.low);
    const bool has_pace = growth.verdict == TRIAD_STABLE || growth.verdict == TRIAD_DIVERGES;
    if (is_estimate) {
        basis = text_format(scope, "%s, ±%.1g", basis, growth.high - growth.rate);
    }
    TABLE_PUT(table, cell_words(name),
              cell_words(is_estimate && !has_pace ? "undecided" : VERDICTS[growth.verdict]),
              cell_words(has_pace ? pace_words(scope, growth.rate) : NULL), cell_number(growth.rate),
              cell_words(growth.verdict ? basis : NULL));
}

triad_table *growth_table(struct scope *scope, const struct sampled_growth *sampled)
{
    triad_table *table =
        table_new(scope, "sampled",
                  "How sampled runs grow or shrink at this step size, with a 95% interval where that is simulated.",
                  "sampled runs|outcome|pace|log growth per step|basis");
    add_growth(table, "their mean", sampled->mean, "exact");
    add_growth(table, "their root mean square", sampled->root_mean_square, "exact");
    add_growth(table, "a typical run", sampled->typical, "simulated");
    return table;
}

void analysis_page(struct result *result, const struct analysis_facts *facts)
{
    struct scope *scope = result->scope;
    const triad_analysis *analysis = facts->analysis;
    if (analysis->rank) {
        result_add_figure(result, spectrum_figure(scope, analysis, facts->conclusion));
    }
    result_add_figure(result, balance_figure(scope, facts->balance, analysis->settings));
    if (analysis->threshold_count) {
        result_add_table(result, thresholds_table(scope, facts, true));
    }
    if (analysis->push_count) {
        result_add_table(result, pushes_table(scope, analysis));
    }
    result_add_table(result, values_table(scope, facts));
    if (facts->sampled) {
        result_add_table(result, growth_table(scope, facts->sampled));
    }
}
