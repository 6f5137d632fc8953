// The words of a textbook's proofs, in the notation of phrases.h. For remark.c alone.
#ifndef TUTOR_ESSAY_PHRASEBOOK_H
#define TUTOR_ESSAY_PHRASEBOOK_H

#include "tutor/essay/remark.h"

typedef struct {
    const char *phrases;
    RemarkKind kind;
} RemarkPhrases;

#define WE "(we|I) [will|shall|can|may|now|first|then|next] [now|first|then]"
#define WE_GET                                                                                     \
    "(we|I) [can|may|must|now|then|thus|therefore] (have [shown|proved|proven]|get|obtain|see|"    \
    "find|know|conclude|deduce|compute|calculate|write|rewrite this as|note|observe|arrive at|"    \
    "say) [that]|it follows [that]"
#define GIVES                                                                                      \
    "(gives|yields|says|states|reads|asserts|reveals|produces|guarantees|shows|means|implies|"     \
    "tells|leaves|leads to|forces) [us] [that]"
#define INDUCTION "[the principle of] [strong] [mathematical] induction"
#define AS_REQUIRED "as (required|desired|claimed|needed|wanted|was to be shown)"
#define THIS "(this|that|which|it)"
#define THE_GOAL                                                                                   \
    "(the|our|this) [desired|original|required|first|second|other|forward|reverse|backward] "      \
    "(proof|claim|result|statement|theorem|proposition|contrapositive|converse|direction|"         \
    "implication|case|conclusion|argument|base case[s]|(inductive|induction) step|induction)"

// What may begin a claim, and adds nothing to it.
static const char OPENERS[] =
    "proof|solution|so [that]|then|thus|hence|therefore|∴|consequently|whence|now|next|first[ly]|"
    "second[ly]|finally|lastly|and|but|yet|however|moreover|furthermore|in addition|again|here|"
    "well|similarly|likewise|in fact|in other words|in|that is [to say]|that|namely|equivalently|"
    "as a result|of course|say|write|instead|on the (one|other) hand|for (example|instance)|"
    "in (this|that|which) case|altogether|in conclusion|(note|notice|observe|recall) [that]|"
    "it is (clear|easy to (see|check)) that|meaning [that]|giving|proving [that]|showing [that]|"
    "to see this|=>|⇒|" THIS " [in turn] (" GIVES "|proves [that]|says [that])|" WE_GET;

// A reason that needs no comma after it.
static const char STOCK_REASON[] =
    "(by|from|using) [the|our] (definition|assumption[s]|hypothes(i|e)s|IH|algebra|above|"
    "recurrence [relation]|division (algorithm|theorem)|(inductive|induction) "
    "(hypothesis|assumption))";

// What tells of the writer's next move. It claims nothing if none of the words below follow.
static const char SIGNPOST[] =
    "[" WE
    "|let us|let's] [(want|need|have) to|must] (consider|look at|examine|start|begin|turn to|"
    "move on|distinguish|split|divide|break|check|treat|handle|deal with|apply|establish|verify|"
    "compute|calculate|simplify|expand|argue|proceed|reason|work|do)|the (idea|plan|strategy)|"
    "[the|this] pattern (continues|holds)|continuing|and so on|it (works|worked)";

// What joins one step to the next.
static const char LINKS[] =
    ";|[,] [and] (so [that]|hence|thus|therefore|whence|consequently)|, [and] then|and then|"
    ", (or in other words|that is|say|namely|meaning|giving|or equivalently|in other words)|that "
    "is,";

// What brings in a method, as in "Dividing by 2, ...".
static const char MEANS[] =
    "by|using|from|after|according to|applying|substituting|plugging [in]|adding|subtracting|"
    "multiplying|dividing|squaring|cubing|expanding|simplifying|factoring|factori(s|z)ing|"
    "rearranging|rewriting|combining|collecting|cancel[l]ing|solving|reducing|working|computing|"
    "putting (this|these|it|everything)|substitution|the (inductive|induction) hypothesis|"
    "(we|I) (substitute|add|subtract|multiply|divide|square|expand|simplify|factor|rearrange)";
