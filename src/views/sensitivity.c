/* The figure of a sweep: the mean error of each point, as curves or as a heat map. The error of a point that blows
 * up says only how long the run was, so it is drawn apart, and does not stretch the scale. */
#include "views/points.h"

#include <float.h>

enum { MOST_PANELS = 12, MOST_COLUMNS = 4, CAUSES = TRIAD_NOISE + 1 };

/* An axis of the sweep, as it is drawn. */
struct varied_axis {
    const double *numbers; /* NULL if its values are drawn by name */
    triad_axis axis;
};

struct sensitivity {
    struct arrangement points;
    struct bests bests;
    bool is_map;
    struct varied_axis across, up;
    triad_axis errors;
};

static bool is_even(const double *x, int count, triad_scale scale)
{
    bool even = true;
    for (int i = 2; i < count; i++) {
        const double ratio =
            scale == TRIAD_LOG ? log(x[i] / x[i - 1]) / log(x[1] / x[0]) : (x[i] - x[i - 1]) / (x[1] - x[0]);
        even &= fabs(ratio - 1) < 1e-6;
    }
    return even;
}

static struct varied_axis ruler_of_names(struct scope *scope, const triad_sweep_result *sweep, int axis)
{
    const triad_point **along = points_along(scope, sweep, axis);
    struct text names = text_new(scope);
    for (int i = 0; i < sweep->sizes[axis]; i++) {
        /* The CSV file has these too, so a number is a decimal. */
        const bool is_named = along[i] && !axis_is_number(sweep->names[axis]);
        const char *typed = along[i] ? point_text(scope, sweep, along[i], axis) : sweep->values[axis][i];
        add_axis_name(&names, is_named ? point_value(scope, sweep, along[i], axis) : typed);
    }
    return (struct varied_axis){.axis = {axis_words(sweep->names[axis]), .names = names.chars}};
}

/* The cells of a map must be evenly spaced. */
static struct varied_axis ruler_of(struct scope *scope, const triad_sweep_result *sweep, int axis, bool is_map)
{
    const int size = sweep->sizes[axis];
    const double *x = axis_numbers(scope, sweep, axis);
    if (!x || size == 1) {
        return ruler_of_names(scope, sweep, axis);
    }
    const double least = fmin(x[0], x[size - 1]);
    const double most = fmax(x[0], x[size - 1]);
    const bool adds = size > 2 && is_even(x, size, TRIAD_LINEAR);
    const bool is_log = least > 0 && !adds && (most > 15 * least || (size > 2 && is_even(x, size, TRIAD_LOG)));
    if (is_map && !is_even(x, size, is_log ? TRIAD_LOG : TRIAD_LINEAR)) {
        return ruler_of_names(scope, sweep, axis);
    }
    return (struct varied_axis){x, {axis_words(sweep->names[axis]), is_log ? TRIAD_LOG : TRIAD_LINEAR}};
}

static double place_on(struct varied_axis ruler, int position)
{
    return ruler.numbers ? ruler.numbers[position] : position;
}

/* The step size runs across, or else numbers. The rule gives the lines, or else other names. Among equals, the
 * longest axis leaves fewest panels. */
static int choose_axis(struct scope *scope, const triad_sweep_result *sweep, int across)
{
    enum { RULES, NAMES, NUMBERS, STEP_SIZES };
    int chosen = across == NO_AXIS ? 0 : NO_AXIS;
    int64_t most = 0;
    for (int axis = 0; axis < sweep->axes; axis++) {
        int64_t rank = name_equal(sweep->names[axis], "rule") ? RULES : NAMES;
        rank = axis_numbers(scope, sweep, axis) ? NUMBERS : rank;
        rank = name_equal(sweep->names[axis], "alpha") ? STEP_SIZES : rank;
        const int64_t claim =
            (across == NO_AXIS ? rank : STEP_SIZES - rank) * MOST_SWEEP_POINTS + sweep->sizes[axis];
        if (axis != across && sweep->sizes[axis] > 1 && claim > most) {
            most = claim;
            chosen = axis;
        }
    }
    return chosen;
}

/* The scale is that of the points that could be the best, if there are any. One that is far out must not flatten
 * the rest, so it ends by 100 times the worst of the best. It is logarithmic unless some error is as good as 0. */
