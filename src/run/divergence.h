/* The one definition of a diverged run: its value error is ten times anything that could explain it. */
#pragma once

#include "learn/model.h"

enum { DIVERGED_FACTOR = 10 };

/* The largest of the initial values, the true values and the returns that the rewards could add up to. */
double explained_size(struct scope *scope, const struct model *model, const double *truth);
/* The value error at the expected update's limit; 0 if none is known. */
double limit_error(const triad_analysis *analysis);
/* The error past which that limit does not explain a run. It is never 0. */
double limit_line(const triad_analysis *analysis);
/* Are runs stopped at --cap? Then that is what an infinite size means. */
bool has_cap(struct scope *scope, const triad_settings *settings);
/* Would its analysis take well under a second? */
bool is_quick_to_analyze(const struct model *model);
/* The analysis with its limit, or NULL where there is none or it would take long. The scope owns it. */
const triad_analysis *quick_analysis(struct scope *scope, const struct model *model, triad_settings settings);
