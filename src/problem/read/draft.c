#include "problem/read/draft.h"

#include "base/number.h"
#include "problem/read/formats.h"

#include <errno.h>
#include <jansson.h>
#include <string.h>
#include <unistd.h>

const char *draft_text(const struct draft *draft, const struct node *node, const char *what)
{
    if (node->kind != SCALAR) {
        FAIL_ON(draft, node, "%s must be a single value, not a %s; quote text that holds a colon or brackets", what,
                node->kind == LIST ? "list" : "map");
    }
    return node->text;
}

void draft_check_size(const struct draft *draft, struct place place, double value, const char *what)
{
    if (fabs(value) > LARGEST_NUMBER) {
        FAIL_AT(draft, place, "%s is %g, which is past the limit of 1e100; scale it down", what, value);
    }
}

double draft_number(const struct draft *draft, const struct node *node, const char *what)
{
    double value = 0;
    if (!number_parse(draft_text(draft, node, what), &value)) {
        FAIL_ON(draft, node, "for %s, %s", what, number_complaint(draft->scope, node->text));
    }
    draft_check_size(draft, place_of(draft, node), value, what);
    return value;
}

const char *draft_key(const struct draft *draft, const struct node *map, int entry)
{
    const struct node *node = node_key(map, entry);
    const struct node *value = node_value(map, entry);
    const char *key = draft_text(draft, node, "a key");
    const bool bare = value->kind == SCALAR && !*value->text;
    const struct node *before = entry ? node_value(map, entry - 1) : NULL;
    double number = 0;
    if (strstr(key, ":\xc2\xa0")) {
        FAIL_ON(draft, node, "'%.60s' has a no-break space after its colon; retype it as an ordinary space", key);
    }
    if (bare && strchr(key, ':')) {
        FAIL_ON(draft, node, "'%.60s' has no space after its colon; add one", key);
    }
    if (bare && before && before->kind == SCALAR && number_parse(key, &number)) {
        FAIL_ON(draft, node,
                "'%.20s,%.20s' looks like a number with a comma in it; write a decimal comma as a point, "
                "%.20s.%.20s, and leave out a thousands separator",
                before->text, key, before->text, key);
    }
    return key;
}

void draft_refuse_repeat(const struct draft *draft, struct place place, const char *kind, const char *name,
                         int64_t earlier_line)
{
    FAIL_AT(draft, place, "%s '%.60s' is repeated%s; keep one of them", kind, name,
            earlier_line ? text_format(draft->scope, " from line %" PRId64, earlier_line) : "");
}

static const char *advise(struct scope *scope, const char *typed, const struct keys *keys)
{
    struct text known = text_new(scope);
    for (int i = 0; i < keys->count; i++) {
        if (name_resembles(typed, keys->names[i])) {
            return text_format(scope, "did you mean '%s'?", keys->names[i]);
        }
        text_join(&known, ", ", "%s", keys->names[i]);
    }
    return text_format(scope, "the keys here are %s", known.chars);
}

static _Noreturn void refuse_unknown_keys(const struct draft *draft, const struct node *map, int first,
                                          const struct keys *keys)
{
    enum { MOST_NAMED = 8 };
    struct text unknown = text_new(draft->scope);
    int count = 0;
    for (int entry = first; entry < map->count && count < MOST_NAMED; entry++) {
        const char *key = draft_key(draft, map, entry);
        if (keys->find(key) < 0) {
            text_join(&unknown, ", ", "'%.40s'", key);
            count++;
        }
    }
    const char *advice = keys->advice ? keys->advice : advise(draft->scope, draft_key(draft, map, first), keys);
    FAIL_ON(draft, node_key(map, first), "unknown key%s %s; %s", count > 1 ? "s" : "", unknown.chars, advice);
}

void draft_fields(const struct draft *draft, const struct node *map, const struct keys *keys,
                  const struct node **values)
{
    for (int entry = 0; entry < map->count; entry++) {
        const int found = keys->find(draft_key(draft, map, entry));
        if (found < 0) {
            refuse_unknown_keys(draft, map, entry, keys);
        }
        if (values[found]) {
            draft_refuse_repeat(draft, place_of(draft, node_key(map, entry)), "the key", keys->names[found],
                                values[found][-1].line);
        }
        values[found] = node_value(map, entry);
    }
}

