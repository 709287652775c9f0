/* An edited update in symbols and in words. */
#include "check/finding.h"

static const char *const NUMBERS[] = {[ONE] = "1",
                                      [VALUE] = "v(s)",
                                      [NEXT_VALUE] = "v(s′)",
                                      [START_VALUE] = "v(start)",
                                      [TD_ERROR] = "δ",
                                      [GUESS] = "(h·x(s))",
                                      [NEXT_GUESS] = "(h·x(s′))",
                                      [TARGET_CHANCE] = "π",
                                      [BEHAVIOUR_CHANCE] = "μ",
                                      [TRUE_RATIO] = "(π/μ)",
                                      [INVERSE_RATIO] = "(μ/π)",
                                      [CLIPPED_RATIO] = "min(1, ρ)",
                                      [ONE_OVER_MU] = "(1/μ)",
                                      [Q_TAKEN] = "q(s′,a′)",
                                      [Q_SAME_ACTION] = "q(s′,a)",
                                      [Q_BEST] = "max q(s′,·)",
                                      [Q_WORST] = "min q(s′,·)",
                                      [Q_MEAN] = "mean q(s′,·)",
                                      [Q_BEST_HERE] = "max q(s,·)"};
static const char *const DIRECTIONS[] = {
    [ALONG_X] = "x(s)", [ALONG_Y] = "x(s′)",           [ALONG_ONES] = "(1, …, 1)",           [ALONG_W] = "w",
    [ALONG_H] = "h",    [ALONG_ACTIVE] = "[x(s) ≠ 0]", [ALONG_RESIDUAL] = "(x(s) − γ x(s′))"};

static const char PLAIN_TRACE[] = "z ← $t z + $x; Δw = $A $d z";

/* The forms of the common rules, with ';' between lines. Each $ and letter is a part that edits may change:
 *     a, b  the step sizes of w and h      A, B  the same with ρ       r  ρ         d  δ       x, y  directions
 *     c     the correction's factor        t     the trace's decay     f  F's       m  the emphasis  */
static const struct equation_form {
    const char *rule, *plain, *with_trace;
} FORMS[] = {
    {"td", "Δw = $A $d $x", "z ← $r($t z + $x); Δw = $a $d z"},
    {"q", "Δw = $A $d $x", "z ← $t z + $x, from z = 0 if a is not greedy; Δw = $A $d z"},
    {"sarsa", "Δw = $A $d $x", PLAIN_TRACE},
    {"expected_sarsa", "Δw = $A $d $x", PLAIN_TRACE},
    {"etd", "F ← $f F + 1; Δw = $A F $d $x", "F ← $f F + 1; z ← $r($t z + $m $x); Δw = $a $d z"},
    {"tdc", "δ = $d; Δw = $A (δ $x $c (h·x(s)) $y); Δh = $b ($rδ − h·x(s)) $x",
     "δ = $d; z ← $r($t z + $x); Δw = $a (δ z $c (h·z) $y); Δh = $b (δ z − (h·x(s)) $x)"},
    {"tdc_rho", "δ = $d; Δw = $A (δ $x $c (h·x(s)) $y); Δh = $B (δ − h·x(s)) $x",
     "δ = $d; z ← $r($t z + $x); Δw = $a (δ z $c (h·z) $y); Δh = $b (δ z − $r(h·x(s)) $x)"},
    {"gtd2", "δ = $d; Δw = $a (h·x(s)) ($x $c $r$y); Δh = $b ($rδ − h·x(s)) $x",
     "δ = $d; z ← $r($t z + $x); Δw = $a ((h·x(s)) $x $c (h·z) $y); Δh = $b (δ z − (h·x(s)) $x)"},
    {"gtd2_rho", "δ = $d; Δw = $A (h·x(s)) ($x $c $y); Δh = $b ($rδ − h·x(s)) $x"},
};

/* The edits that have no place in the symbols. */
static const char *const REMARKS[CHANGE_COUNT] = {
    [H_FIRST] = "h is updated before w, and w then uses the new h",
    [W_FIRST] = "w is updated before h, and h then uses a TD error from the new w",
    [IN_PLACE] = "each state of a sweep sees the weights that the one before it left",
    [TRACE_KEPT] = "the trace lasts into the next episode",
    [TRACE_WITHOUT_RATIO] = "the trace carries on without the ratio, or the cut, of earlier actions",
    [TRACE_REPLACED] = "the trace of a feature is replaced, not added to",
    [FOLLOWON_RATIO] = "the follow-on trace uses this step's ratio, not the last one's",
    [TRUNCATED] = "the weights are cut to whole numbers, as in an array of integers"};

