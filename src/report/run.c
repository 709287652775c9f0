/* The figures and tables of one run, and of one analysis. */
#include "report/parts.h"

#include "problem/problem.h"
#include "report/words.h"

const triad_analysis *quick_analysis(triad_study *study, triad_settings settings)
{
    enum { QUICK_SIZE = 100, QUICK_STATES = 400 };
    const triad_problem *problem = settings.problem;
    if (problem->features.count + (settings.tabular > 0 ? problem->states : 0) > QUICK_SIZE ||
        problem->states > QUICK_STATES) {
        return NULL;
    }
    triad_error ignored = {0};
    const triad_analysis *analysis = triad_analyze(settings, 0, &ignored);
    return analysis ? triad_study_keep(study, analysis) : NULL;
}

static const char *titled(triad_study *study, triad_settings settings, const char *finding)
{
    return triad_study_text(study, "%s: %s", escape(&study->scope, PLAIN, settings.problem->title), finding);
}

static const char *expected_finding(triad_study *study, triad_settings settings, const triad_analysis *analysis)
{
    return triad_study_text(study, "the expected update of %s %s", settings.rule,
                            analysis->verdict == TRIAD_DIVERGES     ? "diverges"
                            : settings.alpha >= analysis->max_alpha ? "overshoots at this step size"
                            : analysis->verdict == TRIAD_STABLE     ? "is stable"
                                                                    : "is marginal");
}

triad_figure *run_figure(triad_study *study, const char *name, triad_settings settings, const triad_curve *curve,
                         const triad_analysis *analysis)
{
    const char *finding = analysis
                              ? expected_finding(study, curve->settings, analysis)
                              : triad_study_text(study, "%ld of %ld runs of %s were seen to diverge",
                                                 curve->final.diverged_runs, curve->runs, curve->settings.rule);
    const char *label = curve->settings.rule;
    triad_figure *figure = triad_figure_of_curves(study, name, titled(study, settings, finding));
    triad_figure_curve(figure, label, curve);
    if (analysis && !settings.expected) {
        triad_error none = {0}; /* a rule may have a verdict for small steps, yet no expected run */
        settings.expected = true;
        settings.runs = 1;
        const triad_curve *expected = triad_run(settings, &none);
        if (expected) {
            triad_figure_curve(figure, label, triad_study_keep(study, expected));
        }
    }
    return figure;
}

void run_report(triad_study *study, triad_settings settings, const triad_curve *curve,
                const triad_analysis *analysis)
{
    const triad_checkpoint *end = &curve->final;
    triad_figure *figure = run_figure(study, "run", settings, curve, analysis);
    triad_figure_caption(figure, "%s", words_outcome(&study->scope, curve));
    triad_figure *detail = triad_figure_add(study, "weights", 2, "%s",
                                            titled(study, settings, "the weights and the projected Bellman error"));
    if (curve->weights <= TRIAD_TRACKED) {
        triad_panel_curve(triad_panel_of(detail, NULL, TRIAD_WEIGHTS), NULL, curve);
    }
    if (!isnan(end->log10_rmspbe.median)) {
        triad_panel_curve(triad_panel_of(detail, NULL, TRIAD_BELLMAN_ERROR), "RMSPBE", curve);
    }
    study->figure_count -= detail->count == 0;

    triad_table *table = triad_table_add(
        study, "final-weights",
        triad_study_text(study, "The weights after %ld steps, over %ld runs.", end->step, curve->runs),
        "weight|mean|deviation|5%|median|95%");
    for (int i = 0; i < curve->weights; i++) {
        const double cells[] = {end->weights_mean[i], end->weights_sd[i], end->weights[i].low,
                                end->weights[i].median, end->weights[i].high};
        table_add_numbers(table, triad_study_text(study, "w%d", i + 1), cells, TRIAD_COUNT(cells));
    }
}

static void add_spectrum(triad_study *study, triad_settings settings, const triad_analysis *analysis)
{
    triad_figure *figure = triad_figure_add(study, "spectrum", 1, "%s",
                                            titled(study, settings, expected_finding(study, settings, analysis)));
    triad_panel *panel =
        triad_panel_add(figure, NULL, (triad_axis){.label = "real part"}, (triad_axis){.label = "imaginary part"});
    triad_figure_settings(figure, settings);
    triad_figure_caption(
        figure, analysis->per_period
                    ? "The eigenvalues of the map of one period. It is stable if all lie inside the unit circle."
                    : "The eigenvalues of the expected update. It is stable if all lie right of zero.");
    if (analysis->per_period) {
        triad_series *circle = triad_series_add(panel, "edge of stability", TRIAD_GUIDE);
        for (int k = 0; k <= 96; k++) {
            triad_series_point(circle, cos(k * acos(-1) / 48), sin(k * acos(-1) / 48));
        }
    } else {
        triad_panel_mark(panel, 0, "edge of stability");
    }
    triad_series *points = triad_series_add(panel, "eigenvalues", TRIAD_POINTS);
    for (int i = 0; i < analysis->rank; i++) {
        triad_series_point(points, analysis->eigenvalues[i][0], analysis->eigenvalues[i][1]);
    }
}

void analysis_report(triad_study *study, triad_settings settings, const triad_analysis *analysis,
                     const triad_moments *moments)
{
    add_spectrum(study, settings, analysis);
    triad_table *table = triad_table_add(study, "thresholds", "Where the verdict changes as one dial turns.",
                                         "dial|critical value|stable for");
    for (const triad_threshold *t = analysis->thresholds; t < analysis->thresholds + analysis->threshold_count;
         t++) {
        triad_table_row(table, "%s|%s|%s", t->name,
                        isnan(t->critical) ? "" : csv_number(&study->scope, t->critical, 7),
                        t->in_words ? t->in_words : "does not apply");
    }
    if (moments) {
        table =
            triad_table_add(study, "moments",
                            triad_study_text(study, "The exact mean and deviation of sampled runs after %ld steps.",
                                             settings.steps),
                            "weight|mean|deviation");
        for (int i = 0; i < moments->weights; i++) {
            const long at = (moments->count - 1L) * moments->weights + i;
            table_add_numbers(table, triad_study_text(study, "w%d", i + 1),
                              (double[]){moments->mean[at], moments->sd[at]}, 2);
        }
    }
}
