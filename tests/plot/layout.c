#include "plot/axes.h"
#include "plot/palette.h"
#include "plot/sheet.h"
#include "support.h"

#include <gsl/gsl_rng.h>

enum { ON_PAGE, ON_PHONE };

static triad_figure *figure_of(int columns)
{
    return figure_new(scope, "f", columns,
                      "A title that is long enough to need several lines on a phone, and more");
}

static triad_panel *panel_in(triad_figure *figure, triad_scale scale)
{
    return triad_panel_add(figure, "a panel", (triad_axis){"steps"}, (triad_axis){"error", scale});
}

static triad_series *line_in(triad_panel *panel, const char *label, double from, double to)
{
    triad_series *series = triad_series_add(panel, label, TRIAD_LINE);
    for (int i = 0; i <= 20; i++) {
        triad_series_point(series, i, from + (to - from) * i / 20);
    }
    return series;
}

static struct sheet sheet_of(triad_figure *figure, bool is_phone)
{
    figure_fit(figure);
    figure_ink(figure);
    return layout_of(figure, is_phone);
}

static const char *text_of(const struct label *label)
{
    struct text text = text_new(scope);
    for (int i = 0; i < label->words.lines.count; i++) {
        text_join(&text, " ", "%s", label->words.lines.at[i]);
    }
    return text.chars;
}

/* The first that has these words, or NULL. */
static const struct label *label_with(const struct sheet *sheet, const char *words)
{
    for (int i = 0; i < sheet->label_count; i++) {
        if (strstr(text_of(&sheet->labels[i]), words)) {
            return &sheet->labels[i];
        }
    }
    return NULL;
}

static int key_size(const struct sheet *sheet)
{
    int size = 0;
    for (int i = 0; i < sheet->stroke_count; i++) {
        size += sheet->strokes[i].kind == SAMPLE;
    }
    return size;
}

static void release(void *random)
{
    gsl_rng_free(random);
}

static int below(gsl_rng *random, int count)
{
    return (int)gsl_rng_uniform_int(random, (unsigned long)count);
}

/* Lines wander from a common start, and some leave the panel. Their labels begin "p0s0", "p0s1" and so on. */
static triad_figure *random_figure(int seed)
{
    static const char *const ENDINGS[] = {"", " with words", " has a rather long label, as some do"};
    gsl_rng *random = scope_own(scope, gsl_rng_alloc(gsl_rng_mt19937), release);
    gsl_rng_set(random, (unsigned long)seed + 1);
    triad_figure *figure = figure_of(1 + below(random, 4));
    for (int p = 0, panels = 1 + below(random, 5); p < panels; p++) {
        triad_panel *panel = panel_in(figure, below(random, 2) ? TRIAD_LOG10 : TRIAD_LINEAR);
        triad_panel_range(panel, -5, 5);
        for (int s = 0, count = 1 + below(random, 7); s < count; s++) {
            const char *label = TEXT("p%ds%d%s", p, s, ENDINGS[below(random, 3)]);
            triad_series *series = triad_series_add(panel, label, below(random, 5) ? TRIAD_LINE : TRIAD_POINTS);
            const double slope = gsl_rng_uniform(random) - 0.5;
            double y = 0;
            for (int x = 0; x <= 20; x++) {
                triad_series_point(series, x, y);
                y += 1.5 * slope + gsl_rng_uniform(random) - 0.5;
            }
        }
        triad_panel_mark(panel, below(random, 21), "a mark");
        triad_panel_note(panel, below(random, 21), below(random, 11) - 5, "note %d", p);
    }
    return figure;
}

static bool overlap(struct box a, struct box b)
{
    return fmin(a.right, b.right) - fmax(a.left, b.left) > 0.01 &&
           fmin(a.bottom, b.bottom) - fmax(a.top, b.top) > 0.01;
}

TEST_EACH(no_words_overlap_or_leave_the_picture, 60)
{
    const struct sheet sheet = sheet_of(random_figure(i / 2), i % 2 ? ON_PHONE : ON_PAGE);
    for (const struct label *a = sheet.labels; a < sheet.labels + sheet.label_count; a++) {
        ck_assert_msg(a->box.left >= 0 && a->box.top >= 0 && a->box.right <= sheet.width &&
                          a->box.bottom <= sheet.height,
                      "'%s' leaves the picture", text_of(a));
        ck_assert_int_ge(a->words.font.size, 12);
        for (const struct label *b = sheet.labels; b < a; b++) {
            ck_assert_msg(!overlap(a->box, b->box), "'%s' lies on '%s'", text_of(a), text_of(b));
        }
    }
}

