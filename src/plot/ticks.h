/* Ranges and ticks, worked out here because gnuplot's own overflow on the numbers that divergence gives.
 * Every axis is drawn as a linear one, of positions: for a logarithmic axis, of logarithms. */
#pragma once

#include "plot/figure.h"

struct span {
    double low, high;
};

double axis_position(triad_axis axis, double value);
/* The gnuplot expression for the position of a column. */
const char *axis_expression(struct scope *scope, triad_axis axis, int column);
/* A panel's axis 'x', 'y' or 'z', and the positions that it covers. */
triad_axis axis_of(const triad_panel *panel, char which);
struct span axis_span(const triad_panel *panel, char which);
/* The smallest distance between two different positions of cells. */
double cell_size(const triad_series *cells, char which);
/* gnuplot's list of about `most` ticks. */
const char *axis_ticks(const triad_panel *panel, char which, int most);
/* The longest tick label, in letters. */
int tick_width(const triad_panel *panel, char which);
