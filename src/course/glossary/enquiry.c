#include "course/glossary/enquiry.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "base/unicode.h"
#include "language/intent.h"
#include "language/vocabulary/phrases.h"

enum { LONGEST_ENQUIRY = 240 };

#define DONT "(don't|do not|didn't|can't|cannot|never) [really|even|quite|actually]"
#define DONT_GRASP                                                                                 \
    "([i] [still|really|just] " DONT " (know|get|understand|remember|follow|see)|idk|[i] dunno|"   \
    "[i] (forgot|forget)|[i have|i've] no (idea|clue)|[i'm|i am] (not sure|confused (by|about)))"
#define THIS "(it|this|that|any of (it|this)|(this|the|that) (question|bit|part|one|step|line))"
#define MEANT "(meant|supposed|suppose|sposed|ment) to"
#define GIVE "(do|type|put|write|say|answer|enter|press|prove|show|find|suppose|assume)"

static const char OPENINGS[] =
    "um[m]|er[m]|hm[m]|uh|oh|ok[ay]|wait|hang on|hold "
    "on|sorry|sry|so|but|and|also|miss|sir|hey|hi|please|pls|plz|yeah|yes|no|like|lol|bruh|bro|omg|"
    "ugh|huh|help|quick question|,|.|!|-|[(can|could|will) (you|u) [please]] (remind me|tell me)";
static const char BIDS[] = "(can|could|will) (you|u) [please]";
static const char CLOSINGS[] =
    "[,] (again|please|pls|plz|then|tho|though|lol|here|exactly|anyway|miss|sir|even "
    "mean[s]|[actually] mean[s|t]|is|are|stand[s] for|for|in (maths|math|this [game|one])|to me)";

static const char TASK[] =
    "(now|then) what|what['s] (now|next)|what [(do|should|shall|can|must)] (i|we) [(have|need) "
    "to] " GIVE " [_]|what (am i|are we|i'm) (" MEANT " ([be] _)|doing [_]|proving)|what to " GIVE
    " [_]|what (goes|belongs|should go) [_]|what do (you|u) (mean|want [_])|wdym|what('s| is) "
    "(going on|happening|the question [_]|" THIS " [asking [_]|saying|about])|what does " THIS
    " (mean|want [_]|say)|how (do|should|can) (i|we|you|u) "
    "(start|begin|(do|answer|solve|prove|finish|work out) [" THIS "]|work " THIS
    " out)|how|how (am i|are we) " MEANT
    " (work|do|know|find|tell|figure) [_]|where (do|should) i (start|begin)|explain [" THIS
    "] [_]|[" THIS "] (makes no|doesn't make [any]) sense|" THIS
    " is [so|too|really] (confusing|hard)|[i'm|i am] [so|really|very|still] "
    "(confused|lost)|what|huh|eh|wut|wat|wha";

static const char REPEAT[] = "(say|read|show [me]) (it|that|the question) again|repeat "
                             "[_]|pardon|[say it] (in english|simpler|in (easy|simple) words)";

static const char EXAMPLE[] =
    "[give|show|have|get|can i (have|get|see)|i need] [me|us] [an|another|some] example[s]|like "
    "what|show me [how] [_]|[got|have you got] any (tips|ideas|advice|help)|tip[s]|help me out";

// Whatever follows, these ask something, unless it is a move or a formula to try.
static const char MAY_I[] = "(can|can't|could|may|should|shall|do|don't|am|must|will|are) "
                            "(i|we)|(do|can) (you|u)|is there|are "
                            "there|does _ (count|matter|have to)|do _ (count|matter|have to)";

static const char WHY[] =
    "why|how come|how so|how (do|did|can) (you|u|we|i) (know|get that|tell)|what for|what('s| is| "
    "was) (wrong|the point)|where (did|does) _ come from|(you|u|it) [just] (said|says)|i thought "
    "(you|u|we)|i (said|did|put) that|that's what i (said|put|typed|wrote)";

