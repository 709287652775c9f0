/* The one table of settings, which options, problem files, sweep axes and the C API share. */
#ifndef TRIAD_SETTINGS_SETTINGS_H
#define TRIAD_SETTINGS_SETTINGS_H

#include "base/scope.h"

/* What a rule must declare for a setting to apply to it. */
enum uses {
    USES_ALPHA = 1,
    USES_LAMBDA = 2,
    USES_ETA = 4,
    USES_BETA = 8,
    USES_MIX = 16,
    USES_TARGET = 32, /* it bootstraps without differentiating the target, so the target may be frozen */
    USES_STEPS = 64,  /* it takes small steps, which an optimizer, decay or replay may reshape */
    USES_EPSILON = 128
};

struct setting {
    const char *name;
    size_t offset;
    enum { REAL, COUNT, TEXT, FLAG } kind;
    unsigned needs;
    double standard, low, high;
    const char *choices; /* separated by '|', the default first */
    const char *bare;    /* what the option means without a value, if it may go without */
    const char *argument, *help;
};

extern const struct setting SETTINGS[];
extern const int SETTING_COUNT;

triad_settings settings_standard(void);
/* In this function and the next, `file` is NULL for the command line. */
const struct setting *setting_find(struct scope *scope, const char *name, const char *file, long line);
void setting_parse(struct scope *scope, triad_settings *settings, const struct setting *setting, const char *text,
                   const char *file, long line);
/* Gives each setting that needs a value, and is NAN or NULL, the problem's default. */
void settings_fill(triad_settings *settings);
/* Fills them, and fails if a value that was assigned directly is out of range. */
void settings_check(struct scope *scope, triad_settings *settings);

double setting_number(const triad_settings *settings, const struct setting *setting);
void setting_assign(triad_settings *settings, const struct setting *setting, double value);
/* The value as an option would take it, or NULL if it is unset. */
const char *setting_text(struct scope *scope, const triad_settings *settings, const struct setting *setting);
bool setting_equal(const triad_settings *a, const triad_settings *b, const struct setting *setting);
/* `names` has a space before and after each name. */
bool setting_is_among(const struct setting *setting, const char *names);
bool setting_is_given(const triad_settings *settings, const struct setting *setting);
/* Takes a setting's value from another set, and forgets that it was given. */
void setting_reset(triad_settings *settings, const triad_settings *from, const struct setting *setting);

#endif
