/* A problem: one validated, constant table of transitions. Sampling draws its rows, and theory sums over them.
 *
 * In a control problem each "state" here is a state-action pair, and a row leads to the next pair.
 * That makes control a prediction problem whose target policy may depend on the weights. */
#pragma once

#include "math/chain.h"
#include "problem/features.h"
#include "triad.h"

enum { MOST_STATES = 200000, MOST_ROWS = 5000000, MOST_FILE_BYTES = 64 << 20 };

struct row {
    int from, action, to; /* `to` may be END */
    double probability;   /* of this outcome, given the action */
    double reward;
    double pi, mu; /* the target's and the behaviour's probability of the action */
};

/* The pairs that share a state lie together. */
struct pair {
    int first, count; /* of the pairs of this pair's state */
    double pi, mu;    /* of this pair's own action */
};

/* Where the states lie, for recipes and figures. A pair has its state's. */
struct coordinates {
    int count;           /* of each state, at least 1 */
    const double *value; /* a row of `count` for each state */
    const char **names;  /* of the columns, or NULL */
    bool is_order;       /* nothing gave them, so each is the state's place in order, from 1 */
};

struct triad_problem {
    const char *name; /* as it was opened */
    bool is_builtin;
    bool is_anonymous; /* it was read from text, so no command can name it */
    const char *title, *source;
    const char *text; /* the problem file */
    size_t text_length;
    const char *const *changes; /* texts whose keys replace the file's, in turn */
    int change_count;
    const char *folder; /* where its CSV files are, or NULL if it may name none */
    int64_t settings_line;
    const triad_columns *columns; /* of each CSV file that it read */
    int sheet_count;
    const struct vocabulary *vocabulary;

    double gamma;
    int states;
    const char **state_names, **action_names;
    struct row *rows;
    int *first_row;     /* state s has rows first_row[s] to first_row[s + 1] - 1 */
    struct pair *pairs; /* NULL unless it is a control problem */
    int most_actions;
    bool greedy; /* the target is greedy; the table's pi is then mu */
    bool rewarded, episodic;

    struct coordinates coordinates;
    struct features features;
    const char *recipe;            /* that made the features, as "tiles 8 8", or NULL */
    bool is_table;                 /* the file gave no features */
    bool is_refitted;              /* a change gave that recipe or table, and the weights and alpha followed */
    bool keeps_states;             /* the features that it replaced still name the states */
    bool lowers_alpha;             /* the default alpha was too large for the recipe */
    struct action_copies *copies;  /* see problem_for; NULL if it has no actions, or features for each */
    const triad_problem *by_state; /* the problem whose features each action has a copy of, or NULL */
    double *weights;
    double *start;
    double *visits;       /* the behaviour's long-run frequencies */
    double *distribution; /* NULL unless the file states one */
    double *error_weights;
    triad_settings settings;
};

enum policy { TARGET, BEHAVIOUR };

static inline double row_chance(const struct row *row, enum policy policy)
{
    return row->probability * (policy == TARGET ? row->pi : row->mu);
}

static inline int problem_row_count(const triad_problem *problem)
{
    return problem->first_row[problem->states];
}

static inline const double *problem_coordinates(const triad_problem *problem, int state)
{
    return problem->coordinates.value + (ptrdiff_t)state * problem->coordinates.count;
}

/* The problem as a rule sees it. For control, each action gets its own copy of features that are of states only.
 * The result lasts as long as the problem, and is the same each time. NULL gives NULL. */
const triad_problem *problem_for(struct scope *scope, const triad_problem *problem, bool control);

/* Gives each setting that needs a value, and is NAN or NULL, the problem's default. */
void settings_fill(triad_settings *settings);
/* Do the target and the behaviour differ anywhere? */
bool problem_has_own_target(const triad_problem *problem);
/* The chain that a policy follows, if it survives each step with probability `discount`. */
struct chain problem_chain(struct scope *scope, const triad_problem *problem, enum policy policy, double discount);
/* The states from which the policy can still earn a reward. */
bool *problem_rewarding_states(struct scope *scope, const triad_problem *problem, enum policy policy);
/* The exact values of a policy. */
double *problem_values(struct scope *scope, const triad_problem *problem, enum policy policy, double gamma);
/* In a table of states: what each action of each state is worth, if the next states have these values. Both are in
 * units of 2^exponent. */
double *problem_choice_values(struct scope *scope, const triad_problem *problem, const double *values,
                              double exponent, double gamma);
/* The exact values of the best policy. */
double *problem_optimal_values(struct scope *scope, const triad_problem *problem, double gamma);
/* A copy whose target is greedy for these values. Ties go to the first action. */
triad_problem *problem_greedy_for(struct scope *scope, const triad_problem *problem, const double *values,
                                  double gamma);
