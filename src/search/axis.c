#include "search/axis.h"

#include "base/number.h"
#include "problem/load.h"

#include <string.h>

enum { MOST_CASES = 36 }; /* each is named after all the others */

/* Terms of first + k * step, or with a base, powers of the base to those exponents. */
struct range {
    const char *base;
    double first, step, count;
};

static double parse_end(struct scope *scope, const char *text, const char *whole, const char **base)
{
    const struct strings parts = text_split(scope, text, '^');
    double value = 0;
    *base = parts.count == 2 ? parts.at[0] : NULL;
    if (!number_parse(*base ? parts.at[1] : text, &value)) {
        scope_fail(scope, "--vary: in the range '%.60s', %s", whole, number_complaint(scope, text));
    }
    return value;
}

/* FIRST..LAST or FIRST..LAST:STEP */
static struct range parse_range(struct scope *scope, const struct setting *setting, const char *text)
{
    const char *dots = strstr(text, "..");
    const struct strings rest = text_split(scope, dots + 2, ':');
    const char *last_base = NULL;
    struct range range = {0};
    range.first = parse_end(scope, text_trim(text_copy(scope, text, (size_t)(dots - text))), text, &range.base);
    const double span = parse_end(scope, rest.at[0], text, &last_base) - range.first;
    const bool whole = range.base || setting_is_whole(setting);
    range.step = whole || span == 0 ? 1 : fabs(span) / 10;
    if (dots[2] == '.' || rest.count > 2 ||
        (rest.count == 2 && !(number_parse(rest.at[1], &range.step) && range.step > 0)) ||
        !range.base != !last_base || (last_base && strcmp(range.base, last_base) != 0)) {
        scope_fail(scope, "--vary: '%.60s' is not a range; write it like 0..1, 0..1:0.25 or 2^-7..2^0", text);
    }
    range.count = floor(fabs(span) / range.step + 1e-9) + 1;
    range.step = span < 0 ? -range.step : range.step;
    return range;
}

static char *range_term(struct scope *scope, struct range range, int64_t k)
{
    /* Twelve digits make the third step of 0.1 the 0.3 that was meant. */
    const double exact = range.first + (double)k * range.step;
    const double term = fabs(exact) < 1e-9 * fabs(range.step) ? 0 : exact;
    return range.base ? text_format(scope, "%s^%.12g", range.base, term)
                      : text_format(scope, "%.*g", term == floor(term) ? 17 : 12, term);
}

static void add_value(struct scope *scope, struct axis *axis, char *value)
{
    triad_settings checked = settings_standard();
    if (axis->setting) {
        setting_parse(scope, &checked, axis->setting, value, NULL, 0);
        if (axis->setting->kind == REAL && isnan(setting_number(&checked, axis->setting))) {
            scope_misuse(scope, "--vary: each value of '%s' must be a number; run '%.60s' by itself", axis->name,
                         value);
        }
    } else if (!*value || strpbrk(value, "\r\n")) {
        scope_misuse(scope, "--vary: each value of '%s' must be one line, and not empty", axis->name);
    }
    GROW(scope, axis->values.at, axis->values.count);
    axis->values.at[axis->values.count++] = value;
}

/* `gamma` and `weights` are keys too, but the settings of those names do the same. */
static struct axis axis_named(struct scope *scope, const char *name)
{
    if (name_equal(name, "problem")) {
        return (struct axis){"problem", OF_PROBLEMS};
    }
    if (name_equal(name, "case")) {
        return (struct axis){"case", OF_CASES};
    }
    if (!setting_named(name) && problem_key_named(name)) {
        return (struct axis){problem_key_named(name), OF_KEY};
    }
    const struct setting *setting = setting_find(scope, name, NULL, 0);
    return (struct axis){setting->name, OF_SETTING, setting};
}

/* Weights and layers have commas of their own, and so has whatever is in brackets. */
static struct strings split_values(struct scope *scope, const struct axis *axis, const char *text)
{
    const bool has_commas = strcmp(axis->name, "weights") == 0 || axis->kind == OF_CASES || strchr(text, ';');
    char *marked = text_format(scope, "%s", text);
    for (int i = 0, depth = 0; !has_commas && marked[i]; i++) {
        depth += (strchr("{[", marked[i]) != NULL) - (strchr("}]", marked[i]) != NULL);
        if (marked[i] == ',' && depth <= 0) {
            marked[i] = ';';
        }
    }
    return text_split(scope, marked, ';');
}

struct assignments case_assignments(struct scope *scope, const char *text)
{
    const struct strings parts = text_split(scope, text, '&');
    struct assignments all = {.at = NEW(scope, struct assignment, parts.count)};
    for (; !name_equal(text, "default") && all.count < parts.count; all.count++) {
        char *name = parts.at[all.count];
        char *equals = strchr(name, '=');
        if (!equals || !equals[1]) {
            scope_misuse(
                scope, "--vary: '%.60s' is not a case; write it like 'case=default; rule=tdc & alpha=0.005'", text);
        }
        *equals = 0;
        const struct axis of = axis_named(scope, text_trim(name));
        bool is_repeated = of.kind == OF_CASES;
        for (int i = 0; i < all.count; i++) {
            is_repeated |= strcmp(all.at[i].of.name, of.name) == 0;
        }
        if (is_repeated) {
            scope_misuse(scope, "--vary: '%s' is twice in one case; separate cases with ;", of.name);
        }
        all.at[all.count] = (struct assignment){of, text_trim(equals + 1)};
    }
    return all;
}

struct axis axis_parse(struct scope *scope, const char *text)
{
    const char *equals = strchr(text, '=');
    if (!equals || !equals[1 + strspn(equals + 1, " ")]) {
        scope_misuse(scope,
                     "--vary: '%.60s' is not SETTING=VALUES; write it like alpha=2^-7..2^0 or lambda=0,0.5,0.9",
                     text);
    }
    const char *name = text_trim(text_copy(scope, text, (size_t)(equals - text)));
    struct axis axis = axis_named(scope, name + strspn(name, "-"));
    const struct strings items = split_values(scope, &axis, equals + 1);
    for (int i = 0; i < items.count; i++) {
        const bool is_range = strstr(items.at[i], "..") && axis.setting && axis.setting->kind != TEXT;
        const struct range range =
            is_range ? parse_range(scope, axis.setting, items.at[i]) : (struct range){.count = 1};
        axis.count += range.count;
        if (axis.kind == OF_CASES && axis.count > MOST_CASES) {
            scope_misuse(scope, "--vary: there are more cases than the limit of %d; use other axes too",
                         MOST_CASES);
        }
        for (int64_t k = 0; axis.count <= MOST_SWEEP_POINTS && k < (int64_t)range.count; k++) {
            add_value(scope, &axis, is_range ? range_term(scope, range, k) : items.at[i]);
        }
    }
    return axis;
}
