#include "theory/proofs.h"

/* Eliminates in place. The signs of the pivots depend on no unit of a row or column. */
static bool has_positive_pivots(struct matrix m)
{
    for (int k = 0; k < m.rows; k++) {
        if (!(ENTRY(m, k, k) > 0)) {
            return false;
        }
        for (int i = k + 1; i < m.rows; i++) {
            if (ENTRY(m, i, k) != 0) {
                vector_add(m.rows - k, &ENTRY(m, i, k), -ENTRY(m, i, k) / ENTRY(m, k, k), &ENTRY(m, k, k));
            }
        }
    }
    return true;
}

bool proof_of_stability(struct scope *scope, const struct system *system)
{
    const struct matrix g = system->g;
    const struct matrix comparison = matrix_new(scope, g.rows, g.rows);
    const struct matrix symmetric = matrix_new(scope, g.rows, g.rows);
    for (int i = 0; i < g.rows; i++) {
        for (int j = 0; j < g.rows; j++) {
            ENTRY(comparison, i, j) =
                (i == j ? ENTRY(g, i, i) : -fabs(ENTRY(g, i, j))) - ENTRY(system->noise, i, j);
            ENTRY(symmetric, i, j) = ENTRY(g, i, j) + ENTRY(g, j, i);
        }
        ENTRY(symmetric, i, i) -= 2 * g.rows * ENTRY(system->noise, i, i);
    }
    return has_positive_pivots(comparison) || has_positive_pivots(symmetric);
}

bool proof_of_damping(struct scope *scope, const struct system *system, struct matrix values)
{
    const int n = system->g.rows / 2;
    const struct system h = {.g = matrix_part(scope, system->g, n, n, n, n),
                             .noise = matrix_part(scope, system->noise, n, n, n, n)};
    if (!system_is_near(&h, matrix_transpose(scope, h.g), 2) || !proof_of_stability(scope, &h)) {
        return false;
    }
    const struct matrix range = spectrum_values(scope, h.g);
    for (int i = 0; i < values.rows; i++) {
        double *value = matrix_row(values, i);
        if (fabs(value[1]) > fabs(value[0])) {
            value[0] = fmax(ENTRY(range, n - 1, 0) / 2, fmin(value[0], ENTRY(range, 0, 0) / 2));
        }
    }
    return true;
}
