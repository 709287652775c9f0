/* Adagrad (Duchi, Hazan and Singer 2011) and Adam (Kingma and Ba 2015). */
#ifndef TRIAD_LEARN_OPTIMIZER_H
#define TRIAD_LEARN_OPTIMIZER_H

#include "learn/plan.h"

struct optimiser *optimiser_new(struct scope *scope, enum optimizer kind, int count);
/* Replaces an increment by the direction of the step. */
void optimiser_reshape(struct optimiser *optimiser, lanes *increment);

#endif
