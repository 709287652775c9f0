#include "plot/layout.h"

#include "plot/labels.h"

#include <string.h>

static const double TITLE_LETTER = 11.4;

static bool same_axis(const triad_panel *a, const triad_panel *b, char which)
{
    const struct span first = axis_span(a, which);
    const struct span second = axis_span(b, which);
    return first.low == second.low && first.high == second.high &&
           strcmp(axis_of(a, which).label, axis_of(b, which).label) == 0;
}

bool layout_slants_names(const struct layout *layout, const triad_panel *panel)
{
    return panel->x.names &&
           (tick_width(panel, 'x') + 1) * LETTER * fmin(25, axis_span(panel, 'x').high + 0.5) > layout->panel_width;
}

struct strings layout_panel_title(const struct layout *layout, const triad_panel *panel)
{
    const double letter = LETTER * layout->font / FONT * 0.92;
    const struct strings lines =
        text_wrap(layout->figure->scope, panel->title, (int)((layout->panel_width + 16) / letter), 3);
    bool has_own = lines.count > 1 && panel->title_lines.count;
    for (int i = 0; i < panel->title_lines.count; i++) {
        has_own &= text_width(panel->title_lines.at[i]) * letter < layout->panel_width + layout->gap;
    }
    return has_own ? panel->title_lines : lines;
}

/* Panels in a row or column leave out the labels that they share. */
static void measure_widths(struct layout *layout)
{
    const triad_figure *figure = layout->figure;
    layout->shares_x = layout->shares_y = layout->shares_z = true;
    for (int p = 0; p < figure->count; p++) {
        const triad_panel *panel = figure->panels[p];
        layout->shares_x &= same_axis(panel, figure->panels[p % layout->columns], 'x');
        layout->shares_y &= same_axis(panel, figure->panels[p - p % layout->columns], 'y');
        layout->shares_z &= same_axis(panel, figure->panels[0], 'z');
        layout->left = fmax(layout->left, tick_width(panel, 'y') * LETTER + (*panel->y.label ? 42 : 20));
        layout->right = fmax(layout->right, panel->has_cells ? tick_width(panel, 'z') * LETTER + 66 : 0);
    }
    layout->width = layout->columns == 1 ? 720 : layout->columns == 2 ? 900 : 1000;
    const int letters = labels_width(figure);
    layout->labels = letters ? letters * LETTER * 0.92 + 14 : 0;
    layout->width += round(layout->columns * layout->labels / 2);
    layout->gap = (layout->shares_y ? 38 : 24) + layout->labels + (layout->shares_y ? 0 : layout->left) +
                  (layout->shares_z ? 0 : layout->right);
    layout->panel_width = (layout->width - 3.5 * EDGE - layout->left - layout->right - layout->labels -
                           (layout->columns - 1) * layout->gap) /
                          layout->columns;
}

static void measure_heights(struct layout *layout)
{
    layout->below = 2 * LINE + 22;
    layout->panel_height = fmin(layout->rows == 1 ? 300 : layout->rows == 2 ? 230 : 180, layout->panel_width);
    for (int p = 0; p < layout->figure->count; p++) {
        const triad_panel *panel = layout->figure->panels[p];
        layout->above = fmax(layout->above, layout_panel_title(layout, panel).count * LINE + 8);
        if (layout_slants_names(layout, panel)) {
            layout->below =
                fmax(layout->below, tick_width(panel, 'x') * LETTER * 0.62 + (*panel->x.label ? 2 : 1) * LINE + 10);
        }
        if (layout->labels > 0) {
            layout->panel_height = fmax(layout->panel_height, LABEL_LINE * labels_of(panel, 0).count);
        }
        if (panel->y.names) {
            layout->panel_height = fmax(layout->panel_height, LINE * fmin(25, axis_span(panel, 'y').high + 0.5));
        }
    }
    layout->between = layout->above + (layout->shares_x ? 10 : layout->below);
    layout->height = layout->top + layout->above + layout->rows * (layout->panel_height + layout->between) -
                     layout->between + layout->below;
}

static void measure_title(struct layout *layout)
{
    const char *title = layout->figure->title;
    const int room = (int)((layout->width - 2 * EDGE) / TITLE_LETTER);
    const int length = text_width(title);
    const int longest =
        length > room && length < 2 * room - 24 ? length / 2 + 12 : room; /* two lines share evenly */
    layout->title = text_wrap(layout->figure->scope, title, longest, 3);
    layout->top = EDGE + layout->title.count * TITLE_LINE + 4;
}

struct layout layout_of(const triad_figure *figure)
{
    struct layout layout = {figure, .columns = figure->columns < figure->count ? figure->columns : figure->count};
    layout.rows = (figure->count + layout.columns - 1) / layout.columns;
    layout.font = layout.columns > 3 ? FONT - 1 : FONT;
    measure_widths(&layout);
    measure_title(&layout);
    measure_heights(&layout);
    return layout;
}
