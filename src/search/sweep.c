/* Runs the points of a grid, and concludes on each. Those that can share lanes run together, in batches short
 * enough that an interruption loses little. */
#include "base/parallel.h"
#include "conclude/diagnosis.h"
#include "run/ensemble.h"
#include "run/greedy_policy.h"
#include "search/grid.h"

enum {
    LARGEST_BATCH = 128,       /* points: more would share the drawn transitions little better */
    LARGEST_JUDGED_BATCH = 32, /* fewer, since each also waits for a conclusion */
    OPEN_BATCHES = 32,         /* a point looks no further back for one to join, so that planning stays quick */
    BATCHES_PER_THREAD = 4,    /* enough to keep all threads busy to the end */
    LARGEST_FULL_GRID = 144    /* points, or 12 by 12: full conclusions for more take many seconds */
};
static const double UPDATES_IN_BATCH = 2e8; /* about a second */
static const double USUAL_EPISODE = 1000;   /* in updates of a small problem: a guess, for the size of a batch */

struct batch {
    struct sweep *sweep;
    struct scope *results;
    struct scope *work; /* holds the curves, and is closed early unless they are kept */
    struct plan *plans;
    int64_t *points;
    int count;
};

struct sweep {
    triad_settings base;
    triad_grid grid;
    struct listing list;
    bool *is_finished; /* for each point: it has its runs, and its conclusion if one is wanted */
    /* For each point: the conclusion if no run had diverged, which alike points share, and one that its runs
     * overrule. */
    _Atomic(const triad_conclusion *) *shared;
    const triad_conclusion **overruled;
    struct batch *batches;
    int64_t batch_count, inner_threads;
    _Atomic int64_t points_done;
    struct watch watch;
};

static bool try_plan(triad_settings settings, struct plan *plan, triad_error *error)
{
    SCOPE_OR_RETURN(scope, error, false);
    *plan = plan_make(scope, settings);
    return true;
}

static void add_to_batch(struct scope *scope, struct sweep *sweep, int64_t point, const struct plan *plan)
{
    const triad_settings *s = &plan->settings;
    const double updates = (s->episodes ? USUAL_EPISODE * (double)s->episodes : (double)s->steps) * (double)s->runs;
    /* Runs by episodes hold all their checkpoints at once. */
    const double wanted = s->episodes && s->detail ? 1 : UPDATES_IN_BATCH / updates;
    /* No point is finished until its whole batch is judged. */
    const int largest = sweep->grid.skip_verdicts ? LARGEST_BATCH : LARGEST_JUDGED_BATCH;
    /* With few runs, a batch still fills its lanes. */
    const double room = fmin(largest, fmax((double)LANES / (double)s->runs, wanted));
    struct batch *batch = NULL;
    for (int64_t b = sweep->batch_count - 1; !batch && b >= 0 && b >= sweep->batch_count - OPEN_BATCHES; b--) {
        const bool fits = sweep->batches[b].count + 1 <= room && plans_share_lanes(sweep->batches[b].plans, plan);
        batch = fits ? &sweep->batches[b] : NULL;
    }
    if (!batch) {
        GROW(scope, sweep->batches, sweep->batch_count);
        batch = &sweep->batches[sweep->batch_count++];
        *batch = (struct batch){.sweep = sweep, .results = scope_child(scope), .work = scope_child(scope)};
    }
    GROW(scope, batch->plans, batch->count);
    GROW(scope, batch->points, batch->count);
    batch->plans[batch->count] = *plan;
    batch->points[batch->count++] = point;
}

static void plan_batches(struct scope *scope, struct sweep *sweep)
{
    for (int64_t i = 0; i < sweep->list.count && watch_report(&sweep->watch, &sweep->base, 0); i++) {
        triad_point *point = &sweep->list.points[i];
        struct plan plan;
        triad_error refusal = {0};
        point->settings.checkpoints = sweep->grid.keep_curves ? point->settings.checkpoints : 0;
        if (try_plan(point->settings, &plan, &refusal)) {
            add_to_batch(scope, sweep, i, &plan);
        } else {
            point->refusal = text_format(scope, "%s", refusal.message);
        }
    }
}

/* The `progress` of a batch's runs, from whichever thread. */
static bool batch_progress(double done, void *context)
{
    const struct batch *batch = context;
    struct sweep *sweep = batch->sweep;
    const double points = (double)atomic_load(&sweep->points_done) + done * batch->count;
    return watch_report(&sweep->watch, &sweep->base, points / (double)sweep->list.count);
}

