/* Problem files as people type and save them. */
#include "support.h"

#define FEATURES "features:\n  a: [1, 0.5]\n  b: [2, -1]\n"
#define MOVES                                                                                                      \
    "transitions:\n  - {from: any, action: stay, to: a, reward: 0.01}\n  - {from: any, action: go, to: [b, "       \
    "end]}\n"
#define POLICIES "behaviour: {stay: 6/7, go: 1/7}\ntarget: {go: 1}\n"
#define CLEAN "gamma: 0.9\n" FEATURES MOVES POLICIES

static triad_settings from_file(const char *text)
{
    return settings_for(write_file("problem.yaml", text), "runs=3 steps=200 lambda=0.5 rule=htd");
}

static const char *const ALIKE[] = {
    "\xef\xbb\xbfgamma: 0.9\r\nfeatures:\r\n  a: [1, 0.5]\r\n  b: [2, -1]\r\n" MOVES POLICIES,
    "GAMMA: 9E-1 # a comment\n\n\nFeatures:\n  a: [1., .5]\n  b: [4/2, −1]\n" MOVES
    "Behavior: {stay: 6 / 7, go: 1 / 7}\nTarget: go\n",
    "gamma: 90%\nfeatures: {a: {x1: 1, x2: 0.5}, b: {x2: -1, x1: 2}}\n" MOVES POLICIES,
    "gamma: 0.9\nfeatures: {1: [1, 0.5], no: [2, -1]}\ntransitions: [{from: any, action: stay, to: 1, reward: "
    "1E-2}, {from: any, action: go, to: [no, end]}]\n" POLICIES,
    "gamma: 0.9\nfeatures: {très bas: [1, 0.5], État 2: [2, -1]}\ntransitions: [{from: any, action: stay, to: très "
    "bas, reward: 0.01}, {from: any, action: go, to: [État 2, END]}]\n" POLICIES,
    "{\"gamma\":0.9,\"features\":{\"a\":[1,0.5],\"b\":[2,-1]},\"transitions\":[{\"from\":\"any\",\"action\":"
    "\"stay\",\"to\":\"a\",\"reward\":0.01},"
    "{\"from\":\"any\",\"action\":\"go\",\"to\":[\"b\",\"end\"]}],\"behaviour\":{\"stay\":\"6/7\",\"go\":\"1/"
    "7\"},\"target\":{\"go\":1.0}}",
    "{\"gamma\": 0.9, \"features\": {\"\\ud83d\\ude00 \\u00e9\": [1, 0.5], \"\\\\ud83d\\\\ude00\": [2, -1]},\n"
    "transitions: [{from: any, action: stay, to: 😀 é, reward: 0.01},\n"
    "{from: any, action: go, to: [\"\\\\ud83d\\\\ude00\", end]}], behaviour: {stay: 6/7, go: 1/7}, target: go}",
    "gamma: 0.9\n" FEATURES "transitions:\n  - {from: a, action: stay, to: A, reward: 0.01}\n"
    "  - {from: B, action: Stay, to: a, reward: 0.01}\n  - {from: any, action: GO, to: [b, end]}\n" POLICIES,
    "gamma: 0.9\nfeatures: {0: [true, 0.5], 1.0: [2, -1]}\ntransitions: [{from: any, action: stay, to: 0.0, "
    "reward: "
    "0.01}, {from: any, action: go, to: [1, end]}]\n" POLICIES,
    "gamma: 0.9\n" FEATURES "transitions:\n  - &first {from: any, action: stay, to: a, reward: 0.01}\n"
    "  - {action: go, <<: *first, to: [b, end], reward: 0}\n" POLICIES,
    "\xef\xbb\xbf\n{\"title\": \"\\ud83d\\ude00\", gamma: 0.9, features: {a: [1, 0.5], b: [2, -1]}, transitions: "
    "[{from: any, action: stay, to: a, reward: 0.01}, {from: any, action: go, to: [b, end]}], "
    "behaviour: {stay: 6/7, go: 1/7}, target: go}",
    "gamma: 0.9\nterminal: [goal]\n" FEATURES "  goal: [3, 3]\ntransitions:\n"
    "  - {from: any, action: stay, to: a, reward: 0.01}\n  - {from: any, action: go, to: [b, Goal]}\n"
    "  - {from: goal, action: stay, to: goal, reward: 9}\n"
    "behaviour: {goal: stay, any: {stay: 6/7, go: 1/7}}\ntarget: go\n",
    "discount: 0.9\n" FEATURES "transitions:\n  - {state: any, a: stay, next: a, prob: 1, r: 0.01}\n"
    "  - {s: any, action: go, next_state: b, p: 0.5, done: false}\n  - {s: any, action: go, sp: a, p: 0.5, done: "
    "true}\n" POLICIES,
    "gamma: 0.9\nfeatures: {'(0, 1)': [1, 0.5], '(1, 1)': [2, -1]}\ntransitions: [{from: any, action: stay, to: "
    "'(0,1)', "
    "reward: 0.01}, {from: any, action: go, to: ['( 1,1 )', end]}]\n" POLICIES,
    "---\n" POLICIES MOVES FEATURES "gamma:\t0.9\n...\n",
    "gamma: 0.9\n" FEATURES MOVES
    "behaviour: {a: &same {stay: 6/7, go: 1/7}, b: *same}\ntarget: {any: {go: 1, stay: 0}}\n",
};

