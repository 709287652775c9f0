#include "report/html.h"

#include "base/assets.h"
#include "report/html_item.h"
#include "report/template.h"

#include <string.h>

struct html_printer {
    struct scope *scope;
    const struct page *page;
    struct text body, style, scripts;
    json_t *ids;         /* those that are taken */
    int figures, tables; /* so far */
};

/* For places that take no markup. */
static const char *unmarked(struct scope *scope, struct passage passage)
{
    return escape(scope, HTML, passage_in(scope, PLAIN, passage));
}

/* A page may show a figure twice, and a user's experiment may repeat a name. */
static const char *new_id(struct html_printer *p, const char *wanted)
{
    const char *id = wanted;
    for (int i = 2; json_object_get(p->ids, id); i++) {
        id = text_format(p->scope, "%s-%d", wanted, i);
    }
    json_object_set_new(p->ids, id, json_true());
    return id;
}

static struct item_place place_of(struct html_printer *p, const struct page_block *block, int count)
{
    const char *chapter = p->page->kind == PAGE_CHAPTER ? text_format(p->scope, "%d.", p->page->number) : "";
    return (struct item_place){.path = block_path(p->scope, block),
                               .id = new_id(p, block_anchor(p->scope, block)),
                               .number = text_format(p->scope, "%s%d", chapter, count),
                               .folds_settings = p->page->kind == PAGE_FRONT};
}

static void add_lines(struct html_printer *p, const struct page_block *block, const char *tag)
{
    for (int i = 0; i < block->line_count; i++) {
        text_add(&p->body, "<%s>%s</%s>\n", tag, passage_in(p->scope, HTML, block->lines[i]), tag);
    }
}

static void add_finding(struct html_printer *p, const struct page_block *block)
{
    if (!block->is_borrowed) {
        add_lines(p, block, "p");
        return;
    }
    text_add(&p->body, "<div class=\"finding\" id=\"%s\">\n", new_id(p, block_anchor(p->scope, block)));
    add_lines(p, block, "p");
    text_add(&p->body, "<a href=\"%s/index.html\">Computed by the experiment “%s”</a>\n</div>\n", block->name,
             block->name);
}

/* Of a folded one, the caption's first sentence stays in sight. */
static void add_table(struct html_printer *p, const struct page_block *block)
{
    const struct item_place place = place_of(p, block, ++p->tables);
    const char *table = html_table(p->scope, block, place);
    if (block->is_folded) {
        const char *caption = json_text_at(block->item, "caption");
        const char *stop = strstr(caption, ". ");
        const char *summary = stop ? text_copy(p->scope, caption, (size_t)(stop + 1 - caption)) : caption;
        table = text_format(p->scope, "<details><summary><b>Table %s</b> %s</summary>\n%s</details>\n",
                            place.number, cite_prose(p->scope, HTML, summary), table);
    }
    text_add(&p->body, "%s", table);
}

static void add_part(struct html_printer *p, const struct page_block *block)
{
    if (!block->markup) {
        text_add(&p->body,
                 "<p>The %s is not here, because nothing was drawn. <code>make experiments</code> adds it.</p>\n",
                 block->name);
        return;
    }
    text_add(&p->body, "<p>%s</p>\n<div class=\"part\">\n%s</div>\n", passage_in(p->scope, HTML, block->words),
             block->markup);
    text_add(&p->style, "%s", asset(text_format(p->scope, "%s.css", block->name)));
    text_add(&p->scripts, "<script src=\"%s/data.js\"></script>\n<script type=\"module\">\n%s</script>\n",
             block->name, asset(text_format(p->scope, "%s.js", block->name)));
}

