#include "oracle.h"

#include "support.h"

#include <gsl/gsl_eigen.h>
#include <gsl/gsl_linalg.h>
#include <gsl/gsl_randist.h>

#define EACH(i) for (int(i) = 0; (i) < MOST; (i)++)

static square times(square a, square b)
{
    square product = {0};
    EACH(i) EACH(k) EACH(j)
    {
        product.at[i][j] += a.at[i][k] * b.at[k][j];
    }
    return product;
}

static square plus(square a, double factor, square b)
{
    EACH(i) EACH(j)
    {
        a.at[i][j] += factor * b.at[i][j];
    }
    return a;
}

static square turned(square a)
{
    square result;
    EACH(i) EACH(j)
    {
        result.at[j][i] = a.at[i][j];
    }
    return result;
}

static square diagonal(square column)
{
    square result = {0};
    EACH(i)
    {
        result.at[i][i] = column.at[i][0];
    }
    return result;
}

static square identity(void)
{
    square result = {0};
    EACH(i)
    {
        result.at[i][i] = 1;
    }
    return result;
}

/* (I - factor p)^-1 */
static square resolvent(double factor, square p)
{
    square lu = plus(identity(), -factor, p);
    square result;
    size_t order[MOST];
    int sign = 0;
    gsl_matrix_view from = gsl_matrix_view_array(&lu.at[0][0], MOST, MOST);
    gsl_matrix_view to = gsl_matrix_view_array(&result.at[0][0], MOST, MOST);
    gsl_linalg_LU_decomp(&from.matrix, &(gsl_permutation){MOST, order}, &sign);
    gsl_linalg_LU_invert(&from.matrix, &(gsl_permutation){MOST, order}, &to.matrix);
    return result;
}

static void draw_moves(struct mdp *m, gsl_rng *random, int reached, bool episodic)
{
    for (int row = 0; row < 2 * m->states; row++) {
        double *move = m->move[row % 2].at[row / 2];
        double sum = episodic ? 0.3 * gsl_rng_uniform(random) : 0;
        for (int to = 0; to < reached; to++) {
            sum += move[to] = 0.002 + pow(gsl_rng_uniform(random), 12);
            m->reward[row % 2].at[row / 2][to] = gsl_ran_gaussian(random, 1);
        }
        for (int to = 0; to < reached; to++) {
            move[to] /= sum;
        }
    }
}

struct mdp mdp_draw(int seed)
{
    gsl_rng *random = gsl_rng_alloc(gsl_rng_mt19937);
    gsl_rng_set(random, (unsigned long)seed + 1);
    const int reached = 2 + (int)gsl_rng_uniform_int(random, 4);
    const int independent = 1 + (int)gsl_rng_uniform_int(random, 4);
    struct mdp m = {reached + (seed % 5 == 0), independent + (seed % 3 == 0),
                    independent < reached ? independent : reached, seed % 7 ? 0.99 : 0.8};
    for (int s = 0; s < m.states; s++) {
        for (int i = 0; i < m.features; i++) {
            m.x.at[s][i] = i < independent ? 1 + gsl_ran_gaussian(random, 1) : -2 * m.x.at[s][0];
        }
        m.pi[s] = seed % 4 ? 1 : gsl_rng_uniform(random);
        m.mu[s] = 0.1 + 0.3 * gsl_rng_uniform(random);
        m.start[s] = s < reached ? 1.0 / reached : 0;
    }
    draw_moves(&m, random, reached, seed % 2);
    gsl_rng_free(random);
    return m;
}

const char *mdp_text(const struct mdp *m, double feature_scale)
{
    struct text file = text_new(scope);
    text_add(&file, "gamma: %g\nfeatures:\n", m->gamma);
    for (int k = 0; k < m->states * m->features; k++) {
        const int i = k % m->features;
        text_add(&file, "%s%.17g%s", i ? ", " : TEXT("  s%d: [", k / m->features),
                 feature_scale * m->x.at[k / m->features][i], i + 1 < m->features ? "" : "]\n");
    }
    text_add(&file, "transitions:\n");
    for (int row = 0; row < 2 * m->states; row++) {
        double left = 1;
        for (int to = 0; to < m->states; to++) {
            left -= m->move[row % 2].at[row / 2][to];
            text_add(&file, "- {from: s%d, action: a%d, to: s%d, probability: %.17g, reward: %.17g}\n", row / 2,
                     row % 2, to, m->move[row % 2].at[row / 2][to], m->reward[row % 2].at[row / 2][to]);
        }
        text_add(&file, "- {from: s%d, action: a%d, to: end, probability: %.17g}\n", row / 2, row % 2,
                 left < 1e-12 ? 0 : left);
    }
    for (int key = 0; key < 3; key++) {
        text_add(&file, "%s:\n", (const char *[]){"target", "behaviour", "start"}[key]);
        for (int s = 0; s < m->states; s++) {
            const double p = (const double *[]){m->pi, m->mu, m->start}[key][s];
            text_add(&file, "  s%d: %s\n", s,
                     key < 2 ? TEXT("{a0: %.17g, a1: %.17g}", p, 1 - p) : TEXT("%.17g", p));
        }
    }
    return file.chars;
}

enum weighting { PI, MU, PI_MU, CLIPPED };

static double weight_of(const struct mdp *m, enum weighting u, int s, int a)
{
    const double pi = a ? 1 - m->pi[s] : m->pi[s];
    const double mu = a ? 1 - m->mu[s] : m->mu[s];
    return u == PI ? pi : u == MU ? mu : u == PI_MU ? pi * mu : fmin(pi, mu);
}

