/* Problems on which TD is stable, three of them with all three ingredients. */
#include "triad.h"

static const struct {
    const char *problem, *has;
} CONTROLS[] = {{"boyan-chain", "on-policy"},
                {"walk-tabular", "a table"},
                {"walk-inverted", "all three"},
                {"walk-dependent", "all three"},
                {"collision", "all three"}};

int main(int argc, char **argv)
{
    triad_study *study = triad_study_open(
        (triad_topic){"controls", "Do the three ingredients together always diverge?", 350}, argc, argv);
    triad_figure *figure =
        triad_figure_add(study, "controls", 3, "The triad permits divergence without forcing it");
    triad_figure_caption(figure, "The problems are the sources'; the step sizes are ours. With a constant step "
                                 "size, noise keeps sampled runs from settling exactly.");
    triad_table *table = triad_table_add(study, "control-limits", "The expected update of TD(0), exactly.",
                                         "problem|has|verdict|margin|error at the limit|best error");
    int stable = 0;
    for (int p = 0; p < TRIAD_COUNT(CONTROLS); p++) {
        triad_settings s = triad_study_problem(study, CONTROLS[p].problem);
        const triad_analysis *analysis = triad_study_analyze(study, s, TRIAD_EXPLAIN);
        triad_panel *panel = triad_panel_of(
            figure, triad_study_text(study, "%s\n(%s)", CONTROLS[p].problem, CONTROLS[p].has), TRIAD_VALUE_ERROR);
        s.log_time = true;
        triad_panel_range(panel, -2, 1.3);
        const triad_curve *sampled = triad_study_run(study, s);
        triad_panel_curve(panel, "td", sampled);
        s.expected = true;
        triad_panel_curve(panel, "td", triad_study_run(study, s));
        triad_table_row(table, "%s|%s|%s|%.4g|%.4f|%.4f", CONTROLS[p].problem, CONTROLS[p].has,
                        triad_verdict_name(analysis->verdict), analysis->margin, analysis->limit_rmsve,
                        analysis->best_rmsve);
        stable += analysis->verdict == TRIAD_STABLE &&
                  triad_study_conclude(study, sampled->settings)->outcome == TRIAD_BOUNDED &&
                  sampled->final.log10_rmsve.median < sampled->checkpoints->log10_rmsve.median;
    }
    triad_study_claim(study, stable == TRIAD_COUNT(CONTROLS),
                      "No. On all %d of these standard problems TD's expected update is stable, and sampled runs "
                      "stay bounded and lower their error, although two of the walks and the Collision task "
                      "bootstrap off-policy with approximation.",
                      stable);
    return triad_study_close(study);
}
