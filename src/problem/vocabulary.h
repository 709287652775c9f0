/* The states and actions of a problem as its file names them, for reading a log that uses those names. */
#pragma once

#include "base/names.h"

/* An action that a state offers. Its rows lie together. In a control problem it is the pair of the same number. */
struct choice {
    int action, first_row, rows;
    double pi, mu;
};

struct vocabulary {
    struct names states, actions, terminal;
    const struct choice *choices;
    const int *first_choice; /* state s has choices first_choice[s] to first_choice[s + 1] - 1 */
};

/* Transitions that name no action share one, whose name is empty. */
static inline bool actions_are_named(const struct names *actions)
{
    return actions->count > 1 || *actions->at[0];
}
