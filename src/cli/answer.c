/* Answers in plain words. */
#include "cli/cli.h"

#include <string.h>

enum { WIDTH = 96 };

void say(struct call *call, const char *format, ...)
{
    struct text paragraph = text_new(call->scope);
    TEXT_ADD_ARGUMENTS(&paragraph, format);
    const char *words = escape(call->scope, PLAIN, text_trim(paragraph.chars));
    const struct strings lines = text_wrap(call->scope, words, WIDTH, 1000);
    text_add(&call->answer, "%s", *format == '\n' ? "\n" : "");
    for (int i = 0; i < lines.count; i++) {
        text_add(&call->answer, "%s\n", lines.at[i]);
    }
    text_add(&call->answer, "%s", !lines.count || format[strlen(format) - 1] == '\n' ? "\n" : "");
}

void conclude(struct call *call, const char *format, ...)
{
    struct text finding = text_new(call->scope);
    TEXT_ADD_ARGUMENTS(&finding, format);
    say(call, "%s", finding.chars);
    text_join(&call->result.finding, "\n", "%s", escape(call->scope, PLAIN, finding.chars));
}

void finish_finding(struct call *call)
{
    struct text *finding = &call->result.finding;
    if (call->notes.length) {
        text_join(finding, "\n", "%s", call->notes.chars);
    }
    if (call->options.command != SHOW && call->options.command != LEARN && call->options.command != CHECK) {
        text_join(finding, "\n",
                  "The value error is the root mean square gap between the estimated and the true "
                  "values. The expected update is the average of all the updates that could come next.");
    }
}

void title_page(struct call *call, const char *subject, const char *format, ...)
{
    struct text title = text_new(call->scope);
    text_add(&title, "%s: ", subject);
    TEXT_ADD_ARGUMENTS(&title, format);
    call->result.topic.question = escape(call->scope, PLAIN, title.chars);
}

void take_title(struct call *call, triad_figure *figure)
{
    if (call->options.title) {
        figure->title = escape(call->scope, PLAIN, call->options.title);
    }
}

void say_heading(struct call *call)
{
    const triad_problem *problem = call->settings.problem;
    say(call, "%s: %s\n", problem ? problem->title : call->options.operand,
        prose_brief(call->scope, &call->settings));
}

void say_note(struct call *call, const char *note)
{
    say(call, "%s\n", note);
    text_join(&call->notes, "\n", "%s", escape(call->scope, PLAIN, note));
}

void say_notes(struct call *call, const triad_conclusion *conclusion)
{
    for (int i = 0; i < conclusion->note_count; i++) {
        say_note(call, conclusion->notes[i]);
    }
}

const char *digits(struct scope *scope, double x)
{
    return isfinite(x) ? csv_number(scope, x, 6) : "overflow";
}

const char *numbers_text(struct scope *scope, const double *numbers, int count)
{
    struct text text = text_new(scope);
    for (int i = 0; i < count && i < TRIAD_TRACKED; i++) {
        text_join(&text, ", ", "%s", digits(scope, numbers[i]));
    }
    return text_format(scope, "(%s%s)", text.chars, count > TRIAD_TRACKED ? ", …" : "");
}

void say_table(struct call *call, const triad_table *table, int most_rows)
{
    const int hidden = (int)fmax(table_row_count(table) - most_rows, 0);
    triad_table shown = *table;
    shown.cell_count -= hidden * table->columns;
    say(call, "%s", table->caption);
    text_add(&call->answer, "%s", table_text(&shown));
    if (hidden) {
        text_add(&call->answer, "  … and %d more, which --out writes\n", hidden);
    }
    text_add(&call->answer, "\n");
}
