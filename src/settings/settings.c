#include "settings/settings.h"

#include "base/number.h"
#include "base/text.h"

#define AT(field) offsetof(triad_settings, field)

#define FIELD(type, settings, setting) (*(type *)((char *)(settings) + (setting)->offset))

double setting_number(const triad_settings *settings, const struct setting *setting)
{
    switch (setting->kind) {
    case REAL:
        return FIELD(const double, settings, setting);
    case COUNT:
        return (double)FIELD(const int64_t, settings, setting);
    case FLAG:
        return FIELD(const bool, settings, setting);
    default:
        return NAN;
    }
}

void setting_assign(triad_settings *settings, const struct setting *setting, double value)
{
    if (setting->kind == REAL) {
        FIELD(double, settings, setting) = value;
    } else if (setting->kind == COUNT) {
        FIELD(int64_t, settings, setting) = (int64_t)value;
    } else if (setting->kind == FLAG) {
        FIELD(bool, settings, setting) = value != 0;
    }
}

triad_settings settings_standard(void)
{
    triad_settings settings = {
        .rule = "td", .optimizer = "sgd", .sampler = "auto", .approximator = "linear", .activation = "relu"};
    FOR_EACH_SETTING(setting) {
        setting_assign(&settings, setting, setting->standard);
    }
    return settings;
}

const struct setting *setting_find(struct scope *scope, const char *name, const char *file, int64_t line)
{
    const struct setting *found = setting_named(name);
    if (!found) {
        const char *names[MOST_SETTINGS];
        int count = 0;
        FOR_EACH_SETTING(setting) {
            names[count++] = setting->name;
        }
        scope_fail_at(scope, file, line, "there is no setting '%.60s'; %s", name,
                      name_suggest(scope, name, names, count));
    }
    return found;
}

static _Noreturn void refuse(struct scope *scope, const struct setting *setting, const char *why, const char *file,
                             int64_t line)
{
    if (file) {
        scope_fail_at(scope, file, line, "%s: %s", setting->name, why);
    }
    scope_fail(scope, "--%s: %s", setting->name, why);
}

static void check_number(struct scope *scope, const struct setting *setting, double value, const char *file,
                         int64_t line)
{
    const bool whole = setting_is_whole(setting);
    const double high = setting->high;
    if ((value >= setting->low && value <= high && (!whole || value == floor(value))) ||
        (value == INFINITY && setting->facts & MAY_BE_INFINITE)) {
        return;
    }
    const char *range = high >= 1e100 && value < high
                            ? text_format(scope, "of %.16g or more", setting->low)
                            : text_format(scope, "from %.16g to %.16g", setting->low, high);
    refuse(scope, setting,
           text_format(scope, "%.10g is out of range; give a %snumber %s", value, whole ? "whole " : "", range),
           file, line);
}

static void check_choice(struct scope *scope, const struct setting *setting, const char *text, const char *file,
                         int64_t line)
{
    const struct strings choices = text_split(scope, setting->choices, '|');
    const char *const *names = (const char *const *)choices.at;
    if (name_find(text, names, choices.count) < 0) {
        refuse(scope, setting,
               text_format(scope, "'%.60s' is not one of its values; %s", text,
                           name_suggest(scope, text, names, choices.count)),
               file, line);
    }
}

static double parse_value(struct scope *scope, const struct setting *setting, const char *text, const char *file,
                          int64_t line)
{
    static const char *const TRUTHS[] = {"false", "true", "no", "yes", "off", "on", "0", "1"};
    static const char *const INFINITIES[] = {"inf", ".inf", "infinity"};
    const int truth = name_find(text, TRUTHS, TRIAD_COUNT(TRUTHS));
    double value = 0;
    if (setting->kind == FLAG) {
        if (truth < 0) {
            refuse(scope, setting, text_format(scope, "'%.60s' is neither true nor false", text), file, line);
        }
        return truth % 2;
    }
    if (setting->facts & MAY_BE_INFINITE && name_find(text, INFINITIES, TRIAD_COUNT(INFINITIES)) >= 0) {
        return INFINITY;
    }
    if (setting->offset == AT(epsilon) && name_equal(text, "none")) {
        return NAN; /* in place of a problem's own */
    }
    if (!number_parse(text, &value)) {
        if (setting_is_whole(setting)) {
            refuse(scope, setting,
                   text_format(scope, "'%.60s' is not a whole number; write it in digits alone, like 1000", text),
                   file, line);
        }
        if (!setting->bare || (truth < 0 && !name_equal(text, setting->bare))) {
            refuse(scope, setting, number_complaint(scope, text), file, line);
        }
        const double when_on = setting->offset == AT(on_policy) ? TRIAD_ON_POLICY : 1;
        return truth % 2 == 0 ? 0 : when_on;
    }
    check_number(scope, setting, value, file, line);
    return value + 0.0; /* never -0 */
}

