/* Every fact about every setting: the fixed ones, and then the parameters that rules declare. */
#include "settings/settings.h"

static const char *lacks_decay(const triad_settings *s)
{
    return isfinite(s->alpha_decay) ? NULL : "--alpha-decay";
}

static const char *lacks_replay(const triad_settings *s)
{
    return s->replay ? NULL : "--replay";
}

static const char *lacks_priority(const triad_settings *s)
{
    return s->replay && s->priority > 0 ? NULL : "--replay and --priority";
}

static const char *lacks_network(const triad_settings *s)
{
    return s->network ? NULL : "--network";
}

static const char *lacks_nonlinearity(const triad_settings *s)
{
    return s->network || settings_are_curved(s) ? NULL : "a nonlinear approximator";
}

static const char *lacks_episodes(const triad_settings *s)
{
    return s->episodes ? NULL : "--episodes";
}

static const char MOVING_TARGET[] = "it is not derived for a frozen target";
static const char NO_STEP_SIZE[] = "it has no step size";
static const char NO_STEPS[] = "it solves for all its data at once";

#define AT(field) offsetof(triad_settings, field)

// clang-format off
static struct setting table[MOST_SETTINGS + 1] = {
    {.name = "rule", .symbol = "rule", .offset = AT(rule), .kind = TEXT,
     .role = ROLE_UPDATE, .facts = NEVER_LISTED,
     .group = HELP_FIRST, .argument = "NAME", .help = "the update rule; 'triad list' names them (td)"},
    {.name = "alpha", .symbol = "α", .words = "step size α", .offset = AT(alpha), .kind = REAL,
     .standard = 0.01, .low = 0, .high = 1e100, .slider = {1e-5, 1},
     .role = ROLE_UPDATE, .needs = USES_ALPHA, .facts = PER_LANE | ALWAYS_NAMED,
     .group = HELP_FIRST, .argument = "A", .help = "step size (0.01)"},
    {.name = "alpha-decay", .symbol = "α decay τ", .words = "α's decay time τ", .offset = AT(alpha_decay),
     .kind = REAL,
     .standard = INFINITY, .low = 0.001, .high = 1e100, .slider = {1, 1e6},
     .role = ROLE_UPDATE, .needs = USES_ALPHA, .facts = PER_LANE | MAY_BE_INFINITE, .why_unused = NO_STEP_SIZE,
     .group = HELP_RULE, .argument = "TAU", .help = "update t has the step size alpha / (1 + t/TAU)^P (inf)"},
    {.name = "alpha-power", .symbol = "α power p", .words = "α's decay power p",
     .offset = AT(alpha_power), .kind = REAL,
     .standard = 1, .low = 0, .high = 10,
     .role = ROLE_UPDATE, .needs = USES_ALPHA, .facts = PER_LANE, .lacks = lacks_decay, .why_unused = NO_STEP_SIZE,
     .group = HELP_RULE, .argument = "P", .help = "the power in --alpha-decay (1)"},
    {.name = "lambda", .symbol = "λ", .words = "trace decay λ", .offset = AT(lambda), .kind = REAL,
     .standard = 0, .low = 0, .high = 1,
     .role = ROLE_UPDATE, .needs = USES_LAMBDA, .facts = PER_LANE,
     .group = HELP_RULE, .argument = "L", .help = "trace decay (0)",
     .dial = {.order = 2, .kind = DIAL_FRACTION, .topic = "eligibility traces"}},
    {.name = "eta", .symbol = "η", .words = "second step size ÷ α", .offset = AT(eta), .kind = REAL,
     .standard = 1, .low = 0, .high = 1e100, .slider = {0.01, 100},
     .role = ROLE_UPDATE, .needs = USES_ETA, .facts = PER_LANE,
     .group = HELP_RULE, .argument = "E", .help = "the second step size is eta * alpha (1)"},
    {.name = "beta", .symbol = "β", .words = "regulariser or follow-on decay β", .offset = AT(beta), .kind = REAL,
     .standard = NAN, .low = 0, .high = 1e100,
     .role = ROLE_UPDATE, .needs = USES_BETA, .facts = PER_LANE,
     .group = HELP_RULE, .argument = "B", .help = "regulariser or follow-on decay (the rule's own)",
     .dial = {.order = 9, .kind = DIAL_DECAY, .topic = "the rule's β"}},
    {.name = "optimizer", .symbol = "optimizer", .offset = AT(optimizer), .kind = TEXT,
     .choices = "sgd|adagrad|adam",
     .role = ROLE_UPDATE, .needs = USES_STEPS, .why_unused = NO_STEPS,
     .group = HELP_STABILISERS, .help = "how increments become steps"},
    {.name = "gamma", .symbol = "γ", .words = "discount γ", .offset = AT(gamma), .kind = REAL,
     .standard = NAN, .low = 0, .high = 1,
     .role = ROLE_UPDATE, .facts = ALWAYS_NAMED,
     .group = HELP_PROBLEM, .argument = "G", .help = "discount (the problem's)",
     .dial = {.order = 1, .kind = DIAL_FRACTION, .topic = "the discount"}},
    {.name = "weights", .symbol = "weights", .words = "initial weights", .offset = AT(weights), .kind = TEXT,
     .role = ROLE_UPDATE,
     .group = HELP_PROBLEM, .argument = "W1,W2,...", .help = "initial weights (the problem's)"},
    {.name = "n-step", .symbol = "n", .words = "steps before bootstrapping", .offset = AT(n_step), .kind = REAL,
     .standard = 1, .low = 1, .high = 1e6, .slider = {1, 100},
     .role = ROLE_UPDATE, .facts = MAY_BE_INFINITE | WHOLE_IF_FINITE,
     .group = HELP_PROBLEM, .argument = "N|inf", .help = "bootstrap after N steps; inf is Monte Carlo (1)",
     .dial = {.order = 3, .kind = DIAL_RETURN, .topic = "n-step returns"}},
    {.name = "on-policy", .symbol = "on-policy κ", .words = "chance of following the target policy, κ",
     .offset = AT(on_policy), .kind = REAL,
     .standard = 0, .low = 0, .high = 1, .bare = "gamma",
     .role = ROLE_SWITCH,
     .group = HELP_PROBLEM, .argument = "KAPPA", .help = "update states as the target visits them (gamma, if no value)",
     .dial = {.order = 4, .kind = DIAL_FRACTION, .topic = "partly on-policy updates"}},
    {.name = "tabular", .symbol = "tabular", .words = "share of a table in the features",
     .offset = AT(tabular), .kind = REAL,
     .standard = 0, .low = 0, .high = 1, .bare = "1",
     .role = ROLE_SWITCH,
     .group = HELP_PROBLEM, .argument = "SHARE", .help = "blend the features with a table (a whole table, if no value)",
     .dial = {.order = 5, .kind = DIAL_FRACTION, .topic = "partly tabular features"}},
    {.name = "sampler", .symbol = "sampler", .offset = AT(sampler), .kind = TEXT,
     .choices = "auto|trajectory|rollout|cyclic|batch",
     .role = ROLE_UPDATE, .facts = NEVER_LISTED,
     .group = HELP_RUNS, .help = "where updates come from"},
    {.name = "expected", .symbol = "expected", .offset = AT(expected), .kind = FLAG,
     .bare = "true",
     .role = ROLE_UPDATE, .facts = NEVER_LISTED,
     .group = HELP_RUNS, .help = "apply the exact expected update, not samples"},
    {.name = "epsilon", .symbol = "ε", .words = "exploration ε", .offset = AT(epsilon), .kind = REAL,
     .standard = NAN, .low = 0, .high = 1,
     .role = ROLE_UPDATE, .needs = USES_EPSILON, .why_unused = "it has no action values to be greedy for",
     .replaces = "behaviour",
     .group = HELP_PROBLEM, .argument = "E|none", .help = "behave epsilon-greedily, or as the problem's behaviour does (none)"},
    {.name = "target-period", .symbol = "target period", .words = "steps between target network copies",
     .offset = AT(target_period), .kind = COUNT,
     .standard = 1, .low = 1, .high = 1e9, .slider = {1, 1e4},
     .role = ROLE_UPDATE, .needs = USES_TARGET, .why_unused = MOVING_TARGET,
     .group = HELP_STABILISERS, .argument = "K", .help = "bootstrap from a copy made every K updates (1)",
     .dial = {.order = 7, .kind = DIAL_PERIOD, .topic = "a target network"}},
    {.name = "target-rate", .symbol = "target rate", .words = "target network's rate", .offset = AT(target_rate),
     .kind = REAL,
     .standard = 1, .low = 1e-100, .high = 1, .slider = {1e-4, 1},
     .role = ROLE_UPDATE, .needs = USES_TARGET, .facts = PER_LANE, .why_unused = MOVING_TARGET,
     .group = HELP_STABILISERS, .argument = "TAU", .help = "bootstrap from a Polyak average (1)"},
    {.name = "replay", .symbol = "replay", .words = "replay buffer", .offset = AT(replay), .kind = COUNT,
     .standard = 0, .low = 0, .high = 1e6, .slider = {1, 1e4},
     .role = ROLE_UPDATE, .needs = USES_STEPS, .why_unused = NO_STEPS,
     .group = HELP_STABILISERS, .argument = "SIZE", .help = "learn from a buffer of recent transitions (0)"},
    {.name = "batch", .symbol = "batch", .words = "replayed transitions in an update", .offset = AT(batch),
     .kind = COUNT,
     .standard = 1, .low = 1, .high = 1e4, .slider = {1, 100},
     .role = ROLE_UPDATE, .needs = USES_STEPS, .lacks = lacks_replay, .why_unused = NO_STEPS,
     .group = HELP_STABILISERS, .argument = "M", .help = "replayed transitions averaged in an update (1)"},
    {.name = "priority", .symbol = "priority", .words = "power of the replay priorities", .offset = AT(priority),
     .kind = REAL,
     .standard = 0, .low = 0, .high = 1,
     .role = ROLE_UPDATE, .needs = USES_STEPS, .lacks = lacks_replay, .why_unused = NO_STEPS,
     .group = HELP_STABILISERS, .argument = "A", .help = "replay in proportion to |error|^A (0)"},
    {.name = "priority-correction", .symbol = "priority correction", .offset = AT(priority_correction),
     .kind = REAL,
     .standard = 1, .low = 0, .high = 1,
     .role = ROLE_UPDATE, .needs = USES_STEPS, .lacks = lacks_priority, .why_unused = NO_STEPS,
     .group = HELP_STABILISERS, .argument = "B", .help = "how far to undo the priorities' bias (1)"},
    {.name = "l2", .symbol = "L2 decay", .words = "L2 weight decay", .offset = AT(l2), .kind = REAL,
     .standard = 0, .low = 0, .high = 1e100, .slider = {0.001, 10},
     .role = ROLE_UPDATE, .needs = USES_STEPS, .facts = PER_LANE, .why_unused = NO_STEPS,
     .group = HELP_STABILISERS, .argument = "K", .help = "weight decay (0)",
     .dial = {.order = 6, .kind = DIAL_DECAY, .topic = "weight decay"}},
    {.name = "mix", .symbol = "residual mix", .words = "share of residual gradient", .offset = AT(mix),
     .kind = REAL,
     .standard = NAN, .low = 0, .high = 1,
     .role = ROLE_UPDATE, .needs = USES_PARAMETER, .facts = PER_LANE,
     .group = HELP_RULE, .argument = "PHI", .help = "residual-gradient weight: 0 is TD, 1 double sampling",
     .dial = {.order = 8, .kind = DIAL_FRACTION, .topic = "some residual gradient"}},
    {.name = "approximator", .symbol = "approximator", .offset = AT(approximator), .kind = TEXT,
     .choices = "linear|spiral|offset",
     .role = ROLE_UPDATE,
     .group = HELP_PROBLEM, .help = "how features become values"},
    {.name = "network", .symbol = "network", .words = "hidden units", .offset = AT(network), .kind = TEXT,
     .role = ROLE_UPDATE,
     .group = HELP_PROBLEM, .argument = "16,16", .help = "use a network with these hidden layers"},
    {.name = "activation", .symbol = "activation", .offset = AT(activation), .kind = TEXT,
     .choices = "relu|tanh",
     .role = ROLE_UPDATE, .lacks = lacks_network,
     .group = HELP_PROBLEM, .help = "the network's activation"},
    {.name = "layer-norm", .symbol = "layer normalisation", .offset = AT(layer_norm), .kind = FLAG,
     .bare = "true",
     .role = ROLE_UPDATE, .lacks = lacks_network,
     .group = HELP_PROBLEM, .help = "normalise each hidden layer before its activation"},
    {.name = "cap", .symbol = "cap", .words = "runs stop at the value", .offset = AT(cap), .kind = REAL,
     .standard = 1e8, .low = 1e-100, .high = 1e100,
     .role = ROLE_UPDATE, .lacks = lacks_nonlinearity,
     .group = HELP_PROBLEM, .argument = "V", .help = "stop a nonlinear run once a value passes V (1e8)"},
    {.name = "steps", .symbol = "steps", .offset = AT(steps), .kind = COUNT,
     .standard = 1000, .low = 1, .high = 1e12, .slider = {10, 1e6},
     .role = ROLE_LENGTH, .facts = ALWAYS_NAMED,
     .group = HELP_FIRST, .argument = "N", .help = "updates in a run (1000)"},
    {.name = "episodes", .symbol = "episodes", .offset = AT(episodes), .kind = COUNT,
     .standard = 0, .low = 0, .high = 1e9, .slider = {1, 1e4},
     .role = ROLE_LENGTH,
     .group = HELP_FIRST, .argument = "N", .help = "episodes in a run, in place of --steps"},
    {.name = "episode-limit", .symbol = "episode limit", .words = "most steps in an episode",
     .offset = AT(episode_limit), .kind = COUNT,
     .standard = 0, .low = 0, .high = 1e6,
     .role = ROLE_LENGTH, .lacks = lacks_episodes,
     .group = HELP_RUNS, .argument = "K", .help = "end an episode after K steps (10000 or more)"},
    {.name = "runs", .symbol = "runs", .offset = AT(runs), .kind = COUNT,
     .standard = 100, .low = 1, .high = 1e7, .slider = {1, 1000},
     .role = ROLE_LENGTH, .facts = ALWAYS_NAMED | ONLY_SAMPLED,
     .group = HELP_RUNS, .argument = "N", .help = "independent runs (100)"},
    {.name = "seed", .symbol = "seed", .offset = AT(seed), .kind = COUNT,
     .standard = 1, .low = 0, .high = 0x1p53 - 1,
     .role = ROLE_SEED, .facts = ALWAYS_NAMED | ONLY_SAMPLED,
     .group = HELP_RUNS, .argument = "N", .help = "random seed (1)"},
    {.name = "threads", .symbol = "threads", .offset = AT(threads), .kind = COUNT,
     .standard = 0, .low = 0, .high = 256,
     .role = ROLE_MACHINE,
     .group = HELP_RUNS, .argument = "N", .help = "threads; 0 is all cores (0)"},
    {.name = "record-every", .symbol = "record-every", .words = "steps between measurements",
     .offset = AT(record_every), .kind = COUNT,
     .standard = 0, .low = 0, .high = 1e12,
     .role = ROLE_RECORDING,
     .group = HELP_RUNS, .argument = "K", .help = "spacing of the errors that auc averages (steps / 100)"},
    {.name = "checkpoints", .symbol = "checkpoints", .offset = AT(checkpoints), .kind = COUNT,
     .standard = 100, .low = 0, .high = 1e4,
     .role = ROLE_CURVE,
     .group = HELP_OUTPUT, .argument = "N", .help = "points on a curve (100)"},
    {.name = "log-time", .symbol = "log-time", .offset = AT(log_time), .kind = FLAG,
     .bare = "true",
     .role = ROLE_CURVE,
     .group = HELP_OUTPUT, .help = "space the checkpoints logarithmically"},
};
// clang-format on

