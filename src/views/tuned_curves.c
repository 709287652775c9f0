/* Each rule's learning curve at its own best setting. The best has the least mean error, so the curves are means.
 */
#include "views/points.h"

enum { MOST_TUNED_PANELS = 6 };

/* A sweep keeps no curves. The same seed gives the same runs again. */
static const triad_curve *run_again(struct scope *scope, const triad_point *p)
{
    triad_settings settings = p->settings;
    settings.checkpoints = (int64_t)fmax(1, (double)triad_defaults(settings.problem).checkpoints);
    settings.detail = TRIAD_FULL_DETAIL;
    const triad_curve *curve = triad_run(settings, &(triad_error){0});
    return curve ? scope_adopt(scope, curve) : NULL;
}

static void add_cautions(triad_figure *figure, const triad_sweep_result *sweep, const struct best *best,
                         const char *name)
{
    if (best->edges) {
        figure_note(figure, "For %s, %s.", name, edge_words(figure->scope, sweep, best));
    }
    if (best->point->curve.final.timeouts) {
        figure_note(figure, "For %s, %s", name, timeout_words(figure->scope, &best->point->curve));
    }
}

/* The panels of one task: its errors, and the returns of runs that choose their own actions. */
struct task_panels {
    triad_panel *errors, *returns;
};

static struct task_panels panels_new(triad_figure *figure, const char *title, const triad_settings *settings)
{
    struct task_panels panels = {.errors = triad_panel_of(figure, title, TRIAD_VALUE_ERROR)};
    if (settings->episodes && !isnan(settings->epsilon)) {
        panels.returns = triad_panel_of(figure, title, TRIAD_RETURN);
    }
    return panels;
}

/* In the picture too, which may be seen without its caption. */
static void note_missing(triad_figure *figure, const struct best *best, const char *name)
{
    const char *why = best->ran && best->blown == best->ran ? "every case blows up" : "no case gave one";
    figure_note(figure, "There is no curve for %s, as %s.", name, why);
    triad_figure_footnote(figure, "No curve for %s: %s.", name, why);
}

static void add_curve(const struct arrangement *a, triad_panel *panel, const struct best *best,
                      const triad_curve *curve)
{
    const triad_point *p = best->point;
    const char *name = with_comma(a->scope, learner_words(a->scope, &p->settings),
                                  point_name(a->scope, a->sweep, p, tuned_axes(a->sweep)));
    triad_series *series =
        triad_panel_curve(panel, text_format(a->scope, "%s%s", name, best->edges ? " (edge)" : ""), curve);
    triad_series_name(series, "%s", learner_words(a->scope, &p->settings));
    triad_series_rule(series, curve->settings.rule);
    arranged_series(a, series, p);
}

triad_figure *tuned_curves_figure(struct scope *scope, const triad_sweep_result *sweep, struct bests bests,
                                  const triad_curve **curves)
{
    const int rules = name_find("rule", sweep->names, sweep->axes);
    const unsigned rule_axis = rules >= 0 ? 1U << rules : 0;
    const unsigned task_axes = ALL_AXES & ~tuned_axes(sweep) & ~rule_axis;
    const int lines = rules >= 0 ? sweep->sizes[rules] : 1;
    if (!bests.has_choice || lines > MOST_LINES || bests.count > MOST_TUNED_PANELS * lines) {
        return NULL;
    }
    const char *finding = best_finding(scope, sweep, bests);
    triad_figure *figure = figure_new(
        scope, "best-curves", 2, *finding ? capitalised(scope, finding) : "Learning curves at the best settings");
    triad_figure_subtitle(figure, "%s", sweep_subject(scope, sweep));
    triad_figure_band(figure, TRIAD_STANDARD_ERROR);
    triad_figure_caption(figure,
                         "Each curve has the setting with the least value error, averaged over %s and runs, among "
                         "those that do not blow up. These are the runs that chose it.",
                         sweep_time_unit(sweep));
    const struct arrangement a = {.scope = scope, .sweep = sweep, .across = NO_AXIS, .by = rules};
    struct names tasks = {0};
    struct task_panels *panels = NEW(scope, struct task_panels, bests.count);
    bool has_edge = false;
    for (const struct best *b = bests.at; b < bests.at + bests.count; b++) {
        const char *task = point_name(scope, sweep, b->first, task_axes);
        const char *name = with_comma(scope, learner_words(scope, &b->first->settings), task);
        const triad_curve *curve = b->point ? run_again(scope, b->point) : NULL;
        curves[b - bests.at] = curve;
        if (!curve) {
            note_missing(figure, b, name);
            continue;
        }
        const int known = names_find_exact(&tasks, task);
        struct task_panels *own = &panels[known >= 0 ? known : names_add(scope, &tasks, task)];
        if (!own->errors) {
            *own = panels_new(figure, task, &curve->settings);
        }
        add_curve(&a, own->errors, b, curve);
        if (own->returns) {
            add_curve(&a, own->returns, b, curve);
        }
        add_cautions(figure, sweep, b, name);
        has_edge |= b->edges != 0;
    }
    if (has_edge) {
        triad_figure_footnote(figure, "Edge: the best value is the least or the greatest that was tried.");
    }
    return figure->count ? figure : NULL;
}
