/* What bootstrapping buys, and what it costs, on the random walks of Sutton and Barto's book. */
#include "triad.h"

/* The runs at the step size whose mean error is least. NULL if that is at the edge of those tried. */
static const triad_curve *at_best_step(triad_study *study, triad_settings s)
{
    enum { TRIED = 16 };
    const triad_curve *best = NULL;
    int best_k = 0;
    for (int k = 0; k < TRIED; k++) {
        s.alpha = ldexp(k % 2 ? 0.007 : 0.005, k / 2);
        const triad_curve *curve = triad_study_run(study, s);
        if (!best || curve->auc_rmsve < best->auc_rmsve) {
            best = curve;
            best_k = k;
        }
    }
    return best_k > 0 && best_k < TRIED - 1 ? best : NULL;
}

static void race(triad_study *study)
{
    triad_settings s = triad_study_problem(study, "walk-5");
    s.episodes = 100;
    s.runs = 200;
    s.skip_rmspbe = true;
    const triad_curve *td = at_best_step(study, s);
    s.n_step = INFINITY;
    const triad_curve *returns = at_best_step(study, s);
    const bool is_faster = td && returns && td->auc_rmsve + 3 * td->auc_rmsve_se < returns->auc_rmsve;
    triad_study_claim(study, is_faster, "Because it can learn from less data.");
    if (!is_faster) {
        return;
    }
    triad_study_claim(
        study, is_faster,
        "On the five-state walk, with each at its best step size, TD's error averages %.3f over %" PRId64
        " episodes, and that of full returns %.3f.",
        td->auc_rmsve, s.episodes, returns->auc_rmsve);

    triad_figure *figure =
        triad_figure_add(study, "td-or-returns", 1,
                         "With each at its best step size, TD learns the five-state walk faster than full returns");
    triad_figure_subtitle(figure, "A table, on-policy, from a good first guess");
    triad_figure_caption(figure,
                         "A full return carries the luck of a whole episode, and a TD target that of one step. "
                         "The problem is Example 6.2 of {@sutton2018reinforcement}; we tuned the step sizes.");
    triad_figure_band(figure, TRIAD_NO_BAND);
    triad_panel *panel = triad_panel_of(figure, NULL, TRIAD_VALUE_ERROR);
    triad_series_rule(triad_panel_curve(panel, triad_study_text(study, "TD, α = %g", td->settings.alpha), td),
                      "td");
    const char *label = triad_study_text(study, "full returns (Monte Carlo), α = %g", returns->settings.alpha);
    triad_series_tone(triad_panel_curve(panel, label, returns), TRIAD_MUTED);
}

static const triad_values *limit_of(triad_study *study, triad_settings s)
{
    return triad_study_evaluate(study, s, triad_study_analyze(study, s, TRIAD_EXPLAIN)->limit);
}

static void groups(triad_study *study)
{
    triad_settings s = triad_study_vary(study, triad_study_problem(study, "walk-1000"), "features: groups 10");
    const triad_values *td = limit_of(study, s);
    triad_figure *figure = triad_figure_add(study, "ten-groups", 1,
                                            "On a 1,000-state walk in ten groups, TD's exact limit is further from "
                                            "the truth than that of full returns");
    triad_figure_subtitle(figure, "On-policy: the values to which each learner converges as its step size shrinks");
    triad_figure_caption(figure,
                         "Each group of states shares one weight, so the values form a staircase. TD's targets "
                         "are taken from that staircase, and inherit its errors. These are the exact limits of "
                         "Examples 9.1 and 9.2 of {@sutton2018reinforcement}.");
    triad_panel *panel = triad_panel_of_states(figure, NULL, s);
    triad_panel_theory(panel, s);
    triad_series_tone(triad_panel_values(panel, "true values", td->truth), TRIAD_EXACT);
    triad_series_rule(triad_panel_values(panel, "TD", td->estimate), "td");
    s.n_step = INFINITY;
    const triad_values *returns = limit_of(study, s);
    triad_series_tone(triad_panel_values(panel, "full returns", returns->estimate), TRIAD_MUTED);
    triad_study_claim(
        study, td->rmsve > returns->rmsve,
        "The price is bias. With ten groups for 1,000 states, TD converges to an error of %.3f, and full "
        "returns to %.3f.",
        td->rmsve, returns->rmsve);
}

int main(int argc, char **argv)
{
    triad_study *study = triad_study_open((triad_topic){"why-bootstrap", "Why bootstrap at all?", 530}, argc, argv);
    race(study);
    groups(study);
    return triad_study_close(study);
}
