/* TDC on Baird's star: Figure 11.5 of Sutton and Barto's book, and what happens long after it ends. */
#include "triad.h"

static void draw_errors(triad_figure *figure, const triad_curve *curve)
{
    triad_panel *panel =
        triad_panel_add(figure, NULL, (triad_axis){"step"}, (triad_axis){"error", TRIAD_LOG10, -2.5, 1.2});
    triad_panel_measure(panel, "value error", curve, TRIAD_VALUE_ERROR);
    triad_panel_measure(panel, "projected Bellman error", curve, TRIAD_BELLMAN_ERROR);
}

int main(int argc, char **argv)
{
    triad_study *study = triad_study_open(
        (triad_topic){"gradient-td", "Does a gradient correction cure Baird's star?", 520}, argc, argv);
    triad_settings sampled = triad_study_problem(study, "baird");
    sampled.rule = "tdc_rho"; /* the book's form */
    sampled.alpha = 0.005;
    sampled.eta = 10;
    sampled.runs = 1;
    sampled.checkpoints = 250;
    triad_settings expected = sampled;
    expected.expected = true;
    const triad_curve *one = triad_study_run(study, sampled);
    const triad_curve *exact = triad_study_run(study, expected);

    triad_figure *book = triad_figure_add(
        study, "tdc-book", 2, "At the book's step sizes TDC's weights stay bounded, but its value error stalls");
    triad_figure_caption(book, "After Figure 11.5 of [@sutton2018reinforcement], with its settings. Left: one "
                               "sampled run. Right: the expected update.");
    triad_panel_curve(triad_panel_of(book, "TDC", TRIAD_WEIGHTS), NULL, one);
    triad_panel_curve(triad_panel_of(book, "expected TDC", TRIAD_WEIGHTS), NULL, exact);
    draw_errors(book, one);
    draw_errors(book, exact);
    const triad_checkpoint *end = &exact->final;
    triad_study_claim(study,
                      end->log10_rmspbe.median < -2 && end->log10_rmsve.median > 0 &&
                          one->final.log10_rmsve.median > 0 && one->final.log10_norm.median < 1.1,
                      "At the book's step sizes, yes, but slowly. After %ld expected updates the projected Bellman "
                      "error is down to %s, while the value error is still %s.",
                      end->step, triad_study_power(study, end->log10_rmspbe.median),
                      triad_study_power(study, end->log10_rmsve.median));

    sampled.steps = expected.steps = 30000000;
    sampled.log_time = expected.log_time = true;
    sampled.checkpoints = expected.checkpoints = 120;
    sampled.runs = 8;
    const triad_curve *long_run = triad_study_run(study, sampled);
    triad_figure *later = triad_figure_of_curves(
        study, "tdc-long", "TDC's value error does leave its plateau, after millions of steps");
    triad_figure_caption(later, "The length of the run is ours.");
    triad_figure_curve(later, "tdc_rho", long_run);
    triad_figure_curve(later, "tdc_rho", triad_study_run(study, expected));
    const triad_analysis *analysis = triad_study_analyze(study, expected, 0);
    triad_study_claim(study,
                      triad_study_conclude(study, sampled)->outcome == TRIAD_BOUNDED &&
                          long_run->final.log10_rmsve.high < end->log10_rmsve.median - 1,
                      "The plateau is no fixed point: that error halves every %.2g million steps, and after %ld "
                      "million sampled steps its median is %s.",
                      log(2) / -analysis->growth / 1e6, sampled.steps / 1000000,
                      triad_study_power(study, long_run->final.log10_rmsve.median));

    expected.eta = 0.1;
    const triad_analysis *lagging = triad_study_analyze(study, expected, 0);
    triad_study_claim(study, lagging->verdict == TRIAD_DIVERGES,
                      "The correction must learn fast enough: with η = %g in place of %g, the expected update "
                      "doubles the weights every %.0f steps.",
                      expected.eta, sampled.eta, log(2) / lagging->growth);
    return triad_study_close(study);
}
