/* What the commands share. Each builds its answer twice, as words and as JSON, and main prints one. */
#pragma once

#include "base/names.h"
#include "cli/options.h"
#include "problem/problem.h"
#include "run/updates.h"
#include "views/analysis_page.h"
#include "views/points.h"

/* One call of the program. */
struct call {
    struct scope *scope;
    struct options options;
    triad_settings settings;
    struct text answer;
    struct text notes; /* a line each; they begin the answer, and follow the finding of --out */
    json_t *json;
    struct result result; /* for --out */
    bool plots;           /* on the terminal */
};

void command_list(struct call *call);
void command_show(struct call *call);
void command_run(struct call *call);
/* The words that --plot takes. */
json_t *json_plots(struct scope *scope);
void command_analyze(struct call *call);
void command_ablate(struct call *call);
void command_sweep(struct call *call);
void command_learn(struct call *call);
void command_check(struct call *call);
void command_hunt(struct call *call);

/* Adds a paragraph to the answer, wrapped. A line break at either end of the format leaves an empty line there. */
void say(struct call *call, const char *format, ...) TRIAD_PRINTF(2);
/* The same for a paragraph that is also the finding of --out. */
void conclude(struct call *call, const char *format, ...) TRIAD_PRINTF(2);
/* Ends the finding of --out with the notes, and with the meaning of the terms that its page uses. */
void finish_finding(struct call *call);
/* Titles the page of --out with what was run, after the name of the problem or file. */
void title_page(struct call *call, const char *subject, const char *format, ...) TRIAD_PRINTF(3);
/* Gives a figure the title of --title, if there is one. */
void take_title(struct call *call, triad_figure *figure);
/* Begins the answer with the problem and the settings. */
void say_heading(struct call *call);
/* Adds the notes of a conclusion. */
void say_notes(struct call *call, const triad_conclusion *conclusion);
void say_note(struct call *call, const char *note);
/* Six of them, or "overflow"; and the same for a list: "(1, 2.5)". */
const char *digits(struct scope *scope, double x);
const char *numbers_text(struct scope *scope, const double *numbers, int count);
/* With its caption. */
void say_table(struct call *call, const triad_table *table, int most_rows);
/* Plots each panel in characters. */
void say_figure(struct call *call, triad_figure *figure);

/* With the changes of --set, and --gamma for a CSV file. */
const triad_problem *open_problem(struct call *call, const char *name);
/* Says how CSV files were read: a line for each, and its entry of `columns`. */
void say_columns(struct call *call, const triad_columns *files, int count);
/* "a, b, c", with at most `most` of them and the last. */
const char *listed(struct scope *scope, const char *const *names, int count, int most);

/* What the files and LaTeX labels of --out begin with: that of --name, or else one like "baird-tdc-3fa9c1". The
 * digits tell apart commands, and the contents of what they read. The problem may be NULL. */
const char *stem_of(struct scope *scope, const struct options *options, const triad_problem *problem);
/* The command, its problem or log, and its shard or its marks' name. Only the same task may replace the result. */
const char *task_of(struct scope *scope, const struct options *options);

/* --show-steps, for the first run and for any updates. */
void say_steps(struct call *call);
void say_updates(struct call *call, const struct updates *updates);

void say_analysis(struct call *call, const struct analysis_facts *facts);
json_t *json_analysis(struct scope *scope, const struct analysis_facts *facts);
/* --matrices, in words, in the JSON and in the files of --out. */
void answer_matrices(struct call *call, const triad_analysis *analysis);

/* `when` is as "at the limit". */
void say_policy(struct call *call, const triad_policy *policy, const char *when);
/* Null if the policy is NULL. */
json_t *json_policy(struct scope *scope, const triad_policy *policy, bool with_actions);

/* `run --vary` and `sweep`: the first does the work and begins the answer, and the second ends it. */
const triad_sweep_result *run_points(struct call *call, triad_settings settings);
void answer_points(struct call *call, const triad_sweep_result *sweep, struct bests bests);
/* `expected` has an entry for each point of `run --vary`, and is NULL for a sweep. */
json_t *json_points(struct scope *scope, const triad_sweep_result *sweep, const triad_curve *const *expected);

json_t *json_numbers(const double *numbers, int count);
json_t *json_verdict(triad_verdict verdict);
json_t *json_conclusion(struct scope *scope, const triad_conclusion *conclusion);
json_t *json_setting(struct scope *scope, const triad_settings *settings, const struct setting *setting);
json_t *json_point(struct scope *scope, const triad_point *p, const triad_curve *expected);
/* Adds runs, diverged_runs, final and auc. With detail it adds state_names and curve, and any expected_curve. */
void json_add_run(struct scope *scope, json_t *object, const triad_curve *curve, const triad_curve *expected);

/* Shows progress on a terminal, after a second: the share that is reported to these settings, or else the time. */
void progress_attach(triad_settings *settings);
/* Wipes it and stops it, before anything is printed. */
void progress_clear(void);
/* From now on Ctrl-C stops the work in hand, and the program goes on to keep what is done. */
void progress_catch_interruption(void);
bool progress_was_interrupted(void);
