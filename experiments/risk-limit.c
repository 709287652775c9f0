/* The true values jump at the risk limit. Which approximators can follow them? */
#include "triad.h"

enum { SIDE = 33, CALM = SIDE / 2, AT_LIMIT = SIDE / 2 }; /* grid points: momentum 0, and inventory 2 */
static const double SPACING = 4.0 / (SIDE - 1), LIMIT = 2 + 2.0 / (SIDE - 1); /* drawn between two grid points */

/* The fall in value across the limit, at momentum 0. */
static double drop(const double *values)
{
    return values[CALM * SIDE + AT_LIMIT] - values[CALM * SIDE + AT_LIMIT + 1];
}

/* The root mean square error in the two rows of states beside the limit. */
static double error_beside_limit(const triad_values *values)
{
    double sum = 0;
    for (int s = 0; s < values->count; s++) {
        sum +=
            s % SIDE == AT_LIMIT || s % SIDE == AT_LIMIT + 1 ? pow(values->estimate[s] - values->truth[s], 2) : 0;
    }
    return sqrt(sum / (2 * SIDE));
}

/* Without a constant feature, a linear model would pay for missing the values' level too. */
static triad_settings with_intercept(triad_study *study, triad_settings s)
{
    const char *rows = "features:";
    for (int i = 0; i < SIDE; i++) {
        const char *row = "";
        for (int j = 0; j < SIDE; j++) {
            row = triad_study_text(study, "%s\n m%dq%d: [1, %g, %g]", row, i, j, i * SPACING - 2, j * SPACING);
        }
        rows = triad_study_text(study, "%s%s", rows, row);
    }
    return triad_study_vary(study, s, "title: Trading on a %d x %d grid with raw features and an intercept\n%s",
                            SIDE, SIDE, rows);
}

static triad_settings on_grid(triad_study *study, const char *problem)
{
    triad_settings s = triad_study_problem(study, triad_study_text(study, "%s-%d", problem, SIDE));
    s.gamma = 0.9;
    s.n_step = INFINITY;
    return s;
}

static triad_settings with_network(triad_settings s)
{
    s.network = "16,16";
    s.activation = "tanh";
    s.optimizer = "adagrad";
    s.alpha = 0.1;
    s.runs = 1;
    s.steps = 100000;
    return s;
}

struct fit {
    const triad_curve *run;       /* of a network; else NULL */
    const triad_analysis *solved; /* of linear features; else NULL */
    const triad_values *values;
    int weights; /* how many */
};

/* Linear features are solved exactly, and a network is trained. */
static struct fit fit(triad_study *study, triad_table *table, const char *model, triad_settings s)
{
    const triad_curve *run = s.network ? triad_study_run(study, s) : NULL;
    const triad_analysis *solved = run ? NULL : triad_study_analyze(study, s, TRIAD_EXPLAIN);
    const triad_values *values = triad_study_evaluate(study, s, run ? run->outcomes->weights : solved->limit);
    if (run) {
        triad_table_run(table, run);
    } else {
        triad_table_analysis(table, solved);
    }
    triad_table_row(table, "%s|%.2f|%.2f|%.2f", model, drop(values->estimate), error_beside_limit(values),
                    values->rmsve);
    return (struct fit){run, solved, values, run ? run->weights : solved->weights};
}

static void draw_map(triad_study *study, struct fit fitted)
{
    triad_figure *figure = triad_figure_add(study, "trading-map", 1,
                                            "In a toy trading problem, the true values change in sharp steps");
    triad_figure_subtitle(figure,
                          "A trader buys as the market rises, and pays a penalty while over the risk limit");
    triad_figure_caption(figure, "Each cell is a state, shaded by its exact value under the bold policy. A rising "
                                 "market is bad news for this policy, which keeps buying until it is over the "
                                 "limit. The problem is ours.");
    triad_panel *panel =
        triad_panel_add(figure, NULL, (triad_axis){"inventory held"}, (triad_axis){"market momentum"});
    triad_panel_colours(panel, (triad_axis){"true value"});
    triad_series *cells = triad_series_add(panel, NULL, TRIAD_CELLS);
    triad_series_name(cells, "true values");
    triad_series_analysis(cells, fitted.solved);
    for (int i = 0; i < SIDE; i++) {
        for (int j = 0; j < SIDE; j++) {
            triad_series_cell(cells, j * SPACING, i * SPACING - 2, fitted.values->truth[i * SIDE + j]);
        }
    }
    triad_panel_mark(panel, LIMIT, "risk limit");
    triad_panel_note(panel, 1, -1.5, "highest values");
    triad_panel_note(panel, 3, 0.4, "lowest values");
}

