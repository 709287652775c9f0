/* Whatever changes the meaning of an answer: states that are left out, a switched sampler, an ignored target. */
#include "conclude/diagnosis.h"

#include "base/grammar.h"
#include "base/number.h"
#include "run/divergence.h"
#include "theory/verdict.h"

enum { MOST_NAMED = 4 };
static const char CUT_NOTE[] = "A sweep this large cuts its trial runs short, which leaves the outcome or its "
                               "cause unknown. 'triad run', or a smaller sweep, tries for longer.";

static const char *names_of(struct scope *scope, const triad_problem *problem, const bool *chosen, int *count)
{
    struct text names = text_new(scope);
    *count = 0;
    for (int s = 0; s < problem->states; s++) {
        if (chosen[s] && ++*count <= MOST_NAMED + 1) {
            text_join(&names, ", ", "%.40s", *count > MOST_NAMED ? "…" : problem->state_names[s]);
        }
    }
    return names.chars;
}

/* States that no action leaves, and that earn nothing: people often write a goal like that. */
static bool *find_sinks(struct scope *scope, const struct model *model)
{
    const triad_problem *problem = model->plan.problem;
    bool *sink = NEW(scope, bool, problem->states);
    for (int s = 0; s < problem->states; s++) {
        const int first = problem->pairs ? problem->pairs[s].first : s;
        const int beyond = first + (problem->pairs ? problem->pairs[s].count : 1);
        sink[s] = model->share[s] > 0;
        for (int i = problem->first_row[first]; i < problem->first_row[beyond]; i++) {
            sink[s] &= problem->rows[i].to >= first && problem->rows[i].to < beyond && problem->rows[i].reward == 0;
        }
    }
    return sink;
}

/* The other reading of such a goal. */
static const char *if_sinks_ended(struct scope *scope, const struct model *model)
{
    const bool *sink = find_sinks(scope, model);
    triad_problem *ended = COPY(scope, triad_problem, model->plan.problem, 1);
    int count = 0;
    const char *names = names_of(scope, ended, sink, &count);
    if (count == 0) {
        return "";
    }
    ended->rows = COPY(scope, struct row, ended->rows, problem_row_count(ended));
    for (struct row *row = ended->rows; row < ended->rows + problem_row_count(ended); row++) {
        row->to = row->to != END && sink[row->to] ? END : row->to;
    }
    const struct chain behaviour = problem_chain(scope, ended, BEHAVIOUR, 1);
    ended->error_weights = ended->visits = chain_long_run(scope, &behaviour, ended->start);
    ended->episodic = true;
    triad_settings settings = model->plan.settings;
    settings.problem = ended;
    static const char *const THEN[] = {[TRIAD_NO_VERDICT] = "",
                                       [TRIAD_STABLE] = "; the expected update is then stable",
                                       [TRIAD_MARGINAL] = "; the expected update is then on the edge of stability",
                                       [TRIAD_DIVERGES] = "; the expected update then diverges"};
    const triad_verdict verdict =
        is_quick_to_analyze(model) ? verdict_or_none(settings, &(double){0}) : TRIAD_NO_VERDICT;
    return text_format(scope, " If reaching %s is meant to end the episode, write 'to: end' in its place%s.", names,
                       THEN[verdict]);
}

static const char *unvisited_note(struct scope *scope, const struct model *model)
{
    const triad_problem *problem = model->plan.problem;
    bool *unvisited = NEW(scope, bool, problem->states);
    for (int s = 0; s < problem->states; s++) {
        unvisited[s] = model->share[s] == 0 && !model->plan.acts;
    }
    int count = 0;
    const char *names = names_of(scope, problem, unvisited, &count);
    const bool is_stated = problem->distribution && model->plan.sampler != TRAJECTORY;
    return !count ? NULL
                  : text_format(scope,
                                "%d of the %d %s (%s) %s never updated%s, so this answer says nothing about "
                                "learning %s.%s",
                                count, problem->states, problem->pairs ? "state-action pairs" : "states", names,
                                count == 1 ? "is" : "are",
                                is_stated ? " under this distribution" : " in the long run of this behaviour",
                                count == 1 ? "it" : "them", is_stated ? "" : if_sinks_ended(scope, model));
}

