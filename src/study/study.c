/* The calls of triad/study.h and triad/reference.h, and those of triad/figures.h that add to a study. */
#include "base/number.h"
#include "base/parallel.h"
#include "base/program.h"
#include "csv/reader.h"
#include "views/ablation_page.h"
#include "views/points.h"

#include <stdlib.h>
#include <string.h>

/* An experiment's result, while it is gathered. */
struct triad_study {
    struct result result;
    bool is_full;
    bool is_broken; /* a claim does not hold */
};

/* A study's scope, once the study has been checked. */
#define SCOPE(study) (NEED(study), (study)->result.scope)
/* Makes a call of the library, with the study's error as its last argument, and keeps what it returns. */
#define KEEP(study, call, ...) scope_adopt(SCOPE(study), call(__VA_ARGS__, SCOPE(study)->error))

static const char *file_name(struct scope *scope, const char *name)
{
    REQUIRE(scope, name);
    if (!*name || *name == '-' || name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-_")]) {
        scope_fail(scope, "'%.60s' cannot name a file of results; use a-z, 0-9, - and _", name);
    }
    return text_format(scope, "%s", name);
}

triad_study *triad_study_open(triad_topic topic, int argc, char **argv)
{
    NEED(topic.name);
    struct scope *scope = program_open(topic.name);
    triad_study *study = NEW(scope, triad_study, 1);
    struct result *result = &study->result;
    *result = result_new(scope);
    result->topic = topic;
    result->owns_folder = true;
    for (int i = 1; i < argc && argv && argv[i]; i++) {
        if (strcmp(argv[i], "--full") == 0) {
            study->is_full = true;
        } else if (strcmp(argv[i], "--no-plots") == 0) {
            result->draws = false;
        } else if (!*argv[i] || *argv[i] == '-' || result->folder) {
            scope_misuse(scope, "usage: %s [FOLDER] [--full] [--no-plots]", argv[0]);
        } else {
            result->folder = argv[i];
        }
    }
    const char *name = file_name(scope, topic.name);
    result->folder =
        result->folder ? result->folder : text_format(scope, "results/%s%s", name, study->is_full ? "-full" : "");
    result->command = text_format(scope, "make experiment-%s%s", name, study->is_full ? " FULL=1" : "");
    result_check(result);
    return study;
}

int triad_study_close(triad_study *study)
{
    struct scope *scope = SCOPE(study);
    const bool is_broken = study->is_broken;
    scope_check(scope, scope->error);
    if (!is_broken) {
        result_write(&study->result);
    }
    program_close(scope);
    return is_broken ? EXIT_FAILURE : EXIT_SUCCESS;
}

triad_error *triad_study_error(triad_study *study)
{
    return SCOPE(study)->error;
}

bool triad_study_is_full(const triad_study *study)
{
    NEED(study);
    return study->is_full;
}

const void *triad_study_keep(triad_study *study, const void *result)
{
    return scope_adopt(SCOPE(study), result);
}

const char *triad_study_text(triad_study *study, const char *format, ...)
{
    struct text text = text_new(SCOPE(study));
    NEED(format);
    TEXT_ADD_ARGUMENTS(&text, format);
    return text.chars;
}

struct each {
    triad_task *task;
    void *context;
};

static void do_one(struct scope *scope, int64_t index, void *context)
{
    const struct each *each = context;
    triad_error error = {0};
    each->task((long)index, each->context, &error);
    scope_check(scope, &error);
}

void triad_study_each(triad_study *study, int64_t count, triad_task *task, void *context)
{
    NEED(task);
    parallel_for(SCOPE(study), 0, count, do_one, &(struct each){task, context});
}

double triad_log10_gain(const triad_curve *curve)
{
    NEED(curve);
    return curve->final.log10_rmsve.median - curve->checkpoints->log10_rmsve.median;
}

const char *triad_study_power(triad_study *study, double log10_value)
{
    return number_spoken_power(SCOPE(study), log10_value);
}

const char *triad_study_number(triad_study *study, double value)
{
    const bool is_count = value == floor(value) && value >= 0 && value < 1e6;
    return is_count ? number_counted(SCOPE(study), value) : number_spoken(SCOPE(study), value);
}

void triad_study_diagram(triad_study *study, const char *name, const triad_problem *problem, const char *title)
{
    struct scope *scope = SCOPE(study);
    NEED(problem);
    NEED(title);
    result_add_diagram(&study->result,
                       (struct diagram){file_name(scope, name), escape(scope, PLAIN, title), problem});
}

triad_settings triad_study_problem(triad_study *study, const char *name)
{
    return triad_defaults(KEEP(study, triad_problem_open, name));
}

triad_settings triad_study_vary(triad_study *study, triad_settings settings, const char *changes, ...)
{
    struct text text = text_new(SCOPE(study));
    NEED(changes);
    TEXT_ADD_ARGUMENTS(&text, changes);
    settings.problem = KEEP(study, triad_problem_vary, settings.problem, text.chars);
    return settings;
}

