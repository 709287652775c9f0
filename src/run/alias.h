/* Walker's alias method: any discrete distribution from one random number, in constant time. */
#ifndef TRIAD_RUN_ALIAS_H
#define TRIAD_RUN_ALIAS_H

#include "base/lanes.h"
#include "base/scope.h"

struct slot {
    uint64_t threshold;
    const void *item[2]; /* below the threshold, and from it on */
};

struct alias {
    const struct slot *slots;
    uint64_t count;
};

/* A table over `count` items of `size` bytes each, with these weights. */
struct alias alias_new(struct scope *scope, int count, const double *weights, const void *items, size_t size);

INLINE const void *alias_draw(struct alias alias, uint64_t random)
{
    /* The whole part of random * count picks a slot, and the fraction an item in it. */
    __extension__ const unsigned __int128 scaled = (unsigned __int128)random * alias.count;
    const struct slot *slot = alias.slots + (uint64_t)(scaled >> 64);
    return slot->item[(uint64_t)scaled >= slot->threshold];
}

#endif
