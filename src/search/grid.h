/* The points of a grid, with their settings, before anything is run. */
#pragma once

#include "search/axis.h"

enum { MOST_AXES = TRIAD_COUNT(((triad_grid *)0)->axes) };

struct listing {
    struct axis axes[MOST_AXES];
    int axis_count;
    int64_t count;
    triad_point *points; /* the last axis turns fastest */
    int64_t *alike;      /* for each point, the first that differs from it at most in runs and seed */
    int64_t whole_count; /* of all shards together */
};

/* The points with their axes, as a sweep returns them. */
triad_sweep_result grid_result(const struct listing *list);
struct listing grid_list(struct scope *scope, triad_settings base, triad_grid grid);
