/* Traces that overflow, and medians of an even number of runs. */
#include "math/statistics.h"
#include "support.h"

/* Rows whose ratios multiply to far past 1e308, or to 1, and then the given ones. */
static const triad_learned *learn_after(const char *mu, const char *rows, const char *options)
{
    struct text log = text_new(scope);
    text_add(&log, "x0,y0,reward,gamma,pi,mu\n");
    for (int k = 0; k < 6; k++) {
        text_add(&log, "1,1,0,0.9,1,%s\n", mu);
    }
    text_add(&log, "%s1,0,1,0.9,0.5,0.5\n", rows);
    return KEEP(triad_learn(write_file("log.csv", log.chars), settings_for(NULL, options), no_error));
}

TEST_EACH(a_zero_clears_a_trace_that_has_overflowed, 10)
{
    const char *const rules[] = {"td", "tdc", "tdrc", "gtd2", "htd", "etd", "tb", "vtrace", "abtd"};
    const char *options = i < TRIAD_COUNT(rules) ? TEXT("rule=%s lambda=0.9 alpha=0.1 weights=0", rules[i])
                                                 : "rule=etd alpha=0.1 weights=0";
    const char *const zeros[] = {"1,1,0,0.9,0,0.5\n", "1,1,0,0,1,1\n"};
    for (int k = 0; k < TRIAD_COUNT(zeros); k++) {
        const triad_learned *mild = learn_after("1", zeros[k], options);
        const triad_learned *wild = learn_after("1e-90", zeros[k], options);
        ck_assert(!wild->diverged && wild->weights[0] == mild->weights[0]);
        ck_assert(wild->second ? wild->second[0] == mild->second[0] : wild->weights[0] == 0.1);
    }
}

TEST(a_zero_clears_the_ratios_of_a_return)
{
    ASSERT_DIGITS(learn_after("1e-90", "1,1,0,0.9,0,0.5\n", "n-step=8 alpha=0.1 weights=0")->weights[0], 0.1, 12);
}

TEST(an_overflowed_trace_that_meets_an_error_diverges)
{
    ck_assert(learn_after("1e-90", "", "lambda=0.9 alpha=0.1 weights=0")->diverged);
}

TEST(an_even_number_of_runs_has_its_median_halfway)
{
    const triad_curve *two = run(settings_for("baird", "runs=2"));
    ASSERT_DIGITS(two->final.weights[0].median, (two->outcomes[0].weights[0] + two->outcomes[1].weights[0]) / 2,
                  14);
    const triad_band band = band_of((double[]){8, NAN, 1, 2}, 4);
    ck_assert(band.low == 1 && band.median == 5 && band.high == INFINITY);
    ck_assert(band_of((double[]){3, 1, 2}, 3).median == 2);
    ck_assert(band_of((double[]){-INFINITY, INFINITY}, 2).median == INFINITY);
    ASSERT_DIGITS(band_of_logs((double[]){401, 400}, 2).median, 400 + log10(5.5), 14);
    ASSERT_DIGITS(band_of_logs((double[]){-INFINITY, 1}, 2).median, log10(5), 14);
}
