/* What a finished scan says: where the dial is stable, and whether the values are of any use there. */
#ifndef TRIAD_THEORY_RANGES_H
#define TRIAD_THEORY_RANGES_H

#include "theory/scan.h"

/* The stable value beside a change of verdict that is nearest to `present`, or NAN. */
double ranges_critical(const struct scan *scan, double present);
/* As "γ < 0.882353". NULL if no other value than the present one has a verdict.
 * A whole dial is known to be stable from `tail` on, which may be infinite. */
const char *ranges_in_words(const struct scan *scan, const char *symbol, double tail);
/* How the limit near `critical` is no better than zero weights, or NULL. */
const char *ranges_warning(const struct scan *scan, double critical);

#endif
