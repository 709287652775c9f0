#include "cli/cli.h"

#include <signal.h>
#include <time.h>
#include <unistd.h>

static volatile sig_atomic_t interrupted;
static double next_report;
static bool is_showing;

static double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static bool report(double done, void *context)
{
    (void)context;
    if (next_report > 0 && seconds_now() > next_report) {
        fprintf(stderr, "\rworking: %3.0f%%", 100 * done);
        next_report = seconds_now() + 0.2;
        is_showing = true;
    }
    return !interrupted;
}

static void note_interruption(int number)
{
    (void)number;
    interrupted = 1;
}

void progress_attach(triad_settings *settings)
{
    next_report = isatty(STDERR_FILENO) ? seconds_now() + 1 : 0;
    settings->progress = report;
}

void progress_catch_interruption(void)
{
    /* A second Ctrl-C ends the program at once. */
    const struct sigaction action = {.sa_handler = note_interruption, .sa_flags = (int)SA_RESETHAND | SA_RESTART};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
}

void progress_clear(void)
{
    if (is_showing) {
        fprintf(stderr, "\r%14s\r", "");
        is_showing = false;
    }
}

bool progress_was_interrupted(void)
{
    return interrupted;
}
