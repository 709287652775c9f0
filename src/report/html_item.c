#include "report/html_item.h"

#include "report/caption.h"
#include "report/latex.h"
#include "report/template.h"

#include <string.h>

/* In pixels, as page.css lays them out: the room for a figure, and the page's margins with a scroll bar. */
enum { PHONE_ROOM = 328, TEXT_ROOM = 680, WIDEST = 1000, MARGINS = 48 };
/* In characters. More are folded away. */
enum { MOST_SETTINGS_SHOWN = 400 };

const char *html_lines(struct scope *scope, const char *text)
{
    struct text value = text_new(scope);
    for (const char *at = text; *at; at += *at == '\n') {
        const size_t length = strcspn(at, "\n");
        text_add(&value, "%s%s", escape(scope, HTML, text_copy(scope, at, length)), at[length] ? "&#10;" : "");
        at += length;
    }
    return value.chars;
}

const char *html_lab_link(struct scope *scope, const char *command, const char *words)
{
    if (strncmp(command, "triad ", strlen("triad ")) != 0 || strstr(command, ".yaml")) { /* it has no files */
        return "";
    }
    return text_format(scope, "\n<a data-lab=\"%s\" hidden>%s</a>", escape(scope, HTML, command), words);
}

static const char *tools(struct scope *scope, const json_t *item, const char *path, const char *endings,
                         const char *latex)
{
    const struct strings kinds = text_split(scope, endings, ' ');
    struct text links = text_new(scope);
    for (int i = 0; i < kinds.count; i++) {
        const char *file = text_format(scope, "%s.%s", json_text_at(item, "name"), kinds.at[i]);
        if (strcmp(kinds.at[i], "csv") == 0) {
            file = item_data(scope, item);
        }
        text_join(&links, "\n", "<a href=\"%s%s\" download>.%s</a>", path, file, kinds.at[i]);
    }
    const char *caption = caption_text(scope, item);
    return FILL(scope, "tools.html", {"caption", html_lines(scope, cite_prose(scope, PLAIN, caption))},
                {"latex", html_lines(scope, latex)},
                {"references", html_lines(scope, cite_item_references(scope, item))}, {"links", links.chars},
                {"lab", html_lab_link(scope, json_text_at(item, "redo"), "Change these runs in the laboratory")},
                {"credit", item_prose(scope, HTML, item, "credit")});
}

static const char *cell_of(struct scope *scope, const json_t *row, size_t column)
{
    return cite_prose(scope, HTML, json_cell(row, column));
}

static const char *settings(struct scope *scope, const json_t *figure, bool folds)
{
    struct text rows = text_new(scope);
    FOR_EACH(row, figure, "settings")
    {
        if (row_at) {
            text_add(&rows, "<tr><th scope=\"row\">%s</th><td>%s</td></tr>\n", cell_of(scope, row, 0),
                     cell_of(scope, row, 1));
        }
    }
    if (!rows.length) {
        return "";
    }
    const char *table =
        text_format(scope, "<table class=\"settings\" aria-label=\"Settings\">\n%s</table>\n", rows.chars);
    const char *sentence = cite_prose(scope, PLAIN, settings_sentence(scope, json_object_get(figure, "settings")));
    if (folds || text_width(sentence) > MOST_SETTINGS_SHOWN) {
        return text_format(scope, "<details><summary>Settings</summary>\n%s</details>\n", table);
    }
    return table;
}

static double size_at(const json_t *size, const char *key)
{
    return json_number_value(json_object_get(size, key));
}

/* A picture may be shown a little larger than it was drawn, and never too small to read. */
static const char *dimensions(struct scope *scope, const json_t *size, double growth)
{
    const double width = fmax(growth * size_at(size, "width"), size_at(size, "least_width"));
    return text_format(scope, "width=\"%.0f\" height=\"%.0f\"", width,
                       width * size_at(size, "height") / size_at(size, "width"));
}

/* The phone's picture takes over where the other's text would be too small. */
static const char *picture(struct scope *scope, const json_t *figure, const char *path)
{
    const json_t *wide = json_object_get(figure, "size");
    const json_t *narrow = json_object_get(figure, "phone_size");
    if (!wide) {
        return "";
    }
    const char *file = text_format(scope, "%s%s", path, json_text_at(figure, "name"));
    double least = size_at(wide, "least_width");
    struct text html = text_new(scope);
    text_add(&html, "<div class=\"picture\"><picture>\n");
    if (narrow && size_at(narrow, "least_width") < least) {
        const char *media = least > WIDEST ? "all" : text_format(scope, "(max-width: %.0fpx)", least + MARGINS);
        text_add(&html, "<source media=\"%s\" srcset=\"%s.phone.svg\" %s>\n", media, file,
                 dimensions(scope, narrow, 1.25));
        least = size_at(narrow, "least_width");
    }
    text_add(&html, "<img src=\"%s.svg\" %s style=\"min-width: %.0fpx\" alt=\"%s\">\n</picture></div>\n", file,
             dimensions(scope, wide, 1), least, escape(scope, HTML, item_prose(scope, PLAIN, figure, "title")));
    return html.chars;
}

