/* Walker's alias method: any discrete distribution from one random number, in constant time. */
#pragma once

#include "base/scope.h"
#include "math/lanes.h"

struct slot {
    _Alignas(32) uint64_t threshold;
    const void *below, *above;
};

/* The number of slots is a power of two, so the top bits of a random number pick one. */
struct alias {
    const struct slot *slots;
    uint64_t shift;
};

/* A table over `count` items of `size` bytes each, with these weights. */
struct alias alias_new(struct scope *scope, int count, const double *weights, const void *items, size_t size);

INLINE const void *alias_draw(const struct alias *alias, uint64_t random)
{
    const struct slot *slot = alias->slots + (random >> alias->shift);
    const void *below = slot->below;
    const void *above = slot->above;
    /* No branch could be predicted here, so tell the compiler not to use one. */
    return __builtin_expect_with_probability(random < slot->threshold, true, 0.5) ? below : above;
}
