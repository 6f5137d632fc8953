#include "language/english/asked.h"

#include <string.h>

#include "base/text.h"
#include "language/english/weight.h"
#include "language/vocabulary/phrases.h"

const char *what_is_asked(Arena *arena, const char *text) {
    const char *end = strrchr(text, '?');
    const char *start = end;
    while (start && start > text && !strchr(".?", start[-1]))
        start--;
    return start ? arena_slice(arena, start, (size_t)(end - start)) : text;
}

const char *term_asked_about(Arena *arena, const Topic *topic) {
    const char *rest = mention_of(what_is_asked(arena, topic->question), "about").end;
    const char *term = rest ? text_trim(arena, said_instead(arena, rest, "`", "")) : NULL;
    Reading reading;
    return term && strchr(topic->question, '?') &&
                   parse_expr(arena, term, &topic->scope, WANT_TERM, &reading, NULL) &&
                   reading.expr->kind != EXPR_NAME && strpbrk(term, "+-^*")
               ? term
               : NULL;
}

bool says_unchanged(Arena *arena, const Topic *topic, const char *text) {
    return mentions(what_is_asked(arena, topic->question), "how much") &&
           says(text, "[_] (does not (change|move|drop|go (up|down)) [at all]|(stays|is|remains) "
                      "the same|never changes|no change)|it does not") &&
           !mentions(text, "odd|even|parity|remainder|or|but");
}

Likely weighed_by_its_noun(Arena *arena, const Topic *topic, const char *text, Likely likely) {
    static const char WINS[] = "win[s]|winning";
    static const char LOSES[] = "lose[s]|losing";
    const char *sentence = what_is_asked(arena, topic->question);
    const StringList words = words_in(arena, english_in_digits(arena, text));
    if (words.count < 2 || !is_whole_number(words.items[words.count - 2]))
        return likely;
    const char *noun = words.items[words.count - 1];
    if (mentions(sentence, WINS) != mentions(sentence, LOSES) &&
        says(noun, mentions(sentence, WINS) ? LOSES : WINS))
        return (Likely){0};
    const char *counted = mention_of(sentence, "how many|number of").end;
    const char *phrase = arena_format(arena, "%s[e][s]", phrase_for(arena, word_stem(arena, noun)));
    if (counted && !word_is_small(noun) && !said_after(counted, "is|are|do|does") &&
        mentions(topic->question, phrase) &&
        !says(counted, arena_format(arena, "[more|other|_] %s [_]", phrase)))
        likely.sure = false;
    return likely;
}

bool is_other_way(Arena *arena, const Topic *topic, const char *text) {
    static const char UP[] = "(up|rise[s]|increase[s]|grow[s]) by|go[es] up";
    static const char DOWN[] = "(down|drop[s]|fall[s]|decrease[s]) by|go[es] down";
    const char *sentence = what_is_asked(arena, topic->question);
    const bool asks_up = mentions(sentence, "go up|rise|increase|grow");
    return mentions(sentence, "how much") &&
           asks_up != mentions(sentence, "go down|drop|fall|decrease") &&
           mentions(text, asks_up ? DOWN : UP) && !mentions(text, asks_up ? UP : DOWN);
}

bool has_rival_subject(Arena *arena, const Topic *topic) {
    const StringList words = text_words(arena, topic->question);
    for (size_t i = 2; i + 1 < words.count; i++)
        if (says(words.items[i], "is") && said_after(words.items[i + 1], "odd|even") &&
            (strchr(words.items[i - 1], '^') || says(words.items[i - 2], "+|-")))
            return true;
    return false;
}
