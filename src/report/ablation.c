/* The figure and the table of the eight cells. */
#include "report/parts.h"

#include "learn/plan.h"
#include "problem/problem.h"
#include "report/words.h"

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

static void check_switchable(struct scope *scope, triad_settings settings)
{
    const struct rule *rule = plan_rule(scope, &settings);
    if (settings.problem && (settings.problem->pairs || settings.problem->greedy)) {
        scope_fail(scope,
                   "a control problem has no fixed target policy for the switches to follow; use 'triad run'");
    }
    if (plan_would_remember(rule, ROLLOUT, settings.lambda)) {
        scope_fail(scope,
                   "'%s' carries a memory along a trajectory, but the eight cells draw their states one by one; "
                   "use %s, or 'triad analyze' for this one",
                   rule->name, rule->method->carries ? "another rule" : "--lambda 0");
    }
}

triad_cell_result *ablation_judge(triad_study *study, triad_settings settings)
{
    check_switchable(&study->scope, settings);
    triad_cell_result *cells = NEW(&study->scope, triad_cell_result, CELLS);
    for (int i = 0; i < CELLS; i++) {
        cells[i].cell = triad_ablation_cell(settings, i);
        const struct plan plan = plan_make(&study->scope, cells[i].cell.settings);
        if (!plan_lacks_verdict(&plan)) {
            cells[i].analysis = triad_study_analyze(study, cells[i].cell.settings, 0);
        }
    }
    return cells;
}

void ablation_simulate(triad_study *study, triad_cell_result *cells)
{
    const triad_settings *first = &cells->cell.settings;
    const bool chosen = setting_is_given(first, setting_find(&study->scope, "steps", NULL, 0)) ||
                        first->steps != triad_defaults(first->problem).steps;
    const long steps = chosen ? first->steps : steps_to_settle(cells, first->steps);
    for (int i = 0; i < CELLS; i++) {
        triad_settings s = cells[i].cell.settings;
        s.steps = steps;
        s.log_time = true;
        s.runs = s.expected && !s.network ? 1 : s.runs;
        cells[i].sampled = triad_study_run(study, s);
        if (cells[i].analysis && !s.expected) {
            s.expected = true;
            s.runs = 1;
            cells[i].expected = triad_study_run(study, s);
        }
    }
}

const char *ablation_outcome(triad_study *study, const triad_cell_result *cell)
{
    if (!cell->analysis) {
        return triad_study_text(study, "observed: %ld/%ld diverge", cell->sampled->final.diverged_runs,
                                cell->sampled->runs);
    }
    const bool overshoots = cell->cell.settings.alpha >= cell->analysis->max_alpha;
    return overshoots ? "stable, but α too large" : triad_verdict_name(cell->analysis->verdict);
}

static bool diverges(const triad_cell_result *cell)
{
    return cell->analysis ? cell->analysis->verdict == TRIAD_DIVERGES : cell->sampled->final.diverged_runs > 0;
}

const char *ablation_finding(triad_study *study, const triad_cell_result *cells)
{
    int count = 0;
    for (int i = 0; i < CELLS; i++) {
        count += diverges(&cells[i]);
    }
    return count == 0                      ? "none of the eight cells diverges"
           : count == 1 && diverges(cells) ? "only the cell with all three ingredients diverges"
                                           : triad_study_text(study, "%d of the eight cells diverge", count);
}

static void add_panel(triad_figure *figure, const triad_cell_result *result, double start)
{
    const triad_cell *cell = &result->cell;
    const char *title =
        triad_study_text(figure->study, "%s, %s\n%s\n%s", cell->bootstrapping ? "bootstrap" : "full return",
                         cell->off_policy ? "off-policy" : "on-policy",
                         cell->approximation ? "approximation" : "table", ablation_outcome(figure->study, result));
    triad_panel *panel =
        triad_panel_add(figure, title, (triad_axis){.label = "step"},
                        (triad_axis){"norm or error", TRIAD_LOG10, floor(start) - 4, ceil(start) + 5, NULL});
    triad_panel_alarm(panel, diverges(result));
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
        "Each panel keeps or removes each ingredient. A full return replaces bootstrapping, the target's own "
        "states (with restarts) replace the behaviour's, and a table with the same initial values replaces the "
        "approximator; this design is ours. A curve that leaves a panel goes on growing or shrinking. %s",
        cells->analysis
            ? "Verdicts come from the spectrum, not from the curves."
            : "There is no exact verdict here, so outcomes marked as observed count the runs that diverged.");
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
    triad_table *table = triad_table_add(
        study, triad_study_text(study, "%s-cells", name),
        triad_study_text(
            study,
            "The eight cells. Problem: %s. The margin is the smallest real part in the spectrum; the norm and the "
            "error are medians over %ld runs after %ld steps.",
            problem, cells->sampled->runs, cells->sampled->final.step),
        "bootstrapping|off-policy|approximation|verdict|margin|weight norm|value error");
    const triad_checkpoint *first = cells->sampled->checkpoints;
    const double start = fmax(first->log10_norm.median, first->log10_rmsve.median);
    for (const triad_cell_result *c = cells; c < cells + CELLS; c++) {
        add_panel(figure, c, isfinite(start) ? start : 0);
        triad_table_row(table, "%s|%s|%s|%s|%s|%s|%s", c->cell.bootstrapping ? "yes" : "no",
                        c->cell.off_policy ? "yes" : "no", c->cell.approximation ? "yes" : "no",
                        ablation_outcome(study, c),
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
