/* With two weights, a run is a path in the plane. A course handout asks for 25 of them. */
#include "triad.h"

static const double CHANCES[] = {0, 0.1, 0.2, 0.5, 1};
static const double LAMBDAS[] = {0, 0.8, 0.9, 0.95, 1};

static void draw_path(triad_study *study, triad_figure *figure, const char *title, triad_settings s, bool diverges)
{
    triad_panel *panel = triad_panel_add(figure, title, (triad_axis){"w1", TRIAD_LINEAR, -3.9, 3.9},
                                         (triad_axis){"w2", TRIAD_LINEAR, -3.9, 3.9});
    const triad_curve *curve = triad_study_run(study, s);
    triad_series *path = triad_series_add(panel, "path", TRIAD_LINE);
    for (const triad_checkpoint *c = curve->checkpoints; c < curve->checkpoints + curve->count; c++) {
        triad_series_point(path, c->weights_mean[0], c->weights_mean[1]);
    }
    triad_series_point(triad_series_add(panel, "start", TRIAD_POINTS), curve->checkpoints->weights_mean[0],
                       curve->checkpoints->weights_mean[1]);
    triad_series_point(triad_series_add(panel, "exact solution", TRIAD_POINTS), 0, 0);
    triad_panel_alarm(panel, diverges);
    triad_figure_settings(figure, s);
}

int main(int argc, char **argv)
{
    triad_study *study = triad_study_open(
        (triad_topic){"weight-plane", "Can you tell divergence by looking at the path?", 420}, argc, argv);
    triad_settings plane = triad_study_problem(study, "two-state-plane");
    plane.sampler = "rollout"; /* the whole λ-return from the first step, where a trace would have to grow */
    plane.expected = true;
    plane.checkpoints = 200;
    plane.log_time = true;
    triad_figure *figure = triad_figure_add(
        study, "weight-plane", 5,
        "Expected TD(λ) diverges if the target strongly favours the second state, unless λ is near 1");
    triad_figure_caption(
        figure, "Rows set the target's probability π of moving to the first state, and columns λ. The behaviour "
                "moves to both states equally. Each step is the expected update towards the whole λ-return. The "
                "grid is a course handout's; the length of the paths is ours. Verdicts come from the spectrum.");
    triad_table *table = triad_table_add(
        study, "plane-verdicts",
        "The verdicts. The spectral radius is the factor by which one update stretches the least stable direction.",
        "pi|lambda|verdict|spectral radius");
    int diverging = 0;
    bool as_titled = true;
    double closest = INFINITY;
    for (int row = 0; row < TRIAD_COUNT(CHANCES); row++) {
        triad_settings s = triad_study_vary(study, plane, "target: {a: %g, b: %g}", CHANCES[row], 1 - CHANCES[row]);
        for (int column = 0; column < TRIAD_COUNT(LAMBDAS); column++) {
            s.lambda = LAMBDAS[column];
            const triad_analysis *analysis = triad_study_analyze(study, s, 0);
            const char *verdict = triad_verdict_name(analysis->verdict);
            draw_path(study, figure, triad_study_text(study, "π %g, λ %g\n%s", CHANCES[row], s.lambda, verdict), s,
                      analysis->verdict == TRIAD_DIVERGES);
            triad_table_row(table, "%g|%g|%s|%.5f", CHANCES[row], s.lambda, verdict, exp(analysis->growth));
            diverging += analysis->verdict == TRIAD_DIVERGES;
            /* The title leaves λ = 0.9 open. */
            as_titled &=
                s.lambda == 0.9 || (analysis->verdict == TRIAD_DIVERGES) == (CHANCES[row] <= 0.2 && s.lambda < 0.9);
            closest = fabs(analysis->growth) < fabs(closest) ? analysis->growth : closest;
        }
    }
    triad_study_claim(study, as_titled && fabs(closest) < 1e-4,
                      "Not always. Of these %d paths of the expected update %d diverge, and the closest call has a "
                      "spectral radius of %.5f, which these plots cannot tell from 1.",
                      TRIAD_COUNT(CHANCES) * TRIAD_COUNT(LAMBDAS), diverging, exp(closest));
    return triad_study_close(study);
}
