/* Writes the gnuplot script of a figure. */
#include "base/assets.h"
#include "plot/axes.h"
#include "plot/copies.h"
#include "plot/palette.h"
#include "plot/sheet.h"
#include "plot/tidy.h"

static const char *on_screen(struct scope *scope, struct spot spot)
{
    return text_format(scope, "screen X(%.1f), Y(%.1f)", spot.x, spot.y);
}

static const char *in_data(struct scope *scope, const struct panel_frame *frame, struct spot spot)
{
    const struct box box = frame->box;
    const struct span *spans = frame->panel->spans;
    const double x = fmax(0, fmin(1, (spot.x - box.left) / (box.right - box.left)));
    const double y = fmax(0, fmin(1, (box.bottom - spot.y) / (box.bottom - box.top)));
    return text_format(scope, "%.7g, %.7g", drawn_at(frame->panel, AXIS_X, span_position(spans[AXIS_X], x)),
                       drawn_at(frame->panel, AXIS_Y, span_position(spans[AXIS_Y], y)));
}

static const char *shift(struct scope *scope, struct spot from, struct spot to)
{
    return text_format(scope, "screen X(%.1f), up(%.1f)", to.x - from.x, from.y - to.y);
}

/* What is pinned to a panel is left out once its spot is beyond the ranges. */
static void add_command(struct text *script, struct pin pin, const char *command)
{
    if (pin.needs_range) {
        text_add(script, "    if (same_x && same_y) { %s }\n", command);
    } else if (pin.frame) {
        text_add(script, "    if (shown(%s)) { %s }\n", in_data(script->scope, pin.frame, pin.spot), command);
    } else {
        text_add(script, "    %s\n", command);
    }
}

static void add_label(struct text *script, const struct label *label)
{
    static const char *const ALIGNMENTS[] = {
        [FLUSH_LEFT] = "left", [CENTRED] = "center", [FLUSH_RIGHT] = "right", [UPRIGHT] = "center rotate by 90"};
    struct scope *scope = script->scope;
    const struct words words = label->words;
    const struct pin pin = label->pin;
    const struct box box = label->box;
    for (int i = 0; i < words.lines.count; i++) {
        const double aside = (i - (words.lines.count - 1) / 2.0) * line_height(words.font);
        const double middle = (box.left + box.right) / 2;
        const double xs[] = {
            [FLUSH_LEFT] = box.left, [CENTRED] = middle, [FLUSH_RIGHT] = box.right, [UPRIGHT] = middle + aside};
        const struct spot spot = {xs[label->alignment],
                                  (box.top + box.bottom) / 2 + (label->alignment == UPRIGHT ? 0 : aside)};
        const char *at = on_screen(scope, spot);
        if (pin.frame) {
            at = text_format(scope, "first %s offset %s", in_data(scope, pin.frame, pin.spot),
                             shift(scope, pin.spot, spot));
        }
        add_command(script, pin,
                    text_format(scope, "set label %s at %s %s font %s(%d) tc lt %d front",
                                escape(scope, GNUPLOT, words.lines.at[i]), at, ALIGNMENTS[label->alignment],
                                words.font.is_bold ? "bold" : "plain", words.font.size, label->ink));
    }
}

/* A series' look, in a key. */
static void add_sample(struct text *script, const struct stroke *stroke)
{
    struct scope *scope = script->scope;
    const struct style *style = style_of(stroke->series);
    if (stroke->series->is_category) {
        text_add(script, "    set arrow from %s to %s nohead %s lw 13 front\n", on_screen(scope, stroke->from),
                 on_screen(scope, stroke->to), category_colour(stroke->series));
    } else if (style->has_line || style->is_bar) {
        text_add(script, "    set arrow from %s to %s nohead lt %d%s front\n", on_screen(scope, stroke->from),
                 on_screen(scope, stroke->to), stroke->ink, style->is_bar ? " lw 9" : series_pen(stroke->series));
    }
    if (stroke->series->marker) {
        text_add(script, "    set label '' at %s point lt %d pt %d ps %g front\n",
                 on_screen(scope, (struct spot){(stroke->from.x + stroke->to.x) / 2, stroke->to.y}), stroke->ink,
                 stroke->series->marker, fmin(1.6, fmax(0.85, style->marker_size)));
    }
}

static void add_stroke(struct text *script, const struct stroke *stroke)
{
    static const char *const LOOKS[] = {[LEADER] = "lw 0.7 nohead",
                                        [ARROW] = "lw 1.4 head filled size screen X(9), 22 fixed",
                                        [OFF_SCALE] = "lw 1.8 head filled size screen X(9), 26 fixed",
                                        [BREAK] = "lw 5 nohead"};
    struct scope *scope = script->scope;
    const struct panel_frame *frame = stroke->pin.frame;
    const char *to = stroke->kind == ARROW ? text_format(scope, "to %s", in_data(scope, frame, stroke->to))
                                           : text_format(scope, "rto %s", shift(scope, stroke->from, stroke->to));
    add_command(script, stroke->pin,
                text_format(scope, "set arrow from %s %s lt %d %s front", in_data(scope, frame, stroke->from), to,
                            stroke->ink, LOOKS[stroke->kind]));
}

