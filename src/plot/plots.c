/* gnuplot's commands for the data of a figure, which are the same whatever the layout. */
#include "plot/axes.h"
#include "plot/palette.h"
#include "plot/tidy.h"

#include <string.h>

static const char NEXT[] = ", \\\n        ";
enum { MOST_PLACES = 100, MANY_MARKERS = 60 };

/* gnuplot misreads a cell with a quotation mark or a backslash, and may then miscount the columns. */
static bool is_readable(const struct tidy *tidy)
{
    for (int column = 0; column < tidy->header.count; column++) {
        for (int row = 0; row < tidy->row_count; row++) {
            const char *cell = tidy_cell(tidy, column, row);
            if (strpbrk(cell, "\"\\") || *cell == ' ' || (*cell && cell[strlen(cell) - 1] == ' ')) {
                return false;
            }
        }
    }
    return true;
}

/* A cell as gnuplot will find it in the file, as a string of its language. */
static const char *cell_string(const struct tidy *tidy, int column, int row)
{
    const char *cell = escape(tidy->scope, CSV, tidy_cell(tidy, column, row));
    return escape(tidy->scope, GNUPLOT, *cell == '"' ? text_copy(tidy->scope, cell + 1, strlen(cell) - 2) : cell);
}

/* Defines a function from the names of an axis to their places. False if a name has two, or they are too many. */
static bool add_places(struct text *script, const struct tidy *tidy, const struct tidy_part *part,
                       enum point_field field)
{
    const int column = part->columns[field];
    int firsts[MOST_PLACES]; /* the first point with each name */
    int count = 0;
    text_add(script, "place_%d(cell) = ", field + 1);
    for (int i = 0; i < part->count; i++) {
        const char *name = tidy_cell(tidy, column, part->first_row + i);
        const double place = field_value(&part->points[i], field);
        int k = 0;
        while (k < count && !read_alike(name, tidy_cell(tidy, column, part->first_row + firsts[k]))) {
            k++;
        }
        if (!isfinite(place) || k == MOST_PLACES ||
            (k < count && field_value(&part->points[firsts[k]], field) != place)) {
            return false;
        }
        if (k == count) {
            firsts[count++] = i;
            text_add(script, "\\\n    same(cell, %s) ? %.10g : ", cell_string(tidy, column, part->first_row + i),
                     place);
        }
    }
    text_add(script, "NaN\n");
    return true;
}

/* Is it drawn on an axis that gnuplot takes for logarithmic? */
static bool is_log_scaled(const triad_series *series, enum point_field field)
{
    return !field_is_colour(series, field) && has_log_scale(series->panel, field == FIELD_X ? AXIS_X : AXIS_Y);
}

/* Does its block hold logarithms? Elsewhere it holds the values themselves. */
static bool holds_logarithms(const triad_series *series, enum point_field field)
{
    return field_axis(series, field).scale == TRIAD_LOG10 && !is_log_scaled(series, field);
}

/* The command that picks its rows from the file, or NULL if there is none. */
static const char *picking(const struct tidy *tidy, const struct tidy_part *part, int number)
{
    struct text command = text_new(tidy->scope);
    struct text columns = text_new(tidy->scope);
    for (enum point_field field = FIELD_X; field < field_count(part->series); field++) {
        const int column = holds_logarithms(part->series, field) ? part->logarithms[field] : part->columns[field];
        if (!field_axis(part->series, field).names) {
            text_join(&columns, ":", "(get(\"%s\"))", tidy->header.at[column]);
        } else if (add_places(&command, tidy, part, field)) {
            text_join(&columns, ":", "(place_%d(get(\"%s\")))", field + 1, tidy->header.at[part->columns[field]]);
        } else {
            return NULL;
        }
    }
    text_add(&command, "set table $curve_%d separator comma\nplot data using %s with table \\\n    if (", number,
             columns.chars);
    for (int i = 0; i < part->pick_count; i++) {
        text_add(&command, "%sis(\"%s\", %s)", i ? " && " : "", tidy->header.at[part->picks[i]],
                 cell_string(tidy, part->picks[i], part->first_row));
    }
    text_add(&command, ")\nunset table\n");
    return command.chars;
}

