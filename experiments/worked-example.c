/* One TD update, step by step, and what it does to the states that were not visited. */
#include "triad.h"

static double value_of(const double w[2], double momentum, double inventory)
{
    return w[0] * momentum + w[1] * inventory;
}

/* Returns the share of the states drawn whose value changes. */
static double draw_changes(triad_study *study, const double change[2], const double *visited,
                           const double *neighbour)
{
    triad_figure *figure =
        triad_figure_add(study, "generalisation", 1, "One update moves the value of almost every state");
    triad_figure_caption(figure,
                         "The example is ours. Colour is the change in each state's value. Similar states move "
                         "with the one updated, and dissimilar ones move too, whether or not they should.");
    triad_panel *panel = triad_panel_add(figure, NULL, (triad_axis){"momentum"}, (triad_axis){"inventory"});
    triad_series *cells = triad_series_add(panel, NULL, TRIAD_CELLS);
    int drawn = 0;
    int moved = 0;
    for (int i = -12; i <= 12; i++) {
        for (int j = -12; j <= 12; j++) {
            triad_series_cell(cells, i / 4.0, j / 4.0, value_of(change, i / 4.0, j / 4.0));
            drawn++;
            moved += fabs(value_of(change, i / 4.0, j / 4.0)) > 1e-9;
        }
    }
    const double most = value_of(change, 3, 3);
    triad_panel_colours(panel, (triad_axis){"change in value", TRIAD_LINEAR, -most, most});
    triad_series_point(triad_series_add(panel, "the state updated", TRIAD_POINTS), visited[0], visited[1]);
    triad_series_point(triad_series_add(panel, "an unvisited neighbour", TRIAD_POINTS), neighbour[0], neighbour[1]);
    return (double)moved / drawn;
}

int main(int argc, char **argv)
{
    triad_study *study =
        triad_study_open((triad_topic){"worked-example", "What does one update do?", 110}, argc, argv);
    const double state[] = {1.5, 2.0};
    const double next[] = {1.5, 0};
    const double neighbour[] = {1.4, 1.8};
    const double old[] = {0.4, -0.2};
    double w[] = {old[0], old[1]};
    triad_settings s = triad_defaults(NULL);
    s.alpha = 0.1;
    triad_transition t = {2, state, next, .reward = 0.5, .gamma = 0.9, .pi = 1, .mu = 1};
    triad_update(s, &t, w, triad_study_error(study));

    const double before = value_of(old, neighbour[0], neighbour[1]);
    const double after = value_of(w, neighbour[0], neighbour[1]);
    triad_table *table = triad_table_add(study, "update-steps",
                                         "One update of semi-gradient TD, with the features (momentum, inventory).",
                                         "step|formula|with numbers|result");
    triad_table_row(table, "value|w·x|(%g, %g)·(%g, %g)|%.6g", old[0], old[1], state[0], state[1], t.value);
    triad_table_row(table, "next value|w·y|(%g, %g)·(%g, %g)|%.6g", old[0], old[1], next[0], next[1], t.next_value);
    triad_table_row(table, "target|r + γ w·y|%g + %g × %.6g|%.6g", t.reward, t.gamma, t.next_value,
                    t.value + t.delta);
    triad_table_row(table, "error δ|target − value|%.6g − %.6g|%.6g", t.value + t.delta, t.value, t.delta);
    triad_table_row(table, "new w|w + α δ x|(%g, %g) + %g × %.6g × (%g, %g)|(%.6g, %.6g)", old[0], old[1], s.alpha,
                    t.delta, state[0], state[1], w[0], w[1]);
    triad_table_row(table, "neighbour's value|new w·x|(%.6g, %.6g)·(%g, %g)|%.6g", w[0], w[1], neighbour[0],
                    neighbour[1], after);

    triad_study_claim(study, t.delta > 0 && after > before,
                      "An error of %.6g in the state (%g, %g) moves the weights to (%.6g, %.6g), and so lifts the "
                      "unvisited state (%g, %g) from %.2f to %.6g. That is the benefit of generalisation.",
                      t.delta, state[0], state[1], w[0], w[1], neighbour[0], neighbour[1], before, after);
    triad_study_claim(study, value_of(w, next[0], next[1]) > t.next_value,
                      "It also lifts the next state's value from %.6g to %.6g, so the target moves away as it is "
                      "chased. That is the risk.",
                      t.next_value, value_of(w, next[0], next[1]));
    const double moved = draw_changes(study, (double[]){w[0] - old[0], w[1] - old[1]}, state, neighbour);
    triad_study_claim(study, moved > 0.95, "In all, it moves %.0f%% of the states drawn.", 100 * moved);
    return triad_study_close(study);
}
