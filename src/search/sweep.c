/* A grid of settings. Points that can share lanes run together, in batches short enough that an interruption
 * loses little. */
#include "base/parallel.h"
#include "conclude/conclusion.h"
#include "run/ensemble.h"
#include "search/axis.h"

enum { MOST_AXES = TRIAD_COUNT(((triad_grid *)0)->axes), LARGEST_BATCH = 128, OPEN_BATCHES = 32 };
static const double UPDATES_IN_BATCH = 2e8;

struct batch {
    struct sweep *sweep;
    struct scope *results;
    struct plan *plans;
    long *points;
    int count;
};

struct sweep {
    triad_settings base;
    triad_grid grid;
    struct axis axes[MOST_AXES];
    int axis_count;
    unsigned long long used; /* one bit for each setting that some point uses */
    triad_point *points;
    long count;
    struct batch *batches;
    long batch_count, inner_threads;
    atomic_long points_done;
    struct watch watch;
};

/* Sets the point's values, and takes back what its rule does not use. False if an earlier point is the same. */
static bool settle_point(struct scope *scope, struct sweep *sweep, long index, triad_point *point)
{
    long position[MOST_AXES] = {0};
    *point = (triad_point){.settings = sweep->base, .margin = NAN};
    for (int a = sweep->axis_count - 1; a >= 0; index /= sweep->axes[a--].values.count) {
        position[a] = index % sweep->axes[a].values.count;
        point->values[a] = sweep->axes[a].values.at[position[a]];
        setting_parse(scope, &point->settings, sweep->axes[a].setting, point->values[a], NULL, 0);
    }
    const unsigned long long used = plan_keep_used(plan_rule(scope, &point->settings), &point->settings);
    sweep->used |= used;
    bool is_first = true;
    for (int a = 0; a < sweep->axis_count; a++) {
        if (!(used & setting_bit(sweep->axes[a].setting))) {
            is_first &= position[a] == 0;
            point->values[a] = NULL;
        }
    }
    if (point->settings.expected && !point->settings.network) {
        point->settings.runs = 1;
    }
    return is_first;
}

static long parse_axes(struct scope *scope, struct sweep *sweep)
{
    double size = 1;
    for (int a = 0; a < MOST_AXES && sweep->grid.axes[a]; sweep->axis_count = ++a) {
        sweep->axes[a] = axis_parse(scope, sweep->grid.axes[a]);
        size *= sweep->axes[a].count;
        for (int b = 0; b < a; b++) {
            if (sweep->axes[b].setting == sweep->axes[a].setting) {
                scope_misuse(scope, "--vary: '%s' is varied twice; list its values once",
                             sweep->axes[a].setting->name);
            }
        }
    }
    if (size > MOST_SWEEP_POINTS) {
        scope_fail(scope, "the grid has %.15g points, which is past the limit of %d; vary fewer values", size,
                   MOST_SWEEP_POINTS);
    }
    if (sweep->grid.shards && (sweep->grid.shard < 1 || sweep->grid.shard > sweep->grid.shards)) {
        scope_fail(scope, "--shard: there is no part %ld of %ld; count them from 1", sweep->grid.shard,
                   sweep->grid.shards);
    }
    return (long)size;
}

static void list_points(struct scope *scope, struct sweep *sweep)
{
    const long size = parse_axes(scope, sweep);
    const long shards = sweep->grid.shards ? sweep->grid.shards : 1;
    sweep->points = NEW(scope, triad_point, size / shards + 2);
    for (long index = 0, distinct = 0; index < size; index++) {
        if (settle_point(scope, sweep, index, &sweep->points[sweep->count])) {
            sweep->count += distinct++ % shards == (sweep->grid.shards ? sweep->grid.shard - 1 : 0);
        }
    }
    FOR_EACH_SETTING(setting) {
        bool chosen = setting_is_given(&sweep->base, setting) && setting_number(&sweep->base, setting) != 0;
        for (int a = 0; a < sweep->axis_count; a++) {
            chosen |= sweep->axes[a].setting == setting;
        }
        if (chosen && !(sweep->used & setting_bit(setting))) {
            scope_fail(scope, "--%s: no rule in this sweep uses it with these settings; remove it", setting->name);
        }
    }
}

static bool try_plan(triad_settings settings, struct plan *plan, triad_error *error)
{
    SCOPE_OR_RETURN(scope, error, false);
    *plan = plan_make(scope, settings);
    return true;
}

static void add_to_batch(struct scope *scope, struct sweep *sweep, long point, const struct plan *plan)
{
    const double updates = (double)plan->settings.steps * (double)plan->settings.runs;
    /* With few runs, a batch still fills its lanes. */
    const double room =
        fmin(LARGEST_BATCH, fmax((double)LANES / (double)plan->settings.runs, UPDATES_IN_BATCH / updates));
    struct batch *batch = NULL;
    for (long b = sweep->batch_count - 1; !batch && b >= 0 && b >= sweep->batch_count - OPEN_BATCHES; b--) {
        const bool fits = sweep->batches[b].count + 1 <= room && plans_share_lanes(sweep->batches[b].plans, plan);
        batch = fits ? &sweep->batches[b] : NULL;
    }
    if (!batch) {
        GROW(scope, sweep->batches, sweep->batch_count);
        batch = &sweep->batches[sweep->batch_count++];
        *batch = (struct batch){.sweep = sweep, .results = scope_child(scope)};
    }
    GROW(scope, batch->plans, batch->count);
    GROW(scope, batch->points, batch->count);
    batch->plans[batch->count] = *plan;
    batch->points[batch->count++] = point;
}

