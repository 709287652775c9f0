/* The 24 cells of the headline, in the order of triad_ablation_cell. */
#include "support.h"

static const char *const PROBLEMS[] = {"baird", "theta-2theta", "theta-2theta-episodic"};
static const double MARGINS[3][8] = {
    {-0.23925, 0.00571429, 0.285714, 0.00571429, 0.00142857, 0.00142857, 0.142857, 0.00142857},
    {-0.2, 0.34, 2.5, 3.85, 0.05, 0.05, 0.5, 0.05},
    {-0.363636, 1.6, 1.27273, 2.5, 0.0909091, 0.5, 0.0909091, 0.5}};
static const double NORMS[3][8] = {
    {436.856, 9.48843, 8.63299, 8.81535, 26.4876, 13.2825, 3.36875, 7.24424},
    {7.37431, 0.0331805, 1.01068e-11, 8.89792e-18, 1.71061, 1.3009, 0.0148787, 0.606455},
    {37.7041, 9.88777e-8, 2.73615e-6, 1.01068e-11, 1.139, 0.0681525, 0.805448, 0.0148787}};
static const double LATER_NORMS[8] = {1.07269e12, 8.63034, 8.62911, 8.67849, 27.5225, 9.86166, 8.70342e-6, 6.37022};
static const double LATER_ERRORS[8] = {1.42334e12, 0.13158, 0, 0.795693, 10.4025, 3.72736, 3.28958e-6, 2.40772};

TEST_EACH(a_cell_has_its_margin_and_norm, 24)
{
    const triad_settings s = triad_ablation_cell(settings_for(PROBLEMS[i / 8], ""), i % 8).settings;
    ASSERT_DIGITS(analyze(s)->margin, MARGINS[i / 8][i % 8], 6);
    ck_assert_int_eq(analyze(s)->verdict, i % 8 ? TRIAD_STABLE : TRIAD_DIVERGES);
    ASSERT_DIGITS(final_norm(with(s, "expected")), NORMS[i / 8][i % 8], 6);
    ASSERT_WITHIN(log(final_norm(with(s, "runs=200")) / NORMS[i / 8][i % 8]), 0, 0.4);
}

TEST_EACH(a_cell_of_baird_settles, 8)
{
    const triad_settings s = triad_ablation_cell(settings_for("baird", "expected steps=1e4"), i).settings;
    ASSERT_DIGITS(final_norm(s), LATER_NORMS[i], 6);
    ASSERT_WITHIN(final_error(s), LATER_ERRORS[i], 6e-6 * LATER_ERRORS[i] + 1e-11);
    ck_assert(i == 0 || final_error(with(s, "steps=1e7")) < 1e-11);
}

TEST(the_other_meanings_of_on_policy)
{
    const triad_settings s = settings_for("baird", "expected");
    const triad_settings follows_target = varied(s, "behaviour: solid\nerror_weights: uniform");
    ASSERT_DIGITS(analyze(follows_target)->margin, 0.05, 10);
    ASSERT_DIGITS(analyze(follows_target)->limit_rmsve, 1.66648, 6);
    ASSERT_DIGITS(final_norm(varied(s, "target: {dashed: 6/7, solid: 1/7}")), 8.71018, 6);
}
