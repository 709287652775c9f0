#include "cli/matrices.h"

#include "theory/matrices.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_PRINTED = 20, LONGEST_TOP = 999999, LONGEST_BOTTOM = 99999 };

struct shown {
    const char *key, *symbol, *latex, *meaning;
    struct fractions m;
    bool by_state; /* a row for each state; else for each weight */
    bool is_vector;
};

static bool is_short(struct fractions m)
{
    bool all = fractions_are_exact(m);
    for (int i = 0; i < m.rows * m.columns; i++) {
        all &= llabs(m.entries[i].top) <= LONGEST_TOP && m.entries[i].bottom <= LONGEST_BOTTOM;
    }
    return all;
}

static const char *entry_text(struct scope *scope, struct fraction x, bool exact, enum format format)
{
    if (!exact) {
        const char *text = csv_number(scope, x.value, 6);
        const char *power = strchr(text, 'e');
        return power && format == LATEX ? text_format(scope, "%.*s \\times 10^{%ld}", (int)(power - text), text,
                                                      strtol(power + 1, NULL, 10))
                                        : text;
    }
    return x.bottom == 1 ? text_format(scope, "%lld", (long long)x.top)
                         : text_format(scope, format == LATEX ? "%s\\frac{%lld}{%lld}" : "%s%lld/%lld",
                                       x.top < 0 ? "-" : "", llabs(x.top), (long long)x.bottom);
}

static const char *label_of(struct scope *scope, const struct model *model, bool by_state, int i)
{
    const int n = model->features.count;
    return by_state ? model->plan.problem->state_names[i]
                    : text_format(scope, "%c%d", i < n ? 'w' : 'h', i % n + 1);
}

static void say_matrix(struct call *call, const struct model *model, const struct shown *s)
{
    struct scope *scope = call->scope;
    const struct fractions m = s->m;
    const bool exact = is_short(m);
    struct text vector = text_new(scope);
    triad_table table = {scope};
    const char **cells = NEW(scope, const char *, m.columns + 1);
    for (int i = s->is_vector ? 0 : -1; i < m.rows; i++) {
        cells[0] = i < 0 ? "" : label_of(scope, model, s->by_state, i);
        for (int j = 0; j < m.columns; j++) {
            cells[j + 1] = i < 0 ? label_of(scope, model, strcmp(s->key, "P") == 0, j)
                                 : entry_text(scope, FRACTION(m, i, j), exact, PLAIN);
        }
        table_add_cells(&table, cells, m.columns + 1);
        text_join(&vector, ", ", "%s", cells[1]);
    }
    if (s->is_vector) {
        say(call, "%s %s (%s)%s", s->symbol, exact ? "=" : "≈", vector.chars, s->meaning);
    } else {
        text_add(&call->answer, "%s%s%s:\n%s", s->symbol, s->meaning, exact ? "" : " (rounded)",
                 table_text(&table));
    }
}

/* An array, because pmatrix takes only ten columns. */
static void add_latex(struct text *page, const struct shown *s)
{
    const struct fractions m = s->m;
    const bool exact = is_short(m);
    text_add(page, "\\[\n  %s %s \\left(\\begin{array}{*{%d}{r}}\n", s->latex, exact ? "=" : "\\approx", m.columns);
    for (int i = 0; i < m.rows; i++) {
        for (int j = 0; j < m.columns; j++) {
            text_add(page, "%s%s", j ? " & " : "    ", entry_text(page->scope, FRACTION(m, i, j), exact, LATEX));
        }
        text_add(page, "%s\n", i + 1 < m.rows ? " \\\\[2pt]" : "");
    }
    text_add(page, "  \\end{array}\\right)\n\\]\n");
}

static json_t *json_matrix(struct scope *scope, const struct shown *s)
{
    const struct matrix m = fractions_values(scope, s->m);
    if (s->is_vector) {
        return json_numbers(s->m.entries ? m.entries : NULL, m.rows);
    }
    json_t *rows = json_array();
    for (int i = 0; i < m.rows; i++) {
        json_array_append_new(rows, json_numbers(matrix_row(m, i), m.columns));
    }
    return rows;
}

