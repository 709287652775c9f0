/* A line of states on which TD(0) converges, to a far worse fit than TD(1). */
#include "problem/builtin.h"

enum { LAST_STEP_REFUNDS, FIRST_STEP_COSTS };

static void write_line(struct text *file, int variant, int states)
{
    text_add(file, "# Our reconstruction of the example. Rewards stand for its costs, with the same sign.\n");
    text_add(file, "title: Bertsekas's line of %d states, case %s\n", states,
             variant == FIRST_STEP_COSTS ? "a" : "b");
    text_add(file, "source: bertsekas1995counterexample\ngamma: 1\n\nfeatures:\n");
    for (int s = 1; s <= states; s++) {
        text_add(file, "  s%d: [%d]\n", s, s);
    }
    text_add(file, "weights: 0\nstart: s%d\n\ntransitions:\n  - {from: s1, to: end, reward: 1}\n", states);
    for (int s = 2; s <= states; s++) {
        const int reward = variant == FIRST_STEP_COSTS ? 0 : s < states ? 1 : 1 - states;
        text_add(file, "  - {from: s%d, to: s%d, reward: %d}\n", s, s - 1, reward);
    }
    text_add(file, "\nsettings: {alpha: %.2g, steps: 1e5}\n", 0.025 / states / states);
}

const struct sized_problem BERTSEKAS = {"bertsekas", "b|a", 50, 2, 100000, write_line};
