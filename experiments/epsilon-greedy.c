/* Q-learning that chooses its own actions, on two states built to make it diverge. */
#include "triad.h"

/* While w > 0, "right" is taken with chance p = 1 - ε/2, which is also the second state's share of the steps.
 * From the first state it adds α(2γ - 1)w, and from the second it takes away 4α(1 - γ)w. These balance where
 * (1 - p)(2γ - 1) = 4p(1 - γ). */
static double critical_epsilon(double gamma)
{
    return 8 * (1 - gamma) / (3 - 2 * gamma);
}

/* Of the expected update while w > 0, when ε-greedy behaviour is this fixed one. */
static triad_verdict verdict_at(triad_study *study, triad_settings s, double gamma, double epsilon)
{
    s = triad_study_vary(study, s, "behaviour: {left: %.15g, right: %.15g}\nsettings: {alpha: %g}", epsilon / 2,
                         1 - epsilon / 2, s.alpha);
    s.gamma = gamma;
    s.epsilon = NAN;
    return triad_study_analyze(study, s, 0)->verdict;
}

static triad_band draw_runs(triad_study *study, triad_panel *panel, const char *label, triad_settings s)
{
    const triad_curve *curve = triad_study_run(study, s);
    const triad_band norm = curve->final.log10_norm;
    triad_series_tone(triad_panel_curve(panel, label, curve), norm.median > 0 ? TRIAD_DIVERGING : TRIAD_SETTLING);
    return norm;
}

static void compare_runs(triad_study *study, triad_settings s)
{
    triad_figure *figure =
        triad_figure_add(study, "epsilon-greedy", 1, "Q-learning can diverge even when it acts ε-greedily");
    triad_figure_subtitle(figure,
                          "Two states built for the purpose. The one weight starts at 1, and should go to 0.");
    triad_figure_caption(figure,
                         "Exploring sends the agent back to the first state, and every step from there to the "
                         "second pushes the weight up. With less exploring, or with Sarsa's TD target, the "
                         "weight falls. The example is ours.");
    triad_panel *panel = triad_panel_of(figure, NULL, TRIAD_WEIGHT_NORM);
    triad_panel_range(panel, -6, 10);
    triad_settings careful = s;
    careful.epsilon = s.epsilon / 2;
    triad_settings sarsa = s;
    sarsa.rule = "sarsa";
    const triad_band usual = draw_runs(
        study, panel, triad_study_text(study, "Q-learning, exploring on %g%% of steps", 100 * s.epsilon), s);
    const triad_band less =
        draw_runs(study, panel, triad_study_text(study, "Q-learning, on %g%%", 100 * careful.epsilon), careful);
    const triad_band own =
        draw_runs(study, panel, triad_study_text(study, "Sarsa, on %g%%", 100 * s.epsilon), sarsa);
    triad_study_claim(study,
                      usual.low > 3 && less.high < -3 && own.high < -3 &&
                          triad_study_conclude(study, s)->cause == TRIAD_DRIFT,
                      "Yes: on two states of our own, the median weight grows from 1 to %s.",
                      triad_study_power(study, usual.median));
}

