#include "base/names.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

/* FNV-1a, blind to letter case. */
static unsigned hash(const char *name)
{
    unsigned h = 2166136261U;
    for (; *name; name++) {
        h = (h ^ (unsigned)tolower((unsigned char)*name)) * 16777619U;
    }
    return h ^ (h >> 15);
}

static void insert(struct names *names, int position)
{
    unsigned slot = hash(names->at[position]);
    while (names->slots[slot % names->slot_count]) {
        slot++;
    }
    names->slots[slot % names->slot_count] = position + 1;
}

int names_add(struct scope *scope, struct names *names, const char *name)
{
    if (2 * (unsigned)names->count >= names->slot_count) {
        names->slot_count = names->slot_count ? 4 * names->slot_count : 16;
        names->slots = NEW(scope, int, names->slot_count);
        for (int i = 0; i < names->count; i++) {
            insert(names, i);
        }
    }
    GROW(scope, names->at, names->count);
    names->at[names->count] = name;
    insert(names, names->count);
    return names->count++;
}

static int find_only(const struct names *names, const char *name, int (*compare)(const char *, const char *))
{
    int found = -1;
    for (unsigned slot = hash(name); names->count && names->slots[slot % names->slot_count]; slot++) {
        const int position = names->slots[slot % names->slot_count] - 1;
        if (compare(names->at[position], name) == 0) {
            if (found >= 0) {
                return -1;
            }
            found = position;
        }
    }
    return found;
}

int names_find_exact(const struct names *names, const char *name)
{
    return find_only(names, name, strcmp);
}

int names_find(const struct names *names, const char *name)
{
    const int exact = names_find_exact(names, name);
    return exact >= 0 ? exact : find_only(names, name, strcasecmp);
}
