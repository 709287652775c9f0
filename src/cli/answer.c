/* Answers in plain words. */
#include "cli/cli.h"

#include <string.h>

enum { WIDTH = 96, PLOT_WIDTH = 64, PLOT_HEIGHT = 12, MOST_NOTE_BYTES = 800 };

void say(struct call *call, const char *format, ...)
{
    struct text paragraph = text_new(call->scope);
    TEXT_ADD_ARGUMENTS(&paragraph, format);
    const struct strings lines = text_wrap(call->scope, escape(call->scope, PLAIN, paragraph.chars), WIDTH, 1000);
    for (int i = 0; i == 0 || i < lines.count; i++) {
        text_add(&call->answer, "%s\n", lines.count ? lines.at[i] : "");
    }
}

void conclude(struct call *call, const char *format, ...)
{
    struct text finding = text_new(call->scope);
    TEXT_ADD_ARGUMENTS(&finding, format);
    say(call, "%s", finding.chars);
    text_join(&call->result.finding, " ", "%s", escape(call->scope, PLAIN, finding.chars));
}

void say_heading(struct call *call)
{
    const triad_problem *problem = call->settings.problem;
    say(call, "%s: %s", problem ? problem->title : call->options.operand,
        prose_brief(call->scope, &call->settings));
    text_add(&call->answer, "\n");
}

void say_notes(struct call *call, const triad_conclusion *conclusion)
{
    for (int i = 0; conclusion && i < conclusion->note_count; i++) {
        const char *note = escape(call->scope, PLAIN, conclusion->notes[i]);
        if (!strstr(call->result.finding.chars, note)) {
            conclude(call, "%s", note);
            text_add(&call->answer, "\n");
        }
    }
}

static bool has_note(const triad_conclusion *conclusion, const char *note)
{
    return conclusion && name_find(note, conclusion->notes, conclusion->note_count) >= 0;
}

void say_notes_of_points(struct call *call, const triad_sweep_result *sweep)
{
    const triad_point *const end = sweep->points + sweep->count;
    for (const triad_point *p = sweep->points; p < end && call->result.finding.length < MOST_NOTE_BYTES; p++) {
        for (int i = 0; p->conclusion && i < p->conclusion->note_count; i++) {
            const char *note = p->conclusion->notes[i];
            if (strstr(call->result.finding.chars, escape(call->scope, PLAIN, note))) {
                continue;
            }
            long sharing = 0;
            for (const triad_point *other = sweep->points; other < end; other++) {
                sharing += has_note(other->conclusion, note);
            }
            if (sharing == sweep->count) {
                conclude(call, "%s", note);
            } else {
                conclude(call, "With %s%s: %s", point_label(call->scope, sweep, p),
                         sharing > 1 ? text_format(call->scope, ", and in %ld more", sharing - 1) : "", note);
            }
            text_add(&call->answer, "\n");
        }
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

void say_plot(struct call *call, const triad_curve *curve)
{
    char grid[PLOT_HEIGHT][PLOT_WIDTH];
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
    memset(grid, ' ', sizeof grid);
    for (int i = 0; i < 2 * PLOT_WIDTH; i++) {
        const double depth = fmin(fmax((high - heights[i / 2][i % 2]) / (high - low), 0), 1);
        grid[lround(depth * (PLOT_HEIGHT - 1))][i / 2] = ".*"[i % 2];
    }
    for (int y = 0; y < PLOT_HEIGHT; y++) {
        const char *label = y == 0 || y == PLOT_HEIGHT - 1 ? number_power_text(call->scope, y ? low : high) : "";
        text_add(&call->answer, "%12s |%.*s\n", label, PLOT_WIDTH, grid[y]);
    }
    text_add(&call->answer, "%14s0   * weight norm   . value error   (log scale)%*ld\n\n", "", PLOT_WIDTH - 47,
             curve->final.step);
}
