/* Look ahead, then fit: one round in the plane of two values, and what its multiplier decides. */
#include "triad.h"

enum { START = 10, PERIOD = 400, PLACES = 44 };
static const double GAMMA = 0.9;

/* Freezing the TD targets for this long finishes each fit. */
static triad_settings fitted(triad_settings s)
{
    s.alpha = 0.1;
    s.target_period = PERIOD;
    return s;
}

static double multiplier(triad_study *study, triad_settings s)
{
    s = fitted(s);
    s.expected = true;
    s.steps = PERIOD;
    s.checkpoints = 1;
    const triad_curve *curve = triad_study_keep(study, triad_run(s, triad_study_error(study)));
    return curve->final.weights_mean[0] / curve->checkpoints->weights_mean[0];
}

static void draw_dot(triad_panel *panel, const char *name, triad_tone tone, double x, double y)
{
    triad_series *dot = triad_series_add(panel, NULL, TRIAD_POINTS);
    triad_series_name(dot, "%s", name);
    triad_series_tone(dot, tone);
    triad_series_point(dot, x, y);
}

/* From the true values, which are 0. */
static double distance(const double *share, double first, double second)
{
    return sqrt(share[0] * first * first + share[1] * second * second);
}

static double draw_round(triad_study *study, triad_figure *figure, const char *title, triad_settings s)
{
    const double k = multiplier(study, s);
    const triad_values *start = triad_study_evaluate(study, s, (const double[]){START});
    const double *v = start->estimate;
    const double target = GAMMA * v[1];
    triad_panel *panel = triad_panel_add(figure, triad_study_text(study, "%s\nw is multiplied by %.3g", title, k),
                                         (triad_axis){"value of state 1", TRIAD_LINEAR, -2, 28},
                                         (triad_axis){"value of state 2", TRIAD_LINEAR, -2, 28});
    triad_panel_theory(panel, fitted(s));
    triad_series *reach = triad_series_add(panel, NULL, TRIAD_GUIDE);
    triad_series_point(reach, 0, 0);
    triad_series_point(reach, 1.4 * v[0], 1.4 * v[1]);
    triad_panel_note(panel, 20.8, 25.8, "all that one\nweight can reach");
    triad_panel_note(panel, 4.8, 0, "the truth");
    draw_dot(panel, "truth", TRIAD_EXACT, 0, 0);
    draw_dot(panel, "start", TRIAD_MUTED, v[0], v[1]);
    draw_dot(panel, "TD targets", TRIAD_MUTED, target, target);
    draw_dot(panel, "fit", k > 1 ? TRIAD_DIVERGING : TRIAD_SETTLING, k * v[0], k * v[1]);
    triad_panel_arrow(panel, v[0], v[1], target - 0.4, target + 0.1);
    triad_panel_arrow(panel, target, target, k * v[0] + 0.4, k * v[1]);
    triad_panel_note(panel, 4.6, k > 1 ? 19.6 : 20.6, "start, w = %d", START);
    triad_panel_note(panel, k > 1 ? 5 : 4.4, k > 1 ? 22.2 : 18, "end, w = %.3g", k * START);
    triad_panel_note(panel, target + 5, target, "TD targets\n(%g, %g)", target, target);
    triad_panel_note(panel, k > 1 ? 13.8 : 16.4, k > 1 ? 16.4 : 21.2, "1. look ahead");
    triad_panel_note(panel, k > 1 ? 16 : 13.5, k > 1 ? 21.3 : 16.6, "2. fit");
    triad_panel_note(
        panel, 17, 6.5,
        "Weighted distance to the truth:\n%.1f at the start\n%.1f after looking ahead\n%.1f after the fit",
        distance(start->share, v[0], v[1]), distance(start->share, target, target),
        distance(start->share, k * v[0], k * v[1]));
    return k;
}

