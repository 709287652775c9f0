/* Triad: a laboratory for the deadly triad of reinforcement learning.
 * SPDX-License-Identifier: GPL-3.0-or-later
 *
 * The one header that experiments and other programs include. docs/api.md has examples.
 *
 * A call that can fail takes a triad_error. Once that holds an error, later calls do nothing and
 * return NULL, so one check at the end is enough; the error may be NULL. Release whatever they return with
 * triad_free. */
#ifndef TRIAD_H
#define TRIAD_H

#include <math.h>
#include <stdbool.h>
#include <stddef.h>

#define TRIAD_VERSION "1.0.0"
#define TRIAD_PRINTF(format_at) __attribute__((format(printf, (format_at), (format_at) + 1)))
#define TRIAD_COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

typedef struct {
    enum { TRIAD_OK, TRIAD_FAILED, TRIAD_WRONG_USAGE } status;
    char message[1024]; /* the place, the cause and the fix */
} triad_error;

void triad_free(const void *result);

/* ---- Problems and settings ---- */

typedef struct triad_problem triad_problem;

#define TRIAD_ON_POLICY (-1.0) /* for on_policy: kappa follows gamma */

/* The options of the triad command (docs/commands.md), under the same names.
 * Start from triad_defaults. NAN or NULL leaves a setting to the rule or the problem. */
typedef struct {
    const triad_problem *problem;
    const char *rule, *optimizer, *sampler, *weights, *approximator, *network, *activation;
    double alpha, lambda, eta, beta, gamma, epsilon, cap;
    double n_step, on_policy, tabular; /* the three switches: off at INFINITY, TRIAD_ON_POLICY and 1 */
    double target_rate, priority, priority_correction, l2, mix;
    long target_period, replay, batch;
    long steps, runs, seed, threads, record_every, checkpoints;
    bool expected, log_time;

    bool skip_rmspbe;         /* saves time where the error is recorded at every step */
    unsigned long long given; /* kept by triad_set */
    /* If set, called from time to time with the share of the work done, by one of the call's threads at a time.
     * Return false to stop. */
    bool (*progress)(double done, void *context);
    void *context;
} triad_settings;

/* Opens a built-in problem or a problem file. */
const triad_problem *triad_problem_open(const char *name, triad_error *error);
/* Reads a problem from the text of a problem file. */
const triad_problem *triad_problem_parse(const char *text, triad_error *error);
/* A copy in which some keys of the file are replaced, as by "target: {left: 1}". */
const triad_problem *triad_problem_vary(const triad_problem *problem, const char *changes, triad_error *error);
/* The settings that a problem asks for. NULL gives the general defaults. */
triad_settings triad_defaults(const triad_problem *problem);
/* Changes one setting from text, as an option does. The settings may keep pointing at `value`. */
void triad_set(triad_settings *settings, const char *name, const char *value, triad_error *error);

typedef struct {
    const char *name, *title, *equation, *source;
    bool control; /* it learns action values */
} triad_rule;

/* The rules in turn, from 0. The name is NULL past the last. */
triad_rule triad_rule_at(int index);

typedef struct {
    int count;
    const char *const *names;
    const double *estimate, *truth; /* each state's value under the weights, and its true value */
    const double *share;            /* how often each state is updated */
    double rmsve;
} triad_values;

/* The states' values under these weights, or under the initial ones if `weights` is NULL. */
const triad_values *triad_evaluate(triad_settings settings, const double *weights, triad_error *error);

/* ---- Simulation ---- */

typedef struct {
    double low, median, high; /* the 5th, 50th and 95th percentiles over runs */
} triad_band;

typedef struct {
    long step, diverged_runs;
    triad_band log10_norm, log10_rmsve, log10_rmspbe;
    /* One entry a weight. With over TRIAD_TRACKED weights, only the last checkpoint has them. */
    const triad_band *weights;
    const double *weights_mean, *weights_sd;
} triad_checkpoint;

#define TRIAD_TRACKED 16

typedef struct {
    double log10_norm, log10_rmsve; /* at the end */
    double log10_peak_rmsve;        /* the largest that was recorded */
    double auc_rmsve, auc_rmspbe;   /* means over the recorded steps */
    long diverged_at;               /* 0, or the step by which it overflowed, passed the cap or else diverged */
    const double *weights;
} triad_outcome;

typedef struct {
    triad_settings settings;
    int weights, count;
    const triad_checkpoint *checkpoints; /* from step 0; with settings.checkpoints = 0, only the last */
    triad_checkpoint final;
    long runs;
    const triad_outcome *outcomes; /* one a run */
    double auc_rmsve, auc_rmspbe, auc_rmsve_se, auc_rmspbe_se;
    double diverged_error; /* a run counts as diverged while its value error is above this */
} triad_curve;

