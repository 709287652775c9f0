/* Givens rotations with complete pivoting. Beside each entry goes the size of the terms that it is a sum of,
 * so an entry counts as 0 when it has cancelled, and never because it is small. */
#include "math/linalg.h"

#include <gsl/gsl_linalg.h>

/* Each has a row for each axis. */
struct work {
    struct matrix entries, terms, axes;
};

struct pivot {
    int axis, row;
    double size;
};

static double larger(double a, double b)
{
    return a > b ? a : b;
}

/* Turns two axes until one row has nothing along the second. */
static void clear(const struct work *work, int row, int first, int second)
{
    double *along = matrix_row(work->entries, first);
    double *restrict a = matrix_row(work->terms, first);
    double *restrict b = matrix_row(work->terms, second);
    const double length = vector_norm(2, (double[]){along[row], ENTRY(work->entries, second, row)});
    const double cosine = along[row] / length;
    const double sine = ENTRY(work->entries, second, row) / length;
    const double doubt = larger(fabs(cosine) * b[row], fabs(sine) * a[row]) / length; /* of the angle */
    vector_rotate(work->entries.columns, along, matrix_row(work->entries, second), cosine, sine);
    vector_rotate(work->axes.columns, matrix_row(work->axes, first), matrix_row(work->axes, second), cosine, sine);
    for (int i = 0; i < work->terms.columns; i++) {
        const double kept = larger(larger(fabs(cosine) * a[i], fabs(sine) * b[i]), fabs(along[i]));
        b[i] = larger(larger(fabs(cosine) * b[i], fabs(sine) * a[i]), doubt * fabs(along[i]));
        a[i] = kept;
    }
    ENTRY(work->entries, second, row) = 0;
}

/* The largest weighted entry from this axis on. Those that have cancelled become 0 on the way. */
static struct pivot find_pivot(const struct work *work, const double *roots, int first, double noise)
{
    struct pivot pivot = {0};
    for (int axis = first; axis < work->entries.rows; axis++) {
        double *x = matrix_row(work->entries, axis);
        const double *terms = matrix_row(work->terms, axis);
        for (int row = 0; row < work->entries.columns; row++) {
            x[row] = fabs(x[row]) <= noise * terms[row] ? 0 : x[row];
            if (roots[row] * fabs(x[row]) > pivot.size) {
                pivot = (struct pivot){axis, row, roots[row] * fabs(x[row])};
            }
        }
    }
    return pivot;
}

struct frame frame_of(struct scope *scope, struct matrix m, const double *weights, double noise)
{
    const struct work work = {matrix_transpose(scope, m), matrix_sizes(scope, matrix_transpose(scope, m)),
                              matrix_identity(scope, m.columns)};
    double *roots = NEW(scope, double, m.rows);
    for (int row = 0; row < m.rows; row++) {
        roots[row] = weights ? sqrt(weights[row]) : 1;
    }
    struct frame frame = {.axes = work.axes, .spread = 1};
    double heaviest = 0;
    for (; frame.rank < m.columns; frame.rank++) {
        const struct pivot pivot = find_pivot(&work, roots, frame.rank, noise + 1e-14 + 1e-15 * m.columns);
        if (pivot.size == 0) {
            break;
        }
        heaviest = larger(heaviest, pivot.size);
        frame.spread = larger(frame.spread, heaviest / pivot.size);
        matrix_swap_rows(work.entries, frame.rank, pivot.axis);
        matrix_swap_rows(work.terms, frame.rank, pivot.axis);
        matrix_swap_rows(work.axes, frame.rank, pivot.axis);
        for (int axis = frame.rank + 1; axis < m.columns; axis++) {
            if (ENTRY(work.entries, axis, pivot.row) != 0) {
                clear(&work, pivot.row, frame.rank, axis);
            }
        }
    }
    frame.rows = matrix_transpose(scope, work.entries);
    return frame;
}

/* Between the spans of its rows and of its columns, A is invertible. */
struct matrix frame_solve(struct scope *scope, struct matrix a, struct matrix b, double noise)
{
    const struct frame right = frame_of(scope, a, NULL, noise);
    if (right.rank == a.rows) {
        const struct matrix x = matrix_copy(scope, b);
        matrix_solve(scope, a, x, INFINITY);
        return x;
    }
    const struct matrix columns = matrix_transpose(scope, matrix_part(scope, right.rows, 0, 0, a.rows, right.rank));
    const struct frame left = frame_of(scope, columns, NULL, 0);
    const struct matrix x = matrix_product(scope, matrix_part(scope, left.axes, 0, 0, right.rank, a.rows), b);
    matrix_solve(scope, matrix_transpose(scope, matrix_part(scope, left.rows, 0, 0, x.rows, x.rows)), x, INFINITY);
    return matrix_product(scope, matrix_transpose(scope, matrix_part(scope, right.axes, 0, 0, x.rows, a.rows)), x);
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
    linalg_begin();
    matrix_check_finite(scope, a);
    if (matrix_norm(a) == 0 || has_uneven_rows(a) || has_uneven_rows(matrix_transpose(scope, a))) {
        return frame_solve(scope, a, b, 0); /* GSL would take the short ones for rounding */
    }
    gsl_matrix factors = gsl_matrix_view_array(matrix_copy(scope, a).entries, n, n).matrix;
    const int exponent = vector_rescale((long)(n * n), factors.data); /* GSL fails on entries far from 1 */
    gsl_vector left = gsl_vector_view_array(NEW(scope, double, n), n).vector;
    gsl_vector right = gsl_vector_view_array(NEW(scope, double, n), n).vector;
    gsl_vector work = gsl_vector_view_array(NEW(scope, double, n), n).vector;
    gsl_permutation order = {n, NEW(scope, size_t, n)};
    size_t rank = 0;
    int status = gsl_linalg_COD_decomp(&factors, &left, &right, &order, &rank, &work);
    const struct matrix x = matrix_new(scope, a.rows, b.columns);
    for (int j = 0; j < b.columns && !status; j++) {
        const gsl_vector known = gsl_vector_view_array_with_stride(b.entries + j, (size_t)b.columns, n).vector;
        gsl_vector unknown = gsl_vector_view_array_with_stride(x.entries + j, (size_t)b.columns, n).vector;
        status = gsl_linalg_COD_lssolve(&factors, &left, &right, &order, rank, &known, &unknown, &work);
        gsl_vector_scale(&unknown, times_power_of_two(1, -exponent));
    }
    if (status) {
        scope_fail(scope, "a linear system could not be solved: %s", gsl_strerror(status));
    }
    return x;
}
