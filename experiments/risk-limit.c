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

int main(int argc, char **argv)
{
    static const char *const MODELS[][2] = {{"linear", "trading-raw"},
                                            {"quadratic", "trading"},
                                            {"tiles", "trading-tiles"},
                                            {"network", "trading-raw"}};
    triad_study *study =
        triad_study_open((triad_topic){"risk-limit", "What does approximation cost?", 130}, argc, argv);
    triad_figure *figure =
        triad_figure_add(study, "risk-limit", 1, "A linear model smooths over the jump at the risk limit");
    triad_figure_caption(
        figure,
        "The problem and the settings are ours. The values are those at momentum 0. The linear model has an "
        "intercept. It, the quadratic and the tiles are at their exact limits under full returns, so more data "
        "would not change them. "
        "The network is one run on the two raw numbers, with units, optimiser and step size that we tuned.");
    triad_panel *panel = triad_panel_add(figure, NULL, (triad_axis){"inventory"}, (triad_axis){"value"});
    triad_table *table = triad_table_add(
        study, "risk-errors",
        "Errors of the fitted values. The jump is the fall in value across the limit at momentum 0.",
        "model|jump|error beside the limit|value error");
    triad_panel_mark(panel, 2.0625, "risk limit");
    double errors[TRIAD_COUNT(MODELS)];
    double jumps[TRIAD_COUNT(MODELS)];
    double true_jump = 0;
    for (int k = 0; k < TRIAD_COUNT(MODELS); k++) {
        triad_settings s = triad_study_problem(study, triad_study_text(study, "%s-%d", MODELS[k][1], SIDE));
        s = k == 0 ? with_intercept(study, s) : s;
        s.gamma = 0.9;
        s.n_step = INFINITY;
        if (k == 3) {
            s.network = "16,16";
            s.activation = "tanh";
            s.optimizer = "adagrad";
            s.alpha = 0.1;
            s.runs = 1;
            s.steps = 100000;
        }
        const double *weights = s.network ? triad_study_run(study, s)->outcomes->weights
                                          : triad_study_analyze(study, s, TRIAD_EXPLAIN)->limit;
        const triad_values *values = triad_study_evaluate(study, s, weights);
        if (k == 0) {
            true_jump = draw_slice(panel, "exact values", values->truth);
            triad_table_row(table, "true values|%.2f||", true_jump);
        }
        errors[k] = error_beside_limit(values);
        if (s.network) {
            triad_figure_settings(figure, s);
        } else {
            triad_figure_theory(figure, s);
        }
        jumps[k] = draw_slice(panel, MODELS[k][0], values->estimate);
        triad_table_row(table, "%s|%.2f|%.2f|%.2f", MODELS[k][0], jumps[k], errors[k], values->rmsve);
    }
    triad_study_claim(study, jumps[0] < true_jump / 4,
                      "Bias that no amount of data removes. Across the risk limit the true values fall by %.2f, "
                      "and the least-squares linear fit by %.2f.",
                      true_jump, jumps[0]);
    triad_study_claim(study, errors[2] < errors[0] / 4 && errors[3] < errors[0],
                      "Beside the limit it is wrong by %.2f, and a quadratic by %.2f. Tiles bring that to %.2f, "
                      "and one run of a small network to %.2f.",
                      errors[0], errors[1], errors[2], errors[3]);
    return triad_study_close(study);
}
