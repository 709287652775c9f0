#include "search/candidate.h"

#include "math/random.h"

#include <stdlib.h>

enum { SMALL_ENOUGH = 4 };

static int below(struct random *random, int bound)
{
    return (int)(random_uniform(random)[0] * bound);
}

struct candidate candidate_draw(int64_t seed, int64_t index, double gamma)
{
    static const double GAMMAS[] = {0.9, 0.95, 0.98, 0.99};
    static const int ODDS[] = {2, 3, 4, 5, 6, 8, 10};
    struct random random = random_seed(seed, indices_all(index), FOR_PROBLEMS);
    struct candidate c = {.states = 2 + below(&random, CANDIDATE_STATES - 1)};
    c.features = 1 + below(&random, CANDIDATE_FEATURES);
    const int drawn = below(&random, TRIAD_COUNT(GAMMAS));
    c.gamma = isnan(gamma) ? GAMMAS[drawn] : gamma;
    for (int s = 0; s < c.states; s++) {
        for (int i = 0; i < c.features; i++) {
            c.state[s].features[i] = below(&random, 13) - 3;
        }
        c.state[s].next[0] = below(&random, c.states);
        c.state[s].next[1] = below(&random, c.states);
        c.state[s].odds = ODDS[below(&random, TRIAD_COUNT(ODDS))];
    }
    return c;
}

/* Removes a state, and sends what led there to another. */
static bool merge_states(struct candidate *c, int gone, int kept)
{
    const int last = c->states - 1;
    if (gone > last || kept > last || gone == kept) {
        return false;
    }
    for (int k = 0; k < 2 * c->states; k++) {
        int *next = &c->state[k / 2].next[k % 2];
        *next = *next == gone ? kept : *next;
        *next = *next == last ? gone : *next;
    }
    c->state[gone] = c->state[--c->states];
    return true;
}

static bool drop_feature(struct candidate *c, int i)
{
    if (i >= c->features || c->features == 1) {
        return false;
    }
    c->features--;
    for (int s = 0; s < c->states; s++) {
        c->state[s].features[i] = c->state[s].features[c->features];
    }
    return true;
}

static bool divide_features(struct candidate *c, int divisor)
{
    bool any_large = false;
    for (int s = 0; s < c->states; s++) {
        for (int i = 0; i < c->features; i++) {
            any_large |= abs(c->state[s].features[i]) > SMALL_ENOUGH;
            c->state[s].features[i] = (int)llround((double)c->state[s].features[i] / divisor);
        }
    }
    return any_large;
}

static bool shrink_feature(struct candidate *c, int state, int i)
{
    int *feature = &c->state[state].features[i];
    const bool applies = state < c->states && i < c->features && (*feature < 0 || *feature > SMALL_ENOUGH);
    *feature += *feature < 0 ? 1 : -1;
    return applies;
}

bool candidate_simplify(struct candidate *c, int k)
{
    if (k < MERGES) {
        return merge_states(c, k / CANDIDATE_STATES, k % CANDIDATE_STATES);
    }
    if (k < DROPS) {
        return drop_feature(c, k - MERGES);
    }
    if (k < DIVISIONS) {
        return divide_features(c, 2 + k - DROPS);
    }
    return shrink_feature(c, (k - DIVISIONS) / CANDIDATE_FEATURES, (k - DIVISIONS) % CANDIDATE_FEATURES);
}

void candidate_write(const struct candidate *c, struct text *file)
{
    text_add(file, "gamma: %.15g\n\nfeatures:\n", c->gamma);
    for (int s = 0; s < c->states; s++) {
        text_add(file, "  s%d: [", s + 1);
        for (int i = 0; i < c->features; i++) {
            text_add(file, "%d%s", c->state[s].features[i], i + 1 < c->features ? ", " : "]\n");
        }
    }
    text_add(file, "\ntransitions:\n");
    for (int k = 0; k < 2 * c->states; k++) {
        text_add(file, "  - {from: s%d, action: %c, to: s%d}\n", k / 2 + 1, "ab"[k % 2],
                 c -> state[k / 2].next[k % 2] + 1);
    }
    text_add(file, "\nbehaviour:\n");
    for (int s = 0; s < c->states; s++) {
        const int odds = c->state[s].odds;
        text_add(file, "  s%d: {a: 1/%d, b: %d/%d}\n", s + 1, odds, odds - 1, odds);
    }
    text_add(file, "target: {a: 1}\n");
}

double candidate_size(const struct candidate *c)
{
    double largest = 1;
    for (int s = 0; s < c->states; s++) {
        int squares = 0;
        for (int i = 0; i < c->features; i++) {
            squares += c->state[s].features[i] * c->state[s].features[i];
        }
        largest = fmax(largest, squares);
    }
    return largest;
}
