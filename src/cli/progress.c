#include "cli/cli.h"

#include "base/parallel.h"

#include <signal.h>
#include <unistd.h>

static _Atomic double interrupted_at; /* 0 until then */
static double next_report;
static bool is_showing;

static bool report(double done, void *context)
{
    (void)context;
    if (next_report > 0 && seconds_now() > next_report) {
        fprintf(stderr, "\rworking: %3.0f%%", 100 * done);
        next_report = seconds_now() + 0.2;
        is_showing = true;
    }
    return !progress_was_interrupted();
}

/* GSL cannot be stopped in the middle of a large matrix. */
static void explain_wait(int number)
{
    static const char WORDS[] =
        "\ntriad: waiting for an analysis to end; Ctrl-C again quits at once, and keeps nothing\n";
    (void)number;
    (void)!write(STDERR_FILENO, WORDS, sizeof WORDS - 1);
}

/* A second Ctrl-C ends the program at once. An echo does not: `timeout` and a closing terminal signal twice. */
static void note_interruption(int number)
{
    if (!progress_was_interrupted()) {
        interrupted_at = seconds_now();
        alarm(1);
    } else if (number != SIGHUP && seconds_now() > interrupted_at + 0.2) {
        signal(number, SIG_DFL);
        raise(number);
    }
}

void progress_attach(triad_settings *settings)
{
    next_report = isatty(STDERR_FILENO) ? seconds_now() + 1 : 0;
    settings->progress = report;
}

void progress_catch_interruption(void)
{
    const struct sigaction action = {.sa_handler = note_interruption, .sa_flags = SA_RESTART};
    struct sigaction hangup;
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = explain_wait, .sa_flags = SA_RESTART}, NULL);
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    if (sigaction(SIGHUP, NULL, &hangup) == 0 && hangup.sa_handler != SIG_IGN) { /* as it is under nohup */
        sigaction(SIGHUP, &action, NULL);
    }
}

void progress_clear(void)
{
    alarm(0);
    if (is_showing) {
        fprintf(stderr, "\r%14s\r", "");
        is_showing = false;
    }
}

bool progress_was_interrupted(void)
{
    return interrupted_at > 0;
}
