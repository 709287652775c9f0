/* triad sweep. */
#include "cli/cli.h"

#include <string.h>

enum { MOST_NOTE_BYTES = 800 };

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
