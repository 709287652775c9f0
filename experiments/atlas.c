/* How often do random problems diverge, in each of the eight cells? */
#include "triad.h"

enum { STATES = 5, LEVELS = 5, FACTORS = 3, SEED = 1 };
static const double GAMMAS[LEVELS] = {0.5, 0.8, 0.9, 0.95, 0.99};
static const triad_axis AXES[FACTORS] = {{"discount γ", .names = "0.5|0.8|0.9|0.95|0.99"},
                                         {"policy mismatch", .names = "0.2|0.4|0.6|0.8|1"},
                                         {"features per state", .names = "0.2|0.4|0.6|0.8|1"}};

/* Problems take the combinations of levels in turn. */
static int level_of(long index, int factor)
{
    return (int)(index / (factor == 0 ? 1 : factor == 1 ? LEVELS : LEVELS * LEVELS) % LEVELS);
}

/* One bit for each of the first `count` cells that diverges, or -1 after an error. */
static int diverging_cells(long index, double concentration, int count)
{
    triad_error error = {0};
    const triad_family family = {STATES, 1 + level_of(index, 2), concentration, GAMMAS[level_of(index, 0)],
                                 (1.0 + level_of(index, 1)) / LEVELS};
    const triad_problem *problem = triad_problem_draw(family, SEED, index, &error);
    int cells = 0;
    for (int i = 0; i < count; i++) {
        const triad_analysis *analysis =
            triad_analyze(triad_ablation_cell(triad_defaults(problem), i).settings, 0, &error);
        cells |= (analysis && analysis->verdict == TRIAD_DIVERGES) << i;
        triad_free(analysis);
    }
    triad_free(problem);
    return error.status ? -1 : cells;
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
    long by_cell[8] = {0};
    long by_level[FACTORS][LEVELS] = {{0}};
    long at_extremes = 0; /* of both the discount and the mismatch */
    long with_even_moves = 0;
    long failed = 0;
#pragma omp parallel for schedule(dynamic, 125) reduction(+ : by_cell, by_level, at_extremes, with_even_moves, failed)
    for (long index = 0; index < problems; index++) {
        const int cells = diverging_cells(index, 0.2, 8);
        const int even = index < problems / 2 ? diverging_cells(index, 1, 1) : 0;
        failed += cells < 0 || even < 0;
        with_even_moves += even;
        at_extremes += cells & (level_of(index, 0) == LEVELS - 1 && level_of(index, 1) == LEVELS - 1);
        for (int i = 0; i < 8; i++) {
            by_cell[i] += cells >> i & 1;
        }
        for (int factor = 0; factor < FACTORS; factor++) {
            by_level[factor][level_of(index, factor)] += cells & 1;
        }
    }

    const char *family = triad_study_text(
        study,
        "Exact verdicts on the expected update of TD(0) for %ld random problems from seed %d, with 95%% Wilson "
        "intervals. The family is ours: %d states, two actions, Dirichlet(0.2) "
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
    for (int i = 0; i < 8; i++) {
        triad_series_interval(shares, i, percent(by_cell[i], problems));
        triad_table_row(table, "%s|%ld|%ld", triad_ablation_cell(triad_defaults(NULL), i).label, by_cell[i],
                        problems);
        elsewhere += i ? by_cell[i] : 0;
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
    triad_study_claim(study, !failed && by_cell[0] > 0 && 4 * with_even_moves < by_cell[0],
                      "That depends on how the problems are drawn. With all three ingredients, the expected update "
                      "diverges on %ld of our %ld (%.1f%%), but on only %ld of %ld whose transitions are more "
                      "even, from Dirichlet(1).",
                      by_cell[0], problems, percent(by_cell[0], problems).median, with_even_moves, problems / 2);
    triad_study_claim(study, rises(by_level[0]) && rises(by_level[1]),
                      "The share rises with the discount and with the mismatch, to %.1f%% where both are highest.",
                      percent(at_extremes, problems / LEVELS / LEVELS).median);
    triad_study_claim(study, elsewhere == 0,
                      "None diverges in the other seven cells. That only checks a theorem, which holds for linear "
                      "features and γ < 1.");
    return triad_study_close(study);
}
