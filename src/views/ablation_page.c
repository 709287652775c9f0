/* The figures and the table of an ablation: the headline, of four cells, and the grid of all eight. */
#include "views/ablation_page.h"

#include "learn/plan.h"
#include "problem/problem.h"

enum { DECADES = 4 }; /* how far a curve is followed, up and down from where it starts */

/* The cell with all three ingredients, and those that lack just one. */
enum { REMOVAL_COUNT = 4 };
static const struct removal {
    int cell;
    const char *label, *where; /* on a curve, and in a sentence */
    int colour;                /* of its curve while that is bounded; 0 for the tone of settling */
} REMOVALS[REMOVAL_COUNT] = {{0, "all three", "with all three ingredients"},
                             {2, "no bootstrapping", "without bootstrapping", 3},
                             {1, "on-policy", "on-policy", 1},
                             {4, "no approximation", "with a table", 2}};

static bool blows_up(const triad_cell_result *cell)
{
    return cell->conclusion->outcome == TRIAD_UNBOUNDED;
}

static bool strays(const triad_cell_result *cell)
{
    return cell->conclusion->outcome == TRIAD_UNKNOWN && cell->sampled->final.diverged_runs;
}

static bool is_unsettled(const triad_cell_result *cell)
{
    const triad_analysis *a = cell->analysis;
    return !blows_up(cell) && a && a->growth < 0 && a->growth * (double)cell->sampled->final.step > -3;
}

static triad_band band_at(const triad_checkpoint *c, triad_measure measure)
{
    return measure == TRIAD_WEIGHT_NORM ? c->log10_norm : c->log10_rmsve;
}

/* Logarithms that hold every bounded curve until it has fallen far, and enough of a blow-up to show it. */
static void set_range(triad_panel *panel, const triad_cell_result *cells, bool of_all_eight)
{
    const double first = band_at(cells->sampled->checkpoints, panel->measure).median;
    const double start = isfinite(first) ? round(first) : 0;
    double low = start - 0.5;
    double high = start + 0.5;
    for (int i = 0; i < (of_all_eight ? CELLS : REMOVAL_COUNT); i++) {
        const triad_cell_result *cell = &cells[of_all_eight ? i : REMOVALS[i].cell];
        const triad_curve *curve = cell->sampled;
        const double own = round(band_at(curve->checkpoints, panel->measure).median);
        const double lowest = fmin(start - DECADES, isfinite(own) ? own - 2 : INFINITY);
        const double ceiling = cell->conclusion->outcome == TRIAD_BOUNDED ? INFINITY : start + DECADES;
        for (const triad_checkpoint *c = curve->checkpoints; c < curve->checkpoints + curve->count; c++) {
            const triad_band band = band_at(c, panel->measure);
            const double top = fmin((strays(cell) ? band.high : band.median) + 0.3, ceiling);
            low = fmin(low, fmax(band.median - 0.3, lowest));
            high = isfinite(top) ? fmax(high, top) : high;
        }
    }
    triad_panel_range(panel, low, high);
}

/* Where a curve could be misread. */
static void add_cautions(triad_figure *figure, const triad_cell_result *cell, const triad_cell_result *first)
{
    const double start = cell->sampled->checkpoints->log10_rmsve.median;
    if (is_unsettled(cell)) {
        figure_note(figure, "Some stable curves are slow, and are still on the way to their limits.");
    }
    if (blows_up(cell) && cell->sampled->final.log10_rmsve.median < start + 1) {
        figure_note(figure, "Some runs are too short to show their blow-up.");
    }
    if (cell->conclusion->outcome == TRIAD_BOUNDED && !is_unsettled(cell) &&
        cell->sampled->final.log10_rmsve.median > start + 0.3) {
        figure_note(figure, "Some errors end higher than they began, as stable means bounded, not accurate.");
    }
    if (!cell->cell.approximation && fabs(start - first->sampled->checkpoints->log10_rmsve.median) > 0.01) {
        figure_note(figure, "The table starts from other values than the approximator.");
    }
}

/* Exponential growth is a straight line only in linear time, so the weights are drawn until a blow-up leaves the
 * frame. Returns the number of checkpoints that takes, or 0 if there is no such moment. */
static int until_blow_up(const triad_cell_result *cells, double ceiling)
{
    const triad_curve *curve = cells->sampled;
    for (int i = 0; blows_up(cells) && i < curve->count; i++) {
        if (!(curve->checkpoints[i].log10_norm.median < ceiling)) {
            return i + 1;
        }
    }
    return 0;
}

