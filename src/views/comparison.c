/* Learning curves. The first axis gives the lines, unless a point needs a panel to itself, and each measure repeats
 * the panels. */
#include "views/points.h"

#include "report/prose.h"
#include "run/divergence.h"

enum { MOST_OVERLAYS = 4, MOST_COLUMNS = 6, MOST_PANELS = 36 };

const struct drawing NORM_AND_ERROR = {2, {TRIAD_WEIGHT_NORM, TRIAD_VALUE_ERROR}};

static bool drawing_has(const struct drawing *drawing, triad_measure measure)
{
    for (int m = 0; m < drawing->count; m++) {
        if (drawing->measures[m] == measure) {
            return true;
        }
    }
    return false;
}

static struct arrangement arrange_curves(struct scope *scope, const triad_sweep_result *sweep,
                                         const struct drawing *drawing)
{
    const bool is_crowded = drawing_has(drawing, TRIAD_WEIGHTS) || drawing_has(drawing, TRIAD_VALUES) ||
                            (drawing_has(drawing, TRIAD_PLANE) && sweep->axes > 1);
    return arrange(scope, sweep, NO_AXIS, is_crowded || !sweep->axes ? NO_AXIS : 0);
}

static int columns_of(const struct arrangement *a, const struct drawing *drawing)
{
    const int panels = a->panels * drawing->count;
    if (a->by == NO_AXIS && a->sweep->sizes[1] > 1 && a->sweep->sizes[0] > 1) {
        return a->sweep->sizes[1];
    }
    if (a->panels > 1 && drawing->count > 1) {
        return a->panels;
    }
    return usual_columns(panels);
}

/* One step tells. Settings that cannot run are refused later, with their own reason. */
static bool may_have(triad_settings settings, triad_measure measure)
{
    if (measure == TRIAD_RETURN || measure == TRIAD_LENGTH) {
        return settings_have_episodes(&settings);
    }
    if (measure != TRIAD_PLANE && measure != TRIAD_BELLMAN_ERROR) {
        return true;
    }
    settings = settings_in_steps(settings, 1);
    settings.runs = 1;
    const triad_curve *curve = triad_run(settings, &(triad_error){0});
    const bool has = !curve || curve_has(curve, measure);
    triad_free(curve);
    return has;
}

static const char *why_missing(triad_measure measure)
{
    switch (measure) {
    case TRIAD_PLANE:
        return "--plot plane: there is only one weight; use --plot weights";
    case TRIAD_BELLMAN_ERROR:
        return "--plot bellman: the projected Bellman error needs linear features, and few enough to project on; "
               "use --plot error";
    default:
        return "--plot: a return or a length is that of an episode; use --episodes N in place of --steps";
    }
}

void comparison_check(struct scope *scope, const triad_sweep_result *sweep, const struct drawing *drawing)
{
    const struct arrangement a = arrange_curves(scope, sweep, drawing);
    if (a.lines > MOST_LINES) {
        scope_misuse(scope,
                     "--vary: a panel has room for %d curves, not %d; vary fewer values, or use 'triad sweep'",
                     MOST_LINES, a.lines);
    }
    if (columns_of(&a, drawing) > MOST_COLUMNS || a.panels * drawing->count > MOST_PANELS) {
        scope_misuse(scope,
                     "--vary: a figure has room for %d panels in rows of %d, not %d in rows of %d; vary fewer "
                     "values, or use 'triad sweep'",
                     MOST_PANELS, MOST_COLUMNS, a.panels * drawing->count, columns_of(&a, drawing));
    }
    for (int m = 0; m < drawing->count; m++) {
        bool any = false;
        FOR_EACH_POINT(p, sweep) {
            any = any || may_have(p->settings, drawing->measures[m]);
        }
        if (!any) {
            scope_misuse(scope, "%s", why_missing(drawing->measures[m]));
        }
    }
    FOR_EACH_POINT(p, sweep) {
        if (settings_have_episodes(&p->settings) != sweep_has_episodes(sweep)) {
            scope_misuse(scope, "--vary: curves by steps and by episodes cannot share a figure; remove episodes=0");
        }
    }
}

