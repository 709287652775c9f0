/* The figure and the tables of an analysis. */
#pragma once

#include "conclude/diagnosis.h"
#include "conclude/edge_trials.h"
#include "report/result.h"

/* How sampled runs grow. */
struct sampled_growth {
    const triad_moments *moments; /* NULL if they cannot be had, */
    const char *refusal;          /* for this reason */
    triad_growth mean, root_mean_square, typical;
};

/* All that `triad analyze` finds. The words, the JSON and the page are each made from this alone. */
struct analysis_facts {
    const triad_analysis *analysis; /* without a verdict, its assumption says why there is none */
    const triad_conclusion *conclusion;
    const double *true_values, *limit_values; /* by state; the second is NULL without a limit */
    const triad_policy *policy;               /* greedy at the limit; NULL without one, or without control */
    const triad_balance *balance;
    int overused;                         /* the state whose imbalance permits the divergence, or -1 */
    const struct cured_runs *cured_runs;  /* by threshold */
    const struct sampled_growth *sampled; /* NULL unless it was asked for */
};

/* What would stop a drift, or how far a stable setting may move. Unless `all`, only settings with an edge. */
triad_table *thresholds_table(struct scope *scope, const struct analysis_facts *facts, bool all);
/* What its errors mean, or NULL if it gives none. */
const char *thresholds_note(const struct analysis_facts *facts);
triad_table *pushes_table(struct scope *scope, const triad_analysis *analysis);
triad_table *values_table(struct scope *scope, const struct analysis_facts *facts);
triad_table *growth_table(struct scope *scope, const struct sampled_growth *sampled);
/* "doubles every 290 steps" or "halves every 10 steps", for a growth of the logarithm per step that is not 0. */
const char *pace_words(struct scope *scope, double growth);

triad_figure *balance_figure(struct scope *scope, const triad_balance *balance, triad_settings settings);
void analysis_page(struct result *result, const struct analysis_facts *facts);
