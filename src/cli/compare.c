/* triad ablate, triad sweep and triad hunt. */
#include "cli/cli.h"

#include "problem/problem.h"

#include <ctype.h>
#include <string.h>

enum { CELLS = 8, ABLATION_RUNS = 32, MOST_NOTE_BYTES = 800 };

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

static void say_points(struct session *session, const triad_sweep_result *sweep)
{
    triad_study *study = session->study;
    struct text header = text_new(session->scope);
    for (int a = 0; a < sweep->axes; a++) {
        text_add(&header, "%s|", sweep->names[a]);
    }
    triad_table *table = triad_table_add(
        study, "points", "",
        triad_study_text(study, "%sin the long term|diverged so far|final norm|final error|mean error",
                         header.chars));
    study->table_count--; /* --out has a fuller one */
    const char *refusal = NULL;
    for (const triad_point *p = sweep->points; p < sweep->points + sweep->count; p++) {
        struct text row = text_new(session->scope);
        for (int a = 0; a < sweep->axes; a++) {
            text_add(&row, "%s|", !p->values[a] ? "-" : strchr(p->values[a], '|') ? "?" : p->values[a]);
        }
        refusal = refusal ? refusal : p->refusal;
        if (p->refusal) {
            triad_table_row(table, "%srefused||||", row.chars);
            continue;
        }
        triad_table_row(
            table, "%s%s|%ld/%ld|%s|%s|%s", row.chars, p->conclusion ? p->conclusion->label : "unknown",
            p->curve.final.diverged_runs, p->curve.runs, triad_study_power(study, p->curve.final.log10_norm.median),
            triad_study_power(study, p->curve.final.log10_rmsve.median),
            isfinite(p->curve.auc_rmsve) ? triad_study_text(study, "%.4g", p->curve.auc_rmsve) : "overflow");
    }
    say_table(session, table);
    if (refusal) {
        say(session, "The first refusal: %s.", refusal);
    }
}

void command_sweep(struct session *session)
{
    triad_study *study = session->study;
    progress_catch_interruption();
    const triad_sweep_result *sweep = triad_study_sweep(study, session->settings, session->options.grid);
    json_t *points = json_array();
    json_object_update_new(session->json,
                           json_pack("{s:I,s:o}", "planned", (json_int_t)sweep->planned, "points", points));
    long blown[TRIAD_NOISE + 1] = {0};
    long bounded = 0;
    long unknown = 0;
    long with_diverged = 0;
    for (const triad_point *p = sweep->points; p < sweep->points + sweep->count; p++) {
        const triad_fate outcome = p->conclusion ? p->conclusion->outcome : TRIAD_UNKNOWN;
        blown[p->conclusion ? p->conclusion->cause : 0] += outcome == TRIAD_UNBOUNDED;
        with_diverged += p->curve.final.diverged_runs > 0;
        bounded += outcome == TRIAD_BOUNDED;
        unknown += outcome == TRIAD_UNKNOWN && !p->refusal;
        if (study->finding.length < MOST_NOTE_BYTES) {
            say_notes(session, p->conclusion);
        }
        if (session->options.json) {
            json_t *point = json_pack("{s:o,s:o,s:o,s:o}", "settings",
                                      json_settings(session->scope, p->refusal ? &p->settings : &p->curve.settings),
                                      "verdict", json_verdict(p->verdict), "margin", json_finite(p->margin),
                                      "refusal", json_plain(session->scope, p->refusal));
            json_array_append_new(points, point);
            json_object_set_new(point, "conclusion", json_conclusion(session->scope, p->conclusion));
            if (!p->refusal) {
                json_add_curve(point, &p->curve);
            }
        }
    }
    if (!session->options.json) {
        say_points(session, sweep);
    }
    static const char *const THROUGH[] = {"for no clear reason", "through drift",
                                          "because the step size is too large", "through sampling noise"};
    struct text fates = text_new(session->scope);
    if (bounded) {
        text_add(&fates, "stay bounded at %ld", bounded);
    }
    for (int cause = 0; cause < TRIAD_COUNT(THROUGH); cause++) {
        if (blown[cause]) {
            text_join(&fates, "; ", "blow up %s at %ld", THROUGH[cause], blown[cause]);
        }
    }
    if (unknown) {
        text_join(&fates, "; ", "may or may not stay bounded at %ld", unknown);
    }
    conclude(session, triad_study_text(study, "%ld of %ld points are done, and runs have diverged at %ld.%s%s%s",
                                       sweep->count, sweep->planned, with_diverged,
                                       fates.length ? " In the long term the weights " : "", fates.chars,
                                       fates.length ? "." : ""));
    if (session->options.out) {
        sweep_table(study, session->settings, sweep);
        sweep_figure(study, session->settings, sweep);
    }
}

void command_hunt(struct session *session)
{
    triad_study *study = session->study;
    const triad_find *find =
        triad_study_keep(study, triad_hunt(session->settings, session->options.tries, &study->error));
    json_object_update_new(session->json,
                           json_pack("{s:b,s:I,s:I,s:s?,s:o,s:o}", "found", find->text != NULL, "tried",
                                     (json_int_t)find->tried, "unconfirmed", (json_int_t)find->unconfirmed,
                                     "problem", find->text, "margin", json_finite(find->text ? find->margin : NAN),
                                     "simulated_growth", json_finite(find->text ? find->simulated.rate : NAN)));
    if (!find->text) {
        conclude(session, !find->unconfirmed
                              ? triad_study_text(study, "Tried %ld problems, and none diverged.", find->tried)
                              : triad_study_text(study,
                                                 "Tried %ld problems. The expected update diverged on %ld, but too "
                                                 "slowly for sampled runs to confirm it.",
                                                 find->tried, find->unconfirmed));
        return;
    }
    /* The answer is a problem file, so what else there is to say is a comment. */
    const char *finding = triad_study_text(
        study, "Found after %ld tries, then simplified, and confirmed by simulation.", find->tried);
    triad_study_claim(study, true, "%s", finding);
    text_add(&session->answer, "# %s\n%s", finding, find->text);
    if (session->options.out) {
        const triad_settings own = triad_defaults(find->problem);
        triad_study_attach(study, "problem", "yaml", find->text);
        run_figure(study, "run", own, triad_study_run(study, own), triad_study_conclude(study, own));
    }
}
