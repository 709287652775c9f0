/* Where twenty updates of θ → 2θ are made, and which states supply their TD targets. */
#include "triad.h"

enum { UPDATES = 20, STATES = 2 };

static void draw_bar(triad_panel *panel, const triad_analysis *analysis, int row, double count, triad_tone tone)
{
    triad_series *bar = triad_series_add(panel, NULL, TRIAD_BARS);
    triad_series_name(bar, row % 2 ? "used as target" : "updated");
    triad_series_analysis(bar, analysis);
    triad_series_tone(bar, tone);
    triad_series_point(bar, count, row);
}

/* Returns whether the updates cover the discounted uses exactly when TD is stable. */
static bool draw_flows(triad_study *study, triad_figure *figure, const char *title, triad_settings s, bool stable)
{
    const triad_balance *balance = triad_study_keep(study, triad_balance_of(s, triad_study_error(study)));
    const triad_analysis *analysis = triad_study_analyze(study, s, 0);
    triad_panel *panel = triad_panel_add(
        figure, triad_study_text(study, "%s:\nTD %s", title, stable ? "is stable" : "diverges"),
        (triad_axis){triad_study_text(study, "steps out of %d", UPDATES), TRIAD_LINEAR, 0, 1.2 * UPDATES},
        (triad_axis){
            .names = "state 1 is updated|state 1 is the TD target|state 2 is updated|state 2 is the TD target"});
    bool covered = true;
    for (int state = 0; state < STATES; state++) {
        const double updated = UPDATES * balance->updated[state];
        const double used = UPDATES * balance->as_target[state];
        const bool is_covered = s.gamma * used <= updated;
        draw_bar(panel, analysis, 2 * state, updated, TRIAD_MUTED);
        draw_bar(panel, analysis, 2 * state + 1, used, is_covered ? TRIAD_SETTLING : TRIAD_DIVERGING);
        covered &= is_covered;
    }
    return covered == stable && (analysis->verdict == TRIAD_STABLE) == stable;
}

int main(int argc, char **argv)
{
    triad_study *study =
        triad_study_open((triad_topic){"flows", "Why do importance ratios not save TD?", 220}, argc, argv);
    triad_settings s = triad_study_problem(study, "theta-2theta");
    s.gamma = 0.9;
    triad_figure *figure = triad_figure_add(
        study, "flows", 3,
        "In one-step TD, importance ratios change where steps lead, but not which states are updated");
    triad_figure_subtitle(
        figure, "On θ → 2θ, each step updates the state that it leaves, and uses the next state as its target");
    triad_figure_footnote(figure,
                          "With ratios, each step counts as many times as its ratio. Orange: a target more often "
                          "than it is updated, even after discounting by γ = %g.",
                          s.gamma);
    triad_figure_caption(figure, "Without ratios, TD learns the behaviour policy's values. Ratios send every step "
                                 "to state 2, which gets no more updates than before. Following the target policy "
                                 "restores the balance; here it restarts on one step in ten.");
    bool holds = draw_flows(study, figure, "No ratios (wrong policy)",
                            triad_study_vary(study, s, "target: {left: 1/2, right: 1/2}"), true);
    holds &= draw_flows(study, figure, "With ratios", s, false);
    s.on_policy = 0.9;
    triad_figure_footnote(
        figure, "In the third panel, one step in %.0f restarts in a random state, so state 1 is still updated.",
        1 / (1 - s.on_policy));
    holds &= draw_flows(study, figure, "On-policy, with restarts", s, true);
    triad_study_claim(study, holds,
                      "On θ → 2θ the ratios create the imbalance. TD is stable without them, though it then learns "
                      "about the wrong policy.");
    return triad_study_close(study);
}
