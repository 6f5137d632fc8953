#include "tutor/essay/cues.h"

#include <string.h>

#include "language/vocabulary/phrases.h"

#define SHOW                                                                                       \
    "(show|prove|check|verify|establish|find|demonstrate|get|reach|derive|deduce|conclude|see)"
#define THE_GOAL                                                                                   \
    "(the|our|this) [desired|original|required] (claim|result|statement|theorem|proposition|"      \
    "conclusion|formula|inequality)"
#define HYPOTHESIS "((inductive|induction) (hypothes(i|e)s|assumption)|IH)"

static const Cue CUES[] = {
    {"(for|by|by way of|toward[s]|seeking|aiming for|sake of|of|via|use|using|to "
     "(get|obtain|reach|derive|"
     "find|arrive at)|(and|will|we'll) (derive|seek|look for|aim for|find)) [a] contradiction|"
     "(and|will|we) show [that] (this|it) (leads to a contradiction|is impossible)|contradiction :|"
     "(by|for the|by the|reductio ad) absurd[um]|to (start|begin) with|first of all|is symmetric "
     "in|(if|when) (you|we|I) (multiply|expand|add|subtract|square|factor|simplify|rearrange)|by "
     "the given|"
     "[so] (both|they|these|all) (match|work|check out)|same problem|"
     "(which|that|this|these) (is|are) [exactly|just] (what|the _) (we|I) (want|need)[ed]|"
     "in (order|increasing order)|nothing (in between|much to do)|"
     "whatever # is|(rather than|instead of) #|after all|let us|let's|as "
     "(well|follows|before|above|usual|in|required|desired|claimed|needed|wanted|expected|"
     "promised|stated|shown|assumed|was to be shown)|so far|(not|no) "
     "(hard|difficult|matter|loss|other case[s]|"
     "(more|further|other) (cases|possibilities|options))|nothing (more|else|left|to)|(does "
     "not|doesn't) matter|"
     "if (necessary|needed|need be)|for (example|instance|now|short|convenience|simplicity)|"
     "(by|from|using|use[d]|uses|apply[ing]|applies|invoke|with|is|and|substituting|in) [the|our] "
     "[strong] " HYPOTHESIS "|given (equation|statement|condition|inequality)[s]|\\( IH \\)|"
     "(the integers are|is|are|being) closed under|closure|"
     "[a|the] gcd[s] (is|are) [always] (positive|(not|never) negative|non negative|nonnegative)|"
     "(#|this|that|which|we) (is|are|gives|would be|have|get) [found] [also] (a|another) "
     "[strictly] [smaller|new|positive] "
     "(solution|pair) [in positive integers]|"
     "a prime [number] (has no [positive] (divisors|factors) (other than|except|but|besides)|is "
     "only divisible by|is divisible only by) # and itself|"
     "[if|when] a product [of [two] (integers|numbers)] (is|equals|can be) [only] (zero|#) [[only] "
     "(if|when)|[,] [then]] "
     "([at least] one of (the|its) factors|a factor) (is|must be) [zero|#]|"
     "the only [positive] (divisors|factors) of a prime [number] [#] are # and (#|itself)|"
     "(it|a prime|#) [must] (has|have) (exactly|only) two [positive] (divisors|factors)|"
     "(no|without) [need (for|of)|using] induction [is] [needed|required|necessary]|"
     "(a|any|every) [positive] (divisor|factor) of a positive (number|integer) "
     "(is at most|(cannot|can't|does not|doesn't) exceed|((cannot|can't|can never) be|is "
     "(no|not|never)) (bigger|larger|greater) than) ((that|the) (number|integer) [itself]|it)|"
     "(do not|don't) need induction|induction (is not|isn't) (needed|required|necessary)|"
     "(there is|we need) no (starting value|base case) [to check]|no base case [is] "
     "(needed|required|necessary)|"
     "the step works for (all|every|any) # [(≥|>) #]|"
     "the (others|other (two|three|four)|next (two|three|four)|rest) are # [, #] [, #] [,] and "
     "#|(you|we) (like|please)|"
     "(that|this|which) is [exactly|just|precisely] what (_ means|it means [for # ] to "
     "(be (even|odd|divisible by #|a multiple of #|congruent)|divide #))|"
     "in positive integers|what does (this|that|it) mean",
     CUE_IDLE, 0},
    {"and|but|yet|however|also|moreover|furthermore|while|whereas|additionally|in addition",
     CUE_AND, 0},
    {"so [that]|then|thus|hence|therefore|consequently|whence|⇒|it follows|as a result|as such|"
     "in (that|which|this) case|note that|notice that|observe that|indeed|finally|in particular",
     CUE_THEN, 0},
    {"(we|I|one) [can|may|must|now|also|would|already|easily] "
     "(have|has|get[s]|obtain|receive|see|find|know|conclude|"
     "deduce|compute|calculate|arrive at|write|check|verify) [shown|proved|proven] "
     "[that]|write|writing|say|[this|that|which|it] "
     "(gives|yields|shows|means|implies|tells|leaves|leads "
     "to|forces|produces|guarantees|says|proves|"
     "becomes|reads|states) [us] [that]|giving|yielding|meaning|showing|proving|implying|leaving|"
     "it is [then|therefore|thus|also] the case that|[it|this] furnishes|(are|am) left with|it "
     "(comes|results)|to "
     "(get|obtain|give)|recall|(every|any|each|all) integer[s] satisf(y|ies)",
     CUE_WE_HAVE, 0},
    {"that is [to say] [,]|[or] in other words|namely|[or] equivalently|ie|[this|that|which|it] is "
     "(equivalent to|the same as) [showing|saying] [that]|⇔|"
     "which means|[this|that|which|it] rearranges to",
     CUE_RESTATE, 0},
    {"since|because [of]|as|given that|[the] fact that|seeing as|due to", CUE_REASON, 0},
    {"by|using|from|into|in|to|of|on|out|substituting|plugging|sides", CUE_MEANS, 0},
    {"suppose|assume|assuming|supposing|imagine|pretend", CUE_SUPPOSE, 0},
    {"(suppose|assume|say) [, for [the sake of] [a] contradiction ,|for [the sake of] [a] "
     "contradiction] [that] "
     "(not|otherwise|the (opposite|contrary|negation)|(this|it|" THE_GOAL
     ") (is|were) not [so|the case|true]|"
     "[this|it|" THE_GOAL
     "] (is|were) (false|wrong)|neither (is true|holds)|both are false|there (is|exists|are) "
     "[a|an|some] [integer] "
     "(counterexample|solution)[s]|such [an|a] (integer[s]|number[s]|pair|#|# and #) (exist[s]|did "
     "exist)|there (is|are|was|were|exist[s]) such [an|a] (integer[s]|number[s]|pair|#)|[an "
     "integer|a] "
     "solution exists|they do|(some|an integer) # (satisfies|does) both|# (is|were) (an integer "
     "solution|such an integer)|there (is|was|were|are) "
     "[one|some|solutions] "
     "(,|and)|(this|it|" THE_GOAL ") fails [somewhere] (,|and))|if there (were|was) [one|any] [,] "
     "then|if there (were|was) [one|any] ,",
     CUE_DENY, 0},
    {"let|take|choose|pick|set|put|fix|define|consider|try|use|letting|taking|choosing|setting|"
     "putting|given|"
     "select|(start|begin|starting|beginning) (from|with)|witness [is]|counterexample [is|:]",
     CUE_LET, 0},
    {"if [instead]|should|in the event that|when[ever]|for|at|with|in [the] case "
     "[that|where|when|of]|the case "
     "[that|where|when|of]",
     CUE_IF, 0},
    {"implies [that]", CUE_IMPLIES, 0},
    {"wlog|by symmetry [,] [we (may|can)] (assume|suppose)|we (may|can) [also|further] "
     "(assume|suppose)",
     CUE_WLOG, 0},
    {"in (every|each|either|any|both|all [two|three|four|five|six|the|these]) [of (the|these) "
     "[two|three|four]] case[s]|"
     "either way|regardless|whichever",
     CUE_EVERY_CASE, 0},
    {"(want[s]|need[s]|wish|have|aim|going|like|remains|suffices|sufficient|enough|required|trying|"
     "try|is|ought|hope|left|goal is) [only|just] to " SHOW "|"
     "(will|shall|must|we'll|I'll|should|let us|let's) [now|first|then|next|instead|also] "
     "(show|prove|establish|find|demonstrate)|"
     "(we|I|and) [now|first|then|next|instead] (show|prove|claim|want|need|seek)|"
     "(must|have to|need to|want to) arrive (at|to)|thesis :|show|prove|goal|aim|WTS|RTP|NTS|claim "
     ":|to (show|prove) :|prove :|show :|want "
     ":|(contrapositive|converse) [statement] [of _] "
     "(is|says|states|reads|would be|:)|contrapositive , (which|that|namely)",
     CUE_AIM, 0},
    {"[in order] to (show|prove|see|check|verify|establish)|the (negation|opposite|denial) of",
     CUE_PURPOSE, 0},
    {"(only|remaining|possible) [remaining|possible] "
     "(remainder|residue|value|option|possibilit(y|ie)|case)[s] [left|remaining|for #|of #] "
     "(are|is)|(since|because|as|for) (otherwise|then)|(possibilities|options|cases) "
     "are|whether|depending|according (to|as)|based "
     "on|(two|three|four|five|six|#|the|into|by|following) [possible|separate] "
     "(cases|possibilities)",
     CUE_LISTING, 0},
    {"[sub]case §|[sub]case|[in|for] the (first|second|third|last|final) case :", CUE_CASE, 0},
    {"in the (first|former|second|latter|other) (case|situation)|in the (former|latter)|in the "
     "(first|second)|if [it is] the (first|second|former|latter)|and in the (second|other) [case]",
     CUE_ALTERNATIVE, 0},
    {"[(for|as) (the|our)] [strong] " HYPOTHESIS
     " [\\( IH \\)] (:|is that|is)|(hypothesis|assumption) :|(for|as) (the|our) " HYPOTHESIS,
     CUE_HYPOTHESIS, 0},
    {"@ [,] [which] (says|states|asserts|reads|claims|is the "
     "(statement|claim|equation|inequality)|means|:)",
     CUE_SAYS, 0},
    {"works|work|will do|do[es] the (job|trick)|is (a|the|our) "
     "(witness|solution|counterexample|example)|"
     "is the (divisor|number|integer|one|factor|prime|value) [that] we (want|need|seek|search|look "
     "for|are looking "
     "for)[ed]|(has|have) (both|all|the|this) [the] [required|desired] "
     "propert(y|ies)|(has|have) the (remainders|propert(y|ies)) [that] we "
     "(want|need)[ed]|(meets|meet|fits) (the|both|all) [the] (condition|requirement)[s]|(is|are) "
     "(a|the) (required|desired)|satisf(y|ies) (the|both|all) [the] [required|given] "
     "(condition|requirement|equation|congruence)[s]",
     CUE_WORKS, 0},
    {"[this|that|which|it] (is [clearly|obviously|certainly|always|indeed] "
     "(true|correct|clear|obvious)|[clearly|always] holds)|"
     "[a] true [statement]",
     CUE_TRUE, 0},
    {"contradict(s|ing|ed)|contrary to|contradiction (to|with|of)|violat(es|ing)|at variance "
     "with|conflicts "
     "with|goes against|in violation of",
     CUE_CONTRADICTS, 0},
    {"contradiction|contradictory|[(this|that|which) is|also] no good|neither "
     "works|absurd[ity]|impossible|not possible|nonsense|(cannot|can't) "
     "(happen|occur)|"
     "(this|that|which) (is [clearly|obviously] (false|not true|not the case)|cannot be [true|the "
     "case])|"
     "(which|but|so) it (is not|isn't|does not|doesn't)|⊥|↯|"
     ", [which is] too (small|big|large)",
     CUE_MARK, REMARK_CONTRADICTION},
    {"descent|infinite [strictly] (decreasing|descending) (sequence|chain) [of (positive "
     "integers|natural numbers)]|"
     "(decrease|descend|go down|get smaller) (forever|indefinitely)",
     CUE_MARK, REMARK_LEAST},
    {"induct[ion|ively]|PMI", CUE_MARK, REMARK_INDUCTION},
    {"(base|basis|initial|basic) (case[s]|step)|basis|base [\\( _ \\)] :|anchor", CUE_HEADING,
     REMARK_BASE},
    {"(inductive|induction) (step|case)|step :|# ⇒ # :|" HYPOTHESIS, CUE_HEADING, REMARK_STEP},
    {"\\( ⇒ \\)|⇒ :|(forward[s]|first|only if|one) (direction|implication|part)|forward[s] :|only "
     "if :|necessity",
     CUE_HEADING, REMARK_FORWARD},
    {"\\( (⇐|≤|< -) \\)|⇐|≤ :|(backward[s]|reverse) (direction|implication)|backward[s] :|if "
     "(:|direction|part)|sufficiency",
     CUE_HEADING, REMARK_BACKWARD},
    {"conversely|converse|for the other ,|(other|second|opposite) (direction|implication|way)",
     CUE_HEADING, REMARK_CONVERSELY},
    {"reversible|(can be|may be) reversed|(work|run|go)[s] (in reverse|backwards)", CUE_REVERSES,
     0},
    {"otherwise|(if|should it) not [be] ,|else", CUE_HEADING, REMARK_OTHERWISE},
    {"(is|are) [exactly|entirely|completely] (similar|symmetric[al]|analogous|identical|handled "
     "(similarly|the same))|"
     "(case|proof|argument) is [exactly] the same|(follows|works|goes) (similarly|by symmetry|the "
     "same way)|same argument|"
     "(similarly|same|likewise) for the other case",
     CUE_MARK, REMARK_SIMILARLY},
    {"qed|done|@ (implies|⇒) @|(the|our|this) [initial|original] (assumption|supposition) [that _] "
     "(is|was|must be|must have been) "
     "(false|wrong|incorrect)|no such [integer[s]|number[s]|pair[s]|solution[s]] [#|# (and|,) #] "
     "[[can] exist[s]]|there (aren't|are not|can't be|cannot be) any [such [# and #|integers]]|"
     "such [a|an] (integer[s]|number[s]|pair|#|# and #) [therefore|does|do|can] "
     "[not|cannot|indeed] exist[s]|"
     "(there's|there (is|are|can be)) no (such [integer[s]|number[s]|pair[s]] [#|# and "
     "#]|[integer|smallest|least] "
     "(solution|counterexample)[s])|"
     "they [do] not exist|there (are|is) none|# is the (only|unique) (solution|one|such "
     "integer)|the solution is "
     "unique|"
     "(has|have) no [integer] solution[s]|no (counterexample|solution)[s] exist[s]|# (is|must be) "
     "empty|[this|that|which|it] is [exactly|precisely|just] (@|(the|our) [desired|required] "
     "(statement|claim|formula|result|inequality|identity|equation) "
     "[(for|with|when|at) # [= #]|with # (replaced by|in place of) #])|[this|that|which|it] is "
     "[exactly|precisely|just] (of|in) the (required|desired|right|correct) form",
     CUE_MARK, REMARK_DONE},
};

