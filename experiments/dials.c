/* Turns each ingredient continuously on Baird's star, and compares the exact growth rate with simulation. */
#include "triad.h"

enum { LAMBDA, KAPPA, THETA };
static const struct dial {
    const char *setting, *ingredient, *label;
    double absent;
} DIALS[] = {{"lambda", "bootstrapping", "λ (1: none)", 1},
             {"on_policy", "off-policy updates", "κ (γ: none)", 0.99},
             {"tabular", "approximation", "θ (1: none)", 1}};

struct agreement {
    double worst_gap; /* between a measured rate and the exact one */
    int misplaced;    /* exact rates with the wrong sign for their side of the threshold */
};

static void draw_dial(triad_study *study, triad_figure *figure, triad_settings s, const struct dial *dial,
                      double critical, struct agreement *agreement)
{
    triad_panel *panel = triad_panel_add(figure, dial->ingredient, (triad_axis){dial->label},
                                         (triad_axis){"log growth per 1000 steps", TRIAD_LINEAR, -3.1, 2.8});
    triad_series *theory = triad_series_add(panel, "exact rate", TRIAD_LINE);
    triad_series *measured = triad_series_add(panel, "measured rate", TRIAD_POINTS);
    for (int k = 0; k <= 240; k++) {
        const double value = dial->absent * k / 240;
        triad_set_number(&s, dial->setting, value, triad_study_error(study));
        const double exact = 1000 * triad_study_analyze(study, s, 0)->growth;
        triad_series_point(theory, value, exact);
        agreement->misplaced += (exact < 0) != (value > critical);
        if (k % 24 == 0 || (k > 192 && k % 8 == 0)) { /* more densely in the last fifth */
            const triad_growth growth = triad_typical_growth(s, triad_study_error(study));
            triad_series_interval(measured, value,
                                  (triad_band){1000 * growth.low, 1000 * growth.rate, 1000 * growth.high});
            agreement->worst_gap = fmax(agreement->worst_gap, fabs(1000 * growth.rate - exact));
        }
    }
    triad_panel_level(panel, 0, NULL);
    triad_panel_mark(panel, critical, "threshold");
}

int main(int argc, char **argv)
{
    triad_study *study =
        triad_study_open((triad_topic){"dials", "How much of each ingredient does it take?", 320}, argc, argv);
    triad_settings s = triad_study_problem(study, "baird");
    s.sampler = "rollout";
    s.runs = 16;
    s.steps = 40000;
    const triad_analysis *analysis = triad_study_analyze(study, s, TRIAD_THRESHOLDS);
    triad_figure *figure = triad_figure_add(
        study, "dials", 3, "On the star each ingredient can be turned down until the expected update is stable");
    triad_figure_caption(figure, "Each dial removes one ingredient from left to right; the dials are ours. Points "
                                 "are the mean growth rate of sampled rollouts over their second half, with 95%% "
                                 "intervals. Lines are the exact rate of the expected update.");
    triad_figure_settings(figure, s);
    struct agreement agreement = {0};
    double critical[TRIAD_COUNT(DIALS)];
    bool partly = true;
    for (int d = 0; d < TRIAD_COUNT(DIALS); d++) {
        critical[d] = triad_threshold_of(analysis, DIALS[d].setting).critical;
        partly &= critical[d] < DIALS[d].absent;
        draw_dial(study, figure, s, &DIALS[d], critical[d], &agreement);
    }
    triad_study_claim(study, partly && !agreement.misplaced,
                      "On Baird's star the expected update turns stable at λ = %.4f, or when the updated states "
                      "follow the target with κ = %.4f, or when a table makes up θ = %.4f of the features. No "
                      "ingredient has to go completely.",
                      critical[LAMBDA], critical[KAPPA], critical[THETA]);
    triad_study_claim(study, agreement.worst_gap < 100 * analysis->growth,
                      "Rollouts, which follow the target and need no ratios, agree: their rates are within %.2g of "
                      "the exact ones, against a rate of %.3g per 1000 steps with all three ingredients.",
                      agreement.worst_gap, 1000 * analysis->growth);

    s.sampler = "trajectory";
    s.lambda = 0.95;
    s.steps = 20000;
    const double norm = triad_study_run(study, s)->final.log10_norm.median;
    triad_study_claim(study, triad_study_conclude(study, s)->cause == TRIAD_NOISE && norm > 6,
                      "Runs along one trajectory, with importance ratios, do not: at λ = %g their median weight "
                      "norm still reaches %s in %ld steps.",
                      s.lambda, triad_study_power(study, norm), s.steps);
    return triad_study_close(study);
}
