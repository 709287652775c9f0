/* The table and the figure of a sweep. */
#include "experiment/ready_made.h"

#include "base/names.h"
#include "base/number.h"
#include "math/elementary.h"
#include "problem/problem.h"

#include <string.h>

static bool blows_up(const triad_point *point)
{
    return point->conclusion && point->conclusion->outcome == TRIAD_UNBOUNDED;
}

const triad_sweep_result *sweep_in(struct scope *scope, triad_settings settings, triad_grid grid)
{
    const triad_sweep_result *sweep = scope_adopt(scope, triad_sweep(settings, grid, scope->error));
    if (sweep->count == 0 && sweep->planned > 0) { /* an empty result must not replace an earlier one */
        scope_fail(scope, "interrupted before any point was finished, so nothing was written");
    }
    return sweep;
}

const char *sweep_columns(struct scope *scope, const triad_sweep_result *sweep, const char *rest)
{
    for (int a = sweep->axes - 1; a >= 0; a--) {
        rest = text_format(scope, "%s|%s", sweep->names[a], rest);
    }
    return rest;
}

/* As a program would read it: 0.25 for 2^-2. */
static const char *value_text(struct scope *scope, const triad_sweep_result *sweep, const triad_point *p, int axis)
{
    const struct setting *setting = setting_named(sweep->names[axis]);
    return setting && p->values[axis] ? setting_text(scope, &p->settings, setting) : p->values[axis];
}

json_t *sweep_values(struct scope *scope, const triad_sweep_result *sweep, const triad_point *point)
{
    json_t *values = json_object();
    for (int a = 0; a < sweep->axes; a++) {
        const struct setting *setting = point->values[a] ? setting_named(sweep->names[a]) : NULL;
        const double number = setting ? setting_number(&point->settings, setting) : NAN;
        json_object_set_new(values, sweep->names[a],
                            !isfinite(number) || number == TRIAD_ON_POLICY
                                ? json_plain(scope, value_text(scope, sweep, point, a))
                            : setting->kind == FLAG  ? json_boolean(number != 0)
                            : setting->kind == COUNT ? json_integer((json_int_t)number)
                                                     : json_real(number));
    }
    return values;
}

static triad_table *sweep_table(struct scope *scope, const char *problem, const triad_sweep_result *sweep)
{
    const char *caption = text_format(
        scope, "Each point of the sweep. Problem: %s. A blank setting is one that the rule does not use.", problem);
    const char *header = "verdict|margin|runs|diverged_runs|log10_norm_median|rmsve_median|auc_rmsve|auc_rmsve_se|"
                         "auc_rmspbe|auc_rmspbe_se|refusal|outcome|cause";
    triad_table *table = table_new(scope, "sweep", caption, sweep_columns(scope, sweep, header));
    for (const triad_point *p = sweep->points; p < sweep->points + sweep->count; p++) {
        const triad_curve *c = &p->curve;
        const double numbers[] = {p->margin,
                                  (double)c->runs,
                                  (double)c->final.diverged_runs,
                                  c->final.log10_norm.median,
                                  exact_pow10(c->final.log10_rmsve.median),
                                  c->auc_rmsve,
                                  c->auc_rmsve_se,
                                  c->auc_rmspbe,
                                  c->auc_rmspbe_se};
        const char **cells = NEW(scope, const char *, table->columns);
        int count = 0;
        for (int a = 0; a < sweep->axes; a++) {
            cells[count++] = p->values[a] ? value_text(scope, sweep, p, a) : "";
        }
        cells[count++] = p->verdict ? triad_verdict_name(p->verdict) : "";
        for (int i = 0; i < TRIAD_COUNT(numbers); i++) {
            cells[count++] = p->refusal ? "" : table_number(scope, numbers[i]);
        }
        cells[count++] = p->refusal ? p->refusal : "";
        cells[count++] = p->conclusion ? fate_name(p->conclusion->outcome) : "";
        cells[count++] = p->conclusion && p->conclusion->cause ? cause_name(p->conclusion->cause) : "";
        table_add_cells(table, cells, count);
    }
    return table;
}

/* The values that one axis takes. */
struct levels {
    struct names names;
    triad_axis by_name, by_value;
};

static struct levels levels_of(struct scope *scope, const triad_sweep_result *sweep, int axis)
{
    struct levels levels = {0};
    struct text list = text_new(scope);
    double least = INFINITY;
    double most = -INFINITY;
    bool numeric = true;
    for (const triad_point *p = sweep->points; p < sweep->points + sweep->count; p++) {
        double value = 0;
        if (p->values[axis] && names_find_exact(&levels.names, p->values[axis]) < 0) {
            names_add(scope, &levels.names, p->values[axis]);
            text_join(&list, "|", "%s", p->values[axis]);
            numeric &= number_parse(p->values[axis], &value);
            least = fmin(least, value);
            most = fmax(most, value);
        }
    }
    levels.by_name = (triad_axis){sweep->names[axis], .names = list.chars};
    levels.by_value = numeric ? (triad_axis){sweep->names[axis],
                                             .scale = least > 0 && most > 15 * least ? TRIAD_LOG : TRIAD_LINEAR}
                              : levels.by_name;
    return levels;
}