static square chain(const struct mdp *m, enum weighting u, double discount)
{
    square p = {0};
    EACH(s) EACH(to)
    {
        p.at[s][to] = discount *
                      (weight_of(m, u, s, 0) * m->move[0].at[s][to] + weight_of(m, u, s, 1) * m->move[1].at[s][to]);
    }
    return p;
}

static square rewards(const struct mdp *m)
{
    square r = {0};
    EACH(s) EACH(to)
    {
        for (int a = 0; a < 2; a++) {
            r.at[s][0] += weight_of(m, PI, s, a) * m->move[a].at[s][to] * m->reward[a].at[s][to];
        }
    }
    return r;
}

square mdp_true_values(const struct mdp *m)
{
    return times(resolvent(1, chain(m, PI, m->gamma)), rewards(m));
}

/* The behaviour's chain, with endings sent to the start, squared until it has mixed. */
square mdp_visits(const struct mdp *m)
{
    square p = chain(m, MU, 1);
    for (int round = 0; round < 24; round++) {
        for (int s = 0; s < m->states; s++) {
            double ending = 1;
            EACH(to)
            {
                ending -= p.at[s][to];
            }
            EACH(to)
            {
                p.at[s][to] += ending * (round ? p.at[s][to] : m->start[to]);
            }
        }
        p = round < 23 ? times(p, p) : p;
    }
    return turned(p);
}

static struct closed_form in_blocks(const struct mdp *m, const square blocks[4], square upper, square lower,
                                    double eta)
{
    struct closed_form form = {.blocks = 2};
    const int n = m->features;
    for (int i = 0; i < 2 * n; i++) {
        form.c.at[i][0] = i < n ? upper.at[i][0] : eta * lower.at[i - n][0];
        for (int j = 0; j < 2 * n; j++) {
            form.g.at[i][j] = (i < n ? 1 : eta) * blocks[2 * (i / n) + j / n].at[i % n][j % n];
        }
    }
    return form;
}

struct closed_form mdp_closed_form(const struct mdp *m, const char *rule, double lambda, double eta, double beta)
{
    const square none = {0};
    const square p = chain(m, PI, m->gamma);
    const square d = mdp_visits(m);
    square emphasis = d;
    if (strncmp(rule, "etd", 3) == 0) {
        const square followon = times(resolvent(1, turned(chain(m, PI, rule[3] ? beta : m->gamma))), d);
        emphasis = plus(plus(none, lambda, d), 1 - lambda, followon);
    }
    const square decay = strcmp(rule, "tb") == 0       ? chain(m, PI_MU, m->gamma)
                         : strcmp(rule, "vtrace") == 0 ? chain(m, CLIPPED, m->gamma)
                                                       : p;
    const square xd = times(turned(m->x), diagonal(emphasis));
    const square fall = plus(m->x, -1, times(p, m->x));
    const square left =
        strcmp(rule, "residual") == 0 ? times(turned(fall), diagonal(d)) : times(xd, resolvent(lambda, decay));
    const square a = times(left, fall);
    const square b = times(left, rewards(m));
    const square c = times(xd, m->x);
    if (strcmp(rule, "gtd2") == 0 || strcmp(rule, "gtd") == 0) {
        return in_blocks(m, (square[]){none, plus(none, -1, turned(a)), a, rule[3] ? c : identity()}, none, b, eta);
    }
    if (strcmp(rule, "tdc") == 0 || strcmp(rule, "tdrc") == 0) {
        return in_blocks(m, (square[]){a, turned(plus(c, -1, a)), a, plus(c, beta, identity())}, b, b, eta);
    }
    if (strcmp(rule, "htd") == 0) {
        const square own = chain(m, MU, m->gamma);
        const square a_mu = times(times(xd, resolvent(lambda, own)), plus(m->x, -1, times(own, m->x)));
        return in_blocks(m, (square[]){a, turned(plus(a_mu, -1, a)), a, turned(a_mu)}, b, b, eta);
    }
    return (struct closed_form){a, b, 1};
}

double mdp_margin(const struct mdp *m, const struct closed_form *form)
{
    /* The leading right singular vectors of the visited states' features span all that can move. */
    square u = times(diagonal(mdp_visits(m)), m->x);
    square v;
    double singular[MOST];
    gsl_matrix_view u_view = gsl_matrix_view_array(&u.at[0][0], MOST, MOST);
    gsl_matrix_view v_view = gsl_matrix_view_array(&v.at[0][0], MOST, MOST);
    gsl_vector_view s_view = gsl_vector_view_array(singular, MOST);
    gsl_linalg_SV_decomp_jacobi(&u_view.matrix, &v_view.matrix, &s_view.vector);
    square basis = {0};
    for (int i = 0; i < form->blocks * m->features; i++) {
        for (int k = 0; k < m->rank; k++) {
            basis.at[i][i / m->features * m->rank + k] = v.at[i % m->features][k];
        }
    }
    square g = times(turned(basis), times(form->g, basis));
    const size_t size = (size_t)form->blocks * (size_t)m->rank;
    double values[2 * MOST];
    gsl_matrix_view g_view = gsl_matrix_view_array_with_tda(&g.at[0][0], size, size, MOST);
    gsl_vector_complex_view value_view = gsl_vector_complex_view_array(values, size);
    gsl_eigen_nonsymm_workspace *work = gsl_eigen_nonsymm_alloc(size);
    ck_assert_int_eq(gsl_eigen_nonsymm(&g_view.matrix, &value_view.vector, work), 0);
    gsl_eigen_nonsymm_free(work);
    double margin = INFINITY;
    for (size_t i = 0; i < size; i++) {
        margin = fmin(margin, values[2 * i]);
    }
    return margin;
}
