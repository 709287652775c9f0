/* Bootstrapping from a slow copy of the weights: a periodic copy, or a Polyak average. */
#include "triad.h"

enum { STAR, PAIR, SWAP, PROBLEMS, LONGEST = 10000 };
static const char *const FILES[] = {"baird", "theta-2theta", "experiments/problems/swap.yaml"};
static const char *const NAMES[] = {"Baird's star", "θ → 2θ", "two states that swap"};

/* The verdicts along one dial, from no target network to a very slow one. */
struct scan {
    triad_verdict last;
    int changes;
    double changed_at; /* a period, or one over a rate */
};

static void add_point(triad_study *study, struct scan *scan, triad_series *line, double x, triad_settings s)
{
    const triad_analysis *analysis = triad_study_analyze(study, s, 0);
    triad_series_point(line, x, 1e6 * analysis->growth);
    if (scan->last != TRIAD_NO_VERDICT && scan->last != analysis->verdict) {
        scan->changes++;
        scan->changed_at = x;
    }
    scan->last = analysis->verdict;
}

static struct scan scan_periods(triad_study *study, triad_figure *figure, triad_series *line, triad_settings s)
{
    struct scan scan = {0};
    while (s.target_period <= LONGEST) {
        add_point(study, &scan, line, (double)s.target_period, s);
        triad_figure_theory(figure, s);
        s.target_period += s.target_period < 200 ? 1 : s.target_period / 20;
    }
    return scan;
}

static struct scan scan_rates(triad_study *study, triad_figure *figure, triad_series *line, triad_settings s)
{
    struct scan scan = {0};
    for (int k = 0; k <= 400; k++) {
        s.target_rate = pow(10, -k / 100.0);
        add_point(study, &scan, line, 1 / s.target_rate, s);
        triad_figure_theory(figure, s);
    }
    return scan;
}

static bool always(struct scan scan, triad_verdict verdict)
{
    return scan.last == verdict && scan.changes == 0;
}

static bool turns(struct scan scan, triad_verdict verdict)
{
    return scan.last == verdict && scan.changes == 1;
}

static void compare_growth(triad_study *study)
{
    triad_figure *figure = triad_figure_add(study, "target-growth", 2,
                                            "A slow target network can cure divergence, fail to, or cause it");
    triad_figure_caption(
        figure,
        "Exact growth of the expected update with a periodic copy [@mnih2015human] and a Polyak average "
        "[@lillicrap2016continuous]. The vertical axis is logarithmic on both sides of 0. A very long period makes "
        "TD into fitted value iteration, which converges on Baird's star because its features can fit any values "
        "[@che2024target]. The swap is after [@piche2023bridging], with features and a distribution of our own.");
    const triad_axis growth = {"log growth per million steps", TRIAD_SIGNED_LOG, -2e5, 2e4};
    triad_panel *periods =
        triad_panel_add(figure, "periodic copy", (triad_axis){"period (slower target →)", TRIAD_LOG}, growth);
    triad_panel *averages = triad_panel_add(
        figure, "Polyak average", (triad_axis){"1 / averaging rate (slower target →)", TRIAD_LOG}, growth);
    struct scan by_period[PROBLEMS];
    struct scan by_rate[PROBLEMS];
    for (int p = 0; p < PROBLEMS; p++) {
        const triad_settings s = triad_study_problem(study, FILES[p]);
        by_period[p] = scan_periods(study, figure, triad_series_add(periods, NAMES[p], TRIAD_LINE), s);
        by_rate[p] = scan_rates(study, figure, triad_series_add(averages, NAMES[p], TRIAD_LINE), s);
    }
    triad_panel_level(periods, 0, "diverges above, stable below");
    triad_panel_level(averages, 0, "diverges above, stable below");

    triad_study_claim(study, turns(by_period[STAR], TRIAD_STABLE) && turns(by_rate[STAR], TRIAD_STABLE),
                      "Sometimes. At the book's step size the expected update on Baird's star is stable from "
                      "period %.0f, or with an averaging rate below about %.2g.",
                      by_period[STAR].changed_at, 1 / by_rate[STAR].changed_at);
    triad_study_claim(study, always(by_period[PAIR], TRIAD_DIVERGES) && always(by_rate[PAIR], TRIAD_DIVERGES),
                      "On θ → 2θ it diverges at every period and rate tried.");
    triad_study_claim(study, turns(by_period[SWAP], TRIAD_DIVERGES) && always(by_rate[SWAP], TRIAD_STABLE),
                      "A periodic copy can also cause divergence: on two states that swap, TD is stable without "
                      "one, and diverges from period %.0f. With a Polyak average it stays stable.",
                      by_period[SWAP].changed_at);
}

/* Draws the runs at one period, and returns by how many decades their median error grows. */
static double gain_at(triad_study *study, triad_panel *panel, triad_settings s, long period)
{
    s.target_period = period;
    const triad_curve *curve = triad_study_run(study, s);
    triad_panel_curve(panel, triad_study_text(study, "period %ld", period), curve);
    return curve->final.log10_rmsve.median - curve->checkpoints->log10_rmsve.median;
}

struct gains {
    double at_1, at_10, at_100, at_1000;
    triad_fate outcome; /* at period 1000 */
};

static struct gains run_periods(triad_study *study, triad_figure *figure, int problem)
{
    triad_settings s = triad_study_problem(study, FILES[problem]);
    s.steps = 50000;
    s.log_time = true; /* or the fastest curves would hide on the axis */
    triad_panel *panel = triad_panel_of(figure, NAMES[problem], TRIAD_VALUE_ERROR);
    triad_panel_range(panel, -3, 9);
    struct gains gains;
    gains.at_1 = gain_at(study, panel, s, 1);
    gains.at_10 = gain_at(study, panel, s, 10);
    gains.at_100 = gain_at(study, panel, s, 100);
    gains.at_1000 = gain_at(study, panel, s, 1000);
    s.target_period = 1000;
    gains.outcome = triad_study_conclude(study, s)->outcome;
    return gains;
}

static void compare_runs(triad_study *study)
{
    triad_figure *figure = triad_figure_add(
        study, "target-runs", 3,
        "In sampled runs too, a long period cures divergence (left), only delays it (middle) or causes it (right)");
    const struct gains star = run_periods(study, figure, STAR);
    const struct gains pair = run_periods(study, figure, PAIR);
    const struct gains swap = run_periods(study, figure, SWAP);
    const bool cures = star.outcome == TRIAD_BOUNDED && star.at_1 > 3 && star.at_100 < -2;
    const bool delays = pair.outcome == TRIAD_UNBOUNDED && pair.at_1000 > 1 && pair.at_1000 < pair.at_1;
    const bool causes = swap.outcome == TRIAD_UNBOUNDED && swap.at_1 < -3 && swap.at_1000 > 3;
    triad_study_claim(study, cures && delays && causes,
                      "Sampled runs with a periodic copy agree, on all three problems.");
}

int main(int argc, char **argv)
{
    triad_study *study = triad_study_open(
        (triad_topic){"target-networks", "Does a target network stop the divergence?", 540}, argc, argv);
    compare_growth(study);
    compare_runs(study);
    return triad_study_close(study);
}
