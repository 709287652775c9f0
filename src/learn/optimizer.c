#include "learn/optimizer.h"

static const double GUARD = 1e-8, MEAN_DECAY = 0.9, SQUARE_DECAY = 0.999;
/* Far below GUARD squared. It keeps idle averages from decaying into subnormal numbers, which are slow. */
static const double TINY = 0x1p-300;

struct optimizer_state {
    enum optimizer kind;
    int count;
    lanes *mean, *square;
    double mean_filled, square_filled; /* 1 - decay^steps, which corrects each average for its start at 0 */
};

struct optimizer_state *optimizer_new(struct scope *scope, enum optimizer kind, int count)
{
    struct optimizer_state *o = NEW(scope, struct optimizer_state, 1);
    *o = (struct optimizer_state){kind, count, NEW(scope, lanes, count), NEW(scope, lanes, count), 0, 0};
    return o;
}

static void adagrad(const struct optimizer_state *o, lanes *g)
{
    for (int i = 0; i < o->count; i++) {
        o->square[i] += g[i] * g[i];
        g[i] /= lanes_sqrt(o->square[i]) + GUARD;
    }
}

static void adam(struct optimizer_state *o, lanes *g)
{
    o->mean_filled += (1 - MEAN_DECAY) * (1 - o->mean_filled);
    o->square_filled += (1 - SQUARE_DECAY) * (1 - o->square_filled);
    const double mean_scale = 1 / o->mean_filled;
    const double square_scale = 1 / o->square_filled;
    for (int i = 0; i < o->count; i++) {
        o->mean[i] += (1 - MEAN_DECAY) * (g[i] + TINY - o->mean[i]);
        o->square[i] += (1 - SQUARE_DECAY) * (g[i] * g[i] + TINY - o->square[i]);
        g[i] = mean_scale * o->mean[i] / (lanes_sqrt(square_scale * o->square[i]) + GUARD);
    }
}

void optimizer_reshape(struct optimizer_state *optimizer, lanes *increment)
{
    if (optimizer->kind == ADAGRAD) {
        adagrad(optimizer, increment);
    } else {
        adam(optimizer, increment);
    }
}
