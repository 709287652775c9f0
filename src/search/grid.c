#include "search/grid.h"

#include "learn/plan.h"
#include "problem/problem.h"

#include <string.h>

struct lister {
    struct scope *scope;
    triad_settings base;
    struct listing list;
    const triad_problem **problems; /* each is opened once, so that its points can share lanes */
    uint64_t used;                  /* one bit for each setting that some point uses */
    bool has_steps;                 /* some point goes by steps */
};

static bool shapes_problem(const struct axis *axis)
{
    return !axis->setting;
}

static bool shapes_conclusion(const struct axis *axis)
{
    return !axis->setting || !(axis->setting->facts & ONLY_SAMPLED);
}

/* The number of a point in the smaller grid of the axes that count. */
static int64_t index_among(const struct listing *list, const int64_t *position, bool (*counts)(const struct axis *))
{
    int64_t index = 0;
    for (int a = 0; a < list->axis_count; a++) {
        index = counts(&list->axes[a]) ? index * list->axes[a].values.count + position[a] : index;
    }
    return index;
}

/* A failure quotes the changes, or it would not tell which of many problems is at fault. */
static const triad_problem *changed(struct scope *scope, const triad_problem *problem, const char *changes)
{
    triad_error error = {0};
    const triad_problem *varied = triad_problem_vary(problem, changes, &error);
    if (!varied) {
        scope_fail(scope, "with '%.200s': %s", text_trim(text_format(scope, "%s", changes)), error.message);
    }
    return scope_adopt(scope, varied);
}

/* All that a point sets: one thing for each axis, or all those of a case. */
static struct assignments assignments_of(const struct lister *l, const char *const *values)
{
    struct assignments all = {0};
    for (int a = 0; a < l->list.axis_count; a++) {
        struct assignment only = {l->list.axes[a], values[a]};
        const struct assignments own =
            only.of.kind == OF_CASES ? case_assignments(l->scope, values[a]) : (struct assignments){1, &only};
        for (int i = 0; i < own.count; i++) {
            for (int b = 0; b < l->list.axis_count; b++) {
                if (b != a && strcmp(l->list.axes[b].name, own.at[i].of.name) == 0) {
                    scope_misuse(l->scope, "--vary: '%s' is an axis, so no case can set it", own.at[i].of.name);
                }
            }
            GROW(l->scope, all.at, all.count);
            all.at[all.count++] = own.at[i];
        }
    }
    return all;
}

static const triad_problem *open_problem(const struct lister *l, const char *const *values)
{
    struct scope *scope = l->scope;
    const triad_problem *first = l->base.problem;
    const triad_problem *problem = first;
    struct text changes = text_new(scope);
    const struct assignments all = assignments_of(l, values);
    for (int a = 0; a < all.count; a++) {
        if (all.at[a].of.kind == OF_KEY) {
            text_join(&changes, "\n", "%s: %s", all.at[a].of.name, all.at[a].value);
        } else if (all.at[a].of.kind == OF_PROBLEMS) {
            problem = scope_adopt(scope, triad_problem_open(all.at[a].value, scope->error));
            for (int i = 0; first && i < first->change_count; i++) {
                problem = changed(scope, problem, first->changes[i]);
            }
        }
    }
    return changes.length ? changed(scope, problem, changes.chars) : problem;
}

/* The problem's own defaults, under whatever the user chose. */
static triad_settings on_problem(triad_settings settings, const triad_problem *problem)
{
    const triad_settings before = triad_defaults(settings.problem);
    FOR_EACH_SETTING(setting) {
        if (!setting_is_given(&settings, setting) && setting_equal(&settings, &before, setting)) {
            setting_reset(&settings, &problem->settings, setting);
        }
    }
    settings.problem = problem;
    return settings;
}

/* Returns a bit for each setting that the case changes. */
static uint64_t apply_case(struct scope *scope, triad_settings *settings, const char *text)
{
    const struct assignments all = case_assignments(scope, text);
    const triad_settings before = *settings;
    uint64_t changes = 0;
    for (int i = 0; i < all.count; i++) {
        const struct setting *setting = all.at[i].of.setting;
        if (setting) {
            setting_parse(scope, settings, setting, all.at[i].value, NULL, 0);
            changes |= setting_equal(settings, &before, setting) ? 0 : setting_bit(setting);
        }
    }
    return changes;
}

