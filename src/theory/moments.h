/* The exact moments of sampled runs. */
#pragma once

#include "learn/model.h"

#define NO_GROWTH ((triad_growth){TRIAD_NO_VERDICT, NAN, NAN, NAN})

/* A rate that lies between two bounds. It is marginal unless both are further than `room` from 0, on one side. */
triad_growth growth_between(double rate, double low, double high, double room);
/* True only if the mean square is quick to work out, and shrinks. Then almost every run stays bounded. */
bool mean_square_shrinks(struct scope *scope, const struct model *model);