int draft_add_state(struct draft *draft, struct place place, const char *name)
{
    const int earlier = names_find_exact(&draft->states, name);
    if (!*name) {
        FAIL_AT(draft, place, "the name of a state is missing; add it, or remove this row");
    }
    if (name_equal(name, "any") || name_equal(name, "end")) {
        FAIL_AT(draft, place, "a state needs a name other than 'any' and 'end', which have their own meaning");
    }
    if (earlier >= 0) {
        draft_refuse_repeat(draft, place, "state", name, draft->state_places[earlier].line);
    }
    if (draft->states.count == MOST_STATES) {
        FAIL_AT(draft, place, "there are more states than the limit of %d", MOST_STATES);
    }
    GROW(draft->scope, draft->state_places, draft->states.count);
    draft->state_places[draft->states.count] = place;
    return names_add(draft->scope, &draft->states, name);
}

void draft_name_states(struct draft *draft, const struct node *map, const char *key)
{
    draft->named_by = key;
    for (int entry = 0; entry < map->count; entry++) {
        const char *name = draft_key(draft, map, entry);
        if (names_find_exact(&draft->terminal, name) < 0) {
            draft_add_state(draft, place_of(draft, node_key(map, entry)), name);
        }
    }
}

int draft_terminal(const struct draft *draft, const char *name)
{
    return draft->terminal.count && names_find_exact(&draft->states, name) < 0 ? names_find(&draft->terminal, name)
                                                                               : -1;
}

double *draft_row_numbers(const struct draft *draft, struct csv_reader *csv, struct numbered columns,
                          const char *what)
{
    double *values = NEW(draft->scope, double, columns.count);
    for (int i = 0; i < columns.count; i++) {
        values[i] = csv_read_feature(csv, columns.at[i]);
        draft_check_size(draft, (struct place){csv->path, csv->line}, values[i], what);
    }
    return values;
}

void draft_finish_sheet(struct draft *draft, const struct csv_reader *csv, const char *kind)
{
    csv_finish(csv);
    if (!draft->is_collecting) {
        GROW(draft->scope, draft->columns, draft->sheet_count);
        draft->columns[draft->sheet_count++] = columns_report(csv, kind);
    }
}

int draft_state(const struct draft *draft, struct place place, const char *name)
{
    const int state = names_find(&draft->states, name);
    if (draft_terminal(draft, name) >= 0) {
        FAIL_AT(draft, place, "state '%.60s' is terminal, so no step begins there; name another", name);
    }
    if (state < 0) {
        const bool could_be_list = place.file == draft->file && strpbrk(name, " ,");
        FAIL_AT(draft, place, "'%s' has no state '%.60s'; %s%s", draft->named_by, name,
                name_suggest(draft->scope, name, draft->states.at, draft->states.count),
                could_be_list ? " Write several states as [a, b]." : "");
    }
    return state;
}

const char *draft_name(const struct draft *draft, struct place place, const char *name)
{
    json_t *checked = json_string(name); /* refuses anything but UTF-8 */
    json_decref(checked);
    if (!checked) {
        FAIL_AT(draft, place, "a name here is not UTF-8 text; save the file as CSV UTF-8");
    }
    return text_copy(draft->scope, name, strlen(name));
}

int draft_action(struct draft *draft, struct place place, const char *name)
{
    const int action = names_find(&draft->actions, name);
    return action >= 0 ? action : names_add(draft->scope, &draft->actions, draft_name(draft, place, name));
}

/* Rows are sorted by action, so a state's choices are too. */
struct choice *draft_choice(const struct draft *draft, int state, int action)
{
    int low = draft->first_choice[state];
    int high = draft->first_choice[state + 1] - 1;
    while (low < high) {
        const int middle = low + (high - low) / 2;
        if (draft->choices[middle].action < action) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return draft->choices[low].action == action ? &draft->choices[low] : NULL;
}

const char *draft_path(const struct draft *draft, const struct node *node)
{
    if (!draft->folder || !*node->text || (strpbrk(node->text, "[{") && !format_is_sheet(node->text))) {
        FAIL_ON(draft, node, "expected entries here, one on each indented line, with a space after each colon%s",
                draft->folder ? "; or the name of a CSV file" : "");
    }
    char *path = text_format(draft->scope, "%s%s", *node->text == '/' ? "" : draft->folder, node->text);
    for (char *slash = path + strlen(path) - strlen(node->text); (slash = strchr(slash, '\\'));) {
        *slash = '/';
    }
    if (access(path, R_OK) != 0) {
        FAIL_ON(draft, node, "cannot open the CSV file '%.200s': %s; name one beside the problem file", path,
                strerror(errno));
    }
    return path;
}

bool draft_adds_up(double sum, int terms)
{
    /* Each term may be rounded to three decimals. */
    return fabs(sum - 1) <= fmin(0.0005 * terms, 0.005) + 1e-12;
}
