/* The figure and the table of the eight cells. */
#include "experiment/ready_made.h"

#include "learn/plan.h"
#include "problem/problem.h"
#include "report/prose.h"
#include "search/ablation.h"

#include <string.h>

enum { CELLS = 8 };

/* Too few steps would show the slow cells half-way, where they can look like divergence. */
static long steps_to_settle(const triad_cell_result *cells, long least)
{
    double slowest = (double)least;
    for (int i = 0; i < CELLS; i++) {
        const triad_analysis *analysis = cells[i].analysis;
        if (analysis && analysis->verdict == TRIAD_STABLE && analysis->growth < 0) {
            slowest = fmax(slowest, fmin(1e6, pow(10, ceil(log10(10 / -analysis->growth)))));
        }
    }
    return (long)slowest;
}

triad_cell_result *ablation_judge(triad_study *study, triad_settings settings)
{
    NEED(study);
    REQUIRE(&study->scope, settings.problem);
    settings_fill(&settings);
    ablation_check(&study->scope, settings);
    triad_cell_result *cells = NEW(&study->scope, triad_cell_result, CELLS);
    for (int i = 0; i < CELLS; i++) {
        cells[i].cell = triad_ablation_cell(settings, i);
        const struct plan plan = plan_make(&study->scope, cells[i].cell.settings);
        if (!plan_lacks_verdict(&plan)) {
            cells[i].analysis = triad_study_analyze(study, cells[i].cell.settings, TRIAD_EXPLAIN);
        }
        cells[i].conclusion = study_conclusion(study, cells[i].cell.settings, cells[i].analysis, NULL);
    }
    return cells;
}

void ablation_simulate(triad_study *study, triad_cell_result *cells)
{
    const triad_settings *first = &cells->cell.settings;
    const bool chosen =
        setting_is_given(first, setting_named("steps")) || first->steps != triad_defaults(first->problem).steps;
    const long steps = chosen ? first->steps : steps_to_settle(cells, first->steps);
    for (int i = 0; i < CELLS; i++) {
        triad_settings s = cells[i].cell.settings;
        s.steps = steps;
        s.log_time = true;
        s.runs = s.expected && !s.network ? 1 : s.runs;
        cells[i].sampled = triad_study_run(study, s);
        if (!cells[i].conclusion->exact && cells[i].conclusion->outcome != TRIAD_UNBOUNDED &&
            cells[i].sampled->final.diverged_runs) {
            cells[i].conclusion = study_conclusion(study, s, cells[i].analysis, cells[i].sampled);
        }
        if (cells[i].analysis && !s.expected) {
            s.expected = true;
            s.runs = 1;
            cells[i].expected = triad_study_run(study, s);
        }
    }
}

static const char *cells_text(int count)
{
    static const char *const COUNTS[] = {"no cell",    "one cell",  "two cells",   "three cells",    "four cells",
                                         "five cells", "six cells", "seven cells", "all eight cells"};
    return COUNTS[count];
}

const char *ablation_finding(triad_study *study, const triad_cell_result *cells)
{
    static const char *const THROUGH[] = {[TRIAD_NO_CAUSE] = "for no clear reason",
                                          [TRIAD_STEP_SIZE] = "because the step size is too large",
                                          [TRIAD_NOISE] = "through sampling noise"};
    int blown[TRIAD_COUNT(THROUGH)] = {0};
    int unknown = 0;
    for (const triad_cell_result *c = cells; c < cells + CELLS; c++) {
        blown[c->conclusion->cause] += c->conclusion->outcome == TRIAD_UNBOUNDED;
        unknown += c->conclusion->outcome == TRIAD_UNKNOWN;
    }
    struct text rest = text_new(&study->scope);
    for (int cause = TRIAD_COUNT(THROUGH) - 1; cause >= 0; cause--) {
        if (cause != TRIAD_DRIFT && blown[cause]) {
            text_add(&rest, "; %s %s up %s", cells_text(blown[cause]), blown[cause] > 1 ? "blow" : "blows",
                     THROUGH[cause]);
        }
    }
    if (unknown == 1 && !rest.length && !blown[TRIAD_DRIFT] && cells->conclusion->outcome == TRIAD_UNKNOWN &&
        strcmp(cells->conclusion->label, "unknown") != 0) {
        return triad_study_text(study, "only in the cell with all three ingredients do %s",
                                cells->conclusion->label);
    }
    if (unknown) {
        text_add(&rest, "; %s %s undecided", cells_text(unknown), unknown > 1 ? "are" : "is");
    }
    const int drifting = blown[TRIAD_DRIFT];
    const char *does = !rest.length ? "diverge" : "drift";
    const char *ending = drifting > 1 ? "" : "s";
    const char *which = drifting == 0 ? "none of the eight cells"
                        : drifting == 1 && cells->conclusion->cause == TRIAD_DRIFT
                            ? "only the cell with all three ingredients"
                            : triad_study_text(study, "%s", cells_text(drifting));
    return unknown && !drifting && !blown[TRIAD_NOISE] && !blown[TRIAD_STEP_SIZE] && !blown[TRIAD_NO_CAUSE]
               ? triad_study_text(study, "%s %s bounded%s", cells_text(CELLS - unknown),
                                  CELLS - unknown > 1 ? "stay" : "stays", rest.chars)
               : triad_study_text(study, "%s %s%s%s%s", which,
                                  !unknown       ? ""
                                  : drifting > 1 ? "are seen to "
                                                 : "is seen to ",
                                  does, unknown ? "" : ending, rest.chars);
}

