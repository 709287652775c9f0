#include "theory/scan.h"

enum { MOST_REFINEMENTS = 600 };

triad_settings scan_settings(const struct scan *scan, double value)
{
    triad_settings settings = scan->settings;
    setting_assign(&settings, scan->setting, value);
    return settings;
}

/* A result holds all the memory of its call, so only its spectrum is kept. */
static const triad_analysis *analysis_at(const struct scan *scan, double value)
{
    triad_error error;
    error.status = TRIAD_OK;
    const triad_analysis *full = triad_analyze(scan_settings(scan, value), 0, &error);
    triad_analysis *kept = full ? COPY(scan->scope, triad_analysis, full, 1) : NULL;
    if (kept) {
        kept->rank = full->eigenvalues ? full->rank : 0;
        kept->eigenvalues = (const double(*)[2])COPY(scan->scope, double, full->eigenvalues, 2 * kept->rank);
    }
    triad_free(full);
    return kept;
}

const struct sample *scan_add(struct scan *scan, double value)
{
    struct sample **place = &scan->first;
    while (*place && (*place)->value < value) {
        place = &(*place)->next;
    }
    if (!*place || (*place)->value != value) {
        const triad_analysis *analysis = analysis_at(scan, value);
        const struct sample sample = {value, analysis ? analysis->verdict : TRIAD_NO_VERDICT, analysis, *place};
        *place = COPY(scan->scope, struct sample, &sample, 1);
    }
    return *place;
}

/* Adds a value between a sample and the next, unless they are too close to tell apart. */
static bool split(struct scan *scan, const struct sample *sample)
{
    const double low = sample->value;
    const double high = sample->next->value;
    const double precision = scan->is_costly ? 1e-4 : 2e-9;
    if (scan->is_whole ? high - low <= 1 : high - low <= precision * high || high < 1e-60) {
        return false;
    }
    const double middle = low == 0 ? 1e-10 * high : high > 4 * low ? sqrt(low * high) : (low + high) / 2;
    scan_add(scan, scan->is_whole ? floor(middle) : middle);
    return true;
}

/* Does an eigenvalue move so far between two stable values that it could have left the stable side and returned? */
static bool moves_fast(const triad_analysis *a, const triad_analysis *b)
{
    bool fast = false;
    for (int i = 0; i < a->rank && a->rank == b->rank; i++) {
        const double *from = a->eigenvalues[i];
        double nearest = INFINITY; /* as a share of the way to the edge and back */
        for (int j = 0; j < b->rank; j++) {
            const double *to = b->eigenvalues[j];
            const double room = a->per_period ? 2 - hypot(from[0], from[1]) - hypot(to[0], to[1]) : from[0] + to[0];
            nearest =
                fmin(nearest, (fabs(from[0] - to[0]) + fabs(from[1] - to[1])) / (room + 1e-15 * a->per_period));
        }
        fast |= nearest > 1;
    }
    return fast;
}

/* How much further from 0 the margin is at `side`, as a share of the margin here. */
static double rise(const struct sample *here, const struct sample *side)
{
    return side->verdict == here->verdict ? side->analysis->margin / here->analysis->margin - 1 : NAN;
}

/* Is the margin nearest to 0 at the middle one of three, and could either side's slope take it there? */
static bool dips(const struct sample *left)
{
    const struct sample *middle = left->next;
    if (middle->verdict != TRIAD_STABLE && middle->verdict != TRIAD_DIVERGES) {
        return false;
    }
    const double before = rise(middle, left);
    const double after = rise(middle, middle->next);
    const double ratio = (middle->next->value - middle->value) / (middle->value - left->value);
    return before >= 0 && after >= 0 && fmax(before * ratio, after / ratio) > 0.25;
}

/* Returns whether there is anything new to look at. */
static bool refine_after(struct scan *scan, struct sample *sample)
{
    struct sample *next = sample->next;
    if (sample_is_stable(sample) != sample_is_stable(next)) {
        return split(scan, sample);
    }
    /* The spectrum can jump at either end of a dial, where features or states drop out. */
    if (scan->is_whole || scan->is_costly || sample == scan->first || !next->next) {
        return false;
    }
    if (next->next->next && dips(sample)) {
        const bool split_after = split(scan, next);
        if (split(scan, sample) || split_after) {
            return true;
        }
        if (fmin(rise(next, sample), rise(next, next->next)) > 1e-3) {
            next->verdict = TRIAD_MARGINAL; /* it touches 0 at a single value, as where A is singular */
        }
    }
    return sample_is_stable(sample) && sample_is_stable(next) && moves_fast(sample->analysis, next->analysis) &&
           next->value - sample->value > 1e-3 * next->value && split(scan, sample);
}

void scan_refine(struct scan *scan)
{
    for (int left = MOST_REFINEMENTS, before = 0; left > 0 && left != before;) {
        before = left;
        for (struct sample *sample = scan->first, *next; sample && (next = sample->next); sample = next) {
            left -= refine_after(scan, sample);
        }
    }
}

void scan_fill(struct scan *scan, int most)
{
    for (const struct sample *sample = scan->first; sample && most > 0; sample = sample->next) {
        if (sample_is_stable(sample) && sample_is_stable(sample->next) && sample->next->value > sample->value + 1) {
            scan_add(scan, sample->value + 1);
            most--;
        }
    }
}
