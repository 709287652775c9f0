/* The Collision study of Ghiassian and Sutton (2021): eleven methods, with new features in every run. */
#include "triad.h"

#include <gsl/gsl_randist.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { RUNS = 50, ALPHAS = 19, MOST_POINTS = ALPHAS * 12 * 15, METHODS = 11 };
#define ETAS "eta=2^-6..2^8"
#define REFERENCE "experiments/reference/collision.csv"

static const struct method {
    const char *rule, *axis;
    bool good_at_0, cuts_traces;
} RULES[METHODS] = {{"td"},
                    {"tdc", ETAS},
                    {"gtd2", ETAS},
                    {"htd", ETAS},
                    {"pgtd2", ETAS, .good_at_0 = true},
                    {"tdrc"},
                    {"etd", .good_at_0 = true},
                    {"etd_beta", "beta=0..1:0.2", .good_at_0 = true},
                    {"tb", .cuts_traces = true},
                    {"vtrace", .cuts_traces = true},
                    {"abtd", .cuts_traces = true}};

#define ANY NAN /* for best_of */

enum { AT_0, AT_1, AT_BEST, COLUMNS };
static const struct column {
    double lambda;
    const char *label, *key; /* the key is the reference's */
} COLUMN[COLUMNS] = {{0, "λ = 0", "0"}, {1, "λ = 1", "1"}, {ANY, "best λ", "best"}};

/* One setting of a method, over all runs. */
struct instance {
    double alpha, lambda, sum, squares;
};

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

/* Three of six features are on in each state. */
static triad_settings with_new_features(triad_study *study, triad_settings s, gsl_rng *random)
{
    const char *rows = "features:";
    for (int state = 1; state <= 8; state++) {
        int x[] = {1, 1, 1, 0, 0, 0};
        gsl_ran_shuffle(random, x, 6, sizeof *x);
        rows = triad_study_text(study, "%s\n  s%d: [%d, %d, %d, %d, %d, %d]", rows, state, x[0], x[1], x[2], x[3],
                                x[4], x[5]);
    }
    return triad_study_vary(study, s, "%s", rows);
}

static long run_method(triad_study *study, const triad_settings *runs, const struct method *method,
                       struct instance *instances)
{
    const char *lambdas =
        triad_study_is_full(study) ? "lambda=0,.1,.2,.3,.5,.75,.875,.9,.9375,.96875,.984375,1" : "lambda=0,0.9,1";
    long count = 0;
    for (int run = 0; run < RUNS; run++) {
        triad_settings s = runs[run];
        s.rule = method->rule;
        const triad_sweep_result *sweep =
            triad_sweep(s, (triad_grid){{lambdas, "alpha=2^-18..2^0", method->axis}, .skip_verdicts = true},
                        triad_study_error(study));
        for (count = 0; sweep && count < sweep->count; count++) {
            const triad_point *p = &sweep->points[count];
            const double error = p->curve.auc_rmsve < 1e100 ? p->curve.auc_rmsve : 1e100;
            const struct instance so_far = run ? instances[count] : (struct instance){0};
            instances[count] = (struct instance){p->settings.alpha, p->settings.lambda, so_far.sum + error,
                                                 so_far.squares + error * error};
        }
        triad_free(sweep);
    }
    return count;
}

/* The best mean, between one standard error below and above. */
static triad_band best_of(const struct instance *instances, long count, double lambda, double alpha)
{
    struct instance best = {.sum = INFINITY};
    for (const struct instance *i = instances; i < instances + count; i++) {
        best = (isnan(lambda) || i->lambda == lambda) && (isnan(alpha) || i->alpha == alpha) && i->sum < best.sum
                   ? *i
                   : best;
    }
    const double mean = best.sum / RUNS;
    const double error = sqrt(fmax(0, best.squares / RUNS - mean * mean) / (RUNS - 1));
    return (triad_band){mean - error, mean, mean + error};
}

static void draw_sensitivity(triad_panel *panel, struct column column, const struct instance *instances, long count)
{
    triad_series *line = triad_series_add(panel, column.label, TRIAD_LINE);
    for (int power = 1 - ALPHAS; power <= 0; power++) {
        triad_series_interval(line, power, best_of(instances, count, column.lambda, ldexp(1, power)));
    }
}

/* Several rules coincide at some λ, and their results are then one comparison. */
static int count_distinct(const double *means, int count)
{
    int distinct = 0;
    for (int i = 0; i < count; i++) {
        int first = 0;
        while (first < i && fabs(means[first] - means[i]) > 1e-6) {
            first++;
        }
        distinct += first == i;
    }
    return distinct;
}

