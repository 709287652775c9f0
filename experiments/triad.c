/* The headline: all eight combinations of the three ingredients, on three problems. */
#include "triad.h"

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
        for (int i = 0; i < 8; i++) {
            const triad_curve *runs = cells[i].sampled;
            as_theory_says += cells[i].analysis->verdict == (i == 0 ? TRIAD_DIVERGES : TRIAD_STABLE);
            settled += runs->final.log10_rmsve.median < runs->checkpoints->log10_rmsve.median - 3;
        }
    }
    triad_study_claim(
        study, as_theory_says == 8 * TRIAD_COUNT(PROBLEMS),
        "Yes. On each of these %d linear problems the cell with bootstrapping, off-policy updates and "
        "approximation diverges, and removing any one of them is enough to stop it.",
        TRIAD_COUNT(PROBLEMS));
    triad_study_claim(
        study, settled == 7 * TRIAD_COUNT(PROBLEMS),
        "In all %d stable cells, the median value error of sampled runs falls by more than a thousandfold. "
        "The weight norm need not fall with it, since redundant features let nonzero weights give zero values.",
        settled);
    return triad_study_close(study);
}
