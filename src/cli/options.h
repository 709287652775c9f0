/* The command line. */
#pragma once

#include "base/text.h"
#include "settings/settings.h"

enum command { LIST, SHOW, RUN, ANALYZE, ABLATE, SWEEP, LEARN, CHECK, HUNT, NO_COMMAND };

struct command_help {
    const char *name, *operand, *summary, *example;
    unsigned refused;            /* the roles of the settings that mean nothing to it */
    const char *const *unlisted; /* settings that only its work refuses, with the reason; ended by NULL */
};

extern const struct command_help COMMANDS[NO_COMMAND];
bool command_takes(enum command command, const struct setting *setting);

struct options {
    enum command command;
    const char *operand, *out;
    const char **histories; /* the further operands of check */
    int history_count;
    const char *problem;    /* for a log */
    const char *changes;    /* to the problem, as lines of its file */
    const char *changed_by; /* the options that made them, each after a space */
    const char *plot, *band, *title, *name;
    bool help, version, json, no_plots, details, moments, matrices;
    triad_grid grid;
    int axes;
    int64_t tries, show_steps;
    /* Settings wait here until the problem has given its defaults. */
    const struct setting *settings[MOST_SETTINGS];
    const char *values[MOST_SETTINGS];
    int count;
    const char *repeat; /* the arguments that shape the result, as a shell would take them */
};

struct options options_parse(struct scope *scope, int argc, char *const *argv);
triad_settings options_apply(struct scope *scope, const struct options *options, triad_settings settings);
/* The values of --vary problem=..., if there is such an axis. */
struct strings varied_problems(struct scope *scope, const struct options *options);
void print_help(enum command command);