const triad_values *triad_study_evaluate(triad_study *study, triad_settings settings, const double *weights)
{
    return KEEP(study, triad_evaluate, settings, weights);
}

const triad_curve *triad_study_run(triad_study *study, triad_settings settings)
{
    const triad_curve *curve = KEEP(study, triad_run, settings);
    result_add_run(&study->result, settings, curve);
    return curve;
}

const triad_analysis *triad_study_analyze(triad_study *study, triad_settings settings, int parts)
{
    return KEEP(study, triad_analyze, settings, parts);
}

const triad_conclusion *triad_study_conclude(triad_study *study, triad_settings settings)
{
    return KEEP(study, triad_conclude, settings);
}

const triad_sweep_result *triad_study_sweep(triad_study *study, triad_settings settings, triad_grid grid)
{
    return sweep_in(SCOPE(study), settings, grid);
}

const triad_cell_result *triad_study_ablate(triad_study *study, const char *name, triad_settings settings)
{
    struct scope *scope = SCOPE(study);
    triad_cell_result *cells = ablation_judge(scope, settings);
    ablation_simulate(scope, cells);
    ablation_report(&study->result, file_name(scope, name), cells);
    return cells;
}

triad_figure *triad_study_headline(triad_study *study, const char *name, const triad_cell_result *cells)
{
    struct scope *scope = SCOPE(study);
    NEED(cells);
    return result_add_figure(&study->result, headline_figure(scope, file_name(scope, name), cells));
}

void triad_study_attach(triad_study *study, const char *name, const char *ending, const char *content)
{
    struct scope *scope = SCOPE(study);
    NEED(content);
    result_add_file(&study->result, text_format(scope, "%s.%s", file_name(scope, name), file_name(scope, ending)),
                    text_format(scope, "%s", content));
}

void triad_study_claim(triad_study *study, bool holds, const char *format, ...)
{
    struct text claim = text_new(SCOPE(study));
    NEED(format);
    TEXT_ADD_ARGUMENTS(&claim, format);
    scope_check(claim.scope, claim.scope->error);
    text_join(&study->result.finding, " ", "%s", claim.chars);
    if (!holds) {
        fprintf(stderr, "%s: this claim does not hold: %s\n", study->result.topic.name, claim.chars);
        study->is_broken = true;
    }
}

triad_figure *triad_figure_add(triad_study *study, const char *name, int columns, const char *title, ...)
{
    struct text text = text_new(SCOPE(study));
    NEED(title);
    TEXT_ADD_ARGUMENTS(&text, title);
    return result_add_figure(&study->result,
                             figure_new(text.scope, file_name(text.scope, name), columns, text.chars));
}

triad_figure *triad_figure_of_curves(triad_study *study, const char *name, const char *title)
{
    struct scope *scope = SCOPE(study);
    NEED(title);
    return result_add_figure(&study->result, figure_of_curves(scope, file_name(scope, name), title));
}

triad_table *triad_table_add(triad_study *study, const char *name, const char *caption, const char *header)
{
    struct scope *scope = SCOPE(study);
    NEED(caption);
    NEED(header);
    return result_add_table(&study->result,
                            table_new(scope, file_name(scope, name), text_format(scope, "%s", caption), header));
}

static void add_source(triad_table *table, triad_settings settings, bool is_theory)
{
    NEED(table);
    GROW(table->scope, table->settings, table->settings_count);
    table->settings[table->settings_count++] = (struct captioned){.settings = settings, .is_theory = is_theory};
}

void triad_table_run(triad_table *table, const triad_curve *curve)
{
    NEED(curve);
    NEED(curve->settings.rule); /* as in the empty curve of a point that a sweep refused */
    add_source(table, curve->settings, false);
}

void triad_table_analysis(triad_table *table, const triad_analysis *analysis)
{
    NEED(analysis);
    add_source(table, analysis->settings, true);
}

static bool is_header(struct strings row)
{
    return row.count > 2 && name_equal(row.at[row.count - 1], "standard_error");
}

triad_band triad_study_reference(triad_study *study, const char *path, const char *key)
{
    NEED(path);
    NEED(key);
    struct scope *scope = SCOPE(study);
    const struct block *mark = scope_mark(scope);
    struct csv_reader *csv = csv_open(scope, path, is_header, "a header that ends with a mean and standard_error");
    const int keys = csv->header.count - 2;
    while (csv_next(csv)) {
        struct text cells = text_new(scope);
        for (int column = 0; column < keys; column++) {
            text_add(&cells, "%s%s", column ? "," : "", csv_cell(csv, column));
        }
        if (strcmp(cells.chars, key) == 0) {
            const double mean = csv_read_number(csv, keys);
            const double error = csv_read_number(csv, keys + 1);
            scope_release(scope, mark);
            return (triad_band){mean - error, mean, mean + error};
        }
    }
    scope_fail(scope, "%s has no row for '%s'", path, key);
}
