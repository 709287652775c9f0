/* Spectra and thresholds that were worked out independently, by closed forms and root finding. */
#include "support.h"

TEST(the_spectrum_of_baird)
{
    const triad_analysis *a = analyze(settings_for("baird", ""));
    ck_assert_int_eq(a->rank, 7);
    ASSERT_DIGITS(a->eigenvalues[0][0], -0.2392504642, 10);
    ASSERT_DIGITS(a->eigenvalues[1][0], -0.02217810723, 10);
    ASSERT_DIGITS(a->eigenvalues[6][0], 4.0 / 7, 12);
    ASSERT_DIGITS(a->growth, 0.002389647, 7);
    ASSERT_DIGITS(analyze(settings_for("baird", "gamma=15/17"))->eigenvalues[0][1], 0.2498499, 7);
    ck_assert_int_eq(analyze(settings_for("baird", "gamma=15/17"))->verdict, TRIAD_MARGINAL);
}

static const struct {
    const char *problem, *options;
    double margin;
    int digits;
} MARGINS[] = {
    {"baird", "rule=gtd", 8.859e-6, 4},
    {"baird", "rule=gtd2", 2.375e-5, 4},
    {"baird", "rule=tdc", 2.377e-5, 4},
    {"baird", "rule=tdrc", 8.504e-4, 4},
    {"baird", "rule=htd", -0.1133, 4},
    {"baird", "rule=htd eta=10", 2.776e-5, 4},
    {"baird", "n-step=inf", 2.0 / 7, 12},
    {"baird", "rule=residual", 2.374e-5, 4},
    {"baird", "rule=etd", 4.0 / 7, 10},
    {"baird", "rule=tb lambda=1", -0.230631, 6},
    {"baird", "rule=vtrace_clip", -0.034179, 5},
    {"baird", "rule=fvi", 0.01, 10},
    {"baird", "n-step=12", -0.004895916, 7},
    {"baird", "n-step=13", 0.005867329, 7},
    {"baird", "target-period=10", 1 - 1.018918, 5},
    {"baird", "target-period=100", 1 - 0.9797971, 5},
    {"baird", "target-period=500", 1 - 0.9887037, 5},
    {"baird", "gamma=0.95 alpha=0.999 target-period=2", 1 - 0.9884244, 5},
    {"baird", "gamma=0.95 alpha=0.999 target-period=3", 1 - 0.8230382, 6},
    {"theta-2theta", "rule=etd", 3.4, 12},
    {"theta-2theta", "target-period=1e6", -0.08, 9},
    {"star-5", "", 0.013, 7},
    {"star-6", "", -0.07083333, 7},
    {"star-8", "", -0.3387979, 7},
    {"star-11", "", -0.5179404, 7},
    {"star-101", "", -0.9300715, 7},
    {"boyan-chain", "", 0.05122425, 7},
    {"walk-tabular", "", 0.03084724, 7},
    {"walk-inverted", "", 0.02006765, 7},
    {"walk-dependent", "", 0.0987055, 6},
    {"collision", "", 0.03616398, 7},
    {"tsitsiklis-van-roy", "", 1 - 1.1088, 10},
    {"tsitsiklis-van-roy", "gamma=0.85", 1 - 0.952, 10},
};

TEST_EACH(a_margin_matches, TRIAD_COUNT(MARGINS))
{
    const triad_analysis *a = analyze(settings_for(MARGINS[i].problem, MARGINS[i].options));
    ASSERT_DIGITS(a->margin, MARGINS[i].margin, MARGINS[i].digits);
    ck_assert_int_eq(a->verdict, MARGINS[i].margin > 0 ? TRIAD_STABLE : TRIAD_DIVERGES);
}

static const struct {
    const char *problem, *options, *dial;
    double critical;
} THRESHOLDS[] = {
    {"baird", "", "gamma", 15.0 / 17},
    {"baird", "", "lambda", 61.0 / 66},
    {"baird", "", "n_step", 13},
    {"baird", "", "on_policy", 183.0 / 218},
    {"baird", "", "tabular", 183.0 / 284},
    {"baird", "", "l2", 0.2392505},
    {"baird", "", "mix", 0.104730},
    {"baird", "", "target_period", 77},
    {"baird", "alpha=0.001", "target_period", 766},
    {"baird", "rule=etd_beta", "beta", 0.839450},
    {"theta-2theta", "", "gamma", 5.0 / 6},
    {"theta-2theta", "", "lambda", 4.0 / 9},
    {"theta-2theta", "", "n_step", 2},
    {"theta-2theta", "", "on_policy", 1.0 / 3},
    {"theta-2theta", "", "tabular", 4.0 / 15},
    {"theta-2theta", "", "l2", 0.2},
    {"theta-2theta", "", "target_period", NAN},
    {"theta-2theta-episodic", "", "gamma", 0.7},
    {"theta-2theta-episodic", "", "lambda", 2.0 / 9},
    {"theta-2theta-episodic", "", "n_step", 2},
    {"theta-2theta-episodic", "", "on_policy", 0.1},
    {"w-2w", "", "gamma", 0.5},
    {"baird-1995", "", "gamma", 14.0 / 15},
    {"star-21", "", "gamma", 29.0 / 45},
    {"tsitsiklis-van-roy", "", "gamma", 5 / 5.6},
};

