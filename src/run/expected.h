/* Advances an agent by the exact expected update. */
#ifndef TRIAD_RUN_EXPECTED_H
#define TRIAD_RUN_EXPECTED_H

#include "learn/agent.h"

struct expected *expected_new(struct scope *scope, struct agent *agent);
void expected_advance(struct expected *expected, long steps);
/* Is it a matrix power by now, so that any number of steps is quick? */
bool expected_is_quick(const struct expected *expected);

#endif
