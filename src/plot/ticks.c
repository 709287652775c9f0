#include "plot/ticks.h"

#include <string.h>

double axis_position(triad_axis axis, double value)
{
    return axis.scale == TRIAD_LOG          ? log10(value)
           : axis.scale == TRIAD_SIGNED_LOG ? copysign(log10(1 + fabs(value)), value)
                                            : value;
}

const char *axis_expression(struct scope *scope, triad_axis axis, int column)
{
    return axis.scale == TRIAD_LOG          ? text_format(scope, "($%d > 0 ? log10($%d) : NaN)", column, column)
           : axis.scale == TRIAD_SIGNED_LOG ? text_format(scope, "(signed_log($%d))", column)
                                            : text_format(scope, "($%d)", column);
}

triad_axis axis_of(const triad_panel *panel, char which)
{
    return which == 'x' ? panel->x : which == 'y' ? panel->y : panel->z;
}

static void widen(struct span *span, double position)
{
    if (fabs(position) < 1e300) {
        span->low = fmin(span->low, position);
        span->high = fmax(span->high, position);
    }
}

double cell_size(const triad_series *cells, char which)
{
    const triad_axis axis = axis_of(cells->panel, which);
    const double first = cells->count ? axis_position(axis, which == 'x' ? cells->points->x : cells->points->y) : 0;
    double size = INFINITY;
    for (int i = 1; i < cells->count; i++) {
        const double gap =
            fabs(axis_position(axis, which == 'x' ? cells->points[i].x : cells->points[i].y) - first);
        size = gap > 0 ? fmin(size, gap) : size;
    }
    return isfinite(size) && !axis.names ? size : 1;
}

static struct span data_span(const triad_panel *panel, char which)
{
    const triad_axis axis = axis_of(panel, which);
    struct span span = {INFINITY, -INFINITY};
    for (int s = 0; s < panel->count; s++) {
        const triad_series *series = panel->series[s];
        const bool cells = series->style == TRIAD_CELLS;
        const double half = cells && which != 'z' ? cell_size(series, which) / 2 : 0;
        for (const struct point *p = series->points; p < series->points + series->count && (cells || which != 'z');
             p++) {
            const bool by_band = which == 'z' || (which == 'y' && !cells);
            const double own = which == 'x' ? p->x : p->y;
            widen(&span, axis_position(axis, by_band ? p->low : own) - half);
            widen(&span, axis_position(axis, by_band ? p->high : own) + half);
            widen(&span, which == 'z' ? NAN : axis_position(axis, own));
        }
    }
    return span;
}

struct span axis_span(const triad_panel *panel, char which)
{
    const triad_axis axis = axis_of(panel, which);
    if (axis.names) {
        return (struct span){-0.5, text_split(panel->figure->scope, axis.names, '|').count - 0.5};
    }
    if (axis.low != axis.high) {
        return (struct span){axis_position(axis, axis.low), axis_position(axis, axis.high)};
    }
    struct span span = data_span(panel, which);
    if (which == 'y') {
        span = (struct span){fmax(span.low, panel->figure->floor), fmin(span.high, panel->figure->ceiling)};
    }
    if (span.low > span.high) {
        return (struct span){0, 1};
    }
    const bool is_tight = panel->has_cells || (which == 'x' && !panel->has_points);
    const double size = span.high - span.low;
    const bool flat = size <= 1e-6 * fabs(span.high);
    const double margin = flat ? fmax(0.1 * fabs(span.high), span.high == 0) : is_tight ? 0 : 0.05 * size;
    return (struct span){span.low - margin, span.high + margin};
}

/* 1, 2 or 5 times a power of ten. */
static double round_step(double least)
{
    const double power = pow(10, floor(log10(least)));
    const double ratio = least / power - 1e-9;
    return power * (ratio <= 1 ? 1 : ratio <= 2 ? 2 : ratio <= 5 ? 5 : 10);
}

struct ticks {
    struct text list;
    struct span span;
    int width;
};

static void add_tick(struct ticks *ticks, double position, const char *label, int width)
{
    const double slack = 1e-9 * (ticks->span.high - ticks->span.low);
    if (position >= ticks->span.low - slack && position <= ticks->span.high + slack) {
        text_join(&ticks->list, ", ", "%s %.10g", escape(ticks->list.scope, GNUPLOT, label), position);
        ticks->width = width > ticks->width ? width : ticks->width;
    }
}

