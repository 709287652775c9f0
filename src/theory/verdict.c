#include "theory/verdict.h"

#include "base/linalg.h"

#include <stdlib.h>

const char *triad_verdict_name(triad_verdict verdict)
{
    static const char *const NAMES[] = {"none", "stable", "marginal", "diverges"};
    return NAMES[(unsigned)verdict <= TRIAD_DIVERGES ? verdict : TRIAD_NO_VERDICT];
}

double eigenvalue_margin(const double pair[2], bool of_map)
{
    return of_map ? 1 - hypot(pair[0], pair[1]) : pair[0];
}

static int compare(const double *a, const double *b, bool of_map)
{
    const double gap = eigenvalue_margin(a, of_map) - eigenvalue_margin(b, of_map);
    return gap != 0 ? (gap > 0) - (gap < 0) : (a[1] < b[1]) - (a[1] > b[1]);
}

static int by_real_part(const void *a, const void *b)
{
    return compare(a, b, false);
}

static int by_size(const void *a, const void *b)
{
    return compare(a, b, true);
}

static struct matrix sorted_eigenvalues(struct scope *scope, struct matrix m, bool of_map)
{
    const struct matrix values = linalg_eigenvalues(scope, m, NULL);
    qsort(values.entries, (size_t)values.rows, 2 * sizeof(double), of_map ? by_size : by_real_part);
    return values;
}

/* Two proofs that every real part is above `floor`, which hold however sensitive the eigenvalues are:
 * rows that their diagonals dominate, or a positive definite symmetric part. */
static bool is_provably_stable(struct scope *scope, struct matrix g, double floor)
{
    const struct matrix symmetric = matrix_transpose(scope, g);
    matrix_add(symmetric, 0, 0, 1, g);
    bool dominant = true;
    for (int i = 0; i < g.rows; i++) {
        double lead = ENTRY(g, i, i) + fabs(ENTRY(g, i, i));
        for (int j = 0; j < g.columns; j++) {
            lead -= fabs(ENTRY(g, i, j));
        }
        dominant &= lead > floor;
        ENTRY(symmetric, i, i) -= 2 * floor;
    }
    return dominant || linalg_is_positive_definite(scope, symmetric);
}

/* A repeated eigenvalue can be wrong by far more than rounding, so shake the matrix and see how far it moves. */
static double margin_tolerance(struct scope *scope, struct matrix m, double scale, const triad_analysis *analysis)
{
    double tolerance = 1e-12 * scale;
    if (!analysis->per_period && analysis->margin > tolerance && is_provably_stable(scope, m, tolerance)) {
        return tolerance;
    }
    struct random random = random_seed(0, indices_all(0), FOR_PROBES);
    for (int trial = 0; trial < 4; trial++) {
        const struct block *mark = scope_mark(scope);
        const struct matrix shaken = matrix_part(scope, m, 0, 0, m.rows, m.columns);
        for (long i = 0; i < (long)m.rows * m.columns; i++) {
            shaken.entries[i] += 1e-13 * scale * (2 * random_uniform(&random)[0] - 1);
        }
        const double *worst = sorted_eigenvalues(scope, shaken, analysis->per_period).entries;
        tolerance = fmax(tolerance, 4 * fabs(eigenvalue_margin(worst, analysis->per_period) - analysis->margin));
        scope_release(scope, mark);
    }
    return tolerance;
}

/* What one period does to the weights. With a periodic copy, it begins with the copy equal to them. */
static struct scaled period_map(struct scope *scope, const struct system *system)
{
    const int n = system->g.rows;
    const int size = system->g.columns;
    const long period = system->plan->settings.target_period;
    struct scaled map = {matrix_part(scope, system_step(scope, system), 0, 0, size, size), 0};
    if (period > 1) {
        map = scaled_power(scope, map, period);
        const struct matrix from_copy = matrix_part(scope, map.m, 0, n, n, n);
        map.m = matrix_part(scope, map.m, 0, 0, n, n);
        matrix_add(map.m, 0, 0, 1, from_copy);
    }
    return map;
}

