#include "report/blocks.h"

#include "report/inventory.h"

#include <string.h>

enum { MOST_RUNS_LISTED = 100 };

const char *item_prose(struct scope *scope, enum format format, const json_t *item, const char *key)
{
    return cite_prose(scope, format, json_text_at(item, key));
}

const char *item_data(struct scope *scope, const json_t *item)
{
    const char *file = json_text_at(item, "data");
    return *file ? file : text_format(scope, "%s.csv", json_text_at(item, "name"));
}

bool item_is_diagram(const json_t *item)
{
    return strcmp(json_text_at(item, "source"), "dot") == 0;
}

void block_add_line(struct scope *scope, struct page_block *block, struct passage line)
{
    GROW(scope, block->lines, block->line_count);
    block->lines[block->line_count++] = line;
}

const char *block_anchor(struct scope *scope, const struct page_block *block)
{
    switch (block->kind) {
    case BLOCK_HEADING:
        return block->name;
    case BLOCK_FINDING:
        return text_format(scope, "finding-%s", block->name);
    case BLOCK_FIGURE:
        return text_format(scope, "figure-%s", block->name);
    case BLOCK_TABLE:
        return text_format(scope, "table-%s", block->name);
    default:
        return NULL;
    }
}

const char *row_anchor(struct scope *scope, const char *table_anchor, int64_t row)
{
    return text_format(scope, "%s-row-%" PRId64, table_anchor, row);
}

/* A row is linked on its result's own page, as only that is sure to show it. */
static const char *linked_cell(struct scope *scope, enum format format, const struct page_block *block,
                               const json_t *link, const char *shown)
{
    if (json_object_get(link, "target")) {
        const struct page_block target = {BLOCK_TABLE, json_text_at(link, "target")};
        const char *anchor = row_anchor(scope, block_anchor(scope, &target), json_integer_at(link, "target_row"));
        const char *file = passage_file(scope, format, "index");
        return passage_link(scope, format, shown,
                            text_format(scope, "%s%s#%s", block_path(scope, block), file, anchor));
    }
    struct passage place = block->words;
    place.text = json_text_at(link, "place");
    return place.glossary ? passage_link_place(scope, format, shown, place) : shown;
}

const char *block_cell(struct scope *scope, enum format format, const struct page_block *block, size_t row,
                       size_t column)
{
    if (block->kind == BLOCK_GRID) {
        const char *marked = json_cell(json_array_get(json_object_get(block->item, "marked"), row), column);
        return passage_in(scope, format, (struct passage){marked, block->words.glossary});
    }
    const char *shown =
        cite_prose(scope, format, json_cell(json_array_get(json_object_get(block->item, "rows"), row), column));
    FOR_EACH(link, block->item, "links")
    {
        if (json_integer_at(link, "row") == (int64_t)row &&
            json_integer_at(link, "column") == (int64_t)column + 1) {
            return linked_cell(scope, format, block, link, shown);
        }
    }
    return shown;
}

static struct page_block block_of_finding(struct scope *scope, const json_t *result)
{
    struct page_block block = {BLOCK_FINDING, json_text_at(result, "name"), .result = result};
    const struct strings lines = text_split(scope, json_text_at(result, "finding"), '\n');
    for (int i = 0; i < lines.count; i++) {
        if (*lines.at[i]) {
            block_add_line(scope, &block, (struct passage){lines.at[i]});
        }
    }
    FOR_EACH(note, result, "notes")
    {
        block_add_line(scope, &block, (struct passage){json_string_value(note)});
    }
    return block;
}

void page_insert(struct scope *scope, struct page *page, int place, struct page_block block)
{
    GROW(scope, page->blocks, page->count);
    for (int i = page->count++; i > place; i--) {
        page->blocks[i] = page->blocks[i - 1];
    }
    page->blocks[place] = block;
}

bool page_begins_further(const struct page *chapter)
{
    return chapter->is_further && !chapter->previous->is_further;
}

const char *block_path(struct scope *scope, const struct page_block *block)
{
    return block->is_borrowed ? text_format(scope, "%s/", json_text_at(block->result, "name")) : "";
}

static struct page_block block_of_item(enum block_kind kind, const json_t *result, const json_t *item)
{
    return (struct page_block){kind, json_text_at(item, "name"), .result = result, .item = item};
}

static struct page_block block_of_runs(struct scope *scope, const json_t *result)
{
    const size_t count = json_array_size(json_object_get(result, "runs"));
    if (count > MOST_RUNS_LISTED) {
        const char *words = text_format(scope, CODE(MANIFEST) " has the command of each of the %zu runs.", count);
        return (struct page_block){BLOCK_PARAGRAPH, .words = {words}};
    }
    struct text commands = text_new(scope);
    FOR_EACH(run, result, "runs")
    {
        text_join(&commands, "\n", "%s", json_text_at(run, "command"));
    }
    return (struct page_block){BLOCK_LISTING, .words = {"The runs, one by one"}, .text = commands.chars,
                               .is_folded = true};
}

struct page page_of_result(struct scope *scope, const json_t *result)
{
    struct page page = {PAGE_RESULT, text_format(scope, "%s/index", json_text_at(result, "name")),
                        .title = {json_text_at(result, "question")}};
    page_insert(scope, &page, 0, block_of_finding(scope, result));
    int after_diagrams = page.count; /* the problem comes before what was done with it */
    FOR_EACH(figure, result, "figures")
    {
        const int place = item_is_diagram(figure) ? after_diagrams++ : page.count;
        page_insert(scope, &page, place, block_of_item(BLOCK_FIGURE, result, figure));
    }
    FOR_EACH(table, result, "tables")
    {
        page_insert(scope, &page, page.count, block_of_item(BLOCK_TABLE, result, table));
    }
    if (*json_text_at(result, "matrices")) {
        page_insert(scope, &page, page.count,
                    (struct page_block){BLOCK_LISTING, .words = {"The matrices"},
                                        .text = json_text_at(result, "matrices")});
    }
    FOR_EACH(file, result, "attachments")
    {
        page_insert(scope, &page, page.count, (struct page_block){BLOCK_FILE, json_string_value(file)});
    }
    if (json_array_size(json_object_get(result, "runs"))) {
        page_insert(scope, &page, page.count, block_of_runs(scope, result));
    }
    return page;
}
