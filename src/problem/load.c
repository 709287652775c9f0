/* Opens a problem: reads the keys of its file in the order in which they depend on each other. */
#include "problem/load.h"

#include "base/files.h"
#include "base/number.h"
#include "problem/builtin.h"
#include "problem/pairs.h"
#include "problem/read/formats.h"
#include "problem/read/keys.h"
#include "problem/recipes.h"
#include "settings/settings.h"

#include <string.h>
#include <sys/stat.h>

static double *read_weights(const struct draft *draft, const struct node *node, int count)
{
    double *weights = NEW(draft->scope, double, count);
    const bool listed = node && node->kind == LIST;
    for (int i = 0; i < count && (!listed || i < node->count); i++) {
        weights[i] = node ? draft_number(draft, listed ? &node->items[i] : node, "a weight") : 1;
    }
    if (listed && node->count != count) {
        FAIL_ON(draft, node,
                "there are %d weights but %d features; give one weight for each, or one number for all",
                node->count, count);
    }
    return weights;
}

/* Returns a bit for each setting that it gives. */
static uint64_t read_settings(const struct draft *draft, const struct node *map, triad_problem *problem)
{
    if (map->kind != MAP) {
        FAIL_ON(draft, map, "'settings' must map names to values, as in {alpha: 0.01, steps: 1000}");
    }
    problem->settings_line = map->line;
    uint64_t seen = 0;
    for (int entry = 0; entry < map->count; entry++) {
        const struct node *node = node_value(map, entry);
        const struct setting *setting =
            setting_find(draft->scope, draft_key(draft, map, entry), draft->file, node_key(map, entry)->line);
        if (seen & setting_bit(setting)) {
            FAIL_ON(draft, node, "the setting '%s' is repeated; keep one", setting->name);
        }
        seen |= setting_bit(setting);
        struct text value = text_new(draft->scope);
        for (int i = 0; i < node_item_count(node); i++) {
            text_join(&value, ",", "%s", draft_text(draft, node_item(node, i), setting->name));
        }
        setting_parse(draft->scope, &problem->settings, setting, value.chars, draft->file, node->line);
    }
    return seen;
}

/* A table or a recipe names no states. In place of listed features it keeps theirs, which `from: any` needs. */
static void name_states(struct draft *draft, const struct problem_keys *keys)
{
    const struct node *coordinates = keys->field[COORDINATES];
    if (keys->listed && keys->listed->kind == MAP) {
        draft_name_states(draft, keys->listed, "features");
    } else if (keys->listed) {
        draft_read_features(draft, keys->listed);
    } else if (coordinates && coordinates->kind == MAP) {
        draft_name_states(draft, coordinates, "coordinates");
    }
}

static void read_table(struct draft *draft, const struct node *const *field, triad_problem *problem)
{
    draft_read_transitions(draft, field[TRANSITIONS]);
    problem->coordinates = draft_read_coordinates(draft, field[COORDINATES]);
    const struct node *target = field[TARGET_KEY];
    problem->greedy = target && target->kind == SCALAR && name_equal(target->text, "greedy");
    draft_read_policy(draft, field[BEHAVIOUR_KEY], BEHAVIOUR);
    draft_read_policy(draft, problem->greedy ? NULL : target, TARGET);
    problem->start = draft_read_shares(draft, field[START], "start", false);
    if (field[DISTRIBUTION]) {
        problem->distribution = draft_read_shares(draft, field[DISTRIBUTION], "distribution", false);
    }
    if (field[ERROR_WEIGHTS]) {
        problem->error_weights = draft_read_shares(draft, field[ERROR_WEIGHTS], "error_weights", true);
    }
    draft_assemble(draft, problem);
}

/* An update then closes at most a tenth of a state's error: Sutton and Barto's rule of thumb (9.19), for the
 * longest row of features and not the mean. It has two digits. */
static double safe_step_size(struct scope *scope, const struct features *f)
{
    double longest = 0;
    for (int s = 0; s < f->states; s++) {
        longest = fmax(longest, vector_dot(f->width, features_row(f, s), features_row(f, s)));
    }
    double alpha = 0;
    number_parse(text_format(scope, "%.1e", 0.1 / longest), &alpha);
    return alpha;
}