struct equation {
    struct scope *scope;
    const struct model *model;
    const struct suspect *suspect;
    const struct edits *edits;
    struct edit place;
};

static double value_in(const struct edits *edits, enum change change, double usual)
{
    const struct edit *edit = edits_find(edits, change);
    return edit ? edit->value : usual;
}

static const char *short_number(struct scope *scope, double value)
{
    return text_format(scope, "%s%.5g", value < 0 ? "−" : "", fabs(value));
}

/* "+ 0.9 " or "− ", to stand before a term. */
static const char *signed_factor(struct scope *scope, double value)
{
    return text_format(scope, fabs(value) == 1 ? "%s " : "%s %.5g ", value < 0 ? "−" : "+", fabs(value));
}

double ratio_of_action(const triad_problem *problem, const struct edits *edits, int action)
{
    double ratio = NAN;
    for (const struct row *row = problem->rows; row < problem->rows + problem_row_count(problem); row++) {
        if (row->action == action && row->mu > 0) {
            const double here = edited_ratio(edits, action, row->pi, row->mu);
            if (fabs(here - ratio) > 1e-12) {
                return NAN;
            }
            ratio = here;
        }
    }
    return ratio;
}

/* Where the edits hold, if they all hold in one place. */
static struct edit place_of(const struct edits *edits)
{
    struct edit place = {0};
    for (const struct edit *e = edits->at; e < edits->at + edits->count; e++) {
        place = e->where != EVERYWHERE && place.where == EVERYWHERE ? *e : place;
    }
    return place;
}

static const char *place_words(const struct inquiry *q, const struct edit *edit)
{
    static const char *const PLACES[] = {[EVERYWHERE] = "",
                                         [AT_ENDINGS] = "on an episode's last step",
                                         [BEFORE_ENDINGS] = "before an episode's last step"};
    const triad_problem *problem = q->model->plan.problem;
    switch (edit->where) {
    case ON_ACTION:
        return text_format(q->scope, "for the action '%s'", problem->action_names[edit->action]);
    case IN_STATE:
        return text_format(q->scope, "in the state '%s'", problem->state_names[edit->state]);
    case AT_EXIT:
        return text_format(q->scope, "on the step from '%s' to the end", problem->state_names[edit->state]);
    default:
        return PLACES[edit->where];
    }
}

const char *edits_place(const struct inquiry *q, const struct edits *edits)
{
    const struct edit place = place_of(edits);
    return place_words(q, &place);
}

static bool has_ratio_in_error(const struct edits *edits)
{
    return edits_find(edits, RATIO_ON_TARGET) || edits_find(edits, RATIO_ON_REWARD) ||
           edits_find(edits, RATIO_ON_NEXT);
}

/* The ratio as a symbol and a space, or "". */
static const char *ratio_symbol(const struct equation *e)
{
    const struct edit *swap = edits_find(e->edits, SWAP_RATIO);
    if (swap) {
        return swap->number == ONE ? "" : text_format(e->scope, "%s ", NUMBERS[swap->number]);
    }
    if (!has_ratios(e->model) || has_ratio_in_error(e->edits) || e->suspect->draws == AS_TARGET) {
        return "";
    }
    const double ratio =
        e->place.where == ON_ACTION ? ratio_of_action(e->model->plan.problem, e->edits, e->place.action) : NAN;
    return isnan(ratio) ? "ρ " : text_format(e->scope, "%.5g ", ratio);
}

/* The one ratio of all steps that move, as on the star, or NAN. A history shows only its product with α. */
static double only_ratio(const struct equation *e)
{
    const triad_problem *problem = e->model->plan.problem;
    if (!*ratio_symbol(e) || problem->pairs || is_sweep(e->suspect->draws) || edits_find(e->edits, STEP_FALLS) ||
        plan_step_falls(&e->model->plan)) {
        return NAN;
    }
    if (e->place.where == ON_ACTION) {
        return ratio_of_action(problem, e->edits, e->place.action);
    }
    double only = 0;
    for (int action = 0; action < action_count(problem); action++) {
        const double ratio = ratio_of_action(problem, e->edits, action);
        only = ratio == 0 || only == 0 ? only + ratio : NAN;
    }
    return only > 0 ? only : NAN;
}