/* Sets sampled runs and exact verdicts against the formula. */
static void map_boundary(triad_study *study, triad_settings s)
{
    enum { SIDE = 8, PIECES = 60 };
    const double lowest = 0.8;
    triad_figure *figure = triad_figure_add(study, "epsilon-boundary", 1,
                                            "On the greedy pair, from a positive weight, a higher discount lets "
                                            "Q-learning diverge with less exploring");
    triad_figure_subtitle(figure, "Going right is estimated as w in state one, and as 2w in state two. Exploring "
                                  "leads back to state one, where each step right pushes w up.");
    triad_figure_footnote(figure, "Dots: the median run from w = 1. Line: the boundary that we derive.");
    triad_figure_caption(figure,
                         "Above the line, the steps from the first state push the weight up by more than those "
                         "from the second pull it down. Each dot shows whether the median run ends above or "
                         "below its start. The example and the formula are ours.");
    triad_panel *panel = triad_panel_add(figure, NULL, (triad_axis){"discount γ", TRIAD_LINEAR, lowest, 1},
                                         (triad_axis){"share of steps that explore, ε", TRIAD_LINEAR, 0, 1});
    triad_series *growing = triad_series_add(panel, "the weight grows", TRIAD_POINTS);
    triad_series *shrinking = triad_series_add(panel, "the weight shrinks", TRIAD_POINTS);
    triad_series_tone(growing, TRIAD_DIVERGING);
    triad_series_tone(shrinking, TRIAD_SETTLING);
    triad_settings dot = s;
    dot.runs = 8;
    dot.steps = 20000;
    dot.checkpoints = 0;
    int agreeing = 0;
    for (int i = 0; i < SIDE; i++) {
        for (int j = 0; j < SIDE; j++) {
            dot.gamma = lowest + (1 - lowest) * (i + 0.5) / SIDE;
            dot.epsilon = (j + 0.5) / SIDE;
            const triad_curve *curve = triad_study_run(study, dot);
            const bool grows = curve->final.log10_norm.median > 0;
            triad_series *dots = grows ? growing : shrinking;
            triad_series_run(dots, curve);
            triad_series_point(dots, dot.gamma, dot.epsilon);
            agreeing += grows == (dot.epsilon > critical_epsilon(dot.gamma));
        }
    }
    triad_series *boundary = triad_series_add(panel, NULL, TRIAD_LINE);
    triad_series_tone(boundary, TRIAD_EXACT);
    triad_series_name(boundary, "boundary, worked by hand");
    bool exact = true;
    for (int k = 0; k <= PIECES; k++) {
        const double gamma = 1 - k / (6.0 * PIECES); /* down to 5/6, where ε must be 1 */
        const double epsilon = critical_epsilon(gamma);
        triad_series_point(boundary, gamma, epsilon);
        if (k % 10 == 1) {
            exact &= verdict_at(study, s, gamma, 0.99 * epsilon) == TRIAD_STABLE &&
                     verdict_at(study, s, gamma, 1.01 * epsilon) == TRIAD_DIVERGES;
        }
    }
    dot.gamma = s.gamma;
    dot.epsilon = s.epsilon;
    const triad_curve *own = triad_study_run(study, dot);
    triad_series *side = own->final.log10_norm.median > 0 ? growing : shrinking;
    triad_series_run(side, own);
    triad_series_point(side, s.gamma, s.epsilon);
    triad_series *example = triad_series_add(panel, NULL, TRIAD_RINGS);
    triad_series_tone(example, TRIAD_EXACT);
    triad_series_point(example, s.gamma, s.epsilon);
    triad_panel_note(panel, 0.935, 0.125, "the example: γ = %g, ε = %g", s.gamma, s.epsilon);
    triad_panel_arrow(panel, 0.97, 0.125, s.gamma - 0.003, s.epsilon + 0.003);
    triad_panel_note(panel, 0.875, 0.5, "ε = 8(1 − γ)/(3 − 2γ)");
    triad_panel_arrow(panel, 0.901, 0.5, 0.926, 0.5);
    triad_study_claim(study, exact && agreeing > 0.95 * SIDE * SIDE,
                      "Sampled runs agree with the boundary worked by hand at %d of %d points.", agreeing,
                      SIDE * SIDE);
}

static double growth_of(triad_study *study, triad_settings s, double alpha, double start)
{
    s = triad_study_vary(study, s, "weights: [%g]", start);
    s.alpha = alpha;
    s.runs = 8;
    s.checkpoints = 0;
    return triad_study_run(study, s)->final.log10_norm.median - log10(fabs(start));
}

static void try_other_starts(triad_study *study, triad_settings s)
{
    const double small = 0.001;
    const double large = 0.1;
    const double tiny_start = 1e-6;
    const bool holds = growth_of(study, s, small, 1) > 0.5 && growth_of(study, s, large, 1) > 3 &&
                       growth_of(study, s, s.alpha, tiny_start) > 3 && growth_of(study, s, s.alpha, -1) < -3;
    s.steps /= 10;
    triad_study_claim(
        study, holds && growth_of(study, s, 1, 1) < -3,
        "This is for small steps and a positive start: from −1, or at a step size of 1, the median run shrinks.");
}

int main(int argc, char **argv)
{
    triad_study *study =
        triad_study_open((triad_topic){"epsilon-greedy", "Can ε-greedy Q-learning diverge?", 820}, argc, argv);
    triad_settings s = triad_study_problem(study, "greedy-pair");
    s.runs = 16;
    s.gamma = 0.99; /* the problem's own, which the findings quote */
    s.epsilon = 0.1;
    triad_study_diagram(study, "greedy-pair", s.problem,
                        "Going right is estimated as w in one state, and as 2w in the other");
    compare_runs(study, s);
    map_boundary(study, s);
    try_other_starts(study, s);
    return triad_study_close(study);
}
