/* --show-steps: the first updates, as one would work them by hand. */
#pragma once

#include "cli/cli.h"
#include "run/updates.h"

/* Those of the first run. Does nothing without --show-steps. */
void say_steps(struct call *call);
void say_updates(struct call *call, const struct updates *updates);
