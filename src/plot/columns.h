/* Where a figure's numbers stand in its CSV file, for the writer of that file and the script that reads it.
 * A row is one point. Its panel and series come first, and each quantity has a column under its own name. */
#pragma once

#include "base/names.h"
#include "plot/figure.h"

enum { PANEL_COLUMN = 1, SERIES_COLUMN };

/* The members of struct point. */
enum field { FIELD_X, FIELD_Y, FIELD_LOW, FIELD_HIGH, FIELDS };

/* The rows of one series. Columns count from 1, and are 0 for a field that has none. */
struct block {
    const triad_series *series;
    int lines_before, rows;
    int value[FIELDS], log10[FIELDS];
};

struct columns {
    struct names header;
    struct block **blocks; /* by panel, then by series */
};

struct columns columns_of(const triad_figure *figure);
triad_axis field_axis(const triad_series *series, enum field field);
double field_value(const struct point *point, enum field field);
