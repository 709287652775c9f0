/* One update by a rule of the registry, made rightly or with a mistake.
 *
 * Lane 1 is a shadow of lane 0 whose TD error is nudged. Their distance shows what a rounding error does. */
#pragma once

#include "check/mistakes.h"
#include "learn/agent.h"

/* A transition that a program may have drawn. */
struct move {
    int from, to; /* `to` may be END */
    int row;      /* of the problem's table */
    int restart;  /* after an ending, the state that END_BOOTSTRAPS_START looks at */
    double chance, reward, pi, mu;
};

struct updater {
    const struct rule *rule;
    enum mistake mistake;
    bool scales_all; /* the ratio multiplies a whole on-policy update */
    double nudge;
    lanes *w;                    /* the weights before the update */
    lanes *hidden;               /* h, the memory and the rule's own state; an update moves them on */
    lanes *change;               /* the update's change of w, and then of h */
    int n, second, memory, size; /* `hidden` has `size` numbers: `second` of h, then `memory`, then the rest */
    double work;                 /* so far, in numbers handled */

    struct agent *agent;
    lanes *features, *y, *kept;
};

struct updater updater_new(struct scope *scope, const struct model *model);
void updater_apply(struct updater *u, const struct move *move);
void updater_forget(struct updater *u);
