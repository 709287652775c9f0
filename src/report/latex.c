#include "report/latex.h"

#include "base/assets.h"
#include "report/caption.h"

enum { LETTERS_IN_A_LINE = 76, LONGEST_UNBROKEN = 10 };

/* A diagram's text has 14 points or more, so these print it at 7 to 8. */
static const double LEAST_SCALE = 0.5, USUAL_SCALE = 0.57;
/* The room for it on a page, in points, with the margins. */
enum { PAGE_WIDTH = 540, PAGE_HEIGHT = 430 };
/* What two parts of a larger one share, in its own points, so that no line of text is only cut through. */
enum { OVERLAP = 40 };

static const char *figure_caption(struct scope *scope, const json_t *figure)
{
    const char *settings = settings_sentence(scope, json_object_get(figure, "settings"));
    return text_format(scope,
                       "  \\caption[{%s}]{%s}\n  \\label{fig:%s}\n"
                       "  \\smallskip\\parbox{\\linewidth}{\\scriptsize %s %s}\n",
                       item_prose(scope, LATEX, figure, "title"), cite_prose(scope, LATEX, caption_lead(figure)),
                       json_text_at(figure, "name"), cite_prose(scope, LATEX, settings),
                       item_prose(scope, LATEX, figure, "credit"));
}

/* One side of a diagram, cut into equal parts that overlap. */
struct side_cut {
    int count;
    double step, length; /* from one part to the next, and of each */
};

static struct side_cut cut_of(double whole, int room)
{
    const double longest = room / LEAST_SCALE;
    const double count = fmax(1, ceil((whole - OVERLAP) / (longest - OVERLAP)));
    const double step = (whole - OVERLAP) / count;
    return (struct side_cut){(int)count, step, step + OVERLAP};
}

/* A diagram that would be too small to read on one page is printed in parts, and the last has the caption. The
 * starred figure spans both columns of a paper that has two. */
static const char *latex_diagram(struct scope *scope, const json_t *figure)
{
    const json_t *size = json_object_get(figure, "size");
    const struct side_cut across = cut_of(json_number_value(json_object_get(size, "width")), PAGE_WIDTH);
    const struct side_cut down = cut_of(json_number_value(json_object_get(size, "height")), PAGE_HEIGHT);
    const double scale = fmin(USUAL_SCALE, fmin(PAGE_WIDTH / across.length, PAGE_HEIGHT / down.length));
    const int parts = across.count * down.count;
    struct text out = text_new(scope);
    for (int part = 0; part < parts; part++) {
        const int rows_below = down.count - 1 - part / across.count;
        const double left = part % across.count * across.step;
        const double bottom = rows_below * down.step;
        text_add(&out, "\\begin{figure*}[!htbp]\n  \\makebox[\\linewidth]{\\includegraphics[scale=%.2f", scale);
        if (parts > 1) {
            text_add(&out, ",clip,viewport=%.0f %.0f %.0f %.0f", left, bottom, left + across.length,
                     bottom + down.length);
        }
        text_add(&out, "]{%s.pdf}}\n%s\\end{figure*}\n", json_text_at(figure, "name"),
                 part + 1 < parts ? "  \\par\\centering\\small (continued)\n" : figure_caption(scope, figure));
    }
    return out.chars;
}

const char *latex_figure(struct scope *scope, const json_t *figure)
{
    if (item_is_diagram(figure)) {
        return latex_diagram(scope, figure);
    }
    return text_format(scope,
                       "\\begin{figure}[!htbp]\n  \\centering\n"
                       "  \\includegraphics[width=\\linewidth,height=0.35\\textheight,keepaspectratio]{%s.pdf}\n"
                       "%s\\end{figure}\n",
                       json_text_at(figure, "name"), figure_caption(scope, figure));
}

/* Where a table is wider than the page, its long columns wrap. The root gives the shorter ones a fair share. */
static const char *column_types(struct scope *scope, const json_t *table, size_t columns)
{
    double *widths = NEW(scope, double, columns);
    double total = 0;
    double roots = 0;
    for (size_t i = 0; i < columns; i++) {
        FOR_EACH(row, table, "rows")
        {
            widths[i] = fmax(widths[i], text_width(cite_prose(scope, PLAIN, json_cell(row, i))));
        }
        total += widths[i] + 2;
        roots += sqrt(widths[i]);
    }
    struct text types = text_new(scope);
    for (size_t i = 0; i < columns; i++) {
        if (total > LETTERS_IN_A_LINE && widths[i] > LONGEST_UNBROKEN) {
            text_add(&types, "p{%.2f\\linewidth}",
                     fmax(0.12, (1 - 0.03 * (double)columns) * sqrt(widths[i]) / roots));
        } else {
            text_add(&types, "l");
        }
    }
    return types.chars;
}

static const char *tabular(struct scope *scope, const struct page_block *block)
{
    struct text page = text_new(scope);
    const size_t columns = json_array_size(json_array_get(json_object_get(block->item, "rows"), 0));
    text_add(&page,
             "  \\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{%%\n"
             "  \\begin{tabular}{%s}\n    \\hline\n",
             column_types(scope, block->item, columns));
    FOR_EACH(row, block->item, "rows")
    {
        for (size_t i = 0; i < json_array_size(row); i++) {
            text_add(&page, "%s\\raggedright %s", i ? " & " : "    ", block_cell(scope, LATEX, block, row_at, i));
        }
        text_add(&page, " \\tabularnewline%s\n", row_at ? "" : " \\hline");
    }
    text_add(&page, "    \\hline\n  \\end{tabular}}");
    return page.chars;
}

