/* Three step sizes on a fixed loss surface, and on one that bootstrapping moves. The two weights are those of
 * momentum and inventory in the trading problem. */
#include "triad.h"

enum { STEPS = 30 };
enum { SMALL, MEDIUM, LARGE, SIZES };
static const char *const NAMES[] = {"small", "medium", "large"};
static const double SHARES[] = {0.02, 0.5, 1.02}; /* of the largest step size that is safe on the fixed surface */

/* Either loss is (w - centre)' C (w - centre) plus a constant, with the same C. */
struct bowl {
    double xx, xy, yy;
};

/* How much the loss rises at (x, y) from its minimum. */
static double rise(triad_study *study, triad_settings s, const triad_analysis *fit, double x, double y)
{
    const double error = triad_study_evaluate(study, s, (double[]){fit->limit[0] + x, fit->limit[1] + y})->rmsve;
    return error * error - fit->best_rmsve * fit->best_rmsve;
}

static struct bowl bowl_of(triad_study *study, triad_settings s, const triad_analysis *fit)
{
    const double xx = rise(study, s, fit, 1, 0);
    const double yy = rise(study, s, fit, 0, 1);
    return (struct bowl){xx, (rise(study, s, fit, 1, 1) - xx - yy) / 2, yy};
}

static void draw_contour(triad_series *contours, struct bowl bowl, const double *centre, double height)
{
    for (int k = 0; k <= 48; k++) {
        const double x = cos(k * acos(-1) / 24);
        const double y = sin(k * acos(-1) / 24);
        const double radius = height / sqrt(bowl.xx * x * x + 2 * bowl.xy * x * y + bowl.yy * y * y);
        triad_series_point(contours, centre[0] + radius * x, centre[1] + radius * y);
    }
    triad_series_point(contours, NAN, NAN);
}

/* With its targets frozen at w, TD's loss is least where one step of fitted iteration leads. */
static const double *frozen_centre(triad_study *study, triad_settings s, const double *w)
{
    s = triad_with_rule(s, "fvi", triad_study_error(study));
    s.steps = 1;
    s.weights = triad_study_text(study, "%.17g,%.17g", w[0], w[1]);
    return triad_study_run(study, s)->final.weights_mean;
}

/* Returns how far from its limit the run ends, as a share of how far it began. */
static double draw_run(triad_study *study, triad_figure *figure, const char *size, triad_settings s,
                       struct bowl bowl)
{
    const bool moves = s.n_step == 1;
    const double *limit = triad_study_analyze(study, s, TRIAD_EXPLAIN)->limit;
    const triad_curve *curve = triad_study_run(study, s);
    triad_panel *panel = triad_panel_add(
        figure, triad_study_text(study, "%s, %s α", moves ? "bootstrapping" : "fixed surface", size),
        (triad_axis){"momentum's weight", TRIAD_LINEAR, -9, 9},
        (triad_axis){"inventory's weight", TRIAD_LINEAR, -12, 6});
    triad_series *contours = triad_series_add(panel, "contours of the loss", TRIAD_GUIDE);
    for (int k = 0; k < 4; k++) {
        const double *centre =
            moves ? frozen_centre(study, s, curve->checkpoints[k * STEPS / 3].weights_mean) : limit;
        draw_contour(contours, bowl, centre, moves ? 2.5 : 2.5 * (k + 1));
    }
    triad_series *path = triad_series_add(panel, "path", TRIAD_PATH);
    for (int k = 0; k < curve->count; k++) {
        triad_series_point(path, curve->checkpoints[k].weights_mean[0], curve->checkpoints[k].weights_mean[1]);
    }
    triad_series_point(triad_series_add(panel, "exact limit", TRIAD_POINTS), limit[0], limit[1]);
    triad_figure_settings(figure, s);
    const double *first = curve->checkpoints->weights_mean;
    return hypot(curve->final.weights_mean[0] - limit[0], curve->final.weights_mean[1] - limit[1]) /
           hypot(first[0] - limit[0], first[1] - limit[1]);
}

int main(int argc, char **argv)
{
    triad_study *study = triad_study_open(
        (triad_topic){"step-size", "Is divergence just a step size that is too large?", 140}, argc, argv);
    triad_settings s = triad_study_problem(study, "trading-raw");
    s.gamma = 0.9;
    s.expected = true;
    s.steps = s.checkpoints = STEPS;
    s.weights = "-6,0";
    s.n_step = INFINITY;
    const triad_analysis *fit = triad_study_analyze(study, s, TRIAD_EXPLAIN);
    const struct bowl bowl = bowl_of(study, s, fit);
    triad_figure *figure = triad_figure_add(
        study, "step-size", 3, "A fixed surface has a safe step size; bootstrapping moves the surface itself");
    triad_figure_caption(
        figure,
        "Expected updates; the problem and the settings are ours. Top: regression on full returns, with contours "
        "of its one loss. Bottom: TD, with one contour of its loss as it stands after 0, %d, %d and %d steps.",
        STEPS / 3, 2 * STEPS / 3, STEPS);
    double fixed[SIZES];
    for (int k = 0; k < SIZES; k++) {
        s.alpha = SHARES[k] * fit->max_alpha;
        fixed[k] = draw_run(study, figure, NAMES[k], s, bowl);
    }
    s.n_step = 1;
    double moving[SIZES];
    for (int k = 0; k < SIZES; k++) {
        s.alpha = SHARES[k] * fit->max_alpha;
        moving[k] = draw_run(study, figure, NAMES[k], s, bowl);
    }
    triad_study_claim(study, fixed[SMALL] > 0.3 && fixed[MEDIUM] < 0.01 && fixed[LARGE] > 1,
                      "No. For the expected update on a fixed loss, a small step crawls, a medium one converges, "
                      "and any above %.3g overshoots further each time; a smaller step always cures that.",
                      fit->max_alpha);
    triad_study_claim(study,
                      moving[MEDIUM] > 10 * fixed[MEDIUM] && moving[LARGE] < 1 &&
                          s.alpha < triad_study_analyze(study, s, 0)->max_alpha,
                      "With bootstrapping the minimum moves as it is chased: the medium step size still has %.0f%% "
                      "of the way to go after %d steps, and the large one now converges.",
                      100 * moving[MEDIUM], STEPS);
    triad_study_claim(study,
                      triad_study_analyze(study, triad_study_problem(study, "baird"), 0)->verdict == TRIAD_DIVERGES,
                      "Here the chase ends. On Baird's star it does not, however small the step.");
    return triad_study_close(study);
}
