#include "problem/read/keys.h"

#include "csv/column_names.h"
#include "problem/load.h"
#include "problem/read/formats.h"

#include <string.h>

static const char *const KEYS[] = {"gamma",     "transitions", "features", "coordinates",  "terminal",
                                   "behaviour", "target",      "start",    "distribution", "error_weights",
                                   "weights",   "title",       "source",   "settings"};

static int key_named(const char *name)
{
    if (column_spelling(column_name_of(name).whole, COLUMN_GAMMA) >= 0) {
        return GAMMA;
    }
    return name_equal(name, "behavior") ? BEHAVIOUR_KEY : name_find(name, KEYS, KEY_COUNT);
}

const char *problem_key_named(const char *name)
{
    const int key = key_named(name);
    return key < 0 ? NULL : KEYS[key];
}

static bool is_blank(const struct node *node)
{
    return node->kind == SCALAR &&
           (!*node->text || strcmp(node->text, "null") == 0 || strcmp(node->text, "~") == 0);
}

void keys_find(const struct draft *draft, const struct node *root, const struct node **field)
{
    if (root->kind != MAP) {
        format_refuse(draft->scope, draft->file, root->line);
    }
    struct keys keys = {KEYS, KEY_COUNT, key_named};
    for (int entry = 0; entry < root->count; entry++) {
        const char *key = draft_key(draft, root, entry);
        if (name_equal(key, "states") || name_equal(key, "actions")) {
            keys.advice = "states and actions need no list, as the transitions name them. To convert another "
                          "program's file, see \"Other formats\" in docs/problem-files.md";
        }
    }
    draft_fields(draft, root, &keys, field);
}

static void check_keys(const struct draft *draft, const struct node *root, const struct node **field)
{
    if (!field[GAMMA] && format_is_sheet(draft->file)) {
        scope_fail_at(draft->scope, draft->file, 0,
                      "a file of transitions has no discount; give --gamma, or --set gamma=0.9");
    }
    for (int key = 0; key < KEY_COUNT; key++) {
        if (key <= TRANSITIONS && !field[key]) {
            FAIL_ON(draft, root, "the key '%s' is missing; add it ('triad show baird' prints an example)",
                    KEYS[key]);
        }
        if (key > TRANSITIONS && field[key] && is_blank(field[key])) {
            if (key < TITLE) {
                FAIL_ON(draft, field[key],
                        "'%s' has no value; give it one, indented if it is on the next lines, or "
                        "remove the key",
                        KEYS[key]);
            }
            field[key] = NULL;
        }
    }
}

static void apply_changes(const struct draft *draft, const char *changes, int number, struct problem_keys *keys)
{
    const struct node *root = tree_parse(draft->scope, draft->file, changes, strlen(changes), false);
    const struct node *changed[KEY_COUNT] = {0};
    if (root->kind != MAP) {
        FAIL_ON(draft, root, "changes to a problem are lines of a problem file, such as 'gamma: 0.9'");
    }
    draft_fields(draft, root, &(struct keys){KEYS, KEY_COUNT, key_named}, changed);
    if (draft_lists_features(draft, keys->field[FEATURES])) {
        keys->listed = keys->field[FEATURES];
    }
    if (changed[TRANSITIONS]) {
        keys->listed = NULL;
    }
    for (int key = 0; key < KEY_COUNT; key++) {
        if (changed[key]) {
            keys->field[key] = changed[key];
            keys->change[key] = number;
        }
    }
}

struct problem_keys keys_read(const struct draft *draft, const triad_problem *problem)
{
    struct problem_keys keys = {0};
    const struct node *root =
        tree_parse(draft->scope, draft->file, problem->text, problem->text_length, !format_is_sheet(draft->file));
    keys_find(draft, root, keys.field);
    for (int i = 0; i < problem->change_count; i++) {
        apply_changes(draft, problem->changes[i], i + 1, &keys);
    }
    check_keys(draft, root, keys.field);
    return keys;
}

bool key_is_outdated(const struct problem_keys *keys, enum key key)
{
    return keys->change[key] < keys->change[FEATURES];
}
