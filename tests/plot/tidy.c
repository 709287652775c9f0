#include "plot/figure.h"
#include "support.h"

static const char *csv_of(triad_figure *figure)
{
    return figure_files(figure, NULL).csv;
}

static triad_series *series_in(triad_figure *figure, triad_axis x, triad_axis y)
{
    return triad_series_add(triad_panel_add(figure, NULL, x, y), "td", TRIAD_POINTS);
}

TEST(a_figures_file_has_names_and_values_and_its_script_the_places)
{
    triad_figure *figure = figure_new(scope, "f", 1, "");
    triad_series *series = series_in(figure, (triad_axis){"discount γ", .names = "0.9|0.99"},
                                     (triad_axis){"error (RMSVE)", TRIAD_LOG10});
    triad_series_point(series, -0.15, 2);
    triad_series_point(series, 0.85, 400);
    ck_assert_str_eq(csv_of(figure), "panel,series,discount_gamma,error,log10_error\n"
                                     "1,TD,0.9,100,2\n"
                                     "1,TD,0.99,inf,400\n");
    ASSERT_HAS(figure_files(figure, NULL).script, "same(cell, \"0.99\") ? 0.85");
}

TEST(a_column_holds_one_quantity)
{
    triad_figure *figure = figure_new(scope, "f", 1, "");
    triad_series_point(series_in(figure, (triad_axis){"error (a)"}, (triad_axis){"series"}), 1, 2);
    triad_series_point(series_in(figure, (triad_axis){"error (b)"}, (triad_axis){"error (a)"}), 3, 4);
    triad_series_point(series_in(figure, (triad_axis){"誤差"}, (triad_axis){"error (a)"}), 5, 6);
    triad_series_point(series_in(figure, (triad_axis){"w"}, (triad_axis){"w"}), 7, 8);
    ck_assert_str_eq(csv_of(figure), "panel,series,error,series_value,error_2,x,w,w_2\n"
                                     "1,TD,1,2,,,,\n"
                                     "2,TD,4,,3,,,\n"
                                     "3,TD,6,,,5,,\n"
                                     "4,TD,,,,,7,8\n");
}

TEST(a_label_stays_one_cell_of_text)
{
    triad_figure *figure = figure_new(scope, "f", 1, "");
    triad_panel *panel = triad_panel_add(figure, "=1+1", (triad_axis){.names = "\"a\", b"}, (triad_axis){0});
    triad_series_point(triad_series_add(panel, "c, \"d\"", TRIAD_LINE), 0, 1);
    ck_assert_str_eq(csv_of(figure), "panel,series,name,y\n'=1+1,\"c, \"\"d\"\"\",\"\"\"a\"\", b\",1\n");
}

static triad_panel *plain_panel(void)
{
    return triad_panel_add(figure_new(scope, "f", 1, ""), NULL, (triad_axis){0}, (triad_axis){0});
}

TEST(triads_own_names_are_ascii_and_need_no_apostrophe)
{
    triad_panel *panel = plain_panel();
    triad_series_point(triad_series_add(panel, "α = 0.01", TRIAD_LINE), 0, 1);
    triad_series_point(triad_series_add(panel, "+ replay", TRIAD_LINE), 0, 2);
    ck_assert_str_eq(csv_of(panel->figure), "panel,series,x,y\n1,alpha=0.01,0,1\n1,plus replay,0,2\n");
}

TEST(what_only_helps_the_eye_has_no_rows)
{
    triad_panel *panel = plain_panel();
    triad_panel_range(panel, 0, 3);
    triad_series_point(triad_series_add(panel, "guide", TRIAD_GUIDE), 0, 1);
    triad_series_point(triad_series_add(panel, "best", TRIAD_RINGS), 0, 1);
    triad_panel_mark(panel, 1, "mark");
    triad_panel_level(panel, 1, "level");
    triad_series *line = triad_series_add(panel, "broken", TRIAD_LINE);
    triad_series_point(line, 0, 1);
    triad_series_point(line, 1, NAN);
    triad_series_point(line, 2, 179);
    ck_assert_str_eq(csv_of(panel->figure), "panel,series,x,y,part\n1,broken,0,1,1\n1,broken,2,179,2\n");
}

TEST(a_curve_keeps_its_name_where_its_colour_changes)
{
    triad_panel *panel = plain_panel();
    triad_series *line = triad_series_add(panel, "runs", TRIAD_LINE);
    triad_series_tone_onward(line, TRIAD_SETTLING);
    triad_series_point(line, 0, 1);
    triad_series_point(line, 1, 2);
    triad_series_tone_onward(line, TRIAD_DIVERGING);
    triad_series_point(line, 2, 3);
    ck_assert_str_eq(csv_of(panel->figure), "panel,series,x,y\n1,runs,0,1\n1,runs,1,2\n1,runs,2,3\n");
    ASSERT_HAS(figure_files(panel->figure, NULL).script, "every ::0::1 using ($1):(near($2)) with lines lt 22");
    ASSERT_HAS(figure_files(panel->figure, NULL).script, "every ::1::2 using ($1):(near($2)) with lines lt 21");
}

TEST(columns_say_which_weight_and_which_settings)
{
    triad_figure *figure = figure_new(scope, "f", 1, "");
    triad_panel *panel = triad_panel_of(figure, NULL, TRIAD_WEIGHTS);
    triad_panel_curve(panel, NULL, run(settings_for("baird", "expected steps=1 alpha=0.125")));
    triad_panel_curve(panel, NULL, run(settings_for("baird", "expected steps=1 alpha=0.5")));
    ASSERT_HAS(csv_of(figure), "panel,series,weight,alpha,step,weight_value\n1,w1,w1,0.125,0,1\n");
    ASSERT_HAS(csv_of(figure), "\n1,w7,w7,0.5,0,10\n");
}

TEST(a_quantity_has_one_column)
{
    triad_figure *figure = figure_new(scope, "f", 1, "");
    triad_panel *by_size = triad_panel_add(figure, "a", (triad_axis){"step size"}, (triad_axis){"error"});
    triad_series *ends = triad_series_add(by_size, "ends", TRIAD_PATH);
    const triad_curve *curve = NULL;
    for (int k = 1; k <= 2; k++) {
        curve = run(settings_for("baird", TEXT("expected steps=1 alpha=0.%d", k)));
        triad_series_run(ends, curve);
        triad_series_point(ends, curve->settings.alpha, k);
    }
    triad_panel *by_time = triad_panel_add(figure, "b", (triad_axis){"updates"}, (triad_axis){"error"});
    triad_series *last = triad_series_add(by_time, "last", TRIAD_LINE);
    triad_series_run(last, curve);
    triad_series_point(last, 5, 3);
    ck_assert_str_eq(csv_of(figure),
                     "panel,series,step_size,error,step\na,ends,0.1,1,\na,ends,0.2,2,\nb,last,0.2,3,5\n");
}
