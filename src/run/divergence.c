#include "run/divergence.h"

#include <float.h>

double explained_size(struct scope *scope, const struct model *model, const double *truth)
{
    const triad_problem *problem = model->plan.problem;
    const double gamma = model->plan.settings.gamma;
    const struct block *mark = scope_mark(scope);
    const double *values = model->initial ? model_values(scope, model, model->initial) : NULL;
    double size = 0;
    for (int s = 0; s < problem->states; s++) {
        /* Drawn weights give values of about the size of the features. */
        const double initial =
            values ? values[s] : vector_norm(model->features.width, features_row(&model->features, s));
        size = fmax(size, fmax(fabs(initial), fabs(truth[s])));
    }
    for (int i = 0; i < problem_row_count(problem); i++) {
        size = fmax(size, fabs(problem->rows[i].reward) / (gamma < 1 ? 1 - gamma : 1));
    }
    scope_release(scope, mark);
    return size;
}

double limit_error(const triad_analysis *analysis)
{
    return analysis && analysis->limit ? analysis->limit_rmsve : 0;
}

double limit_line(const triad_analysis *analysis)
{
    return fmax(DIVERGED_FACTOR * limit_error(analysis), DBL_TRUE_MIN);
}

bool has_cap(struct scope *scope, const triad_settings *settings)
{
    return plan_uses(plan_rule(scope, settings), settings, setting_named("cap"));
}

/* Within these, an analysis takes about as long as a trial: one for its eigenvalues, and one for its matrix. */
enum { QUICK_WEIGHTS = 128, QUICK_PRODUCTS = 30000000 };

bool is_quick_to_analyze(const struct model *model)
{
    const double weights = model->approximator.weights;
    const double states = model->features.states;
    const double terms = model->plan.n_step > 1 && !model->plan.monte_carlo
                             ? states * states * (1 + states / 64)
                             : problem_row_count(model->plan.problem);
    return weights <= QUICK_WEIGHTS && terms * weights * model->features.width <= QUICK_PRODUCTS;
}

const triad_analysis *quick_analysis(struct scope *scope, const struct model *model, triad_settings settings)
{
    const triad_analysis *analysis =
        is_quick_to_analyze(model) ? triad_analyze(settings, TRIAD_EXPLAIN, &(triad_error){0}) : NULL;
    return analysis ? scope_adopt(scope, analysis) : NULL;
}
