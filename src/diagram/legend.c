#include "diagram/legend.h"

#include "learn/method.h"

enum { MOST_LINES_OF_KEY = 2 * MOST_STATES_DRAWN * MOST_ACTIONS_DRAWN, MOST_WEIGHTS_LISTED = 12 };

/* "left (0.5), right (0.5) in a, b; stop (always) in c" */
static const char *chances_text(const struct dot_file *d, bool of_target)
{
    const struct outline *outline = d->outline;
    const struct policy_row *const beyond = outline->policy_rows + outline->policy_row_count;
    struct text text = text_new(d->scope);
    struct text actions = text_new(d->scope); /* of the states in hand */
    for (const struct policy_row *h = outline->policy_rows; h < beyond; h++) {
        const double chance = of_target ? h->pi : h->mu;
        const char *action = outline_action(outline, h->action);
        if (chance == 1) {
            text_join(&actions, ", ", "%s (always)", action);
        } else if (chance > 0) {
            text_join(&actions, ", ", "%s (%s)", action, box_number(d->scope, chance));
        }
        if (actions.length && (h + 1 == beyond || h[1].in != h->in)) {
            text_join(&text, "; ", "%s", actions.chars);
            if (set_size(h->in) < outline->state_count) {
                text_add(&text, " in %s", outline_names(d->scope, outline, h->in));
            }
            actions = text_new(d->scope);
        }
    }
    return text.chars;
}

static const char *policies_text(const struct dot_file *d, const triad_problem *problem)
{
    const bool explores = problem->pairs && !isnan(problem->settings.epsilon);
    const struct rule *rule = rule_find(problem->settings.rule);
    const bool is_on_policy = (rule && rule->control && rule->control->aim == OF_BEHAVIOUR) ||
                              (explores && !problem->greedy && !problem_has_own_target(problem));
    const char *behaviour = explores ? "ε-greedy" : chances_text(d, false);
    const char *target = problem->greedy ? "greedy" : chances_text(d, true);
    const bool fits = text_width(behaviour) + text_width(target) < d->paper->letters / 2;
    return text_format(d->scope, "Behaviour policy: %s.%sTarget policy: %s.", behaviour, fits ? " " : "\n",
                       is_on_policy ? "the same" : target);
}

/* Unless they are all 0, or too many to read. */
static void add_first_weights(struct text *notes, const struct diagram *diagram)
{
    const triad_problem *problem = diagram->problem;
    const int count = problem->features.count;
    if (count > MOST_WEIGHTS_LISTED || vector_largest(count, problem->weights) == 0) {
        return;
    }
    struct text list = text_new(notes->scope);
    for (int i = 0; i < count; i++) {
        text_join(&list, ", ", "%s", box_number(notes->scope, problem->weights[i]));
    }
    text_join(notes, "\n", count > 1 ? "At first, w = (%s)%s." : "At first, w = %s%s.", list.chars,
              diagram->is_alone ? "" : " by default");
}

/* What the boxes mean, and then what the drawing left out. */
static const char *notes_text(const struct dot_file *d, const struct diagram *diagram)
{
    const triad_problem *problem = diagram->problem;
    struct text notes = text_new(d->scope);
    if (d->outline->is_linear) {
        text_add(&notes, "%s estimated value, made from the weight%s w",
                 problem->pairs ? "Q is an action's" : "V is a state's", problem->features.count > 1 ? "s" : "");
    } else {
        text_add(&notes, "Boxes show the features x that are not 0. Estimated values are nonlinear in the weights");
    }
    if (d->outline->shared != NO_WEIGHT) {
        text_add(&notes, "; only %s is shared", box_weight(d->scope, &problem->features, d->outline->shared));
    }
    text_add(&notes, ".\nDiscount γ = %s%s.", box_number(d->scope, problem->gamma),
             diagram->is_alone ? "" : " by default");
    text_join(&notes, " ", d->showed_rewards ? "Unmarked rewards are %s." : "Every reward is %s.",
              box_number(d->scope, d->outline->usual_reward));
    if (d->hid_chances) {
        text_join(&notes, " ", "%s%s are equally likely.", d->showed_chances ? "Unmarked branches" : "Branches",
                  d->outline->action_count > 1 ? " of one action" : "");
    }
    if (d->outline->is_linear) {
        add_first_weights(&notes, diagram);
    }
    if (d->hid_loops) {
        text_join(&notes, "\n", "Moves that stay in place with that reward are not drawn.");
    }
    if (d->marks_shares) {
        text_join(&notes, "\n",
                  "The shares of updates are set by the problem, however often each state is visited.");
    } else if (problem->distribution) {
        text_join(&notes, "\n", "States are updated equally often, however often they are visited.");
    }
    return notes.chars;
}

/* A graph has one label, so the title is that of a cluster around the states. */
void dot_begin_titled(struct dot_file *d, const char *title)
{
    text_add(&d->dot,
             "  subgraph cluster {\n  peripheries=0; labelloc=t; fontsize=16; "
             "label=<<table border=\"0\"><tr><td><b>%s</b></td></tr><tr><td height=\"16\"></td></tr></table>>;\n",
             dot_label(d->scope, title, d->paper->letters * 4 / 5, 4));
}

void dot_end_with_legend(struct dot_file *d, const struct diagram *diagram)
{
    text_add(&d->dot,
             "  }\n  label=<<table border=\"0\" cellspacing=\"0\">\n    <tr><td height=\"10\"></td></tr>\n");
    if (d->outline->action_count > 1) {
        text_add(&d->dot, "    <tr><td>%s</td></tr>\n",
                 dot_label(d->scope, policies_text(d, diagram->problem), d->paper->letters, MOST_LINES_OF_KEY));
    }
    /* The width keeps a small problem from being blown up to fill the page. */
    text_add(&d->dot, "    <tr><td width=\"%d\"><font color=\"#666666\">%s</font></td></tr></table>>;\n",
             d->paper->width, dot_label(d->scope, notes_text(d, diagram), d->paper->letters, MOST_LINES_OF_KEY));
}