/* Numbers fit the range that they were chosen for. With any other, gnuplot chooses its own. */
static void add_ticks(struct text *script, const struct panel_frame *frame, enum coordinate which)
{
    static const char *const NAMES[] = {"x", "y", "cb"};
    const triad_axis axis = axis_of(frame->panel, which);
    const struct ticks ticks = frame->ticks[which];
    struct text list = text_new(script->scope);
    for (int i = 0; i < ticks.count; i++) {
        const char *label = escape(script->scope, GNUPLOT, ticks.at[i].label);
        if (which == AXIS_X && axis.names) { /* gnuplot misjudges the room for long ticks here, and warns */
            text_add(script, "    if (shown(%g, foot)) { set label %s at first %g, screen Y(%.0f) %s tc lt %d }\n",
                     ticks.at[i].position, label, ticks.at[i].position,
                     frame->box.bottom + (frame->turns_names ? 9 : 16),
                     frame->turns_names ? "right rotate by 90" : "center", INK_QUIET);
            label = "''";
        }
        text_join(&list, i % 8 ? ", " : ", \\\n        ", "%s", "");
        for (const char *at = label; *at; at++) {
            text_add(&list, *at == '%' ? "%%%c" : "%c", *at); /* gnuplot takes the label for a format */
        }
        text_add(&list, " %.10g", drawn_at(frame->panel, which, ticks.at[i].position));
    }
    const char *command =
        text_format(script->scope, "set %stics (%s)", NAMES[which], ticks.count ? list.chars : "'' 1");
    if (which == AXIS_Z || axis.names || axis.scale == TRIAD_SIGNED_LOG) {
        text_add(script, "    %s\n", command);
    } else {
        text_add(script, "    if (same_%s) { %s }\n", NAMES[which], command);
    }
}

static void add_frame(struct text *script, const struct panel_frame *frame)
{
    const struct box box = frame->box;
    const struct box bar = frame->colour_bar;
    text_add(script, "    eval measure(%s, %s)\n",
             in_data(script->scope, frame, (struct spot){box.left, box.bottom}),
             in_data(script->scope, frame, (struct spot){box.right, box.top}));
    text_add(script, "    set margins at screen X(%.0f), at screen X(%.0f), at screen Y(%.0f), at screen Y(%.0f)\n",
             box.left, box.right, box.bottom, box.top);
    add_ticks(script, frame, AXIS_X);
    add_ticks(script, frame, AXIS_Y);
    if (bar.right > bar.left) {
        add_ticks(script, frame, AXIS_Z);
        text_add(script, "    set colorbox horizontal user origin %s size screen X(%.0f), up(%.0f) noborder\n",
                 on_screen(script->scope, (struct spot){bar.left, bar.bottom}), bar.right - bar.left,
                 bar.bottom - bar.top);
    }
}

/* What is pinned to this frame, or with NULL to none. */
static void add_words(struct text *script, const struct sheet *sheet, const struct panel_frame *frame)
{
    for (const struct label *label = sheet->labels; label < sheet->labels + sheet->label_count; label++) {
        if (label->pin.frame == frame) {
            add_label(script, label);
        }
    }
    for (const struct stroke *stroke = sheet->strokes; stroke < sheet->strokes + sheet->stroke_count; stroke++) {
        if (frame && stroke->pin.frame == frame) {
            add_stroke(script, stroke);
        } else if (!frame && stroke->kind == SAMPLE) {
            add_sample(script, stroke);
        }
    }
}

static void add_sheet(struct text *script, struct sheet sheet, const char *formats, const char *infix)
{
    text_add(script,
             "width = %.0f.0\nheight = %.0f.0\ndo for [format in %s] {\n    eval terminal(format, %d)\n"
             "    set output name . '%s.' . format\n    set multiplot\n",
             sheet.width, ceil(sheet.height), formats, sheet.tick_font.size, infix);
    for (int p = 0; p < sheet.frame_count; p++) {
        text_add(script, "\n    eval axes_%d\n", p + 1);
        add_frame(script, &sheet.frames[p]);
        add_words(script, &sheet, &sheet.frames[p]);
        if (p + 1 == sheet.frame_count) { /* titles and keys go with the last panel, to lie over everything */
            add_words(script, &sheet, NULL);
        }
        text_add(script, "    eval plot_%d; eval clear_panel\n", p + 1);
    }
    text_add(script, "    unset multiplot\n    unset output\n}\n");
}

static const char *script_of(const struct tidy *tidy)
{
    struct scope *scope = tidy->scope;
    const triad_figure *figure = tidy->figure;
    struct text script = text_new(scope);
    text_add(&script, "# Redraw with: gnuplot %s.gp\n\nname = '%s'\ndata = name . '.csv'\n\n%s\n", figure->name,
             figure->name, asset("style.gp"));
    plots_add(&script, tidy);
    text_add(&script,
             "# To draw less: gnuplot -e \"formats = 'svg'; phone_formats = ''\" %s.gp\n"
             "if (!exists('formats')) { formats = 'svg png pdf' }\n"
             "if (!exists('phone_formats')) { phone_formats = 'svg' }\n",
             figure->name);
    add_sheet(&script, layout_of(figure, false), "formats", "");
    text_add(&script, "\n# The same for a phone.\n");
    add_sheet(&script, layout_of(figure, true), "phone_formats", ".phone");
    text_add(&script, "\n# Renews the copies that the page saves.\nif (formats eq 'svg png pdf') { system '%s' }\n",
             copies_command(scope, figure->name));
    return script.chars;
}

struct figure_files figure_files(triad_figure *figure, json_t *exact)
{
    if (figure->count == 0) {
        scope_fail(figure->scope, "the figure '%s' has no panels", figure->name);
    }
    figure_fit(figure);
    figure_ink(figure);
    const struct tidy tidy = tidy_of(figure);
    return (struct figure_files){tidy_csv(&tidy, exact), script_of(&tidy)};
}
