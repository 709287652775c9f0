/* What a rule sees. It reads a step and its own state, and writes increments and its next state.
 * It never moves the weights. */
#pragma once

#include "math/lanes.h"

enum { MOST_TRACES = 2, MOST_CARRIES = 4, MOST_VECTORS = 4, MOST_PARAMETERS = 4 };

struct step {
    int n;              /* the number of weights */
    const lanes *x, *y; /* the gradients of this state's value and the next one's: their features, if linear */
    lanes value, next_value;
    lanes reward, gamma; /* gamma is 0 where the episode ends */
    lanes delta;         /* the TD error */
    lanes pi, mu, rho;   /* the action's probability under the target and the behaviour, and their ratio */
    /* Only for rules that ask for them. */
    const lanes *other_y; /* from a second, independent transition out of the same state */
    lanes other_weight;   /* its rho * gamma */
    lanes coin;           /* 0 or 1, fairly */
};

struct learner {
    int variant; /* the preset's */
    lanes alpha, lambda, eta, beta;
    lanes parameter[MOST_PARAMETERS]; /* in the order in which the rule declares them */
    lanes unit;                       /* a reward of 1, in the scale in which a run keeps its weights */
    const lanes *w, *h;
    lanes *dw, *dh;       /* assign every entry: they do not start at 0, and the engine applies the step size */
    lanes *trace, *carry; /* the memory: `traces` vectors one after another, and `carries` numbers */
    lanes *vector[MOST_VECTORS], *number, *matrices; /* its own state: as much as it declares, starting at 0 */
};

typedef void update_function(const struct learner *l, const struct step *t);
