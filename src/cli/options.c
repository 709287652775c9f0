#include "cli/options.h"

#include "base/number.h"
#include "problem/load.h"
#include "report/prose.h"
#include "search/axis.h"

#include <string.h>

static const char *const NEED_A_MODEL[] = {"sampler", "expected", "tabular", "on-policy", "epsilon", NULL};
static const char *const NOT_PLAIN[] = {"replay",        "batch",       "priority",  "priority-correction",
                                        "target-period", "target-rate", "optimizer", "network",
                                        "activation",    "layer-norm",  NULL};

// clang-format off
const struct command_help COMMANDS[] = {
    [LIST] = {"list", NULL, "name the built-in problems and the rules", "triad list", ~0U},
    [SHOW] = {"show", "PROBLEM", "print a problem's file, to copy and edit; with --out, draw it", "triad show baird > mine.yaml", ~0U},
    [RUN] = {"run", "PROBLEM", "simulate", "triad run baird --rule tdc --alpha 0.005 --eta 10", 0},
    [ANALYZE] = {"analyze", "PROBLEM", "say what a run does, why, and what would change it",
                 "triad analyze baird --gamma 0.9", ROLE_RECORDING | ROLE_CURVE},
    [ABLATE] = {"ablate", "PROBLEM", "try all eight combinations of the three ingredients",
                "triad ablate baird --out cells", ROLE_SWITCH},
    [SWEEP] = {"sweep", "PROBLEM", "vary settings over lists and ranges",
               "triad sweep baird --vary alpha=2^-9..2^-4 --vary rule=td,tdc", ROLE_CURVE},
    [LEARN] = {"learn", "LOG.csv", "apply a rule to recorded transitions", "triad learn log.csv --rule tdc --weights 0",
               ROLE_LENGTH | ROLE_RECORDING | ROLE_CURVE, 
               NEED_A_MODEL},
    [CHECK] = {"check", "PROBLEM FILE...", "check your own program, or a class's, from the saved weights",
               "triad check baird weights.txt --rule tdc --alpha 0.005 --eta 10",
               ROLE_LENGTH | ROLE_SEED | ROLE_RECORDING | ROLE_CURVE,
               NOT_PLAIN},
    [HUNT] = {"hunt", NULL, "search for a small problem on which a rule diverges",
              "triad hunt --rule htd --seed 7 > found.yaml", ROLE_LENGTH | ROLE_RECORDING | ROLE_CURVE},
};

/* Those before OUT shape the result. */
enum { VARY, SET, FEATURES, PROBLEM, SHARD, DETAILS, MOMENTS, MATRICES, SHOW_STEPS, TRIES, PLOT, BAND, TITLE, NAME, OUT, NO_PLOTS, JSON, HELP, VERSION, EXTRA_COUNT };
enum { ON_PROBLEMS = 1 << SHOW | 1 << RUN | 1 << ANALYZE | 1 << ABLATE | 1 << SWEEP };
enum { WRITERS = ON_PROBLEMS | 1 << LEARN | 1 << CHECK | 1 << HUNT };

