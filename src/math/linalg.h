/* Eigenvalues, as rows of real and imaginary part, and eigenvectors. */
#pragma once

#include "math/matrix.h"

/* Stops GSL from aborting on an error. Call before any other GSL function. */
void linalg_begin(void);
/* GSL's, which err by a fixed share of the largest. */
struct matrix linalg_eigenvalues(struct scope *scope, struct matrix m);
/* The largest first. The small ones keep their digits, however vastly the rows and columns differ in size. */
struct matrix spectrum_values(struct scope *scope, struct matrix m);
/* The eigenvector of an eigenvalue that is not 0: its real part as row 0, and its imaginary part as row 1. */
struct matrix spectrum_vector(struct scope *scope, struct matrix m, const double value[2]);
