/* The benchmark of Ghiassian et al. (2020): six methods on five problems, over their whole grid. */
#include "triad.h"

enum { PROBLEMS = 5, METHODS = 6 };

static const char *const NAMES[PROBLEMS] = {"tabular walk", "inverted walk", "dependent walk", "Boyan's chain",
                                            "Baird's star"};
static const char *const FILES[PROBLEMS] = {"walk-tabular", "walk-inverted", "walk-dependent",
                                            "experiments/problems/boyan-2020.yaml",
                                            "experiments/problems/baird-2020.yaml"};
static const struct method {
    const char *rule, *axis;
} RULES[METHODS] = {{"gtd2_rho", "eta=2^-6..2^6"}, {"tdc", "eta=2^0..2^6"}, {"htd", "eta=2^0..2^6"}, {"td", NULL},
                    {"vtrace_clip", NULL},         {"tdrc", "beta=0.8"}};

/* A rerun of the authors' protocol with their environments and seeds: each method's best mean RMSPBE, and its
 * standard error averaged over time, as they report it. On Boyan's chain, HTD and V-trace are TD, and are left out.
 */
// clang-format off
static const double REFERENCE[2][METHODS][PROBLEMS][2] = {
    {{{0.0898, 0.0009}, {0.0819, 0.0014}, {0.0445, 0.0010}, {0.2918, 0.0038}, {0.3613, 0.0090}},
     {{0.0749, 0.0013}, {0.0699, 0.0011}, {0.0407, 0.0009}, {0.3093, 0.0040}, {0.2048, 0.0070}},
     {{0.0631, 0.0010}, {0.0691, 0.0016}, {0.0347, 0.0008}, {NAN}, {1184.3676, 69.4210}},
     {{0.0603, 0.0010}, {0.0698, 0.0016}, {0.0336, 0.0008}, {0.2258, 0.0046}, {11401.550, 270.628}},
     {{0.0723, 0.0013}, {0.0755, 0.0016}, {0.0451, 0.0011}, {NAN}, {18.2394, 0.0464}},
     {{0.0636, 0.0010}, {0.0659, 0.0013}, {0.0356, 0.0007}, {0.2168, 0.0039}, {0.2317, 0.0064}}},
    {{{0.0793, 0.0014}, {0.0633, 0.0014}, {0.0410, 0.0010}, {0.2687, 0.0032}, {0.3567, 0.0086}},
     {{0.0633, 0.0007}, {0.0525, 0.0012}, {0.0338, 0.0009}, {0.6392, 0.0010}, {0.1957, 0.0065}},
     {{0.0475, 0.0010}, {0.0480, 0.0011}, {0.0250, 0.0007}, {NAN}, {2.1234, 0.0131}},
     {{0.0463, 0.0010}, {0.0509, 0.0012}, {0.0237, 0.0007}, {0.2483, 0.0027}, {4.1013, 0.0952}},
     {{0.0597, 0.0009}, {0.0588, 0.0012}, {0.0382, 0.0008}, {NAN}, {4.1013, 0.0952}},
     {{0.0486, 0.0010}, {0.0466, 0.0010}, {0.0263, 0.0006}, {0.2219, 0.0023}, {0.2422, 0.0062}}}};
// clang-format on

static const triad_point *best_point(triad_study *study, triad_settings s, struct method method)
{
    s.rule = method.rule;
    const triad_sweep_result *sweep =
        triad_study_sweep(study, s, (triad_grid){{"alpha=2^-7..2^0", method.axis}, .skip_verdicts = true});
    const triad_point *best = sweep->points;
    for (const triad_point *p = best; p < sweep->points + sweep->count; p++) {
        best = p->curve.auc_rmspbe < best->curve.auc_rmspbe || isnan(best->curve.auc_rmspbe) ? p : best;
    }
    return best;
}

/* Returns the largest gap from the reference, in combined standard errors. */
static double compare(triad_study *study, int adagrad)
{
    const char *name = adagrad ? "adagrad" : "constant";
    const char *source = "The reference is a rerun of the protocol of [@ghiassian2020gradient] with the authors' "
                         "environments and seeds, not the paper's table. "
                         "Its ± is the standard error averaged over time, as the authors report it; ours is the "
                         "standard error of the mean over runs.";
    triad_figure *figure =
        triad_figure_add(study, triad_study_text(study, "benchmark-%s", name), 3,
                         "With %s step sizes, our results match the reference", adagrad ? "Adagrad" : "constant");
    triad_figure_caption(figure,
                         "Each method at the best point of the source's grid; all settings are the source's. On "
                         "Boyan's chain, which is on-policy, HTD and V-trace are TD. %s",
                         source);
    triad_table *table = triad_table_add(
        study, triad_study_text(study, "benchmark-%s-table", name),
        triad_study_text(study, "Mean RMSPBE with %s step sizes. The gap is in combined standard errors. %s", name,
                         source),
        "problem|rule|α|η|ours|reference|gap");
    double largest = 0;
    for (int p = 0; p < PROBLEMS; p++) {
        triad_settings s = triad_study_problem(study, FILES[p]);
        s.optimizer = adagrad ? "adagrad" : "sgd";
        s.runs = 200;
        s.record_every = 10;
        triad_panel *panel =
            triad_panel_add(figure, NAMES[p], (triad_axis){.names = "GTD2|TDC|HTD|TD|V-trace|TDRC"},
                            (triad_axis){"mean RMSPBE", TRIAD_LOG});
        triad_series *ours = triad_series_add(panel, "ours", TRIAD_POINTS);
        triad_series *theirs = triad_series_add(panel, "reference", TRIAD_POINTS);
        for (int m = 0; m < METHODS; m++) {
            const double *known = REFERENCE[adagrad][m][p];
            if (isnan(known[0])) {
                continue;
            }
            const triad_point *best = best_point(study, s, RULES[m]);
            const double mean = best->curve.auc_rmspbe;
            const double error = best->curve.auc_rmspbe_se;

            const double gap = (mean - known[0]) / hypot(error, known[1]);
            largest = fmax(largest, fabs(gap));
            triad_figure_settings(figure, best->settings);
            triad_series_interval(ours, m - 0.15, (triad_band){mean - error, mean, mean + error});
            triad_series_interval(theirs, m + 0.15,
                                  (triad_band){known[0] - known[1], known[0], known[0] + known[1]});
            triad_table_row(table, "%s|%s|%s|%s|%.4f ± %.4f|%.4f ± %.4f|%+.1f", NAMES[p], RULES[m].rule,
                            best->values[0], m < 3 ? best->values[1] : "", mean, error, known[0], known[1], gap);
        }
    }
    return largest;
}

int main(int argc, char **argv)
{
    triad_study *study = triad_study_open(
        (triad_topic){"gradient-td-benchmark", "Do we reproduce the gradient-TD benchmark of 2020?", 710}, argc,
        argv);
    const double constant = compare(study, false);
    const double adagrad = compare(study, true);
    triad_study_claim(study, constant < 3 && adagrad < 3,
                      "Yes. All results are within three combined standard errors of the reference: the largest "
                      "gap is %.1f with constant step sizes, and %.1f with Adagrad.",
                      constant, adagrad);
    return triad_study_close(study);
}