static void measure_steps(const struct plan *plan, bool has_idle_weights, triad_analysis *analysis)
{
    const double alpha = plan->alpha;
    analysis->growth = -INFINITY;
    analysis->max_alpha = has_idle_weights && plan->settings.l2 > 0 ? 2 / plan->settings.l2 : INFINITY;
    for (int i = 0; i < analysis->rank; i++) {
        const double real = analysis->eigenvalues[i][0];
        const double size = hypot(real, analysis->eigenvalues[i][1]);
        const double change = fmax(-1, alpha * size * alpha * size - 2 * alpha * real);
        analysis->growth = fmax(analysis->growth, log1p(change) / 2);
        analysis->max_alpha = fmin(analysis->max_alpha, 2 * real / size / size);
    }
    analysis->max_alpha = analysis->verdict == TRIAD_STABLE ? analysis->max_alpha : NAN;
}

static const char *assumption_of(const struct plan *plan, bool per_period)
{
    if (plan->rule->backup >= NEXT_GREEDY) {
        return per_period
                   ? "the expected update at these settings, while the initial weights' greedy actions stay greedy"
                   : "the expected update with a small step, while the initial weights' greedy actions stay greedy";
    }
    if (plan->rule->traits & LOOKS_AHEAD) {
        return "the expected update as the step size, and so the trial step, shrinks";
    }
    return per_period ? "the expected update at these settings" : "the expected update with a small enough step";
}

struct theory verdict_find(struct scope *scope, const struct model *model, triad_analysis *analysis)
{
    struct theory theory = {.model = model};
    const struct plan *plan = &theory.model->plan;
    if (plan_lacks_verdict(plan)) {
        scope_fail(scope, "there is no exact verdict, because %s; 'triad run' simulates it",
                   plan_lacks_verdict(plan));
    }
    theory.probe = probe_new(scope, theory.model, true);
    theory.system = system_new(scope, theory.model, &theory.probe);
    const struct system restricted = system_restricted(scope, &theory.system);
    const bool per_period = plan->has_target || plan->rule->fit;
    *analysis = (triad_analysis){.verdict = TRIAD_MARGINAL,
                                 .assumption = assumption_of(plan, per_period),
                                 .per_period = per_period,
                                 .weights = theory.probe.agent->n,
                                 .max_alpha = NAN,
                                 .limit_rmsve = NAN,
                                 .best_rmsve = NAN};
    if (restricted.g.rows == 0) { /* every updated state has zero features, so nothing moves */
        return theory;
    }

    /* A map that is far too large to be stable is judged at a size that a double can hold. */
    const struct scaled map = per_period ? period_map(scope, &restricted) : (struct scaled){restricted.g, 0};
    const double held = fmin(map.exponent, 400);
    theory.judged = matrix_new(scope, map.m.rows, map.m.rows);
    matrix_add(theory.judged, 0, 0, times_power_of_two(1, held), map.m);
    const struct matrix values = sorted_eigenvalues(scope, theory.judged, per_period);
    analysis->rank = values.rows;
    analysis->eigenvalues = (const double(*)[2])values.entries;
    analysis->margin = eigenvalue_margin(values.entries, per_period);
    const double scale = per_period ? fmax(1, matrix_norm(theory.judged)) : restricted.scale;
    analysis->tolerance = margin_tolerance(scope, theory.judged, scale, analysis);
    analysis->verdict = analysis->margin > analysis->tolerance    ? TRIAD_STABLE
                        : analysis->margin < -analysis->tolerance ? TRIAD_DIVERGES
                                                                  : TRIAD_MARGINAL;
    if (!per_period) {
        measure_steps(plan, theory.system.basis.rows < theory.system.basis.columns, analysis);
        return theory;
    }
    analysis->growth =
        (log1p(-analysis->margin) + (map.exponent - held) * log(2)) / (double)plan->settings.target_period;
    for (int i = 0; i < 2 * values.rows; i++) {
        values.entries[i] = times_power_of_two(values.entries[i], map.exponent - held);
    }
    analysis->margin = eigenvalue_margin(values.entries, true);
    return theory;
}
