#include "report/redo.h"

#include "problem/problem.h"
#include "report/prose.h"

#include <string.h>

enum { MOST_CURVES = 8 }; /* more would make a command too long to read */

const char *const MEASURE_OPTIONS[] = {
    [TRIAD_WEIGHT_NORM] = "norm", [TRIAD_VALUE_ERROR] = "error", [TRIAD_BELLMAN_ERROR] = "bellman",
    [TRIAD_WEIGHTS] = "weights",  [TRIAD_VALUES] = "values",     [TRIAD_MEAN_VALUE] = "mean-value",
    [TRIAD_RETURN] = "return",    [TRIAD_LENGTH] = "length",     [TRIAD_PLANE] = "plane"};

/* The value of --plot, or NULL if a panel shows something else. */
static const char *plots_of(struct scope *scope, const triad_figure *figure)
{
    struct text plots = text_new(scope);
    bool is_listed[TRIAD_COUNT(MEASURE_OPTIONS)] = {0};
    for (int i = 0; i < figure->count; i++) {
        const triad_panel *panel = figure->panels[i];
        if (!panel->has_measure) {
            return NULL;
        }
        if (!is_listed[panel->measure]) {
            text_join(&plots, ",", "%s", MEASURE_OPTIONS[panel->measure]);
        }
        is_listed[panel->measure] = true;
    }
    return plots.chars;
}

/* As the axis `case` takes it. */
static const char *case_of(struct scope *scope, const triad_settings *settings, const triad_problem *shared)
{
    struct text text = text_new(scope);
    if (strcmp(settings->problem->name, shared->name) != 0) {
        text_add(&text, "problem=%s", settings->problem->name);
    }
    FOR_EACH_SETTING(setting) {
        const char *value = prose_option_value(scope, settings, setting);
        if (value) {
            text_join(&text, " & ", "%s=%s", setting->name, value);
        }
    }
    return text.length ? text.chars : "default";
}

/* The command adds the expected update to sampled runs by itself. */
static bool is_companion(const triad_figure *figure, const triad_settings *own)
{
    for (int i = 0; own->expected && i < figure->settings_count; i++) {
        const triad_settings *other = &figure->settings[i].settings;
        bool is_alike = !other->expected && strcmp(other->problem->name, own->problem->name) == 0;
        FOR_EACH_SETTING(setting) {
            is_alike &= !(setting->role & (ROLE_UPDATE | ROLE_SWITCH)) || setting == setting_named("expected") ||
                        setting_equal(own, other, setting);
        }
        if (is_alike) {
            return true;
        }
    }
    return false;
}

const char *redo_command(struct scope *scope, const triad_figure *figure)
{
    const char *plots = plots_of(scope, figure);
    struct names cases = {0};
    triad_settings first = {0};
    for (int i = 0; i < figure->settings_count; i++) {
        const triad_problem *problem = figure->settings[i].settings.problem;
        if (!plots || figure->settings[i].is_theory || !problem || !problem->is_builtin || problem->change_count) {
            return NULL;
        }
    }
    for (int i = 0; i < figure->settings_count && cases.count <= MOST_CURVES; i++) {
        triad_settings settings = figure->settings[i].settings;
        if (!is_companion(figure, &settings)) {
            settings.gamma = settings.gamma == settings.problem->gamma ? NAN : settings.gamma; /* its own */
            first = cases.count ? first : settings;
            names_add(scope, &cases, case_of(scope, &settings, first.problem));
        }
    }
    if (cases.count == 0 || cases.count > MOST_CURVES) {
        return NULL;
    }
    if (cases.count == 1) {
        return text_format(scope, "%s --plot %s", prose_run_command(scope, &first), plots);
    }
    struct text axis = text_new(scope);
    for (int i = 0; i < cases.count; i++) {
        text_add(&axis, "%s%s", i ? "; " : "case=", cases.at[i]);
    }
    return text_format(scope, "triad run %s --vary %s --plot %s", first.problem->name,
                       escape(scope, SHELL, axis.chars), plots);
}