const triad_curve *triad_run(triad_settings settings, triad_error *error);

typedef struct {
    long transitions;
    int count;
    const double *weights, *second; /* `second` is the h of a rule that has one, else NULL */
    double log10_norm;
    bool diverged;
} triad_learned;

/* Applies a rule to the transitions recorded in a CSV file. */
const triad_learned *triad_learn(const char *path, triad_settings settings, triad_error *error);

/* One transition of a linear problem, and what the rule makes of it. */
typedef struct {
    int count;
    const double *x, *y; /* the features of the state and of the next state */
    double reward, gamma, pi, mu;
    double value, next_value, delta; /* set by triad_update */
} triad_transition;

/* Applies one update to `weights`, in place. It refuses settings that keep more than the weights between steps.
 * `y` may be NULL where gamma is 0. */
void triad_update(triad_settings settings, triad_transition *transition, double *weights, triad_error *error);

/* ---- Theory ---- */

typedef enum { TRIAD_NO_VERDICT, TRIAD_STABLE, TRIAD_MARGINAL, TRIAD_DIVERGES } triad_verdict;

const char *triad_verdict_name(triad_verdict verdict);

typedef struct {
    const char *name;     /* of the setting */
    double critical;      /* where the verdict changes, nearest to the present value; NAN if nowhere */
    const char *in_words; /* where it is stable, as "gamma < 0.882353"; NULL if the dial does not apply */
    const char *warning;  /* what this cure does to the values, if it leaves them useless; else NULL */
} triad_threshold;

#define TRIAD_NO_VALUE_HELPS "no value helps"
#define TRIAD_NOT_SCANNED "too large to scan"

typedef struct {
    const char *from, *action, *to;
    double push; /* its part of the growth rate; the parts of all transitions add up to -margin */
} triad_push;

enum { TRIAD_EXPLAIN = 1, TRIAD_THRESHOLDS = 2 }; /* optional parts of an analysis */

/* Numbers that do not apply are NAN, and lists that do not apply are NULL. */
typedef struct {
    triad_verdict verdict;
    const char *assumption;
    bool followed;            /* the verdict was found by following a greedy update, and is not proved */
    bool per_period;          /* the eigenvalues are a map's, and the margin is 1 minus their radius */
    double margin, tolerance; /* marginal means within the tolerance of 0 */
    int rank, weights;
    const double (*eigenvalues)[2]; /* `rank` pairs of real and imaginary part, the least stable first */
    double growth, max_alpha;       /* growth of the logarithm of the weights per step, at this alpha */

    /* With TRIAD_EXPLAIN */
    const double *limit;
    double limit_rmsve, best_rmsve;
    const double *escape, *escape_turn; /* the direction; with escape_turn, the plane of a spiral */
    int push_count;
    const triad_push *pushes; /* strongest first */

    /* With TRIAD_THRESHOLDS */
    int threshold_count;
    const triad_threshold *thresholds;
} triad_analysis;

/* The exact behaviour of the expected update. `parts` is 0 or a sum of the flags above. */
const triad_analysis *triad_analyze(triad_settings settings, int parts, triad_error *error);

typedef struct {
    triad_verdict verdict;
    double rate, low, high; /* growth of the logarithm per step; an estimate has a 95% interval */
} triad_growth;

typedef struct {
    int weights, count;
    const long *steps;       /* the checkpoints; the last is settings.steps */
    const double *mean, *sd; /* `count` rows of `weights` */
    triad_growth of_mean, of_root_mean_square;
} triad_moments;

/* The exact mean and deviation of sampled runs, for rules without memory. */
const triad_moments *triad_exact_moments(triad_settings settings, triad_error *error);
/* The growth rate of a typical sampled run, measured over the second half of settings.steps. */
triad_growth triad_typical_growth(triad_settings settings, triad_error *error);

/* ---- The conclusion: what a typical run does in the long term, with exactly these settings ---- */

typedef enum { TRIAD_UNKNOWN, TRIAD_BOUNDED, TRIAD_UNBOUNDED } triad_fate;

typedef enum {
    TRIAD_NO_CAUSE,
    TRIAD_DRIFT,     /* the expected update grows, however small the step */
    TRIAD_STEP_SIZE, /* it overshoots at this step size */
    TRIAD_NOISE      /* it is stable at this step size, but sampled runs are not */
} triad_cause;

