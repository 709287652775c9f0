/* The figures and tables of one run. */
#include "experiment/comparison.h"

#include "run/divergence.h"

const triad_curve *run_expected(struct scope *scope, triad_settings settings)
{
    const struct model *model = settings.expected ? NULL : model_of(scope, settings);
    if (!model || plan_lacks_verdict(&model->plan) || !is_quick_to_analyze(model)) {
        return NULL;
    }
    settings.expected = true;
    settings.runs = 1;
    /* A rule may have a verdict for small steps, yet no expected run. */
    const triad_curve *expected = triad_run(settings, &(triad_error){0});
    return expected ? scope_adopt(scope, expected) : NULL;
}

triad_figure *run_figure(struct scope *scope, const char *name, triad_settings settings, const triad_curve *curve,
                         const triad_conclusion *conclusion)
{
    const char *label = curve->settings.rule;
    triad_figure *figure = figure_of_curves(
        scope, name, text_format(scope, "%s: with %s, %s", settings.problem->title, label, conclusion->clause));
    triad_figure_curve(figure, label, curve);
    const triad_curve *expected = run_expected(scope, settings);
    if (expected) {
        triad_figure_curve(figure, label, expected);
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
    triad_figure *figure = result_add_figure(result, run_figure(scope, "run", settings, curve, conclusion));
    for (int i = 0; i < conclusion->note_count; i++) {
        triad_figure_caption(figure, "%s", escape(scope, PLAIN, conclusion->notes[i]));
    }
    triad_figure_caption(figure, "%s %s", prose_outcome(scope, curve, conclusion), conclusion->text);
    result_add_figure(result, weights_figure(scope, settings.problem->title, curve));
    result_add_table(result, run_weights_table(scope, curve));
}

triad_table *run_weights_table(struct scope *scope, const triad_curve *curve)
{
    const triad_checkpoint *end = &curve->final;
    triad_table *table =
        table_new(scope, "final-weights",
                  text_format(scope, "The weights after %ld steps, over %ld runs.", end->step, curve->runs),
                  "weight|mean|deviation|5%|median|95%");
    for (int i = 0; i < curve->weights; i++) {
        const double cells[] = {end->weights_mean[i], end->weights_sd[i], end->weights[i].low,
                                end->weights[i].median, end->weights[i].high};
        table_add_weight(table, i, cells);
    }
    return table;
}
