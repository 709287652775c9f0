/* Every rule against other people's programs, on recorded streams. tests/data/README.md credits them. */
#include "support.h"

#include <stdlib.h>

enum { ROWS = 312 };
enum { STREAM, RULE, OPTIMIZER, ALPHA, LAMBDA, ETA, BETA, START = 9, W, H };

static void assert_vector(const double *actual, int count, const char *expected)
{
    const struct strings numbers = text_split(scope, expected, ' ');
    double largest = 1;
    ck_assert_int_eq(numbers.count, count);
    for (int k = 0; k < count; k++) {
        largest = fmax(largest, fabs(strtod(numbers.at[k], NULL)));
    }
    for (int k = 0; k < count; k++) {
        ASSERT_WITHIN(actual[k], strtod(numbers.at[k], NULL), 1e-10 * largest);
    }
}

TEST_EACH(a_golden_row_matches, ROWS)
{
    const struct strings lines =
        text_split(scope, text_trim(text_read_file(scope, "tests/data/expected.csv", 1 << 20).chars), '\n');
    ck_assert_int_eq(lines.count, 1 + ROWS);
    char **cell = text_split(scope, lines.at[1 + i], ',').at;
    for (char *space = cell[START]; (space = strchr(space, ' '));) {
        *space = ',';
    }
    const triad_settings s =
        settings_for(NULL, TEXT("rule=%s optimizer=%s alpha=%s lambda=%s eta=%s beta=%s weights=%s", cell[RULE],
                                cell[OPTIMIZER], cell[ALPHA], cell[LAMBDA], cell[ETA], cell[BETA], cell[START]));
    const triad_learned *learned = KEEP(triad_learn(TEXT("tests/data/stream_%s.csv", cell[STREAM]), s, no_error));
    assert_vector(learned->weights, learned->count, cell[W]);
    if (*cell[H]) {
        assert_vector(learned->second, learned->count, cell[H]);
    }
}