/* A point's curve, with its expected update over it unless that is NULL. */
static void add_point(const struct arrangement *a, triad_panel *panel, const triad_point *p,
                      const triad_curve *expected)
{
    const char *learner = learner_on_returns(a->scope, &p->settings);
    const bool is_one_line = panel->measure != TRIAD_WEIGHTS && panel->measure != TRIAD_VALUES;
    const bool is_alone = !a->sweep->axes && is_one_line;
    const char *label = a->by == NO_AXIS ? "" : point_name(a->scope, a->sweep, p, 1U << a->by);
    const int first = panel->count;
    triad_panel_curve(panel, a->sweep->axes ? label : learner, &p->curve);
    const int sampled_end = panel->count;
    /* Where only the runs blow up, the expected update goes its own way, and needs a name. */
    const bool is_named = is_alone || (point_blows_up(p) && p->conclusion->cause == TRIAD_NOISE && *label);
    if (expected && is_one_line) {
        triad_panel_curve(panel, with_comma(a->scope, label, is_named ? "expected update" : ""), expected);
    }
    for (int i = first; i < panel->count; i++) {
        arranged_series(a, panel->series[i], p);
        if (!*panel->series[i]->label) {
            triad_series_name(panel->series[i], "%s", learner);
        }
        if (i >= sampled_end && is_named) {
            triad_series_tone(panel->series[i], TRIAD_EXACT);
        } else if (is_one_line) {
            triad_series_tone(panel->series[i],
                              is_alone || point_blows_up(p) ? tone_of(p->conclusion) : TRIAD_UNTONED);
        }
    }
}

/* `expected` has an entry for each point of the sweep. */
static void add_panel(const struct arrangement *a, triad_figure *figure, triad_measure measure, int index,
                      const triad_curve *const *expected)
{
    const char *title = arranged_title(a, index);
    triad_panel *panel = triad_panel_of(figure, title, measure);
    for (int line = 0; line < a->lines; line++) {
        const triad_point *p = arranged_point(a, index, line, 0);
        if (!p || (line > 0 && !p->values[a->by])) {
            continue;
        }
        const char *name = point_name(a->scope, a->sweep, p, ALL_AXES);
        if (p->refusal) {
            figure_note(figure, "Not drawn, as Triad refuses it: %s.", name);
        } else if (!curve_has(&p->curve, measure)) {
            figure_note(figure, "With %s there is no %s to draw.", name,
                        measure == TRIAD_PLANE ? "second weight" : "projected Bellman error");
        } else {
            add_point(a, panel, p, expected[p - a->sweep->points]);
            triad_panel_alarm(panel, a->by == NO_AXIS && a->panels > 1 && point_blows_up(p));
        }
    }
    if (panel->alarm) {
        figure->alarm_key = "Shaded panels: the weights blow up in the long term";
    }
    if (!panel->count) {
        panel->title = text_format(a->scope, "%s (not drawn)", title);
    }
}

/* NULL if there is none, or it would take long. */
static const triad_curve *run_expected(struct scope *scope, triad_settings settings)
{
    const struct model *model = settings.expected ? NULL : model_of(scope, settings);
    if (!model || model->plan.settings.episodes || plan_lacks_verdict(&model->plan) ||
        !is_quick_to_analyze(model)) {
        return NULL;
    }
    settings.expected = true;
    settings.runs = 1;
    /* A rule may have a verdict for small steps, yet no expected run. */
    const triad_curve *expected = triad_run(settings, &(triad_error){0});
    return expected ? scope_adopt(scope, expected) : NULL;
}

static const char *run_title(struct scope *scope, const triad_curve *curve, const triad_conclusion *conclusion)
{
    const bool is_bounded = conclusion->outcome == TRIAD_BOUNDED;
    const char *error =
        change_words(scope, curve->checkpoints->log10_rmsve.median, curve->final.log10_rmsve.median);
    return text_format(scope, "With %s, %s%s%s", learner_on_returns(scope, &curve->settings), conclusion->clause,
                       is_bounded ? ", and the value error " : "", is_bounded ? error : "");
}

