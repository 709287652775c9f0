/* Gordon's example: Sarsa stays bounded, and never settles. */
#include "triad.h"

enum { UPPER, LOWER };

/* Changes of the greedy action in 1000 episodes, over the second half of a run. */
static double late_changes(const triad_curve *curve)
{
    const int half = curve->count / 2;
    int changes = 0;
    for (int episode = curve->count - half; episode < curve->count; episode++) {
        const double *w = curve->checkpoints[episode].weights_mean;
        const double *old = curve->checkpoints[episode - 1].weights_mean;
        changes += (w[UPPER] >= w[LOWER]) != (old[UPPER] >= old[LOWER]);
    }
    return 1000.0 * changes / half;
}

int main(int argc, char **argv)
{
    triad_study *study = triad_study_open(
        (triad_topic){"chattering", "If the weights stay bounded, do they converge?", 640}, argc, argv);
    triad_settings s = triad_study_problem(study, "gordon");
    s.runs = 1;
    s.steps = 20000;
    s.checkpoints = s.steps / 2; /* an episode takes two steps */
    const triad_curve *curve = triad_study_run(study, s);

    triad_figure *figure =
        triad_figure_add(study, "chattering", 1, "Sarsa keeps changing its mind about which path is better");
    triad_figure_caption(figure, "The last 400 episodes of one run. The two paths' last steps cost 1 and 2 but "
                                 "share one weight. The discount, step size and exploration are the source's; its "
                                 "noise on the costs is left out, and the zero start is ours.");
    triad_figure_settings(figure, s);
    triad_panel *panel = triad_panel_add(figure, NULL, (triad_axis){"episode"}, (triad_axis){"action value"});
    triad_series *lines[] = {triad_series_add(panel, "upper path", TRIAD_LINE),
                             triad_series_add(panel, "lower path", TRIAD_LINE),
                             triad_series_add(panel, "shared last step", TRIAD_LINE)};
    double largest = 0;
    for (int episode = 1; episode < curve->count; episode++) {
        const double *w = curve->checkpoints[episode].weights_mean;
        for (int i = 0; i < 3; i++) {
            largest = fmax(largest, fabs(w[i]));
            if (episode >= curve->count - 400) {
                triad_series_point(lines[i], episode, w[i]);
            }
        }
    }
    triad_study_claim(study, late_changes(curve) > 50 && largest <= 2,
                      "Not always. Whichever path Sarsa prefers sets the shared weight, which then makes the other "
                      "path look better or worse. In one run no weight's size passes %.2f, yet in its second half "
                      "the greedy action still changes %.0f times in 1000 episodes.",
                      largest, late_changes(curve));
    s.alpha /= 10;
    const double slower = late_changes(triad_study_run(study, s));
    triad_study_claim(study, slower > 5, "With a tenth of the step size it changes %.0f times.", slower);
    return triad_study_close(study);
}
