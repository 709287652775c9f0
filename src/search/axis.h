/* An axis of a sweep, from text such as "alpha=2^-7..2^0", "problem=baird,kolter" or "target={a: 1};{b: 1}". */
#pragma once

#include "base/text.h"
#include "settings/settings.h"

enum { MOST_SWEEP_POINTS = 250000 };

struct axis {
    const char *name;
    enum { OF_SETTING, OF_PROBLEMS, OF_KEY } kind; /* the last is a key of the problem file */
    const struct setting *setting;                 /* NULL for the other kinds */
    double count;                                  /* known even where it is too large to list */
    struct strings values;                         /* empty past MOST_SWEEP_POINTS */
};

struct axis axis_parse(struct scope *scope, const char *text);