static void add_listing(struct text *script, const struct tidy_part *part, int number)
{
    text_add(script, "$curve_%d << END\n", number);
    for (const struct point *p = part->points; p < part->points + part->count; p++) {
        for (enum point_field field = FIELD_X; field < field_count(part->series); field++) {
            const bool is_power =
                field_axis(part->series, field).scale == TRIAD_LOG10 && is_log_scaled(part->series, field);
            const double value = is_power ? pow(10, field_value(p, field)) : field_value(p, field);
            text_add(script, "%s%s", field ? "," : "", csv_number(script->scope, value, 10));
        }
        text_add(script, "\n");
    }
    text_add(script, "END\n");
}

static void add_blocks(struct text *script, const struct tidy *tidy)
{
    const bool may_pick = is_readable(tidy);
    text_add(script,
             "# Each curve takes its rows and columns from the CSV file by their names. Guides are listed here.\n%s"
             "set datafile columnheaders\n",
             may_pick ? "" : "# So is all else, as gnuplot would misread one of the names in this file.\n");
    for (int i = 0; i < tidy->part_count; i++) {
        const struct tidy_part *part = &tidy->parts[i];
        const char *command = may_pick && part->first_row >= 0 ? picking(tidy, part, i + 1) : NULL;
        if (command) {
            text_add(script, "%s", command);
        } else {
            add_listing(script, part, i + 1);
        }
    }
    text_add(script, "set datafile nocolumnheaders\n\n");
}

/* In the order of drawing, so that what matters most is never hidden. */
enum layer { FILLS, BACKGROUND, LINES, DETAILS, LAYERS };

/* A part that is being drawn, with gnuplot's expression for each of its fields. */
struct plot {
    struct scope *scope;
    struct text *layers;
    const struct tidy_part *part;
    const triad_series *series;
    const char *block, *at[FIELDS];
};

static const char *expression_of(const struct tidy_part *part, enum point_field field)
{
    const triad_series *series = part->series;
    struct scope *scope = series->panel->figure->scope;
    const triad_axis axis = field_axis(series, field);
    const char *value = text_format(scope, "$%d", field + 1);
    if (axis.scale == TRIAD_SIGNED_LOG) {
        value = text_format(scope, "signed_log(%s)", value);
    } else if (axis.scale == TRIAD_LOG && !is_log_scaled(series, field)) {
        value = text_format(scope, "log_of(%s)", value);
    } else if (field == FIELD_X && has_log_scale(series->panel, AXIS_X) && !style_of(series)->is_bar) {
        value = text_format(scope, "positive(%s)", value);
    }
    if (field_is_colour(series, field)) {
        const struct span span = series->panel->spans[AXIS_Z];
        return text_format(scope, "clip(%s, %.10g, %.10g)", value, fmin(span.low, span.high),
                           fmax(span.low, span.high));
    }
    return field == FIELD_X ? value : text_format(scope, "near(%s)", value);
}

static enum layer layer_of(const triad_series *series)
{
    if (series->role == TRIAD_OVERLAY || !style_of(series)->has_line || series->ink == INK_EXACT) {
        return DETAILS;
    }
    if (style_of(series)->is_faint || series->ink == INK_MUTED || series_is_one_of_many(series)) {
        return BACKGROUND;
    }
    return LINES;
}

/* The more bands there are, the paler, or together they would be mud. */
static double opacity_of(const triad_panel *panel)
{
    int bands = 0;
    for (int s = 0; s < panel->count; s++) {
        bands += panel->series[s]->banded;
    }
    return fmax(0.04, fmin(0.18, 0.36 / fmax(1, bands)));
}

/* The two edges of a box that reaches `half` to each side. */
static const char *edges(const struct plot *plot, enum coordinate which, double half)
{
    const char *at = plot->at[which == AXIS_X ? FIELD_X : FIELD_Y];
    if (has_log_scale(plot->series->panel, which)) {
        return text_format(plot->scope, "(%s / %.8g):(%s * %.8g)", at, pow(10, half), at, pow(10, half));
    }
    return text_format(plot->scope, "(%s - %.6g):(%s + %.6g)", at, half, at, half);
}

/* Cells overlap by about a pixel, or seams would show between them. */
static const char *cell_edges(const struct plot *plot, enum coordinate which)
{
    const triad_panel *panel = plot->series->panel;
    return edges(plot, which,
                 cell_size(panel, which) / 2 + 0.0018 * fabs(panel->spans[which].high - panel->spans[which].low));
}

