/* Every rule in the registry, a new one included, and rules that break the contract. */
#include "learn/agent.h"
#include "learn/control.h"
#include "support.h"
#include "theory/field.h"

static triad_settings for_rule(int index, const char *options)
{
    const struct rule *rule = rule_at(index);
    const triad_settings s = settings_for(!rule->control ? "tests/data/episodic.yaml" : "baird-q",
                                          TEXT("rule=%s %s", rule->name, options));
    return with(s, rule->uses & USES_LAMBDA && !(rule->control && rule->control->aim == OF_BEST) &&
                           !(rule->traits & LOOKS_AHEAD)
                       ? "lambda=0.4"
                       : "");
}

TEST_EACH(a_rule_describes_itself, rule_count())
{
    const triad_rule rule = triad_rule_at(i);
    ck_assert(rule.title && rule.equation && rule.source);
    ck_assert_ptr_eq(rule_find(rule.name), rule_at(i));
}

TEST_EACH(a_run_ignores_threads_lanes_and_checkpoints, rule_count())
{
    const triad_settings s = for_rule(i, "steps=300");
    assert_same_runs(with(s, "runs=37 threads=1"), with(s, "runs=37 threads=3 checkpoints=7 record-every=1"), 0);
    assert_same_runs(with(s, "runs=37"), with(s, "runs=3"), 0);
}

/* With small steps, the mean of sampled runs follows the expected update. */
TEST_EACH(sampled_runs_follow_the_expected_update, rule_count())
{
    const struct rule *rule = rule_at(i);
    const triad_settings s = for_rule(i, rule->uses & USES_ALPHA ? "steps=4000 alpha=0.0005" : "steps=4000");
    if (plan_lacks_expectation(&model_of(scope, s)->plan)) {
        return;
    }
    const triad_curve *sampled = run(with(s, "runs=64"));
    const triad_curve *expected = run(with(s, "expected"));
    const triad_checkpoint *end = &sampled->final;
    for (int k = 0; k < sampled->weights; k++) {
        const double moved = fabs(expected->final.weights_mean[k] - expected->checkpoints->weights_mean[k]);
        ASSERT_WITHIN(end->weights_mean[k], expected->final.weights_mean[k],
                      4 * end->weights_sd[k] / 8 + 0.03 * moved + 1e-12);
    }
}

/* The textbook form multiplies two remembered values. */
static void textbook_etd(const struct learner *l, const struct step *t)
{
    const lanes followon = l->carry[0] * l->carry[1] + 1;
    for (int k = 0; k < t->n; k++) {
        l->dw[k] = t->rho * followon * t->delta * t->x[k];
    }
    l->carry[0] = t->gamma * followon;
    l->carry[1] = t->gamma * t->rho;
}

static void clipped_td(const struct learner *l, const struct step *t)
{
    for (int k = 0; k < t->n; k++) {
        l->dw[k] = t->rho * lanes_max(lanes_all(-1), lanes_min(t->delta, lanes_all(1))) * t->x[k];
    }
}

static bool keeps_contract(const struct method *method, triad_error *error)
{
    struct model model = *model_of(scope, settings_for("baird", method->carries ? "rule=etd" : ""));
    struct rule rule = *model.plan.rule;
    rule.method = method;
    model.plan.rule = &rule;
    struct agent *agent = agent_of(scope, &model);
    const struct field field = field_new(scope, &model, agent);
    struct scope *inner = scope_child(scope);
    inner->error = error;
    TRY(inner)
    {
        field_check_contract(inner, &field, agent);
    }
    return !error->status;
}

TEST_EACH(a_rule_outside_the_contract_is_refused, 2)
{
    static const struct method METHODS[] = {{textbook_etd, .carries = 2}, {clipped_td}};
    triad_error error = {0};
    ck_assert(!keeps_contract(&METHODS[i], &error));
    ASSERT_HAS(error.message, i ? "not linear in the weights" : "store their product");
}

static void from_worst_action(struct backup *b)
{
    for (int k = 0; k < b->n; k++) {
        b->room[k] = -b->w[k];
    }
    b->next = best_next_action(b, b->room);
}

TEST(a_rule_that_chooses_by_other_weights_gets_no_verdict)
{
    struct model model = *model_of(scope, settings_for("baird-q", ""));
    struct rule rule = *model.plan.rule;
    rule.control = &(struct control){OF_BEST, from_worst_action};
    model.plan.rule = &rule;
    struct agent *agent = agent_to_probe(scope, &model, true);
    agent_respond(agent, &(struct transition){1, .pi = 1, .mu = 1}, NULL, 1, NEW(scope, lanes, agent->learned));
    ck_assert(agent_chose_otherwise(agent));
}
