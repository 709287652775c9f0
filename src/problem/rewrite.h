/* The file of a problem that has been changed. */
#pragma once

#include "base/text.h"
#include "problem/problem.h"

/* A file that opens as this problem. It is the problem's own, unless keys were replaced; then comments are lost. */
struct text problem_file(struct scope *scope, const triad_problem *problem);
