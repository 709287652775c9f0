/* With importance ratios, lambda = 1 removes bootstrapping from the expected update, but not always from a run. */
#include "triad.h"

struct finding {
    double critical, finite_variance; /* values of lambda */
    double gain, expected_gain;       /* of the median error at lambda = 1, in decades */
    const triad_conclusion *at_1;
};

/* The importance ratio is `ratio` with probability 1 / ratio, and else 0. */
static struct finding examine(triad_study *study, triad_figure *figure, const char *problem, double gamma,
                              double ratio)
{
    triad_settings s = triad_study_problem(study, problem);
    s.steps = 10000;
    s.runs = 200;
    s.checkpoints = 1;
    const triad_analysis *analysis = triad_study_analyze(study, s, TRIAD_THRESHOLDS);
    struct finding finding = {.critical = triad_threshold_of(analysis, "lambda").critical,
                              .finite_variance = 1 / (gamma * sqrt(ratio))};
    triad_panel *panel = triad_panel_add(figure, problem, (triad_axis){"λ"},
                                         (triad_axis){"final value error", TRIAD_LOG10, -24, 16});
    triad_series *ratios = triad_series_add(panel, "trajectory with ratios", TRIAD_LINE);
    triad_series *expected = triad_series_add(panel, "exact expected update", TRIAD_LINE);
    for (int k = 0; k <= 40; k++) {
        s.lambda = k / 40.0;
        s.expected = false;
        const triad_curve *curve = triad_study_run(study, s);
        triad_figure_settings(figure, s);
        triad_series_interval(ratios, s.lambda, curve->final.log10_rmsve);
        finding.gain = curve->final.log10_rmsve.median - curve->checkpoints->log10_rmsve.median;
        s.expected = true;
        const double exact = triad_study_run(study, s)->final.log10_rmsve.median;
        finding.expected_gain = exact - curve->checkpoints->log10_rmsve.median;
        triad_series_point(expected, s.lambda, exact);
    }
    triad_panel_mark(panel, finding.finite_variance, "the trace's variance turns infinite");
    s.expected = false;
    finding.at_1 = triad_study_conclude(study, s);
    return finding;
}

int main(int argc, char **argv)
{
    triad_study *study = triad_study_open(
        (triad_topic){"importance-ratios", "Is λ = 1 with importance ratios the same as no bootstrapping?", 440},
        argc, argv);
    triad_figure *figure = triad_figure_add(
        study, "importance-ratios", 2, "Raising λ cures both expected updates, but sampled runs only on θ → 2θ");
    triad_figure_caption(
        figure,
        "Sampled runs show as their median, in a band from the 5th to the 95th percentile. The variance of the "
        "trace is finite while γλ is below one over the root mean square ratio; that bound is our derivation.");
    const struct finding star = examine(study, figure, "baird", 0.99, 7);
    const struct finding pair = examine(study, figure, "theta-2theta", 0.9, 2);
    triad_study_claim(
        study,
        star.at_1->cause == TRIAD_NOISE && star.gain > 3 && star.expected_gain < -3 &&
            star.finite_variance < star.critical,
        "Only on average. On Baird's star the expected update is stable above λ = %.3f, but the trace's variance "
        "is infinite above %.3f. A dashed action cuts the trace, and the long solid stretches that would make up "
        "for it almost never come, so at λ = 1 the median error still grows by a factor of %s.",
        star.critical, star.finite_variance, triad_study_power(study, star.gain));
    triad_study_claim(study,
                      pair.at_1->outcome == TRIAD_BOUNDED && pair.gain < -3 && pair.expected_gain < -3 &&
                          pair.critical < pair.finite_variance,
                      "On θ → 2θ ratios work: from λ = %.3f to %.3f the expected update is stable with a trace of "
                      "finite variance, and the median error of runs falls at λ = 1 too.",
                      pair.critical, pair.finite_variance);
    return triad_study_close(study);
}
