/* The trading problem on finer and finer grids, with the same amount of data. */
#include "triad.h"

enum { UPDATES = 4000 };
enum { TABLE, QUADRATIC, TILES, METHODS };
static const double GAMMA = 0.9;
static const int SIDES[] = {5, 9, 17, 33, 65};

/* The final error over the initial one, at the best step size. */
static triad_band error_left(triad_study *study, triad_figure *figure, triad_settings s)
{
    s.n_step = INFINITY; /* plain regression on returns, so that only the approximator differs */
    s.gamma = GAMMA;
    s.steps = UPDATES;
    s.runs = 8;
    s.record_every = UPDATES;
    const triad_sweep_result *sweep =
        triad_study_sweep(study, s, (triad_grid){{"alpha=2^-7..2^0"}, .skip_verdicts = true});
    const triad_point *best = sweep->points;
    for (const triad_point *p = best; p < sweep->points + sweep->count; p++) {
        best = p->curve.final.log10_rmsve.median < best->curve.final.log10_rmsve.median ? p : best;
    }
    triad_figure_settings(figure, best->settings);
    const triad_band error = best->curve.final.log10_rmsve;
    const double start = triad_study_evaluate(study, s, NULL)->rmsve;
    return (triad_band){pow(10, error.low) / start, pow(10, error.median) / start, pow(10, error.high) / start};
}

/* The share of states that the updates are expected to visit at least twice. */
static double seen_twice(const triad_values *values)
{
    double states = 0;
    for (int s = 0; s < values->count; s++) {
        const double chance = values->share[s];
        states += 1 - pow(1 - chance, UPDATES) - UPDATES * chance * pow(1 - chance, UPDATES - 1);
    }
    return states / values->count;
}

int main(int argc, char **argv)
{
    triad_study *study =
        triad_study_open((triad_topic){"table-or-features", "Why not always use a table?", 120}, argc, argv);
    triad_figure *figure =
        triad_figure_add(study, "table-or-features", 2,
                         "On a fine grid a table learns little from the same data, while features generalise");
    triad_figure_caption(
        figure, "The problem and the settings are ours. Each method learns from full returns, at its best step "
                "size from 2^-7 to 1. Points are medians, in a band from the 5th to the 95th percentile.");
    triad_panel *errors = triad_panel_add(figure, NULL, (triad_axis){"states", TRIAD_LOG},
                                          (triad_axis){"share of the initial error left", TRIAD_LINEAR, 0, 1});
    triad_panel *visits = triad_panel_add(figure, NULL, (triad_axis){"states", TRIAD_LOG},
                                          (triad_axis){"share of states seen twice", TRIAD_LINEAR, 0, 1.02});
    triad_series *lines[] = {triad_series_add(errors, "table", TRIAD_PATH),
                             triad_series_add(errors, "quadratic features", TRIAD_PATH),
                             triad_series_add(errors, "tiles", TRIAD_PATH)};
    triad_series *seen = triad_series_add(visits, "exact expectation", TRIAD_PATH);
    triad_band left[TRIAD_COUNT(SIDES)][METHODS];
    int states = 0;
    for (int k = 0; k < TRIAD_COUNT(SIDES); k++) {
        triad_settings s = triad_study_problem(study, triad_study_text(study, "trading-%d", SIDES[k]));
        s.gamma = GAMMA;
        const triad_values *values = triad_study_evaluate(study, s, NULL);
        states = values->count;
        triad_series_point(seen, states, seen_twice(values));
        left[k][QUADRATIC] = error_left(study, figure, s);
        s.tabular = 1;
        left[k][TABLE] = error_left(study, figure, s);
        left[k][TILES] = error_left(
            study, figure, triad_study_problem(study, triad_study_text(study, "trading-tiles-%d", SIDES[k])));
        for (int method = 0; method < METHODS; method++) {
            triad_series_interval(lines[method], states, left[k][method]);
        }
    }
    const triad_band *coarsest = left[0];
    const triad_band *finest = left[TRIAD_COUNT(SIDES) - 1];
    triad_study_claim(
        study,
        finest[TABLE].low > 2 * finest[QUADRATIC].high && finest[TABLE].low > finest[TILES].high &&
            finest[TABLE].median > 2 * coarsest[TABLE].median,
        "Because a table learns nothing about a state until it has been there, and needs many visits to average "
        "out noise. After %d updates on %d states its median run has %.0f%% of its error left, against %.0f%% for "
        "six quadratic features and %.0f%% for tiles. On the coarsest grid it has %.0f%% left.",
        UPDATES, states, 100 * finest[TABLE].median, 100 * finest[QUADRATIC].median, 100 * finest[TILES].median,
        100 * coarsest[TABLE].median);
    return triad_study_close(study);
}
