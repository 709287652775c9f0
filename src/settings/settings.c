#include "settings/settings.h"

#include "base/number.h"
#include "base/text.h"

#include <string.h>

#define AT(field) offsetof(triad_settings, field)

// clang-format off
const struct setting SETTINGS[] = {
    {"rule", AT(rule), TEXT, .argument = "NAME", .help = "the update rule; 'triad list' names them (td)"},
    {"alpha", AT(alpha), REAL, USES_ALPHA, 0.01, 0, 1e100, .argument = "A", .help = "step size (0.01)"},
    {"lambda", AT(lambda), REAL, USES_LAMBDA, 0, 0, 1, .argument = "L", .help = "trace decay (0)"},
    {"eta", AT(eta), REAL, USES_ETA, 1, 0, 1e100, .argument = "E",
     .help = "the second step size is eta * alpha (1)"},
    {"beta", AT(beta), REAL, USES_BETA, NAN, 0, 1e100, .argument = "B",
     .help = "regulariser or follow-on decay (the rule's own)"},
    {"optimizer", AT(optimizer), TEXT, USES_STEPS, .choices = "sgd|adagrad|adam",
     .help = "how increments become steps"},
    {"gamma", AT(gamma), REAL, 0, NAN, 0, 1, .argument = "G", .help = "discount (the problem's)"},
    {"weights", AT(weights), TEXT, .argument = "W1,W2,...", .help = "initial weights (the problem's)"},
    {"n-step", AT(n_step), REAL, 0, 1, 1, INFINITY, .argument = "N|inf",
     .help = "bootstrap after N steps; inf is Monte Carlo (1)"},
    {"on-policy", AT(on_policy), REAL, 0, 0, 0, 1, .bare = "gamma", .argument = "KAPPA",
     .help = "update states as the target visits them (bare: gamma)"},
    {"tabular", AT(tabular), REAL, 0, 0, 0, 1, .bare = "1", .argument = "THETA",
     .help = "blend the features with a table (bare: 1, a table)"},
    {"sampler", AT(sampler), TEXT, .choices = "auto|trajectory|rollout|cyclic", .help = "where updates come from"},
    {"expected", AT(expected), FLAG, .bare = "true", .help = "apply the exact expected update, not samples"},
    {"epsilon", AT(epsilon), REAL, USES_EPSILON, NAN, 0, 1, .argument = "E",
     .help = "behave epsilon-greedily (the problem's behaviour)"},
    {"target-period", AT(target_period), COUNT, USES_TARGET, 1, 1, 1e9, .argument = "K",
     .help = "bootstrap from a copy made every K updates (1)"},
    {"target-rate", AT(target_rate), REAL, USES_TARGET, 1, 1e-100, 1, .argument = "TAU",
     .help = "bootstrap from a Polyak average (1)"},
    {"replay", AT(replay), COUNT, USES_STEPS, 0, 0, 1e6, .argument = "SIZE",
     .help = "learn from a buffer of recent transitions (0)"},
    {"batch", AT(batch), COUNT, USES_STEPS, 1, 1, 1e4, .argument = "M",
     .help = "replayed transitions averaged in an update (1)"},
    {"priority", AT(priority), REAL, USES_STEPS, 0, 0, 1, .argument = "A",
     .help = "replay in proportion to |error|^A (0)"},
    {"priority-correction", AT(priority_correction), REAL, USES_STEPS, 1, 0, 1, .argument = "B",
     .help = "how far to undo the priorities' bias (1)"},
    {"l2", AT(l2), REAL, USES_STEPS, 0, 0, 1e100, .argument = "K", .help = "weight decay (0)"},
    {"mix", AT(mix), REAL, USES_MIX, NAN, 0, 1, .argument = "PHI",
     .help = "residual-gradient weight: 0 is TD, 1 double sampling"},
    {"approximator", AT(approximator), TEXT, .choices = "linear|spiral", .help = "how features become values"},
    {"network", AT(network), TEXT, .argument = "16,16", .help = "use a network with these hidden layers"},
    {"activation", AT(activation), TEXT, .choices = "relu|tanh", .help = "the network's activation"},
    {"cap", AT(cap), REAL, 0, 1e8, 1e-100, 1e100, .argument = "V",
     .help = "a nonlinear run has diverged once a value passes V (1e8)"},
    {"steps", AT(steps), COUNT, 0, 1000, 1, 1e12, .argument = "N", .help = "updates in a run (1000)"},
    {"runs", AT(runs), COUNT, 0, 100, 1, 1e7, .argument = "N", .help = "independent runs (100)"},
    {"seed", AT(seed), COUNT, 0, 1, 0, 0x1p53 - 1, .argument = "N", .help = "random seed (1)"},
    {"threads", AT(threads), COUNT, 0, 0, 0, 256, .argument = "N", .help = "threads; 0 is all cores (0)"},
    {"record-every", AT(record_every), COUNT, 0, 0, 0, 1e12, .argument = "K",
     .help = "spacing of the errors that auc averages (steps / 100)"},
    {"checkpoints", AT(checkpoints), COUNT, 0, 100, 0, 1e4, .argument = "N", .help = "points on a curve (100)"},
    {"log-time", AT(log_time), FLAG, .bare = "true", .help = "space the checkpoints logarithmically"},
};
// clang-format on
const int SETTING_COUNT = TRIAD_COUNT(SETTINGS);

