/* Gives the same axes to panels that are compared. */
#include "plot/ticks.h"

#include "base/program.h"

/* The panels of one measure. */
struct group {
    triad_panel **at;
    int count;
};

double axis_value(triad_axis axis, double position)
{
    return axis.scale == TRIAD_LOG          ? pow(10, position)
           : axis.scale == TRIAD_SIGNED_LOG ? copysign(pow(10, fabs(position)) - 1, position)
                                            : position;
}

static double highest_of(struct group group)
{
    double highest = -INFINITY;
    for (int i = 0; i < group.count; i++) {
        for (int s = 0; s < group.at[i]->count; s++) {
            const triad_series *series = group.at[i]->series[s];
            for (const struct point *p = series->points; p < series->points + series->count; p++) {
                highest = fmax(highest, isfinite(p->high) ? p->high : isfinite(p->y) ? p->y : highest);
            }
        }
    }
    return highest;
}

/* Gives the whole group the scale and the range that hold the `fitted` panels, with some room to spare. */
static void share_axis(struct group all, struct group fitted, char which, double spare)
{
    triad_scale scale = TRIAD_LINEAR;
    for (int i = 0; i < fitted.count; i++) {
        const triad_scale own = axis_of(fitted.at[i], which).scale;
        scale = scale == TRIAD_LOG10 || own == TRIAD_LINEAR ? scale : own;
    }
    for (int i = 0; i < all.count; i++) {
        (which == 'x' ? &all.at[i]->x : &all.at[i]->y)->scale = scale;
        if (scale == TRIAD_LOG10 && all.at[i]->measure >= TRIAD_WEIGHTS) {
            panel_draw_sizes(all.at[i]);
        }
    }
    struct span span = {INFINITY, -INFINITY};
    for (int i = 0; i < fitted.count; i++) {
        const struct span own = axis_span(fitted.at[i], which);
        span = (struct span){fmin(span.low, own.low), fmax(span.high, own.high)};
    }
    spare *= span.high - span.low;
    if (scale == TRIAD_LOG10 && span.low < -7 && highest_of(fitted) > -2) {
        const double top = highest_of(fitted); /* the old margin was meant for a longer axis */
        span = (struct span){-6, top + 0.05 * (top + 6)};
        figure_note(all.at[0]->figure, "What falls below a millionth is cut off.");
    }
    for (int i = 0; i < all.count; i++) {
        triad_axis *axis = which == 'x' ? &all.at[i]->x : &all.at[i]->y;
        axis->low = axis_value(*axis, span.low - spare);
        axis->high = axis_value(*axis, span.high + spare);
    }
}

/* On the axis of a panel that soars past 1e12, the curves of a far calmer one would lie on each other. */
static bool one_dwarfs_another(struct group group)
{
    double least = INFINITY;
    double most = 0;
    for (int i = 0; i < group.count; i++) {
        const struct span own = axis_span(group.at[i], 'y');
        const double reach = group.at[i]->y.scale == TRIAD_LOG10 ? own.high : fmax(fabs(own.low), own.high);
        const double digits = group.at[i]->y.scale == TRIAD_LINEAR ? log10(reach) : reach;
        least = fmin(least, digits);
        most = fmax(most, digits);
    }
    return most > 12 && least < most / 5;
}

/* The `filled` panels have curves, and the `calm` ones among them are not shaded. */
static void share_group(struct group all, struct group filled, struct group calm)
{
    triad_figure *figure = all.at[0]->figure;
    const bool is_plane = all.at[0]->measure == TRIAD_PLANE;
    /* Beside a path that blows up, the others would be dots. */
    const bool crops = is_plane && calm.count && calm.count < filled.count;
    if (crops) {
        figure_note(figure, "The axes fit the unshaded panels, so other paths may leave the frame.");
    }
    share_axis(all, crops ? calm : filled, 'x', crops ? 0.3 : 0);
    if (!is_plane && one_dwarfs_another(filled)) {
        figure_note(figure, "Some panels reach far higher than others, so each has its own vertical scale.");
    } else {
        share_axis(all, crops ? calm : filled, 'y', crops ? 0.3 : 0);
    }
}

void triad_figure_share_axes(triad_figure *figure)
{
    NEED(figure);
    for (triad_measure measure = TRIAD_WEIGHT_NORM; measure <= TRIAD_PLANE; measure++) {
        struct group all = {NEW(figure->scope, triad_panel *, figure->count)};
        struct group filled = {NEW(figure->scope, triad_panel *, figure->count)};
        struct group calm = {NEW(figure->scope, triad_panel *, figure->count)};
        for (int i = 0; i < figure->count; i++) {
            triad_panel *panel = figure->panels[i];
            if (panel->has_measure && panel->measure == measure) {
                all.at[all.count++] = filled.at[filled.count] = calm.at[calm.count] = panel;
                filled.count += panel->count > 0;
                calm.count += panel->count > 0 && !panel->alarm;
            }
        }
        if (filled.count) {
            share_group(all, filled, calm);
        }
    }
}
