#include "plot/figure.h"

#include "base/program.h"
#include "learn/plan.h"

#include <string.h>

triad_figure *figure_new(struct scope *scope, const char *name, int columns, const char *title)
{
    triad_figure *figure = NEW(scope, triad_figure, 1);
    *figure = (triad_figure){scope,
                             name,
                             escape(scope, PLAIN, title),
                             text_new(scope),
                             .columns = columns > 1 ? columns : 1,
                             .floor = -INFINITY,
                             .ceiling = INFINITY};
    return figure;
}

void triad_figure_caption(triad_figure *figure, const char *format, ...)
{
    NEED(figure);
    NEED(format);
    text_join(&figure->caption, " ", "%s", "");
    TEXT_ADD_ARGUMENTS(&figure->caption, format);
}

static void add_settings(triad_figure *figure, struct captioned captioned)
{
    NEED(figure);
    settings_fill(&captioned.settings);
    GROW(figure->scope, figure->settings, figure->settings_count);
    figure->settings[figure->settings_count++] = captioned;
}

void triad_figure_settings(triad_figure *figure, triad_settings settings)
{
    add_settings(figure, (struct captioned){settings, false});
}

void triad_figure_theory(triad_figure *figure, triad_settings settings)
{
    add_settings(figure, (struct captioned){settings, true});
}

static void check_enum(const triad_figure *figure, const char *type, unsigned value, unsigned last)
{
    if (value > last) {
        scope_misuse(figure->scope, "the figure '%s' is given %d, which is not a %s", figure->name, (int)value,
                     type);
    }
}

static triad_axis lasting(triad_figure *figure, triad_axis axis)
{
    check_enum(figure, "triad_scale", axis.scale, TRIAD_SIGNED_LOG);
    axis.label = text_format(figure->scope, "%s", axis.label ? axis.label : "");
    axis.names = axis.names ? text_format(figure->scope, "%s", axis.names) : NULL;
    return axis;
}

triad_panel *triad_panel_add(triad_figure *figure, const char *title, triad_axis x, triad_axis y)
{
    NEED(figure);
    triad_panel *panel = NEW(figure->scope, triad_panel, 1);
    *panel = (triad_panel){figure, text_format(figure->scope, "%s", title ? title : ""), lasting(figure, x),
                           lasting(figure, y), .z.label = ""};
    GROW(figure->scope, figure->panels, figure->count);
    return figure->panels[figure->count++] = panel;
}

static const char *const MEASURE_NAMES[] = {[TRIAD_WEIGHT_NORM] = "weight norm",
                                            [TRIAD_VALUE_ERROR] = "value error (RMSVE)",
                                            [TRIAD_BELLMAN_ERROR] = "Bellman error (RMSPBE)",
                                            [TRIAD_WEIGHTS] = "weight"};

triad_panel *triad_panel_of(triad_figure *figure, const char *title, triad_measure measure)
{
    NEED(figure);
    check_enum(figure, "triad_measure", measure, TRIAD_WEIGHTS);
    const triad_axis y = {MEASURE_NAMES[measure], .scale = measure == TRIAD_WEIGHTS ? TRIAD_LINEAR : TRIAD_LOG10};
    triad_panel *panel = triad_panel_add(figure, title, (triad_axis){.label = "step"}, y);
    panel->measure = measure;
    return panel;
}

void triad_panel_range(triad_panel *panel, double low, double high)
{
    NEED(panel);
    panel->y.low = low;
    panel->y.high = high;
}

void triad_panel_colours(triad_panel *panel, triad_axis z)
{
    NEED(panel);
    panel->z = lasting(panel->figure, z);
}

void triad_panel_alarm(triad_panel *panel, bool alarm)
{
    NEED(panel);
    panel->alarm = alarm;
}

static void add_mark(triad_panel *panel, double x, double y, const char *label)
{
    triad_series *mark = triad_series_add(panel, label, TRIAD_GUIDE);
    mark->is_mark = true;
    triad_series_point(mark, x, y);
}

void triad_panel_mark(triad_panel *panel, double x, const char *label)
{
    add_mark(panel, x, NAN, label);
}

void triad_panel_level(triad_panel *panel, double y, const char *label)
{
    add_mark(panel, NAN, y, label);
}

void triad_figure_limits(triad_figure *figure, double floor, double ceiling)
{
    NEED(figure);
    figure->floor = floor;
    figure->ceiling = ceiling;
}

