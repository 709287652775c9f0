/* triad run. */
#include "cli/cli.h"

static void add_band(triad_table *table, const char *name, triad_band band, bool has_spread)
{
    struct scope *scope = table->scope;
    if (!isnan(band.median)) {
        triad_table_row(table, "%s|%s|%s|%s", name, number_power_text(scope, band.median),
                        has_spread ? number_power_text(scope, band.low) : "",
                        has_spread ? number_power_text(scope, band.high) : "");
    }
}

void command_run(struct call *call)
{
    struct scope *scope = call->scope;
    triad_settings settings = call->settings;
    const bool has_curves = call->options.out || call->plots;
    settings.checkpoints = !has_curves ? 0 : settings.checkpoints ? settings.checkpoints : 1;
    const triad_curve *curve = scope_adopt(scope, triad_run(settings, scope->error));
    const triad_conclusion *conclusion = conclusion_in(scope, settings, NULL, curve);
    const triad_checkpoint *end = &curve->final;

    say_heading(call);
    say_notes(call, conclusion);
    if (call->plots) {
        say_plot(call, curve);
    }
    conclude(call, "%s", prose_outcome(scope, curve, conclusion));
    const bool has_spread = curve->runs > 1;
    triad_table *table = table_new(scope, "summary", text_format(scope, "The runs after %ld steps.", end->step),
                                   has_spread ? text_format(scope, "over %ld runs|median|5%%|95%%", curve->runs)
                                              : "measure|value||");
    add_band(table, "weight norm", end->log10_norm, has_spread);
    add_band(table, "value error (RMSVE)", end->log10_rmsve, has_spread);
    add_band(table, "Bellman error (RMSPBE)", end->log10_rmspbe, has_spread);
    text_add(&call->answer, "%s", table_text(result_add_table(&call->result, table)));
    say(call, "%s: %s", has_spread ? "Mean weights" : "Weights",
        numbers_text(scope, end->weights_mean, curve->weights));
    text_add(&call->answer, "\nIn the long term:\n");
    conclude(call, "%s", conclusion->text);

    json_object_set_new(call->json, "conclusion", json_conclusion(scope, conclusion));
    json_object_set_new(call->json, "settings", json_settings(scope, &curve->settings));
    json_add_curve(call->json, curve);
    if (call->options.out) {
        run_report(&call->result, settings, curve, conclusion);
    }
}
