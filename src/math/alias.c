#include "math/alias.h"

struct alias alias_new(struct scope *scope, int count, const double *weights, const void *items, size_t size)
{
    int power = 1;
    while (1 << power < count) {
        power++;
    }
    const int slot_count = 1 << power;
    struct slot *slots = NEW(scope, struct slot, slot_count);
    double *height = NEW(scope, double, slot_count);
    int *waiting = NEW(scope, int, slot_count); /* short slots from the front, tall ones from the back */
    double total = 0;
    int likeliest = 0;
    for (int i = 0; i < count; i++) {
        total += weights[i];
        likeliest = weights[i] > weights[likeliest] ? i : likeliest;
    }
    int short_count = 0;
    int first_tall = slot_count;
    for (int i = 0; i < slot_count; i++) {
        const bool possible = i < count && weights[i] > 0;
        height[i] = possible ? weights[i] * slot_count / total : 0;
        slots[i].below = slots[i].above = (const char *)items + (size_t)(possible ? i : likeliest) * size;
        waiting[height[i] < 1 ? short_count++ : --first_tall] = i;
    }
    /* Fill each short slot from a tall one. What is left over is full, but for rounding. */
    while (short_count > 0 && first_tall < slot_count) {
        const int low = waiting[--short_count];
        const int tall = waiting[first_tall];
        slots[low].threshold = ((uint64_t)low << (64 - power)) + (uint64_t)ldexp(height[low], 64 - power);
        slots[low].above = slots[tall].below;
        height[tall] = fmax(0, height[tall] - (1 - height[low]));
        if (height[tall] < 1) {
            waiting[short_count++] = tall;
            first_tall++;
        }
    }
    return (struct alias){slots, (uint64_t)(64 - power)};
}
