/* Adagrad (Duchi, Hazan and Singer 2011) and Adam (Kingma and Ba 2015). */
#pragma once

#include "learn/plan.h"

struct optimizer_state *optimizer_new(struct scope *scope, enum optimizer kind, int count);
/* Replaces an increment by the direction of the step. */
void optimizer_reshape(struct optimizer_state *optimizer, lanes *increment);
