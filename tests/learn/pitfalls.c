/* Mistakes that people have really made with Baird's star, each with its right value. */
#include "support.h"

TEST(the_ratio_is_0_or_7_and_scales_the_whole_error)
{
    const double x[] = {2, 0, 0, 0, 0, 0, 0, 1};
    const double hub[] = {0, 0, 0, 0, 0, 0, 1, 2};
    double w[] = {1, 1, 1, 1, 1, 1, 10, 1};
    triad_update(triad_defaults(NULL),
                 &(triad_transition){8, x, x, .reward = 5, .gamma = 0.99, .pi = 0, .mu = 6.0 / 7}, w, no_error);
    ck_assert(w[0] == 1 && w[7] == 1);
    triad_update(triad_defaults(NULL), &(triad_transition){8, x, hub, .gamma = 0.99, .pi = 1, .mu = 1.0 / 7}, w,
                 no_error);
    ASSERT_DIGITS(w[0], 2.2432, 12);
    ASSERT_DIGITS(w[7], 1.6216, 12);
}

TEST(q_learning_converges_with_features_blind_to_the_action)
{
    struct text rows = text_new(scope);
    text_add(&rows, "weights: [1, 1, 1, 1, 1, 1, 10, 1]\nfeatures:\n");
    for (int s = 1; s <= 7; s++) {
        text_add(&rows, "  s%d: {dashed: &r%d {x%d: %d, x8: %d}, solid: *r%d}\n", s, s, s, s < 7 ? 2 : 1,
                 s < 7 ? 1 : 2, s);
    }
    const triad_settings s = varied(settings_for("baird-q", "steps=1e4"), rows.chars);
    ck_assert_int_eq(analyze(s)->verdict, TRIAD_STABLE);
    ASSERT_WITHIN(final_norm(s), 8.65, 0.03);
}

TEST(five_states_are_stable_six_spiral_and_seven_do_not_turn)
{
    ck_assert_int_eq(analyze(settings_for("star-5", ""))->verdict, TRIAD_STABLE);
    ck_assert_ptr_nonnull(analyze(settings_for("star-6", ""))->escape_turn);
    const triad_analysis *seven = analyze(settings_for("star-7", ""));
    ck_assert(seven->escape && !seven->escape_turn);
}

TEST(the_gradient_correction_is_subtracted)
{
    const triad_curve *curve = run(settings_for("baird", "rule=tdc alpha=0.005 eta=10 expected"));
    ASSERT_DIGITS(curve->final.weights_mean[0], 2.135314, 7);
    ASSERT_DIGITS(curve->final.weights_mean[6], 6.628051, 7);
    ASSERT_DIGITS(curve->final.weights_mean[7], -2.337956, 7);
    ASSERT_DIGITS(pow(10, curve->final.log10_rmsve.median), 1.935465, 7);
    ASSERT_DIGITS(pow(10, curve->final.log10_rmspbe.median), 0.00737856, 6);
}

TEST(the_follow_on_trace_uses_the_previous_ratio)
{
    /* F is 1, then 3 and 3.7. Only the last row has a feature, so the weight moves by rho F. */
    const char *log = "x0,y0,reward,gamma,pi,mu\n0,0,0,1,1,0.5\n0,1,0,0.9,1,1\n1,0,1,0,0.25,0.5\n";
    const triad_learned *learned =
        KEEP(triad_learn(write_file("log.csv", log), settings_for(NULL, "rule=etd alpha=1 weights=0"), no_error));
    ASSERT_DIGITS(learned->weights[0], 0.5 * 3.7, 14);
}

TEST(expected_updates_are_synchronous)
{
    const double *w = run(settings_for("baird", "expected"))->final.weights_mean;
    for (int k = 1; k < 6; k++) {
        ASSERT_DIGITS(w[k], w[0], 15);
    }
}

TEST(the_target_policy_comes_from_the_table)
{
    const triad_settings s = settings_for("baird", "");
    ck_assert_int_eq(analyze(varied(s, "target: {solid: 0.6302, dashed: 0.3698}"))->verdict, TRIAD_STABLE);
    ck_assert_int_eq(analyze(varied(s, "target: {solid: 0.6304, dashed: 0.3696}"))->verdict, TRIAD_DIVERGES);
    ck_assert_int_eq(analyze(varied(s, "behaviour: {solid: 0.8623, dashed: 0.1377}"))->verdict, TRIAD_DIVERGES);
    ck_assert_int_eq(analyze(varied(s, "behaviour: {solid: 0.8624, dashed: 0.1376}"))->verdict, TRIAD_STABLE);
}

TEST(the_on_policy_switch_changes_the_state_distribution)
{
    const triad_values *values = KEEP(triad_evaluate(settings_for("baird", "on-policy"), NULL, no_error));
    ASSERT_DIGITS(values->share[0], 1.0 / 700, 13);
    ASSERT_DIGITS(values->share[6], 694.0 / 700, 13);
}

TEST(swapping_the_1_and_the_2_is_stable)
{
    const char *swapped =
        "features: {s1: {x1: 1, x8: 2}, s2: {x2: 1, x8: 2}, s3: {x3: 1, x8: 2}, s4: {x4: 1, x8: 2},"
        " s5: {x5: 1, x8: 2}, s6: {x6: 1, x8: 2}, s7: {x7: 2, x8: 1}}";
    ck_assert_int_eq(analyze(varied(settings_for("baird", ""), swapped))->verdict, TRIAD_STABLE);
}

TEST(a_short_plot_misleads_and_the_verdict_does_not)
{
    const triad_settings table = settings_for("baird", "tabular expected steps=2941");
    ASSERT_DIGITS(final_norm(table), 30.138, 5);
    ck_assert_int_eq(analyze(table)->verdict, TRIAD_STABLE);
    const triad_settings star = settings_for("baird", "gamma=0.9 expected");
    ASSERT_WITHIN(final_norm(with(star, "steps=500")), 38.9, 0.05);
    ASSERT_WITHIN(final_norm(star), 33.5, 0.05);
    ASSERT_WITHIN(final_norm(with(star, "steps=1e4")), 269, 0.5);
    ck_assert_int_eq(analyze(star)->verdict, TRIAD_DIVERGES);
}

TEST(one_run_is_no_result)
{
    const triad_band w8 = run(settings_for("baird", "runs=2000"))->final.weights[7];
    ASSERT_WITHIN(w8.low, 227, 9);
    ASSERT_WITHIN(w8.median, 324, 8);
    ASSERT_WITHIN(w8.high, 453, 20);
}