static const char *meaning_text(struct scope *scope, const struct model *model, const struct matrices *m,
                                bool at_limit)
{
    const struct plan *plan = &model->plan;
    struct text text = text_new(scope);
    if (plan->solves) {
        text_add(&text, "This rule solves with the means A and b of its sums.");
    } else if (m->a.rows > model->features.count) {
        text_add(
            &text,
            "This rule learns two vectors. With u for w and then h, its expected update is u ← u + α(b − Au)%s.",
            plan->has_correction ? ", and the rows of h include η" : "");
    } else {
        text_add(&text, "The expected update is w ← w + α(b − Aw).");
    }
    if (m->formula) {
        text_add(&text, " Here %s, with D = diag(d) and γ = %s.", m->formula,
                 number_brief(text.scope, plan->settings.gamma));
    } else {
        text_add(&text,
                 " A and b are read off this rule's increments at these settings%s. TD(0) would have A = ΦᵀD(I − "
                 "γP)Φ and b = ΦᵀDr.",
                 plan->reads_alpha ? ", in the limit of small steps" : "");
    }
    text_add(&text, "%s", plan->has_target ? " They hold while the target network equals the weights." : "");
    if (plan->maximises && !plan->monte_carlo) {
        text_add(&text, " P, A and b hold while the greedy actions are those of the %s.",
                 at_limit ? "limit" : "initial weights");
    }
    return text.chars;
}

static void say_all(struct call *call, const struct model *model, const struct matrices *m)
{
    struct scope *scope = call->scope;
    const triad_problem *problem = model->plan.problem;
    const char *policy = model->plan.maximises ? "greedy" : model->evaluated == TARGET ? "target" : "behaviour";
    const struct shown all[] = {
        {"features", "Φ", "\\Phi", ", the features", m->features, true},
        {"P", "P", "P", text_format(scope, ", the %s policy's transitions from row to column, without γ", policy),
         m->p, true},
        {"d", "d", "d", ", how often each state is updated", m->d, true, true},
        {"r", "r", "r", ", the expected rewards", m->r, true, true},
        {"A", "A", "A", "", m->a},
        {"b", "b", "b", "", m->b, false, true},
        {"fixed_point", "w*", "w^*",
         m->a.rows > m->features.columns ? ", the w of the fixed point A⁻¹b" : ", the fixed point A⁻¹b",
         m->fixed_point, false, true},
        {"fixed_point_values", "Φw*", "\\Phi w^*", ", its values", m->values, true, true}};
    json_t *json = json_pack("{s:o}", "states", json_strings(scope, problem->state_names, problem->states));
    json_object_set_new(call->json, "matrices", json);
    struct text page = text_new(scope);
    text_add(&page, "%% Needs only amsmath.\n\\noindent %s: %s\n", escape(scope, LATEX, problem->title),
             escape(scope, LATEX, prose_brief(scope, &call->settings)));
    for (int s = 0; s < problem->states && problem->states <= MOST_PRINTED; s++) {
        text_add(&page, "%s%s%s",
                 s ? ", " : "\n\\noindent The states in order: ", escape(scope, LATEX, problem->state_names[s]),
                 s + 1 < problem->states ? "" : ".\n");
    }
    for (const struct shown *s = all; s < all + TRIAD_COUNT(all); s++) {
        json_object_set_new(json, s->key, json_matrix(scope, s));
        if (s->m.rows > MOST_PRINTED || s->m.columns > MOST_PRINTED) {
            say(call, "%s is %d × %d, too large to print; --json has it.", s->symbol, s->m.rows, s->m.columns);
            text_add(&page, "\n\\noindent $%s$ is $%d \\times %d$, too large to print.\n", s->latex, s->m.rows,
                     s->m.columns);
        } else if (s->m.entries) {
            say_matrix(call, model, s);
            add_latex(&page, s);
        }
    }
    result_add_file(&call->result, "matrices.tex", page.chars);
}

void say_matrices(struct call *call, const triad_analysis *analysis)
{
    struct scope *scope = call->scope;
    struct model model = *model_of(scope, call->settings);
    text_add(&call->answer, "\nThe matrices:\n");
    json_object_set_new(call->json, "matrices", json_null());
    if (plan_lacks_verdict(&model.plan)) {
        scope_fail(scope, "--matrices: there is no A or b, because %s; remove --matrices",
                   plan_lacks_verdict(&model.plan));
    }
    if (model.features.states > MOST_MATRIX_SIZE || model.features.count > MOST_MATRIX_SIZE) {
        say(call, "With %d states and %d weights they are too large to give; the limit is %d of each.",
            model.features.states, model.features.count, MOST_MATRIX_SIZE);
        return;
    }
    model.initial = analysis->limit ? analysis->limit : model.initial;
    const struct matrices m = matrices_of(scope, &model);
    say(call, "%s", meaning_text(scope, &model, &m, analysis->limit));
    say_all(call, &model, &m);
    if (!m.fixed_point.entries) {
        say(call, "A is singular, so there is no single fixed point A⁻¹b.%s",
            analysis->limit ? " The limit above is the one that is reached from these initial weights." : "");
    } else if (analysis->verdict == TRIAD_DIVERGES) {
        say(call, "The expected update does not go to this fixed point: it diverges.");
    }
}
