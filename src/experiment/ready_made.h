/* The ready-made figures and tables of a run, an analysis, an ablation and a sweep, which the command and the
 * experiments share. A NAME_figure or NAME_table builds one, and a NAME_report adds a set of them to a result. */
#pragma once

#include "conclude/conclusion.h"
#include "report/result.h"
#include "search/ablation.h"
#include "search/best.h"

/* Weight norm beside value error, with the expected update over them if there is one. */
triad_figure *run_figure(struct scope *scope, const char *name, triad_settings settings, const triad_curve *curve,
                         const triad_conclusion *conclusion);
void run_report(struct result *result, triad_settings settings, const triad_curve *curve,
                const triad_conclusion *conclusion);
void analysis_report(struct result *result, triad_settings settings, const triad_analysis *analysis,
                     const triad_conclusion *conclusion, const triad_moments *moments);

/* Which cells blow up, and through what. */
const char *ablation_finding(struct scope *scope, const triad_cell_result *cells);
/* How every table of cells begins. */
#define CELL_COLUMNS "bootstrapping|off-policy|approximation|conclusion|margin"
const char *cell_columns(struct scope *scope, const triad_cell_result *c, const char *margin);
void ablation_report(struct result *result, const char *name, const triad_cell_result *cells);

/* triad_sweep, but it fails if no point was finished. */
const triad_sweep_result *sweep_in(struct scope *scope, triad_settings settings, triad_grid grid);
/* A point's value on each axis, by the axis's name: null where its rule does not use the axis. */
json_t *sweep_values(struct scope *scope, const triad_sweep_result *sweep, const triad_point *point);
/* A header: the names of the axes, and then `rest`. */
const char *sweep_columns(struct scope *scope, const triad_sweep_result *sweep, const char *rest);
/* The axis that the others are read along: the step size if it varies, else the longest, with numbers before names.
 */
int sweep_main_axis(struct scope *scope, const triad_sweep_result *sweep);
triad_table *best_table(struct scope *scope, const triad_sweep_result *sweep, struct bests bests);
triad_table *blow_ups_table(struct scope *scope, const triad_sweep_result *sweep);
/* NULL if no point ran, or it would have too many panels to read. */
triad_figure *sensitivity_figure(struct scope *scope, const char *title, const triad_sweep_result *sweep,
                                 struct bests bests);
/* `title` may be NULL. False if there is no figure. */
bool sweep_report(struct result *result, const char *title, const triad_sweep_result *sweep, struct bests bests);
