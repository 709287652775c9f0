/* Answers in plain words. */
#include "cli/cli.h"

#include "base/number.h"
#include "problem/problem.h"

#include <string.h>

enum { WIDTH = 96, PLOT_WIDTH = 64, PLOT_HEIGHT = 12 };

void say(struct session *session, const char *format, ...)
{
    struct text paragraph = text_new(session->scope);
    int lines = 0;
    TEXT_ADD_ARGUMENTS(&paragraph, format);
    text_add(&session->answer, "%s\n",
             text_wrap(session->scope, escape(session->scope, PLAIN, paragraph.chars), WIDTH, 1000, &lines));
}

void conclude(struct session *session, const char *finding)
{
    say(session, "%s", finding);
    triad_study_claim(session->study, true, "%s", escape(session->scope, PLAIN, finding));
}

void say_heading(struct session *session)
{
    const triad_problem *problem = session->settings.problem;
    say(session, "%s: %s", problem ? problem->title : session->options.operand,
        words_brief(session->scope, &session->settings));
    text_add(&session->answer, "\n");
}

void say_notes(struct session *session, const triad_conclusion *conclusion)
{
    for (int i = 0; conclusion && i < conclusion->note_count; i++) {
        const char *note = escape(session->scope, PLAIN, conclusion->notes[i]);
        if (!strstr(session->study->finding.chars, note)) {
            conclude(session, note);
            text_add(&session->answer, "\n");
        }
    }
}

void say_table(struct session *session, const triad_table *table)
{
    const int columns = table->rows->count;
    int *widths = NEW(session->scope, int, columns);
    for (long cell = 0; cell < (long)table->count * columns; cell++) {
        const int width = text_width(table->rows[cell / columns].at[cell % columns]);
        widths[cell % columns] = width > widths[cell % columns] ? width : widths[cell % columns];
    }
    for (const struct strings *row = table->rows; row < table->rows + table->count; row++) {
        int owed = 2;
        for (int i = 0; i < columns; i++) {
            if (*row->at[i]) {
                text_add(&session->answer, "%*s%s", owed, "", escape(session->scope, PLAIN, row->at[i]));
                owed = 0;
            }
            owed += widths[i] - text_width(row->at[i]) + 2;
        }
        text_add(&session->answer, "\n");
    }
}

const char *numbers_text(struct scope *scope, const double *numbers, int count)
{
    struct text text = text_new(scope);
    for (int i = 0; i < count && i < TRIAD_TRACKED; i++) {
        text_join(&text, ", ", "%s", isfinite(numbers[i]) ? csv_number(scope, numbers[i], 6) : "overflow");
    }
    return text_format(scope, "(%s%s)", text.chars, count > TRIAD_TRACKED ? ", …" : "");
}

void say_plot(struct session *session, const triad_curve *curve)
{
    char grid[PLOT_HEIGHT][PLOT_WIDTH + 1] = {{0}};
    double heights[PLOT_WIDTH][2];
    double low = INFINITY;
    double high = -INFINITY;
    for (int x = 0; x < PLOT_WIDTH; x++) {
        const triad_checkpoint *c = &curve->checkpoints[x * (curve->count - 1) / (PLOT_WIDTH - 1)];
        for (int k = 0; k < 2; k++) {
            const double height = heights[x][k] = k ? c->log10_norm.median : c->log10_rmsve.median;
            low = isfinite(height) ? fmin(low, height) : low;
            high = isfinite(height) ? fmax(high, height) : high;
        }
    }
    if (!(high > low)) {
        return;
    }
    for (int y = 0; y < PLOT_HEIGHT; y++) {
        memset(grid[y], ' ', PLOT_WIDTH);
    }
    for (int i = 0; i < 2 * PLOT_WIDTH; i++) {
        const double depth = fmin(fmax((high - heights[i / 2][i % 2]) / (high - low), 0), 1);
        grid[lround(depth * (PLOT_HEIGHT - 1))][i / 2] = ".*"[i % 2];
    }
    for (int y = 0; y < PLOT_HEIGHT; y++) {
        const char *label = y == 0 || y == PLOT_HEIGHT - 1 ? number_power_text(session->scope, y ? low : high) : "";
        text_add(&session->answer, "%12s |%s\n", label, grid[y]);
    }
    text_add(&session->answer, "%14s0   * weight norm   . value error   (log scale)%*ld\n\n", "", PLOT_WIDTH - 47,
             curve->final.step);
}