void setting_parse(struct scope *scope, triad_settings *settings, const struct setting *setting, const char *text,
                   const char *file, int64_t line)
{
    if (setting->kind != TEXT) {
        setting_assign(settings, setting, parse_value(scope, setting, text, file, line));
    } else {
        if (setting->choices) {
            check_choice(scope, setting, text, file, line);
        }
        FIELD(const char *, settings, setting) = text;
    }
    settings->given |= file ? 0 : setting_bit(setting);
}

bool setting_is_missing(const triad_settings *settings, const struct setting *setting)
{
    if (setting->choices || setting->offset == AT(rule)) {
        return !FIELD(const char *const, settings, setting);
    }
    return setting->kind == REAL && isnan(FIELD(const double, settings, setting)) && !isnan(setting->standard);
}

void settings_check(struct scope *scope, const triad_settings *settings)
{
    FOR_EACH_SETTING(setting) {
        const double value = setting_number(settings, setting);
        const bool unset = isnan(value) && isnan(setting->standard);
        const bool follows_gamma = setting->offset == AT(on_policy) && value == TRIAD_ON_POLICY;
        if (setting->choices) {
            check_choice(scope, setting, FIELD(const char *const, settings, setting), NULL, 0);
        } else if (setting->kind != TEXT && setting->kind != FLAG && !unset && !follows_gamma) {
            check_number(scope, setting, value, NULL, 0);
        }
    }
}

const char *setting_key(struct scope *scope, const struct setting *setting)
{
    char *key = text_format(scope, "%s", setting->name);
    for (char *c = key; *c; c++) {
        *c = (char)(*c == '-' ? '_' : *c);
    }
    return key;
}

const char *setting_text(struct scope *scope, const triad_settings *settings, const struct setting *setting)
{
    const double value = setting_number(settings, setting);
    if (setting->kind == TEXT) {
        return FIELD(const char *const, settings, setting);
    }
    if (setting->kind == FLAG) {
        return value != 0 ? "true" : "false";
    }
    if (isnan(value)) {
        return NULL;
    }
    return value == TRIAD_ON_POLICY ? setting->bare : number_text(scope, value);
}

bool setting_equal(const triad_settings *a, const triad_settings *b, const struct setting *setting)
{
    if (setting->kind == TEXT) {
        const char *first = FIELD(const char *const, a, setting);
        const char *second = FIELD(const char *const, b, setting);
        return first == second || (first && second && name_equal(first, second));
    }
    const double first = setting_number(a, setting);
    const double second = setting_number(b, setting);
    return first == second || (isnan(first) && isnan(second));
}

bool setting_is_given(const triad_settings *settings, const struct setting *setting)
{
    return settings->given & setting_bit(setting);
}

void setting_reset(triad_settings *settings, const triad_settings *from, const struct setting *setting)
{
    if (setting->kind == TEXT) {
        FIELD(const char *, settings, setting) = FIELD(const char *const, from, setting);
    } else {
        setting_assign(settings, setting, setting_number(from, setting));
    }
    settings->given &= ~setting_bit(setting);
}

void triad_set(triad_settings *settings, const char *name, const char *value, triad_error *error)
{
    SCOPE_OR_RETURN(scope, error, );
    REQUIRE(scope, settings);
    REQUIRE(scope, name);
    const struct setting *setting = setting_find(scope, name, NULL, 0);
    if (!value && !setting->bare) {
        scope_misuse(scope, "--%s needs a value", setting->name);
    }
    setting_parse(scope, settings, setting, value ? value : setting->bare, NULL, 0);
}

void triad_set_number(triad_settings *settings, const char *name, double value, triad_error *error)
{
    SCOPE_OR_RETURN(scope, error, );
    REQUIRE(scope, name);
    if (setting_find(scope, name, NULL, 0)->kind == TEXT) {
        scope_misuse(scope, "--%.60s takes text; use triad_set", name);
    }
    triad_set(settings, name, number_text(scope, value), scope->error);
}