static const char MEANING[] =
    "(what's|what (is|are|was|were|does|do|did)|what (even|exactly|actually) (is|are)|what the "
    "(heck|hell) is|what (do|did) (you|u) mean [by]|what('s| is) the difference between|what is "
    "meant by|what does (it|that|this) mean by|what counts as|wdym [by]|wtf is|define|explain "
    "[what]|[what('s| is)] [the] (meaning|definition) "
    "of|glossary|[i've|i have] never (heard of|done|learnt|learned|seen)|we (haven't|never) "
    "(done|did|learnt))";

static const char ARTICLES[] = "a|an|the [word]|this|that|these|those";

static const char OTHER[] = "what "
                            "(if|happens|happened|should|would|will|can|kind|sort|type|number[s]|"
                            "letter[s]|word[s]|button|key|makes|am|comes|went|else)|how "
                            "(do|does|did|can|should|is|am|are|would|to|long|(many|much) [_] "
                            "(is|are|do|does|more|left to))|who('s| (is|am|are|do|does))|who goes "
                            "first\\?|whose (go|turn)|where('s| (is|are|do|does|did))|when "
                            "(do|does|is|can|will|am)|which [_] (do|should|am|can) i|which one[s]";

// "Which is even" goes on with a proof, and "who goes first wins" answers a question.
static const char ANY_QUESTION[] =
    "_ (of|for|to|by|with|from|than|means|like) (what|who|which)|_ (why|how|who)|_ what "
    "(tho|though)|(does|do) _ mean _|(isn't|aren't) _ _|(which|how|where|who) _";
static const char NO_QUESTION[] =
    "(isn't|aren't|doesn't) (it|that|they|the)|which "
    "(is|are|means|gives|makes|equals|leaves|shows|has|must|can't|ever)|"
    "how (about|many|much|ever)|who (ever|_ (wins|loses))|where _ (is|=|>|<)";

// A word, and a guess at its meaning.
static const char GLOSS[] = "(like|as in|means|is (that like|it like|the "
                            "one|when|where|like|just|times|add[ing]|multiply[ing])) [_]";

static const char YES_OR_NO[] = "(do|does|did|can|could|may|should|shall|must|will|would|am|is|are|"
                                "isn't|doesn't|have) _|who _|which _|how _|what _";

// Apostrophes and quotes go, so that the only ' left is a prime.
static const char *without_quotes(Arena *arena, const char *line) {
    Text text = {.arena = arena};
    bool is_quoted = false;
    for (const char *at = line; *at; at++) {
        const bool before_word = *at == '\'' && isalpha((unsigned char)at[1]);
        if (before_word && (at == line || at[-1] == ' '))
            is_quoted = true;
        else if (*at == '\'' && !before_word && is_quoted)
            is_quoted = false;
        else if (!before_word && *at != '`' && *at != '"')
            text_add_char(&text, *at);
    }
    while (text.length > 0 && strchr("?!. ", text.bytes[text.length - 1]) &&
           !(text.bytes[text.length - 1] == '!' && text.length > 1 &&
             isdigit((unsigned char)text.bytes[text.length - 2])))
        text.length--;
    return text.length > 0 ? arena_slice(arena, text.bytes, text.length) : "";
}

static const char *tidy(Arena *arena, const char *line) {
    static const char *const SLIPS[][2] = {{"wat|wot|wht|waht|whta|wut", "what"},
                                           {"wats|wots|whts|wahts|whatis", "whats"},
                                           {"dose|duz", "does"},
                                           {"whyy[y]|wy|whi", "why"},
                                           {"meen|maen", "mean"},
                                           {"hw|hwo", "how"},
                                           {"wich|whcih", "which"},
                                           {"were (did|does|do)", "where did"},
                                           {"whys", "why is"},
                                           {"hows", "how is"}};
    line = without_quotes(arena, unicode_plain(arena, line));
    for (size_t i = 0; i < COUNT_OF(SLIPS); i++)
        line = said_instead(arena, line, SLIPS[i][0], SLIPS[i][1]);
    if (said_after(line,
                   "y (is|isn't) (it|that|this|there)|y (do|does|don't|doesn't|can't|are|did) "
                   "(it|we|i|u|you|the|that|this|there)") ||
        says(line, "y (does|do) _ (lose|win|work)"))
        line = arena_format(arena, "wh%s", line);
    // In "where do I even start", the word is not about parity.
    const Mention filler = mention_of(line, "(i|you|u|we|don't|can't) even");
    line =
        filler.start ? line : said_instead(arena, line, "even (asking|saying|on about)", "asking");
    return filler.start
               ? arena_format(arena, "%.*s%s", (int)(filler.end - line) - (int)strlen("even"), line,
                              filler.end)
               : line;
}

