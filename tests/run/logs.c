/* Logs as people and their libraries write them. */
#include "support.h"

static const triad_learned *learn(const char *log, triad_settings settings)
{
    return KEEP(triad_learn(write_file("log.csv", log), settings, no_error));
}

/* With w = 1 and the default alpha of 0.01, each has an error of 1 at x = 1. */
static const char *const ALIKE[] = {
    "Run 3\n\nREWARD;Gamma;y1;x1;episode\n 1 ;0,5;2;1;7\n;;;;\n",
    "x0\ty0\treward\tgamma\tdone\r\n1\t2\t1\t.5\tFalse\r\n",
    "obs_0,action,reward,next_obs_0,terminated,truncated,gamma\n1,0,1,2,False,True,0.5\n",
    "observations_0,next_observations_0,actions,rewards,dones,timeouts,discount\n1,2,0,1,1.0,1.0,0.5\n",
    "t,eps_id,obs[0],new_obs[0],rewards,dones,terminateds,action_prob,gamma\n0,9,1,2,1,1,0,0.1,0.5\n",
    "\"\",\"obs.1\",\"next.obs.1\",\"Reward\",\"is_terminal\",\"gamma\"\n\"1\",1,NA,2,TRUE,0.5\n",
    "# x0 y0 reward gamma not_done\n1.0e+00 5.0e+00 2.0e+00 5.0e-01 0.0e+00\n",
    "x0,x0_next,r,gamma,target_prob,behavior_prob\nTrue,2,0.5,0.5,1,0.5\n",
    "x0,y0,r,gamma,pi,action_prob\n1,2,0.5,0.5,1,0.5\n",
    "x0,y0,r,gamma,rho,mu\n1,2,0.5,0.5,2,0.25\n",
    "x0,y0,reward,gamma,r,obs_0,next_obs_0,state\n1,2,1,0.5,7,7,7,a\n",
    "State,Action,Reward,NextState,gamma\na,go,2,end,0.5\n",
    "s,r,sp,gamma\nvery high,1.5,very\xc2\xa0high,0.5\n",
    "s,r,sp,gamma\n\"(x, y)\",1.5,\"(x,\xc2\xa0y)\",0.5\n",
    "s_t,r_t,s_t+1,gamma\n3,1.5,3.0,0.5\n",
};

TEST_EACH(another_spelling_of_a_log_gives_the_same_result, TRIAD_COUNT(ALIKE))
{
    const triad_learned *learned = learn(ALIKE[i], triad_defaults(NULL));
    ck_assert_int_eq(learned->count, 1);
    ASSERT_DIGITS(learned->weights[0], 1.01, 14);
}

static const char *const FAULTS[][4] = {
    {"x0,y0,reward,gamma\n1,2,one,0.5\n", "log.csv:2: in column 'reward', 'one' is not a number"},
    {"x0,y0,reward,gamma\n1,2,1\n", "a number is missing"},
    {"x0,y0,reward,gamma,pi\n1,2,1,0.5,1\n", "no column 'mu'"},
    {"x0,y0,reward,gamma,pi,mu\n1,2,1,0.5,1,0\n", "not swapped"},
    {"x0,x1,y0,reward,gamma\n", "same number"},
    {"x0,y0,reward,gamma\n", "no transitions"},
    {"s,r,sp,gamma\n", "no transitions"},
    {"\npos,gain,pos2\n1,2,3\n", "log.csv:2: the header has 'pos, gain, pos2'"},
    {"s0,obs_0,next_s0,reward,gamma\n", "'s0' and 'obs_0' could each be"},
    {"x0,y0,reward,gamma,terminatd\n", "did you mean 'terminated'?"},
    {"x0,y0,reward,gamma,done,truncated\n1,2,1,0.5,1,1\n", "a true end or only a time limit"},
    {"x0,y0,reward,gamma,done\n1,2,1,0.5,2\n", "neither true nor false"},
    {"x0,y0,reward,gamma,rho\n1,2,1,0.5,-1\n", "negative"},
    {"x0,y0,reward,gamma,rho\n1,2,1,0.5,2\n", "not only their ratio", "rule=tb lambda=0.5"},
    {"# x0,y0,reward,gamma\n1 2 1 0.5\n", "one cell with spaces"},
    {"obs,reward,next_obs,gamma\n0.37,1,0.41,0.5\n", "a name or a measurement"},
    {"obs,reward,next_obs,gamma\n[1 0],1,[0 1],0.5\n", "a name or a measurement"},
    {"s,r,sp,gamma\na,1,A,0.5\n", "one state or two"},
    {"s,r,sp,gamma\na,1,,0.5\n", "the state is missing"},
    {"s,r,sp,p,gamma\na,1,a,1,0.5\n", "a problem's transitions or recorded ones"},
    {"s,a,r,sp\ns1,solid,0,s9\n", "no state 's9'", "", "baird"},
    {"s,a,r,sp\ns1,1,0,s7\n", "no action '1'; it has", "", "baird"},
    {"s,r,sp\ns1,0,s7\n", "off-policy", "", "baird"},
    {"s,a,r,sp\n1,go,0,2\n", "has no actions", "rule=q", "walk-5"},
};

