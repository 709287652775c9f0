/* The expected update of a linear rule as z <- z + alpha (c - G z), found by probing the rule itself.
 * z is w, then h, then the target network. */
#ifndef TRIAD_THEORY_SYSTEM_H
#define TRIAD_THEORY_SYSTEM_H

#include "theory/field.h"

#define SYSTEM_ROUNDING 1e-13 /* of an entry, as a share of its terms */

struct system {
    const struct plan *plan;
    struct matrix g; /* a row for each of w and h, a column for each of z */
    double *c;
    double *start;
    /* Orthonormal rows over w and h. Updates never leave their span, so eigenvalues outside it mean nothing. */
    struct matrix basis;
    double scale;        /* the size of the terms that G is a difference of */
    struct matrix noise; /* a generous bound on the rounding in each entry of G */
    /* Where features or frequencies differ so much that G has lost its small parts: the same system along axes
     * that keep them apart, and those axes as rows over w. Otherwise NULL. */
    const struct system *turned;
    struct matrix axes;
};

/* A rule's expected update at the long-run mean memory. */
struct probe {
    struct agent *agent;
    struct field field;
};

/* Least-squares rules are probed by what they sum, and greedy actions stay those of the initial weights.
 * With `small_steps`, a rule that reads alpha sees 0. */
struct probe probe_new(struct scope *scope, const struct model *model, bool small_steps);
/* [-G c] of one transition with weight 1, or of the whole field if `transition` is NULL. Eta and L2 decay are
 * included.
 */
struct matrix probe_affine_map(struct scope *scope, const struct probe *probe, const struct transition *transition);
struct system system_new(struct scope *scope, const struct model *model, const struct probe *probe);
/* What a least-squares rule makes of the mean of the increments that it sums, whose x span the basis. */
struct mean_increment system_solved(struct scope *scope, const struct plan *plan, struct mean_increment mean,
                                    struct matrix basis);
/* The same in the coordinates of its basis, without c and start. */
struct system system_restricted(struct scope *scope, const struct system *system);
/* G with the target network equal to the weights. */
struct matrix system_square(struct scope *scope, const struct system *system);
/* One update as a matrix on (z, 1). It leaves a periodic copy of the weights alone. */
struct matrix system_step(struct scope *scope, const struct system *system);
/* Orthonormal rows that span the features of the states that are updated. */
struct matrix visited_basis(struct scope *scope, const struct model *model);
/* Features with the matrix's rows as their states. */
struct features features_from(struct scope *scope, struct matrix m);
/* Phi' D Phi, and with `targets` also Phi' D targets as a last column. */
struct matrix feature_products(struct scope *scope, const struct features *f, const double *share,
                               const double *targets);

#endif