typedef struct {
    triad_fate outcome;
    triad_cause cause;
    bool exact;         /* proved, not measured */
    const char *label;  /* for a table: "blows up: noise" */
    const char *clause; /* for a title: "the weights blow up through sampling noise" */
    const char *text;   /* one or two sentences, with the cure where there is one */
    int note_count;
    const char *const *notes; /* whatever changes the meaning of an answer, to be read before it */
} triad_conclusion;

/* It does not depend on settings.steps, runs or seed. */
const triad_conclusion *triad_conclude(triad_settings settings, triad_error *error);

/* ---- Many settings at once ---- */

typedef struct {
    bool bootstrapping, off_policy, approximation;
    const char *label;
    triad_settings settings;
} triad_cell;

/* Cell 0 to 7 of the ablation. Cell 0 has all three ingredients. */
triad_cell triad_ablation_cell(triad_settings settings, int index);

typedef struct {
    const char *axes[8]; /* each as "alpha=2^-7..2^0" or "rule=td,tdc" */
    long shard, shards;  /* part `shard`, from 1, of `shards`; 0 for everything */
    bool skip_verdicts;  /* and conclusions */
} triad_grid;

typedef struct {
    triad_settings settings;
    const char *values[8]; /* on each axis; NULL where the rule does not use the axis */
    const char *refusal;   /* why this point has no sound meaning; else NULL */
    triad_verdict verdict;
    double margin;
    triad_curve curve;                  /* the summary only: no checkpoints but `final`, and no outcomes */
    const triad_conclusion *conclusion; /* NULL if the point was refused, or verdicts were skipped */
} triad_point;

typedef struct {
    int axes;
    const char *names[8];
    long count, planned; /* fewer than planned if `progress` stopped the sweep */
    const triad_point *points;
} triad_sweep_result;

const triad_sweep_result *triad_sweep(triad_settings settings, triad_grid grid, triad_error *error);

/* Random problems: two actions, Dirichlet transitions and features from N(1, 1). */
typedef struct {
    int states, features;
    double concentration, gamma;
    double mismatch; /* 0: the behaviour is the deterministic target; 1: it is uniform */
} triad_family;

/* Draws problem number `index` of a family. */
const triad_problem *triad_problem_draw(triad_family family, long seed, long index, triad_error *error);

typedef struct {
    long tried, unconfirmed;      /* the second counts those that diverged too slowly for sampled runs to show */
    const char *text;             /* the problem file, or NULL if none diverged */
    const triad_problem *problem; /* the same, opened */
    double margin;
    triad_growth simulated;
} triad_find;

/* Searches up to `tries` random problems for one on which the rule diverges, and simplifies it. */
const triad_find *triad_hunt(triad_settings settings, long tries, triad_error *error);

/* ---- Studies: an experiment's runs, claims, figures and tables, written as one folder ----
 * A study owns what its calls return. An error ends the program, with its message. */

typedef struct triad_study triad_study;
typedef struct triad_figure triad_figure;
typedef struct triad_panel triad_panel;
typedef struct triad_series triad_series;
typedef struct triad_table triad_table;

typedef struct {
    const char *name, *question;
    int order; /* in the index; the hundreds give the chapter (docs/extending.md) */
} triad_topic;

/* The program's arguments are [FOLDER] [--full] [--no-plots]. The folder defaults to results/NAME. */
triad_study *triad_study_open(triad_topic topic, int argc, char **argv);
/* Writes the folder and returns the exit status, which is 1 if a claim does not hold. */
int triad_study_close(triad_study *study);
/* For other calls of the library. Pass what they return to triad_study_keep. */
triad_error *triad_study_error(triad_study *study);
bool triad_study_is_full(const triad_study *study);
/* Hands over a result, to be freed with the study. It ends the program if there was an error. */
const void *triad_study_keep(triad_study *study, const void *result);
const char *triad_study_text(triad_study *study, const char *format, ...) TRIAD_PRINTF(2);

triad_settings triad_study_problem(triad_study *study, const char *name);
/* The same settings, on a copy of their problem with some keys replaced. */
triad_settings triad_study_vary(triad_study *study, triad_settings settings, const char *changes, ...)
    TRIAD_PRINTF(3);
const triad_values *triad_study_evaluate(triad_study *study, triad_settings settings, const double *weights);
const triad_curve *triad_study_run(triad_study *study, triad_settings settings);
const triad_analysis *triad_study_analyze(triad_study *study, triad_settings settings, int parts);
const triad_conclusion *triad_study_conclude(triad_study *study, triad_settings settings);
const triad_sweep_result *triad_study_sweep(triad_study *study, triad_settings settings, triad_grid grid);
/* Adds a file, such as a problem, to the folder. */
void triad_study_attach(triad_study *study, const char *name, const char *ending, const char *content);
/* Adds a sentence to the finding. The experiment fails unless it holds. */
void triad_study_claim(triad_study *study, bool holds, const char *format, ...) TRIAD_PRINTF(3);

