#include "problem/rewrite.h"

#include "base/number.h"
#include "problem/load.h"
#include "problem/read/tree.h"
#include "settings/settings.h"

#include <ctype.h>
#include <string.h>

static void add_scalar(struct text *file, const char *text)
{
    bool is_plain = isalnum((unsigned char)text[*text == '-']);
    for (const char *at = text; *at; at++) {
        is_plain &= isalnum((unsigned char)*at) || strchr(" _-+./^'()", *at);
    }
    if (is_plain) {
        text_put(file, text, strlen(text));
        return;
    }
    text_put(file, "\"", 1);
    for (const char *at = text; *at; at++) {
        if ((unsigned char)*at < ' ' || *at == 0x7f) {
            text_add(file, "\\x%02x", *at);
        } else {
            text_add(file, "%s%c", *at == '"' || *at == '\\' ? "\\" : "", *at);
        }
    }
    text_put(file, "\"", 1);
}

static void add_on_one_line(struct text *file, const struct node *node)
{
    if (node->kind == SCALAR) {
        add_scalar(file, node->text);
        return;
    }
    const bool is_map = node->kind == MAP;
    text_put(file, is_map ? "{" : "[", 1);
    for (int i = 0; i < node->count * (is_map ? 2 : 1); i++) {
        text_put(file, is_map && i % 2 ? ": " : ", ", i ? 2 : 0);
        add_on_one_line(file, &node->items[i]);
    }
    text_put(file, is_map ? "}" : "]", 1);
}

/* Rows, such as those of the features and the transitions, take a line each. */
static void add_entry(struct text *file, const struct node *key, const struct node *value)
{
    const bool is_map = value->kind == MAP;
    const bool has_rows = value->kind != SCALAR && value->count && value->items[is_map].kind != SCALAR;
    add_on_one_line(file, key);
    text_add(file, has_rows ? ":" : ": ");
    for (int i = 0; has_rows && i < value->count; i++) {
        text_add(file, is_map ? "\n  " : "\n  - ");
        if (is_map) {
            add_on_one_line(file, node_key(value, i));
            text_add(file, ": ");
        }
        add_on_one_line(file, is_map ? node_value(value, i) : &value->items[i]);
    }
    if (!has_rows) {
        add_on_one_line(file, value);
    }
    text_add(file, "\n");
}

static void add_coordinates(struct text *file, const triad_problem *problem)
{
    const char *const *names = problem->coordinates.names;
    text_add(file, "coordinates:\n");
    for (int s = 0; s < problem->states; s++) {
        text_add(file, "  ");
        add_scalar(file, problem->state_names[s]);
        text_add(file, names ? ": {" : ": [");
        for (int j = 0; j < problem->coordinates.count; j++) {
            text_put(file, ", ", j ? 2 : 0);
            if (names) {
                add_scalar(file, names[j]);
                text_add(file, ": ");
            }
            text_add(file, "%s", number_text(file->scope, problem_coordinates(problem, s)[j]));
        }
        text_add(file, names ? "}\n" : "]\n");
    }
}

static void add_settings(struct text *file, const triad_settings *settings)
{
    const triad_settings standard = settings_standard();
    text_add(file, "settings: {alpha: %s", number_text(file->scope, settings->alpha));
    FOR_EACH_SETTING(setting) {
        if (setting != setting_named("alpha") && !setting_equal(settings, &standard, setting)) {
            text_add(file, ", %s: ", setting->name);
            add_scalar(file, setting_text(file->scope, settings, setting));
        }
    }
    text_add(file, "}\n");
}

/* What followed when a recipe or a table replaced the features, as one more change. */
static const char *refitted_keys(struct scope *scope, const triad_problem *problem)
{
    struct text keys = text_new(scope);
    text_add(&keys, "title: ");
    add_scalar(&keys, problem->title);
    text_add(&keys, "\n");
    bool is_one_weight = true;
    for (int i = 0; i < problem->features.count; i++) {
        is_one_weight &= problem->weights[i] == problem->weights[0];
    }
    if (is_one_weight) {
        text_add(&keys, "weights: %s\n", number_text(scope, problem->weights[0]));
    }
    add_settings(&keys, &problem->settings);
    if (problem->keeps_states) {
        add_coordinates(&keys, problem);
    }
    return keys.chars;
}

struct file_entries {
    struct file_entry {
        const struct node *key, *value;
    } * at;
    int count;
};

/* Each key of the text replaces the one of its name, or else comes last. */
static void take_entries(struct scope *scope, struct file_entries *entries, const char *name, const char *text,
                         size_t length)
{
    const struct node *map = tree_parse(scope, name, text, length, false);
    for (int i = 0; i < map->count; i++) {
        const char *key = problem_key_named(node_key(map, i)->text);
        int place = 0;
        while (place < entries->count && problem_key_named(entries->at[place].key->text) != key) {
            place++;
        }
        if (place == entries->count) {
            GROW(scope, entries->at, entries->count);
            entries->count++;
        }
        entries->at[place] = (struct file_entry){node_key(map, i), node_value(map, i)};
    }
}

struct text problem_file(struct scope *scope, const triad_problem *problem)
{
    struct text file = text_new(scope);
    if (!problem->change_count) {
        text_put(&file, problem->text, problem->text_length);
        return file;
    }
    struct file_entries entries = {0};
    take_entries(scope, &entries, problem->name, problem->text, problem->text_length);
    for (int i = 0; i < problem->change_count; i++) {
        take_entries(scope, &entries, problem->name, problem->changes[i], strlen(problem->changes[i]));
    }
    if (problem->is_refitted) {
        const char *keys = refitted_keys(scope, problem);
        take_entries(scope, &entries, problem->name, keys, strlen(keys));
    }
    for (int i = 0; i < entries.count; i++) {
        add_entry(&file, entries.at[i].key, entries.at[i].value);
    }
    return file;
}
