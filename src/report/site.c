#include "report/site.h"

#include "report/html.h"
#include "report/latex.h"
#include "report/markdown.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { LARGEST_FILE = 1 << 28 };

/* A card's picture would be too small to read, so it is written again without its words, and with lines
 * that do not thin as it shrinks. */
static const char *thumbnail_of(struct scope *scope, const char *path)
{
    const char *rest = text_read_file(scope, path, LARGEST_FILE).chars;
    struct text svg = text_new(scope);
    for (const char *start = strstr(rest, "<text"); start; start = strstr(rest, "<text")) {
        const char *end = strstr(start, "</text>");
        if (!end) {
            break;
        }
        text_put(&svg, rest, (size_t)(start - rest));
        rest = end + strlen("</text>");
    }
    const char *last = strstr(rest, "</svg>");
    text_put(&svg, rest, last ? (size_t)(last - rest) : 0);
    text_add(&svg, "<style>g > path { vector-effect: non-scaling-stroke; }</style>\n</svg>\n");
    return svg.chars;
}

/* Their tools have written them, unless nothing is being drawn. */
static void read_parts(struct scope *scope, const char *path, struct page *page)
{
    for (struct page_block *block = page->blocks; block < page->blocks + page->count; block++) {
        if (block->kind == BLOCK_PART) {
            const char *file = text_format(scope, "%s/%s/part.html", path, block->name);
            block->markup = access(file, R_OK) == 0 ? text_read_file(scope, file, LARGEST_FILE).chars : NULL;
        }
    }
}

void site_write(struct scope *scope, const char *path, struct story story)
{
    struct folder *folder = folder_open(scope, path, true);
    for (struct page *page = story.pages; page < story.pages + story.count; page++) {
        read_parts(scope, path, page);
        if (json_object_get(page->card.item, "size")) {
            const char *picture =
                text_format(scope, "%s/%s%s.svg", path, block_path(scope, &page->card), page->card.name);
            page->thumbnail = file_with_ending(scope, page->file, "card.svg");
            folder_write(folder, page->thumbnail, thumbnail_of(scope, picture));
        }
    }
    for (const struct page *page = story.pages; page; page = page->next) {
        folder_write(folder, passage_file(scope, HTML, page->file), html_page(scope, page));
        folder_write(folder, passage_file(scope, MARKDOWN, page->file), markdown_page(scope, page));
    }
    folder_write(folder, "references.bib", cite_bibliography());
    folder_write(folder, "report.tex", latex_report(scope, story.pages));
    folder_publish(folder, json_kept(scope, json_pack("{s:s}", "generator", "triad")));
}

void site_write_part(struct scope *scope, const char *path, const char *html, const char *constant,
                     const json_t *data)
{
    const char *text = scope_own(scope, json_dumps(data, JSON_COMPACT | JSON_REAL_PRECISION(10)), free);
    struct folder *folder = folder_open(scope, path, true);
    folder_write(folder, "data.js", text_format(scope, "const %s = %s;\n", constant, text));
    folder_write(folder, "part.html", html);
    folder_publish(folder, json_kept(scope, json_pack("{s:s}", "generator", "triad")));
}