/* The options that are not settings. */
static const struct extra {
    const char *name, *argument, *help;
    unsigned commands; /* one bit for each that takes it */
    enum help_section group;
} EXTRAS[] = {
    [VARY] = {"vary", "NAME=VALUES", "compare values, as in rule=td,tdc or alpha=2^-7..2^0", 1 << RUN | 1 << SWEEP, HELP_FIRST},
    [SET] = {"set", "KEY=VALUE", "replace a key of the problem file, as in 'target={a: 1}'", 1 << CHECK | 1 << LEARN | ON_PROBLEMS, HELP_PROBLEM},
    [FEATURES] = {"features", "RECIPE", "table, 'groups N', 'polynomial K', 'fourier K' or 'tiles T N'", 1 << CHECK | 1 << LEARN | ON_PROBLEMS, HELP_PROBLEM},
    [PROBLEM] = {"problem", "PROBLEM", "take the features and policies of the states that the log names", 1 << LEARN, HELP_FIRST},
    [SHARD] = {"shard", "K/N", "do only part K of N, counting from 1", 1 << SWEEP, HELP_RUNS},
    [DETAILS] = {"details", NULL, "add the eigenvalues, and the direction and causes of a drift", 1 << ANALYZE, HELP_FIRST},
    [MOMENTS] = {"moments", NULL, "add the exact mean and deviation of sampled runs", 1 << ANALYZE, HELP_FIRST},
    [MATRICES] = {"matrices", NULL, "print the features, P, d, r, A and b", 1 << ANALYZE, HELP_FIRST},
    [SHOW_STEPS] = {"show-steps", "N", "work the first N updates as by hand", 1 << RUN | 1 << LEARN, HELP_OUTPUT},
    [TRIES] = {"tries", "N", "give up after N problems (20000)", 1 << HUNT, HELP_FIRST},
    [PLOT] = {"plot", "WHAT,...", "draw norm, error, bellman, weights, values, mean-value, plane, return, length, by-state or policy", 1 << RUN, HELP_FIRST},
    [BAND] = {"band", "percentiles|sd|se|none", "draw the median in percentiles, or the mean with its spread", 1 << RUN, HELP_OUTPUT},
    [TITLE] = {"title", "TEXT", "the figure's title", ON_PROBLEMS, HELP_OUTPUT},
    [NAME] = {"name", "STEM", "name the files and LaTeX labels (after what was run)", WRITERS, HELP_OUTPUT},
    [OUT] = {"out", "DIR", "write figures, data and captions there", WRITERS, HELP_FIRST},
    [NO_PLOTS] = {"no-plots", NULL, "draw nothing, on the terminal or in DIR", WRITERS, HELP_OUTPUT},
    [JSON] = {"json", NULL, "print one JSON object and nothing else", ~0U, HELP_OUTPUT},
    [HELP] = {"help", NULL, "print this help", ~0U, HELP_OUTPUT},
    [VERSION] = {"version", NULL, "print the version", ~0U, HELP_OUTPUT},
};
// clang-format on

bool command_takes(enum command command, const struct setting *setting)
{
    return !(setting->role & COMMANDS[command].refused);
}

/* In its help, and among its suggestions. */
static bool command_lists(enum command command, const struct setting *setting)
{
    for (const char *const *name = COMMANDS[command].unlisted; name && *name; name++) {
        if (name_equal(*name, setting->name)) {
            return false;
        }
    }
    return command_takes(command, setting);
}

static bool takes_extra(enum command command, const struct extra *extra)
{
    return extra->commands >> command & 1;
}

static int64_t whole_number(struct scope *scope, const char *option, const char *text)
{
    double value = 0;
    if (!number_parse(text, &value) || value < 0 || value > 1e12 || value != floor(value)) {
        scope_fail(scope, "--%s: '%.60s' is not a count; give a whole number", option, text);
    }
    return (int64_t)value;
}

static void set_shard(struct scope *scope, triad_grid *grid, const char *value)
{
    const struct strings parts = text_split(scope, value, '/');
    grid->shard = whole_number(scope, "shard", parts.at[0]);
    grid->shards = parts.count == 2 ? whole_number(scope, "shard", parts.at[1]) : 0;
    if (grid->shards == 0) {
        scope_fail(scope, "--shard: '%.60s' is not K/N; write it like 2/8", value);
    }
}

/* Turns KEY=VALUE into a line of a problem file. */
static void add_change(struct scope *scope, struct options *o, const char *value)
{
    const int key = (int)strcspn(value, "=:");
    if (key == 0 || !value[key] || strchr(value, '\n')) {
        scope_misuse(scope, "--set: '%.60s' is not KEY=VALUE; write it like --set 'target={a: 0.1, b: 0.9}'",
                     value);
    }
    const char *name = text_trim(text_copy(scope, value, (size_t)key));
    const struct setting *setting = problem_key_named(name) ? NULL : setting_named(name);
    if (setting && command_lists(o->command, setting)) {
        scope_misuse(scope, "--set changes the problem file, and '%s' is an option of its own; write --%s=%.60s",
                     setting->name, setting->name, value + key + 1);
    }
    o->changes = text_format(scope, "%s%.*s: %s\n", o->changes ? o->changes : "", key, value, value + key + 1);
}

