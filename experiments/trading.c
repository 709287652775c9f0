/* The triad on a problem with a purpose: valuing a bold trading policy from a cautious desk's data. */
#include "triad.h"

static const char *const FEATURES[][2] = {
    {"raw", "trading-raw"}, {"quadratic", "trading"}, {"cubic", "trading-cubic"}};
static const double GAMMAS[] = {0.8, 0.9, 0.95, 0.98, 0.99};
static const double SELLING[] = {0.325, 0.35, 0.4, 0.45, 0.5}; /* against 0.35 for holding */

/* Returns in how many settings TD diverges. */
static int map_verdicts(triad_study *study, triad_figure *figure, const char *title, triad_settings s)
{
    triad_panel *panel =
        triad_panel_add(figure, title, (triad_axis){"discount γ", .names = "0.8|0.9|0.95|0.98|0.99"},
                        (triad_axis){"how often the desk sells", .names = "0.325|0.35|0.4|0.45|0.5"});
    triad_series *points[] = {triad_series_add(panel, "diverges", TRIAD_POINTS),
                              triad_series_add(panel, "stable", TRIAD_POINTS)};
    int diverging = 0;
    for (int row = 0; row < TRIAD_COUNT(SELLING); row++) {
        triad_settings desk = triad_study_vary(study, s, "behaviour: {sell: %g, hold: 0.35, buy: %g}", SELLING[row],
                                               0.65 - SELLING[row]);
        for (int column = 0; column < TRIAD_COUNT(GAMMAS); column++) {
            desk.gamma = GAMMAS[column];
            const bool diverges = triad_study_analyze(study, desk, 0)->verdict == TRIAD_DIVERGES;
            triad_series_point(points[!diverges], column, row);
            triad_figure_settings(figure, desk);
            diverging += diverges;
        }
    }
    return diverging;
}

static void try_remedies(triad_study *study, triad_settings s)
{
    static const char *const RULES[] = {"td", "tdc", "gtd2", "tdrc", "etd", "rg"};
    triad_figure *figure =
        triad_figure_of_curves(study, "trading-remedies", "The gradient rules keep the trading values bounded");
    triad_table *table = triad_table_add(study, "trading-limits", "Each rule with quadratic features, exactly.",
                                         "rule|verdict|error at the limit|best error");
    s.runs = 16;
    s.log_time = true;
    for (int k = 0; k < TRIAD_COUNT(RULES); k++) {
        s.rule = RULES[k];
        const triad_analysis *analysis = triad_study_analyze(study, s, TRIAD_EXPLAIN);
        triad_figure_curve(figure, s.rule, triad_study_run(study, s));
        triad_table_row(table, "%s|%s|%s|%.3g", s.rule, triad_verdict_name(analysis->verdict),
                        analysis->limit ? triad_study_text(study, "%.3g", analysis->limit_rmsve) : "none",
                        analysis->best_rmsve);
    }
}

int main(int argc, char **argv)
{
    triad_study *study = triad_study_open(
        (triad_topic){"trading", "Does it happen outside of made-up counterexamples?", 360}, argc, argv);
    triad_figure *map =
        triad_figure_add(study, "trading-verdicts", 3,
                         "Richer features, a longer horizon and a more cautious desk all favour divergence");
    triad_figure_caption(map, "Exact verdicts on TD(0). The problem and the settings are ours. The desk holds 35%% "
                              "of the time, and buys when it neither holds nor sells.");
    int diverging[TRIAD_COUNT(FEATURES)];
    for (int k = 0; k < TRIAD_COUNT(FEATURES); k++) {
        triad_settings s = triad_study_problem(study, FEATURES[k][1]);
        diverging[k] = map_verdicts(study, map, FEATURES[k][0], s);
        s.runs = 8;
        s.steps = 50000;
        if (k < 2) {
            triad_study_ablate(study, triad_study_text(study, "trading-%s", FEATURES[k][0]), s);
        }
    }
    triad_study_claim(study, diverging[0] < diverging[1] && diverging[1] <= diverging[2],
                      "It can. Of 25 settings, TD diverges in %d with the raw features, %d with quadratic ones and "
                      "%d with cubic ones.",
                      diverging[0], diverging[1], diverging[2]);
    try_remedies(study, triad_study_problem(study, "trading"));
    return triad_study_close(study);
}
