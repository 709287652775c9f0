/* The C API with arguments that are missing, unset or out of range. */
#include "support.h"

#include <sys/wait.h>
#include <unistd.h>

#define ASSERT_REFUSED(call, words)                                                                                \
    do {                                                                                                           \
        triad_error caught = {0};                                                                                  \
        triad_error *const error = &caught;                                                                        \
        call;                                                                                                      \
        ck_assert(caught.status);                                                                                  \
        ASSERT_HAS(caught.message, words);                                                                         \
    } while (0)

static const double ONE[] = {1};

TEST(a_null_argument_is_refused_by_name)
{
    triad_settings s = settings_for("baird", "");
    const triad_settings none = triad_defaults(NULL);
    ASSERT_REFUSED(triad_problem_open(NULL, error), "'name'");
    ASSERT_REFUSED(triad_problem_parse(NULL, error), "'text'");
    ASSERT_REFUSED(triad_problem_vary(NULL, "gamma: 0", error), "'problem'");
    ASSERT_REFUSED(triad_problem_vary(s.problem, NULL, error), "'changes'");
    ASSERT_REFUSED(triad_set(NULL, "alpha", "1", error), "'settings'");
    ASSERT_REFUSED(triad_set(&s, NULL, "1", error), "'name'");
    ASSERT_REFUSED(triad_learn(NULL, none, error), "'path'");
    ASSERT_REFUSED(triad_update(none, NULL, (double[]){0}, error), "'transition'");
    ASSERT_REFUSED(triad_update(none, &(triad_transition){1, ONE, ONE}, NULL, error), "'weights'");
    ASSERT_REFUSED(triad_run(none, error), "no problem");
    ASSERT_REFUSED(triad_evaluate(none, NULL, error), "no problem");
    ASSERT_REFUSED(triad_analyze(none, 0, error), "no problem");
    ASSERT_REFUSED(triad_exact_moments(none, error), "no problem");
    ASSERT_REFUSED(triad_typical_growth(none, error), "no problem");
    ASSERT_REFUSED(triad_sweep(none, (triad_grid){{"alpha=1,2"}}, error), "no problem");
    ASSERT_REFUSED(triad_run((triad_settings){s.problem}, error), "out of range");
    ASSERT_REFUSED(triad_problem_draw((triad_family){2, 2, INFINITY}, 1, 0, error), "finite");
}

TEST(a_call_without_an_error_fails_or_works_by_itself)
{
    const triad_settings s = settings_for("theta-2theta", "steps=10 runs=4");
    ck_assert(!triad_problem_open("no-such-problem", NULL));
    KEEP(triad_problem_open("baird", NULL));
    KEEP(triad_problem_draw((triad_family){2, 2, 1, 0.9, 1}, 1, 0, NULL));
    KEEP(triad_run(s, NULL));
    KEEP(triad_analyze(s, TRIAD_EXPLAIN | TRIAD_THRESHOLDS, NULL));
    KEEP(triad_exact_moments(s, NULL));
    KEEP(triad_sweep(s, (triad_grid){{"alpha=1,2"}}, NULL));
    KEEP(triad_hunt(triad_defaults(NULL), 10, NULL));
    ck_assert(isfinite(triad_typical_growth(s, NULL).rate));
}

TEST(a_number_out_of_range_names_nothing)
{
    ck_assert_str_eq(triad_verdict_name((triad_verdict)9), "none");
    ck_assert(!triad_rule_at(-1).name);
    ck_assert(isnan(triad_share(3, 2).median) && isnan(triad_share(0, 0).low));
}

TEST(nan_and_null_leave_a_setting_to_the_problem)
{
    const triad_settings own = triad_defaults(
        varied(settings_for("baird", ""), "settings: {rule: tdc, alpha: 0.003, eta: 2, runs: 3}").problem);
    triad_settings unset = own;
    unset.rule = unset.optimizer = unset.sampler = unset.approximator = unset.activation = NULL;
    unset.alpha = unset.lambda = unset.eta = unset.cap = unset.n_step = unset.on_policy = unset.tabular = NAN;
    unset.target_rate = unset.priority = unset.priority_correction = unset.l2 = NAN;
    assert_same_runs(own, unset, 0);
    ck_assert(analyze(own)->margin == analyze(unset)->margin);
}

