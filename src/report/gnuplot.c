/* Writes the gnuplot script of a figure. Sizes are in pixels, from the top left. */
#include "report/assets.h"
#include "report/legend.h"
#include "report/ticks.h"

#include <string.h>

enum { FONT = 15, LINE = 19, TITLE_FONT = 18, TITLE_LINE = 24, EDGE = 12, SAMPLE = 44 };
static const double LETTER = 8.7, TITLE_LETTER = 11.4;

struct page {
    const triad_figure *figure;
    struct scope *scope;
    struct text script;
    struct legend legend;
    int columns, rows, font;
    double width, height, top;    /* `top` is where the panels begin */
    double left, right, gap;      /* room beside a panel: for its labels, and for a colour scale */
    double above, below, between; /* and for its title, its labels, and its ticks alone */
    double panel_width, panel_height;
    bool shares_x, shares_y, shares_z;
};

static const char *quoted(const struct page *page, const char *text)
{
    return escape(page->scope, GNUPLOT, text);
}

static const triad_series *cells_of(const triad_panel *panel)
{
    for (int i = 0; i < panel->count; i++) {
        if (panel->series[i]->style == TRIAD_CELLS) {
            return panel->series[i];
        }
    }
    return NULL;
}

static bool same_axis(const triad_panel *a, const triad_panel *b, char which)
{
    const struct span first = axis_span(a, which);
    const struct span second = axis_span(b, which);
    return first.low == second.low && first.high == second.high &&
           strcmp((which == 'x'   ? a->x
                   : which == 'y' ? a->y
                                  : a->z)
                      .label,
                  (which == 'x'   ? b->x
                   : which == 'y' ? b->y
                                  : b->z)
                      .label) == 0;
}

static int tick_width(const struct page *page, const triad_panel *panel, char which)
{
    int width = 0;
    axis_ticks(page->scope,
               which == 'x'   ? panel->x
               : which == 'y' ? panel->y
                              : panel->z,
               axis_span(panel, which), 6, &width);
    return width;
}

static bool slants_names(const struct page *page, const triad_panel *panel)
{
    return panel->x.names &&
           (tick_width(page, panel, 'x') + 1) * LETTER * fmin(25, axis_span(panel, 'x').high + 0.5) >
               page->panel_width;
}

static const char *panel_title(const struct page *page, const triad_panel *panel, int *lines)
{
    return text_wrap(page->scope, panel->title,
                     (int)((page->panel_width + 16) / (LETTER * page->font / FONT * 0.92)), 3, lines);
}

/* Panels in a row or column leave out the labels that they share. */
static void measure_widths(struct page *page)
{
    const triad_figure *figure = page->figure;
    page->shares_x = page->shares_y = page->shares_z = true;
    for (int p = 0; p < figure->count; p++) {
        const triad_panel *panel = figure->panels[p];
        page->shares_x &= same_axis(panel, figure->panels[p % page->columns], 'x');
        page->shares_y &= same_axis(panel, figure->panels[p - p % page->columns], 'y');
        page->shares_z &= same_axis(panel, figure->panels[0], 'z');
        page->left = fmax(page->left, tick_width(page, panel, 'y') * LETTER + (*panel->y.label ? 42 : 20));
        page->right = fmax(page->right, cells_of(panel) ? tick_width(page, panel, 'z') * LETTER + 66 : 0);
    }
    page->width = page->columns == 1 ? 720 : page->columns == 2 ? 900 : 1000;
    page->gap = (page->shares_y ? 38 : 24) + (page->shares_y ? 0 : page->left) + (page->shares_z ? 0 : page->right);
    page->panel_width =
        (page->width - 3.5 * EDGE - page->left - page->right - (page->columns - 1) * page->gap) / page->columns;
}

