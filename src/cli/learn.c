/* triad learn. */
#include "cli/working.h"

void command_learn(struct call *call)
{
    struct scope *scope = call->scope;
    struct updates *updates = call->options.show_steps ? updates_new(scope, call->options.show_steps) : NULL;
    const triad_learned *learned =
        scope_adopt(scope, updates_of_log(updates, call->options.operand, call->settings, scope->error));
    say_heading(call);
    conclude(call, "After %ld transition%s the weight norm is %s.%s", learned->transitions,
             learned->transitions == 1 ? "" : "s", number_power_text(scope, learned->log10_norm),
             learned->diverged ? " The run diverged." : "");
    say(call, "Weights: %s", numbers_text(scope, learned->weights, learned->count));
    json_object_update_new(call->json,
                           json_pack("{s:I,s:o,s:o,s:o,s:b}", "transitions", (json_int_t)learned->transitions,
                                     "weights", json_numbers(learned->weights, learned->count), "second_weights",
                                     json_numbers(learned->second, learned->count), "log10_norm",
                                     json_finite(learned->log10_norm), "diverged", learned->diverged));

    const char *settings = prose_settings(scope, &(struct captioned){call->settings}, 1);
    triad_table *table =
        table_new(scope, "weights", text_format(scope, "The learned weights. %s", settings), "weight|value");
    for (int i = 0; i < learned->count; i++) {
        table_add_weight(table, i, &learned->weights[i]);
    }
    result_add_table(&call->result, table);
    if (updates) {
        say_updates(call, updates);
    }
}
