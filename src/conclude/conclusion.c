#include "conclude/diagnosis.h"

#include "run/divergence.h"
#include "run/tables.h"

#include <string.h>

enum {
    LONGER_TRIAL = 16,             /* times the budget, where a large problem would get too few steps */
    LIMITED_WORK = TRIAL_WORK / 8, /* for a point of a large sweep: a thousand take a few seconds at most */
    MANY_ROWS = 100000,            /* the sampler's tables for more take longer to make than a trial does to run */
    LONGEST_DETOUR = 100000,       /* steps of a greedy expected run, which has no matrix to speed it up */
    PLAINLY = 2                    /* decades past the line: the caller's runs are not just noisy */
};
static const double CAP_ROOM = 1e4; /* times the explained size: far past the line at which a run has diverged */
static const double HIGHEST_CAP = 1e100; /* its square must not overflow */

const char *fate_name(triad_fate fate)
{
    static const char *const NAMES[] = {
        [TRIAD_UNKNOWN] = "unknown", [TRIAD_BOUNDED] = "bounded", [TRIAD_UNBOUNDED] = "unbounded"};
    return NAMES[fate];
}

const char *cause_name(triad_cause cause)
{
    static const char *const NAMES[] = {
        [TRIAD_DRIFT] = "drift", [TRIAD_STEP_SIZE] = "step_size", [TRIAD_NOISE] = "noise"};
    return NAMES[cause];
}

/* Three quarters, so that a median of few runs is no fluke. */
bool runs_have_diverged(const triad_curve *runs)
{
    return runs && 4 * runs->final.diverged_runs >= 3 * runs->runs;
}

/* Does the expected update stray as far by then, on its way to its limit? */
static bool is_detour(struct scope *scope, const struct diagnosis *diagnosis, const triad_curve *runs)
{
    const triad_analysis *a = diagnosis->analysis;
    triad_settings mean = settings_in_steps(runs->settings, runs->final.step);
    if (!a || a->verdict != TRIAD_STABLE || a->growth >= 0) {
        return false;
    }
    if (mean.expected) {
        return true;
    }
    mean.expected = true;
    mean.given = 0;
    mean.checkpoints = 0;
    mean.steps = diagnosis->model->plan.maximises && mean.steps > LONGEST_DETOUR ? LONGEST_DETOUR : mean.steps;
    const triad_curve *expected = triad_run(mean, &(triad_error){0});
    return expected && ((const triad_curve *)scope_adopt(scope, expected))->final.log10_rmsve.median >
                           runs->final.log10_rmsve.median - 1;
}

/* The caller's own runs may be far longer than a trial. */
static void weigh_runs(struct scope *scope, struct diagnosis *diagnosis, const triad_curve *runs)
{
    if (!runs_have_diverged(runs) || diagnosis->fate.outcome == TRIAD_UNBOUNDED) {
        return;
    }
    diagnosis->own_runs_strayed = true;
    /* While a falling step is still large, runs can soar to any height and come back. */
    const bool is_plain = runs->final.log10_rmsve.median > log10(runs->diverged_error) + PLAINLY &&
                          !plan_step_falls(&diagnosis->model->plan);
    if (!diagnosis->fate.exact && (is_plain || !diagnosis->fate.is_cut) && !is_detour(scope, diagnosis, runs)) {
        diagnosis->fate = (struct fate){is_plain ? TRIAD_UNBOUNDED : TRIAD_UNKNOWN};
    }
}

/* The model of the runs that stay among these states; all of those that it updates, if NULL. */
static const struct model *confined(struct scope *scope, const struct model *model, const bool *members)
{
    triad_problem *problem = COPY(scope, triad_problem, model->plan.problem, 1);
    problem->visits = problem->start = problem->error_weights = NEW(scope, double, problem->states);
    for (int s = 0; s < problem->states; s++) {
        problem->visits[s] = !members || members[s] ? model->share[s] : 0;
    }
    vector_normalise(problem->states, problem->visits);
    triad_settings settings = model->plan.settings;
    settings.problem = problem;
    return model_of(scope, settings);
}

/* If the likeliest class gets no more than half of the runs, do those of the next likeliest have the opposite fate?
 */
static bool is_split(struct scope *scope, const struct model *model, const bool *likeliest,
                     const struct diagnosis *diagnosis)
{
    const triad_fate fate = diagnosis->fate.outcome;
    struct model rest = *model;
    double *left = COPY(scope, double, model->share, model->features.states);
    double taken = 0;
    for (int s = 0; s < model->features.states; s++) {
        taken += likeliest[s] ? left[s] : 0;
        left[s] = likeliest[s] ? 0 : left[s];
    }
    if (taken > 0.5 + 1e-9 || fate == TRIAD_UNKNOWN) {
        return false;
    }
    rest.share = left;
    struct budget budget = diagnosis->budget;
    budget.tables = NULL;
    const triad_fate other =
        fate_with(confined(scope, &rest, likeliest_class(scope, &rest))->plan.settings, budget).outcome;
    return budget_is_spent(budget) || (other != TRIAD_UNKNOWN && other != fate);
}

/* A cap that runs may pass on their way to a limit would make that look like a blow-up. A problem's own cap
 * says what blowing up means there. */
static const struct model *with_high_cap(struct scope *scope, const struct model *model)
{
    if (model->plan.is_linear) {
        return model;
    }
    double high = triad_defaults(model->plan.problem).cap;
    if (high == settings_standard().cap) {
        high =
            fmax(high, fmin(CAP_ROOM * explained_size(scope, model, model_true_values(scope, model)), HIGHEST_CAP));
    }
    struct model *freed = COPY(scope, struct model, model, 1);
    freed->plan.settings.cap = fmax(high, model->plan.settings.cap);
    return freed;
}

