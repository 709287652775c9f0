/* The figure and the tables of an analysis. */
#include "experiment/ready_made.h"

#include "problem/problem.h"

static triad_figure *spectrum_figure(struct scope *scope, triad_settings settings, const triad_analysis *analysis,
                                     const triad_conclusion *conclusion)
{
    triad_figure *figure =
        figure_new(scope, "spectrum", 1, text_format(scope, "%s: %s", settings.problem->title, conclusion->clause));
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
    return figure;
}

void analysis_report(struct result *result, triad_settings settings, const triad_analysis *analysis,
                     const triad_conclusion *conclusion, const triad_moments *moments)
{
    struct scope *scope = result->scope;
    result_add_figure(result, analysis->rank ? spectrum_figure(scope, settings, analysis, conclusion) : NULL);
    triad_table *table =
        table_new(scope, "thresholds", "Where the expected update, with a small step, is stable as one dial turns.",
                  "dial|critical value|stable for|warning");
    for (const triad_threshold *t = analysis->thresholds; t < analysis->thresholds + analysis->threshold_count;
         t++) {
        triad_table_row(table, "%s|%s|%s|%s", t->name, isnan(t->critical) ? "" : csv_number(scope, t->critical, 7),
                        t->in_words ? t->in_words : "does not apply", t->warning ? t->warning : "");
    }
    result_add_table(result, table);
    if (moments) {
        const char *caption =
            text_format(scope, "The exact mean and deviation of sampled runs after %ld steps.", settings.steps);
        table = result_add_table(result, table_new(scope, "moments", caption, "weight|mean|deviation"));
        for (int i = 0; i < moments->weights; i++) {
            const long at = (moments->count - 1L) * moments->weights + i;
            table_add_weight(table, i, (double[]){moments->mean[at], moments->sd[at]});
        }
    }
}
