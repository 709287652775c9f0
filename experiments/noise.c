/* Sampled runs, exactly: their mean and deviation, and three growth rates that need not agree. */
#include "triad.h"

enum { SHARED = 7 }; /* w8 */

struct pair {
    triad_series *exact, *sampled;
};

static struct pair add_panel(triad_figure *figure, const char *label)
{
    triad_panel *panel = triad_panel_add(figure, NULL, (triad_axis){"step"}, (triad_axis){label});
    triad_series *exact = triad_series_add(panel, "exact", TRIAD_LINE);
    return (struct pair){exact, triad_series_add(panel, "sampled runs", TRIAD_POINTS)};
}

static void compare_moments(triad_study *study, triad_settings s)
{
    s.runs = 4000;
    s.checkpoints = 20;
    const triad_moments *exact = triad_study_keep(study, triad_exact_moments(s, triad_study_error(study)));
    const triad_curve *curve = triad_study_run(study, s);
    triad_figure *figure =
        triad_figure_add(study, "moments", 2, "The exact mean and deviation match those of sampled runs");
    triad_figure_caption(figure, "The lines need no simulation: they carry a mean and a second moment for each "
                                 "state through the transition table [@hu2019characterizing].");
    triad_figure_settings(figure, s);
    const struct pair mean = add_panel(figure, "mean of w8");
    const struct pair deviation = add_panel(figure, "deviation of w8");
    for (int i = 0; i < exact->count; i++) {
        const triad_checkpoint *c = &curve->checkpoints[i];
        triad_series_point(mean.exact, (double)c->step, exact->mean[i * exact->weights + SHARED]);
        triad_series_point(mean.sampled, (double)c->step, c->weights_mean[SHARED]);
        triad_series_point(deviation.exact, (double)c->step, exact->sd[i * exact->weights + SHARED]);
        triad_series_point(deviation.sampled, (double)c->step, c->weights_sd[SHARED]);
    }
    const int last = (exact->count - 1) * exact->weights + SHARED;
    const double error = exact->sd[last] / sqrt((double)s.runs);
    s.expected = true;
    const double expected = triad_study_run(study, s)->final.weights_mean[SHARED];
    triad_study_claim(study,
                      fabs(expected - exact->mean[last]) > 1 &&
                          fabs(curve->final.weights_mean[SHARED] - exact->mean[last]) < 4 * error &&
                          fabs(curve->final.weights_sd[SHARED] / exact->sd[last] - 1) < 0.1,
                      "Not along a trajectory. On Baird's star after %ld steps, the expected update gives w8 = "
                      "%.2f, but successive samples are correlated, so the exact mean of sampled runs is %.2f, "
                      "with deviation %.2f. The mean of %ld runs is %.1f ± %.1f.",
                      s.steps, expected, exact->mean[last], exact->sd[last], curve->runs,
                      curve->final.weights_mean[SHARED], error);
}

static void compare_verdicts(triad_study *study, triad_settings s)
{
    s.gamma = 0.85;
    s.steps = 60000;
    s.runs = 32;
    s.checkpoints = 0;
    triad_figure *figure = triad_figure_add(study, "three-verdicts", 1,
                                            "The mean square can grow while the mean and the typical run shrink");
    triad_figure_caption(figure, "The first two rates are exact. The typical run's is measured, with its 95%% "
                                 "interval. The discount is ours.");
    triad_panel *panel =
        triad_panel_add(figure, NULL, (triad_axis){"step size α"}, (triad_axis){"log growth per 1000 steps"});
    triad_series *of_square = triad_series_add(panel, "root mean square", TRIAD_LINE);
    triad_series *of_mean = triad_series_add(panel, "mean", TRIAD_LINE);
    triad_series *of_typical = triad_series_add(panel, "typical run", TRIAD_POINTS);
    triad_panel_level(panel, 0, NULL);
    for (int k = 1; k <= 12; k++) {
        s.alpha = k / 200.0;
        const triad_moments *exact = triad_study_keep(study, triad_exact_moments(s, triad_study_error(study)));
        const triad_growth typical = triad_typical_growth(s, triad_study_error(study));
        triad_figure_settings(figure, s);
        triad_series_point(of_square, s.alpha, 1000 * exact->of_root_mean_square.rate);
        triad_series_point(of_mean, s.alpha, 1000 * exact->of_mean.rate);
        triad_series_interval(of_typical, s.alpha,
                              (triad_band){1000 * typical.low, 1000 * typical.rate, 1000 * typical.high});
        if (s.alpha == 0.03) {
            triad_study_claim(
                study, exact->of_mean.rate < 0 && typical.high < 0 && exact->of_root_mean_square.rate > 0,
                "Even the verdicts can differ. At γ = %g and α = %g the mean shrinks (log rate %+.4f a step) and "
                "so does a typical run (%+.4f), while rare runs make the root mean square grow (%+.5f).",
                s.gamma, s.alpha, exact->of_mean.rate, typical.rate, exact->of_root_mean_square.rate);
        }
    }
}

int main(int argc, char **argv)
{
    triad_study *study = triad_study_open(
        (triad_topic){"noise", "Is the expected update the mean of sampled runs?", 430}, argc, argv);
    const triad_settings s = triad_study_problem(study, "baird");
    compare_moments(study, s);
    compare_verdicts(study, s);
    return triad_study_close(study);
}
