/* Tsitsiklis and Van Roy's spiral: as its one weight grows, the values turn and move outwards. */
#include "approx/approximator.h"

#include "math/elementary.h"

static const double GROWTH = 0.05;
static const double TURN = 0.8660254037844386; /* sqrt(3) / 2 */

static lanes evaluate(const struct approximator *a, const lanes *w, indices state, lanes *gradient, lanes *x)
{
    lanes sine;
    lanes cosine;
    features_gather(a->features, state, x);
    lanes_sincos(TURN * w[0], &sine, &cosine);
    const lanes radius = lanes_exp(GROWTH * w[0]);
    const lanes value = radius * (cosine * x[0] + sine * x[1]);
    if (gradient) {
        gradient[0] = GROWTH * value + TURN * radius * (cosine * x[1] - sine * x[0]);
    }
    return value;
}

struct approximator approximator_spiral(struct scope *scope, const struct features *features)
{
    if (features->count != 2) {
        scope_fail(scope, "--approximator spiral needs two features a state, not %d; see 'triad show spiral'",
                   features->count);
    }
    return (struct approximator){features, 1, 2, .evaluate = evaluate};
}
