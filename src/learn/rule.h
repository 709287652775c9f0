/* The one header of a file in rules/. It turns the file's update function into a fast loop. */
#ifndef TRIAD_LEARN_RULE_H
#define TRIAD_LEARN_RULE_H

#include "learn/method.h"

INLINE void copy_lanes(int count, lanes *to, const lanes *from)
{
    for (int i = 0; i < count; i++) {
        to[i] = from[i];
    }
}

INLINE void load_features(const double *small, int n, indices state, const lanes *fetched, lanes *x)
{
    if (!small) {
        copy_lanes(n, x, fetched);
        return;
    }
    for (int i = 0; i < n; i++) {
        x[i] = lanes_lookup(small + (ptrdiff_t)i * SMALL_TABLE, state);
    }
}

/* With the method, `n` and `remembers` constant, the compiler inlines the rule and keeps these arrays in
 * registers. The arithmetic is that of agent_step, operation for operation. */
INLINE void kernel_run(const struct method *method, update_function *update, const struct learner *shared,
                       lanes *weights, struct stretch stretch, int n, bool remembers)
{
    lanes x[SMALL_SIZE];
    lanes y[SMALL_SIZE];
    lanes w[2 * SMALL_SIZE];
    lanes increment[2 * SMALL_SIZE];
    lanes trace[MOST_TRACES * SMALL_SIZE];
    lanes carry[MOST_CARRIES];
    const int learned = method->second ? 2 * n : n;
    const int traced = method->traces * n;
    const struct learner l = {shared->variant,
                              shared->alpha,
                              remembers ? shared->lambda : lanes_all(0),
                              shared->eta,
                              shared->beta,
                              shared->mix,
                              shared->least_chance,
                              shared->most_chance,
                              shared->unit,
                              w,
                              w + n,
                              increment,
                              increment + n,
                              trace,
                              carry,
                              NULL};
    const lanes second_alpha = l.eta * l.alpha;
    copy_lanes(learned, w, weights);
    copy_lanes(remembers ? traced : 0, trace, shared->trace);
    copy_lanes(method->carries, carry, shared->carry);

    for (const struct transition *t = stretch.transitions; t < stretch.transitions + stretch.count; t++) {
        load_features(stretch.small, n, t->from, t->x, x);
        load_features(stretch.small, n, t->to, t->y, y);
        for (int i = 0; i < traced && !remembers; i++) {
            trace[i] = lanes_all(-0.0); /* adding -0 changes nothing, so the compiler drops the trace */
        }
        struct step step = {0};
        step_begin(&step, t, n, x, y);
        step_set_values(&step, l.unit, dot(n, x, w), dot(n, y, w));
        update(&l, &step);
        for (int i = 0; i < learned; i++) {
            w[i] += (i < n ? l.alpha : second_alpha) * increment[i];
        }
        if (stretch.history) {
            copy_lanes(n, stretch.history, w);
            stretch.history += n;
        }
    }
    copy_lanes(learned, weights, w);
    copy_lanes(remembers ? traced : 0, shared->trace, trace);
    copy_lanes(method->carries, shared->carry, carry);
}

#define KERNEL_OF_SIZE(n)                                                                                          \
    if (method.traces && stretch->remembers) {                                                                     \
        kernel_run(&method, update, l, w, *stretch, n, true);                                                      \
    } else {                                                                                                       \
        kernel_run(&method, update, l, w, *stretch, n, false);                                                     \
    }

/* Defines `method` from the file's `update` and the given fields of struct method. */
#define METHOD(...)                                                                                                \
    static kernel_function kernel;                                                                                 \
    static const struct method method = {.update = update, .kernel = kernel, __VA_ARGS__};                         \
    static void kernel(const struct learner *l, lanes *w, const struct stretch *stretch)                           \
    {                                                                                                              \
        WITH_SMALL_SIZE(stretch->size, KERNEL_OF_SIZE)                                                             \
    }                                                                                                              \
    _Static_assert(true, "a semicolon follows")

#endif