TEST_EACH(another_spelling_gives_the_same_result, TRIAD_COUNT(ALIKE))
{
    assert_same_runs(from_file(CLEAN), from_file(ALIKE[i]), 0);
}

static const char *const FAULTS[][2] = {
    {"gamma: 0.9\nfeatures:\n\ta: [1]\n",
     ":3: found character that cannot start any token; indent with spaces, not tabs"},
    {"gamma: 0.9\nfeatures:\n  a: [1 2 3]\n" MOVES, ":3: for a feature, '1 2 3' is not a number; put commas"},
    {"```yaml\n" CLEAN "```\n", ":1: found character that cannot start any token; remove the ``` lines"},
    {"gamma: 0,99\n" FEATURES MOVES, ":1: for gamma, '0,99' is not a number; write a decimal point"},
    {"gamma: 0.9\nfeatures:\n  a: [0,5, 1]\n" MOVES, ":3: '0,5' could be two numbers"},
    {"gamma: 0.9\n" FEATURES MOVES "behaviour: {stay: 0,5, go: 0,5}\n", "decimal comma"},
    {"gamma:0.9\n" FEATURES MOVES, "space after every colon"},
    {"gamma: 0.9\n" FEATURES MOVES "target: {go:1}\n", "space after"},
    {"gamma:\xc2\xa0"
     "0.9\n" FEATURES MOVES,
     "ordinary space"},
    {"gamma: 0.9\nfeatures:\n  a: [–1]\n" MOVES, "retype the minus sign"},
    {"gamma: 0.9\nfeatures:\n  a:\n    -1\n    -2\n" MOVES, "is not a number"},
    {CLEAN "title: TD: off\n", "quote text that holds a colon"},
    {CLEAN "title: \"C:\\Users\"\n", "single quotes"},
    {CLEAN "# caf\xe9\n", ":10: this is not UTF-8"},
    {CLEAN "gama: 1\n", ":10: unknown key 'gama'; did you mean 'gamma'?"},
    {CLEAN "Gamma: 1\n", ":10: the key 'gamma' is repeated from line 1"},
    {CLEAN "settings: {alhpa: 1}\n", ":10: there is no setting 'alhpa'; did you mean 'alpha'?"},
    {CLEAN "weights: [1, 2, 3]\n", "3 weights but 2 features"},
    {CLEAN "start: {a: 0.5, b: 0.6}\n", "adds up to 1.1"},
    {CLEAN "start: c\n", "no state 'c'"},
    {CLEAN "---\ngamma: 1\n", "second document"},
    {CLEAN "weights: !!python/tuple [1, 2]\n", "tags"},
    {CLEAN "weights: &w [*w]\n", "inside its own anchor"},
    {CLEAN "weights: [[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[\n", "32 levels"},
    {"gamma: 1.5\n" FEATURES MOVES, "from 0 to 1"},
    {"gamma: 0.9\n" FEATURES, "'transitions' is missing"},
    {"gamma: 0.9\n" FEATURES "  c: [1]\n" MOVES, ":5: state 'c' has 1 features"},
    {"gamma: 0.9\n" FEATURES "  a: [1, 1]\n" MOVES, ":5: state 'a' is repeated"},
    {"gamma: 0.9\n" FEATURES "transitions:\n  - {from: a, to: b}\n", ":4: state 'b' has no way out"},
    {"gamma: 0.9\n" FEATURES "transitions:\n  - {from: any, to: b}\n  - {from: b, to: a, probability: 0.5}\n",
     ":7: the probabilities from state 'b' add up to 1.5"},
    {"gamma: 0.9\n" FEATURES MOVES "behaviour: {go: 1}\ntarget: {stay: 6/7, go: 1/7}\n",
     ":9: in state 'a' the target takes 'stay' but the behaviour never does"},
    {CLEAN "terminal: c\n", ":10: no transition leads to the terminal state 'c'"},
    {CLEAN "terminal: b\nstart: b\n", "'b' is terminal"},
    {"gamma: 0.9\nterminal: b\ntransitions: [{from: a, to: any}]\n", "terminal states or not"},
    {"gamma: 0.9\ntransitions: [{from: a, to: b}]\n", "'terminal: [b]'"},
    {"gamma: 0.9\ntransitions: [{from: a, to: A}]\n", "one state or two"},
    {"gamma: 0.9\ntransitions: [{from: any, to: end}]\n", "name no state"},
    {"{\"states\": [0], \"transitions\": [[0, 0, 1]]}", "Other formats"},
    {CLEAN "settings: {<<: 1}\n", "merges maps"},
    {"# transitions: by action\ndiscount: 0.9\nT: a : b\n", "Other formats"},
    {"{\"gamma\": 0.5, \"iterations\": 9, \"states\": [\"u\"], \"transitions\": []}",
     "unknown keys 'iterations', 'states'"},
    {CLEAN "colour: red\n", "unknown key 'colour'; the keys here are gamma, transitions,"},
    {CLEAN "discount: 0.5\n", "the key 'gamma' is repeated"},
    {"gamma: 0.9\ntransitions: [{from: a, state: b, to: end}]\n", "the key 'from' is repeated"},
    {"gamma: 0.9\ntransitions: [{from: a, to: a, done: maybe}]\n", "neither true nor false"},
    {"", "empty"},
    {"[]", ":1: this is not a problem file"},
};