static const char *removal_label(struct scope *scope, const struct removal *removal, const triad_cell_result *cell,
                                 triad_measure measure)
{
    const bool drifts = blows_up(cell) && cell->conclusion->cause == TRIAD_DRIFT && cell->analysis;
    const double doubling = drifts ? log(2) / cell->analysis->growth : 0;
    if (removal == REMOVALS && measure == TRIAD_WEIGHT_NORM && doubling >= 2 && isfinite(doubling)) {
        return text_format(scope, "%s: doubles every %s updates", removal->label,
                           number_spoken(scope, round(doubling)));
    }
    return strays(cell) ? text_format(scope, "%s: some runs diverge", removal->label) : removal->label;
}

static void add_removals(triad_panel *panel, const triad_cell_result *cells, int checkpoints)
{
    struct scope *scope = panel->figure->scope;
    for (const struct removal *r = REMOVALS; r < REMOVALS + REMOVAL_COUNT; r++) {
        const triad_cell_result *cell = &cells[r->cell];
        triad_curve curve = *cell->sampled;
        curve.count = checkpoints ? checkpoints : curve.count;
        curve.settings.log_time = !checkpoints;
        triad_series *series = triad_panel_curve(panel, r->label, &curve);
        triad_series_name(series, "%s", r->label);
        series->label = removal_label(scope, r, cell, panel->measure);
        const bool has_colour = r->colour && cell->conclusion->outcome == TRIAD_BOUNDED;
        series->colour = r->colour;
        triad_series_tone(series, has_colour ? TRIAD_UNTONED : tone_of(cell->conclusion));
        add_cautions(panel->figure, cell, cells);
    }
}

/* A thousandth of where it began is as good as nothing, if the limit is nothing too. */
static bool error_vanishes(const triad_cell_result *cell)
{
    const double enough = cell->sampled->checkpoints->log10_rmsve.median - 3;
    return !blows_up(cell) && cell->sampled->final.log10_rmsve.median < enough &&
           (!cell->analysis || !(log10(cell->analysis->limit_rmsve) > enough - 3));
}

/* What becomes of the value error. */
static const char *error_words(struct scope *scope, const triad_cell_result *cell)
{
    const triad_curve *curve = cell->sampled;
    if (blows_up(cell)) {
        return "grows without limit";
    }
    if (strays(cell)) {
        return text_format(scope, "runs away in %" PRId64 " of %" PRId64 " runs", curve->final.diverged_runs,
                           curve->runs);
    }
    return error_vanishes(cell)
               ? "falls towards 0"
               : change_words(scope, curve->checkpoints->log10_rmsve.median, curve->final.log10_rmsve.median);
}

static void caption_headline(triad_figure *figure, const triad_cell_result *cells)
{
    struct scope *scope = figure->scope;
    bool all_vanish = true;
    struct text ends = text_new(scope);
    for (const struct removal *r = REMOVALS + 1; r < REMOVALS + REMOVAL_COUNT; r++) {
        all_vanish &= error_vanishes(&cells[r->cell]);
        text_join(&ends, "; ", "%s it %s", r->where, error_words(scope, &cells[r->cell]));
    }
    triad_figure_caption(figure,
                         "With bootstrapping, off-policy updates and function approximation together, the "
                         "value error %s. %s.",
                         error_words(scope, cells),
                         all_vanish ? "Remove any one of them, and it falls towards 0"
                                    : capitalised(scope, ends.chars));
    triad_figure_caption(figure, "%s", ablation_design(cells->cell.settings));
}

/* A larger step can overshoot in any cell, so the title names its own. */
static const char *ablation_title(struct scope *scope, const triad_cell_result *cells)
{
    const struct plan plan = plan_make(scope, cells->cell.settings);
    const char *finding = ablation_finding(scope, cells);
    const char *step = rule_has_step_size(plan.rule) ? text_format(scope, "at α = %g, ", plan.alpha) : "";
    return text_format(scope, "%s: %s%s", cells->cell.settings.problem->title, step, finding);
}

static const char RETURNS_NOTE[] = "No bootstrapping: full returns, drawn from the target policy.";

triad_figure *headline_figure(struct scope *scope, const char *name, const triad_cell_result *cells)
{
    triad_figure *figure = figure_new(scope, name, 2, ablation_title(scope, cells));
    triad_figure_subtitle(figure, "All three ingredients, and each removed in turn");
    triad_figure_footnote(figure, "%s", RETURNS_NOTE);
    caption_headline(figure, cells);
    triad_figure_band(figure, TRIAD_NO_BAND);
    triad_panel *weights = triad_panel_of(figure, NULL, TRIAD_WEIGHT_NORM);
    triad_panel *errors = triad_panel_of(figure, NULL, TRIAD_VALUE_ERROR);
    set_range(weights, cells, false);
    set_range(errors, cells, false);
    const int early = until_blow_up(cells, weights->y.high);
    if (early) {
        weights->title = "The weights, early on";
        errors->title = "The error, in the long run";
        weights->y.low = fmax(weights->y.low, weights->y.high - DECADES - 1);
        triad_figure_caption(figure,
                             "The weights are drawn for the first updates, in linear time, where steady doubling "
                             "is a straight line; the error is drawn for the whole run, in logarithmic time.");
    }
    add_removals(weights, cells, early);
    add_removals(errors, cells, 0);
    return figure;
}

