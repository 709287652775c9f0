/* An axis of a sweep: a setting and its values, from text such as "alpha=2^-7..2^0" or "rule=td,tdc". */
#pragma once

#include "base/text.h"
#include "settings/settings.h"

enum { MOST_SWEEP_POINTS = 250000 };

struct axis {
    const struct setting *setting;
    double count;          /* known even where it is too large to list */
    struct strings values; /* empty past MOST_SWEEP_POINTS */
};

struct axis axis_parse(struct scope *scope, const char *text);