/* The `progress` of work that does not count as any. */
static bool goes_on(double done, void *sweep)
{
    (void)done;
    return batch_progress(0, &(struct batch){sweep});
}

static enum thoroughness thoroughness_of(const struct sweep *sweep)
{
    if (sweep->list.whole_count > LARGEST_FULL_GRID) { /* of all shards, so that they change no answer */
        return WITH_LIMIT;
    }
    return sweep->grid.skip_cures ? WITHOUT_CURE : WITH_CURE;
}

/* A conclusion knows how long the runs were, which in episodes is up to chance. Beyond that they change it only if
 * most have diverged, and it does not say so already. */
static const triad_conclusion *conclude(struct sweep *sweep, int64_t index, triad_settings settings,
                                        const triad_analysis *analysis)
{
    const enum thoroughness thoroughness = thoroughness_of(sweep);
    const triad_curve *runs = &sweep->list.points[index].curve;
    _Atomic(const triad_conclusion *) *place =
        &sweep->shared[runs->settings.episodes ? index : sweep->list.alike[index]];
    if (!*place) {
        triad_curve calm = *runs;
        calm.final.diverged_runs = 0;
        const triad_conclusion *made = conclusion_from(settings, analysis, &calm, thoroughness, &(triad_error){0});
        const triad_conclusion *none = NULL;
        if (!atomic_compare_exchange_strong(place, &none, made)) {
            triad_free(made); /* another thread made the same */
        }
    }
    const triad_conclusion *shared = *place;
    if (!runs_have_diverged(runs) || (shared && shared->outcome == TRIAD_UNBOUNDED)) {
        return shared;
    }
    sweep->overruled[index] = conclusion_from(settings, analysis, runs, thoroughness, &(triad_error){0});
    return sweep->overruled[index];
}

/* Gives a point of a batch its verdict and conclusion, unless the sweep is stopped first. */
static void judge(struct scope *scope, int64_t index, void *context)
{
    (void)scope;
    const struct batch *batch = context;
    struct sweep *sweep = batch->sweep;
    triad_point *point = &sweep->list.points[batch->points[index]];
    if (!goes_on(0, sweep)) {
        return;
    }
    triad_settings settings = point->settings;
    settings.threads = 1;
    settings.progress = settings.progress ? goes_on : NULL;
    settings.context = sweep;
    const triad_analysis *analysis = triad_analyze(settings, TRIAD_EXPLAIN, &(triad_error){0});
    point->conclusion = conclude(sweep, batch->points[index], settings, analysis);
    point->verdict = analysis ? analysis->verdict : TRIAD_NO_VERDICT;
    point->margin = analysis ? analysis->margin : NAN;
    triad_free(analysis);
    sweep->is_finished[batch->points[index]] = goes_on(0, sweep);
}

static triad_curve summary_of(struct scope *results, const triad_curve *curve)
{
    const triad_checkpoint *end = &curve->final;
    triad_curve summary = *curve;
    summary.count = 0;
    summary.checkpoints = NULL;
    summary.outcomes = NULL;
    summary.first_weights = COPY(results, double, curve->first_weights, curve->weights);
    summary.final.weights = NULL;
    summary.final.detail = NULL;
    summary.final.weights_mean = COPY(results, double, end->weights_mean, curve->weights);
    summary.final.weights_sd = COPY(results, double, end->weights_sd, curve->weights);
    return summary;
}

static const triad_curve *try_batch(struct batch *batch, struct scope *scope)
{
    TRY(scope)
    {
        triad_curve *curves = NEW(scope, triad_curve, batch->count);
        ensemble_run(scope, model_make(scope, batch->plans), batch->plans, batch->count, curves);
        return curves;
    }
    return NULL;
}

static void keep_curve(const struct batch *batch, int64_t index, const triad_curve *curve)
{
    struct sweep *sweep = batch->sweep;
    triad_point *point = &sweep->list.points[index];
    sweep->is_finished[index] = sweep->grid.skip_verdicts;
    point->curve = sweep->grid.keep_curves ? *curve : summary_of(batch->results, curve);
    point->curve.settings.progress = NULL;
    point->curve.settings.context = NULL;
}

