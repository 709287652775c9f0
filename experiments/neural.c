/* The triad with a small neural network. There is no exact verdict, so every outcome here is observed. */
#include "triad.h"

enum { RUNS = 64, SOARING = 10 };
enum { ALL_THREE = 0, FIRST_TABLE = 4 }; /* cells of the ablation */

static const struct dial {
    const char *setting, *label, *values[3];
} WIDTH = {"network", "width", {"4", "16", "64"}},
  PERIOD = {"target-period", "target period", {"10", "100", "1000"}},
  BUFFER = {"replay", "replay buffer", {"10", "100", "1000"}};

struct range {
    double least, most;
};

/* Stricter than diverged_runs, which also counts a network whose error is high at the end but may come back. */
static long count_capped(const triad_curve *curve)
{
    long count = 0;
    for (const triad_outcome *run = curve->outcomes; run < curve->outcomes + curve->runs; run++) {
        count += !(run->log10_rmsve < INFINITY);
    }
    return count;
}

static long count_recovered(const triad_curve *curve)
{
    long count = 0;
    for (const triad_outcome *run = curve->outcomes; run < curve->outcomes + curve->runs; run++) {
        count += run->log10_peak_rmsve > log10(SOARING) && run->log10_rmsve < run->log10_peak_rmsve - 1;
    }
    return count;
}

/* Returns the range of the share of runs that pass the cap. */
static struct range vary(triad_study *study, triad_figure *figure, triad_table *table, triad_settings s,
                         struct dial dial)
{
    const triad_axis x = {
        dial.label, .names = triad_study_text(study, "%s|%s|%s", dial.values[0], dial.values[1], dial.values[2])};
    triad_panel *panel =
        triad_panel_add(figure, s.activation, x, (triad_axis){"share of runs", TRIAD_LINEAR, -0.05, 1.05});
    triad_series *capping = triad_series_add(panel, "pass the cap", TRIAD_POINTS);
    triad_series *recovering = triad_series_add(panel, "soar and recover", TRIAD_POINTS);
    struct range range = {.least = 1, .most = 0};
    for (int k = 0; k < TRIAD_COUNT(dial.values); k++) {
        triad_set(&s, dial.setting, dial.values[k], triad_study_error(study));
        const triad_curve *curve = triad_study_run(study, s);
        const triad_band capped = triad_share(count_capped(curve), curve->runs);
        const triad_band recovered = triad_share(count_recovered(curve), curve->runs);
        range = (struct range){fmin(range.least, capped.median), fmax(range.most, capped.median)};
        triad_figure_settings(figure, s);
        triad_series_interval(capping, k - 0.1, capped);
        triad_series_interval(recovering, k + 0.1, recovered);
        triad_table_row(table, "%s|%s|%s|%.2f|%.2f|%.2f|%.2f|%.2f|%.2f", s.activation, dial.label, dial.values[k],
                        capped.median, capped.low, capped.high, recovered.median, recovered.low, recovered.high);
    }
    return range;
}

int main(int argc, char **argv)
{
    triad_study *study =
        triad_study_open((triad_topic){"neural", "Does the triad hold for a neural network?", 340}, argc, argv);
    triad_settings s = triad_study_problem(study, "baird");
    s.network = "16";
    s.steps = 8000;
    s.runs = RUNS;
    const triad_cell_result *cells = triad_study_ablate(study, "neural-ablation", s);
    const long capped = count_capped(cells[ALL_THREE].sampled);
    long elsewhere = 0;
    for (int i = 1; i < 8; i++) {
        elsewhere += cells[i].sampled->final.diverged_runs + (cells[i].conclusion->outcome == TRIAD_UNBOUNDED);
    }
    triad_study_claim(study, capped > 0 && elsewhere == 0,
                      "In these runs, yes. With %s ReLU units on Baird's star, %ld of %d runs pass the cap of %g "
                      "with all three ingredients, and none diverges in the other seven cells.",
                      s.network, capped, RUNS, s.cap);
    const triad_band networks = cells[ALL_THREE].sampled->checkpoints->log10_rmsve;
    const triad_band tables = cells[FIRST_TABLE].sampled->checkpoints->log10_rmsve;
    triad_study_claim(study, tables.median > networks.high,
                      "The tables start from the linear star's values, with an error of %.2f, and the networks "
                      "from random ones, with a median of %.2f.",
                      pow(10, tables.median), pow(10, networks.median));

    triad_figure *figure =
        triad_figure_add(study, "neural-shares", 3,
                         "Some ReLU runs pass the cap, unless they have a target network; no tanh run does");
    triad_figure_caption(
        figure,
        "Observed shares, with 95%% Wilson intervals. A run stops if a value passes the cap of %g. It soars and "
        "recovers if its value error passes %d and ends below a tenth of its peak. That criterion is ours, "
        "inspired by the soft divergence of [@vanhasselt2018deep], and so are the settings.",
        s.cap, SOARING);
    triad_table *table =
        triad_table_add(study, "neural-outcomes",
                        "Observed shares of runs that pass the cap, and that soar and recover, with 95% intervals.",
                        "units|setting|value|capped|capped low|capped high|recovered|recovered low|recovered high");
    s = cells[ALL_THREE].cell.settings;
    s.activation = "relu";
    const struct range widths = vary(study, figure, table, s, WIDTH);
    const struct range periods = vary(study, figure, table, s, PERIOD);
    const struct range buffers = vary(study, figure, table, s, BUFFER);
    triad_study_claim(study, widths.least > 0 && buffers.least > 0 && periods.most == 0,
                      "Over three widths, %.0f%% to %.0f%% of ReLU runs pass it, and over three replay buffers "
                      "%.0f%% to %.0f%%. With any of three target periods, none does.",
                      100 * widths.least, 100 * widths.most, 100 * buffers.least, 100 * buffers.most);

    s.activation = "tanh";
    bool none = vary(study, figure, table, s, WIDTH).most == 0;
    none &= vary(study, figure, table, s, PERIOD).most == 0;
    none &= vary(study, figure, table, s, BUFFER).most == 0;
    triad_study_claim(
        study, none,
        "Nor does any tanh run, at any of these settings. All this is on one problem, within %ld steps.", s.steps);
    return triad_study_close(study);
}