static void set_extra(struct scope *scope, struct options *o, const char **given, int extra, const char *value)
{
    bool *const flags[] = {
        [MOMENTS] = &o->moments, [MATRICES] = &o->matrices, [NO_PLOTS] = &o->no_plots, [JSON] = &o->json,
        [HELP] = &o->help,       [VERSION] = &o->version,   [DETAILS] = &o->details};
    const char **const texts[] = {[PROBLEM] = &o->problem, [PLOT] = &o->plot, [BAND] = &o->band,
                                  [TITLE] = &o->title,     [NAME] = &o->name, [OUT] = &o->out};
    if (!takes_extra(o->command, &EXTRAS[extra])) {
        scope_misuse(scope, "--%s does not go with this command; see its --help", EXTRAS[extra].name);
    }
    if (!EXTRAS[extra].argument != !value) {
        scope_misuse(scope, "--%s takes no value", EXTRAS[extra].name);
    }
    if (extra > SET && value && given[extra] && strcmp(given[extra], value) != 0) {
        scope_misuse(scope, "--%s is given twice, as '%.60s' and '%.60s'; keep one", EXTRAS[extra].name,
                     given[extra], value);
    }
    given[extra] = value;
    if (extra == VARY) {
        if (o->axes == TRIAD_COUNT(o->grid.axes)) {
            scope_misuse(scope, "--vary: there are more axes than the limit of %d", o->axes);
        }
        o->grid.axes[o->axes++] = value;
    } else if (extra == SHARD) {
        set_shard(scope, &o->grid, value);
    } else if (extra == SET || extra == FEATURES) {
        add_change(scope, o, extra == SET ? value : text_format(scope, "features=%s", value));
        o->changed_by = text_format(scope, "%s --%s %s", o->changed_by ? o->changed_by : "", EXTRAS[extra].name,
                                    escape(scope, SHELL, value));
    } else if (extra == TRIES) {
        o->tries = whole_number(scope, "tries", value);
    } else if (extra == SHOW_STEPS) {
        o->show_steps = whole_number(scope, "show-steps", value);
    } else if (value) {
        *texts[extra] = value;
    } else {
        *flags[extra] = true;
    }
}

/* Someone who gives two values most likely wants both, and would take the last one's answer for it. */
static void check_repeat(struct scope *scope, const struct setting *setting, const char *first, const char *second)
{
    triad_settings a = settings_standard();
    triad_settings b = a;
    setting_parse(scope, &a, setting, first, NULL, 0);
    setting_parse(scope, &b, setting, second, NULL, 0);
    if (!setting_equal(&a, &b, setting)) {
        scope_misuse(scope, "--%s is given twice, as '%.60s' and '%.60s'; keep one%s", setting->name, first, second,
                     command_takes(SWEEP, setting) ? ", or compare them with 'triad run PROBLEM --vary'" : "");
    }
}

static void check_taken(struct scope *scope, enum command command, const struct setting *setting)
{
    if (!command_takes(command, setting)) {
        scope_misuse(scope, "--%s has no effect on 'triad %s'; remove it", setting->name, COMMANDS[command].name);
    }
}

static void set_setting(struct scope *scope, struct options *o, const struct setting *setting, const char *value)
{
    if (o->command == NO_COMMAND) {
        scope_misuse(scope, "the command comes first, as in 'triad run baird --%s ...'", setting->name);
    }
    check_taken(scope, o->command, setting);
    int place = 0;
    while (place < o->count && o->settings[place] != setting) {
        place++;
    }
    value = value ? value : setting->bare;
    if (place < o->count) {
        check_repeat(scope, setting, o->values[place], value);
    }
    o->count += place == o->count;
    o->settings[place] = setting;
    o->values[place] = value;
}

