/* Experience replay: uniform (Lin 1992) or prioritised (Schaul et al. 2016). Each lane has its own buffer. */
#pragma once

#include "learn/plan.h"
#include "learn/sample.h"

double replay_bytes(const struct plan *plan);
struct replay *replay_new(struct scope *scope, const struct plan *plan, indices run);
void replay_store(struct replay *replay, const struct sample *t);
/* Draws one transition, with replacement, and returns the weight of its update. */
lanes replay_draw(struct replay *replay, struct sample *t);
/* The TD error of the last draw becomes its priority, once the batch ends. */
void replay_note_error(struct replay *replay, lanes delta);
void replay_end_batch(struct replay *replay);
