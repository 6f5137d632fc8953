#include "tutor/talk/thought.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "language/english/english.h"
#include "language/vocabulary/phrases.h"

static const struct {
    const char *phrases;
    Link link;
} LINKS[] = {
    {"because [of]|since|seeing as|, as", LINK_REASON},
    {"[and] (so [that means]|therefore|hence|thus|then)|(which|that|this) (means|shows|proves) "
     "[that]|meaning|-->|->",
     LINK_RESULT},
    {"which", LINK_WHICH},
    {"but|however|except|[al]though", LINK_BUT},
    {";|. |,|:", LINK_NONE},
};

static bool is_in_a_list(const char *text, const char *at) {
    const char *next = at + 1 + strspn(at + 1, " -");
    if (*at == '.')
        return at[1] != ' ';
    return *at == ',' && at > text && isdigit((unsigned char)at[-1]) &&
           ((isdigit((unsigned char)*next) && !strpbrk(next, "=<>")) || said_after(next, "or"));
}

// Where the link that begins here ends, or NULL.
static const char *link_at(const char *text, const char *at, Link *link) {
    if (at > text && isalpha((unsigned char)at[-1]) && isalpha((unsigned char)*at))
        return NULL;
    if (is_in_a_list(text, at) || said_after(at, "but (up|down|the other way|opposite)"))
        return NULL;
    *link = LINK_WHICH;
    if (starts_with(at, "and ") && said_after(at, "and that is"))
        return at + strlen("and that");
    *link = LINK_REASON;
    if (at > text + 2 && !ispunct((unsigned char)at[-2]) && starts_with(at, "otherwise ") &&
        said_after(at, "otherwise (you|we|they|there)"))
        return at + strlen("otherwise");
    if (starts_with(at, "as ") &&
        said_after(at, "as (it|they|there|you|we|both) (is|are|goes|go|can|cannot|take|have|has)"))
        return at + strlen("as");
    for (size_t i = 0; i < COUNT_OF(LINKS); i++) {
        const char *end = phrase_end(at, at + strlen(at), LINKS[i].phrases, false);
        *link = LINKS[i].link;
        if (end && end > at)
            return end;
    }
    return NULL;
}

static void add(Arena *arena, Thoughts *thoughts, const char *start, const char *end, Link link) {
    const char *text = text_trim(arena, arena_slice(arena, start, (size_t)(end - start)));
    text = said_without(english_without_filler(arena, text), "and|also|yes|now that");
    if (is_blank(text) || says(text, "ok[ay]|oh|well|yes|no|and|right|um|hmm|wait|now|.|!|(it|they)"
                                     " [just] (is|are|does|do)"))
        return;
    LIST_PUSH(arena, thoughts, (Thought){text, link});
    Thought *last = &thoughts->items[thoughts->count - 1];
    if (link == LINK_REASON && thoughts->count > 1 && last[-1].link != LINK_REASON) {
        const Thought claim = {last[-1].text,
                               last[-1].link == LINK_NONE ? LINK_RESULT : last[-1].link};
        last[-1] = *last;
        *last = claim;
    }
}

Thoughts thoughts_in(Arena *arena, const char *tidy) {
    Thoughts thoughts = {0};
    const char *start = tidy;
    Link link = LINK_NONE;
    int depth = 0;
    for (const char *at = tidy; *at;) {
        Link next;
        const char *end = depth == 0 && *at != ' ' ? link_at(tidy, at, &next) : NULL;
        if (!end) {
            depth += (*at == '(') - (*at == ')' && depth > 0);
            at++;
            continue;
        }
        const size_t count = thoughts.count;
        add(arena, &thoughts, start, at, link);
        link = thoughts.count > count || link == LINK_NONE || next == LINK_REASON ? next : link;
        start = at = end;
    }
    add(arena, &thoughts, start, start + strlen(start), link);
    return thoughts;
}

// "Adding 10 does not change the remainder" says what the move does, and then what comes of it.
static bool deed_and_outcome(Arena *arena, Thought thought, Thought halves[2]) {
    const char *text = thought.text;
    const Mention verb =
        mention_of(text, "(does not|cannot|will not|never) (change|affect|give|leave|make)[s]|"
                         "[always|still] (leaves|gives|keeps|makes)|it (is|will)");
    if (!verb.start || verb.start == text ||
        !said_after(text, "taking|adding|subtracting|removing|timesing|multiplying|doubling|"
                          "tripling|minus|plus|+|-|whatever (you|they) take"))
        return false;
    const char *outcome =
        said_instead(arena, verb.start,
                     "(does not|cannot|will not|never) (give|leave|make)[s] [it]", "it is not");
    outcome =
        said_instead(arena, outcome, "[always|still] (leaves|gives|makes) [it|them]", "it has");
    outcome =
        mentions(outcome, "remainder") ? outcome : said_instead(arena, outcome, "it has", "it is");
    const char *deed = text_trim(arena, arena_slice(arena, text, (size_t)(verb.start - text)));
    const Mention from = mention_of(deed, "(from|off|to) (a|an|any|it)");
    halves[0] = (Thought){
        from.start ? text_trim(arena, arena_slice(arena, deed, (size_t)(from.start - deed))) : deed,
        thought.link};
    if (mentions(deed, "remainder|left over|difference|rest")) // which only names the reply
        halves[0].text = "";
    halves[1] = (Thought){outcome, LINK_RESULT};
    return true;
}

bool thought_halves(Arena *arena, Thought thought, size_t place, Thought halves[2]) {
    const char *text = thought.text;
    if (deed_and_outcome(arena, thought, halves) && place-- == 0)
        return true;
    const bool has_condition = said_after(text, "if|when[ever]|for|whatever|case") != NULL;
    const char *joints =
        has_condition ? "and|it (is|will|goes|drops|becomes|leaves|has)|(you|they) "
                        "(get|end|have|are|will)|there (is|are)|the (sum|square|remainder|total)"
                      : "and|while|to (get|make|leave)|leaving|making|giving";
    Mention joint = {text, text};
    for (size_t i = 0; i <= place && joint.start; i++)
        joint = mention_of(joint.end, joints);
    if (!joint.start)
        return false;
    const bool is_and = said_after(joint.start, "and|while") != NULL;
    halves[0] = (Thought){text_trim(arena, arena_slice(arena, text, (size_t)(joint.start - text))),
                          thought.link};
    halves[1] = (Thought){text_trim(arena, is_and ? joint.end : joint.start),
                          is_and ? thought.link : LINK_RESULT};
    // In "it takes 1 white and 1 black" the verb is said only once.
    const size_t verb = strcspn(halves[0].text, "0123456789");
    if (is_and && verb > 0 && halves[0].text[verb] && isdigit((unsigned char)*halves[1].text) &&
        text_words(arena, halves[1].text).count == 2 && !strpbrk(text, "=<>"))
        halves[1].text = arena_format(arena, "%.*s%s", (int)verb, text, halves[1].text);
    return true;
}
