#include "math/linalg.h"

#include "math/frame.h"

#include <gsl/gsl_eigen.h>
#include <gsl/gsl_errno.h>
#include <gsl/gsl_linalg.h>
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

static gsl_matrix view_of(struct matrix m)
{
    return gsl_matrix_view_array(m.entries, (size_t)m.rows, (size_t)m.columns).matrix;
}

static gsl_vector new_vector(struct scope *scope, size_t size)
{
    return gsl_vector_view_array(NEW(scope, double, size), size).vector;
}

/* GSL hangs on infinities, and fails on entries far from 1. */
static struct scaled safe_copy(struct scope *scope, struct matrix m)
{
    linalg_begin();
    if (!isfinite(matrix_norm(m))) {
        scope_fail(scope, "the expected update overflows; scale the features, rewards or step sizes down");
    }
    const struct matrix copy = matrix_copy(scope, m);
    return (struct scaled){copy, vector_rescale((long)m.rows * m.columns, copy.entries)};
}

static int find_values(gsl_matrix *m, gsl_vector_complex *values)
{
    gsl_eigen_nonsymm_workspace *work = gsl_eigen_nonsymm_alloc(m->size1);
    const int status = work ? gsl_eigen_nonsymm(m, values, work) : GSL_ENOMEM;
    gsl_eigen_nonsymm_free(work);
    return status;
}

static int find_vectors(gsl_matrix *m, gsl_vector_complex *values, struct matrix result)
{
    gsl_matrix_complex vectors = gsl_matrix_complex_view_array(result.entries, m->size1, m->size1).matrix;
    gsl_eigen_nonsymmv_workspace *work = gsl_eigen_nonsymmv_alloc(m->size1);
    const int status = work ? gsl_eigen_nonsymmv(m, values, &vectors, work) : GSL_ENOMEM;
    gsl_eigen_nonsymmv_free(work);
    return status ? status : gsl_matrix_complex_transpose(&vectors);
}

struct matrix linalg_eigenvalues(struct scope *scope, struct matrix m, struct matrix *vectors)
{
    const int n = m.rows;
    const struct matrix result = matrix_new(scope, n, 2);
    if (vectors) {
        *vectors = matrix_new(scope, n, 2 * n);
    }
    /* The QR iteration can stall on a repeated eigenvalue. A shift changes its path, not its answer. */
    int status = n ? GSL_CONTINUE : GSL_SUCCESS;
    for (int attempt = 0; status && attempt < 6; attempt++) {
        const double shift = 0.37 * attempt * attempt;
        const struct scaled copy = safe_copy(scope, m);
        for (int i = 0; i < n; i++) {
            ENTRY(copy.m, i, i) += shift;
        }
        gsl_matrix view = view_of(copy.m);
        gsl_vector_complex values = gsl_vector_complex_view_array(result.entries, (size_t)n).vector;
        status = vectors ? find_vectors(&view, &values, *vectors) : find_values(&view, &values);
        for (int i = 0; i < n; i++) {
            ENTRY(result, i, 0) = times_power_of_two(ENTRY(result, i, 0) - shift, copy.exponent);
            ENTRY(result, i, 1) = times_power_of_two(ENTRY(result, i, 1), copy.exponent);
        }
    }
    if (status) {
        scope_fail(scope, "the eigenvalues could not be found: %s", gsl_strerror(status));
    }
    return result;
}

static bool has_uneven_rows(struct matrix m)
{
    const double least = 1e-6 * matrix_norm(m);
    bool uneven = false;
    for (int i = 0; i < m.rows; i++) {
        const double length = vector_norm(m.columns, matrix_row(m, i));
        uneven |= length > 0 && length < least;
    }
    return uneven;
}

struct matrix linalg_solve(struct scope *scope, struct matrix a, struct matrix b)
{
    const size_t n = (size_t)a.rows;
    const struct matrix x = matrix_new(scope, a.rows, b.columns);
    if (matrix_norm(a) == 0) {
        return x;
    }
    const struct scaled copy = safe_copy(scope, a);
    if (has_uneven_rows(a) || has_uneven_rows(matrix_transpose(scope, a))) {
        return frame_solve(scope, a, b, 0); /* GSL would take the short ones for rounding */
    }
    gsl_matrix factors = view_of(copy.m);
    gsl_vector left = new_vector(scope, n);
    gsl_vector right = new_vector(scope, n);
    gsl_vector work = new_vector(scope, n);
    gsl_permutation order = {n, NEW(scope, size_t, n)};
    size_t rank = 0;
    int status = gsl_linalg_COD_decomp(&factors, &left, &right, &order, &rank, &work);

    gsl_matrix known = view_of(b);
    gsl_matrix unknown = view_of(x);
    for (size_t j = 0; j < known.size2 && !status; j++) {
        const gsl_vector column = gsl_matrix_column(&known, j).vector;
        gsl_vector solution = gsl_matrix_column(&unknown, j).vector;
        status = gsl_linalg_COD_lssolve(&factors, &left, &right, &order, rank, &column, &solution, &work);
    }
    if (status) {
        scope_fail(scope, "a linear system could not be solved: %s", gsl_strerror(status));
    }
    gsl_matrix_scale(&unknown, times_power_of_two(1, -copy.exponent));
    return x;
}
