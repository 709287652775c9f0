#include "check/decode.h"

#include "check/update.h"
#include "learn/kernel.h"
#include "math/linalg.h"

enum { BEAM = 256, MOST_OVERFLOWS = 40, MOST_STEPS = 100000, SETTLED = 100, TELLING = 10 };
enum { ANYWHERE = END - 1 };            /* a state, beside the problem's own and END */
static const double CUT_CHANCE = 0.001; /* of a time limit at any step */
static const double MOST_WORK = 1.5e9;  /* several seconds, which only a large problem takes */

/* The ways in which the program may have got here. */
struct beam {
    int count;
    bool is_full;
    int state[BEAM];
    double chance[BEAM], cuts[BEAM];
    lanes *hidden;
};

/* Sizes of the features, which turn a rounding error into a tolerance. */
struct gains {
    double largest, row; /* the largest feature, and the largest sum of a state's */
    double projection;   /* the same sum for the projection on their span */
    double ratio, reward;
};

struct decoder {
    const struct model *model;
    const struct history *history;
    struct updater u;
    struct suspect suspect;
    struct matrix features, inverse;
    struct gains gains;
    int steps;
    struct move *moves;
    int *first_move; /* of each state */
    double *drawn;   /* each state's chance, when it is drawn afresh */
    struct beam beams[2];
    lanes *total, *saved;

    /* The step in hand, in the problem's order. */
    double *before, *moved, *rounding;
    double peak, error, largest, largest_move; /* `error` is what rounding puts in δ */
    bool is_telling;
    struct frequencies frequencies;
};

static double largest_row_sum(struct scope *scope, struct matrix m)
{
    const struct matrix sizes = matrix_sizes(scope, m);
    double largest = 0;
    for (int row = 0; row < m.rows; row++) {
        largest = fmax(largest, vector_normalise(m.columns, matrix_row(sizes, row)));
    }
    return largest;
}

/* How far a row lies from the one before, in roundings. NAN if it has overflowed. */
static double roundings_moved(const struct history *h, int row)
{
    double most = 0;
    for (int i = 0; i < h->columns; i++) {
        const struct printed *a = history_at(h, row - 1, i);
        const struct printed *b = history_at(h, row, i);
        if (isnan(a->value) || isnan(b->value)) {
            return NAN;
        }
        most = fmax(most, fabs(b->value - a->value) / (a->rounding + b->rounding + 1e-12 * fabs(a->value)));
    }
    return most;
}

/* A run that has settled tells nothing more. Steps that leave it alone do not count, for it may yet move. */
static int steps_worth_checking(const struct history *h)
{
    int step = 0;
    for (int small = 0; step + 1 < h->rows && step < MOST_STEPS && small < SETTLED; step++) {
        const double moved = roundings_moved(h, step + 1);
        if (isnan(moved)) {
            break;
        }
        small = moved >= SETTLED ? 0 : small + (moved > 0);
    }
    return step;
}

struct decoder *decoder_new(struct scope *scope, const struct model *model, const struct history *history)
{
    const triad_problem *problem = model->plan.problem;
    const int rows = problem->first_row[problem->states];
    struct decoder *d = NEW(scope, struct decoder, 1);
    *d = (struct decoder){model, history, updater_new(scope, model), .steps = steps_worth_checking(history)};
    d->features = features_matrix(scope, &model->features);
    d->gains.row = largest_row_sum(scope, d->features);
    for (long i = 0; i < (long)problem->states * d->u.n; i++) {
        d->gains.largest = fmax(d->gains.largest, fabs(d->features.entries[i]));
    }
    if (history->columns == problem->states) { /* any weights with these values move the values alike */
        const struct matrix turned = matrix_transpose(scope, d->features);
        d->inverse = linalg_solve(scope, matrix_product(scope, turned, d->features), turned);
        d->gains.projection = largest_row_sum(scope, matrix_product(scope, d->features, d->inverse));
    }
    long moves = rows;
    d->gains.ratio = 1;
    for (const struct row *row = problem->rows; row < problem->rows + rows; row++) {
        d->gains.ratio = fmax(d->gains.ratio, row->mu > 0 && !problem->pairs ? row->pi / row->mu : 0);
        d->gains.reward = fmax(d->gains.reward, fabs(row->reward));
        for (int s = 0; row->to == END && s < problem->states; s++) {
            moves += problem->start[s] > 0;
        }
    }
    d->moves = NEW(scope, struct move, moves);
    d->first_move = NEW(scope, int, problem->states + 1);
    d->drawn = NEW(scope, double, problem->states);
    d->beams[0].hidden = NEW(scope, lanes, (long)BEAM * d->u.size);
    d->beams[1].hidden = NEW(scope, lanes, (long)BEAM * d->u.size);
    d->total = NEW(scope, lanes, 2L * d->u.n);
    d->saved = NEW(scope, lanes, d->u.n + d->u.size);
    d->before = NEW(scope, double, history->columns);
    d->moved = NEW(scope, double, history->columns);
    d->rounding = NEW(scope, double, history->columns);
    d->frequencies = frequencies_new(scope, problem);
    return d;
}