static void draw_rounds(triad_study *study)
{
    const triad_settings s =
        triad_study_vary(study, triad_study_problem(study, "theta-2theta"), "weights: [%d]", START);
    triad_figure *figure = triad_figure_add(
        study, "projection", 2, "Off-policy, looking ahead can add more error than a perfect fit takes away");
    triad_figure_subtitle(figure, "One round on θ → 2θ, with γ = %g and no rewards", GAMMA);
    triad_figure_footnote(figure,
                          "Weighted distance counts each state by its share of the updates. On-policy only height "
                          "counts, so the fit moves level, and not at right angles to the line.");
    triad_figure_caption(figure, "Looking ahead leaves the line that one weight can reach, and fitting returns to "
                                 "it. The shares of the updates decide where. The first weight is ours.");
    const double off = draw_round(study, figure, "Off-policy: both states count equally", s);
    const double on = draw_round(study, figure, "On-policy: only state 2 counts",
                                 triad_study_vary(study, s, "distribution: {two: 1}"));
    triad_study_claim(study, off > 1 && fabs(on - GAMMA) < 1e-9,
                      "On θ → 2θ, a round multiplies the weight by %.3g off-policy, and by %.3g on-policy.", off,
                      on);
}

static void draw_multipliers(triad_study *study)
{
    enum { GRADIENT, FITTED, TD, METHODS };
    triad_figure *figure =
        triad_figure_add(study, "stretch", 1, "With one weight, the multiplier k says which methods converge");
    triad_figure_subtitle(figure, "k is what one round of looking ahead and fitting multiplies the weight by");
    triad_figure_footnote(figure, "Small blue dots converge, and large orange ones diverge.");
    triad_figure_caption(figure, "Each dot is the exact outcome of the expected update, for a step from a state "
                                 "worth w to one worth some multiple of w. The multiples are ours.");
    triad_panel *panel = triad_panel_add(
        figure, NULL, (triad_axis){"multiplier k", TRIAD_LINEAR, -2.3, 2.3},
        (triad_axis){NULL, TRIAD_LINEAR, -0.6, 2.6, .names = "gradient TD|fitted iteration|TD, small steps"});
    triad_series *settles = triad_series_add(panel, NULL, TRIAD_POINTS);
    triad_series *grows = triad_series_add(panel, NULL, TRIAD_POINTS);
    triad_series_name(settles, "converges");
    triad_series_name(grows, "diverges");
    triad_series_tone(settles, TRIAD_SETTLING);
    triad_series_tone(grows, TRIAD_DIVERGING);
    const triad_settings fragment = triad_study_problem(study, "w-2w");
    triad_panel_theory(panel, fragment);
    bool predicted = true;
    for (int place = 0; place < PLACES; place++) {
        const triad_settings s =
            triad_study_vary(study, fragment, "features: {one: [1], two: [%g]}", (0.1 * place - 2.15) / GAMMA);
        const double k = multiplier(study, s);
        triad_settings methods[METHODS] = {[GRADIENT] = s, [FITTED] = fitted(s), [TD] = s};
        methods[GRADIENT].rule = "gtd2";
        const bool prediction[METHODS] = {[GRADIENT] = true, [FITTED] = fabs(k) < 1, [TD] = k < 1};
        for (int m = 0; m < METHODS; m++) {
            const bool stable = triad_study_analyze(study, methods[m], 0)->verdict == TRIAD_STABLE;
            predicted &= stable == prediction[m];
            triad_series_point(stable ? settles : grows, k, m);
        }
    }
    triad_panel_mark(panel, -1, NULL);
    triad_panel_mark(panel, 1, NULL);
    triad_panel_note(panel, -1.62, FITTED + 0.4, "↓ flips and grows");
    triad_panel_note(panel, 0, FITTED + 0.4, "all three converge");
    triad_panel_note(panel, 1.6, FITTED + 0.4, "top two run away");
    triad_study_claim(study, predicted,
                      "With one weight, TD needs k below 1, and fitted iteration needs k between −1 and 1. "
                      "Gradient TD, one of the remedies, converges on both sides of 1.");
}

int main(int argc, char **argv)
{
    triad_study *study =
        triad_study_open((triad_topic){"projection", "Would a perfect fit help?", 310}, argc, argv);
    draw_rounds(study);
    draw_multipliers(study);
    return triad_study_close(study);
}