static void choose_settings(const struct draft *draft, const struct problem_keys *keys, bool is_control,
                            triad_problem *problem)
{
    triad_settings *settings = &problem->settings;
    *settings = settings_standard();
    settings->problem = problem;
    const struct node *map = keys->field[SETTINGS_KEY];
    const uint64_t stated = map ? read_settings(draft, map, problem) : 0;
    const bool states_alpha = stated & setting_bit(setting_named("alpha")) && !key_is_outdated(keys, SETTINGS_KEY);
    if (problem->recipe && !states_alpha) {
        const double safe = safe_step_size(draft->scope, &problem->features);
        problem->lowers_alpha = safe < settings->alpha;
        settings->alpha = fmin(settings->alpha, safe);
    }
    if (stated & setting_bit(setting_named("rule"))) {
        return;
    }
    if (!problem->greedy) {
        settings->rule = is_control ? "expected_sarsa" : "td";
    } else {
        /* State values have a greedy backup only with a model, so in expected updates. */
        settings->rule = is_control || (problem->copies && !settings->expected) ? "q" : "fvi";
    }
}

/* Each returns whether the features are of actions, or were before a change. */
static bool read_with_listed_features(struct draft *draft, const struct problem_keys *keys, triad_problem *problem)
{
    draft_read_features(draft, keys->field[FEATURES]);
    read_table(draft, keys->field, problem);
    draft_assemble_features(draft, problem);
    return problem->pairs;
}

static bool read_with_made_features(struct draft *draft, const struct problem_keys *keys, triad_problem *problem)
{
    const struct node *node = keys->field[FEATURES];
    problem->is_table = !node || name_equal(node->text, "table");
    problem->is_refitted = keys->change[FEATURES] > 0;
    problem->keeps_states = keys->listed;
    struct recipe recipe = {0};
    if (!problem->is_table) {
        recipe = recipe_parse(draft->scope, node->text, draft->file, node->line);
        problem->recipe = recipe_text(draft->scope, &recipe);
    }
    name_states(draft, keys);
    const bool was_control = draft->feature_rows ? draft->feature_rows->action >= 0
                                                 : keys->listed && features_are_of_actions(keys->listed);
    read_table(draft, keys->field, problem);
    const int copies = was_control || problem->greedy ? draft->actions.count : 1;
    problem->features = problem->is_table ? features_table(draft->scope, problem->states)
                                          : recipe_features(draft->scope, &recipe, problem, copies);
    return was_control;
}

/* NULL in place of a list that belongs to features which have been replaced. */
static const struct node *weights_key(const struct problem_keys *keys, const triad_problem *problem)
{
    const struct node *node = keys->field[WEIGHTS];
    const bool is_old_list = node && node->kind == LIST && problem->is_refitted && key_is_outdated(keys, WEIGHTS);
    return is_old_list && (problem->recipe || node->count != problem->states) ? NULL : node;
}

/* A title is free text, so only its words can tell that an ending such as "with quadratic features" is of these. */
static const char *without_features(struct scope *scope, const char *title)
{
    static const char *const KINDS[] = {"feature", "features", "tiles", "table", "fit", "averager", "flag"};
    const struct strings words = text_split(scope, title, ' ');
    struct text kept = text_new(scope);
    size_t before_with = 0;
    for (int i = 0; i < words.count; i++) {
        if (before_with && name_find(words.at[i], KINDS, TRIAD_COUNT(KINDS)) >= 0) {
            return text_copy(scope, kept.chars, before_with - (kept.chars[before_with - 1] == ','));
        }
        if (name_equal(words.at[i], "with")) {
            before_with = kept.length;
        }
        text_join(&kept, " ", "%s", words.at[i]);
    }
    return title;
}

static const char *title_of(const struct draft *draft, const struct problem_keys *keys)
{
    if (!keys->field[TITLE]) {
        return file_name_in(draft->file);
    }
    const char *title = draft_text(draft, keys->field[TITLE], "the title");
    return key_is_outdated(keys, TITLE) ? without_features(draft->scope, title) : title;
}

static void read_problem(struct scope *scope, triad_problem *problem)
{
    struct draft draft = {.scope = scope, .file = problem->name, .folder = problem->folder};
    if (problem->is_builtin) {
        draft.folder = ""; /* a change may name a CSV file */
    }
    const struct problem_keys keys = keys_read(&draft, problem);
    const struct node *const *field = keys.field;
    problem->gamma = draft_number(&draft, field[GAMMA], "gamma");
    if (problem->gamma < 0 || problem->gamma > 1) {
        FAIL_ON(&draft, field[GAMMA], "gamma is %g; give a discount from 0 to 1", problem->gamma);
    }
    draft_read_terminal(&draft, field[TERMINAL]);
    const bool is_control = draft_lists_features(&draft, field[FEATURES])
                                ? read_with_listed_features(&draft, &keys, problem)
                                : read_with_made_features(&draft, &keys, problem);
    problem_allow_copies(scope, problem);
    problem->weights = read_weights(&draft, weights_key(&keys, problem), problem->features.count);

    problem->title = title_of(&draft, &keys);
    problem->source = field[SOURCE] ? draft_text(&draft, field[SOURCE], "the source") : NULL;
    choose_settings(&draft, &keys, is_control, problem);

    const struct chain behaviour = problem_chain(scope, problem, BEHAVIOUR, 1);
    problem->visits = chain_long_run(scope, &behaviour, problem->start);
    if (!problem->error_weights) {
        problem->error_weights = problem->distribution ? problem->distribution : problem->visits;
    }
}

