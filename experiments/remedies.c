/* Every prediction rule on two counterexamples with the same settings, and then some with others. */
#include "triad.h"

enum { STAR, PAIR, PROBLEMS, STEPS = 20000, RUNS = 48 };
enum { LOWEST = -12 }; /* the power of ten at which the axis begins */
static const char *const FILES[PROBLEMS] = {"baird", "theta-2theta"};
static const char *const NAMES[PROBLEMS] = {"Baird's star", "θ → 2θ"};

/* The rules that are drawn, and where the finding says that they stay bounded. */
static const struct {
    const char *rule, *label;
    bool holds[PROBLEMS];
} DRAWN[] = {{"lstd", "least squares (LSTD)", {true, true}},
             {"rg", "residual gradient", {true, true}},
             {"gtd2", "gradient TD (GTD2)", {true, true}},
             {"tdc", "gradient TD (TDC)", {true, true}},
             {"tdrc", "regularised TDC (TDRC)", {true, false}},
             {"etd", "emphatic TD", {false, true}},
             {"vtrace_clip", "clipped ratios (V-trace)", {false, false}},
             {"td", "no remedy (TD)", {false, false}}};

struct trial {
    const triad_curve *curve;
    const triad_conclusion *conclusion;
    double first, last; /* logarithms of the median error */
};

static triad_settings settings_of(triad_study *study, int problem, const char *rule)
{
    triad_settings s = triad_study_problem(study, FILES[problem]);
    s.steps = STEPS;
    s.runs = RUNS;
    s.checkpoints = 1;
    return triad_with_rule(s, rule, triad_study_error(study));
}

static struct trial trial_of(triad_study *study, triad_settings s)
{
    const triad_curve *curve = triad_study_run(study, s);
    return (struct trial){curve, triad_study_conclude(study, s), curve->checkpoints->log10_rmsve.median,
                          curve->final.log10_rmsve.median};
}

static bool improves(struct trial trial)
{
    return trial.conclusion->outcome == TRIAD_BOUNDED && trial.last < trial.first;
}

static bool blows_up(struct trial trial)
{
    return trial.conclusion->outcome == TRIAD_UNBOUNDED && trial.last > trial.first + 3;
}

static void draw_some_rules(triad_study *study)
{
    triad_figure *figure = triad_figure_add(
        study, "remedies", PROBLEMS, "A rule that stays bounded on one counterexample can blow up on another");
    triad_figure_subtitle(
        figure, "Sampled runs, not expected updates: the median of %d after %s updates, with no rule tuned", RUNS,
        triad_study_number(study, STEPS));
    triad_figure_caption(
        figure, "The first four rules hold on both problems, while TDRC and emphatic TD each hold on one and blow "
                "up on the other. On the star, only LSTD has reached the true values by the end of the run: "
                "bounded need not mean accurate. Emphatic TD's expected update converges on the star; it is noise "
                "that blows up its runs.");
    triad_figure_footnote(figure, "Value error: distance from the true values. Orange: blows up. Blue: stays "
                                  "bounded, even if it hardly learns.");
    triad_axis rules = {.names = DRAWN[0].label};
    for (int k = 1; k < TRIAD_COUNT(DRAWN); k++) {
        rules.names = triad_study_text(study, "%s|%s", rules.names, DRAWN[k].label);
    }
    rules.names = triad_study_text(study, "%s|before any learning", rules.names);
    bool as_listed = true;
    for (int p = 0; p < PROBLEMS; p++) {
        const triad_values *start = triad_study_evaluate(study, settings_of(study, p, "td"), NULL);
        triad_panel *panel =
            triad_panel_add(figure, NAMES[p], (triad_axis){"value error", TRIAD_LOG10, LOWEST, 24}, rules);
        triad_series *failed = triad_series_add(panel, NULL, TRIAD_POINTS);
        triad_series *held = triad_series_add(panel, NULL, TRIAD_POINTS);
        triad_series_name(failed, "blows up");
        triad_series_name(held, "stays bounded");
        triad_series *before = triad_series_add(panel, NULL, TRIAD_POINTS);
        triad_series_role(before, TRIAD_ANNOTATION);
        triad_series_tone(before, TRIAD_MUTED);
        triad_series_point(before, log10(start->rmsve), TRIAD_COUNT(DRAWN));
        triad_panel_mark(panel, log10(start->rmsve), NULL);
        triad_series_tone(failed, TRIAD_DIVERGING);
        triad_series_tone(held, TRIAD_SETTLING);
        for (int k = 0; k < TRIAD_COUNT(DRAWN); k++) {
            const triad_settings s = settings_of(study, p, DRAWN[k].rule);
            const struct trial trial = trial_of(study, s);
            as_listed &= DRAWN[k].holds[p] ? improves(trial) : blows_up(trial);
            as_listed &= p != STAR || (trial.last < -1) == (k == 0);
            triad_series *points = improves(trial) ? held : failed;
            triad_series_run(points, trial.curve);
            triad_series_point(points, trial.last, k);
            if (trial.last < LOWEST) {
                triad_panel_note(panel, LOWEST / 2.0, k, "← about 0");
            }
        }
    }
    triad_study_claim(
        study, as_listed,
        "At the default settings, TDC, GTD2, residual gradient and LSTD stay bounded on both problems.");
}