const bool *likeliest_class(struct scope *scope, const struct model *model)
{
    enum { MOST_CLASSES = 16 };
    const struct plan *plan = &model->plan;
    const int states = plan->problem->states;
    if (plan->sampler != TRAJECTORY || plan->settings.expected || plan->acts) {
        return NULL;
    }
    const struct chain chain = problem_chain(scope, plan->problem, BEHAVIOUR, 1);
    double *left = COPY(scope, double, model->share, states);
    const bool *likeliest = NULL;
    double most = 0;
    for (int s = 0; s < states; s++) {
        if (left[s] > 0 && chain.ending[s] > 0) {
            return NULL; /* episodes end, and every one starts afresh */
        }
    }
    int classes = 0;
    for (int root = 0; root < states && classes < MOST_CLASSES; root++) {
        if (left[root] == 0) {
            continue;
        }
        bool *members = NEW(scope, bool, states);
        double share = 0;
        members[root] = true;
        chain_mark_ancestors(scope, &chain, members);
        for (int s = 0; s < states; s++) {
            members[s] &= left[s] > 0;
            share += members[s] ? left[s] : 0;
            left[s] = members[s] ? 0 : left[s];
        }
        likeliest = share > most ? members : likeliest;
        most = fmax(most, share);
        classes++;
    }
    return classes > 1 ? likeliest : NULL;
}

static const char *classes_note(struct scope *scope, const struct model *model, bool is_split)
{
    const bool *likeliest = likeliest_class(scope, model);
    double share = 0;
    for (int s = 0; likeliest && s < model->features.states; s++) {
        share += likeliest[s] ? model->share[s] : 0;
    }
    if (!likeliest) {
        return NULL;
    }
    static const char SETS[] = "Each run ends up in one of several closed sets of states, and never sees the "
                               "others. The expected update averages over them, so it describes no single run.";
    return is_split ? SETS
                    : text_format(scope, "%s The conclusion is for the %.3g%% of runs that end up among %s.", SETS,
                                  100 * share, names_of(scope, model->plan.problem, likeliest, &(int){0}));
}

/* The chance that the behaviour takes n actions in a row that the target might take too. */
static double chance_of_return(struct scope *scope, const struct model *model)
{
    const triad_problem *problem = model->plan.problem;
    const int rows = problem_row_count(problem);
    double *going = COPY(scope, double, model->share, problem->states);
    double *next = NEW(scope, double, problem->states);
    double ended = 0;
    double left = 1;
    const double length = model->plan.monte_carlo ? 0 : fmin(model->plan.n_step, 1e7 / rows);
    for (int64_t step = 0; (double)step < length; step++) {
        memset(next, 0, (size_t)problem->states * sizeof *next);
        for (const struct row *row = problem->rows; row < problem->rows + rows; row++) {
            const double flow = row->pi > 0 ? going[row->from] * row_chance(row, BEHAVIOUR) : 0;
            if (row->to == END) {
                ended += flow;
            } else {
                next[row->to] += flow;
            }
        }
        memcpy(going, next, (size_t)problem->states * sizeof *next);
        left = 0;
        for (int s = 0; s < problem->states; s++) {
            left += going[s];
        }
    }
    return ended + left;
}

/* Does the problem's distribution, if it has one, treat all the states that it updates alike? */
static bool is_even(const struct model *model)
{
    const double *stated = model->plan.problem->distribution;
    double first = 0;
    for (int s = 0; stated && s < model->features.states; s++) {
        first = first > 0 ? first : stated[s];
        if (stated[s] > 0 && stated[s] != first) {
            return false;
        }
    }
    return true;
}

static const char *rollout_note(struct scope *scope, const struct model *model)
{
    const struct plan *plan = &model->plan;
    const char *reason = plan->settings.n_step > 1 ? "--n-step" : "The problem's distribution";
    const bool has_choice = plan->kappa == 0 && (plan->problem->pairs || !plan->problem->greedy);
    return text_format(
        scope,
        "%s switches the sampler to rollout: each update draws a state, and follows the %s policy from it.%s",
        plan->kappa != 0 ? "--on-policy" : reason, model->followed == TARGET ? "target" : "behaviour",
        has_choice ? " For one long run of the behaviour, add --sampler trajectory." : "");
}

static const char *sampler_note(struct scope *scope, const struct model *model)
{
    const struct plan *plan = &model->plan;
    if (plan->sampler == ROLLOUT && name_equal(plan->settings.sampler, "auto")) {
        return rollout_note(scope, model);
    }
    if (plan->sampler == BATCH && !is_even(model)) {
        return "A batch counts each state once, however much the problem's distribution gives it. To weight the "
               "states by that, use --sampler rollout --expected.";
    }
    if (plan->sampler != TRAJECTORY) {
        return NULL;
    }
    const double chance =
        plan->n_step > 1 && !plan->rule->control && !plan->settings.expected ? chance_of_return(scope, model) : 1;
    if (chance < 1e-3) {
        return text_format(
            scope,
            "Along the behaviour's trajectory only a share of %.2g of these returns has an importance "
            "ratio above 0, so almost nothing is learned. --sampler rollout needs no ratios.",
            chance);
    }
    return plan->problem->distribution ? "The trajectory sampler ignores the problem's distribution: it updates "
                                         "states as often as the behaviour visits them."
                                       : NULL;
}

