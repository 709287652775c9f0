/* Coordinates, and the recipes that make features of them, against formulas written out here. */
#include "problem/problem.h"
#include "problem/rewrite.h"
#include "support.h"

#include <gsl/gsl_rng.h>

static double feature(const triad_problem *problem, int state, int number)
{
    return ENTRY(features_matrix(scope, &problem->features), state, number);
}

/* A ring through these states. */
static const triad_problem *ring(const char *names, const char *keys)
{
    const struct strings states = text_split(scope, names, '|');
    struct text file = text_new(scope);
    text_add(&file, "gamma: 0.9\n%s\ntransitions:\n", keys);
    for (int s = 0; s < states.count; s++) {
        text_add(&file, "- {from: '%s', to: '%s'}\n", states.at[s], states.at[(s + 1) % states.count]);
    }
    return KEEP(triad_problem_parse(file.chars, no_error));
}

static const struct {
    const char *names, *keys;
    int count;
    double values[6];
} PLACES[] = {{"2.5|-1|1e1", "", 1, {-1, 2.5, 10}},
              {"(2, 3)|(-1,0.5)|[4 5]", "", 2, {2, 3, -1, 0.5, 4, 5}},
              {"(np.int64(7), True)|(8, False)", "", 2, {7, 1, 8, 0}},
              {"(2,\xc2\xa0-3)|(4, 5)", "", 2, {2, -3, 4, 5}},
              {"b|a|c", "", 1, {1, 2, 3}},
              {"10|20|goal", "", 1, {1, 2, 3}},
              {"(5, 5)|7|(6, 6)", "", 1, {1, 2, 3}},
              {"(a, 5)|(b, 6)", "", 1, {1, 2}},
              {"1|2", "coordinates: {1: -4, 2: 1/2}", 1, {-4, 0.5}},
              {"a|b", "coordinates: {b: [1, 2], a: '(3, 4)'}", 2, {1, 2, 3, 4}},
              {"a|b", "features: {a: 1, b: 2}\ncoordinates: {B: {x: 1, y: 2}, a: {y: 4, x: 3}}", 2, {3, 4, 1, 2}}};

TEST_EACH(coordinates_come_from_the_key_the_names_or_the_order, TRIAD_COUNT(PLACES))
{
    const triad_problem *problem = ring(PLACES[i].names, PLACES[i].keys);
    ck_assert_int_eq(problem->coordinates.count, PLACES[i].count);
    for (int k = 0; k < problem->states * PLACES[i].count; k++) {
        ck_assert_double_eq(problem->coordinates.value[k], PLACES[i].values[k]);
    }
}

TEST(a_terminal_state_is_outside_the_range_and_a_sheet_gives_coordinates)
{
    write_file("places.csv", "note;State;x;y\nhome;a;0;7\n;goal;9;9\n;b;0,5;7\n");
    const triad_problem *problem =
        settings_for(write_file("sheet.yaml", "gamma: 1\nterminal: goal\ncoordinates: places.csv\n"
                                              "features: polynomial 1\n"
                                              "transitions: [{from: a, to: b}, {from: b, to: goal}]"),
                     "")
            .problem;
    ck_assert_str_eq(problem->coordinates.names[1], "y");
    ck_assert_int_eq(problem->features.count, 2); /* y never varies */
    ck_assert_double_eq(feature(problem, 0, 1), -1);
    ck_assert_double_eq(feature(problem, 1, 1), 1);
}

enum { POINTS = 12, MOST_DIMENSIONS = 3, RANGE = 997 };

/* Whole coordinates from 0 to RANGE, which the problem has shifted and stretched. */
struct cloud {
    int dimensions;
    int at[POINTS][MOST_DIMENSIONS];
    triad_settings settings;
};