/* Sets the point's values, and takes back what its rule does not use. False if an earlier point is the same. */
static bool settle_point(struct lister *l, const int64_t *position, triad_point *point)
{
    const struct axis *axes = l->list.axes;
    const int count = l->list.axis_count;
    *point = (triad_point){.margin = NAN};
    for (int a = 0; a < count; a++) {
        point->values[a] = axes[a].values.at[position[a]];
        point->positions[a] = (int)position[a];
    }
    const triad_problem **problem = &l->problems[index_among(&l->list, position, shapes_problem)];
    *problem = *problem ? *problem : open_problem(l, point->values);
    point->settings = *problem == l->base.problem ? l->base : on_problem(l->base, *problem);
    uint64_t needed = 0;
    for (int a = 0; a < count; a++) {
        if (axes[a].setting) {
            setting_parse(l->scope, &point->settings, axes[a].setting, point->values[a], NULL, 0);
        } else if (axes[a].kind == OF_CASES) {
            needed = apply_case(l->scope, &point->settings, point->values[a]);
        }
    }
    const struct rule *rule = plan_rule(l->scope, &point->settings);
    point->settings.problem = problem_for(l->scope, point->settings.problem, rule->control);
    const uint64_t used = plan_keep_used(rule, &point->settings);
    FOR_EACH_SETTING(setting) {
        if (needed & ~used & setting_bit(setting)) {
            scope_fail(l->scope, "--vary: a case sets %s, which %s does not use with these settings; remove it",
                       setting->name, rule->name);
        }
    }
    l->used |= used;
    l->has_steps |= !settings_have_episodes(&point->settings);
    bool is_first = true;
    for (int a = 0; a < count; a++) {
        if (axes[a].setting && !(used & setting_bit(axes[a].setting))) {
            is_first &= position[a] == 0;
            point->values[a] = NULL;
        }
    }
    if ((point->settings.expected || name_equal(point->settings.sampler, "batch")) && !point->settings.network) {
        point->settings.runs = 1;
    }
    return is_first;
}

static int64_t parse_axes(struct scope *scope, triad_grid grid, struct listing *list)
{
    double size = 1;
    for (int a = 0; a < MOST_AXES && grid.axes[a]; list->axis_count = ++a) {
        list->axes[a] = axis_parse(scope, grid.axes[a]);
        size *= list->axes[a].count;
        for (int b = 0; b < a; b++) {
            if (strcmp(list->axes[b].name, list->axes[a].name) == 0) {
                scope_misuse(scope, "--vary: '%s' is varied twice; list its values once", list->axes[a].name);
            }
        }
    }
    if (size > MOST_SWEEP_POINTS) {
        scope_fail(scope, "the grid has %.15g points, which is past the limit of %d; vary fewer values", size,
                   MOST_SWEEP_POINTS);
    }
    if (grid.shards && (grid.shard < 1 || grid.shard > grid.shards)) {
        scope_fail(scope, "--shard: there is no part %" PRId64 " of %" PRId64 "; count them from 1", grid.shard,
                   grid.shards);
    }
    return (int64_t)size;
}

static void refuse_unused(const struct lister *l)
{
    FOR_EACH_SETTING(setting) {
        bool chosen = setting_is_given(&l->base, setting) && setting_number(&l->base, setting) != 0;
        for (int a = 0; a < l->list.axis_count; a++) {
            chosen |= l->list.axes[a].setting == setting;
        }
        if (chosen && !(l->used & setting_bit(setting))) {
            scope_fail(l->scope, "--%s: no rule in this sweep uses it with these settings; remove it",
                       setting->name);
        }
    }
}

/* The first point that was noted at this place, which holds it counted from 1. */
static int64_t first_at(int64_t *place, int64_t point)
{
    *place = *place ? *place : point + 1;
    return *place - 1;
}

struct listing grid_list(struct scope *scope, triad_settings base, triad_grid grid)
{
    struct lister l = {scope, base};
    struct listing *list = &l.list;
    const int64_t size = parse_axes(scope, grid, list);
    const int64_t shards = grid.shards ? grid.shards : 1;
    int64_t *first_alike = NEW(scope, int64_t, size);
    l.problems = NEW(scope, const triad_problem *, size);
    list->points = NEW(scope, triad_point, size / shards + 2);
    list->alike = NEW(scope, int64_t, size / shards + 2);
    for (int64_t index = 0; index < size; index++) {
        int64_t position[MOST_AXES] = {0};
        int64_t rest = index;
        for (int64_t a = list->axis_count - 1; a >= 0; a--) {
            position[a] = rest % list->axes[a].values.count;
            rest /= list->axes[a].values.count;
        }
        if (settle_point(&l, position, &list->points[list->count]) &&
            list->whole_count++ % shards == (grid.shards ? grid.shard - 1 : 0)) {
            const int64_t point = list->count++;
            list->alike[point] = first_at(&first_alike[index_among(list, position, shapes_conclusion)], point);
        }
    }
    refuse_unused(&l);
    for (triad_point *p = list->points; l.has_steps && p < list->points + list->count; p++) {
        if (!episodes_are_chosen(&p->settings)) { /* so that the points have one unit of time */
            p->settings.episodes = 0;
        }
    }
    return l.list;
}

triad_sweep_result grid_result(const struct listing *list)
{
    triad_sweep_result result = {list->axis_count, .count = list->count, .planned = list->count,
                                 .points = list->points};
    for (int a = 0; a < list->axis_count; a++) {
        result.names[a] = list->axes[a].name;
        result.sizes[a] = list->axes[a].values.count;
        result.values[a] = (const char *const *)list->axes[a].values.at;
    }
    return result;
}
