/* A colour means the same in every figure and diagram:
 *   vermilion   it diverges
 *   blue        it settles
 *   black       it is exact: true values, the expected update, a boundary
 *   grey        it is there for comparison
 * Shades of the first two, and all other colours, only tell series apart. Among rules, each keeps its own. */
#include "plot/palette.h"

#include "plot/axes.h"

#include <string.h>

/* The inks of the palette that could be taken for the blue of what settles. */
static const unsigned BLUISH = 1U << 1 | 1U << 5 | 1U << 7 | 1U << 10 | 1U << 12;
static const double ALIKE = 0.025; /* of the panel's height: about three widths of a line */
static const int MARKERS[] = {DISC, 5,  13,    CIRCLE, 4, 12,
                              15,   14, CROSS, 1,      3}; /* a triangle would pass for an arrow */

static bool is_named_line(const triad_series *series)
{
    return style_of(series)->is_plain && series->role != TRIAD_OVERLAY && *series->label && series->count;
}

static double height_of(const triad_series *series, int i)
{
    const double share = axis_share(series->panel, AXIS_Y, series->points[i].y);
    return isnan(share) ? 2 : fmin(fmax(share, 0), 1);
}

static bool coincide(const triad_series *a, const triad_series *b)
{
    const bool may_pair = a->tone == b->tone || (!b->number && strcmp(a->label, b->label) != 0);
    bool does = may_pair && is_named_line(a) && is_named_line(b) && a->count == b->count;
    for (int i = 0; does && i < a->count; i++) {
        does = a->points[i].x == b->points[i].x && fabs(height_of(a, i) - height_of(b, i)) < ALIKE;
    }
    return does;
}

static const triad_series *twin_of(const triad_series *series)
{
    for (int s = 0; s < series->index && *series->label; s++) {
        const triad_series *earlier = series->panel->series[s];
        if (!earlier->twin && coincide(earlier, series)) {
            return earlier;
        }
    }
    return NULL;
}

static int tone_ink(triad_tone tone)
{
    return INK_DIVERGING + (int)tone - TRIAD_DIVERGING;
}

/* Markers look like the line that has their label, in whichever panel. */
static const triad_series *line_named_alike(const triad_series *series)
{
    const triad_figure *figure = series->panel->figure;
    for (int p = 0; p < figure->count && !style_of(series)->has_line; p++) {
        for (int s = 0; s < figure->panels[p]->count; s++) {
            const triad_series *other = figure->panels[p]->series[s];
            if (is_named_line(other) && other->tone == series->tone && strcmp(other->label, series->label) == 0) {
                return other;
            }
        }
    }
    return series;
}

/* The lines of a panel that diverge, or that settle, each take a shade. 0 for runs that are too many for that. */
static int shaded_ink(const triad_series *series)
{
    struct names labels = {0};
    for (int s = 0; s < series->panel->count && series->tone <= TRIAD_SETTLING; s++) {
        const triad_series *other = series->panel->series[s];
        const bool is_line = style_of(other)->has_line && !style_of(other)->is_faint && !series_is_merged(other);
        if (is_line && other->tone == series->tone && *other->label &&
            names_find_exact(&labels, other->label) < 0) {
            names_add(series->panel->figure->scope, &labels, other->label);
        }
    }
    const int rank = names_find_exact(&labels, series->label);
    if (rank >= 0 && labels.count > SHADES && series->is_simulated && !series->number) {
        return 0;
    }
    return tone_ink(series->tone) + NEXT_SHADE * (rank > 0 ? rank % SHADES : 0);
}

/* 0 unless the series has an ink whatever is in the other panels. */
static int fixed_ink(const triad_series *series)
{
    if (series->is_start || series->is_end ||
        (series->role == TRIAD_OVERLAY && panel_overlays(series->panel) == 1)) {
        return INK_EXACT;
    }
    if (series->tone) {
        return shaded_ink(line_named_alike(series));
    }
    if (style_of(series)->is_faint) {
        return series->is_mark ? INK_QUIET : INK_GUIDE;
    }
    const bool is_on_map = panel_has(series->panel, TRIAD_CELLS); /* where colours would be lost */
    return is_on_map || style_of(series)->marker ? INK_EXACT : 0;
}

/* Where rules are compared, each has the colour that it has in every such figure. Else 0. */
static int rule_ink(const triad_series *series)
{
    const triad_figure *figure = series->panel->figure;
    const char *own = series->source && !series->number ? figure->settings[series->source - 1].settings.rule : NULL;
    bool is_compared = false;
    for (int i = 0; own && i < figure->settings_count; i++) {
        const char *other = figure->settings[i].settings.rule;
        is_compared |= other && !name_equal(other, own);
    }
    const int ink = series->colour || !is_compared ? series->colour : rule_colour(own);
    return ink > 0 && ink <= PALETTE ? ink : 0;
}

