/* Exercise 11.3 of Sutton and Barto's book, and the other control rules beside it. */
#include "triad.h"

int main(int argc, char **argv)
{
    triad_study *study =
        triad_study_open((triad_topic){"q-learning", "Does Q-learning diverge too?", 560}, argc, argv);
    triad_settings s = triad_study_problem(study, "baird-q");
    s.runs = 32;
    triad_figure *exercise = triad_figure_of_curves(study, "q-learning", "Q-learning diverges on Baird's star");
    triad_figure_caption(
        exercise, "Exercise 11.3 of [@sutton2018reinforcement]. The book gives no action features, and the outcome "
                  "depends on them: "
                  "here the solid action has the star's features, and the dashed action one weight in each state.");
    const triad_curve *q = triad_study_run(study, s);
    triad_figure_curve(exercise, "q", q);
    s.expected = true;
    triad_figure_curve(exercise, "q", triad_study_run(study, s));
    s.expected = false;
    triad_study_claim(study,
                      triad_study_analyze(study, s, 0)->verdict == TRIAD_DIVERGES && q->final.log10_norm.low > 3,
                      "Yes. With the star's fixed behaviour, its median weight norm reaches %s after %ld steps.",
                      triad_study_power(study, q->final.log10_norm.median), s.steps);

    triad_figure *figure = triad_figure_of_curves(
        study, "control-rules", "Only the rules that bootstrap off-policy without a correction diverge");
    triad_figure_caption(
        figure,
        "Sarsa and Expected Sarsa evaluate the behaviour, so they are on-policy. The length of the runs is ours.");
    triad_table *table = triad_table_add(
        study, "control-verdicts",
        "The control rules on Baird's star. A verdict holds while the initial greedy actions stay greedy.",
        "rule|verdict|median final norm|the same, ε-greedy with ε = 0.1");
    s.steps = 30000;
    s.runs = 16;
    double largest = -INFINITY;
    for (int i = 0; triad_rule_at(i).name; i++) {
        if (triad_rule_at(i).control) {
            s.rule = triad_rule_at(i).name;
            const triad_curve *fixed = triad_study_run(study, s);
            triad_settings greedy = s;
            greedy.epsilon = 0.1;
            const double norm = triad_study_run(study, greedy)->final.log10_norm.median;
            largest = fmax(largest, norm);
            triad_figure_curve(figure, s.rule, fixed);
            triad_table_row(
                table, "%s|%s|%s|%s", s.rule, triad_verdict_name(triad_study_analyze(study, s, 0)->verdict),
                triad_study_power(study, fixed->final.log10_norm.median), triad_study_power(study, norm));
        }
    }
    triad_study_claim(study, largest < 2,
                      "Acting ε-greedily brings the data close to on-policy: then no rule's median norm is above "
                      "%s after %ld steps.",
                      triad_study_power(study, largest), s.steps);
    return triad_study_close(study);
}
