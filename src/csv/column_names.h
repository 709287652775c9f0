/* What a name means: one vocabulary for the columns of logs, transitions and features, and the keys of problems. */
#pragma once

#include "base/text.h"

enum meaning {
    COLUMN_STATE,
    COLUMN_NEXT_STATE,
    COLUMN_FEATURE,
    COLUMN_NEXT_FEATURE,
    COLUMN_ACTION_FEATURE,
    COLUMN_NEXT_ACTION_FEATURE,
    COLUMN_NAME, /* of a row of features */
    COLUMN_ACTION,
    COLUMN_NEXT_ACTION,
    COLUMN_PROBABILITY,
    COLUMN_REWARD,
    COLUMN_COST,
    COLUMN_GAMMA,
    COLUMN_PI,
    COLUMN_NEXT_PI,
    COLUMN_MU,
    COLUMN_ACTION_CHANCE, /* mu, but recorded in on-policy logs too */
    COLUMN_RHO,
    COLUMN_TERMINATED,
    COLUMN_CONTINUES,
    COLUMN_DONE, /* terminated, or perhaps truncated */
    COLUMN_TRUNCATED,
    COLUMN_TIMEOUT, /* truncated, and a `done` beside it is no termination */
    COLUMN_EPISODE,
    COLUMN_STEP,
    COLUMN_FIRST, /* RLDS's three flags */
    COLUMN_LAST,
    COLUMN_IS_TERMINAL,
    COLUMN_STEP_TYPE, /* TF-Agents' two */
    COLUMN_NEXT_STEP_TYPE,
    COLUMN_ROW_NUMBER,
    COLUMN_NOTE,
    COLUMN_INFO, /* Gymnasium's dictionary, which may tell of a time limit */
    COLUMN_UNNEEDED,
    COLUMN_MEANINGS
};

enum { LONGEST_COLUMN_NAME = 40 };

/* A name in lower case, without what separates its words. */
struct column_name {
    char whole[LONGEST_COLUMN_NAME];
    char stem[LONGEST_COLUMN_NAME]; /* without its numbers too */
    int count;                      /* of those: 1 in obs_3, and 2 in xa0_3 */
    int64_t first, last;
    bool is_nested; /* under "next", as in TorchRL's next.reward */
};

struct column_name column_name_of(const char *text);
/* Which of the meaning's spellings a whole name or a stem is, from 0 for Triad's own, or -1. */
int column_spelling(const char *word, enum meaning meaning);
/* Triad's own name. */
const char *column_own_name(struct scope *scope, enum meaning meaning);
/* Has the name this meaning, with or without numbers? */
bool column_means(const struct column_name *name, enum meaning meaning);
/* The same for any cell of a row. */
bool column_is_among(struct strings row, enum meaning meaning);
/* Does the name hold a word such as "reward" in "mean_reward"? */
bool column_hints_at(struct scope *scope, const struct column_name *name, enum meaning meaning);
bool column_is_known(const struct column_name *name);
