/* A table as data. It is filled once, with facts, and the CSV file, the terminal and the page each word them. */
#pragma once

#include "base/escape.h"
#include "triad/figures.h"

struct table_column {
    const char *name;    /* in the CSV file, or NULL if it is only for people */
    const char *heading; /* on the terminal and the page, or NULL if it is only for the CSV file */
};

struct table_cell {
    enum { CELL_EMPTY, CELL_TEXT, CELL_WORDS, CELL_NUMBER, CELL_COUNT, CELL_POWER } kind;
    double number;
    const char *text;
    const char *said; /* if set, what people read in its place */
};

/* A cell that leads to a place in the story, or else to a row of a table. Rows and columns count from 1. */
struct table_link {
    int row, column;
    const char *place;
    const triad_table *target;
    int target_row;
};

struct triad_table {
    struct scope *scope;
    const char *name, *caption;
    int columns, cell_count;
    struct table_column *heads;
    struct table_cell *cells; /* row by row */
    int settings_count;
    struct captioned *settings; /* of the results in it */
    int link_count;
    struct table_link *links;
    bool has_anchors; /* links lead to its rows */
};

/* Text that stays as it is, such as a name that the user gave. NULL is an empty cell, here and in the next. */
struct table_cell cell_text(const char *text);
/* Triad's own words, which the CSV file has in ASCII. */
struct table_cell cell_words(const char *words);
/* Ten digits in the CSV file, four on the terminal, and as one would say it on a page. NAN is an empty cell. */
struct table_cell cell_number(double number);
/* The same for a number that is given as its logarithm, so that it may pass 1e308. */
struct table_cell cell_power(double log10_number);
struct table_cell cell_count(int64_t count);
/* "w1" for 0. */
struct table_cell cell_weight(struct scope *scope, int index);
/* The same cell in the CSV file, but other words for people: cell_said(cell_number(0.125), "1/8"). */
struct table_cell cell_said(struct table_cell cell, const char *words);

/* `header` names the first columns, separated by '|', for both the file and people; it may be NULL. A table that
 * is only printed needs no name or caption. */
triad_table *table_new(struct scope *scope, const char *name, const char *caption, const char *header);
/* Adds a column, before any cell. */
void table_column(triad_table *table, const char *name, const char *heading);
/* Adds cells from left to right, and goes on to the next row when one is full. */
void table_put(triad_table *table, const struct table_cell *cells, int count);
#define TABLE_PUT(table, ...)                                                                                      \
    table_put(table, (struct table_cell[]){__VA_ARGS__}, TRIAD_COUNT(((struct table_cell[]){__VA_ARGS__})))
/* A whole row of cell_text. */
void table_add_cells(triad_table *table, const char *const *cells, int count);
#define TABLE_ROW(table, ...)                                                                                      \
    table_add_cells(table, (const char *[]){__VA_ARGS__}, TRIAD_COUNT(((const char *[]){__VA_ARGS__})))

/* Without the header. */
int table_row_count(const triad_table *table);
/* What a page shows of a row. Row 0 is the header. */
struct strings table_page_row(const triad_table *table, int row);
const char *table_csv(const triad_table *table);
/* For a terminal, with the columns lined up. Long text in the last column is wrapped. */
const char *table_text(const triad_table *table);
