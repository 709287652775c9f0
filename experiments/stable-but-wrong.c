/* Two problems on which TD's expected update converges, to values far worse than its features could give. */
#include "triad.h"

static void kolter(triad_study *study, triad_figure *figure)
{
    const triad_settings s = triad_study_problem(study, "kolter");
    triad_panel *panel = triad_panel_add(figure, "Kolter: off-policy",
                                         (triad_axis){"share of updates in state a", TRIAD_LINEAR, 0.4, 0.75},
                                         (triad_axis){"value error at the limit", TRIAD_LOG});
    triad_series *limit = triad_series_add(panel, "td", TRIAD_LINE);
    triad_series *best = triad_series_add(panel, "exact best fit", TRIAD_LINE);
    double worst = 0;
    double edge = NAN;
    for (int thousandths = 400; thousandths <= 750; thousandths++) {
        const triad_analysis *analysis = triad_study_analyze(
            study,
            triad_study_vary(study, s, "distribution: {a: %d/1000, b: %d/1000}", thousandths, 1000 - thousandths),
            TRIAD_EXPLAIN);
        if (analysis->verdict != TRIAD_STABLE) {
            edge = thousandths / 1000.0;
            triad_panel_mark(panel, edge, "TD diverges beyond");
            break;
        }
        worst = fmax(worst, analysis->limit_rmsve);
        triad_series_point(limit, thousandths / 1000.0, analysis->limit_rmsve);
        triad_series_point(best, thousandths / 1000.0, analysis->best_rmsve);
    }
    const triad_analysis *own = triad_study_analyze(study, s, TRIAD_EXPLAIN);
    triad_figure_theory(figure, s);
    triad_study_claim(study,
                      own->limit_rmsve > 100 * own->best_rmsve && worst > 10 * own->limit_rmsve && isfinite(edge),
                      "Not always. On Kolter's two states, the expected update of off-policy TD converges to an "
                      "error of %.3g where the feature allows %.2g. As the updates shift further that error passes "
                      "%.2g, and at a share of %g the update diverges.",
                      own->limit_rmsve, own->best_rmsve, worst, edge);
}

/* Returns the limit's error at lambda = 0 over that at 1. */
static double bertsekas(triad_study *study, triad_figure *figure, const char *problem, const char *title)
{
    triad_settings s = triad_study_problem(study, problem);
    triad_panel *panel =
        triad_panel_add(figure, title, (triad_axis){"λ"}, (triad_axis){"value error at the limit"});
    triad_series *limit = triad_series_add(panel, "td", TRIAD_LINE);
    triad_series *best = triad_series_add(panel, "exact best fit", TRIAD_LINE);
    double errors[51];
    for (int k = 0; k <= 50; k++) {
        s.lambda = k / 50.0;
        const triad_analysis *analysis = triad_study_analyze(study, s, TRIAD_EXPLAIN);
        errors[k] = analysis->limit_rmsve;
        triad_series_point(limit, s.lambda, errors[k]);
        triad_series_point(best, s.lambda, analysis->best_rmsve);
        triad_figure_theory(figure, s);
    }
    triad_panel_range(panel, 0, 1.05 * errors[0]);
    return errors[0] / errors[50];
}

int main(int argc, char **argv)
{
    triad_study *study = triad_study_open(
        (triad_topic){"stable-but-wrong", "If TD converges, is its answer good?", 630}, argc, argv);
    triad_figure *figure =
        triad_figure_add(study, "stable-but-wrong", 3, "TD's limit can be far worse than the best fit");
    triad_figure_caption(figure, "All limits are exact. Kolter's values are the source's, and the feature 1.051 "
                                 "and the shares ours. Bertsekas's two cases are our reconstruction.");
    kolter(study, figure);
    const double a = bertsekas(study, figure, "bertsekas-a", "Bertsekas: case a");
    const double b = bertsekas(study, figure, "bertsekas", "Bertsekas: case b");
    triad_study_claim(study, a > 1.5 && b > 1.5,
                      "Bootstrapping is biased even on-policy: in the two cases of Bertsekas's line, the error at "
                      "TD(0)'s limit is %.1f and %.1f times that at TD(1)'s.",
                      a, b);
    return triad_study_close(study);
}