/* Only this command's own options are suggested. */
static const char *suggest_option(struct scope *scope, enum command command, const char *name)
{
    static const char *const OTHER_NAMES[][2] = {
        {"step-size", "alpha"}, {"learning-rate", "alpha"}, {"lr", "alpha"},
        {"discount", "gamma"},  {"algorithm", "rule"},      {"output", "out"},
        {"seeds", "runs"},      {"zeta", "lambda"},         {"kappa", "on-policy"}};
    const char **names = NEW(scope, const char *, EXTRA_COUNT + MOST_SETTINGS);
    int count = 0;
    for (const struct extra *extra = EXTRAS; extra < EXTRAS + EXTRA_COUNT; extra++) {
        if (takes_extra(command, extra)) {
            names[count++] = extra->name;
        }
    }
    FOR_EACH_SETTING(setting) {
        if (command == NO_COMMAND || command_lists(command, setting)) {
            names[count++] = setting->name;
        }
    }
    for (int i = 0; i < TRIAD_COUNT(OTHER_NAMES); i++) {
        if (name_equal(name, OTHER_NAMES[i][0]) && name_find(OTHER_NAMES[i][1], names, count) >= 0) {
            return text_format(scope, "did you mean '%s'?", OTHER_NAMES[i][1]);
        }
    }
    return name_suggest(scope, name, names, count);
}

/* Is the next argument the option's value? Where that may be left out, only a number counts as one. */
static bool takes_value(const struct setting *setting, int extra, const char *next)
{
    if (!setting) {
        return EXTRAS[extra].argument;
    }
    return !setting->bare || (setting->kind == REAL && next && number_parse(next, &(double){0}));
}

/* Returns how many arguments the option took. */
static int read_option(struct scope *scope, struct options *o, const char **given, struct text *repeat,
                       const char *word, const char *next)
{
    const char *name = word + (word[1] == '-' ? 2 : 1);
    const char *equals = strchr(name, '=');
    name = equals ? text_copy(scope, name, (size_t)(equals - name)) : name;
    int found = 0;
    while (found < EXTRA_COUNT && !name_equal(name_equal(name, "h") ? "help" : name, EXTRAS[found].name)) {
        found++;
    }
    const struct setting *setting = found == EXTRA_COUNT ? setting_named(name) : NULL;
    if (found == EXTRA_COUNT && !setting) {
        scope_misuse(scope, "there is no option --%.60s; %s --help lists the options", name,
                     suggest_option(scope, o->command, name));
    }
    const bool takes_next = !equals && takes_value(setting, found, next);
    const char *value = equals ? equals + 1 : NULL;
    value = takes_next ? next : value;
    if ((takes_next && (!next || strncmp(next, "--", 2) == 0)) || (value && !*value)) {
        scope_misuse(scope, "%.60s needs a value", word);
    }
    if (setting) {
        set_setting(scope, o, setting, value);
    } else {
        set_extra(scope, o, given, found, value);
    }
    if (setting ? setting->role != ROLE_MACHINE : found < OUT) {
        text_add(repeat, " %s%s%s", escape(scope, SHELL, word), takes_next ? " " : "",
                 takes_next ? escape(scope, SHELL, next) : "");
    }
    return 1 + takes_next;
}

static enum command find_command(struct scope *scope, const char *word)
{
    const char *names[NO_COMMAND];
    for (int i = 0; i < NO_COMMAND; i++) {
        names[i] = COMMANDS[i].name;
    }
    const int found = name_find(name_equal(word, "analyse") ? "analyze" : word, names, NO_COMMAND);
    if (found < 0) {
        scope_misuse(scope, "there is no command '%.60s'; %s", word, name_suggest(scope, word, names, NO_COMMAND));
    }
    return (enum command)found;
}

struct strings varied_problems(struct scope *scope, const struct options *options)
{
    struct strings names = {0};
    for (int i = 0; i < options->axes; i++) {
        const struct axis axis = axis_parse(scope, options->grid.axes[i]);
        if (axis.kind == OF_PROBLEMS) {
            return axis.values;
        }
        for (int c = 0; axis.kind == OF_CASES && c < axis.values.count; c++) {
            const struct assignments all = case_assignments(scope, axis.values.at[c]);
            for (int a = 0; a < all.count; a++) {
                if (all.at[a].of.kind == OF_PROBLEMS) {
                    GROW(scope, names.at, names.count);
                    names.at[names.count++] = text_format(scope, "%s", all.at[a].value);
                }
            }
        }
    }
    return names;
}

