/* Proofs that a whole-number dial is stable from some value on. Each returns that value, or infinity. */
#pragma once

#include "theory/system.h"

enum { LONGEST_RETURN = 100000 };

/* The model has a return of two steps. */
double tail_of_returns(struct scope *scope, const struct model *model);
/* The model has a target period of 2. */
double tail_of_periods(struct scope *scope, const struct model *model);
