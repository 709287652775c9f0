/* TD with momentum: each step goes on a little in the direction of the last. */
#include "learn/rule.h"

enum { MOMENTUM }; /* parameters */
enum { VELOCITY }; /* vectors */

INLINE void update(const struct learner *l, const struct step *t)
{
    lanes *v = l->vector[VELOCITY];
    for (int i = 0; i < t->n; i++) {
        v[i] = l->parameter[MOMENTUM] * v[i] + t->rho * t->delta * t->x[i];
        l->dw[i] = v[i];
    }
}

METHOD(.vectors = 1, .ratio_only = true);

const struct rule td_momentum_rules[] = {
    {"td_momentum", "TD with momentum", "v ← mv + ρδx; Δw = v", "ours", &method,
     .uses = USES_STEP_SIZE | USES_TARGET,
     .parameters = {{"momentum", "m", 0.9, 0, 1, "the share of the last step that goes on"}}},
    {0},
};
