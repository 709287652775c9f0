/* Turns one dial at a time to find where the verdict changes. Stability need not be monotone in a dial,
 * so each is scanned first, and every change is then narrowed down by bisection. */
#include "theory/verdict.h"

#include "base/parallel.h"
#include "base/text.h"

#include <string.h>

enum { MOST_POINTS = 128, LARGEST_SCANNED = 128, MOST_STATES_SCANNED = 500, FEW_STATES = 100 };

static const struct dial {
    const char *name, *symbol;
    enum { FRACTION, WHOLE, DECAY } kind;
    double highest;
} DIALS[] = {
    {"gamma", "γ", FRACTION, 1},
    {"lambda", "λ", FRACTION, 1},
    {"n_step", "n", WHOLE, 1e6},
    {"on_policy", "on-policy κ", FRACTION, 1},
    {"tabular", "tabular θ", FRACTION, 1},
    {"l2", "L2 decay", DECAY, 0},
    {"target_period", "target period", WHOLE, 1e9},
    {"mix", "residual mix", FRACTION, 1},
    {"beta", "β", DECAY, 0},
};

struct scan {
    const struct dial *dial;
    const struct setting *setting;
    triad_settings settings;
    double present;
    int count;
    double points[MOST_POINTS];
    triad_threshold *result;
    char words[400];
};

static triad_verdict verdict_at(const struct scan *scan, double value)
{
    triad_settings settings = scan->settings;
    double margin = 0;
    setting_assign(&settings, scan->setting, value);
    return verdict_or_none(settings, &margin);
}

/* Keeps the points in order, with the present value among them. */
static void add_point(struct scan *scan, double value)
{
    const double last = scan->count ? scan->points[scan->count - 1] : -1;
    if (last < scan->present && scan->present < value) {
        scan->points[scan->count++] = scan->present;
    }
    if (value > last) {
        scan->points[scan->count++] = value;
    }
}

static long next_whole(long value)
{
    return value + (value < 16 ? 1 : value < 4096 ? value / 4 : 3 * value);
}

static void choose_points(struct scan *scan, const struct theory *theory)
{
    const struct plan *plan = &theory->model->plan;
    const bool is_beta = strcmp(scan->dial->name, "beta") == 0;
    if (scan->dial->kind == WHOLE) {
        /* Beyond this a return has stopped bootstrapping, or a copy's weights have converged. */
        const double gamma = plan->settings.gamma;
        const bool is_return = strcmp(scan->dial->name, "n_step") == 0;
        const double highest = fmin(scan->dial->highest, is_return && gamma < 1 ? 16 + 40 / (1 - gamma) : INFINITY);
        const bool is_costly = is_return && plan->problem->states > FEW_STATES; /* powers of a dense matrix */
        for (long value = 1; (double)value <= highest; value = is_costly ? 2 * value : next_whole(value)) {
            add_point(scan, (double)value);
        }
    } else if (scan->dial->kind == DECAY && !(is_beta && plan->rule->method->carries)) {
        add_point(scan, 0);
        for (int power = -20; power <= (is_beta ? 16 : 2); power++) {
            add_point(scan, ldexp(theory->system.scale, power));
        }
    } else { /* closer together towards the top, where 1 / (1 - gamma) changes fast */
        const double top = strcmp(scan->dial->name, "on_policy") == 0 ? plan->settings.gamma : 1;
        for (int k = 0; k < 24; k++) {
            add_point(scan, top * k / 24);
        }
        for (int k = 5; k <= 14; k++) {
            add_point(scan, top * (1 - ldexp(1, -k)));
        }
        add_point(scan, top);
    }
}

/* The value nearest to `diverging` at which it no longer diverges. */
static double bisect(const struct scan *scan, double diverging, double stable)
{
    const bool whole = scan->dial->kind == WHOLE;
    for (int round = 0; round < 60; round++) {
        const double middle = whole ? floor((diverging + stable) / 2) : (diverging + stable) / 2;
        if (fabs(stable - diverging) <= (whole ? 1 : 2e-9 * fabs(middle))) {
            break;
        }
        *(verdict_at(scan, middle) == TRIAD_DIVERGES ? &diverging : &stable) = middle;
    }
    return stable;
}

