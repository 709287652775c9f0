/* One name for each point of a sweep, and for what the points share. */
#include "views/points.h"

#include "base/names.h"
#include "learn/plan.h"
#include "problem/problem.h"
#include "run/greedy_policy.h"
#include "search/axis.h"

#include <string.h>

const triad_sweep_result *sweep_in(struct scope *scope, triad_settings settings, triad_grid grid)
{
    const triad_sweep_result *sweep = scope_adopt(scope, triad_sweep(settings, grid, scope->error));
    if (sweep->count == 0 && sweep->planned > 0) { /* an empty result must not replace an earlier one */
        scope_fail(scope, "interrupted before any point was finished, so nothing was written");
    }
    return sweep;
}

const triad_sweep_result *single_point(struct scope *scope, const triad_curve *curve,
                                       const triad_conclusion *conclusion)
{
    triad_policy *policy = policy_of_run(scope, curve);
    if (policy) {
        policy->best_return = policy_best_return(curve->settings);
    }
    const triad_point point = {
        .settings = curve->settings, .curve = *curve, .conclusion = conclusion, .policy = policy};
    const triad_sweep_result result = {.count = 1, .points = COPY(scope, triad_point, &point, 1)};
    return COPY(scope, triad_sweep_result, &result, 1);
}

unsigned tuned_axes(const triad_sweep_result *sweep)
{
    unsigned axes = 0;
    for (int axis = 0; axis < sweep->axes; axis++) {
        axes |= (unsigned)axis_is_tuned(sweep->names[axis]) << axis;
    }
    return axes;
}

const char *point_text(struct scope *scope, const triad_sweep_result *sweep, const triad_point *p, int axis)
{
    const struct setting *setting = setting_named(sweep->names[axis]);
    return setting && p->values[axis] ? setting_text(scope, &p->settings, setting) : p->values[axis];
}

/* `typed` is the value as the user wrote it. */
static const char *value_words(struct scope *scope, const triad_point *p, const char *name, const char *typed)
{
    if (axis_is_number(name)) {
        return prose_value(scope, &p->settings, setting_named(name));
    }
    if (name_equal(name, "rule")) {
        return triad_rule_title(p->settings.rule);
    }
    if (name_equal(name, "expected")) {
        const char *otherwise = name_equal(p->settings.sampler, "batch") ? "batch" : "sampled";
        return p->settings.expected ? "expected update" : otherwise;
    }
    /* Files go by their names, as copies often share a title. */
    const bool has_title = name_equal(name, "problem") && !p->settings.problem->folder;
    return has_title ? p->settings.problem->title : escape(scope, PLAIN, typed);
}

bool axis_needs_name(const char *name)
{
    static const char *const CLEAR_ALONE[] = {"rule", "expected", "problem", "optimizer", "activation", "case"};
    return name_find(name, CLEAR_ALONE, TRIAD_COUNT(CLEAR_ALONE)) < 0;
}

/* Beside a value there is less room. A symbol will do if it is a word, or a letter that the textbook uses. */
static const char *short_words(const char *name)
{
    static const char *const WELL_KNOWN[] = {"alpha", "gamma", "lambda", "n-step"};
    const struct setting *setting = setting_named(name);
    const bool is_known = name_find(name, WELL_KNOWN, TRIAD_COUNT(WELL_KNOWN)) >= 0;
    return axis_is_number(name) && (is_known || text_width(setting->symbol) > 1) ? setting->symbol
                                                                                 : axis_words(name);
}

static void add_named_value(struct text *words, const char *name, const char *value)
{
    if (name_equal(name, "weights")) {
        text_join(words, ", ", "initial w = (%s)", value);
    } else if (axis_needs_name(name)) {
        text_join(words, ", ", "%s = %s", short_words(name), value);
    } else {
        text_join(words, ", ", "%s", value);
    }
}

/* What the case gives to a setting, key or problem that another case may set in its place; NULL if nothing. */
static const char *typed_in_case(struct scope *scope, const triad_point *p, int axis, const struct axis *of)
{
    const struct assignments own = case_assignments(scope, p->values[axis]);
    for (int i = 0; i < own.count; i++) {
        if (strcmp(own.at[i].of.name, of->name) == 0) {
            return own.at[i].value;
        }
    }
    if (!of->setting) {
        return of->kind == OF_PROBLEMS ? p->settings.problem->name : NULL;
    }
    triad_settings settings = p->settings;
    const bool is_used = plan_keep_used(plan_rule(scope, &settings), &settings) & setting_bit(of->setting);
    return is_used ? setting_text(scope, &settings, of->setting) : NULL;
}

