/* A figure as data: panels of series. triad/figures.h has the calls that fill it. */
#pragma once

#include "base/escape.h"
#include "base/names.h"
#include "triad.h"

#include <jansson.h>

struct point {
    double x, y, low, high; /* a cell keeps its colour value in `low` */
    double log10_size;      /* of a weight or value, for where y overflows */
    triad_tone tone;        /* if not that of its series */
    int source;             /* its place among the figure's settings, from 1; 0 if it has none */
    const char *state;      /* the name of the one that it stands for, or NULL */
};

/* The label of an axis of time, whose column is `step`. */
#define TIME_LABEL "updates"
#define EPISODES_LABEL "episodes"

enum coordinate { AXIS_X, AXIS_Y, AXIS_Z /* of colours */, AXES };

struct span {
    double low, high;
};

struct ticks {
    int count;
    struct tick {
        double position;
        const char *label;
    } * at;
};

struct series_key {
    const char *column, *value;
};

struct triad_series {
    triad_panel *panel;
    int index; /* in its panel */
    const char *label;
    const char *quantity; /* what its column holds */
    int colour;           /* of style.gp; 0 for the next that is free */
    int number;           /* of its weight, state or action, from 1; else 0 */
    triad_style style;
    triad_tone tone;
    bool banded;
    bool has_cell_values; /* which the CSV file keeps, even if one tint is drawn for all */
    bool is_category;     /* cells of one kind among several, whose colour a key explains */
    bool is_simulated;    /* its numbers are the same on every machine, bit for bit */
    bool is_expected;
    bool is_mark;          /* a line across the panel, at the one coordinate of its point that is a number */
    bool is_start, is_end; /* of a path in the plane */
    bool is_value_error;
    triad_tone onward; /* for the next point, */
    int source;        /* as in struct point */
    triad_role role;
    const char *name; /* in the CSV file, if not the label */
    int key_count;
    struct series_key *keys;
    int count;
    struct point *points;
    int ink, marker;          /* set by figure_ink: gnuplot's line type, and its point type or 0 */
    const triad_series *twin; /* and the earlier line that this one lies on, if any */
};

/* What a style of series is like. styles.c has a row for each, and plots.c its gnuplot command. */
struct style {
    bool has_line;    /* through its points */
    bool has_markers; /* at its points */
    bool is_plain;    /* a line alone, which may lie on another or be one of a crowd */
    bool is_cell;     /* each point fills its part of a map */
    bool is_bar;      /* each point ends a bar */
    bool is_faint;    /* grey, and behind the rest */
    bool is_keyed;    /* words beside one of its points would seem to be about that one alone */
    int marker;       /* 0 for the next that is free */
    double marker_size;
    triad_role role; /* until the caller gives another */
};

#define HALF_BAR 0.35 /* of the distance between two names */

/* gnuplot's point types. */
enum { CROSS = 2, CIRCLE = 6, DISC = 7 };

const struct style *style_of(const triad_series *series);

/* Words at a place, or without words an arrow from there. */
struct note {
    const char *words;
    double x, y, to_x, to_y;
};

struct triad_panel {
    triad_figure *figure;
    const char *title;
    triad_axis x, y, z;
    const char *quantity; /* in the CSV file, if not the label of y */
    const char *x_quantity;
    const triad_problem *problem; /* if it is a panel of states; only those have the next two */
    struct ticks own_ticks[AXES]; /* with the user's names */
    double cell_sizes[AXES];
    triad_measure measure;
    bool has_measure, alarm;
    struct span spans[AXES]; /* set by figure_fit */
    int count;
    triad_series **series;
    int note_count;
    struct note *notes;
};

/* Settings for a caption to name. */
struct captioned {
    triad_settings settings;
    bool is_theory;             /* runs play no part */
    const triad_panel *panel;   /* NULL for the whole figure */
    const char *label;          /* of its curve, in words, or NULL */
    const triad_series *series; /* whose points come from them, or NULL */
};

struct triad_figure {
    struct scope *scope;
    const char *name, *title, *subtitle;
    struct text caption;
    struct names notes;               /* that it has from figure_note */
    const char *band_key, *alarm_key; /* if set, said under the panels */
    struct text footnote;
    int columns, count;
    triad_panel **panels;
    struct strings column_headings, row_headings;
    int settings_count;
    struct captioned *settings;
    triad_band_kind band;
    bool has_bands; /* of percentiles */
};

/* Panel by panel. */
#define FOR_EACH_SERIES(each, figure)                                                                              \
    for (triad_series * (each) = series_from(figure, 0); (each); (each) = series_after(each))
/* The first series in this panel or a later one, and the next in the figure. NULL if there is none. */
triad_series *series_from(const triad_figure *figure, int panel);
triad_series *series_after(const triad_series *series);

triad_figure *figure_new(struct scope *scope, const char *name, int columns, const char *title);
/* Adds a sentence to the caption, unless it is there already. */
void figure_note(triad_figure *figure, const char *format, ...) TRIAD_PRINTF(2);
void figure_check_enum(const triad_figure *figure, const char *type, unsigned value, unsigned last);
void figure_add_settings(triad_figure *figure, struct captioned captioned);
void series_add_point(triad_series *series, struct point point);
/* As triad_series_run, for the points that it has already. */
void series_take_run(triad_series *series, const triad_curve *curve);
/* What a cell of a small map of states says: its action, or its value. NULL if the map needs no words. */
const char *map_words(const triad_series *cells, const struct point *point);
/* NULL if the axis has no name there. */
const char *axis_name(struct scope *scope, triad_axis axis, double position);
/* The name that the reader sees, or "". */
const char *series_title(const triad_series *series);
/* Is it a weight or a state that lies on another? They then pass for one line, such as "w₁–w₆". */
bool series_is_merged(const triad_series *series);
/* Are these cells whose colours stand for numbers? */
bool series_is_heat(const triad_series *series);
/* Is it one of a crowd of lines without labels, such as single runs? */
bool series_is_one_of_many(const triad_series *series);
/* Its line type in style.gp, or 0. */
int rule_colour(const char *rule);
int panel_index(const triad_panel *panel);
/* Its row's and its column's heading, and after the separator its title. */
const char *panel_name(const triad_panel *panel, const char *separator);
bool panel_has(const triad_panel *panel, triad_style style);
bool panel_has_heat(const triad_panel *panel);
int panel_overlays(const triad_panel *panel);
/* Drops the signs of weights or values, as no axis has room for both signs past 1e308. */
void panel_draw_sizes(triad_panel *panel);
/* False for the plane of one weight, and where the Bellman error is not measured. */
bool curve_has(const triad_curve *curve, triad_measure measure);
/* Says under the figure how sampled runs show. */
void figure_explain_band(triad_figure *figure);
/* Does it surround the mean, and not the median? Then the next call gives it. */
bool band_is_of_means(triad_band_kind kind);
triad_band band_around_mean(triad_band_kind kind, double mean, double sd, int64_t runs);
/* Weight norm beside value error, for triad_figure_curve. */
triad_figure *figure_of_curves(struct scope *scope, const char *name, const char *title);
struct figure_files {
    const char *csv, *script;
};

/* Fits the figure, which may add to its caption. `exact`, unless it is NULL, gets the first and last line in the
 * CSV file of each series that is simulated. */
struct figure_files figure_files(triad_figure *figure, json_t *exact);
