#include "run/alias.h"

struct alias alias_new(struct scope *scope, int count, const double *weights, const void *items, size_t size)
{
    struct slot *slots = NEW(scope, struct slot, count);
    double *height = NEW(scope, double, count);
    int *waiting = NEW(scope, int, count); /* short slots from the front, tall ones from the back */
    double total = 0;
    int used = 0;
    for (int i = 0; i < count; i++) {
        if (weights[i] > 0) {
            slots[used].item[0] = slots[used].item[1] = (const char *)items + (size_t)i * size;
            total += height[used++] = weights[i];
        }
    }
    int short_count = 0;
    int first_tall = used;
    for (int i = 0; i < used; i++) {
        height[i] *= used / total;
        waiting[height[i] < 1 ? short_count++ : --first_tall] = i;
    }
    /* Fill each short slot from a tall one. What is left over is full, but for rounding. */
    while (short_count > 0 && first_tall < used) {
        const int low = waiting[--short_count];
        const int tall = waiting[first_tall];
        slots[low].threshold = (uint64_t)(fmax(0, height[low]) * 0x1p64);
        slots[low].item[1] = slots[tall].item[0];
        height[tall] -= 1 - height[low];
        if (height[tall] < 1) {
            waiting[short_count++] = tall;
            first_tall++;
        }
    }
    return (struct alias){slots, (uint64_t)used};
}
