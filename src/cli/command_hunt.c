/* triad hunt. */
#include "cli/cli.h"

void command_hunt(struct call *call)
{
    struct scope *scope = call->scope;
    const triad_find *find = scope_adopt(scope, triad_hunt(call->settings, call->options.tries, scope->error));
    json_object_update_new(call->json,
                           json_pack("{s:b,s:I,s:I,s:s?,s:o,s:o}", "found", find->text != NULL, "tried",
                                     (json_int_t)find->tried, "unconfirmed", (json_int_t)find->unconfirmed,
                                     "problem", find->text, "margin", json_finite(find->text ? find->margin : NAN),
                                     "simulated_growth", json_finite(find->text ? find->simulated.rate : NAN)));
    const char *learner = learner_words(scope, &call->settings);
    title_page(call, "A hunt", "random problems on which %s diverges", learner);
    if (!find->text) {
        const char *tried = counted(scope, find->tried, "problem");
        if (find->unconfirmed) {
            conclude(call,
                     "Tried %s. The expected update diverged on %" PRId64
                     ", but too slowly for sampled runs to confirm it.",
                     tried, find->unconfirmed);
        } else {
            conclude(call, "Tried %s, and none diverged.", tried);
        }
        return;
    }
    /* The answer is a problem file, so what else there is to say is a comment. */
    struct result *result = &call->result;
    text_add(&call->answer, "# Found after %" PRId64 " tries, then simplified, and confirmed by simulation.\n%s",
             find->tried, find->text);
    if (call->options.out) {
        const triad_settings own = triad_defaults(find->problem);
        const triad_curve *curve = scope_adopt(scope, triad_run(own, scope->error));
        const triad_sweep_result *run = single_point(scope, curve, conclusion_in(scope, own, NULL, NULL));
        text_add(&result->finding,
                 "Random problem number %s made %s diverge. It was then simplified to the one drawn here, and "
                 "confirmed by simulation. %s",
                 number_counted(scope, (double)find->tried), learner, run->points->conclusion->text);
        result_add_diagram(result,
                           (struct diagram){"problem", escape(scope, PLAIN, find->problem->title), find->problem});
        result_add_file(result, "problem.yaml", find->text);
        result_add_run(result, own, curve);
        result_add_figure(result, comparison_figure(scope, run, &NORM_AND_ERROR,
                                                    comparison_expected(scope, run, &NORM_AND_ERROR)));
    }
}