static void assert_clear_of(const struct label *label, const struct panel_frame *frame, const triad_series *line)
{
    const struct box box = frame->box;
    const struct span across = frame->panel->spans[AXIS_X];
    for (int k = 0; k < 200 * (line->count - 1); k++) {
        const struct point *p = &line->points[k / 200];
        const double part = k % 200 / 200.0;
        const double x =
            box.left + (p->x + part - across.low) / (across.high - across.low) * (box.right - box.left);
        const double y = box.bottom - (p->y + part * (p[1].y - p->y) + 5) / 10 * (box.bottom - box.top);
        if (y > box.top && y < box.bottom &&
            overlap(label->box, (struct box){x - 0.1, y - 0.1, x + 0.1, y + 0.1})) {
            ck_abort_msg("'%s' lies on the line '%s'", text_of(label), line->label);
        }
    }
}

TEST_EACH(every_series_is_named_and_no_name_lies_on_a_line, 40)
{
    const struct sheet sheet = sheet_of(random_figure(100 + i / 2), i % 2 ? ON_PHONE : ON_PAGE);
    for (int p = 0; p < sheet.frame_count; p++) {
        const triad_panel *panel = sheet.frames[p].panel;
        ck_assert_ptr_nonnull(label_with(&sheet, TEXT("note %d", p)));
        for (int s = 0; s < panel->count - 1; s++) {
            const struct label *label = label_with(&sheet, TEXT("p%ds%d", p, s));
            ck_assert_ptr_nonnull(label);
            for (int other = 0; other < panel->count; other++) {
                if (panel->series[other]->style == TRIAD_LINE) {
                    assert_clear_of(label, &sheet.frames[p], panel->series[other]);
                }
            }
        }
    }
}

TEST_EACH(lines_that_leave_through_the_top_and_the_floor_need_no_key, 2)
{
    triad_figure *figure = figure_of(1);
    triad_panel *panel = panel_in(figure, TRIAD_LINEAR);
    triad_panel_range(panel, -1, 1);
    line_in(panel, "tdc", 0, -4);
    line_in(panel, "rg", 0, 4);
    const struct sheet sheet = sheet_of(figure, i ? ON_PHONE : ON_PAGE);
    const struct box frame = sheet.frames->box;
    ck_assert_int_eq(key_size(&sheet), 0);
    ck_assert_double_lt(label_with(&sheet, "residual gradient")->box.bottom, (frame.top + frame.bottom) / 2);
    ck_assert_double_gt(label_with(&sheet, "TDC")->box.top, (frame.top + frame.bottom) / 2);
}

TEST(lines_that_coincide_share_a_label)
{
    triad_figure *figure = figure_of(1);
    const triad_curve *curve = run(settings_for("baird", "expected steps=1000"));
    triad_panel_curve(triad_panel_of(figure, NULL, TRIAD_WEIGHTS), NULL, curve);
    const struct sheet sheet = sheet_of(figure, ON_PAGE);
    ck_assert_str_eq(text_of(label_with(&sheet, "w₁")), "w₁–w₆");
    ck_assert_str_eq(text_of(label_with(&sheet, "w₈")), "w₈");
    ck_assert_ptr_null(label_with(&sheet, "w₂"));
}

TEST(a_line_that_is_never_seen_is_said_to_be_so)
{
    triad_figure *figure = figure_of(1);
    triad_panel *panel = panel_in(figure, TRIAD_LINEAR);
    triad_panel_range(panel, 0, 1);
    line_in(panel, "far", 2, 3);
    const struct sheet sheet = sheet_of(figure, ON_PAGE);
    ck_assert_ptr_nonnull(label_with(&sheet, "far (off the scale)"));
}

static triad_figure *grid_with(int lines)
{
    triad_figure *figure = figure_of(1);
    triad_figure_headings(figure, "one|two|three", "upper|lower");
    for (int p = 0; p < 6; p++) {
        triad_panel *panel = panel_in(figure, TRIAD_LINEAR);
        for (int s = 0; s < lines; s++) {
            line_in(panel, TEXT("line %d", s), 0, s + 1);
        }
    }
    return figure;
}

