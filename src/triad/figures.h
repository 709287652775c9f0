/* A study's figures and tables. */
#ifndef TRIAD_FIGURES_H
#define TRIAD_FIGURES_H

#include "triad/study.h"

typedef struct triad_figure triad_figure;
typedef struct triad_panel triad_panel;
typedef struct triad_series triad_series;
typedef struct triad_table triad_table;

typedef enum {
    TRIAD_LINEAR,
    TRIAD_LOG,       /* values are given as they are */
    TRIAD_LOG10,     /* values are given as their logarithms, so they may pass 1e308 */
    TRIAD_SIGNED_LOG /* logarithmic on both sides of zero */
} triad_scale;

typedef struct {
    const char *label;
    triad_scale scale;
    double low, high;  /* both 0: fit the data */
    const char *names; /* "a|b|c" names the positions 0, 1, 2 */
    bool is_percent;
} triad_axis;

typedef enum {
    TRIAD_LINE,
    TRIAD_POINTS,
    TRIAD_PATH,  /* a line with its points marked */
    TRIAD_GUIDE, /* a thin grey line; an annotation, unless triad_series_role says otherwise */
    TRIAD_CELLS, /* a heat map; with a tone, a region of one tint, whose cells are added as points */
    TRIAD_BARS,  /* each point is (value, position): a bar from 0, or from the foot of a logarithmic axis */
    TRIAD_RINGS  /* around points of other series; an annotation */
} triad_style;
typedef enum {
    TRIAD_MEASUREMENT,
    TRIAD_OVERLAY,   /* the expected update of sampled runs with the same label, dashed over them */
    TRIAD_ANNOTATION /* it only helps the eye, so it is drawn but is not in the CSV file */
} triad_role;
/* What a series' colour says: nothing, or vermilion, blue, black and grey. */
typedef enum { TRIAD_UNTONED, TRIAD_DIVERGING, TRIAD_SETTLING, TRIAD_EXACT, TRIAD_MUTED } triad_tone;
typedef enum {
    TRIAD_WEIGHT_NORM,
    TRIAD_VALUE_ERROR,
    TRIAD_BELLMAN_ERROR,
    TRIAD_WEIGHTS,
    /* These need runs with settings.detail = TRIAD_FULL_DETAIL, which also lets TRIAD_WEIGHTS choose among many. */
    TRIAD_VALUES,     /* each state's */
    TRIAD_MEAN_VALUE, /* over the states */
    TRIAD_RETURN,     /* these two need runs by episodes, and no detail */
    TRIAD_LENGTH,
    TRIAD_PLANE /* the path of the first two weights */
} triad_measure;
/* The median in its percentiles, the mean ± either of two spreads (with TRIAD_FULL_DETAIL), or the median alone. */
typedef enum { TRIAD_PERCENTILES, TRIAD_DEVIATION, TRIAD_STANDARD_ERROR, TRIAD_NO_BAND } triad_band_kind;

/* A figure of panels in rows of `columns`. The title states the finding. Panels of one measure, or whose axes have
 * one label and scale, share their ranges unless given their own. A fall below a millionth of its start is cut. */
triad_figure *triad_figure_add(triad_study *study, const char *name, int columns, const char *title, ...)
    TRIAD_PRINTF(4);
/* A quiet line under the title. Without this call it names the figure's one problem and rule. */
void triad_figure_subtitle(triad_figure *figure, const char *format, ...) TRIAD_PRINTF(2);
/* Adds to the small print under the panels. */
void triad_figure_footnote(triad_figure *figure, const char *format, ...) TRIAD_PRINTF(2);
/* Adds to the caption. The settings of the curves, the sources and the command follow by themselves.
 * A BibTeX key in the form [@key] cites that work. */
void triad_figure_caption(triad_figure *figure, const char *format, ...) TRIAD_PRINTF(2);
/* Names settings in the caption, for data that does not come from triad_panel_curve. */
void triad_figure_settings(triad_figure *figure, triad_settings settings);
/* The same for exact results, in which runs play no part, nor the step size without a target network. */
void triad_figure_theory(triad_figure *figure, triad_settings settings);
/* Heads the columns and the rows of the panels, as in "on-policy|off-policy". Either may be NULL. */
void triad_figure_headings(triad_figure *figure, const char *columns, const char *rows);
triad_panel *triad_panel_add(triad_figure *figure, const char *title, triad_axis x, triad_axis y);
/* A panel of one measure against time, for triad_panel_curve. */
triad_panel *triad_panel_of(triad_figure *figure, const char *title, triad_measure measure);
/* As triad_figure_settings and triad_figure_theory, for one panel. */
void triad_panel_settings(triad_panel *panel, triad_settings settings);
void triad_panel_theory(triad_panel *panel, triad_settings settings);
/* Draws a curve: sampled runs as their median and band, the expected update as a line. If most runs diverged, it is
 * TRIAD_DIVERGING. Returns its series, or the last of them if there is one for each weight or state. */
