/* Tsitsiklis and Van Roy's spiral: with a nonlinear approximator, TD can diverge on-policy. */
#include "triad.h"

static const triad_curve *follow(triad_study *study, triad_panel *plane, triad_panel *errors, triad_settings s)
{
    const char *label = triad_study_text(study, "%g-step TD", s.n_step);
    triad_series *path = triad_series_add(plane, label, TRIAD_LINE);
    const triad_curve *curve = triad_study_run(study, s);
    for (const triad_checkpoint *c = curve->checkpoints; c < curve->checkpoints + curve->count && !c->diverged_runs;
         c++) {
        const double *values = triad_study_evaluate(study, s, c->weights_mean)->estimate;
        triad_series_point(path, values[2], (values[0] - values[1]) / sqrt(3));
    }
    triad_panel_curve(errors, label, curve);
    return curve;
}

int main(int argc, char **argv)
{
    triad_study *study = triad_study_open((triad_topic){"spiral", "Is on-policy TD always safe?", 620}, argc, argv);
    triad_settings s = triad_study_problem(study, "spiral");
    const triad_curve *sampled = triad_study_run(study, s);
    s.expected = true;
    s.checkpoints = 1000;
    triad_figure *figure = triad_figure_add(
        study, "spiral", 2, "With this nonlinear approximator, on-policy TD spirals away from the true values");
    triad_figure_caption(
        figure,
        "The expected update. The three values add up to 0, so they lie in a plane; the true values are at its "
        "origin. The chain and the spiral are the source's, the numbers those of [@brandfonbrener2020geometric], "
        "and the initial weight and the cap ours. There is no exact verdict: these outcomes are observed.");
    triad_panel *plane = triad_panel_add(figure, NULL, (triad_axis){"v(c)", TRIAD_LINEAR, -90, 90},
                                         (triad_axis){"(v(a) − v(b)) / √3", TRIAD_LINEAR, -80, 80});
    triad_panel *errors = triad_panel_of(figure, NULL, TRIAD_VALUE_ERROR);
    const triad_curve *one_step = follow(study, plane, errors, s);
    s.n_step = 3;
    const triad_curve *three_steps = follow(study, plane, errors, s);

    triad_study_claim(
        study, one_step->final.diverged_runs == 1 && sampled->final.diverged_runs == sampled->runs,
        "No: its guarantee is for linear features. Here one weight moves the values along a spiral, and on-policy "
        "TD's expected update passes the cap of %g at step %ld. So do all %ld sampled runs, in their turn.",
        s.cap, one_step->outcomes->diverged_at, sampled->runs);
    triad_study_claim(study, three_steps->final.log10_rmsve.median < three_steps->checkpoints->log10_rmsve.median,
                      "With less bootstrapping, at n = %g, the expected update moves inwards.", s.n_step);
    return triad_study_close(study);
}
