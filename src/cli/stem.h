/* What the files and LaTeX labels of --out begin with. */
#pragma once

#include "cli/options.h"

/* That of --name, or else one like "baird-tdc-3fa9c1". The digits tell apart commands, and the contents of what
 * they read. The problem may be NULL. */
const char *stem_of(struct scope *scope, const struct options *options, const triad_problem *problem);
/* The values of --vary problem=..., if there is such an axis. */
struct strings varied_problems(struct scope *scope, const struct options *options);