// The cue that these words are, where it reaches only as far as `end`.
static const Cue *as_if(const char *words, const char *end, const char **rest) {
    const Cue *cue = cue_at(words, rest);
    *rest = end;
    return cue;
}

const Cue *cue_here(const char *sentence, const char *at, const char **rest) {
    const Cue *cue = cue_at(at, rest);
    const char *second_word = at + strcspn(at, " ") + 1;
    const bool opens = at == sentence || at == said_after(sentence, "now|next");
    if (opens && says(at, "(suppose|assume|say) there (is|are|was|were)"))
        return as_if("suppose not", at + strlen(at), rest);
    if (says(at, ", [also] no"))
        return as_if("contradiction", at + strlen(at), rest);
    if (at == sentence && says(at, "base|step"))
        return as_if(says(at, "base") ? "base :" : "step :", second_word, rest);
    // "Suppose it is not the case that ..." goes on to say what it denies.
    if ((opens && said_after(at, "say (#|both)")) ||
        (cue && cue->kind == CUE_DENY && said_after(*rest, "that")))
        return as_if("suppose", second_word, rest);
    // Unlike "but it is not", "but it is not prime" is a claim.
    if (cue && cue->kind == CUE_MARK && said_after(at, "(but|so) it") && **rest &&
        !said_after(*rest, ",|;|:|\\(|\\)|so|since|because|and|as"))
        return as_if(said_after(at, "so") ? "so" : "but", second_word, rest);
    return cue;
}

const Cue *cue_at(const char *at, const char **rest) {
    const Cue *best = NULL;
    *rest = at;
    for (size_t i = 0; i < COUNT_OF(CUES); i++) {
        const char *end = said_after(at, CUES[i].phrases);
        if (end && end > *rest) {
            best = &CUES[i];
            *rest = end;
        }
    }
    return best;
}
