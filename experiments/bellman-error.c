/* The expected update of a residual-gradient rule is stable, but its limit may not be the true values. */
#include "triad.h"

enum { TD, RG, RESIDUAL };
static const char *const RULES[] = {"td", "rg", "residual"};

/* Fills in each rule's value error at its limit, and returns how far from those the median runs end. */
static double find_limits(triad_study *study, triad_figure *figure, triad_table *table, const char *problem,
                          double errors[])
{
    triad_settings s = triad_study_problem(study, problem);
    triad_panel *panel = triad_panel_of(figure, problem, TRIAD_VALUE_ERROR);
    triad_panel_range(panel, -2.5, 0);
    double gap = 0;
    for (int k = 0; k < TRIAD_COUNT(RULES); k++) {
        s.rule = RULES[k];
        const triad_analysis *analysis = triad_study_analyze(study, s, TRIAD_EXPLAIN);
        errors[k] = analysis->limit_rmsve;
        const triad_curve *curve = triad_study_run(study, s);
        gap = fmax(gap, fabs(pow(10, curve->final.log10_rmsve.median) - errors[k]));
        triad_panel_curve(panel, s.rule, curve);
        triad_table_row(table, "%s|%s|%.3f|%.3f|%.3f|%.3f", problem, s.rule, fabs(analysis->limit[0]),
                        fabs(analysis->limit[1]), fabs(analysis->limit[2]), errors[k]);
    }
    return gap;
}

int main(int argc, char **argv)
{
    triad_study *study = triad_study_open(
        (triad_topic){"bellman-error", "Why not just descend the Bellman error?", 650}, argc, argv);
    triad_figure *figure =
        triad_figure_add(study, "bellman-error", 2, "Residual-gradient rules can converge to the wrong values");
    triad_figure_caption(figure, "Examples 11.2 and 11.3 of [@sutton2018reinforcement]; the step size is ours. rg "
                                 "uses one sample of the next state, and residual two. On A-presplit they "
                                 "coincide, and the best fit has an error too, because A1 and A2 look alike.");
    triad_table *table =
        triad_table_add(study, "bellman-limits", "The exact limits. The true values of B and C are 1 and 0.",
                        "problem|rule|A|B|C|value error");
    double split[TRIAD_COUNT(RULES)];
    double presplit[TRIAD_COUNT(RULES)];
    const double split_gap = find_limits(study, figure, table, "a-split", split);
    const double presplit_gap = find_limits(study, figure, table, "a-presplit", presplit);
    triad_study_claim(
        study, split[TD] < 1e-9 && split[RG] > 0.1 && split[RESIDUAL] < 1e-9,
        "Because that takes two samples of the next state. With one, on A-split and with a table, the expected "
        "update settles at an error of %.3f, while those of TD and double sampling find the true values.",
        split[RG]);
    triad_study_claim(study,
                      presplit[RESIDUAL] > presplit[TD] + 0.01 && fabs(presplit[RESIDUAL] - presplit[RG]) < 1e-9,
                      "And the Bellman error's own minimum can be in the wrong place: on A-presplit double "
                      "sampling settles at %.3f, against TD's %.3f.",
                      presplit[RESIDUAL], presplit[TD]);
    triad_study_claim(study, split_gap < 0.05 && presplit_gap < 0.05,
                      "The median errors of sampled runs end within %.3f of these limits.",
                      fmax(split_gap, presplit_gap));
    return triad_study_close(study);
}
