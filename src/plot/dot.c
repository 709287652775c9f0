#include "plot/dot.h"

#include "settings/settings.h"

#include <string.h>

enum { FEW_ARROWS = 12, FEW_SOURCES = 3, NAME_WIDTH = 16, NOTE_WIDTH = 64 };

static const char *const COLOURS[MOST_ACTIONS_DRAWN] = {"#0072B2", "#D55E00", "#009E73",
                                                        "#AA4499", "#997700", "#555555"};
static const char *const HEADS[MOST_ACTIONS_DRAWN] = {"normal", "empty", "vee", "odiamond", "diamond", "odot"};

struct drawing {
    struct scope *scope;
    const struct outline *outline;
    struct text dot;
    bool is_crowded;     /* so the key says once what most arrows have in common */
    double usual_reward; /* which is left off the arrows */
    bool names_once;     /* for lack of room; an action's colour, line and arrowhead then say the same */
    int loops[MOST_STATES_DRAWN];
    bool marks_starts;
    bool hid_chances, hid_rewards, showed_rewards;
    bool is_named[MOST_ACTIONS_DRAWN]; /* on some arrow */
    int ends;                          /* so far; each arrow that ends an episode has its own square */
};

/* Text for a label between < and >, on lines of about this width. */
static const char *label(struct scope *scope, const char *text, int width, int most_lines)
{
    const struct strings lines = text_wrap(scope, text, width, most_lines);
    struct text joined = text_new(scope);
    for (int i = 0; i < lines.count; i++) {
        text_join(&joined, "<br/>", "%s", escape(scope, DOT, lines.at[i]));
    }
    return joined.length ? joined.chars : " "; /* Graphviz refuses empty markup */
}

static const char *action_label(const struct drawing *d, int action)
{
    const char *name = d->outline->actions[action];
    return label(d->scope, *name ? name : "(unnamed)", NAME_WIDTH, 2);
}

/* An action that is named after a kind of line is drawn with it. Otherwise dashes mean "not the target's". */
static const char *line_style(const struct drawing *d, int action)
{
    static const char *const STYLES[] = {"solid", "dashed", "dotted"};
    const int named = name_find(d->outline->actions[action], STYLES, TRIAD_COUNT(STYLES));
    bool is_taken = false;
    for (const struct habit *h = d->outline->habits; h < d->outline->habits + d->outline->habit_count; h++) {
        is_taken |= h->action == action && h->pi > 0;
    }
    return STYLES[named >= 0 ? named : !is_taken];
}

static bool shares_its_line(const struct drawing *d, int action)
{
    bool shares = false;
    for (int other = 0; other < d->outline->action_count; other++) {
        shares |= other != action && strcmp(line_style(d, other), line_style(d, action)) == 0;
    }
    return shares;
}

/* The reward of most arrows by far, or else 0. */
static double usual_reward(const struct outline *outline)
{
    double rewards[MOST_ARROWS];
    int count = 0;
    for (const struct move *m = outline->moves; m < outline->moves + outline->move_count; m++) {
        for (int i = 0; i < m->count; i++) {
            rewards[count++] = m->outcomes[i].reward;
        }
    }
    for (int i = 0; i < count; i++) {
        int same = 0;
        for (int k = 0; k < count; k++) {
            same += rewards[k] == rewards[i];
        }
        if (4 * same > 3 * count) {
            return rewards[i];
        }
    }
    return 0;
}

static bool is_even(const struct move *move)
{
    bool even = true;
    for (int i = 1; i < move->count; i++) {
        even &= move->outcomes[i].probability == move->outcomes[0].probability;
    }
    return even;
}

/* A fan of arrows lies best from top to bottom, and a chain from left to right. */
static bool has_fan(const struct outline *outline)
{
    bool found = false;
    for (const struct move *m = outline->moves; m < outline->moves + outline->move_count; m++) {
        found |= m->count > FEW_SOURCES || (set_size(m->from) > FEW_SOURCES && m->outcomes->to != END);
    }
    return found;
}

/* Is the first state off to one side of the start, as in a random walk? Then its end goes beyond it. */
static bool first_is_a_side(const struct outline *outline)
{
    bool leads_on = false;
    for (const struct move *m = outline->moves; m < outline->moves + outline->move_count; m++) {
        for (int i = 0; set_has(m->from, 0) && i < m->count; i++) {
            leads_on |= m->outcomes[i].to > 0;
        }
    }
    return leads_on && outline->states[0].start == 0;
}

