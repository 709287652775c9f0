/* Every prediction rule on two counterexamples with the same settings, and then some with others. */
#include "triad.h"

#include <string.h>

static const char *const CURES[] = {"gtd", "gtd2", "tdc", "rg", "residual"}; /* those that the finding names */

struct tally {
    int rules, with_verdict, stable, noisy, cures;
};

static bool is_prediction_rule(int index)
{
    return triad_rule_at(index).name && !triad_rule_at(index).control;
}

static bool is_named_as_cure(const char *rule)
{
    for (int k = 0; k < TRIAD_COUNT(CURES); k++) {
        if (strcmp(rule, CURES[k]) == 0) {
            return true;
        }
    }
    return false;
}

static triad_axis axis_of_rules(triad_study *study)
{
    triad_axis axis = {.names = triad_rule_at(0).name};
    for (int k = 1; is_prediction_rule(k); k++) {
        axis.names = triad_study_text(study, "%s|%s", axis.names, triad_rule_at(k).name);
    }
    return axis;
}

/* A rule that has no verdict is no error here, so this does not go through the study. */
static triad_verdict verdict_of(triad_study *study, triad_settings s, const char **margin)
{
    const triad_analysis *analysis = triad_analyze(s, 0, NULL);
    const triad_verdict verdict = analysis ? analysis->verdict : TRIAD_NO_VERDICT;
    *margin = verdict == TRIAD_NO_VERDICT ? "" : triad_study_text(study, "%.4g", analysis->margin);
    triad_free(analysis);
    return verdict;
}

static struct tally compare_rules(triad_study *study, triad_figure *figure, const char *problem)
{
    triad_settings td = triad_study_problem(study, problem);
    td.steps = 20000;
    td.runs = 48;
    td.checkpoints = 1;
    triad_panel *panel = triad_panel_add(figure, problem, axis_of_rules(study),
                                         (triad_axis){"final value error", TRIAD_LOG10, -10, 27});
    triad_series *diverging = triad_series_add(panel, "expected update diverges", TRIAD_POINTS);
    triad_series *stable = triad_series_add(panel, "expected update is stable", TRIAD_POINTS);
    triad_series *undecided = triad_series_add(panel, "no verdict either way", TRIAD_POINTS);
    triad_series *start = triad_series_add(panel, "initial error", TRIAD_GUIDE);
    triad_table *table = triad_table_add(
        study, triad_study_text(study, "remedies-%s", problem),
        triad_study_text(study,
                         "Every prediction rule on %s, over %ld runs of %ld steps with α = %g. The verdict is on "
                         "the expected update; a rule without one is judged by its runs alone. A run counts as "
                         "diverged once its value error passes %.0f.",
                         problem, td.runs, td.steps, td.alpha, triad_study_run(study, td)->diverged_error),
        "rule|verdict|margin|a typical run|diverged runs (%)|median final error");
    struct tally tally = {0};
    for (int k = 0; is_prediction_rule(k); k++) {
        const triad_settings s = triad_with_rule(td, triad_rule_at(k).name, triad_study_error(study));
        const char *margin = NULL;
        const triad_verdict verdict = verdict_of(study, s, &margin);
        const triad_curve *curve = triad_study_run(study, s);
        const triad_conclusion *conclusion = triad_study_conclude(study, s);
        tally.rules++;
        tally.with_verdict += verdict != TRIAD_NO_VERDICT;
        tally.stable += verdict == TRIAD_STABLE;
        tally.noisy += verdict == TRIAD_STABLE && conclusion->cause == TRIAD_NOISE;
        tally.cures +=
            is_named_as_cure(s.rule) && conclusion->outcome == TRIAD_BOUNDED && !curve->final.diverged_runs;

        triad_series *points = verdict == TRIAD_STABLE ? stable : verdict == TRIAD_DIVERGES ? diverging : undecided;
        triad_series_interval(points, k, curve->final.log10_rmsve);
        triad_series_point(start, k, curve->checkpoints->log10_rmsve.median);
        triad_figure_settings(figure, s);
        triad_table_row(table, "%s|%s|%s|%s|%.0f|%s", s.rule, triad_verdict_name(verdict), margin,
                        conclusion->label, 100.0 * (double)curve->final.diverged_runs / (double)s.runs,
                        triad_study_power(study, curve->final.log10_rmsve.median));
    }
    return tally;
}