static const struct tables *shared_tables(struct scope *scope, const struct diagnosis *diagnosis)
{
    const struct model *model = diagnosis->model;
    const bool pays = problem_row_count(model->plan.problem) > MANY_ROWS && !model->plan.settings.expected &&
                      fate_proved(scope, model, diagnosis->analysis).outcome == TRIAD_UNKNOWN;
    return pays ? tables_new(scope, model) : NULL;
}

static struct fate find_fate(struct scope *scope, const struct diagnosis *diagnosis)
{
    const struct model *model = diagnosis->model;
    struct budget longer = diagnosis->budget;
    longer.scale = LONGER_TRIAL;
    if (diagnosis->analysis && !is_quick_to_analyze(model)) {
        return fate_of(scope, model, diagnosis->analysis, longer); /* whoever waited for that can wait for runs */
    }
    const struct fate fate = fate_of(scope, model, diagnosis->analysis, diagnosis->budget);
    /* A large expected update is so dear that a default run is longer than its trial, and would know more. */
    const bool is_too_short = fate.outcome == TRIAD_UNKNOWN && model->plan.settings.expected &&
                              !diagnosis->analysis && fate.trend == RISING &&
                              fate.steps < settings_standard().steps;
    return is_too_short ? fate_of(scope, model, NULL, longer) : fate;
}

/* A sweep keeps thousands of conclusions, so each is one block that just holds its words. */
static void pack(struct scope *scope, triad_conclusion conclusion)
{
    size_t bytes = sizeof conclusion + strlen(conclusion.text) + 1;
    for (int i = 0; i < conclusion.note_count; i++) {
        bytes += sizeof(char *) + strlen(conclusion.notes[i]) + 1;
    }
    triad_conclusion *packed = scope_result(scope, bytes);
    const char **notes = (const char **)(packed + 1);
    char *words = (char *)(notes + conclusion.note_count);
    *packed = conclusion;
    packed->notes = notes;
    packed->text = words;
    words = stpcpy(words, conclusion.text) + 1;
    for (int i = 0; i < conclusion.note_count; i++) {
        notes[i] = words;
        words = stpcpy(words, conclusion.notes[i]) + 1;
    }
}

const triad_conclusion *conclusion_from(triad_settings settings, const triad_analysis *analysis,
                                        const triad_curve *runs, enum thoroughness thoroughness, triad_error *error)
{
    SCOPE_OR_RETURN(scope, error, NULL);
    SCOPE_OR_RETURN(work, scope->error, NULL);
    const struct model *given = model_of(work, settings);
    /* A run stays for good in the first closed class that it enters, so the typical run is the likeliest class's.
     */
    const bool *likeliest = likeliest_class(work, given);
    const struct model *model = with_high_cap(work, likeliest ? confined(work, given, likeliest) : given);
    struct diagnosis diagnosis = {
        model, analysis && !likeliest ? analysis : quick_analysis(work, model, model->plan.settings),
        .ignores_cap = model->plan.settings.cap > given->plan.settings.cap};
    diagnosis.own_steps = runs ? runs->final.step : 0;
    double work_left = LIMITED_WORK;
    struct watch watch = {0};
    diagnosis.budget = (struct budget){.scale = 1,
                                       .left = thoroughness == WITH_LIMIT ? &work_left : NULL,
                                       .tables = shared_tables(work, &diagnosis),
                                       .watch = &watch};
    diagnosis.fate = find_fate(work, &diagnosis);
    if (likeliest && is_split(work, given, likeliest, &diagnosis)) {
        const bool is_cut = budget_is_spent(diagnosis.budget);
        diagnosis.fate = (struct fate){TRIAD_UNKNOWN, .is_cut = is_cut, .is_split = !is_cut};
    }
    weigh_runs(work, &diagnosis, diagnosis.ignores_cap ? NULL : runs);
    diagnosis.is_cut = diagnosis.fate.is_cut;
    work_left = LIMITED_WORK; /* the cause has a limit of its own */
    if (diagnosis.fate.outcome == TRIAD_UNBOUNDED) {
        diagnosis.cause = find_cause(&diagnosis);
    }
    if (budget_is_spent(diagnosis.budget)) {
        diagnosis.is_cut = true;
        diagnosis.cause = TRIAD_NO_CAUSE;
    }
    if (diagnosis.cause != TRIAD_NO_CAUSE && thoroughness == WITH_CURE) {
        diagnosis.cure = find_cure(&diagnosis);
    }
    if (watch.stopped) {
        scope_fail(work, "interrupted");
    }
    const struct strings notes = find_notes(work, given, &diagnosis);
    triad_conclusion conclusion = {
        .outcome = diagnosis.fate.outcome,
        .cause = diagnosis.cause,
        .exact = diagnosis.fate.exact,
        .note_count = notes.count,
        .notes = (const char *const *)notes.at,
        .some_diverge = diagnosis.fate.outcome == TRIAD_UNKNOWN && diagnosis.fate.diverged_runs > 0,
        .cut_short = diagnosis.is_cut,
        .cure_alpha = diagnosis.cure.alpha,
        .cure_sampler = diagnosis.cure.sampler,
        .learning_stops = plan_learning_stops(&model->plan) && diagnosis.fate.outcome == TRIAD_BOUNDED &&
                          !diagnosis.fate.starts_at_rest};
    word_diagnosis(work, &diagnosis, &conclusion);
    pack(scope, conclusion);
    return scope_finish(scope);
}

const triad_conclusion *triad_conclude(triad_settings settings, triad_error *error)
{
    return conclusion_from(settings, NULL, NULL, WITH_CURE, error);
}
