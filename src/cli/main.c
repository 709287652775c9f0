#include "cli/cli.h"

#include "problem/problem.h"
#include "report/folder.h"

#include <stdlib.h>
#include <unistd.h>

static void (*const HANDLERS[])(struct session *) = {
    [LIST] = command_list,     [SHOW] = command_show,   [RUN] = command_run,     [ANALYZE] = command_analyze,
    [ABLATE] = command_ablate, [SWEEP] = command_sweep, [LEARN] = command_learn, [HUNT] = command_hunt};

/* What --out must have room for before the work starts. If another file turns out to be in the way, it is kept. */
static const char *const FILES[NO_COMMAND] = {[RUN] = "run.gp weights.gp summary.md final-weights.md",
                                              [ANALYZE] = "spectrum.gp thresholds.md",
                                              [ABLATE] = "ablation.gp ablation-cells.md",
                                              [SWEEP] = "sweep.md sensitivity.gp",
                                              [LEARN] = "weights.md",
                                              [HUNT] = "problem.yaml run.gp"};

static void prepare(struct session *session)
{
    const struct options *options = &session->options;
    triad_study *study = session->study;
    const bool has_problem = options->operand && options->command != LEARN;
    session->settings = options_apply(
        session->scope, options, has_problem ? triad_study_problem(study, options->operand) : triad_defaults(NULL));
    session->plots = !options->json && !options->no_plots && isatty(STDOUT_FILENO);
    progress_attach(&session->settings);
    if (options->out) {
        folder_check(session->scope, options->out);
        folder_check_files(session->scope, options->out, FILES[options->command], !options->no_plots);
    }
    study->input = options->operand;
    study->folder = options->out;
    study->draws = !options->no_plots;
    study->command = triad_study_text(study, "%s --out DIR", options->repeat);
    study->topic =
        (triad_topic){COMMANDS[options->command].name,
                      .question = has_problem ? escape(session->scope, PLAIN, session->settings.problem->title)
                                              : options->repeat};
}

/* Leaves a failure in the study's error, so that the answer is still printed. */
static void try_to_write(triad_study *study)
{
    void (*const give_up)(struct scope *) = study->scope.give_up;
    study->scope.give_up = NULL;
    TRY(&study->scope)
    {
        study_write(study);
    }
    study->scope.give_up = give_up;
}

static void answer(struct session *session)
{
    const struct options *options = &session->options;
    prepare(session);
    HANDLERS[options->command](session);
    progress_clear();
    if (options->out) {
        try_to_write(session->study);
    }
    if (options->json) {
        json_dumpf(session->json, stdout, 0);
        putchar('\n');
    } else {
        fwrite(session->answer.chars, 1, session->answer.length, stdout);
    }
    fflush(stdout);
    scope_check(session->scope, &session->study->error);
    if (options->out && !options->json) {
        fprintf(stderr, "Wrote %s/index.html\n", options->out);
    }
    if (progress_was_interrupted()) {
        scope_fail(session->scope, "interrupted; the finished points are kept");
    }
}

int main(int argc, char **argv)
{
    triad_study *study = study_new("triad");
    struct scope *scope = &study->scope;
    struct session session = {study, scope, options_parse(scope, argc, argv), .answer = text_new(scope),
                              .json = json_kept(scope, json_object())};
    if (session.options.help) {
        print_help(session.options.command);
    } else if (session.options.version) {
        puts("triad " TRIAD_VERSION);
    } else {
        answer(&session);
    }
    if (fflush(stdout) != 0 || ferror(stdout)) {
        scope_fail(scope, "the answer could not be printed in full; is the disk full?");
    }
    study_free(study);
    return EXIT_SUCCESS;
}
