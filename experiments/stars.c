/* The relatives of Baird's star: its smallest fragment, its two earlier versions, and other sizes. */
#include "triad.h"

enum { MOST_STATES = 16 };

static void vary_size(triad_study *study, triad_figure *figure)
{
    triad_panel *panel = triad_panel_add(figure, "star of any size", (triad_axis){"states"},
                                         (triad_axis){"margin (below 0: diverges)"});
    triad_series *margins = triad_series_add(panel, "exact margin", TRIAD_PATH);
    triad_panel_level(panel, 0, NULL);
    int first_divergent = 0;
    double margin = -INFINITY;
    bool worse_with_size = true;
    for (int states = MOST_STATES; states >= 2; states--) {
        const triad_analysis *analysis =
            triad_study_analyze(study, triad_study_problem(study, triad_study_text(study, "star-%d", states)), 0);
        triad_series_point(margins, states, analysis->margin);
        worse_with_size &= analysis->verdict != TRIAD_DIVERGES || analysis->margin > margin;
        margin = analysis->margin;
        first_divergent = analysis->verdict == TRIAD_DIVERGES ? states : first_divergent;
    }
    triad_study_claim(study, first_divergent == 6 && worse_with_size,
                      "In our family of stars the expected update diverges from %d states on, and faster with each "
                      "one added, up to the %d tried.",
                      first_divergent, MOST_STATES);
}

int main(int argc, char **argv)
{
    triad_study *study =
        triad_study_open((triad_topic){"stars", "How small can a counterexample be?", 220}, argc, argv);
    triad_figure *figure =
        triad_figure_add(study, "stars", 2, "One transition is enough to diverge; our stars need six states");
    triad_figure_caption(
        figure, "The fragment's initial weight and step size are the book's, and its discounts ours. The family of "
                "stars is ours, as are the discount, weights and step size of the 1995 star. The episodic star's "
                "settings are those of a course handout, with a shorter run. In the lower panels the axis is "
                "logarithmic on both sides of 0, and the curves of w1 to w5 overlap.");

    triad_settings s = triad_study_problem(study, "w-2w");
    const double critical = triad_threshold_of(triad_study_analyze(study, s, TRIAD_THRESHOLDS), "gamma").critical;
    triad_panel *fragment = triad_panel_of(figure, "the w → 2w fragment", TRIAD_WEIGHT_NORM);
    s.runs = 1;
    const triad_curve *rising = triad_study_run(study, s);
    triad_panel_curve(fragment, triad_study_text(study, "γ = %g", rising->settings.gamma), rising);
    s.gamma = 0.4;
    const triad_curve *falling = triad_study_run(study, s);
    triad_panel_curve(fragment, triad_study_text(study, "γ = %g", s.gamma), falling);
    triad_study_claim(
        study,
        fabs(critical - 0.5) < 1e-6 && rising->final.log10_norm.median > 4 && falling->final.log10_norm.median < 1,
        "One weight and one transition, from feature 1 to feature 2, diverge whenever γ > %.4g.", critical);
    vary_size(study, figure);

    s = triad_study_problem(study, "baird-1995");
    s.expected = true;
    s.steps = 10000;
    const triad_analysis *original = triad_study_analyze(study, s, TRIAD_EXPLAIN);
    triad_panel_curve(triad_panel_of(figure, "the star of 1995, expected update", TRIAD_WEIGHTS), NULL,
                      triad_study_run(study, s));
    triad_study_claim(study, original->verdict == TRIAD_DIVERGES && original->escape_turn,
                      "On Baird's original star of six states it spirals outwards, doubling every %.0f steps.",
                      log(2) / original->growth);

    s = triad_study_problem(study, "baird-1998");
    s.sampler = "cyclic";
    s.runs = 1;
    s.steps = 200000;
    s.checkpoints = 400;
    const triad_curve *in_turn = triad_study_run(study, s);
    triad_panel_curve(triad_panel_of(figure, "the episodic star, states in turn", TRIAD_WEIGHTS), NULL, in_turn);
    s.sampler = "trajectory";
    triad_study_claim(
        study, in_turn->final.log10_norm.median > 4 && triad_study_analyze(study, s, 0)->verdict == TRIAD_STABLE,
        "The episodic star spirals out to a norm of %s when its states are updated in turn, but along its own "
        "episodes (--sampler trajectory) its expected update is stable.",
        triad_study_power(study, in_turn->final.log10_norm.median));
    return triad_study_close(study);
}
