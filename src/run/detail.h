/* What runs write down only on request: triad_settings.detail. */
#pragma once

#include "run/errors.h"

/* Which numbers are kept. A run writes one column for each, and one for its exponent. */
struct detail_shape {
    triad_detail_level level;
    int weights, states, kept_weights, kept_states, columns;
};

struct detail_shape detail_shape_of(const struct model *model, const triad_settings *settings, int checkpoints);
/* NULL if none is asked for. */
triad_detail *detail_new(struct scope *scope, const struct detail_shape *shape);
/* Fills a row of `shape->columns`. As many entries again as there are states must follow it, as working space. */
void detail_measure(const struct detail_shape *shape, struct agent *agent, const lanes *w, struct errors errors,
                    lanes *row);
/* `columns` holds `runs` numbers for each entry of that row. */
void detail_summarise(struct scope *scope, const struct detail_shape *shape, const double *columns, long runs,
                      triad_detail *detail);
