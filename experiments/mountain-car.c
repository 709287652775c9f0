/* Q-learning from a random driver's data on Mountain Car: how far its values stray, and how well its policy drives.
 */
#include "triad.h"

#include <gsl/gsl_statistics_double.h>
#include <string.h>

enum {
    SIDE = 128, /* of the grid */
    MOST_RUNS = 24,
    PATIENCE = 1000, /* steps, after which a drive is cut off */
    STARTS = 40
};

struct learner {
    const char *label;
    const triad_curve *curve;
    double steps[MOST_RUNS], real_steps[MOST_RUNS]; /* to the goal, for each run's greedy policy */
};

/* The book's car, with no grid. It takes the action of the nearest grid point. */
static int drive_real_car(const triad_policy *policy, double x)
{
    double v = 0;
    int steps = 0;
    for (; x < 0.5 && steps < PATIENCE; steps++) {
        const int column = (int)fmin(round((x + 1.2) / 1.7 * (SIDE - 1)), SIDE - 2);
        const char *action = policy->actions[column * SIDE + (int)round((v + 0.07) / 0.14 * (SIDE - 1))];
        const int push = (strcmp(action, "forward") == 0) - (strcmp(action, "reverse") == 0);
        v = fmax(-0.07, fmin(v + 0.001 * push - 0.0025 * cos(3 * x), 0.07));
        x = fmax(x + v, -1.2);
        v = x > -1.2 ? v : 0;
    }
    return steps;
}

static void try_policy(long run, void *context, triad_error *error)
{
    struct learner *learner = context;
    const triad_policy *policy =
        triad_greedy_policy(learner->curve->settings, learner->curve->outcomes[run].weights, PATIENCE, error);
    if (policy) {
        learner->steps[run] = policy->steps;
        for (int k = 0; k < STARTS; k++) {
            learner->real_steps[run] += drive_real_car(policy, -0.6 + 0.2 * (k + 0.5) / STARTS) / (double)STARTS;
        }
    }
    triad_free(policy);
}

static struct learner learn(triad_study *study, const char *label, triad_settings s, int64_t steps)
{
    s.steps = triad_study_is_full(study) ? 20000000 : steps;
    s.record_every = s.steps;
    struct learner learner = {label, triad_study_run(study, s)};
    triad_study_each(study, s.runs, try_policy, &learner);
    return learner;
}

static double median_of(const double *values, int64_t count)
{
    double copy[MOST_RUNS];
    memcpy(copy, values, sizeof copy);
    return gsl_stats_median(copy, 1, (size_t)count);
}

static double typical_steps(const struct learner *learner)
{
    return median_of(learner->steps, learner->curve->runs);
}

static bool has_soared(const triad_curve *curve)
{
    const triad_checkpoint *halfway = &curve->checkpoints[curve->count / 2];
    return curve->final.log10_rmsve.low > fmax(curve->checkpoints->log10_rmsve.high, halfway->log10_rmsve.high);
}

static void draw(triad_figure *figure, const struct learner *learners, int count, double best)
{
    triad_panel *errors = triad_panel_of(figure, "The values, while learning", TRIAD_VALUE_ERROR);
    triad_panel *policies =
        triad_panel_add(figure, "Each run's final policy: a large\nerror need not mean a bad one",
                        (triad_axis){"value error at the end", TRIAD_LOG10},
                        (triad_axis){"steps to the goal", .high = 1.2 * PATIENCE});
    triad_panel_level(policies, best, "best possible");
    triad_panel_level(policies, PATIENCE, "did not arrive");
    for (const struct learner *l = learners; l < learners + count; l++) {
        const triad_tone tone = has_soared(l->curve) ? TRIAD_DIVERGING : TRIAD_SETTLING;
        triad_series_tone(triad_panel_curve(errors, l->label, l->curve), tone);
        triad_series *dots = triad_series_add(policies, l->label, TRIAD_POINTS);
        triad_series_tone(dots, tone);
        triad_series_run(dots, l->curve);
        for (int run = 0; run < l->curve->runs; run++) {
            triad_series_point(dots, l->curve->outcomes[run].log10_rmsve, l->steps[run]);
        }
    }
}

