/* Reads the two policies, and distributions over states. */
#include "problem/read/draft.h"

#include "base/number.h"

#include <string.h>

static const char *const POLICY_NAMES[] = {[TARGET] = "target", [BEHAVIOUR] = "behaviour"};

static double *chance_of(struct choice *choice, enum policy policy)
{
    return policy == TARGET ? &choice->pi : &choice->mu;
}

static double read_share(const struct draft *draft, const struct node *node)
{
    const double share = draft_number(draft, node, "a probability");
    if (share < 0) {
        FAIL_ON(draft, node, "%g is negative; give 0 or more", share);
    }
    return share;
}

static void give_chance(const struct draft *draft, int state, enum policy policy, const struct node *name,
                        double chance)
{
    const int action = names_find(&draft->actions, name->text);
    if (action < 0) {
        FAIL_ON(draft, name, "no transition has the action '%.60s'; %s", name->text,
                actions_are_named(&draft->actions)
                    ? name_suggest(draft->scope, name->text, draft->actions.at, draft->actions.count)
                    : "name the actions there, or remove the policy");
    }
    struct choice *choice = draft_choice(draft, state, action);
    if (!choice && chance > 0) {
        FAIL_ON(draft, name,
                "the %s takes '%.60s' in state '%.60s', which has no such transition; add one, or give the policy "
                "state by state",
                POLICY_NAMES[policy], name->text, draft->states.at[state]);
    }
    if (choice && !isnan(*chance_of(choice, policy))) {
        FAIL_ON(draft, name, "the action '%.60s' is repeated; keep one", name->text);
    }
    if (choice) {
        *chance_of(choice, policy) = chance;
    }
}

/* `node` maps actions to probabilities, or names the one action that is taken. */
static void read_state_policy(const struct draft *draft, int state, enum policy policy, const struct node *node)
{
    struct choice *first = draft->choices + draft->first_choice[state];
    const int count = draft->first_choice[state + 1] - draft->first_choice[state];
    const bool uniform =
        !node || !*draft->actions.at[first->action] || (node->kind == SCALAR && name_equal(node->text, "uniform"));
    for (int i = 0; i < count; i++) {
        *chance_of(&first[i], policy) = uniform ? 1.0 / count : NAN;
    }
    if (uniform) {
        return;
    }
    if (node->kind == LIST) {
        FAIL_ON(draft, node, "a policy maps actions to probabilities, as in {left: 1/2, right: 1/2}");
    }
    if (node->kind == SCALAR) {
        give_chance(draft, state, policy, node, 1);
    }
    for (int entry = 0; node->kind == MAP && entry < node->count; entry++) {
        draft_key(draft, node, entry);
        give_chance(draft, state, policy, node_key(node, entry), read_share(draft, node_value(node, entry)));
    }
    double sum = 0;
    for (int i = 0; i < count; i++) {
        sum += *chance_of(&first[i], policy) = fmax(0, *chance_of(&first[i], policy));
    }
    if (!draft_adds_up(sum, count)) {
        FAIL_ON(draft, node,
                "in state '%.60s' the %s's probabilities add up to %g, not 1; change them, and write "
                "fractions as 1/3",
                draft->states.at[state], POLICY_NAMES[policy], sum);
    }
    for (int i = 0; i < count; i++) {
        *chance_of(&first[i], policy) /= sum;
        if (policy == TARGET && first[i].pi > 0 && first[i].mu == 0) {
            FAIL_ON(draft, node,
                    "in state '%.60s' the target takes '%.60s' but the behaviour never does; give it a behaviour "
                    "probability above 0",
                    draft->states.at[state], draft->actions.at[first[i].action]);
        }
    }
}

/* The value of each state in a map of states, or that of the key 'any'. */
static const struct node **values_by_state(const struct draft *draft, const struct node *map)
{
    const int count = draft->states.count;
    const struct node **values = NEW(draft->scope, const struct node *, count + 1);
    for (int entry = 0; entry < map->count; entry++) {
        const char *name = draft_key(draft, map, entry);
        const struct place place = place_of(draft, node_key(map, entry));
        if (draft_terminal(draft, name) >= 0) {
            continue;
        }
        const int state = name_equal(name, "any") ? count : draft_state(draft, place, name);
        if (values[state]) {
            draft_refuse_repeat(draft, place, "state", name, values[state][-1].line);
        }
        values[state] = node_value(map, entry);
    }
    for (int state = 0; state < count; state++) {
        values[state] = values[state] ? values[state] : values[count];
    }
    return values;
}

/* Does the map name one action for each state that has a choice? */
static bool names_each_action(const struct draft *draft, const struct node *map)
{
    for (int entry = 0; entry < map->count; entry++) {
        const char *key = draft_key(draft, map, entry);
        const struct node *value = node_value(map, entry);
        if (value->kind != SCALAR || names_find_exact(&draft->actions, value->text) < 0 ||
            (names_find(&draft->states, key) < 0 && draft_terminal(draft, key) < 0 && !name_equal(key, "any"))) {
            return false;
        }
    }
    const struct node **own = values_by_state(draft, map);
    bool all = true;
    for (int state = 0; all && state < draft->states.count; state++) {
        all = own[state] ? draft_choice(draft, state, names_find_exact(&draft->actions, own[state]->text)) != NULL
                         : draft->first_choice[state + 1] == draft->first_choice[state] + 1;
    }
    return all;
}

