/* Many independent runs, of one plan or of several that share lanes, across vector lanes and threads. */
#pragma once

#include "learn/model.h"

/* Fills in one curve for each plan. `model` is that of the first plan. */
void ensemble_run(struct scope *scope, const struct model *model, const struct plan *plans, int count,
                  triad_curve *curves);
