#include "theory/verdict.h"

#include "base/text.h"
#include "math/linalg.h"
#include "math/spectrum.h"
#include "theory/proofs.h"

#include <stdlib.h>

const char *triad_verdict_name(triad_verdict verdict)
{
    static const char *const NAMES[] = {"none", "stable", "marginal", "diverges"};
    return NAMES[(unsigned)verdict <= TRIAD_DIVERGES ? verdict : TRIAD_NO_VERDICT];
}

/* How stable an eigenvalue is: its real part, or for one of I - map, 1 minus the size of the map's. */
static double margin_of(const double pair[2], bool of_map)
{
    const double sum = 1 + hypot(1 - pair[0], pair[1]);
    return of_map ? pair[0] * ((2 - pair[0]) / sum) - pair[1] * (pair[1] / sum) : pair[0];
}

/* An eigenvalue, and how far rounding may have moved its margin. */
struct mode {
    double value[2], margin, tolerance;
};

static int least_stable_first(const void *first, const void *second)
{
    const struct mode *a = first;
    const struct mode *b = second;
    return a->margin != b->margin ? (a->margin > b->margin) - (a->margin < b->margin)
                                  : (a->value[1] < b->value[1]) - (a->value[1] > b->value[1]);
}

static struct scaled judged_matrix(struct scope *scope, const struct system *system, bool per_period)
{
    return per_period ? period_change(scope, system) : (struct scaled){system->g, 0};
}

static const double *nearest_value(struct matrix values, const double value[2])
{
    const double *nearest = values.entries;
    double least = INFINITY;
    for (int i = 0; i < values.rows; i++) {
        const double distance = fabs(ENTRY(values, i, 0) - value[0]) + fabs(ENTRY(values, i, 1) - value[1]);
        nearest = distance < least ? matrix_row(values, i) : nearest;
        least = distance < least ? distance : least;
    }
    return nearest;
}

/* A repeated eigenvalue can be wrong by far more than rounding, so shake each entry by its own noise and see how
 * far each eigenvalue moves. The least stable one decides most verdicts, and gets more room. A second shake guards
 * against a first that was mild by chance. That it was a million times too mild has a chance of about one in a
 * million, so a large matrix with so much to spare goes without. */
static void shake(struct scope *scope, const struct system *system, bool per_period, struct mode *modes)
{
    struct random random = random_seed(0, indices_all(0), FOR_PROBES);
    bool is_clear = false;
    for (int trial = 0; trial < 2 && !is_clear; trial++) {
        const struct block *mark = scope_mark(scope);
        struct system shaken = *system;
        shaken.g = matrix_copy(scope, system->g);
        for (int64_t i = 0; i < (int64_t)shaken.g.rows * shaken.g.columns; i++) {
            shaken.g.entries[i] += system->noise.entries[i] * (2 * random_uniform(&random)[0] - 1);
        }
        const struct matrix values = spectrum_values(scope, judged_matrix(scope, &shaken, per_period).m);
        is_clear = values.rows > FEW_WEIGHTS;
        for (int i = 0; i < values.rows; i++) {
            const double moved = margin_of(nearest_value(values, modes[i].value), per_period);
            modes[i].tolerance = fmax(modes[i].tolerance, (i ? 1 : 8) * fabs(moved - modes[i].margin));
            is_clear &= fabs(modes[i].margin) > 1e6 * fabs(moved - modes[i].margin) || (i > 0 && modes->margin < 0);
        }
        scope_release(scope, mark);
    }
}

/* The eigenvalues, the least stable first. A margin that rounding could explain is 0, unless there is a proof. */
static const struct mode *find_modes(struct scope *scope, const struct system *restricted, struct matrix judged,
                                     bool per_period, bool only_if_stable)
{
    const bool is_saddle = !per_period && saddle_fits(restricted);
    const struct system system = is_saddle ? saddle_sharpened(scope, restricted) : *restricted;
    const struct matrix values = spectrum_values(scope, is_saddle ? system.g : judged);
    const bool proved = !per_period && proof_of_stability(scope, restricted);
    const bool damped = is_saddle && !(system.plan->settings.beta > 0) && proof_of_damping(scope, &system, values);
    struct mode *modes = NEW(scope, struct mode, values.rows);
    for (int i = 0; i < values.rows; i++) {
        const double *value = matrix_row(values, i);
        modes[i] = (struct mode){{value[0], value[1]}, margin_of(value, per_period), 1e-12 * vector_norm(2, value)};
    }
    qsort(modes, (size_t)values.rows, sizeof *modes, least_stable_first);
    /* Shaking never makes a verdict stable. */
    const bool is_known =
        only_if_stable && values.rows > FEW_WEIGHTS && modes->margin < -1e-6 * matrix_norm(judged);
    if (!proved && !is_known) {
        shake(scope, &system, per_period, modes);
    }
    for (struct mode *mode = modes; mode < modes + values.rows; mode++) {
        const bool spirals = fabs(mode->value[1]) > fabs(mode->value[0]);
        if (proved || (damped && spirals && fabs(mode->value[1]) > mode->tolerance && mode->margin > 0)) {
            mode->margin = mode->value[0] = mode->margin > 0 ? mode->margin : mode->tolerance;
            mode->tolerance = 1e-12 * mode->margin;
        } else if (fabs(mode->margin) <= mode->tolerance) {
            mode->margin = 0;
            mode->value[0] = per_period ? mode->value[0] : 0;
        }
    }
    qsort(modes, (size_t)values.rows, sizeof *modes, least_stable_first);
    return modes;
}

