#include "cli/options.h"

static void print_option(const char *name, const char *argument, bool is_optional, const char *help)
{
    enum { COLUMN = 30 };
    const int used = printf(!argument ? "  --%s" : is_optional ? "  --%s[=%s]" : "  --%s %s", name, argument);
    printf("%s%*s%s\n", used < COLUMN ? "" : "\n", used < COLUMN ? COLUMN - used : COLUMN, "", help);
}

static void print_overview(void)
{
    printf("Usage: triad COMMAND [PROBLEM] [OPTION]...\n\n"
           "A laboratory for the deadly triad of reinforcement learning.\n\nCommands:\n");
    for (const struct command_help *c = COMMANDS; c < COMMANDS + NO_COMMAND; c++) {
        printf("  %-7s %-8s  %s\n", c->name, c->operand ? c->operand : "", c->summary);
    }
    printf("\nPROBLEM is a built-in name or a problem file. 'triad COMMAND --help' lists the options.\n"
           "Start with: triad analyze baird\n");
}

void print_help(enum command command)
{
    if (command == NO_COMMAND) {
        print_overview();
        return;
    }
    const struct command_help *c = &COMMANDS[command];
    printf(
        "Usage: triad %s%s%s [OPTION]...\n  to %s\n\nOptions (defaults in brackets; a problem may set its own):\n",
        c->name, c->operand ? " " : "", c->operand ? c->operand : "", c->summary);
    FOR_EACH_SETTING(s) {
        if (command_takes(command, s)) {
            print_option(s->name, s->choices ? s->choices : s->argument, s->bare, s->help);
        }
    }
    for (const struct extra *e = EXTRAS; e < EXTRAS + EXTRA_COUNT; e++) {
        if (e->commands >> command & 1) {
            print_option(e->name, e->argument, false, e->help);
        }
    }
    printf("\nExample: %s\n", c->example);
}
