/* Figures of where runs end, state by state: the learned values beside the true ones, and the greedy actions. */
#include "views/points.h"

#include "plot/state_panels.h"
#include "problem/vocabulary.h"
#include "run/divergence.h"
#include "run/greedy_policy.h"

#include <string.h>

/* Learned values this many times the true ones would flatten those, on a shared and even scale. */
static const double DWARFS = 20;

enum { MOST_CASES = 36 };

void state_figures_check(struct scope *scope, const triad_sweep_result *sweep, const struct drawing *drawing)
{
    if ((drawing->by_state || drawing->policy) && sweep->count > MOST_CASES) {
        scope_misuse(scope,
                     "--vary: a figure of the states has room for %d cases, not %" PRId64 "; vary fewer values",
                     MOST_CASES, sweep->count);
    }
    bool may_act = false;
    FOR_EACH_POINT(p, sweep) {
        const struct rule *rule = rule_find(p->settings.rule);
        may_act |= !rule || rule->control || has_policy(p->settings.problem);
    }
    if (drawing->policy && !may_act) {
        scope_misuse(scope, "--plot policy: this rule learns the values of a fixed policy; choose a control rule, "
                            "such as --rule q, or use --plot by-state");
    }
}

static int columns_for(const triad_sweep_result *sweep, int panels)
{
    if (sweep->axes == 2 && panels == sweep->count && sweep->sizes[1] > 1 && sweep->sizes[1] <= 4) {
        return sweep->sizes[1];
    }
    return usual_columns(panels);
}

static void note_refusals(triad_figure *figure, const triad_sweep_result *sweep)
{
    FOR_EACH_POINT(p, sweep) {
        if (p->refusal) {
            figure_note(figure, "Not drawn, as Triad refuses it: %s.",
                        point_name(figure->scope, sweep, p, ALL_AXES));
        }
    }
}

/* ---- Values ---- */

struct values_drawing {
    triad_figure *figure;
    const triad_sweep_result *sweep;
    const double **truths; /* for each point that ran; those that look alike share one */
};

static bool look_alike(const triad_problem *a, const double *a_values, const triad_problem *b,
                       const double *b_values)
{
    bool alike = a->states == b->states && state_count(a) == state_count(b) && !a->pairs == !b->pairs &&
                 states_form_map(a) == states_form_map(b);
    const double rounding = 1e-9 * vector_largest(a->states, a_values);
    for (int s = 0; alike && s < state_count(a); s++) {
        alike = fabs(state_value(a, s, a_values) - state_value(b, s, b_values)) <= rounding &&
                state_coordinate(a, s, AXIS_X) == state_coordinate(b, s, AXIS_X) &&
                state_coordinate(a, s, AXIS_Y) == state_coordinate(b, s, AXIS_Y) &&
                strcmp(a->vocabulary->states.at[s], b->vocabulary->states.at[s]) == 0;
    }
    return alike;
}

static const double **truths_of(struct scope *scope, const triad_sweep_result *sweep)
{
    const double **truths = NEW(scope, const double *, sweep->count);
    FOR_EACH_POINT(p, sweep) {
        const double *truth = p->refusal ? NULL : model_true_values(scope, model_of(scope, p->curve.settings));
        for (const triad_point *q = sweep->points; truth && q < p; q++) {
            const double *other = truths[q - sweep->points];
            if (other && look_alike(p->curve.settings.problem, truth, q->curve.settings.problem, other)) {
                truth = other;
                break;
            }
        }
        truths[p - sweep->points] = truth;
    }
    return truths;
}

/* Can the values of the first axis be lines in one panel, around one true line? */
static bool share_panels(const struct values_drawing *d)
{
    const triad_sweep_result *sweep = d->sweep;
    bool share = sweep->axes && sweep->sizes[0] <= MOST_LINES;
    FOR_EACH_POINT(p, sweep) {
        share &= p->refusal || !states_form_map(p->curve.settings.problem);
        FOR_EACH_POINT(q, sweep) {
            const bool meet = !p->values[1] || !q->values[1] || p->positions[1] == q->positions[1];
            share &=
                !meet || p->refusal || q->refusal || d->truths[p - sweep->points] == d->truths[q - sweep->points];
        }
    }
    return share;
}

static struct span span_of_values(const triad_series *series)
{
    struct span span = {0, 0};
    for (const struct point *p = series->points; p < series->points + series->count; p++) {
        const double value = series_is_heat(series) ? p->low : p->y;
        span = (struct span){fmin(span.low, value), fmax(span.high, value)};
    }
    return span;
}

static bool dwarfs(const triad_series *learned, const triad_problem *problem, const double *truth)
{
    const struct span span = span_of_values(learned);
    return fmax(-span.low, span.high) > DWARFS * fmax(1, vector_largest(problem->states, truth));
}

static void add_lines(const struct values_drawing *d, const struct arrangement *a, int index)
{
    triad_panel *panel = NULL;
    const double *truth = NULL;
    for (int line = 0; line < a->lines; line++) {
        const triad_point *p = arranged_point(a, index, line, 0);
        if (!p || p->refusal || (line > 0 && !p->values[a->by])) {
            continue;
        }
        if (!panel) {
            panel = triad_panel_of_states(d->figure, arranged_title(a, index), p->curve.settings);
            truth = d->truths[p - d->sweep->points];
        }
        const char *label = a->by == NO_AXIS ? "" : point_name(a->scope, d->sweep, p, 1U << a->by);
        triad_series *series = triad_panel_learned(panel, *label ? label : "learned", &p->curve);
        arranged_series(a, series, p);
        triad_series_tone(series, point_blows_up(p) ? TRIAD_DIVERGING : TRIAD_UNTONED);
        if (dwarfs(series, panel->problem, truth)) {
            panel->y.scale = TRIAD_SIGNED_LOG;
        }
    }
    if (panel) {
        triad_series_tone(triad_panel_values(panel, "true", truth), TRIAD_EXACT);
    }
}

