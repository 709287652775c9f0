#include "check/decoder.h"

#include "base/parallel.h"
#include "learn/kernel.h"
#include "math/fraction.h"

enum { MOST_OVERFLOWS = 40, MOST_REMEMBERED = 1 << 18, NO_FIT = -2 };
enum { FEW_TRACES = 16 };            /* that an edited rule follows unseen, since each is a path to fit */
enum { MOST_FAILURES = 100 };        /* that a forgiving decoder passes over */
static const double MOST_WORK = 2e9; /* several seconds, which only a large problem takes */

struct decoder *decoder_new(struct scope *scope, const struct model *model, const struct history *history)
{
    const triad_problem *problem = model->plan.problem;
    const int rows = problem_row_count(problem);
    struct decoder *d = NEW(scope, struct decoder, 1);
    *d = (struct decoder){scope, model, updater_new(scope, model), .steps = steps_worth_checking(history)};
    d->t = tolerance_new(scope, model, history, &d->u);
    int64_t moves = rows;
    for (const struct row *row = problem->rows; row < problem->rows + rows; row++) {
        for (int s = 0; row->to == END && s < problem->states; s++) {
            moves += problem->start[s] > 0;
        }
    }
    d->moves = NEW(scope, struct move, moves);
    d->first_move = NEW(scope, int, problem->states + 1);
    d->drawn = NEW(scope, double, problem->states);
    d->beams[0] = beam_new(scope, d->u.size);
    d->beams[1] = beam_new(scope, d->u.size);
    d->total = NEW(scope, lanes, 2LL * d->u.n);
    d->saved = NEW(scope, lanes, d->u.n + d->u.size);
    d->guess = NEW(scope, lanes, d->u.size);
    d->carried = NEW(scope, lanes, d->u.size);
    d->outcomes = NEW(scope, int, MOST_REMEMBERED);
    d->trail = NEW(scope, struct way, LONGEST_TRAIL + BEAM);
    d->frequencies = frequencies_new(scope, problem);
    return d;
}

/* ---- The suspect's transitions ---- */

static struct move move_of(const struct decoder *d, int index)
{
    const struct plan *plan = &d->model->plan;
    const struct row *row = &plan->problem->rows[index];
    const bool is_plain = plan->rule->control || d->suspect.draws == AS_TARGET;
    const double chance = row_chance(row, d->suspect.draws == AS_TARGET ? TARGET : BEHAVIOUR);
    return (struct move){.from = row->from,
                         .to = row->to,
                         .row = index,
                         .action = action_of(plan->problem, row),
                         .restart = row->from,
                         .chance = plan->acts ? row->probability : chance,
                         .reward = row->reward,
                         .pi = is_plain ? 1 : row->pi,
                         .mu = is_plain ? 1 : row->mu};
}

static void list_moves(struct decoder *d)
{
    const triad_problem *problem = d->model->plan.problem;
    const enum draws draws = d->suspect.draws;
    const struct edit *swap = edits_find(&d->suspect.edits, SWAP_NEXT_STATE);
    int count = 0;
    for (int s = 0; s < problem->states; s++) {
        for (int row = problem->first_row[s]; row < problem->first_row[s + 1]; row++) {
            const struct move move = move_of(d, row);
            const bool splits = move.to == END && swap && swap->number == START_VALUE;
            for (int start = 0; move.chance > 0 && start < (splits ? problem->states : 1); start++) {
                d->moves[count] = move;
                d->moves[count].restart = splits ? start : s;
                d->moves[count].chance *= splits ? problem->start[start] : 1;
                count += d->moves[count].chance > 0;
            }
        }
        d->first_move[s + 1] = count;
        const bool is_shared =
            draws == AFRESH || draws == AS_TARGET || draws == SWEEP_MEAN || draws == SWEEP_SETTLED;
        const bool is_skipped = is_sweep(draws) && problem->distribution && problem->distribution[s] == 0;
        d->drawn[s] = is_shared ? d->model->share[s] : !is_skipped;
    }
    if (draws != SWEEP_SUM) {
        vector_normalise(problem->states, d->drawn);
    }
}

