/* triad ablate. */
#include "cli/cli.h"

#include "views/ablation_page.h"

#include <ctype.h>

enum { ABLATION_RUNS = 32 };

static void check_ablation_options(struct scope *scope, triad_settings settings)
{
    if (isinf(settings.n_step)) {
        scope_fail(scope, "--n-step inf: 'triad ablate' switches bootstrapping off itself; remove it");
    }
    if (!name_equal(settings.sampler, "rollout") && !name_equal(settings.sampler, "auto") &&
        setting_is_given(&settings, setting_named("sampler"))) {
        scope_fail(scope, "--sampler: the eight cells use rollouts, which the off-policy switch needs; remove it");
    }
}

/* There is one bit for each triad_cause. */
static void explain_causes(struct call *call, unsigned causes)
{
    static const char *const MEANINGS[] = {
        [TRIAD_DRIFT] =
            "Drift: even the average update drives the weights away, and a smaller step only delays that.",
        [TRIAD_STEP_SIZE] = "Step size: the updates overshoot, which a smaller --alpha cures.",
        [TRIAD_NOISE] = "Noise: the average update is stable, but sampled runs are not."};
    for (triad_cause cause = TRIAD_DRIFT; cause <= TRIAD_NOISE; cause++) {
        if (causes >> cause & 1) {
            conclude(call, "%s", MEANINGS[cause]);
        }
    }
}

void command_ablate(struct call *call)
{
    struct scope *scope = call->scope;
    triad_settings settings = call->settings;
    check_ablation_options(scope, settings);
    if (!setting_is_given(&settings, setting_named("runs")) && settings.runs > ABLATION_RUNS) {
        settings.runs = ABLATION_RUNS;
    }
    triad_cell_result *cells = ablation_judge(scope, settings);
    if (call->options.out) {
        ablation_simulate(scope, cells);
    }
    call->settings = cells->cell.settings;
    say_heading(call);
    say_notes(call, cells->conclusion);
    if (episodes_are_chosen(&settings)) {
        say_note(call,
                 text_format(
                     scope, "These cases draw their states one by one, so they count updates: %s, the mean for %s.",
                     number_counted(scope, (double)call->settings.steps),
                     counted(scope, settings.episodes, "episode")));
    }
    unsigned causes = 0;
    json_t *list = json_array();
    json_object_set_new(call->json, "cells", list);
    for (const triad_cell_result *c = cells; c < cells + CELLS; c++) {
        const triad_analysis *a = c->analysis;
        causes |= 1U << c->conclusion->cause;
        json_t *cell = json_pack("{s:b,s:b,s:b,s:o,s:o,s:o,s:o}", "bootstrapping", c->cell.bootstrapping,
                                 "off_policy", c->cell.off_policy, "approximation", c->cell.approximation,
                                 "verdict", json_verdict(a ? a->verdict : TRIAD_NO_VERDICT), "margin",
                                 json_finite(a ? a->margin : NAN), "max_alpha", json_finite(a ? a->max_alpha : NAN),
                                 "conclusion", json_conclusion(scope, c->conclusion));
        json_array_append_new(list, cell);
        if (c->sampled) {
            json_add_run(scope, cell, c->sampled, NULL);
        }
    }
    say(call, "Each ingredient of the deadly triad is switched on and off. %s",
        ablation_design(cells->cell.settings));
    text_add(&call->answer, "\n%s\n", table_text(ablation_table(scope, NULL, cells)));
    conclude(call, "%s.", capitalised(scope, ablation_finding(scope, cells)));
    text_add(&call->answer, "\n");
    explain_causes(call, causes);
    if (cells->analysis && cells->analysis->verdict) {
        say(call, "Stability margin: above 0, the average update is stable for small steps; below 0, it is not.");
    }
    if (call->options.out) {
        title_page(call, settings.problem->title, "%s, switching each ingredient on and off",
                   learner_words(scope, &settings));
        text_add(&call->result.finding, "\nWith all three ingredients, %c%s",
                 tolower((unsigned char)*cells->conclusion->text), cells->conclusion->text + 1);
        result_add_figure(&call->result, headline_figure(scope, "headline", cells));
        take_title(call, ablation_report(&call->result, "ablation", cells));
    }
}