/* The map of true values follows the last of the points that share it. */
static void add_maps(const struct values_drawing *d, const struct arrangement *a, const triad_point *p)
{
    const int64_t index = p - d->sweep->points;
    const double *truth = d->truths[index];
    const char *name = point_name(a->scope, d->sweep, p, ALL_AXES);
    triad_panel *panel = triad_panel_of_states(d->figure, *name ? name : "learned", p->curve.settings);
    triad_series *cells = triad_panel_learned(panel, "learned", &p->curve);
    arranged_series(a, cells, p);
    if (dwarfs(cells, panel->problem, truth)) {
        panel->z.low = span_of_values(cells).low;
        panel->z.high = span_of_values(cells).high;
        figure_note(d->figure, "Values far beyond the true ones have a colour scale of their own.");
    }
    bool is_last = true;
    bool is_alone = true;
    for (int64_t other = 0; other < d->sweep->count; other++) {
        is_last &= other <= index || d->truths[other] != truth;
        is_alone &= !d->truths[other] || d->truths[other] == truth;
    }
    if (is_last) {
        const char *title = is_alone ? "true" : text_format(a->scope, "true, for %s", name);
        triad_panel_values(triad_panel_of_states(d->figure, title, p->curve.settings), "true", truth);
    }
}

static const char *values_title(struct scope *scope, const triad_sweep_result *sweep)
{
    if (sweep->axes) {
        return "The values that each case has learned, and the true ones";
    }
    const triad_curve *curve = &sweep->points->curve;
    const double error = curve->final.log10_rmsve.median;
    return text_format(
        scope, "With %s, the learned values end with %s", learner_on_returns(scope, &curve->settings),
        error < INFINITY ? text_format(scope, "a %svalue error of %s", curve->runs > 1 ? "median " : "",
                                       error_amount(scope, error, log10(curve->diverged_error / DIVERGED_FACTOR)))
                         : "an error too large to measure");
}

triad_figure *by_state_figure(struct scope *scope, const triad_sweep_result *sweep, triad_band_kind band)
{
    triad_figure *figure = figure_new(scope, "by-state", 1, values_title(scope, sweep));
    const struct values_drawing d = {figure, sweep, truths_of(scope, sweep)};
    const struct arrangement a = arrange(scope, sweep, NO_AXIS, share_panels(&d) ? 0 : NO_AXIS);
    triad_figure_subtitle(figure, "%s", sweep_subject(scope, sweep));
    triad_figure_caption(figure, "Each state's value at the end of the runs, and its true value.");
    triad_figure_band(figure, band);
    note_refusals(figure, sweep);
    for (int index = 0; a.by != NO_AXIS && index < a.panels; index++) {
        add_lines(&d, &a, index);
    }
    bool *is_drawn = NEW(scope, bool, sweep->count); /* a point that ignores an axis stands at all its values */
    for (int index = 0; a.by == NO_AXIS && index < a.panels; index++) {
        const triad_point *p = arranged_point(&a, index, 0, 0);
        if (!p || p->refusal) {
            continue;
        }
        if (!states_form_map(p->curve.settings.problem)) {
            add_lines(&d, &a, index);
        } else if (!is_drawn[p - sweep->points]) {
            add_maps(&d, &a, p);
            is_drawn[p - sweep->points] = true;
        }
    }
    figure->columns = columns_for(sweep, figure->count);
    return figure->count ? figure : NULL;
}

/* ---- Actions ---- */

static void add_policy(triad_figure *figure, const struct arrangement *a, const triad_point *p)
{
    struct scope *scope = figure->scope;
    const char *name = point_name(scope, a->sweep, p, ALL_AXES);
    if (!p->policy->actions) {
        name = with_comma(scope, name, "no policy, as the values grew too large");
    } else if (*name && p->settings.problem->rewarded) {
        name = text_format(scope, "%s: return %s", name, return_amount(scope, p->policy->expected_return));
    }
    triad_panel *panel = triad_panel_of_states(figure, name, p->curve.settings);
    triad_panel_policy(panel, p->policy);
    for (int i = 0; i < panel->count; i++) {
        series_take_run(panel->series[i], &p->curve);
        arranged_series(a, panel->series[i], p);
    }
    if (p->policy->tied_states) {
        figure_note(figure, "Where actions tie, the first is taken.");
    }
}

triad_figure *policy_figure(struct scope *scope, const triad_sweep_result *sweep)
{
    const triad_policy *first = sweep->points->policy;
    const char *title = "The greedy policy that each case has learned";
    if (!sweep->axes) {
        title = text_format(scope, "The greedy policy's %s", policy_return_words(scope, first));
    }
    triad_figure *figure = figure_new(scope, "policy", 1, title);
    const struct arrangement a = arrange(scope, sweep, NO_AXIS, NO_AXIS);
    triad_figure_subtitle(figure, "%s", sweep_subject(scope, sweep));
    triad_figure_caption(figure, "Each state's action of highest value, at the end of the first run. A return is "
                                 "exact, discounted and from the start.");
    note_refusals(figure, sweep);
    FOR_EACH_POINT(p, sweep) {
        if (p->policy) {
            add_policy(figure, &a, p);
        } else if (!p->refusal) {
            figure_note(figure, "With %s there is no greedy policy to draw.",
                        point_name(scope, sweep, p, ALL_AXES));
        }
    }
    figure->columns = columns_for(sweep, figure->count);
    return figure->count ? figure : NULL;
}
