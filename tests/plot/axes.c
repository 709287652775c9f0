#include "plot/axes.h"
#include "support.h"

static const struct {
    triad_axis axis;
    const char *ticks;
} AXES_AND_TICKS[] = {
    {{"", TRIAD_LINEAR, -0.2, 0.2}, "−0.2|−0.1|0|0.1|0.2"},
    {{"", TRIAD_LINEAR, 0, 2e6}, "0|500,000|1 million|1.5 million|2 million"},
    {{"", TRIAD_LINEAR, 1000.5, 1002.5}, "1,000.5|1,001|1,001.5|1,002|1,002.5"},
    {{"", TRIAD_LINEAR, 0, 4e-9}, "0|10⁻⁹|2×10⁻⁹|3×10⁻⁹|4×10⁻⁹"},
    {{"", TRIAD_LOG, 1e-3, 1e9}, "0.001|1|1,000|1 million|1 billion"},
    {{"", TRIAD_LOG10, 0, 4000}, "1|10¹⁰⁰⁰|10²⁰⁰⁰|10³⁰⁰⁰|10⁴⁰⁰⁰"},
    {{"", TRIAD_SIGNED_LOG, -100, 1e4}, "−100|0|100|10,000"},
    {{.names = "rg|mine"}, "residual gradient|mine"},
};

TEST_EACH(ticks_are_written_as_people_read_numbers, TRIAD_COUNT(AXES_AND_TICKS))
{
    triad_figure *figure = figure_new(scope, "f", 1, "");
    const triad_panel *panel = triad_panel_add(figure, NULL, AXES_AND_TICKS[i].axis, (triad_axis){0});
    figure_fit(figure);
    const struct ticks ticks = ticks_of(panel, AXIS_X, 4);
    struct text text = text_new(scope);
    for (int k = 0; k < ticks.count; k++) {
        text_join(&text, "|", "%s", ticks.at[k].label);
    }
    ck_assert_str_eq(text.chars, AXES_AND_TICKS[i].ticks);
}

static triad_panel *panel_from(triad_figure *figure, const char *label, double from, double to)
{
    triad_panel *panel = triad_panel_add(figure, NULL, (triad_axis){"steps"}, (triad_axis){label, TRIAD_LOG});
    triad_series *series = triad_series_add(panel, NULL, TRIAD_LINE);
    triad_series_point(series, 0, from);
    triad_series_point(series, 1, to);
    return panel;
}

TEST(panels_of_one_quantity_share_an_axis_unless_given_their_own)
{
    triad_figure *figure = figure_new(scope, "f", 4, "");
    const triad_panel *rises = panel_from(figure, "error", 1, 1000);
    const triad_panel *falls = panel_from(figure, "error", 1, 0.01);
    const triad_panel *other = panel_from(figure, "size", 1, 10);
    triad_panel *own = panel_from(figure, "error", 1, 1e9);
    triad_panel_range(own, 1, 100);
    figure_fit(figure);
    ck_assert(rises->spans[AXIS_Y].low < -2 && falls->spans[AXIS_Y].high > 3 && falls->spans[AXIS_Y].high < 4);
    ck_assert_double_lt(other->spans[AXIS_Y].high, 2);
    ck_assert_double_eq(own->spans[AXIS_Y].high, 2);
}

TEST(a_fall_is_cut_at_a_millionth_in_the_picture_but_not_in_the_file)
{
    triad_figure *figure = figure_new(scope, "f", 1, "");
    const triad_panel *panel = panel_from(figure, "error", 100, 1e-40);
    triad_panel_note(figure->panels[0], 0.5, 1, "no data");
    triad_panel_arrow(figure->panels[0], 0, 1, 1, 1);
    ck_assert_str_eq(figure_files(figure, NULL).csv, "panel,series,steps,error\n1,,0,100\n1,,1,1e-40\n");
    ck_assert_double_eq(panel->spans[AXIS_Y].low, -4);
}

TEST(errors_on_a_linear_axis_are_not_logarithms)
{
    triad_figure *figure = figure_new(scope, "f", 1, "");
    triad_panel *panel = triad_panel_add(figure, NULL, (triad_axis){0}, (triad_axis){0});
    const triad_curve *curve = run(settings_for("baird", "expected steps=10"));
    const triad_series *series = triad_panel_measure(panel, NULL, curve, TRIAD_WEIGHT_NORM);
    ASSERT_DIGITS(series->points->y, sqrt(7 + 10 * 10), 9);
}
