/* Baird's counterexample: Figure 11.2 of Sutton and Barto's book, and then a thousand runs of it. */
#include "triad.h"

int main(int argc, char **argv)
{
    triad_study *study =
        triad_study_open((triad_topic){"baird", "Can TD diverge when every reward is zero?", 210}, argc, argv);
    triad_settings s = triad_study_problem(study, "baird");
    const triad_analysis *analysis = triad_study_analyze(study, s, 0);
    const bool drifts = triad_study_conclude(study, s)->cause == TRIAD_DRIFT;
    s.runs = 1000;
    const triad_curve *many = triad_study_run(study, s);
    s.runs = 1;
    s.checkpoints = 500;
    const triad_curve *one = triad_study_run(study, s);
    s.expected = true;
    const triad_curve *expected = triad_study_run(study, s);

    triad_study_claim(study, analysis->verdict == TRIAD_DIVERGES,
                      "Yes. Zero weights would give the true values exactly, yet the expected update of off-policy "
                      "TD doubles the weights every %.0f steps.",
                      log(2) / analysis->growth);
    triad_study_claim(
        study,
        drifts && many->final.log10_norm.low > many->checkpoints->log10_norm.median + 1 &&
            one->final.log10_norm.median > one->checkpoints->log10_norm.median + 1 &&
            fabs(many->final.weights_mean[7] - expected->final.weights_mean[7]) < many->final.weights_sd[7],
        "Sampled runs follow it: after %ld steps the shared weight w8 is %.1f under the expected update, "
        "and %.1f ± %.1f (mean and deviation) over %ld runs.",
        s.steps, expected->final.weights_mean[7], many->final.weights_mean[7], many->final.weights_sd[7],
        many->runs);

    triad_figure *book =
        triad_figure_add(study, "baird-weights", 2, "The weights diverge, with and without sampling");
    triad_figure_caption(book,
                         "After Figure 11.2 of [@sutton2018reinforcement], with its settings. The counterexample "
                         "is due to [@baird1995residual]; this is the book's version. Under the expected "
                         "update w1 to w6 coincide. The left panel is one run.");
    triad_panel_curve(triad_panel_of(book, "semi-gradient off-policy TD", TRIAD_WEIGHTS), NULL, one);
    triad_panel_curve(triad_panel_of(book, "semi-gradient DP (expected update)", TRIAD_WEIGHTS), NULL, expected);

    triad_figure *spread = triad_figure_of_curves(
        study, "baird-runs", "Sampled runs scatter around the expected update, and diverge with it");
    triad_figure_curve(spread, "td", many);
    triad_figure_curve(spread, "td", expected);
    return triad_study_close(study);
}
