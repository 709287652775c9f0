/* Bootstrapping from a slow copy of the weights: when that cures divergence, and when it causes it. */
#include "triad.h"

enum { STRETCH = 100 };                                               /* the updates over which growth is drawn */
enum { LONGEST = 10000, LONGEST_DRAWN = 1000, FULL_FIT = 100000000 }; /* the last finishes every fit here */

/* The verdicts along one setting, from no target network to a very slow one. */
struct scan {
    triad_verdict last;
    int changes;
    double changed_at; /* a period, or a rate */
};

static void add_verdict(struct scan *scan, double at, triad_verdict verdict)
{
    if (scan->last != TRIAD_NO_VERDICT && scan->last != verdict) {
        scan->changes++;
        scan->changed_at = at;
    }
    scan->last = verdict;
}

/* Also draws the growth. */
static struct scan scan_periods(triad_study *study, triad_settings s, triad_series *line)
{
    struct scan scan = {0};
    for (; s.target_period <= LONGEST; s.target_period += s.target_period < 200 ? 1 : s.target_period / 20) {
        const triad_analysis *analysis = triad_study_analyze(study, s, 0);
        add_verdict(&scan, (double)s.target_period, analysis->verdict);
        if (s.target_period <= LONGEST_DRAWN) {
            triad_series_analysis(line, analysis);
            triad_series_point(line, s.alpha * (double)s.target_period, 100 * expm1(STRETCH * analysis->growth));
        }
    }
    return scan;
}

static struct scan scan_rates(triad_study *study, triad_settings s)
{
    struct scan scan = {0};
    for (int k = 0; k <= 400; k++) {
        s.target_rate = pow(10, -k / 100.0);
        add_verdict(&scan, s.target_rate, triad_study_analyze(study, s, 0)->verdict);
    }
    return scan;
}

static bool always(struct scan scan, triad_verdict verdict)
{
    return scan.last == verdict && scan.changes == 0;
}

static bool turns(struct scan scan, triad_verdict verdict)
{
    return scan.last == verdict && scan.changes == 1;
}

/* Draws the runs at one period, and returns by how many powers of ten their median error grows. */
static double draw_runs(triad_study *study, triad_panel *panel, triad_settings s, int64_t period)
{
    s.target_period = period;
    const triad_curve *curve = triad_study_run(study, s);
    const double gain = triad_log10_gain(curve);
    const char *label = period == 1 ? "plain TD" : "with a target network";
    triad_series_tone(triad_panel_curve(panel, label, curve), gain > 0 ? TRIAD_DIVERGING : TRIAD_SETTLING);
    return gain;
}

static triad_fate fate_at(triad_study *study, triad_settings s, int64_t period)
{
    s.target_period = period;
    return triad_study_conclude(study, s)->outcome;
}

static void compare_runs(triad_study *study, triad_settings star, triad_settings pair)
{
    enum { PERIOD = 100 };
    triad_figure *figure = triad_figure_add(
        study, "target-runs", 2, "A target network can cure Baird's star, but only slows the drift of θ → 2θ");
    triad_figure_subtitle(figure, "TD targets come from a frozen copy of the weights, refreshed every %d updates.",
                          PERIOD);
    triad_figure_caption(figure,
                         "With the copy refreshed every %d steps, the star's error turns round and falls. On θ → "
                         "2θ it climbs more slowly, but it still climbs. The period is our choice.",
                         PERIOD);
    star.steps = pair.steps = 50000;
    triad_panel *left = triad_panel_of(figure, "Baird's star: cured", TRIAD_VALUE_ERROR);
    triad_panel *right = triad_panel_of(figure, "θ → 2θ: still diverges", TRIAD_VALUE_ERROR);
    triad_panel_range(left, -6, 18);
    triad_panel_range(right, -6, 18);
    const double star_plain = draw_runs(study, left, star, 1);
    const double star_held = draw_runs(study, left, star, PERIOD);
    const double pair_plain = draw_runs(study, right, pair, 1);
    const double pair_held = draw_runs(study, right, pair, PERIOD);
    triad_study_claim(study,
                      star_plain > 3 && star_held < -2 && fate_at(study, star, 1000) == TRIAD_BOUNDED &&
                          pair_held > 3 && pair_held < pair_plain && fate_at(study, pair, 1000) == TRIAD_UNBOUNDED,
                      "A target network can cure Baird's star, but only slows the drift of θ → 2θ.");
}

static double critical_period(triad_study *study, triad_settings s)
{
    return triad_threshold_of(triad_study_analyze(study, s, TRIAD_THRESHOLDS), "target_period").critical;
}

