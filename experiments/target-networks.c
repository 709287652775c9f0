/* Bootstrapping from a slow copy of the weights: a periodic copy, or a Polyak average. */
#include "triad.h"

enum { STAR, PAIR, SWAP, PROBLEMS, LONGEST = 10000 };
static const char *const FILES[] = {"baird", "theta-2theta", "experiments/problems/swap.yaml"};
static const char *const NAMES[] = {"baird", "theta-2theta", "swap"};

/* The verdicts along one dial, from no target network to a very slow one. */
struct scan {
    triad_verdict last;
    int changes;
    double changed_at;
};

static void add(triad_study *study, struct scan *scan, triad_series *line, double x, triad_settings s)
{
    const triad_analysis *analysis = triad_study_analyze(study, s, 0);
    triad_series_point(line, x, 1000 * analysis->growth);
    if (scan->last && scan->last != analysis->verdict) {
        scan->changes++;
        scan->changed_at = x;
    }
    scan->last = analysis->verdict;
}

static bool ends(struct scan scan, triad_verdict verdict, int changes)
{
    return scan.last == verdict && scan.changes == changes;
}

static void compare_runs(triad_study *study)
{
    triad_figure *figure =
        triad_figure_add(study, "target-runs", 3,
                         "In sampled runs too, a long period cures one problem, slows another and breaks a third");
    triad_fate slowest[PROBLEMS];
    double gain[PROBLEMS][4]; /* of the median error, in decades */
    for (int p = 0; p < PROBLEMS; p++) {
        triad_settings s = triad_study_problem(study, FILES[p]);
        triad_panel *panel = triad_panel_of(figure, NAMES[p], TRIAD_VALUE_ERROR);
        triad_panel_range(panel, -3, 9);
        s.steps = 50000;
        for (int k = 0; k < 4; k++, s.target_period *= 10) {
            const triad_curve *curve = triad_study_run(study, s);
            gain[p][k] = curve->final.log10_rmsve.median - curve->checkpoints->log10_rmsve.median;
            triad_panel_curve(panel, triad_study_text(study, "period %ld", s.target_period), curve);
        }
        s.target_period /= 10;
        slowest[p] = triad_study_conclude(study, s)->outcome;
    }
    const bool star = slowest[STAR] == TRIAD_BOUNDED && gain[STAR][0] > 3 && gain[STAR][2] < -2;
    const bool pair = slowest[PAIR] == TRIAD_UNBOUNDED && gain[PAIR][3] > 1 && gain[PAIR][3] < gain[PAIR][0];
    const bool swap = slowest[SWAP] == TRIAD_UNBOUNDED && gain[SWAP][0] < -3 && gain[SWAP][3] > 3;
    triad_study_claim(study, star && pair && swap,
                      "Sampled runs with a periodic copy agree, on all three problems.");
}

int main(int argc, char **argv)
{
    triad_study *study = triad_study_open(
        (triad_topic){"target-networks", "Does a target network stop the divergence?", 540}, argc, argv);
    triad_figure *figure = triad_figure_add(study, "target-growth", 2,
                                            "A slow target network can cure divergence, fail to, or cause it");
    triad_figure_caption(figure,
                         "Exact growth of the expected update with a periodic copy [@mnih2015human] and a "
                         "Polyak average [@lillicrap2016continuous]. Below 0 it is stable. A very long period "
                         "makes TD into fitted value iteration, "
                         "which converges on the star because its features can fit any values [@che2024target]. "
                         "The swap is after [@piche2023bridging], with features and a distribution of our own; its "
                         "curves are mostly below the panels.");
    const triad_axis growth = {"log growth per 1000 steps", TRIAD_LINEAR, -0.5, 2.5};
    triad_panel *periods = triad_panel_add(figure, "periodic copy", (triad_axis){"period", TRIAD_LOG}, growth);
    triad_panel *averages =
        triad_panel_add(figure, "Polyak average", (triad_axis){"averaging rate", TRIAD_LOG}, growth);

    struct scan by_period[PROBLEMS] = {0};
    struct scan by_rate[PROBLEMS] = {0};
    for (int p = 0; p < PROBLEMS; p++) {
        triad_settings s = triad_study_problem(study, FILES[p]);
        triad_series *line = triad_series_add(periods, NAMES[p], TRIAD_LINE);
        for (; s.target_period <= LONGEST; s.target_period += s.target_period < 200 ? 1 : s.target_period / 20) {
            add(study, &by_period[p], line, (double)s.target_period, s);
            triad_figure_theory(figure, s);
        }
        s.target_period = 1;
        line = triad_series_add(averages, NAMES[p], TRIAD_LINE);
        for (int k = 0; k <= 400; k++) {
            s.target_rate = pow(10, -k / 100.0);
            add(study, &by_rate[p], line, s.target_rate, s);
            triad_figure_theory(figure, s);
        }
    }
    triad_panel_level(periods, 0, NULL);
    triad_panel_level(averages, 0, NULL);
    triad_panel_mark(periods, by_period[STAR].changed_at, "the star turns stable");
    triad_panel_mark(averages, by_rate[STAR].changed_at, "the star turns stable");
    triad_study_claim(study, ends(by_period[STAR], TRIAD_STABLE, 1) && ends(by_rate[STAR], TRIAD_STABLE, 1),
                      "Sometimes. At the book's step size the expected update on Baird's star is stable from "
                      "period %.0f, or with an averaging rate below about %.2g.",
                      by_period[STAR].changed_at, by_rate[STAR].changed_at);
    triad_study_claim(study, ends(by_period[PAIR], TRIAD_DIVERGES, 0) && ends(by_rate[PAIR], TRIAD_DIVERGES, 0),
                      "On θ → 2θ it diverges at every period and rate tried.");
    triad_study_claim(study, ends(by_period[SWAP], TRIAD_DIVERGES, 1) && ends(by_rate[SWAP], TRIAD_STABLE, 0),
                      "A periodic copy can also cause divergence: on two states that swap, TD is stable without "
                      "one, and diverges from period %.0f. With a Polyak average it stays stable.",
                      by_period[SWAP].changed_at);
    compare_runs(study);
    return triad_study_close(study);
}
