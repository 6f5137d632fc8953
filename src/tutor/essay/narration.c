// Judges the words that are left over when the claims and cues of a sentence have been read.
#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "language/vocabulary/phrases.h"
#include "tutor/essay/likeness.h"
#include "tutor/essay/reader.h"

static const char RELATIONS[] = "=|≠|<|≤|>|≥|≡|≢|∣|∤|∈|∉";
#define VERBS                                                                                      \
    "(is|are|was|were|be|has|have|must|cannot|can|equals|divides|leaves|exceeds|ends|lies|grows)"
static const char DENIALS[] =
    "not|no|never|cannot|can't|isn't|aren't|doesn't|don't|false|fails|wrong|none|neither|nor";
static const char ABOUT_NUMBERS[] =
    "even|odd|parity|prime[s]|composite|divides|divisible|divisor[s]|multiple[s]|positive|negative|"
    "nonnegative|equal[s]|less|greater|smaller|larger|bigger|zero|squares|remainder[s]|congruent|"
    "coprime|LHS|RHS|rational|irrational|always|increasing|decreasing";
// "Which is what it means to be odd" says why a step holds, and nothing about any number.
static const char ABOUT_WORDS[] =
    "definition[s]|means|form|case[s]|possibilit(y|ies)|exhaustive|matters|"
    "depends|enough|symmetr(y|ic)|roles";
static const char ABOUT_THE_PROOF[] =
    "yes|demonstration|existence|uniqueness|great|nice|perfect|success|congruence[s]|induction|"
    "term[s]|point|key|"
    "reason|rule[s]|law[s]"
    "|propert(y|ies)|start|begin|think|recall|remember|use|try|test|substitute|plug|combine|cancel["
    "s]|"
    "solve|proof[s]|case[s]|step[s]|argu(e|ment)|claim[s|ed]|result[s]|statement[s]|theorem|"
    "proposition|"
    "lemma|definition[s]|"
    "calculat(e|ion|ions)|comput(e|ation)|algebra|arithmetic|hypothes(i|e)s|assumption[s]|equation["
    "s]|"
    "inequalit(y|ies)|identity|expression[s]|formula|direction[s]|implication[s]|contrapositi(ve|"
    "on)|converse|"
    "possibilit(y|ies)|goal|reasoning|substitut(e|ion)|recurrence|conclusion|we|us|I|we're|we've|"
    "idea|plan|strategy|"
    "trick|pattern|method|approach|solution|answer|pf|requir(ed|ement|ements)|desired|needed|"
    "wanted|condition[s]|follow[s|ing]|"
    "complete[s|d]|finishe(s|d)|prove[s|d|n]|show[s|n]|establishe(s|d)|verified|clear|obvious|"
    "trivial|immediate|easy|"
    "direct[ly]|similar[ly]|check[s]|cover[s|ed]|hold[s]|match[es]|agree[s]|sides|ok|okay|fine|"
    "good|way[s]|value[s]|example[s]|"
    "principle|algorithm|fact|true|same|continu(es|ing)|so "
    "on|etc|expand|simplify|factor|divide|multiply|add|"
    "subtract|square|rearrange|apply|look|work|note|observe|now|first|next|it|this|that|which|"
    "these|there|what";

// A number, or a kind of number, with a verb after it that the grammar does not know.
static bool has_a_subject(const char *words) {
    const char *rest = said_after(
        words, "(all|every|each|any|some|most|an|a) [odd|even|positive|prime|perfect|two] "
               "(square|prime|number|integer|cube|power|multiple)[s]|"
               "[odd|even|positive|prime|perfect|consecutive] "
               "(square|prime|number|integer|cube|power|multiple)s");
    const char *after_term = said_after(words, "# [always|never|also]");
    if (rest)
        return isalpha((unsigned char)*rest) &&
               !said_after(rest, "of|in|with|and|or|from|for|by|to|as|that|works|will "
                                 "do|greater|bigger|larger|less|smaller|other|above");
    const size_t length = after_term ? strcspn(after_term, " ") : 0;
    return length > 3 && after_term[length - 1] == 's' &&
           !said_after(
               after_term,
               "times|plus|minus|cents|points|stamps|terms|cases|cancels|appears|comes|ways|steps");
}

bool narration_has_verb(const EssayReader *reader, const char *start, const char *end) {
    const char *words = arena_slice(reader->arena, start, (size_t)(end - start));
    return has_a_subject(words) || mentions(words, VERBS);
}

bool narration_is_idle(EssayReader *reader, const char *start, const char *end, bool is_alone) {
    const char *words =
        said_instead(reader->arena, arena_slice(reader->arena, start, (size_t)(end - start)),
                     "(is|are) enough|(is|was) to", "enough");
    // A counterexample may open or close with its verdict.
    if (is_blank(words) || (says(words, "[(it|this|the (claim|statement)) is] [actually] false") &&
                            !claim_has_letters(reader->arena, reader->theorem)))
        return true;
    if (!mentions(words, RELATIONS) &&
        mentions(words, "(we|I) [do not|don't|did not|didn't|never|only|still] "
                        "(know|need[ed]|use[d]|care)|(not (clear|obvious)|unclear|hard to see) "
                        "(how|what|where)"))
        return true;
    if (has_a_subject(words) || mentions(words, RELATIONS) ||
        mentions(words, "(than|divisible by|at least|at most) #") ||
        mentions(words, "# [also|always|then] (is|are|be|has|must|cannot|equals|divides)"))
        return false;
    const bool has_verb = mentions(
        said_instead(reader->arena, words, "(we|I|to) [can|must] (have|are|can|must|be)", "we"),
        VERBS);
    const bool denies =
        mentions(words, DENIALS) &&
        (mentions(words, ABOUT_NUMBERS) ||
         mentions(words, "#|@|it|this|that|which|they|these|there|true|false|hold[s]") ||
         !mentions(words, ABOUT_THE_PROOF));
    if (denies || (has_verb && mentions(words, ABOUT_NUMBERS) && !mentions(words, ABOUT_WORDS)))
        return false;
    if (has_verb && mentions(words, "(it|this|that|which) is (a|an) _") &&
        !mentions(words, "proof|step|argument|consequence|case|calculation|result|fact|identity|"
                         "definition|form|example|statement"))
        return false;
    return !is_alone || mentions(words, ABOUT_THE_PROOF) || (!has_verb && mentions(words, "#"));
}