static struct cloud random_cloud(int seed)
{
    gsl_rng *random = gsl_rng_alloc(gsl_rng_mt19937);
    gsl_rng_set(random, (unsigned)seed + 1);
    struct cloud cloud = {.dimensions = 1 + seed % MOST_DIMENSIONS};
    struct text file = text_new(scope);
    text_add(&file, "gamma: 0.9\ntransitions: [{from: any, to: any}]\ncoordinates:\n");
    for (int s = 0; s < POINTS; s++) {
        text_add(&file, "  p%d: [", s);
        for (int j = 0; j < cloud.dimensions; j++) {
            cloud.at[s][j] = s < 2 ? s * RANGE : (int)gsl_rng_uniform_int(random, RANGE);
            text_add(&file, "%s%.17g", j ? ", " : "", (cloud.at[s][j] - 300.0 * j) * pow(10, j - seed % 4));
        }
        text_add(&file, "]\n");
    }
    gsl_rng_free(random);
    cloud.settings = settings_for(file.chars, "");
    return cloud;
}

TEST_EACH(polynomials_and_cosines_match_their_formulas, 12)
{
    const struct cloud cloud = random_cloud(i);
    const int order = i / 3;
    const triad_problem *powers = varied(cloud.settings, TEXT("features: Polynomial %d", order)).problem;
    const triad_problem *cosines = varied(cloud.settings, TEXT("features: FOURIER\xc2\xa0 %d", order)).problem;
    const int count = (int)pow(order + 1, cloud.dimensions);
    ck_assert(powers->features.count == count && cosines->features.count == count);
    for (int s = 0; s < POINTS; s++) {
        for (int number = 0; number < count; number++) {
            double product = 1;
            double phase = 0;
            for (int j = cloud.dimensions - 1, rest = number; j >= 0; j--, rest /= order + 1) {
                const double u = (double)cloud.at[s][j] / RANGE;
                product *= pow(2 * u - 1, rest % (order + 1));
                phase += rest % (order + 1) * u;
            }
            ASSERT_WITHIN(feature(powers, s, number), product, 1e-13);
            ASSERT_WITHIN(feature(cosines, s, number), cos(acos(-1) * phase), 1e-13);
        }
    }
}

/* Two states have as many features in common as there are tilings in which no edge lies between them. */
TEST_EACH(tiles_match_their_formula, 12)
{
    static const int TILINGS[] = {1, 4, 6, 16};
    static const int SHIFTS[][MOST_DIMENSIONS] = {{0}, {1, 3, 5}, {1, 5, 7}, {1, 3, 5}};
    const struct cloud cloud = random_cloud(i);
    const int tilings = TILINGS[i / 3];
    const int tiles = 2 + i % 4;
    const char *recipe = tilings > 1 ? TEXT("tiles %d %d", tilings, tiles) : TEXT("groups %d", tiles);
    const struct matrix x =
        features_matrix(scope, &varied(cloud.settings, TEXT("features: %s", recipe)).problem->features);
    ck_assert_double_eq(x.columns, tilings * pow(tiles + (tilings > 1), cloud.dimensions));
    for (int pair = 0; pair < POINTS * POINTS; pair++) {
        const int states[] = {pair / POINTS, pair % POINTS};
        int shared = 0;
        for (int k = 0; k < tilings; k++) {
            bool is_shared = true;
            for (int j = 0; j < cloud.dimensions; j++) {
                const double offset = (double)(k * SHIFTS[i / 3][j] % tilings) / tilings;
                is_shared &= floor(fmin(cloud.at[states[0]][j], RANGE - 1e-6) * tiles / RANGE + offset) ==
                             floor(fmin(cloud.at[states[1]][j], RANGE - 1e-6) * tiles / RANGE + offset);
            }
            shared += is_shared;
        }
        ck_assert_double_eq(vector_dot(x.columns, &ENTRY(x, states[0], 0), &ENTRY(x, states[1], 0)), shared);
    }
}

