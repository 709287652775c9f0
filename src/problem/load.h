/* The keys of a problem file, for whatever replaces them. triad/problems.h has the calls that open one. */
#pragma once

#include "base/text.h"

/* The key as a problem file spells it, or NULL if there is none of this name. */
const char *problem_key_named(const char *name);