static struct text read_file(struct scope *scope, triad_problem *problem, double gamma)
{
    const char *name = problem->name;
    struct stat status;
    if (stat(name, &status) != 0 && !strpbrk(name, "./")) {
        scope_fail(scope, "there is no built-in problem or file '%.100s'; %s 'triad list' names them all", name,
                   builtin_suggest(scope, name));
    }
    problem->folder = text_copy(scope, name, (size_t)(file_name_in(name) - name));
    if (format_is_sheet(name)) {
        scope_open_file(scope, name); /* for its message, if there is none */
        return format_problem_for_sheet(scope, file_name_in(name), gamma);
    }
    const struct text file = text_read_file(scope, name, MOST_FILE_BYTES);
    format_check(scope, name, &file);
    return file;
}

struct problem_heading builtin_heading(struct scope *scope, const char *name)
{
    struct text file = text_new(scope);
    builtin_write(&file, name);
    const struct draft draft = {.scope = scope, .file = name};
    const struct node *field[KEY_COUNT] = {0};
    const size_t length = (size_t)(strstr(file.chars, "\n\n") - file.chars);
    keys_find(&draft, tree_parse(scope, name, file.chars, length, true), field);
    return (struct problem_heading){field[TITLE]->text, field[SOURCE] ? field[SOURCE]->text : NULL};
}

const triad_problem *problem_open_changed(const char *name, const char *changes, double gamma, triad_error *error)
{
    SCOPE_OR_RETURN(scope, error, NULL);
    REQUIRE(scope, name);
    triad_problem *problem = RESULT(scope, triad_problem);
    struct text file = text_new(scope);
    problem->name = text_format(scope, "%s", name);
    problem->is_builtin = builtin_write(&file, name);
    if (!problem->is_builtin) {
        file = read_file(scope, problem, gamma);
    }
    problem->text = file.chars;
    problem->text_length = file.length;
    problem->is_anonymous = changes || format_is_sheet(name);
    if (changes) {
        const char *const own = text_format(scope, "%s", changes);
        problem->changes = COPY(scope, const char *, &own, 1);
        problem->change_count = 1;
    }
    read_problem(scope, problem);
    return scope_finish(scope);
}

const triad_problem *triad_problem_open(const char *name, triad_error *error)
{
    return problem_open_changed(name, NULL, NAN, error);
}

const triad_problem *triad_problem_parse(const char *text, triad_error *error)
{
    SCOPE_OR_RETURN(scope, error, NULL);
    REQUIRE(scope, text);
    triad_problem *problem = RESULT(scope, triad_problem);
    *problem = (triad_problem){.name = "problem",
                               .is_anonymous = true,
                               .text = text_format(scope, "%s", text),
                               .text_length = strlen(text)};
    read_problem(scope, problem);
    return scope_finish(scope);
}

const triad_problem *triad_problem_vary(const triad_problem *problem, const char *changes, triad_error *error)
{
    SCOPE_OR_RETURN(scope, error, NULL);
    REQUIRE(scope, problem);
    REQUIRE(scope, changes);
    triad_problem *varied = RESULT(scope, triad_problem);
    const char **all = NEW(scope, const char *, problem->change_count + 1);
    for (int i = 0; i <= problem->change_count; i++) {
        all[i] = text_format(scope, "%s", i < problem->change_count ? problem->changes[i] : changes);
    }
    *varied = (triad_problem){.name = text_format(scope, "%s", problem->name),
                              .is_builtin = problem->is_builtin,
                              .is_anonymous = true,
                              .folder = problem->folder ? text_format(scope, "%s", problem->folder) : NULL,
                              .text = text_copy(scope, problem->text, problem->text_length),
                              .text_length = problem->text_length,
                              .changes = all,
                              .change_count = problem->change_count + 1};
    read_problem(scope, varied);
    return scope_finish(scope);
}

triad_settings triad_defaults(const triad_problem *problem)
{
    return problem ? problem->settings : settings_standard();
}

void settings_fill(triad_settings *settings)
{
    const triad_settings defaults = triad_defaults(settings->problem);
    FOR_EACH_SETTING(setting) {
        if (setting_is_missing(settings, setting)) {
            setting_reset(settings, &defaults, setting);
        }
    }
}