void decoder_suspect(struct decoder *d, const struct suspect *suspect)
{
    d->suspect = *suspect;
    d->u.rule = suspect->rule;
    d->u.scales_all = suspect->scales_all;
    updater_edit(&d->u, &suspect->edits);
    d->t.layout = suspect->layout;
    d->t.is_single = suspect->is_single;
    d->t.first_update = suspect->first_update;
    d->t.part = suspect->part;
    d->t.peak = 0;
    list_moves(d);
}

/* ---- One move ---- */

void decoder_apply(struct decoder *d, const struct move *move, const lanes *hidden)
{
    copy_lanes(d->u.size, d->u.hidden, hidden);
    for (int i = 0; d->suspect.layout->content == WEIGHTS_AND_H && i < d->u.n; i++) {
        d->u.hidden[i] = d->t.before[d->u.n + i] + (lanes){0, d->t.rounding[d->u.n + i]};
    }
    updater_apply(&d->u, move);
}

/* Where δ is 0, as in the first episode of a walk, the trace grows unseen. The next step that moves shows it, for
 * Δw = αρδ(z + x) + small terms, which a few rounds of z ← z + (observed − predicted) / αρδ solve. */
static bool apply_with_trace_from_step(struct decoder *d, const struct move *move, const lanes *hidden)
{
    enum { ROUNDS = 24 };
    struct updater *u = &d->u;
    lanes *trace = d->guess + u->second;
    copy_lanes(u->size, d->guess, hidden);
    memset(trace, 0, (size_t)u->n * sizeof(lanes));
    double correction = INFINITY;
    for (int round = 0; round < ROUNDS && correction > 1e-15; round++) {
        decoder_apply(d, move, d->guess);
        if (fabs(u->gain[0]) <= fabs(u->gain[1] - u->gain[0])) {
            return false;
        }
        correction = 0;
        for (int i = 0; i < u->n; i++) {
            const double more = (d->t.moved[i] - u->change[i][0]) / u->gain[0];
            trace[i] += more;
            correction = fmax(correction, fabs(more));
        }
    }
    bool is_possible = true;
    for (int i = 0; i < u->n; i++) {
        const double size = fabs(trace[i][0]) + d->t.gains.largest;
        const double doubt = (d->t.rounding[i] + size * fabs(u->gain[1] - u->gain[0])) / fabs(u->gain[0]);
        is_possible &= d->t.gains.is_signed || trace[i][0] >= -3 * doubt;
        trace[i][1] = trace[i][0] + doubt;
    }
    decoder_apply(d, move, d->guess);
    return is_possible;
}

static bool hides_h(const struct decoder *d)
{
    return d->u.second && d->suspect.layout->content != WEIGHTS_AND_H;
}

/* An h that is not saved moves unseen wherever w stands still. But Δw is affine in h·x, so the rest of it can still
 * be tested: with h = cx, two updates give the c that fits best. */
static void apply_with_h_from_step(struct decoder *d, const struct move *move, const lanes *hidden)
{
    struct updater *u = &d->u;
    const lanes *x = u->features + (int64_t)move->from * u->n;
    const double trial = 1 + d->t.largest;
    copy_lanes(u->size, d->guess, hidden);
    memset(d->guess, 0, (size_t)u->n * sizeof(lanes));
    decoder_apply(d, move, d->guess);
    if (d->t.largest_move == 0) {
        return;
    }
    copy_lanes(u->n, d->total, u->change);
    for (int i = 0; i < u->n; i++) {
        d->guess[i] = trial * x[i];
    }
    decoder_apply(d, move, d->guess);
    double square = 0;
    double overlap = 0;
    for (int i = 0; i < d->t.history->columns; i++) {
        const double without = tolerance_predicted(&d->t, d->total, i);
        const double slope = tolerance_predicted(&d->t, u->change, i) - without;
        square += slope * slope;
        overlap += slope * (d->t.moved[i] - without);
    }
    const double doubt = vector_norm(d->t.history->columns, d->t.rounding) / sqrt(square);
    for (int i = 0; i < u->n; i++) {
        d->guess[i] *= square > 0 ? overlap / square + (lanes){0, doubt} : lanes_all(0);
    }
    decoder_apply(d, move, d->guess);
}

