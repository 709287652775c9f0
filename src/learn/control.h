/* Choosing among the actions of a state. Each function takes any pair of that state. */
#ifndef TRIAD_LEARN_CONTROL_H
#define TRIAD_LEARN_CONTROL_H

#include "learn/agent.h"

/* The pair with the highest value under w. Ties go to the first action. */
indices control_greedy(struct agent *agent, const lanes *w, indices pair);
/* The mean value of the state's actions: under the target, or under the behaviour if the target is greedy. */
lanes control_expected_value(struct agent *agent, const lanes *w, indices pair);
/* Cuts the trace unless the action taken is greedy. */
void control_cut_trace(struct agent *agent, indices taken);

#endif
