/* Experience replay changes the noise in the updates, and leaves their mean alone. */
#include "triad.h"

enum { RUNS = 400, CORRELATED_RUNS = 4000, BUFFER = 1000 };

/* Over many runs, the correlation between what two successive updates do to the logarithm of the weight norm. */
static double correlation(triad_study *study, triad_settings s)
{
    const triad_outcome *at[3];
    s.runs = CORRELATED_RUNS;
    s.checkpoints = 0;
    for (int k = 0; k < 3; k++) {
        s.steps = 200 + k;
        at[k] = triad_study_run(study, s)->outcomes;
    }
    double mean[2] = {0};
    double square[2] = {0};
    double product = 0;
    for (int run = 0; run < CORRELATED_RUNS; run++) {
        const double move[] = {at[1][run].log10_norm - at[0][run].log10_norm,
                               at[2][run].log10_norm - at[1][run].log10_norm};
        for (int k = 0; k < 2; k++) {
            mean[k] += move[k] / CORRELATED_RUNS;
            square[k] += move[k] * move[k] / CORRELATED_RUNS;
        }
        product += move[0] * move[1] / CORRELATED_RUNS;
    }
    return (product - mean[0] * mean[1]) / sqrt((square[0] - mean[0] * mean[0]) * (square[1] - mean[1] * mean[1]));
}

int main(int argc, char **argv)
{
    triad_study *study =
        triad_study_open((triad_topic){"replay", "Does experience replay stop the divergence?", 550}, argc, argv);
    triad_figure *figure = triad_figure_add(
        study, "replay", 2, "Replay leaves the expected update alone; the target network is what changes it");
    triad_table *table = triad_table_add(
        study, "replay-effects",
        "What uniform replay [@lin1992self] changes on Baird's star. The correlation is between the changes "
        "that updates 201 and 202 make to the logarithm of the weight norm. The spread is the 95th percentile of "
        "the final norm over the 5th.",
        "target period|replay|verdict|margin|median final norm|spread|correlation");
    triad_settings s = triad_study_problem(study, "baird");
    s.steps = 5000;
    s.runs = RUNS;
    bool same_margins = true;
    double correlations[3];
    double spreads[3];
    for (s.target_period = 500; s.target_period > 0; s.target_period /= 500) {
        triad_panel *panel =
            triad_panel_of(figure,
                           s.target_period > 1 ? triad_study_text(study, "target period %ld", s.target_period)
                                               : "no target network",
                           TRIAD_VALUE_ERROR);
        double margin = NAN;
        for (int k = 0; k < 3; k++) {
            s.replay = k ? BUFFER : 0;
            s.batch = k == 2 ? 8 : 1;
            const char *label = k ? triad_study_text(study, "replay, batch %ld", s.batch) : "no replay";
            const triad_analysis *analysis = triad_study_analyze(study, s, 0);
            const triad_curve *curve = triad_study_run(study, s);
            const triad_band norm = curve->final.log10_norm;
            same_margins &= k == 0 || analysis->margin == margin;
            margin = analysis->margin;
            correlations[k] = correlation(study, s);
            spreads[k] = pow(10, norm.high - norm.low);
            triad_panel_curve(panel, label, curve);
            triad_table_row(table, "%ld|%s|%s|%.4g|%s|%.3g|%+.2f", s.target_period, label,
                            triad_verdict_name(analysis->verdict), margin, triad_study_power(study, norm.median),
                            spreads[k], correlations[k]);
        }
    }
    triad_study_claim(study, same_margins,
                      "No. Uniform replay draws the same transitions in the same proportions, so the expected "
                      "update and its verdict stay as they were.");
    triad_study_claim(study, fabs(correlations[1]) < fabs(correlations[0]) / 2 && spreads[2] < spreads[1],
                      "It changes the noise. Without a target network, the correlation of successive updates goes "
                      "from %+.2f to %+.2f. Reusing transitions takes the spread of runs from a factor of %.1f to "
                      "%.1f, and batches bring it back to %.1f.",
                      correlations[0], correlations[1], spreads[0], spreads[1], spreads[2]);
    return triad_study_close(study);
}