bool decoder_take(struct decoder *d, const struct move *move, const lanes *hidden, bool is_blind)
{
    if (is_blind && hides_h(d)) {
        apply_with_h_from_step(d, move, hidden);
        memset(d->u.hidden, 0, (size_t)d->u.n * sizeof(lanes));
        return true;
    }
    if (is_blind && !d->t.is_faint) {
        return apply_with_trace_from_step(d, move, hidden);
    }
    decoder_apply(d, move, hidden);
    if (is_blind) {
        memset(d->u.hidden + d->u.second, 0, (size_t)d->u.n * sizeof(lanes));
        for (int i = 0; i < d->u.n; i++) { /* the unknown trace may have made all of a faint step */
            d->u.change[i][1] += d->t.largest_move;
        }
    }
    return true;
}

double decoder_chance_from(const struct decoder *d, int state, const struct move *move)
{
    if (state == END) {
        return d->model->plan.problem->start[move->from];
    }
    return state == ANYWHERE ? d->drawn[move->from] : state == move->from;
}

/* Makes the update that led to the first row, from no memory. Its change lies along one direction, and is affine in
 * the weights, so two trials find the weights that it began from. */
static void update_into_first_row(struct decoder *d, const struct move *move)
{
    struct updater *u = &d->u;
    copy_lanes(u->n, d->saved, u->w);
    for (int trial = 0; trial < 3; trial++) {
        memset(u->hidden, 0, (size_t)u->size * sizeof(lanes));
        updater_apply(u, move);
        if (trial == 0) {
            copy_lanes(u->n, d->total, u->change);
        }
        const double square = dot(u->n, d->total, d->total)[0];
        const double back = square > 0 ? 1 / (2 - dot(u->n, d->total, u->change)[0] / square) : 0;
        for (int i = 0; i < u->n; i++) {
            u->w[i] = trial == 2 ? d->saved[i] : d->saved[i] - back * d->total[i][0];
        }
    }
}

void decoder_start(struct decoder *d, int move)
{
    memset(d->u.hidden, 0, (size_t)d->u.size * sizeof(lanes));
    if (move != NO_MOVE) {
        update_into_first_row(d, &d->moves[move]);
    }
}

bool decoder_hides(const struct decoder *d)
{
    const struct plan *plan = &d->model->plan;
    return plan->remembers || plan->keeps_state || edits_find(&d->suspect.edits, LAMBDA) || hides_h(d);
}

/* ---- One step ---- */

static int state_after(const struct decoder *d, const struct move *move)
{
    return is_trajectory(d->suspect.draws) ? move->to : ANYWHERE;
}

static int outcome_of(struct decoder *d, const struct move *move, const lanes *hidden, double slack,
                      struct beam *next)
{
    const bool fits = decoder_take(d, move, hidden, d->is_blind) && tolerance_fits(&d->t, d->u.change, slack);
    return fits ? beam_entry(next, &d->t, state_after(d, move)) : NO_FIT;
}

/* Tries every move out of entry k. */
static void branch(struct decoder *d, const struct beam *beam, int k, struct beam *next)
{
    const int state = beam->state[k];
    const lanes *hidden = beam_hidden(beam, k);
    const double slack = tolerance_slack(&d->t, hidden);
    const int end = d->first_move[state < 0 ? d->model->plan.problem->states : state + 1];
    for (int i = state < 0 ? 0 : d->first_move[state]; i < end && !next->is_full; i++) {
        const struct move *move = &d->moves[i];
        const double from = decoder_chance_from(d, state, move);
        const double chance = beam->chance[k] * from * move->chance;
        if (from == 0) {
            continue;
        }
        d->frequencies.prior[move->row] += chance;
        const int outcome = d->repeats ? d->outcomes[d->tries] : outcome_of(d, move, hidden, slack, next);
        d->outcomes[d->tries++ % MOST_REMEMBERED] = outcome;
        if (outcome != NO_FIT) {
            d->frequencies.posterior[move->row] += chance;
            d->goes_on |= k < d->unbroken;
            beam_reach(next, outcome, chance,
                       (struct way){d->trail_count + k, i, beam->way[k].cuts, .is_blind = d->is_blind});
        }
    }
}