static void plot_cells(const struct plot *plot)
{
    struct text *fills = &plot->layers[FILLS];
    text_join(fills, NEXT, "%s using (%s):(%s):%s:%s", plot->block, plot->at[FIELD_X], plot->at[FIELD_Y],
              cell_edges(plot, AXIS_X), cell_edges(plot, AXIS_Y));
    if (series_is_heat(plot->series)) {
        text_add(fills, ":(%s) with boxxyerror lc palette", plot->at[FIELD_LOW]);
    } else if (plot->series->is_category) {
        text_add(fills, " with boxxyerror %s", category_colour(plot->series));
    } else {
        text_add(fills, " with boxxyerror lc rgb word(tints, %d)", (int)plot->series->tone);
    }
}

static void plot_bars(const struct plot *plot)
{
    const triad_panel *panel = plot->series->panel;
    const char *end = text_format(plot->scope, "(clip(%s, left, right))", plot->at[FIELD_X]);
    text_join(&plot->layers[FILLS], NEXT, "%s using %s:(%s):(%s):%s:%s with boxxyerror lt %d", plot->block, end,
              plot->at[FIELD_Y], is_logarithmic(panel->x) ? "left" : "clip(0, left, right)", end,
              edges(plot, AXIS_Y, HALF_BAR), plot->series->ink);
}

static void plot_stretch(const struct plot *plot, int first, int last, int ink)
{
    const triad_series *s = plot->series;
    const struct style *style = style_of(s);
    struct text *layer = &plot->layers[layer_of(s)];
    first -= style->has_line && first > 0; /* a line goes on from the stretch before */
    const bool is_whole = last - first + 1 == plot->part->count;
    const char *some = is_whole ? "" : text_format(plot->scope, " every ::%d::%d", first, last);
    const char *x = text_format(plot->scope, "%s%s using (%s)", plot->block, some, plot->at[FIELD_X]);
    const char *band =
        s->banded ? text_format(plot->scope, ":(%s):(%s)", plot->at[FIELD_LOW], plot->at[FIELD_HIGH]) : "";
    if (style->has_line) {
        text_join(layer, NEXT, "%s:(%s) with %s lt %d%s", x, plot->at[FIELD_Y], s->marker ? "linespoints" : "lines",
                  ink, series_pen(s));
    } else {
        text_join(layer, NEXT, "%s:(%s)%s with %s lt %d lw 1.3", x, plot->at[FIELD_Y], band,
                  s->banded ? "yerrorbars" : "points", ink);
    }
    if (s->marker) {
        text_add(layer, " pt %d ps %g", s->marker, (s->count > MANY_MARKERS ? 0.65 : 1) * style->marker_size);
    }
    if (s->banded && style->has_line) {
        text_join(&plot->layers[FILLS], NEXT, "%s%s with filledcurves lt %d fill transparent solid %.3f noborder",
                  x, band, ink, opacity_of(s->panel));
    }
}

/* A stretch for each tone. */
static void plot_points(const struct plot *plot)
{
    const struct point *points = plot->part->points;
    int first = 0;
    for (int i = 0; i < plot->part->count; i++) {
        if (i + 1 == plot->part->count || points[i + 1].tone != points[i].tone) {
            plot_stretch(plot, first, i, point_ink(plot->series, &points[i]));
            first = i + 1;
        }
    }
}

static void (*const PLOTTERS[])(const struct plot *) = {
    [TRIAD_LINE] = plot_points,  [TRIAD_POINTS] = plot_points, [TRIAD_PATH] = plot_points,
    [TRIAD_GUIDE] = plot_points, [TRIAD_CELLS] = plot_cells,   [TRIAD_BARS] = plot_bars,
    [TRIAD_RINGS] = plot_points};

/* gnuplot warns of a curve that has no point to draw. */
static bool has_position(const struct tidy_part *part)
{
    const triad_panel *panel = part->series->panel;
    bool has = false;
    for (const struct point *p = part->points; p < part->points + part->count; p++) {
        const double x = axis_position(panel->x, p->x);
        has |=
            (style_of(part->series)->is_bar ? !isnan(x) : isfinite(x)) && isfinite(axis_position(panel->y, p->y));
    }
    return has;
}

static void add_mark(struct text *script, const triad_series *mark)
{
    const triad_panel *panel = mark->panel;
    const bool is_level = isnan(mark->points->x);
    const enum coordinate which = is_level ? AXIS_Y : AXIS_X;
    const double position = axis_position(axis_of(panel, which), is_level ? mark->points->y : mark->points->x);
    const double at = drawn_at(panel, which, position);
    if (isfinite(position) && isfinite(at)) {
        text_add(script, "    eval %s(%.10g, \"lt %d%s\"); \\\n", is_level ? "level" : "mark", at, mark->ink,
                 series_pen(mark));
    }
}

