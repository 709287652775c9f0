#include "report/story.h"

#include "base/files.h"
#include "report/inventory.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

struct story_reader {
    struct scope *scope;
    const json_t *results;
    const struct glossary *glossary;
    struct story story;
    const char *path; /* of the file that is being read */
};

/* A paragraph ends at a blank line, or where a line begins with a mark. Tables and listings keep their lines. */
static struct strings read_paragraphs(struct scope *scope, const char *path)
{
    const struct strings lines = text_split(scope, text_read_file(scope, path, 1 << 20).chars, '\n');
    struct strings all = {0};
    for (int i = 0; i < lines.count; i++) {
        char *line = lines.at[i];
        if (!*line) {
            continue;
        }
        const char *open = i > 0 && *lines.at[i - 1] ? all.at[all.count - 1] : NULL;
        const bool is_listing = open && strncmp(open, "@listing ", strlen("@listing ")) == 0;
        const bool has_mark = strchr("@#", *line) || strncmp(line, "- ", 2) == 0;
        if (open && (is_listing || !has_mark)) {
            all.at[all.count - 1] =
                text_format(scope, "%s%c%s", open, is_listing || *open == '|' ? '\n' : ' ', line);
        } else {
            GROW(scope, all.at, all.count);
            all.at[all.count++] = line;
        }
    }
    return all;
}

static const struct glossary *read_glossary(struct scope *scope, const char *path)
{
    const struct strings entries = read_paragraphs(scope, path);
    struct glossary *glossary = NEW(scope, struct glossary, 1);
    *glossary = (struct glossary){entries.count, NEW(scope, struct glossary_term, entries.count),
                                  json_kept(scope, json_object())};
    for (int i = 0; i < entries.count; i++) {
        char *colon = strstr(entries.at[i], ": ");
        if (!colon) {
            scope_fail(scope, "%s: write '%.60s' as 'term: meaning'", path, entries.at[i]);
        }
        *colon = '\0';
        glossary->terms[i] = (struct glossary_term){entries.at[i], colon + 2};
    }
    return glossary;
}

/* Takes the first word off the text. */
static const char *next_word(struct scope *scope, const char **text)
{
    const char *word = text_copy(scope, *text, strcspn(*text, " "));
    *text += strlen(word);
    *text += strspn(*text, " ");
    return word;
}

static struct page_block question_of(const json_t *result)
{
    return (struct page_block){BLOCK_HEADING,
                               json_text_at(result, "name"),
                               {json_text_at(result, "question")},
                               .result = result,
                               .is_borrowed = true};
}

static struct page_block borrowed(struct page_block block)
{
    block.is_borrowed = true;
    return block;
}

/* The finding, figure or table of this name, as its result's own page has it. */
static struct page_block find_block(const struct story_reader *r, enum block_kind kind, const char *name)
{
    static const char *const NOUNS[] = {
        [BLOCK_FINDING] = "experiment", [BLOCK_FIGURE] = "figure", [BLOCK_TABLE] = "table"};
    for (size_t i = 0; i < json_array_size(r->results); i++) {
        const struct page *page = &r->story.result_pages[i];
        for (int k = 0; k < page->count; k++) {
            if (page->blocks[k].kind == kind && strcmp(page->blocks[k].name, name) == 0) {
                return borrowed(page->blocks[k]);
            }
        }
    }
    scope_fail(r->scope, "%s: there is no %s '%.60s'", r->path, NOUNS[kind], name);
}

/* A block that is taken from a result. */
static struct page_block borrowed_block(const struct story_reader *r, const char *mark, const char *name)
{
    if (strcmp(mark, "@question") == 0) {
        return question_of(find_block(r, BLOCK_FINDING, name).result);
    }
    if (strcmp(mark, "@finding") == 0) {
        return find_block(r, BLOCK_FINDING, name);
    }
    if (strcmp(mark, "@figure") == 0) {
        return find_block(r, BLOCK_FIGURE, name);
    }
    if (strcmp(mark, "@table") == 0) {
        return find_block(r, BLOCK_TABLE, name);
    }
    if (strcmp(mark, "@details") == 0) {
        struct page_block block = find_block(r, BLOCK_TABLE, name);
        block.is_folded = true;
        return block;
    }
    scope_fail(r->scope, "%s: a block cannot begin with '%.60s'", r->path, mark);
}