/* The first row is step 0, or else the step after it. */
static void begin(struct decoder *d, struct beam *beam)
{
    beam->count = 0;
    decoder_start(d, NO_MOVE);
    beam_reach(beam, beam_entry(beam, &d->t, ANYWHERE), 1, (struct way){.move = NO_MOVE});
    for (int i = 0; decoder_hides(d) && i < d->first_move[d->model->plan.problem->states] && !beam->is_full; i++) {
        decoder_start(d, i);
        beam_reach(beam, beam_entry(beam, &d->t, state_after(d, &d->moves[i])),
                   d->drawn[d->moves[i].from] * d->moves[i].chance, (struct way){.move = i});
    }
}

static void branch_all(struct decoder *d, const struct beam *beam, struct beam *next)
{
    d->tries = 0;
    d->goes_on = false;
    next->is_full = false;
    memset(next->chance, 0, (size_t)next->count * sizeof *next->chance);
    for (int k = 0; k < beam->count && !next->is_full; k++) {
        branch(d, beam, k, next);
    }
    d->u.work += d->tries;
}

/* Fills `next`, which holds the beam of the step before. */
static void advance(struct decoder *d, int step, struct beam *beam, struct beam *next)
{
    const bool was_still = step > 0 && d->t.largest_move == 0 && !beam->is_full && d->tries <= MOST_REMEMBERED;
    const int reached = beam->count;
    d->is_blind = step == 0 ? d->suspect.guesses_h : d->is_blind && (d->t.is_faint || hides_h(d));
    tolerance_load(&d->t, step);
    if (step == 0) {
        begin(d, beam);
    }
    d->unbroken = beam->count;
    if (step > 0 && d->suspect.draws == CUT_SHORT) {
        beam_cut_short(beam, &d->t, d->suspect.cut);
    }
    d->repeats = was_still && d->t.largest_move == 0 && !d->suspect.forgives && beam_equal(beam, next);
    next->count = d->repeats ? reached : 0;
    branch_all(d, beam, next);
    const bool trace_may_show = d->u.rule->method->traces == 1 && d->suspect.layout->content != VALUES &&
                                (d->model->plan.keeps_traces || edits_find(&d->suspect.edits, LAMBDA));
    const bool is_crowded = d->suspect.edits.count && !hides_h(d) && d->t.is_faint && next->count > FEW_TRACES;
    if ((next->is_full || beam->is_full || is_crowded) && !d->is_blind && (hides_h(d) || trace_may_show)) {
        d->is_blind = true;
        d->repeats = false;
        next->count = 0;
        frequencies_step(&d->frequencies, false);
        branch_all(d, beam, next);
    }
    d->t.is_telling &= !d->is_blind || hides_h(d);
    if (d->trail_count < LONGEST_TRAIL) {
        memcpy(d->trail + d->trail_count, beam->way, (size_t)beam->count * sizeof *beam->way);
        d->trail_count += beam->count;
    }
    d->last = beam;
}

/* The direction counts for far more than the length, since it tells the state. */
static double distance_from_step(const struct decoder *d)
{
    enum { WEIGHT_OF_DIRECTION = 100 };
    double own = 0;
    double observed = 0;
    double both = 0;
    for (int i = 0; i < d->t.history->columns; i++) {
        const double predicted = tolerance_predicted(&d->t, d->u.change, i);
        own += predicted * predicted;
        observed += d->t.moved[i] * d->t.moved[i];
        both += predicted * d->t.moved[i];
    }
    if (own == 0 || observed == 0) {
        return observed == 0 ? own : 1 + WEIGHT_OF_DIRECTION;
    }
    const double gap = sqrt(fmax(0, own - 2 * both + observed) / (own + observed));
    return gap + WEIGHT_OF_DIRECTION * (1 - fabs(both) / sqrt(own * observed));
}

const struct move *decoder_nearest(struct decoder *d)
{
    enum { FAR = 1000 };
    const struct move *end = d->moves + d->first_move[d->model->plan.problem->states];
    const struct move *nearest = d->moves;
    int entry = 0;
    double least = INFINITY;
    for (int k = 0; k < d->last->count; k++) {
        for (const struct move *move = d->moves; move < end; move++) {
            if (decoder_chance_from(d, d->last->state[k], move) > 0) {
                const double slack = tolerance_slack(&d->t, beam_hidden(d->last, k));
                decoder_apply(d, move, beam_hidden(d->last, k));
                const bool is_off = d->t.part != BOTH_VECTORS && !tolerance_fits(&d->t, d->u.change, slack);
                const double distance = distance_from_step(d) + (is_off ? FAR : 0);
                if (distance < least) {
                    least = distance;
                    nearest = move;
                    entry = k;
                }
            }
        }
    }
    decoder_apply(d, nearest, beam_hidden(d->last, entry));
    return nearest;
}

