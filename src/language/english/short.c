// Short answers inside a sentence: a number, some numbers, yes or no, and who wins.
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "language/english/asked.h"
#include "language/english/weight.h"
#include "language/vocabulary/phrases.h"

#define DEPENDS                                                                                    \
    "depends|depend on|(could|can|might) (be|go) either|[it] varies|no way (to|of) "               \
    "(tell|know)[ing]|cannot (tell|know|say)"

static Likely weighed(const char *line, Weight passed_over) {
    return (Likely){line, line, passed_over == WEIGHT_LIGHT};
}

// "There are not any", "it has none", "no divisors".
static bool says_none(Arena *arena, const char *text) {
    const StringList words = words_in(arena, text);
    size_t denials = 0;
    for (size_t i = 0; i < words.count; i++)
        denials += english_denies(words.items[i]);
    return (denials == 1 || (denials == 2 && !mentions(text, "not|never|cannot"))) &&
           !strpbrk(text, "23456789") &&
           !mentions(text, "idea|clue|know|sure|but|except|apart|only|other than") &&
           (mentions(text, "none|nothing|not [have|got] (any[thing]|1|one)|cannot (move|win|take "
                           "any[thing])") ||
            (mention_of(text, "no").start && *mention_of(text, "no").end == ' ' &&
             !mentions(text, "no (it|there|you|they|only|just|wait)")));
}

Likely english_number(Arena *arena, const Topic *topic, const char *text) {
    static const char UNLIKE_ONE_NUMBER[] =
        DENIALS "|or|least|most|under|over "
                "_|above|below|between|about|around|minus|negative|plus|times|half|twice|"
                "double|squared|cubed|hundred|thousand|million|dozen|except|wrong|too|why|how|"
                "before|past|!";
    Topic numbers = *topic;
    numbers.scope = (Scope){.closed = true};
    numbers.it = NULL;
    text = english_in_digits(arena, text);
    const char *holes[MOST_HOLES] = {0};
    if (topic->question && mentions(topic->question, "mod|remainder") && !english_denies(text) &&
        says_with(arena, text, "_ [with] [a] (remainder|rem|r) [of] _", holes) &&
        is_whole_number(holes[1]))
        return likely_sure(holes[1]);
    text = said_after(said_without(text, "(no|yes)[,]"), "the|it|there") ||
                   is_whole_number(said_without(text, "(no|yes),"))
               ? said_without(text, "(no|yes)[,]")
               : text;
    // The question's own "over" or "no" may be said back, as in "it jumps over 2" and "no 1".
    if (topic->question && mentions(topic->question, "over how many|jump[s] over"))
        text = said_instead(arena, text, "over", "");
    if (topic->question && mentions(topic->question, "none|never|missing") &&
        says_with(arena, text, "[there (is|are)] no _", holes) &&
        strspn(holes[0], "0123456789") > 0 &&
        says(holes[0] + strspn(holes[0], "0123456789"), "[s]"))
        return likely_perhaps(arena_slice(arena, holes[0], strspn(holes[0], "0123456789")));
    if (topic->question && mentions(topic->question, "subtract|take"))
        text = said_without(text, "[just] [you|i] [can] (subtract|take away)");
    text = said_without(text, "just|only");
    const size_t digits = strspn(text, "0123456789");
    // What follows may only be a check, as in "1 (the 8)" and "7 and 21/7 = 3".
    if (digits > 0 &&
        (says(text + digits, "\\((the|it|that|only|just) _\\)|[,] [just|only] the _") ||
         (says(text + digits, "and _ (/|divided by) _ (=|is) _") && !english_denies(text))))
        return weighed(arena_slice(arena, text, digits),
                       mentions(text, "and") || english_denies(text) ? WEIGHT_UNKNOWN
                                                                     : WEIGHT_LIGHT);
    if (digits > 0 && same_text(text + digits, "s"))
        return likely_perhaps(arena_slice(arena, text, digits));
    const Likely term = english_term(arena, &numbers, text);
    if (term.line && (term.sure || !mentions(text, "and")))
        return term;
    if (says_none(arena, text) && (!strchr(text, '1') || says(text, "there is not 1")))
        return weighed("0", says(text, "none|nothing|[there is] no remainder") ? WEIGHT_LIGHT
                                                                               : WEIGHT_UNKNOWN);
    const StringList words = words_in(arena, text);
    const char *number = NULL;
    Weight passed_over = WEIGHT_LIGHT;
    for (size_t i = 0; i < words.count; i++) {
        const char *word = words.items[i];
        const bool is_number = is_whole_number(word);
        if ((is_number && number && !same_text(word, number)) ||
            (is_number && i > 0 && says(words.items[i - 1], "than|after")) ||
            (!is_number && !isalpha((unsigned char)*word) && !same_text(word, "=")) ||
            (isalpha((unsigned char)*word) && !word[1] && i > 0 &&
             is_whole_number(words.items[i - 1])))
            return (Likely){0};
        number = is_number ? word : number;
        if (!is_number && weight_of(topic, word) != WEIGHT_LIGHT &&
            !(topic->question && mentions(topic->question, phrase_for(arena, word))))
            passed_over = WEIGHT_UNKNOWN;
    }
    // "1 does not work" and "none of them have 1" name a number, where "not 1" only rules it out.
    const Mention denial = mention_of(text, "(does|is) not|none|cannot");
    if (number && denial.start &&
        (strstr(text, number) < denial.start ||
         (said_after(denial.start, "none|cannot") && !said_after(denial.start, "cannot be"))) &&
        topic->question && mentions(topic->question, DENIALS "|fails|break[s]"))
        return likely_perhaps(number);
    return number && !mentions(text, UNLIKE_ONE_NUMBER) ? weighed(number, passed_over)
                                                        : (Likely){0};
}

