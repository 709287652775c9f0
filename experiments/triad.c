/* The headline: all eight combinations of the three ingredients, on three problems. */
#include "triad.h"

enum { ALL_THREE = 0, ON_POLICY = 1, CELLS = 8 }; /* of the ablation */

/* The usual meaning of on-policy is that the behaviour is the target. On the star that never leaves the hub. */
static void compare_meanings(triad_study *study)
{
    triad_settings s = triad_study_problem(study, "baird");
    s.steps = 100000;
    s.runs = 8;
    s.log_time = true;
    const triad_curve *restarts = triad_study_run(study, triad_ablation_cell(s, ON_POLICY).settings);
    s = triad_study_vary(study, s, "behaviour: solid\nstart: s7\nerror_weights: uniform");
    const triad_curve *obeys = triad_study_run(study, s);

    triad_figure *figure = triad_figure_of_curves(
        study, "on-policy", "Both meanings of on-policy stop the divergence, but only one learns every value");
    triad_figure_caption(
        figure,
        "Our switch follows the target, and with probability 1 − γ restarts from the behaviour's states. That is "
        "the weighting of emphatic TD [@sutton2016emphatic], normalised. With the behaviour set to the target, "
        "runs start in the hub and stay there. The error counts all seven states equally. The weight norm need not "
        "fall with it, since redundant features let nonzero weights give zero values.");
    triad_figure_curve(figure, "the target, with restarts", restarts);
    triad_figure_curve(figure, "behaviour = target", obeys);
    triad_figure_limits(figure, -3, 2);
    const double limit = triad_study_analyze(study, s, TRIAD_EXPLAIN)->limit_rmsve;
    triad_study_claim(
        study,
        limit > 1 && fabs(pow(10, obeys->final.log10_rmsve.median) - limit) < 0.01 &&
            restarts->final.log10_rmsve.median < -1,
        "Our on-policy cells restart now and then, so that every state is updated. If the behaviour simply is the "
        "target, the star is stable too, but only its hub is updated, and the error settles at %.2f.",
        limit);
}

int main(int argc, char **argv)
{
    static const char *const PROBLEMS[] = {"baird", "theta-2theta", "theta-2theta-episodic"};
    triad_study *study =
        triad_study_open((triad_topic){"triad", "Does divergence need all three ingredients?", 310}, argc, argv);
    int as_theory_says = 0;
    int settled = 0;
    for (int p = 0; p < TRIAD_COUNT(PROBLEMS); p++) {
        triad_settings s = triad_study_problem(study, PROBLEMS[p]);
        s.runs = 32;
        s.checkpoints = 72;
        const triad_cell_result *cells =
            triad_study_ablate(study, triad_study_text(study, "triad-%s", PROBLEMS[p]), s);
        for (int i = 0; i < CELLS; i++) {
            const triad_curve *runs = cells[i].sampled;
            const triad_conclusion *conclusion = cells[i].conclusion;
            as_theory_says +=
                i == ALL_THREE ? conclusion->cause == TRIAD_DRIFT : conclusion->outcome == TRIAD_BOUNDED;
            settled += runs->final.log10_rmsve.median < runs->checkpoints->log10_rmsve.median - 3;
        }
    }
    triad_study_claim(study, as_theory_says == CELLS * TRIAD_COUNT(PROBLEMS),
                      "With linear features, a small enough step, and γ < 1 or episodes that end, yes. On each of "
                      "these %d problems a typical run diverges with bootstrapping, off-policy updates and "
                      "approximation, and removing any one of them is enough to stop it.",
                      TRIAD_COUNT(PROBLEMS));
    triad_study_claim(
        study, settled == (CELLS - 1) * TRIAD_COUNT(PROBLEMS),
        "In all %d stable cells, the median value error of sampled runs falls by more than a thousandfold. No cell "
        "uses importance ratios: off-policy with full returns is Monte Carlo with exploring starts.",
        settled);
    compare_meanings(study);

    const triad_curve *spiral =
        triad_study_run(study, triad_ablation_cell(triad_study_problem(study, "spiral"), ON_POLICY).settings);
    triad_study_claim(
        study, spiral->final.diverged_runs == spiral->runs,
        "A nonlinear approximator can do without one ingredient: on the spiral, all %ld on-policy runs diverge.",
        spiral->runs);
    return triad_study_close(study);
}
