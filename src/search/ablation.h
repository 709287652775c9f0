/* What can be ablated, and how. triad_ablation_cell gives the cells themselves. */
#ifndef TRIAD_SEARCH_ABLATION_H
#define TRIAD_SEARCH_ABLATION_H

#include "base/scope.h"
#include "triad/problems.h"

/* Fails, with the reason, if the switches have no sound meaning for these settings. */
void ablation_check(struct scope *scope, triad_settings settings);
/* For a caption: what replaces each ingredient. */
const char *ablation_design(triad_settings settings);

#endif
