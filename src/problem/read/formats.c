#include "problem/read/formats.h"

#include "base/files.h"
#include "base/number.h"

#include <math.h>
#include <string.h>
#include <strings.h>

bool format_is_sheet(const char *path)
{
    return name_equal(file_ending(path), "csv") || name_equal(file_ending(path), "tsv");
}

struct text format_problem_for_sheet(struct scope *scope, const char *name, double gamma)
{
    struct text file = text_new(scope);
    if (!isnan(gamma)) {
        text_add(&file, "gamma: %s\n", number_text(scope, gamma));
    }
    text_add(&file, "transitions: '");
    for (const char *at = name; *at; at++) {
        text_add(&file, *at == '\'' ? "'%c" : "%c", *at);
    }
    text_add(&file, "'\n");
    return file;
}

void format_refuse(struct scope *scope, const char *path, int64_t line)
{
    scope_fail_at(scope, path, line,
                  "this is not a problem file, which has lines such as 'gamma: 0.9' with a space after the colon; "
                  "'triad show baird' prints one, a table of transitions needs a name that ends in .csv, and "
                  "docs/problem-files.md shows under \"Other formats\" how to convert one");
}

static bool begins_key(const char *at, const char *key)
{
    const size_t length = strlen(key);
    return strncasecmp(at, key, length) == 0 && at[length + strspn(at + length, "\"' ")] == ':';
}

void format_check(struct scope *scope, const char *path, const struct text *file)
{
    /* The parser has more to say of an empty file, of JSON and of UTF-16. */
    if (strchr("[{\xff\xfe", file->chars[strspn(file->chars, " \t\r\n")])) {
        return;
    }
    for (const char *at = file->chars; *at; at += *at == '#' ? strcspn(at, "\r\n") : 1) {
        if (begins_key(at, "gamma") || begins_key(at, "features") || begins_key(at, "transitions")) {
            return;
        }
    }
    format_refuse(scope, path, 1);
}
