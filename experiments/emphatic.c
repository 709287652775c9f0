/* Emphatic TD on Baird's star: Figure 11.6 of Sutton and Barto's book, the true expected update, and sampled runs.
 */
#include "triad.h"

enum { FITTED_EMPHASIS = 100 }; /* on the hub, against 1 on each of the six outer states */

/* A constant emphasis is plain TD with other update frequencies, and a step size that makes up for their total. */
static triad_settings with_constant_emphasis(triad_study *study, triad_settings s)
{
    const double outer = 1.0 / (6 + FITTED_EMPHASIS);
    s.rule = "td";
    s.alpha /= 7 * outer;
    return triad_study_vary(
        study, s,
        "error_weights: uniform\ndistribution: {s1: &p %.17g, s2: *p, s3: *p, s4: *p, s5: *p, s6: *p, s7: %.17g}",
        outer, FITTED_EMPHASIS * outer);
}

static void draw_error(triad_figure *figure, const triad_curve *curve)
{
    triad_panel *panel = triad_panel_of(figure, NULL, TRIAD_VALUE_ERROR);
    triad_panel_range(panel, -4, 1.5);
    triad_panel_curve(panel, "value error", curve);
}

int main(int argc, char **argv)
{
    triad_study *study =
        triad_study_open((triad_topic){"emphatic", "Does emphasis cure Baird's star?", 530}, argc, argv);
    triad_settings s = triad_study_problem(study, "baird");
    s.rule = "etd";
    s.alpha = 0.03;
    s.checkpoints = 250;
    s.runs = 1000;
    const triad_curve *sampled = triad_study_run(study, s);
    const bool noisy = triad_study_conclude(study, s)->cause == TRIAD_NOISE;
    s.expected = true;
    const triad_curve *expected = triad_study_run(study, s);
    const triad_curve *fitted = triad_study_run(study, with_constant_emphasis(study, s));

    triad_figure *book =
        triad_figure_add(study, "emphatic-expected", 2,
                         "The expected emphatic update converges, faster than the book's figure shows");
    triad_figure_caption(book,
                         "After Figure 11.6 of [@sutton2018reinforcement], with its step size. Left: the true "
                         "expected update, with the follow-on trace starting from 0. Right: a constant emphasis of "
                         "%d on the hub and 1 elsewhere, which reproduces the printed curves. That number is our "
                         "fit, not the book's; it runs as td with a matching distribution and step size.",
                         FITTED_EMPHASIS);
    triad_panel_curve(triad_panel_of(book, "true expected update", TRIAD_WEIGHTS), NULL, expected);
    triad_panel_curve(triad_panel_of(book, "our fit to the printed figure", TRIAD_WEIGHTS), NULL, fitted);
    draw_error(book, expected);
    draw_error(book, fitted);

    triad_figure *noise = triad_figure_of_curves(
        study, "emphatic-sampled",
        "With a constant step, sampled emphatic TD blows up where its expected update converges");
    triad_figure_curve(noise, "etd", sampled);
    triad_figure_curve(noise, "etd", expected);
    const double stretch = ceil(log(0.5) / log(sampled->settings.gamma));
    triad_figure_caption(noise,
                         "Section 11.8 of [@sutton2018reinforcement] says that the rule converges here in theory, "
                         "but not in practice. The likely reason is our derivation: half of the hub's mean "
                         "emphasis, which makes the expected update stable, comes from stretches of about %.0f "
                         "solid actions or more, and such a stretch has a chance of %s.",
                         stretch, triad_study_power(study, -stretch * log10(7)));
    triad_figure_limits(noise, -3, INFINITY);

    triad_study_claim(
        study,
        triad_study_analyze(study, s, 0)->verdict == TRIAD_STABLE && expected->final.log10_rmsve.median < -9 &&
            fitted->final.log10_rmsve.median > -9,
        "Its expected update, yes: that is stable, and its value error is below 1e-9 after %ld steps.", s.steps);
    triad_study_claim(study, noisy && sampled->final.log10_rmsve.low > sampled->checkpoints->log10_rmsve.median,
                      "Sampled runs go the other way: their median value error rises from %s to %s.",
                      triad_study_power(study, sampled->checkpoints->log10_rmsve.median),
                      triad_study_power(study, sampled->final.log10_rmsve.median));

    s.expected = false;
    s.runs = 100;
    s.alpha /= 100;
    s.steps *= 100;
    const triad_band gentle = triad_study_run(study, s)->final.log10_rmsve;
    triad_study_claim(study, gentle.median > sampled->checkpoints->log10_rmsve.median + 1,
                      "With α = %g and %ld steps it rises to %s. We tried only constant step sizes.", s.alpha,
                      s.steps, triad_study_power(study, gentle.median));
    return triad_study_close(study);
}
