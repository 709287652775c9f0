/* A problem while its file is being read, and the checks that its parts share. */
#pragma once

#include "csv/columns.h"
#include "problem/problem.h"
#include "problem/read/tree.h"
#include "problem/vocabulary.h"

#define LARGEST_NUMBER 1e100

struct place {
    const char *file;
    int64_t line; /* 0 in a change to the file */
};

/* A row of features, of a state or of one of its actions. */
struct feature_row {
    int state, action; /* the action is -1 for a state's own row */
    int count;
    const double *values;
    const int *numbers; /* the features that the values belong to, or NULL for all in order */
    struct place place;
};

struct draft {
    struct scope *scope;
    const char *file;
    const char *folder; /* where the CSV files are, or NULL if the problem may name none */
    struct names states, actions;
    struct place *state_places;
    struct names terminal; /* other names for the end of an episode; they are not among the states */
    bool *is_entered;      /* for each of those */
    int64_t terminal_line;
    const char *named_by;   /* the key that names the states */
    bool is_collecting;     /* a first reading of the transitions is looking for the states */
    triad_columns *columns; /* of the CSV files that were read */
    int sheet_count;

    struct feature_row *feature_rows;
    int feature_row_count, feature_count;
    int64_t feature_entries;

    struct row *rows; /* sorted by state and action once they are read */
    int *row_lines, row_count;
    const char *rows_file;
    struct choice *choices;
    int *first_choice; /* state s has choices first_choice[s] to first_choice[s + 1] - 1 */
};

/* The keys that a map may have. */
struct keys {
    const char *const *names;
    int count;
    int (*find)(const char *typed); /* the position of the key with this spelling, or -1 */
    const char *advice;             /* for an unknown key, or NULL to suggest a known one */
};

#define FAIL_AT(draft, place, ...) scope_fail_at((draft)->scope, (place).file, (place).line, __VA_ARGS__)
#define FAIL_ON(draft, node, ...) scope_fail_at((draft)->scope, (draft)->file, (node)->line, __VA_ARGS__)

static inline struct place place_of(const struct draft *draft, const struct node *node)
{
    return (struct place){draft->file, node->line};
}

/* `what` names the value in an error message. */
const char *draft_text(const struct draft *draft, const struct node *node, const char *what);
double draft_number(const struct draft *draft, const struct node *node, const char *what);
void draft_check_size(const struct draft *draft, struct place place, double value, const char *what);
_Noreturn void draft_refuse_repeat(const struct draft *draft, struct place place, const char *kind,
                                   const char *name, int64_t earlier_line);
/* A map's key, after the checks for a missing space or a decimal comma. */
const char *draft_key(const struct draft *draft, const struct node *map, int entry);
/* Sorts the entries of a map into `values` by their keys, which must be known and different. */
void draft_fields(const struct draft *draft, const struct node *map, const struct keys *keys,
                  const struct node **values);
/* The position of a state's name. */
int draft_state(const struct draft *draft, struct place place, const char *name);
/* Adds a state, whose name must be new. */
int draft_add_state(struct draft *draft, struct place place, const char *name);
/* The position of a name among the terminal ones, or -1. */
int draft_terminal(const struct draft *draft, const char *name);
/* These columns of a CSV file's current row. */
double *draft_row_numbers(const struct draft *draft, struct csv_reader *csv, struct numbered columns,
                          const char *what);
/* After the last row of a CSV file: settles its doubts, and notes which columns were used. */
void draft_finish_sheet(struct draft *draft, const struct csv_reader *csv, const char *kind);
/* The position of an action's name, which is added if it is new. No name gives the nameless action. */
int draft_action(struct draft *draft, struct place place, const char *name);
/* NULL if the state has no transition with this action. */
struct choice *draft_choice(const struct draft *draft, int state, int action);
/* A lasting copy of a name from a CSV file. */
const char *draft_name(const struct draft *draft, struct place place, const char *name);
/* Does `features` list its rows, here or in a file? Else it is absent, `table`, or meant as a recipe. */
bool draft_lists_features(const struct draft *draft, const struct node *node);
/* Is the node a map with features for each action? */
bool features_are_of_actions(const struct node *node);
/* The path of a CSV file that the problem names. */
const char *draft_path(const struct draft *draft, const struct node *node);
/* Do these probabilities add up to 1, but for rounding? */
bool draft_adds_up(double sum, int terms);

/* These come in this order. Unless `features` or the keys of a map have named the states, the transitions do. */
void draft_read_terminal(struct draft *draft, const struct node *node); /* which may be NULL */
void draft_read_features(struct draft *draft, const struct node *node);
void draft_name_states(struct draft *draft, const struct node *map, const char *key);
void draft_read_transitions(struct draft *draft, const struct node *node);
/* A NULL node gives the default. */
struct coordinates draft_read_coordinates(struct draft *draft, const struct node *node);
/* A NULL node gives the default. */
void draft_read_policy(struct draft *draft, const struct node *node, enum policy policy);
/* A weight for each state, adding up to 1. Unless `any_scale`, they must do so in the file. */
double *draft_read_shares(const struct draft *draft, const struct node *node, const char *what, bool any_scale);
/* Fills in a problem's table of states. */
void draft_assemble(const struct draft *draft, triad_problem *problem);
/* Adds the features that were read. If they are of actions, the table becomes one of pairs. */
void draft_assemble_features(const struct draft *draft, triad_problem *problem);
