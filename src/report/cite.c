#include "report/cite.h"

#include "base/assets.h"

#include <string.h>

static const char *entry_at(struct scope *scope, const char *start)
{
    return text_copy(scope, start, (size_t)(strstr(start, "\n}") + 2 - start));
}

const char *cite_entry(struct scope *scope, const char *key)
{
    const char *found = strstr(asset("references.bib"), text_format(scope, "{%s,\n", key));
    while (found && *found != '@') {
        found--;
    }
    return found ? entry_at(scope, found) : NULL;
}

const char *cite_source(struct scope *scope, const char *source)
{
    return cite_entry(scope, source) ? text_format(scope, "[@%s]", source) : escape(scope, PLAIN, source);
}

/* Each field of references.bib stands on one line. */
static const char *field_of(struct scope *scope, const char *entry, const char *name)
{
    const char *value = strchr(strstr(entry, text_format(scope, "\n  %s ", name)), '{') + 1;
    const char *end = strchr(value, '\n');
    while (*end != '}') {
        end--;
    }
    return text_copy(scope, value, (size_t)(end - value));
}

/* The family name that `authors` begins with, with its acute accents as such. */
static void add_family_name(struct text *out, const char *authors)
{
    for (const char *at = authors; *at && *at != ','; at++) {
        if (at[0] == '\\' && at[1] == '\'') {
            text_add(out, "%c\xcc\x81", at[2]);
            at += 2;
        } else if (!strchr("{}", *at)) {
            text_put(out, at, 1);
        }
    }
}

const char *cite_name(struct scope *scope, const char *source)
{
    const char *entry = cite_entry(scope, source);
    if (!entry) {
        return source;
    }
    const char *authors = field_of(scope, entry, "author");
    const char *second = strstr(authors, " and ");
    struct text name = text_new(scope);
    add_family_name(&name, authors);
    if (second && strstr(second + 1, " and ")) {
        text_add(&name, " et al.");
    } else if (second) {
        add_family_name(&name, second);
    }
    text_add(&name, " %s", field_of(scope, entry, "year"));
    return name.chars;
}

static const char *as_code(struct scope *scope, enum format format, const char *code)
{
    if (format == MARKDOWN && !strchr(code, '`')) {
        return text_format(scope, "`%s`", escape(scope, PLAIN, code));
    }
    return text_format(scope,
                       format == PLAIN   ? "%s"
                       : format == LATEX ? "\\texttt{%s}"
                                         : "<code>%s</code>",
                       escape(scope, format, code));
}

const char *cite_prose(struct scope *scope, enum format format, const char *prose)
{
    struct text out = text_new(scope);
    const char *plain = prose;
    for (const char *at = prose; (at = strpbrk(at, "[\1")); at++) {
        const char *end = *at == '\1' ? strchr(at, '\2') : at[1] == '@' ? memchr(at, ']', strnlen(at, 64)) : NULL;
        const char *inside = end ? text_copy(scope, at + 1, (size_t)(end - at - 1)) : NULL;
        if (!inside || (*at == '[' && !cite_entry(scope, inside + 1))) {
            continue;
        }
        text_add(&out, "%s", escape(scope, format, text_copy(scope, plain, (size_t)(at - plain))));
        if (*at == '\1') {
            text_add(&out, "%s", as_code(scope, format, inside));
        } else if (format == LATEX) {
            text_add(&out, "\\cite{%s}", inside + 1);
        } else {
            text_add(&out, "(%s)", escape(scope, format, cite_name(scope, inside + 1)));
        }
        at = end;
        plain = end + 1;
    }
    text_add(&out, "%s", escape(scope, format, plain));
    return out.chars;
}

const char *cite_bibliography(struct scope *scope, const char *prose)
{
    struct text out = text_new(scope);
    for (const char *at = asset("references.bib"); (at = strstr(at, "\n@")); at++) {
        const char *key = strchr(at, '{') + 1;
        const char *mark = text_format(scope, "[@%.*s]", (int)strcspn(key, ","), key);
        if (strstr(prose, mark) || strcmp(mark, "[@" TRIAD_KEY "]") == 0) {
            text_join(&out, "\n", "%s\n", entry_at(scope, at + 1));
        }
    }
    return out.chars;
}
