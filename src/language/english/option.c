// Multiple choice in other words. The option that shares the most telling words is taken, unless
// the text denies it or says the opposite of some part of it.
#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "language/english/gist.h"
#include "language/english/weight.h"
#include "language/vocabulary/phrases.h"

// "Line 2 is right" does not choose "Line 2" as the one that is false.
static bool passes_judgement(const Gist *typed, const Gist *option, const Gist *question) {
    const bool seeks_fault = has_after(question, NULL, "fals") ||
                             has_after(question, NULL, "flaw") || question->denials > 0;
    return (has_after(typed, NULL, seeks_fault ? "tru" : "fals") &&
            !has_after(option, NULL, "tru") && !has_after(option, NULL, "fals")) ||
           (has_after(typed, NULL, "after") && !has_after(option, NULL, "after") &&
            !has_after(question, NULL, "after"));
}

static bool says_otherwise(const Gist *typed, const Gist *option, const Gist *question) {
    for (size_t i = 0; i < typed->stems.count; i++) {
        const char *stem = typed->stems.items[i];
        const char *before = i > 0 ? typed->stems.items[i - 1] : NULL;
        const char *opposite = opposite_of(stem, SIZE_MAX);
        const bool is_there = has_after(option, NULL, stem);
        if (opposite &&
            ((!is_there && has_after(option, NULL, opposite)) ||
             (before && has_after(option, before, opposite) && !has_after(option, before, stem))))
            return true;
    }
    return passes_judgement(typed, option, question);
}

static bool clashes(const Gist *typed, const Gist *option, const Gist *question) {
    for (size_t i = 0; i < typed->stems.count; i++) {
        const char *stem = typed->stems.items[i];
        // Another number, or "has 5" for "has more than 5".
        if (is_whole_number(stem) &&
            (has_after(option, NULL, stem)
                 ? has_after(option, "mor", stem) && !has_after(typed, "mor", stem)
                 : !has_after(question, NULL, stem)))
            return true;
    }
    return says_otherwise(typed, option, question) ||
           (typed->denials > 0) != (option->denials > 0) || typed->denials > 1;
}

bool english_is_half_of(Arena *arena, const char *text, const char *option) {
    enum { LONGEST_LIST = 7 };
    const char *halves[MOST_HOLES] = {0};
    if (says_with(arena, option, "if _[,] then _", halves)) {
        const Gist typed = gist_of(arena, text);
        const Gist one = gist_of(arena, halves[0]);
        const Gist other = gist_of(arena, halves[1]);
        return strangers(&one, &typed, &other) == strangers(&one, &other, &other) ||
               strangers(&other, &typed, &one) == strangers(&other, &one, &one);
    }
    if (!mentions(option, "and") ||
        mentions(option, "is|are|may|might|can|could|must|need|will|do[es]") ||
        text_words(arena, option).count > LONGEST_LIST)
        return false;
    const StringList said = words_in(arena, english_in_digits(arena, text));
    const StringList words =
        words_in(arena, said_instead(arena, english_in_digits(arena, option), ",", " and "));
    size_t found = 0;
    size_t items = 0;
    for (size_t i = 0; i < words.count; i++) {
        if (says(words.items[i], "and") ||
            (i + 1 < words.count && !says(words.items[i + 1], "and")))
            continue;
        bool is_said = false;
        for (size_t j = 0; j < said.count; j++)
            is_said = is_said ||
                      same_text(word_stem(arena, said.items[j]), word_stem(arena, words.items[i]));
        items++;
        found += is_said;
    }
    return found > 0 && found < items;
}

// "The axe can change it" is not "the last blow can change it".
static bool has_other_subject(const Gist *typed, const Gist *option, const Gist *question,
                              const char *text) {
    return typed->stems.count > 1 && option->stems.count > 1 && said_after(text, "the") &&
           !has_after(option, NULL, typed->stems.items[0]) &&
           !has_after(question, NULL, typed->stems.items[0]) &&
           !has_after(typed, NULL, option->stems.items[0]) &&
           !has_after(typed, NULL, option->stems.items[1]);
}

static Likely letter_of(Arena *arena, const StringList *options, size_t index, bool sure) {
    const char letter = (char)('a' + index);
    return (Likely){arena_format(arena, "%c", letter),
                    arena_format(arena, "(%c) %s", letter, options->items[index]), sure};
}

