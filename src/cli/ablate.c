/* triad ablate. */
#include "cli/cli.h"

#include <ctype.h>

enum { CELLS = 8, ABLATION_RUNS = 32 };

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

void command_ablate(struct session *session)
{
    triad_study *study = session->study;
    triad_settings settings = session->settings;
    check_ablation_options(session->scope, settings);
    if (!setting_is_given(&settings, setting_named("runs")) && settings.runs > ABLATION_RUNS) {
        settings.runs = ABLATION_RUNS;
    }
    triad_cell_result *cells = ablation_judge(study, settings);
    if (session->options.out) {
        ablation_simulate(study, cells);
    }
    session->settings = cells->cell.settings;
    say_heading(session);
    say_notes(session, cells->conclusion);
    json_t *list = json_array();
    json_object_set_new(session->json, "cells", list);
    triad_table *table =
        triad_table_add(study, "verdicts", "", "bootstrapping|off-policy|approximation|conclusion|margin");
    study->table_count--; /* --out has a fuller one */
    for (const triad_cell_result *c = cells; c < cells + CELLS; c++) {
        const triad_analysis *a = c->analysis;
        json_t *cell = json_pack(
            "{s:b,s:b,s:b,s:o,s:o,s:o}", "bootstrapping", c->cell.bootstrapping, "off_policy", c->cell.off_policy,
            "approximation", c->cell.approximation, "verdict", json_verdict(a ? a->verdict : TRIAD_NO_VERDICT),
            "margin", json_finite(a ? a->margin : NAN), "max_alpha", json_finite(a ? a->max_alpha : NAN));
        json_array_append_new(list, cell);
        json_object_set_new(cell, "conclusion", json_conclusion(session->scope, c->conclusion));
        if (c->sampled) {
            json_add_curve(cell, c->sampled);
        }
        triad_table_row(table, "%s|%s|%s|%s|%s", c->cell.bootstrapping ? "yes" : "no",
                        c->cell.off_policy ? "yes" : "no", c->cell.approximation ? "yes" : "no",
                        c->conclusion->label, a && a->verdict ? triad_study_text(study, "%.6g", a->margin) : "");
    }
    say_table(session, table);
    const char *finding = ablation_finding(study, cells);
    text_add(&session->answer, "\n");
    conclude(session, triad_study_text(study, "%c%s.", toupper(*finding), finding + 1));
    if (session->options.out) {
        ablation_report(study, "ablation", cells);
    }
}