// The names and values of "a is 1 and b is 2", "x = y = 2" or "x and y are both 2".
static Likely named_numbers(Arena *arena, const Topic *topic, const StringList *words) {
    const StringList *names = &topic->subjects;
    StringList values = {0};
    StringList waiting = {0};
    for (size_t i = 0; i < words->count; i++) {
        const char *word = words->items[i];
        for (size_t j = 0; j < names->count; j++)
            if (same_ignoring_case(word, names->items[j]) || says(word, "both|all|each"))
                strings_add_once(arena, &waiting, names->items[j]);
        for (size_t j = 0; is_whole_number(word) && j < waiting.count; j++)
            LIST_PUSH(arena, &values, arena_format(arena, "%s = %s", waiting.items[j], word));
        if (is_whole_number(word) && waiting.count == 0)
            return (Likely){0};
        waiting.count = is_whole_number(word) ? 0 : waiting.count;
    }
    return values.count > 0 && values.count == names->count
               ? likely_sure(text_join(arena, &values, ", "))
               : (Likely){0};
}

// "Three 3s and a 5", where the question asks for "a, the number of 3s" and so on.
static Likely counted_numbers(Arena *arena, const Topic *topic, const char *text) {
    StringList values = {0};
    const StringList words = words_in(arena, text);
    for (size_t i = 0; topic->question && i < topic->subjects.count; i++) {
        const char *name = topic->subjects.items[i];
        const char *what =
            mention_of(topic->question,
                       arena_format(arena, "%s[,] [is] the number of", phrase_for(arena, name)))
                .end;
        const StringList things = words_in(arena, what ? what : "");
        for (size_t at = 1; things.count > 0 && at < words.count; at++) {
            const size_t by = at - 1 - (at > 1 && says(words.items[at - 1], "x|*|times"));
            const char *count = says(words.items[by], "a|an") ? "1" : words.items[by];
            if (same_text(word_stem(arena, words.items[at]), word_stem(arena, things.items[0])) &&
                is_whole_number(count) && values.count == i)
                LIST_PUSH(arena, &values, arena_format(arena, "%s = %s", name, count));
        }
    }
    return values.count > 1 && values.count == topic->subjects.count
               ? likely_perhaps(text_join(arena, &values, ", "))
               : (Likely){0};
}

