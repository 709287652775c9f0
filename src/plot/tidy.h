/* A figure's measurements as a table, with a row for each point. It is the CSV file, and what the script reads. */
#pragma once

#include "base/names.h"
#include "plot/figure.h"

enum { PANEL_COLUMN, SERIES_COLUMN };

/* The members of struct point. */
enum point_field { FIELD_X, FIELD_Y, FIELD_LOW, FIELD_HIGH, FIELDS };

/* The points of a series from one gap to the next. */
struct tidy_part {
    const triad_series *series;
    int count;
    struct point *points;
    int first_row;               /* -1 for an annotation, which has no rows */
    const char **values[FIELDS]; /* as cells */
    int columns[FIELDS];         /* of its values */
    int logarithms[FIELDS];      /* and of their logarithms; 0 where there are none */
    int pick_count;
    int *picks; /* the columns whose cells tell its rows from all others */
};

struct tidy {
    struct scope *scope;
    const triad_figure *figure;
    struct names header;
    const char ***cells; /* by column, then by row; NULL is empty */
    int row_count, part_count;
    int measured; /* so many parts have rows; the annotations follow them */
    struct tidy_part *parts;
    struct names typed;         /* the names and titles of users' problems, which are not respelt */
    struct names labels, stems; /* of the axes so far, and the names of their columns */
    int key_columns;            /* so many columns say whose a row is; the values follow them */
};

/* Fit the figure first, as that may change a scale. */
struct tidy tidy_of(const triad_figure *figure);
const char *tidy_csv(const struct tidy *tidy, json_t *exact);
const char *tidy_cell(const struct tidy *tidy, int column, int row);
/* gnuplot 5 reads a cell only up to its first comma, even between quotation marks. */
bool read_alike(const char *a, const char *b);
enum point_field field_count(const triad_series *series);
bool field_is_colour(const triad_series *series, enum point_field field);
triad_axis field_axis(const triad_series *series, enum point_field field);
double field_value(const struct point *point, enum point_field field);
/* Reads each part into a block, $curve_N, and defines the strings axes_N and plot_N, which draw panel N. */
void plots_add(struct text *script, const struct tidy *tidy);
