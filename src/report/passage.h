/* A piece of prose on a page, before it has a format. */
#pragma once

#include "base/escape.h"
#include "report/json.h"

/* What the story's marks may name. */
struct glossary {
    int count;
    struct glossary_term {
        const char *name, *meaning;
    } * terms;
    json_t *places; /* for each link's target: its page's `file`, its `anchor` there, and its LaTeX `label` */
};

/* It may cite, as in cite.h. The story's passages come with its glossary, and may also hold *emphasis*, `code`,
 * [[term]], [[shown words|term]] and [shown words](target). In a result's, which hold users' names, those marks are
 * only text. */
struct passage {
    const char *text;
    const struct glossary *glossary;
    bool is_nested; /* its page lies in a folder below the front page's */
};

/* In PLAIN, MARKDOWN, HTML or LATEX. Fails on an unknown term and, but for PLAIN, on an unknown target. */
const char *passage_in(struct scope *scope, enum format format, struct passage passage);
/* `shown` is in the format already. Only HTML and Markdown can link to an address. */
const char *passage_link(struct scope *scope, enum format format, const char *shown, const char *address);
/* The same for a place in the story, which is the text of `target`. */
const char *passage_link_place(struct scope *scope, enum format format, const char *shown, struct passage target);
/* The HTML or Markdown file of a page, such as "index" or "glossary". */
const char *passage_file(struct scope *scope, enum format format, const char *page);
/* What follows # in a link to a heading or a term. */
const char *passage_anchor(struct scope *scope, const char *words);
