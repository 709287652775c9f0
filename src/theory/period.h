/* What one period of a target network, or one least-squares step, does to the weights. */
#ifndef TRIAD_THEORY_PERIOD_H
#define TRIAD_THEORY_PERIOD_H

#include "theory/system.h"

/* I minus the map of one period, of a restricted system. The map itself would round slow changes away.
 * One that is far too large to be stable comes at a size that a double can hold, with the exponent taken out. */
struct scaled period_change(struct scope *scope, const struct system *system);

#endif
