/* A finding in words: the answer, what shows it, the cure, and how the file was read. */
#include "base/grammar.h"
#include "base/number.h"
#include "check/finding.h"

enum { MOST_SHOWN = 10 }; /* columns of a step, or kinds of update */

/* "All 1,000 steps match", or "The first 12 of 1,000 steps match". */
static const char *matching(const struct inquiry *q, const struct match *match)
{
    const int steps = q->layouts->history.rows - 1;
    const char *all = number_counted(q->scope, steps);
    return match->steps == steps ? text_format(q->scope, "All %s steps match", all)
                                 : text_format(q->scope, "The first %s of %s steps match",
                                               number_counted(q->scope, match->steps), all);
}

/* The step after the last that matches. */
static const char *next_step(const struct inquiry *q, const struct match *match)
{
    const struct layouts *l = q->layouts;
    const int64_t line = history_at(&l->history, match->steps + 1, 0)->line;
    const char *step = number_counted(q->scope, l->first_step + match->steps + 1);
    return line == l->history.first->line ? text_format(q->scope, "step %s", step)
                                          : text_format(q->scope, "step %s (line %" PRId64 ")", step, line);
}

static const char *kind_text(const struct inquiry *q, struct update_kind kind)
{
    const triad_problem *problem = q->model->plan.problem;
    const char *action = action_count(problem) > 1 && kind.action != ANY_ACTION
                             ? text_format(q->scope, " for '%s'", problem->action_names[kind.action])
                             : "";
    const char *from = kind.only ? text_format(q->scope, " from '%s'", problem->state_names[kind.only->from]) : "";
    return text_format(q->scope, "%s%s%s", kind.ends ? "an episode's last update" : "an update", from, action);
}

static const char *skew_text(struct scope *scope, const triad_problem *problem, struct cell cell)
{
    const struct row *row = &problem->rows[cell.index];
    const char *what = NULL;
    if (cell.kind == BY_ACTION) {
        what = text_format(scope, "take the action '%s'", problem->action_names[cell.index]);
    } else if (cell.kind == BY_STATE) {
        what = text_format(scope, "start in '%s'", problem->state_names[cell.index]);
    } else {
        what = text_format(scope, "go from '%s' to '%s'", problem->state_names[row->from],
                           row->to == END ? "end" : problem->state_names[row->to]);
    }
    return text_format(scope, "%.0f steps %s, where about %.0f should", cell.seen, what, cell.expected);
}

static void add_reading(struct text *text, const struct model *model, const struct suspect *suspect)
{
    static const char *const CONTENTS[] = {
        [WEIGHTS] = "the weights", [WEIGHTS_AND_H] = "the weights and then h", [VALUES] = "the states' values"};
    static const char *const DRAWS[] = {
        [ALONG] = "The states follow a trajectory",
        [AFRESH] = "The states are drawn afresh, or taken in turn",
        [EVENLY] = "The states are drawn afresh, or taken in turn, all equally often",
        [CUT_SHORT] = "The states follow a trajectory that now and then begins again",
        [AS_TARGET] = "The states are drawn afresh, and the actions are the target's, so they need no ratio",
        [SWEEP_MEAN] = "Each step is the expected update",
        [SWEEP_SETTLED] = "Each step is the expected update, with the mean memory of a long run",
        [SWEEP_EVENLY] = "Each step is the mean of every state's expected increment",
        [SWEEP_SUM] = "Each step is the sum of every state's expected increment"};
    const struct layout *layout = suspect->layout;
    struct text order = text_new(text->scope);
    bool is_reordered = false;
    for (int i = 0; i < layout->count; i++) {
        is_reordered |= layout->order[i] != i;
        text_join(&order, ", ", "%d", layout->order[i] + 1);
    }
    text_add(text, "\n%s. The columns are %s%s%s.", DRAWS[suspect->draws], CONTENTS[layout->content],
             is_reordered ? ", in the order " : "", is_reordered ? order.chars : "");
    if (suspect->scales_all) {
        text_add(text, " The ratio multiplies all of Δw and all of Δh, which gives the same expected update.");
    } else if (suspect->rule != model->plan.rule) {
        text_add(text, " The ratio is placed as in --rule %s, which has the same expected update as %s: %s.",
                 suspect->rule->name, model->plan.rule->name, suspect->rule->equation);
    }
}

