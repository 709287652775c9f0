/* Gradient rules have G = [0, -A'; eta A, H] over (w, h), or over (w - h / eta, h) as TDC has. Their slow
 * eigenvalues go with the square of A, so they need more care than G's entries alone allow. */
#ifndef TRIAD_THEORY_SADDLE_H
#define TRIAD_THEORY_SADDLE_H

#include "theory/system.h"

/* Does a restricted system have this form? Then its limit has h = 0 and A w = b. */
bool saddle_fits(const struct system *system);
/* A system with the same eigenvalues, in that form exactly, and with w along axes that make A triangular. */
struct system saddle_sharpened(struct scope *scope, const struct system *system);

#endif