static void add_range(struct text *script, const triad_panel *panel, enum coordinate which)
{
    const char name = which == AXIS_X ? 'x' : 'y';
    const triad_axis axis = axis_of(panel, which);
    const struct span span = panel->spans[which];
    if (axis.scale == TRIAD_SIGNED_LOG && fmax(fabs(span.low), fabs(span.high)) < LARGEST_POWER) {
        text_add(script, "    set %crange [signed_log(%.10g):signed_log(%.10g)]; \\\n", name,
                 axis_value(axis, span.low), axis_value(axis, span.high));
        return;
    }
    text_add(script, "    set %crange [%.10g:%.10g]; ", name, drawn_at(panel, which, span.low),
             drawn_at(panel, which, span.high));
    if (has_log_scale(panel, which)) {
        text_add(script, "set logscale %c; ", name);
    } else if (is_logarithmic(axis)) {
        text_add(script, "set format %c \"10^%%g\"; ", name);
    }
    text_add(script, "\\\n");
}

static void add_axes(struct text *script, const triad_panel *panel, int number)
{
    const struct span span = panel->spans[AXIS_Y];
    if (panel->y.scale != TRIAD_LINEAR && fmax(fabs(span.low), fabs(span.high)) >= LARGEST_POWER) {
        text_add(script, "# This panel passes what gnuplot can hold, so its yrange is in powers of ten.\n");
    }
    text_add(script, "axes_%d = '\\\n", number);
    add_range(script, panel, AXIS_X);
    add_range(script, panel, AXIS_Y);
    if (panel_has_heat(panel)) {
        const struct span colours = panel->spans[AXIS_Z];
        const bool is_two_sided = colours.low < 0 && colours.low == -colours.high && !is_logarithmic(panel->z);
        text_add(script, "    set cbrange [%.10g:%.10g]; eval %s; \\\n", colours.low, colours.high,
                 is_two_sided ? "two_sided" : "rising");
    }
    if (panel->alarm) {
        text_add(script, "    eval alarm; \\\n");
    }
    if (!panel_has(panel, TRIAD_CELLS)) {
        text_add(script, "    set grid %ctics back lt 29; \\\n", panel_has(panel, TRIAD_BARS) ? 'x' : 'y');
    }
    text_add(script, "    is_log = %d'\n", has_log_scale(panel, AXIS_Y));
}

static void add_panel(struct text *script, const struct tidy *tidy, const triad_panel *panel)
{
    struct scope *scope = script->scope;
    const int number = panel_index(panel) + 1;
    struct text layers[LAYERS];
    for (enum layer layer = FILLS; layer < LAYERS; layer++) {
        layers[layer] = text_new(scope);
    }
    for (int i = 0; i < tidy->part_count; i++) {
        const struct tidy_part *part = &tidy->parts[i];
        if (part->series->panel == panel && has_position(part)) {
            struct plot plot = {scope, layers, part, part->series, text_format(scope, "$curve_%d", i + 1)};
            for (enum point_field field = FIELD_X; field < field_count(part->series); field++) {
                plot.at[field] = expression_of(part, field);
            }
            PLOTTERS[part->series->style](&plot);
        }
    }
    struct text all = text_new(scope);
    for (enum layer layer = FILLS; layer < LAYERS; layer++) {
        if (layers[layer].length) {
            text_join(&all, NEXT, "%s", layers[layer].chars);
        }
    }
    add_axes(script, panel, number);
    text_add(script, "plot_%d = '\\\n", number);
    for (int s = 0; s < panel->count; s++) {
        if (panel->series[s]->is_mark) {
            add_mark(script, panel->series[s]);
        }
    }
    text_add(script, "    plot %s'\n\n", all.length ? all.chars : "NaN");
}

void plots_add(struct text *script, const struct tidy *tidy)
{
    add_blocks(script, tidy);
    text_add(script,
             "# Each panel's ranges and curves. Change a range here: the ticks, the grid and the labels follow.\n"
             "# A label whose place leaves the range is hidden. To move it, change both pairs of numbers in its "
             "line.\n");
    for (int p = 0; p < tidy->figure->count; p++) {
        add_panel(script, tidy, tidy->figure->panels[p]);
    }
}