static triad_figure *grid_figure(struct scope *scope, const char *name, const triad_cell_result *cells)
{
    triad_figure *figure = figure_new(scope, name, CELLS / 2, ablation_title(scope, cells));
    triad_figure_subtitle(figure, "Each ingredient of the deadly triad is switched on and off");
    triad_figure_footnote(figure, "%s", RETURNS_NOTE);
    triad_figure_headings(figure,
                          "bootstrapping, off-policy|bootstrapping, on-policy|no bootstrapping, off-policy|"
                          "no bootstrapping, on-policy",
                          cells->cell.settings.network ? "network|table" : "approximation|table");
    triad_figure_caption(
        figure,
        "In the first panel, with all three ingredients, the value error %s. Each other panel lacks one or more "
        "of them, and says what becomes of its error. %s",
        error_words(scope, cells), ablation_design(cells->cell.settings));
    triad_figure_caption(figure, "Each update starts in a newly drawn state, so none needs reweighting.");
    if (!cells->cell.settings.problem->rewarded) {
        triad_figure_caption(figure, "All rewards are 0, so learning from full returns is regression to 0.");
    }
    for (const triad_cell_result *cell = cells; cell < cells + CELLS; cell++) {
        triad_panel *panel = triad_panel_of(figure, NULL, TRIAD_VALUE_ERROR);
        set_range(panel, cells, true);
        triad_panel_alarm(panel, blows_up(cell) || strays(cell));
        triad_series *series = triad_panel_curve(panel, error_words(scope, cell), cell->sampled);
        triad_series_tone(series, tone_of(cell->conclusion));
        /* Its label is an outcome, which other cells share. */
        figure->settings[figure->settings_count - 1] =
            (struct captioned){cell->sampled->settings, .label = cell->cell.label, .series = series};
        add_cautions(figure, cell, cells);
    }
    return figure;
}

/* People read what rounding leaves of it as 0. */
static struct table_cell ending_cell(struct scope *scope, const triad_curve *curve, triad_measure measure)
{
    const double end = band_at(&curve->final, measure).median;
    return cell_said(cell_power(end), error_amount(scope, end, band_at(curve->checkpoints, measure).median));
}

triad_table *ablation_table(struct scope *scope, const char *name, const triad_cell_result *cells)
{
    triad_table *table = table_new(scope, name, NULL, "bootstrapping|off-policy|approximation");
    table->settings = COPY(scope, struct captioned, &(struct captioned){.settings = cells->cell.settings}, 1);
    table->settings_count = 1;
    table_column(table, "conclusion", "in the long term");
    table_column(table, "margin", name ? NULL : "stability margin");
    if (cells->sampled) {
        table->caption = text_format(
            scope, "The eight combinations, in numbers. %s: the %ssize of the weights and the value error, %s.",
            escape(scope, PLAIN, cells->cell.settings.problem->title), cells->sampled->runs > 1 ? "median " : "",
            ending_words(scope, cells->sampled));
        table_column(table, "weight norm", "size of the weights");
        table_column(table, "value error", "value error");
    }
    for (const triad_cell_result *c = cells; c < cells + CELLS; c++) {
        TABLE_PUT(table, cell_words(c->cell.bootstrapping ? "yes" : "no"),
                  cell_words(c->cell.off_policy ? "yes" : "no"), cell_words(c->cell.approximation ? "yes" : "no"),
                  cell_words(c->conclusion->label), cell_number(c->analysis ? c->analysis->margin : NAN));
        if (cells->sampled) {
            TABLE_PUT(table, ending_cell(scope, c->sampled, TRIAD_WEIGHT_NORM),
                      ending_cell(scope, c->sampled, TRIAD_VALUE_ERROR));
        }
    }
    return table;
}

triad_figure *ablation_report(struct result *result, const char *name, const triad_cell_result *cells)
{
    for (const triad_cell_result *c = cells; c < cells + CELLS; c++) {
        result_add_run(result, ablation_run_settings(&c->cell, c->sampled->settings.steps, false), c->sampled);
        if (c->expected) {
            result_add_run(result, ablation_run_settings(&c->cell, c->sampled->settings.steps, true), c->expected);
        }
    }
    result_add_table(result, ablation_table(result->scope, text_format(result->scope, "%s-cells", name), cells));
    return result_add_figure(result, grid_figure(result->scope, name, cells));
}
