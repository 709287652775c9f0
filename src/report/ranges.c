/* The stable ranges of the dials, in words. */
#include "report/prose.h"

#include <string.h>

static const char *step_assumed(const triad_analysis *a, bool has_period)
{
    if (a->per_period) {
        return "at these settings";
    }
    return has_period ? "with a small step (for the target period, with this step)" : "with a small step";
}

const char *prose_thresholds(struct scope *scope, const triad_analysis *a)
{
    const bool stable = a->verdict == TRIAD_STABLE;
    bool has_period = false;
    struct text helps = text_new(scope);
    struct text idle = text_new(scope);
    struct text skipped = text_new(scope);
    for (const triad_threshold *t = a->thresholds; t < a->thresholds + a->threshold_count; t++) {
        if (!t->in_words) {
            continue;
        }
        const bool helps_nowhere = strcmp(t->in_words, TRIAD_NO_VALUE_HELPS) == 0;
        if (strcmp(t->in_words, TRIAD_NOT_SCANNED) == 0) {
            text_join(&skipped, ", ", "%s", t->name);
        } else if (stable ? strncmp(t->in_words, "any ", 4) == 0 : helps_nowhere) {
            text_join(&idle, ", ", "%s", t->name);
        } else if (!helps_nowhere) {
            text_join(&helps, stable ? "; " : ", or ", "%s%s", t->in_words,
                      t->warning ? text_format(scope, " (but %s)", t->warning) : "");
            has_period |= strcmp(t->name, "target_period") == 0;
        }
    }
    struct text text = text_new(scope);
    if (helps.length) {
        text_add(&text,
                 stable ? (a->growth > 0 ? "A small step is stable while %s." : "It stays stable while %s.")
                        : "Stable if %s.",
                 helps.chars);
    }
    if (idle.length) {
        text_join(&text, " ",
                  stable ? (a->growth > 0 ? "A small step is stable at every value of %s."
                                          : "It is stable at every value of %s.")
                         : "For %s, no value helps.",
                  idle.chars);
    }
    if (text.length) {
        text_add(&text, " These ranges are about the expected update %s, not about sampled runs.",
                 step_assumed(a, has_period));
    }
    if (skipped.length) {
        text_join(&text, " ", "The problem is too large to scan %s.", skipped.chars);
    }
    return text.chars;
}