TEST_EACH(a_threshold_is_found_to_a_millionth, TRIAD_COUNT(THRESHOLDS))
{
    const double found =
        threshold_of(settings_for(THRESHOLDS[i].problem, THRESHOLDS[i].options), THRESHOLDS[i].dial);
    if (isnan(THRESHOLDS[i].critical)) {
        ck_assert_double_nan(found);
    } else {
        ASSERT_WITHIN(found, THRESHOLDS[i].critical, 1e-6);
    }
}

static const char *const EDGES[][2] = {{"target-rate=0.019796", "target-rate=0.019797"},
                                       {"rule=tdrc beta=14.5214", "rule=tdrc beta=14.5216"},
                                       {"target-rate=0.001", "target-rate=0.001 l2=0.1"}};

TEST_EACH(the_verdict_changes_at_a_known_edge, TRIAD_COUNT(EDGES))
{
    ck_assert_int_eq(analyze(settings_for("baird", EDGES[i][0]))->verdict, TRIAD_STABLE);
    ck_assert_int_eq(analyze(settings_for("baird", EDGES[i][1]))->verdict, TRIAD_DIVERGES);
}

TEST(the_limit_keeps_what_the_features_cannot_see)
{
    const double unseen[] = {1, 1, 1, 1, 1, 1, 4, -2};
    const triad_analysis *a = analyze(settings_for("baird", "rule=etd"));
    for (int k = 0; k < 8; k++) {
        ASSERT_DIGITS(a->limit[k], 22.0 / 13 * unseen[k], 10);
    }
    ASSERT_WITHIN(a->limit_rmsve, 0, 1e-10);
}

TEST(the_escape_is_where_the_run_goes_and_the_pushes_add_up)
{
    const triad_analysis *a = analyze(settings_for("baird", ""));
    const triad_checkpoint end = run(settings_for("baird", "expected steps=2e4"))->final;
    double sum = 0;
    for (int k = 0; k < 8; k++) {
        ASSERT_WITHIN(a->escape[k], end.weights_mean[k] / pow(10, end.log10_norm.median), 1e-9);
    }
    for (int k = 0; k < a->push_count; k++) {
        sum += a->pushes[k].push;
    }
    ASSERT_DIGITS(sum, -a->margin, 10);
    ck_assert_str_eq(a->pushes->action, "solid");
}

TEST(the_largest_safe_step_is_the_edge_of_convergence)
{
    const triad_settings s = settings_for("walk-dependent", "expected steps=1e5");
    const double most = analyze(s)->max_alpha;
    ck_assert(final_norm(with(s, TEXT("alpha=%g", 0.999 * most))) < 1);
    ck_assert(final_norm(with(s, TEXT("alpha=%g", 1.001 * most))) > 1e6);
}

TEST(the_exact_moments_of_baird)
{
    const triad_moments *m = KEEP(triad_exact_moments(settings_for("baird", "checkpoints=0"), no_error));
    ASSERT_DIGITS(m->mean[0], 113.3221, 7);
    ASSERT_DIGITS(m->mean[6], 6.818048, 7);
    ASSERT_DIGITS(m->mean[7], 331.60236, 8);
    ASSERT_DIGITS(m->sd[7], 69.8445, 6);
}

TEST(three_verdicts_can_disagree)
{
    const triad_settings s = settings_for("baird", "gamma=0.85 alpha=0.03 steps=40000 runs=64");
    const triad_moments *m = KEEP(triad_exact_moments(s, no_error));
    ASSERT_WITHIN(m->of_mean.rate, -0.0013, 5e-5);
    ASSERT_WITHIN(m->of_root_mean_square.rate, 0.00004, 5e-6);
    ASSERT_WITHIN(triad_typical_growth(s, no_error).rate, -0.0007, 1e-4);
}

TEST_EACH(typical_growth_matches_its_closed_form, 2)
{
    const double alpha = i ? 0.7 : 0.1;
    const triad_growth growth =
        triad_typical_growth(settings_for("theta-2theta", TEXT("alpha=%g steps=2e4", alpha)), no_error);
    ASSERT_WITHIN(growth.rate, log((1 + 1.6 * alpha) * (1 - 0.8 * alpha)) / 4, 2 * (growth.high - growth.rate));
    ck_assert_int_eq(growth.verdict, i ? TRIAD_STABLE : TRIAD_DIVERGES);
}
