/* Which line type each series of a figure gets (see style.gp), and the one key that its panels share. */
#pragma once

#include "plot/figure.h"

struct legend {
    int count;
    struct legend_entry {
        const char *label;
        int type;
        triad_style style;
        bool has_points;
    } * entries;
};

struct legend legend_of(const triad_figure *figure);
int legend_type(const struct legend *legend, const triad_series *series);
