/* Uniform replay can calm the noise in the updates, but not their drift. */
#include "triad.h"

#include <gsl/gsl_statistics_double.h>

enum { CORRELATED_RUNS = 4000 };
enum { NO_REPLAY, SINGLES, BATCHES, VARIANTS };
static const struct variant {
    const char *label;
    long replay, batch;
} REPLAY[VARIANTS] = {{"no replay", 0, 1}, {"replay, batch 1", 1000, 1}, {"replay, batch 8", 1000, 8}};

static triad_settings with_replay(triad_settings s, int variant)
{
    s.replay = REPLAY[variant].replay;
    s.batch = REPLAY[variant].batch;
    return s;
}

/* Over many runs, the correlation between what two successive updates do to the logarithm of the weight norm. */
static double correlation(triad_study *study, triad_settings s)
{
    s.runs = CORRELATED_RUNS;
    s.checkpoints = 0;
    s.steps = 200;
    const triad_outcome *before = triad_study_run(study, s)->outcomes;
    s.steps++;
    const triad_outcome *between = triad_study_run(study, s)->outcomes;
    s.steps++;
    const triad_outcome *after = triad_study_run(study, s)->outcomes;
    double first[CORRELATED_RUNS];
    double second[CORRELATED_RUNS];
    for (int run = 0; run < CORRELATED_RUNS; run++) {
        first[run] = between[run].log10_norm - before[run].log10_norm;
        second[run] = after[run].log10_norm - between[run].log10_norm;
    }
    return gsl_stats_correlation(first, 1, second, 1, CORRELATED_RUNS);
}

struct effect {
    triad_band norm; /* its logarithm, at the end */
    double spread, correlation;
    triad_fate outcome;
};

static struct effect measure(triad_study *study, triad_panel *panel, triad_table *table, triad_settings s,
                             int variant)
{
    s = with_replay(s, variant);
    const triad_curve *curve = triad_study_run(study, s);
    const triad_band norm = curve->final.log10_norm;
    const struct effect effect = {norm, pow(10, norm.high - norm.low), correlation(study, s),
                                  triad_study_conclude(study, s)->outcome};
    triad_panel_curve(panel, REPLAY[variant].label, curve);
    triad_table_row(table, "%ld|%s|%s|%.3g|%+.2f", s.target_period, REPLAY[variant].label,
                    triad_study_power(study, norm.median), effect.spread, effect.correlation);
    return effect;
}

static void keep_drifting(triad_study *study, triad_settings s)
{
    triad_figure *figure = triad_figure_add(
        study, "replay", 2, "On Baird's star, uniform replay does not stop the drift; a target network does");
    triad_figure_caption(figure, "The panels share one scale. With the target network the error is bounded, but "
                                 "not yet small: these runs last only ten periods.");
    triad_table *table =
        triad_table_add(study, "replay-effects",
                        "What uniform replay [@lin1992self] changes on Baird's star. The correlation is between "
                        "the changes that updates 201 and 202 make to the logarithm of the weight norm. The spread "
                        "is the 95th percentile of the final norm over the 5th.",
                        "target period|replay|median final norm|spread|correlation");
    s.steps = 5000;
    s.runs = 400;
    struct effect plain[VARIANTS];
    bool as_titled = true;
    triad_panel *panel = triad_panel_of(figure, "no target network: diverges", TRIAD_VALUE_ERROR);
    triad_panel_range(panel, 0, 8);
    for (int k = 0; k < VARIANTS; k++) {
        plain[k] = measure(study, panel, table, s, k);
        as_titled &= plain[k].norm.low > 5 && fabs(plain[k].norm.median - plain[NO_REPLAY].norm.median) < 0.5;
    }
    s.target_period = 500;
    panel = triad_panel_of(figure, "target period 500: stays bounded", TRIAD_VALUE_ERROR);
    triad_panel_range(panel, 0, 8);
    for (int k = 0; k < VARIANTS; k++) {
        const struct effect held = measure(study, panel, table, s, k);
        as_titled &= held.norm.high < 2 && held.outcome == TRIAD_BOUNDED;
    }

    triad_study_claim(study, as_titled,
                      "Not the triad's drift: uniform replay draws the same transitions in the same proportions. "
                      "On Baird's star the median weight norm after %ld steps is %s without it, and %s with it.",
                      s.steps, triad_study_power(study, plain[NO_REPLAY].norm.median),
                      triad_study_power(study, plain[SINGLES].norm.median));
    triad_study_claim(study,
                      fabs(plain[SINGLES].correlation) < fabs(plain[NO_REPLAY].correlation) / 2 &&
                          plain[NO_REPLAY].spread < plain[SINGLES].spread &&
                          plain[BATCHES].spread < plain[SINGLES].spread,
                      "It changes the noise. Without a target network, the correlation of successive updates goes "
                      "from %+.2f to %+.2f. Reusing transitions takes the spread of runs from a factor of %.1f to "
                      "%.1f, and batches bring it back to %.1f.",
                      plain[NO_REPLAY].correlation, plain[SINGLES].correlation, plain[NO_REPLAY].spread,
                      plain[SINGLES].spread, plain[BATCHES].spread);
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
    triad_panel *panel =
        triad_panel_of(figure, triad_study_text(study, "Baird's star with γ = %g and α = %g", s.gamma, s.alpha),
                       TRIAD_VALUE_ERROR);
    triad_panel_range(panel, -20, 60);
    triad_panel_level(panel, -15, "1e-15: rounding error");
    triad_band errors[VARIANTS];
    for (int k = 0; k < VARIANTS; k++) {
        const triad_curve *curve = triad_study_run(study, with_replay(s, k));
        errors[k] = curve->final.log10_rmsve;
        triad_panel_curve(panel, REPLAY[k].label, curve);
    }
    const bool noisy = triad_study_conclude(study, s)->cause == TRIAD_NOISE;
    const bool cured = triad_study_conclude(study, with_replay(s, BATCHES))->outcome == TRIAD_BOUNDED;
    triad_study_claim(
        study, noisy && cured && errors[NO_REPLAY].low > 6 && errors[SINGLES].low > 6 && errors[BATCHES].high < -6,
        "Batches can cure noise. At γ = %g and α = %g the expected update is stable, yet the median error reaches "
        "%s, or %s with single replayed transitions. With batches of %ld it falls to %s.",
        s.gamma, s.alpha, triad_study_power(study, errors[NO_REPLAY].median),
        triad_study_power(study, errors[SINGLES].median), REPLAY[BATCHES].batch,
        triad_study_power(study, errors[BATCHES].median));
}

int main(int argc, char **argv)
{
    triad_study *study =
        triad_study_open((triad_topic){"replay", "Does experience replay stop the divergence?", 550}, argc, argv);
    const triad_settings s = triad_study_problem(study, "baird");
    keep_drifting(study, s);
    calm_noise(study, s);
    return triad_study_close(study);
}
