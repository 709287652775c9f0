/* Which line type each series of a figure gets (see style.gp), and the one key that its panels share. */
#pragma once

#include "plot/figure.h"

struct legend {
    int count, total; /* the key has the first `count` entries; the others are labelled where they lie */
    struct legend_entry {
        const char *label;
        int type;
        triad_style style;
        bool has_points, in_key;
    } * entries;
};

struct legend legend_of(const triad_figure *figure);
int legend_type(const struct legend *legend, const triad_series *series);
/* What gnuplot must add to that type: solid lines where they have labels, and dashes for their overlays. */
const char *legend_dashes(const triad_figure *figure, bool is_overlay);
