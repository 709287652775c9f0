/* A figure as data: panels of series. triad/figures.h has the calls that fill it. */
#pragma once

#include "base/escape.h"
#include "triad.h"

#include <jansson.h>

struct point {
    double x, y, low, high; /* a cell keeps its colour value in `low` */
};

struct triad_series {
    triad_panel *panel;
    const char *label;
    const char *quantity; /* what its column holds */
    triad_style style;
    bool banded;
    bool is_simulated;            /* its numbers are the same on every machine, bit for bit */
    bool is_expected, is_overlay; /* an overlay is an expected update drawn over its own sampled runs */
    bool is_mark;                 /* a line across the panel, at the one coordinate of its point that is a number */
    int count;
    struct point *points;
    int x_column, y_column; /* in the CSV file, from 1 */
};

struct triad_panel {
    triad_figure *figure;
    const char *title;
    triad_axis x, y, z;
    triad_measure measure;
    bool alarm;
    bool has_cells; /* and so a colour scale */
    bool has_points;
    int count;
    triad_series **series;
};

/* Settings for a caption to name. */
struct captioned {
    triad_settings settings;
    bool is_theory; /* runs play no part */
};

struct triad_figure {
    struct scope *scope;
    const char *name, *title;
    struct text caption;
    int columns, count;
    triad_panel **panels;
    int settings_count;
    struct captioned *settings;
    double floor, ceiling;
    bool has_bands, has_overlays;
    bool is_view; /* drawn only as SVG, and without its data */
};

triad_figure *figure_new(struct scope *scope, const char *name, int columns, const char *title);
/* Weight norm beside value error, for triad_figure_curve. */
triad_figure *figure_of_curves(struct scope *scope, const char *name, const char *title);
/* Also gives each series its columns. `exact` gets the numbers, from 0, of the columns that are simulated. */
const char *figure_csv(const triad_figure *figure, json_t *exact);
const char *figure_gnuplot(const triad_figure *figure);