triad_series *triad_series_add(triad_panel *panel, const char *label, triad_style style)
{
    NEED(panel);
    check_enum(panel->figure, "triad_style", style, TRIAD_CELLS);
    struct scope *scope = panel->figure->scope;
    triad_series *series = NEW(scope, triad_series, 1);
    *series = (triad_series){panel, escape(scope, PLAIN, label ? label : ""), panel->y.label, .style = style};
    panel->has_cells |= style == TRIAD_CELLS;
    panel->has_points |= style == TRIAD_POINTS || style == TRIAD_PATH;
    GROW(scope, panel->series, panel->count);
    return panel->series[panel->count++] = series;
}

static void add_point(triad_series *series, struct point point)
{
    NEED(series);
    GROW(series->panel->figure->scope, series->points, series->count);
    series->points[series->count++] = point;
}

void triad_series_point(triad_series *series, double x, double y)
{
    add_point(series, (struct point){x, y, y, y});
}

void triad_series_interval(triad_series *series, double x, triad_band y)
{
    NEED(series);
    series->banded = true;
    add_point(series, (struct point){x, y.median, y.low, y.high});
}

void triad_series_cell(triad_series *series, double x, double y, double z)
{
    add_point(series, (struct point){x, y, z, z});
}

static void add_curve_series(triad_panel *panel, const char *label, const triad_curve *curve, triad_measure measure,
                             int weight)
{
    triad_series *series = triad_series_add(panel, label, TRIAD_LINE);
    series->quantity = MEASURE_NAMES[measure];
    series->is_expected = curve->settings.expected;
    series->is_simulated = !plan_make(panel->figure->scope, curve->settings).solves; /* solutions come from GSL */
    for (int i = 0; i + 1 < panel->count; i++) {
        series->is_overlay |= series->is_expected && !panel->series[i]->is_expected &&
                              strcmp(panel->series[i]->label, series->label) == 0;
    }
    for (const triad_checkpoint *c = curve->checkpoints; c < curve->checkpoints + curve->count; c++) {
        const triad_band band = measure == TRIAD_WEIGHT_NORM     ? c->log10_norm
                                : measure == TRIAD_VALUE_ERROR   ? c->log10_rmsve
                                : measure == TRIAD_BELLMAN_ERROR ? c->log10_rmspbe
                                : c->weights                     ? c->weights[weight]
                                                                 : (triad_band){NAN, NAN, NAN};
        triad_series_interval(series, (double)c->step, band);
        if (measure == TRIAD_WEIGHTS && fabs(band.median) > 1e4) {
            panel->y.scale = TRIAD_SIGNED_LOG;
        }
    }
    series->banded = curve->runs > 1;
    panel->figure->has_bands |= series->banded;
    panel->figure->has_overlays |= series->is_overlay;
}

void triad_panel_measure(triad_panel *panel, const char *label, const triad_curve *curve, triad_measure measure)
{
    NEED(panel);
    NEED(curve);
    NEED(curve->settings.rule); /* as in the empty curve of a point that a sweep refused */
    triad_figure *figure = panel->figure;
    check_enum(figure, "triad_measure", measure, TRIAD_WEIGHTS);
    panel->x.scale = curve->settings.log_time ? TRIAD_LOG : TRIAD_LINEAR;
    triad_figure_settings(figure, curve->settings);
    if (measure != TRIAD_WEIGHTS) {
        add_curve_series(panel, label, curve, measure, 0);
    }
    for (int i = 0; measure == TRIAD_WEIGHTS && i < curve->weights && i < TRIAD_TRACKED; i++) {
        add_curve_series(panel, text_format(figure->scope, "w%d", i + 1), curve, measure, i);
    }
}

void triad_panel_curve(triad_panel *panel, const char *label, const triad_curve *curve)
{
    NEED(panel);
    triad_panel_measure(panel, label, curve, panel->measure);
}

triad_figure *figure_of_curves(struct scope *scope, const char *name, const char *title)
{
    triad_figure *figure = figure_new(scope, name, 2, title);
    triad_panel_of(figure, NULL, TRIAD_WEIGHT_NORM);
    triad_panel_of(figure, NULL, TRIAD_VALUE_ERROR);
    return figure;
}

void triad_figure_curve(triad_figure *figure, const char *label, const triad_curve *curve)
{
    NEED(figure);
    for (int i = 0; i < figure->count; i++) {
        triad_panel_curve(figure->panels[i], label, curve);
    }
}
