/* Decides what a history proves: correct programs first, then edited ones, and then what shows without either.
 *
 * Where no equation fits, a failing step convicts only if the rows must be single updates: many steps match, one of
 * w and h is right throughout, nothing is drawn, or evidence.c says so. */
#include "check/evidence.h"
#include "check/finding.h"

enum {
    LEAST_DIGITS = 6,         /* fewer could hide a γ that is 1% off */
    LEAST_MOVES = 3,          /* steps that must move before anything is claimed */
    ENOUGH_IN_A_ROW = 10,     /* matching steps, which rows that are several updates apart would not give */
    ENOUGH_WITH_GAPS = 150,   /* the same among steps that stand still, where two updates may look like one */
    ENOUGH_CUTS = 3,          /* fewer may be a time limit that happens to look like an edit */
    SHORTEST_LIMIT = 10,      /* of an episode, in steps */
    LONGEST_FALSE_PERIOD = 3, /* the decoder takes no limit as short as this */
    ENOUGH_EXPECTED = 3       /* then none at all has a chance of 5% */
};
static const double LONG_ODDS = 1e5;
static const double FAR_FROM_OVERFLOW = 1e20; /* no update gets from here past a float's 3e38 */

static double distance(const struct history *h, int a, int b)
{
    double sum = 0;
    for (int i = 0; i < h->columns; i++) {
        sum += fabs(history_at(h, a, i)->value - (b < 0 ? 0 : history_at(h, b, i)->value));
    }
    return sum;
}

static double size_of_row(const struct history *h, int row)
{
    return distance(h, row, -1);
}

/* The first row may be a true copy. */
static bool is_frozen(const struct history *h)
{
    bool is_same = h->rows > 3;
    for (int row = 2; is_same && row < h->rows; row++) {
        is_same = distance(h, 1, row) == 0;
    }
    return is_same;
}

/* One array that is saved many times holds the last weights, and those would differ from each other. */
static enum reason judge_frozen(const struct history *h)
{
    bool is_level = h->columns > 1;
    for (int i = 1; i < h->columns; i++) {
        is_level &= history_at(h, 1, i)->value == history_at(h, 1, 0)->value;
    }
    return is_level ? NEVER_MOVES : ALIASED;
}

/* ---- Every step is an update of the rule ---- */

static double rarity_of(struct update_kind kind)
{
    return kind.seen < kind.expected ? count_surprise(kind.seen, kind.expected) : 0;
}

/* Notes the kinds of update that were never seen, and the rarest. Returns the steps that could be an ending. */
static int count_kinds(struct inquiry *q, struct check_finding *f)
{
    const int kinds =
        is_sweep(f->right.suspect.draws) ? 0 : KINDS_PER_ACTION * action_count(q->model->plan.problem);
    struct update_kind endings = {.action = ANY_ACTION, .ends = true};
    int possible = 0;
    decode(q->decoder, f->right.suspect);
    for (int i = 0; i < kinds; i++) {
        const struct update_kind kind = frequencies_kind(&q->decoder->frequencies, i);
        possible += kind.ends ? kind.seen : 0;
        if (!kind.moves) {
            continue;
        }
        if (kind.seen == 0) {
            GROW(q->scope, f->untested, f->untested_count);
            f->untested[f->untested_count++] = kind;
            f->never_ends |= kind.ends && (kind.expected > 0 || q->model->plan.sampler == TRAJECTORY);
        }
        endings.seen += kind.ends ? kind.seen : 0;
        endings.expected += kind.ends ? kind.expected : 0;
        if (rarity_of(kind) > rarity_of(f->kind) && (kind.ends || kind.seen == 0)) {
            f->kind = kind; /* an action that is only rare is a skew */
        }
    }
    f->never_ends &= endings.seen == 0;
    if (rarity_of(endings) > rarity_of(f->kind)) {
        f->kind = endings;
    }
    return possible;
}

/* Episodes begin again while some kind of ending is never seen, so a restart may stand for its missing update. */
static bool may_hide_ending(const struct inquiry *q, struct check_finding *f)
{
    for (int i = 0; i < f->untested_count; i++) {
        if (f->untested[i].ends && f->right.suspect.draws != ALONG && q->model->plan.sampler == TRAJECTORY) {
            f->kind = f->untested[i];
            return true;
        }
    }
    return false;
}

