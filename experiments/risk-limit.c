/* The true values jump at the risk limit. Which approximators can follow them? */
#include "triad.h"

enum { SIDE = 33, CALM = SIDE / 2, AT_LIMIT = SIDE / 2 }; /* grid points: momentum 0, and inventory 2 */

/* Draws the values at momentum 0, and returns their jump across the limit. */
static double draw_slice(triad_panel *panel, const char *label, const double *values)
{
    triad_series *line = triad_series_add(panel, label, TRIAD_PATH);
    const double *slice = values + (ptrdiff_t)CALM * SIDE;
    for (int j = 0; j < SIDE; j++) {
        triad_series_point(line, 4.0 * j / (SIDE - 1), slice[j]);
    }
    return slice[AT_LIMIT] - slice[AT_LIMIT + 1];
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
            row = triad_study_text(study, "%s\n m%dq%d: [1, %g, %g]", row, i, j, 4.0 * i / (SIDE - 1) - 2,
                                   4.0 * j / (SIDE - 1));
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

static const triad_values *at_limit(triad_study *study, triad_figure *figure, triad_settings s)
{
    triad_figure_theory(figure, s);
    return triad_study_evaluate(study, s, triad_study_analyze(study, s, TRIAD_EXPLAIN)->limit);
}

static const triad_values *train_network(triad_study *study, triad_figure *figure, triad_settings s)
{
    s.network = "16,16";
    s.activation = "tanh";
    s.optimizer = "adagrad";
    s.alpha = 0.1;
    s.runs = 1;
    s.steps = 100000;
    triad_figure_settings(figure, s);
    return triad_study_evaluate(study, s, triad_study_run(study, s)->outcomes->weights);
}

/* Returns the jump across the limit. */
static double show(triad_panel *panel, triad_table *table, const char *model, const triad_values *values)
{
    const double jump = draw_slice(panel, model, values->estimate);
    triad_table_row(table, "%s|%.2f|%.2f|%.2f", model, jump, error_beside_limit(values), values->rmsve);
    return jump;
}

int main(int argc, char **argv)
{
    triad_study *study =
        triad_study_open((triad_topic){"risk-limit", "What does approximation cost?", 130}, argc, argv);
    triad_figure *figure =
        triad_figure_add(study, "risk-limit", 1, "A linear model smooths over the jump at the risk limit");
    triad_figure_caption(figure,
                         "The problem and the settings are ours. The values are those at momentum 0. The linear "
                         "model has an intercept. It, the quadratic and the tiles are at their exact limits under "
                         "full returns, so more data would not change them. The network is one run on the two raw "
                         "numbers, with units, optimiser and step size that we tuned.");
    triad_panel *panel = triad_panel_add(figure, NULL, (triad_axis){"inventory"}, (triad_axis){"value"});
    triad_table *table = triad_table_add(
        study, "risk-errors",
        "Errors of the fitted values. The jump is the fall in value across the limit at momentum 0.",
        "model|jump|error beside the limit|value error");
    triad_panel_mark(panel, 2.0625, "risk limit");

    const triad_values *linear = at_limit(study, figure, with_intercept(study, on_grid(study, "trading-raw")));
    const triad_values *quadratic = at_limit(study, figure, on_grid(study, "trading"));
    const triad_values *tiles = at_limit(study, figure, on_grid(study, "trading-tiles"));
    const triad_values *network = train_network(study, figure, on_grid(study, "trading-raw"));
    const double true_jump = draw_slice(panel, "exact values", linear->truth);
    triad_table_row(table, "true values|%.2f||", true_jump);
    const double linear_jump = show(panel, table, "linear", linear);
    show(panel, table, "quadratic", quadratic);
    show(panel, table, "tiles", tiles);
    show(panel, table, "network", network);

    triad_study_claim(study, linear_jump < true_jump / 4,
                      "Bias that no amount of data removes. Across the risk limit the true values fall by %.2f, "
                      "and the least-squares linear fit by %.2f.",
                      true_jump, linear_jump);
    triad_study_claim(study,
                      error_beside_limit(tiles) < error_beside_limit(linear) / 4 &&
                          error_beside_limit(network) < error_beside_limit(linear),
                      "Beside the limit it is wrong by %.2f, and a quadratic by %.2f. Tiles bring that to %.2f, "
                      "and one run of a small network to %.2f.",
                      error_beside_limit(linear), error_beside_limit(quadratic), error_beside_limit(tiles),
                      error_beside_limit(network));
    return triad_study_close(study);
}