int main(int argc, char **argv)
{
    static struct instance instances[MOST_POINTS];
    triad_study *study = triad_study_open(
        (triad_topic){"collision", "Do we reproduce the Collision study of 2021?", 720}, argc, argv);
    triad_settings s = triad_study_problem(study, "collision");
    s.runs = s.record_every = 1;
    s.skip_rmspbe = true;
    triad_settings runs[RUNS];
    gsl_rng *random = gsl_rng_alloc(gsl_rng_mt19937);
    for (int run = 0; run < RUNS; run++) {
        s.seed = run + 1;
        runs[run] = with_new_features(study, s, random);
    }
    gsl_rng_free(random);

    const char *protocol =
        triad_study_text(study,
                         "The protocol is that of [@ghiassian2021empirical]: %d runs of %ld steps from zero "
                         "weights, α from 2^-18 to 1, η from 2^-6 to 2^8 and β from 0 to 1; here with %s. Run k "
                         "has seed k, and features of its own. The error is averaged over every step.",
                         RUNS, s.steps, triad_study_is_full(study) ? "all 12 values of λ" : "λ of 0, 0.9 and 1");
    const char *source = "Bars and se are standard errors. The reference is not the paper's table. It is our rerun "
                         "of the whole grid by a separate program, with the authors' features and seeds, and "
                         "checked against their code (experiments/reference). Its best λ is the best of all 12.";
    triad_figure *summary = triad_figure_add(study, "collision-best", 1,
                                             "Our best results match a rerun with the authors' features and seeds");
    triad_figure *curves =
        triad_figure_add(study, "collision-sensitivity", 4,
                         "Only the emphatic and proximal rules do well at λ = 0; cut traces do worst at λ = 1");
    triad_figure_caption(summary, "%s %s", protocol, source);
    triad_figure_caption(curves, "%s Each point is at its best η or β, in a band of one standard error.", protocol);
    triad_table *table = triad_table_add(
        study, "collision-table",
        triad_study_text(study, "The best mean RMSVE. The gap is in combined standard errors. %s", source),
        "rule|at|ours|ours se|reference|reference se|gap");
    triad_series *our_points[COLUMNS];
    triad_series *known_points[COLUMNS];
    for (int k = 0; k < COLUMNS; k++) {
        triad_panel *panel =
            triad_panel_add(summary, COLUMN[k].label,
                            (triad_axis){.names = "td|tdc|gtd2|htd|pgtd2|tdrc|etd|etd_beta|tb|vtrace|abtd"},
                            (triad_axis){"mean RMSVE"});
        our_points[k] = triad_series_add(panel, "ours", TRIAD_POINTS);
        known_points[k] = triad_series_add(panel, "reference", TRIAD_POINTS);
    }
    long total = 0;
    double largest = 0;
    double means[COLUMNS * METHODS];
    bool close = true;
    bool as_titled = true;
    for (int m = 0; m < METHODS; m++) {
        const long count = run_method(study, runs, &RULES[m], instances);
        triad_panel *panel = triad_panel_add(curves, RULES[m].rule, (triad_axis){"log2 α"},
                                             (triad_axis){"mean RMSVE", TRIAD_LINEAR, 0, 0.75});
        total += count;
        for (int k = 0; k < COLUMNS; k++) {
            const triad_band ours = best_of(instances, count, COLUMN[k].lambda, ANY);
            const triad_band known = reference(triad_study_text(study, "%s,%s,", RULES[m].rule, COLUMN[k].key));
            const double gap =
                (ours.median - known.median) / hypot(ours.high - ours.median, known.high - known.median);
            largest = fmax(largest, fabs(gap));
            close &= fabs(gap) < 3;
            means[COLUMNS * m + k] = ours.median;
            as_titled &= k != AT_0 || (ours.median < 0.25) == RULES[m].good_at_0;
            as_titled &= k != AT_1 || (ours.median > 0.14) == RULES[m].cuts_traces;
            triad_series_interval(our_points[k], m - 0.15, ours);
            triad_series_interval(known_points[k], m + 0.15, known);
            triad_table_row(table, "%s|%s|%.4f|%.4f|%.4f|%.4f|%+.1f", RULES[m].rule, COLUMN[k].label, ours.median,
                            ours.high - ours.median, known.median, known.high - known.median, gap);
            draw_sensitivity(panel, COLUMN[k], instances, count);
        }
    }
    triad_study_claim(study, close,
                      "Within sampling error, yes. The best results of %d methods, over %ld settings, are within "
                      "%.1f combined standard errors of a rerun with the authors' features and seeds. Of these %d "
                      "comparisons %d are distinct, and all share the same %d draws of features.",
                      METHODS, total, largest, COLUMNS * METHODS, count_distinct(means, COLUMNS * METHODS), RUNS);
    triad_study_claim(
        study, as_titled,
        "The emphatic and proximal rules do best at λ = 0, and those that cut traces do worst at λ = 1.");
    return triad_study_close(study);
}
