/* The figures and tables that the triad command writes with --out. */
#ifndef TRIAD_EXPERIMENT_READY_MADE_H
#define TRIAD_EXPERIMENT_READY_MADE_H

#include "experiment/study.h"

/* The eight cells with their analyses and conclusions; then their runs; then their figure and table. */
triad_cell_result *ablation_judge(triad_study *study, triad_settings settings);
void ablation_simulate(triad_study *study, triad_cell_result *cells);
void ablation_report(triad_study *study, const char *name, const triad_cell_result *cells);
/* Which cells blow up, and through what. */
const char *ablation_finding(triad_study *study, const triad_cell_result *cells);

/* conclusion_from, for a study. */
const triad_conclusion *study_conclusion(triad_study *study, triad_settings settings,
                                         const triad_analysis *analysis, const triad_curve *runs);
/* Weight norm beside value error, with the expected update over them if there is one. */
triad_figure *run_figure(triad_study *study, const char *name, triad_settings settings, const triad_curve *curve,
                         const triad_conclusion *conclusion);
void run_report(triad_study *study, triad_settings settings, const triad_curve *curve,
                const triad_conclusion *conclusion);
void analysis_report(triad_study *study, triad_settings settings, const triad_analysis *analysis,
                     const triad_conclusion *conclusion, const triad_moments *moments);

/* A row a point. */
triad_table *sweep_table(triad_study *study, triad_settings settings, const triad_sweep_result *sweep);
/* Sensitivity curves for one axis, or for two if one is the rule; else a heat map. */
void sweep_figure(triad_study *study, triad_settings settings, const triad_sweep_result *sweep);

#endif
