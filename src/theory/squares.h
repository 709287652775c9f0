/* Residual gradients descend a sum of squares, so G = E' D E, with rows x - gamma y. A frequent state's row
 * reaches into the features of rare next states, so only E's own axes keep the small parts of G. */
#ifndef TRIAD_THEORY_SQUARES_H
#define TRIAD_THEORY_SQUARES_H

#include "theory/system.h"

/* If the probed system is such a sum, turns it, and `axes` with it, to E's axes. */
void squares_turn(struct scope *scope, const struct field *field, struct system *system, struct matrix *axes);

#endif
