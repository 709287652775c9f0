#include "diagram/outline.h"

#include "problem/vocabulary.h"
#include "settings/settings.h"

#include <string.h>

enum { LINE_WIDTH = 11 };

const char *outline_names(struct scope *scope, const struct outline *outline, state_set set)
{
    if (set_size(set) == outline->state_count) {
        return "any state";
    }
    struct text text = text_new(scope);
    for (int first = 0; first < outline->state_count; first++) {
        int beyond = first;
        while (set_has(set, beyond)) {
            beyond++;
        }
        if (beyond > first) {
            text_join(&text, ", ", "%s", outline->states[first].name);
        }
        /* Only numbered names say what lies between them. */
        if (beyond - first > 3 && strpbrk(outline->states[first].name, "0123456789")) {
            first = beyond - 1;
            text_add(&text, " … %s", outline->states[first].name);
        }
    }
    return text.chars;
}

static int shared_weight(struct scope *scope, const triad_problem *problem)
{
    const struct features *f = &problem->features;
    int *uses = NEW(scope, int, f->count);
    for (int s = 0; s < problem->states; s++) {
        for (int k = 0; k < f->width; k++) {
            uses[features_index(f, s, k)] += features_row(f, s)[k] != 0;
        }
    }
    int shared = 0;
    int count = 0;
    for (int i = 0; i < f->count; i++) {
        shared = uses[i] > 1 ? i : shared;
        count += uses[i] > 1;
    }
    return count == 1 && f->count > 1 ? shared : NO_WEIGHT;
}

/* -1 if there is no room for another. */
static int action_number(struct outline *outline, const char *name)
{
    for (int action = 0; action < MOST_ACTIONS_DRAWN; action++) {
        if (action == outline->action_count) {
            outline->actions[outline->action_count++] = name;
        }
        if (strcmp(outline->actions[action], name) == 0) {
            return action;
        }
    }
    return -1;
}

static struct branch *find_branch(const struct outline_move *move, const struct branch *like)
{
    for (struct branch *o = move->branches; o < move->branches + move->count; o++) {
        if (o->to == like->to && o->reward == like->reward) {
            return o;
        }
    }
    return NULL;
}

static bool moves_are_alike(const struct outline_move *a, const struct outline_move *b)
{
    bool alike = a->action == b->action && a->count == b->count;
    for (int i = 0; alike && i < a->count; i++) {
        const struct branch *twin = find_branch(b, &a->branches[i]);
        alike = twin && is_near(twin->probability, a->branches[i].probability);
    }
    return alike;
}

static void merge_move(struct outline *outline, struct outline_move move)
{
    for (struct outline_move *m = outline->moves; m < outline->moves + outline->move_count; m++) {
        if (moves_are_alike(m, &move)) {
            m->from |= move.from;
            return;
        }
    }
    outline->moves[outline->move_count++] = move;
}

static void merge_policy_row(struct outline *outline, struct policy_row chances)
{
    for (struct policy_row *h = outline->policy_rows; h < outline->policy_rows + outline->policy_row_count; h++) {
        if (h->action == chances.action && is_near(h->mu, chances.mu) && is_near(h->pi, chances.pi)) {
            h->in |= chances.in;
            return;
        }
    }
    outline->policy_rows[outline->policy_row_count++] = chances;
}

/* The table of a control problem runs over pairs, which the diagram takes apart again. */
struct outline_reader {
    struct scope *scope;
    const triad_problem *problem;
    struct outline *outline;
    int state_of[MOST_STATES_DRAWN * MOST_ACTIONS_DRAWN]; /* each state or pair of the table */
};

static bool opens_a_state(const triad_problem *problem, int s)
{
    return s == END || !problem->pairs || problem->pairs[s].first == s;
}

/* Adds the rows of one action in one state. Returns false if they are too many. */
static bool add_choice(const struct outline_reader *r, const char *action, const struct row *row,
                       const struct row *beyond)
{
    const struct pair *pair = r->problem->pairs ? &r->problem->pairs[row->from] : NULL;
    struct outline_move move = {action_number(r->outline, action), 1U << r->state_of[row->from],
                                .branches = NEW(r->scope, struct branch, MOST_ARROWS)};
    const struct policy_row chances = {move.action, move.from, .mu = pair ? pair->mu : row->mu,
                                       .pi = pair ? pair->pi : row->pi};
    if (move.action < 0) {
        return false;
    }
    for (; row < beyond; row++) {
        if (row->probability == 0 || !opens_a_state(r->problem, row->to)) {
            continue;
        }
        const struct branch branch = {row->to == END ? END : r->state_of[row->to], row->probability, row->reward};
        struct branch *same = find_branch(&move, &branch);
        if (same) {
            same->probability += branch.probability;
        } else if (move.count == MOST_ARROWS) {
            return false;
        } else {
            move.branches[move.count++] = branch;
        }
    }
    merge_move(r->outline, move);
    merge_policy_row(r->outline, chances);
    return true;
}

