/* The figures and tables that the triad command writes with --out. */
#ifndef TRIAD_REPORT_PARTS_H
#define TRIAD_REPORT_PARTS_H

#include "report/study.h"

/* The eight cells with their analyses; then their runs; then their figure and table. */
triad_cell_result *ablation_judge(triad_study *study, triad_settings settings);
void ablation_simulate(triad_study *study, triad_cell_result *cells);
void ablation_report(triad_study *study, const char *name, const triad_cell_result *cells);
/* A cell's verdict, or what was observed where it has none. */
const char *ablation_outcome(triad_study *study, const triad_cell_result *cell);
const char *ablation_finding(triad_study *study, const triad_cell_result *cells);

/* The analysis, or NULL where there is none or it would take long. */
const triad_analysis *quick_analysis(triad_study *study, triad_settings settings);
/* Weight norm beside value error, with the expected update over them if there is an analysis. */
triad_figure *run_figure(triad_study *study, const char *name, triad_settings settings, const triad_curve *curve,
                         const triad_analysis *analysis);
void run_report(triad_study *study, triad_settings settings, const triad_curve *curve,
                const triad_analysis *analysis);
void analysis_report(triad_study *study, triad_settings settings, const triad_analysis *analysis,
                     const triad_moments *moments);

/* A row a point. */
triad_table *sweep_table(triad_study *study, triad_settings settings, const triad_sweep_result *sweep);
/* Sensitivity curves for one axis, or for two if one is the rule; else a heat map. */
void sweep_figure(triad_study *study, triad_settings settings, const triad_sweep_result *sweep);

#endif