static void check_complete(struct scope *scope, const struct options *o)
{
    if (o->command == NO_COMMAND) {
        scope_misuse(scope, "name a command, as in 'triad run baird'; 'triad --help' lists them");
    }
    const struct command_help *command = &COMMANDS[o->command];
    if (o->command == CHECK && !o->history_count) {
        scope_misuse(scope, "'triad check' needs a problem and a file of weights, as in '%s'", command->example);
    }
    if (command->operand && !o->operand && !varied_problems(scope, o).count) {
        scope_misuse(scope, "'triad %s' needs a %s, as in '%s'", command->name, command->operand, command->example);
    }
    if (o->command == SWEEP && !o->axes) {
        scope_misuse(scope, "'triad sweep' needs an axis, as in --vary alpha=2^-7..2^0");
    }
    for (int i = 0; i < o->axes; i++) {
        const struct setting *varied = axis_parse(scope, o->grid.axes[i]).setting;
        if (varied) {
            check_taken(scope, o->command, varied);
        }
    }
}

struct options options_parse(struct scope *scope, int argc, char *const *argv)
{
    struct options o = {.command = NO_COMMAND, .tries = 20000};
    const char *given[EXTRA_COUNT] = {0}; /* the values of the extras so far */
    struct text repeat = text_new(scope);
    for (int i = 1; i < argc;) {
        const char *word = argv[i];
        if (word[0] == '-' && word[1]) {
            i += read_option(scope, &o, given, &repeat, word, i + 1 < argc ? argv[i + 1] : NULL);
            continue;
        }
        if (o.command == NO_COMMAND && strcmp(word, "help") == 0) {
            o.help = true;
        } else if (o.command == NO_COMMAND) {
            o.command = find_command(scope, word);
        } else if (o.command == CHECK && o.operand) {
            GROW(scope, o.histories, o.history_count);
            o.histories[o.history_count++] = word;
        } else if (o.operand || !COMMANDS[o.command].operand) {
            scope_misuse(scope,
                         "'%.60s' is one argument too many; options begin with --, and a path with spaces "
                         "needs quotes",
                         word);
        } else {
            o.operand = word;
        }
        i++;
    }
    if (!o.help && !o.version) {
        check_complete(scope, &o);
        for (int i = 0; i < o.history_count; i++) {
            text_add(&repeat, " %s", escape(scope, SHELL, prose_path(o.histories[i])));
        }
        o.repeat = text_format(scope, "triad %s%s%s%s", COMMANDS[o.command].name, o.operand ? " " : "",
                               o.operand ? escape(scope, SHELL, prose_path(o.operand)) : "", repeat.chars);
    }
    return o;
}

triad_settings options_apply(struct scope *scope, const struct options *options, triad_settings settings)
{
    for (int i = 0; i < options->count; i++) {
        setting_parse(scope, &settings, options->settings[i], options->values[i], NULL, 0);
    }
    return settings;
}

/* Prints the heading first, unless that has been done. */
static void print_option(const char **heading, const char *name, const char *argument, bool is_optional,
                         const char *help)
{
    enum { COLUMN = 30 };
    if (*heading) {
        printf("\n%s:\n", *heading);
        *heading = NULL;
    }
    int used = printf("  --%s", name);
    if (argument) {
        used += printf(is_optional ? "[=%s]" : " %s", argument);
    }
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
    static const char *const HEADINGS[] = {[HELP_FIRST] =
                                               "Start with these (defaults in brackets; a problem may set its own)",
                                           [HELP_PROBLEM] = "The problem and the three switches",
                                           [HELP_RULE] = "The rule",
                                           [HELP_STABILISERS] = "Around the rule",
                                           [HELP_RUNS] = "The runs",
                                           [HELP_OUTPUT] = "The output"};
    printf("Usage: triad %s%s%s [OPTION]...\n  to %s\n", c->name, c->operand ? " " : "",
           c->operand ? c->operand : "", c->summary);
    for (enum help_section group = HELP_FIRST; group <= HELP_OUTPUT; group++) {
        const char *heading = HEADINGS[group];
        FOR_EACH_SETTING(s) {
            if (s->group == group && command_lists(command, s)) {
                print_option(&heading, s->name, s->choices ? s->choices : s->argument, s->bare, s->help);
            }
        }
        for (const struct extra *e = EXTRAS; e < EXTRAS + EXTRA_COUNT; e++) {
            if (e->group == group && takes_extra(command, e)) {
                print_option(&heading, e->name, e->argument, false, e->help);
            }
        }
    }
    printf("\nExample: %s\n", c->example);
}
