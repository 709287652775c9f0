#include "report/markdown.h"

#include <string.h>

static const char *grid(struct scope *scope, const struct page_block *block)
{
    struct text out = text_new(scope);
    FOR_EACH(row, block->item, "rows")
    {
        struct text rule = text_new(scope);
        text_add(&out, "|");
        if (row_at && json_object_get(block->item, "has_anchors")) {
            text_add(&out, " <a id=\"%s\"></a>", row_anchor(scope, block_anchor(scope, block), (int64_t)row_at));
        }
        for (size_t i = 0; i < json_array_size(row); i++) {
            text_add(&out, " %s |", block_cell(scope, MARKDOWN, block, row_at, i));
            text_add(&rule, "|---");
        }
        text_add(&out, "\n");
        if (row_at == 0) {
            text_add(&out, "%s|\n", rule.chars);
        }
    }
    return out.chars;
}

static const char *caption(struct scope *scope, const json_t *item)
{
    return text_format(scope, "%s %s", item_prose(scope, MARKDOWN, item, "caption"),
                       item_prose(scope, MARKDOWN, item, "credit"));
}

const char *markdown_table(struct scope *scope, const json_t *table)
{
    const struct page_block block = {BLOCK_TABLE, json_text_at(table, "name"), .item = table};
    return text_format(scope, "%s\n%s\n", grid(scope, &block), caption(scope, table));
}

static void add_figure(struct text *out, const json_t *figure, const char *path)
{
    struct scope *scope = out->scope;
    const char *file = text_format(scope, "%s%s", path, json_text_at(figure, "name"));
    if (json_is_true(json_object_get(figure, "drawn"))) {
        text_add(out, "![%s](%s.svg)\n\n", item_prose(scope, MARKDOWN, figure, "title"), file);
    }
    if (item_is_diagram(figure)) {
        text_add(out, "%s [Graphviz file](%s.dot).\n", caption(scope, figure), file);
    } else {
        text_add(out, "%s [Data](%s.csv), [gnuplot script](%s.gp).\n", caption(scope, figure), file, file);
    }
    json_t *settings = json_object_get(figure, "settings");
    if (settings) {
        const struct page_block table = {.item = json_kept(scope, json_pack("{s:O}", "rows", settings))};
        text_add(out, "\n<details><summary>Settings</summary>\n\n%s\n</details>\n", grid(scope, &table));
    }
}

static void add_listing(struct text *out, const struct page_block *block)
{
    text_add(out, "**%s**\n\n", passage_in(out->scope, MARKDOWN, block->words));
    for (const char *at = block->text; *at; at += *at == '\n') {
        const int length = (int)strcspn(at, "\n");
        text_add(out, "    %.*s\n", length, at);
        at += length;
    }
}

static const char *link_to(struct scope *scope, const struct page *chapter)
{
    return text_format(scope, "[%s](%s.md)", passage_in(scope, MARKDOWN, chapter->title), chapter->file);
}

static void add_chapters(struct text *out, const struct page *front)
{
    for (const struct page *chapter = front->next; chapter->kind == PAGE_CHAPTER; chapter = chapter->next) {
        text_add(out, "%s", page_begins_further(chapter) ? "\n## Further reading\n\n" : "");
        text_add(out, "%d. **%s** %s\n", chapter->number, link_to(out->scope, chapter),
                 passage_in(out->scope, MARKDOWN, chapter->card.words));
    }
}