TEST(a_decimal_on_an_edge_begins_its_group_and_one_state_has_one_feature)
{
    const triad_problem *problem = ring("0.1|0.2|0.3|0.4|0.5|0.6|0.7|0.8", "features: groups 7");
    for (int s = 0; s < 8; s++) {
        ck_assert_double_eq(feature(problem, s, s < 7 ? s : 6), 1);
    }
    ck_assert_int_eq(ring("a", "features: fourier 9")->features.count, 1);
}

static const char *const MISTAKES[][2] = {
    {"features: groups", "write it like 'groups 10'"},
    {"features: groups 0", "whole number from 1"},
    {"features: polynomial -1", "whole number from 0"},
    {"features: fourier 2.5", "whole number from 0"},
    {"features: groups 3 3", "one whole number"},
    {"features: tiles 8", "two whole numbers"},
    {"features: tiles 8x8", "write it like 'tiles 8 10'"},
    {"features: tiles 8 8 8 8", "two whole numbers"},
    {"features: fourrier 3", "did you mean 'fourier'"},
    {"features: poly 3", "did you mean 'polynomial'"},
    {"features: 10", "neither a recipe nor a file"},
    {"features: absent.csv", "cannot open the CSV file"},
    {"features: rbf 3", "write table, groups N"},
    {"features: {groups: 3}", "no colon"},
    {"features: groups 1e30", "past the limit"},
    {"features: groups 1001", "'groups 1000' fits"},
    {"features: polynomial 999", "'polynomial 414' fits"}, /* 289 states of 415 x 415 numbers are just within */
    {"features: tiles 900000 2", "use fewer tilings"},
    {"coordinates: [1, 2]", "must name each state"},
    {"coordinates: {m0q0: 1}", "state 'm0q1' has no coordinates"},
    {"coordinates: {m0q0: 1, m0q1: [1, 2]}", "has 2 coordinates but 'm0q0' has 1"},
    {"coordinates: {m0q0: {x: 1}, m0q1: {y: 1}}", "the coordinate 'y' does not fit"},
    {"coordinates: {m0q0: 1, M0Q0: 2}", "is repeated"},
    {"coordinates: {m0q0: left}", "for a coordinate"},
    {"coordinates: {m0q0: (a)}", "are no numbers"},
    {"transitions: mountain-car 3", "from 8 to 256"}};

TEST_EACH(a_mistake_is_refused_with_its_fix, TRIAD_COUNT(MISTAKES))
{
    triad_error error = {0};
    ck_assert_ptr_null(triad_problem_vary(settings_for("trading", "").problem, MISTAKES[i][0], &error));
    ASSERT_HAS(error.message, MISTAKES[i][1]);
}

TEST(a_recipe_keeps_the_states_and_lowers_only_a_default_step_size)
{
    const triad_problem *star = varied(settings_for("baird-1995", ""), "features: fourier 39").problem;
    ck_assert_int_eq(star->states, 6); /* its transitions name only the hub */
    ck_assert_double_eq(star->settings.alpha, 0.1 / 40);
    ck_assert_double_eq(star->weights[39], 1);
    ck_assert_double_eq(ring("1|2", "features: tiles 50 2")->settings.alpha, 0.002);
    ck_assert_double_eq(ring("1|2", "features: tiles 50 2\nsettings: {alpha: 0.5}")->settings.alpha, 0.5);
    ck_assert_double_eq(ring("1|2", "features: groups 2")->settings.alpha, 0.01);
}

TEST_EACH(the_file_of_a_changed_problem_gives_the_same_runs, 5)
{
    static const char *const CASES[][2] = {{"baird-1995", "fourier 39"},
                                           {"baird", "table"},
                                           {"theta-2theta-q", "groups 2"},
                                           {"trading-5", "tiles 8 2"},
                                           {"mountain-car-16", "polynomial 2"}};
    const triad_problem *changed = varied(settings_for(CASES[i][0], ""), TEXT("features: %s", CASES[i][1])).problem;
    assert_same_runs(with(triad_defaults(changed), "steps=200 runs=2"),
                     settings_for(problem_file(scope, changed).chars, "steps=200 runs=2"), 0);
}