/* A bar divides cells, unless it is written as \| or stands inside `code` or a [[term]]. */
static json_t *cells_of(struct scope *scope, const char *line)
{
    json_t *cells = json_kept(scope, json_array());
    struct text cell = text_new(scope);
    bool is_inside = false;
    for (const char *at = line + 1; *at; at++) {
        if (*at == '`' || strncmp(at, is_inside ? "]]" : "[[", 2) == 0) {
            is_inside = !is_inside;
        }
        if (*at == '|' && !is_inside) {
            json_array_append_new(cells, json_string(text_trim(cell.chars)));
            cell = text_new(scope);
        } else {
            at += strncmp(at, "\\|", 2) == 0;
            text_put(&cell, at, 1);
        }
    }
    if (cell.length) {
        json_array_append_new(cells, json_string(text_trim(cell.chars)));
    }
    return cells;
}

static struct page_block grid_of(const struct story_reader *r, const char *paragraph)
{
    struct scope *scope = r->scope;
    json_t *rows = json_kept(scope, json_array());
    json_t *marked = json_kept(scope, json_array());
    const struct strings lines = text_split(scope, paragraph, '\n');
    for (int i = 0; i < lines.count; i++) {
        if (i == 1 && !lines.at[i][strspn(lines.at[i], "|-: ")]) {
            continue; /* the rule under the header */
        }
        json_t *cells = cells_of(scope, lines.at[i]);
        json_array_append(marked, cells);
        if (*lines.at[i] != '|' || json_array_size(cells) != json_array_size(json_array_get(marked, 0))) {
            scope_fail(scope, "%s: the row '%.60s' needs as many cells as its header", r->path, lines.at[i]);
        }
        json_t *plain = json_array();
        json_array_append_new(rows, plain);
        for (size_t k = 0; k < json_array_size(cells); k++) {
            const struct passage cell = {json_cell(cells, k), r->glossary};
            json_array_append_new(plain, json_string(passage_in(scope, PLAIN, cell)));
        }
    }
    return (struct page_block){BLOCK_GRID, .words.glossary = r->glossary,
                               .item = json_kept(scope, json_pack("{s:O, s:O}", "rows", rows, "marked", marked))};
}

/* A formula has its TeX after " $ ", and a command has words of its output after " => ". */
static struct page_block block_in_two_parts(const struct story_reader *r, enum block_kind kind, const char *text,
                                            const char *divider)
{
    const char *middle = strstr(text, divider);
    if (!middle) {
        scope_fail(r->scope, "%s: '%.60s' lacks its second part, after '%s'", r->path, text, divider);
    }
    return (struct page_block){kind, .text = text_copy(r->scope, text, (size_t)(middle - text)),
                               .markup = middle + strlen(divider)};
}

/* The new block that a paragraph begins. `rest` is what follows its first word, `mark`. */
static struct page_block block_of(const struct story_reader *r, const char *paragraph, const char *mark,
                                  struct passage rest)
{
    struct scope *scope = r->scope;
    if (*mark == '|') {
        return grid_of(r, paragraph);
    }
    if (strcmp(mark, "-") == 0) {
        struct page_block list = {BLOCK_LIST};
        block_add_line(scope, &list, rest);
        return list;
    }
    if (strcmp(mark, "##") == 0) {
        return (struct page_block){BLOCK_HEADING, passage_anchor(scope, passage_in(scope, PLAIN, rest)), rest};
    }
    if (*mark != '@' && *mark != '#') {
        return (struct page_block){BLOCK_PARAGRAPH, .words = {paragraph, r->glossary}};
    }
    if (strcmp(mark, "@chapters") == 0) {
        return (struct page_block){BLOCK_CHAPTERS};
    }
    if (strcmp(mark, "@formula") == 0) {
        return block_in_two_parts(r, BLOCK_FORMULA, rest.text, " $ ");
    }
    if (strcmp(mark, "@try") == 0) {
        return block_in_two_parts(r, BLOCK_COMMAND, rest.text, " => ");
    }
    if (strcmp(mark, "@listing") == 0) {
        const struct page_block parts = block_in_two_parts(r, BLOCK_LISTING, rest.text, "\n");
        return (struct page_block){BLOCK_LISTING, .words = {parts.text, r->glossary}, .text = parts.markup};
    }
    if (strcmp(mark, "@predict") == 0) {
        return (struct page_block){BLOCK_PREDICTION, .words = rest};
    }
    const char *name = next_word(scope, &rest.text);
    if (strcmp(mark, "@part") == 0) {
        return (struct page_block){BLOCK_PART, name, rest, .is_interactive = true};
    }
    const struct page_block block = borrowed_block(r, mark, name);
    if (*rest.text) {
        scope_fail(scope, "%s: leave a blank line after '%s %s'", r->path, mark, name);
    }
    return block;
}