TEST_EACH(a_fault_is_named_with_its_place, TRIAD_COUNT(FAULTS))
{
    triad_error error = {0};
    ck_assert_ptr_null(triad_problem_open(write_file("problem.yaml", FAULTS[i][0]), &error));
    ASSERT_HAS(error.message, "problem.yaml:");
    ASSERT_HAS(error.message, FAULTS[i][1]);
}

static const char *const FAULTY_CHANGES[] = {
    "features: {a: [1], a: [2]}",
    "features: {a: [1], b: [2, 3]}",
    "features: {a: [1], b: {x1: 2}}",
    "coordinates: {a: 1, a: 2}",
    "transitions: [{from: any, to: a, probability: 0.5}]",
    "transitions: [{from: a, from: b, to: a}]",
    "gamma: 0.5\ndiscount: 0.6",
    "start: {a: 1\n",
};

TEST_EACH(a_fault_in_a_change_names_no_line_of_the_file, TRIAD_COUNT(FAULTY_CHANGES))
{
    triad_error error = {0};
    ck_assert_ptr_null(triad_problem_vary(from_file(CLEAN).problem, FAULTY_CHANGES[i], &error));
    ASSERT_HAS(error.message, "problem.yaml: ");
    ck_assert_ptr_null(strstr(error.message, " line"));
}

TEST(a_file_of_coordinates_names_each_once)
{
    triad_error error = {0};
    write_file("places.csv", "state,x,X\na,1,2\nb,3,4\n");
    ck_assert_ptr_null(triad_problem_vary(from_file(CLEAN).problem, "coordinates: places.csv", &error));
    ASSERT_HAS(error.message, "places.csv:1: the column 'X' is repeated");
}

TEST(an_explosion_of_aliases_is_refused)
{
    struct text file = text_new(scope);
    text_add(&file, "a0: &a0 [1, 1, 1, 1, 1, 1, 1, 1, 1]\n");
    for (int k = 0; k < 9 * 12; k++) {
        text_add(&file, "%s*a%d%s", k % 9 ? ", " : TEXT("a%d: &a%d [", k / 9 + 1, k / 9 + 1), k / 9,
                 k % 9 == 8 ? "]\n" : "");
    }
    triad_error error = {0};
    ck_assert_ptr_null(triad_problem_parse(file.chars, &error));
    ASSERT_HAS(error.message, "aliases expanded");
}

#define FEATURE_SHEET "state,x1,x2\na,1,0.5\nb,2,-1\n"
#define MOVE_SHEET                                                                                                 \
    "from,action,to,probability,reward\na,stay,a,1,0.01\nb,stay,a,1,0.01\na,go,b,0.5,0\na,go,end,0.5,0\nb,go,b,0." \
    "5,0\nb,go,end,0.5,0\n"

