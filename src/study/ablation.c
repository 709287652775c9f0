/* The eight combinations of the three ingredients. All keep the problem's dynamics, target, discount, initial
 * values and step size, and draw their updates by rollouts, so that each switch changes one thing. */
#include "triad.h"

triad_cell triad_ablation_cell(triad_settings settings, int index)
{
    static const char *const LABELS[] = {"all three",
                                         "bootstrapping + approximation",
                                         "off-policy + approximation",
                                         "approximation alone",
                                         "bootstrapping + off-policy",
                                         "bootstrapping alone",
                                         "off-policy alone",
                                         "none of the three"};
    triad_cell cell = {!(index & 2), !(index & 1), !(index & 4), LABELS[index & 7], settings};
    triad_settings *s = &cell.settings;
    s->sampler = "rollout";
    s->on_policy = cell.off_policy ? 0 : TRIAD_ON_POLICY;
    if (!cell.bootstrapping) {
        s->n_step = INFINITY;
        s->lambda = 0;
    }
    if (!cell.approximation) {
        const triad_settings defaults = triad_defaults(s->problem);
        s->tabular = 1;
        s->network = NULL;
        s->activation = defaults.activation;
        s->cap = defaults.cap;
        s->given = 0;
    }
    return cell;
}
