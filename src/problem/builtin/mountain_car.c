/* Mountain Car (Sutton and Barto 2018, Example 10.1) on a grid. A move or a start between grid points is shared
 * among the four around it. The last column, at the goal, ends the episode.
 *
 * A move is v += 0.001 a - 0.0025 cos 3x, for a = -1, 0 or 1, and then x += v, and its reward is -1. */
#include "problem/builtin/mountain_car.h"

#include "math/elementary.h"
#include "problem/builtin.h"

enum { TILINGS = 8, TILES_ACROSS = 10, TILES_UP = 9 };

static const double WALL = -1.2, GOAL = 0.5, TOP_SPEED = 0.07, FIRST_START = -0.6, LAST_START = -0.4;
static const double FORCE = 0.001, GRAVITY = 0.0025;

const char *const CAR_ACTION_NAMES[CAR_ACTIONS] = {"reverse", "coast", "forward"};

static double position_at(int i, int size)
{
    return WALL + (GOAL - WALL) * i / (size - 1);
}

static double velocity_at(int j, int size)
{
    return TOP_SPEED * (2 * j - (size - 1)) / (size - 1);
}

const char *car_state_name(struct scope *scope, int state, int size)
{
    return text_format(scope, "x%dv%d", state / size, state % size);
}

/* The grid point below a place from 0 to 1, and the chance of the one above. */
static int point_below(double place, int size, double *chance_above)
{
    const double exact = place * (size - 1);
    const int point = (int)fmin(exact, size - 2);
    *chance_above = exact - point;
    return point;
}

void car_move(int state, int action, int size, struct car_outcome outcomes[CAR_OUTCOMES])
{
    double x = position_at(state / size, size);
    lanes sine;
    lanes cosine;
    lanes_sincos(lanes_all(3 * x), &sine, &cosine);
    double v = velocity_at(state % size, size) + FORCE * (action - 1) - GRAVITY * cosine[0];
    v = fmin(fmax(v, -TOP_SPEED), TOP_SPEED);
    x = fmin(x + v, GOAL);
    if (x <= WALL) {
        x = WALL;
        v = 0;
    }
    double further = 0;
    double faster = 0;
    const int i = point_below((x - WALL) / (GOAL - WALL), size, &further);
    const int j = point_below((v + TOP_SPEED) / (2 * TOP_SPEED), size, &faster);
    for (int corner = 0; corner < CAR_OUTCOMES; corner++) {
        const int across = corner / 2;
        const int up = corner % 2;
        outcomes[corner].state = i + across == size - 1 ? END : (i + across) * size + j + up;
        outcomes[corner].chance = (across ? further : 1 - further) * (up ? faster : 1 - faster);
    }
}

/* Tiling k has the tile floor((floor(64x/1.7) + k)/8), floor((floor(64v/0.14) + 3k)/8). Whole numbers keep the
 * edges exact, and whole tiles are added or dropped so that both count from 0. */
static void write_tiles(struct text *file, int i, int j, int size)
{
    const int across = (64 * 17 * i + (48 * 17 - 64 * 12) * (size - 1)) / (17 * (size - 1));
    const int up = 64 * j / (size - 1);
    for (int k = 0; k < TILINGS; k++) {
        const int tile = (k * TILES_ACROSS + (across + k) / TILINGS) * TILES_UP + (up + 3 * k % TILINGS) / TILINGS;
        text_add(file, "%sx%d: 1", k ? ", " : "{", tile + 1);
    }
    text_add(file, "}\n");
}

/* The area under a tent of height 1, from -1 to 1, up to t. */
static double tent_area(double t)
{
    t = fmin(fmax(t, -1), 1);
    return 0.5 + t - t * fabs(t) / 2;
}

static void write_start(struct text *file, int size)
{
    const double gap = (GOAL - WALL) / (size - 1);
    double faster = 0;
    const int j = point_below(0.5, size, &faster);
    for (int i = 0; i < size - 1; i++) {
        const double x = position_at(i, size);
        const double area = tent_area((LAST_START - x) / gap) - tent_area((FIRST_START - x) / gap);
        for (int up = 0; up < 2; up++) {
            const double chance = area * gap / (LAST_START - FIRST_START) * (up ? faster : 1 - faster);
            if (chance > 0) {
                text_add(file, "  x%dv%d: %.15g\n", i, j + up, chance);
            }
        }
    }
}

static void write_car(struct text *file, int variant, int size)
{
    (void)variant;
    const int states = (size - 1) * size;
    text_add(file,
             "# The physics, the starts and the eight tilings are the book's. The grid is ours: state xIvJ is "
             "point I of\n"
             "# position and J of velocity. Its transitions are too many to list, so they are named.\n"
             "title: Mountain Car on a %d x %d grid\nsource: sutton2018reinforcement\ngamma: 1\n"
             "transitions: mountain-car %d\ntarget: greedy\nweights: 0\n"
             "settings: {rule: sarsa, epsilon: 0, alpha: 0.5/8, steps: 1e5, runs: 8}\n\nstart:\n",
             size, size, size);
    write_start(file, size);
    text_add(file, "\ncoordinates:\n");
    for (int s = 0; s < states; s++) {
        text_add(file, "  x%dv%d: {position: %.15g, velocity: %.15g}\n", s / size, s % size,
                 position_at(s / size, size), velocity_at(s % size, size));
    }
    text_add(file, "\nfeatures:\n");
    for (int s = 0; s < states; s++) {
        text_add(file, "  x%dv%d: ", s / size, s % size);
        write_tiles(file, s / size, s % size, size);
    }
}

const struct sized_problem MOUNTAIN_CAR = {"mountain-car", "", 128, 8, 256, write_car};
