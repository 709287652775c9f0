/* The mistakes that can be named. update.c makes each from the unchanged rule. */
#pragma once

#include "learn/model.h"

enum mistake {
    NO_MISTAKE,
    NO_RATIO,
    RATIO_IS_PI,
    RATIO_INVERTED,
    RATIO_ON_TARGET,
    RATIO_ON_REWARD,
    GAMMA_1,
    GAMMA_1_IN_ERROR,
    NEXT_IS_CURRENT,
    ERROR_SIGN,
    END_BOOTSTRAPS_ITSELF,
    END_BOOTSTRAPS_START,
    TRACE_NOT_RESET,
    Q_WITH_RATIO,
    CORRECTION_SIGN,
    CORRECTION_ALONG_X,
    CORRECTION_WITHOUT_GAMMA,
    RESIDUAL_GRADIENT,
    SARSA,
    STEP_SIZES_SWAPPED,
    SUM_NOT_MEAN,
    H_BEFORE_W,
    W_BEFORE_H,
    TRACE_WITHOUT_RATIO,
    TRACE_WITHOUT_GAMMA,
    FOLLOWON_CURRENT_RATIO,
    IN_PLACE,
    /* These are no way to update. */
    FREQUENCIES,
    ROWS_ALIASED,
    MISTAKE_COUNT
};

struct mistake_entry {
    const char *name; /* two forms of one mistake share it, and lie together */
    unsigned needs;
    const char *symptom, *cure; /* the symptom follows "the steps match if" */
};

extern const struct mistake_entry MISTAKES[MISTAKE_COUNT];

/* Could it change anything, for this rule on this problem? */
bool mistake_applies(enum mistake mistake, const struct model *model);
/* Do the steps carry importance ratios other than 1? */
bool has_ratios(const struct model *model);
