/* The tables of a sweep. Each begins with a column for each axis. */
#include "views/points.h"

static triad_table *table_by_axes(struct scope *scope, const char *name, const char *caption,
                                  const triad_sweep_result *sweep, const struct table_column *rest, int count)
{
    triad_table *table = table_new(scope, name, caption, NULL);
    for (int axis = 0; axis < sweep->axes; axis++) {
        table_column(table, sweep->names[axis], axis_words(sweep->names[axis]));
    }
    for (int i = 0; i < count; i++) {
        table_column(table, rest[i].name, rest[i].heading);
    }
    return table;
}

/* The other axes are left empty. */
static void put_values(triad_table *table, const triad_sweep_result *sweep, const triad_point *p, unsigned axes)
{
    for (int axis = 0; axis < sweep->axes; axis++) {
        const struct table_cell value = cell_said(cell_text(point_text(table->scope, sweep, p, axis)),
                                                  point_value(table->scope, sweep, p, axis));
        TABLE_PUT(table, axes >> axis & 1 ? value : cell_text(NULL));
    }
}

/* ", for 100 runs after 1,000 steps", or "" if the points differ in that. */
static const char *shared_length(struct scope *scope, const triad_sweep_result *sweep)
{
    const triad_curve *first = &sweep->points->curve;
    FOR_EACH_POINT(p, sweep) {
        if (p->refusal || p->curve.runs != first->runs ||
            settings_length(&p->curve.settings) != settings_length(&first->settings) ||
            p->settings.expected != first->settings.expected) {
            return "";
        }
    }
    return sweep->count ? text_format(scope, ", %s", ending_words(scope, first)) : "";
}

static bool has_rewarded_policy(const triad_sweep_result *sweep)
{
    FOR_EACH_POINT(p, sweep) {
        if (p->policy && p->settings.problem->rewarded) {
            return true;
        }
    }
    return false;
}

static struct table_cell return_cell(struct scope *scope, double amount)
{
    return cell_said(cell_number(amount), isinf(amount) ? return_amount(scope, amount) : NULL);
}

/* Over all episodes, whatever the checkpoints. NAN if the curve has none. */
static double mean_episode_steps(const triad_curve *curve)
{
    if (!curve->count) { /* a sweep's only checkpoint spans them all */
        return curve->final.episode ? curve->final.episode_steps.mean : NAN;
    }
    double total = 0;
    int64_t before = 0;
    for (const triad_checkpoint *c = curve->checkpoints; c < curve->checkpoints + curve->count; c++) {
        total += c->episode ? c->episode_steps.mean * (double)(c->episode - before) : 0;
        before = c->episode;
    }
    return before ? total / (double)before : NAN;
}

/* NULL if it has a mean error. */
static const char *why_no_mean(struct scope *scope, const triad_point *p)
{
    if (isfinite(p->curve.auc_rmsve)) {
        return NULL;
    }
    return cap_is_low(scope, &p->settings) ? "stopped" : "too large";
}

triad_table *points_table(struct scope *scope, const char *name, const triad_sweep_result *sweep)
{
    static const struct table_column COLUMNS[] = {{NULL, "in the long term"},
                                                  {"verdict"},
                                                  {"margin"},
                                                  {"runs"},
                                                  {"diverged_runs"},
                                                  {"log10_norm_median"},
                                                  {NULL, "final size of weights"},
                                                  {"rmsve_median", "final error"},
                                                  {"auc_rmsve", "mean error"},
                                                  {"auc_rmsve_se"},
                                                  {"auc_rmspbe"},
                                                  {"auc_rmspbe_se"},
                                                  {"refusal"},
                                                  {"outcome"},
                                                  {"cause"}};
    const char *caption = text_format(
        scope,
        "Each case%s. The error is the value error: how far the estimated values are from the true ones. "
        "Final numbers are medians over the runs, and the mean error is over all %s and runs.",
        shared_length(scope, sweep), sweep_time_unit(sweep));
    triad_table *table = table_by_axes(scope, name, caption, sweep, COLUMNS, TRIAD_COUNT(COLUMNS));
    const bool has_episodes = sweep_has_episodes(sweep);
    if (has_episodes) {
        table_column(table, "steps_per_episode", "steps an episode");
        table_column(table, "timeouts", NULL);
    }
    const bool has_returns = has_rewarded_policy(sweep);
    if (has_returns) {
        table->caption =
            text_format(scope, "%s The return is that of the greedy policy at the end of the first run.", caption);
        table_column(table, "policy_return", "return");
        table_column(table, "best_return", "best return");
    }
    FOR_EACH_POINT(p, sweep) {
        const triad_curve *c = &p->curve;
        const triad_conclusion *conclusion = p->conclusion;
        put_values(table, sweep, p, ALL_AXES);
        TABLE_PUT(table, cell_words(conclusion ? conclusion->label : "refused"),
                  cell_words(p->verdict ? triad_verdict_name(p->verdict) : NULL));
        const struct table_cell measured[] = {cell_number(p->margin),
                                              cell_count(c->runs),
                                              cell_count(c->final.diverged_runs),
                                              cell_number(c->final.log10_norm.median),
                                              size_cell(scope, c, c->final.log10_norm.median),
                                              size_cell(scope, c, c->final.log10_rmsve.median),
                                              cell_said(cell_number(c->auc_rmsve), why_no_mean(scope, p)),
                                              cell_number(c->auc_rmsve_se),
                                              cell_number(c->auc_rmspbe),
                                              cell_number(c->auc_rmspbe_se)};
        for (int i = 0; i < TRIAD_COUNT(measured); i++) {
            TABLE_PUT(table, p->refusal ? cell_text(NULL) : measured[i]);
        }
        TABLE_PUT(table, cell_words(p->refusal), cell_words(conclusion ? fate_name(conclusion->outcome) : NULL),
                  cell_words(conclusion ? cause_name(conclusion->cause) : NULL));
        if (has_episodes) {
            TABLE_PUT(table, cell_number(mean_episode_steps(c)),
                      p->refusal ? cell_text(NULL) : cell_count(c->final.timeouts));
        }
        if (has_returns) {
            TABLE_PUT(table, return_cell(scope, p->policy ? p->policy->expected_return : NAN),
                      return_cell(scope, p->policy ? p->policy->best_return : NAN));
        }
    }
    return table;
}