static bool asks_for_trajectory(const struct plan *plan)
{
    return name_equal(plan->settings.sampler, SAMPLER_NAMES[TRAJECTORY]);
}

/* Any sequence of states can be read as drawn afresh. One that follows on too often is a trajectory with jumps. */
static void prefer_trajectory(struct inquiry *q, struct check_finding *f)
{
    const struct plan *plan = &q->model->plan;
    struct suspect suspect = f->right.suspect;
    if ((suspect.draws != AFRESH && suspect.draws != EVENLY) || plan->sampler == CYCLIC) {
        return;
    }
    decode(q->decoder, suspect);
    if (frequencies_are_linked(&q->decoder->frequencies) || asks_for_trajectory(plan)) {
        suspect.draws = CUT_SHORT;
        struct match match = decode(q->decoder, suspect);
        match.is_skewed &=
            f->right.is_skewed || match.skew.kind != BY_STATE; /* restarts alone may skew the states */
        f->right = is_sound(&match) || (match.is_complete && !is_sound(&f->right)) ? match : f->right;
    }
}

static bool has_own_shares(const struct plan *plan)
{
    return plan->problem->distribution && plan->sampler != TRAJECTORY;
}

/* Do the states contradict the problem's `distribution`, or a trajectory that was asked for? */
static bool has_other_sampler(struct inquiry *q, struct suspect suspect)
{
    if (!is_trajectory(suspect.draws)) {
        return !is_sweep(suspect.draws) && asks_for_trajectory(&q->model->plan);
    }
    suspect.draws = AFRESH;
    return has_own_shares(&q->model->plan) && decode(q->decoder, suspect).is_skewed;
}

/* A time limit leads to the problem's start, and is no excuse where another start would explain as much. */
static bool has_other_start(struct inquiry *q, struct suspect suspect)
{
    if (suspect.draws != CUT_SHORT || !q->model->plan.problem->episodic) {
        return false;
    }
    suspect.cut = CUT_TO_START;
    const struct match limited = decode(q->decoder, suspect);
    suspect.cut = CUT_AFTER_ENDINGS;
    return (!limited.is_complete && !limited.is_lost) || decode(q->decoder, suspect).is_complete;
}

/* Is some count too far off for `right`, though not far enough to convict? */
static bool has_odd_count(struct inquiry *q, struct match *right)
{
    struct suspect suspect = right->suspect;
    if (is_sweep(suspect.draws) || q->model->plan.acts) {
        return false;
    }
    decode(q->decoder, suspect);
    right->skew = frequencies_skew(&q->decoder->frequencies, DOUBTFUL_ODDS);
    if (right->skew.kind == BY_STATE && suspect.draws == AFRESH) {
        suspect.draws = EVENLY;
        return !decode(q->decoder, suspect).is_complete ||
               frequencies_skew(&q->decoder->frequencies, DOUBTFUL_ODDS).odds > 0;
    }
    return right->skew.odds > 0 && (right->skew.kind != BY_STATE || suspect.draws != CUT_SHORT);
}

/* Would the steps match as well without the trace, the follow-on trace or the correction? */
static bool has_unseen_part(struct inquiry *q, struct check_finding *f)
{
    const struct plan *plan = &q->model->plan;
    const enum change parts[] = {LAMBDA, GAMMA_IN_FOLLOWON, TIMES_Y};
    const bool has[] = {plan->trace_lambda > 0, plan->rule->method->carries && plan->trace_lambda < 1,
                        plan->has_correction && plan->trace_lambda < 1};
    for (int i = 0; i < TRIAD_COUNT(parts); i++) {
        struct suspect without = f->right.suspect;
        without.edits = (struct edits){1, {{parts[i]}}};
        if (has[i] && plan->settings.gamma > 0 && without.draws != SWEEP_SETTLED &&
            decode(q->decoder, without).is_complete) {
            f->unseen = parts[i];
            return true;
        }
    }
    return false;
}

