/* Labels at the ends of a panel's lines, in place of a key. Lines that coincide share one. */
#pragma once

#include "plot/ticks.h"

enum { LABEL_FONT = 14, LABEL_LINE = 16 };

struct labels {
    int count;
    struct label {
        const char *text;
        const triad_series *series; /* the one that is drawn on top */
        double height;              /* from 0 at the foot of the panel to 1 at its top */
        double end;                 /* of its line, likewise */
    } * at;
};

/* The labels keep `gap` apart, as a share of the panel's height. */
struct labels labels_of(const triad_panel *panel, double gap);
/* The letters in a figure's longest label, or 0 if it has a key. */
int labels_width(const triad_figure *figure);
/* Could a label stand for it? */
bool series_is_labelled(const triad_series *series);
