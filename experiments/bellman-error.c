/* The least Bellman error can lie at the wrong values, and a learner's data need not tell where it lies. */
#include "triad.h"

enum { TD, ONE_SAMPLE, TWO_SAMPLES, RULES };
enum { A, B, C }; /* the weights, which are these states' values */
static const char *const NAMES[RULES] = {"td", "rg", "residual"};
static const char *const STATES[] = {"A", "B", "C"};
static const double BOOK_LIMIT[] = {[A] = -0.5, [B] = 0}; /* as the book states it, for γ → 1 */
static const double NEARLY_ONE = 0.9999;                  /* at γ = 1 these problems have no values */

static const triad_analysis *limit_of(triad_study *study, triad_settings s, int rule)
{
    s.rule = NAMES[rule];
    return triad_study_analyze(study, s, TRIAD_EXPLAIN);
}

/* A row for each rule, under one for the true values. Arrows lead from a true value to a wrong one. */
static void draw_limits(triad_study *study, triad_figure *figure, const char *title, triad_settings s)
{
    triad_panel *panel = triad_panel_add(
        figure, title, (triad_axis){"value", TRIAD_LINEAR, -0.1, 1.1},
        (triad_axis){.names = "residual gradient, two samples|residual gradient, one sample|TD|true values"});
    const triad_values *values = triad_study_evaluate(study, s, NULL);
    for (int state = B; state <= C; state++) {
        const double truth = values->truth[values->count - 1 - C + state]; /* B and C are the last two states */
        triad_series *points = triad_series_add(panel, NULL, TRIAD_POINTS);
        triad_series_name(points, "%s", STATES[state]);
        triad_series_tone(points, TRIAD_EXACT);
        triad_series_point(points, truth, RULES);
        triad_series_tone_onward(points, TRIAD_SETTLING);
        triad_panel_note(panel, 0.1 + 0.8 * truth, RULES, "%s", STATES[state]);
        for (int rule = 0; rule < RULES; rule++) {
            const triad_analysis *analysis = limit_of(study, s, rule);
            const int row = RULES - 1 - rule;
            triad_series_analysis(points, analysis);
            triad_series_point(points, analysis->limit[state], row);
            if (fabs(analysis->limit[state] - truth) > 1e-9) {
                triad_panel_arrow(panel, truth, row, truth + 0.85 * (analysis->limit[state] - truth), row);
            }
        }
    }
}

static void show_wrong_values(triad_study *study)
{
    const triad_settings split = triad_study_problem(study, "a-split");
    const triad_settings presplit = triad_study_problem(study, "a-presplit");
    triad_figure *figure =
        triad_figure_add(study, "bellman-error", 2, "Descending the Bellman error can settle on the wrong values");
    triad_figure_subtitle(figure, "State A leads to B, which always earns 1, or to C, which always earns 0");
    triad_figure_caption(
        figure, "TD learns the values of B and C, while residual gradient pulls them towards each other. A second "
                "sample of the next state mends that on A-split, but not on A-presplit. The points are exact "
                "limits, for Examples 11.2 and 11.3 of {@sutton2018reinforcement}.");
    triad_figure_footnote(figure, "Dots: the values of B and C that each rule converges to. Arrows: from a true "
                                  "value to a wrong one. Residual gradient descends the squared Bellman error. Two "
                                  "samples: it draws the next state twice, independently, for each update.");
    draw_limits(study, figure, "A-split: chance picks B or C", split);
    draw_limits(study, figure, "A-presplit: two As look alike,\nand each has its own successor", presplit);

    const triad_analysis *one = limit_of(study, split, ONE_SAMPLE);
    triad_study_claim(study,
                      one->limit_rmsve > 0.1 && limit_of(study, split, TD)->limit_rmsve < 1e-9 &&
                          limit_of(study, split, TWO_SAMPLES)->limit_rmsve < 1e-9,
                      "Descending the Bellman error takes two samples of the next state. With one, even a table "
                      "learns %.2f for B and %.2f for C on A-split.",
                      one->limit[B], one->limit[C]);
    const triad_analysis *two = limit_of(study, presplit, TWO_SAMPLES);
    triad_study_claim(study,
                      two->limit_rmsve > limit_of(study, presplit, TD)->limit_rmsve + 0.01 &&
                          fabs(two->limit[B] - one->limit[B]) + fabs(two->limit[C] - one->limit[C]) < 1e-9,
                      "On A-presplit, the least Bellman error itself lies at those wrong values.");
}