static void list_all_rules(triad_study *study)
{
    triad_table *table = triad_table_add(
        study, "remedies-all",
        triad_study_text(study,
                         "Every prediction rule on both counterexamples. It gives what a typical run does in the "
                         "long term, and the median value error after "
                         "%s steps, by when a slow blow-up may not yet show. The pair is θ → 2θ. With λ = 0, as "
                         "here, the rules that differ from TD only in their traces are TD itself.",
                         triad_study_number(study, STEPS)),
        "rule|on the star|error on the star|on the pair|error on the pair");
    int rules = 0;
    int on_both = 0;
    for (; triad_rule_at(rules).name && !triad_rule_at(rules).control; rules++) {
        const char *rule = triad_rule_at(rules).name;
        const struct trial star = trial_of(study, settings_of(study, STAR, rule));
        const struct trial pair = trial_of(study, settings_of(study, PAIR, rule));
        on_both += star.conclusion->outcome == TRIAD_BOUNDED && pair.conclusion->outcome == TRIAD_BOUNDED;
        triad_table_run(table, star.curve);
        triad_table_run(table, pair.curve);
        triad_table_row(table, "%s|%s|%s|%s|%s", triad_rule_title(rule), star.conclusion->label,
                        triad_study_power(study, star.last), pair.conclusion->label,
                        triad_study_power(study, pair.last));
    }
    triad_study_claim(study, on_both > 0 && on_both < rules, "Of all %d prediction rules, %d do.", rules, on_both);
}

struct change {
    int problem;
    const char *rule, *setting, *words;
    double value;
    triad_cause cause; /* of the blow-up that the finding reports, if any */
};

/* Adds a row for a rule with one setting changed, and returns whether it behaves as reported. */
static bool behaves(triad_study *study, triad_table *table, struct change change)
{
    triad_settings s = settings_of(study, change.problem, change.rule);
    s.steps = 50000;
    s.runs = 16;
    triad_set_number(&s, change.setting, change.value, triad_study_error(study));
    const struct trial trial = trial_of(study, s);
    triad_table_run(table, trial.curve);
    triad_table_row(table, "%s|%s %g|%s|%s", triad_rule_title(change.rule), change.words, change.value,
                    NAMES[change.problem], trial.conclusion->label);
    return change.cause == TRIAD_NO_CAUSE ? improves(trial)
                                          : blows_up(trial) && trial.conclusion->cause == change.cause;
}

static void change_settings(triad_study *study)
{
    triad_table *table = triad_table_add(study, "remedies-settings",
                                         "One setting can turn the outcome round. The values are our choice.",
                                         "rule|setting|problem|a typical run");
    bool holds =
        behaves(study, table, (struct change){STAR, "tdc", "eta", "correction's relative step", 0.1, TRIAD_DRIFT});
    holds &= behaves(study, table, (struct change){STAR, "gtd2", "alpha", "step size", 0.05, TRIAD_NOISE});
    holds &= behaves(study, table, (struct change){PAIR, "tdrc", "beta", "regulariser", 1, TRIAD_DRIFT});
    holds &= behaves(study, table, (struct change){PAIR, "tdrc", "beta", "regulariser", 0.1});

    static const char *const CLIPPED[] = {"tb", "vtrace", "abtd", "vtrace_clip"};
    for (int k = 0; k < TRIAD_COUNT(CLIPPED); k++) {
        holds &= behaves(study, table, (struct change){PAIR, CLIPPED[k], "lambda", "λ =", 1});
        holds &= behaves(study, table, (struct change){STAR, CLIPPED[k], "lambda", "λ =", 1, TRIAD_DRIFT});
    }
    for (int p = 0; p < PROBLEMS; p++) {
        holds &= behaves(study, table, (struct change){p, "td", "l2", "weight decay", 0.1, TRIAD_DRIFT});
        holds &= behaves(study, table, (struct change){p, "td", "l2", "weight decay", 0.5});
    }
    triad_study_claim(
        study, holds,
        "One setting can turn the outcome round: TDC drifts on the star if its second weights learn too slowly.");
}

int main(int argc, char **argv)
{
    triad_study *study =
        triad_study_open((triad_topic){"remedies", "Which rules stop the divergence?", 655}, argc, argv);
    draw_some_rules(study);
    list_all_rules(study);
    change_settings(study);
    return triad_study_close(study);
}