// "It is b", "the last one", "b, the sum is even".
static Likely by_place(Arena *arena, const StringList *options, const char *text) {
    static const char *const PLACES[] = {"first|top", "second", "third", "fourth", "fifth"};
    const char *all = text_join(arena, options, " ");
    text = said_without(text, "(it|that) (is|must be|has to be|would be)");
    for (size_t i = 0; i < options->count; i++) {
        const char letter = (char)('a' + i);
        const char *named = arena_format(arena, "[option|letter|choice] (%c|\\(%c\\)|%c\\))",
                                         letter, letter, letter);
        const char *rest = said_after(text, named);
        const char *place = arena_format(
            arena, "[the] (%s%s%s) [one|option|answer|choice|line|pair|move]|(option|choice) %zu",
            i < COUNT_OF(PLACES) ? PLACES[i] : "option",
            i + 1 == options->count ? "|last|bottom" : "",
            options->count == 3 && i == 1 ? "|middle" : "", i + 1);
        const bool ordinals_are_words =
            mentions(all, "first|second|last") && !mentions(text, "one|option|answer|choice");
        // "The bottom one" may be the bottom of a fraction.
        const Mention where = mention_of(text, "top|bottom|middle");
        if (where.start &&
            mentions(all, arena_slice(arena, where.start, (size_t)(where.end - where.start))) &&
            !rest)
            continue;
        if ((rest && (says(rest, "[is (right|correct|true|the (answer|one))]") ||
                      (strchr(",:.-", *rest) && !english_denies(rest)))) ||
            (says(text, place) && !ordinals_are_words))
            return letter_of(arena, options, i, true);
        const bool gives_reason = rest && said_after(rest, "the|it|they|there|you|that|as|since");
        if (rest &&
            (gives_reason ||
             (letter != 'a' && !mentions(all, arena_format(arena, "%c", letter)))) &&
            !said_after(rest, "or|and|is|cannot|does"))
            return letter_of(arena, options, i, false);
    }
    return (Likely){0};
}

static Likely by_own_words(Arena *arena, const Topic *topic, const StringList *options,
                           const char *text) {
    Likely best = {0};
    ptrdiff_t longest = 0;
    text = said_instead(arena, english_in_digits(arena, text), "not (really|actually)", "not");
    for (size_t i = 0; i < topic->words.count; i++) {
        const OwnWord *word = &topic->words.items[i];
        const Mention found = mention_of(text, word->phrases);
        for (size_t option = 0; found.start && option < options->count; option++) {
            const char *rest = said_instead(arena, text, word->phrases, " ");
            rest = said_after(rest, "no") && !said_after(rest, "no need") ? said_after(rest, "no")
                                                                          : rest;
            if (same_text(word->meaning, options->items[option]) &&
                found.end - found.start > longest && !english_denies(rest) &&
                !mentions(rest, "or|wrong|false")) {
                const Gist others = gist_of(arena, rest);
                const Gist own = gist_of(arena, options->items[option]);
                const Gist question = gist_of(arena, topic->question ? topic->question : "");
                // A lone word of denial, such as "nothing", may be about whatever follows it.
                const bool is_lone_denial = says(
                    arena_slice(arena, found.start, (size_t)(found.end - found.start)), DENIALS);
                if (says_otherwise(&others, &own, &question) ||
                    (is_lone_denial && others.stems.count > 0) ||
                    (said_after(text, "the") && found.start > text + strlen("the ") &&
                     !memchr(found.start, ' ', (size_t)(found.end - found.start)) &&
                     others.stems.count > 1 &&
                     strangers(&others, &own, &question) == others.stems.count))
                    continue;
                best = letter_of(arena, options, option, strangers(&others, &own, &own) == 0);
                longest = found.end - found.start;
            }
        }
    }
    return best;
}

// Where the options begin with "Yes" and "No", either word picks out one that is alone in that.
static Likely by_verdict(Arena *arena, const Topic *topic, const StringList *options,
                         const char *text) {
    Likely verdict = english_yes_or_no(arena, topic, text);
    size_t found = 0;
    size_t chosen = 0;
    for (size_t i = 0; verdict.line && i < options->count; i++) {
        if (said_after(options->items[i], arena_format(arena, "%s (,|.)", verdict.line)) ||
            says(options->items[i], verdict.line)) {
            found++;
            chosen = i;
        }
    }
    return found == 1 ? letter_of(arena, options, chosen, verdict.sure) : (Likely){0};
}

