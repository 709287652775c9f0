/* The figures and tables of one run, and of one analysis. */
#include "experiment/ready_made.h"

#include "conclude/conclusion.h"
#include "report/prose.h"
#include "run/divergence.h"

const triad_conclusion *study_conclusion(triad_study *study, triad_settings settings,
                                         const triad_analysis *analysis, const triad_curve *runs)
{
    return triad_study_keep(study, conclusion_from(settings, analysis, runs, &study->error));
}

const triad_conclusion *triad_study_conclude(triad_study *study, triad_settings settings)
{
    NEED(study);
    return study_conclusion(study, settings, NULL, NULL);
}

static const char *titled(triad_study *study, triad_settings settings, const char *finding)
{
    return triad_study_text(study, "%s: %s", escape(&study->scope, PLAIN, settings.problem->title), finding);
}

triad_figure *run_figure(triad_study *study, const char *name, triad_settings settings, const triad_curve *curve,
                         const triad_conclusion *conclusion)
{
    const char *label = curve->settings.rule;
    const struct model *model = model_of(&study->scope, settings);
    triad_figure *figure = triad_figure_of_curves(
        study, name, titled(study, settings, triad_study_text(study, "with %s, %s", label, conclusion->clause)));
    triad_figure_curve(figure, label, curve);
    if (!settings.expected && !plan_lacks_verdict(&model->plan) && is_quick_to_analyze(model)) {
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
                const triad_conclusion *conclusion)
{
    const triad_checkpoint *end = &curve->final;
    triad_figure *figure = run_figure(study, "run", settings, curve, conclusion);
    for (int i = 0; i < conclusion->note_count; i++) {
        triad_figure_caption(figure, "%s", escape(&study->scope, PLAIN, conclusion->notes[i]));
    }
    triad_figure_caption(figure, "%s %s", words_outcome(&study->scope, curve, conclusion), conclusion->text);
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

static void add_spectrum(triad_study *study, triad_settings settings, const triad_analysis *analysis,
                         const triad_conclusion *conclusion)
{
    triad_figure *figure =
        triad_figure_add(study, "spectrum", 1, "%s", titled(study, settings, conclusion->clause));
    triad_figure_caption(figure, "%s", conclusion->text);
    triad_panel *panel =
        triad_panel_add(figure, NULL, (triad_axis){.label = "real part"}, (triad_axis){.label = "imaginary part"});
    triad_figure_settings(figure, settings);
    triad_figure_caption(
        figure,
        analysis->per_period
            ? "The eigenvalues of the map of one period. It is stable if all lie inside the unit circle."
            : "The eigenvalues of the expected update. With a small step it is stable if all lie right of zero.");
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
                     const triad_conclusion *conclusion, const triad_moments *moments)
{
    if (analysis->rank) {
        add_spectrum(study, settings, analysis, conclusion);
    }
    triad_table *table = triad_table_add(
        study, "thresholds", "Where the expected update, with a small step, is stable as one dial turns.",
        "dial|critical value|stable for|warning");
    for (const triad_threshold *t = analysis->thresholds; t < analysis->thresholds + analysis->threshold_count;
         t++) {
        triad_table_row(table, "%s|%s|%s|%s", t->name,
                        isnan(t->critical) ? "" : csv_number(&study->scope, t->critical, 7),
                        t->in_words ? t->in_words : "does not apply", t->warning ? t->warning : "");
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