const char *html_figure(struct scope *scope, const json_t *figure, struct item_place place)
{
    const char *pictures = json_object_get(figure, "svg_only") ? "svg " : "svg png pdf ";
    const char *endings = text_format(scope, "%s%s tex", json_object_get(figure, "size") ? pictures : "",
                                      item_is_diagram(figure) ? "dot" : "csv gp");
    return text_format(scope,
                       "<figure id=\"%s\">\n%s<figcaption>\n"
                       "<p><a class=\"number\" href=\"#%s\">Figure %s</a> %s</p>\n%s%s</figcaption>\n</figure>\n",
                       place.id, picture(scope, figure, place.path), place.id, place.number,
                       item_prose(scope, HTML, figure, "caption"), settings(scope, figure, place.folds_settings),
                       tools(scope, figure, place.path, endings, latex_figure(scope, figure)));
}

/* The characters that a cell needs on one line: its longest word or, for a sentence, enough to read it well. */
static int least_characters(struct scope *scope, const char *cell)
{
    const struct strings words = text_split(scope, cell, ' ');
    int least = (int)fmin(text_width(cell) / 3.0, 20);
    for (int i = 0; i < words.count; i++) {
        least = (int)fmax(least, text_width(words.at[i]));
    }
    return least;
}

/* The smallest screen that has room for the columns. On a smaller one, page.css makes a block of each row. */
static const char *screen_needed(struct scope *scope, const json_t *table)
{
    const int character = 8;
    const int gap = 16;
    int width = 0;
    for (size_t i = 0; i < json_array_size(json_array_get(json_object_get(table, "rows"), 0)); i++) {
        int least = 0;
        FOR_EACH(row, table, "rows")
        {
            least = (int)fmax(least, least_characters(scope, cite_prose(scope, PLAIN, json_cell(row, i))));
        }
        width += least * character + gap;
    }
    if (width <= PHONE_ROOM) {
        return "phone";
    }
    if (width <= TEXT_ROOM) {
        return "tablet";
    }
    return width <= WIDEST ? "desk" : "none";
}

static const char *rows_of(struct scope *scope, const struct page_block *block, const char *id)
{
    const json_t *rows = json_object_get(block->item, "rows");
    const json_t *header = json_array_get(rows, 0);
    struct text head = text_new(scope);
    struct text body = text_new(scope);
    for (size_t i = 0; i < json_array_size(header); i++) {
        text_add(&head, "<th scope=\"col\">%s</th>", block_cell(scope, HTML, block, 0, i));
    }
    for (size_t row = 1; row < json_array_size(rows); row++) {
        if (json_object_get(block->item, "has_anchors")) {
            text_add(&body, "<tr id=\"%s\">", row_anchor(scope, id, (int64_t)row));
        } else {
            text_add(&body, "<tr>");
        }
        for (size_t i = 0; i < json_array_size(header); i++) {
            text_add(&body, "<td data-column=\"%s\">%s</td>",
                     escape(scope, HTML, cite_prose(scope, PLAIN, json_cell(header, i))),
                     block_cell(scope, HTML, block, row, i));
        }
        text_add(&body, "</tr>\n");
    }
    return text_format(
        scope, "<div class=\"scroll\"><table>\n<thead><tr>%s</tr></thead>\n<tbody>\n%s</tbody>\n</table></div>\n",
        head.chars, body.chars);
}

const char *html_grid(struct scope *scope, const struct page_block *block)
{
    return text_format(scope, "<div class=\"tabular fits-%s\">\n%s</div>\n", screen_needed(scope, block->item),
                       rows_of(scope, block, NULL));
}

const char *html_table(struct scope *scope, const struct page_block *block, struct item_place place)
{
    const json_t *table = block->item;
    return FILL(scope, "table.html", {"id", place.id}, {"number", place.number},
                {"screen", screen_needed(scope, table)}, {"rows", rows_of(scope, block, place.id)},
                {"caption", item_prose(scope, HTML, table, "caption")},
                {"tools", tools(scope, table, place.path, "csv md tex", latex_table(scope, table))});
}