static const char REASON_WORDS[] =
    "the|our|definition|assumption|hypothesis|induction|inductive|strong|mathematical|IH|algebra|"
    "arithmetic|substitution|above|factoring|expanding|simplifying|construction|transitivity|"
    "contraposition|contrapositive|contradiction|direct|calculation|computation";
static const char THE_FACT_THAT[] = "(the|our) [inductive|induction] (fact|assumption|hypothesis|"
                                    "equation|recurrence) [that]|that";

// Words with these in them claim something, and are never passed over as a method.
static const char RELATIONS[] = "=|<|>|≤|≥|≠|≡|\\||\\\\le[q]|\\\\ge[q]|\\\\mid|\\\\equiv";
static const char CLAIMING[] = "is|are|even|odd|prime|divides|divisible|multiple|positive|negative|"
                               "equals|less|greater";

// Other words are talk about the proof if they have one of these, and nothing about numbers.
static const char ABOUT_THE_PROOF[] =
    "proof[s]|case[s]|step[s]|argument|claim|result|statement|theorem|definition[s]|calculation[s]|"
    "computation|algebra|arithmetic|hypothesis|assumption[s]|equation[s]|inequalit(y|ies)|"
    "expression|formula|direction[s]|implication[s]|contrapositive|possibilities|goal|reasoning|"
    "substitution|recurrence|conclusion|we|us";
static const char ABOUT_NUMBERS[] =
    "even|odd|parity|prime[s]|divide[s]|divisible|divisor[s]|factor[s]|multiple[s]|positive|"
    "negative|"
    "equal[s]|less|greater|smaller|larger|zero|square[s]|sum|product|remainder|congruent|leftside|"
    "rightside|not|no|never|cannot|false|fails|contradict[s]|contradiction|impossible|suppose|"
    "assume|"
    "let|if";

static const char FOR_A_CONTRADICTION[] =
    "[,] ((for|towards|toward|seeking|aiming for|to (get|obtain|reach|derive)) [the sake of] [a] "
    "contradiction|by way of contradiction|(to|on) the contrary) [,]";

static const char CONTRADICTS[] = "[" THIS "] (contradicts|contradicting)|contrary to";

static const char AIM[] = WE
    " [(want|need|wish|have|aim|are going|would like) to|must] (show|prove|check|verify|claim|find|"
    "establish) [that]|it (suffices|remains|is enough) to (show|prove|check)|"
    "(our|the) (goal|aim) is|to (show|prove)|(want|need) to show|WTS|goal:";
static const char METHOD[] =
    "[proof|" WE " (proceed|argue|use|do|give|work) [this] [a proof|an argument]|this is [a proof]|"
    "the proof is|use] [by|with|using] [the] [strong|mathematical|two[-]step] ((induction|induct) "
    "on|"
    "induction:|contraposition:|contrapositive:)|" WE " induct|(proof|" WE " (proceed|argue|use|do|"
    "give|work) [this] [a proof]|the proof is|use) [by|with|using] [the] [principle of] "
    "[strong|mathematical|two[-]step] (induction|contraposition|contrapositive|contradiction|cases|"
    "directly|a direct proof)|the contrapositive [of _] (is|says|states)";
static const char PLAN_ENDS[] =
    ";|(,|:|and) [so] [we] (suppose|assume|let)|, (note|notice|observe) that";
static const char CASES_AHEAD[] =
    "(" WE " (consider|have|split [the proof] into|distinguish|check|look at|examine)|there are|"
    "consider|split into) [the] [following] [two|three|four|five|2|3|4|5|several] "
    "(cases|possibilities|directions)";

#define STATEMENT_WORDS                                                                            \
    "(be|denote|to be|as|stand for|=|:) [the (statement|claim|proposition|assertion|equation|"     \
    "inequality|predicate)] [that]"
static const char NAMES_THE_STATEMENT[] = "(let|define) _\\(_\\) " STATEMENT_WORDS " _";

