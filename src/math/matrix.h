/* Small dense matrices. The arithmetic here runs in a fixed order, so it gives the same bits everywhere. */
#pragma once

#include "base/scope.h"
#include "math/lanes.h"

/* For stepping through an array of doubles, LANES at a time. */
typedef lanes loose_lanes __attribute__((aligned(sizeof(double)), may_alias));

struct matrix {
    int rows, columns;
    double *entries; /* row after row */
};

static inline double *matrix_row(struct matrix m, int row)
{
    return m.entries + (ptrdiff_t)row * m.columns;
}

/* Not a copy. */
static inline struct matrix matrix_top(struct matrix m, int rows)
{
    return (struct matrix){rows, m.columns, m.entries};
}

#define ENTRY(m, row, column) (matrix_row(m, row)[column])

struct matrix matrix_new(struct scope *scope, int rows, int columns);
struct matrix matrix_identity(struct scope *scope, int size);
/* A copy of part of a matrix. */
struct matrix matrix_part(struct scope *scope, struct matrix m, int row, int column, int rows, int columns);
struct matrix matrix_copy(struct scope *scope, struct matrix m);
/* Copies of a block along the diagonal. */
struct matrix matrix_repeated(struct scope *scope, struct matrix block, int times);
/* The absolute values of the entries. */
struct matrix matrix_sizes(struct scope *scope, struct matrix m);
void matrix_swap_rows(struct matrix m, int first, int second);
struct matrix matrix_transpose(struct scope *scope, struct matrix m);
void matrix_transpose_into(struct matrix result, struct matrix m);
/* It skips the zeros of A, so put a sparse factor first. */
struct matrix matrix_product(struct scope *scope, struct matrix a, struct matrix b);
void matrix_add_product(struct scope *scope, struct matrix sum, struct matrix a, struct matrix b);
/* M along other axes: X M X', with X repeated for each of M's blocks. */
struct matrix matrix_between(struct scope *scope, struct matrix axes, struct matrix m);
/* a += factor * b, with b's first entry at the given row and column. */
void matrix_add(struct matrix a, int row, int column, double factor, struct matrix b);
/* Adds to each entry of the diagonal. */
void matrix_shift(struct matrix m, double amount);
void matrix_apply(struct matrix m, const double *x, double *result);
/* The same, as a new vector. */
double *matrix_image(struct scope *scope, struct matrix m, const double *x);
bool matrix_is_identity(struct matrix m);
double matrix_norm(struct matrix m);
void matrix_check_finite(struct scope *scope, struct matrix m);
/* Replaces B with the X of A X = B. Complete pivoting keeps small rows and columns accurate beside large ones.
 * A pivot that has cancelled to 0 counts as `least`. */
void matrix_solve(struct scope *scope, struct matrix a, struct matrix b, double least);
/* Orthonormal rows with the same span as the rows of m, which are known to a relative error of `noise`.
 * Unlike frame_of it makes no square matrix, so a row may have an entry for each of 200,000 states. */
struct matrix matrix_row_basis(struct scope *scope, struct matrix m, double noise);

/* A matrix times 2^exponent, for powers beyond the range of a double. */
struct scaled {
    struct matrix m;
    double exponent;
};

struct scaled scaled_product(struct scope *scope, struct scaled a, struct scaled b);
struct scaled scaled_power(struct scope *scope, struct scaled base, int64_t power);

double vector_dot(int64_t n, const double *a, const double *b);
/* The largest absolute value, or NAN if there is one. */
double vector_largest(int64_t n, const double *x);
double vector_norm(int64_t n, const double *x);
void vector_add(int64_t n, double *x, double factor, const double *y);
void vector_rotate(int64_t n, double *restrict a, double *restrict b, double cosine, double sine);
/* A copy with the same vector in every lane. */
lanes *vector_in_lanes(struct scope *scope, int64_t n, const double *x);
/* Scales x to add up to 1, and returns what it added up to. */
double vector_normalise(int64_t n, double *x);
/* Scales x by a power of two so that its largest entry is near 1, and returns the exponent taken out. */
int vector_rescale(int64_t n, double *x);
/* x * 2^exponent, for any whole exponent. */
double times_power_of_two(double x, double exponent);
