/* The verdict along one dial: at the values asked for, and then wherever it changes or might. */
#pragma once

#include "base/scope.h"
#include "settings/settings.h"
#include "triad/theory.h"

struct scan_point {
    double value;
    triad_verdict verdict;
    const triad_analysis *analysis; /* NULL if there is no verdict */
    struct scan_point *next;        /* at the next larger value */
};

struct scan {
    struct scope *scope;
    const struct setting *setting;
    triad_settings settings;
    bool is_whole;
    bool is_costly; /* each verdict takes a run, so a change is found to fewer digits */
    struct scan_point *first;
};

triad_settings scan_settings(const struct scan *scan, double value);
const struct scan_point *scan_add(struct scan *scan, double value);
/* Narrows down every change. On a real dial, also looks closer wherever an eigenvalue may touch the edge. */
void scan_refine(struct scan *scan);
/* Judges up to `most` of the whole values that lie between stable ones, the lowest first. */
void scan_fill(struct scan *scan, int most);

static inline bool point_is_stable(const struct scan_point *point)
{
    return point && point->verdict == TRIAD_STABLE;
}

/* What a finished scan says: where the dial is stable, and whether the values are of any use there. */
/* The stable value beside a change of verdict that is nearest to `present`, or NAN. */
double ranges_critical(const struct scan *scan, double present);
/* As "γ < 0.882353". NULL if no other value than the present one has a verdict.
 * A whole dial is known to be stable from `tail` on, which may be infinite. */
const char *ranges_in_words(const struct scan *scan, const char *symbol, double tail);
/* How the limit near `critical` is no better than zero weights, or NULL. */
const char *ranges_warning(const struct scan *scan, double critical);
