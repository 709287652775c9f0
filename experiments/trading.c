/* The triad on a problem with a purpose: valuing a bold trading policy from a cautious desk's data. */
#include "triad.h"

enum { RAW, QUADRATIC, CUBIC };
static const struct {
    const char *name, *problem;
} FEATURES[] = {{"raw", "trading-raw"}, {"quadratic", "trading"}, {"cubic", "trading-cubic"}};
static const double GAMMAS[] = {0.9, 0.95, 0.98, 0.99, 0.999};
static const double CAUTIONS[] = {0, 0.15, 0.3, 0.45, 0.6};
enum { SIDE = 17 };

/* The built-in desk, with another chance that it sells for certain at the limit and beyond. */
static triad_settings with_caution(triad_study *study, triad_settings s, double caution)
{
    const char *rows = "behaviour:";
    for (int state = 0; state < SIDE * SIDE; state++) {
        const double other = (1 - caution * fmin(1, state % SIDE * 2.0 / (SIDE - 1))) / 3;
        rows = triad_study_text(study, "%s\n m%dq%d: {sell: %g, hold: %g, buy: %g}", rows, state / SIDE,
                                state % SIDE, 1 - 2 * other, other, other);
    }
    return triad_study_vary(study, s, "%s", rows);
}

struct map {
    int diverging;
    bool recovers; /* a longer horizon makes TD stable again somewhere */
};

static struct map map_verdicts(triad_study *study, triad_figure *figure, const char *title, triad_settings s)
{
    triad_panel *panel =
        triad_panel_add(figure, title, (triad_axis){"discount γ", .names = "0.9|0.95|0.98|0.99|0.999"},
                        (triad_axis){"caution of the desk", .names = "0|0.15|0.3|0.45|0.6"});
    triad_series *diverging = triad_series_add(panel, "diverges", TRIAD_POINTS);
    triad_series *stable = triad_series_add(panel, "stable", TRIAD_POINTS);
    struct map map = {0};
    for (int row = 0; row < TRIAD_COUNT(CAUTIONS); row++) {
        triad_settings desk = with_caution(study, s, CAUTIONS[row]);
        bool diverged = false;
        for (int column = 0; column < TRIAD_COUNT(GAMMAS); column++) {
            desk.gamma = GAMMAS[column];
            const bool diverges = triad_study_analyze(study, desk, 0)->verdict == TRIAD_DIVERGES;
            triad_series_point(diverges ? diverging : stable, column, row);
            triad_figure_theory(figure, desk);
            map.diverging += diverges;
            map.recovers |= diverged && !diverges;
            diverged = diverges;
        }
    }
    return map;
}

enum { TD, TDC, GTD2, TDRC, ETD, RG };

