/* Every remedy on the same four problems, each at the step size that suits it best. */
#include "triad.h"

enum { STEPS = 20000, RUNS = 16, CHECKPOINTS = 120, LEAST_POWER = -11, MOST_POWER = 2, MOST_OPTIONS = 2 };

static const struct remedy {
    const char *name, *section, *needs; /* the section is the experiment that explains it */
    struct {
        const char *name, *value;
    } options[MOST_OPTIONS];
    bool takes_no_steps;
} REMEDIES[] = {
    {"None (TD)", "step-size", "nothing", {{"rule", "td"}}},
    {"Replay, batches of 8", "replay", "a store; 8 times the work", {{"replay", "1000"}, {"batch", "8"}}},
    {"Target network, period 200", "target-networks", "a copy of the weights", {{"target-period", "200"}}},
    {"Weight decay of 0.5", "regularisation", "nothing", {{"l2", "0.5"}}},
    {"Gradient TD: TDC", "gradient-td", "second weights", {{"rule", "tdc"}}},
    {"Gradient TD: GTD2", "gradient-td-benchmark", "second weights", {{"rule", "gtd2"}}},
    {"Gradient TD: TDRC", "gradient-td-benchmark", "second weights", {{"rule", "tdrc"}}},
    {"Emphatic TD", "emphatic", "one number", {{"rule", "etd"}}},
    {"Long returns, λ = 0.95", "collision", "a trace", {{"lambda", "0.95"}}},
    {"Tree Backup, λ = 1", "collision", "a trace", {{"rule", "tb"}, {"lambda", "1"}}},
    {"Residual gradient", "remedies", "nothing", {{"rule", "rg"}}},
    {"Least squares (LSTD)", "remedies", "a matrix, and solving it", {{"rule", "lstd"}}, .takes_no_steps = true}};

enum { STAR, PAIR, BOYAN, COLLISION, PROBLEM_COUNT };
static const char *const PROBLEMS[PROBLEM_COUNT] = {"baird", "theta-2theta", "boyan-chain", "collision"};
static const char *const TITLES[PROBLEM_COUNT] = {"Baird's star", "θ → 2θ", "Boyan's chain", "Collision"};

/* From worst to best. */
typedef enum { DRIFTS, NOISY, FALLS_SHORT, ARRIVES } ending;

struct trial {
    ending ending;
    double score; /* the updates that it took to arrive, or else the logarithm of the share of the error left */
    const triad_curve *curve;
};

static triad_settings with_remedy(triad_study *study, const char *problem, const struct remedy *remedy)
{
    triad_settings s = triad_study_problem(study, problem);
    for (int i = 0; i < MOST_OPTIONS && remedy->options[i].name; i++) {
        triad_set(&s, remedy->options[i].name, remedy->options[i].value, triad_study_error(study));
    }
    return s;
}

static const char *arguments_of(triad_study *study, const char *problem, const struct remedy *remedy)
{
    const char *words = problem;
    for (int i = 0; i < MOST_OPTIONS && remedy->options[i].name; i++) {
        words = triad_study_text(study, "%s --%s %s", words, remedy->options[i].name, remedy->options[i].value);
    }
    return words;
}

/* A run has arrived once its error stays under a tenth of the first, so a lucky dip does not count. */
static struct trial judge(const triad_curve *curve)
{
    const double goal = curve->checkpoints->log10_rmsve.median - 1;
    int k = curve->count;
    while (k > 0 && curve->checkpoints[k - 1].log10_rmsve.median < goal) {
        k--;
    }
    if (k < curve->count && curve->final.diverged_runs == 0) {
        return (struct trial){ARRIVES, (double)curve->checkpoints[k].step, curve};
    }
    const double gain = triad_log10_gain(curve);
    return (struct trial){gain < 0 ? FALLS_SHORT : NOISY, gain, curve};
}

static struct trial tune(triad_study *study, const char *problem, const struct remedy *remedy)
{
    triad_settings s = with_remedy(study, problem, remedy);
    s.steps = STEPS;
    s.runs = RUNS;
    s.checkpoints = CHECKPOINTS;
    s.log_time = true;
    if (remedy->takes_no_steps) {
        return judge(triad_study_run(study, s));
    }
    struct trial best = {.ending = DRIFTS};
    for (int power = LEAST_POWER; power <= MOST_POWER; power++) {
        s.alpha = ldexp(1, power);
        if (triad_study_analyze(study, s, 0)->verdict != TRIAD_STABLE) {
            continue;
        }
        const struct trial trial = judge(triad_study_run(study, s));
        if (trial.ending > best.ending || (trial.ending == best.ending && trial.score < best.score)) {
            best = trial;
        }
    }
    return best;
}