/* A case goes by all that any case sets, so that the names can be compared. */
static const char *case_words(struct scope *scope, const triad_sweep_result *sweep, const triad_point *p, int axis)
{
    triad_point filled = *p;
    settings_fill(&filled.settings);
    filled.settings.gamma = isnan(p->settings.gamma) ? p->settings.problem->gamma : p->settings.gamma;
    struct text words = text_new(scope);
    struct names seen = {0};
    for (int other = 0; other < sweep->sizes[axis]; other++) {
        const struct assignments all = case_assignments(scope, sweep->values[axis][other]);
        for (int i = 0; i < all.count; i++) {
            const struct axis *of = &all.at[i].of;
            if (names_find_exact(&seen, of->name) >= 0) {
                continue;
            }
            names_add(scope, &seen, of->name);
            const char *typed = typed_in_case(scope, &filled, axis, of);
            if (typed) {
                add_named_value(&words, of->name, value_words(scope, &filled, of->name, typed));
            }
        }
    }
    return words.length ? words.chars : "the default";
}

const char *point_value(struct scope *scope, const triad_sweep_result *sweep, const triad_point *p, int axis)
{
    if (name_equal(sweep->names[axis], "case")) {
        return case_words(scope, sweep, p, axis);
    }
    return p->values[axis] ? value_words(scope, p, sweep->names[axis], p->values[axis]) : NULL;
}

const char *point_name(struct scope *scope, const triad_sweep_result *sweep, const triad_point *p, unsigned axes)
{
    struct text words = text_new(scope);
    for (int axis = 0; axis < sweep->axes; axis++) {
        const char *value = axes >> axis & 1 ? point_value(scope, sweep, p, axis) : NULL;
        if (value) {
            add_named_value(&words, sweep->names[axis], value);
        }
    }
    return words.chars;
}

const char *edge_words(struct scope *scope, const triad_sweep_result *sweep, const struct best *best)
{
    const char *axes[MOST_AXES];
    int count = 0;
    for (int axis = 0; axis < sweep->axes; axis++) {
        if (best->edges >> axis & 1) {
            axes[count++] = axis_words(sweep->names[axis]);
        }
    }
    return text_format(scope, "%s may be better outside the range tried", list_words(scope, axes, count, " and "));
}

const triad_point **points_along(struct scope *scope, const triad_sweep_result *sweep, int axis)
{
    const triad_point **along = NEW(scope, const triad_point *, sweep->sizes[axis]);
    FOR_EACH_POINT(p, sweep) {
        if (p->values[axis] && !along[p->positions[axis]]) {
            along[p->positions[axis]] = p;
        }
    }
    return along;
}

const char *sweep_subject(struct scope *scope, const triad_sweep_result *sweep)
{
    const triad_settings *first = &sweep->points->settings;
    bool one_problem = true;
    bool one_learner = true;
    bool one_length = true;
    bool all_expected = true;
    FOR_EACH_POINT(p, sweep) {
        one_problem &= strcmp(p->settings.problem->title, first->problem->title) == 0;
        one_learner &= name_equal(p->settings.rule, first->rule) && !p->settings.network == !first->network;
        one_length &= p->settings.n_step == first->n_step;
        all_expected &= p->settings.expected;
    }
    struct text subject = text_new(scope);
    text_add(&subject, "%s", one_problem ? first->problem->title : "Several problems");
    if (one_learner) {
        text_add(&subject, ", with %s%s", all_expected ? "the expected update of " : "",
                 one_length ? learner_on_returns(scope, first) : learner_words(scope, first));
    } else if (all_expected) {
        text_add(&subject, ", with expected updates");
    }
    if (setting_is_given(first, setting_named("sampler")) && name_find("sampler", sweep->names, sweep->axes) < 0) {
        text_add(&subject, " (%s sampler)", first->sampler);
    }
    return subject.chars;
}

bool sweep_has_episodes(const triad_sweep_result *sweep)
{
    return sweep->count && settings_have_episodes(&sweep->points->settings);
}

const char *sweep_time_unit(const triad_sweep_result *sweep)
{
    return sweep_has_episodes(sweep) ? "episodes" : "steps";
}