typedef enum {
    TRIAD_LINEAR,
    TRIAD_LOG,       /* values are given as they are */
    TRIAD_LOG10,     /* values are given as their logarithms, so they may pass 1e308 */
    TRIAD_SIGNED_LOG /* logarithmic on both sides of zero */
} triad_scale;

typedef struct {
    const char *label;
    triad_scale scale;
    double low, high;  /* both 0: fit the data */
    const char *names; /* "a|b|c" names the positions 0, 1, 2 */
} triad_axis;

typedef enum { TRIAD_LINE, TRIAD_POINTS, TRIAD_PATH, TRIAD_GUIDE, TRIAD_CELLS } triad_style;
typedef enum { TRIAD_WEIGHT_NORM, TRIAD_VALUE_ERROR, TRIAD_BELLMAN_ERROR, TRIAD_WEIGHTS } triad_measure;

/* A figure of panels in rows of `columns`. The title states the finding. */
triad_figure *triad_figure_add(triad_study *study, const char *name, int columns, const char *title, ...)
    TRIAD_PRINTF(4);
/* Adds to the caption. The settings of the curves, the sources and the command follow by themselves.
 * A BibTeX key in the form [@key] cites that work. */
void triad_figure_caption(triad_figure *figure, const char *format, ...) TRIAD_PRINTF(2);
/* Names settings in the caption, for data that does not come from triad_panel_curve. */
void triad_figure_settings(triad_figure *figure, triad_settings settings);
/* The same for exact results, in which runs play no part, nor the step size without a target network. */
void triad_figure_theory(triad_figure *figure, triad_settings settings);
triad_panel *triad_panel_add(triad_figure *figure, const char *title, triad_axis x, triad_axis y);
/* A panel of one measure against time, for triad_panel_curve. */
triad_panel *triad_panel_of(triad_figure *figure, const char *title, triad_measure measure);
/* Draws a curve: sampled runs as their median and band, the expected update as a line. */
void triad_panel_curve(triad_panel *panel, const char *label, const triad_curve *curve);
/* The same for any measure, in any panel. */
void triad_panel_measure(triad_panel *panel, const char *label, const triad_curve *curve, triad_measure measure);
/* Sets the range of the vertical axis, the colour scale of TRIAD_CELLS, and a warning background. */
void triad_panel_range(triad_panel *panel, double low, double high);
void triad_panel_colours(triad_panel *panel, triad_axis z);
void triad_panel_alarm(triad_panel *panel, bool alarm);
/* A vertical line at x, and a horizontal one at y. */
void triad_panel_mark(triad_panel *panel, double x, const char *label);
void triad_panel_level(triad_panel *panel, double y, const char *label);
/* Series of one label share a colour: a rule's own if the label is its name, and black if it begins
 * with "exact". A point with a NAN lifts the pen. */
triad_series *triad_series_add(triad_panel *panel, const char *label, triad_style style);
void triad_series_point(triad_series *series, double x, double y);
void triad_series_interval(triad_series *series, double x, triad_band y);
void triad_series_cell(triad_series *series, double x, double y, double z);

/* `header` and each row hold cells separated by '|'. */
triad_table *triad_table_add(triad_study *study, const char *name, const char *caption, const char *header);
void triad_table_row(triad_table *table, const char *format, ...) TRIAD_PRINTF(2);

/* Ready-made parts, shared with the triad command. */

/* Weight norm beside value error, for curves that are added with triad_figure_curve. */
triad_figure *triad_figure_of_curves(triad_study *study, const char *name, const char *title);
void triad_figure_curve(triad_figure *figure, const char *label, const triad_curve *curve);
/* Keeps the panels' vertical axes, which are logarithms, within these. */
void triad_figure_limits(triad_figure *figure, double floor, double ceiling);

typedef struct {
    triad_cell cell;
    const triad_analysis *analysis; /* NULL where there is no exact verdict, and then so is `expected` */
    const triad_curve *sampled, *expected;
    const triad_conclusion *conclusion;
} triad_cell_result;

/* Runs the eight cells, and adds their figure and table under `name`. Unless settings.steps was changed,
 * the runs last until the slowest stable cell has settled. */
const triad_cell_result *triad_study_ablate(triad_study *study, const char *name, triad_settings settings);
/* A share of successes with its 95% Wilson interval. */
triad_band triad_share(long successes, long trials);
/* 10 to a power as text, beyond 1e308 too. */
const char *triad_study_power(triad_study *study, double log10_value);

#endif
