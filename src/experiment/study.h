/* What a study has gathered, before it is written. */
#ifndef TRIAD_EXPERIMENT_STUDY_H
#define TRIAD_EXPERIMENT_STUDY_H

#include "report/prose.h"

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
    int count;
    triad_series **series;
};

struct triad_figure {
    triad_study *study;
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

struct triad_table {
    triad_study *study;
    const char *name, *caption;
    int count; /* of rows, with the header */
    struct strings *rows;
};

struct triad_study {
    struct scope scope; /* first, so that a failure can find its study */
    triad_error error;
    triad_topic topic;
    const char *program, *folder;
    const char *command; /* that redoes it */
    bool is_full, draws;
    const char *input; /* a file that it read, which stays even if an earlier result wrote it */
    bool owns_folder;  /* it is an experiment, and git may hold its folder */
    bool broken;
    struct text finding;
    json_t *runs;     /* each run's command and final norm */
    json_t *explorer; /* the views, if this study is the explorer */
    int figure_count, table_count, attachment_count;
    struct attachment {
        const char *name, *content;
    } * attachments;
    triad_figure **figures;
    triad_table **tables;
};

/* Ends the program if an argument of a public call is NULL. It needs no study, which may be what is missing. */
#define NEED(argument) ((argument) ? (void)0 : study_refuse_null(__func__, #argument))
_Noreturn void study_refuse_null(const char *call, const char *argument);

triad_study *study_new(const char *program);
void study_free(triad_study *study);
/* Writes the folder, whole or not at all. */
void study_write(triad_study *study);
/* Fails unless the name is fit for a file. */
const char *study_file_name(triad_study *study, const char *name);

/* The title, the author's caption, and the settings, sources and command that go with them. */
const char *figure_full_caption(const triad_figure *figure);
/* Also gives each series its columns. `exact` gets the numbers, from 0, of the columns that are simulated. */
const char *figure_csv(const triad_figure *figure, json_t *exact);
const char *figure_gnuplot(const triad_figure *figure);

void table_add_cells(triad_table *table, struct strings cells);
void table_add_numbers(triad_table *table, const char *label, const double *numbers, int count);
const char *table_csv(const triad_table *table);
/* A number as a CSV cell. */
const char *csv_number(struct scope *scope, double value, int digits);

/* Lets the scope own a JSON value. */
json_t *json_kept(struct scope *scope, json_t *value);
/* A number, or null if it is not finite. */
json_t *json_finite(double value);
/* A string, with any bytes that are not UTF-8 replaced; null for NULL. */
json_t *json_plain(struct scope *scope, const char *text);
/* The string under a key, or "". */
const char *json_text_at(const json_t *object, const char *key);

#endif
