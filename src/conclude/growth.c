/* The growth rate of a typical run (its Lyapunov exponent), measured by simulation. */
#include "math/elementary.h"
#include "math/linalg.h"
#include "math/statistics.h"
#include "theory/moments.h"
#include "theory/system.h"
#include "theory/verdict.h"

#include <gsl/gsl_cdf.h>

/* The same dynamics without rewards and without the directions that never move. Either would hold the weights
 * up, and hide how fast they shrink. The weights start in a random direction. */
static const triad_problem *moving_part(struct scope *scope, const struct model *model, struct matrix basis)
{
    triad_problem *problem = COPY(scope, triad_problem, model->plan.problem, 1);
    const struct matrix rows =
        matrix_product(scope, features_matrix(scope, &model->features), matrix_transpose(scope, basis));
    struct random random = random_seed(model->plan.settings.seed, indices_all(0), FOR_WEIGHTS);
    problem->features = features_from(scope, rows);
    problem->weights = NEW(scope, double, rows.columns);
    for (int i = 0; i < rows.columns; i++) {
        problem->weights[i] = random_normal(&random)[0];
    }
    problem->rewarded = false;
    problem->rows = COPY(scope, struct row, problem->rows, problem_row_count(problem));
    for (int i = 0; i < problem_row_count(problem); i++) {
        problem->rows[i].reward = 0;
    }
    return problem;
}

triad_growth triad_typical_growth(triad_settings settings, triad_error *error)
{
    SCOPE_OR_RETURN(scope, error, NO_GROWTH);
    const struct model *model = model_of(scope, settings);
    const char *obstacle = verdict_obstacle(scope, model);
    if (obstacle) {
        scope_fail(scope, "runs have no steady growth rate to measure, because %s", obstacle);
    }
    if (plan_step_falls(&model->plan)) {
        scope_fail(scope,
                   "runs have no steady growth rate to measure, because the step size falls; remove --alpha-decay");
    }
    const struct matrix basis = visited_basis(scope, model);
    if (basis.rows == 0) {
        return (triad_growth){TRIAD_MARGINAL, 0, 0, 0};
    }
    const int64_t half = (settings.steps + 1) / 2;
    settings = settings_in_steps(settings, half);
    settings.problem = moving_part(scope, model, basis);
    settings.tabular = 0;
    settings.weights = NULL;
    settings.checkpoints = 0;
    settings.record_every = 2 * half;
    const triad_curve *early = scope_adopt(scope, triad_run(settings, scope->error));
    settings.steps = 2 * half;
    const triad_curve *late = scope_adopt(scope, triad_run(settings, scope->error));

    double *rates = NEW(scope, double, late->runs);
    for (int64_t run = 0; run < late->runs; run++) {
        const double end = late->outcomes[run].log10_norm;
        rates[run] = isinf(end) ? end : (end - early->outcomes[run].log10_norm) * LN_10 / (double)half;
    }
    const struct spread spread = spread_of(rates, late->runs);
    const double runs = (double)late->runs;
    linalg_begin();
    const double reach = settings.expected || isinf(spread.mean) ? 0
                         : runs > 1 ? gsl_cdf_tdist_Pinv(0.975, runs - 1) * spread.sd / sqrt(runs)
                                    : NAN;
    return growth_between(spread.mean, spread.mean - reach, spread.mean + reach, 0);
}
