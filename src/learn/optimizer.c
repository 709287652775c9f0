#include "learn/optimizer.h"

static const double GUARD = 1e-8, MEAN_DECAY = 0.9, SQUARE_DECAY = 0.999;
/* Far below GUARD squared. It keeps idle averages from decaying into subnormal numbers, which are slow. */
static const double TINY = 0x1p-300;

struct optimiser {
    enum optimizer kind;
    int count;
    lanes *mean, *square, *inverse;
    double mean_weight, square_weight; /* how much of each average has been filled */
};

struct optimiser *optimiser_new(struct scope *scope, enum optimizer kind, int count)
{
    struct optimiser *optimiser = NEW(scope, struct optimiser, 1);
    *optimiser = (struct optimiser){
        kind, count, NEW(scope, lanes, count), NEW(scope, lanes, count), NEW(scope, lanes, count), 0, 0};
    return optimiser;
}

/* Two steps of Newton's method towards 1 / sqrt(2 half). */
INLINE lanes refine(lanes inverse, lanes half)
{
    inverse *= 1.5 - half * inverse * inverse;
    return inverse * (1.5 - half * inverse * inverse);
}

/* x[i] /= sqrt(scale square[i]) + GUARD, to the last bit or two. A hardware root would wait for the divider,
 * and one long loop for its own results. */
static void divide_by_roots(const struct optimiser *optimiser, double scale, lanes *x)
{
    lanes *inverse = optimiser->inverse;
    const lanes *square = optimiser->square;
    for (int i = 0; i < optimiser->count; i++) {
        const lanes half = scale / 2 * square[i] + TINY;
        inverse[i] = refine((lanes)(0x5fdeeb50c7b537a9U - ((bits)half >> 1)), half); /* this guess is within 4% */
    }
    for (int i = 0; i < optimiser->count; i++) {
        const lanes exact = refine(inverse[i], scale / 2 * square[i] + TINY);
        x[i] *= exact / (1 + GUARD * exact);
    }
}

void optimiser_reshape(struct optimiser *optimiser, lanes *increment)
{
    lanes *mean = optimiser->mean;
    lanes *square = optimiser->square;
    if (optimiser->kind == ADAGRAD) {
        for (int i = 0; i < optimiser->count; i++) {
            square[i] += increment[i] * increment[i];
        }
        divide_by_roots(optimiser, 1, increment);
        return;
    }
    optimiser->mean_weight += (1 - MEAN_DECAY) * (1 - optimiser->mean_weight);
    optimiser->square_weight += (1 - SQUARE_DECAY) * (1 - optimiser->square_weight);
    const double mean_scale = 1 / optimiser->mean_weight;
    for (int i = 0; i < optimiser->count; i++) {
        mean[i] += (1 - MEAN_DECAY) * (increment[i] + TINY - mean[i]);
        square[i] += (1 - SQUARE_DECAY) * (increment[i] * increment[i] + TINY - square[i]);
        increment[i] = mean[i] * mean_scale;
    }
    divide_by_roots(optimiser, 1 / optimiser->square_weight, increment);
}