/* A time limit clears the memory seldom, and the next episode begins elsewhere. */
static enum reason judge_cuts(struct inquiry *q, const struct match *right, bool jumps)
{
    const enum reason otherwise = jumps ? JUMPS : ALL_MATCH;
    if (!q->model->plan.remembers || right->cuts == 0) {
        return otherwise;
    }
    struct suspect in_place = right->suspect;
    in_place.cut = CUT_IN_PLACE;
    if (q->model->features.states > 2 && decode(q->decoder, in_place).is_complete) {
        return right->cuts >= ENOUGH_IN_A_ROW ? MEMORY_CLEARED : MAYBE_CLEARED;
    }
    return right->cuts > ENOUGH_CUTS + right->steps / SHORTEST_LIMIT ? MAYBE_CLEARED : otherwise;
}

/* The target's own actions need no ratio, and only their frequencies tell them from a forgotten one. */
static bool may_lack_ratio(struct inquiry *q, const struct match *right)
{
    if (right->suspect.draws != AS_TARGET || q->model->plan.sampler != TRAJECTORY) {
        return false;
    }
    struct suspect careless = right->suspect;
    careless.edits = (struct edits){1, {{SWAP_RATIO, .number = ONE}}};
    const struct match match = best_convention(q, careless);
    return is_sound(&match) && match.surprise < right->surprise + log(LONG_ODDS);
}

/* Every update is right, so odd frequencies convict only where no convention could have made them. */
static enum reason judge_skew(const struct model *model, const struct match *match)
{
    const triad_problem *problem = model->plan.problem;
    bool has_episodes = false;
    bool has_idle_moves = false;
    for (const struct row *row = problem->rows; row < problem->rows + problem_row_count(problem); row++) {
        has_episodes |= row->to == END;
        has_idle_moves |= row->mu > 0 && row->pi == 0;
    }
    const bool is_along = match->suspect.draws == ALONG;
    if (model->plan.rule->control) {
        return OWN_BEHAVIOUR;
    }
    if (has_idle_moves && match->still == 0 && match->suspect.draws != AS_TARGET) {
        return ONLY_MOVES;
    }
    switch (match->skew.kind) {
    case BY_ACTION:
        return SKEWED;
    case BY_ROW:
        return is_along || match->still == 0 ? SKEWED : OWN_STATES;
    default:
        if (has_own_shares(&model->plan) && !is_trajectory(match->suspect.draws)) {
            return SKEWED;
        }
        return is_along && !has_episodes ? SKEWED : OWN_STATES;
    }
}

/* Looks for an equation. The step to blame is then the first that fails under its layout and its kind of draws. */
static bool explain(struct inquiry *q, struct check_finding *f, const struct layout *layout)
{
    f->explanations = explanations_of(q, &f->right, layout);
    if (f->explanations.count) {
        struct suspect unedited = f->explanations.at->suspect;
        unedited.edits.count = 0;
        f->right = decode(q->decoder, unedited);
    }
    return f->explanations.count > 0;
}

/* Cuts at equal gaps are a time limit, whatever else would fit them. */
static bool wants_explaining(const struct inquiry *q, const struct match *right)
{
    const bool has_limit = right->sure_cuts >= ENOUGH_CUTS && right->period >= SHORTEST_LIMIT;
    return !has_limit && (!is_sound(right) || (q->model->plan.remembers && right->cuts >= ENOUGH_CUTS));
}

/* The updates are right, but they may have been applied to the wrong stream of experience. */
static enum reason judge_stream(struct inquiry *q, struct check_finding *f)
{
    if (f->never_ends) {
        f->kind = (struct update_kind){.action = ANY_ACTION, .ends = true};
        return KIND_UNSEEN;
    }
    if (!q->model->plan.problem->episodic && f->right.sure_cuts > 1 && f->right.limit <= LONGEST_FALSE_PERIOD) {
        return JUMPS;
    }
    if (has_other_start(q, f->right.suspect)) {
        return OTHER_START;
    }
    return has_odd_count(q, &f->right) ? ODD_COUNT : ALL_MATCH;
}