static triad_axis error_axis(const triad_sweep_result *sweep, struct bests bests, bool is_map)
{
    const char *label = "mean value error";
    double worst_best = NAN;
    for (const struct best *b = bests.at; b < bests.at + bests.count; b++) {
        worst_best = b->point ? fmax(worst_best, b->point->curve.auc_rmsve) : worst_best;
    }
    const bool none_competes = isnan(worst_best);
    const double ceiling = none_competes ? DBL_MAX : fmax(1, 100 * worst_best);
    double least = INFINITY;
    double most = 0;
    bool has_more = false;
    FOR_EACH_POINT(p, sweep) {
        const double error = p->curve.auc_rmsve;
        if (p->refusal || (is_map && !point_competes(p))) {
            continue;
        }
        least = fmin(least, error);
        if ((none_competes || point_competes(p)) && error <= ceiling) {
            most = fmax(most, error);
        } else {
            has_more = true;
        }
    }
    if (has_more && !is_map) { /* so that what lies off the scale stands clear of the rest */
        most = fmin(2 * most, DBL_MAX / 2);
    }
    if (most == 0) {
        return (triad_axis){label, TRIAD_LINEAR, 0, 1};
    }
    if (least < 1e-9 * fmin(most, 1)) {
        return (triad_axis){label, TRIAD_LINEAR, is_map ? 0 : -0.06 * most, 1.06 * most};
    }
    const double margin = fmax(pow(most, 0.06) / pow(least, 0.06), 1.02);
    return (triad_axis){label, TRIAD_LOG, least / margin, fmin(most * margin, DBL_MAX)};
}

/* Runs that overflow or are stopped have no mean, and lie above every scale. */
static double height_of(const triad_point *p)
{
    return isnan(p->curve.auc_rmsve) ? INFINITY : p->curve.auc_rmsve;
}

/* The best points are, unless so many rings would hide the picture. */
static bool is_ringed(const struct sensitivity *s, const triad_point *p)
{
    const bool is_tuned = axis_is_tuned(s->points.sweep->names[s->points.across]) && p->values[s->points.across];
    const bool has_rings =
        s->bests.has_choice && s->bests.count <= MOST_LINES * MOST_PANELS && (s->is_map || is_tuned);
    bool is_best = false;
    for (int i = 0; has_rings && i < s->bests.count; i++) {
        is_best |= s->bests.at[i].point == p;
    }
    return is_best;
}

/* A series for points with the line and the fate of this one. */
static triad_series *series_like(const struct sensitivity *s, triad_panel *panel, const triad_point *p)
{
    const struct arrangement *a = &s->points;
    const bool blows_up = point_blows_up(p);
    const char *line = s->is_map || a->by == NO_AXIS ? "" : point_name(a->scope, a->sweep, p, 1U << a->by);
    const char *fate = s->is_map ? "blows up" : p->conclusion->label;
    const triad_style style = s->across.numbers ? TRIAD_PATH : TRIAD_POINTS;
    triad_series *series =
        triad_series_add(panel, with_comma(a->scope, line, blows_up ? fate : ""), s->is_map ? TRIAD_CELLS : style);
    if (!*series->label) {
        triad_series_name(series, "does not blow up");
    }
    triad_series_key(series, "blows_up", "%s", blows_up ? "true" : "false");
    triad_series_tone(series, blows_up ? TRIAD_DIVERGING : TRIAD_UNTONED);
    arranged_series(&s->points, series, p);
    return series;
}

static triad_series *rings_new(const struct sensitivity *s, triad_panel *panel)
{
    const bool is_by_row = s->is_map && s->bests.count > s->points.panels;
    return triad_series_add(panel, is_by_row ? "least error in its row" : "least error", TRIAD_RINGS);
}

/* A line has a series for the points that do not blow up, and one for each cause of those that do. A map has two
 * series for all its rows, as one tint serves all causes. */
