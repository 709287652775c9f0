/* triad list and triad show. */
#include "cli/cli.h"

#include "problem/builtin.h"
#include "problem/problem.h"

void command_list(struct session *session)
{
    struct scope *scope = session->scope;
    const struct strings names = builtin_names(scope);
    json_t *problems = json_array();
    json_t *rules = json_array();
    json_object_update_new(session->json, json_pack("{s:o,s:o}", "problems", problems, "rules", rules));

    triad_table *table = triad_table_add(session->study, "problems", "", "PROBLEM|TITLE|SOURCE");
    for (int i = 0; i < names.count; i++) {
        const triad_problem *problem = triad_study_problem(session->study, names.at[i]).problem;
        const char *cells[] = {names.at[i], problem->title,
                               problem->source ? cite_name(scope, problem->source) : "ours"};
        table_add_cells(table, (struct strings){TRIAD_COUNT(cells), (char **)cells});
        json_array_append_new(problems, json_pack("{s:s,s:s,s:s?}", "name", names.at[i], "title", problem->title,
                                                  "source", problem->source));
    }
    say_table(session, table);
    text_add(&session->answer,
             "  star, bertsekas and trading take a size, as in star-100 or trading-tiles-65.\n\n");

    table = triad_table_add(session->study, "rules", "", "RULE|TITLE|SOURCE|EQUATION");
    for (int i = 0; triad_rule_at(i).name; i++) {
        const triad_rule rule = triad_rule_at(i);
        const char *cells[] = {rule.name, rule.title ? rule.title : "",
                               rule.source ? cite_name(scope, rule.source) : "",
                               rule.equation ? rule.equation : ""};
        table_add_cells(table, (struct strings){TRIAD_COUNT(cells), (char **)cells});
        json_array_append_new(rules,
                              json_pack("{s:s,s:s?,s:s?,s:s?,s:b}", "name", rule.name, "title", rule.title,
                                        "equation", rule.equation, "source", rule.source, "control", rule.control));
    }
    say_table(session, table);
}

void command_show(struct session *session)
{
    const triad_problem *problem = session->settings.problem;
    text_put(&session->answer, problem->text, problem->text_length);
    json_t *text = json_stringn(problem->text, problem->text_length); /* none for a file in UTF-16 */
    json_object_update_new(
        session->json, json_pack("{s:o,s:o,s:f,s:i,s:i,s:o?}", "title", json_plain(session->scope, problem->title),
                                 "source", json_plain(session->scope, problem->source), "gamma", problem->gamma,
                                 "states", problem->states, "features", problem->features.count, "file", text));
}