static const char *run_caption(struct scope *scope, const triad_curve *curve, const triad_conclusion *conclusion)
{
    const triad_checkpoint *start = curve->checkpoints;
    const triad_checkpoint *end = &curve->final;
    struct text caption = text_new(scope);
    text_add(&caption, "In %s the %sweight norm %s, and the value error %s.", prose_length(scope, curve),
             curve->runs > 1 ? "median " : "",
             change_words(scope, start->log10_norm.median, end->log10_norm.median),
             change_words(scope, start->log10_rmsve.median, end->log10_rmsve.median));
    if (end->diverged_runs && end->diverged_runs < curve->runs) {
        text_add(&caption, " Of the %" PRId64 " runs, %" PRId64 " diverged%s.", curve->runs, end->diverged_runs,
                 or_stopped(scope, &curve->settings));
    }
    const double rise = curve->final.log10_rmsve.median - curve->checkpoints->log10_rmsve.median;
    if (conclusion->outcome == TRIAD_UNBOUNDED && rise < 0.3) {
        text_add(&caption, " That is too few steps to show the blow-up.");
    } else if (conclusion->outcome == TRIAD_BOUNDED && rise > 0.05) {
        text_add(&caption, " The error ends higher than it began, but it does not grow for ever.");
    }
    return caption.chars;
}

const triad_curve *const *comparison_expected(struct scope *scope, const triad_sweep_result *sweep,
                                              const struct drawing *drawing)
{
    const triad_curve **expected = NEW(scope, const triad_curve *, sweep->count);
    const bool has_room = drawing && arrange_curves(scope, sweep, drawing).lines <= MOST_OVERLAYS &&
                          name_find("expected", sweep->names, sweep->axes) < 0;
    for (int64_t i = 0; has_room && i < sweep->count; i++) {
        expected[i] = sweep->points[i].refusal ? NULL : run_expected(scope, sweep->points[i].settings);
    }
    return expected;
}

/* A finding about the error would mislead over curves of episodes alone. */
static const char *curves_title(struct scope *scope, const triad_sweep_result *sweep, const struct drawing *drawing)
{
    const bool has_return = drawing_has(drawing, TRIAD_RETURN);
    const bool has_length = drawing_has(drawing, TRIAD_LENGTH);
    if (has_return + has_length == drawing->count) {
        const char *const words[] = {"return", "length"};
        return text_format(scope, "Each episode's %s",
                           list_words(scope, words + !has_return, drawing->count, " and "));
    }
    return sweep->axes ? sweep_title(scope, sweep, bests_of(scope, sweep))
                       : run_title(scope, &sweep->points->curve, sweep->points->conclusion);
}

triad_figure *comparison_figure(struct scope *scope, const triad_sweep_result *sweep, const struct drawing *drawing,
                                const triad_curve *const *expected)
{
    const struct arrangement a = arrange_curves(scope, sweep, drawing);
    const triad_point *first = sweep->points;
    triad_figure *figure = figure_new(scope, "run", columns_of(&a, drawing), curves_title(scope, sweep, drawing));
    if (sweep->axes) {
        triad_figure_caption(
            figure, "The curves show what these runs reached, which may be too soon to tell the long term.");
    } else {
        triad_figure_caption(figure, "%s", run_caption(scope, &first->curve, first->conclusion));
    }
    triad_figure_subtitle(figure, "%s", sweep_subject(scope, sweep));
    triad_figure_band(figure, drawing->band);
    for (int m = 0; m < drawing->count; m++) {
        for (int index = 0; index < a.panels; index++) {
            add_panel(&a, figure, drawing->measures[m], index, expected);
        }
    }
    return figure;
}

triad_figure *weights_figure(struct scope *scope, const triad_curve *curve)
{
    if (curve->weights > TRIAD_TRACKED) {
        return NULL;
    }
    triad_figure *figure = figure_new(scope, "weights", 2, "How each weight moves");
    triad_figure_caption(figure, "Each weight has a line of its own, and those that coincide share a label.");
    triad_panel_curve(triad_panel_of(figure, NULL, TRIAD_WEIGHTS), NULL, curve);
    if (curve_has(curve, TRIAD_BELLMAN_ERROR)) {
        triad_figure_caption(figure, "The projected Bellman error is 0 at TD's fixed point.");
        triad_panel_curve(triad_panel_of(figure, NULL, TRIAD_BELLMAN_ERROR), curve->settings.rule, curve);
    }
    return figure;
}