TEST(a_key_can_be_varied_again)
{
    const triad_settings s = varied(varied(settings_for("baird", ""), "{gamma: 0.5, weights: 2}"), "gamma: 0.25");
    ck_assert(run(s)->settings.gamma == 0.25);
    ck_assert(run(s)->checkpoints->weights_mean[0] == 2);
}

TEST_EACH(one_update_refuses_to_drop_state, 9)
{
    const char *const options[] = {"rule=tdc",        "rule=gtd2",       "rule=etd",
                                   "rule=lstd",       "lambda=0.5",      "optimizer=adam",
                                   "target-period=2", "target-rate=0.5", "replay=2"};
    triad_transition t = {1, ONE, ONE, .reward = 1, .pi = 1, .mu = 1};
    ASSERT_REFUSED(triad_update(settings_for(NULL, options[i]), &t, (double[]){0}, error), "use triad_learn");
}

TEST(one_update_checks_its_transition)
{
    const triad_settings s = triad_defaults(NULL);
    triad_transition wrong[] = {{1, ONE, ONE, 1, 7, 1, 1},    {1, ONE, ONE, 1, 1, -1, 1}, {1, ONE, ONE, 1, 1, 1, 0},
                                {1, ONE, ONE, 1, NAN, 1, 1},  {1, NULL, ONE, 1, 1, 1, 1}, {0, ONE, ONE, 1, 1, 1, 1},
                                {1, ONE, NULL, 1, 0.5, 1, 1}, {1, ONE, ONE, NAN, 1, 1, 1}};
    double w[] = {0};
    for (int k = 0; k < TRIAD_COUNT(wrong); k++) {
        ASSERT_REFUSED(triad_update(s, &wrong[k], w, error), "a transition needs");
    }
    triad_update(s, &(triad_transition){1, ONE, NULL, .reward = 1, .pi = 1, .mu = 1}, w, no_error);
    ck_assert(w[0] == 0.01);
}

static void misuse(triad_study *study, int way)
{
    triad_figure *figure = triad_figure_add(study, "figure", 1, "Title");
    triad_panel *panel = triad_panel_of(figure, NULL, TRIAD_WEIGHTS);
    // clang-format off
    switch (way) {
    case 0: triad_study_close(NULL); break;
    case 1: triad_study_problem(study, NULL); break;
    case 2: triad_study_keep(study, NULL); break;
    case 3: triad_study_attach(study, NULL, "txt", ""); break;
    case 4: triad_table_add(study, "table", "", NULL); break;
    case 5: triad_figure_settings(NULL, triad_defaults(NULL)); break;
    case 6: triad_figure_curve(figure, "", NULL); break;
    case 7: triad_panel_mark(NULL, 0, NULL); break;
    case 8: triad_series_point(NULL, 0, 0); break;
    case 9: triad_panel_of(figure, NULL, (triad_measure)9); break;
    case 10: triad_series_add(panel, NULL, (triad_style)-1); break;
    default: triad_panel_colours(panel, (triad_axis){.scale = (triad_scale)9});
    }
    // clang-format on
}

TEST_EACH(a_misused_study_ends_the_program_with_a_message, 12)
{
    const char *said = write_file("said", "");
    const pid_t child = fork();
    if (child == 0) {
        if (freopen(said, "w", stderr)) {
            misuse(triad_study_open((triad_topic){"misuse"}, 2, (char *[]){"misuse", TEXT("%s.out", said)}), i);
        }
        _exit(0);
    }
    int status = 0;
    waitpid(child, &status, 0);
    ck_assert(WIFEXITED(status) && WEXITSTATUS(status) == TRIAD_WRONG_USAGE);
    ASSERT_HAS(text_read_file(scope, said, 1000).chars, i < 9 ? "must not be NULL" : "is not a triad_");
}
