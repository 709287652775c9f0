/* The headline: all eight combinations of the three ingredients, on three problems. */
#include "triad.h"

enum { ALL_THREE = 0, ON_POLICY = 1, CELLS = 8, RUNS = 32 }; /* of the ablation */

/* Over the cells of all the problems. */
struct tally {
    int cells, as_theory_says, settled;
};

static void count(struct tally *tally, int cell, const triad_conclusion *conclusion, const triad_curve *runs)
{
    tally->cells++;
    tally->as_theory_says +=
        cell == ALL_THREE ? conclusion->cause == TRIAD_DRIFT : conclusion->outcome == TRIAD_BOUNDED;
    tally->settled += runs->final.log10_rmsve.median < runs->checkpoints->log10_rmsve.median - 3;
}

static void ablate_the_star(triad_study *study, struct tally *tally)
{
    triad_settings s = triad_study_problem(study, "baird");
    s.runs = RUNS;
    const triad_cell_result *cells = triad_study_ablate(study, "triad-baird", s);
    triad_figure *headline = triad_study_headline(study, "headline", cells);
    triad_figure_caption(
        headline, "The full returns are drawn from the target policy, not from the behaviour policy's own steps.");
    for (int i = 0; i < CELLS; i++) {
        count(tally, i, cells[i].conclusion, cells[i].sampled);
    }
}

static const char *outcome_of(triad_study *study, triad_table *table, struct tally *tally, const char *problem,
                              int cell)
{
    triad_settings s = triad_ablation_cell(triad_study_problem(study, problem), cell).settings;
    s.steps = 30000;
    s.runs = RUNS;
    count(tally, cell, triad_study_conclude(study, s), triad_study_run(study, s));
    const triad_analysis *analysis = triad_study_analyze(study, s, 0);
    triad_table_analysis(table, analysis);
    const double growth = analysis->growth;
    return triad_study_text(study, "%s every %s updates", growth > 0 ? "doubles" : "halves",
                            triad_study_number(study, round(log(2) / fabs(growth))));
}

static void ablate_the_small_problems(triad_study *study, struct tally *tally)
{
    const triad_settings s = triad_study_problem(study, "theta-2theta");
    const char *caption = triad_study_text(study,
                                           "The same pattern on two smaller problems. On θ → 2θ "
                                           "[@sutton2016emphatic] and on a form of it that can end, the error "
                                           "grows only with all three ingredients. These are the long-term rates "
                                           "of TD's expected update, at step size %g.",
                                           s.alpha);
    triad_table *table = triad_table_add(study, "triad-small-problems", caption,
                                         "ingredients|the error on θ → 2θ|on the form that can end");
    for (int i = 0; i < CELLS; i++) {
        const char *continuing = outcome_of(study, table, tally, "theta-2theta", i);
        const char *episodic = outcome_of(study, table, tally, "theta-2theta-episodic", i);
        triad_table_row(table, "%s|%s|%s", triad_ablation_cell(s, i).label, continuing, episodic);
    }
}

int main(int argc, char **argv)
{
    triad_study *study =
        triad_study_open((triad_topic){"triad", "Does divergence need all three ingredients?", 210}, argc, argv);
    struct tally tally = {0};
    ablate_the_star(study, &tally);
    ablate_the_small_problems(study, &tally);
    triad_study_claim(
        study, tally.as_theory_says == tally.cells && tally.settled == tally.cells / CELLS * (CELLS - 1),
        "Yes. On Baird's star, TD diverges with all three ingredients. Remove any one or more of them, and "
        "its error falls more than a thousandfold instead. Two smaller problems behave in the same way.");

    const triad_curve *spiral =
        triad_study_run(study, triad_ablation_cell(triad_study_problem(study, "spiral"), ON_POLICY).settings);
    triad_study_claim(
        study, spiral->final.diverged_runs == spiral->runs,
        "The answer assumes values that are linear in the weights, a small enough step, and a discount below "
        "1 or episodes that end. A nonlinear approximator can diverge even on-policy.");
    return triad_study_close(study);
}