/* ---- The first line ---- */

static const char *cleared_text(const struct inquiry *q, const struct check_finding *f)
{
    return text_format(q->scope, "the steps match only if the trace is cleared %s in the middle of an episode",
                       counted(q->scope, f->right.cuts, "time"));
}

static const char *why_undecided(const struct inquiry *q, const struct check_finding *f)
{
    static const char *const PARTS[] = {
        [LAMBDA] = "trace", [GAMMA_IN_FOLLOWON] = "follow-on trace", [TIMES_Y] = "correction"};
    struct scope *scope = q->scope;
    switch (f->reason) {
    case THINNED:
        return text_format(scope, "the rows are %g steps apart", f->stride);
    case TOO_STILL:
        return "too few steps move the weights by more than their rounding";
    case TOO_COARSE:
        return text_format(scope, "the steps match, but %d significant digits could hide a mistake",
                           q->layouts->history.digits);
    case RATIO_OR_TARGET:
        return "the steps match without an importance ratio";
    case OTHER_SAMPLER:
        return is_trajectory(f->right.suspect.draws)
                   ? "the updates match, but the states follow a trajectory, and this problem draws them afresh"
                   : "the updates match, but the states are drawn afresh, and you asked for a trajectory";
    case JUMPS:
        return text_format(
            scope, "the updates match, but %d steps begin in a state that the step before cannot have led to",
            f->right.cuts);
    case OTHER_START:
        return "the updates match, but episodes seem to begin where the problem does not start them";
    case ONLY_MOVES:
        return "the steps match, but none has a ratio of 0";
    case STALLED:
        return "the steps match, but the last ones leave the weights alone for far longer than chance would";
    case KIND_UNSEEN:
        return text_format(scope, "the steps match, but none is %s", kind_text(q, f->kind));
    case PART_UNSEEN:
        return text_format(scope, "the steps match, but they would as well without any %s", PARTS[f->unseen]);
    case H_UNSEEN:
        return "the file does not hold h, so η and the update of h cannot be tested";
    case MAYBE_CLEARED:
        return cleared_text(q, f);
    case LOST:
        return "there are too many ways in which the run may have gone unseen";
    case RESTARTED:
        return text_format(scope, "the steps match until %s, where the weights jump, as if another run began",
                           next_step(q, &f->right));
    case FIRST_ROW:
        return "every step matches but the first";
    case UNEXPLAINED:
        return text_format(scope, "no update of the rule explains %s", next_step(q, &f->right));
    default:
        return text_format(scope, "the updates match, but %s",
                           skew_text(scope, q->model->plan.problem, f->right.skew));
    }
}

static const char *fault_text(const struct inquiry *q, const struct suspect *suspect)
{
    const struct edits *edits = &suspect->edits;
    const char *words = edits_in_words(q, edits);
    const struct disguised known = edits_disguised(q->model, edits, is_sweep(suspect->draws));
    const double ratio = folded_ratio(q, suspect);
    if (known.name && edits->count == 1 && edits->at->change == TIMES_Y) {
        return known.words;
    }
    if (known.name) {
        return text_format(q->scope, "%s, so in effect %s", known.words, words);
    }
    if (edits->count == 1 && edits->at->change == ALPHA && ratio > 0 && !q->model->plan.has_correction) {
        return text_format(q->scope, "%s; or your ρ is %.5g, not %.5g: only their product shows", words,
                           ratio * edits->at->value / q->model->plan.alpha, ratio);
    }
    return words;
}

