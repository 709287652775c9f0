/* Reads recorded transitions from a CSV file. docs/commands.md lists the columns. */
#pragma once

#include "base/csv_reader.h"
#include "learn/probe.h"

struct log_reader {
    struct csv_reader *csv;
    int features;
    int actions;  /* 0 in a log of states */
    int **x, **y; /* the feature columns, for each action */
    int *next_pi;
    int reward, gamma, pi, mu, ended, truncated, action, next_action; /* columns, or -1 */
    double discount;                                                  /* in place of the gamma column, or NAN */
};

struct log_reader log_open(struct scope *scope, const char *path, const struct plan *plan);
/* Reads the current row. Its features go to the rows of `features` from `first`: one for this state and one for
 * the next, or one for each of their actions. In that case `pairs` gets the same rows. */
struct transition log_read(const struct log_reader *log, const struct features *features, struct pair *pairs,
                           int first);
bool log_is_truncated(const struct log_reader *log);
