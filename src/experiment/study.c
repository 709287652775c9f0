#include "experiment/study.h"

#include "base/number.h"
#include "report/folder.h"
#include "report/prose.h"
#include "settings/settings.h"

#include <stdlib.h>
#include <string.h>

void study_free(triad_study *study)
{
    scope_close(&study->scope);
    free(study);
}

static void give_up(struct scope *scope)
{
    triad_study *study = (triad_study *)scope;
    const int status = (int)study->error.status;
    fprintf(stderr, "%s: %s\n", study->program, study->error.message);
    study_free(study);
    exit(status);
}

void study_refuse_null(const char *call, const char *argument)
{
    fprintf(stderr, "%s: the argument '%s' must not be NULL\n", call, argument);
    exit(TRIAD_WRONG_USAGE);
}

triad_study *study_new(const char *program)
{
    triad_study *study = calloc(1, sizeof *study);
    if (!study) {
        perror(program);
        exit(EXIT_FAILURE);
    }
    study->scope.error = &study->error;
    study->scope.give_up = give_up;
    study->program = program;
    study->draws = true;
    study->finding = text_new(&study->scope);
    study->runs = json_kept(&study->scope, json_array());
    return study;
}

const char *study_file_name(triad_study *study, const char *name)
{
    REQUIRE(&study->scope, name);
    if (!*name || *name == '-' || name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-_")]) {
        scope_fail(&study->scope, "'%.60s' cannot name a file of results; use a-z, 0-9, - and _", name);
    }
    return triad_study_text(study, "%s", name);
}

triad_study *triad_study_open(triad_topic topic, int argc, char **argv)
{
    NEED(topic.name);
    triad_study *study = study_new(topic.name);
    study->topic = topic;
    study->owns_folder = true;
    for (int i = 1; i < argc && argv && argv[i]; i++) {
        if (strcmp(argv[i], "--full") == 0) {
            study->is_full = true;
        } else if (strcmp(argv[i], "--no-plots") == 0) {
            study->draws = false;
        } else if (!*argv[i] || *argv[i] == '-' || study->folder) {
            scope_misuse(&study->scope, "usage: %s [FOLDER] [--full] [--no-plots]", argv[0]);
        } else {
            study->folder = argv[i];
        }
    }
    const char *name = study_file_name(study, topic.name);
    study->folder = study->folder ? study->folder
                                  : triad_study_text(study, "results/%s%s", name, study->is_full ? "-full" : "");
    study->command = triad_study_text(study, "make experiment-%s%s", name, study->is_full ? " FULL=1" : "");
    folder_check(&study->scope, study->folder);
    return study;
}

int triad_study_close(triad_study *study)
{
    NEED(study);
    scope_check(&study->scope, &study->error);
    const bool broken = study->broken;
    if (!broken) {
        study_write(study);
    }
    study_free(study);
    return broken ? EXIT_FAILURE : EXIT_SUCCESS;
}

triad_error *triad_study_error(triad_study *study)
{
    NEED(study);
    return &study->error;
}

bool triad_study_is_full(const triad_study *study)
{
    NEED(study);
    return study->is_full;
}

const void *triad_study_keep(triad_study *study, const void *result)
{
    NEED(study);
    return scope_adopt(&study->scope, result);
}

const char *triad_study_text(triad_study *study, const char *format, ...)
{
    NEED(study);
    NEED(format);
    struct text text = text_new(&study->scope);
    TEXT_ADD_ARGUMENTS(&text, format);
    return text.chars;
}

const char *triad_study_power(triad_study *study, double log10_value)
{
    NEED(study);
    return number_power_text(&study->scope, log10_value);
}

triad_settings triad_study_problem(triad_study *study, const char *name)
{
    NEED(study);
    return triad_defaults(triad_study_keep(study, triad_problem_open(name, &study->error)));
}

triad_settings triad_study_vary(triad_study *study, triad_settings settings, const char *changes, ...)
{
    NEED(study);
    NEED(changes);
    struct text text = text_new(&study->scope);
    TEXT_ADD_ARGUMENTS(&text, changes);
    settings.problem = triad_study_keep(study, triad_problem_vary(settings.problem, text.chars, &study->error));
    return settings;
}

const triad_values *triad_study_evaluate(triad_study *study, triad_settings settings, const double *weights)
{
    NEED(study);
    return triad_study_keep(study, triad_evaluate(settings, weights, &study->error));
}

const triad_curve *triad_study_run(triad_study *study, triad_settings settings)
{
    NEED(study);
    settings_fill(&settings);
    const triad_curve *curve = triad_study_keep(study, triad_run(settings, &study->error));
    const char *command = words_run_command(&study->scope, &settings);
    if (command) {
        json_array_append_new(study->runs,
                              json_pack("{s:o,s:o}", "command", json_plain(&study->scope, command),
                                        "log10_norm_median", json_finite(curve->final.log10_norm.median)));
    }
    return curve;
}

const triad_analysis *triad_study_analyze(triad_study *study, triad_settings settings, int parts)
{
    NEED(study);
    return triad_study_keep(study, triad_analyze(settings, parts, &study->error));
}

const triad_sweep_result *triad_study_sweep(triad_study *study, triad_settings settings, triad_grid grid)
{
    NEED(study);
    const triad_sweep_result *sweep = triad_study_keep(study, triad_sweep(settings, grid, &study->error));
    if (sweep->count == 0 && sweep->planned > 0) { /* an empty result must not replace an earlier one */
        scope_fail(&study->scope, "interrupted before any point was finished, so nothing was written");
    }
    return sweep;
}

void triad_study_attach(triad_study *study, const char *name, const char *ending, const char *content)
{
    NEED(study);
    NEED(content);
    GROW(&study->scope, study->attachments, study->attachment_count);
    study->attachments[study->attachment_count++] = (struct attachment){
        triad_study_text(study, "%s.%s", study_file_name(study, name), study_file_name(study, ending)),
        triad_study_text(study, "%s", content)};
}

void triad_study_claim(triad_study *study, bool holds, const char *format, ...)
{
    NEED(study);
    NEED(format);
    struct text claim = text_new(&study->scope);
    TEXT_ADD_ARGUMENTS(&claim, format);
    scope_check(&study->scope, &study->error);
    text_join(&study->finding, " ", "%s", claim.chars);
    if (!holds) {
        fprintf(stderr, "%s: this claim does not hold: %s\n", study->program, claim.chars);
        study->broken = true;
    }
}
