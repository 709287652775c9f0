#include "base/names.h"

#include "base/number.h"
#include "base/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { LONGEST_PLAIN = 256 };

/* Writes each accented Latin letter as a letter and then its accent, as some keyboards and programs do, and a
 * no-break space as a space. */
static const char *decomposed(const char *name, char room[LONGEST_PLAIN])
{
    /* For U+00C0 to U+017F: the letter, and the accent's distance from U+0300, counted from '0'. */
    static const char LETTERS[] =
        "AAAAAA CEEEEIIII NOOOOO  UUUUY  aaaaaa ceeeeiiii nooooo  uuuuy yAaAaAaCcCcCcCcDd  EeEeEeEeEeGgGg"
        "GgGgHh  IiIiIiIiI   JjKk LlLlLl    NnNnNn   OoOoOo  RrRrRrSsSsSsSsTtTt  UuUuUuUuUuUuWwYyYZzZzZz ";
    static const char ACCENTS[] =
        "01238: W01280128 301238  01281  01238: W01280128 301238  01281 84466XX112277<<<<  446677XX<<2266"
        "77WW22  334466XX7   22WW 11WW<<    11WW<<   4466;;  11WW<<1122WW<<WW<<  334466::;;XX222281177<< ";
    size_t length = 0;
    for (const unsigned char *at = (const unsigned char *)name; *at; at++) {
        if (length + 4 > LONGEST_PLAIN) {
            return name;
        }
        const int i =
            *at >= 0xc3 && *at <= 0xc5 && (at[1] & 0xc0) == 0x80 ? (*at - 0xc3) << 6 | (at[1] & 0x3f) : -1;
        if (i >= 0 && LETTERS[i] != ' ') {
            length += (size_t)snprintf(room + length, 4, "%c\xcc%c", LETTERS[i], 0x80 + ACCENTS[i] - '0');
            at++;
        } else if (at[0] == 0xc2 && at[1] == 0xa0) {
            room[length++] = ' ';
            at++;
        } else {
            room[length++] = (char)*at;
        }
    }
    room[length] = 0;
    return room;
}

/* pandas and NumPy write the state 1 as 1.0 or 1.000e+00. Returns NULL for anything else. */
static const char *whole_number(const char *name, char room[LONGEST_PLAIN])
{
    char *end = NULL;
    const double number = *name <= '9' && strchr(name, '.') ? strtod(name, &end) : NAN;
    if (number == floor(number) && fabs(number) < 1e15 && end != name && !*end) {
        snprintf(room, LONGEST_PLAIN, "%" PRId64, (int64_t)number);
        return room;
    }
    return NULL;
}

static bool is_tuple(const char *name)
{
    const size_t length = strlen(name);
    return length > 1 && length < LONGEST_PLAIN &&
           ((*name == '(' && name[length - 1] == ')') || (*name == '[' && name[length - 1] == ']'));
}

/* Writes (0, 1), [0 1], (0.0,1.0) and (np.int64(0), np.int64(1)) alike. It is never longer than the name. */
static const char *plain_tuple(const char *name, char room[LONGEST_PLAIN])
{
    char *to = room;
    int wrappers = 0;
    for (const char *at = name; *at;) {
        const size_t length = strcspn(at, "()[], \t\n");
        const bool follows_item = to > room && to[-1] != '(';
        if (strncmp(at, "np.", 3) == 0 && at[length] == '(') {
            wrappers++;
            at += length + 1;
        } else if (length) {
            char item[LONGEST_PLAIN];
            char number[LONGEST_PLAIN];
            snprintf(item, sizeof item, "%.*s", (int)length, at);
            const bool is_whole = whole_number(item, number) && strlen(number) <= length;
            if (follows_item && to[-1] != ')') {
                *to++ = ',';
            }
            to = stpcpy(to, is_whole ? number : item);
            at += length;
        } else {
            if (*at == ')' && wrappers) {
                wrappers--;
            } else if (strchr("()[]", *at)) {
                *to++ = *at == '(' || *at == '[' ? '(' : ')';
            }
            at++;
        }
    }
    *to = '\0';
    return room;
}

