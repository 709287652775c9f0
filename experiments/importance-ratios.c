/* With importance ratios, lambda = 1 removes bootstrapping from the expected update, but not always from a run. */
#include "triad.h"

enum { STEPS = 10000, POINTS = 40 };

struct finding {
    double critical, finite_variance; /* values of lambda */
    double gain, expected_gain;       /* of the median error at lambda = 1, in decades */
    const triad_conclusion *at_1;
};

/* The importance ratio is `ratio` with probability 1 / ratio, and else 0. */
static struct finding examine(triad_study *study, triad_figure *figure, triad_table *table, const char *name,
                              triad_settings s, double ratio)
{
    const char *title = triad_study_text(study, "%s, γ = %g", name, s.gamma);
    s.steps = STEPS;
    s.runs = 200;
    s.checkpoints = 1;
    const triad_analysis *analysis = triad_study_analyze(study, s, TRIAD_THRESHOLDS);
    struct finding finding = {.critical = triad_threshold_of(analysis, "lambda").critical,
                              .finite_variance = 1 / (s.gamma * sqrt(ratio))};
    const double start = log10(triad_study_evaluate(study, s, NULL)->rmsve);
    triad_panel *panel = triad_panel_add(
        figure, title, (triad_axis){"λ (0: one-step TD, 1: full returns)"},
        (triad_axis){triad_study_text(study, "value error after %s updates", triad_study_number(study, STEPS)),
                     TRIAD_LOG10, -6, 14});
    triad_series *sampled = triad_series_add(panel, "sampled runs", TRIAD_LINE);
    triad_series *expected = triad_series_add(panel, "expected update", TRIAD_LINE);
    triad_series_tone(expected, TRIAD_EXACT);
    triad_panel_level(panel, start, "error before learning");
    for (int k = 0; k <= POINTS; k++) {
        s.lambda = (double)k / POINTS;
        const triad_curve *curve = triad_study_run(study, s);
        triad_series_run(sampled, curve);
        triad_series_interval(sampled, s.lambda, curve->final.log10_rmsve);
        const triad_analysis *mean = triad_study_analyze(study, s, 0);
        const double exact = start + STEPS * mean->growth / log(10); /* the trend, without its ripples */
        triad_series_analysis(expected, mean);
        triad_series_point(expected, s.lambda, exact);
        finding.gain = curve->final.log10_rmsve.median - start;
        finding.expected_gain = exact - start;
    }
    finding.at_1 = triad_study_conclude(study, s);
    triad_table_analysis(table, analysis);
    triad_table_row(table, "%s|λ above %.2f|λ below %.2f", title, finding.critical, finding.finite_variance);
    return finding;
}

int main(int argc, char **argv)
{
    triad_study *study = triad_study_open(
        (triad_topic){"importance-ratios", "Is λ = 1 with importance ratios the same as no bootstrapping?", 560},
        argc, argv);
    triad_figure *figure =
        triad_figure_add(study, "importance-ratios", 2,
                         "With importance ratios, a high λ can rescue the runs, or only their expected update");
    triad_figure_footnote(figure,
                          "Value error: distance from the true values. At λ = 1, full returns are rebuilt from the "
                          "behaviour's steps with importance ratios, not drawn from the target policy.");
    triad_figure_subtitle(
        figure, "Sampled runs show as their median and middle 90%%. Below the grey line, learning has helped.");
    triad_figure_caption(
        figure,
        "On both problems, raising λ brings the expected update's error below where it started. "
        "On θ → 2θ the sampled runs come down with it; on the star they stay enormous. Errors are "
        "measured after %s updates. The expected update is drawn as its trend, from its exact growth rate. "
        "Runs show as their median, in a band that holds the middle 90%%.",
        triad_study_number(study, STEPS));
    triad_table *table =
        triad_table_add(study, "trace-limits",
                        "At these discounts, only on θ → 2θ can one λ meet both conditions. The second is our "
                        "derivation: γλ times the root mean square ratio must be below 1.",
                        "problem|expected update is stable|trace has finite variance");
    triad_settings two_states = triad_study_problem(study, "theta-2theta");
    triad_settings baird = triad_study_problem(study, "baird");
    two_states.gamma = 0.9;
    baird.gamma = 0.99;
    const struct finding pair = examine(study, figure, table, "θ → 2θ", two_states, 2);
    const struct finding star = examine(study, figure, table, "Baird's star", baird, 7);
    triad_study_claim(study,
                      star.at_1->cause == TRIAD_NOISE && star.gain > 3 && star.expected_gain < -3 &&
                          star.finite_variance < star.critical,
                      "Only on average. On Baird's star the expected update is stable at λ = 1, yet the median "
                      "run's error grows by a factor of %s.",
                      triad_study_power(study, star.gain));
    two_states.gamma = baird.gamma;
    two_states.lambda = 1;
    triad_study_claim(study,
                      triad_study_conclude(study, two_states)->cause == TRIAD_NOISE &&
                          pair.at_1->outcome == TRIAD_BOUNDED && pair.gain < -3 && pair.expected_gain < -3 &&
                          pair.critical < pair.finite_variance,
                      "On θ → 2θ, with its milder ratios and lower discount, the median error falls. At the star's "
                      "discount it too blows up.");
    return triad_study_close(study);
}
