/* The one table of settings, which options, problem files, sweep axes and the C API share. */
#pragma once

#include "base/text.h"
#include "triad.h"

/* What a rule must declare for a setting to apply to it. */
enum uses {
    USES_ALPHA = 1,
    USES_LAMBDA = 2,
    USES_BETA = 4,
    USES_TARGET = 8, /* it bootstraps without differentiating the target, so the target may be frozen */
    USES_STEPS = 16, /* it takes small steps, which an optimizer, decay or replay may reshape */
    /* These follow from the rest of its declaration. */
    USES_ETA = 32,
    USES_EPSILON = 64,
    USES_PARAMETER = 128
};

/* What a setting is about. Commands refuse some of these, and captions leave some out. */
enum role {
    ROLE_UPDATE = 1,
    ROLE_SWITCH = 2,
    ROLE_LENGTH = 4,
    ROLE_SEED = 8,
    ROLE_RECORDING = 16,
    ROLE_CURVE = 32,
    ROLE_MACHINE = 64
};

/* Where the help lists it. */
enum help_section { HELP_FIRST, HELP_PROBLEM, HELP_RULE, HELP_STABILISERS, HELP_RUNS, HELP_OUTPUT };

enum facts {
    PER_LANE = 1,     /* runs that differ only in it can share a vector */
    ALWAYS_NAMED = 2, /* in a caption, even at its standard value */
    NEVER_LISTED = 4, /* a caption says it in its own words */
    ONLY_SAMPLED = 8, /* it means nothing to an expected run */
    MAY_BE_INFINITE = 16,
    WHOLE_IF_FINITE = 32
};

/* How an analysis turns a setting to find its thresholds. */
struct dial {
    int order; /* among the thresholds, from 1; 0 if it is no dial */
    enum { DIAL_FRACTION, DIAL_DECAY, DIAL_RETURN, DIAL_PERIOD } kind;
    const char *topic; /* in a table of what would change the verdict */
};

struct setting {
    const char *name, *symbol;
    size_t offset;
    enum { REAL, COUNT, TEXT, FLAG } kind;
    enum help_section group;
    enum role role;
    unsigned needs, facts;
    double standard, low, high;
    const char *argument, *help;
    const char *choices; /* separated by '|', the default first */
    const char *bare;    /* what the option means without a value, if it may go without */
    const char *why_unused;
    const char *(*lacks)(const triad_settings *); /* what else it needs to have any effect, or NULL */
    struct dial dial;
    const char *words; /* in a table of settings, if not the symbol */
    struct {
        double low, high;
    } slider;             /* the useful part of a wide range, for a logarithmic control */
    const char *replaces; /* a key of the problem file, which has no effect while this has a value */
};

/* A number that a rule declares for itself. It becomes a setting, unless there is one of that name already. */
struct parameter {
    const char *name, *symbol;
    double standard, low, high;
    const char *help;
};

/* For the registry of rules, before main begins. From then on the table is constant. */
void settings_add_parameter(const struct parameter *parameter, const char *rule);

enum { MOST_SETTINGS = 64 }; /* the bits of triad_settings.given */

/* The table ends with a setting that has no name. */
const struct setting *settings_table(void);
#define FOR_EACH_SETTING(s) for (const struct setting *(s) = settings_table(); (s)->name; (s)++)
/* NULL if there is none. */
const struct setting *setting_named(const char *name);
static inline uint64_t setting_bit(const struct setting *setting)
{
    return 1ULL << (setting - settings_table());
}

static inline bool setting_is_whole(const struct setting *setting)
{
    return setting->kind == COUNT || setting->facts & WHOLE_IF_FINITE;
}

triad_settings settings_standard(void);
/* In this function and the next, `file` is NULL for the command line. */
const struct setting *setting_find(struct scope *scope, const char *name, const char *file, int64_t line);
void setting_parse(struct scope *scope, triad_settings *settings, const struct setting *setting, const char *text,
                   const char *file, int64_t line);
/* Does it need a value, and is NAN or NULL? */
bool setting_is_missing(const triad_settings *settings, const struct setting *setting);
/* Fails if a value that was assigned directly is out of range. None may be missing. */
void settings_check(struct scope *scope, const triad_settings *settings);

double setting_number(const triad_settings *settings, const struct setting *setting);
void setting_assign(triad_settings *settings, const struct setting *setting, double value);
/* Its name as JSON has it, with _ for -. */
const char *setting_key(struct scope *scope, const struct setting *setting);
/* The value as an option would take it, or NULL if it is unset. */
const char *setting_text(struct scope *scope, const triad_settings *settings, const struct setting *setting);
bool setting_equal(const triad_settings *a, const triad_settings *b, const struct setting *setting);
/* Did the user or the program choose it, rather than the problem? */
bool setting_is_given(const triad_settings *settings, const struct setting *setting);
/* Is the approximator the spiral or the learned offset? */
static inline bool settings_are_curved(const triad_settings *s)
{
    return (name_equal(s->approximator, "spiral") || name_equal(s->approximator, "offset")) && s->tabular < 1;
}

/* The length of a run, in its own unit. */
static inline int64_t settings_length(const triad_settings *s)
{
    return s->episodes ? s->episodes : s->steps;
}

/* Is it --steps, where episodes have taken its place? */
static inline bool setting_is_replaced(const triad_settings *s, const struct setting *setting)
{
    return s->episodes && setting->offset == offsetof(triad_settings, steps);
}

/* Takes a setting's value from another set, and forgets that it was given. */
void setting_reset(triad_settings *settings, const triad_settings *from, const struct setting *setting);
