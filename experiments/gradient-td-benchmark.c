/* The benchmark of Ghiassian et al. (2020): six methods on five problems, over their whole grid. */
#include "triad.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PROBLEMS = 5, METHODS = 6, BOYAN = 3 };
#define REFERENCE "experiments/reference/gradient-td-benchmark.csv"

static const char *const NAMES[PROBLEMS] = {"tabular walk", "inverted walk", "dependent walk", "Boyan's chain",
                                            "Baird's star"};
static const char *const FILES[PROBLEMS] = {"walk-tabular", "walk-inverted", "walk-dependent",
                                            "experiments/problems/boyan-2020.yaml",
                                            "experiments/problems/baird-2020.yaml"};
static const struct method {
    const char *rule, *etas, *betas;
    bool td_on_policy; /* and so left out on Boyan's chain */
} RULES[METHODS] = {{"gtd2_rho", "eta=2^-6..2^6"},
                    {"tdc", "eta=2^0..2^6"},
                    {"htd", "eta=2^0..2^6", .td_on_policy = true},
                    {"td"},
                    {"vtrace_clip", .td_on_policy = true},
                    {"tdrc", .betas = "beta=0.8"}};

/* The reference's mean, between one standard error below and above, from the row that begins with `key`. */
static triad_band reference(const char *key)
{
    char row[200];
    FILE *file = fopen(REFERENCE, "r");
    while (file && fgets(row, sizeof row, file)) {
        if (strncmp(row, key, strlen(key)) == 0) {
            char *rest = NULL;
            const double mean = strtod(row + strlen(key), &rest);
            const double error = *rest == ',' ? strtod(rest + 1, NULL) : NAN;
            fclose(file);
            return (triad_band){mean - error, mean, mean + error};
        }
    }
    fprintf(stderr, "cannot read the row '%s' of " REFERENCE "; run this from the repository's root\n", key);
    exit(EXIT_FAILURE);
}

static const triad_point *best_point(triad_study *study, triad_settings s, struct method method)
{
    s.rule = method.rule;
    const triad_sweep_result *sweep = triad_study_sweep(
        study, s,
        (triad_grid){{"alpha=2^-7..2^0", method.etas ? method.etas : method.betas}, .skip_verdicts = true});
    const triad_point *best = sweep->points;
    for (const triad_point *p = best; p < sweep->points + sweep->count; p++) {
        best = p->curve.auc_rmspbe < best->curve.auc_rmspbe || isnan(best->curve.auc_rmspbe) ? p : best;
    }
    return best;
}

/* Returns the largest gap from the reference, in combined standard errors. */
static double compare(triad_study *study, bool adagrad)
{
    const char *name = adagrad ? "adagrad" : "constant";
    const char *source =
        "The reference is not the paper's table. It is our rerun of the protocol of [@ghiassian2020gradient] by a "
        "separate program, with the authors' environments and seeds, and checked against their results "
        "(experiments/reference). Its standard error (se) is averaged over time, as the authors report it; ours "
        "is the standard error of the mean over runs.";
    triad_figure *figure = triad_figure_add(study, triad_study_text(study, "benchmark-%s", name), 3,
                                            "With %s step sizes, our results match a rerun with the authors' seeds",
                                            adagrad ? "Adagrad" : "constant");
    triad_figure_caption(figure,
                         "Each method at the best point of the source's grid; all settings are the source's. On "
                         "Boyan's chain, which is on-policy, HTD and V-trace are TD. %s",
                         source);
    triad_table *table = triad_table_add(
        study, triad_study_text(study, "benchmark-%s-table", name),
        triad_study_text(study, "Mean RMSPBE with %s step sizes. The gap is in combined standard errors. %s", name,
                         source),
        "problem|rule|alpha|eta|ours|ours se|reference|reference se|gap");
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
            if (p == BOYAN && RULES[m].td_on_policy) {
                continue;
            }
            const triad_point *best = best_point(study, s, RULES[m]);
            const double mean = best->curve.auc_rmspbe;
            const double error = best->curve.auc_rmspbe_se;
            const triad_band found = {mean - error, mean, mean + error};
            const triad_band known = reference(triad_study_text(study, "%s,%s,%s,", name, NAMES[p], RULES[m].rule));
            const double gap = (mean - known.median) / hypot(error, known.high - known.median);
            largest = isnan(gap) ? INFINITY : fmax(largest, fabs(gap));
            triad_figure_settings(figure, best->settings);
            triad_series_interval(ours, m - 0.15, found);
            triad_series_interval(theirs, m + 0.15, known);
            triad_table_row(table, "%s|%s|%.10g|%s|%.4f|%.4f|%.4f|%.4f|%+.1f", NAMES[p], RULES[m].rule,
                            best->settings.alpha,
                            RULES[m].etas ? triad_study_text(study, "%g", best->settings.eta) : "", mean, error,
                            known.median, known.high - known.median, gap);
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
    triad_study_claim(
        study, constant < 3 && adagrad < 3,
        "Within sampling error, yes. Against a rerun with the authors' environments and seeds, the largest gap is "
        "%.1f combined standard errors with constant step sizes, and %.1f with Adagrad.",
        constant, adagrad);
    return triad_study_close(study);
}
