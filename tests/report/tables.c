#include "base/ascii.h"
#include "report/result.h"
#include "support.h"

TEST(a_table_is_filled_once_and_worded_three_ways)
{
    triad_table *table = table_new(scope, "t", "", NULL);
    table_column(table, "alpha", "step size α");
    table_column(table, "state", "state");
    table_column(table, "margin", NULL);
    table_column(table, NULL, "note");
    table_column(table, "error", "error");
    TABLE_PUT(table, cell_said(cell_number(0.125), "1/8"), cell_text("α|β"), cell_number(-1.0 / 3));
    TABLE_PUT(table, cell_words("best"), cell_number(1634567.25));
    TABLE_PUT(table, cell_count(20000), cell_words("w₈"), cell_number(NAN), cell_text(NULL), cell_power(400));
    ck_assert_str_eq(table_csv(table), "alpha,state,margin,error\n"
                                       "0.125,α|β,-0.3333333333,1634567.25\n"
                                       "20000,w8,,1e+400\n");
    ck_assert_str_eq(table_text(table), "  step size α  state  note  error\n"
                                        "  1/8          α|β    best  1.635e+06\n"
                                        "  20,000       w₈           1e+400\n");
    ck_assert_int_eq(table_page_row(table, 1).count, 4);
    ck_assert_str_eq(table_page_row(table, 1).at[3], "1.6 million");
}

TEST(a_row_of_words_reaches_a_spreadsheet_as_it_was_meant)
{
    triad_table *table = table_new(scope, "t", "", "λ|best α|part|error");
    triad_table_row(table, "−0.5|1/8|+ replay|2.3 × 10²²");
    triad_table_row(table, "0.50|2^-5|θ → 2θ|=1+1");
    ck_assert_str_eq(table_csv(table), "lambda,best alpha,part,error\n"
                                       "-0.5,0.125,plus replay,2.3e22\n"
                                       "0.50,0.03125,theta -> 2theta,'=1+1\n");
    ck_assert_str_eq(table_page_row(table, 1).at[1], "1/8");
}

TEST(powers_and_foreign_letters_keep_their_meaning_in_ascii)
{
    ck_assert_str_eq(ascii_words(scope, "α = 10⁻⁷, 110², 2⁻³, é"), "alpha=1e-7, 110^2, 2^-3, é");
}

TEST(a_long_last_column_is_wrapped_to_the_terminal)
{
    triad_table *table = table_new(scope, NULL, NULL, "rule|note");
    TABLE_ROW(table, "TD", TEXT("%060d %060d", 1, 2));
    ck_assert_str_eq(table_text(table), TEXT("  rule  note\n  TD    %060d\n        %060d\n", 1, 2));
}

static struct result result_named(const char *name)
{
    struct result result = result_new(scope);
    result.topic = (triad_topic){name, "Where?"};
    result.folder = TEXT("%s-result", write_file(name, ""));
    result.command = "make";
    result.draws = false;
    result.owns_folder = true;
    return result;
}

static const char *written(const struct result *result, const char *name)
{
    return text_read_file(scope, TEXT("%s/%s", result->folder, name), 1 << 20).chars;
}

TEST(a_cell_links_to_its_own_row_however_long_that_table_is)
{
    struct result result = result_named("links");
    triad_table *summary = result_add_table(&result, table_new(scope, "summary", "In short.", "a|b|c"));
    triad_table *proof = result_add_table(&result, table_new(scope, "proof", "At length.", "case"));
    for (int row = 1; row <= 70; row++) {
        ck_assert_int_eq(triad_table_row(proof, "case %d", row), row);
    }
    triad_table_row(summary, "[x](#y)|<first>|last");
    triad_table_link_row(summary, 2, proof, 1);
    triad_table_link_row(summary, 3, proof, 70);
    result_write(&result);

    ASSERT_HAS(written(&result, "index.html"), "<a href=\"index.html#table-proof-row-1\">&lt;first&gt;</a>");
    ASSERT_HAS(written(&result, "index.html"), "<tr id=\"table-proof-row-70\"><td data-column=\"case\">case 70<");
    ASSERT_HAS(written(&result, "README.md"), "| <a id=\"table-proof-row-70\"></a> case 70 |");
    ASSERT_HAS(written(&result, "summary.md"), "| [last](README.md#table-proof-row-70) |");
    ASSERT_HAS(written(&result, "summary.tex"), "\\raggedright last \\tabularnewline");
    ck_assert_str_eq(written(&result, "summary.csv"), "a,b,c\n[x](#y),<first>,last\n");
}

TEST(a_page_lists_its_runs_unless_they_are_very_many)
{
    struct result result = result_named("runs");
    const triad_curve *curve = run(settings_for("baird", "steps=10"));
    result_add_run(&result, curve->settings, curve);
    result_write(&result);
    ASSERT_HAS(written(&result, "README.md"), "    triad run baird ");
    for (int more = 0; more < 100; more++) {
        result_add_run(&result, curve->settings, curve);
    }
    result_write(&result);
    ASSERT_HAS(written(&result, "README.md"), "`result.json` has the command of each of the 101 runs.");
    ck_assert_ptr_null(strstr(written(&result, "README.md"), "triad run"));
}

TEST(a_caption_says_that_panels_have_their_own_scales)
{
    struct result result = result_named("scales");
    triad_figure *figure = result_add_figure(&result, figure_new(scope, "f", 2, "Apart"));
    for (int power = 0; power <= 3; power += 3) {
        triad_panel *panel = triad_panel_add(figure, NULL, (triad_axis){"x"}, (triad_axis){"y"});
        triad_series_point(triad_series_add(panel, NULL, TRIAD_POINTS), 0, pow(10, power));
    }
    result_write(&result);
    ASSERT_HAS(written(&result, "README.md"), "each has its own vertical scale");
}