double decoder_work(const struct decoder *decoder)
{
    return decoder->u.work;
}

/* ---- The suspect's transitions ---- */

static struct move move_of(const struct decoder *d, int index)
{
    const struct plan *plan = &d->model->plan;
    const struct row *row = &plan->problem->rows[index];
    const bool is_plain = plan->is_control || d->suspect.draws == AS_TARGET;
    const double chance = row_chance(row, d->suspect.draws == AS_TARGET ? TARGET : BEHAVIOUR);
    return (struct move){.from = row->from,
                         .to = row->to,
                         .row = index,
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
    int count = 0;
    for (int s = 0; s < problem->states; s++) {
        for (int row = problem->first_row[s]; row < problem->first_row[s + 1]; row++) {
            const struct move move = move_of(d, row);
            const bool splits = move.to == END && d->suspect.mistake == END_BOOTSTRAPS_START;
            for (int start = 0; move.chance > 0 && start < (splits ? problem->states : 1); start++) {
                d->moves[count] = move;
                d->moves[count].restart = splits ? start : s;
                d->moves[count].chance *= splits ? problem->start[start] : 1;
                count += d->moves[count].chance > 0;
            }
        }
        d->first_move[s + 1] = count;
        const bool is_shared = draws == AFRESH || draws == AS_TARGET || draws == SWEEP_MEAN;
        const bool is_skipped = draws >= SWEEP_MEAN && problem->distribution && problem->distribution[s] == 0;
        d->drawn[s] = is_shared ? d->model->share[s] : !is_skipped;
    }
    if (draws != SWEEP_SUM) {
        vector_normalise(problem->states, d->drawn);
    }
}

/* ---- One step of the file ---- */

static void load_step(struct decoder *d, int step)
{
    const struct layout *layout = d->suspect.layout;
    const struct history *h = d->history;
    double rounding = 0;
    d->largest = d->largest_move = 0;
    for (int column = 0; column < h->columns; column++) {
        const struct printed *a = history_at(h, step, column);
        const struct printed *b = history_at(h, step + 1, column);
        const int i =
            column < layout->count ? layout->order[column] : layout->count + layout->order[column - layout->count];
        d->before[i] = a->value;
        d->moved[i] = b->value - a->value;
        d->rounding[i] = a->rounding + b->rounding;
        rounding = fmax(rounding, a->rounding);
        d->largest = fmax(d->largest, fmax(fabs(a->value), fabs(b->value)));
        d->largest_move = fmax(d->largest_move, fabs(d->moved[i]));
    }
    /* Values that shrink may still come from large weights. */
    d->peak = layout->content == VALUES ? fmax(d->peak, d->largest) : d->largest;
    const double arithmetic = (d->suspect.is_single ? 0x1p-22 : 1e-12) * d->peak;
    for (int i = 0; i < h->columns; i++) {
        d->rounding[i] += 2 * arithmetic;
    }
    d->error = 2 * (layout->content == VALUES ? d->gains.projection : d->gains.row) * (rounding + arithmetic) +
               (d->suspect.is_single ? 0x1p-22 : 1e-15) * d->gains.reward;
    d->u.nudge = d->error;
    for (int i = 0; i < d->u.n; i++) {
        d->u.w[i] =
            lanes_all(layout->content == VALUES ? vector_dot(h->columns, matrix_row(d->inverse, i), d->before)
                                                : d->before[i]);
    }
    d->u.work += 20.0 * h->columns + (layout->content == VALUES ? d->u.n * h->columns / 4.0 : 0);
}

static void assume(struct decoder *d, const lanes *hidden)
{
    copy_lanes(d->u.size, d->u.hidden, hidden);
    for (int i = 0; d->suspect.layout->content == WEIGHTS_AND_H && i < d->u.n; i++) {
        d->u.hidden[i] = d->before[d->u.n + i] + (lanes){0, d->rounding[d->u.n + i]};
    }
}

static double larger(double a, double b)
{
    return a > b ? a : b; /* fmax is a call, and this is the inner loop */
}

static double largest_gap(int count, const lanes *x)
{
    double gap = 0;
    for (int i = 0; i < count; i++) {
        gap = larger(gap, fabs(x[i][1] - x[i][0]));
    }
    return gap;
}

/* What rounding may do through h or the rule's own state, for a step size of 1. The shadow alone might miss it,
 * where two errors happen to cancel. */
static double hidden_slack(const struct decoder *d, const lanes *hidden)
{
    const struct updater *u = &d->u;
    if (u->size == u->memory) {
        return 0;
    }
    double memory = 0;
    for (int i = 0; i < u->memory; i++) {
        memory = larger(memory, fabs(hidden[u->second + i][0]));
    }
    const double gap = d->suspect.layout->content == WEIGHTS_AND_H ? 0 : largest_gap(u->second, hidden);
    return d->gains.ratio * (d->gains.largest + memory) * (d->error + d->gains.row * gap);
}

/* Is this change of w and h the file's? */
static bool fits(struct decoder *d, const lanes *change, double slack)
{
    const struct plan *plan = &d->model->plan;
    const int n = d->u.n;
    const bool has_values = d->suspect.layout->content == VALUES;
    const bool is_swapped = d->suspect.mistake == STEP_SIZES_SWAPPED;
    double allowed = 0;
    bool is_telling = false;
    for (int i = 0; i < d->history->columns; i++) {
        if (i == 0 || (i == n && !has_values)) {
            const double rate = plan->alpha * ((i > 0) != is_swapped ? plan->settings.eta : 1);
            allowed = 3 * larger(largest_gap(n, change + i), rate * slack) * (has_values ? d->gains.row : 1);
        }
        const double predicted = has_values ? dot(n, d->u.features + (long)i * n, change)[0] : change[i][0];
        const double tolerance = 1.5 * d->rounding[i] + allowed;
        d->u.work += has_values ? n / 2.0 : 0;
        if (!(fabs(predicted - d->moved[i]) <= tolerance)) {
            return false;
        }
        is_telling |= fabs(d->moved[i]) > TELLING * tolerance;
    }
    d->is_telling |= is_telling;
    return true;
}

/* ---- The beam ---- */

/* Could no later step tell the updater's hidden part from this one? */
static bool is_alike(struct decoder *d, const lanes *hidden)
{
    const struct updater *u = &d->u;
    const double in_h = 0.1 * d->error / d->gains.row;
    const double in_memory = 0.1 * d->error / (d->gains.reward + 2 * d->gains.row * d->largest + d->error);
    for (int i = d->suspect.layout->content == WEIGHTS_AND_H ? u->second : 0; i < u->size; i++) {
        const bool is_memory = i >= u->second && i < u->second + u->memory;
        if (fabs(u->hidden[i][0] - hidden[i][0]) > (is_memory ? in_memory : in_h)) {
            return false;
        }
    }
    return true;
}

/* Adds the updater's hidden part to the beam. `cuts` counts the time limits on the likeliest way to it. */
static void keep(struct decoder *d, struct beam *beam, int state, double chance, double cuts)
{
    int k = 0;
    for (; k < beam->count; k++) {
        d->u.work += beam->state[k] == state ? 4 : 0.25;
        if (beam->state[k] == state && is_alike(d, beam->hidden + (long)k * d->u.size)) {
            beam->cuts[k] = chance > beam->chance[k] ? cuts : beam->cuts[k];
            beam->chance[k] += chance;
            return;
        }
    }
    beam->is_full = k == BEAM;
    if (!beam->is_full) {
        beam->count++;
        beam->state[k] = state;
        beam->chance[k] = chance;
        beam->cuts[k] = cuts;
        copy_lanes(d->u.size, beam->hidden + (long)k * d->u.size, d->u.hidden);
    }
}

static int state_after(const struct decoder *d, const struct move *move)
{
    return d->suspect.draws == ALONG || d->suspect.draws == CUT_SHORT ? move->to : ANYWHERE;
}

/* Tries every move out of entry k. */
static void branch(struct decoder *d, const struct beam *beam, int k, struct beam *next)
{
    const triad_problem *problem = d->model->plan.problem;
    const int state = beam->state[k];
    const lanes *hidden = beam->hidden + (long)k * d->u.size;
    const double slack = hidden_slack(d, hidden);
    const int end = d->first_move[state < 0 ? problem->states : state + 1];
    for (int i = state < 0 ? 0 : d->first_move[state]; i < end && !next->is_full; i++) {
        const struct move *move = &d->moves[i];
        const double from = state == END        ? problem->start[move->from]
                            : state == ANYWHERE ? d->drawn[move->from]
                                                : 1;
        const double chance = beam->chance[k] * from * move->chance;
        if (from == 0) {
            continue;
        }
        d->frequencies.prior[move->row] += chance;
        assume(d, hidden);
        updater_apply(&d->u, move);
        if (fits(d, d->u.change, slack)) {
            d->frequencies.posterior[move->row] += chance;
            keep(d, next, state_after(d, move), chance, beam->cuts[k]);
        }
    }
}

/* Lets each entry also begin again anywhere, without its memory. */
static void cut_short(struct decoder *d, struct beam *beam)
{
    for (int k = 0, count = beam->count; k < count && !beam->is_full; k++) {
        copy_lanes(d->u.size, d->u.hidden, beam->hidden + (long)k * d->u.size);
        updater_forget(&d->u);
        keep(d, beam, ANYWHERE, CUT_CHANCE * beam->chance[k], beam->cuts[k] + (beam->state[k] != END));
    }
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

/* The first row is step 0, or else the step after it. */
static void begin(struct decoder *d, struct beam *beam)
{
    const struct plan *plan = &d->model->plan;
    const bool hides = plan->remembers || plan->keeps_state || d->suspect.layout->content != WEIGHTS_AND_H;
    beam->count = 0;
    memset(d->u.hidden, 0, (size_t)d->u.size * sizeof(lanes));
    keep(d, beam, ANYWHERE, 1, 0);
    if (!hides || (d->u.size == d->u.memory && !plan->remembers)) {
        return;
    }
    for (int i = 0; i < d->first_move[plan->problem->states] && !beam->is_full; i++) {
        update_into_first_row(d, &d->moves[i]);
        keep(d, beam, state_after(d, &d->moves[i]), d->drawn[d->moves[i].from] * d->moves[i].chance, 0);
    }
}

/* ---- Whole histories ---- */

/* Where two actions tie, a program may break the tie otherwise, which a trace or a correction would show. */
static bool has_tie(const struct decoder *d)
{
    const struct plan *plan = &d->model->plan;
    const int n = d->u.n;
    for (int s = 0; plan->maximises && (plan->keeps_traces || d->u.second) && s < plan->problem->states; s++) {
        for (int other = d->model->pairs[s].first; other < s; other++) {
            const lanes gap =
                dot(n, d->u.features + (long)s * n, d->u.w) - dot(n, d->u.features + (long)other * n, d->u.w);
            if (fabs(gap[0]) <= d->error) {
                return true;
            }
        }
    }
    return false;
}

static void decode_samples(struct decoder *d, struct match *match)
{
    struct beam *beam = &d->beams[0];
    struct beam *next = &d->beams[1];
    int overflows = 0;
    for (; match->steps < d->steps && overflows <= MOST_OVERFLOWS && d->u.work < MOST_WORK; match->steps++) {
        load_step(d, match->steps);
        if (match->steps == 0) {
            begin(d, beam);
        } else if (d->suspect.draws == CUT_SHORT) {
            cut_short(d, beam);
        }
        next->count = 0;
        next->is_full = d->is_telling = false;
        for (int k = 0; k < beam->count && !next->is_full; k++) {
            branch(d, beam, k, next);
        }
        const double chance = frequencies_step(&d->frequencies, match->steps > 0 && !next->is_full);
        d->u.work += d->frequencies.rows;
        overflows += next->is_full;
        match->is_lost |= beam->is_full || next->is_full || has_tie(d);
        const int likeliest_cuts = next->count ? (int)next->cuts[0] : 0;
        if (next->count == 0 || likeliest_cuts > 3 + match->steps / 3) {
            return;
        }
        vector_normalise(next->count, next->chance);
        match->surprise -= log(chance);
        match->telling += d->is_telling;
        match->still += d->largest_move == 0;
        match->stall = d->largest_move == 0 && !d->model->plan.acts ? match->stall - log(chance) : 0;
        struct beam *const spare = beam;
        beam = next;
        next = spare;
    }
    if (!d->model->plan.acts) {
        match->is_skewed = frequencies_is_skewed(&d->frequencies, &match->skew);
    }
}

/* Sets `total` to the change that all states make together, from the h in `hidden`. */
static void sweep(struct decoder *d, const lanes *hidden)
{
    struct updater *u = &d->u;
    copy_lanes(u->n, d->saved, u->w);
    memset(d->total, 0, 2 * (size_t)u->n * sizeof(lanes));
    for (int s = 0; s < d->features.rows; s++) {
        for (int i = 0; d->suspect.mistake == IN_PLACE && i < u->n; i++) {
            u->w[i] = d->saved[i] + d->total[i];
        }
        for (const struct move *move = d->moves + d->first_move[s]; move < d->moves + d->first_move[s + 1];
             move++) {
            assume(d, hidden);
            updater_apply(u, move);
            for (int i = 0; i < u->n + u->second; i++) {
                d->total[i] += d->drawn[s] * move->chance * u->change[i];
            }
        }
    }
    copy_lanes(u->n, u->w, d->saved);
}

static void decode_sweeps(struct decoder *d, struct match *match)
{
    lanes *hidden = d->beams[0].hidden;
    const double states = d->suspect.draws == SWEEP_SUM ? d->features.rows : 1;
    memset(hidden, 0, (size_t)d->u.size * sizeof(lanes));
    for (; match->steps < d->steps && d->u.work < MOST_WORK; match->steps++) {
        load_step(d, match->steps);
        sweep(d, hidden);
        d->is_telling = false;
        /* The states' errors have signs of their own, and so need not cancel as the shadow's may. */
        if (!fits(d, d->total, states * larger(hidden_slack(d, hidden), d->gains.largest * d->error))) {
            return;
        }
        match->telling += d->is_telling;
        for (int i = 0; i < d->u.second; i++) {
            hidden[i] += d->total[d->u.n + i];
        }
    }
}

struct match decode(struct decoder *decoder, struct suspect suspect)
{
    struct match match = {suspect};
    decoder->suspect = suspect;
    decoder->u.rule = suspect.mistake == RESIDUAL_GRADIENT ? rule_find("rg") : suspect.rule;
    decoder->u.mistake = suspect.mistake;
    decoder->u.scales_all = suspect.scales_all;
    decoder->peak = 0;
    decoder->beams[0].is_full = false;
    list_moves(decoder);
    frequencies_clear(&decoder->frequencies);
    if (suspect.draws >= SWEEP_MEAN) {
        decode_sweeps(decoder, &match);
    } else {
        decode_samples(decoder, &match);
    }
    match.is_complete = match.steps == decoder->steps;
    match.is_lost |= decoder->u.work >= MOST_WORK;
    return match;
}