const char *latex_table(struct scope *scope, const json_t *table)
{
    return text_format(
        scope,
        "\\begin{table}[!htbp]\n  \\centering\\footnotesize\\renewcommand{\\arraystretch}{1.2}\n"
        "  \\resizebox*{!}{\\ifdim\\totalheight>0.85\\textheight 0.85\\textheight\\else\\totalheight\\fi}{%%\n"
        "%s}\n  \\caption{%s}\n  \\label{tab:%s}\n\\end{table}\n",
        tabular(scope, &(struct page_block){.item = table}), cite_prose(scope, LATEX, caption_text(scope, table)),
        json_text_at(table, "name"));
}

struct latex_printer {
    struct scope *scope;
    struct text out;
    json_t *inputs; /* the files that have been put in */
};

/* A figure that the story shows twice is printed once. */
static void add_item(struct latex_printer *p, const char *path, const char *name)
{
    const char *file = text_format(p->scope, "%s%s.tex", path, name);
    if (!json_object_get(p->inputs, file)) {
        json_object_set_new(p->inputs, file, json_true());
        text_add(&p->out, "\n\\graphicspath{{%s}}\\input{%s}\n", path, file);
    }
}

static void add_block(struct latex_printer *p, const struct page_block *block)
{
    struct scope *scope = p->scope;
    struct text *out = &p->out;
    switch (block->kind) {
    case BLOCK_PARAGRAPH:
        text_add(out, "\n%s\n", passage_in(scope, LATEX, block->words));
        break;
    case BLOCK_HEADING:
        text_add(out, "\n\\subsection*{%s}\n", passage_in(scope, LATEX, block->words));
        break;
    case BLOCK_LIST:
        text_add(out, "\\begin{itemize}\n");
        for (int i = 0; i < block->line_count; i++) {
            text_add(out, "\\item{} %s\n", passage_in(scope, LATEX, block->lines[i]));
        }
        text_add(out, "\\end{itemize}\n");
        break;
    case BLOCK_FORMULA:
        text_add(out, "\\formula{%s}\n", block->markup);
        break;
    case BLOCK_GRID:
        text_add(out, "\n\\begin{center}\\small\\renewcommand{\\arraystretch}{1.2}\n%s\n\\end{center}\n",
                 tabular(scope, block));
        break;
    case BLOCK_PREDICTION: /* paper cannot fold, so the answer is at the foot of the page */
        text_add(out, "\n\\smallskip\\noindent\\textbf{Predict.} %s\\footnote{",
                 passage_in(scope, LATEX, block->words));
        for (int i = 0; i < block->line_count; i++) {
            text_add(out, "%s ", passage_in(scope, LATEX, block->lines[i]));
        }
        text_add(out, "}\n");
        break;
    case BLOCK_COMMAND:
        text_add(out, "\\begin{quote}\\small\\raggedright\\ttfamily %s\\end{quote}\n",
                 escape(scope, LATEX, block->text));
        break;
    case BLOCK_FINDING:
        for (int i = 0; i < block->line_count; i++) {
            text_add(out, "\n%s\n", passage_in(scope, LATEX, block->lines[i]));
        }
        break;
    case BLOCK_FIGURE:
    case BLOCK_TABLE:
        add_item(p, block_path(scope, block), block->name);
        break;
    case BLOCK_CHAPTERS:
        text_add(out, "\n\\makeatletter\\@starttoc{toc}\\makeatother\n");
        break;
    case BLOCK_GLOSSARY:
        text_add(out, "\\begin{description}\\small\\itemsep0pt\n");
        for (int i = 0; i < block->words.glossary->count; i++) {
            const struct glossary_term term = block->words.glossary->terms[i];
            text_add(out, "\\item[{%s}] %s\n", escape(scope, LATEX, term.name),
                     passage_in(scope, LATEX, (struct passage){term.meaning, block->words.glossary}));
        }
        text_add(out, "\\end{description}\n");
        break;
    case BLOCK_LISTING: /* the story's own words, since a result's listing stays on its page */
        text_add(out, "%s:\n\\begin{verbatim}\n%s\n\\end{verbatim}\n", passage_in(scope, LATEX, block->words),
                 block->text);
        break;
    case BLOCK_PART: /* only HTML shows one */
    case BLOCK_FILE: /* only a result's own page has one */
        break;
    }
}

const char *latex_report(struct scope *scope, const struct page *front)
{
    struct latex_printer p = {scope, text_new(scope), json_kept(scope, json_object())};
    text_add(&p.out, "%s\\title{%s}\n\\begin{document}\n\\maketitle\n", asset("preamble.tex"),
             passage_in(scope, LATEX, front->title));
    for (const struct page *page = front; page; page = page->next) {
        if (page_begins_further(page)) {
            text_add(&p.out, "\n\\clearpage\\part*{Further reading}\n"
                             "\\addtocontents{toc}{\\protect\\bigskip\\noindent\\emph{Further reading}\\par}\n");
        }
        if (page != front) { /* a new page keeps each figure in its chapter */
            text_add(&p.out, "\n%s\\section{%s}\n", page_begins_further(page) ? "" : "\\clearpage",
                     passage_in(scope, LATEX, page->title));
        }
        text_add(&p.out, "\\phantomsection\\label{chapter:%s}\n", page->file);
        for (int i = 0; i < page->count; i++) {
            if (!page->blocks[i].is_interactive) {
                add_block(&p, &page->blocks[i]);
            }
        }
    }
    text_add(&p.out, "\n\\small\n\\bibliographystyle{plain}\n\\bibliography{references}\n\\end{document}\n");
    return p.out.chars;
}