static void add_panel(const struct sensitivity *s, triad_figure *figure, int index)
{
    const struct arrangement *a = &s->points;
    triad_panel *panel =
        triad_panel_add(figure, arranged_title(a, index), s->across.axis, s->is_map ? s->up.axis : s->errors);
    triad_series **parts = NEW(a->scope, triad_series *, (CAUSES + 1LL) * a->lines);
    triad_series *rings = NULL;
    const triad_series *previous = NULL;
    for (int slot = 0; slot < a->lines * a->places; slot++) {
        const int line = slot / a->places;
        const triad_point *p = arranged_point(a, index, line, slot % a->places);
        if (!p || p->refusal) {
            continue;
        }
        const double x = place_on(s->across, slot % a->places);
        const double y = s->is_map ? place_on(s->up, line) : height_of(p);
        const int fate = point_blows_up(p) ? (int)p->conclusion->cause : CAUSES;
        triad_series **part = &parts[s->is_map ? point_blows_up(p) : (CAUSES + 1) * line + fate];
        if (!*part) {
            *part = series_like(s, panel, p);
        } else if (*part != previous && !s->is_map) {
            triad_series_point(*part, x, NAN);
        }
        triad_series_run(*part, &p->curve);
        if (s->is_map) {
            triad_series_cell(*part, x, y, height_of(p));
        } else {
            triad_series_point(*part, x, y);
        }
        if (is_ringed(s, p)) {
            rings = rings ? rings : rings_new(s, panel);
            triad_series_point(rings, x, y);
        }
        previous = *part;
    }
    if (s->is_map) {
        triad_panel_colours(panel, s->errors);
    }
}

static void add_caption(const struct sensitivity *s, triad_figure *figure)
{
    triad_figure_caption(figure, "The error is the value error, averaged over %s and runs.",
                         sweep_time_unit(s->points.sweep));
    FOR_EACH_POINT(p, s->points.sweep) {
        if (p->refusal) {
            figure_note(figure, "Cases that Triad refuses are left blank.");
        } else if (point_blows_up(p)) {
            figure_note(
                figure,
                s->is_map ? "Cells of one tint blow up in the long term; the data has the errors that they reached."
                          : "Where the weights blow up in the long term, that error is only what these runs "
                            "reached, however small it is yet.");
        }
        if (!p->refusal && !(s->is_map && point_blows_up(p))) {
            figure_note(figure, "%s is better.", s->is_map ? "A fainter cell" : "A lower point");
            if (height_of(p) > s->errors.high) {
                figure_note(figure, "The largest errors lie off the scale.");
            }
        }
    }
}

/* The picture may be seen without its caption. */
static void add_footnote(const triad_sweep_result *sweep, triad_figure *figure)
{
    static const char *const MEANINGS[CAUSES] = {[TRIAD_DRIFT] = "Drift: even the average update grows.",
                                                 [TRIAD_STEP_SIZE] = "Step size: the updates overshoot.",
                                                 [TRIAD_NOISE] =
                                                     "Noise: sampled updates grow, their average does not."};
    bool is_seen[CAUSES] = {false};
    bool has_blow_up = false;
    FOR_EACH_POINT(p, sweep) {
        if (!p->refusal && point_blows_up(p)) {
            is_seen[p->conclusion->cause] = has_blow_up = true;
        }
    }
    triad_figure_footnote(
        figure, "Errors are means over whole runs.%s",
        has_blow_up ? " Orange: it blows up in the long term, though these runs may be too short to show it." : "");
    for (int cause = TRIAD_DRIFT; cause < CAUSES && !panel_has(figure->panels[0], TRIAD_CELLS); cause++) {
        if (is_seen[cause]) {
            triad_figure_footnote(figure, "%s", MEANINGS[cause]);
        }
    }
}

triad_figure *sensitivity_figure(struct scope *scope, const triad_sweep_result *sweep, struct bests bests)
{
    const int across = choose_axis(scope, sweep, NO_AXIS);
    const int by = choose_axis(scope, sweep, across);
    struct sensitivity s = {arrange(scope, sweep, across, by), bests};
    int64_t ran = 0;
    for (int i = 0; i < bests.count; i++) {
        ran += bests.at[i].ran;
    }
    if (!ran || s.points.panels > MOST_PANELS) {
        return NULL;
    }
    s.is_map = by != NO_AXIS && (s.points.lines > MOST_LINES || axis_numbers(scope, sweep, by));
    s.across = ruler_of(scope, sweep, across, s.is_map);
    s.up = s.is_map ? ruler_of(scope, sweep, by, true) : s.up;
    s.errors = error_axis(sweep, bests, s.is_map);
    triad_figure *figure =
        figure_new(scope, "sensitivity", s.points.panels > MOST_COLUMNS ? 3 : 2, sweep_title(scope, sweep, bests));
    triad_figure_subtitle(figure, "%s", sweep_subject(scope, sweep));
    for (int index = 0; index < s.points.panels; index++) {
        add_panel(&s, figure, index);
    }
    add_caption(&s, figure);
    add_footnote(sweep, figure);
    return figure;
}