static void compare_periods(triad_study *study, triad_settings star, triad_settings pair)
{
    triad_figure *figure =
        triad_figure_add(study, "target-growth", 1,
                         "A target network cures Baird's star only if step size × period is large enough");
    triad_figure_subtitle(figure, "Exact for the expected update, in the long run, at a step size of %g",
                          star.alpha);
    triad_figure_caption(figure, "The period is the number of updates between refreshes. "
                                 "Waiting slows the drift of θ → 2θ, but never reverses it. The star's curve has "
                                 "corners where another direction "
                                 "of the weights becomes the one that grows fastest, or shrinks slowest.");
    triad_panel *panel =
        triad_panel_add(figure, NULL,
                        (triad_axis){"step size × period, the updates between refreshes", TRIAD_LOG, star.alpha,
                                     star.alpha * LONGEST_DRAWN},
                        (triad_axis){triad_study_text(study, "change in the error every %d updates", STRETCH),
                                     TRIAD_LINEAR, -10, 30, .is_percent = true});
    const struct scan star_periods = scan_periods(study, star, triad_series_add(panel, "Baird's star", TRIAD_LINE));
    const struct scan pair_periods = scan_periods(study, pair, triad_series_add(panel, "θ → 2θ", TRIAD_LINE));
    const double needed = star.alpha * star_periods.changed_at;
    triad_panel_level(panel, 0, NULL);
    triad_panel_mark(panel, needed, triad_study_text(study, "the star is cured from %.2f", needed));
    triad_panel_note(panel, 4 * star.alpha, 2.5, "the error grows");
    triad_panel_note(panel, 4 * star.alpha, -2.5, "the error shrinks");
    triad_panel_note(panel, 400 * star.alpha, 11, "still grows: never cured");
    triad_panel_arrow(panel, 300 * star.alpha, 9.6, 300 * star.alpha, 3.4);
    triad_panel_note(panel, 450 * star.alpha, -6, "still shrinks, slowly");
    triad_panel_arrow(panel, 600 * star.alpha, -4.8, 600 * star.alpha, -0.6);

    triad_settings gentle = star;
    gentle.alpha /= 10;
    gentle.target_period = llround(star_periods.changed_at);
    triad_study_claim(study,
                      turns(star_periods, TRIAD_STABLE) && turns(scan_rates(study, star), TRIAD_STABLE) &&
                          always(pair_periods, TRIAD_DIVERGES) && always(scan_rates(study, pair), TRIAD_DIVERGES) &&
                          fabs(gentle.alpha * critical_period(study, gentle) - needed) < 0.02,
                      "The star needs step size × period to reach about %.2f, so a smaller step can undo the cure.",
                      needed);
}

static triad_verdict verdict_at(triad_study *study, triad_settings s, int64_t period)
{
    s.target_period = period;
    return triad_study_analyze(study, s, 0)->verdict;
}

/* Returns by how many powers of ten the error grows. */
static double draw_weight(triad_study *study, triad_figure *figure, const char *title, triad_settings s)
{
    const triad_curve *curve = triad_study_run(study, s);
    const double gain = triad_log10_gain(curve);
    triad_panel *panel =
        triad_panel_add(figure, title, (triad_axis){"updates"}, (triad_axis){"the weight w", TRIAD_LINEAR, -5, 5});
    triad_series *line = triad_series_add(panel, "w", TRIAD_LINE);
    triad_series_run(line, curve);
    triad_series_tone(line, gain > 0 ? TRIAD_DIVERGING : TRIAD_SETTLING);
    for (const triad_checkpoint *c = curve->checkpoints; c < curve->checkpoints + curve->count; c++) {
        triad_series_point(line, (double)c->step, c->weights_mean[0]);
    }
    triad_panel_level(panel, 0, NULL);
    return gain;
}

static void cause_divergence(triad_study *study, triad_settings s)
{
    enum { PERIOD = 300, REFRESHES = 5 };
    triad_study_diagram(study, "swap", s.problem, "Two states that nearly always swap, but are updated unequally");
    triad_figure *figure =
        triad_figure_add(study, "target-harm", 2, "A target network can cause divergence where plain TD converges");
    triad_figure_subtitle(figure,
                          "The expected update on two states that nearly always swap. The true values are 0.");
    triad_figure_caption(
        figure, "Each frozen target draws w through zero, and further out on the other side. The chain and the "
                "discount are from "
                "{@piche2023bridging}; the features, how often each state is updated, and the period are ours.");
    triad_settings mean = s;
    mean.expected = true;
    mean.steps = (int64_t)PERIOD * REFRESHES;
    mean.checkpoints = 300;
    const double plain = draw_weight(study, figure, "Plain TD: w settles at 0", mean);
    mean.target_period = PERIOD;
    const double held =
        draw_weight(study, figure,
                    triad_study_text(study, "Target refreshed every %d updates: w flips and grows", PERIOD), mean);

    const triad_settings spare = triad_study_vary(study, s, "features: {one: [1, 0.1, 0], two: [-2, 0, 0.1]}");
    triad_study_claim(study,
                      plain < -3 && held > 0 && verdict_at(study, spare, 1) == TRIAD_STABLE &&
                          verdict_at(study, spare, 1000) == TRIAD_DIVERGES &&
                          verdict_at(study, spare, FULL_FIT) == TRIAD_STABLE,
                      "On the swapping states it causes divergence, even with spare weights, unless they are given "
                      "time to finish each fit.");
}

int main(int argc, char **argv)
{
    triad_study *study = triad_study_open(
        (triad_topic){"target-networks", "Does a target network stop the divergence?", 625}, argc, argv);
    const triad_settings star = triad_study_problem(study, "baird");
    const triad_settings pair = triad_study_problem(study, "theta-2theta");
    compare_runs(study, star, pair);
    compare_periods(study, star, pair);
    cause_divergence(study, triad_study_problem(study, "swap"));
    return triad_study_close(study);
}
