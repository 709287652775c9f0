/* GSL's eigenvalues and least squares, behind the guards that they need. */
#pragma once

#include "math/matrix.h"

/* Stops GSL from aborting on an error. Call before any other GSL function. */
void linalg_begin(void);
/* One row of real and imaginary part for each eigenvalue. With `vectors`, also one row for each eigenvector,
 * its entries as such pairs. */
struct matrix linalg_eigenvalues(struct scope *scope, struct matrix m, struct matrix *vectors);
/* The shortest X that minimises |A X - B|, for a square A. No unit of a row or column decides its rank. */
struct matrix linalg_solve(struct scope *scope, struct matrix a, struct matrix b);