Likely english_numbers(Arena *arena, const Topic *topic, const char *text) {
    enum { MOST_COPIES = 12 };
    text = english_with_signs(arena, english_in_digits(arena, text));
    if (says_none(arena, text))
        return weighed("none", strchr(text, '1') ? WEIGHT_UNKNOWN : WEIGHT_LIGHT);
    const Mention aside = mention_of(text, "[but|and] (not|except)");
    text = aside.start && aside.start > text &&
                   strcspn(text, "0123456789") < (size_t)(aside.start - text)
               ? arena_slice(arena, text, (size_t)(aside.start - text))
               : text;
    const StringList words = words_in(arena, text);
    if (english_denies(text) ||
        mentions(text, "than|least|most|under|over|between|times|plus|why|how|itself"))
        return (Likely){0};
    const Likely counted = counted_numbers(arena, topic, text);
    const Likely named = counted.line ? counted : named_numbers(arena, topic, &words);
    if (named.line)
        return named;
    StringList numbers = {0};
    Weight passed_over = WEIGHT_LIGHT;
    for (size_t i = 0; i < words.count; i++) {
        const char *word = words.items[i];
        // "Three 4s", "three are 4" and "4 twice".
        const bool counts = i + 2 < words.count && is_whole_number(words.items[i + 1]) &&
                            says(words.items[i + 2], "s");
        const bool are = i + 2 < words.count && says(words.items[i + 1], "are") &&
                         is_whole_number(words.items[i + 2]);
        const bool is_twice = says(word, "twice") && numbers.count > 0;
        if (is_whole_number(word) && (counts || are) && strlen(word) <= 2) {
            for (int64_t copy = 0; copy < strtoll(word, NULL, 10) && copy < MOST_COPIES; copy++)
                LIST_PUSH(arena, &numbers, words.items[i + 1 + are]);
            i += 2;
        } else if (is_whole_number(word) || is_twice) {
            const char *number = is_twice ? numbers.items[numbers.count - 1] : word;
            LIST_PUSH(arena, &numbers, number);
        } else if (!isalpha((unsigned char)*word) || (!word[1] && !says(word, "a|i"))) {
            return (Likely){0};
        } else if (weight_of(topic, word) != WEIGHT_LIGHT && !says(word, "or|a|i|win[s]|winning")) {
            passed_over = WEIGHT_UNKNOWN;
        }
    }
    return numbers.count > 0 ? weighed(text_join(arena, &numbers, " "), passed_over) : (Likely){0};
}

Likely english_yes_or_no(Arena *arena, const Topic *topic, const char *text) {
    static const char DENYING[] = DENIALS "|doubt|doubtful|unlikely|false|wrong|fails|composite";
    static const char AFFIRMING[] =
        "possible|possibly|can|could|will|would|should|does|do|is|so|works|work|doable|true|"
        "sure|course|definitely|probably|likely|chance|way|did|easy|easily";
    if (mentions(text, DEPENDS))
        return english_denies(said_instead(arena, text, DEPENDS, "")) ? (Likely){0}
                                                                      : likely_sure("it depends");
    if (mentions(
            text,
            "no (idea|clue)|not (know|sure|get|understand)|yes (or|and) no|or not|idk|dunno") ||
        said_after(text, "what|why|how|who"))
        return (Likely){0};
    text = said_instead(arena, text, "why not", "sure");
    // In "no need" the word is no answer.
    const char *after_no = said_after(text, "no (need|more|reason|factors|divisors|one|1)")
                               ? NULL
                               : said_after(text, "no");
    const char *after_yes = said_after(text, "yes");
    if (after_no && !mentions(after_no, "yes") &&
        !says(after_no, "[,] (it|you|they|she|he) (can|is|will|does)|[,] it is possible"))
        return likely_sure("no");
    if (after_yes && !mentions(after_yes, DENYING))
        return likely_sure("yes");
    const StringList words = words_in(arena, after_yes ? after_yes : text);
    const char *asked = topic->question && strchr(topic->question, '?')
                            ? what_is_asked(arena, topic->question)
                            : "";
    size_t denials = 0;
    bool has_verdict = false;
    Weight passed_over = after_yes || after_no ? WEIGHT_UNKNOWN : WEIGHT_LIGHT;
    for (size_t i = 0; i < words.count; i++) {
        const char *word = words.items[i];
        const bool is_asked =
            isalnum((unsigned char)*word) && !word_is_small(word) && mentions(asked, word);
        denials += says(word, DENYING);
        has_verdict = has_verdict || says(word, "cannot|impossible|never|unlikely|composite") ||
                      says(word, "yes") || (says(word, AFFIRMING) && !says(word, "is|so|do")) ||
                      (is_asked && says(word, "prime"));
        if (!is_asked && !word_is_small(word) && !says(word, DENYING) && !says(word, AFFIRMING) &&
            !says(word, "yes|done|all|ever|reckon|happen"))
            passed_over = WEIGHT_UNKNOWN;
    }
    if (says(text, "[i] (think|guess|reckon|suppose|believe) so|so|it is"))
        return likely_sure("yes");
    // With other words about, a bare "can" is as likely to belong to a reason against.
    has_verdict = has_verdict || (denials > 0 && passed_over == WEIGHT_LIGHT);
    if (!has_verdict || denials > 1 ||
        (denials == 0 && passed_over != WEIGHT_LIGHT &&
         mentions(text, "only|always|odd|even|stuck")))
        return (Likely){0};
    return weighed(denials ? "no" : "yes", passed_over);
}

