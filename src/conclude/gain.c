#include "conclude/gain.h"

static const double GENTLE_GAIN = 0.25;   /* an eighth of the gain at which an update overshoots */
static const double LONGEST_TRACE = 0.99; /* for γλ, since a trace with 1 is still cut by the ends of episodes */

static double ratio_of(const struct model *model, const struct row *row)
{
    return model->followed == BEHAVIOUR && !model->pairs && row->mu > 0 ? row->pi / row->mu : 1;
}

bool multiplies_ratios(const struct model *model)
{
    const triad_problem *problem = model->plan.problem;
    for (int i = 0; i < problem_row_count(problem); i++) {
        if (ratio_of(model, &problem->rows[i]) != 1) {
            return model->plan.remembers || model->plan.n_step > 1;
        }
    }
    return false;
}

double largest_gain(const struct model *model)
{
    const triad_problem *problem = model->plan.problem;
    const struct features *f = &model->features;
    double gain = 0;
    double sum = 0;
    for (int s = 0; s < f->states; s++) {
        const double squares = vector_dot(f->width, features_row(f, s), features_row(f, s));
        sum += model->share[s] * squares;
        for (int i = problem->first_row[s]; i < problem->first_row[s + 1]; i++) {
            gain = fmax(gain, ratio_of(model, &problem->rows[i]) * squares);
        }
    }
    /* In a batch, every state may move the same weight at once. */
    return model->plan.sampler == BATCH ? sum : gain;
}

double gentle_step(const struct model *model)
{
    const triad_settings *s = &model->plan.settings;
    const double trace_length = 1 / (1 - fmin(s->gamma * model->plan.trace_lambda, LONGEST_TRACE));
    const double gain =
        model->plan.rule->solving ? 1 : largest_gain(model) * fmax(1, s->eta) * trace_length + s->l2;
    return GENTLE_GAIN / gain;
}

double smaller_step(const struct model *model)
{
    const double alpha = fmin(model->plan.settings.alpha / 4, gentle_step(model));
    const double unit = pow(10, floor(log10(alpha)));
    return floor(alpha / unit) * unit;
}
