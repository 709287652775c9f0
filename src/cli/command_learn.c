/* triad learn. */
#include "cli/cli.h"
#include "conclude/diagnosis.h"
#include "log/learning.h"

/* A problem's other settings are about sampling it, or about rules that may not be the one chosen. */
static const triad_problem *take_problem(struct call *call)
{
    const triad_problem *problem = open_problem(call, call->options.problem);
    triad_settings defaults = triad_defaults(NULL);
    defaults.rule = problem->settings.rule;
    defaults.alpha = problem->settings.alpha;
    defaults.alpha_decay = problem->settings.alpha_decay;
    defaults.alpha_power = problem->settings.alpha_power;
    call->settings = options_apply(call->scope, &call->options, defaults);
    progress_attach(&call->settings);
    return problem;
}

static void say_how_it_was_read(struct call *call, const triad_learned *learned)
{
    json_t *names =
        learned->state_names ? json_strings(call->scope, learned->state_names, learned->count) : json_null();
    json_object_update_new(call->json,
                           json_pack("{s:I,s:I,s:o}", "breaks", (json_int_t)learned->breaks, "rows_left_out",
                                     (json_int_t)learned->rows_left_out, "state_names", names));
    if (learned->state_names) {
        say(call, "They are a table, of %s.",
            listed(call->scope, learned->state_names, learned->count, TRIAD_TRACKED));
    }
    if (learned->breaks) {
        conclude(call,
                 "The log has %s, where a row does not go on from the one before though no episode ended. "
                 "Traces and returns are cut there.",
                 counted(call->scope, learned->breaks, "break"));
    }
    if (learned->reads_next_row) {
        say(call, "The log has no column for the next state, so that is the next row's state.");
    }
    if (learned->rows_left_out) {
        conclude(call, "It leaves out %s whose next state is not in the log.",
                 counted(call->scope, learned->rows_left_out, "row"));
    }
    say_columns(call, &learned->columns, 1);
}

void command_learn(struct call *call)
{
    struct scope *scope = call->scope;
    if (call->options.changes && !call->options.problem) {
        scope_misuse(scope,
                     "--set changes a problem file, as does --features; name one with --problem, or remove it");
    }
    struct updates *updates = call->options.show_steps ? updates_new(scope, call->options.show_steps) : NULL;
    const triad_problem *problem = call->options.problem ? take_problem(call) : NULL;
    triad_settings with_problem = call->settings;
    with_problem.problem = problem;
    const triad_learned *learned =
        scope_adopt(scope, log_learn(updates, call->options.operand, with_problem, scope->error));
    if (problem && !learned->names_states) {
        scope_fail_at(scope, call->options.operand, 0,
                      "the log names no states, so --problem has no effect; remove it, or add the columns 'state' "
                      "and 'next_state'");
    }
    say_heading(call);
    problem = problem_for(scope, problem, plan_rule(scope, &with_problem)->control);
    if (problem && problem->by_state) {
        say_note(call, copies_note(scope, problem));
    }
    title_page(call, prose_path(call->options.operand), "what %s learns from this log",
               learner_words(scope, &call->settings));
    if (problem) {
        result_add_diagram(&call->result,
                           (struct diagram){"problem", escape(scope, PLAIN, problem->title), problem});
    }
    conclude(call, "After %s the weight norm is %s.%s", counted(scope, learned->transitions, "transition"),
             number_power_text(scope, learned->log10_norm),
             learned->diverged ? text_format(scope, " The run diverged%s.", or_stopped(scope, &call->settings))
                               : "");
    say(call, "Weights: %s", numbers_text(scope, learned->weights, learned->count));
    json_object_update_new(call->json,
                           json_pack("{s:I,s:o,s:o,s:o,s:b}", "transitions", (json_int_t)learned->transitions,
                                     "weights", json_numbers(learned->weights, learned->count), "second_weights",
                                     json_numbers(learned->second, learned->count), "log10_norm",
                                     json_finite(learned->log10_norm), "diverged", learned->diverged));
    say_how_it_was_read(call, learned);
    if (problem) {
        say_columns(call, problem->columns, problem->sheet_count);
    }

    const char *settings = prose_settings(scope, &(struct captioned){call->settings}, 1);
    triad_table *table = table_new(scope, "weights", text_format(scope, "The learned weights. %s", settings), NULL);
    table_column(table, "weight", learned->state_names ? "state" : "weight");
    table_column(table, "value", "value");
    for (int i = 0; i < learned->count; i++) {
        TABLE_PUT(table, cell_said(cell_weight(scope, i), learned->state_names ? learned->state_names[i] : NULL),
                  cell_number(learned->weights[i]));
    }
    result_add_table(&call->result, table);
    if (updates) {
        say_updates(call, updates);
    }
}
