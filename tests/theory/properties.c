/* Random problems with rewards, episodes, redundant features and unvisited states, against closed forms. */
#include "oracle.h"
#include "support.h"

enum { BATCHES = 4, EACH_BATCH = 100 };

static const struct {
    const char *rule;
    double lambda, eta, beta;
} RULES[] = {{"td", 0, 0, 0},     {"td", 0.6, 0, 0},     {"etd", 0.3, 0, 0},    {"etd_beta", 0.3, 0, 0.4},
             {"tb", 0.8, 0, 0},   {"vtrace", 0.8, 0, 0}, {"residual", 0, 0, 0}, {"gtd", 0, 2, 0},
             {"gtd2", 0.5, 2, 0}, {"tdc", 0.5, 0.5, 0},  {"tdrc", 0.2, 1, 0.7}, {"htd", 0.4, 3, 0}};

static triad_settings with_rule(triad_settings s, int k)
{
    return with(
        s, TEXT("rule=%s lambda=%g eta=%g beta=%g", RULES[k].rule, RULES[k].lambda, RULES[k].eta, RULES[k].beta));
}

static void check_limit(const struct mdp *mdp, const struct closed_form *form, const triad_analysis *a)
{
    for (int row = 0; row < mdp->features; row++) {
        double residual = form->c.at[row][0];
        double size = 1;
        for (int k = 0; k < mdp->features; k++) {
            residual -= form->g.at[row][k] * a->limit[k];
            size += fabs(form->g.at[row][k] * a->limit[k]);
        }
        ASSERT_WITHIN(residual, 0, 1e-8 * size);
    }
}

TEST_EACH(verdicts_match_closed_forms, BATCHES)
{
    int diverging = 0;
    for (int seed = i * EACH_BATCH; seed < (i + 1) * EACH_BATCH; seed++) {
        const struct mdp mdp = mdp_draw(seed);
        const triad_settings s = settings_for(mdp_text(&mdp, 1), "");
        for (int k = 0; k < TRIAD_COUNT(RULES); k++) {
            const struct closed_form form =
                mdp_closed_form(&mdp, RULES[k].rule, RULES[k].lambda, RULES[k].eta, RULES[k].beta);
            const double margin = mdp_margin(&mdp, &form);
            const triad_analysis *a = analyze(with_rule(s, k));
            ASSERT_WITHIN(a->margin, margin, 1e-9 + 1e-7 * fabs(margin));
            ck_assert(fabs(margin) < 1e-9 || a->verdict == (margin > 0 ? TRIAD_STABLE : TRIAD_DIVERGES));
            diverging += a->verdict == TRIAD_DIVERGES;
            if (a->limit && form.blocks == 1) {
                check_limit(&mdp, &form, a);
            }
        }
    }
    ck_assert_int_gt(diverging, 0);
}

TEST_EACH(values_and_visits_match_closed_forms, BATCHES)
{
    for (int seed = i * EACH_BATCH; seed < (i + 1) * EACH_BATCH; seed++) {
        const struct mdp mdp = mdp_draw(seed);
        const triad_settings s = settings_for(mdp_text(&mdp, 1), "expected steps=1");
        const triad_values *values = KEEP(triad_evaluate(s, NULL, no_error));
        const square truth = mdp_true_values(&mdp);
        const square visits = mdp_visits(&mdp);
        double squares = 0;
        for (int state = 0; state < mdp.states; state++) {
            ASSERT_WITHIN(values->truth[state], truth.at[state][0], 1e-10);
            ASSERT_WITHIN(values->share[state], visits.at[state][0], 1e-10);
            double error = -truth.at[state][0];
            for (int k = 0; k < mdp.features; k++) {
                error += mdp.x.at[state][k];
            }
            squares += visits.at[state][0] * error * error;
        }
        ASSERT_DIGITS(pow(10, run(s)->checkpoints->log10_rmsve.median), sqrt(squares), 9);
    }
}