static const char *error_text(const struct equation *e, double gamma)
{
    const struct control *control = e->suspect->rule->control;
    const struct edit *next = edits_find(e->edits, SWAP_NEXT_VALUE);
    const struct edit *state = edits_find(e->edits, SWAP_NEXT_STATE);
    const struct edit *value = edits_find(e->edits, SWAP_VALUE);
    const char *const ahead[] = {
        [OF_TARGET] = "Σ π q(s′,·)", [OF_BEHAVIOUR] = "q(s′,a′)", [OF_BEST] = "max q(s′,·)"};
    const bool on_target = edits_find(e->edits, RATIO_ON_TARGET);
    const double sign = value_in(e->edits, TIMES_ERROR, 1);
    const double offset = value_in(e->edits, PLUS_REWARD, 0);
    const double reward = value_in(e->edits, TIMES_REWARD, 1);
    const char *later = control ? ahead[control->aim] : "v(s′)";
    const char *now = control ? "q(s,a)" : "v(s)";
    struct text text = text_new(e->scope);
    text_add(&text, "%s(", sign == 1 ? "" : text_format(e->scope, "(%s) ", short_number(e->scope, sign)));
    text_add(&text, "%s%sr ", reward == 1 ? "" : text_format(e->scope, "%s ", short_number(e->scope, reward)),
             on_target || edits_find(e->edits, RATIO_ON_REWARD) ? "ρ " : "");
    if (offset != 0) {
        text_add(&text, "%s %.5g ", offset < 0 ? "−" : "+", fabs(offset));
    }
    if ((e->place.where != AT_ENDINGS && e->place.where != AT_EXIT) || (state && state->where == AT_ENDINGS)) {
        next = next ? next : state;
        text_add(&text, "%s%s%s ", signed_factor(e->scope, value_in(e->edits, GAMMA_IN_ERROR, gamma)),
                 on_target || edits_find(e->edits, RATIO_ON_NEXT) ? "ρ " : "",
                 next ? NUMBERS[next->number] : later);
    }
    text_add(&text, "%s%s)", signed_factor(e->scope, -value_in(e->edits, TIMES_VALUE, 1)),
             value ? NUMBERS[value->number] : now);
    return text.chars;
}

static double step_size_of(const struct model *model, const struct edits *edits, bool of_h)
{
    const double alpha = value_in(edits, ALPHA, model->plan.alpha);
    return of_h ? alpha * value_in(edits, ETA, model->plan.settings.eta) : value_in(edits, ALPHA_OF_W, alpha);
}

static const char *step_size_part(const struct equation *e, char letter)
{
    const struct plan *plan = &e->model->plan;
    const double size =
        step_size_of(e->model, e->edits, letter == 'b' || letter == 'B') * value_in(e->edits, TIMES_STEP, 1);
    const double fall = value_in(e->edits, STEP_FALLS, 0);
    struct text text = text_new(e->scope);
    text_add(&text, "%s", short_number(e->scope, size));
    if (plan_step_falls(plan)) {
        text_add(&text, "/(1 + t/%.5g)^%.5g", plan->settings.alpha_decay, plan->settings.alpha_power);
    }
    if (fall != 0) {
        text_add(&text, "/(1 + t/%.5g)", 1 / fall);
    }
    if (letter == 'a' || letter == 'b') {
        return text.chars;
    }
    return isnan(only_ratio(e)) ? text_trim(text_format(e->scope, "%s %s", text.chars, ratio_symbol(e)))
                                : short_number(e->scope, size * only_ratio(e));
}

static const char *part_text(const struct equation *e, char letter)
{
    const struct plan *plan = &e->model->plan;
    const double gamma = value_in(e->edits, GAMMA, plan->settings.gamma);
    const double lambda = value_in(e->edits, LAMBDA, plan->trace_lambda);
    const struct edit *swap = edits_find(e->edits, letter == 'x' ? SWAP_X : SWAP_Y);
    switch (letter) {
    case 'r':
        return ratio_symbol(e);
    case 'd':
        return error_text(e, gamma);
    case 'x':
        return !swap && plan->rule->control ? "x(s,a)" : DIRECTIONS[swap ? swap->direction : ALONG_X];
    case 'y':
        return DIRECTIONS[swap ? swap->direction : ALONG_Y];
    case 'c':
        return text_trim(text_format(
            e->scope, "%s", signed_factor(e->scope, -gamma * (1 - lambda) * value_in(e->edits, TIMES_Y, 1))));
    case 't':
        return text_format(e->scope, "%.5g × %.5g", value_in(e->edits, GAMMA_IN_TRACE, gamma), lambda);
    case 'f':
        return text_format(e->scope, "%.5g%s", value_in(e->edits, GAMMA_IN_FOLLOWON, gamma),
                           *ratio_symbol(e) ? " ρ⁻" : "");
    case 'm':
        return text_format(e->scope, "(%.5g + %.5g F)", lambda, 1 - lambda);
    default:
        return step_size_part(e, letter);
    }
}

