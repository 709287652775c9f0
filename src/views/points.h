/* The points of `run --vary` and of `sweep`, which are one kind of result: their names, their places in a figure,
 * their finding, their tables and their two figures. */
#pragma once

#include "conclude/diagnosis.h"
#include "report/result.h"
#include "search/best.h"
#include "search/grid.h"
#include "views/words.h"

#define FOR_EACH_POINT(p, sweep)                                                                                   \
    for (const triad_point *(p) = (sweep)->points; (p) < (sweep)->points + (sweep)->count; (p)++)

static inline triad_fate fate_of_point(const triad_point *point)
{
    return point->conclusion ? point->conclusion->outcome : TRIAD_UNKNOWN;
}

/* point_names.c. A set of axes has one bit for each. */
enum { ALL_AXES = (1 << MOST_AXES) - 1 };
/* triad_sweep, but it fails if no point was finished. */
const triad_sweep_result *sweep_in(struct scope *scope, triad_settings settings, triad_grid grid);
/* One run is a result with no axes. */
const triad_sweep_result *single_point(struct scope *scope, const triad_curve *curve,
                                       const triad_conclusion *conclusion);
bool sweep_has_episodes(const triad_sweep_result *sweep);
/* "steps" or "episodes" */
const char *sweep_time_unit(const triad_sweep_result *sweep);
unsigned tuned_axes(const triad_sweep_result *sweep);
/* A point's value on an axis as a program reads it, "0.0078125", or NULL if its rule does not use the axis. */
const char *point_text(struct scope *scope, const triad_sweep_result *sweep, const triad_point *p, int axis);
/* The same for people, under a heading that names the axis: "1/128", "TDC". */
const char *point_value(struct scope *scope, const triad_sweep_result *sweep, const triad_point *p, int axis);
/* Its name by some axes: "emphatic TD, α = 1/128". */
const char *point_name(struct scope *scope, const triad_sweep_result *sweep, const triad_point *p, unsigned axes);
/* "step size α may be better outside the range tried", for a best point that has edges. */
const char *edge_words(struct scope *scope, const triad_sweep_result *sweep, const struct best *best);
/* For each value of an axis, the first point that has it, or NULL. */
const triad_point **points_along(struct scope *scope, const triad_sweep_result *sweep, int axis);
/* False if a value says by itself what it is, as a rule does. */
bool axis_needs_name(const char *name);
/* The problem and the rule, as far as the points share them: "Baird's counterexample, with TD". */
const char *sweep_subject(struct scope *scope, const triad_sweep_result *sweep);

/* arrangement.c. One axis may run across each panel, and one may give its lines. The rest give the panels. */
enum { NO_AXIS = -1, MOST_LINES = 12 };
struct arrangement {
    struct scope *scope;
    const triad_sweep_result *sweep;
    int across, by;
    int places, lines, panels; /* how many there are of each */
    unsigned panel_axes;
    const triad_point **grid;
};
struct arrangement arrange(struct scope *scope, const triad_sweep_result *sweep, int across, int by);
/* NULL if it was not run. A point whose rule does not use an axis stands at all its values. */
const triad_point *arranged_point(const struct arrangement *a, int panel, int line, int place);
const char *arranged_title(const struct arrangement *a, int panel);
/* For panels that form no grid of their own. */
int usual_columns(int panels);
/* Tells the figure what it cannot read from a point's settings: the colour of its rule, and its problem. */
void arranged_series(const struct arrangement *a, triad_series *series, const triad_point *p);

/* sweep_finding.c */
/* " Every case blows up with TD.", for each axis that does not decide it alone; or "". */
const char *blow_up_places(struct scope *scope, const triad_sweep_result *sweep);
/* "the weights blow up with TD, and stay bounded with TDC" */
const char *fates_finding(struct scope *scope, const triad_sweep_result *sweep);
/* "the mean error is least with TDC, at α = 1/128"; or "" if the points' errors cannot be compared. */
const char *best_finding(struct scope *scope, const triad_sweep_result *sweep, struct bests bests);
/* The title of either figure: where the weights blow up, and where the error is least. */
const char *sweep_title(struct scope *scope, const triad_sweep_result *sweep, struct bests bests);

/* sweep_tables.c */
triad_table *points_table(struct scope *scope, const char *name, const triad_sweep_result *sweep);
triad_table *weights_table(struct scope *scope, const triad_sweep_result *sweep);
triad_table *best_table(struct scope *scope, const triad_sweep_result *sweep, struct bests bests);

/* sensitivity.c: the mean error against the settings. NULL if no point ran, or there would be too many panels. */
triad_figure *sensitivity_figure(struct scope *scope, const triad_sweep_result *sweep, struct bests bests);

/* tuned_curves.c: the learning curve of each group's best point, which it runs again. NULL if there was no choice
 * or no best point, or if the figure would be too crowded. `curves` gets those that it draws, one for each best. */
triad_figure *tuned_curves_figure(struct scope *scope, const triad_sweep_result *sweep, struct bests bests,
                                  const triad_curve **curves);

/* comparison.c: the learning curves of one run, or of the points of one or two axes. */
struct drawing {
    int count;
    triad_measure measures[TRIAD_PLANE + 1];
    triad_band_kind band;
    bool by_state, policy; /* each is a figure of its own */
};
extern const struct drawing NORM_AND_ERROR;
/* Fails if the figure would be too crowded to read, or no point has a measure. They need only their settings. */
void comparison_check(struct scope *scope, const triad_sweep_result *sweep, const struct drawing *drawing);
/* For each point its expected update, or NULL if it has none or the drawing, which may be NULL, has no room. */
const triad_curve *const *comparison_expected(struct scope *scope, const triad_sweep_result *sweep,
                                              const struct drawing *drawing);
/* The points must have their curves. `expected` has an entry for each, which may be NULL. */
triad_figure *comparison_figure(struct scope *scope, const triad_sweep_result *sweep, const struct drawing *drawing,
                                const triad_curve *const *expected);
/* NULL if the weights are too many to draw. */
triad_figure *weights_figure(struct scope *scope, const triad_curve *curve);

/* state_figures.c: where the runs end, state by state. The check is as comparison_check. */
void state_figures_check(struct scope *scope, const triad_sweep_result *sweep, const struct drawing *drawing);
/* Each is NULL if no point has anything to draw. */
triad_figure *by_state_figure(struct scope *scope, const triad_sweep_result *sweep, triad_band_kind band);
triad_figure *policy_figure(struct scope *scope, const triad_sweep_result *sweep);
