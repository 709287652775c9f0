/* Checks one history, and turns the finding into the public result. */
#include "triad/check.h"

#include "check/finding.h"

enum { MOST_WEIGHTS = 500, MOST_CHECKED_STATES = 1000, MOST_CHECKED_ROWS = 10000 };

static const char *what_cannot_be_checked(const struct plan *plan)
{
    if (!plan->is_linear) {
        return "a nonlinear approximator";
    }
    if (plan->rule->solving || plan->rule->method->matrices) {
        return "a least-squares rule";
    }
    if (rule_has(plan->rule, TWO_SAMPLES) || rule_has(plan->rule, FLIPS_COIN)) {
        return "a rule that draws a second sample or a coin";
    }

    if (plan->n_step > 1) {
        return "returns of several steps (for a trace, give --sampler trajectory)";
    }
    if (plan->settings.replay || plan->has_target || plan->optimizer != SGD) {
        return "replay, a target network or an optimizer";
    }
    return plan->settings.expected && (plan->keeps_state || plan->acts)
               ? "the expected update of a rule with state of its own, or with --epsilon"
               : NULL;
}

const struct model *checked_model(struct scope *scope, triad_settings settings)
{
    const struct model *model = model_of(scope, settings);
    const triad_problem *problem = model->plan.problem;
    const char *what = what_cannot_be_checked(&model->plan);
    if (what) {
        scope_fail(scope, "cannot check %s; each step must be one plain update of linear weights", what);
    }
    if (model->features.count > MOST_WEIGHTS || problem->states > MOST_CHECKED_STATES ||
        problem_row_count(problem) > MOST_CHECKED_ROWS) {
        scope_fail(scope,
                   "the limits of a check are %d weights, %d states and %d transitions; try a smaller problem",
                   MOST_WEIGHTS, MOST_CHECKED_STATES, MOST_CHECKED_ROWS);
    }
    return model;
}

static void list_mistakes(const struct inquiry *q, const struct check_finding *f, triad_checked *checked)
{
    static const char *const OTHERS[] = {"frequencies", "rows_aliased"};
    struct strings names = {0};
    for (const struct match *m = f->explanations.at; m < f->explanations.at + f->explanations.count; m++) {
        if (m->is_skewed == f->explanations.at->is_skewed) {
            edits_name(q->scope, q->model, &m->suspect.edits, is_sweep(m->suspect.draws), &names);
        }
    }
    checked->mistakes = (const char *const *)names.at;
    checked->mistake_count = names.count;
    if (f->reason == SKEWED || f->reason == ALIASED) {
        checked->mistakes = &OTHERS[f->reason == ALIASED];
        checked->mistake_count = 1;
    }
}

static triad_found found_in(const struct inquiry *q, const struct edits *edits)
{
    const struct plan *plan = &q->model->plan;
    const int count = plan->problem->pairs ? 0 : action_count(plan->problem);
    const char **actions = NEW(q->scope, const char *, count);
    double *rho = NEW(q->scope, double, count);
    triad_found found = {.gamma = NAN, .alpha = NAN, .lambda = NAN, .eta = NAN, .actions = actions, .rho = rho};
    for (const struct edit *e = edits->at; e < edits->at + edits->count; e++) {
        if (e->change == GAMMA || (e->change == GAMMA_IN_ERROR && e->where == EVERYWHERE)) {
            found.gamma = e->value;
        } else if (e->change == LAMBDA) {
            found.lambda = e->value;
        } else if (e->change == ETA) {
            found.eta = e->value;
        } else if (e->change == ALPHA) {
            found.alpha = e->value;
        } else if (e->change == ALPHA_OF_W) {
            const double given = isnan(found.alpha) ? plan->alpha : found.alpha;
            found.eta = given * (isnan(found.eta) ? plan->settings.eta : found.eta) / e->value;
            found.alpha = e->value;
        }
    }
    for (int action = 0; action < count; action++) {
        const double own = ratio_of_action(plan->problem, edits, action);
        if (!isnan(own) && own != ratio_of_action(plan->problem, &(struct edits){0}, action)) {
            actions[found.action_count] = text_format(q->scope, "%s", plan->problem->action_names[action]);
            rho[found.action_count++] = own;
        }
    }
    return found;
}

static const char *equation_text(const struct inquiry *q, const struct suspect *suspect)
{
    const struct strings lines = equation_lines(q, suspect, &suspect->edits, &suspect->edits);
    const char *place = edits_place(q, &suspect->edits);
    struct text text = text_new(q->scope);
    for (int i = 0; i < lines.count; i++) {
        text_join(&text, "; ", "%s", lines.at[i]);
    }
    return *place ? text_format(q->scope, "%s, %s", text.chars, place) : text.chars;
}

static triad_judgement judgement_of(enum reason reason)
{
    if (reason == ALL_MATCH) {
        return TRIAD_RIGHT;
    }
    return reason <= STRAY_STEP ? TRIAD_WRONG : TRIAD_UNDECIDED;
}

const triad_checked *triad_check(const char *history, triad_settings settings, triad_error *error)
{
    static const char *const COLUMNS[] = {
        [WEIGHTS] = "weights", [WEIGHTS_AND_H] = "weights_and_h", [VALUES] = "values"};
    SCOPE_OR_RETURN(scope, error, NULL);
    REQUIRE(scope, history);
    triad_checked *checked = RESULT(scope, triad_checked);
    const struct model *model = checked_model(scope, settings);
    const struct layouts layouts = layouts_of(scope, model, history_read(scope, history));
    struct inquiry q = inquiry_new(scope, model, &layouts);
    const struct check_finding f = judge_history(&q);

    const bool is_explained = f.reason == EXPLAINED;
    const struct suspect *suspect = is_explained ? &f.explanations.at->suspect : &f.right.suspect;
    const bool has_culprit =
        (is_explained && f.nearest.count) || f.reason == STRAY_STEP || f.reason == NOT_A_NUMBER;
    *checked = (triad_checked){.result = judgement_of(f.reason),
                               .rule = suspect->rule->name,
                               .steps = layouts.history.rows - 1,
                               .steps_matched = f.right.steps,
                               .first_wrong_step = has_culprit ? layouts.first_step + f.right.steps + 1 : 0,
                               .holds = COLUMNS[suspect->layout->content],
                               .count = suspect->layout->count,
                               .order = suspect->layout->order,
                               .text = finding_text(&q, &f),
                               .summary = finding_summary(&q, &f),
                               .equation = is_explained ? equation_text(&q, suspect) : NULL,
                               .found = found_in(&q, &suspect->edits),
                               .nearest = f.nearest};
    list_mistakes(&q, &f, checked);
    return scope_finish(scope);
}
