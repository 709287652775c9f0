/* triad sweep. */
#include "cli/cli.h"

#include <string.h>

enum { MOST_NOTE_BYTES = 800 };

static void say_points(struct call *call, const triad_sweep_result *sweep)
{
    struct scope *scope = call->scope;
    const char *header = "in the long term|diverged so far|final norm|final error|mean error";
    triad_table *table = table_new(scope, NULL, NULL, sweep_columns(scope, sweep, header));
    const char *refusal = NULL;
    for (const triad_point *p = sweep->points; p < sweep->points + sweep->count; p++) {
        struct text row = text_new(scope);
        for (int a = 0; a < sweep->axes; a++) {
            text_add(&row, "%s|", !p->values[a] ? "-" : strchr(p->values[a], '|') ? "?" : p->values[a]);
        }
        refusal = refusal ? refusal : p->refusal;
        if (p->refusal) {
            triad_table_row(table, "%srefused||||", row.chars);
            continue;
        }
        triad_table_row(table, "%s%s|%ld/%ld|%s|%s|%s", row.chars, p->conclusion ? p->conclusion->label : "unknown",
                        p->curve.final.diverged_runs, p->curve.runs,
                        number_power_text(scope, p->curve.final.log10_norm.median),
                        number_power_text(scope, p->curve.final.log10_rmsve.median),
                        isfinite(p->curve.auc_rmsve) ? text_format(scope, "%.4g", p->curve.auc_rmsve) : "overflow");
    }
    text_add(&call->answer, "%s", table_text(table));
    if (refusal) {
        say(call, "The first refusal: %s.", refusal);
    }
}

void command_sweep(struct call *call)
{
    struct scope *scope = call->scope;
    progress_catch_interruption();
    const triad_sweep_result *sweep = sweep_in(scope, call->settings, call->options.grid);
    json_t *points = json_array();
    json_object_update_new(call->json,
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
        if (call->result.finding.length < MOST_NOTE_BYTES) {
            say_notes(call, p->conclusion);
        }
        if (call->options.json) {
            json_t *point = json_pack("{s:o,s:o,s:o,s:o}", "settings",
                                      json_settings(scope, p->refusal ? &p->settings : &p->curve.settings),
                                      "verdict", json_verdict(p->verdict), "margin", json_finite(p->margin),
                                      "refusal", json_plain(scope, p->refusal));
            json_array_append_new(points, point);
            json_object_set_new(point, "values", sweep_values(scope, sweep, p));
            json_object_set_new(point, "conclusion", json_conclusion(scope, p->conclusion));
            if (!p->refusal) {
                json_add_curve(point, &p->curve);
            }
        }
    }
    if (!call->options.json) {
        say_points(call, sweep);
    }
    struct text fates = text_new(scope);
    if (bounded) {
        text_add(&fates, "stay bounded at %ld", bounded);
    }
    for (triad_cause cause = TRIAD_NO_CAUSE; cause <= TRIAD_NOISE; cause++) {
        if (blown[cause]) {
            text_join(&fates, "; ", "blow up %s at %ld", cause_phrase(cause), blown[cause]);
        }
    }
    if (unknown) {
        text_join(&fates, "; ", "may or may not stay bounded at %ld", unknown);
    }
    conclude(call, "%ld of %ld points are done, and runs have diverged at %ld.%s%s%s", sweep->count, sweep->planned,
             with_diverged, fates.length ? " In the long term the weights " : "", fates.chars,
             fates.length ? "." : "");
    if (call->options.out) {
        sweep_report(&call->result, call->settings, sweep);
    }
}