static void try_remedies(triad_study *study, triad_settings s)
{
    static const char *const RULES[] = {"td", "tdc", "gtd2", "tdrc", "etd", "rg"};
    triad_figure *figure =
        triad_figure_of_curves(study, "trading-remedies", "The gradient rules keep the trading values bounded");
    triad_table *table = triad_table_add(study, "trading-limits",
                                         "Each rule with quadratic features. The verdict and the limit are the "
                                         "expected update's; the last column is the median of sampled runs.",
                                         "rule|verdict|error at the limit|best error|final error of runs");
    triad_figure_caption(figure, "Emphatic TD leaves the panels at once, and goes on growing. The errors of tdc, "
                                 "gtd2 and rg overlap: they stay bounded, but hardly fall.");
    s.runs = 16;
    triad_figure_limits(figure, 0, 7);
    const triad_curve *curves[TRIAD_COUNT(RULES)];
    const triad_analysis *analyses[TRIAD_COUNT(RULES)];
    for (int k = 0; k < TRIAD_COUNT(RULES); k++) {
        s.rule = RULES[k];
        const triad_analysis *analysis = analyses[k] = triad_study_analyze(study, s, TRIAD_EXPLAIN);
        curves[k] = triad_study_run(study, s);
        triad_figure_curve(figure, s.rule, curves[k]);
        triad_table_row(table, "%s|%s|%s|%.3g|%s", s.rule, triad_verdict_name(analysis->verdict),
                        analysis->limit ? triad_study_text(study, "%.3g", analysis->limit_rmsve) : "",
                        analysis->best_rmsve, triad_study_power(study, curves[k]->final.log10_rmsve.median));
    }
    const double limit = analyses[TDC]->limit_rmsve;
    bool bounded = true;
    for (int k = TDC; k <= TDRC; k++) {
        bounded &= fabs(analyses[k]->limit_rmsve / limit - 1) < 1e-3 &&
                   curves[k]->final.log10_rmsve.high < log10(0.75 * limit);
    }
    triad_study_claim(
        study,
        triad_study_conclude(study, curves[TD]->settings)->cause == TRIAD_DRIFT && bounded &&
            limit > 10 * analyses[TDC]->best_rmsve,
        "With quadratic features at the built-in settings TD diverges. The expected updates of TDC, GTD2 and TDRC "
        "are stable, but their limit has an error of %.3g, where the features allow %.3g.",
        limit, analyses[TDC]->best_rmsve);

    s.rule = RULES[TDRC];
    s.alpha /= 10;
    s.steps *= 10;
    s.runs = 8;
    const double lucky = pow(10, curves[TDRC]->final.log10_rmsve.median);
    const double gentle = pow(10, triad_study_run(study, s)->final.log10_rmsve.median);
    triad_study_claim(study, lucky < limit / 5 && gentle > limit / 2,
                      "TDRC's runs end near %.2g only by an accident of the step size: with a tenth of it, and ten "
                      "times the steps, they end near %.0f.",
                      lucky, gentle);
    triad_study_claim(study, analyses[ETD]->limit_rmsve < limit / 10 && curves[ETD]->final.log10_norm.median > 10,
                      "Emphatic TD's limit has an error of %.3g, but its sampled runs blow up.",
                      analyses[ETD]->limit_rmsve);
}

int main(int argc, char **argv)
{
    triad_study *study =
        triad_study_open((triad_topic){"trading", "Can it happen with ordinary features?", 360}, argc, argv);
    triad_figure *figure =
        triad_figure_add(study, "trading-verdicts", 3,
                         "With polynomial features, a higher degree and a longer horizon bring divergence");
    triad_figure_caption(
        figure, "Exact verdicts on the expected update of TD(0). The problem is ours, and we chose its numbers so "
                "that both verdicts occur. Caution 0.3 is the built-in desk's; at 0 the desk acts at random.");
    int diverging[TRIAD_COUNT(FEATURES)];
    bool recovers = false;
    for (int k = 0; k < TRIAD_COUNT(FEATURES); k++) {
        triad_settings s = triad_study_problem(study, FEATURES[k].problem);
        const struct map map = map_verdicts(study, figure, FEATURES[k].name, s);
        diverging[k] = map.diverging;
        recovers |= map.recovers;
        s.runs = 8;
        s.steps = 15000;
        s.alpha *= 4; /* rollouts have no ratios to make room for */
        if (k != CUBIC) {
            triad_study_ablate(study, triad_study_text(study, "trading-%s", FEATURES[k].name), s);
        }
    }
    triad_study_claim(
        study, !recovers && diverging[RAW] < diverging[QUADRATIC] && diverging[QUADRATIC] < diverging[CUBIC],
        "It can, at long horizons. Of %d settings, TD's expected update diverges in %d with the raw features, %d "
        "with quadratic ones and %d with cubic ones.",
        TRIAD_COUNT(GAMMAS) * TRIAD_COUNT(CAUTIONS), diverging[RAW], diverging[QUADRATIC], diverging[CUBIC]);
    triad_settings tiles = triad_study_problem(study, "trading-tiles");
    tiles.gamma = GAMMAS[TRIAD_COUNT(GAMMAS) - 1];
    triad_study_claim(study, triad_study_analyze(study, tiles, 0)->verdict == TRIAD_STABLE,
                      "Richness alone is not the cause: tiles are richer still, and with the built-in desk they "
                      "are stable at γ = %g.",
                      tiles.gamma);
    try_remedies(study, triad_study_problem(study, "trading"));
    return triad_study_close(study);
}