#define FIELD(type, settings, setting) (*(type *)((char *)(settings) + (setting)->offset))

static unsigned long long given_bit(const struct setting *setting)
{
    return 1ULL << (setting - SETTINGS);
}

double setting_number(const triad_settings *settings, const struct setting *setting)
{
    return setting->kind == REAL    ? FIELD(const double, settings, setting)
           : setting->kind == COUNT ? (double)FIELD(const long, settings, setting)
           : setting->kind == FLAG  ? FIELD(const bool, settings, setting)
                                    : NAN;
}

void setting_assign(triad_settings *settings, const struct setting *setting, double value)
{
    if (setting->kind == REAL) {
        FIELD(double, settings, setting) = value;
    } else if (setting->kind == COUNT) {
        FIELD(long, settings, setting) = (long)value;
    } else if (setting->kind == FLAG) {
        FIELD(bool, settings, setting) = value != 0;
    }
}

triad_settings settings_standard(void)
{
    triad_settings settings = {
        .rule = "td", .optimizer = "sgd", .sampler = "auto", .approximator = "linear", .activation = "relu"};
    for (int i = 0; i < SETTING_COUNT; i++) {
        setting_assign(&settings, &SETTINGS[i], SETTINGS[i].standard);
    }
    return settings;
}

const struct setting *setting_find(struct scope *scope, const char *name, const char *file, long line)
{
    const char *names[TRIAD_COUNT(SETTINGS)];
    for (int i = 0; i < SETTING_COUNT; i++) {
        names[i] = SETTINGS[i].name;
    }
    const int found = name_find(name_equal(name, "optimiser") ? "optimizer" : name, names, SETTING_COUNT);
    if (found < 0) {
        scope_fail_at(scope, file, line, "there is no setting '%.60s'; %s", name,
                      name_suggest(scope, name, names, SETTING_COUNT));
    }
    return &SETTINGS[found];
}

static _Noreturn void refuse(struct scope *scope, const struct setting *setting, const char *why, const char *file,
                             long line)
{
    if (file) {
        scope_fail_at(scope, file, line, "%s: %s", setting->name, why);
    }
    scope_fail(scope, "--%s: %s", setting->name, why);
}

