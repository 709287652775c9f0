/* What the tests share. A test registers itself, so a new one needs no entry anywhere else. */
#pragma once

#include "base/text.h"
#include "triad.h"

#include <check.h>
#include <string.h>

void test_register(const char *file, const TTest *test, int count);

/* Runs the block that follows `count` times, each in its own process, with `i` from 0. */
#define TEST_EACH(name, count)                                                                                     \
    static void name##_body(int i);                                                                                \
    START_TEST(name)                                                                                               \
    {                                                                                                              \
        name##_body(_i);                                                                                           \
    }                                                                                                              \
    END_TEST                                                                                                       \
    __attribute__((constructor)) static void name##_register(void)                                                 \
    {                                                                                                              \
        test_register(__FILE__, name, count);                                                                      \
    }                                                                                                              \
    static void name##_body(__attribute__((unused)) int i)
#define TEST(name) TEST_EACH(name, 1)

#define ASSERT_WITHIN(actual, expected, tolerance)                                                                 \
    assert_within(actual, expected, tolerance, #actual, __FILE__, __LINE__)
/* Equal to so many significant digits. */
#define ASSERT_DIGITS(actual, expected, digits)                                                                    \
    ASSERT_WITHIN(actual, expected, 6 * pow(10, -(digits)) * fabs((double)(expected)))
#define ASSERT_HAS(text, part) ck_assert_msg(strstr(text, part), "'%s' lacks '%s'", text, part)
void assert_within(double actual, double expected, double tolerance, const char *what, const char *file, int line);

/* Memory that lasts as long as the test. An error in it, or in `no_error`, fails the test. */
extern struct scope *const scope;
extern triad_error *const no_error;
#define TEXT(...) text_format(scope, __VA_ARGS__)
#define KEEP(call) scope_adopt(scope, call)

/* `problem` is a name, the text of a file, or NULL. `options` are as in "rule=tdc alpha=0.005 expected". */
triad_settings settings_for(const char *problem, const char *options);
triad_settings with(triad_settings settings, const char *options);
triad_settings varied(triad_settings settings, const char *changes);
const triad_curve *run(triad_settings settings);
const triad_analysis *analyze(triad_settings settings);
double threshold_of(triad_settings settings, const char *dial);
double final_norm(triad_settings settings);
double final_error(triad_settings settings);
/* The same final weights in every run, bit for bit if the tolerance is 0. */
void assert_same_runs(triad_settings a, triad_settings b, double tolerance);
int rule_count(void);
/* Writes a file into the test's own folder, and returns its path. */
const char *write_file(const char *name, const char *content);