static const char *without_closings(Arena *arena, const char *text) {
    for (const char *shorter; (shorter = said_before(arena, text, CLOSINGS)) != text;)
        text = shorter;
    return text;
}

static Enquiry about(Arena *arena, EnquiryKind kind, const char *text, const char *subject) {
    subject = without_closings(arena, subject);
    // In "what does a mean" the article is the subject.
    const bool is_formula =
        *subject == 'a' && subject[1] &&
        (subject[1] != ' ' ? !isalpha((unsigned char)subject[1])
                           : says(subject, "a (+|-|*|/|=|<|>|mod|is|divides) _"));
    return (Enquiry){kind, text, is_formula ? subject : said_without(subject, ARTICLES)};
}

static Enquiry read_plain(Arena *arena, const char *text) {
    const char *rest = NULL;
    if (says(text, "glossary|[show [me]] the glossary|dictionary"))
        return (Enquiry){ENQUIRY_GLOSSARY, text, ""};
    if (says(text, EXAMPLE))
        return (Enquiry){ENQUIRY_EXAMPLE, text, ""};
    if (says(text, TASK) || says(without_closings(arena, text), TASK))
        return (Enquiry){ENQUIRY_TASK, text, ""};
    if ((rest = said_after(text, WHY)))
        return about(arena, ENQUIRY_WHY, text,
                     said_after(text, "where") ? said_after(text, "where") : rest);
    const bool tries_something =
        strpbrk(text, "0123456789=+") &&
        !mentions(text, "count|matter|have to|need|include|allowed|use|want");
    if (says(text, "what('s| has| does| have| do) _ to do with _|how (does|do|would|will) _ "
                   "(help|prove|show) [_]"))
        return about(arena, ENQUIRY_WHY, text, text);
    if (said_after(text, OTHER) || (said_after(text, MAY_I) && !tries_something))
        return about(arena, ENQUIRY_OTHER, text, text);
    // "What's left is even" is a line of a proof.
    if (says(text, "what('s| is) left [over] (is|must be|will be|has|leaves) _"))
        return (Enquiry){0};
    if ((rest = said_after(text, MEANING)) && *rest)
        return about(arena, ENQUIRY_MEANING, text, rest);
    if (says(text, "what _ (is|are|mean[s]|stands for)"))
        return about(arena, ENQUIRY_MEANING, text, said_after(text, "what"));
    if (says(text, REPEAT))
        return (Enquiry){ENQUIRY_TASK, text, ""};
    if (says(text, "_ means what|_ meaning|_ is what"))
        return about(arena, ENQUIRY_MEANING, text,
                     said_before(arena, text, "(means|is) what|meaning"));
    // "What sums" asks, though an option may have that word.
    if (said_after(text, "what|which") && text_words(arena, text).count == 2 && !tries_something)
        return about(arena, ENQUIRY_OTHER, text, text);
    return (Enquiry){0};
}

// "I don't get it", "I don't know what a lemma is"; but "idk, maybe 4" is an answer.
static Enquiry read_confession(Arena *arena, const char *text) {
    const char *rest = said_after(text, DONT_GRASP);
    const bool is_puzzled = mentions(text, "get|understand|follow|confused|forgot|forget|remember");
    if (!rest || (!is_puzzled && !said_after(rest, "what['s]|why|how|where")))
        return (Enquiry){0};
    if (!*rest || says(rest, THIS " [at all]|what " THIS " [_]"))
        return (Enquiry){ENQUIRY_TASK, text, ""};
    const Enquiry inner = read_plain(arena, rest);
    if (inner.kind != ENQUIRY_NONE)
        return inner;
    return about(arena, said_after(rest, "how|where") ? ENQUIRY_OTHER : ENQUIRY_MEANING, text,
                 said_without(rest, "what"));
}