static void add_states(struct drawing *d)
{
    for (int s = 0; s < d->outline->state_count; s++) {
        const struct outline_state *state = &d->outline->states[s];
        text_add(&d->dot, "  s%d [label=<<b>%s</b><br/>%s", s, label(d->scope, state->name, NAME_WIDTH, 3),
                 label(d->scope, state->value, 2 * NAME_WIDTH, 4 * NAME_WIDTH));
        if (d->marks_starts && state->start > 0) {
            const char *chance = outline_number(d->scope, state->start);
            const bool is_sure = strcmp(chance, "1") == 0;
            text_add(&d->dot,
                     "<br/><font point-size=\"10\">start%s%s</font>>, fillcolor=\"#FFF3C4\", penwidth=2];\n",
                     is_sure ? "" : " ", is_sure ? "" : chance);
        } else {
            text_add(&d->dot, ">];\n");
        }
    }
}

static const char *arrow_label(struct drawing *d, const struct move *move, const struct outcome *outcome)
{
    const bool is_gathered = move_is_gathered(move);
    const bool hides_chance = move->count > 1 && is_even(move) && (is_gathered || d->is_crowded);
    struct text text = text_new(d->scope);
    const bool is_known = d->names_once && d->is_named[move->action];
    if (d->outline->action_count > 1 && !is_gathered && !is_known) {
        d->is_named[move->action] = true;
        text_add(&text, "%s", action_label(d, move->action));
    }
    if (move->count > 1 && !hides_chance) {
        text_join(&text, "<br/>", "p = %s", outline_number(d->scope, outcome->probability));
    }
    if (outcome->reward != d->usual_reward) {
        text_join(&text, "<br/>", "r = %s%s", outcome->reward > 0 ? "+" : "",
                  outline_number(d->scope, outcome->reward));
        d->showed_rewards = true;
    }
    d->hid_rewards |= outcome->reward == d->usual_reward;
    d->hid_chances |= hides_chance && !is_gathered;
    return text.chars;
}

/* `from` is a state, or the number of a gathered move. */
static void add_arrow(struct drawing *d, int from, const struct move *move, const struct outcome *outcome,
                      bool is_labelled)
{
    const bool is_gathered = move_is_gathered(move);
    const char *source = text_format(d->scope, is_gathered ? "move%d" : "s%d", from);
    const char *to =
        outcome->to == END ? text_format(d->scope, "end%d", d->ends++) : text_format(d->scope, "s%d", outcome->to);
    if (outcome->to == END) {
        text_add(&d->dot,
                 "  %s [label=\"end\", shape=square, style=filled, fillcolor=\"#CCCCCC\", fontsize=10, "
                 "fixedsize=true, width=0.4];\n",
                 to);
    }
    const bool is_behind = outcome->to == END && !is_gathered && from == 0 && first_is_a_side(d->outline);
    const char *colour = d->outline->action_count > 1 ? COLOURS[move->action] : "#333333";
    const char *words = is_labelled ? arrow_label(d, move, outcome) : "";
    text_add(&d->dot, "  %s -> %s [%scolor=\"%s\", style=%s", is_behind ? to : source, is_behind ? source : to,
             is_behind ? "dir=back, " : "", colour, line_style(d, move->action));
    if (d->names_once && shares_its_line(d, move->action)) {
        text_add(&d->dot, ", arrowhead=%s, arrowtail=%s", HEADS[move->action], HEADS[move->action]);
    }
    if (outcome->to != END) {
        text_add(&d->dot, ", weight=4"); /* keeps the states in line, rather than the ends */
    }
    /* A loop goes underneath where another loop, or a fan of arrows, takes its usual place. */
    if (from == outcome->to && !is_gathered && (d->loops[from]++ % 2 || set_size(move->from) > FEW_STATES)) {
        text_add(&d->dot, ", tailport=s, headport=s");
    }
    if (*words) {
        text_add(&d->dot, ", fontcolor=\"%s\", label=< %s >", colour, words);
    }
    text_add(&d->dot, "];\n");
}

