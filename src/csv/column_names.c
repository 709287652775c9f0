#include "csv/column_names.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* Triad's own name comes first. A name of three letters or more may also be plural. */
static const char *const SPELLINGS[COLUMN_MEANINGS] = {
    [COLUMN_STATE] = ("state from s st obs observation idstatefrom idstate fromstate statefrom currentstate "
                      "startstate"),
    [COLUMN_NEXT_STATE] = ("nextstate to sp s' sprime snext nexts ns st+1 stp1 st1 state' stateprime statenext "
                           "newstate statenew nextobs obs' obsnext newobs obstp1 nextobservation observationnext "
                           "idstateto tostate stateto endstate next"),
    [COLUMN_FEATURE] = "x f phi feature",
    [COLUMN_NEXT_FEATURE] = "y xp x' nextx xnext nextf fnext phi' nextphi phinext nextfeature featurenext",
    [COLUMN_ACTION_FEATURE] = "xa",
    [COLUMN_NEXT_ACTION_FEATURE] = "ya",
    [COLUMN_NAME] = "state idstate name statename s id",
    [COLUMN_ACTION] = "action a at act idaction",
    [COLUMN_NEXT_ACTION] = "nextaction ap a' aprime anext nexta at+1 atp1 actionnext",
    [COLUMN_PROBABILITY] =
        ("probability probabilities prob proba p pr transitionprobability transitionprob p( pr( t("),
    [COLUMN_REWARD] =
        ("reward r rt rt+1 rtp1 rew rwd payoff immediatereward expectedreward r( rs reward( nextreward"),
    [COLUMN_COST] = "cost",
    [COLUMN_GAMMA] = "gamma discount discountfactor γ",
    [COLUMN_PI] = "pi targetprob targetprobability pitarget ptarget pie piprob π pi( π(",
    [COLUMN_NEXT_PI] = "pinext nextpi",
    [COLUMN_MU] = ("mu behaviorprob behaviourprob behaviorprobability behaviourprobability pibehavior pibehaviour "
                   "pbehavior pbehaviour pib bprob muprob μ mu( μ( b("),
    [COLUMN_ACTION_CHANCE] = "actionprob actionprobability propensity pscore",
    [COLUMN_RHO] = "rho ratio isratio importanceratio importanceweight isweight importancesamplingratio ρ",
    [COLUMN_TERMINATED] = "terminated terminal termination isterminal isterminated nextisterminal nextterminated",
    [COLUMN_CONTINUES] = "notdone nonterminal notterminal",
    [COLUMN_DONE] = "done isdone d doneflag episodedone episodeend endofepisode gameover nextdone",
    [COLUMN_TRUNCATED] = "truncated truncation istruncated nexttruncated",
    [COLUMN_TIMEOUT] = "timeout timelimittruncated infotimelimittruncated timedout",
    [COLUMN_EPISODE] =
        "episode episodeid episodenumber episodenum episodeno episodeindex epsid trajectory trajectoryid",
    [COLUMN_STEP] = "step t timestep stepcount",
    [COLUMN_FIRST] = "isfirst",
    [COLUMN_LAST] = "islast",
    [COLUMN_IS_TERMINAL] = "isterminal",
    [COLUMN_STEP_TYPE] = "steptype",
    [COLUMN_NEXT_STEP_TYPE] = "nextsteptype",
    [COLUMN_ROW_NUMBER] = "unnamed: index level",
    [COLUMN_NOTE] = "note comment remark description",
    [COLUMN_INFO] = "info",
    [COLUMN_UNNEEDED] = "time actionlogp actiondistinput policyinfo",
};

/* Parts of a name that hint at a meaning without settling it. ^ and $ stand for the name's ends. */
static const char *const HINTS[COLUMN_MEANINGS] = {
    [COLUMN_PROBABILITY] = "prob$ probabilit chance",
    [COLUMN_REWARD] = "reward payoff utility",
    [COLUMN_MU] = "^behavio",
    [COLUMN_TERMINATED] = "done termina finish ^end$ ^mask$ ^masks$ ^last$ ^islast$",
    [COLUMN_TRUNCATED] = "trunc timelimit",
};

struct column_name column_name_of(const char *text)
{
    struct column_name name = {0};
    /* TorchRL's nested keys are saved as next.reward, next/reward or ('next', 'reward'). */
    name.is_nested =
        strncasecmp(text, "next.", strlen("next.")) == 0 || strncasecmp(text, "next/", strlen("next/")) == 0;
    if (strncmp(text, "('next',", strlen("('next',")) == 0) {
        name.is_nested = true;
        text++;
    }
    const char *between_words = name.is_nested ? " _-.[](){}/'," : " _-.[](){}";
    const size_t length = strlen(text);
    for (size_t at = 0, whole = 0, stem = 0; at < length && length < LONGEST_COLUMN_NAME; at++) {
        /* R turns s' into "s.", and Python programs write s_. */
        const bool is_prime = at + 1 == length && strchr("._", text[at]);
        const char c = (char)(is_prime ? '\'' : tolower((unsigned char)text[at]));
        if (c == '(' && strpbrk(text + at, ",|")) { /* R(s,a) and P(s'|s,a) go by their letter */
            name.whole[whole] = name.stem[stem] = c;
            break;
        }
        if (strchr(between_words, c)) {
            continue;
        }
        name.whole[whole++] = c;
        if (!isdigit((unsigned char)c)) {
            name.stem[stem++] = c;
        } else if (at == 0 || !isdigit((unsigned char)text[at - 1])) {
            name.last = strtoll(text + at, NULL, 10);
            name.first = name.count++ ? name.first : name.last;
        }
    }
    return name;
}

int column_spelling(const char *word, enum meaning meaning)
{
    const char *at = SPELLINGS[meaning];
    for (int i = 0; *at; i++) {
        const size_t length = strcspn(at, " ");
        if (strncmp(word, at, length) == 0 && (!word[length] || (length > 2 && strcmp(word + length, "s") == 0))) {
            return i;
        }
        at += length + (at[length] == ' ');
    }
    return -1;
}

const char *column_own_name(struct scope *scope, enum meaning meaning)
{
    const char *own = text_copy(scope, SPELLINGS[meaning], strcspn(SPELLINGS[meaning], " "));
    return strncmp(own, "next", 4) == 0 ? text_format(scope, "next_%s", own + 4) : own;
}

bool column_means(const struct column_name *name, enum meaning meaning)
{
    return column_spelling(name->whole, meaning) >= 0 || (name->count && column_spelling(name->stem, meaning) >= 0);
}

bool column_is_among(struct strings row, enum meaning meaning)
{
    for (int i = 0; i < row.count; i++) {
        const struct column_name name = column_name_of(row.at[i]);
        if (column_means(&name, meaning)) {
            return true;
        }
    }
    return false;
}

bool column_hints_at(struct scope *scope, const struct column_name *name, enum meaning meaning)
{
    const char *bounded = text_format(scope, "^%s$", name->whole);
    const struct strings hints = HINTS[meaning] ? text_split(scope, HINTS[meaning], ' ') : (struct strings){0};
    bool found = false;
    for (int i = 0; i < hints.count; i++) {
        found |= strstr(bounded, hints.at[i]) != NULL;
    }
    return found;
}

bool column_is_known(const struct column_name *name)
{
    bool known = false;
    for (enum meaning meaning = 0; !known && meaning < COLUMN_MEANINGS; meaning++) {
        known = column_means(name, meaning);
    }
    return known;
}