const char *finding_summary(const struct inquiry *q, const struct check_finding *f)
{
    static const char *const PARTS[] = {[BOTH_VECTORS] = "no update of the rule explains it",
                                        [ONLY_W] = "h is off, while w is right throughout",
                                        [ONLY_H] = "w is off, while h is right throughout"};
    struct scope *scope = q->scope;
    switch (f->reason) {
    case ALL_MATCH:
        return text_format(scope, "Right%s. %s %s.", f->untested_count ? " as far as tested" : "",
                           matching(q, &f->right), f->right.suspect.rule->name);
    case EXPLAINED:
        return text_format(scope, "Wrong: %s.", fault_text(q, &f->explanations.at->suspect));
    case KIND_MISSING:
        if (f->kind.seen == 0 && f->right.cuts > 0) {
            return text_format(scope, "Wrong: episodes begin again %s, but %s is left out, or bootstraps.",
                               counted(scope, f->right.cuts, "time"), kind_text(q, f->kind));
        }
        return text_format(scope, "Wrong: %s is made %s%s, where about %.0f are expected.", kind_text(q, f->kind),
                           f->kind.seen ? "at most " : "", counted(scope, f->kind.seen, "time"), f->kind.expected);
    case SKEWED:
        return text_format(scope, "Wrong: the transitions have the wrong probabilities: %s.",
                           skew_text(scope, q->model->plan.problem, f->right.skew));
    case MEMORY_CLEARED:
        return text_format(scope, "Wrong: %s.", cleared_text(q, f));
    case ALIASED:
        return "Wrong: the rows are all the same, as when a list holds one array many times.";
    case NEVER_MOVES:
        return "Wrong: no update ever changes the weights.";
    case NOT_A_NUMBER:
        return text_format(scope,
                           "Wrong from %s: the weights turn to nan or inf, though they are far from overflowing.",
                           next_step(q, &f->right));
    case STRAY_STEP:
        return text_format(scope, "Wrong from %s: %s.", next_step(q, &f->right), PARTS[f->sound_part]);
    default:
        return text_format(scope, "Undecided: %s.", why_undecided(q, f));
    }
}

/* ---- What shows it ---- */

static void add_rows(struct text *text, const char *label, int width, struct strings lines)
{
    for (int i = 0; i < lines.count; i++) {
        const char *shown = i == 0 ? label : "";
        text_add(text, "\n  %s%*s   %s", shown, width - text_width(shown), "", lines.at[i]);
    }
}

static void add_equations(struct text *text, const struct inquiry *q, const struct check_finding *f)
{
    const struct match *best = f->explanations.at;
    const struct edits *edits = &best->suspect.edits;
    const char *title = triad_rule_title(q->model->plan.rule->name);
    const char *place = edits_place(q, edits);
    const int width = (int)fmax(text_width(title), text_width("yours"));
    const struct strings own = equation_lines(q, &best->suspect, edits, edits);
    const struct strings usual = equation_lines(q, &best->suspect, &(struct edits){0}, edits);
    bool looks_alike = true;
    for (int i = 0; i < usual.count; i++) {
        looks_alike &= i < own.count && strcmp(own.at[i], usual.at[i]) == 0;
    }
    if (looks_alike) {
        char *difference = text_format(q->scope, "the same, except that %s", edits_in_words(q, edits));
        add_rows(text, title, width, usual);
        add_rows(text, "yours", width, (struct strings){1, &difference});
    } else {
        add_rows(text, "yours", width, own);
        add_rows(text, title, width, usual);
    }
    text_add(text, "\nThe equation marked 'yours' reproduces %s steps of the file%s.",
             number_counted(q->scope, best->steps), best->guesses_h ? ", for some h" : "");
    if (f->nearest.count) {
        text_add(text, " The rule itself first fails at %s.", next_step(q, &f->right));
    }
    const double ratio = folded_ratio(q, &best->suspect);
    if (ratio > 0) {
        text_add(text, " The number %.5g is α × ρ = %.5g × %.5g.", q->model->plan.alpha * ratio,
                 q->model->plan.alpha, ratio);
    }
    if (*place) {
        text_add(text, " The equations are those %s.", place);
    }
    for (const struct match *other = best + 1; other < best + f->explanations.count; other++) {
        struct strings names = {0};
        edits_name(q->scope, q->model, &other->suspect.edits, false, &names);
        const bool is_likely = names.count || other->suspect.edits.at[other->suspect.edits.count - 1].change <= ETA;
        if (is_likely && other->is_skewed == best->is_skewed) {
            text_add(text, " The file would be the same if %s.", edits_in_words(q, &other->suspect.edits));
        }
    }
}