static bool gives_chances(const struct draft *draft, const struct node *map)
{
    double sum = 0;
    for (int entry = 0; entry < map->count; entry++) {
        double chance = 0;
        if (names_find(&draft->actions, node_key(map, entry)->text) < 0 ||
            !number_parse(node_value(map, entry)->text, &chance)) {
            return false;
        }
        sum += chance;
    }
    return draft_adds_up(sum, map->count);
}

static bool is_state_by_state(const struct draft *draft, const struct node *node)
{
    if (!node || node->kind != MAP || node->count == 0) {
        return false;
    }
    const char *key = draft_key(draft, node, 0);
    const struct node *value = node_value(node, 0);
    if (names_each_action(draft, node)) {
        if (gives_chances(draft, node)) {
            FAIL_ON(draft, node,
                    "'%.20s: %.20s' could be an action's probability or a state's action; for probabilities write "
                    "{any: {%.20s: %.20s, ...}}, and for each state's action {%.20s: {%.20s: 1}, ...}",
                    key, value->text, key, value->text, key, value->text);
        }
        return true;
    }
    const bool names_state =
        names_find(&draft->states, key) >= 0 || draft_terminal(draft, key) >= 0 || name_equal(key, "any");
    return value->kind == MAP || (names_find(&draft->actions, key) < 0 && names_state);
}

void draft_read_policy(struct draft *draft, const struct node *node, enum policy policy)
{
    if (!node && policy == TARGET) {
        for (int i = 0; i < draft->first_choice[draft->states.count]; i++) {
            draft->choices[i].pi = draft->choices[i].mu;
        }
        return;
    }
    if (node && !actions_are_named(&draft->actions)) {
        FAIL_ON(draft, node, "there is a %s policy but the transitions have no actions; name them, or remove it",
                POLICY_NAMES[policy]);
    }
    const struct node **own = is_state_by_state(draft, node) ? values_by_state(draft, node) : NULL;
    for (int state = 0; state < draft->states.count; state++) {
        if (own && !own[state] && draft->first_choice[state + 1] > draft->first_choice[state] + 1) {
            FAIL_ON(draft, node, "the %s says nothing of state '%.60s'; add it, or add 'any' for all other states",
                    POLICY_NAMES[policy], draft->states.at[state]);
        }
        read_state_policy(draft, state, policy, own ? own[state] : node);
    }
}

static bool lists_numbers(const struct draft *draft, const struct node *node)
{
    bool numbers = node->kind == LIST && node->count == draft->states.count;
    for (int i = 0; numbers && i < node->count; i++) {
        const char *text = draft_text(draft, &node->items[i], "a state");
        numbers = names_find(&draft->states, text) < 0 && strchr("+-.0123456789", *text);
    }
    return numbers;
}

static void mark_named(const struct draft *draft, const struct node *node, double *shares)
{
    const char *name = draft_text(draft, node, "a state");
    const int state = draft_state(draft, place_of(draft, node), name);
    if (shares[state] > 0) {
        FAIL_ON(draft, node, "state '%.60s' is repeated; name it once, or give probabilities as {a: 0.7, b: 0.3}",
                name);
    }
    shares[state] = 1;
}

/* From a map of states, which may leave some out, or a list of all. */
static void read_numbers(const struct draft *draft, const struct node *node, double *shares)
{
    const struct node **stated = node->kind == MAP ? values_by_state(draft, node) : NULL;
    for (int state = 0; state < draft->states.count; state++) {
        const struct node *share = stated ? stated[state] : &node->items[state];
        shares[state] = share ? read_share(draft, share) : 0;
    }
}

double *draft_read_shares(const struct draft *draft, const struct node *node, const char *what, bool any_scale)
{
    const int count = draft->states.count;
    double *shares = NEW(draft->scope, double, count);
    const bool is_uniform = !node || (node->kind == SCALAR && names_find(&draft->states, node->text) < 0 &&
                                      (name_equal(node->text, "uniform") || name_equal(node->text, "any")));
    const bool has_numbers = node && (node->kind == MAP || lists_numbers(draft, node));
    if (is_uniform) {
        for (int state = 0; state < count; state++) {
            shares[state] = 1;
        }
    } else if (has_numbers) {
        read_numbers(draft, node, shares);
    } else {
        for (int i = 0; i < node_item_count(node); i++) {
            mark_named(draft, node_item(node, i), shares);
        }
    }
    const double sum = vector_normalise(count, shares);
    if (node && (sum == 0 || (has_numbers && !any_scale && !draft_adds_up(sum, node->count)))) {
        FAIL_ON(draft, node, "'%s' adds up to %g, not 1; change it, and write fractions as 1/3", what, sum);
    }
    return shares;
}
