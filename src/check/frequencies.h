/* How often a history takes each transition, against how often it should. */
#pragma once

#include "base/scope.h"
#include "problem/problem.h"

struct frequencies {
    const triad_problem *problem;
    int rows;
    /* For each row of the problem: its chance at this step before and after seeing it, and their sums so far. */
    double *prior, *posterior, *expected, *seen;
    double *expected_there; /* the same as `expected`, but given the states that the steps did start in */
};

/* The transitions of one action, state or row. */
struct cell {
    enum cell_kind { BY_ACTION, BY_ROW, BY_STATE } kind;
    int index;
    double seen, expected;
};

struct frequencies frequencies_new(struct scope *scope, const triad_problem *problem);
/* Adds this step's chances to their sums if it `counts`, and returns the probability of what the file shows. A step
 * that several transitions explain is shared among them, so what cannot be seen never counts against a program. */
double frequencies_step(struct frequencies *f, bool counts);
void frequencies_clear(struct frequencies *f);
/* Is some cell far too rare or common? If so, `skew` gets the worst of the first kind that has one. Actions and
 * rows are judged from the states that were visited, which a time limit or another start does not change. */
bool frequencies_is_skewed(const struct frequencies *f, struct cell *skew);