// "None of them" for "Neither will", and "1003, it leaves 3" for "1003".
static Likely by_first_word(Arena *arena, const StringList *options, const char *text) {
    size_t found = 0;
    size_t chosen = 0;
    for (size_t i = 0; i < options->count && !mentions(text, "or"); i++) {
        const char *rest = said_after(text, phrase_for(arena, options->items[i]));
        if ((rest && !english_denies(rest) && isalpha((unsigned char)*rest)) ||
            ((says(text, "(no|none|neither|nothing) [of them] "
                         "[will|do[es]|work[s]|change[s]|really|at all]") ||
              said_after(text, "(none|neither|nothing) [of them] [will|do[es]|work[s]] "
                               "(they|both|it|the|as)")) &&
             said_after(options->items[i], "neither|none|nothing|there is no"))) {
            found++;
            chosen = i;
        }
    }
    return found == 1 ? letter_of(arena, options, chosen, false) : (Likely){0};
}

static Likely by_gist(Arena *arena, const Topic *topic, const StringList *options,
                      const char *text) {
    enum { WHOLE = 60 }; // the worth of a word that only one option has
    const Gist typed = gist_of(arena, text);
    const Gist question = gist_of(arena, topic->question ? topic->question : "");
    Gist *gists = ARENA_ARRAY(arena, Gist, options->count);
    size_t *scores = ARENA_ARRAY(arena, size_t, options->count);
    for (size_t i = 0; i < options->count; i++)
        gists[i] = gist_of(
            arena, english_tidy(arena, &(Topic){.question = options->items[i]}, options->items[i]));
    for (size_t word = 0; word < typed.stems.count; word++) {
        size_t holders = 0;
        for (size_t i = 0; i < options->count; i++)
            holders += has_after(&gists[i], NULL, typed.stems.items[word]);
        for (size_t i = 0; i < options->count; i++)
            if (has_after(&gists[i], NULL, typed.stems.items[word]))
                scores[i] += WHOLE / holders;
    }
    // "n is odd" is all of one option, and only a part of "n^2 is odd".
    for (size_t i = 0; i < options->count; i++)
        scores[i] +=
            gists[i].stems.count > 0 && strangers(&gists[i], &typed, &typed) == 0 ? WHOLE : 0;
    // "Odd" is nearer to "always odd" than to "odd and even in turn".
    for (size_t i = 0; i < options->count && typed.stems.count == 1; i++) {
        const char *opposite = opposite_of(typed.stems.items[0], EXACT_OPPOSITES);
        scores[i] = opposite && has_after(&gists[i], NULL, opposite) ? 0 : scores[i];
    }
    size_t best = options->count;
    size_t rival = 0;
    size_t denied = 0;
    for (size_t i = 0; i < options->count; i++) {
        if (clashes(&typed, &gists[i], &question)) {
            denied = size_max(denied, scores[i]);
        } else if (best == options->count || scores[i] > scores[best]) {
            rival = best == options->count ? 0 : scores[best];
            best = i;
        } else {
            rival = size_max(rival, scores[i]);
        }
    }
    // To deny one option is not to choose another.
    if (best == options->count || scores[best] <= rival || scores[best] < denied ||
        scores[best] < WHOLE / 2 || mentions(text, "or") > mentions(options->items[best], "or"))
        return (Likely){0};
    bool sure = scores[best] >= rival + WHOLE && scores[best] > denied &&
                2 * typed.stems.count >= gists[best].stems.count;
    const size_t unknown = strangers(&typed, &gists[best], &question);
    const size_t unsaid = strangers(&gists[best], &typed, &typed);
    if (english_is_half_of(arena, text, options->items[best]) ||
        has_other_subject(&typed, &gists[best], &question, text) ||
        2 * unknown > typed.stems.count + 1 ||
        (2 * unknown >= typed.stems.count && 2 * unsaid > gists[best].stems.count))
        return (Likely){0};
    sure = sure && strangers(&typed, &gists[best], &gists[best]) == 0;
    return letter_of(arena, options, best, sure);
}