static void add_panel(triad_figure *figure, const triad_cell_result *result, double start)
{
    const triad_cell *cell = &result->cell;
    const char *title =
        triad_study_text(figure->study, "%s, %s\n%s\n%s", cell->bootstrapping ? "bootstrap" : "full return",
                         cell->off_policy ? "off-policy" : "on-policy",
                         cell->approximation ? "approximation" : "table", result->conclusion->label);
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

void ablation_report(triad_study *study, const char *name, const triad_cell_result *cells)
{
    const char *problem = escape(&study->scope, PLAIN, cells->cell.settings.problem->title);
    triad_figure *figure =
        triad_figure_add(study, name, 4, "%s%s: %s", problem, cells->cell.settings.network ? " with a network" : "",
                         ablation_finding(study, cells));
    triad_figure_caption(
        figure,
        "Each panel keeps or removes each ingredient. %s A curve that leaves a panel goes on growing or shrinking. "
        "Each heading says what a typical run does in the long term.",
        ablation_design(cells->cell.settings));
    if (!cells->cell.settings.problem->rewarded) {
        triad_figure_caption(figure, "All rewards are 0, so learning from full returns is regression to 0.");
    }
    bool unsettled = false;
    for (const triad_cell_result *c = cells; c < cells + CELLS; c++) {
        unsettled |=
            c->analysis && c->analysis->growth < 0 && c->analysis->growth * (double)c->sampled->final.step > -3;
    }
    if (unsettled) {
        triad_figure_caption(figure, "Some stable cells are slow, and are still on the way to their limits.");
    }
    triad_table *table =
        triad_table_add(study, triad_study_text(study, "%s-cells", name),
                        triad_study_text(study,
                                         "The eight cells. Problem: %s. The margin is the expected update's, and "
                                         "is below 0 where it drifts; the norm and the "
                                         "error are medians over %ld runs after %ld steps.",
                                         problem, cells->sampled->runs, cells->sampled->final.step),
                        "bootstrapping|off-policy|approximation|conclusion|margin|weight norm|value error");
    const triad_checkpoint *first = cells->sampled->checkpoints;
    const double start = fmax(first->log10_norm.median, first->log10_rmsve.median);
    for (const triad_cell_result *c = cells; c < cells + CELLS; c++) {
        add_panel(figure, c, isfinite(start) ? start : 0);
        triad_table_row(table, "%s|%s|%s|%s|%s|%s|%s", c->cell.bootstrapping ? "yes" : "no",
                        c->cell.off_policy ? "yes" : "no", c->cell.approximation ? "yes" : "no",
                        c->conclusion->label,
                        c->analysis ? triad_study_text(study, "%.6g", c->analysis->margin) : "n/a",
                        triad_study_power(study, c->sampled->final.log10_norm.median),
                        triad_study_power(study, c->sampled->final.log10_rmsve.median));
    }
}

const triad_cell_result *triad_study_ablate(triad_study *study, const char *name, triad_settings settings)
{
    triad_cell_result *cells = ablation_judge(study, settings);
    ablation_simulate(study, cells);
    ablation_report(study, name, cells);
    return cells;
}
