/* Exercise 11.3 of Sutton and Barto's book, and the other control rules beside it. */
#include "triad.h"

static const struct {
    const char *name;
    bool diverges; /* on the star, under its fixed behaviour */
} RULES[] = {{"q", true}, {"double_q", true}, {"sarsa"}, {"expected_sarsa"}, {"greedy_gq"}, {"qrc"}};

static void compare_rules(triad_study *study, triad_settings s)
{
    triad_figure *figure = triad_figure_of_curves(
        study, "control-rules",
        "On the star Q-learning and Double Q diverge; the Sarsas and the gradient rules do not");
    triad_figure_caption(
        figure,
        "Sarsa and Expected Sarsa evaluate the behaviour, so they are on-policy. The length of the runs is ours.");
    triad_table *table = triad_table_add(study, "control-verdicts",
                                         "The control rules on Baird's star. All columns are about sampled runs. "
                                         "In the last, the behaviour is ε-greedy.",
                                         "rule|a typical run|median final norm|the same with epsilon 0.1");
    s.steps = 30000;
    s.runs = 16;
    bool as_titled = true;
    double largest = -INFINITY;
    for (int k = 0; k < TRIAD_COUNT(RULES); k++) {
        s.rule = RULES[k].name;
        const triad_curve *fixed = triad_study_run(study, s);
        triad_settings greedy = s;
        greedy.epsilon = 0.1;
        const double norm = triad_study_run(study, greedy)->final.log10_norm.median;
        largest = fmax(largest, norm);
        const triad_conclusion *conclusion = triad_study_conclude(study, s);
        as_titled &= conclusion->outcome == (RULES[k].diverges ? TRIAD_UNBOUNDED : TRIAD_BOUNDED);
        as_titled &= RULES[k].diverges ? fixed->final.log10_norm.low > 3 : fixed->final.log10_norm.high < 2;
        triad_figure_curve(figure, s.rule, fixed);
        triad_table_row(table, "%s|%s|%s|%s", s.rule, conclusion->label,
                        triad_study_power(study, fixed->final.log10_norm.median), triad_study_power(study, norm));
    }
    triad_study_claim(study, as_titled, "Double Q diverges there too, but not the Sarsas or the gradient rules.");
    triad_study_claim(study, largest < 2,
                      "With ε-greedy behaviour on the star, no rule's median norm is above %s after %ld steps.",
                      triad_study_power(study, largest), s.steps);
}

static void explore_two_states(triad_study *study)
{
    triad_settings s = triad_study_problem(study, "experiments/problems/greedy-pair.yaml");
    s.runs = 16;
    triad_figure *figure = triad_figure_add(study, "epsilon-greedy", 1,
                                            "On two states, ε-greedy Q-learning diverges unless ε is small");
    triad_figure_caption(
        figure, "The example is ours, built to diverge, and we claim nothing beyond it. Going right has the "
                "feature 1 in the first state and 2 in the second; going left has 0. The weight starts at 1.");
    triad_panel *panel = triad_panel_of(figure, NULL, TRIAD_WEIGHT_NORM);
    triad_panel_range(panel, -12, 12);
    enum { SMALL, USUAL, LARGE };
    static const double EPSILONS[] = {0.01, 0.1, 0.3};
    triad_band norms[TRIAD_COUNT(EPSILONS)];
    for (int k = 0; k < TRIAD_COUNT(EPSILONS); k++) {
        s.epsilon = EPSILONS[k];
        const triad_curve *curve = triad_study_run(study, s);
        norms[k] = curve->final.log10_norm;
        triad_panel_curve(panel, triad_study_text(study, "ε = %g", s.epsilon), curve);
    }
    s.epsilon = EPSILONS[USUAL];
    triad_study_claim(study,
                      triad_study_conclude(study, s)->outcome == TRIAD_UNBOUNDED && norms[SMALL].high < -3 &&
                          norms[USUAL].low > 3 && norms[LARGE].low > 3,
                      "That does not make ε-greedy behaviour safe: on two states of our own, with ε = %g, the "
                      "median weight reaches %s after %ld steps.",
                      s.epsilon, triad_study_power(study, norms[USUAL].median), s.steps);
}

int main(int argc, char **argv)
{
    triad_study *study =
        triad_study_open((triad_topic){"q-learning", "Does Q-learning diverge too?", 560}, argc, argv);
    triad_settings s = triad_study_problem(study, "baird-q");
    s.runs = 32;
    triad_figure *exercise = triad_figure_of_curves(study, "q-learning", "Q-learning diverges on Baird's star");
    triad_figure_caption(
        exercise,
        "Exercise 11.3 of [@sutton2018reinforcement]. The book gives no action features, and the outcome depends "
        "on them: here the solid action has the star's features, and the dashed action one weight in each state.");
    const triad_curve *q = triad_study_run(study, s);
    triad_figure_curve(exercise, "q", q);
    triad_settings expected = s;
    expected.expected = true;
    triad_figure_curve(exercise, "q", triad_study_run(study, expected));
    triad_study_claim(
        study, triad_study_conclude(study, s)->cause == TRIAD_DRIFT && q->final.log10_norm.low > 3,
        "Yes. With the star's fixed behaviour, the median weight norm of its runs reaches %s after %ld steps.",
        triad_study_power(study, q->final.log10_norm.median), s.steps);
    compare_rules(study, s);
    explore_two_states(study);
    return triad_study_close(study);
}
