/* Simulation: many runs, a log, or one update. */
#ifndef TRIAD_RUNS_H
#define TRIAD_RUNS_H

#include "triad/problems.h"

typedef struct {
    double low, median, high; /* the 5th, 50th and 95th percentiles over runs */
} triad_band;

typedef struct {
    int index;       /* of the weight or the state, from 0 */
    triad_band band; /* NAN without TRIAD_FULL_DETAIL */
    double mean, sd;
} triad_summary;

/* Summaries over runs. So that they can pass 1e308, a band is in units of 2^band_exponent, and a mean or deviation
 * in units of 2^mean_exponent. Both exponents are 0 while the weights are between about 1e-60 and 1e60. */
typedef struct {
    double band_exponent, mean_exponent;
    triad_summary norm, rmsve, rmspbe, rmsbe, mean_value; /* in the last, all states count the same */
    /* All weights, and all states' values, unless that takes over a million summaries a curve or 20 million numbers
     * a checkpoint (with episodes, a curve). Then TRIAD_FULL_DETAIL keeps TRIAD_TRACKED of them, and
     * TRIAD_MEANS_ONLY none. */
    int weight_count, value_count;
    const triad_summary *weights, *values;
} triad_detail;

typedef struct {
    int64_t step, diverged_runs; /* with episodes, `step` is the runs' mean number of updates, rounded */
    triad_band log10_norm, log10_rmsve, log10_rmspbe;
    triad_band log10_rmsbe; /* unprojected; without settings.detail, only the last checkpoint has it */
    double rmsve_mean;
    /* One a weight. With over TRIAD_TRACKED weights or TRIAD_MEANS_ONLY, only the last checkpoint has them. */
    const triad_band *weights;
    const double *weights_mean, *weights_sd;
    const triad_detail *detail; /* NULL unless settings.detail asks for it */
    /* The rest is for runs by episodes. */
    int64_t episode;
    /* Of each run's mean since the checkpoint before; NAN at episode 0. Returns are undiscounted. */
    triad_summary episode_steps, episode_return;
    int64_t timeouts;       /* the episodes of all runs that have reached the time limit so far */
    int64_t abandoned_runs; /* epsilon-greedy runs that overflowed; their later episodes count as timeouts */
} triad_checkpoint;

#define TRIAD_TRACKED 16

typedef struct {
    double log10_norm, log10_rmsve; /* at the end */
    double log10_peak_rmsve;        /* the largest that was recorded */
    double auc_rmsve, auc_rmspbe;   /* means over the recorded steps or episodes */
    int64_t diverged_at; /* 0, or the step (or episode) by which it overflowed, passed the cap or else diverged */
    const double *weights;
    double largest_value; /* in size, of any that it updated: INFINITY if it was stopped, NAN if it is linear */
} triad_outcome;

typedef struct {
    triad_settings settings;
    int weights, count;
    const triad_checkpoint *checkpoints; /* from step 0; with settings.checkpoints = 0, only the last */
    triad_checkpoint final;
    int64_t runs;
    const triad_outcome *outcomes; /* one a run */
    double auc_rmsve, auc_rmspbe, auc_rmsve_se, auc_rmspbe_se;
    double diverged_error; /* a run counts as diverged while its value error is above this */
    /* The first run's final weights, in units of 2^first_exponent, so that they can pass 1e308. */
    const double *first_weights;
    double first_exponent;
} triad_curve;

const triad_curve *triad_run(triad_settings settings, triad_error *error);

/* The names of the columns of a CSV file. */
typedef struct {
    const char *kind; /* "log", "transitions", "features" or "coordinates" */
    int used_count, ignored_count;
    const char *const *used, *const *ignored;
} triad_columns;

typedef struct {
    int64_t transitions;
    int count;
    const double *weights, *second; /* `second` is the h of a rule that has one, else NULL */
    double log10_norm;
    bool diverged;
    int64_t breaks; /* rows that do not go on from the one before, though no episode ended; traces are cut there */
    triad_columns columns;
    bool names_states;              /* the log names its states, in place of giving features */
    const char *const *state_names; /* of the weights, if the log made its own table; else NULL */
    bool reads_next_row;            /* the log has no next state, so that is the next row's */
    int64_t rows_left_out;          /* of such a log, because the state that followed them is unknown */
} triad_learned;

/* Applies a rule to the transitions recorded in a CSV file. If it names its states, their features and
 * policies are those of settings.problem, or a table if that is NULL. */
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

#endif