static const char *const SHEETS[][3] = {
    {FEATURE_SHEET, MOVE_SHEET},
    {"\xef\xbb\xbf"
     "State;X1;X2\r\na;1;0,5\r\n;;\r\nb;2;-1\r\n",
     "sep=;\nMy "
     "table\n\nReward;To;From;Action;Probability;Note\n0,01;a;any;stay;1;\"x;y\"\n0;b;any;go;0,5;\n0;end;any;go;0,"
     "5;"},
    {"name\tmomentum\tinventory\n a \t 1 \t 0.5 \n\nb\t2\t-1",
     "idstatefrom,idaction,idstateto,probability,reward\nany,stay,a,1,0.01\nany,go,b,0.5,0\nany,go,end,1/2,0\n"},
    {"a,1,0.5\nb,2,-1\n", MOVE_SHEET},
    {"state,x1,x2\na,1,0,5\nb,2,-1\n", MOVE_SHEET, "features.csv:2: this row has 4 cells"},
    {"state,x1,x3\na,1,0.5\nb,2,-1\n", MOVE_SHEET, "a gap"},
    {"state;x1;x2\na;1.000;0,5\nb;2;-1\n", MOVE_SHEET, "one decimal mark"},
    {FEATURE_SHEET, "from,to,rewrad\nany,a,1\n", "did you mean 'reward'?"},
    {FEATURE_SHEET, "from,to,reward\nany,\"a,1\n", "moves.csv:2: a quotation mark"},
    {FEATURE_SHEET, "here,there\na,b\n", "moves.csv:1: the header has 'here, there', but it needs"},
    {FEATURE_SHEET, "0,1\n1,0\n", "found no header"},
    {"Unnamed: 0,state,price,volume\n0,a,1,0.5\n1,b,2,-1\n", MOVE_SHEET},
    {"\"\",\"state\",\"a\",\"b\"\n\"1\",\"a\",TRUE,0.5\n\"2\",\"b\",2,-1\n", MOVE_SHEET},
    {"index,state,x1,x2,colour\n0,a,True,0.5,red\n1,b,2,-1,blue\n", MOVE_SHEET},
    {"# state, action\n# a,3,3\n" FEATURE_SHEET, "# from action to\n" MOVE_SHEET},
    {FEATURE_SHEET, "s,a,s',p,Rewards,dones\nany,stay,a,1,0.01,0\nany,go,b,0.5,0,0.0\nany,go,a,0.5,0,TRUE\n"},
    {FEATURE_SHEET, "from   action to  p   r\nany    stay   a   1   0.01\nany go b 0.5 0\nany go end 0.5 0\n"},
    {"\"x1\" \"x2\" \"state\"\n\"1\" 1 0.5 \"a\"\n\"2\" 2 -1 \"b\"\n", MOVE_SHEET},
    {"state,x1,x2\n", MOVE_SHEET, "features.csv:1: the file has a header but no features"},
    {FEATURE_SHEET, "from;action;to;p;r\nany;stay;a;1.000;0.01\nany;go;b;0.5;0\nany;go;end;0.5;0\n"},
    {FEATURE_SHEET, "from;to;reward\nany;a;1.000\n", "moves.csv:2: in column 'reward', '1.000' could have"},
    {"x1,x2\n1,0.5\n2,-1\n", MOVE_SHEET, "no column names the states"},
    {FEATURE_SHEET, "from,to,reward,payoff\nany,a,1,2\n", "'reward' and 'payoff' could each be"},
    {FEATURE_SHEET, "s,r,sp\na,0,b\nb,0,a\na,1,a\n", "If this is a log"},
    {FEATURE_SHEET, "from,to\n", "moves.csv:1: the file has a header but no transitions"},
    {"state,x1\nxжжжжжжжжжжжж,1\n", MOVE_SHEET, "choose from xжжжжжжжжж?."},
    {FEATURE_SHEET, "from,to,cost\nany,a,1\n", "the reward or its negative"},
    {FEATURE_SHEET, "from,to,discount\nany,a,1\n", "one gamma"},
    {FEATURE_SHEET, "x0,s0,next_s0\n1,1,1\n", "use 'triad learn'"},
};

TEST_EACH(a_spreadsheet_gives_the_same_result_or_names_the_fault, TRIAD_COUNT(SHEETS))
{
    const char *text = "gamma: 0.9\nfeatures: features.csv\ntransitions: moves.csv\n" POLICIES;
    write_file("features.csv", SHEETS[i][0]);
    write_file("moves.csv", SHEETS[i][1]);
    if (!SHEETS[i][2]) {
        assert_same_runs(from_file(CLEAN), from_file(text), 0);
        return;
    }
    triad_error error = {0};
    ck_assert_ptr_null(triad_problem_open(write_file("problem.yaml", text), &error));
    ASSERT_HAS(error.message, SHEETS[i][2]);
}

#define NUMBERED                                                                                                   \
    "gamma: 0.5\ntransitions: [{from: 10, action: 0, to: 9}, {from: 10, action: 1, to: 10, reward: 1},\n"          \
    "{from: 9, action: 0, to: 10, reward: 2}, {from: 9, action: 1, to: 9}]\n"

TEST(a_table_is_in_order_of_number_or_else_of_appearance)
{
    assert_same_runs(from_file(NUMBERED), from_file(NUMBERED "features: {9: [1, 0], 10: [0, 1]}"), 0);
    assert_same_runs(from_file("gamma: 0.9\nfeatures: table\n" MOVES POLICIES),
                     from_file("gamma: 0.9\nfeatures: {a: [1, 0], b: [0, 1]}\n" MOVES POLICIES), 0);
}
