/* Eigenvalues of a matrix whose rows and columns differ vastly in size. The small ones keep their digits. */
#pragma once

#include "math/matrix.h"

/* One row of real and imaginary part for each eigenvalue, the largest first. */
struct matrix spectrum_values(struct scope *scope, struct matrix m);
/* The eigenvector of an eigenvalue that is not 0: one row of real and imaginary part for each entry. */
struct matrix spectrum_vector(struct scope *scope, struct matrix m, const double value[2]);
/* The row of `values` that is nearest to `value`. */
int spectrum_nearest(struct matrix values, const double value[2]);