// "Lemma, what's that?", "too many words, I don't get it"
static Enquiry read_afterthought(Arena *arena, const char *text) {
    const char *subject = said_before(
        arena, text,
        "[,|?] (what('s| is| are) (that|this|those)|what does "
        "(that|it) mean|meaning what|is (that|it) (like _|a (typo|word|mistake))|what)");
    if (subject != text && text_words(arena, subject).count <= 2 &&
        !strpbrk(subject, "0123456789="))
        return about(arena, ENQUIRY_MEANING, text, subject);
    if (mentions(text, DONT " (get|understand)|makes no sense|what do i do|i'm confused") &&
        !strpbrk(text, "0123456789="))
        return (Enquiry){ENQUIRY_TASK, text, ""};
    if (mentions(text, "(i|we) (don't|do not) know (what|the)|how (am i|are we) " MEANT) ||
        says(text, "we (don't|do not) know _"))
        return about(arena, ENQUIRY_OTHER, text, text);
    return (Enquiry){0};
}

// "This is silly, why is 0 even"; but "that is why it is odd" and "k is what is left" ask nothing.
static Enquiry read_later_clause(Arena *arena, const char *text) {
    static const char OPENS[] =
        "why|how come|wdym|what('s| (is|are|does|do|if))|how (do|does|can|is|did|am)|"
        "where (did|does|do)|(can|do) (i|we)";
    const Mention opens = mention_of(text, OPENS);
    const char *before = opens.start ? arena_slice(arena, text, (size_t)(opens.start - text)) : "";
    if (!*before || strpbrk(before, "=+") || said_after(opens.start, "what('s| is) left") ||
        says(opens.start, "why not") ||
        says(before, "[_] (is|that's|of|by|take|than|plus|minus|times)"))
        return (Enquiry){0};
    return read_plain(arena, opens.start);
}

Enquiry enquiry_read(Arena *arena, const char *line) {
    const Intent intent = intent_of(line);
    if (strlen(line) > LONGEST_ENQUIRY || (intent != INTENT_NONE && intent != INTENT_LOST))
        return (Enquiry){0};
    const char *whole = tidy(arena, line);
    const char *text = whole;
    for (const char *before = ""; text != before; text = said_without(text, OPENINGS)) {
        before = text;
        if (said_after(said_without(text, BIDS), "explain|show|give|help|say|repeat|read|define"))
            text = said_without(text, BIDS);
        Enquiry enquiry = read_confession(arena, text);
        enquiry = enquiry.kind != ENQUIRY_NONE ? enquiry : read_plain(arena, text);
        if (enquiry.kind != ENQUIRY_NONE)
            return enquiry;
    }
    const Enquiry later = read_later_clause(arena, text);
    if (later.kind != ENQUIRY_NONE && later.kind != ENQUIRY_TASK && *later.subject &&
        !says(later.subject, "that|this|it|those"))
        return later;
    const Enquiry afterthought = read_afterthought(arena, text);
    if (afterthought.kind != ENQUIRY_NONE)
        return afterthought;
    if (says(text, ANY_QUESTION) && (!said_after(text, NO_QUESTION) || mentions(text, "and which")))
        return about(arena, ENQUIRY_OTHER, text, text);
    const bool has_mark = strchr(line, '?') || says(text, "_ (isn't it|innit|right|yeah)");
    if (says(text, YES_OR_NO) && (has_mark || !said_after(text, "who|which|what|how")))
        return about(arena, ENQUIRY_YES_OR_NO, text, text);
    if (says(whole, "but _ (isn't|can't|doesn't|is not) _"))
        return about(arena, ENQUIRY_OBJECTION, text, "");
    if (later.kind != ENQUIRY_NONE)
        return later;
    if (has_mark ||
        said_after(
            text,
            "what|how|which|who|whose|where|when (is|do|does|did)|(was|were) (my|that|it|we|i)") ||
        says(text, "_ so why not"))
        return about(arena, ENQUIRY_ECHO, text, said_before(arena, text, GLOSS));
    return said_after(whole, "but|i thought|surely|wait|hang on")
               ? about(arena, ENQUIRY_REMARK, text, text)
               : (Enquiry){0};
}
