/* The verdict, from the spectrum. It is never read off a curve. */
#pragma once

#include "theory/system.h"

struct theory {
    const struct model *model;
    struct field field;
    struct system system;
    /* In the coordinates of the system's basis: G, or I minus the map of one period if the analysis is per period.
     */
    struct matrix judged;
    double worst[2]; /* its least stable eigenvalue */
};

/* A further flag for triad_analyze: the caller need not have a marginal update told from one that diverges. */
enum { ONLY_IF_STABLE = 1 << 8 };

/* Why there can be no verdict, by the settings or by the number of weights, or NULL. */
const char *verdict_obstacle(struct scope *scope, const struct model *model);
/* An analysis with no verdict, for this reason, and no numbers. */
triad_analysis verdict_none(const char *why);
/* Fills in the verdict, the spectrum, the growth and the largest step size. Fails if there is no verdict. */
struct theory verdict_find(struct scope *scope, const struct model *model, bool only_if_stable,
                           triad_analysis *analysis);
/* The growth of the expected update at this step size, from the eigenvalues of G. */
double growth_at(const triad_analysis *analysis, double alpha);
/* Adds the limit and its error, or the direction of escape and what pushes that way. */
void verdict_explain(struct scope *scope, const struct theory *theory, triad_analysis *analysis);
/* Adds the critical value of each dial. */
void verdict_find_thresholds(struct scope *scope, const struct theory *theory, triad_analysis *analysis);
/* The verdict and the margin alone, or TRIAD_NO_VERDICT where there is none. It never fails. */
triad_verdict verdict_or_none(triad_settings settings, double *margin);

/* Like verdict_find, for the greedy actions that the expected update ends up with. Where that cannot be told,
 * the verdict is TRIAD_NO_VERDICT and the assumption says why. */
struct theory greedy_verdict_find(struct scope *scope, const struct model *model, triad_analysis *analysis);