static void add_gathered_move(struct drawing *d, const struct move *move)
{
    const struct outline *outline = d->outline;
    const int node = (int)(move - outline->moves);
    const bool is_named = outline->action_count > 1;
    text_add(&d->dot, "  move%d [shape=plaintext, style=\"\", fontsize=11, fontcolor=\"%s\", label=<%s%sfrom %s",
             node, is_named ? COLOURS[move->action] : "#333333", is_named ? action_label(d, move->action) : "",
             is_named ? ", " : "",
             label(d->scope, outline_names(d->scope, outline, move->from), 2 * NAME_WIDTH, 20));
    if (is_even(move)) {
        text_add(&d->dot, "<br/>p = %s each", outline_number(d->scope, move->outcomes->probability));
    }
    text_add(&d->dot, ">];\n");
    for (int i = 0; i < move->count; i++) {
        add_arrow(d, node, move, &move->outcomes[i], true);
    }
}

/* Many arrows that say only their action's name say it once, on the loop if there is one. */
static void add_move(struct drawing *d, const struct move *move)
{
    const struct outcome *first = move->outcomes;
    const bool is_fan = set_size(move->from) > FEW_SOURCES && first->to != END && first->reward == d->usual_reward;
    const int named = is_fan && set_has(move->from, first->to) ? first->to : __builtin_ctz(move->from);
    for (int s = 0; s < d->outline->state_count; s++) {
        for (int i = 0; set_has(move->from, s) && i < move->count; i++) {
            add_arrow(d, s, move, &move->outcomes[i], !is_fan || s == named);
        }
    }
}

/* A table of both policies, with a column for each action and the states in which it is taken alike. */
static const char *policy_table(const struct drawing *d, const triad_problem *problem)
{
    const struct outline *outline = d->outline;
    const bool explores = problem->pairs && !isnan(problem->settings.epsilon);
    struct text actions = text_new(d->scope);
    struct text states = text_new(d->scope);
    struct text behaviour = text_new(d->scope);
    struct text target = text_new(d->scope);
    for (int action = 0; action < outline->action_count; action++) {
        for (const struct habit *h = outline->habits; h < outline->habits + outline->habit_count; h++) {
            if (h->action == action) {
                text_add(&actions, "<td><font color=\"%s\"><b>%s</b></font></td>", COLOURS[action],
                         action_label(d, action));
                text_add(&states, "<td>%s</td>",
                         label(d->scope, outline_names(d->scope, outline, h->in), NAME_WIDTH, 20));
                text_add(&behaviour, "<td>%s</td>", outline_number(d->scope, h->mu));
                text_add(&target, "<td>%s</td>", outline_number(d->scope, h->pi));
            }
        }
    }
    const char *across = text_format(d->scope, "<td colspan=\"%d\">", outline->habit_count);
    return text_format(
        d->scope,
        "<table border=\"0\" cellborder=\"1\" cellspacing=\"0\" cellpadding=\"4\" color=\"#CCCCCC\">\n"
        "      <tr><td>action</td>%s</tr>\n      <tr><td>in</td>%s</tr>\n"
        "      <tr><td>behaviour</td>%s</tr>\n      <tr><td>target</td>%s</tr></table>",
        actions.chars, states.chars, explores ? text_format(d->scope, "%sε-greedy</td>", across) : behaviour.chars,
        problem->greedy || (explores && !problem_has_own_target(problem))
            ? text_format(d->scope, "%s%s</td>", across, problem->greedy ? "greedy" : "the same")
            : target.chars);
}

/* "1/6 in any state", or "0.25 in a, b; 0.5 in c" */
static const char *shares_text(const struct drawing *d)
{
    const struct outline *outline = d->outline;
    struct text text = text_new(d->scope);
    state_set named = 0;
    for (int s = 0; s < outline->state_count; s++) {
        const char *share = outline_number(d->scope, outline->states[s].share);
        state_set alike = 0;
        for (int other = s; other < outline->state_count; other++) {
            alike |= (state_set)(strcmp(share, outline_number(d->scope, outline->states[other].share)) == 0)
                     << other;
        }
        if (set_size(alike) == outline->state_count) {
            return "the same for each state";
        }
        if (!set_has(named, s)) {
            text_join(&text, "; ", "%s in %s", share, outline_names(d->scope, outline, alike));
        }
        named |= alike;
    }
    return text.chars;
}