static enum reason judge_complete(struct inquiry *q, struct check_finding *f)
{
    const struct history *h = &q->layouts->history;
    const struct match *right = &f->right;
    if (right->steps + 1 < h->rows && isnan(size_of_row(h, right->steps + 1)) &&
        size_of_row(h, right->steps) < FAR_FROM_OVERFLOW && q->layouts->stride == 1) {
        return NOT_A_NUMBER;
    }
    prefer_trajectory(q, f);
    /* Unless an ending sets its clock back, a time limit comes at equal gaps. */
    const bool jumps =
        count_kinds(q, f) == 0 && right->sure_cuts >= ENOUGH_CUTS && right->period <= LONGEST_FALSE_PERIOD;
    const bool has_stalled = right->stall > log(LONG_ODDS);
    const bool is_missing = rarity_of(f->kind) > log(DAMNING_ODDS) || (jumps && f->kind.seen == 0);
    if (is_missing && f->kind.ends && right->telling >= LEAST_MOVES && !has_stalled && !right->guesses_h) {
        return KIND_MISSING;
    }
    if (h->digits < LEAST_DIGITS && distance(h, 0, right->steps) > 0) {
        return TOO_COARSE;
    }
    if (right->telling < LEAST_MOVES) {
        return TOO_STILL;
    }
    const bool has_no_endings = may_hide_ending(q, f);
    if (wants_explaining(q, right) && explain(q, f, right->suspect.layout)) {
        return EXPLAINED;
    }
    if (has_stalled) {
        return STALLED;
    }
    if (right->is_skewed) {
        return has_no_endings ? KIND_UNSEEN : judge_skew(q->model, right);
    }
    if (right->guesses_h) {
        return H_UNSEEN;
    }
    if (may_lack_ratio(q, right)) {
        return RATIO_OR_TARGET;
    }
    if (has_other_sampler(q, right->suspect)) {
        return OTHER_SAMPLER;
    }
    if (has_no_endings || (f->kind.seen == 0 && f->kind.expected >= ENOUGH_EXPECTED)) {
        return KIND_UNSEEN;
    }
    if (has_unseen_part(q, f)) {
        return PART_UNSEEN;
    }
    const enum reason reason = judge_cuts(q, right, jumps);
    return reason == ALL_MATCH ? judge_stream(q, f) : reason;
}

/* ---- Some step is not ---- */

/* Another run begins, with a jump that lands near the first row; or the rest of the array was never filled. */
static bool is_restart(const struct history *h, const struct match *right)
{
    enum { JUMP = 10 };
    const int row = right->steps + 1;
    const double jump = distance(h, row, row - 1);
    double largest = 0;
    for (int earlier = 1; earlier < row; earlier++) {
        largest = fmax(largest, distance(h, earlier, earlier - 1));
    }
    const double from_start = distance(h, row, 0);
    const double share_of_jump = jump > JUMP * largest ? 2 : 0.5 * fmin(1, jump / (JUMP * largest));
    const bool is_near = size_of_row(h, row) == 0 || from_start < share_of_jump * jump;
    return (right->telling >= LEAST_MOVES && is_near) || (from_start == 0 && jump > 0);
}

static int sweeps_between_rows(struct inquiry *q, const struct layout *layout)
{
    struct suspect suspect = {layout};
    int sweeps = 0;
    for (int i = 0; i < CONVENTIONS && !sweeps && !history_pauses(&q->layouts->history); i++) {
        if (take_convention(q, i, &suspect) && is_sweep(suspect.draws) && suspect.rule == q->rules[0] &&
            !suspect.scales_all) {
            sweeps = sweeps_in_a_row(q->decoder, suspect);
        }
    }
    return sweeps;
}

/* If one vector is right throughout, `right` becomes the program under which it is. */
static enum vector_part find_sound_part(struct inquiry *q, struct match *right)
{
    const struct layout *layout = right->suspect.layout;
    for (enum vector_part part = ONLY_W; layout->content == WEIGHTS_AND_H && part <= ONLY_H; part++) {
        struct match match = best_convention(q, (struct suspect){layout, .part = part});
        if (match.is_complete && match.telling >= ENOUGH_IN_A_ROW) {
            match.suspect.part = BOTH_VECTORS;
            *right = decode(q->decoder, match.suspect);
            return part;
        }
    }
    return BOTH_VECTORS;
}