/* The factor by which the observed step is the correct one, or NAN. */
static double length_ratio(const triad_nearest *n)
{
    const double ratio =
        vector_dot(n->count, n->observed, n->correct) / vector_dot(n->count, n->correct, n->correct);
    const double size = vector_norm(n->count, n->observed);
    return fabs(ratio) * vector_norm(n->count, n->correct) >= (1 - 1e-8) * size ? ratio : NAN;
}

static void add_nearest(struct text *text, const struct inquiry *q, const struct check_finding *f)
{
    const triad_nearest *n = &f->nearest;
    const triad_problem *problem = q->model->plan.problem;
    const struct layout *layout = f->right.suspect.layout;
    struct text rows[3] = {text_new(q->scope), text_new(q->scope), text_new(q->scope)};
    for (int k = 0, shown = 0; k < n->count && shown < MOST_SHOWN; k++) {
        const int i = f->sound_part == ONLY_W ? (k + layout->count) % n->count : k; /* the vector at fault first */
        if (n->observed[i] != 0 || n->correct[i] != 0) {
            const char *first = layout->content == VALUES ? "v" : "w";
            const char *vector = i < layout->count ? first : "h";
            text_add(&rows[0], "%13s",
                     text_format(q->scope, "Δ%s%d", vector, layout->order[i % layout->count] + 1));
            text_add(&rows[1], "%12.5g", n->observed[i]);
            text_add(&rows[2], "%12.5g", n->correct[i]);
            shown++;
        }
    }
    text_add(text, "\n         %s\n  yours  %s\n  nearest%s\n", rows[0].chars, rows[1].chars, rows[2].chars);
    if (f->move.from == END) {
        text_add(text, "The nearest correct update is the sweep.");
    } else {
        text_add(text, "The nearest correct update goes from '%s' to '%s'.", problem->state_names[f->move.from],
                 f->move.to == END ? "end" : problem->state_names[f->move.to]);
    }
    const double ratio = length_ratio(n);
    if (ratio != 0 && isfinite(ratio)) {
        text_add(text, " Yours points the %s way, and is %.5g times as long.", ratio > 0 ? "same" : "opposite",
                 fabs(ratio));
    }
    if (f->right.steps > 0) {
        text_add(text, " %s.", matching(q, &f->right));
    }
}

static void add_untested(struct text *text, const struct inquiry *q, const struct check_finding *f)
{
    for (int i = 0; i < f->untested_count && i < MOST_SHOWN; i++) {
        text_add(text, "%s%s", i ? "; " : "\nNot tested, since no step is one: ", kind_text(q, f->untested[i]));
    }
    text_add(text, "%s", f->untested_count ? "." : "");
    if (f->right.steps < q->layouts->history.rows - 1) {
        text_add(text, "\nThe rest are not checked: the run has settled or overflowed, or is very long.");
    }
}