triad_table *weights_table(struct scope *scope, const triad_sweep_result *sweep)
{
    static const struct table_column COLUMNS[] = {
        {"weight", "weight"}, {"mean", "mean"}, {"deviation", "standard deviation"}, {"5%"}, {"median"}, {"95%"}};
    const char *caption = text_format(scope, "The final weights%s.", shared_length(scope, sweep));
    triad_table *table = table_by_axes(scope, "final-weights", caption, sweep, COLUMNS, TRIAD_COUNT(COLUMNS));
    FOR_EACH_POINT(p, sweep) {
        const triad_checkpoint *end = &p->curve.final;
        for (int i = 0; i < p->curve.weights; i++) {
            put_values(table, sweep, p, ALL_AXES);
            TABLE_PUT(table, cell_weight(scope, i), cell_number(end->weights_mean[i]),
                      cell_number(end->weights_sd[i]), cell_number(end->weights[i].low),
                      cell_number(end->weights[i].median), cell_number(end->weights[i].high));
        }
    }
    return table;
}

/* Why a best point is not to be taken as it stands, or "". */
static const char *best_cautions(struct scope *scope, const triad_sweep_result *sweep, const struct best *best)
{
    const triad_point *p = best->point;
    if (!best->ran) {
        return "refused";
    }
    if (!p) {
        return best->blown == best->ran ? "every case blows up" : "every case blows up, overflows or is stopped";
    }
    struct text text = text_new(scope);
    if (best->edges) {
        text_add(&text, "%s", edge_words(scope, sweep, best));
    }
    if (best->is_close) {
        text_join(&text, "; ", "%s is too close to tell apart",
                  point_name(scope, sweep, best->next, tuned_axes(sweep)));
    } else if (best->next && p->curve.runs == 1 && !p->settings.expected) {
        text_join(&text, "; ", "one run cannot show how much of this is chance");
    }
    if (fate_of_point(p) != TRIAD_BOUNDED) {
        text_join(&text, "; ", "its weights are not known to stay bounded");
    }
    if (p->curve.final.diverged_runs) {
        text_join(&text, "; ", "%" PRId64 " of its %" PRId64 " runs diverged%s", p->curve.final.diverged_runs,
                  p->curve.runs, or_stopped(scope, &p->curve.settings));
    }
    return text.chars;
}

triad_table *best_table(struct scope *scope, const triad_sweep_result *sweep, struct bests bests)
{
    static const struct table_column COLUMNS[] = {
        {"mean error", "mean error"}, {"standard error"}, {"points"}, {"blow up"}, {"note", "note"}};
    const char *caption = "The best setting: the least mean error, among the cases that do not blow up.";
    triad_table *table = table_by_axes(scope, "best", caption, sweep, COLUMNS, TRIAD_COUNT(COLUMNS));
    for (const struct best *b = bests.at; b < bests.at + bests.count; b++) {
        const triad_point *p = b->point;
        put_values(table, sweep, p ? p : b->first, p ? ALL_AXES : ~tuned_axes(sweep));
        TABLE_PUT(table, cell_number(p ? p->curve.auc_rmsve : NAN),
                  cell_number(p && p->curve.runs > 1 ? p->curve.auc_rmsve_se : NAN), cell_count(b->ran),
                  cell_count(b->blown), cell_words(best_cautions(scope, sweep, b)));
    }
    return table;
}
