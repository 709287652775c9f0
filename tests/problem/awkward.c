/* Problems at the edges of the definitions. */
#include "support.h"

#define ABC "features: {a: [1, 0, 0], b: [0, 1, 0], c: [0, 0, 1]}\n"

static const struct {
    const char *text;
    triad_verdict verdict;
    double share[3], truth[3];
} CASES[] = {
    /* periodic */
    {"gamma: 0.5\n" ABC "start: a\ntransitions: [{from: a, to: b, reward: 7}, {from: b, to: c}, {from: c, to: a}]",
     TRIAD_STABLE,
     {1 / 3.0, 1 / 3.0, 1 / 3.0},
     {8, 2, 4}},
    /* two closed classes, weighted by the chance of entering them */
    {"gamma: 0.5\n" ABC "start: a\ntransitions: [{from: a, to: b, probability: 0.25}, {from: a, to: c, "
     "probability: 0.75}, {from: b, to: b, reward: 1}, {from: c, to: c}]",
     TRIAD_STABLE,
     {0, 0.25, 0.75},
     {0.25, 2, 0}},
    /* an unreachable state */
    {"gamma: 0.5\n" ABC
     "start: a\ntransitions: [{from: a, to: b}, {from: b, to: end, reward: 2}, {from: c, to: a}]",
     TRIAD_STABLE,
     {0.5, 0.5, 0},
     {1, 2, 0.5}},
    /* gamma = 0, and thirds that are rounded */
    {"gamma: 0\n" ABC "transitions: [{from: any, to: a, probability: 0.333, reward: 3}, {from: any, to: b, "
     "probability: 0.333}, {from: any, to: c, probability: 0.333}]",
     TRIAD_STABLE,
     {1 / 3.0, 1 / 3.0, 1 / 3.0},
     {1, 1, 1}},
    /* gamma = 1 with an end, and with neither an end nor rewards */
    {"gamma: 1\nfeatures: {a: 1}\ntransitions: [{from: a, to: [a, end], reward: 1}]", TRIAD_STABLE, {1}, {2}},
    {"gamma: 1\nfeatures: {a: 1}\ntransitions: [{from: a, to: a}]", TRIAD_MARGINAL, {1}, {0}},
    /* all features zero */
    {"gamma: 0.5\nfeatures: {a: [0, 0]}\ntransitions: [{from: a, to: a, reward: 1}]", TRIAD_MARGINAL, {1}, {2}},
};

TEST_EACH(an_awkward_problem_gets_the_right_answer, TRIAD_COUNT(CASES))
{
    const triad_settings s = settings_for(CASES[i].text, "runs=2");
    const triad_values *values = KEEP(triad_evaluate(s, NULL, no_error));
    for (int state = 0; state < values->count; state++) {
        ASSERT_WITHIN(values->share[state], CASES[i].share[state], 1e-12);
        ASSERT_WITHIN(values->truth[state], CASES[i].truth[state], 1e-12);
    }
    const triad_analysis *a = KEEP(triad_analyze(s, TRIAD_EXPLAIN | TRIAD_THRESHOLDS, no_error));
    ck_assert_int_eq(a->verdict, CASES[i].verdict);
    for (int cell = 0; cell < 8; cell++) {
        ck_assert(final_error(triad_ablation_cell(s, cell).settings) < 10);
    }
}

TEST(rewards_that_never_end_have_no_undiscounted_value)
{
    triad_error error = {0};
    ck_assert_ptr_null(triad_run(
        settings_for("gamma: 1\nfeatures: {a: 1}\ntransitions: [{from: a, to: a, reward: 1}]", ""), &error));
    ASSERT_HAS(error.message, "rewards go on for ever");
}

/* A ring on which each step pays 1, so that every value is 1 / (1 - gamma). */
static const char *ring(int states)
{
    struct text file = text_new(scope);
    text_add(&file, "gamma: 0.9\nfeatures:\n");
    for (int s = 0; s < states; s++) {
        text_add(&file, " %d: {x%d: 1}\n", s, s + 1);
    }
    text_add(&file, "transitions:\n");
    for (int s = 0; s < states; s++) {
        text_add(&file, "- {from: %d, to: %d, reward: 1}\n", s, (s + 1) % states);
    }
    return file.chars;
}

TEST(a_problem_too_large_for_theory_still_simulates)
{
    const triad_settings s = settings_for(ring(100000), "runs=1 steps=1 checkpoints=0");
    triad_error error = {0};
    ck_assert_ptr_null(triad_analyze(s, 0, &error));
    ASSERT_HAS(error.message, "'triad run' still simulates");
    ASSERT_DIGITS(final_error(s), 9, 7);
}

TEST(too_many_states_are_refused)
{
    triad_error error = {0};
    ck_assert_ptr_null(triad_problem_parse(ring(200001), &error));
    ASSERT_HAS(error.message, "limit of 200000");
}
