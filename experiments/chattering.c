/* Gordon's example: Sarsa stays bounded, and never settles. */
#include "triad.h"

enum { CHEAP, COSTLY, SHARED, WEIGHTS, EPISODES = 10000, DRAWN = 1000 };

static bool prefers_cheap(const triad_curve *curve, int episode)
{
    const double *w = curve->checkpoints[episode].weights_mean;
    return w[CHEAP] >= w[COSTLY];
}

/* Changes of the greedy action in 1000 episodes, over the second half of a run. */
static double late_changes(const triad_curve *curve)
{
    const int half = EPISODES / 2;
    int changes = 0;
    for (int episode = half + 1; episode <= EPISODES; episode++) {
        changes += prefers_cheap(curve, episode) != prefers_cheap(curve, episode - 1);
    }
    return 1000.0 * changes / half;
}

static double largest_weight(const triad_curve *curve)
{
    double largest = 0;
    for (int episode = 0; episode <= EPISODES; episode++) {
        for (int i = 0; i < WEIGHTS; i++) {
            largest = fmax(largest, fabs(curve->checkpoints[episode].weights_mean[i]));
        }
    }
    return largest;
}

static void draw_choices(triad_figure *figure, const triad_curve *curve)
{
    triad_panel *panel = triad_panel_add(figure, "The path that it prefers",
                                         (triad_axis){"episode", TRIAD_LINEAR, EPISODES - DRAWN, EPISODES},
                                         (triad_axis){.names = "costly path|cheap path"});
    triad_series *choice = triad_series_add(panel, NULL, TRIAD_LINE);
    triad_series_tone(choice, TRIAD_EXACT);
    triad_series_name(choice, "preferred path");
    triad_series_run(choice, curve);
    for (int episode = EPISODES - DRAWN; episode <= EPISODES; episode++) {
        triad_series_point(choice, episode, prefers_cheap(curve, episode) ? 1 : 0);
    }
}

static void draw(triad_study *study, const triad_curve *curve)
{
    triad_figure *figure = triad_figure_add(
        study, "chattering", 1, "With a shared weight, Sarsa can keep changing its mind about two paths");
    triad_figure_subtitle(figure, "Gordon's two paths, late in a long run. Their last steps share a weight.");
    triad_figure_caption(
        figure, "These are the last episodes of one long run. The second panel shows which path has the higher "
                "value, and so is chosen unless Sarsa explores. Whenever the costly path's value catches up, the "
                "two slide down together and the choice flickers between them, until the cheap "
                "path escapes and the cycle starts again. The discount, step size and exploration are "
                "from {@gordon1996stable}; we leave out his noise on the costs, and start from 0.");
    triad_panel *panel = triad_panel_add(figure, "Its values of the two paths",
                                         (triad_axis){"episode", TRIAD_LINEAR, EPISODES - DRAWN, EPISODES},
                                         (triad_axis){"estimated value", TRIAD_LINEAR, -2, -0.7});
    const triad_values *values = triad_study_evaluate(study, curve->settings, NULL);
    const double *last_steps = values->truth + values->count - 2;
    triad_panel_level(panel, curve->settings.gamma * last_steps[CHEAP], "true value of the cheap path");
    triad_panel_level(panel, curve->settings.gamma * last_steps[COSTLY], "true value of the costly path");
    triad_series *cheap = triad_series_add(panel, "cheap path", TRIAD_LINE);
    triad_series *costly = triad_series_add(panel, "costly path", TRIAD_LINE);
    triad_series_run(cheap, curve);
    triad_series_run(costly, curve);
    for (int episode = EPISODES - DRAWN; episode <= EPISODES; episode++) {
        const double *w = curve->checkpoints[episode].weights_mean;
        triad_series_point(cheap, episode, w[CHEAP]);
        triad_series_point(costly, episode, w[COSTLY]);
    }
    draw_choices(figure, curve);
}

int main(int argc, char **argv)
{
    triad_study *study = triad_study_open(
        (triad_topic){"chattering", "If the weights stay bounded, do they converge?", 740}, argc, argv);
    triad_settings s = triad_study_problem(study, "gordon");
    triad_study_diagram(study, "gordon", s.problem,
                        "The cheap upper path and the costly lower one share their last weight");
    s.runs = 1;
    s.checkpoints = EPISODES;
    s.steps = 2LL * EPISODES; /* an episode takes two steps */
    const triad_curve *curve = triad_study_run(study, s);
    draw(study, curve);
    triad_study_claim(
        study, late_changes(curve) > 50 && largest_weight(curve) <= 2,
        "Bounded weights need not converge. In one run of %s episodes no weight's size passes %.2f, yet in its "
        "second half Sarsa still changes its preferred path %.0f times in every 1,000 episodes.",
        triad_study_number(study, EPISODES), largest_weight(curve), late_changes(curve));
    s.alpha /= 10;
    const double slower = late_changes(triad_study_run(study, s));
    triad_study_claim(study, slower > 50, "A tenth of the step size does not calm it: it then changes %.0f times.",
                      slower);
    return triad_study_close(study);
}