static bool is_long(double value)
{
    return fabs(value) >= 1e5 || (value != 0 && fabs(value) < 1e-4);
}

static void add_number(struct ticks *ticks, double position, double value, bool with_exponent)
{
    const char *label = text_format(ticks->list.scope, "%.7g", value + 0.0);
    if (with_exponent && value != 0) { /* as 2.5e5 */
        const int power = (int)floor(log10(fabs(value)) + 1e-9);
        label = text_format(ticks->list.scope, "%.7ge%d", value / pow(10, power), power);
    }
    add_tick(ticks, position, label, (int)strlen(label));
}

static void add_power(struct ticks *ticks, double position, const char *sign, double power)
{
    const char *label = text_format(ticks->list.scope, "%s10^{%.0f}", sign, power + 0.0);
    add_tick(ticks, position, label, (int)strlen(label) - 3);
}

static void add_even(struct ticks *ticks, double low, double high, int most, bool is_log)
{
    double step = round_step((high - low) / most);
    if (floor(high / step + 1e-9) <= ceil(low / step - 1e-9)) { /* one tick alone shows no scale */
        step = round_step(step / 2.5);
    }
    const double first = ceil(low / step - 1e-9);
    const double last = floor(high / step + 1e-9);
    const bool with_exponent =
        is_long(first * step) || is_long(last * step) || (first * last <= 0 && is_long(step));
    for (int k = 0; k <= most + 2; k++) {
        const double value = (first + k) * step;
        add_number(ticks, is_log ? log10(value) : value, value, with_exponent);
    }
}

static void add_logarithmic(struct ticks *ticks, int most)
{
    const struct span span = ticks->span;
    const double size = span.high - span.low;
    if (size < 0.7 && fabs(span.high) < 300) {
        add_even(ticks, pow(10, span.low), pow(10, span.high), most, true);
    } else if (size < 2.2 + (most > 5) * 0.7 && fabs(span.high) < 300) {
        static const double FINE[] = {1, 2, 5};
        static const double COARSE[] = {1, 3};
        const int parts = 3 * size <= most ? 3 : 2;
        for (int k = 0; k < 5 * parts; k++) {
            const int decade = k / parts;
            const double value = (parts == 3 ? FINE : COARSE)[k % parts] * pow(10, floor(span.low) + decade);
            add_number(ticks, log10(value), value, is_long(value));
        }
    } else {
        const double step = size / most > 2 && size / most <= 3 ? 3 : fmax(1, round_step(size / most));
        for (int k = 0; k <= most; k++) {
            const double power = (ceil(span.low / step - 1e-9) + k) * step;
            add_power(ticks, power, "", power);
        }
    }
}

static struct ticks ticks_of(const triad_panel *panel, char which, int most)
{
    struct scope *scope = panel->figure->scope;
    const triad_axis axis = axis_of(panel, which);
    const struct span span = axis_span(panel, which);
    struct ticks ticks = {text_new(scope), span, 1};
    if (axis.names) {
        const struct strings names = text_split(scope, axis.names, '|');
        for (int i = 0; i < names.count; i += 1 + names.count / 25) {
            add_tick(&ticks, i, names.at[i], text_width(names.at[i]));
        }
    } else if (axis.scale == TRIAD_LINEAR) {
        add_even(&ticks, span.low, span.high, most, false);
    } else if (axis.scale == TRIAD_SIGNED_LOG) {
        const double step = fmax(1, round_step((span.high - span.low) / most));
        add_number(&ticks, 0, 0, false);
        for (int k = 1; k <= most; k++) {
            const double position = k * step + log10(1 + pow(10, -k * step));
            add_power(&ticks, position, "", k * step);
            add_power(&ticks, -position, "-", k * step);
        }
    } else {
        add_logarithmic(&ticks, most);
    }
    if (!ticks.list.length) {
        add_power(&ticks, span.high, "", span.high);
    }
    return ticks;
}

const char *axis_ticks(const triad_panel *panel, char which, int most)
{
    const struct text list = ticks_of(panel, which, most).list;
    return text_format(list.scope, "(%s) %s", list.chars, axis_of(panel, which).names ? "noenhanced" : "enhanced");
}

int tick_width(const triad_panel *panel, char which)
{
    return ticks_of(panel, which, 6).width;
}