const char *finding_text(const struct inquiry *q, const struct check_finding *f)
{
    // clang-format off
    static const char *const ADVICE[] = {
        [KIND_MISSING] = "Update before you leave the loop, with δ = r − v(s) and no v(s′) on the step that ends an episode.",
        [SKEWED] = "Draw actions and next states with the problem's probabilities.",
        [ALIASED] = "Save a copy at each step: history.append(w.copy()). If you do, no update changes the weights.",
        [NEVER_MOVES] = "See that the steps with a reward make their update, even an episode's last, and that you save the weights that you update.",
        [NOT_A_NUMBER] = "Look for a division by zero, or for a number that was never set.",
        [THINNED] = "Save a row after every update.",
        [TOO_STILL] = "Save more steps or more digits, or start from other weights. Save a copy at each step: w.copy().",
        [TOO_COARSE] = "Save six significant digits or more, as the format %.6g does.",
        [RATIO_OR_TARGET] = "That is right if the actions are the target's, and wrong if they are the behaviour's. Save more steps, or give --sampler rollout if they are the target's.",
        [OWN_BEHAVIOUR] = "If the program acts ε-greedily, give --epsilon. If not, it draws with the wrong probabilities.",
        [OWN_STATES] = "That is right if the program has a time limit, starts elsewhere (give --set start=…) or chooses its states. If not, see that each step goes on from the last one's next state, until the episode ends.",
        [ODD_COUNT] = "Chance does that in about one run in a thousand, or fewer. See that the program draws with the problem's probabilities, or save a longer history.",
        [OTHER_START] = "See where the program begins each episode. If you meant another start, give --set start=….",
        [OTHER_SAMPLER] = "That changes what is learned. If you meant it, say so with --sampler trajectory or --sampler rollout.",
        [JUMPS] = "A time limit would come at equal gaps. Unless the program restarts at random, see that each action leads only where the problem says.",
        [ONLY_MOVES] = "Save a row after such steps too. If the program never takes one, it follows the target, and should use no ratio.",
        [STALLED] = "See whether the program stops learning, or fills the file up with its last row.",
        [KIND_UNSEEN] = "Save a longer history. If there is still none, the program skips that update, or never gets there.",
        [PART_UNSEEN] = "Save more steps, so that it shows.",
        [H_UNSEEN] = "Each step of w matches for some h. Save h beside w in each row: history.append(np.r_[w, h]).",
        [MEMORY_CLEARED] = "Clear it only when a new episode begins.",
        [MAYBE_CLEARED] = "That is right if a time limit ends the episode there. If not, keep the trace.",
        [LOST] = "Start from weights that all differ and are not 0, so that every step leaves a mark; save all digits; or try a smaller problem.",
        [RESTARTED] = "Save one run in each file, without rows that were never filled. If this is one run, something resets its weights.",
        [FIRST_ROW] = "See that the first row holds the initial weights.",
        [UNEXPLAINED] = "If the file holds one run, with a row after every update, then the program is wrong from that step. If it holds every tenth step, say, or a mean over runs, save every step of one run."};
    // clang-format on
    struct text text = text_new(q->scope);
    text_add(&text, "%s", finding_summary(q, f));
    if (f->reason == ALL_MATCH) {
        add_untested(&text, q, f);
    } else if (f->reason == EXPLAINED) {
        add_equations(&text, q, f);
    } else if (f->nearest.count) {
        add_nearest(&text, q, f);
    }
    if (f->reason == UNEXPLAINED && q->layouts->history.is_whole) {
        text_add(&text, "\nEvery number is whole. Keep the weights as floats, and save all their digits.");
    } else if (ADVICE[f->reason]) {
        text_add(&text, "\n%s", ADVICE[f->reason]);
    }
    if (f->reason == ALL_MATCH || f->reason == SKEWED || f->reason == EXPLAINED) {
        add_reading(&text, q->model, f->reason == EXPLAINED ? &f->explanations.at->suspect : &f->right.suspect);
    } else if (f->nearest.count && f->right.suspect.layout->content == VALUES) { /* a weight may be missing */
        text_add(&text, "\nThe columns were read as the states' values. If they are weights, there must be %d.",
                 q->model->features.count);
    }
    return text.chars;
}
