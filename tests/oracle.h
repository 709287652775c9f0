/* Random problems and their closed forms, from GSL alone. They share no code with the laboratory's theory. */
#pragma once

enum { MOST = 12 };

/* A matrix, or a vector as its first column. Entries beyond those in use are 0. */
typedef struct {
    double at[MOST][MOST];
} square;

/* Two actions, rewards, often episodes, sometimes a redundant feature or a state that is never visited. */
struct mdp {
    int states, features, rank;
    double gamma;
    square x, move[2], reward[2]; /* what a row of `move` lacks of 1 ends the episode */
    double pi[MOST], mu[MOST];    /* of the first action */
    double start[MOST];
};

struct mdp mdp_draw(int seed);
const char *mdp_text(const struct mdp *mdp, double feature_scale);

/* The mean update of a rule is c - G (w, h). */
struct closed_form {
    square g, c;
    int blocks;
};

struct closed_form mdp_closed_form(const struct mdp *mdp, const char *rule, double lambda, double eta, double beta);
/* The smallest real part among the eigenvalues of G, without the zeros that redundant features cause. */
double mdp_margin(const struct mdp *mdp, const struct closed_form *form);
square mdp_true_values(const struct mdp *mdp);
square mdp_visits(const struct mdp *mdp);