triad_series *triad_panel_curve(triad_panel *panel, const char *label, const triad_curve *curve);
/* The same for any measure, in any panel. */
triad_series *triad_panel_measure(triad_panel *panel, const char *label, const triad_curve *curve,
                                  triad_measure measure);
/* A panel of the states, against their coordinates: a map if they have two. For control, a state's value is that of
 * its best action. The next three calls draw in it: values in the order of triad_evaluate, where runs have ended,
 * and a policy's actions. */
triad_panel *triad_panel_of_states(triad_figure *figure, const char *title, triad_settings settings);
triad_series *triad_panel_values(triad_panel *panel, const char *label, const double *values);
triad_series *triad_panel_learned(triad_panel *panel, const char *label, const triad_curve *curve);
void triad_panel_policy(triad_panel *panel, const triad_policy *policy);
/* A panel of updates, as bars, and uses as a target, as points: for the 8 states where uses most exceed updates. */
triad_panel *triad_panel_of_balance(triad_figure *figure, const char *title, const triad_balance *balance);
/* Before any curve is drawn: how sampled runs show. */
void triad_figure_band(triad_figure *figure, triad_band_kind band);
/* Sets the range of the vertical axis, the colour scale of TRIAD_CELLS, and a warning background. */
void triad_panel_range(triad_panel *panel, double low, double high);
void triad_panel_colours(triad_panel *panel, triad_axis z);
void triad_panel_alarm(triad_panel *panel, bool alarm);
/* A vertical line at x, and a horizontal one at y. */
void triad_panel_mark(triad_panel *panel, double x, const char *label);
void triad_panel_level(triad_panel *panel, double y, const char *label);
/* Words centred at a place, and an arrow from one place to another, in the units of the panel's points. */
void triad_panel_note(triad_panel *panel, double x, double y, const char *format, ...) TRIAD_PRINTF(4);
void triad_panel_arrow(triad_panel *panel, double from_x, double from_y, double to_x, double to_y);
/* A series is labelled where it lies, and a rule's name shows as its triad_rule_title. Untoned series of one label
 * share a colour. A point with a NAN lifts the pen. */
triad_series *triad_series_add(triad_panel *panel, const char *label, triad_style style);
void triad_series_tone(triad_series *series, triad_tone tone);
/* The tone of the points that are added from now on. The series stays one curve, with one name. */
void triad_series_tone_onward(triad_series *series, triad_tone tone);
void triad_series_role(triad_series *series, triad_role role);
/* Gives it the colour that this rule has in every figure. */
void triad_series_rule(triad_series *series, const char *rule);
/* Its name in the CSV file, for a series without a label, which a note or the title explains instead. */
void triad_series_name(triad_series *series, const char *format, ...) TRIAD_PRINTF(2);
/* Its value in a column of the CSV file that tells series apart, such as "weight", "state" or "run". */
void triad_series_key(triad_series *series, const char *column, const char *format, ...) TRIAD_PRINTF(3);
/* Say where the points that are added from now on come from, as triad_panel_curve does by itself. The caption names
 * these settings, and the CSV file has a column for each that varies. */
void triad_series_run(triad_series *series, const triad_curve *curve);
void triad_series_analysis(triad_series *series, const triad_analysis *analysis);
/* Give true values: a marker above or below the range, or a bar beyond it, gets an arrow at the edge. */
void triad_series_point(triad_series *series, double x, double y);
void triad_series_interval(triad_series *series, double x, triad_band y);
void triad_series_cell(triad_series *series, double x, double y, double z);

/* `header` and each row hold cells separated by '|'. */
triad_table *triad_table_add(triad_study *study, const char *name, const char *caption, const char *header);
/* Returns the row's number. Rows and columns count from 1. */
int triad_table_row(triad_table *table, const char *format, ...) TRIAD_PRINTF(2);
/* Link a cell of the last row: to a row of one of the study's tables, or to a place in the story, such as
 * "#emphatic". The CSV and LaTeX files have only the cell's words. */
void triad_table_link_row(triad_table *table, int column, triad_table *target, int row);
void triad_table_link_story(triad_table *table, int column, const char *place);

/* Weight norm beside value error, for curves that are added with triad_figure_curve. */
triad_figure *triad_figure_of_curves(triad_study *study, const char *name, const char *title);
void triad_figure_curve(triad_figure *figure, const char *label, const triad_curve *curve);

#endif