static void add_block(struct text *out, const struct page *page, const struct page_block *block)
{
    struct scope *scope = out->scope;
    const char *path = block_path(scope, block);
    if (block->is_borrowed) {
        text_add(out, "<a id=\"%s\"></a>\n\n", block_anchor(scope, block));
    }
    switch (block->kind) {
    case BLOCK_PARAGRAPH:
        text_add(out, "%s\n", passage_in(scope, MARKDOWN, block->words));
        break;
    case BLOCK_HEADING:
        text_add(out, "## %s\n", passage_in(scope, MARKDOWN, block->words));
        break;
    case BLOCK_LIST:
        for (int i = 0; i < block->line_count; i++) {
            text_add(out, "%s- %s\n", i ? "\n" : "", passage_in(scope, MARKDOWN, block->lines[i]));
        }
        break;
    case BLOCK_FORMULA:
        text_add(out, "> %s\n", escape(scope, MARKDOWN, block->text));
        break;
    case BLOCK_GRID:
        text_add(out, "%s", grid(scope, block));
        break;
    case BLOCK_PREDICTION:
        text_add(out, "**Predict.** %s\n\n<details><summary>Answer</summary>\n\n",
                 passage_in(scope, MARKDOWN, block->words));
        for (int i = 0; i < block->line_count; i++) {
            text_add(out, "%s\n\n", passage_in(scope, MARKDOWN, block->lines[i]));
        }
        text_add(out, "</details>\n");
        break;
    case BLOCK_COMMAND:
        text_add(out, "```\n%s\n```\n", block->text);
        break;
    case BLOCK_FINDING:
        for (int i = 0; i < block->line_count; i++) {
            text_add(out, "%s%s\n", i ? "\n" : "", passage_in(scope, MARKDOWN, block->lines[i]));
        }
        if (block->is_borrowed) {
            text_add(out, "([The experiment](%sREADME.md))\n", path);
        }
        break;
    case BLOCK_FIGURE:
        add_figure(out, block->item, path);
        break;
    case BLOCK_TABLE:
        if (block->is_folded) {
            text_add(out, "%s [The table](%s%s.md).\n", item_prose(scope, MARKDOWN, block->item, "caption"), path,
                     block->name);
        } else {
            text_add(out, "%s\n%s\n[Data](%s%s).\n", grid(scope, block), caption(scope, block->item), path,
                     item_data(scope, block->item));
        }
        break;
    case BLOCK_LISTING:
        add_listing(out, block);
        break;
    case BLOCK_FILE:
        text_add(out, "[%s](%s)\n", escape(scope, MARKDOWN, block->name), block->name);
        break;
    case BLOCK_CHAPTERS:
        add_chapters(out, page);
        break;
    case BLOCK_GLOSSARY:
        for (int i = 0; i < block->words.glossary->count; i++) {
            const struct glossary_term term = block->words.glossary->terms[i];
            text_add(out, "%s### %s\n\n%s\n", i ? "\n" : "", escape(scope, MARKDOWN, term.name),
                     passage_in(scope, MARKDOWN, (struct passage){term.meaning, block->words.glossary}));
        }
        break;
    case BLOCK_PART:
        break;
    }
}

static void add_links(struct text *out, const struct page *page)
{
    text_add(out, "\n---\n\n[Front page](README.md) · [Glossary](glossary.md)");
    if (page->previous->kind == PAGE_CHAPTER) {
        text_add(out, " · Previous: %s", link_to(out->scope, page->previous));
    }
    if (page->next && page->next->kind == PAGE_CHAPTER) {
        text_add(out, " · Next: %s", link_to(out->scope, page->next));
    }
    text_add(out, "\n");
}

const char *markdown_page(struct scope *scope, const struct page *page)
{
    struct text out = text_new(scope);
    text_add(&out, "# %s\n", passage_in(scope, MARKDOWN, page->title));
    for (int i = 0; i < page->count; i++) {
        if (!page->blocks[i].is_interactive) {
            text_add(&out, "\n");
            add_block(&out, page, &page->blocks[i]);
        }
    }
    if (page->kind == PAGE_FRONT) {
        text_add(&out,
                 "\nThe [glossary](glossary.md) explains the terms. `make experiments` also writes this story as "
                 "`index.html`, where you can\nstep through the updates, switch the ingredients yourself, and "
                 "copy any figure with its caption and references.\n");
    } else if (page->kind != PAGE_RESULT) {
        add_links(&out, page);
    }
    return out.chars;
}
