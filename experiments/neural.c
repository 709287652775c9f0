/* The triad with a small neural network. There is no exact verdict, so every outcome here is observed. */
#include "triad.h"

enum { RUNS = 64, DRAWN = 24, SOARING = 10 };
enum { ALL_THREE, ON_POLICY, FULL_RETURN }; /* cells of the ablation */

enum { WIDTH, BUFFER, PERIOD, DIALS };
static const struct dial {
    const char *setting, *before, *after, *values[3];
} DIAL[DIALS] = {{"network", "", " units", {"4", "16", "64"}},
                 {"replay", "replay of ", " steps", {"10", "100", "1000"}},
                 {"target-period", "target network, ", " steps old", {"10", "100", "1000"}}};

/* Percentages of runs. */
struct fates {
    double blown, recovered;
    const triad_curve *curve;
};

/* Stricter than diverged_runs, which also counts a network whose error is high at the end but may come back. */
static bool blew_up(const triad_outcome *run)
{
    return !(run->log10_rmsve < INFINITY);
}

static struct fates fates_of(const triad_curve *curve)
{
    const double each = 100.0 / (double)curve->runs;
    struct fates fates = {.curve = curve};
    for (const triad_outcome *run = curve->outcomes; run < curve->outcomes + curve->runs; run++) {
        fates.blown += each * blew_up(run);
        fates.recovered +=
            each * (run->log10_peak_rmsve > log10(SOARING) && run->log10_rmsve < run->log10_peak_rmsve - 1);
    }
    return fates;
}

/* One line a run, since a median hides the few that blow up. Returns their number. */
static int draw_runs(triad_study *study, triad_figure *figure, const char *title, triad_settings s, int64_t steps)
{
    triad_panel *panel = triad_panel_add(figure, title, (triad_axis){"updates", TRIAD_LINEAR, 0, (double)steps},
                                         (triad_axis){"value error", TRIAD_LOG10, -3, 6});
    s.steps = steps;
    s.checkpoints = 80;
    s.runs = 1;
    int blown = 0;
    for (s.seed = 1; s.seed <= DRAWN; s.seed++) {
        const triad_curve *run = triad_study_keep(study, triad_run(s, triad_study_error(study)));
        const bool is_blown = blew_up(run->outcomes);
        blown += is_blown;
        triad_series *line = triad_series_add(panel, NULL, TRIAD_LINE);
        triad_series_tone(line, is_blown ? TRIAD_DIVERGING : TRIAD_SETTLING);
        triad_series_name(line, "a single run");
        triad_series_key(line, "run", "%" PRId64, s.seed);
        triad_series_run(line, run);
        for (const triad_checkpoint *c = run->checkpoints; c < run->checkpoints + run->count; c++) {
            triad_series_point(line, (double)c->step, c->log10_rmsve.median);
            if (isinf(c->log10_rmsve.median)) {
                break;
            }
        }
    }
    triad_panel_note(panel, 0.77 * (double)steps, 4.5, "%d of %d\nblow up", blown, DRAWN);
    return blown;
}

static void remove_ingredients(triad_study *study, triad_settings s)
{
    triad_figure *figure = triad_figure_add(
        study, "neural-runs", 3,
        "A small network can blow up on Baird's star, at a step size that it survives without the triad");
    triad_figure_footnote(figure, "Value error: distance from the true values.");
    triad_figure_subtitle(
        figure, "Baird's star, one line a run. The third ingredient, approximation, is the network itself.");
    triad_figure_caption(figure, "Each run on Baird's star starts from its own random network. Some explode within "
                                 "about a thousand steps, and the rest survive. Without bootstrapping, or "
                                 "on-policy, all survive. On-policy learning is slow, so those runs are longer.");
    const int blown = draw_runs(study, figure, "All three", triad_ablation_cell(s, ALL_THREE).settings, 2000);
    int elsewhere =
        draw_runs(study, figure, "No bootstrapping", triad_ablation_cell(s, FULL_RETURN).settings, 2000);
    elsewhere +=
        draw_runs(study, figure, "On-policy (longer runs)", triad_ablation_cell(s, ON_POLICY).settings, 20000);
    triad_study_claim(study, blown > 0 && elsewhere == 0,
                      "In these runs the triad holds. With %s ReLU units on Baird's star, some runs blow up. None "
                      "of %d does on-policy, or without bootstrapping.",
                      s.network, DRAWN);
}

struct survey {
    struct fates at[DIALS][3];
    double least[DIALS], most[DIALS]; /* that blow up */
};

static struct survey survey(triad_study *study, triad_table *table, triad_settings s, const char *units)
{
    struct survey found;
    s.activation = units;
    for (int d = 0; d < DIALS; d++) {
        found.least[d] = 100;
        found.most[d] = 0;
        for (int k = 0; k < 3; k++) {
            triad_settings varied = s;
            triad_set(&varied, DIAL[d].setting, DIAL[d].values[k], triad_study_error(study));
            const struct fates fates = found.at[d][k] = fates_of(triad_study_run(study, varied));
            found.least[d] = fmin(found.least[d], fates.blown);
            found.most[d] = fmax(found.most[d], fates.blown);
            triad_table_run(table, fates.curve);
            triad_table_row(table, "%s|%s%s%s|%.0f%%|%.0f%%", units, DIAL[d].before, DIAL[d].values[k],
                            DIAL[d].after, fates.blown, fates.recovered);
        }
    }
    return found;
}

int main(int argc, char **argv)
{
    triad_study *study =
        triad_study_open((triad_topic){"neural", "Does the triad hold for a neural network?", 845}, argc, argv);
    triad_settings s = triad_study_problem(study, "baird");
    s.network = "16";
    s.steps = 8000;
    s.runs = RUNS;
    remove_ingredients(study, s);

    s = triad_ablation_cell(s, ALL_THREE).settings;
    triad_table *table = triad_table_add(
        study, "neural-outcomes",
        triad_study_text(study,
                         "Every network that we tried. Each has 16 units, unless its row says otherwise. A run "
                         "soars and recovers if its error passes %d and ends below a tenth of its peak.",
                         SOARING),
        "units|change|blow up|soar, then recover");
    const struct survey relu = survey(study, table, s, "relu");
    const struct survey tanh = survey(study, table, s, "tanh");
    triad_study_claim(study, relu.least[WIDTH] > 0 && relu.least[BUFFER] > 0,
                      "Neither a wider network nor replay is a cure. In fresh samples of %d runs, %.0f%% to %.0f%% "
                      "blow up at the widths and buffers that we tried.",
                      RUNS, fmin(relu.least[WIDTH], relu.least[BUFFER]), fmax(relu.most[WIDTH], relu.most[BUFFER]));
    triad_study_claim(
        study,
        relu.most[PERIOD] + tanh.most[WIDTH] + tanh.most[BUFFER] + tanh.most[PERIOD] == 0 &&
            relu.at[PERIOD][0].recovered > 0 && tanh.at[WIDTH][1].recovered > 0,
        "With a target network, or with tanh units, none does, though the error may soar before it "
        "recovers. These variants were observed on one problem, for %s updates each, and nothing here is proved.",
        triad_study_number(study, (double)s.steps));
    return triad_study_close(study);
}
