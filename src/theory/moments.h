/* The exact moments of sampled runs. */
#ifndef TRIAD_THEORY_MOMENTS_H
#define TRIAD_THEORY_MOMENTS_H

#include "learn/model.h"

/* True only if the mean square is quick to work out, and shrinks. Then almost every run stays bounded. */
bool mean_square_shrinks(struct scope *scope, const struct model *model);

#endif