static void add_cards(struct html_printer *p)
{
    text_add(&p->body, "<nav class=\"cards\" aria-label=\"The core path\">\n");
    for (const struct page *chapter = p->page->next; chapter->kind == PAGE_CHAPTER; chapter = chapter->next) {
        if (page_begins_further(chapter)) {
            text_add(&p->body,
                     "</nav>\n<h2 id=\"%s\">Further reading</h2>\n"
                     "<nav class=\"cards\" aria-label=\"Further reading\">\n",
                     new_id(p, "further-reading"));
        }
        text_add(&p->body, "<a class=\"card\" href=\"%s.html\"><span class=\"thumbnail\">", chapter->file);
        if (chapter->thumbnail) {
            text_add(&p->body, "<img src=\"%s\" alt=\"\">", chapter->thumbnail);
        }
        text_add(&p->body, "</span>\n<span><b>%d. %s</b> %s</span></a>\n", chapter->number,
                 unmarked(p->scope, chapter->title), unmarked(p->scope, chapter->card.words));
    }
    text_add(&p->body, "<a class=\"card\" href=\"glossary.html\">"
                       "<span class=\"thumbnail letters\" aria-hidden=\"true\">A–Z</span>\n"
                       "<span><b>Glossary</b> Every word that has a dotted line under it, explained in a sentence "
                       "or two.</span></a>\n</nav>\n");
}

static void add_glossary(struct html_printer *p, const struct glossary *glossary)
{
    text_add(&p->body, "<dl>\n");
    for (int i = 0; i < glossary->count; i++) {
        const struct glossary_term term = glossary->terms[i];
        text_add(&p->body, "<div id=\"%s\"><dt>%s</dt><dd>%s</dd></div>\n", passage_anchor(p->scope, term.name),
                 escape(p->scope, HTML, term.name),
                 passage_in(p->scope, HTML, (struct passage){term.meaning, glossary}));
    }
    text_add(&p->body, "</dl>\n");
}

static void add_block(struct html_printer *p, const struct page_block *block)
{
    struct scope *scope = p->scope;
    struct text *body = &p->body;
    switch (block->kind) {
    case BLOCK_PARAGRAPH:
        text_add(body, "<p>%s</p>\n", passage_in(scope, HTML, block->words));
        break;
    case BLOCK_HEADING:
        text_add(body, "<h2 id=\"%s\">%s</h2>\n", new_id(p, block->name), passage_in(scope, HTML, block->words));
        break;
    case BLOCK_LIST:
        text_add(body, "<ul>\n");
        add_lines(p, block, "li");
        text_add(body, "</ul>\n");
        break;
    case BLOCK_FORMULA:
        text_add(body, "<p class=\"formula\">%s</p>\n", escape(scope, HTML, block->text));
        break;
    case BLOCK_GRID:
        text_add(body, "%s", html_grid(scope, block));
        break;
    case BLOCK_PREDICTION:
        text_add(body,
                 "<div class=\"prediction\">\n<p><b>Predict.</b> %s</p>\n<details><summary>Answer</summary>\n",
                 passage_in(scope, HTML, block->words));
        add_lines(p, block, "p");
        text_add(body, "</details>\n</div>\n");
        break;
    case BLOCK_COMMAND: {
        const char *command = escape(scope, HTML, block->text);
        text_add(body,
                 "<div class=\"try\"><code>%s</code>\n<span class=\"tools\">Copy the&nbsp;"
                 "<button data-copy=\"%s\">command</button>%s</span></div>\n",
                 command, command, html_lab_link(scope, block->text, "Run it"));
        break;
    }
    case BLOCK_FINDING:
        add_finding(p, block);
        break;
    case BLOCK_FIGURE:
        text_add(body, "%s", html_figure(scope, block->item, place_of(p, block, ++p->figures)));
        break;
    case BLOCK_TABLE:
        add_table(p, block);
        break;
    case BLOCK_LISTING:
        text_add(body, "<details%s><summary>%s</summary>\n<pre>%s</pre>\n</details>\n",
                 block->is_folded ? "" : " open", passage_in(scope, HTML, block->words),
                 html_lines(scope, block->text));
        break;
    case BLOCK_FILE:
        text_add(body, "<p>Save <a href=\"%s\" download>%s</a>.</p>\n", block->name, block->name);
        break;
    case BLOCK_PART:
        add_part(p, block);
        break;
    case BLOCK_CHAPTERS:
        add_cards(p);
        break;
    case BLOCK_GLOSSARY:
        add_glossary(p, block->words.glossary);
        break;
    }
}