/* A batch that fails is a refusal of its points, not of the sweep. */
static void run_batch(struct scope *scope, int64_t index, void *context)
{
    struct sweep *sweep = context;
    struct batch *batch = &sweep->batches[index];
    if (!goes_on(0, sweep)) {
        return;
    }
    triad_settings *settings = &batch->plans->settings;
    settings->threads = sweep->inner_threads;
    settings->progress = sweep->base.progress ? batch_progress : NULL;
    settings->context = batch;
    batch->work->error = NEW(scope, triad_error, 1);
    const triad_curve *curves = try_batch(batch, batch->work);
    sweep->points_done += curves || !sweep->watch.stopped ? batch->count : 0;
    batch->results->error = scope->error;
    TRY(batch->results)
    {
        for (int i = 0; i < batch->count; i++) {
            if (curves) {
                keep_curve(batch, batch->points[i], &curves[i]);
            } else if (!sweep->watch.stopped) {
                sweep->list.points[batch->points[i]].refusal =
                    text_format(batch->results, "%s", batch->work->error->message);
            }
        }
    }
    if (!curves || !sweep->grid.keep_curves) {
        scope_close(batch->work);
    }
    if (curves && !sweep->grid.skip_verdicts) {
        parallel_for(scope, sweep->inner_threads, batch->count, judge, batch);
    }
}

/* Threads go across batches if there are plenty. Else they go across a batch's runs, and then its conclusions. */
static void run_batches(struct scope *scope, struct sweep *sweep)
{
    const int64_t threads = sweep->base.threads;
    const bool are_plenty = sweep->batch_count >= (int64_t)BATCHES_PER_THREAD * parallel_threads(threads);
    const bool across_batches = sweep->batch_count > 1 && (are_plenty || sweep->base.runs <= LANES);
    sweep->inner_threads = across_batches ? 1 : threads;
    parallel_for(scope, across_batches ? threads : 1, sweep->batch_count, run_batch, sweep);
}

static void free_conclusions(void *context)
{
    const struct sweep *sweep = context;
    for (int64_t i = 0; i < sweep->list.count; i++) {
        triad_free(sweep->shared[i]);
        triad_free(sweep->overruled[i]);
    }
}

/* Points of one problem and discount share their best return, which costs more than the rest. */
static void add_policies(struct scope *scope, triad_point *points, int64_t count)
{
    const triad_point **distinct = NEW(scope, const triad_point *, count);
    int64_t distinct_count = 0;
    for (triad_point *p = points; p < points + count; p++) {
        const triad_settings *s = &p->curve.settings;
        triad_policy *policy = p->conclusion ? policy_of_run(scope, &p->curve) : NULL;
        if (!policy) {
            continue;
        }
        int64_t alike = 0;
        while (alike < distinct_count && (distinct[alike]->curve.settings.problem != s->problem ||
                                          distinct[alike]->curve.settings.gamma != s->gamma)) {
            alike++;
        }
        if (alike < distinct_count) {
            policy->best_return = distinct[alike]->policy->best_return;
        } else {
            policy->best_return = policy_best_return(*s);
            distinct[distinct_count++] = p;
        }
        p->policy = policy;
    }
}

const triad_sweep_result *triad_sweep(triad_settings settings, triad_grid grid, triad_error *error)
{
    SCOPE_OR_RETURN(scope, error, NULL);
    triad_sweep_result *result = RESULT(scope, triad_sweep_result);
    struct sweep *sweep = NEW(scope, struct sweep, 1);
    settings_fill(&settings);
    sweep->base = settings;
    sweep->grid = grid;
    sweep->list = grid_list(scope, settings, grid);
    const struct listing *list = &sweep->list;
    sweep->is_finished = NEW(scope, bool, list->count);
    sweep->shared = NEW(scope, _Atomic(const triad_conclusion *), list->count);
    sweep->overruled = NEW(scope, const triad_conclusion *, list->count);
    scope_own(scope, sweep, free_conclusions);
    plan_batches(scope, sweep);
    run_batches(scope, sweep);

    *result = grid_result(list);
    result->count = 0;
    bool any_ran = sweep->watch.stopped || list->count == 0 || grid.shards > 1;
    for (int64_t i = 0; i < list->count; i++) {
        any_ran |= list->points[i].curve.runs > 0;
        if (sweep->is_finished[i] || list->points[i].refusal) {
            list->points[result->count++] = list->points[i];
        }
    }
    if (!any_ran) {
        scope_fail(scope, "%s", list->points->refusal);
    }
    add_policies(scope, list->points, result->count);
    return scope_finish(scope);
}