static const char *term_text(struct scope *scope, const struct edit *term, double step_size)
{
    return text_format(scope, "%s%s%s%s%s", signed_factor(scope, step_size * term->value),
                       term->has_ratio ? "ρ " : "", term->number == ONE ? "" : NUMBERS[term->number],
                       term->number == ONE ? "" : " ", DIRECTIONS[term->direction]);
}

static const char *form_of(const struct equation *e, bool has_trace)
{
    const struct rule *rule = e->suspect->rule;
    if (edits_find(e->edits, TRACE_WITHOUT_RATIO) && rule_has(rule, SEMI_GRADIENT)) {
        return PLAIN_TRACE;
    }
    for (int i = 0; i < TRIAD_COUNT(FORMS) && !e->suspect->scales_all; i++) {
        const char *form = has_trace ? FORMS[i].with_trace : FORMS[i].plain;
        if (form && strcmp(FORMS[i].rule, rule->name) == 0) {
            return form;
        }
    }
    return NULL;
}

double folded_ratio(const struct inquiry *q, const struct suspect *suspect)
{
    const struct equation e = {q->scope, q->model, suspect, &(struct edits){0}, place_of(&suspect->edits)};
    const char *form = form_of(&e, q->model->plan.trace_lambda != 0);
    return form && strstr(form, "$A") ? only_ratio(&e) : NAN;
}

static const char *changed_features(const struct inquiry *q, const double *table)
{
    const struct matrix x = q->decoder->t.features;
    struct text text = text_new(q->scope);
    int changed = 0;
    for (int s = 0; s < x.rows; s++) {
        const double *own = table + (int64_t)s * x.columns;
        struct text entries = text_new(q->scope);
        bool differs = false;
        for (int i = 0; i < x.columns; i++) {
            differs |= own[i] != ENTRY(x, s, i);
            text_join(&entries, ", ", "%.5g", own[i]);
        }
        if (differs && ++changed <= 2) {
            text_join(&text, ", and ", "x(%s) is (%s)", q->model->plan.problem->state_names[s], entries.chars);
        }
    }
    return changed > 2 ? text_format(q->scope, "%s, and so on for %d states", text.chars, changed) : text.chars;
}

static char *filled_line(const struct equation *e, const char *form)
{
    struct text line = text_new(e->scope);
    for (const char *c = form; *c; c++) {
        if (*c == '$' && c[1]) {
            text_add(&line, "%s", part_text(e, *++c));
        } else {
            text_put(&line, c, 1);
        }
    }
    for (const struct edit *term = e->edits->at; term < e->edits->at + e->edits->count; term++) {
        if ((term->change == TERM_IN_W && strstr(form, "Δw = $")) ||
            (term->change == TERM_IN_H && strstr(form, "Δh = $"))) {
            text_add(&line, " %s",
                     term_text(e->scope, term, step_size_of(e->model, e->edits, term->change == TERM_IN_H)));
        }
    }
    return line.chars;
}

struct strings equation_lines(const struct inquiry *q, const struct suspect *suspect, const struct edits *edits,
                              const struct edits *where)
{
    const struct equation e = {q->scope, q->model, suspect, edits, place_of(where)};
    const char *form = form_of(&e, value_in(edits, LAMBDA, q->model->plan.trace_lambda) != 0);
    bool has_remark = false;
    for (const struct edit *edit = edits->at; edit < edits->at + edits->count; edit++) {
        has_remark |= REMARKS[edit->change] || edit->features || (!form && edit->change > ALPHA_OF_W);
    }
    if (!form) {
        form = text_format(q->scope, "%s; with α = $a%s%s, and δ = $d", suspect->rule->equation,
                           q->model->plan.has_correction ? ", ηα = $b" : "",
                           suspect->rule->uses & USES_LAMBDA ? ", γλ = $t" : "");
    }
    const struct strings forms = text_split(q->scope, form, ';');
    struct strings lines = {0, NEW(q->scope, char *, forms.count + 1)};
    for (; lines.count < forms.count; lines.count++) {
        lines.at[lines.count] = filled_line(&e, forms.at[lines.count]);
    }
    if (has_remark) {
        lines.at[lines.count++] = text_format(q->scope, "where %s", edits_in_words(q, edits));
    }
    return lines;
}

/* ---- Words ---- */

