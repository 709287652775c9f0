/* Lanes step together but end their episodes apart, and none waits for another. Where a run is to be measured, its
 * weights are copied to the next lane of a queue. A full queue is measured as one vector, so the cost is that of
 * runs by steps. Nothing is written back, so a run never feels its neighbours. */
#include "run/episodes.h"

#include "run/returns.h"

/* What has happened in one run. */
struct episode_counts {
    int64_t finished, updates, timeouts;
    int64_t overflowed_in; /* an episode, or 0 */
    bool is_abandoned;
    int checkpoint;             /* the next */
    double steps, total_reward; /* since the last checkpoint */
    double rmsve, rmspbe, peak; /* its tally */
};

struct queue {
    struct vector vector; /* its agent never learns, and holds only what measuring reads */
    indices checkpoint;   /* or -1 */
    int64_t episode[LANES];
    struct episode_counts *run[LANES];
    int count;
};

struct episodes {
    struct queue queue;
    indices elapsed; /* in the present episode */
    lanes earned;
    mask going; /* the runs that have episodes left */
    struct episode_counts runs[LANES];
    struct scope *scope;
    const struct record *record;
    const struct plan *plan;
    struct feed *feed;
    struct vector *vector;
    struct sample *sample;
    struct returns *returns; /* NULL unless they are full */
    lanes *scratch, *spare_weights;
};

void episodes_check(struct scope *scope, const struct plan *plan)
{
    const triad_settings *s = &plan->settings;
    if (steps_are_chosen(s)) {
        scope_fail(scope, "--steps and --episodes both set the length of a run; use one of them");
    }
    if (s->on_policy != 0) {
        scope_fail(scope,
                   "--episodes: --on-policy draws its states one by one, so it has no episodes; use --steps");
    }
    if (plan->sampler != TRAJECTORY) {
        scope_fail(scope,
                   "--episodes: the %s sampler follows no trajectory, so it has no episodes; remove --sampler, "
                   "or use --steps",
                   SAMPLER_NAMES[plan->sampler]);
    }
    if (s->expected) {
        scope_fail(scope,
                   "--episodes: the expected update averages over all states at once, so it has no episodes; "
                   "remove --expected, or use --steps");
    }
    if (!s->episode_limit) {
        scope_fail(scope, "--episodes: here an episode may never end; give it a length, as in --episode-limit 100, "
                          "or use --steps");
    }
}

/* ---- Measuring ---- */

/* The areas under the curves count the errors after episodes 1, 1 + record_every, and so on. */
static bool is_tallied(const struct record *record, int64_t episode)
{
    return episode > 0 && (episode - 1) % record->tally_every == 0;
}

static void tally_slot(struct episodes *e, int slot, struct errors errors)
{
    struct vector *vector = &e->queue.vector;
    struct agent *still = vector->agent;
    struct episode_counts *run = e->queue.run[slot];
    if (is_tallied(e->record, e->queue.episode[slot])) {
        run->rmsve += errors.rmsve[slot] * still->size[slot];
        run->rmspbe += errors.rmspbe[slot] * still->size[slot];
        run->peak = fmax(run->peak, errors.rmsve[slot] * still->size[slot]);
    }
    vector->tally.rmsve[slot] = run->rmsve;
    vector->tally.rmspbe[slot] = run->rmspbe;
    vector->tally.peak_rmsve[slot] = run->peak;
    if (still->diverged_at[slot] && !run->overflowed_in) {
        run->overflowed_in = e->queue.episode[slot] ? e->queue.episode[slot] : 1;
    }
    still->diverged_at[slot] = run->overflowed_in;
}

static void measure_queue(struct episodes *e)
{
    struct queue *queue = &e->queue;
    for (int slot = queue->count; slot < LANES; slot++) {
        queue->checkpoint[slot] = -1;
    }
    const struct snapshot now =
        record_measure(e->scope, e->record, queue->checkpoint, queue->vector.agent, e->scratch);
    for (int slot = 0; slot < queue->count; slot++) {
        tally_slot(e, slot, now.errors);
    }
    record_rows(e->record, queue->checkpoint, &queue->vector, &now, e->scratch);
    queue->count = 0;
}