/* The `progress` of all work on a batch, from whichever thread. */
static bool batch_progress(double done, void *context)
{
    const struct batch *batch = context;
    struct sweep *sweep = batch->sweep;
    const double share = ((double)atomic_load(&sweep->points_done) + done * batch->count) / (double)sweep->count;
    return parallel_report(&sweep->watch, &sweep->base, share);
}

/* The same once its runs are done. */
static bool batch_goes_on(double done, void *context)
{
    (void)done;
    return batch_progress(1, context);
}

static void keep_summary(struct scope *results, triad_point *point, triad_curve curve)
{
    curve.settings.progress = NULL;
    curve.settings.context = NULL;
    curve.count = 0;
    curve.checkpoints = NULL;
    curve.outcomes = NULL;
    curve.final.weights = NULL;
    curve.final.weights_mean = COPY(results, double, curve.final.weights_mean, curve.weights);
    curve.final.weights_sd = COPY(results, double, curve.final.weights_sd, curve.weights);
    point->curve = curve;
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

/* False if the sweep was stopped first: a point without its conclusion is not finished. */
static bool judge_point(struct batch *batch, triad_point *point, const triad_curve *curve)
{
    triad_settings settings = point->settings;
    settings.threads = 1;
    settings.progress = settings.progress ? batch_goes_on : NULL;
    settings.context = batch;
    const triad_analysis *analysis = triad_analyze(settings, TRIAD_EXPLAIN, &(triad_error){0});
    const triad_conclusion *conclusion = conclusion_from(settings, analysis, curve, &(triad_error){0});
    point->verdict = analysis ? analysis->verdict : TRIAD_NO_VERDICT;
    point->margin = analysis ? analysis->margin : NAN;
    triad_free(analysis);
    point->conclusion = conclusion ? scope_adopt(batch->results, conclusion) : NULL;
    return batch_goes_on(1, batch);
}

/* A batch that fails is a refusal of its points, not of the sweep. */
static void run_batch(struct scope *scope, long index, void *context)
{
    struct sweep *sweep = context;
    struct batch *batch = &sweep->batches[index];
    if (!batch_progress(0, batch)) {
        return;
    }
    triad_settings *settings = &batch->plans->settings;
    settings->threads = sweep->inner_threads;
    settings->progress = sweep->base.progress ? batch_progress : NULL;
    settings->context = batch;
    triad_error *refusal = NEW(scope, triad_error, 1);
    struct scope *work = scope_child(scope);
    work->error = refusal;
    const triad_curve *curves = try_batch(batch, work);
    if (!curves && sweep->watch.stopped) {
        return;
    }
    batch->results->error = scope->error;
    TRY(batch->results)
    {
        for (int i = 0; i < batch->count; i++) {
            triad_point *point = &sweep->points[batch->points[i]];
            if (!curves) {
                point->refusal = text_format(batch->results, "%s", refusal->message);
                continue;
            }
            if (!sweep->grid.skip_verdicts && !judge_point(batch, point, &curves[i])) {
                break;
            }
            keep_summary(batch->results, point, curves[i]);
        }
    }
    sweep->points_done += batch->count;
}

const triad_sweep_result *triad_sweep(triad_settings settings, triad_grid grid, triad_error *error)
{
    SCOPE_OR_RETURN(scope, error, NULL);
    triad_sweep_result *result = RESULT(scope, triad_sweep_result);
    struct sweep *sweep = NEW(scope, struct sweep, 1);
    settings_fill(&settings);
    sweep->base = settings;
    sweep->base.checkpoints = 0;
    sweep->grid = grid;
    list_points(scope, sweep);
    for (long i = 0; i < sweep->count && parallel_report(&sweep->watch, &settings, 0); i++) {
        struct plan plan;
        triad_error refusal = {0};
        if (try_plan(sweep->points[i].settings, &plan, &refusal)) {
            add_to_batch(scope, sweep, i, &plan);
        } else {
            sweep->points[i].refusal = text_format(scope, "%s", refusal.message);
        }
    }
    /* Threads go across batches if there are plenty, and else across each batch's runs. */
    const bool plenty = sweep->batch_count >= 4L * parallel_threads(settings.threads) || settings.runs <= LANES;
    sweep->inner_threads = plenty && sweep->batch_count > 1 ? 1 : settings.threads;
    parallel_for(scope, plenty ? settings.threads : 1, sweep->batch_count, run_batch, sweep);

    *result = (triad_sweep_result){sweep->axis_count, .planned = sweep->count, .points = sweep->points};
    bool any_ran = sweep->watch.stopped || sweep->count == 0 || grid.shards > 1;
    for (long i = 0; i < sweep->count; i++) {
        any_ran |= sweep->points[i].curve.runs > 0;
        if (sweep->points[i].refusal || sweep->points[i].curve.runs) {
            sweep->points[result->count++] = sweep->points[i];
        }
    }
    if (!any_ran) {
        scope_fail(scope, "%s", sweep->points->refusal);
    }
    for (int a = 0; a < sweep->axis_count; a++) {
        result->names[a] = sweep->axes[a].setting->name;
    }
    return scope_finish(scope);
}
