/* Uniform replay can calm the noise in the updates, but not their drift. */
#include "triad.h"

enum { RUNS = 400, CORRELATED_RUNS = 4000, BUFFER = 1000 };

/* Variant 0 has no replay, 1 replays single transitions, and 2 batches. Returns its label. */
static const char *set_replay(triad_study *study, triad_settings *s, int variant)
{
    s->replay = variant ? BUFFER : 0;
    s->batch = variant == 2 ? 8 : 1;
    return variant ? triad_study_text(study, "replay, batch %ld", s->batch) : "no replay";
}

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

/* At a lower discount the expected update is stable, and a large step makes the runs too noisy to follow it. */
static void calm_noise(triad_study *study, triad_settings s)
{
    s.gamma = 0.85;
    s.alpha = 0.08;
    s.steps = 20000;
    s.runs = 32;
    triad_figure *figure =
        triad_figure_add(study, "replay-noise", 1, "Replayed batches cure a blow-up that comes from noise");
    triad_figure_caption(figure, "The discount and the step size are ours, chosen so that the expected update is "
                                 "stable and sampled runs are not.");
    triad_panel *panel = triad_panel_of(figure, NULL, TRIAD_VALUE_ERROR);
    const bool noisy = triad_study_conclude(study, s)->cause == TRIAD_NOISE;
    triad_band errors[3];
    for (int k = 0; k < 3; k++) {
        const char *label = set_replay(study, &s, k);
        const triad_curve *curve = triad_study_run(study, s);
        errors[k] = curve->final.log10_rmsve;
        triad_panel_curve(panel, label, curve);
    }
    triad_study_claim(
        study,
        noisy && triad_study_conclude(study, s)->outcome == TRIAD_BOUNDED && errors[0].low > 6 &&
            errors[1].low > 6 && errors[2].high < -6,
        "Batches can cure noise. At γ = %g and α = %g the expected update is stable, yet the median error reaches "
        "%s, or %s with single replayed transitions. With batches of %ld it falls to %s.",
        s.gamma, s.alpha, triad_study_power(study, errors[0].median), triad_study_power(study, errors[1].median),
        s.batch, triad_study_power(study, errors[2].median));
}

int main(int argc, char **argv)
{
    triad_study *study =
        triad_study_open((triad_topic){"replay", "Does experience replay stop the divergence?", 550}, argc, argv);
    triad_figure *figure = triad_figure_add(
        study, "replay", 2, "On the star, uniform replay does not stop the drift; a target network does");
    triad_table *table = triad_table_add(
        study, "replay-effects",
        "What uniform replay [@lin1992self] changes on Baird's star. The correlation is between the changes "
        "that updates 201 and 202 make to the logarithm of the weight norm. The spread is the 95th percentile of "
        "the final norm over the 5th.",
        "target period|replay|median final norm|spread|correlation");
    triad_settings s = triad_study_problem(study, "baird");
    s.steps = 5000;
    s.runs = RUNS;
    bool as_titled = true;
    double norms[3];
    double correlations[3];
    double spreads[3];
    for (s.target_period = 500; s.target_period > 0; s.target_period /= 500) {
        triad_panel *panel =
            triad_panel_of(figure,
                           s.target_period > 1 ? triad_study_text(study, "target period %ld", s.target_period)
                                               : "no target network",
                           TRIAD_VALUE_ERROR);

        for (int k = 0; k < 3; k++) {
            const char *label = set_replay(study, &s, k);
            const triad_curve *curve = triad_study_run(study, s);
            const triad_band norm = curve->final.log10_norm;
            as_titled &= s.target_period > 1 ? norm.high < 2 : norm.low > 5;
            norms[k] = norm.median;
            correlations[k] = correlation(study, s);
            spreads[k] = pow(10, norm.high - norm.low);
            triad_panel_curve(panel, label, curve);
            triad_table_row(table, "%ld|%s|%s|%.3g|%+.2f", s.target_period, label,
                            triad_study_power(study, norm.median), spreads[k], correlations[k]);
        }
    }
    triad_study_claim(study, as_titled && fabs(norms[1] - norms[0]) < 0.5 && fabs(norms[2] - norms[0]) < 0.5,
                      "Not the triad's drift: uniform replay draws the same transitions in the same proportions. "
                      "On Baird's star the median weight norm after %ld steps is %s without it, and %s with it.",
                      s.steps, triad_study_power(study, norms[0]), triad_study_power(study, norms[1]));
    triad_study_claim(study,
                      fabs(correlations[1]) < fabs(correlations[0]) / 2 && spreads[0] < spreads[1] &&
                          spreads[2] < spreads[1],
                      "It changes the noise. Without a target network, the correlation of successive updates goes "
                      "from %+.2f to %+.2f. Reusing transitions takes the spread of runs from a factor of %.1f to "
                      "%.1f, and batches bring it back to %.1f.",
                      correlations[0], correlations[1], spreads[0], spreads[1], spreads[2]);
    calm_noise(study, triad_study_problem(study, "baird"));
    return triad_study_close(study);
}
