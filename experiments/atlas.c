/* How often do random problems diverge, in each of the eight cells? */
#include "triad.h"

enum { STATES = 5, LEVELS = 5, SEED = 1 };
enum { DISCOUNT, MISMATCH, FEATURES, FACTORS };
enum { ALL_THREE = 0, CELLS = 8 }; /* of the ablation */
static const double GAMMAS[LEVELS] = {0.5, 0.8, 0.9, 0.95, 0.99};
static const triad_axis AXES[FACTORS] = {{"discount γ", .names = "0.5|0.8|0.9|0.95|0.99"},
                                         {"policy mismatch", .names = "0.2|0.4|0.6|0.8|1"},
                                         {"features per state", .names = "0.2|0.4|0.6|0.8|1"}};

/* Problems take the combinations of levels in turn: each factor is one digit of the index, in base LEVELS. */
static int level_of(long index, int factor)
{
    for (int k = 0; k < factor; k++) {
        index /= LEVELS;
    }
    return (int)(index % LEVELS);
}

static const triad_problem *draw(long index, double concentration, triad_error *error)
{
    const triad_family family = {.states = STATES,
                                 .features = 1 + level_of(index, FEATURES),
                                 .concentration = concentration,
                                 .gamma = GAMMAS[level_of(index, DISCOUNT)],
                                 .mismatch = (1.0 + level_of(index, MISMATCH)) / LEVELS};
    return triad_problem_draw(family, SEED, index, error);
}

static bool diverges(const triad_problem *problem, int cell, triad_error *error)
{
    const triad_analysis *analysis =
        triad_analyze(triad_ablation_cell(triad_defaults(problem), cell).settings, 0, error);
    const bool result = analysis && analysis->verdict == TRIAD_DIVERGES;
    triad_free(analysis);
    return result;
}

static bool rises(const long counts[LEVELS])
{
    bool rising = counts[LEVELS - 1] > counts[0];
    for (int level = 1; level < LEVELS; level++) {
        rising &= counts[level] >= counts[level - 1];
    }
    return rising;
}

static triad_band percent(long successes, long trials)
{
    const triad_band share = triad_share(successes, trials);
    return (triad_band){100 * share.low, 100 * share.median, 100 * share.high};
}

int main(int argc, char **argv)
{
    triad_study *study = triad_study_open((triad_topic){"atlas", "How deadly is the triad?", 730}, argc, argv);
    const long problems = triad_study_is_full(study) ? 1000000 : 10000;
    long by_cell[CELLS] = {0};
    long by_level[FACTORS][LEVELS] = {{0}};
    long at_extremes = 0; /* of both the discount and the mismatch */
    long with_even_moves = 0;
    long failed = 0;
#pragma omp parallel for schedule(dynamic, 125) reduction(+ : by_cell, by_level, at_extremes, with_even_moves, failed)
    for (long index = 0; index < problems; index++) {
        triad_error error = {0}; /* a study is not for several threads */
        const triad_problem *problem = draw(index, 0.2, &error);
        if (diverges(problem, ALL_THREE, &error)) {
            by_cell[ALL_THREE]++;
            at_extremes += level_of(index, DISCOUNT) == LEVELS - 1 && level_of(index, MISMATCH) == LEVELS - 1;
            for (int factor = 0; factor < FACTORS; factor++) {
                by_level[factor][level_of(index, factor)]++;
            }
        }
        for (int cell = ALL_THREE + 1; cell < CELLS; cell++) {
            by_cell[cell] += diverges(problem, cell, &error);
        }
        triad_free(problem);
        if (index < problems / 2) {
            const triad_problem *even = draw(index, 1, &error);
            with_even_moves += diverges(even, ALL_THREE, &error);
            triad_free(even);
        }
        failed += error.status != TRIAD_OK;
    }

    const char *family =
        triad_study_text(study,
                         "Exact verdicts on the expected update of TD(0) for %ld random problems from seed %d, "
                         "with 95%% Wilson intervals. The family is ours: %d states, two actions, Dirichlet(0.2) "
                         "transitions, features from N(1, 1) and a target that always takes the first action. The "
                         "mismatch is the chance that the behaviour acts at random, and not as the target does. "
                         "Every combination of discount, mismatch and features is drawn equally often.",
                         problems, SEED, STATES);
    triad_figure *cells = triad_figure_add(
        study, "atlas-cells", 1, "With linear features, only the cell with all three ingredients diverges");
    triad_figure_caption(cells, "%s B is bootstrapping, O off-policy updates and A approximation.", family);
    triad_series *shares =
        triad_series_add(triad_panel_add(cells, NULL,
                                         (triad_axis){"ingredients: Bootstrapping, Off-policy, Approximation",
                                                      .names = "B O A|B A|O A|A|B O|B|O|none"},
                                         (triad_axis){"problems that diverge (%)"}),
                         NULL, TRIAD_POINTS);
    triad_table *table =
        triad_table_add(study, "atlas-counts", "Problems that diverge in each cell.", "ingredients|diverge|of");
    long elsewhere = 0;
    for (int i = 0; i < CELLS; i++) {
        triad_series_interval(shares, i, percent(by_cell[i], problems));
        triad_table_row(table, "%s|%ld|%ld", triad_ablation_cell(triad_defaults(NULL), i).label, by_cell[i],
                        problems);
        elsewhere += i == ALL_THREE ? 0 : by_cell[i];
    }
    triad_figure *factors =
        triad_figure_add(study, "atlas-factors", 3,
                         "In this family, divergence grows with the discount and with the policies' mismatch");
    triad_figure_caption(factors, "%s Each panel averages over the other two factors.", family);
    for (int factor = 0; factor < FACTORS; factor++) {
        shares = triad_series_add(triad_panel_add(factors, NULL, AXES[factor],
                                                  (triad_axis){"problems that diverge (%)", TRIAD_LINEAR, -0.3, 9}),
                                  NULL, TRIAD_POINTS);
        for (int level = 0; level < LEVELS; level++) {
            triad_series_interval(shares, level, percent(by_level[factor][level], problems / LEVELS));
        }
    }
    triad_study_claim(
        study, !failed && by_cell[ALL_THREE] > 0 && 4 * with_even_moves < by_cell[ALL_THREE],
        "That depends on how the problems are drawn. With all three ingredients, the expected update diverges on "
        "%ld of our %ld (%.1f%%), but on only %ld of %ld whose transitions are more even, from Dirichlet(1).",
        by_cell[ALL_THREE], problems, percent(by_cell[ALL_THREE], problems).median, with_even_moves, problems / 2);
    triad_study_claim(study, rises(by_level[DISCOUNT]) && rises(by_level[MISMATCH]),
                      "The share rises with the discount and with the mismatch, to %.1f%% where both are highest.",
                      percent(at_extremes, problems / LEVELS / LEVELS).median);
    triad_study_claim(study, elsewhere == 0,
                      "None diverges in the other seven cells. That only checks a theorem, which holds for linear "
                      "features and γ < 1.");
    return triad_study_close(study);
}
