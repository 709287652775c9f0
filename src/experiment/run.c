/* The figures and tables of one run, and of one analysis. */
#include "experiment/ready_made.h"

#include "run/divergence.h"

triad_figure *run_figure(struct scope *scope, const char *name, triad_settings settings, const triad_curve *curve,
                         const triad_conclusion *conclusion)
{
    const char *label = curve->settings.rule;
    const struct model *model = model_of(scope, settings);
    triad_figure *figure = figure_of_curves(
        scope, name, text_format(scope, "%s: with %s, %s", settings.problem->title, label, conclusion->clause));
    triad_figure_curve(figure, label, curve);
    if (!settings.expected && !plan_lacks_verdict(&model->plan) && is_quick_to_analyze(model)) {
        settings.expected = true;
        settings.runs = 1;
        const triad_curve *expected = triad_run(settings, &(triad_error){0});
        if (expected) { /* a rule may have a verdict for small steps, yet no expected run */
            triad_figure_curve(figure, label, scope_adopt(scope, expected));
        }
    }
    return figure;
}

/* NULL if there is nothing to draw. */
static triad_figure *weights_figure(struct scope *scope, const char *problem, const triad_curve *curve)
{
    triad_figure *figure = figure_new(
        scope, "weights", 2, text_format(scope, "%s: the weights and the projected Bellman error", problem));
    if (curve->weights <= TRIAD_TRACKED) {
        triad_panel_curve(triad_panel_of(figure, NULL, TRIAD_WEIGHTS), NULL, curve);
    }
    if (!isnan(curve->final.log10_rmspbe.median)) {
        triad_panel_curve(triad_panel_of(figure, NULL, TRIAD_BELLMAN_ERROR), "RMSPBE", curve);
    }
    return figure->count ? figure : NULL;
}

void run_report(struct result *result, triad_settings settings, const triad_curve *curve,
                const triad_conclusion *conclusion)
{
    struct scope *scope = result->scope;
    const triad_checkpoint *end = &curve->final;
    triad_figure *figure = result_add_figure(result, run_figure(scope, "run", settings, curve, conclusion));
    for (int i = 0; i < conclusion->note_count; i++) {
        triad_figure_caption(figure, "%s", escape(scope, PLAIN, conclusion->notes[i]));
    }
    triad_figure_caption(figure, "%s %s", prose_outcome(scope, curve, conclusion), conclusion->text);
    result_add_figure(result, weights_figure(scope, settings.problem->title, curve));

    triad_table *table =
        table_new(scope, "final-weights",
                  text_format(scope, "The weights after %ld steps, over %ld runs.", end->step, curve->runs),
                  "weight|mean|deviation|5%|median|95%");
    for (int i = 0; i < curve->weights; i++) {
        const double cells[] = {end->weights_mean[i], end->weights_sd[i], end->weights[i].low,
                                end->weights[i].median, end->weights[i].high};
        table_add_weight(table, i, cells);
    }
    result_add_table(result, table);
}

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
