#include "math/linalg.h"

#include <gsl/gsl_eigen.h>
#include <gsl/gsl_errno.h>
#include <pthread.h>

static void turn_handler_off(void)
{
    gsl_set_error_handler_off();
}

void linalg_begin(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, turn_handler_off);
}

struct matrix linalg_eigenvalues(struct scope *scope, struct matrix m)
{
    const size_t n = (size_t)m.rows;
    const struct matrix result = matrix_new(scope, m.rows, 2);
    linalg_begin();
    matrix_check_finite(scope, m); /* GSL hangs on infinities */
    /* The QR iteration can stall on a repeated eigenvalue. A shift changes its path, not its answer. */
    int status = n ? GSL_CONTINUE : GSL_SUCCESS;
    for (int attempt = 0; status && attempt < 6; attempt++) {
        const double shift = 0.37 * attempt * attempt;
        const struct matrix copy = matrix_copy(scope, m);
        const int exponent = vector_rescale((long)(n * n), copy.entries); /* GSL fails on entries far from 1 */
        gsl_matrix view = gsl_matrix_view_array(copy.entries, n, n).matrix;
        gsl_vector_complex values = gsl_vector_complex_view_array(result.entries, n).vector;
        matrix_shift(copy, shift);
        gsl_eigen_nonsymm_workspace *work = gsl_eigen_nonsymm_alloc(n);
        status = work ? gsl_eigen_nonsymm(&view, &values, work) : GSL_ENOMEM;
        gsl_eigen_nonsymm_free(work);
        for (int i = 0; i < m.rows; i++) {
            ENTRY(result, i, 0) = times_power_of_two(ENTRY(result, i, 0) - shift, exponent);
            ENTRY(result, i, 1) = times_power_of_two(ENTRY(result, i, 1), exponent);
        }
    }
    if (status) {
        scope_fail(scope, "the eigenvalues could not be found: %s", gsl_strerror(status));
    }
    return result;
}
