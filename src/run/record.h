/* What runs write down at checkpoints, and its summary as curves. Only a window of checkpoints is held at once. */
#ifndef TRIAD_RUN_RECORD_H
#define TRIAD_RUN_RECORD_H

#include "run/errors.h"
#include "theory/schedule.h"

/* Where a lane's results go. */
struct seat {
    int point;
    long run; /* -1 for an unused lane */
};

struct record {
    const struct error_meter *meter;
    struct schedule schedule;
    int points, weights, tracked;
    long runs;
    int window, first; /* the checkpoints that are held */
    double *columns;   /* a column of runs for each checkpoint, point and measure */
    triad_curve *curves;
    double explained;  /* the largest error that the problem itself explains */
    bool *knows_limit; /* for each point: does its diverged_error allow for its limit yet? */
};

struct record record_new(struct scope *scope, const struct error_meter *meter, const struct plan *plans, int points,
                         triad_curve *curves);

void record_checkpoint(const struct record *record, int checkpoint, const struct agent *agent, const lanes *w,
                       struct errors errors, const struct tally *tally, const struct seat *seats);
/* Summarises the checkpoints that are held, once all runs have reached them. */
void record_summarise(struct scope *scope, struct record *record);

#endif
