/* Every prediction rule on two counterexamples with the same settings, and then some with others. */
#include "triad.h"

#include <string.h>

struct tally {
    int rules, stable, stable_yet_lost;
    const char *cures; /* the rules whose runs stay bounded */
};

static double on_scale(double log10_error)
{
    return fmax(-8, fmin(log10_error, 26));
}

static struct tally compare_rules(triad_study *study, triad_figure *figure, const char *problem, const char *names)
{
    triad_settings s = triad_study_problem(study, problem);
    s.steps = 20000;
    s.runs = 48;
    s.checkpoints = 1;
    triad_panel *panel = triad_panel_add(figure, problem, (triad_axis){.names = names},
                                         (triad_axis){"final value error", TRIAD_LOG10, -9, 27});
    triad_series *by_verdict[] = {triad_series_add(panel, "expected update diverges", TRIAD_POINTS),
                                  triad_series_add(panel, "expected update is stable", TRIAD_POINTS)};
    triad_series *start = triad_series_add(panel, "initial error", TRIAD_GUIDE);
    triad_table *table = triad_table_add(
        study, triad_study_text(study, "remedies-%s", problem),
        triad_study_text(study,
                         "Every prediction rule on %s, over %ld runs of %ld steps with α = %g. The verdict is on "
                         "the expected update. A run counts as diverged once its value error passes %.0f.",
                         problem, s.runs, s.steps, s.alpha, triad_study_run(study, s)->diverged_error),
        "rule|verdict|margin|a typical run|diverged runs|median final error");
    struct tally tally = {.cures = " "};
    for (; triad_rule_at(tally.rules).name && !triad_rule_at(tally.rules).control; tally.rules++) {
        s.rule = triad_rule_at(tally.rules).name;
        triad_error none = {0}; /* a rule of your own may have no verdict */
        const triad_analysis *analysis = triad_analyze(s, 0, &none);
        const triad_curve *curve = triad_study_run(study, s);
        const triad_conclusion *conclusion = triad_study_conclude(study, s);
        const bool stable = analysis && analysis->verdict == TRIAD_STABLE;
        const triad_band error = curve->final.log10_rmsve;
        tally.stable += stable;
        tally.stable_yet_lost += conclusion->cause == TRIAD_NOISE;
        tally.cures = conclusion->outcome == TRIAD_BOUNDED && !curve->final.diverged_runs
                          ? triad_study_text(study, "%s%s ", tally.cures, s.rule)
                          : tally.cures;
        triad_figure_settings(figure, s);
        triad_series_interval(by_verdict[stable], tally.rules,
                              (triad_band){on_scale(error.low), on_scale(error.median), on_scale(error.high)});
        triad_series_point(start, tally.rules, curve->checkpoints->log10_rmsve.median);
        triad_table_row(table, "%s|%s|%.4g|%s|%.0f%%|%s", s.rule,
                        triad_verdict_name(analysis ? analysis->verdict : TRIAD_NO_VERDICT),
                        analysis ? analysis->margin : NAN, conclusion->label,
                        100.0 * (double)curve->final.diverged_runs / (double)s.runs,
                        triad_study_power(study, error.median));
        triad_free(analysis);
    }
    return tally;
}

/* Adds a row for one rule with one setting changed. True if it blows up for this cause, or has none and improves.
 */
static bool behaves(triad_study *study, triad_table *table, const char *problem, const char *rule,
                    const char *setting, const char *value, triad_cause cause)
{
    triad_settings s = triad_study_problem(study, problem);
    s.rule = rule;
    s.steps = 50000;
    s.runs = 16;
    s.checkpoints = 1;
    triad_set(&s, setting, value, triad_study_error(study));
    const triad_conclusion *conclusion = triad_study_conclude(study, s);
    const triad_curve *curve = triad_study_run(study, s);
    triad_table_row(table, "%s|%s|%s = %s|%s|%s", problem, rule, setting, value, conclusion->label,
                    triad_study_power(study, curve->final.log10_rmsve.median));
    const double gain = curve->final.log10_rmsve.median - curve->checkpoints->log10_rmsve.median;
    return cause == TRIAD_NO_CAUSE ? conclusion->outcome == TRIAD_BOUNDED && gain < 0
                                   : conclusion->cause == cause && gain > 3;
}