static void measure_heights(struct page *page)
{
    page->below = 2 * LINE + 22;
    page->panel_height = fmin(page->rows == 1 ? 300 : page->rows == 2 ? 230 : 180, page->panel_width);
    for (int p = 0; p < page->figure->count; p++) {
        const triad_panel *panel = page->figure->panels[p];
        int lines = 0;
        panel_title(page, panel, &lines);
        page->above = fmax(page->above, lines * LINE + 8);
        if (slants_names(page, panel)) {
            page->below = fmax(page->below, tick_width(page, panel, 'x') * LETTER * 0.62 +
                                                (*panel->x.label ? 2 : 1) * LINE + 10);
        }
        if (panel->y.names) {
            page->panel_height = fmax(page->panel_height, LINE * fmin(25, axis_span(panel, 'y').high + 0.5));
        }
    }
    page->between = page->above + (page->shares_x ? 10 : page->below);
    page->height =
        page->top + page->above + page->rows * (page->panel_height + page->between) - page->between + page->below;
}

static void add_label(struct page *page, const char *text, double x, double y, const char *style)
{
    if (*text) {
        text_add(&page->script, "    set label %s at screen %.4f, 1 - %.1f / height %s noenhanced front\n",
                 quoted(page, text), x / page->width, y, style);
    }
}

static bool has_position(const triad_series *series)
{
    for (const struct point *p = series->points; p < series->points + series->count; p++) {
        if (isfinite(axis_position(series->panel->x, p->x)) && isfinite(axis_position(series->panel->y, p->y))) {
            return true;
        }
    }
    return false;
}

static void add_series(struct page *page, struct text *plots, const triad_series *s, bool band)
{
    const triad_panel *panel = s->panel;
    const int type = legend_type(&page->legend, s);
    const char *source = text_format(page->scope, "data skip 1 every ::0::%d using %s", s->count - 1,
                                     axis_expression(page->scope, panel->x, s->x_column));
    const char *y = axis_expression(page->scope, panel->y, s->y_column);
    const char *interval = text_format(page->scope, "(inside(%s)):(inside(%s))",
                                       axis_expression(page->scope, panel->y, s->y_column + 1),
                                       axis_expression(page->scope, panel->y, s->y_column + 2));
    static const char *const NEXT = ", \\\n        ";
    if (s->style == TRIAD_CELLS && band) {
        text_join(plots, NEXT, "%s:%s:(%.6g):(%.6g):%s with boxxyerror fill solid 1 noborder lc palette", source, y,
                  0.51 * cell_size(s, 'x'), 0.51 * cell_size(s, 'y'),
                  axis_expression(page->scope, panel->z, s->y_column + 1));
    } else if (s->style == TRIAD_POINTS && !band) {
        text_join(plots, NEXT, "%s:%s%s%s with %s lt %d lw 1.2 dt solid ps 0.8", source, y, s->banded ? ":" : "",
                  s->banded ? interval : "", s->banded ? "yerrorbars" : "points", type);
    } else if (band && s->banded && s->style != TRIAD_POINTS) {
        text_join(plots, NEXT, "%s:%s with filledcurves lt %d fill transparent solid 0.22 noborder", source,
                  interval, type);
    } else if (!band && s->style != TRIAD_CELLS) {
        text_join(plots, NEXT, "%s:%s with %s lt %d%s", source, y,
                  s->style == TRIAD_PATH ? "linespoints ps 0.6" : "lines", type,
                  page->figure->has_overlays && !s->is_overlay && s->banded ? " lw 3.5" : "");
    }
}

static void add_mark(struct page *page, const triad_series *mark)
{
    const double x = axis_position(mark->panel->x, mark->points->x);
    const double y = axis_position(mark->panel->y, mark->points->y);
    const int type = legend_type(&page->legend, mark);
    if (isfinite(x)) {
        text_add(&page->script, "    set arrow from %.10g, graph 0 to %.10g, graph 1 nohead lt %d front\n", x, x,
                 type);
    } else if (isfinite(y)) {
        text_add(&page->script, "    set arrow from graph 0, first %.10g to graph 1, first %.10g nohead lt %d\n", y,
                 y, type);
    }
}

