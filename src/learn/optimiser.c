#include "learn/optimiser.h"

static const double GUARD = 1e-8, MEAN_DECAY = 0.9, SQUARE_DECAY = 0.999;

struct optimiser {
    enum optimizer kind;
    int count;
    lanes *mean, *square;
    double mean_weight, square_weight; /* how much of each average has been filled */
};

struct optimiser *optimiser_new(struct scope *scope, enum optimizer kind, int count)
{
    struct optimiser *optimiser = NEW(scope, struct optimiser, 1);
    *optimiser = (struct optimiser){kind, count, NEW(scope, lanes, count), NEW(scope, lanes, count), 0, 0};
    return optimiser;
}

void optimiser_reshape(struct optimiser *optimiser, lanes *increment)
{
    lanes *mean = optimiser->mean;
    lanes *square = optimiser->square;
    if (optimiser->kind == ADAGRAD) {
        for (int i = 0; i < optimiser->count; i++) {
            square[i] += increment[i] * increment[i];
            increment[i] /= lanes_sqrt(square[i]) + GUARD;
        }
        return;
    }
    optimiser->mean_weight += (1 - MEAN_DECAY) * (1 - optimiser->mean_weight);
    optimiser->square_weight += (1 - SQUARE_DECAY) * (1 - optimiser->square_weight);
    const double mean_scale = 1 / optimiser->mean_weight;
    const double square_scale = 1 / optimiser->square_weight;
    for (int i = 0; i < optimiser->count; i++) {
        mean[i] += (1 - MEAN_DECAY) * (increment[i] - mean[i]);
        square[i] += (1 - SQUARE_DECAY) * (increment[i] * increment[i] - square[i]);
        increment[i] = mean[i] * mean_scale / (lanes_sqrt(square[i] * square_scale) + GUARD);
    }
}
