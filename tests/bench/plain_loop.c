/* The yardstick for speed: what a good C programmer would write for Baird's
 * problem alone. One thread, sizes fixed at compile time, no statistics.
 *   cc -O3 -march=native -ffast-math plain_loop.c -o plain_loop && ./plain_loop td|tdc RUNS STEPS */
// NOLINTBEGIN(readability-isolate-declaration, cert-err34-c): a yardstick stays as it was written
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { STATES = 7, FEATURES = 8, HUB = 6 };

static const double phi[STATES][FEATURES] = {
    {2, 0, 0, 0, 0, 0, 0, 1}, {0, 2, 0, 0, 0, 0, 0, 1}, {0, 0, 2, 0, 0, 0, 0, 1}, {0, 0, 0, 2, 0, 0, 0, 1},
    {0, 0, 0, 0, 2, 0, 0, 1}, {0, 0, 0, 0, 0, 2, 0, 1}, {0, 0, 0, 0, 0, 0, 1, 2},
};
static const double ratio[STATES] = {[HUB] = 7};

static int draw_state(uint64_t *seed)
{
    *seed ^= *seed << 13;
    *seed ^= *seed >> 7;
    *seed ^= *seed << 17;
    return (int)((*seed >> 32) * STATES >> 32);
}

static double dot(const double *a, const double *b)
{
    double sum = 0;
    for (int i = 0; i < FEATURES; i++) {
        sum += a[i] * b[i];
    }
    return sum;
}

/* Returns the final shared weight of one run. */
static inline double run(bool corrected, uint64_t seed, long steps)
{
    const double gamma = 0.99, alpha = 0.005, eta = 10;
    double w[FEATURES] = {1, 1, 1, 1, 1, 1, 10, 1}, h[FEATURES] = {0};
    int state = draw_state(&seed);

    for (long t = 0; t < steps; t++) {
        const int next = draw_state(&seed);
        const double *x = phi[state], *y = phi[next];
        double error = 0;
        for (int i = 0; i < FEATURES; i++) {
            error += w[i] * (gamma * y[i] - x[i]);
        }
        error *= ratio[next];
        if (corrected) {
            const double guess = dot(h, x);
            for (int i = 0; i < FEATURES; i++) {
                w[i] += alpha * (error * x[i] - ratio[next] * gamma * guess * y[i]);
                h[i] += eta * alpha * (error - guess) * x[i];
            }
        } else {
            for (int i = 0; i < FEATURES; i++) {
                w[i] += alpha * error * x[i];
            }
        }
        state = next;
    }
    return w[FEATURES - 1];
}

int main(int argc, char **argv)
{
    if (argc != 4) {
        fputs("usage: plain_loop td|tdc RUNS STEPS\n", stderr);
        return 2;
    }
    const bool corrected = strcmp(argv[1], "tdc") == 0;
    const long runs = atol(argv[2]), steps = atol(argv[3]);
    double sum = 0;

    for (long k = 1; k <= runs; k++) {
        const uint64_t seed = (uint64_t)k * 0x9e3779b97f4a7c15U;
        sum += corrected ? run(true, seed, steps) : run(false, seed, steps);
    }
    printf("mean w8 %g\n", sum / (double)runs);
    return 0;
}
// NOLINTEND(readability-isolate-declaration, cert-err34-c)
