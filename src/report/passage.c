#include "report/passage.h"

#include "base/files.h"
#include "report/cite.h"

#include <ctype.h>
#include <string.h>

const char *passage_anchor(struct scope *scope, const char *words)
{
    struct text anchor = text_new(scope);
    for (const unsigned char *at = (const unsigned char *)words; *at; at++) {
        if (*at >= 0x80 || isalnum(*at) || *at == ' ' || *at == '-') {
            text_add(&anchor, "%c", *at == ' ' ? '-' : tolower(*at));
        }
    }
    return anchor.chars;
}

const char *passage_file(struct scope *scope, enum format format, const char *page)
{
    if (format == HTML) {
        return file_with_ending(scope, page, "html");
    }
    return text_equal(page, "index") ? "README.md" : file_with_ending(scope, page, "md");
}

static const struct glossary_term *find_term(struct scope *scope, const struct glossary *glossary, const char *name)
{
    for (int i = 0; i < glossary->count; i++) {
        if (name_equal(glossary->terms[i].name, name)) {
            return &glossary->terms[i];
        }
    }
    scope_fail(scope, "the story uses [[%.60s]], which is not in glossary.txt", name);
}

// NOLINTNEXTLINE(misc-no-recursion): a meaning is written as PLAIN, which shows no further meanings
static const char *term_link(struct scope *scope, enum format format, struct passage inside)
{
    const char *bar = strchr(inside.text, '|');
    const struct glossary_term *term = find_term(scope, inside.glossary, bar ? bar + 1 : inside.text);
    const char *shown = escape(scope, format, text_copy(scope, inside.text, strcspn(inside.text, "|")));
    const char *anchor = passage_anchor(scope, term->name);
    if (format == HTML) {
        const char *meaning = passage_in(scope, PLAIN, (struct passage){term->meaning, inside.glossary});
        return text_format(scope, "<a class=\"term\" href=\"glossary.html#%s\" aria-description=\"%s\">%s</a>",
                           anchor, escape(scope, HTML, meaning), shown);
    }
    return format == MARKDOWN ? text_format(scope, "[%s](glossary.md#%s)", shown, anchor) : shown;
}

// NOLINTNEXTLINE(misc-no-recursion): emphasis may hold other marks, but not itself
static const char *emphasis(struct scope *scope, enum format format, struct passage inside)
{
    static const char *const FORMS[] = {
        [PLAIN] = "%s", [MARKDOWN] = "*%s*", [HTML] = "<em>%s</em>", [LATEX] = "\\emph{%s}"};
    return text_format(scope, FORMS[format], passage_in(scope, format, inside));
}

static const char *code(struct scope *scope, enum format format, struct passage inside)
{
    return cite_prose(scope, format, text_format(scope, CODE("%s"), inside.text));
}

const char *passage_link(struct scope *scope, enum format format, const char *shown, const char *address)
{
    if (format == HTML) {
        return text_format(scope, "<a href=\"%s\">%s</a>", escape(scope, HTML, address), shown);
    }
    return format == MARKDOWN ? text_format(scope, "[%s](%s)", shown, address) : shown;
}

const char *passage_link_place(struct scope *scope, enum format format, const char *shown, struct passage target)
{
    const char *root = target.is_nested ? "../" : "";
    if (format == PLAIN) {
        return shown;
    }
    if (strncmp(target.text, "docs/", strlen("docs/")) == 0) { /* the manual stands beside the site's folder */
        return passage_link(scope, format, shown, text_format(scope, "%s../%s", root, target.text));
    }
    const json_t *place = json_object_get(target.glossary->places, target.text);
    if (!place) {
        scope_fail(scope, "the story links to '%.60s', which is no chapter, and nothing in one", target.text);
    }
    if (format == LATEX) {
        return text_format(scope, "\\hyperref[%s]{%s}", json_text_at(place, "label"), shown);
    }
    const char *file = passage_file(scope, format, json_text_at(place, "file"));
    return passage_link(scope, format, shown,
                        text_format(scope, "%s%s%s", root, file, json_text_at(place, "anchor")));
}

// NOLINTNEXTLINE(misc-no-recursion): the words are shorter than the link
static const char *place_link(struct scope *scope, enum format format, struct passage inside)
{
    const char *middle = strstr(inside.text, "](");
    struct passage target = inside;
    target.text = middle + 2;
    inside.text = text_copy(scope, inside.text, (size_t)(middle - inside.text));
    return passage_link_place(scope, format, passage_in(scope, format, inside), target);
}

/* A mark that is found in a text, or none if `end` is NULL. */
struct inline_mark {
    const char *(*write)(struct scope *, enum format, struct passage inside);
    size_t width; /* of its opening, and of its closing */
    const char *end;
};

/* The closing bracket of a link that opens here, or NULL. E[x](s) is no link. */
static const char *link_end(const char *text, const char *at)
{
    const char *middle = at + 1 + strcspn(at + 1, "[]");
    if (strncmp(middle, "](", 2) != 0 || (at > text && isalnum((unsigned char)at[-1]))) {
        return NULL;
    }
    const char *end = middle + strcspn(middle, " )");
    return *end == ')' ? end : NULL;
}

/* The mark that opens here, if a word follows at once and it closes later. */
static struct inline_mark mark_at(const char *text, const char *at)
{
    struct inline_mark mark = {0};
    if (strncmp(at, "[[", 2) == 0) {
        mark = (struct inline_mark){term_link, 2, strstr(at + 2, "]]")};
    } else if (*at == '[') {
        mark = (struct inline_mark){place_link, 1, link_end(text, at)};
    } else if (*at == '*' || *at == '`') {
        mark = (struct inline_mark){*at == '*' ? emphasis : code, 1, strchr(at + 1, *at)};
    }
    return at[mark.width] == ' ' ? (struct inline_mark){0} : mark;
}

const char *passage_in(struct scope *scope, enum format format, struct passage passage)
{
    if (!passage.glossary) {
        return cite_prose(scope, format, passage.text);
    }
    struct text out = text_new(scope);
    const char *plain = passage.text; /* the first that is not yet written */
    for (const char *at = plain; *at;) {
        const struct inline_mark mark = mark_at(passage.text, at);
        if (!mark.end) {
            at++;
            continue;
        }
        const char *start = at + mark.width;
        struct passage inside = passage;
        inside.text = text_copy(scope, start, (size_t)(mark.end - start));
        text_add(&out, "%s", cite_prose(scope, format, text_copy(scope, plain, (size_t)(at - plain))));
        text_add(&out, "%s", mark.write(scope, format, inside));
        at = plain = mark.end + mark.width;
    }
    text_add(&out, "%s", cite_prose(scope, format, plain));
    return out.chars;
}
