/* Draws transitions from a problem's table: along a trajectory, as rollouts, or state by state. */
#ifndef TRIAD_RUN_SAMPLER_H
#define TRIAD_RUN_SAMPLER_H

#include "learn/agent.h"

/* Constant, and shared by all the samplers of a model. */
const struct tables *tables_new(struct scope *scope, const struct model *model);

struct sampler {
    /* Separate streams, so that a copy of `moves` foresees a trajectory, and all rules see the same one. */
    struct random moves, starts, stops, extras;
    indices state;
    const struct tables *tables;
    int live; /* the lanes in use */
};

struct sampler sampler_new(const struct tables *tables, indices run, int live);
/* Draws up to RESCALE_EVERY transitions, into an array that was zeroed before its first use. */
void sampler_draw(struct sampler *sampler, struct transition *transitions, int count);
/* For epsilon-greedy behaviour: keeps the drawn action with probability epsilon, and else takes the greedy one. */
void sampler_exploit(struct sampler *sampler, struct agent *agent, const lanes *weights);

#endif