/* Call this after the arrows, since it says what they left out. */
static void add_key(struct drawing *d, const struct diagram *diagram)
{
    const triad_problem *problem = diagram->problem;
    struct text notes = text_new(d->scope);
    if (diagram->is_alone) {
        text_add(&notes, "γ = %s.", outline_number(d->scope, problem->gamma));
    }
    if (d->hid_rewards) {
        text_join(&notes, "\n",
                  d->showed_rewards ? "Where no r is given, the reward is %s." : "Every reward is %s.",
                  outline_number(d->scope, d->usual_reward));
    }
    if (d->hid_chances) {
        text_join(&notes, "\n", "Where no p is given, the outcomes are equally likely.");
    }
    if (!d->marks_starts) {
        text_join(&notes, "\n", "It starts in any state, with equal chances.");
    }
    if (problem->distribution) {
        text_join(&notes, "\n", "Share of the updates: %s.", shares_text(d));
    }
    /* A graph has one label. A cluster could hold a second, but reverses the order of the states. */
    text_add(&d->dot,
             "  label=<<table border=\"0\" cellspacing=\"8\">\n      <tr><td colspan=\"%d\"><font "
             "point-size=\"16\"><b>%s</b></font></td></tr>\n      <tr>",
             1 + (d->outline->action_count > 1), label(d->scope, diagram->title, NOTE_WIDTH, 3));
    if (d->outline->action_count > 1) {
        text_add(&d->dot, "<td>%s</td>\n      ", policy_table(d, problem));
    }
    text_add(&d->dot, "<td balign=\"left\">%s<br/></td></tr></table>>;\n",
             label(d->scope, notes.chars, NOTE_WIDTH, 30));
}

static void add_caption(const struct drawing *d, const triad_problem *problem, bool is_linear, struct text *caption)
{
    text_add(caption, " Under each state's name %s.",
             problem->pairs
                 ? (is_linear ? "are its actions' values, in terms of the weights w" : "are its actions' features")
                 : (is_linear ? "is its value, in terms of the weights w" : "are its features"));
    text_add(caption, " Arrows are transitions, with probability p and reward r.");
    if (d->ends) {
        text_add(caption, " A grey square ends the episode.");
    }
    if (d->outline->action_count > 1) {
        text_add(caption,
                 " The table gives each action's probability under the behaviour, which makes the data, and "
                 "under the target policy, whose values are learned.");
    }
}

const char *diagram_dot(struct scope *scope, const struct diagram *diagram, struct text *caption)
{
    const triad_settings *own = &diagram->problem->settings;
    const bool is_linear = !own->network && !settings_have_spiral(own);
    const struct outline *outline = outline_of(scope, diagram->problem, is_linear);
    if (!outline) {
        return NULL;
    }
    struct drawing d = {scope, outline, text_new(scope), outline->arrows > FEW_ARROWS,
                        .marks_starts = outline->state_count == 1};
    d.names_once = d.is_crowded || outline->state_count > FEW_STATES;
    d.usual_reward = d.is_crowded ? usual_reward(outline) : 0;
    for (int s = 1; s < outline->state_count; s++) {
        d.marks_starts |= fabs(outline->states[s].start - outline->states[0].start) > 1e-12;
    }
    text_add(
        &d.dot,
        "// Redraw with: dot -Tsvg -Tpng -Tpdf -o %s.svg -o %s.png -o %s.pdf %s.dot\n"
        "digraph problem {\n"
        "  graph [fontname=\"Helvetica\", rankdir=%s, nodesep=0.3, ranksep=%s, pad=0.15, size=\"16,9!\"];\n"
        "  node [fontname=\"Helvetica\", fontsize=13, shape=box, style=\"rounded,filled\", fillcolor=\"#F2F7FA\", "
        "color=\"#333333\"];\n"
        "  edge [fontname=\"Helvetica\", fontsize=11, arrowsize=0.7, penwidth=1.3];\n"
        "  labelloc=t; fontsize=11;\n",
        diagram->name, diagram->name, diagram->name, diagram->name, has_fan(outline) ? "TB" : "LR",
        !has_fan(outline) && outline->state_count > FEW_STATES ? "0.2" : "0.5");
    add_states(&d);
    for (const struct move *m = outline->moves; m < outline->moves + outline->move_count; m++) {
        (move_is_gathered(m) ? add_gathered_move : add_move)(&d, m);
    }
    add_key(&d, diagram);
    text_add(&d.dot, "}\n");
    add_caption(&d, diagram->problem, is_linear, caption);
    return d.dot.chars;
}
