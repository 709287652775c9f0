/* Fitted value iteration replaces small steps by a whole least-squares fit, and can still diverge. */
#include "triad.h"

int main(int argc, char **argv)
{
    triad_study *study = triad_study_open(
        (triad_topic){"fitted-iteration", "Does a perfect fit at every step help?", 610}, argc, argv);
    triad_figure *figure = triad_figure_add(study, "fitted-iteration", 2,
                                            "A perfect least-squares fit can diverge where an averager converges");
    triad_figure_caption(
        figure, "A step is one whole fit. Left: the discounts and the chance of ending are ours. Right: the moves "
                "and costs are the source's; the lattice, the goal point and the walls are ours, so the match is "
                "qualitative. Averagers are stable by a theorem of [@gordon1995stable].");

    triad_settings s = triad_study_problem(study, "tsitsiklis-van-roy");
    s.expected = true;
    const triad_analysis *analysis = triad_study_analyze(study, s, TRIAD_THRESHOLDS);
    triad_panel *pair = triad_panel_of(figure, "Tsitsiklis and Van Roy's two states", TRIAD_VALUE_ERROR);
    static const double GAMMAS[] = {0.99, 0.85};
    const double critical = triad_threshold_of(analysis, "gamma").critical;
    bool as_predicted = true;
    for (int k = 0; k < TRIAD_COUNT(GAMMAS); k++) {
        s.gamma = GAMMAS[k];
        const triad_curve *curve = triad_study_run(study, s);
        as_predicted &=
            (curve->final.log10_norm.median > curve->checkpoints->log10_norm.median) == (s.gamma > critical);
        triad_panel_curve(pair, triad_study_text(study, "γ = %g", s.gamma), curve);
    }
    triad_study_claim(study, analysis->verdict == TRIAD_DIVERGES && as_predicted,
                      "Not always. On two states each exact fit multiplies the weight by %.4f, and it diverges for "
                      "every γ above %.4f.",
                      exp(analysis->growth), critical);

    enum { QUADRATIC, LINEAR, AVERAGER };
    static const char *const FITS[] = {"quadratic", "linear", "averager"};
    triad_panel *grid = triad_panel_of(figure, "Boyan and Moore's gridworld", TRIAD_VALUE_ERROR);
    triad_panel_range(grid, -6, 6);
    double errors[TRIAD_COUNT(FITS)];
    for (int k = 0; k < TRIAD_COUNT(FITS); k++) {
        const triad_curve *curve =
            triad_study_run(study, triad_study_problem(study, triad_study_text(study, "boyan-moore-%s", FITS[k])));
        triad_panel_curve(grid, FITS[k], curve);
        errors[k] = curve->final.log10_rmsve.median;
    }
    triad_study_claim(
        study, errors[QUADRATIC] > 4 && errors[LINEAR] < -1 && errors[AVERAGER] < -6,
        "In the gridworld the true values are linear, so every fit could represent them. The linear fit ends with "
        "an error of %s and the averager with %s, but the richer quadratic fit with %s.",
        triad_study_power(study, errors[LINEAR]), triad_study_power(study, errors[AVERAGER]),
        triad_study_power(study, errors[QUADRATIC]));
    return triad_study_close(study);
}