static void copy_run(struct episodes *e, int lane, int slot)
{
    struct agent *agent = e->vector->agent;
    struct agent *still = e->queue.vector.agent;
    const bool solves = e->plan->rule->solving; /* then its estimate overwrites the weights of all lanes */
    if (solves) {
        memcpy(e->spare_weights, agent->w, (size_t)agent->n * sizeof(lanes));
    }
    const lanes *w = agent_weights(e->scope, agent);
    for (int i = 0; i < agent->n; i++) {
        still->w[i][slot] = w[i][lane];
    }
    if (solves) {
        memcpy(agent->w, e->spare_weights, (size_t)agent->n * sizeof(lanes));
    }
    agent_set_exponent(still, slot, agent->exponent[lane]);
    still->largest_value[slot] = agent->largest_value[lane];
    still->diverged_at[slot] = agent->diverged_at[lane];
    still->stopped[slot] = agent->stopped[lane];
    e->queue.vector.point[slot] = e->vector->point[lane];
    e->queue.vector.run[slot] = e->vector->run[lane];
}

static void pass_checkpoint(struct episodes *e, struct episode_counts *run, int slot)
{
    const int64_t *schedule = e->record->schedule.steps;
    const double span = (double)(run->finished - (run->checkpoint ? schedule[run->checkpoint - 1] : 0));
    lanes *columns = e->queue.vector.of_episodes;
    columns[UPDATES_COLUMN][slot] = (double)run->updates;
    columns[LENGTH_COLUMN][slot] = span > 0 ? run->steps / span : NAN;
    columns[RETURN_COLUMN][slot] = span > 0 ? run->total_reward / span : NAN;
    columns[TIMEOUTS_COLUMN][slot] = (double)run->timeouts;
    columns[ABANDONED_COLUMN][slot] = run->is_abandoned;
    e->queue.checkpoint[slot] = run->checkpoint++;
    run->steps = run->total_reward = 0;
}

static void enqueue_if_due(struct episodes *e, int lane)
{
    struct queue *queue = &e->queue;
    struct episode_counts *run = &e->runs[lane];
    const bool is_checkpoint = run->finished == e->record->schedule.steps[run->checkpoint];
    if (!is_checkpoint && !is_tallied(e->record, run->finished)) {
        return;
    }
    const int slot = queue->count++;
    copy_run(e, lane, slot);
    queue->run[slot] = run;
    queue->episode[slot] = run->finished;
    queue->checkpoint[slot] = -1;
    if (is_checkpoint) {
        pass_checkpoint(e, run, slot);
    }
    if (queue->count == LANES) {
        measure_queue(e);
    }
}

/* ---- Ending episodes ---- */

static void count_episode(struct episodes *e, int lane, int64_t steps, double reward, bool timed_out)
{
    struct episode_counts *run = &e->runs[lane];
    run->finished++;
    run->steps += (double)steps;
    run->total_reward += reward;
    run->timeouts += timed_out;
    e->going[lane] = -(run->finished < e->plan->settings.episodes);
    enqueue_if_due(e, lane);
}

/* Overflowed values would steer a run into the time limit again and again, which takes long and shows nothing.
 * So it keeps its weights, and each episode that is left counts as the worst that reaches the limit. */
static void abandon(struct episodes *e, int lane)
{
    const triad_problem *problem = e->plan->problem;
    const int64_t limit = e->plan->settings.episode_limit;
    double least = INFINITY;
    for (const struct row *row = problem->rows; row < problem->rows + problem_row_count(problem); row++) {
        least = row->to == END ? least : fmin(least, row->reward);
    }
    e->runs[lane].is_abandoned = true;
    while (e->going[lane]) {
        count_episode(e, lane, limit, isinf(least) ? 0 : least * (double)limit, true);
    }
}

