/* Pages that work offline, from a file. */
#include "base/assets.h"
#include "report/pages.h"

#include <string.h>

static void add_button(struct text *page, const char *label, const char *copied)
{
    const struct strings lines = text_split(page->scope, copied, '\n');
    text_add(page, "<button type=\"button\" data-copy=\"");
    for (int i = 0; i < lines.count; i++) {
        text_add(page, "%s%s", i ? "&#10;" : "", escape(page->scope, HTML, lines.at[i]));
    }
    text_add(page, "\">Copy %s</button>\n", label);
}

static void add_tools(struct text *page, const json_t *item, const char *path, const char *endings,
                      const char *latex)
{
    struct scope *scope = page->scope;
    const struct strings kinds = text_split(scope, endings, ' ');
    text_add(page, "<p class=\"tools\">\n");
    add_button(page, "caption", page_prose(scope, PLAIN, item, "caption"));
    add_button(page, "LaTeX", latex);
    add_button(page, "BibTeX", page_bibliography(scope, item));
    for (int i = 0; i < kinds.count; i++) {
        const bool is_data = strcmp(kinds.at[i], "csv") == 0 && json_object_get(item, "data");
        const char *file = is_data ? json_text_at(item, "data")
                                   : text_format(scope, "%s.%s", json_text_at(item, "name"), kinds.at[i]);
        text_add(page, "<a href=\"%s%s\" download>.%s</a>\n", path, file, kinds.at[i]);
    }
    text_add(page, "</p>\n");
}

static void add_table(struct text *page, const json_t *table, const char *path)
{
    text_add(page, "<figure>\n<div class=\"scroll\" tabindex=\"0\"><table>\n");
    FOR_EACH(row, table, "rows")
    {
        const char *tag = row_at ? "td" : "th";
        text_add(page, "<tr>");
        for (size_t i = 0; i < json_array_size(row); i++) {
            text_add(page, "<%s>%s</%s>", tag, escape(page->scope, HTML, json_string_value(json_array_get(row, i))),
                     tag);
        }
        text_add(page, "</tr>\n");
    }
    text_add(page, "</table></div>\n<figcaption>%s</figcaption>\n</figure>\n",
             page_prose(page->scope, HTML, table, "caption"));
    add_tools(page, table, path, "csv md tex", latex_table(page->scope, table));
}

static void add_figure(struct text *page, const json_t *figure, const char *path, bool drawn, const char *sources)
{
    struct scope *scope = page->scope;
    const char *name = json_text_at(figure, "name");
    text_add(page, "<figure>\n");
    if (drawn) {
        text_add(page, "<a href=\"%s%s.svg\"><img src=\"%s%s.svg\" alt=\"%s\"></a>\n", path, name, path, name,
                 page_prose(scope, HTML, figure, "title"));
    }
    text_add(page, "<figcaption>%s</figcaption>\n</figure>\n", page_prose(scope, HTML, figure, "caption"));
    add_tools(page, figure, path, text_format(scope, "%s%s tex", drawn ? "svg png pdf " : "", sources),
              latex_figure(scope, figure));
}

/* A problem that is too large to draw has only a caption, which says so. */
static void add_diagram(struct text *page, const json_t *diagram)
{
    text_add(page, "<div class=\"problem\">\n");
    if (json_object_get(diagram, "name")) {
        add_figure(page, diagram, "", json_is_true(json_object_get(diagram, "drawn")), "dot");
    } else {
        text_add(page, "<p>%s</p>\n", page_prose(page->scope, HTML, diagram, "caption"));
    }
    text_add(page, "</div>\n");
}

/* `path` leads from the page to the result's folder. */
static void add_body(struct text *page, const json_t *result, const char *path)
{
    if (*json_text_at(result, "finding")) {
        text_add(page, "<p class=\"finding\">%s</p>\n", page_prose(page->scope, HTML, result, "finding"));
    }
    FOR_EACH(figure, result, "figures")
    {
        add_figure(page, figure, path, json_is_true(json_object_get(result, "drawn")), "csv gp");
    }
    FOR_EACH(table, result, "tables")
    {
        add_table(page, table, path);
    }
    FOR_EACH(file, result, "attachments")
    {
        text_add(page, "<a href=\"%s%s\" download>%s</a>\n", path, json_string_value(file),
                 json_string_value(file));
    }
}

