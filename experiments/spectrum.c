/* The eigenvalues of TD's expected update on Baird's star, as the discount rises. */
#include "triad.h"

enum { REAL, IMAGINARY };

static int count_unstable(triad_study *study, triad_settings s, double gamma)
{
    s.gamma = gamma;
    const triad_analysis *analysis = triad_study_analyze(study, s, 0);
    int count = 0;
    for (int i = 0; i < analysis->rank; i++) {
        count += analysis->eigenvalues[i][REAL] < 0;
    }
    return count;
}

int main(int argc, char **argv)
{
    triad_study *study = triad_study_open(
        (triad_topic){"spectrum", "What changes at the moment that TD starts to diverge?", 410}, argc, argv);
    triad_settings s = triad_study_problem(study, "baird");
    const double critical = triad_threshold_of(triad_study_analyze(study, s, TRIAD_THRESHOLDS), "gamma").critical;
    triad_figure *figure = triad_figure_add(
        study, "spectrum", 2, "Two eigenvalues cross into the unstable half-plane at γ = %.4f", critical);
    triad_figure_caption(figure, "The expected update is w ← w + α(b − Aw), and it is stable for small α if every "
                                 "eigenvalue of A has a positive real part. The range of γ is ours.");
    triad_panel *plane = triad_panel_add(figure, NULL, (triad_axis){"real part"}, (triad_axis){"imaginary part"});
    triad_panel *parts = triad_panel_add(figure, NULL, (triad_axis){"discount γ"}, (triad_axis){"real part"});
    triad_series *unstable_in_plane = triad_series_add(plane, "unstable eigenvalue", TRIAD_POINTS);
    triad_series *stable_in_plane = triad_series_add(plane, "stable eigenvalue", TRIAD_POINTS);
    triad_series *unstable_parts = triad_series_add(parts, "unstable eigenvalue", TRIAD_POINTS);
    triad_series *stable_parts = triad_series_add(parts, "stable eigenvalue", TRIAD_POINTS);
    for (int k = 0; k < 80; k++) {
        s.gamma = 0.6 + 0.4 * k / 80;
        triad_figure_theory(figure, s);
        const triad_analysis *analysis = triad_study_analyze(study, s, 0);
        for (int i = 0; i < analysis->rank; i++) {
            const double *value = analysis->eigenvalues[i];
            const bool stable = value[REAL] > -analysis->tolerance;
            triad_series_point(stable ? stable_in_plane : unstable_in_plane, value[REAL], value[IMAGINARY]);
            triad_series_point(stable ? stable_parts : unstable_parts, s.gamma, value[REAL]);
        }
    }
    triad_panel_mark(plane, 0, "edge of stability");
    triad_panel_mark(parts, critical, "edge of stability");
    triad_panel_level(parts, 0, NULL);

    s.gamma = critical;
    const double turn = triad_study_analyze(study, s, 0)->eigenvalues[0][IMAGINARY];
    triad_study_claim(study,
                      turn > 0 && count_unstable(study, s, critical - 1e-5) == 0 &&
                          count_unstable(study, s, critical + 1e-5) == 2,
                      "On Baird's star, at γ = %.6f a pair of eigenvalues, ±%.4fi, crosses the imaginary axis. So "
                      "just beyond it the expected update spirals outwards, once round in about %.0f steps, and a "
                      "short plot can catch the weights on their way down.",
                      critical, turn, 2 * acos(-1) / (turn * s.alpha));
    return triad_study_close(study);
}