static void add_plots(struct page *page, const triad_panel *panel)
{
    struct text plots = text_new(page->scope);
    for (int pass = 0; pass < 2; pass++) { /* bands and cells lie under every line */
        for (int i = 0; i < panel->count; i++) {
            const triad_series *series = panel->series[i];
            if (series->is_mark && pass) {
                add_mark(page, series);
            } else if (has_position(series)) {
                add_series(page, &plots, series, pass == 0);
            }
        }
    }
    text_add(&page->script, "    plot %s\n    unset label; unset arrow; unset object\n",
             plots.length ? plots.chars : "NaN");
}

static void add_axis(struct page *page, const char *name, triad_axis axis, struct span span, int most,
                     const char *style)
{
    int width = 0;
    text_add(&page->script, "    set %srange [%.10g:%.10g]\n    set %stics %s %s\n", name, span.low, span.high,
             name, axis_ticks(page->scope, axis, span, most, &width), style);
}

static void add_colour_scale(struct page *page, const triad_panel *panel, double x, double y, bool shown)
{
    const struct span span = axis_span(panel, 'z');
    text_add(&page->script, "    eval 'set palette defined (' . %s . ')'\n",
             span.low < 0 && span.low == -span.high ? "two_sided" : "rising");
    add_axis(page, "cb", panel->z, span, 5, "");
    if (!shown) {
        text_add(&page->script, "    unset colorbox\n");
        return;
    }
    text_add(
        &page->script,
        "    set colorbox vertical user origin screen %.4f, 1 - %.1f / height size screen %.4f, %.1f / height\n",
        (x + 12) / page->width, y + page->panel_height, 14 / page->width, page->panel_height);
    add_label(page, panel->z.label, x + page->right - 4, y + page->panel_height / 2, "center rotate by 90");
}

static void add_panel(struct page *page, int index)
{
    const triad_panel *panel = page->figure->panels[index];
    const int column = index % page->columns;
    const int row = index / page->columns;
    const double x = EDGE + page->left + column * (page->panel_width + page->gap);
    const double y = page->top + page->above + row * (page->panel_height + page->between);
    const bool labels_x = !page->shares_x || index + page->columns >= page->figure->count;
    const bool labels_y = !page->shares_y || column == 0;
    const struct span heights = axis_span(panel, 'y');
    const double room = fabs(heights.high - heights.low);
    int lines = 0;
    const char *title = panel_title(page, panel, &lines);

    text_add(&page->script, "\n    set lmargin at screen %.4f; set rmargin at screen %.4f\n", x / page->width,
             (x + page->panel_width) / page->width);
    text_add(&page->script,
             "    set tmargin at screen 1 - %.1f / height; set bmargin at screen 1 - %.1f / height\n", y,
             y + page->panel_height);
    const struct words title_lines = text_split(page->scope, title, '\n');
    for (int i = 0; i < lines; i++) {
        add_label(page, title_lines.at[i], x + page->panel_width / 2, y - (lines - i) * LINE + 4,
                  text_format(page->scope, "center font %s(%d)", panel->alarm && i + 1 == lines ? "bold" : "plain",
                              page->font));
    }
    add_label(page, labels_x ? panel->x.label : "", x + page->panel_width / 2,
              y + page->panel_height + page->below - LINE + 2, "center");
    add_label(page, labels_y ? panel->y.label : "", x - page->left + 8, y + page->panel_height / 2,
              "center rotate by 90");
    const int most_x = (int)fmax(2, fmin(8, page->panel_width / ((tick_width(page, panel, 'x') + 2.5) * LETTER)));
    add_axis(page, "x", panel->x, axis_span(panel, 'x'), most_x,
             !labels_x                   ? "textcolor rgb '#FFFFFFFF' font ',1'"
             : slants_names(page, panel) ? "textcolor black font '' rotate by 40 right"
                                         : "textcolor black font '' norotate center");
    add_axis(page, "y", panel->y, heights, page->panel_height < 170 ? 4 : 6,
             labels_y ? "textcolor black font ''" : "textcolor rgb '#FFFFFFFF' font ',1'");
    text_add(&page->script, "    inside(v) = v < %.10g ? %.10g : v > %.10g ? %.10g : v\n", heights.low - room,
             heights.low - room, heights.high + room, heights.high + room);
    if (panel->alarm) {
        text_add(
            &page->script,
            "    set object rectangle from graph 0, 0 to graph 1, 1 behind fc rgb alarm fill solid 1 noborder\n");
    }
    if (cells_of(panel)) {
        add_colour_scale(page, panel, x + page->panel_width, y, !page->shares_z || column + 1 == page->columns);
    }
    add_plots(page, panel);
}

