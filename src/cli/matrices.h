/* analyze --matrices. */
#pragma once

#include "cli/cli.h"

void say_matrices(struct call *call, const triad_analysis *analysis);
