/* Baird's star with any number of states. star-7 is the book's. */
#include "problem/builtin.h"

static void write_star(struct text *file, int variant, int states)
{
    (void)variant;
    const int outer = states - 1;
    text_add(file, "# The size and the policies are our generalisation. It diverges for gamma > %d/%d.\n",
             outer + 9, 2 * outer + 5);
    text_add(file, "title: Baird's star with %d states\nsource: baird1995residual\ngamma: 0.99\n\nfeatures:\n",
             states);
    for (int s = 1; s <= states; s++) {
        text_add(file, "  s%d: {x%d: %d, x%d: %d}\n", s, s, s < states ? 2 : 1, states + 1, s < states ? 1 : 2);
    }
    text_add(file, "weights: [");
    for (int s = 1; s <= outer; s++) {
        text_add(file, "1, ");
    }
    text_add(file, "10, 1]\n\ntransitions:\n  - {from: any, action: dashed, to: [s1");
    for (int s = 2; s <= outer; s++) {
        text_add(file, ", s%d", s);
    }
    text_add(file, "]}\n  - {from: any, action: solid, to: s%d}\n\n", states);
    text_add(file, "behaviour: {dashed: %d/%d, solid: 1/%d}\ntarget: {solid: 1}\n", outer, states, states);
}

const struct sized_problem STAR = {"star", "", 7, 2, 2000, write_star};