double growth_at(const triad_analysis *analysis, double alpha)
{
    double most = -1;
    for (int i = 0; i < analysis->rank; i++) {
        const double real = analysis->eigenvalues[i][0];
        const double size = hypot(real, analysis->eigenvalues[i][1]);
        most = fmax(most, alpha * size * alpha * size - 2 * alpha * real);
    }
    return log1p(most) / 2;
}

static void measure_steps(const struct plan *plan, bool has_idle_weights, triad_analysis *analysis)
{
    analysis->growth = growth_at(analysis, plan->alpha);
    analysis->max_alpha = has_idle_weights && plan->settings.l2 > 0 ? 2 / plan->settings.l2 : INFINITY;
    for (int i = 0; i < analysis->rank; i++) {
        const double real = analysis->eigenvalues[i][0];
        const double size = hypot(real, analysis->eigenvalues[i][1]);
        analysis->max_alpha = fmin(analysis->max_alpha, 2 * real / size / size);
    }
    analysis->max_alpha = analysis->verdict == TRIAD_STABLE ? analysis->max_alpha : NAN;
}

/* A rule that reads alpha has another matrix at each step size, so the small step's says nothing about this one. */
static void measure_trial_steps(struct scope *scope, const struct model *model, triad_analysis *analysis)
{
    const struct field field = field_settled(scope, model, false);
    const struct system system = system_new(scope, &field);
    const struct matrix values = linalg_eigenvalues(scope, system_restricted(scope, &system).g);
    triad_analysis here = {.rank = values.rows, .eigenvalues = (const double(*)[2])values.entries};
    measure_steps(&model->plan, false, &here);
    analysis->growth = here.growth;
    analysis->max_alpha = NAN;
}

static const char *assumption_of(const struct plan *plan, bool per_period)
{
    if (rule_has(plan->rule, LOOKS_AHEAD)) {
        return "the expected update in the limit of small steps, since the rule itself changes with α";
    }
    return per_period ? "the expected update at these settings" : "the expected update with a small enough step";
}

triad_analysis verdict_none(const char *why)
{
    return (triad_analysis){.assumption = why,
                            .margin = NAN,
                            .tolerance = NAN,
                            .growth = NAN,
                            .max_alpha = NAN,
                            .limit_rmsve = NAN,
                            .best_rmsve = NAN,
                            .zero_rmsve = NAN};
}

struct theory verdict_find(struct scope *scope, const struct model *model, bool only_if_stable,
                           triad_analysis *analysis)
{
    struct theory theory = {.model = model};
    const struct plan *plan = &theory.model->plan;
    if (plan_lacks_verdict(plan)) {
        scope_fail(scope, "there is no exact analysis, because %s; 'triad run' simulates it",
                   plan_lacks_verdict(plan));
    }
    theory.field = field_settled(scope, theory.model, true);
    theory.system = system_new(scope, &theory.field);
    const struct system restricted = system_restricted(scope, &theory.system);
    const bool per_period = plan->has_target || (plan->rule->solving && !plan_step_falls(plan));
    *analysis = (triad_analysis){.verdict = TRIAD_MARGINAL,
                                 .assumption = assumption_of(plan, per_period),
                                 .per_period = per_period,
                                 .weights = theory.field.size.n,
                                 .max_alpha = NAN,
                                 .limit_rmsve = NAN,
                                 .best_rmsve = NAN,
                                 .zero_rmsve = NAN};
    if (restricted.g.rows == 0) { /* every updated state has zero features, so nothing moves */
        return theory;
    }

    const struct scaled judged = judged_matrix(scope, &restricted, per_period);
    const struct mode *modes = find_modes(scope, &restricted, judged.m, per_period, only_if_stable);
    const struct matrix values = matrix_new(scope, judged.m.rows, 2);
    for (int i = 0; i < values.rows; i++) {
        const double *value = modes[i].value;
        ENTRY(values, i, 0) = times_power_of_two(per_period ? 1 - value[0] : value[0], judged.exponent);
        ENTRY(values, i, 1) = times_power_of_two(value[1], judged.exponent); /* they come in conjugate pairs */
    }
    theory.judged = judged.m;
    vector_add(2, theory.worst, 1, modes->value);
    analysis->rank = values.rows;
    analysis->eigenvalues = (const double(*)[2])values.entries;
    analysis->margin = times_power_of_two(modes->margin, judged.exponent);
    analysis->tolerance = modes->tolerance;
    analysis->verdict = modes->margin > 0 ? TRIAD_STABLE : modes->margin < 0 ? TRIAD_DIVERGES : TRIAD_MARGINAL;
    if (!per_period) {
        measure_steps(plan, theory.system.basis.rows < theory.system.basis.columns, analysis);
        if (rule_has(plan->rule, LOOKS_AHEAD) && !plan_lacks_expectation(plan)) {
            measure_trial_steps(scope, model, analysis);
        }
        return theory;
    }
    analysis->growth =
        (log1p(-fmin(modes->margin, 1)) + judged.exponent * log(2)) / (double)plan->settings.target_period;
    return theory;
}

const char *verdict_obstacle(struct scope *scope, const struct model *model)
{
    if (plan_lacks_verdict(&model->plan) || model->approximator.weights <= MOST_THEORY_SIZE) {
        return plan_lacks_verdict(&model->plan);
    }
    return text_format(scope, "%d weights are past the limit of %d for exact theory", model->approximator.weights,
                       MOST_THEORY_SIZE);
}
