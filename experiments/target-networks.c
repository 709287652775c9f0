/* Bootstrapping from a slow copy of the weights: a periodic copy, or a Polyak average. */
#include "triad.h"

static const char *const PROBLEMS[] = {"baird", "theta-2theta"};

struct cure {
    long period; /* the first that is stable, or 0 */
    double rate; /* the first that is stable, from the top, or 0 */
};

static struct cure scan(triad_study *study, triad_figure *figure, triad_settings plain, triad_series *by_period,
                        triad_series *by_rate)
{
    struct cure cure = {0};
    triad_settings s = plain;
    for (s.target_period = 1; s.target_period <= 10000;
         s.target_period += 1 + (s.target_period > 100 ? s.target_period / 20 : 0)) {
        const triad_analysis *analysis = triad_study_analyze(study, s, 0);
        triad_figure_theory(figure, s);
        triad_series_point(by_period, (double)s.target_period, 1000 * analysis->growth);
        cure.period = !cure.period && analysis->verdict == TRIAD_STABLE ? s.target_period : cure.period;
    }
    s = plain;
    for (int k = 0; k <= 400; k++) {
        s.target_rate = pow(10, -k / 100.0);
        const triad_analysis *analysis = triad_study_analyze(study, s, 0);
        triad_figure_theory(figure, s);
        triad_series_point(by_rate, s.target_rate, 1000 * analysis->growth);
        cure.rate = cure.rate == 0 && analysis->verdict == TRIAD_STABLE ? s.target_rate : cure.rate;
    }
    return cure;
}

int main(int argc, char **argv)
{
    triad_study *study = triad_study_open(
        (triad_topic){"target-networks", "Does a target network stop the divergence?", 540}, argc, argv);
    triad_figure *rates = triad_figure_add(study, "target-growth", 2,
                                           "A slow enough target network cures Baird's star, but never θ → 2θ");
    triad_figure_caption(rates, "Exact growth of the expected update with a periodic copy [@mnih2015human] and a "
                                "Polyak average [@lillicrap2016continuous]. Below 0 it is stable.");
    const triad_axis growth = {"log growth per 1000 steps", TRIAD_LINEAR, -0.5, 2.5};
    triad_panel *periods = triad_panel_add(rates, "periodic copy", (triad_axis){"period", TRIAD_LOG}, growth);
    triad_panel *averages =
        triad_panel_add(rates, "Polyak average", (triad_axis){"averaging rate", TRIAD_LOG}, growth);
    triad_figure *runs = triad_figure_add(
        study, "target-runs", 2, "In sampled runs too, a long period cures one problem and only slows the other");

    struct cure cures[2];
    for (int p = 0; p < 2; p++) {
        triad_settings s = triad_study_problem(study, PROBLEMS[p]);
        cures[p] = scan(study, rates, s, triad_series_add(periods, PROBLEMS[p], TRIAD_LINE),
                        triad_series_add(averages, PROBLEMS[p], TRIAD_LINE));
        triad_panel *panel = triad_panel_of(runs, PROBLEMS[p], TRIAD_VALUE_ERROR);
        triad_panel_range(panel, -3, 9);
        s.steps = 50000;
        for (s.target_period = 1; s.target_period <= 1000; s.target_period *= 10) {
            triad_panel_curve(panel, triad_study_text(study, "period %ld", s.target_period),
                              triad_study_run(study, s));
        }
    }
    triad_panel_level(periods, 0, NULL);
    triad_panel_level(averages, 0, NULL);
    triad_panel_mark(periods, (double)cures[0].period, "the star turns stable");
    triad_panel_mark(averages, cures[0].rate, "the star turns stable");
    triad_study_claim(study, cures[0].period > 1 && cures[0].rate > 0,
                      "Sometimes. At the book's step size Baird's star is stable from period %ld, or with an "
                      "averaging rate below about %.2g.",
                      cures[0].period, cures[0].rate);
    triad_study_claim(study, cures[1].period == 0 && cures[1].rate == 0,
                      "On θ → 2θ no period or rate helps. A very slow target makes TD into fitted value iteration, "
                      "which converges "
                      "on the star because its features can fit any values.");
    return triad_study_close(study);
}