static struct setting *row_named(const char *name)
{
    struct setting *row = table;
    while (row->name && !name_equal(name, row->name)) {
        row++;
    }
    return row;
}

/* Each rule checks its own range, since rules may share a name. */
void settings_add_parameter(const struct parameter *p, const char *rule)
{
    enum { ROOM = TRIAD_COUNT(((triad_settings *)0)->parameters), FIRST_DIAL = 10, LONGEST_TEXT = 160 };
    static char symbols[ROOM][LONGEST_TEXT];
    static char helps[ROOM][LONGEST_TEXT];
    static int used;
    struct setting *row = row_named(p->name);
    if (row->name || used == ROOM) {
        return;
    }
    snprintf(symbols[used], LONGEST_TEXT, "%s%s%s", p->name, p->symbol ? " " : "", p->symbol ? p->symbol : "");
    snprintf(helps[used], LONGEST_TEXT, "%s, for %s (%g)", p->help ? p->help : "a parameter", rule, p->standard);
    *row = (struct setting){.name = p->name,
                            .symbol = symbols[used],
                            .offset = AT(parameters) + (size_t)used * sizeof(double),
                            .kind = REAL,
                            .standard = NAN,
                            .low = -1e100,
                            .high = 1e100,
                            .role = ROLE_UPDATE,
                            .needs = USES_PARAMETER,
                            .facts = PER_LANE,
                            .group = HELP_RULE,
                            .argument = "X",
                            .help = helps[used],
                            .dial = {.order = FIRST_DIAL + used, .kind = DIAL_DECAY, .topic = symbols[used]}};
    used++;
}

const struct setting *settings_table(void)
{
    return table;
}

const struct setting *setting_named(const char *name)
{
    const struct setting *setting = row_named(name_equal(name, "optimiser") ? "optimizer" : name);
    return setting->name ? setting : NULL;
}
