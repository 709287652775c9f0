#include "theory/matrices.h"

#include "theory/system.h"

static const struct fraction ONE = {1, 1, 1};

static struct fractions typed_column(struct scope *scope, const double *x, int count)
{
    return fractions_of(scope, (struct matrix){count, 1, COPY(scope, double, x, count)}, true);
}

static struct fraction chance_of(const struct row *row, enum policy policy)
{
    return fraction_product(fraction_of(row->probability), fraction_of(policy == TARGET ? row->pi : row->mu));
}

static void add_to(struct fraction *sum, struct fraction a, struct fraction b)
{
    *sum = fraction_sum(*sum, fraction_product(a, b));
}

/* Long-run frequencies have been rounded on the way. Fractions near them count only if they balance exactly, in
 * the chain that follows the policy with probability `going_on`, and else begins again at `start`. */
static struct fractions frequencies(struct scope *scope, const triad_problem *problem, const double *rounded,
                                    enum policy policy, double going_on, struct fractions start)
{
    const int n = problem->states;
    const struct fractions d = fractions_new(scope, n, 1);
    const struct fractions next = fractions_new(scope, n, 1);
    struct fraction restarts = ONE;
    for (int s = 0; s < n; s++) {
        d.entries[s] = fraction_near(rounded[s], 1e-13);
    }
    for (const struct row *row = problem->rows; row < problem->rows + problem_row_count(problem); row++) {
        if (row->to != END) {
            const struct fraction flow = fraction_product(
                d.entries[row->from], fraction_product(fraction_of(going_on), chance_of(row, policy)));
            add_to(&next.entries[row->to], flow, ONE);
            restarts = fraction_difference(restarts, flow);
        }
    }
    bool balances = true;
    for (int s = 0; s < n; s++) {
        add_to(&next.entries[s], restarts, start.entries[s]);
        const struct fraction gap = fraction_difference(next.entries[s], d.entries[s]);
        balances &= gap.bottom && !gap.top;
    }
    return balances ? d : fractions_of(scope, (struct matrix){n, 1, COPY(scope, double, rounded, n)}, false);
}

static struct fractions shares_of(struct scope *scope, const struct model *model)
{
    const triad_problem *problem = model->plan.problem;
    const int n = problem->states;
    const struct fractions visits =
        frequencies(scope, problem, problem->visits, BEHAVIOUR, 1, typed_column(scope, problem->start, n));
    if (model->share == problem->visits) {
        return visits;
    }
    if (model->plan.kappa > 0) {
        return frequencies(scope, problem, model->share, model->evaluated, model->plan.kappa,
                           problem->distribution ? typed_column(scope, problem->distribution, n) : visits);
    }
    return typed_column(scope, model->share, n);
}

static void add_problem(struct scope *scope, const struct model *model, struct matrices *m)
{
    const struct plan *plan = &model->plan;
    const int n = plan->problem->states;
    const triad_problem *problem = plan->problem;
    if (plan->maximises) {
        const double *values =
            plan->monte_carlo ? model_true_values(scope, model) : model_values(scope, model, model->initial);
        problem = problem_greedy_for(scope, problem, values, plan->settings.gamma);
    }
    m->features = fractions_of(scope, features_matrix(scope, &model->features), true);
    m->d = shares_of(scope, model);
    m->p = fractions_new(scope, n, n);
    m->r = fractions_new(scope, n, 1);
    for (const struct row *row = problem->rows; row < problem->rows + problem_row_count(problem); row++) {
        const struct fraction chance = chance_of(row, model->evaluated);
        add_to(&m->r.entries[row->from], chance, fraction_of(row->reward));
        if (row->to != END) {
            add_to(&FRACTION(m->p, row->from, row->to), chance, ONE);
        }
    }
}

/* I - factor P */
static struct fractions identity_less(struct scope *scope, struct fraction factor, struct fractions p)
{
    const struct fractions m = fractions_new(scope, p.rows, p.rows);
    for (int i = 0; i < p.rows; i++) {
        for (int j = 0; j < p.rows; j++) {
            FRACTION(m, i, j) =
                fraction_difference(fraction_of(i == j), fraction_product(factor, FRACTION(p, i, j)));
        }
    }
    return m;
}

/* Phi' D (I - gamma lambda P)^-1 X, or nothing if there is no inverse. */
static struct fractions projected(struct scope *scope, const struct matrices *m, struct fraction decay,
                                  struct fractions x)
{
    const struct fractions weighted = fractions_new(scope, m->features.columns, m->features.rows);
    for (int i = 0; i < weighted.rows; i++) {
        for (int s = 0; s < weighted.columns; s++) {
            FRACTION(weighted, i, s) = fraction_product(FRACTION(m->features, s, i), m->d.entries[s]);
        }
    }
    x = fractions_solve(scope, identity_less(scope, decay, m->p), x);
    return x.entries ? fractions_product(scope, weighted, x) : x;
}

/* Entry by entry, since features may have any units. The terms of an entry are about row size x column size. */
static bool agree(struct fractions closed, struct fractions probed, const double *rows, const double *columns)
{
    bool all = closed.rows == probed.rows;
    for (int i = 0; all && i < probed.rows; i++) {
        for (int j = 0; j < probed.columns; j++) {
            const double entry = FRACTION(probed, i, j).value;
            all &= fabs(FRACTION(closed, i, j).value - entry) <= 1e-12 * (fabs(entry) + rows[i] * columns[j]);
        }
    }
    return all;
}