static void add_curves(triad_figure *figure, const triad_sweep_result *sweep, int axis, int by)
{
    struct scope *scope = figure->scope;
    const struct levels levels = levels_of(scope, sweep, axis);
    const struct levels lines = by < 0 ? (struct levels){.names.count = 1} : levels_of(scope, sweep, by);
    triad_panel *norms =
        triad_panel_add(figure, NULL, levels.by_value, (triad_axis){"final weight norm", .scale = TRIAD_LOG10});
    triad_panel *errors = triad_panel_add(figure, NULL, levels.by_value,
                                          (triad_axis){"mean value error (RMSVE)", .scale = TRIAD_LOG});
    const triad_style style = levels.by_value.names ? TRIAD_POINTS : TRIAD_PATH;
    for (int line = 0; line < lines.names.count; line++) {
        triad_series *norm = triad_series_add(norms, by < 0 ? NULL : lines.names.at[line], style);
        triad_series *error = triad_series_add(errors, norm->label, style);
        for (const triad_point *p = sweep->points; p < sweep->points + sweep->count; p++) {
            if (p->refusal || (by >= 0 && p->values[by] && strcmp(p->values[by], lines.names.at[line]) != 0)) {
                continue;
            }
            /* A point that does not use an axis stands for all its levels. */
            const int first = p->values[axis] ? names_find_exact(&levels.names, p->values[axis]) : 0;
            const int beyond = p->values[axis] ? first + 1 : levels.names.count;
            for (int level = first; level < beyond; level++) {
                double x = level;
                if (!levels.by_value.names) {
                    number_parse(levels.names.at[level], &x);
                }
                triad_series_interval(norm, x, p->curve.final.log10_norm);
                triad_series_point(error, x, p->curve.auc_rmsve);
            }
        }
    }
    triad_figure_caption(
        figure,
        "Left: the median over runs, with the 5th to 95th percentile. Right: the error averaged over steps and "
        "runs; a point that overflowed is left out there, and is in the table.");
}

static void add_heat_map(triad_figure *figure, const triad_sweep_result *sweep)
{
    struct scope *scope = figure->scope;
    const struct levels across = levels_of(scope, sweep, 0);
    const struct levels up = levels_of(scope, sweep, 1);
    triad_panel *panel = triad_panel_add(figure, NULL, across.by_name, up.by_name);
    triad_series *cells = triad_series_add(panel, NULL, TRIAD_CELLS);
    triad_series *diverging = NULL;
    double least = INFINITY;
    double most = -INFINITY;
    for (const triad_point *p = sweep->points; p < sweep->points + sweep->count; p++) {
        if (p->refusal || !p->values[0] || !p->values[1]) {
            continue;
        }
        const int x = names_find_exact(&across.names, p->values[0]);
        const int y = names_find_exact(&up.names, p->values[1]);
        const double error = isfinite(p->curve.auc_rmsve) ? fmax(exact_log10(p->curve.auc_rmsve), -308) : 308;
        triad_series_cell(cells, x, y, error);
        least = fmin(least, error);
        most = fmax(most, error);
        if (blows_up(p)) {
            diverging = diverging ? diverging : triad_series_add(panel, "blows up", TRIAD_POINTS);
            triad_series_point(diverging, x, y);
        }
    }
    triad_panel_colours(panel, (triad_axis){"mean value error (RMSVE)", TRIAD_LOG10, cells->count ? least : 0,
                                            cells->count ? fmin(most + 1e-3, least + 4) : 1, NULL});
    triad_figure_caption(
        figure,
        "Colour is the error averaged over steps and runs. The scale stops four decades above the best point.");
}

static bool beats(const triad_point *p, const triad_point *best)
{
    return !p->refusal && !blows_up(p) && p->curve.auc_rmsve < (best ? best->curve.auc_rmsve : INFINITY);
}

/* Sensitivity curves for one axis, or for two if one is the rule; else a heat map. NULL if neither fits. */
static triad_figure *sweep_figure(struct scope *scope, const char *problem, const triad_sweep_result *sweep)
{
    const triad_point *best = NULL;
    long ran = 0;
    long blown = 0;
    for (const triad_point *p = sweep->points; p < sweep->points + sweep->count; p++) {
        best = beats(p, best) ? p : best;
        ran += !p->refusal;
        blown += blows_up(p);
    }
    if (!ran || sweep->axes > 2) {
        return NULL;
    }
    struct text where = text_new(scope);
    int by = -1;
    for (int a = 0; a < sweep->axes; a++) {
        by = sweep->axes == 2 && strcmp(sweep->names[a], "rule") == 0 ? a : by;
        if (best && best->values[a]) {
            text_join(&where, ", ", "%s = %s", sweep->names[a], best->values[a]);
        }
    }
    struct text finding = text_new(scope);
    if (blown) {
        text_add(&finding, "the weights blow up at %ld of %ld points", blown, ran);
    }
    if (best) {
        text_join(&finding, "; elsewhere ", "the error is least at %s", where.chars);
    }
    const char *says = finding.length ? finding.chars : "some run overflowed at every point";
    triad_figure *figure = figure_new(scope, "sensitivity", 2, text_format(scope, "%s: %s", problem, says));
    for (const triad_point *p = sweep->points; p < sweep->points + sweep->count; p++) {
        if (!p->refusal && (p - sweep->points < 2000 || p + 2000 >= sweep->points + sweep->count)) {
            triad_figure_settings(figure, p->settings);
        }
    }
    if (sweep->axes == 1 || by >= 0) {
        add_curves(figure, sweep, by == 0, by);
    } else {
        add_heat_map(figure, sweep);
    }
    return figure;
}

void sweep_report(struct result *result, triad_settings settings, const triad_sweep_result *sweep)
{
    const char *problem = escape(result->scope, PLAIN, settings.problem->title);
    result_add_table(result, sweep_table(result->scope, problem, sweep));
    result_add_figure(result, sweep_figure(result->scope, problem, sweep));
}