/* Adds a row for a rule with one setting changed. True if it blows up for `cause`, or improves without one. */
static bool behaves(triad_study *study, triad_table *table, const char *problem, const char *rule,
                    const char *setting, double value, triad_cause cause)
{
    triad_settings s = triad_study_problem(study, problem);
    s.rule = rule;
    s.steps = 50000;
    s.runs = 16;
    s.checkpoints = 1;
    triad_set_number(&s, setting, value, triad_study_error(study));
    const triad_conclusion *conclusion = triad_study_conclude(study, s);
    const triad_curve *curve = triad_study_run(study, s);
    triad_table_row(table, "%s|%s|%s|%g|%s|%s", problem, rule, setting, value, conclusion->label,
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
        "problem|rule|setting|value|a typical run|median final error");
    bool holds = behaves(study, table, "baird", "tdc", "eta", 0.1, TRIAD_DRIFT);
    holds &= behaves(study, table, "baird", "gtd2", "alpha", 0.05, TRIAD_NOISE);
    triad_study_claim(study, holds,
                      "The settings matter. On the star TDC diverges if its correction learns too slowly, and "
                      "GTD2's runs do if the step is too large for their noise.");
    holds = behaves(study, table, "theta-2theta", "tdrc", "beta", 1, TRIAD_DRIFT);
    holds &= behaves(study, table, "theta-2theta", "tdrc", "beta", 0.1, TRIAD_NO_CAUSE);
    triad_study_claim(study, holds, "On θ → 2θ TDRC diverges at its default β, and converges at a tenth of it.");

    static const char *const CLIPPED[] = {"tb", "vtrace", "abtd", "vtrace_clip"};
    holds = true;
    for (int k = 0; k < TRIAD_COUNT(CLIPPED); k++) {
        holds &= behaves(study, table, "theta-2theta", CLIPPED[k], "lambda", 1, TRIAD_NO_CAUSE);
        holds &= behaves(study, table, "baird", CLIPPED[k], "lambda", 1, TRIAD_DRIFT);
    }
    triad_study_claim(
        study, holds,
        "At λ = 1 the rules that clip or cut their traces cure θ → 2θ at its own discount, but not the star.");
}

int main(int argc, char **argv)
{
    triad_study *study =
        triad_study_open((triad_topic){"remedies", "Which rules stop the divergence?", 510}, argc, argv);
    triad_figure *figure = triad_figure_add(
        study, "remedies", 1, "At these settings GTD, TDC and the residual rules stay bounded on both problems");
    triad_figure_caption(
        figure, "Each point is the median over runs, with the 5th to 95th percentile. Errors beyond 1e-8 and 1e26 "
                "are drawn there. No rule is tuned, and with λ = 0 tb, vtrace, abtd and true_online_td are TD "
                "itself. Bounded need not mean accurate: on the star most errors have hardly fallen.");
    triad_figure_limits(figure, -8, 26);
    const struct tally star = compare_rules(study, figure, "baird");
    const struct tally pair = compare_rules(study, figure, "theta-2theta");
    triad_study_claim(study,
                      star.cures == TRIAD_COUNT(CURES) && pair.cures == TRIAD_COUNT(CURES) &&
                          star.with_verdict == pair.with_verdict,
                      "At the default settings, GTD, GTD2, TDC and the residual rules do so on both problems. Of "
                      "all %d prediction rules, %d have an exact verdict: the expected update of %d is stable on "
                      "Baird's star, and of %d on θ → 2θ.",
                      star.rules, star.with_verdict, star.stable, pair.stable);
    triad_study_claim(study, star.noisy > 0,
                      "That is no promise about sampled runs: on the star, noise makes a typical run blow up with "
                      "%d of the stable rules.",
                      star.noisy);
    change_settings(study);
    return triad_study_close(study);
}
