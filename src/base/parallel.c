#include "base/parallel.h"

#include <stdatomic.h>

#ifdef _OPENMP
#include <omp.h>
#define OMP(directive) _Pragma(#directive)
#else
#define OMP(directive)
#define omp_get_max_threads() 1
#define omp_get_level() 0
#define omp_get_ancestor_thread_num(level) 0
#endif

int parallel_threads(long requested)
{
    return requested ? (int)requested : omp_get_max_threads();
}

bool parallel_is_caller(void)
{
    for (int level = omp_get_level(); level > 0; level--) {
        if (omp_get_ancestor_thread_num(level) != 0) {
            return false;
        }
    }
    return true;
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
        OMP(omp parallel for schedule(dynamic) num_threads(team))
        for (long index = 0; index < count; index++) {
            attempt(&work, index);
        }
    } else {
        for (long index = 0; index < count; index++) {
            attempt(&work, index);
        }
    }
    scope_check(scope, &work.error);
}