/* Residual gradient with two samples descends the Bellman error itself, so its limit is the minimiser. Returns how
 * far that ever is from `scale` times our closed form, γ/(1 + γ + γ²). */
static double draw_minimiser(triad_study *study, triad_panel *panel, const char *label, triad_settings s, int state,
                             double scale)
{
    enum { PARTS = 40 };
    triad_series *line = triad_series_add(panel, label, TRIAD_LINE);
    double gap = 0;
    for (int k = 0; k <= PARTS; k++) {
        s.gamma = fmin((double)k / PARTS, NEARLY_ONE);
        const triad_analysis *analysis = limit_of(study, s, TWO_SAMPLES);
        triad_series_analysis(line, analysis);
        triad_series_point(line, s.gamma, analysis->limit[state]);
        gap = fmax(gap, fabs(analysis->limit[state] - scale * s.gamma / (1 + s.gamma + s.gamma * s.gamma)));
    }
    return gap;
}

static double distance(const double *first, const double *second)
{
    return hypot(first[A] - second[A], first[B] - second[B]);
}

static void show_same_data(triad_study *study)
{
    const triad_settings two = triad_study_problem(study, "experiments/problems/same-data-two.yaml");
    triad_settings three = triad_study_problem(study, "experiments/problems/same-data-three.yaml");
    triad_study_diagram(study, "three-states-alike", three.problem, "Three states: B and B′ look alike");
    triad_figure *figure = triad_figure_add(
        study, "same-data", 2,
        "Two problems can give the same data, yet their Bellman errors are least at different values");
    triad_figure_subtitle(figure, "B′ looks just like B, so a learner sees the same states and rewards in both");
    triad_figure_footnote(figure, "Bellman error: the gap between a state's value and its average TD target. An "
                                  "arrow shows where a state leads, and each “or” is the toss of a coin.");
    triad_figure_caption(
        figure,
        "These are the exact minimisers for Example 11.4 of {@sutton2018reinforcement}, which we reconstructed "
        "from its text. With three states we derive −γ/(1 + γ + γ²) for A, and minus half of that for B, which "
        "tend to −1/3 and 1/6. The book states the limit −1/2 and 0. At γ = 1 both pairs have the least error.");
    const triad_axis discount = {"discount γ", TRIAD_LINEAR, 0, 1};
    const triad_axis value = {"value with the least Bellman error", TRIAD_LINEAR, -0.4, 0.25};
    triad_panel *left =
        triad_panel_add(figure, "Two states: A → B\nB → A, earning 1, or\nB → B, losing 1", discount, value);
    triad_panel *right = triad_panel_add(
        figure, "Three states: A → B or B′\nB → A, earning 1\nB′ → B or B′, always losing 1", discount, value);
    double gap = draw_minimiser(study, left, "state A", two, A, 0);
    gap = fmax(gap, draw_minimiser(study, left, "state B", two, B, 0));
    gap = fmax(gap, draw_minimiser(study, right, "state A", three, A, -1));
    gap = fmax(gap, draw_minimiser(study, right, "state B", three, B, 0.5));

    three.gamma = 0.9;
    const double *least = limit_of(study, three, TWO_SAMPLES)->limit;
    triad_study_claim(
        study,
        distance(limit_of(study, two, TD)->limit, limit_of(study, three, TD)->limit) < 1e-9 &&
            distance(limit_of(study, two, ONE_SAMPLE)->limit, limit_of(study, three, ONE_SAMPLE)->limit) < 1e-9 &&
            distance(limit_of(study, two, TWO_SAMPLES)->limit, (const double[]){0, 0}) < 1e-9 && least[A] < -0.1,
        "Nor can that minimum always be learned. TD ends at the same values in two problems that give the same "
        "data. But at γ = %g the Bellman error of one is least at 0 for A and B, and that of the other at −%.2f "
        "and %.2f.",
        three.gamma, -least[A], least[B]);
    three.gamma = NEARLY_ONE;
    least = limit_of(study, three, TWO_SAMPLES)->limit;
    triad_study_claim(study, gap < 1e-6 && distance(least, BOOK_LIMIT) > 0.1,
                      "As γ nears 1, we find that these tend to −%.3f and %.3f, where the book states −%g and %g.",
                      -least[A], least[B], -BOOK_LIMIT[A], BOOK_LIMIT[B]);
}

int main(int argc, char **argv)
{
    triad_study *study = triad_study_open(
        (triad_topic){"bellman-error", "Why not just minimise the Bellman error?", 750}, argc, argv);
    show_wrong_values(study);
    show_same_data(study);
    return triad_study_close(study);
}