/* The last update has bootstrapped as usual, so only the trace and the state need resetting. */
static void cut_episodes(struct episodes *e, mask cut)
{
    struct agent *agent = e->vector->agent;
    for (int i = 0; i < agent->memory; i++) {
        agent->learner.trace[i] = lanes_select(cut, lanes_all(0), agent->learner.trace[i]);
    }
    sampler_restart(&e->feed->sampler, cut, agent, e->plan->acts ? agent_weights(e->scope, agent) : NULL);
}

static void end_episodes(struct episodes *e, mask over, mask cut)
{
    if (lanes_any(cut) && !e->returns) { /* full returns have no trace, and restart by themselves */
        cut_episodes(e, cut);
    }
    for (int lane = 0; lane < LANES; lane++) {
        if (!over[lane]) {
            continue;
        }
        e->runs[lane].updates = e->vector->agent->steps;
        count_episode(e, lane, e->elapsed[lane], e->earned[lane], cut[lane] != 0);
        if (e->going[lane] && e->plan->acts && e->vector->agent->diverged_at[lane]) {
            abandon(e, lane);
        }
    }
    e->elapsed = indices_select(over, indices_all(0), e->elapsed);
    e->earned = lanes_select(over, lanes_all(0), e->earned);
}

/* ---- The whole ---- */

struct episodes *episodes_new(struct scope *scope, const struct record *record, struct feed *feed,
                              struct vector *vector)
{
    const struct agent *agent = vector->agent;
    struct episodes *e = NEW(scope, struct episodes, 1);
    e->scope = scope;
    e->record = record;
    e->plan = &agent->model->plan;
    e->feed = feed;
    e->vector = vector;
    e->going = vector->run >= 0;
    e->sample = sampler_room(scope, agent->model);
    e->returns = e->plan->monte_carlo ? returns_new(scope, &feed->sampler) : NULL;
    e->scratch = NEW(scope, lanes, record_scratch(record));
    e->spare_weights = NEW(scope, lanes, agent->n);

    struct agent *still = NEW(scope, struct agent, 1);
    still->model = agent->model;
    still->n = still->scaled = agent->n;
    still->rescales = agent->rescales;
    still->w = NEW(scope, lanes, agent->n);
    still->scratch = agent->scratch;
    e->queue.vector.agent = still;
    e->queue.vector.tally.count = 1 + (e->plan->settings.episodes - 1) / record->tally_every;
    for (int lane = 0; lane < LANES; lane++) {
        if (e->going[lane]) {
            enqueue_if_due(e, lane);
        }
    }
    return e;
}

bool episodes_step(struct episodes *e)
{
    struct agent *agent = e->vector->agent;
    struct sampler *sampler = &e->feed->sampler;
    const int64_t limit = e->plan->settings.episode_limit;
    struct last_step last;
    if (e->returns) {
        last = returns_next(e->returns, e->going, e->sample);
        feed_learn(e->scope, e->feed, agent, e->sample, 1);
    } else {
        sampler->horizon = limit - e->elapsed;
        feed_draw(e->feed, agent, e->sample, 1);
        feed_learn(e->scope, e->feed, agent, e->sample, 1);
        last = sampler->last;
    }
    if (agent->steps % RESCALE_EVERY == 0) {
        agent_rescale(agent, false);
    }
    e->elapsed += 1;
    e->earned += last.reward;
    const mask over = e->going & (last.ended | (e->elapsed == limit));
    if (!lanes_any(over)) {
        return true;
    }
    end_episodes(e, over, over & ~last.ended);
    if (!lanes_any(e->going) && e->queue.count) {
        measure_queue(e);
    }
    return lanes_any(e->going);
}

int64_t episodes_finished(const struct episodes *e)
{
    int64_t least = e->plan->settings.episodes;
    for (int lane = 0; lane < LANES; lane++) {
        if (e->going[lane] && e->runs[lane].finished < least) {
            least = e->runs[lane].finished;
        }
    }
    return least;
}
