/* A page is a list of blocks. A result makes one page and the story many; html.c, markdown.c and latex.c print
 * them. To add a kind of block, name it here, and the compiler points to the one switch in each printer. */
#pragma once

#include "report/cite.h"
#include "report/json.h"
#include "report/passage.h"

/* Each with the fields that it uses. */
enum block_kind {
    BLOCK_PARAGRAPH,  /* words */
    BLOCK_HEADING,    /* words */
    BLOCK_LIST,       /* lines */
    BLOCK_FORMULA,    /* its text in Unicode, and its markup in TeX */
    BLOCK_GRID,       /* item, a table that the story itself holds */
    BLOCK_PREDICTION, /* words that ask, and lines that answer */
    BLOCK_COMMAND,    /* text, for the reader to run */
    BLOCK_FINDING,    /* lines, and the result that found them */
    BLOCK_FIGURE,     /* item, of the result */
    BLOCK_TABLE,      /* the same */
    BLOCK_LISTING,    /* words that introduce it, and its text, which is no prose */
    BLOCK_FILE,       /* name */
    BLOCK_PART,       /* name of an interactive part, the words that introduce it, and its markup if it was made */
    BLOCK_CHAPTERS,   /* a card for each chapter that follows this page */
    BLOCK_GLOSSARY,   /* the glossary of its words */
};

struct page_block {
    enum block_kind kind;
    const char *name; /* from which its id is made */
    struct passage words;
    int line_count;
    struct passage *lines;
    const json_t *result, *item; /* a manifest, and one of its figures or tables */
    const char *markup, *text;
    bool is_borrowed;    /* from its result's page, by the story */
    bool is_folded;      /* a table or listing that is out of sight until it is asked for */
    bool is_interactive; /* a part or its heading, which only HTML shows */
};

enum page_kind { PAGE_RESULT, PAGE_FRONT, PAGE_CHAPTER, PAGE_GLOSSARY };

struct page {
    enum page_kind kind;
    const char *file; /* from the front page's folder, with no ending: "2-the-divergence", "baird/index" */
    struct passage title;
    int count;
    struct page_block *blocks;
    /* Of a chapter: */
    int number;
    bool is_further;        /* it is further reading, and not on the core path */
    struct page_block card; /* a sentence and a figure; either may be missing */
    const char *thumbnail;  /* the file of that figure's small picture, or NULL */
    /* Where it leads. All are NULL for a result that stands alone. */
    const struct page *front, *chapter, *previous, *next;
};

struct page page_of_result(struct scope *scope, const json_t *result);
void page_insert(struct scope *scope, struct page *page, int place, struct page_block block);
/* Is it the first chapter of the further reading? */
bool page_begins_further(const struct page *chapter);
/* From a block's page to the folder of its result: "" or "baird/". */
const char *block_path(struct scope *scope, const struct page_block *block);
void block_add_line(struct scope *scope, struct page_block *block, struct passage line);

/* The id of a heading, finding, figure or table; else NULL. */
const char *block_anchor(struct scope *scope, const struct page_block *block);
const char *row_anchor(struct scope *scope, const char *table_anchor, int64_t row);
/* A cell of a table or grid, with its link or marks. Row 0 is the header, and column 0 the first. */
const char *block_cell(struct scope *scope, enum format format, const struct page_block *block, size_t row,
                       size_t column);

/* The prose under a key of a figure or table, escaped, with its citations written out. */
const char *item_prose(struct scope *scope, enum format format, const json_t *item, const char *key);
/* The name of its CSV file. */
const char *item_data(struct scope *scope, const json_t *item);
bool item_is_diagram(const json_t *item);