static void draw_slice(triad_study *study, triad_figure *figure, const char *model, struct fit fitted)
{
    const char *title = triad_study_text(study, "%s, %d weights:\n%s", model, fitted.weights,
                                         fitted.run ? "one run, not its best fit" : "the best possible fit");
    triad_panel *panel = triad_panel_add(figure, title, (triad_axis){"inventory held"},
                                         (triad_axis){"value", TRIAD_LINEAR, -13, -2});
    triad_series *truth = triad_series_add(panel, "true", TRIAD_LINE);
    triad_series *learned = triad_series_add(panel, fitted.run ? "learned" : "best fit", TRIAD_LINE);
    triad_series_tone(truth, TRIAD_EXACT);
    triad_series_tone(learned, TRIAD_SETTLING);
    if (fitted.run) {
        triad_series_run(learned, fitted.run);
    } else {
        triad_series_analysis(learned, fitted.solved);
    }
    for (int j = 0; j < SIDE; j++) {
        triad_series_point(truth, j * SPACING, fitted.values->truth[CALM * SIDE + j]);
        triad_series_point(learned, j * SPACING, fitted.values->estimate[CALM * SIDE + j]);
    }
    triad_panel_mark(panel, LIMIT, "risk limit");
}

int main(int argc, char **argv)
{
    triad_study *study =
        triad_study_open((triad_topic){"risk-limit", "What does approximation cost?", 510}, argc, argv);
    const triad_settings raw = on_grid(study, "trading-raw");
    triad_table *table = triad_table_add(study, "risk-errors",
                                         "How well each model fits. The drop is measured at momentum 0, and the "
                                         "errors are root mean squares.",
                                         "model|drop at the limit|error beside the limit|error overall");
    const struct fit line = fit(study, table, "straight line", with_intercept(study, raw));
    const struct fit quadratic = fit(study, table, "quadratic", on_grid(study, "trading"));
    const struct fit network = fit(study, table, "small network", with_network(raw));
    const struct fit tiles = fit(study, table, "tiles", on_grid(study, "trading-tiles"));
    triad_table_row(table, "true values|%.2f||", drop(line.values->truth));

    draw_map(study, quadratic);
    triad_figure *figure = triad_figure_add(study, "risk-limit", 3,
                                            "A line blurs a jump in value; well-placed tiles follow most of it");
    triad_figure_subtitle(figure, "A toy trading problem, in which holding more than the risk limit is penalised");
    triad_figure_footnote(figure, "One slice of the states, at momentum 0. Tiles are overlapping patches of "
                                  "states. The network is learned, and could do better.");
    triad_figure_caption(figure,
                         "Each panel sets one model against the true values, at momentum 0. The line, which has an "
                         "intercept, and the tiles are the best possible fits, so more data would not change them. "
                         "The network is one run, with a size, optimiser and step size that we tuned.");
    draw_slice(study, figure, "A straight line", line);
    draw_slice(study, figure, "Tiles", tiles);
    draw_slice(study, figure, "A network", network);

    triad_study_claim(study, drop(line.values->estimate) < drop(line.values->truth) / 4,
                      "Approximation leaves an error that no amount of data removes. At the risk limit the true "
                      "values drop by %.1f, but the best straight line drops by only %.1f.",
                      drop(line.values->truth), drop(line.values->estimate));
    const double missed = error_beside_limit(line.values);
    triad_study_claim(study,
                      error_beside_limit(quadratic.values) > 0.9 * missed &&
                          error_beside_limit(network.values) < missed &&
                          error_beside_limit(tiles.values) < missed / 4,
                      "Beside the limit the line is wrong by %.1f, and a quadratic does no better. One run of a "
                      "small network brings that to %.1f, and tiles bring it to %.1f.",
                      missed, error_beside_limit(network.values), error_beside_limit(tiles.values));
    return triad_study_close(study);
}
