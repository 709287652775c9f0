#include "learn/agent.h"
#include "support.h"

static const char *const MODELS[][2] = {{"baird", "network=16,16"},
                                        {"baird", "network=5,3,4 activation=tanh"},
                                        {"walk-dependent", "network=1 activation=tanh"},
                                        {"spiral", "weights=3.7"}};

TEST_EACH(the_gradient_matches_finite_differences, TRIAD_COUNT(MODELS))
{
    const struct model *model = model_of(scope, settings_for(MODELS[i][0], MODELS[i][1]));
    const struct approximator *a = &model->approximator;
    const struct agent *agent = agent_of(scope, model);
    lanes *gradient = NEW(scope, lanes, a->weights);
    for (int k = 0; k < a->weights; k++) {
        agent->w[k] += 0.01 * sin(k); /* off the kinks that zero biases sit on */
    }
    for (int state = 0; state < model->features.states; state++) {
        a->evaluate(a, agent->w, indices_all(state), gradient, agent->scratch);
        for (int k = 0; k < a->weights; k++) {
            const lanes kept = agent->w[k];
            agent->w[k] = kept + 1e-6;
            const double above = a->evaluate(a, agent->w, indices_all(state), NULL, agent->scratch)[0];
            agent->w[k] = kept - 1e-6;
            const double below = a->evaluate(a, agent->w, indices_all(state), NULL, agent->scratch)[0];
            agent->w[k] = kept;
            ASSERT_WITHIN(gradient[k][0], (above - below) / 2e-6, 1e-7);
        }
    }
}

TEST(a_network_is_the_formula_that_it_claims)
{
    const double w[] = {2, -1, -3, 0.5, 4, 5, 0.25}; /* two hidden units, each with its bias, then the output */
    const triad_values *relu = KEEP(triad_evaluate(settings_for("theta-2theta", "network=2"), w, no_error));
    const triad_values *smooth =
        KEEP(triad_evaluate(settings_for("theta-2theta", "network=2 activation=tanh"), w, no_error));
    ASSERT_DIGITS(relu->estimate[1], 4 * 3 + 0.25, 14);
    ASSERT_DIGITS(smooth->estimate[1], 4 * tanh(3) + 5 * tanh(-5.5) + 0.25, 13);
}
