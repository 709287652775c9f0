/* The mean field: everything that a sampler can draw, with its probability. The expected update is the rule
 * itself, summed over these transitions at the mean memory of each state. */
#ifndef TRIAD_THEORY_FIELD_H
#define TRIAD_THEORY_FIELD_H

#include "learn/agent.h"

enum { MOST_THEORY_SIZE = 2048, MOST_TERMS = 6000000 };

struct transition {
    double chance; /* given `from` */
    int from, to;  /* `to` may be END */
    int action;    /* -1 for a return of several steps */
    int other_to;
    double reward, gamma, pi, mu, other_weight, coin;
};

struct field {
    const struct model *model;
    struct transition *transitions;
    int count;
    lanes *memory, *next_memory; /* each state's mean; NULL for a rule without memory */
};

struct field field_new(struct scope *scope, const struct agent *agent);
struct sample sample_of(const struct transition *transition);
/* Adds `weight` times one transition's increment to agent->total. */
void field_add_transition(const struct field *field, struct agent *agent, const struct transition *transition,
                          double weight);
/* Adds the expected increment to agent->total, and works out next_memory. */
void field_add_mean(const struct field *field, struct agent *agent);
/* Moves on to next_memory, and says whether that changed it by more than rounding. */
bool field_advance_memory(struct field *field, const struct agent *agent, double tolerance);
/* Sets the memory to its long-run mean. */
void field_settle_memory(struct scope *scope, struct field *field, struct agent *agent);
/* Fails, with the reason, if the mean memory does not determine the mean update or that is not linear. */
void field_check_contract(struct scope *scope, const struct field *field, struct agent *agent);

#endif