TEST_EACH(an_expected_run_iterates_the_closed_form, BATCHES)
{
    for (int k = 0; k < TRIAD_COUNT(RULES); k++) {
        const struct mdp mdp = mdp_draw(1000 + i);
        const struct closed_form form = mdp_closed_form(&mdp, RULES[k].rule, 0, RULES[k].eta, RULES[k].beta);
        const triad_settings s = with(with_rule(settings_for(mdp_text(&mdp, 1), "expected"), k), "lambda=0");
        /* An emphatic run starts without its follow-on trace, so it follows the closed form only later. */
        const int wait = strncmp(RULES[k].rule, "etd", 3) == 0 ? 4000 : 0;
        const double alpha = wait ? 1e-5 : 0.01;
        const double *start =
            wait ? run(with(s, TEXT("alpha=%g steps=%d", alpha, wait)))->final.weights_mean : NULL;
        double z[MOST] = {0};
        for (int j = 0; j < mdp.features; j++) {
            z[j] = start ? start[j] : 1;
        }
        for (int step = 0; step < 200; step++) {
            double next[MOST];
            for (int row = 0; row < MOST; row++) {
                next[row] = z[row] + alpha * form.c.at[row][0];
                for (int j = 0; j < MOST; j++) {
                    next[row] -= alpha * form.g.at[row][j] * z[j];
                }
            }
            memcpy(z, next, sizeof z);
        }
        const triad_curve *curve = run(with(s, TEXT("alpha=%g steps=%d", alpha, wait + 200)));
        for (int j = 0; j < mdp.features; j++) {
            ASSERT_WITHIN(curve->final.weights_mean[j], z[j], 1e-9 * (1 + fabs(z[j])));
        }
    }
}

TEST_EACH(seven_cells_never_diverge_and_scale_changes_no_verdict, BATCHES)
{
    for (int seed = i * EACH_BATCH; seed < (i + 1) * EACH_BATCH; seed++) {
        const struct mdp mdp = mdp_draw(seed);
        const triad_settings s = settings_for(mdp_text(&mdp, 1), "");
        for (int cell = 1; cell < 8; cell++) {
            ck_assert_int_eq(analyze(triad_ablation_cell(s, cell).settings)->verdict, TRIAD_STABLE);
        }
        for (int k = 0; k < 2; k++) {
            const triad_settings scaled = settings_for(mdp_text(&mdp, k ? 1e6 : 1e-6), "");
            ck_assert_int_eq(analyze(scaled)->verdict, analyze(s)->verdict);
            ck_assert_int_eq(analyze(with(scaled, "rule=etd"))->verdict, TRIAD_STABLE);
        }
    }
}

static const char *const MEMORYLESS[] = {"",
                                         "rule=tdc",
                                         "rule=residual",
                                         "rule=pgtd2",
                                         "sampler=rollout l2=0.1",
                                         "sampler=cyclic",
                                         "on-policy tabular=0.5"};

TEST_EACH(sampled_statistics_match_the_exact_moments, 4 * TRIAD_COUNT(MEMORYLESS))
{
    enum { RUNS = 8000 };
    const struct mdp mdp = mdp_draw(2000 + i);
    const triad_settings s = with(settings_for(mdp_text(&mdp, 1), MEMORYLESS[i / 4]),
                                  TEXT("alpha=0.002 steps=60 checkpoints=0 runs=%d", RUNS));
    const triad_moments *exact = KEEP(triad_exact_moments(s, no_error));
    const triad_curve *curve = run(s);
    for (int k = 0; k < curve->weights; k++) {
        ASSERT_WITHIN(curve->final.weights_mean[k], exact->mean[k], 4.5 * exact->sd[k] / sqrt(RUNS) + 1e-9);
        ASSERT_WITHIN(curve->final.weights_sd[k], exact->sd[k], 0.1 * exact->sd[k] + 1e-6);
    }
}

static const char *const RETURNS[] = {"n-step=3",
                                      "n-step=3 sampler=trajectory",
                                      "n-step=inf",
                                      "n-step=inf on-policy",
                                      "lambda=0.7 sampler=rollout",
                                      "n-step=4 sampler=cyclic",
                                      "target-period=50",
                                      "replay=200 batch=2"};

TEST_EACH(every_sampler_has_the_expected_update_as_its_mean, 4 * TRIAD_COUNT(RETURNS))
{
    enum { RUNS = 256 };
    const struct mdp mdp = mdp_draw(3000 + i);
    const triad_settings s =
        with(settings_for(mdp_text(&mdp, 1), RETURNS[i / 4]), "alpha=1e-5 steps=2000 checkpoints=0");
    const triad_curve *sampled = run(with(s, TEXT("runs=%d", RUNS)));
    const double *expected = run(with(s, "expected"))->final.weights_mean;
    for (int k = 0; k < sampled->weights; k++) {
        ASSERT_WITHIN(sampled->final.weights_mean[k], expected[k],
                      4.5 * sampled->final.weights_sd[k] / sqrt(RUNS) + 0.01 * fabs(expected[k] - 1));
    }
}