static void add_paragraph(const struct story_reader *r, struct page *page, const char *paragraph)
{
    struct scope *scope = r->scope;
    struct page_block none = {BLOCK_PARAGRAPH};
    struct page_block *last = page->count ? &page->blocks[page->count - 1] : &none;
    struct passage rest = {paragraph, r->glossary};
    const char *mark = next_word(scope, &rest.text);
    if (strcmp(mark, "@answer") == 0) {
        if (last->kind != BLOCK_PREDICTION) {
            scope_fail(scope, "%s: '%.60s' must follow a '@predict'", r->path, paragraph);
        }
        block_add_line(scope, last, rest);
    } else if (strcmp(mark, "-") == 0 && last->kind == BLOCK_LIST) {
        block_add_line(scope, last, rest);
    } else if (strcmp(mark, "@card") == 0) {
        page->card = find_block(r, BLOCK_FIGURE, next_word(scope, &rest.text));
        page->card.words = rest;
    } else if (strcmp(paragraph, "@further") == 0) {
        page->is_further = true;
    } else {
        const struct page_block block = block_of(r, paragraph, mark, rest);
        if (block.kind == BLOCK_PART && last->kind == BLOCK_HEADING) {
            last->is_interactive = true;
        }
        page_insert(scope, page, page->count, block);
    }
}

static struct page read_page(struct story_reader *r, enum page_kind kind, const char *path)
{
    const char *file = file_name_in(path);
    const struct strings paragraphs = read_paragraphs(r->scope, path);
    if (!paragraphs.count || strncmp(paragraphs.at[0], "# ", 2) != 0) {
        scope_fail(r->scope, "%s: begin with a title, as '# Title'", path);
    }
    struct page page = {
        kind, .file = kind == PAGE_FRONT ? "index" : text_copy(r->scope, file, strlen(file) - strlen(".txt")),
        .title = {paragraphs.at[0] + 2, r->glossary}, .number = (int)strtoll(file, NULL, 10),
        .card.words.text = ""};
    r->path = path;
    for (int i = 1; i < paragraphs.count; i++) {
        add_paragraph(r, &page, paragraphs.at[i]);
    }
    for (const struct page_block *block = page.blocks; block < page.blocks + page.count; block++) {
        if (block->kind == BLOCK_PREDICTION && !block->line_count) {
            scope_fail(r->scope, "%s: '%.60s' needs an '@answer'", path, block->words.text);
        }
    }
    return page;
}

/* Keeps the pages in the order of their numbers. */
static struct page *add_page(struct scope *scope, struct story *story, struct page page)
{
    GROW(scope, story->pages, story->count);
    int place = story->count++;
    for (; place > 0 && story->pages[place - 1].number > page.number; place--) {
        story->pages[place] = story->pages[place - 1];
    }
    story->pages[place] = page;
    return &story->pages[place];
}

static int next_number(const struct story *story)
{
    return story->pages[story->count - 1].number + 1;
}

static bool page_shows(const struct page *page, const struct page_block *wanted)
{
    for (const struct page_block *block = page->blocks; block < page->blocks + page->count; block++) {
        if (block->kind != BLOCK_HEADING && block->result == wanted->result && block->item == wanted->item) {
            return true;
        }
    }
    return false;
}

/* The chapter that shows this finding, figure or table, or NULL. */
static const struct page *chapter_with(const struct story *story, const struct page_block *wanted)
{
    for (const struct page *page = story->pages + 1; page < story->pages + story->count; page++) {
        if (page_shows(page, wanted)) {
            return page;
        }
    }
    return NULL;
}

/* The chapter of a result's order, or else a last one, which is made when it is first needed. */
static struct page *home_of(struct scope *scope, struct story *story, const json_t *result)
{
    static const char MORE[] = "more-experiments";
    const int64_t number = json_integer_at(result, "order") / 100;
    for (struct page *page = story->pages + 1; page < story->pages + story->count; page++) {
        if (page->number == number || page->file == MORE) {
            return page;
        }
    }
    return add_page(scope, story,
                    (struct page){PAGE_CHAPTER,
                                  MORE,
                                  {"More experiments"},
                                  .number = next_number(story),
                                  .is_further = true,
                                  .card.words.text = ""});
}

/* It follows the chapter's last word on that result, or else comes at the end, under the result's question. */
static void place_block(struct scope *scope, struct story *story, const struct page_block *block)
{
    struct page *chapter = home_of(scope, story, block->result);
    int place = chapter->count;
    while (place > 0 && chapter->blocks[place - 1].result != block->result) {
        place--;
    }
    if (place == 0) {
        page_insert(scope, chapter, chapter->count, question_of(block->result));
        place = chapter->count;
    }
    page_insert(scope, chapter, place, borrowed(*block));
    if (block->kind == BLOCK_FIGURE && !chapter->card.item) {
        chapter->card = borrowed(*block);
        chapter->card.words.text = "";
    }
}

