/* The stable ranges of the dials, in words. */
#include "report/words.h"

#include <string.h>

static bool helps_nowhere(const triad_threshold *t)
{
    return strcmp(t->in_words, TRIAD_NO_VALUE_HELPS) == 0;
}

const char *words_thresholds(struct scope *scope, const triad_analysis *a)
{
    const bool stable = a->verdict == TRIAD_STABLE;
    bool has_period = false;
    struct text helps = text_new(scope);
    struct text idle = text_new(scope);
    struct text skipped = text_new(scope);
    for (const triad_threshold *t = a->thresholds; t < a->thresholds + a->threshold_count; t++) {
        if (t->in_words && strcmp(t->in_words, TRIAD_NOT_SCANNED) == 0) {
            text_join(&skipped, ", ", "%s", t->name);
        } else if (t->in_words && (stable ? strncmp(t->in_words, "any ", 4) == 0 : helps_nowhere(t))) {
            text_join(&idle, ", ", "%s", t->name);
        } else if (t->in_words && !helps_nowhere(t)) {
            text_join(&helps, stable ? "; " : ", or ", "%s", t->in_words);
            has_period |= strcmp(t->name, "target_period") == 0;
            if (t->warning) {
                text_add(&helps, " (but %s)", t->warning);
            }
        }
    }
    struct text text = text_new(scope);
    if (helps.length) {
        text_add(&text, stable ? "It stays stable while %s." : "Stable if %s.", helps.chars);
    }
    if (idle.length) {
        text_join(&text, " ", stable ? "It is stable at every value of %s." : "For %s, no value helps.",
                  idle.chars);
    }
    if (text.length) {
        text_add(&text, " These ranges are about the expected update %s, not about sampled runs.",
                 a->per_period ? "at this step size"
                 : has_period  ? "with a small step (for the target period, with this step)"
                               : "with a small step");
    }
    if (skipped.length) {
        text_join(&text, " ", "The problem is too large to scan %s.", skipped.chars);
    }
    return text.chars;
}