static void change_settings(triad_study *study)
{
    triad_table *table = triad_table_add(
        study, "remedies-settings",
        "One setting changed at a time; the values are ours. The error is the median of 16 runs of 50000 steps.",
        "problem|rule|setting|a typical run|median final error");
    bool holds = behaves(study, table, "baird", "tdc", "eta", "0.1", TRIAD_DRIFT);
    holds &= behaves(study, table, "baird", "gtd2", "alpha", "0.05", TRIAD_NOISE);
    triad_study_claim(study, holds,
                      "The settings matter. On the star TDC diverges if its correction learns too slowly, and "
                      "GTD2's runs do if the step is too large for their noise.");
    holds = behaves(study, table, "theta-2theta", "tdrc", "beta", "1", TRIAD_DRIFT);
    holds &= behaves(study, table, "theta-2theta", "tdrc", "beta", "0.1", TRIAD_NO_CAUSE);
    triad_study_claim(study, holds, "On θ → 2θ TDRC diverges at its default β, and converges at a tenth of it.");

    static const char *const CLIPPED[] = {"tb", "vtrace", "abtd", "vtrace_clip"};
    holds = true;
    for (int k = 0; k < TRIAD_COUNT(CLIPPED); k++) {
        holds &= behaves(study, table, "theta-2theta", CLIPPED[k], "lambda", "1", TRIAD_NO_CAUSE);
        holds &= behaves(study, table, "baird", CLIPPED[k], "lambda", "1", TRIAD_DRIFT);
    }
    triad_study_claim(
        study, holds,
        "At λ = 1 the rules that clip or cut their traces cure θ → 2θ at its own discount, but not the star.");
}

int main(int argc, char **argv)
{
    triad_study *study =
        triad_study_open((triad_topic){"remedies", "Which rules stop the divergence?", 510}, argc, argv);
    const char *names = triad_rule_at(0).name;
    for (int i = 1; triad_rule_at(i).name && !triad_rule_at(i).control; i++) {
        names = triad_study_text(study, "%s|%s", names, triad_rule_at(i).name);
    }
    triad_figure *figure = triad_figure_add(
        study, "remedies", 1, "At these settings GTD, TDC and the residual rules stay bounded on both problems");
    triad_figure_caption(figure, "Each point is the median over runs, with the 5th to 95th percentile. Errors "
                                 "beyond 1e-8 and 1e26 are drawn there. "
                                 "No rule is tuned, and with λ = 0 tb, vtrace and abtd are TD itself. Bounded need "
                                 "not mean accurate: on the star most errors have hardly fallen.");
    const struct tally star = compare_rules(study, figure, "baird", names);
    const struct tally pair = compare_rules(study, figure, "theta-2theta", names);
    static const char *const CURES[] = {" gtd ", " gtd2 ", " tdc ", " rg ", " residual "};
    bool as_titled = true;
    for (int i = 0; i < TRIAD_COUNT(CURES); i++) {
        as_titled &= strstr(star.cures, CURES[i]) && strstr(pair.cures, CURES[i]);
    }
    triad_study_claim(study, as_titled,
                      "At the default settings, GTD, GTD2, TDC and the residual rules do so on both problems. Of "
                      "all %d prediction rules, "
                      "the expected update of %d is stable on Baird's star, and of %d on θ → 2θ.",
                      star.rules, star.stable, pair.stable);
    triad_study_claim(study, star.stable_yet_lost > 0,
                      "That is no promise about sampled runs: on the star, noise makes a typical run blow up with "
                      "%d of the stable rules.",
                      star.stable_yet_lost);
    change_settings(study);
    return triad_study_close(study);
}