static void check_number(struct scope *scope, const struct setting *setting, double value, const char *file,
                         long line)
{
    const bool whole = setting->kind == COUNT || setting->offset == AT(n_step);
    const double high = setting->offset == AT(n_step) && isfinite(value) ? 1e6 : setting->high;
    if (value >= setting->low && value <= high && (!whole || value == floor(value))) {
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
                         long line)
{
    const struct strings choices = text_split(scope, setting->choices, '|');
    const char *const *names = (const char *const *)choices.at;
    if (name_find(text, names, choices.count) < 0) {
        refuse(scope, setting,
               text_format(scope, "'%.60s' is not one of %s; %s", text, setting->choices,
                           name_suggest(scope, text, names, choices.count)),
               file, line);
    }
}

static double parse_value(struct scope *scope, const struct setting *setting, const char *text, const char *file,
                          long line)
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
    if (setting->offset == AT(n_step) && name_find(text, INFINITIES, TRIAD_COUNT(INFINITIES)) >= 0) {
        return INFINITY;
    }
    if (!number_parse(text, &value)) {
        if (!setting->bare || (truth < 0 && !name_equal(text, setting->bare))) {
            refuse(scope, setting, number_complaint(scope, text), file, line);
        }
        return truth % 2 == 0 ? 0 : setting->offset == AT(on_policy) ? TRIAD_ON_POLICY : 1;
    }
    check_number(scope, setting, value, file, line);
    return value + 0.0; /* never -0 */
}

void setting_parse(struct scope *scope, triad_settings *settings, const struct setting *setting, const char *text,
                   const char *file, long line)
{
    if (setting->kind != TEXT) {
        setting_assign(settings, setting, parse_value(scope, setting, text, file, line));
    } else {
        if (setting->choices) {
            check_choice(scope, setting, text, file, line);
        }
        FIELD(const char *, settings, setting) = text;
    }
    settings->given |= file ? 0 : given_bit(setting);
}

void settings_fill(triad_settings *settings)
{
    const triad_settings defaults = triad_defaults(settings->problem);
    for (const struct setting *setting = SETTINGS; setting < SETTINGS + SETTING_COUNT; setting++) {
        const bool is_name = setting->choices || setting->offset == AT(rule);
        if (is_name
                ? !FIELD(const char *, settings, setting)
                : setting->kind == REAL && isnan(FIELD(double, settings, setting)) && !isnan(setting->standard)) {
            setting_reset(settings, &defaults, setting);
        }
    }
}

void settings_check(struct scope *scope, triad_settings *settings)
{
    settings_fill(settings);
    for (const struct setting *setting = SETTINGS; setting < SETTINGS + SETTING_COUNT; setting++) {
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

const char *setting_text(struct scope *scope, const triad_settings *settings, const struct setting *setting)
{
    const double value = setting_number(settings, setting);
    if (setting->kind == TEXT) {
        return FIELD(const char *const, settings, setting);
    }
    if (setting->kind == FLAG) {
        return value != 0 ? "true" : "false";
    }
    return isnan(value) ? NULL : value == TRIAD_ON_POLICY ? setting->bare : number_text(scope, value);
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

bool setting_is_among(const struct setting *setting, const char *names)
{
    for (const char *at = names; (at = strstr(at, setting->name)); at++) {
        if (at[-1] == ' ' && at[strlen(setting->name)] == ' ') {
            return true;
        }
    }
    return false;
}

bool setting_is_given(const triad_settings *settings, const struct setting *setting)
{
    return settings->given & given_bit(setting);
}

void setting_reset(triad_settings *settings, const triad_settings *from, const struct setting *setting)
{
    if (setting->kind == TEXT) {
        FIELD(const char *, settings, setting) = FIELD(const char *const, from, setting);
    } else {
        setting_assign(settings, setting, setting_number(from, setting));
    }
    settings->given &= ~given_bit(setting);
}

void triad_set(triad_settings *settings, const char *name, const char *value, triad_error *error)
{
    struct scope scope = {.error = error};
    TRY(&scope)
    {
        REQUIRE(&scope, settings);
        REQUIRE(&scope, name);
        const struct setting *setting = setting_find(&scope, name, NULL, 0);
        if (!value && !setting->bare) {
            scope_misuse(&scope, "--%s needs a value", setting->name);
        }
        setting_parse(&scope, settings, setting, value ? value : setting->bare, NULL, 0);
    }
    scope_close(&scope);
}
