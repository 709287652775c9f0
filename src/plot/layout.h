/* Where the title and the panels of a figure go. Sizes are in pixels, from the top left. */
#pragma once

#include "plot/ticks.h"

enum { FONT = 15, LINE = 19, TITLE_FONT = 18, TITLE_LINE = 24, EDGE = 12 };
#define LETTER 8.7

struct layout {
    const triad_figure *figure;
    struct strings title; /* its lines */
    int columns, rows, font;
    double width, height, top;    /* without the key; `top` is where the panels begin */
    double left, right, gap;      /* room beside a panel: for its labels, and for a colour scale */
    double labels;                /* and for the labels at the ends of its lines; 0 if there is a key */
    double above, below, between; /* and for its title, its labels, and its ticks alone */
    double panel_width, panel_height;
    bool shares_x, shares_y, shares_z;
};

struct layout layout_of(const triad_figure *figure);
bool layout_slants_names(const struct layout *layout, const triad_panel *panel);
struct strings layout_panel_title(const struct layout *layout, const triad_panel *panel);