static const char NARRATION[] =
    "[by] (contraposition|contrapositive|contradiction|cases)|direct proof|"
    "(where|here) (we [have] use[d]|the _ (uses|follows from|is by|holds by|comes from)) the "
    "(inductive hypothesis|induction hypothesis|recurrence|definition|assumption) [in the _]|"
    "[" THIS "] is (true|clear|obvious|trivial|immediate)|true|as follows|the following|✓|"
    "(the|our) (assumption|supposition) (is|was|must be|must have been) (false|wrong)";

static const RemarkPhrases WHOLE_REMARKS[] = {
    {"qed|done|[(we|I) (are|am)|we're] (done|finished)|" AS_REQUIRED "|"
     "[" THIS "] (completes|completing|proves|proving|finishes|concludes|"
     "establishes|establishing|shows|gives|settles) " THE_GOAL " [of " THE_GOAL "] [by induction]|"
     "[" THIS " is] [exactly|precisely] what (we|was) (wanted|needed|had|required|set out) "
     "[to (show|prove|be shown)]|" THE_GOAL " (follows|holds|is (complete|done|proved|proven|true|"
     "established|verified))|(we have|having) (proved|proven|shown) (" THE_GOAL "|both directions)|"
     "P\\(k\\) (implies|=>|->|→|⇒) P\\(k + 1\\)|both (directions|implications) (hold|are "
     "(proved|true))|" THIS " is [exactly|precisely] "
     "(the (statement|claim|formula|result) [(for|with|when) _]|P\\(_\\)|rightside)",
     REMARK_DONE},
    {"[" THIS " (is|gives)|(we|I) (have|get|reach|obtain|have reached|arrive at)] [a] "
     "contradiction|[" THIS " is] (impossible|absurd|not possible)|" THIS " (is false|cannot "
     "(happen|be))",
     REMARK_CONTRADICTION},
    {"not|otherwise|the (opposite|contrary)|(" THE_GOAL "|this|it) (is (false|not true)|fails)",
     REMARK_SUPPOSE},
    {"[the (other|second|remaining) case|the case _|the (proof|argument) [(for|when) _]|this case] "
     "(is (similar|the same|symmetric[al]|analogous|identical)|follows (similarly|by symmetry))|"
     "similarly|similar|by symmetry|(similarly|same) for the other case",
     REMARK_SIMILARLY},
};

#define FOR_THE "[for|in] [the]"
static const RemarkPhrases HEADINGS[] = {
    {FOR_THE " (base (case[s]|step)|basis [step])  [is]|base:", REMARK_BASE},
    {FOR_THE
     " (inductive|induction) (step|case)|(inductive|induction) hypothesis [\\(IH\\)]:|step:|"
     "(for|as) (the|our) (inductive|induction) hypothesis",
     REMARK_STEP},
    {"\\((=>|->|⇒|→|⟹|\\\\Rightarrow)\\)|(=>|⇒):|" FOR_THE " (forward[s]|first|only if) "
     "(direction|implication)|for one direction|forward[s]:",
     REMARK_FORWARD},
    {"\\((<=|<-|⇐|←|⟸|\\\\Leftarrow)\\)|(<=|⇐):|" FOR_THE " (backward[s]|reverse) (direction|"
     "implication)|backward[s]:",
     REMARK_BACKWARD},
    {"conversely|" FOR_THE
     " (converse [direction]|(other|second|opposite) (direction|implication))",
     REMARK_CONVERSELY},
    {"otherwise|if not,|else", REMARK_OTHERWISE},
};

static const RemarkPhrases MOODS[] = {
    {"wlog|by symmetry [,] [we (may|can)] assume", REMARK_WLOG},
    {"[" WE "|let us|let's] (suppose|assume) [instead|now|first|next|further|inductively|(for|by) "
     "induction|as (the|our) (inductive|induction) hypothesis] [,] [that]",
     REMARK_SUPPOSE},
    {"[" WE "] (let|take|choose|pick|set|put|fix|define|consider|try|use)|letting|taking|choosing|"
     "setting|given",
     REMARK_CHOOSE},
    {"in (every|each|either|any|both|all [two|three|four|five|the|these]) case[s]|either way",
     REMARK_EVERY_CASE},
};

#endif
