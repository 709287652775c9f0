#include "problem/read/formats.h"

#include "base/number.h"

#include <math.h>
#include <regex.h>
#include <string.h>

bool format_is_sheet(const char *path)
{
    const char *extension = strrchr(path, '.');
    return extension && (name_equal(extension, ".csv") || name_equal(extension, ".tsv"));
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

void format_refuse(struct scope *scope, const char *path, long line)
{
    scope_fail_at(scope, path, line,
                  "this is not a problem file, which has lines such as 'gamma: 0.9' with a space after the colon; "
                  "'triad show baird' prints one, a table of transitions needs a name that ends in .csv, and "
                  "docs/problem-files.md shows under \"Other formats\" how to convert one");
}

void format_check(struct scope *scope, const char *path, const struct text *file)
{
    /* The parser has more to say of an empty file, of JSON and of UTF-16. */
    const bool is_left = strchr("[{\xff\xfe", file->chars[strspn(file->chars, " \t\r\n")]);
    regex_t key;
    if (is_left || regcomp(&key, "(^|\r)[^#\r\n]*(gamma|features|transitions)[\"' ]*:",
                           REG_EXTENDED | REG_ICASE | REG_NEWLINE | REG_NOSUB) != 0) {
        return;
    }
    const bool found = regexec(&key, file->chars, 0, NULL, 0) == 0;
    regfree(&key);
    if (!found) {
        format_refuse(scope, path, 1);
    }
}
