/* A problem as a plan sees it, with the three switches applied. It is constant, and threads share it. */
#pragma once

#include "approx/approximator.h"
#include "learn/plan.h"
#include "problem/problem.h"

struct model {
    struct plan plan;
    struct features features;
    struct approximator approximator;
    const double *initial; /* NULL if each run draws its own */
    const double *share;   /* how often each state is updated, per update: they add up to 1, except in a batch */
    enum policy evaluated; /* the policy whose values the rule learns, unless it is the greedy one */
    enum policy followed;  /* the policy that the sampler follows */

    /* The rest is the problem's, or a log's. */
    const struct pair *pairs;
    int most_actions;
    bool rewarded;
};

const struct model *model_make(struct scope *scope, const struct plan *plan);
/* The same from settings, which must name a problem. */
const struct model *model_of(struct scope *scope, triad_settings settings);
/* Sets the approximator and the initial weights, once `features` is in place. */
void model_approximate(struct scope *scope, struct model *model, const double *default_weights);
/* The values that the rule is meant to learn. */
double *model_true_values(struct scope *scope, const struct model *model);
/* Are those the best policy's? */
bool model_is_greedy(const struct model *model);
/* The value of each state under these weights. */
double *model_values(struct scope *scope, const struct model *model, const double *weights);
bool model_updates_all(const struct model *model);
/* The state that the cyclic sampler updates after this one. */
int model_next_in_cycle(const struct model *model, int state);