TEST(a_phone_stacks_panels_and_folds_their_headings_into_their_titles)
{
    const struct sheet sheet = sheet_of(grid_with(3), ON_PHONE);
    ck_assert_double_eq(sheet.width, 360);
    for (int p = 1; p < 6; p++) {
        ck_assert_double_gt(sheet.frames[p].box.top, sheet.frames[p - 1].box.bottom);
        ck_assert_double_le(sheet.frames[p].box.right, 360);
    }
    const struct box title = label_with(&sheet, "lower, two")->box;
    ck_assert(title.top > sheet.frames[3].box.bottom && title.bottom < sheet.frames[4].box.top);
}

TEST(only_what_diverges_is_vermilion_and_a_label_keeps_its_colour)
{
    triad_figure *figure = figure_of(2);
    triad_panel *panel = triad_panel_of(figure, NULL, TRIAD_VALUE_ERROR);
    const triad_series *td = triad_panel_curve(panel, "td", run(settings_for("baird", "expected steps=5000")));
    const triad_series *tdc = triad_panel_curve(panel, "tdc", run(settings_for("baird", "rule=tdc expected")));
    panel = panel_in(figure, TRIAD_LINEAR);
    const triad_series *other = line_in(panel, "other", 0, 1);
    const triad_series *again = line_in(panel, "TDC", 0, 2);
    sheet_of(figure, ON_PAGE);
    ck_assert_int_eq(td->ink, INK_DIVERGING);
    ck_assert(tdc->ink <= PALETTE && again->ink == tdc->ink && other->ink != tdc->ink && other->ink <= PALETTE);
}

TEST(bars_read_from_the_top_and_show_their_numbers)
{
    triad_figure *figure = figure_of(1);
    triad_panel *panel = triad_panel_add(figure, NULL, (triad_axis){.high = 100}, (triad_axis){.names = "a|b"});
    triad_series *bars = triad_series_add(panel, NULL, TRIAD_BARS);
    triad_series_point(bars, 37, 0);
    triad_series_point(bars, 2500, 1);
    const struct sheet sheet = sheet_of(figure, ON_PHONE);
    ck_assert_double_lt(label_with(&sheet, "37")->box.bottom, label_with(&sheet, "2,500 →")->box.top);
}

TEST(other_lines_that_coincide_keep_their_names_and_colours)
{
    triad_figure *figure = figure_of(1);
    triad_panel *panel = panel_in(figure, TRIAD_LINEAR);
    triad_series *lines[] = {line_in(panel, "first", 0, 1), line_in(panel, "second", 0, 1)};
    triad_series_tone(lines[0], TRIAD_SETTLING);
    triad_series_tone(lines[1], TRIAD_SETTLING);
    const struct sheet sheet = sheet_of(figure, ON_PAGE);
    const struct label *first = label_with(&sheet, "first");
    const struct label *second = label_with(&sheet, "second");
    ck_assert(first->ink == lines[0]->ink && second->ink == lines[1]->ink && first->ink != second->ink);
    ck_assert_double_eq_tol(first->box.bottom, second->box.top, 1e-9);
}

TEST(a_picture_names_its_problem_and_defines_its_terms)
{
    triad_figure *figure = figure_of(1);
    const triad_curve *curve = run(settings_for("baird", "rule=tdc expected"));
    triad_panel_curve(triad_panel_of(figure, NULL, TRIAD_VALUE_ERROR), NULL, curve);
    const struct sheet sheet = sheet_of(figure, ON_PAGE);
    ck_assert_ptr_nonnull(label_with(&sheet, "Baird's counterexample, with TDC"));
    ck_assert_ptr_nonnull(label_with(&sheet, "Value error: distance"));
    ck_assert_ptr_nonnull(label_with(&sheet, "value error (log"));
}

TEST_EACH(stacked_names_stand_in_the_order_of_their_lines, 2)
{
    triad_figure *figure = figure_of(1);
    triad_panel *panel = panel_in(figure, TRIAD_LINEAR);
    line_in(panel, i ? "lower" : "upper", 0, i ? 1 : 1.01);
    line_in(panel, i ? "upper" : "lower", 0, i ? 1.01 : 1);
    const struct sheet sheet = sheet_of(figure, ON_PAGE);
    ck_assert_double_lt(label_with(&sheet, "upper")->box.top, label_with(&sheet, "lower")->box.top);
}

