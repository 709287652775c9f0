/* Each state's updates beside its uses as a target. */
#include "base/program.h"
#include "plot/figure.h"
#include "views/analysis_page.h"
#include "views/words.h"

enum { MOST_BARS = 8 };

/* The states whose uses most exceed their updates, the greatest first. */
static int choose_states(const triad_balance *b, int *chosen)
{
    int count = 0;
    for (int s = 0; s < b->count; s++) {
        const double excess = b->as_target[s] - b->updated[s];
        int place = count;
        for (; place > 0 && b->as_target[chosen[place - 1]] - b->updated[chosen[place - 1]] < excess - 1e-12;
             place--) {
            chosen[place] = chosen[place - 1];
        }
        chosen[place] = s;
        count += count < MOST_BARS;
    }
    return count;
}

triad_panel *triad_panel_of_balance(triad_figure *figure, const char *title, const triad_balance *balance)
{
    NEED(figure);
    NEED(balance);
    int chosen[MOST_BARS + 1];
    const int count = choose_states(balance, chosen);
    struct text names = text_new(figure->scope);
    for (int i = 0; i < count; i++) {
        add_axis_name(&names, balance->states[chosen[i]]);
    }
    triad_panel *panel = triad_panel_add(figure, title, (triad_axis){"share of all updates", .is_percent = true},
                                         (triad_axis){"state", .names = names.chars});
    triad_series *updated = triad_series_add(panel, "updated", TRIAD_BARS);
    triad_series *used = triad_series_add(panel, "used as a target", TRIAD_POINTS);
    triad_series_tone(updated, TRIAD_MUTED);
    triad_series_tone(used, TRIAD_EXACT);
    for (int i = 0; i < count; i++) {
        triad_series_point(updated, 100 * balance->updated[chosen[i]], i);
        triad_series_point(used, 100 * balance->as_target[chosen[i]], i);
    }
    return panel;
}

triad_figure *balance_figure(struct scope *scope, const triad_balance *balance, triad_settings settings)
{
    triad_figure *figure = figure_new(scope, "balance", 1, "How often each state is updated, and used as a target");
    triad_panel_of_balance(figure, NULL, balance);
    triad_figure_theory(figure, settings);
    triad_figure_caption(figure,
                         "A bar is a state's share of the updates. Its point is the share of updates in which "
                         "it is the next state, under the policy that is learned about.");
    if (balance->count > MOST_BARS) {
        triad_figure_footnote(figure, "Of %s states, the %d whose uses most exceed their updates.",
                              number_counted(scope, balance->count), MOST_BARS);
    }
    return figure;
}