/* Links to a page's own sections, if it has several. */
static const char *sections(struct scope *scope, const struct page *page)
{
    struct text links = text_new(scope);
    int count = 0;
    for (const struct page_block *block = page->blocks; block < page->blocks + page->count; block++) {
        if (block->kind == BLOCK_HEADING) {
            text_add(&links, "<a href=\"#%s\">%s</a>\n", block->name, unmarked(scope, block->words));
            count++;
        }
    }
    if (count < 2) {
        return "";
    }
    return text_format(scope, "<nav class=\"sections\" aria-label=\"On this page\">\n%s</nav>\n", links.chars);
}

/* `root` leads from the page to the front page's folder. */
static const char *masthead(struct scope *scope, const struct page *page, const char *root)
{
    const struct page *front = page->front ? page->front : page;
    struct text html = text_new(scope);
    text_add(&html, "<header><nav aria-label=\"Site\">\n<a href=\"%sindex.html\">%s</a>\n", root,
             unmarked(scope, front->title));
    text_add(&html, "<details class=\"contents\"><summary>Contents</summary><div>\n<b>The core path</b>\n");
    for (const struct page *chapter = front->next; chapter->kind == PAGE_CHAPTER; chapter = chapter->next) {
        text_add(&html, "%s<a href=\"%s%s.html\"%s>%d. %s</a>\n",
                 page_begins_further(chapter) ? "<b>Further reading</b>\n" : "", root, chapter->file,
                 chapter == page->chapter ? " aria-current=\"true\"" : "", chapter->number,
                 unmarked(scope, chapter->title));
    }
    text_add(&html, "<b>To look things up</b>\n<a href=\"%sglossary.html\">Glossary</a>\n", root);
    text_add(&html, "<a href=\"%s../README.md\">The manual of the <code>triad</code> command</a>\n", root);
    text_add(&html, "</div></details>\n");
    if (page->kind == PAGE_RESULT && page->chapter) {
        text_add(&html, "<a href=\"%s%s.html\">Chapter %d</a>\n", root, page->chapter->file, page->chapter->number);
    }
    text_add(&html, "</nav></header>\n");
    return html.chars;
}

static const char *neighbour(struct scope *scope, const char *side, const struct page *page, const char *root)
{
    if (!page) {
        return "";
    }
    return text_format(scope, "<a class=\"%s\" href=\"%s%s.html\"><small>%s</small> %s</a>\n", side, root,
                       page->file, side, unmarked(scope, page->title));
}

const char *html_page(struct scope *scope, const struct page *page)
{
    static const char *const CLASSES[] = {
        [PAGE_RESULT] = "result", [PAGE_FRONT] = "front", [PAGE_CHAPTER] = "chapter", [PAGE_GLOSSARY] = "glossary"};
    struct html_printer p = {scope,
                             page,
                             .body = text_new(scope),
                             .style = text_new(scope),
                             .scripts = text_new(scope),
                             .ids = json_kept(scope, json_object())};
    if (page->kind == PAGE_CHAPTER) {
        text_add(&p.body, "%s", sections(scope, page));
    }
    for (int i = 0; i < page->count; i++) {
        add_block(&p, &page->blocks[i]);
    }
    const char *above = "";
    const char *below = "";
    if (page->front || page->kind == PAGE_FRONT) {
        const char *root = page->kind == PAGE_RESULT ? "../" : "";
        above = masthead(scope, page, root);
        below = text_format(scope, "<nav class=\"neighbours\" aria-label=\"Previous and next\">\n%s%s</nav>\n",
                            neighbour(scope, "previous", page->previous, root),
                            neighbour(scope, "next", page->next, root));
    }
    return FILL(scope, "page.html", {"kind", CLASSES[page->kind]}, {"title", unmarked(scope, page->title)},
                {"body", p.body.chars}, {"above", above}, {"below", below}, {"style", asset("page.css")},
                {"style", p.style.chars}, {"script", asset("page.js")}, {"scripts", p.scripts.chars});
}