/* The key flows in centred lines below the panels, where it can cover no data. */
static void add_key(struct page *page)
{
    const struct legend *legend = &page->legend;
    text_add(&page->script, "\n    # The key\n");
    for (int first = 0, beyond = 0; first < legend->count; first = beyond) {
        double used = 0;
        do {
            used += SAMPLE + 22 + text_width(legend->entries[beyond++].label) * LETTER * 0.95;
        } while (beyond < legend->count &&
                 used + SAMPLE + 22 + text_width(legend->entries[beyond].label) * LETTER < page->width - 2 * EDGE);
        double x = fmax(EDGE, (page->width - used) / 2 + 10);
        const double y = page->height + 8;
        page->height += LINE + 3;
        for (const struct legend_entry *entry = legend->entries + first; entry < legend->entries + beyond;
             entry++) {
            if (entry->style != TRIAD_POINTS) {
                text_add(&page->script,
                         "    set arrow from screen %.4f, 1 - %.1f / height rto screen %.4f, 0 nohead lt %d\n",
                         x / page->width, y, (SAMPLE - 6) / page->width, entry->type);
            }
            if (entry->has_points) {
                text_add(&page->script,
                         "    set label '' at screen %.4f, 1 - %.1f / height point lt %d ps 0.8 front\n",
                         (x + SAMPLE / 2.0 - 3) / page->width, y, entry->type);
            }
            add_label(page, entry->label, x + SAMPLE, y, "left");
            x += SAMPLE + 22 + text_width(entry->label) * LETTER * 0.95;
        }
    }
    page->height += EDGE / 2.0;
}

const char *figure_gnuplot(const triad_figure *figure)
{
    struct scope *scope = &figure->study->scope;
    if (figure->count == 0) {
        scope_fail(scope, "the figure '%s' has no panels", figure->name);
    }
    struct page page = {figure, scope, text_new(scope), legend_of(figure),
                        .columns = figure->columns < figure->count ? figure->columns : figure->count};
    page.rows = (figure->count + page.columns - 1) / page.columns;
    page.font = page.columns > 3 ? FONT - 1 : FONT;
    measure_widths(&page);
    const int room = (int)((page.width - 2 * EDGE) / TITLE_LETTER);
    const int length = text_width(figure->title); /* two lines get about half each */
    int lines = 0;
    const struct words title =
        text_split(scope,
                   text_wrap(scope, figure->title, length > room && length < 2 * room - 24 ? length / 2 + 12 : room,
                             3, &lines),
                   '\n');
    page.top = EDGE + lines * TITLE_LINE + 4;
    measure_heights(&page);
    for (int i = 0; i < lines; i++) {
        add_label(&page, title.at[i], page.width / 2, EDGE + 10 + i * TITLE_LINE,
                  text_format(scope, "center font bold(%d)", TITLE_FONT));
    }
    add_key(&page);
    for (int p = 0; p < figure->count; p++) {
        add_panel(&page, p);
    }
    return text_format(
        scope,
        "# Redraw with: gnuplot %s.gp\n\nname = '%s'\ndata = name . '.csv'\nwidth = %.0f.0\nheight = %.0f.0\n\n%s\n"
        "do for [format in '%s'] {\n    eval terminal(format)\n    set output name . '.' . format\n"
        "    set multiplot\n%s    unset multiplot\n    unset output\n}\n",
        figure->name, figure->name, page.width, ceil(page.height), asset("style.gp"),
        figure->is_view ? "svg" : "svg png pdf", page.script.chars);
}
