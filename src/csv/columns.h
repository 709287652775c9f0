/* Finds the columns of a CSV file by their meaning, and keeps track of those that are used. */
#pragma once

#include "csv/column_names.h"
#include "csv/reader.h"
#include "triad/runs.h"

/* The column with this meaning, or -1. Fails if there are two, unless one name says more than the other. */
int columns_find(const struct csv_reader *csv, enum meaning meaning);
/* The same for a column that will be used. */
int columns_take(struct csv_reader *csv, enum meaning meaning);
/* The same, but if it is absent, no other column may look like it. */
int columns_take_optional(struct csv_reader *csv, enum meaning meaning);
/* The same for the reward, which a cost may or may not stand for. */
int columns_take_reward(struct csv_reader *csv);
/* Fails if an unused column looks like a misspelling of this absent one, or holds its name. */
void columns_refuse_lookalike(const struct csv_reader *csv, enum meaning meaning);

struct numbered {
    int count;
    int *at;
};

/* The columns such as x0, x1, ... or obs_1, obs_2, ..., in that order. Fails at a gap.
 * With an `action` from 0, those such as xa2_0, xa2_1, ...; else it is -1. */
struct numbered columns_find_numbered(const struct csv_reader *csv, enum meaning meaning, int action);
struct numbered columns_use(struct csv_reader *csv, struct numbered columns);

triad_columns columns_report(const struct csv_reader *csv, const char *kind);
/* The unused columns, but for notes and the row numbers that pandas and R write first. */
struct numbered columns_find_remaining(const struct csv_reader *csv, int state_column);
