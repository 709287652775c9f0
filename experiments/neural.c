/* The triad with a small neural network. There is no exact verdict, so every outcome here is observed. */
#include "triad.h"

enum { RUNS = 64, SOARING = 10 };

struct shares {
    triad_band capped, recovered;
};

/* A network's error can soar and come back, so we count the runs that were stopped at the cap. */
static long count_capped(const triad_curve *curve)
{
    long count = 0;
    for (long run = 0; run < curve->runs; run++) {
        count += !(curve->outcomes[run].log10_rmsve < INFINITY);
    }
    return count;
}

static struct shares observe(triad_study *study, triad_settings s)
{
    const triad_curve *curve = triad_study_run(study, s);
    long recovered = 0;
    for (const triad_outcome *run = curve->outcomes; run < curve->outcomes + curve->runs; run++) {
        recovered += run->log10_peak_rmsve > log10(SOARING) && run->log10_rmsve < run->log10_peak_rmsve - 1;
    }
    return (struct shares){triad_share(count_capped(curve), curve->runs), triad_share(recovered, curve->runs)};
}

/* Returns the least and the greatest share of runs that pass the cap, as `low` and `high`. */
static triad_band vary(triad_study *study, triad_figure *figure, triad_table *table, triad_settings s,
                       const char *setting, const char *label, const char *const values[3])
{
    const triad_axis x = {label, .names = triad_study_text(study, "%s|%s|%s", values[0], values[1], values[2])};
    triad_panel *panel =
        triad_panel_add(figure, s.activation, x, (triad_axis){"share of runs", TRIAD_LINEAR, -0.05, 1.05});
    triad_series *capped = triad_series_add(panel, "pass the cap", TRIAD_POINTS);
    triad_series *recovered = triad_series_add(panel, "soar and recover", TRIAD_POINTS);
    triad_band range = {.low = 1};
    for (int k = 0; k < 3; k++) {
        triad_set(&s, setting, values[k], triad_study_error(study));
        const struct shares shares = observe(study, s);
        range.low = fmin(range.low, shares.capped.median);
        range.high = fmax(range.high, shares.capped.median);
        triad_figure_settings(figure, s);
        triad_series_interval(capped, k - 0.1, shares.capped);
        triad_series_interval(recovered, k + 0.1, shares.recovered);
        triad_table_row(table, "%s|%s %s|%.2f (%.2f to %.2f)|%.2f (%.2f to %.2f)", s.activation, label, values[k],
                        shares.capped.median, shares.capped.low, shares.capped.high, shares.recovered.median,
                        shares.recovered.low, shares.recovered.high);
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
    long elsewhere = 0;
    for (int i = 1; i < 8; i++) {
        elsewhere += cells[i].sampled->final.diverged_runs + (cells[i].conclusion->outcome == TRIAD_UNBOUNDED);
    }
    triad_study_claim(study, count_capped(cells->sampled) > 0 && elsewhere == 0,
                      "In these runs, yes. With %s ReLU units on Baird's star, %ld of %d runs pass the cap of %g "
                      "with all three ingredients, and none diverges in the other seven cells.",
                      s.network, count_capped(cells->sampled), RUNS, s.cap);
    const triad_checkpoint *starts[] = {cells[0].sampled->checkpoints, cells[4].sampled->checkpoints};
    triad_study_claim(study, starts[1]->log10_rmsve.median > starts[0]->log10_rmsve.high,
                      "The tables start from the linear star's values, with an error of %.2f, and the networks "
                      "from random ones, with a median of %.2f.",
                      pow(10, starts[1]->log10_rmsve.median), pow(10, starts[0]->log10_rmsve.median));

    triad_figure *figure =
        triad_figure_add(study, "neural-shares", 3,
                         "Some ReLU runs pass the cap, unless they have a target network; no tanh run does");
    triad_figure_caption(
        figure,
        "Observed shares, with 95%% Wilson intervals. A run stops if a value passes the cap of %g. It "
        "soars and recovers if its value error passes %d and ends below a tenth of its peak. That criterion is "
        "ours, inspired by the soft divergence of [@vanhasselt2018deep], and so are the settings.",
        s.cap, SOARING);
    triad_table *table = triad_table_add(study, "neural-outcomes", "Observed shares of runs, with 95% intervals.",
                                         "units|setting|pass the cap|soar and recover");
    s = cells->cell.settings;
    triad_band shares[2][3];
    for (int k = 0; k < 2; k++) {
        s.activation = k ? "tanh" : "relu";
        shares[k][0] = vary(study, figure, table, s, "network", "width", (const char *[]){"4", "16", "64"});
        shares[k][1] =
            vary(study, figure, table, s, "target-period", "target period", (const char *[]){"10", "100", "1000"});
        shares[k][2] =
            vary(study, figure, table, s, "replay", "replay buffer", (const char *[]){"10", "100", "1000"});
    }
    const triad_band *relu = shares[0];
    triad_study_claim(study, relu[0].low > 0 && relu[2].low > 0 && relu[1].high == 0,
                      "Over three widths, %.0f%% to %.0f%% of ReLU runs pass it, and over three replay buffers "
                      "%.0f%% to %.0f%%. With any of three target periods, none does.",
                      100 * relu[0].low, 100 * relu[0].high, 100 * relu[2].low, 100 * relu[2].high);
    triad_study_claim(
        study, shares[1][0].high + shares[1][1].high + shares[1][2].high == 0,
        "Nor does any tanh run, at any of these settings. All this is on one problem, within %ld steps.", s.steps);
    return triad_study_close(study);
}