/* Takes TD's closed form in place of the probed A and b, if the rule has it. */
static void try_closed_form(struct scope *scope, const struct plan *plan, struct matrices *m, struct matrix terms)
{
    if (plan->settings.l2 > 0 || (plan->n_step > 1 && isfinite(plan->n_step))) {
        return; /* these can come as near to it as one likes */
    }
    const double lambda = plan->monte_carlo ? 1 : plan->settings.lambda;
    const struct fraction gamma = fraction_of(plan->settings.gamma);
    const struct fraction decay = fraction_product(gamma, fraction_of(lambda));
    const struct fractions a =
        projected(scope, m, decay, fractions_product(scope, identity_less(scope, gamma, m->p), m->features));
    const struct fractions b = projected(scope, m, decay, m->r);
    const double reward = matrix_norm(fractions_values(scope, m->r));
    double *sizes = NEW(scope, double, terms.rows);
    for (int i = 0; i < terms.rows; i++) {
        sizes[i] = sqrt(ENTRY(terms, i, i));
    }
    if (agree(a, m->a, sizes, sizes) && agree(b, m->b, sizes, &reward)) {
        m->a = fractions_are_exact(a) ? a : m->a;
        m->b = fractions_are_exact(b) ? b : m->b;
        m->formula = lambda == 0   ? "A = ΦᵀD(I − γP)Φ and b = ΦᵀDr"
                     : lambda == 1 ? "A = ΦᵀDΦ and b = ΦᵀD(I − γP)⁻¹r"
                                   : "A = ΦᵀD(I − γλP)⁻¹(I − γP)Φ and b = ΦᵀD(I − γλP)⁻¹r";
    }
}

/* Fills in A and b, and returns the size of the terms of each entry of A. */
static struct matrix probe_update(struct scope *scope, const struct model *model, struct matrices *m)
{
    const struct field field = field_settled(scope, model, true);
    const struct system system = system_of_map(scope, &model->plan, field_affine_map(scope, &field, NULL));
    const struct matrix a = system_square(scope, &system);
    const struct features sizes =
        features_from(scope, matrix_sizes(scope, features_matrix(scope, &model->features)));
    const struct matrix terms = feature_products(scope, &sizes, model->share, NULL);
    for (int i = 0; i < a.rows; i++) {
        for (int j = 0; j < a.rows; j++) { /* an entry whose terms have cancelled is 0 */
            const double noise = SYSTEM_ROUNDING * ENTRY(terms, i % terms.rows, j % terms.rows);
            ENTRY(a, i, j) = fabs(ENTRY(a, i, j)) <= noise ? 0 : ENTRY(a, i, j);
        }
    }
    m->a = fractions_of(scope, a, false);
    m->b = fractions_of(scope, (struct matrix){a.rows, 1, system.c}, false);
    return terms;
}

/* The w of A⁻¹b, or nothing if A is singular. */
static struct fractions solution_of(struct scope *scope, const struct matrices *m, int weights)
{
    struct fractions solution = fractions_solve(scope, m->a, m->b);
    /* Rounding hides a singular A from the elimination. */
    const bool is_exact = fractions_are_exact(m->a) && fractions_are_exact(solution) &&
                          fractions_are_exact(fractions_solve(scope, m->a, m->a));
    if (!solution.entries ||
        (!is_exact && frame_of(scope, fractions_values(scope, m->a), NULL, 1e-11).rank < m->a.rows)) {
        return (struct fractions){0};
    }
    solution.rows = weights;
    return solution;
}

/* A has the square of the features' spread, so its entries can lose a direction that the features still have.
 * Along the axes on which the verdict was found, they keep it. */
static void solve_along_axes(struct scope *scope, const struct model *model, struct matrices *m)
{
    const struct field field = field_settled(scope, model, true);
    const struct system system = system_new(scope, &field);
    if (!system.turned) {
        return;
    }
    const struct model *turned = model_along(scope, model, system.visited);
    struct matrices along = {0};
    probe_update(scope, turned, &along);
    const struct fractions solution = solution_of(scope, &along, model->features.count);
    if (solution.entries) {
        const struct matrix back = matrix_transpose(scope, system.visited.axes);
        m->fixed_point = fractions_product(scope, fractions_of(scope, back, false), solution);
        m->values = fractions_product(scope, fractions_of(scope, system.visited.rows, false), solution);
        m->is_ill_conditioned = true;
    }
}

struct matrices matrices_of(struct scope *scope, const struct model *model)
{
    struct matrices m = {0};
    add_problem(scope, model, &m);
    try_closed_form(scope, &model->plan, &m, probe_update(scope, model, &m));
    m.fixed_point = solution_of(scope, &m, model->features.count);
    if (m.fixed_point.entries) {
        m.values = fractions_product(scope, m.features, m.fixed_point);
    }
    if (!fractions_are_exact(m.fixed_point)) {
        solve_along_axes(scope, model, &m);
    }
    return m;
}
