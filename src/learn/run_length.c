/* Whether a run is measured in steps or in episodes, and how long an episode may last. */
#include "learn/plan.h"

/* Mountain Car's first episodes take a few thousand steps. A policy that is stuck pays the limit in every episode.
 */
static const double LEAST_LIMIT = 1e4;
static const double GREATEST_LIMIT = 1e6;
static const double LIMIT_OVER_MEAN = 30; /* a geometric length passes this once in 1e13 episodes */

static bool is_chosen(const triad_settings *settings, const char *name)
{
    const struct setting *setting = setting_named(name);
    const triad_settings defaults = triad_defaults(settings->problem);
    return setting_is_given(settings, setting) || !setting_equal(settings, &defaults, setting);
}

bool steps_are_chosen(const triad_settings *settings)
{
    return is_chosen(settings, "steps");
}

bool episodes_are_chosen(const triad_settings *settings)
{
    return settings->episodes && is_chosen(settings, "episodes");
}

bool settings_have_episodes(const triad_settings *s)
{
    if (!s->episodes || episodes_are_chosen(s)) {
        return s->episodes > 0;
    }
    const bool may_walk = name_equal(s->sampler, "auto") || name_equal(s->sampler, "trajectory");
    return may_walk && !s->expected && s->on_policy == 0 && !steps_are_chosen(s);
}

triad_settings settings_in_steps(triad_settings settings, int64_t steps)
{
    if (settings_have_episodes(&settings) && name_equal(settings.sampler, "auto") && settings.on_policy == 0) {
        settings.sampler = SAMPLER_NAMES[TRAJECTORY];
    }
    settings.episodes = settings.episode_limit = 0;
    settings.steps = steps;
    return settings;
}

double mean_episode_length(const triad_problem *problem)
{
    double endings = 0;
    for (const struct row *row = problem->rows; row < problem->rows + problem_row_count(problem); row++) {
        if (row->to == END) {
            endings += problem->visits[row->from] * row_chance(row, BEHAVIOUR);
        }
    }
    return 1 / endings;
}

void plan_episodes(triad_settings *s)
{
    if (s->episodes && !settings_have_episodes(s)) {
        s->episodes = 0;
        s->episode_limit = setting_is_given(s, setting_named("episode-limit")) ? s->episode_limit : 0;
    }
    if (!s->episodes || s->episode_limit || !s->problem || !s->problem->episodic) {
        return;
    }
    const double mean = isnan(s->epsilon) ? mean_episode_length(s->problem) : 0;
    double limit = LEAST_LIMIT;
    while (limit < LIMIT_OVER_MEAN * mean && limit < GREATEST_LIMIT) {
        limit *= 10;
    }
    s->episode_limit = isinf(mean) ? 0 : (int64_t)limit;
}