static Likely by_any_means(Arena *arena, const Topic *topic, const StringList *options,
                           const char *text) {
    // "A, 7" may be a paraphrase, and not the letter with a reason.
    Likely likely = strchr(text, ',') ? by_own_words(arena, topic, options, text) : (Likely){0};
    likely = likely.sure ? likely : by_place(arena, options, text);
    if (!likely.line && said_after(text, "yes|no"))
        likely = by_verdict(arena, topic, options, text);
    likely = likely.line ? likely : by_own_words(arena, topic, options, text);
    likely = likely.line ? likely : by_gist(arena, topic, options, text);
    return likely.line ? likely : by_verdict(arena, topic, options, text);
}

// Working ends with its result: "row 2 and column 1, so a2", "odd minus odd is even".
static Likely by_conclusion(Arena *arena, const Topic *topic, const StringList *options,
                            const char *text) {
    const char *holes[MOST_HOLES] = {0};
    const bool works = says_with(
        arena, text,
        "_ (+|-|plus|minus|times|take away) _ (is|are|=|makes) [both|always] (odd|even)", holes);
    const char *result = works ? strrchr(text, ' ') : mention_of(text, "so").end;
    if (!result || english_denies(text) || text_words(arena, result).count != 1)
        return (Likely){0};
    result = text_trim(arena, result);
    size_t found = 0;
    size_t chosen = 0;
    for (size_t i = 0; i < options->count; i++) {
        const bool has_it =
            strlen(result) > 1 && mentions(options->items[i], phrase_for(arena, result));
        found += has_it;
        chosen = has_it ? i : chosen;
    }
    Likely likely = found == 1 && !english_denies(options->items[chosen])
                        ? letter_of(arena, options, chosen, false)
                        : by_gist(arena, topic, options, result);
    likely.sure = false;
    return likely;
}

Likely english_option(Arena *arena, const Topic *topic, const StringList *options,
                      const char *text) {
    if (strlen(text) > LONGEST_LOOSE_LINE ||
        said_after(text, "(what|how) (is|are|do|does|can|come)|why|no (idea|clue)|i do not "
                         "(know|get|understand)"))
        return (Likely){0};
    const AnswerParts parts = english_parts(arena, said_without(text, "or [else]"));
    Likely likely = by_any_means(arena, topic, options, parts.answer);
    // In "even, odd times odd is odd", the working is a reason for the answer before it.
    const char *opening = arena_slice(arena, parts.answer, strcspn(parts.answer, ","));
    if (parts.answer[strlen(opening)] && says(opening, "[it] [is|must be|has to be] (odd|even)") &&
        !mentions(parts.answer, "so|or") &&
        text_words(arena, parts.answer + strlen(opening)).count > 4) {
        likely = by_any_means(arena, topic, options, opening);
        likely.sure = false;
        if (likely.line)
            return likely;
    }
    const Likely concluded =
        likely.sure ? (Likely){0} : by_conclusion(arena, topic, options, parts.answer);
    if (concluded.line || likely.line)
        return concluded.line ? concluded : likely;
    // Neither half of "odd, then even" is the answer.
    const bool has_both = mentions(parts.answer, "odd") && mentions(parts.answer, "even") &&
                          !mentions(parts.answer, "so");
    for (size_t i = 0; !likely.line && !has_both && i < parts.pieces.count; i++)
        likely = by_any_means(arena, topic, options, parts.pieces.items[i]);
    if (!likely.line && parts.reason && !english_denies(said_without(parts.answer, "no")))
        likely = by_any_means(arena, topic, options, parts.reason);
    if (!likely.line && parts.reason)
        likely = by_gist(arena, topic, options, text);
    // "It is 0, not 2" says what it is.
    const char *affirmed = said_before(arena, parts.answer, "[,] [and] not _");
    if (!likely.line && !english_denies(affirmed) && text_words(arena, affirmed).count > 2 &&
        says(parts.answer + strlen(affirmed), "[,] [and] not _") &&
        said_before(arena, affirmed, "is|are|do|does|will|would|can|could|must") == affirmed)
        likely = by_any_means(arena, topic, options, affirmed);
    likely = likely.line ? likely : by_first_word(arena, options, parts.answer);
    likely.sure = false;
    return likely;
}
