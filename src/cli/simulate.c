/* triad run and triad learn. */
#include "cli/cli.h"

#include "base/number.h"

static void add_band(triad_table *table, const char *name, triad_band band, bool has_spread)
{
    triad_study *study = table->study;
    if (!isnan(band.median)) {
        triad_table_row(table, "%s|%s|%s|%s", name, triad_study_power(study, band.median),
                        has_spread ? triad_study_power(study, band.low) : "",
                        has_spread ? triad_study_power(study, band.high) : "");
    }
}

void command_run(struct session *session)
{
    triad_study *study = session->study;
    triad_settings settings = session->settings;
    const bool has_curves = session->options.out || session->plots;
    settings.checkpoints = !has_curves ? 0 : settings.checkpoints ? settings.checkpoints : 1;
    const triad_curve *curve = triad_study_keep(study, triad_run(settings, &study->error));
    const triad_conclusion *conclusion = study_conclusion(study, settings, NULL, curve);
    const triad_checkpoint *end = &curve->final;

    say_heading(session);
    say_notes(session, conclusion);
    if (session->plots) {
        say_plot(session, curve);
    }
    conclude(session, words_outcome(session->scope, curve, conclusion));
    const bool has_spread = curve->runs > 1;
    triad_table *table = triad_table_add(
        study, "summary", triad_study_text(study, "The runs after %ld steps.", end->step),
        has_spread ? triad_study_text(study, "over %ld runs|median|5%%|95%%", curve->runs) : "measure|value||");
    add_band(table, "weight norm", end->log10_norm, has_spread);
    add_band(table, "value error (RMSVE)", end->log10_rmsve, has_spread);
    add_band(table, "Bellman error (RMSPBE)", end->log10_rmspbe, has_spread);
    say_table(session, table);
    say(session, "%s: %s", has_spread ? "Mean weights" : "Weights",
        numbers_text(session->scope, end->weights_mean, curve->weights));
    text_add(&session->answer, "\nIn the long term:\n");
    conclude(session, conclusion->text);

    json_object_set_new(session->json, "conclusion", json_conclusion(session->scope, conclusion));
    json_object_set_new(session->json, "settings", json_settings(session->scope, &curve->settings));
    json_add_curve(session->json, curve);
    if (session->options.out) {
        run_report(study, settings, curve, conclusion);
    }
}

void command_learn(struct session *session)
{
    triad_study *study = session->study;
    const triad_learned *learned =
        triad_study_keep(study, triad_learn(session->options.operand, session->settings, &study->error));
    say_heading(session);
    conclude(session, triad_study_text(study, "After %ld transition%s the weight norm is %s.%s",
                                       learned->transitions, learned->transitions == 1 ? "" : "s",
                                       number_power_text(session->scope, learned->log10_norm),
                                       learned->diverged ? " The run diverged." : ""));
    say(session, "Weights: %s", numbers_text(session->scope, learned->weights, learned->count));
    json_object_update_new(session->json,
                           json_pack("{s:I,s:o,s:o,s:o,s:b}", "transitions", (json_int_t)learned->transitions,
                                     "weights", json_numbers(learned->weights, learned->count), "second_weights",
                                     json_numbers(learned->second, learned->count), "log10_norm",
                                     json_finite(learned->log10_norm), "diverged", learned->diverged));

    triad_table *table =
        triad_table_add(study, "weights",
                        triad_study_text(study, "The learned weights. %s",
                                         words_settings(session->scope, &(struct captioned){session->settings}, 1)),
                        "weight|value");
    for (int i = 0; i < learned->count; i++) {
        table_add_numbers(table, triad_study_text(study, "w%d", i + 1), &learned->weights[i], 1);
    }
}