static const char *words_of(triad_study *study, struct trial trial)
{
    switch (trial.ending) {
    case DRIFTS:
        return "drift";
    case NOISY:
        return "noise";
    case FALLS_SHORT:
        return triad_study_text(study, "%.0f%% left", 100 * pow(10, trial.score));
    case ARRIVES:
        break;
    }
    const double unit = pow(10, fmax(0, floor(log10(trial.score)) - 1)); /* two digits are all that it has */
    return triad_study_number(study, unit * round(trial.score / unit));
}

static const char *command_of(triad_study *study, const char *problem, const struct remedy *remedy,
                              struct trial trial)
{
    const char *arguments = arguments_of(study, problem, remedy);
    if (trial.ending == DRIFTS) {
        return triad_study_text(study, "triad analyze %s", arguments);
    }
    if (!remedy->takes_no_steps) {
        arguments = triad_study_text(study, "%s --alpha 2^%.0f", arguments, log2(trial.curve->settings.alpha));
    }
    return triad_study_text(study, "triad run %s --steps %d --runs %d --checkpoints %d --log-time", arguments,
                            STEPS, RUNS, CHECKPOINTS);
}

struct tables {
    triad_table *results, *commands;
};

/* Returns on how many of the two counterexamples the remedy cuts the error to a tenth. */
static int add_row(triad_study *study, struct tables tables, const struct remedy *remedy)
{
    const char *cells[PROBLEM_COUNT];
    const char *commands[PROBLEM_COUNT];
    int cured = 0;
    for (int p = STAR; p <= BOYAN; p++) {
        const struct trial best = tune(study, PROBLEMS[p], remedy);
        if (best.curve) {
            triad_table_run(tables.results, best.curve);
            triad_table_run(tables.commands, best.curve);
        }
        cured += p != BOYAN && best.ending == ARRIVES;
        cells[p] = words_of(study, best);
        commands[p] = command_of(study, PROBLEMS[p], remedy, best);
    }
    const triad_analysis *exact =
        triad_study_analyze(study, with_remedy(study, PROBLEMS[COLLISION], remedy), TRIAD_EXPLAIN);
    triad_table_analysis(tables.results, exact);
    triad_table_analysis(tables.commands, exact);
    cells[COLLISION] = triad_study_text(study, "%.2f", exact->limit_rmsve);
    commands[COLLISION] =
        triad_study_text(study, "triad analyze %s", arguments_of(study, PROBLEMS[COLLISION], remedy));

    triad_table_row(tables.results, "%s|%s|%s|%s|%s|%s", remedy->name, cells[STAR], cells[PAIR], cells[BOYAN],
                    cells[COLLISION], remedy->needs);
    triad_table_link_story(tables.results, 1, triad_study_text(study, "#%s", remedy->section));
    for (int p = 0; p < PROBLEM_COUNT; p++) {
        const int row =
            triad_table_row(tables.commands, "%s|%s|%s|%s", remedy->name, TITLES[p], cells[p], commands[p]);
        triad_table_link_row(tables.results, 2 + p, tables.commands, row);
    }
    return cured;
}

int main(int argc, char **argv)
{
    triad_study *study =
        triad_study_open((triad_topic){"remedy-table", "Which remedy should I use?", 605}, argc, argv);
    const char *caption = triad_study_text(
        study,
        "Smaller is better. Updates are counted until the median value error of %d runs stays under a tenth of its "
        "start, at the best step size from 2^%d to 2^%d; other settings are not tuned. If %s updates are too few, "
        "the cell gives the share of the error that is left. Drift: the expected update is stable at none of "
        "these step sizes. Noise: it is stable at some, yet at each of those the runs end worse than they began. "
        "The Collision error is exact, at the limit of the expected update.",
        RUNS, LEAST_POWER, MOST_POWER, triad_study_number(study, STEPS));
    struct tables tables;
    tables.results = triad_table_add(study, "remedy-table", caption,
                                     "remedy|updates on Baird's star|updates on θ → 2θ|updates on Boyan's chain|"
                                     "final error on Collision|what it needs");
    tables.commands = triad_table_add(study, "remedy-commands",
                                      "The command behind each cell of the remedy table, with its best step size.",
                                      "remedy|problem|cell|command");
    int on_both = 0;
    const char *names = "";
    for (int r = 0; r < TRIAD_COUNT(REMEDIES); r++) {
        if (add_row(study, tables, &REMEDIES[r]) == 2) {
            names = triad_study_text(study, "%s%s%s", names, on_both++ ? "; " : "", REMEDIES[r].name);
        }
    }
    const int remedies = TRIAD_COUNT(REMEDIES) - 1;
    triad_study_claim(
        study, on_both > 0 && 2 * on_both < remedies,
        "Even at their best step sizes, only %d of these %d remedies cut the error to a tenth on both "
        "counterexamples within %s updates (%s).",
        on_both, remedies, triad_study_number(study, STEPS), names);
    return triad_study_close(study);
}
