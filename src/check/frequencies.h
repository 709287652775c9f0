/* How often a history takes each transition, against how often it should. */
#pragma once

#include "check/edit.h"

struct frequencies {
    const triad_problem *problem;
    int rows;
    /* For each row of the problem: its chance at this step before and after seeing it, and their sums so far. */
    double *prior, *posterior, *expected, *seen;
    double *expected_there; /* the same as `expected`, but given the states that the steps did start in */
    int steps;
    int *last_step, *kind_steps; /* for each kind of update: the last step that it could have made, and all */
    double *last;                /* the posterior of the step before */
    double *lift,
        *lift_after; /* how much likelier this step makes each state, and the one that each action led to */
    /* For states that are drawn afresh: the log of the odds that they follow on from the last step instead, always
     * after each action, and lastly half of the time. If none does, such odds reach K with a chance below 1/K. */
    double *linkage;
};

/* The transitions of one action, state or row. */
struct cell {
    enum cell_kind { BY_ACTION, BY_ROW, BY_STATE } kind;
    int index;
    double seen, expected;
    double odds; /* the log of the odds against any cell being so far off by chance */
};

/* Chernoff's bound is loose, so odds that rest on it alone are truly about ten times longer. */
static const double DOUBTFUL_ODDS = 1e3;
static const double DAMNING_ODDS = 1e6;

enum { ANY_ACTION = -1, KINDS_PER_ACTION = 4 };

/* The updates for one action that go on, or that end an episode with a reward of one sign. */
struct update_kind {
    int action;
    bool ends;
    const struct row *only; /* its transition, if it has just one */
    bool moves;             /* its ratio is not always 0 */
    int seen;               /* the steps that it could have made */
    double expected;        /* from the states that were visited */
};

struct frequencies frequencies_new(struct scope *scope, const triad_problem *problem);
/* Adds this step's chances to their sums if it `counts`, and returns the probability of what the file shows. A step
 * that several transitions explain is shared among them, so what cannot be seen never counts against a program. */
double frequencies_step(struct frequencies *f, bool counts);
void frequencies_clear(struct frequencies *f);
/* The worst cell of the first kind that has one past these odds; else a cell whose odds are 0. Actions and rows are
 * judged from the states that were visited, which a time limit or another start does not change. */
struct cell frequencies_skew(const struct frequencies *f, double odds);
/* Do states that should be drawn afresh follow on from the step before too often? */
bool frequencies_are_linked(const struct frequencies *f);
struct update_kind frequencies_kind(const struct frequencies *f, int kind);
/* Minus the logarithm of a bound on the chance of a count so far from its mean. */
double count_surprise(double seen, double expected);