/* Goes on from anywhere, with the memory of the nearest update or with none. */
static void forgive(struct decoder *d, struct beam *next)
{
    decoder_nearest(d);
    beam_reach(next, beam_entry(next, &d->t, ANYWHERE), 1, (struct way){0});
    updater_forget(&d->u);
    beam_reach(next, beam_entry(next, &d->t, ANYWHERE), 1, (struct way){0});
}

/* ---- Whole histories ---- */

bool decoder_goes_on(struct decoder *d, const struct match *match)
{
    if (d->u.work > d->reported + MOST_WORK / 100) {
        d->reported = d->u.work;
        if (!watch_report(&(struct watch){0}, &d->model->plan.settings, fmin(1, d->u.work / MOST_WORK))) {
            scope_fail(d->scope, "interrupted");
        }
    }
    return match->steps < d->steps && d->u.work < MOST_WORK;
}

static int fewest_cuts(const struct beam *beam)
{
    int cuts = beam->way[0].cuts;
    for (int k = 1; k < beam->count; k++) {
        cuts = beam->way[k].cuts < cuts ? beam->way[k].cuts : cuts;
    }
    return cuts;
}

static void note_cut(struct match *match)
{
    match->period = (int)common_factor(match->period, match->sure_cuts++ ? match->steps - match->last_cut : 0);
    match->last_cut = match->steps;
    /* The first row is step 0 or step 1. */
    match->limit = (int)fmax((double)common_factor(match->period, match->steps),
                             (double)common_factor(match->period, match->steps + 1));
}

static void note_step(const struct decoder *d, struct match *match, double chance)
{
    match->guesses_h = d->is_blind && hides_h(d);
    match->surprise -= log(chance);
    match->telling += d->t.is_telling;
    match->still += d->t.largest_move == 0;
    match->stall = d->t.largest_move == 0 && !d->model->plan.acts ? match->stall - log(chance) : 0;
}

static void decode_samples(struct decoder *d, struct match *match)
{
    struct beam *beam = &d->beams[0];
    struct beam *next = &d->beams[1];
    int overflows = 0;
    int streak = 0;

    beam->is_full = false;
    d->trail_count = 0;
    for (; decoder_goes_on(d, match) && overflows <= MOST_OVERFLOWS; match->steps++) {
        advance(d, match->steps, beam, next);
        const double chance = frequencies_step(&d->frequencies, match->steps > 0 && !next->is_full);
        d->u.work += d->frequencies.rows;
        overflows += next->is_full;
        match->is_lost |= (beam->is_full && !d->is_blind) || next->is_full || tolerance_has_tie(&d->t);
        if (next->count == 0 && d->suspect.forgives && ++match->failures < MOST_FAILURES) {
            forgive(d, next);
        }
        /* A limit that cuts more than every third step would excuse any sequence of states. */
        if (next->count == 0 || fewest_cuts(next) > 3 + match->steps / 3) {
            return;
        }
        if (!d->goes_on && !match->is_lost) {
            note_cut(match);
        }
        vector_normalise(next->count, next->chance);
        streak = d->t.is_telling ? streak + 1 : 0;
        match->streak = streak > match->streak ? streak : match->streak;
        match->cuts = fewest_cuts(next);
        note_step(d, match, chance);
        struct beam *const spare = beam;
        beam = next;
        next = spare;
    }
    if (!d->model->plan.acts && !match->guesses_h) {
        match->skew = frequencies_skew(&d->frequencies, DAMNING_ODDS);
        match->is_skewed = match->skew.odds > 0;
    }
}

struct match decode(struct decoder *decoder, struct suspect suspect)
{
    struct match match = {suspect};
    decoder_suspect(decoder, &suspect);
    frequencies_clear(&decoder->frequencies);
    if (is_sweep(suspect.draws)) {
        decode_sweeps(decoder, &match);
    } else {
        decode_samples(decoder, &match);
    }
    match.is_complete = match.steps == decoder->steps;
    match.is_lost |= decoder->u.work >= MOST_WORK;
    return match;
}
