/* Answers as JSON. */
#include "cli/cli.h"

#include "math/elementary.h"

json_t *json_numbers(const double *numbers, int count)
{
    json_t *array = numbers ? json_array() : json_null();
    for (int i = 0; numbers && i < count; i++) {
        json_array_append_new(array, json_finite(numbers[i]));
    }
    return array;
}

json_t *json_verdict(triad_verdict verdict)
{
    return verdict ? json_string(triad_verdict_name(verdict)) : json_null();
}

json_t *json_conclusion(struct scope *scope, const triad_conclusion *conclusion)
{
    if (!conclusion) {
        return json_null();
    }
    return json_pack("{s:s,s:s?,s:b,s:s,s:o}", "outcome", fate_name(conclusion->outcome), "cause",
                     cause_name(conclusion->cause), "exact", conclusion->exact, "text", conclusion->text, "notes",
                     json_strings(scope, conclusion->notes, conclusion->note_count));
}

static json_t *json_setting(struct scope *scope, const triad_settings *settings, const struct setting *setting)
{
    const double number = setting_number(settings, setting);
    switch (setting->kind) {
    case TEXT:
        return json_plain(scope, setting_text(scope, settings, setting));
    case FLAG:
        return json_boolean(number != 0);
    case COUNT:
        return json_integer((json_int_t)number);
    default:
        return json_finite(number == TRIAD_ON_POLICY ? settings->gamma : number);
    }
}

json_t *json_settings(struct scope *scope, const triad_settings *settings)
{
    const struct rule *rule = plan_rule(scope, settings);
    json_t *object = json_object();
    FOR_EACH_SETTING(setting) {
        if (!(setting->role & (ROLE_MACHINE | ROLE_CURVE))) { /* they never change a result */
            json_object_set_new(object, setting_key(scope, setting),
                                plan_uses(rule, settings, setting) ? json_setting(scope, settings, setting)
                                                                   : json_null());
        }
    }
    return object;
}

void json_add_curve(json_t *object, const triad_curve *curve)
{
    const triad_checkpoint *end = &curve->final;
    json_object_update_new(
        object,
        json_pack("{s:I,s:I,s:I,s:{s:o,s:o,s:o,s:o,s:o,s:o},s:{s:o,s:o,s:o,s:o}}", "runs", (json_int_t)curve->runs,
                  "steps", (json_int_t)end->step, "diverged_runs", (json_int_t)end->diverged_runs, "final",
                  "weights_mean", json_numbers(end->weights_mean, curve->weights), "weights_sd",
                  json_numbers(end->weights_sd, curve->weights), "log10_norm_median",
                  json_finite(end->log10_norm.median), "log10_rmsve_median", json_finite(end->log10_rmsve.median),
                  "rmsve_median", json_finite(exact_pow10(end->log10_rmsve.median)), "rmspbe_median",
                  json_finite(exact_pow10(end->log10_rmspbe.median)), "auc", "rmsve", json_finite(curve->auc_rmsve),
                  "rmspbe", json_finite(curve->auc_rmspbe), "rmsve_se", json_finite(curve->auc_rmsve_se),
                  "rmspbe_se", json_finite(curve->auc_rmspbe_se)));
}

static json_t *json_row(const triad_summary *summaries, int count, double exponent, bool of_deviations)
{
    json_t *row = json_array();
    for (const triad_summary *s = summaries; s < summaries + count; s++) {
        json_array_append_new(row, json_finite(times_power_of_two(of_deviations ? s->sd : s->mean, exponent)));
    }
    return row;
}

/* Rows are null unless they would be whole. */
static json_t *json_steps(const triad_curve *curve)
{
    static const char *const KEYS[] = {"step",         "weights_mean",      "weights_sd",
                                       "values_mean",  "log10_norm_median", "log10_rmsve_median",
                                       "rmsve_median", "rmspbe_median"};
    const bool has_weights = curve->final.detail->weight_count == curve->weights;
    const bool has_values = curve->final.detail->value_count == curve->settings.problem->states;
    json_t *object = json_object();
    for (const triad_checkpoint *c = curve->checkpoints; c < curve->checkpoints + curve->count; c++) {
        const triad_detail *d = c->detail;
        json_t *const entries[TRIAD_COUNT(KEYS)] = {
            json_integer(c->step),
            has_weights ? json_row(d->weights, d->weight_count, d->mean_exponent, false) : NULL,
            has_weights ? json_row(d->weights, d->weight_count, d->mean_exponent, true) : NULL,
            has_values ? json_row(d->values, d->value_count, d->mean_exponent, false) : NULL,
            json_finite(c->log10_norm.median),
            json_finite(c->log10_rmsve.median),
            json_finite(exact_pow10(c->log10_rmsve.median)),
            json_finite(exact_pow10(c->log10_rmspbe.median))};
        for (int k = 0; k < TRIAD_COUNT(KEYS); k++) {
            if (c == curve->checkpoints) {
                json_object_set_new(object, KEYS[k], entries[k] ? json_array() : json_null());
            }
            if (entries[k]) {
                json_array_append_new(json_object_get(object, KEYS[k]), entries[k]);
            }
        }
    }
    return object;
}

void json_add_run(struct scope *scope, json_t *object, const triad_curve *curve, const triad_conclusion *conclusion)
{
    const triad_problem *problem = curve->settings.problem;
    json_object_set_new(object, "conclusion", json_conclusion(scope, conclusion));
    json_object_set_new(object, "settings", json_settings(scope, &curve->settings));
    json_add_curve(object, curve);
    json_object_set_new(object, "state_names", json_strings(scope, problem->state_names, problem->states));
    json_object_set_new(object, "curve", json_steps(curve));
}
