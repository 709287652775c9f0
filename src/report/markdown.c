#include "report/pages.h"

const char *markdown_table(struct scope *scope, const json_t *table)
{
    struct text page = text_new(scope);
    FOR_EACH(row, table, "rows")
    {
        for (size_t i = 0; i < json_array_size(row); i++) {
            text_add(&page, "| %s ", escape(scope, MARKDOWN, json_string_value(json_array_get(row, i))));
        }
        text_add(&page, "|\n");
        for (size_t i = 0; row_at == 0 && i <= json_array_size(row); i++) {
            text_add(&page, i < json_array_size(row) ? "|---" : "|\n");
        }
    }
    text_add(&page, "\n%s\n", page_prose(scope, MARKDOWN, table, "caption"));
    return page.chars;
}

/* `path` leads from the page to the result's folder. */
static void add_body(struct text *page, const json_t *result, const char *path)
{
    struct scope *scope = page->scope;
    text_add(page, "%s\n", page_prose(scope, MARKDOWN, result, "finding"));
    FOR_EACH(figure, result, "figures")
    {
        const char *file = text_format(scope, "%s%s", path, json_text_at(figure, "name"));
        if (json_is_true(json_object_get(result, "drawn"))) {
            text_add(page, "\n![%s](%s.svg)\n", page_prose(scope, MARKDOWN, figure, "title"), file);
        }
        text_add(page, "\n%s [Data](%s.csv), [gnuplot script](%s.gp).\n",
                 page_prose(scope, MARKDOWN, figure, "caption"), file, file);
    }
    FOR_EACH(table, result, "tables")
    {
        text_add(page, "\n%s[Data](%s%s).\n", markdown_table(scope, table), path, json_text_at(table, "data"));
    }
    FOR_EACH(file, result, "attachments")
    {
        text_add(page, "\n[%s](%s%s)\n", escape(scope, MARKDOWN, json_string_value(file)), path,
                 json_string_value(file));
    }
}

/* A problem that is too large to draw has only a caption, which says so. */
static void add_diagram(struct text *page, const json_t *diagram)
{
    const char *name = json_text_at(diagram, "name");
    if (json_is_true(json_object_get(diagram, "drawn"))) {
        text_add(page, "![%s](%s.svg)\n\n", page_prose(page->scope, MARKDOWN, diagram, "title"), name);
    }
    text_add(page, "%s", page_prose(page->scope, MARKDOWN, diagram, "caption"));
    if (*name) {
        text_add(page, " [Graphviz file](%s.dot).", name);
    }
    text_add(page, "\n\n");
}

const char *markdown_result(struct scope *scope, const json_t *result)
{
    struct text page = text_new(scope);
    text_add(&page, "# %s\n\n", page_prose(scope, MARKDOWN, result, "question"));
    if (json_object_get(result, "diagram")) {
        add_diagram(&page, json_object_get(result, "diagram"));
    }
    add_body(&page, result, "");
    FOR_EACH(run, result, "runs")
    {
        text_add(&page, "%s    %s\n", run_at ? "" : "\n## The runs, one by one\n\n", json_text_at(run, "command"));
    }
    return page.chars;
}

const char *markdown_index(struct scope *scope, const json_t *index)
{
    struct text contents = text_new(scope);
    struct text page = text_new(scope);
    FOR_EACH(result, index, "results")
    {
        const char *name = json_text_at(result, "name");
        const char *chapter = page_chapter(index, result_at);
        if (chapter) {
            text_add(&contents, "\n- **%s:**", chapter);
            text_add(&page, "\n## %s\n", chapter);
        }
        text_add(&contents, "%s [%s](%s/README.md)", chapter ? "" : ",", name, name);
        text_add(&page, "\n### %s\n\n", page_prose(scope, MARKDOWN, result, "question"));
        add_body(&page, result, text_format(scope, "%s/", name));
    }
    return text_format(
        scope,
        "# %s\n\n%s `make experiments` also writes this story as `index.html`, with an explorer, PNG and PDF "
        "figures, LaTeX snippets and BibTeX.\n%s\n%s",
        INDEX_TITLE, INDEX_LEAD, contents.chars, page.chars);
}
