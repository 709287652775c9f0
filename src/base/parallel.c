#include "base/parallel.h"

#include <time.h>

#ifdef _OPENMP
#include <omp.h>
#define OMP(directive) _Pragma(#directive)
#else
#define OMP(directive)
#define omp_get_max_threads() 1
#define omp_get_thread_num() 0
#endif

int parallel_threads(long requested)
{
    return requested ? (int)requested : omp_get_max_threads();
}

bool parallel_report(struct watch *watch, const triad_settings *settings, double done)
{
    if (settings->progress && !atomic_exchange(&watch->is_reporting, true)) {
        if (!watch->stopped && !settings->progress(done, settings->context)) {
            watch->stopped = true;
        }
        watch->is_reporting = false;
    }
    return !watch->stopped;
}

double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

void parallel_hold_signals(sigset_t *before)
{
    sigset_t held;
    sigemptyset(&held);
    sigaddset(&held, SIGINT);
    sigaddset(&held, SIGTERM);
    sigaddset(&held, SIGHUP);
    pthread_sigmask(SIG_BLOCK, &held, before);
}

struct work {
    task_function *task;
    void *context;
    atomic_long first_failed;
    triad_error error;
};

static void attempt(struct work *work, long index)
{
    if (index > work->first_failed) {
        return;
    }
    triad_error error;
    error.status = TRIAD_OK;
    struct scope scope = {.error = &error};
    TRY(&scope)
    {
        work->task(&scope, index, work->context);
    }
    scope_close(&scope);
    if (error.status) {
        OMP(omp critical)
        if (index < work->first_failed) {
            work->first_failed = index;
            work->error = error;
        }
    }
}

void parallel_for(struct scope *scope, long threads, long count, task_function *task, void *context)
{
    struct work work = {task, context, count, {0}};
    const int team = count < parallel_threads(threads) ? (int)count : parallel_threads(threads);
    if (team > 1) {
        OMP(omp parallel num_threads(team))
        {
            if (omp_get_thread_num() != 0) { /* or an idle thread would take a signal that the caller holds off */
                parallel_hold_signals(NULL);
            }
            OMP(omp for schedule(dynamic) nowait)
            for (long index = 0; index < count; index++) {
                attempt(&work, index);
            }
        }
    } else {
        for (long index = 0; index < count; index++) {
            attempt(&work, index);
        }
    }
    scope_check(scope, &work.error);
}