static const char *values_text(struct scope *scope, const triad_problem *problem, const double *values)
{
    struct text text = text_new(scope);
    for (int s = 0; s < problem->states && problem->states <= MOST_NAMED; s++) {
        text_join(&text, ", ", "%.4g", values[s]);
    }
    return text.length ? text_format(scope, " (%s)", text.chars) : "";
}

static const char *target_note(struct scope *scope, const struct model *model)
{
    const struct plan *plan = &model->plan;
    const triad_problem *problem = plan->problem;
    const char *rule = plan->rule->title ? plan->rule->title : plan->rule->name;
    const bool is_stated = problem->greedy || problem_has_own_target(problem);
    if (plan_is_uncorrected(plan) && plan->maximises) {
        return "The n-step return sums the behaviour's rewards without correction, so even a table need not learn "
               "the best policy's values. Errors are still measured against those.";
    }
    if (!problem->pairs || !is_stated || (plan->aim == OF_TARGET && !problem->greedy)) {
        return NULL;
    }
    if (plan->maximises) {
        return problem->greedy ? NULL
                               : text_format(scope,
                                             "%s ignores the target: it learns the best policy's values, and "
                                             "errors are measured against those.",
                                             rule);
    }
    if (plan->acts) {
        return text_format(scope,
                           "%s learns the values of its ε-greedy behaviour, not the target's. Errors are measured "
                           "against the best policy's.",
                           rule);
    }
    const double gamma = plan->settings.gamma;
    const double *wanted = gamma == 1 || !problem->rewarded || problem->states > MOST_NAMED ? NULL
                           : problem->greedy ? problem_optimal_values(scope, problem, gamma)
                                             : problem_values(scope, problem, TARGET, gamma);
    return text_format(
        scope,
        "%s ignores the target: it learns the behaviour's values%s, not the target's%s, and errors are "
        "measured against the behaviour's.",
        rule, wanted ? values_text(scope, problem, problem_values(scope, problem, BEHAVIOUR, gamma)) : "",
        wanted ? values_text(scope, problem, wanted) : "");
}

const char *copies_note(struct scope *scope, const triad_problem *problem)
{
    if (!problem->by_state) {
        return NULL;
    }
    return problem->is_table
               ? "The problem has a table of states, so each action gets its own copy: a weight for each state and "
                 "action."
               : text_format(
                     scope, "The features are of states only, so each action gets its own copy of them: %s in all.",
                     counted(scope, problem->features.count, "feature"));
}

static const char *order_note(struct scope *scope, const triad_problem *problem)
{
    return problem->recipe && problem->coordinates.is_order
               ? text_format(scope,
                             "'%s' takes the states in order, as points on a line, because their names are not all "
                             "numbers or tuples of one length. The key 'coordinates' can place them.",
                             problem->recipe)
               : NULL;
}

static const char *step_size_note(struct scope *scope, const struct plan *plan)
{
    const struct setting *alpha = setting_named("alpha");
    const bool is_default =
        plan->alpha == plan->problem->settings.alpha && !setting_is_given(&plan->settings, alpha);
    return plan->problem->lowers_alpha && is_default
               ? text_format(scope, "To suit '%s', the step size is lowered to α = %s; --alpha sets another.",
                             plan->problem->recipe, number_brief(scope, plan->alpha))
               : NULL;
}

static const char *cap_note(struct scope *scope, const struct model *model)
{
    return text_format(scope,
                       "A run is stopped once a value passes %s (--cap), and then counts as diverged. The "
                       "conclusion is for runs that are left to go on.",
                       number_spoken(scope, model->plan.settings.cap));
}

struct strings find_notes(struct scope *scope, const struct model *model, const struct diagnosis *diagnosis)
{
    const char *const found[] = {copies_note(scope, model->plan.problem),
                                 order_note(scope, model->plan.problem),
                                 step_size_note(scope, &model->plan),
                                 unvisited_note(scope, model),
                                 classes_note(scope, model, diagnosis->fate.is_split),
                                 target_note(scope, model),
                                 sampler_note(scope, model),
                                 diagnosis->ignores_cap ? cap_note(scope, model) : NULL,
                                 diagnosis->is_cut ? CUT_NOTE : NULL};
    struct strings notes = {0, NEW(scope, char *, TRIAD_COUNT(found))};
    for (int i = 0; i < TRIAD_COUNT(found); i++) {
        notes.at[notes.count] = (char *)found[i];
        notes.count += found[i] != NULL;
    }
    return notes;
}
