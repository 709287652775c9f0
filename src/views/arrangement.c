/* Where the points of a sweep go in a figure. The grid holds them by panel, then line, then place. */
#include "views/points.h"

/* Puts a point in each slot that agrees with it on the axes from `order[0]` on. */
static void fill(struct arrangement *a, const triad_point *p, const int *order, int count, int64_t slot)
{
    if (count == 0) {
        a->grid[slot] = p;
        return;
    }
    const int axis = order[0];
    const int size = a->sweep->sizes[axis];
    const int last = p->values[axis] ? p->positions[axis] : size - 1;
    for (int position = p->positions[axis]; position <= last; position++) {
        fill(a, p, order + 1, count - 1, slot * size + position);
    }
}

struct arrangement arrange(struct scope *scope, const triad_sweep_result *sweep, int across, int by)
{
    struct arrangement a = {scope, sweep, .across = across, .by = by, .places = 1, .lines = 1, .panels = 1};
    int order[MOST_AXES];
    int count = 0;
    for (int axis = 0; axis < sweep->axes; axis++) {
        if (axis != across && axis != by) {
            order[count++] = axis;
            a.panels *= sweep->sizes[axis];
            a.panel_axes |= 1U << axis;
        }
    }
    if (by != NO_AXIS) {
        order[count++] = by;
        a.lines = sweep->sizes[by];
    }
    if (across != NO_AXIS) {
        order[count++] = across;
        a.places = sweep->sizes[across];
    }
    a.grid = NEW(scope, const triad_point *, (int64_t)a.panels *a.lines *a.places);
    FOR_EACH_POINT(p, sweep) {
        fill(&a, p, order, count, 0);
    }
    return a;
}

const triad_point *arranged_point(const struct arrangement *a, int panel, int line, int place)
{
    return a->grid[(panel * a->lines + line) * a->places + place];
}

const char *arranged_title(const struct arrangement *a, int panel)
{
    const char *title = "";
    for (int axis = a->sweep->axes - 1; axis >= 0; axis--) {
        if (a->panel_axes >> axis & 1) {
            const triad_point *p = points_along(a->scope, a->sweep, axis)[panel % a->sweep->sizes[axis]];
            title = with_comma(a->scope, p ? point_name(a->scope, a->sweep, p, 1U << axis) : "", title);
            panel /= a->sweep->sizes[axis];
        }
    }
    return title;
}

int usual_columns(int panels)
{
    if (panels == 4) {
        return 2;
    }
    return panels > 9 ? 4 : 3;
}

void arranged_series(const struct arrangement *a, triad_series *series, const triad_point *p)
{
    for (int axis = 0; axis < a->sweep->axes; axis++) {
        const char *name = a->sweep->names[axis];
        if (axis != a->across && !setting_named(name)) {
            triad_series_key(series, name, "%s", p->values[axis]);
        }
        if (axis == a->by && name_equal(name, "rule")) {
            triad_series_rule(series, p->settings.rule);
        }
    }
}