int main(int argc, char **argv)
{
    triad_study *study =
        triad_study_open((triad_topic){"mountain-car", "Does divergence ruin the policy?", 840}, argc, argv);
    triad_settings s =
        triad_study_vary(study, triad_study_problem(study, "mountain-car"), "features: polynomial 2");
    triad_set(&s, "epsilon", "none", triad_study_error(study));
    s.rule = "q";
    s.alpha = 0.02;
    s.runs = triad_study_is_full(study) ? MOST_RUNS : 8;
    s.checkpoints = 40;
    s.skip_rmspbe = true;
    enum { SARSA, DISCOUNTED, UNDISCOUNTED, LEARNERS };
    struct learner learners[LEARNERS];
    learners[UNDISCOUNTED] = learn(study, "Q-learning, γ = 1", s, 2000000);
    const triad_policy *any =
        triad_study_keep(study, triad_greedy_policy(s, learners[UNDISCOUNTED].curve->outcomes->weights, 0,
                                                    triad_study_error(study)));
    s.gamma = 0.99;
    learners[DISCOUNTED] = learn(study, "Q-learning, γ = 0.99", s, 8000000);
    s.rule = "sarsa";
    learners[SARSA] = learn(study, "Sarsa", s, 2000000);

    triad_figure *figure = triad_figure_add(
        study, "mountain-car", 2, "On a gridded Mountain Car, a policy can be good even when its values soar");
    triad_figure_subtitle(figure, "A %d × %d grid; quadratic features, learned from a random driver", SIDE, SIDE);
    triad_figure_footnote(figure,
                          "Sarsa, at γ = 0.99, learns the values of the random driver, not the best one. A drive "
                          "is cut off after %s steps.",
                          triad_study_number(study, PATIENCE));
    triad_figure_caption(
        figure, "Left, the error in the action values. Right, the steps that each run's greedy policy expects "
                "to take. Sarsa learns the random driver's own values, so it is on-policy. The task is Example "
                "10.1 of {@sutton2018reinforcement}; the grid, features and settings are ours.");
    draw(figure, learners, LEARNERS, -any->best_return);

    triad_table *table =
        triad_table_add(study, "car-policies",
                        "The median run's steps to the goal, on the grid and with the same policies in "
                        "the book's continuous car.",
                        "learner|value error|steps on the grid|steps in the continuous car");
    for (const struct learner *l = learners; l < learners + LEARNERS; l++) {
        triad_table_run(table, l->curve);
        triad_table_row(table, "%s|%.3g|%.0f|%.0f", l->label, pow(10, l->curve->final.log10_rmsve.median),
                        typical_steps(l), median_of(l->real_steps, s.runs));
    }

    const struct learner *q = &learners[DISCOUNTED];
    triad_study_claim(study, has_soared(q->curve) && typical_steps(q) < -2 * any->best_return,
                      "Not always. At γ = 0.99, Q-learning's values soar in every run, yet the median run's policy "
                      "reaches the goal in %.0f steps, where the best takes %.1f.",
                      typical_steps(q), -any->best_return);
    triad_study_claim(study,
                      has_soared(learners[UNDISCOUNTED].curve) &&
                          typical_steps(&learners[UNDISCOUNTED]) > 2 * typical_steps(q),
                      "At γ = 1 they soar far faster, and the median policy is ruined.");
    triad_study_claim(
        study, !has_soared(learners[SARSA].curve) && typical_steps(&learners[SARSA]) > typical_steps(q),
        "Nor do bounded values ensure a good policy: Sarsa's takes %.0f steps.", typical_steps(&learners[SARSA]));
    const size_t best = gsl_stats_min_index(q->steps, 1, (size_t)s.runs);
    const double real = median_of(q->real_steps, s.runs);
    triad_study_claim(
        study, fabs(q->real_steps[best] / q->steps[best] - 1) < 0.1 && real > typical_steps(q),
        "The car is on a grid, whose rounding adds noise and flatters a poor policy. In the book's "
        "continuous car, the best of Q-learning's policies at γ = 0.99 takes %.0f steps, not %.0f, but the "
        "median one takes %.0f.",
        q->real_steps[best], q->steps[best], real);
    return triad_study_close(study);
}
