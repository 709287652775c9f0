/* What a rule sees. It reads a step and its own memory, and writes increments and its next memory.
 * It never moves the weights. docs/extending.md shows how to write one. */
#ifndef TRIAD_LEARN_STEP_H
#define TRIAD_LEARN_STEP_H

#include "math/lanes.h"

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
    lanes alpha, lambda, eta, beta, mix;
    double least_chance, most_chance; /* the range of max(pi, mu) over the problem's actions */
    lanes unit;                       /* a reward of 1, in the scale in which a run keeps its weights */
    const lanes *w, *h;
    lanes *dw, *dh;
    lanes *trace, *carry; /* the memory: `traces` vectors one after another, and `carries` numbers */
    lanes *sums;          /* for least squares */
};

typedef void update_function(const struct learner *l, const struct step *t);

/* One move of each lane's run, as a sampler draws it. */
struct sample {
    indices from, to;
    lanes reward, gamma, rho, pi, mu;
    indices other_to;
    lanes other_weight, coin;
    const lanes *x, *y; /* the features of `from` and `to`, if they have been fetched already */
};

INLINE void step_begin(struct step *step, const struct sample *t, int n, const lanes *x, const lanes *y)
{
    step->n = n;
    step->x = x;
    step->y = y;
    step->reward = t->reward;
    step->gamma = t->gamma;
    step->pi = t->pi;
    step->mu = t->mu;
    step->rho = t->rho;
}

INLINE void step_set_values(struct step *t, lanes unit, lanes value, lanes next_value)
{
    t->value = value;
    t->next_value = next_value;
    t->delta = t->reward * unit - value + t->gamma * next_value;
}

#endif