static const char *whole_page(struct scope *scope, const char *title, const char *body)
{
    return text_format(
        scope,
        "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
        "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<title>%s</title>\n"
        "<style>\n%s</style>\n</head>\n<body>\n<main>\n<h1>%s</h1>\n%s"
        "<footer><a href=\"references.bib\" download>references.bib</a> has the BibTeX of Triad and of every "
        "source.</footer>\n"
        "</main>\n<script type=\"module\">\n%s</script>\n</body>\n</html>\n",
        title, asset("page.css"), title, body, asset("page.js"));
}

const char *html_result(struct scope *scope, const json_t *result)
{
    struct text body = text_new(scope);
    if (json_object_get(result, "diagram")) {
        add_diagram(&body, json_object_get(result, "diagram"));
    }
    add_body(&body, result, "");
    return whole_page(scope, page_prose(scope, HTML, result, "question"), body.chars);
}

/* Every view is in the page already. The script only chooses which one shows. */
static void add_explorer(struct text *page, const json_t *index)
{
    struct scope *scope = page->scope;
    const json_t *explorer = json_object_get(index, "explorer");
    if (!explorer) {
        return;
    }
    text_add(page,
             "<section id=\"explorer\">\n<h2>Try it: switch an ingredient off</h2>\n<form>\n"
             "<label><input type=\"checkbox\" name=\"bootstrapping\" checked> Bootstrapping</label>\n"
             "<label><input type=\"checkbox\" name=\"off_policy\" checked> Off-policy updates</label>\n"
             "<label><input type=\"checkbox\" name=\"approximation\" checked> Function approximation</label>\n"
             "<label>Step size <input type=\"range\" name=\"alpha\" min=\"0\" max=\"%zu\" value=\"1\"> <output "
             "name=\"shown\"></output></label>\n"
             "<label>Problem <select name=\"problem\">\n",
             (size_t)json_integer_value(json_object_get(explorer, "step_sizes")) - 1);
    FOR_EACH(problem, explorer, "problems")
    {
        text_add(page, "<option value=\"%zu\">%s</option>\n", problem_at,
                 escape(scope, HTML, json_string_value(problem)));
    }
    text_add(page,
             "</select></label>\n</form>\n<p id=\"verdict\" aria-live=\"polite\"></p>\n<img id=\"view\" alt=\"\">\n"
             "<p><code id=\"command\"></code></p>\n<noscript>The explorer needs JavaScript.</noscript>\n");
    FOR_EACH(view, explorer, "views")
    {
        text_add(page,
                 "<data value=\"%s\" data-alpha=\"%s\" data-verdict=\"%s\" data-command=\"%s\" "
                 "data-diverges=\"%d\"></data>\n",
                 json_text_at(view, "name"), json_text_at(view, "alpha"), page_prose(scope, HTML, view, "verdict"),
                 page_prose(scope, HTML, view, "command"), json_is_true(json_object_get(view, "diverges")));
    }
    text_add(page, "</section>\n");
}

const char *html_index(struct scope *scope, const json_t *index)
{
    struct text page = text_new(scope);
    struct text story = text_new(scope);
    text_add(&page, "<p>%s</p>\n", INDEX_LEAD);
    add_explorer(&page, index);
    text_add(&page, "<nav><dl>\n");
    FOR_EACH(result, index, "results")
    {
        const char *name = json_text_at(result, "name");
        const char *chapter = page_chapter(index, result_at);
        if (chapter) {
            text_add(&page, "<dt>%s</dt>\n", chapter);
            text_add(&story, "<h2>%s</h2>\n", chapter);
        }
        text_add(&page, "<dd><a href=\"#%s\">%s</a></dd>\n", name, page_prose(scope, HTML, result, "question"));
        text_add(&story, "<section id=\"%s\">\n<h3>%s</h3>\n", name, page_prose(scope, HTML, result, "question"));
        add_body(&story, result, text_format(scope, "%s/", name));
        text_add(&story, "</section>\n");
    }
    text_add(&page, "</dl></nav>\n%s", story.chars);
    return whole_page(scope, INDEX_TITLE, page.chars);
}
