/* The stable ranges of the dials, in words. */
#include "report/words.h"

#include <string.h>

const char *words_thresholds(struct scope *scope, const triad_analysis *a)
{
    const bool stable = a->verdict == TRIAD_STABLE;
    struct text helps = text_new(scope);
    struct text idle = text_new(scope);
    struct text skipped = text_new(scope);
    for (const triad_threshold *t = a->thresholds; t < a->thresholds + a->threshold_count; t++) {
        if (t->in_words && strcmp(t->in_words, TRIAD_NOT_SCANNED) == 0) {
            text_join(&skipped, ", ", "%s", t->name);
        } else if (t->in_words && (stable ? isnan(t->critical) : strcmp(t->in_words, TRIAD_NO_VALUE_HELPS) == 0)) {
            text_join(&idle, ", ", "%s", t->name);
        } else if (t->in_words) {
            text_join(&helps, stable ? "; " : ", or ", "%s", t->in_words);
        }
    }
    struct text text = text_new(scope);
    if (helps.length) {
        text_add(&text, stable ? "It stays stable while %s." : "Stable if %s.", helps.chars);
    }
    if (idle.length) {
        text_join(&text, " ", stable ? "It diverges at no value of %s." : "For %s, no value helps.", idle.chars);
    }
    if (skipped.length) {
        text_join(&text, " ", "The problem is too large to scan %s.", skipped.chars);
    }
    return text.chars;
}