/* The labels of a figure, and what each has been given. */
struct palette {
    struct names labels;
    struct label_look {
        int ink, marker;
    } * looks;
    unsigned taken; /* a bit for each ink */
    int free_inks, markers;
};

static struct label_look *look_of(struct palette *palette, const triad_series *series)
{
    struct scope *scope = series->panel->figure->scope;
    const char *label = triad_rule_title(series->label);
    int index = names_find_exact(&palette->labels, label);
    if (index < 0) {
        GROW(scope, palette->looks, palette->labels.count);
        index = names_add(scope, &palette->labels, label);
        palette->looks[index] = (struct label_look){0};
    }
    return &palette->looks[index];
}

static int marker_of(struct palette *palette, const triad_series *series)
{
    const struct style *style = style_of(series);
    if (!style->has_markers || style->marker) {
        return style->marker;
    }
    if (series->is_start || series->is_end) {
        return series->is_start ? CIRCLE : DISC;
    }
    if (!style->has_line && panel_has(series->panel, TRIAD_CELLS)) {
        return series->index == 1 ? CROSS : CIRCLE;
    }
    struct label_look *look = look_of(palette, series);
    if (!look->marker) {
        look->marker = *series->label ? MARKERS[palette->markers++ % TRIAD_COUNT(MARKERS)] : DISC;
    }
    return look->marker;
}

void figure_ink(triad_figure *figure)
{
    struct palette palette = {0};
    FOR_EACH_SERIES(series, figure) {
        series->twin = twin_of(series);
        palette.taken |= series->tone == TRIAD_SETTLING ? BLUISH : 0;
    }
    FOR_EACH_SERIES(series, figure) { /* rules choose first */
        series->ink = fixed_ink(series);
        if (!series->ink && !*series->label && series->colour) { /* it shares no label's look */
            series->ink = rule_ink(series);
        }
        series->marker = marker_of(&palette, series);
        struct label_look *look = look_of(&palette, series);
        const int wanted = series->ink || look->ink ? 0 : rule_ink(series);
        if (wanted && !(palette.taken >> wanted & 1)) {
            look->ink = wanted;
            palette.taken |= 1U << wanted;
        }
    }
    FOR_EACH_SERIES(series, figure) {
        struct label_look *look = look_of(&palette, series);
        if (series_is_merged(series)) {
            series->ink = series->twin->ink;
        }
        while (!series->ink && !look->ink) {
            const int ink = palette.free_inks++ % PALETTE + 1;
            look->ink = palette.free_inks > PALETTE || !(palette.taken >> ink & 1) ? ink : 0;
        }
        series->ink = series->ink ? series->ink : look->ink;
    }
}

/* Lines that lie on each other are drawn ever thinner, so that each shows. Only the expected update is dashed. */
const char *series_pen(const triad_series *series)
{
    if (series->role == TRIAD_OVERLAY) {
        return " lw 1.3 dt (8, 5)";
    }
    if (series->is_mark) {
        return " lw 1.2 dt (1, 3)";
    }
    const triad_series *first = series->twin ? series->twin : series;
    int twins = 0;
    int later = 0;
    for (int s = 0; s < series->panel->count; s++) {
        const bool is_twin = series->panel->series[s]->twin == first && !series_is_merged(series->panel->series[s]);
        twins += is_twin;
        later += is_twin && s > series->index;
    }
    if (twins && !series_is_merged(series)) {
        return text_format(series->panel->figure->scope, " lw %.2g", 1.5 + later * fmin(2.4, 4.5 / twins));
    }
    return series_is_one_of_many(series) || style_of(series)->is_faint ? " lw 1" : "";
}

const char *category_colour(const triad_series *cells)
{
    return text_format(cells->panel->figure->scope, "lc rgb word(categories, %d)",
                       (cells->number - 1) % CATEGORIES + 1);
}

int point_ink(const triad_series *series, const struct point *point)
{
    return point->tone && point->tone != series->tone ? tone_ink(point->tone) : series->ink;
}

int label_ink(const triad_series *series)
{
    return series->ink == INK_GUIDE || series->ink == INK_MUTED ? INK_QUIET : series->ink;
}

bool is_vermilion(const triad_series *series)
{
    return series->tone == TRIAD_DIVERGING && series->ink > PALETTE && series->ink != INK_EXACT;
}