/* The one spelling of all the ways in which programs write a name. */
static const char *plain(const char *name, char room[LONGEST_PLAIN])
{
    if (is_tuple(name)) {
        char spaced[LONGEST_PLAIN];
        return plain_tuple(decomposed(name, spaced), room);
    }
    if (whole_number(name, room)) {
        return room;
    }
    return strpbrk(name, "\xc2\xc3\xc4\xc5") ? decomposed(name, room) : name;
}

/* FNV-1a, blind to letter case. */
static unsigned hash(const char *name)
{
    unsigned h = 2166136261U;
    for (; *name; name++) {
        h = (h ^ ((unsigned char)*name | 0x20)) * 16777619U;
    }
    return h ^ (h >> 15);
}

static struct name_slot *slot_at(const struct names *names, unsigned place)
{
    return &names->slots[place & (names->slot_count - 1)];
}

static void insert_as(struct names *names, int position, const char *spelling)
{
    const unsigned h = hash(spelling);
    unsigned place = h;
    while (slot_at(names, place)->number) {
        place++;
    }
    *slot_at(names, place) = (struct name_slot){h, position + 1};
    names->slots_used++;
}

/* Under its plain spelling too, so that only a search that misses needs to work that out. */
static void insert(struct names *names, int position)
{
    char room[LONGEST_PLAIN];
    insert_as(names, position, names->at[position]);
    if (plain(names->at[position], room) == room) {
        insert_as(names, position, room);
    }
}

int names_add(struct scope *scope, struct names *names, const char *name)
{
    if (5 * (names->slots_used + 2) > 2 * names->slot_count) {
        names->slot_count = names->slot_count ? 2 * names->slot_count : 32;
        names->slots_used = 0;
        names->slots = NEW(scope, struct name_slot, names->slot_count);
        for (int i = 0; i < names->count; i++) {
            insert(names, i);
        }
    }
    GROW(scope, names->at, names->count);
    names->at[names->count] = name;
    insert(names, names->count);
    return names->count++;
}

int names_find_exact(const struct names *names, const char *name)
{
    const unsigned h = hash(name);
    for (unsigned place = h; names->count && slot_at(names, place)->number; place++) {
        const struct name_slot *slot = slot_at(names, place);
        if (slot->hash == h && text_equal(names->at[slot->number - 1], name)) {
            return slot->number - 1;
        }
    }
    return -1;
}

static int find_loosely(const struct names *names, const char *name)
{
    char rooms[2][LONGEST_PLAIN];
    name = plain(name, rooms[0]);
    const unsigned h = hash(name);
    int found = -1;
    for (unsigned place = h; names->count && slot_at(names, place)->number; place++) {
        const int position = slot_at(names, place)->number - 1;
        if (slot_at(names, place)->hash == h && strcasecmp(plain(names->at[position], rooms[1]), name) == 0) {
            if (found >= 0 && found != position) {
                return -1;
            }
            found = position;
        }
    }
    return found;
}

int names_find(const struct names *names, const char *name)
{
    const int exact = names_find_exact(names, name);
    return exact >= 0 ? exact : find_loosely(names, name);
}

bool names_could_be_two(const char *a, const char *b)
{
    char rooms[2][LONGEST_PLAIN];
    if (text_equal(a, b)) {
        return false;
    }
    if (is_tuple(a)) {
        return *a != *b || !text_equal(plain(a, rooms[0]), plain(b, rooms[1]));
    }
    return strcasecmp(a, b) == 0;
}

struct numbered_name {
    double number;
    const char *name;
};

static int compare_numbered(const void *one, const void *other)
{
    const struct numbered_name *a = one;
    const struct numbered_name *b = other;
    if (a->number == b->number) {
        return strcmp(a->name, b->name);
    }
    return a->number < b->number ? -1 : 1;
}

struct names names_in_order(struct scope *scope, const struct names *names)
{
    struct numbered_name *list = NEW(scope, struct numbered_name, names->count);
    for (int i = 0; i < names->count; i++) {
        list[i].name = names->at[i];
        if (!number_parse(names->at[i], &list[i].number)) {
            return *names;
        }
    }
    qsort(list, (size_t)names->count, sizeof *list, compare_numbered);
    struct names sorted = {0};
    for (int i = 0; i < names->count; i++) {
        names_add(scope, &sorted, list[i].name);
    }
    return sorted;
}