static const char *value_words(const struct inquiry *q, const struct edits *edits, const struct edit *e)
{
    static const char *const SUBJECTS[] = {[ALPHA] = "your α",
                                           [GAMMA] = "your γ",
                                           [LAMBDA] = "your λ",
                                           [ETA] = "your η",
                                           [ALPHA_OF_W] = "the step size of w",
                                           [RATIO] = "your ρ",
                                           [GAMMA_IN_ERROR] = "the γ in your TD error",
                                           [GAMMA_IN_TRACE] = "the γ in your trace",
                                           [GAMMA_IN_FOLLOWON] = "the γ in your follow-on trace",
                                           [TIMES_STEP] = "the update",
                                           [TIMES_ERROR] = "the TD error",
                                           [TIMES_REWARD] = "the reward",
                                           [TIMES_VALUE] = "this state's value in the TD error",
                                           [TIMES_Y] = "the term along x(s′)"};
    struct scope *scope = q->scope;
    const struct plan *plan = &q->model->plan;
    const char *value = short_number(scope, e->value);
    switch (e->change) {
    case PLUS_REWARD:
        return text_format(scope, "the reward or the target is too %s by %.5g", e->value < 0 ? "low" : "high",
                           fabs(e->value));
    case STEP_FALLS:
        return text_format(scope, "your step size falls, as α/(1 + t/%.5g)", 1 / e->value);
    case TERM_IN_W:
    case TERM_IN_H:
        return text_format(scope, "Δ%s has one more term, %s", e->change == TERM_IN_W ? "w" : "h",
                           term_text(scope, e, step_size_of(q->model, edits, e->change == TERM_IN_H)));
    case RATIO: {
        const double usual = ratio_of_action(plan->problem, &(struct edits){0}, e->action);
        return text_format(scope, "your ρ is %s, not %s,", value,
                           isnan(usual) ? "π/μ" : short_number(scope, usual));
    }
    default:
        break;
    }
    if (e->change >= TIMES_STEP) {
        if (e->value == 0 || e->value == -1) {
            return text_format(scope, "%s %s", SUBJECTS[e->change],
                               e->value == 0 ? "is left out" : "has the wrong sign");
        }
        return text_format(scope, "%s is multiplied by %s", SUBJECTS[e->change], value);
    }
    const double settings[] = {[ALPHA] = plan->alpha,
                               [GAMMA] = plan->settings.gamma,
                               [LAMBDA] = plan->trace_lambda,
                               [ETA] = plan->settings.eta,
                               [ALPHA_OF_W] = plan->alpha};
    static const char *const AT_ZERO[CHANGE_COUNT] = {
        [LAMBDA] = "there is no trace: ", [ETA] = "h is never updated: "};
    return text_format(scope, "%s%s is %s, not %s", e->value == 0 && AT_ZERO[e->change] ? AT_ZERO[e->change] : "",
                       SUBJECTS[e->change], value,
                       short_number(scope, settings[e->change <= ALPHA_OF_W ? e->change : GAMMA]));
}

static const char *swap_words(const struct inquiry *q, const struct edit *e)
{
    struct scope *scope = q->scope;
    switch (e->change) {
    case SWAP_RATIO:
        return e->number == ONE ? "the importance ratio is left out"
                                : text_format(scope, "the update is multiplied by %s, %s", NUMBERS[e->number],
                                              q->rules[0]->control ? "but needs no ratio" : "not by ρ = π/μ");
    case SWAP_VALUE:
        return text_format(scope, "the TD error subtracts %s", NUMBERS[e->number]);
    case SWAP_NEXT_VALUE:
    case SWAP_NEXT_STATE:
        return text_format(scope, "the update bootstraps from %s%s", NUMBERS[e->number],
                           e->number == Q_TAKEN ? ", as Sarsa does" : "");
    case SWAP_X:
        return text_format(scope, "the update moves along %s, not x(s)%s", DIRECTIONS[e->direction],
                           e->direction == ALONG_RESIDUAL ? ", so the target is differentiated too" : "");
    case SWAP_Y:
        return "the correction lies along x(s), not x(s′)";
    case SWAP_FEATURES:
        return changed_features(q, e->features);
    case RATIO_ON_TARGET:
        return "the ratio multiplies r + γ v(s′), but not v(s)";
    case RATIO_ON_REWARD:
        return "the ratio multiplies only the reward";
    case RATIO_ON_NEXT:
        return "the ratio multiplies only v(s′)";
    default:
        return REMARKS[e->change];
    }
}

const char *edits_in_words(const struct inquiry *q, const struct edits *edits)
{
    struct text text = text_new(q->scope);
    for (const struct edit *e = edits->at; e < edits->at + edits->count; e++) {
        text_join(&text, "; and ", "%s%s%s", edit_has_value(e) ? value_words(q, edits, e) : swap_words(q, e),
                  e->where ? " " : "", place_words(q, e));
    }
    return text.chars;
}