TEST(only_the_expected_update_is_dashed)
{
    triad_figure *figure = figure_of(1);
    triad_panel *panel = triad_panel_of(figure, NULL, TRIAD_WEIGHT_NORM);
    const triad_curve *curve = run(settings_for("baird", "runs=3 steps=100"));
    triad_panel_curve(panel, "one", curve);
    const triad_series *twin = triad_panel_curve(panel, "other", curve);
    ck_assert_ptr_null(strstr(figure_files(figure, NULL).script, " dt "));
    ck_assert_ptr_nonnull(twin->twin);
    triad_panel_curve(panel, "one", run(settings_for("baird", "expected steps=100")));
    ASSERT_HAS(figure_files(figure, NULL).script, " dt ");
}

TEST(colours_come_from_rules_and_not_from_words)
{
    triad_figure *figure = figure_of(1);
    triad_panel *panel = triad_panel_of(figure, NULL, TRIAD_VALUE_ERROR);
    const triad_series *gtd2 =
        triad_panel_curve(panel, "exactly wrong", run(settings_for("baird", "rule=gtd2 expected")));
    const triad_series *tdc = triad_panel_curve(panel, "gtd2", run(settings_for("baird", "rule=tdc expected")));
    sheet_of(figure, ON_PAGE);
    ck_assert_int_eq(gtd2->ink, rule_colour("gtd2"));
    ck_assert_int_eq(tdc->ink, rule_colour("tdc"));
}

TEST(a_marker_beyond_the_range_is_an_arrow_with_its_true_number)
{
    triad_figure *figure = figure_of(1);
    triad_panel *panel = panel_in(figure, TRIAD_LOG);
    triad_panel_range(panel, 1, 4);
    triad_series *points = triad_series_add(panel, NULL, TRIAD_POINTS);
    triad_series_point(points, 0, 179);
    triad_series_point(points, 1, 3);
    const struct sheet sheet = sheet_of(figure, ON_PAGE);
    ck_assert_ptr_nonnull(label_with(&sheet, "179"));
    ck_assert_int_eq(sheet.stroke_count, 1);
    ck_assert(sheet.strokes->kind == OFF_SCALE && sheet.strokes->to.y == sheet.frames->box.top);
}

TEST(a_crowd_beyond_the_range_has_arrows_and_its_name_but_no_numbers)
{
    triad_figure *figure = figure_of(1);
    triad_series *points = triad_series_add(panel_in(figure, TRIAD_LOG), "runs", TRIAD_POINTS);
    for (int x = 0; x < 100; x++) {
        triad_series_point(points, x, x < 60 ? x + 1.0 : INFINITY);
    }
    const struct sheet sheet = sheet_of(figure, ON_PAGE);
    int arrows = 0;
    for (int k = 0; k < sheet.stroke_count; k++) {
        arrows += sheet.strokes[k].kind == OFF_SCALE;
    }
    ck_assert_int_eq(arrows, 40);
    ck_assert_int_eq(key_size(&sheet), 0);
    ck_assert_ptr_null(label_with(&sheet, "∞"));
}

TEST_EACH(the_last_number_of_an_axis_is_whole_on_a_phone, 16)
{
    const triad_axis time = {"updates", i % 2 ? TRIAD_LOG : TRIAD_LINEAR, i % 2, pow(10, 3 + (i >> 1))};
    triad_figure *figure = figure_of(1);
    triad_figure_headings(figure, "one|two|three|four", "upper|lower");
    for (int p = 0; p < 8; p++) {
        line_in(triad_panel_add(figure, NULL, time, (triad_axis){"error", TRIAD_LOG, 1e-3, 1e5}), NULL, 1, 2);
    }
    const struct sheet sheet = sheet_of(figure, ON_PHONE);
    const struct panel_frame frame = sheet.frames[7];
    const struct tick last = frame.ticks[AXIS_X].at[frame.ticks[AXIS_X].count - 1];
    const double share = span_share(frame.panel->spans[AXIS_X], last.position);
    const double middle = frame.box.left + share * (frame.box.right - frame.box.left);
    ck_assert_double_le(middle + line_width(last.label, sheet.tick_font) / 2, sheet.width);
}
