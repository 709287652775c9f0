/* The verdict of a rule whose greedy actions change as it learns. */
#ifndef TRIAD_THEORY_GREEDY_H
#define TRIAD_THEORY_GREEDY_H

#include "theory/verdict.h"

/* Like verdict_find, for the greedy actions that the expected update ends up with. Where that cannot be told,
 * the verdict is TRIAD_NO_VERDICT and the assumption says why. */
struct theory greedy_verdict_find(struct scope *scope, const struct model *model, triad_analysis *analysis);

#endif