/* `low` and `high` are NAN where the stable range runs to the end of the dial. */
static void add_range(struct text *words, const struct dial *dial, double low, double high)
{
    const bool whole = dial->kind == WHOLE;
    const int digits = whole ? 10 : 6;
    if (isnan(low) && isnan(high)) {
        text_add(words, "any %s", dial->symbol);
    } else if (whole && fmax(low, 1) == high) {
        text_join(words, " or ", "%s = %.*g", dial->symbol, digits, high);
    } else if (isnan(low) || isnan(high)) {
        const char *relation = isnan(low) ? (whole ? "≤" : "<") : (whole ? "≥" : ">");
        text_join(words, " or ", "%s %s %.*g", dial->symbol, relation, digits, isnan(low) ? high : low);
    } else {
        const char *relation = whole ? "≤" : "<";
        text_join(words, " or ", "%.*g %s %s %s %.*g", digits, low, relation, dial->symbol, relation, digits, high);
    }
}

static void run_scan(struct scope *scope, long index, void *context)
{
    struct scan *scan =
        (struct scan *)context + (TRIAD_COUNT(DIALS) - 1 - index); /* the mix is slowest, so it starts early */
    struct text words = text_new(scope);
    triad_verdict last = TRIAD_NO_VERDICT;
    double last_point = NAN;
    double low = NAN;
    int judged = 0;
    for (int i = 0; i < scan->count; i++) {
        const double point = scan->points[i];
        const triad_verdict verdict = verdict_at(scan, point);
        judged += verdict != TRIAD_NO_VERDICT;
        if (verdict != TRIAD_STABLE && verdict != TRIAD_DIVERGES) {
            continue;
        }
        if (last != TRIAD_NO_VERDICT && verdict != last) {
            const double edge =
                verdict == TRIAD_STABLE ? bisect(scan, last_point, point) : bisect(scan, point, last_point);
            if (!(fabs(edge - scan->present) > fabs(scan->result->critical - scan->present))) {
                scan->result->critical = edge;
            }
            if (verdict == TRIAD_DIVERGES) {
                add_range(&words, scan->dial, low, edge);
            }
            low = edge;
        }
        last = verdict;
        last_point = point;
    }
    if (last == TRIAD_STABLE) {
        add_range(&words, scan->dial, low, NAN);
    }
    if (judged > 1) { /* else only the present value makes sense for this rule */
        snprintf(scan->words, sizeof scan->words, "%s", words.length ? words.chars : TRIAD_NO_VALUE_HELPS);
    }
}

void verdict_find_thresholds(struct scope *scope, const struct theory *theory, triad_analysis *analysis)
{
    const struct model *model = theory->model;
    const struct plan *plan = &model->plan;
    const int count = TRIAD_COUNT(DIALS);
    struct scan *scans = NEW(scope, struct scan, count);
    triad_threshold *thresholds = NEW(scope, triad_threshold, count);
    for (int d = 0; d < count; d++) {
        struct scan *scan = &scans[d];
        const char *name = DIALS[d].name;
        thresholds[d] = (triad_threshold){name, NAN, NULL};
        *scan =
            (struct scan){&DIALS[d], setting_find(scope, name, NULL, 0), plan->settings, .result = &thresholds[d]};
        scan->settings.given = 0;
        scan->present =
            strcmp(name, "on_policy") == 0 ? plan->kappa : setting_number(&plan->settings, scan->setting);
        scan->present = isnan(scan->present) ? 0 : fmin(scan->present, 1e100);
        if (strcmp(name, "on_policy") == 0 && plan->sampler == TRAJECTORY && !plan->problem->distribution) {
            scan->settings.sampler = "auto";
        }
        const int added = strcmp(name, "tabular") == 0 ? model->features.states : 0;
        const bool applies =
            plan_uses(plan->rule, &plan->settings, scan->setting) ||
            (strcmp(name, "mix") == 0 && plan->rule->with_mix && plan->rule->traits & FORWARD_VIEW);
        if (applies && (theory->probe.agent->learned + added > LARGEST_SCANNED ||
                        model->features.states > MOST_STATES_SCANNED)) {
            snprintf(scan->words, sizeof scan->words, TRIAD_NOT_SCANNED);
        } else if (applies) {
            choose_points(scan, theory);
        }
    }
    parallel_for(scope, plan->settings.threads, count, run_scan, scans);
    for (int d = 0; d < count; d++) {
        thresholds[d].in_words = *scans[d].words ? scans[d].words : NULL;
    }
    analysis->thresholds = thresholds;
    analysis->threshold_count = count;
}
