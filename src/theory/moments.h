/* The exact moments of sampled runs. */
#pragma once

#include "learn/model.h"

#define NO_GROWTH ((triad_growth){TRIAD_NO_VERDICT, NAN, NAN, NAN})

/* A rate that lies between two bounds. It is marginal unless both are further than `room` from 0, on one side. */
triad_growth growth_between(double rate, double low, double high, double room);
/* Of the runs' mean (order 1) or mean square (2), if that is quick to work out. Where the mean square shrinks,
 * almost every run stays bounded. */
triad_verdict quick_moment_verdict(struct scope *scope, const struct model *model, int order);
