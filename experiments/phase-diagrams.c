/* Two dials at a time on Baird's star: simulation colours the cells, and theory draws the boundary. */
#include "triad.h"

enum { SIDE = 12 };

struct dial {
    const char *setting, *label;
    double low, high;
};

enum { LAMBDA_KAPPA, LAMBDA_THETA, KAPPA_THETA, ALPHA_GAMMA };
static const struct dial PAIRS[][2] = {
    {{"lambda", "λ (less bootstrapping)", 0, 1}, {"on-policy", "κ (more on-policy)", 0, 0.99}},
    {{"lambda", "λ (less bootstrapping)", 0, 1}, {"tabular", "θ (more of a table)", 0, 1}},
    {{"on-policy", "κ (more on-policy)", 0, 0.99}, {"tabular", "θ (more of a table)", 0, 1}},
    {{"alpha", "step size α", 0, 0.12}, {"gamma", "discount γ", 0.76, 1}}};

static double position(struct dial dial, double share)
{
    return dial.low + share * (dial.high - dial.low);
}

static triad_settings placed(triad_study *study, triad_settings s, const struct dial pair[2], double x, double y)
{
    triad_set_number(&s, pair[0].setting, position(pair[0], x), triad_study_error(study));
    triad_set_number(&s, pair[1].setting, position(pair[1], y), triad_study_error(study));
    return s;
}

static bool grows(triad_study *study, triad_settings s, const struct dial pair[2], double x, double y)
{
    return triad_study_analyze(study, placed(study, s, pair, x, y), 0)->growth > 0;
}

/* In these diagrams each column crosses the boundary at most once. */
static void draw_boundary(triad_study *study, triad_settings s, const struct dial pair[2], triad_series *line)
{
    for (int k = 1; k < 100; k++) {
        const double x = k / 100.0;
        const bool at_bottom = grows(study, s, pair, x, 0);
        double y = at_bottom == grows(study, s, pair, x, 1) ? NAN : 0;
        for (int halving = 1; halving <= 10 && !isnan(y); halving++) {
            y += grows(study, s, pair, x, y + ldexp(1, -halving)) == at_bottom ? ldexp(1, -halving) : 0;
        }
        triad_series_point(line, position(pair[0], x), position(pair[1], y));
    }
}

/* The least value from 0 to 1 at which the growth stops, on the line from the origin to (x, y). */
static double crossing(triad_study *study, triad_settings s, const struct dial pair[2], double x, double y)
{
    double share = 0;
    for (int halving = 1; halving <= 12; halving++) {
        const double next = share + ldexp(1, -halving);
        share = grows(study, s, pair, next * x, next * y) ? next : share;
    }
    return share;
}

/* The percentage of its own threshold that each dial needs when both turn together. */
static double needed_together(triad_study *study, triad_settings s, const struct dial pair[2])
{
    return 100 * crossing(study, s, pair, crossing(study, s, pair, 1, 0), crossing(study, s, pair, 0, 1));
}

int main(int argc, char **argv)
{
    triad_study *study = triad_study_open(
        (triad_topic){"phase-diagrams", "Can a little less of two ingredients replace a lot less of one?", 330},
        argc, argv);
    triad_settings s = triad_study_problem(study, "baird");
    s.sampler = "rollout";
    s.alpha = 0.03;
    s.runs = 8;
    s.steps = 10000;
    triad_figure *figure = triad_figure_add(
        study, "phase-diagrams", 2, "Rollouts turn from growth to decay close to where the expected update does");
    triad_figure_caption(figure, "Colour is the mean growth rate of sampled runs over their second half: red grows "
                                 "and blue shrinks. The grid and the settings are ours.");
    triad_figure_settings(figure, s);
    int agreeing = 0;
    for (int p = 0; p < TRIAD_COUNT(PAIRS); p++) {
        const struct dial *pair = PAIRS[p];
        triad_panel *panel =
            triad_panel_add(figure, NULL, (triad_axis){pair[0].label}, (triad_axis){pair[1].label});
        triad_panel_colours(panel, (triad_axis){"log growth per 1000 steps", TRIAD_LINEAR, -6, 6});
        triad_series *cells = triad_series_add(panel, NULL, TRIAD_CELLS);
        for (int i = 0; i < SIDE; i++) {
            for (int j = 0; j < SIDE; j++) {
                const double x = (i + 0.5) / SIDE;
                const double y = (j + 0.5) / SIDE;
                const double rate =
                    triad_typical_growth(placed(study, s, pair, x, y), triad_study_error(study)).rate;
                triad_series_cell(cells, position(pair[0], x), position(pair[1], y), 1000 * rate);
                agreeing += (rate > 0) == grows(study, s, pair, x, y);
            }
        }
        draw_boundary(study, s, pair, triad_series_add(panel, "exact boundary of the expected update", TRIAD_LINE));
    }
    const int all = TRIAD_COUNT(PAIRS) * SIDE * SIDE;
    const double needed[] = {needed_together(study, s, PAIRS[LAMBDA_KAPPA]),
                             needed_together(study, s, PAIRS[LAMBDA_THETA]),
                             needed_together(study, s, PAIRS[KAPPA_THETA])};
    triad_study_claim(
        study,
        fmin(needed[LAMBDA_KAPPA], fmin(needed[LAMBDA_THETA], needed[KAPPA_THETA])) > 55 &&
            fmax(needed[LAMBDA_KAPPA], fmax(needed[LAMBDA_THETA], needed[KAPPA_THETA])) < 99,
        "Only in part. If the dials added up, 50%% of each one's threshold would make the star's expected update "
        "stable. It takes %.0f%% of both for λ and κ, %.0f%% for λ and θ, and %.0f%% for κ and θ.",
        needed[LAMBDA_KAPPA], needed[LAMBDA_THETA], needed[KAPPA_THETA]);
    triad_study_claim(study, agreeing > 0.95 * all,
                      "Sampled rollouts and the expected update agree on the sign of the growth in %d of %d cells.",
                      agreeing, all);
    return triad_study_close(study);
}
