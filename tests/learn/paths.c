/* The kernel, the general step and the sparse step are one rule, for every rule in the registry. */
#include "learn/agent.h"
#include "learn/rule.h"
#include "run/sampler.h"
#include "support.h"

enum { STEPS = 5 * RESCALE_EVERY };

static const lanes *weights_after(const struct model *model, bool allows_kernel)
{
    struct agent *agent = agent_of(scope, model);
    struct sampler sampler = sampler_new(tables_new(scope, model), indices_all(0), LANES);
    struct sample *samples = sampler_room(scope, model);
    agent->has_kernel &= allows_kernel;
    while (agent->steps < STEPS) {
        sampler_draw(&sampler, samples, RESCALE_EVERY);
        agent_learn(agent, samples, RESCALE_EVERY, NULL);
    }
    return agent->w;
}

static void assert_same_weights(const struct model *model, const lanes *a, const lanes *b)
{
    double moved = 0;
    for (int k = 0; k < model->approximator.weights; k++) {
        ASSERT_WITHIN(a[k][0], b[k][0], 1e-11 * (1 + fabs(b[k][0])));
        moved += fabs(b[k][0] - model->initial[k]);
    }
    ck_assert(moved > 1e-4 || model->plan.solves);
}

TEST_EACH(the_kernel_and_the_general_step_agree, 2 * rule_count())
{
    const struct rule *rule = rule_at(i / 2);
    const char *lambda = i % 2 && rule->uses & USES_LAMBDA ? "lambda=0.6" : "";
    const struct model *model = model_of(scope, settings_for(rule->control ? "baird-q" : "tests/data/episodic.yaml",
                                                             TEXT("rule=%s %s", rule->name, lambda)));
    assert_same_weights(model, weights_after(model, true), weights_after(model, false));
}

static const char *sparse_problem(bool control)
{
    struct text file = text_new(scope);
    text_add(&file, "gamma: 0.9\nfeatures:\n");
    for (int s = 0; s < 24; s++) { /* neighbours share a feature, so one weight is touched twice */
        const char *row = TEXT("{x%d: 1, x%d: 0.5}", s + 1, s + 2);
        text_add(&file, "  s%d: %s\n", s, control ? TEXT("{a: %s, b: {x%d: 2}}", row, s + 1) : row);
    }
    text_add(&file, "transitions:\n");
    for (int s = 0; s < 24; s++) {
        text_add(&file, "- {from: s%d, action: a, to: s%d, reward: 1}\n- {from: s%d, action: b, to: [s%d, s0]}\n",
                 s, (s + 1) % 24, s, (s + 5) % 23 + 1);
    }
    text_add(&file, "target: {a: 0.8, b: 0.2}\n");
    return file.chars;
}

TEST_EACH(a_local_rule_may_see_only_the_weights_that_it_touches, rule_count())
{
    const struct model *model =
        model_of(scope, settings_for(sparse_problem(rule_at(i)->control), TEXT("rule=%s", rule_at(i)->name)));
    struct model dense = *model;
    struct rule unaware = *rule_at(i);
    unaware.traits &= ~(unsigned)LOCAL;
    dense.plan.rule = &unaware;
    ck_assert(agent_of(scope, model)->is_sparse == ((rule_at(i)->traits & LOCAL) != 0));
    assert_same_weights(model, weights_after(model, true), weights_after(&dense, true));
}