static void link_pages(struct page *pages, int count, const struct page *front)
{
    for (int i = 0; i < count; i++) {
        pages[i].front = &pages[i] == front ? NULL : front;
        pages[i].previous = i > 0 ? &pages[i - 1] : NULL;
        pages[i].next = i + 1 < count ? &pages[i + 1] : NULL;
        pages[i].chapter = pages[i].kind == PAGE_CHAPTER ? &pages[i] : NULL;
    }
}

/* It is known as FILE#NAME, and as #NAME. The first to take a name keeps it. */
static void add_place(const struct story_reader *r, const struct page *page, const struct page_block *block,
                      const char *name)
{
    struct scope *scope = r->scope;
    const char *label = text_format(scope, "chapter:%s", page->file);
    if (block->item) {
        label = text_format(scope, "%s:%s", block->kind == BLOCK_FIGURE ? "fig" : "tab", block->name);
    }
    json_t *place = json_kept(scope, json_pack("{s:s, s:s+, s:s}", "file", page->file, "anchor", "#",
                                               block_anchor(scope, block), "label", label));
    const char *target = text_format(scope, "%s#%s", page->file, name);
    json_object_update_missing(
        r->glossary->places, json_kept(scope, json_pack("{s:O, s:O}", target, place, strchr(target, '#'), place)));
}

/* What links may lead to. A figure or table has the first claim to a name, then a heading, then an experiment. */
static void add_places(const struct story_reader *r, const struct page *page)
{
    const struct page_block *end = page->blocks + page->count;
    json_object_set_new(r->glossary->places, page->file,
                        json_pack("{s:s, s:s+}", "file", page->file, "label", "chapter:", page->file));
    for (const struct page_block *block = page->blocks; block < end; block++) {
        if (block->kind == BLOCK_FIGURE || block->kind == BLOCK_TABLE) {
            add_place(r, page, block, block->name);
        }
    }
    for (const struct page_block *block = page->blocks; block < end; block++) {
        if (block->kind == BLOCK_HEADING) {
            add_place(r, page, block, block->name);
        }
        if (block->result) {
            add_place(r, page, block, json_text_at(block->result, "name"));
        }
    }
}

/* The cells of its tables may now link to the chapters. */
static void join_tables(struct page *page, const struct glossary *glossary)
{
    for (struct page_block *block = page->blocks; block < page->blocks + page->count; block++) {
        if (block->kind == BLOCK_TABLE) {
            block->words = (struct passage){.glossary = glossary, .is_nested = !block->is_borrowed};
        }
    }
}

static void release_paths(void *found)
{
    globfree(found);
}

struct story story_read(struct scope *scope, const char *folder, const json_t *results)
{
    const int result_count = (int)json_array_size(results);
    struct page *result_pages = NEW(scope, struct page, result_count);
    for (int i = 0; i < result_count; i++) {
        result_pages[i] = page_of_result(scope, json_array_get(results, (size_t)i));
    }
    struct story_reader r = {scope, results, read_glossary(scope, file_path(scope, folder, "glossary.txt")),
                             .story.result_pages = result_pages};
    struct story *story = &r.story;
    add_page(scope, story, read_page(&r, PAGE_FRONT, file_path(scope, folder, "front.txt")));
    glob_t *found = scope_own(scope, NEW(scope, glob_t, 1), release_paths);
    glob(file_path(scope, folder, "[1-9]*-*.txt"), 0, NULL, found);
    for (size_t i = 0; i < found->gl_pathc; i++) {
        add_page(scope, story, read_page(&r, PAGE_CHAPTER, found->gl_pathv[i]));
    }
    for (const struct page *page = result_pages; page < result_pages + result_count; page++) {
        for (const struct page_block *block = page->blocks; block < page->blocks + page->count; block++) {
            if (block->result && !chapter_with(story, block) && !page_shows(story->pages, block)) {
                place_block(scope, story, block);
            }
        }
    }
    struct page glossary = {PAGE_GLOSSARY, "glossary", {"Glossary"}, .number = next_number(story)};
    page_insert(scope, &glossary, 0, (struct page_block){BLOCK_GLOSSARY, .words.glossary = r.glossary});
    add_page(scope, story, glossary);

    link_pages(story->pages, story->count, story->pages);
    link_pages(result_pages, result_count, story->pages);
    for (int i = 0; i < result_count; i++) {
        result_pages[i].chapter = chapter_with(story, &result_pages[i].blocks[0]); /* its finding */
        join_tables(&result_pages[i], r.glossary);
    }
    for (int i = 1; i <= story->count; i++) {
        struct page *page = &story->pages[i % story->count]; /* the front page last, as it only borrows */
        add_places(&r, page);
        join_tables(page, r.glossary);
    }
    return r.story;
}