TEST_EACH(a_fault_in_a_log_is_named, TRIAD_COUNT(FAULTS))
{
    triad_error error = {0};
    const triad_settings s = settings_for(FAULTS[i][3], FAULTS[i][2] ? FAULTS[i][2] : "");
    ck_assert_ptr_null(triad_learn(write_file("log.csv", FAULTS[i][0]), s, &error));
    ASSERT_HAS(error.message, FAULTS[i][1]);
}

/* The first row's state is never credited with the second row's reward. */
static const struct {
    const char *log;
    int64_t breaks;
} CUT[] = {
    {"x0,x1,y0,y1,reward\n1,0,0,0,0\n0,1,0,0,1\n", 1},
    {"s,r,sp\na,0,a\nb,1,b\n", 1},
    {"s,r,sp,episode\na,0,b,1\nb,1,b,2\n", 1},
    {"s,r,sp,truncated\na,0,a,1\nb,1,b,0\n", 0},
    {"s,r,sp\na,0,end\nb,1,b\n", 0},
};

TEST_EACH(a_break_cuts_traces_and_returns, 2 * TRIAD_COUNT(CUT))
{
    const triad_settings s =
        settings_for(NULL, TEXT("gamma=0.9 alpha=0.5 weights=0 %s", i % 2 ? "lambda=1" : "n-step=2"));
    const triad_learned *learned = learn(CUT[i / 2].log, s);
    ck_assert(learned->weights[0] == 0 && learned->weights[1] == 0.5);
    ck_assert_int_eq(learned->breaks, CUT[i / 2].breaks);
}

TEST(rounding_is_no_break)
{
    ck_assert_int_eq(learn("x0,y0,r,gamma\n1,0.1,0,1\n0.10000000149,1,0,1\n", triad_defaults(NULL))->breaks, 0);
}

/* The same walk over enough states for a sparse table: by name, and as features written out. */
TEST_EACH(named_states_learn_as_their_features_do, 8)
{
    enum { STATES = 40 };
    const char *const rules[] = {"td", "tdc lambda=0.5",   "td n-step=3", "td replay=7 batch=2", "lstd",
                                 "q",  "sarsa lambda=0.5", "q replay=7"};
    const int actions = i < 5 ? 1 : 2;
    struct text named = text_new(scope);
    struct text written = text_new(scope);
    for (int row = -1; row < 5 * STATES; row++) {
        const int at[] = {row * 7 % STATES, (row + 1) * 7 % STATES};
        const char *rest = row < 0 ? "action,next_action,reward,done\n"
                                   : TEXT("%d,%d,%d,%d\n", row % 3 % 2, (row + 1) % 3 % 2, row % 5, row % 11 == 0);
        text_add(&named, "%s,%s", row < 0 ? "s,sp" : TEXT("%d,%d", at[0], at[1]), rest);
        for (int k = 0, n = STATES * actions; k < 2 * actions * n; k++) {
            const int side = k / (actions * n);
            const int action = k / n % actions;
            text_add(&written, "%s,",
                     row >= 0 ? TEXT("%d", k % n == at[side] * actions + action)
                              : TEXT("%c%s%d", "xy"[side], actions > 1 ? TEXT("a%d_", action) : "", k % n));
        }
        text_add(&written, "%s", rest);
    }
    const triad_settings s = settings_for(NULL, TEXT("gamma=0.9 rule=%s", rules[i]));
    const triad_learned *by_name = learn(named.chars, s);
    const triad_learned *by_features = learn(written.chars, s);
    ck_assert_int_eq(by_name->count, by_features->count);
    for (int k = 0; k < by_name->count; k++) {
        ASSERT_WITHIN(by_name->weights[k], by_features->weights[k], 1e-12);
    }
}

TEST(a_problem_gives_a_log_its_features_and_policies)
{
    const char *problem = "gamma: 0.5\nfeatures: {a: 1, b: 2}\nweights: 2\nterminal: goal\n"
                          "transitions: [{from: any, action: go, to: b}, {from: any, action: stop, to: goal}]\n"
                          "behaviour: {go: 1/4, stop: 3/4}\ntarget: {go: 1/2, stop: 1/2}\n";
    const triad_learned *learned = learn("s,a,r,sp\na,go,1,b\nb,stop,0,goal\n", settings_for(problem, "alpha=0.1"));
    ASSERT_DIGITS(learned->weights[0], 2.2 + 0.1 * (2.0 / 3) * -4.4 * 2, 14);
}

TEST(a_control_problem_gives_a_log_its_pairs)
{
    const char *problem = "gamma: 0.5\nfeatures: {a: {go: 1}, b: {go: 2, stay: 4}}\n"
                          "transitions: [{from: any, action: go, to: b}, {from: b, action: stay, to: b}]\n"
                          "target: {b: {go: 1/4, stay: 3/4}}\n";
    const char *const rules[] = {"q", "sarsa", "expected_sarsa"};
    const double next[] = {4, 2, 3.5};
    for (int k = 0; k < TRIAD_COUNT(rules); k++) {
        const triad_settings s = settings_for(problem, TEXT("alpha=0.1 rule=%s", rules[k]));
        ASSERT_DIGITS(learn("s,a,r,sp,ap\na,go,1,b,go\n", s)->weights[0], 1 + 0.1 * 0.5 * next[k], 14);
    }
}
