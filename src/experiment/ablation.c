/* The figure and the table of the eight cells. */
#include "experiment/ready_made.h"

#include "base/number.h"
#include "problem/problem.h"

#include <string.h>

static const char *cells_text(int count)
{
    static const char *const COUNTS[] = {"no cell",    "one cell",  "two cells",   "three cells",    "four cells",
                                         "five cells", "six cells", "seven cells", "all eight cells"};
    return COUNTS[count];
}

static const char *verb_ending(int count)
{
    return count > 1 ? "" : "s";
}

const char *ablation_finding(struct scope *scope, const triad_cell_result *cells)
{
    int blown[TRIAD_NOISE + 1] = {0};
    int unknown = 0;
    for (const triad_cell_result *c = cells; c < cells + CELLS; c++) {
        blown[c->conclusion->cause] += c->conclusion->outcome == TRIAD_UNBOUNDED;
        unknown += c->conclusion->outcome == TRIAD_UNKNOWN;
    }
    struct text rest = text_new(scope);
    for (int cause = TRIAD_NOISE; cause >= 0; cause--) {
        if (cause != TRIAD_DRIFT && blown[cause]) {
            text_add(&rest, "; %s blow%s up %s", cells_text(blown[cause]), verb_ending(blown[cause]),
                     cause_phrase((triad_cause)cause));
        }
    }
    const triad_conclusion *first = cells->conclusion;
    const int drifting = blown[TRIAD_DRIFT];
    const bool none_blows_up = !drifting && !rest.length;
    if (none_blows_up && unknown == 1 && first->outcome == TRIAD_UNKNOWN && strcmp(first->label, "unknown") != 0) {
        return text_format(scope, "only in the cell with all three ingredients do %s", first->label);
    }
    const bool only_first = drifting == 1 && first->cause == TRIAD_DRIFT;
    const char *which = only_first ? "only the cell with all three ingredients"
                        : drifting ? cells_text(drifting)
                                   : "none of the eight cells";
    if (!unknown) {
        return text_format(scope, "%s %s%s%s", which, rest.length ? "drift" : "diverge", verb_ending(drifting),
                           rest.chars);
    }
    text_add(&rest, "; %s %s undecided", cells_text(unknown), unknown > 1 ? "are" : "is");
    return none_blows_up
               ? text_format(scope, "%s stay%s bounded%s", cells_text(CELLS - unknown),
                             verb_ending(CELLS - unknown), rest.chars)
               : text_format(scope, "%s %s seen to drift%s", which, drifting > 1 ? "are" : "is", rest.chars);
}

const char *cell_columns(struct scope *scope, const triad_cell_result *c, const char *margin)
{
    return text_format(scope, "%s|%s|%s|%s|%s", c->cell.bootstrapping ? "yes" : "no",
                       c->cell.off_policy ? "yes" : "no", c->cell.approximation ? "yes" : "no",
                       c->conclusion->label, margin);
}

static void add_panel(triad_figure *figure, const triad_cell_result *result, double start)
{
    const triad_cell *cell = &result->cell;
    const char *title =
        text_format(figure->scope, "%s, %s\n%s\n%s", cell->bootstrapping ? "bootstrap" : "full return",
                    cell->off_policy ? "off-policy" : "on-policy", cell->approximation ? "approximation" : "table",
                    result->conclusion->label);
    triad_panel *panel =
        triad_panel_add(figure, title, (triad_axis){.label = "step"},
                        (triad_axis){"norm or error", TRIAD_LOG10, floor(start) - 4, ceil(start) + 5, NULL});
    triad_panel_alarm(panel, result->conclusion->outcome == TRIAD_UNBOUNDED);
    for (int k = 0; k < (result->expected ? 4 : 2); k++) {
        triad_panel_measure(panel, k % 2 ? "value error (RMSVE)" : "weight norm",
                            k < 2 ? result->sampled : result->expected,
                            k % 2 ? TRIAD_VALUE_ERROR : TRIAD_WEIGHT_NORM);
    }
}

static triad_figure *ablation_figure(struct scope *scope, const char *name, const triad_cell_result *cells)
{
    const triad_settings *settings = &cells->cell.settings;
    triad_figure *figure =
        figure_new(scope, name, 4,
                   text_format(scope, "%s%s: %s", settings->problem->title,
                               settings->network ? " with a network" : "", ablation_finding(scope, cells)));
    triad_figure_caption(
        figure,
        "Each panel keeps or removes each ingredient. %s A curve that leaves a panel goes on growing or shrinking. "
        "Each heading says what a typical run does in the long term.",
        ablation_design(*settings));
    if (!settings->problem->rewarded) {
        triad_figure_caption(figure, "All rewards are 0, so learning from full returns is regression to 0.");
    }
    const triad_checkpoint *first = cells->sampled->checkpoints;
    const double start = fmax(first->log10_norm.median, first->log10_rmsve.median);
    bool unsettled = false;
    for (const triad_cell_result *c = cells; c < cells + CELLS; c++) {
        add_panel(figure, c, isfinite(start) ? start : 0);
        unsettled |=
            c->analysis && c->analysis->growth < 0 && c->analysis->growth * (double)c->sampled->final.step > -3;
    }
    if (unsettled) {
        triad_figure_caption(figure, "Some stable cells are slow, and are still on the way to their limits.");
    }
    return figure;
}

void ablation_report(struct result *result, const char *name, const triad_cell_result *cells)
{
    struct scope *scope = result->scope;
    const char *caption = text_format(
        scope,
        "The eight cells. Problem: %s. The margin is the expected update's, and is below 0 where it drifts; "
        "the norm and the error are medians over %ld runs after %ld steps.",
        escape(scope, PLAIN, cells->cell.settings.problem->title), cells->sampled->runs,
        cells->sampled->final.step);
    triad_table *table =
        table_new(scope, text_format(scope, "%s-cells", name), caption, CELL_COLUMNS "|weight norm|value error");
    for (const triad_cell_result *c = cells; c < cells + CELLS; c++) {
        const char *margin = c->analysis ? text_format(scope, "%.6g", c->analysis->margin) : "n/a";
        triad_table_row(table, "%s|%s|%s", cell_columns(scope, c, margin),
                        number_power_text(scope, c->sampled->final.log10_norm.median),
                        number_power_text(scope, c->sampled->final.log10_rmsve.median));
        result_add_run(result, ablation_run_settings(&c->cell, c->sampled->settings.steps, false), c->sampled);
        if (c->expected) {
            result_add_run(result, ablation_run_settings(&c->cell, c->sampled->settings.steps, true), c->expected);
        }
    }
    result_add_figure(result, ablation_figure(scope, name, cells));
    result_add_table(result, table);
}
