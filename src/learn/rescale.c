/* Linear updates commute with scaling by a power of two, which is exact. So a run can keep its weights near 1
 * and their exponent apart, and its curve goes on where a double would overflow or underflow. */
#include "learn/agent.h"

static const double LARGE = 0x1p200;
static const double SQUARE_OVERFLOWS = 1e150;

void agent_set_exponent(struct agent *agent, int lane, double exponent)
{
    agent->exponent[lane] = exponent;
    agent->size[lane] = times_power_of_two(1, exponent);
    /* A unit of 0 cannot overflow as weights vanish. But a nonlinear rule may measure by it, as when it clips. */
    const bool needs_unit = agent->model->rewarded || rule_has(agent->model->plan.rule, SAMPLED_ONLY);
    agent->learner.unit[lane] = needs_unit ? times_power_of_two(1, -exponent) : 0;
}

static void note_overflow(struct agent *agent, mask overflowed)
{
    const indices now = indices_all(agent->steps > 0 ? agent->steps : 1);
    agent->diverged_at = indices_select(overflowed & (agent->diverged_at == 0), now, agent->diverged_at);
}

void agent_stop(struct agent *agent, mask chosen)
{
    note_overflow(agent, chosen);
    if (!lanes_any(chosen & ~agent->stopped)) {
        return;
    }
    agent->stopped |= chosen;
    for (int i = 0; i < agent->scaled; i++) {
        agent->w[i] = lanes_select(chosen, lanes_all(NAN), agent->w[i]);
    }
}

static void rescale_lane(struct agent *agent, int lane, double size)
{
    /* Rewards set a scale of their own, so a run with rewards never magnifies its weights. */
    const double wanted = agent->exponent[lane] + fmax(ilogb(size), -1000);
    const double exponent = agent->model->rewarded ? fmax(wanted, 0) : wanted;
    const double factor = times_power_of_two(1, agent->exponent[lane] - exponent);
    for (int i = 0; i < agent->scaled; i++) {
        agent->w[i][lane] *= factor;
    }
    agent_set_exponent(agent, lane, exponent);
}

void agent_rescale(struct agent *agent, bool thorough)
{
    mask checked = indices_all(-1);
    if (agent->is_sparse && agent->is_plain && !thorough) {
        checked = (agent->recent_error > LARGE) | (agent->recent_error * agent->size == INFINITY);
        checked &= (agent->recent_error > LARGE) | (agent->diverged_at == 0);
        agent->recent_error = lanes_all(0);
        if (!lanes_any(checked)) {
            return;
        }
    }
    lanes largest = {0};
    lanes nan_if_any = {0};
    for (int i = 0; i < agent->scaled; i++) {
        largest = lanes_max(lanes_abs(agent->w[i]), largest);
        nan_if_any += 0 * agent->w[i];
    }
    const lanes size = largest + nan_if_any;
    const mask unusual = checked & ~((size < LARGE) & (size > 1 / LARGE) & (size * agent->size < INFINITY));
    if (!lanes_any(unusual)) {
        return;
    }
    agent_stop(agent, checked & ~(size < (agent->rescales ? INFINITY : SQUARE_OVERFLOWS)));
    note_overflow(agent, checked & (size * agent->size == INFINITY));
    for (int lane = 0; lane < LANES && agent->rescales; lane++) {
        const double s = size[lane];
        if (unusual[lane] && isfinite(s) && s > 0 && (s >= LARGE || s <= 1 / LARGE)) {
            rescale_lane(agent, lane, s);
        }
    }
}