static enum reason judge_unexplained(struct inquiry *q, struct check_finding *f)
{
    const struct match *right = &f->right;
    struct suspect lenient = right->suspect;
    lenient.forgives = true;
    const struct match rest = decode(q->decoder, lenient);
    if (right->steps == 0 && rest.is_complete && rest.failures == 1) {
        return FIRST_ROW;
    }
    f->sound_part = find_sound_part(q, &f->right);
    /* Under --expected nothing is drawn, and rows that are several sweeps apart have been ruled out. */
    const bool is_proven = f->sound_part != BOTH_VECTORS || rest.streak >= ENOUGH_IN_A_ROW ||
                           right->telling >= ENOUGH_WITH_GAPS || q->model->plan.settings.expected ||
                           rows_look_single(q, lenient.layout);
    return is_proven && !q->layouts->history.is_whole ? STRAY_STEP : UNEXPLAINED;
}

static enum reason judge_failure(struct inquiry *q, struct check_finding *f)
{
    /* A few steps may match in a wrong order of the columns, so the likeliest order goes first. */
    const struct layout *matched = f->right.suspect.layout;
    const bool is_order_known = f->right.telling >= ENOUGH_IN_A_ROW;
    const struct layout *layout = is_order_known ? matched : q->layouts->at;
    f->stride = q->layouts->stride != 1 ? q->layouts->stride : sweeps_between_rows(q, layout);
    if (f->stride > 1) {
        return THINNED;
    }
    /* An ending's update may look like a jump. But with one weight, some edit would fit any jump. */
    const bool may_restart = !q->is_in_doubt && is_restart(&q->layouts->history, &f->right);
    if (!(may_restart && layout->count == 1) && explain(q, f, layout)) {
        return EXPLAINED;
    }
    if (may_restart) {
        return RESTARTED;
    }
    const struct layout *other = is_order_known ? layout : layout_by_directions(q, layout);
    if ((other != layout && explain(q, f, other)) ||
        (f->right.telling && matched != layout && matched != other && explain(q, f, matched))) {
        return EXPLAINED;
    }
    if (q->is_in_doubt) {
        return LOST;
    }
    f->right = best_convention(q, (struct suspect){other});
    return judge_unexplained(q, f);
}

static void find_nearest(struct inquiry *q, struct check_finding *f)
{
    struct decoder *d = q->decoder;
    const struct layout *layout = f->right.suspect.layout;
    const int columns = d->t.history->columns;
    const bool sweeps = is_sweep(f->right.suspect.draws);
    if (decode(d, f->right.suspect).is_complete) {
        return;
    }
    d->t.part = f->sound_part;
    f->move = sweeps ? (struct move){.from = END} : *decoder_nearest(d);
    double *observed = NEW(q->scope, double, columns);
    double *correct = NEW(q->scope, double, columns);
    for (int column = 0; column < columns; column++) {
        const int i = column / layout->count * layout->count + layout->order[column % layout->count];
        observed[column] = d->t.moved[i];
        correct[column] = tolerance_predicted(&d->t, sweeps ? d->total : d->u.change, i) + 0;
    }
    f->nearest = (triad_nearest){q->layouts->first_step + f->right.steps + 1, columns, observed, correct};
}

struct check_finding judge_history(struct inquiry *q)
{
    const struct history *h = &q->layouts->history;
    struct check_finding f = {.right = best_correct_program(q)};
    if (!f.right.is_complete && !q->is_single && h->columns == q->model->features.states) {
        q->is_single = true; /* values that were computed from floats need not be floats themselves */
        const struct match coarse = best_correct_program(q);
        q->is_single = coarse.telling > f.right.telling;
        f.right = q->is_single ? coarse : f.right;
    }
    if (is_frozen(h)) {
        /* A time limit may keep a program from endings that are rare anyway. */
        const double excused = q->model->plan.problem->episodic ? f.right.steps / (2.0 * SHORTEST_LIMIT) : 0;
        const bool is_chance = f.right.is_complete && f.right.surprise < log(LONG_ODDS) + excused;
        f.reason = is_chance || (f.right.is_lost && !f.right.is_complete) ? TOO_STILL : judge_frozen(h);
    } else {
        f.reason = f.right.is_complete ? judge_complete(q, &f) : judge_failure(q, &f);
    }
    if (f.reason == EXPLAINED || f.reason == STRAY_STEP || f.reason >= FIRST_ROW) {
        find_nearest(q, &f);
    }
    return f;
}