static Mention mention_of_player(Arena *arena, const char *const players[2], const char *text,
                                 int *player) {
    static const char *const BY_TURN[] = {
        "first|player (1|one|a)|p1|starts|starting|starter|begins",
        "second|player (2|two|b)|p2|other|opponent|(goes|going) (last|after|next)"};
    for (size_t way = 0; way < 2; way++) {
        Mention first = {0};
        for (int side = 0; side < 2; side++) {
            const Mention found = mention_of(
                text, way == 0 ? arena_format(arena, "%s['s]", phrase_for(arena, players[side]))
                               : BY_TURN[side]);
            if (found.start && (!first.start || found.start < first.start)) {
                first = found;
                *player = side;
            }
        }
        if (first.start)
            return first;
    }
    return (Mention){0};
}

Likely english_player(Arena *arena, const char *const players[2], const char *text) {
    static const char LOSING[] = "lose[s]|lost|losing|loser|stuck|beaten|fail[s]|doomed|dead";
    static const char ABOUT_WINNING[] =
        "win[s]|won|winner|winning|player|person|whoever|move[s]|mover|play[s]|always|again|"
        "every|time|force|sure|turn|game";
    if (mentions(text, DEPENDS "|either"))
        return english_denies(said_instead(arena, text, DEPENDS, ""))
                   ? (Likely){0}
                   : likely_perhaps("it depends");
    if (mentions(text, "or|both|why|how|neither|nobody"))
        return (Likely){0};
    text = said_instead(arena, text, "no matter what|no matter how|whatever", "always");
    int player = 0;
    Mention named = mention_of_player(arena, players, text, &player);
    // Where both are named, it is the one who is last said to win or lose.
    const Mention verb = mention_of(text, "win[s]|won|beats|lose[s]|lost");
    const char *start = text;
    bool of_both = false;
    for (int other = 0; named.start;) {
        const Mention next = mention_of_player(arena, players, named.end, &other);
        of_both = of_both || (next.start && other != player);
        if (!next.start || !verb.start || next.start > verb.start)
            break;
        start = other != player ? named.end : start;
        named = next;
        player = other;
    }
    if (!named.start || (of_both && !verb.start))
        return (Likely){0};
    const char *end =
        of_both || (verb.start && verb.start > named.start) ? verb.end : text + strlen(text);
    const StringList words =
        words_in(arena, arena_format(arena, "%.*s %.*s", (int)(named.start - start), start,
                                     (int)(end > named.end ? end - named.end : 0), named.end));
    Weight passed_over = of_both || english_denies(end) || mentions(end, "if|unless|when")
                             ? WEIGHT_UNKNOWN
                             : WEIGHT_LIGHT;
    for (size_t i = 0; i < words.count; i++) {
        const char *word = words.items[i];
        if (english_denies(word) || says(word, LOSING))
            player = 1 - player;
        else if (!word_is_small(word) && !says(word, ABOUT_WINNING))
            passed_over = WEIGHT_UNKNOWN;
    }
    return weighed(players[player], passed_over);
}