/* Adds "V =" or the like and a value to a box, on one line unless `breaks`. */
static void add_value(struct scope *scope, struct box_text *box, const char *lead, struct box_text value,
                      bool breaks)
{
    if (lead && breaks) {
        box_add_line(scope, box, (struct box_line){lead});
    } else if (lead) {
        value.lines->words = text_format(scope, "%s %s", lead, value.lines->words);
    }
    for (int i = 0; i < value.count; i++) {
        box_add_line(scope, box, value.lines[i]);
    }
}

static bool add_state(const struct outline_reader *r, int s, struct box_text value)
{
    const triad_problem *problem = r->problem;
    const struct row *row = problem->rows + problem->first_row[s];
    const struct row *const last = problem->rows + problem->first_row[s + 1];
    struct outline_state *state = &r->outline->states[s];
    state->name = problem->state_names[s];
    add_value(r->scope, &state->box, r->outline->is_linear ? "V =" : NULL, value, false);
    for (const struct row *beyond = row; row < last; row = beyond) {
        while (beyond < last && beyond->action == row->action) {
            beyond++;
        }
        if (!add_choice(r, problem->action_names[row->action], row, beyond)) {
            return false;
        }
    }
    return true;
}

static bool add_pair(const struct outline_reader *r, int s, struct box_text value)
{
    const triad_problem *problem = r->problem;
    struct outline_state *state = &r->outline->states[r->state_of[s]];
    const struct vocabulary *words = problem->vocabulary;
    const char *action = words->actions.at[words->choices[s].action];
    state->name = words->states.at[r->state_of[s]];
    const char *lead =
        text_format(r->scope, r->outline->is_linear ? "Q(%s) =" : "%s:", escape(r->scope, PLAIN, action));
    const bool is_long = value.count > 1 || text_width(value.lines->words) > LINE_WIDTH / 2;
    add_value(r->scope, &state->box, lead, value, r->outline->state_count > FEW_BOXES && is_long);
    return add_choice(r, action, problem->rows + problem->first_row[s], problem->rows + problem->first_row[s + 1]);
}

/* The reward of the middle row if three quarters of the rows have it, and else 0. */
static double usual_reward(const triad_problem *problem)
{
    const int count = problem_row_count(problem);
    const double reward = problem->rows[count / 2].reward;
    int same = 0;
    for (int i = 0; i < count; i++) {
        same += problem->rows[i].reward == reward;
    }
    return 4 * same > 3 * count ? reward : 0;
}

bool move_is_gathered(const struct outline_move *move)
{
    return set_size(move->from) * move->count > set_size(move->from) + move->count;
}

const struct outline *outline_of(struct scope *scope, const triad_problem *problem)
{
    struct outline *outline = NEW(scope, struct outline, 1);
    struct outline_reader reader = {scope, problem, outline};
    if (problem->states > TRIAD_COUNT(reader.state_of)) {
        return NULL;
    }
    for (int s = 0; s < problem->states; s++) {
        outline->state_count += opens_a_state(problem, s);
        reader.state_of[s] = outline->state_count - 1;
    }
    if (outline->state_count > MOST_STATES_DRAWN) {
        return NULL;
    }
    outline->is_linear = !problem->settings.network && !settings_are_curved(&problem->settings);
    outline->shared = outline->is_linear ? shared_weight(scope, problem) : NO_WEIGHT;
    const int width =
        outline->state_count > FEW_STATES ? 2 * LINE_WIDTH : LINE_WIDTH; /* those lie one below another */
    for (int s = 0; s < problem->states; s++) {
        const struct box_text value = outline->is_linear
                                          ? box_of_sum(scope, &problem->features, s, outline->shared, width)
                                          : box_of_features(scope, &problem->features, s);
        const bool fits = problem->pairs ? add_pair(&reader, s, value) : add_state(&reader, s, value);
        if (!fits) {
            return NULL;
        }
        outline->states[reader.state_of[s]].start += problem->start[s];
        outline->states[reader.state_of[s]].share += problem->distribution ? problem->distribution[s] : 0;
    }
    outline->usual_reward = usual_reward(problem);
    for (const struct outline_move *m = outline->moves; m < outline->moves + outline->move_count; m++) {
        outline->arrows += m->count * (move_is_gathered(m) ? 1 : set_size(m->from));
    }
    return outline->arrows <= MOST_ARROWS ? outline : NULL;
}
