/* The words of the ready-made figures and tables: settings and curves, as a person would say them. */
#pragma once

#include "base/grammar.h"
#include "base/number.h"
#include "report/table.h"
#include "triad.h"

static inline triad_tone tone_of(const triad_conclusion *conclusion)
{
    static const triad_tone TONES[] = {
        [TRIAD_UNKNOWN] = TRIAD_MUTED, [TRIAD_BOUNDED] = TRIAD_SETTLING, [TRIAD_UNBOUNDED] = TRIAD_DIVERGING};
    return TONES[conclusion->outcome];
}

/* "TD", or "neural TD". */
const char *learner_words(struct scope *scope, const triad_settings *settings);
/* The same with the length of its returns, as "4-step TD", where nothing else in a figure says it. */
const char *learner_on_returns(struct scope *scope, const triad_settings *settings);
/* "100 runs", or "the expected update". */
const char *runs_words(struct scope *scope, const triad_curve *curve);
/* "for 100 runs after 1,000 steps" */
const char *ending_words(struct scope *scope, const triad_curve *curve);
/* How many episodes reached the time limit, where some did. */
const char *timeout_words(struct scope *scope, const triad_curve *curve);
/* "(1.69, 6.77, …)" */
const char *weights_words(struct scope *scope, const double *weights, int count);
/* A value error, from its logarithm. What rounding leaves of one is 0. */
const char *error_amount(struct scope *scope, double log10_error, double log10_start);
/* "grows from 5.3 to 460", for two logarithms. */
const char *change_words(struct scope *scope, double first, double last);
/* A norm or an error of a curve, from its logarithm. It reads "stopped" where that is why there is none. */
struct table_cell size_cell(struct scope *scope, const triad_curve *curve, double log10_size);
/* A cap that was lowered also stops runs that would have come back. */
bool cap_is_low(struct scope *scope, const triad_settings *settings);
/* What must then follow "diverged"; else "". */
const char *or_stopped(struct scope *scope, const triad_settings *settings);
/* "0.542", "−∞" or "unknown" */
const char *return_amount(struct scope *scope, double amount);
/* "return from the start is 0.41; the best is 0.542" */
const char *policy_return_words(struct scope *scope, const triad_policy *policy);
/* The name of a setting, or of a sweep's axis: "step size α" for alpha. */
const char *axis_words(const char *name);
/* Adds one to the `names` of a triad_axis. */
void add_axis_name(struct text *names, const char *name);
