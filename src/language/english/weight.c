#include "language/english/weight.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "base/unicode.h"
#include "language/vocabulary/phrases.h"
#include "language/vocabulary/words.h"

static const char SMALL[] =
    "a|an|the|it|its|is|are|was|were|be|been|being|am|will|would|shall|should|must|can|could|may|"
    "might|do|does|did|has|have|had|i|me|my|we|us|our|you|your|he|she|him|her|his|they|them|their|"
    "there|here|this|that|these|those|to|of|in|on|at|by|for|from|with|as|and|but|so|then|if|when|"
    "whenever|which|what|who|just|only|still|also|too|really|actually|like|get[s]|got|go[es]|going|"
    "make[s]|need[s]|want|say|think|guess|answer|number[s]|one[s]|thing[s]|way|now|well|ok|please|"
    "exactly|stay[s]|keep[s]|remain[s]|give[s]|end[s] "
    "up|up|out|because|something|use|try|pick|choose";

// Small in an answer that is a number or a formula, though not in one that is a sentence.
static const char PLAIN[] = "always|all|any|every|each|time|take[s]|away|off|left|down|end|last|"
                            "subtract|remove|leave[s]|altogether|overall|move[s]|drop[s]|work[s]";

static const char HEAVY[] = DENIALS
    "|before|after|past|mostly|usually|except|apart|unless|or|more|less|fewer|than|least|most|"
    "under|over|above|below|bigger|"
    "smaller|greater|larger|higher|lower|between|about|around|nearly|almost|plus|minus|add|"
    "times|twice|double[d]|triple[d]|half|halve[d]|squared|cubed|root|power|factorial|odd[s]|even["
    "s]|"
    "prime[s]|multiple[s]|divide[s|d]|divisible|mod|negative|positive|sum|product|count|"
    "parity|remainder|opposite|wrong|false|sometimes|hundred[s]|thousand[s]|million[s]|dozen|"
    "win[s]|winning|lose[s]|losing|why|how";

// Words that matter most, and so are worth mending.
static const char KEY_WORDS[] =
    "first second third because always never possible impossible multiple multiples remainder "
    "divided divides divisible equal equals same different difference depends contradiction "
    "nothing neither none yes not even prime squared times minus plus number numbers table think "
    "probably definitely player wins loses parity strategy change changes than less more cannot "
    "eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty ninety";

// Real words that are a slip away from a key word, or from a word that a question is likely to
// have.
static const char REAL_WORDS[] =
    "ever|event[s]|eleven|seven|evenly|old|odds|add[s]|note|knot|now|nor|non|tone|tree|there|three|"
    "then|than|thin|thank[s]|thing|some|came|name|game|seem|sum|mine|mins|lost|loss|loose[s]|close|"
    "those|wind|win|won|worst|either|other|ether|rather|tables|stable|able|timed|time|lesson|price|"
    "pride|second[s]|thirds|thirty|forty|fifty|sixty|chance[s]|charge|range|layer|played|play[s]|"
    "square[s]|party|remain[s]|divide[r]|divisor[s]|multiply|defends|eyes|yet|less|bless|mode|move|"
    "sore|store|stone|start|state|white|while|write|right|light|might|night|eight|fight|tight|"
    "black|block|back|dark|blue|glue|round|found|bound|sound|count|would|could|should|where|"
    "fewer|lower|power|clever|level|sever|every|very|whole|hole|case|cause|take|make|fake|"
    "(eleven|twelf|nin)th|(thir|four|fif|six|seven|eigh|nine)teenth|seventy|eighty|became|become[s]"
    "|"
    "most|must|mist|last|list|least|east|near|year|over|oven|open|pair|part|pile|line|like|both";

bool word_is_small(const char *word) {
    return says(word, SMALL);
}

bool english_denies(const char *text) {
    return mentions(text, DENIALS);
}

static bool is_all_letters(const char *word) {
    for (; *word; word++)
        if (!isalpha((unsigned char)*word))
            return false;
    return true;
}

static bool spells_names(const Topic *topic, const char *word) {
    const StringList *names = &topic->scope.names;
    bool spelt = strlen(word) <= LONGEST_PRODUCT;
    for (const char *at = word; spelt && *at; at++)
        spelt = strings_contain(names, (const char[]){*at, '\0'});
    return spelt || strings_contain(names, word);
}

Weight weight_of(const Topic *topic, const char *word) {
    if (!is_all_letters(word) || says(word, HEAVY) ||
        (spells_names(topic, word) && !says(word, "it|is|at|in|an|as")))
        return WEIGHT_HEAVY;
    if (word_is_small(word) || says(word, PLAIN))
        return WEIGHT_LIGHT;
    if (!word[1] || number_in_word(word, SIZE_MAX) >= 0)
        return WEIGHT_HEAVY;
    return topic->question && mentions(topic->question, word) ? WEIGHT_LIGHT : WEIGHT_UNKNOWN;
}

Weight weight_of_all(Arena *arena, const Topic *topic, const char *text) {
    const StringList words = words_in(arena, text);
    Weight heaviest = WEIGHT_LIGHT;
    for (size_t i = 0; i < words.count; i++) {
        const Weight weight = weight_of(topic, words.items[i]);
        heaviest = weight > heaviest ? weight : heaviest;
    }
    return heaviest;
}

static bool is_letter(char byte) {
    return isalpha((unsigned char)byte) || (unsigned char)byte >= 0x80;
}

StringList words_in(Arena *arena, const char *text) {
    static const char DIGITS[] = "0123456789";
    StringList words = {0};
    for (const char *at = text; *at;) {
        const bool is_minus =
            *at == '-' && (at == text || strchr(" (,=", at[-1])) && isdigit((unsigned char)at[1]);
        size_t length = is_minus + strspn(at + is_minus, DIGITS);
        if (length > 0 && at[length] == '.' && isdigit((unsigned char)at[length + 1]))
            length += 1 + strspn(at + length + 1, DIGITS);
        if (length == 0)
            while (is_letter(at[length]))
                length++;
        if (length == 0)
            length = strspn(at, "+-*/^=<>|%");
        if (length > 0)
            LIST_PUSH(arena, &words, arena_slice(arena, at, length));
        at += length ? length : 1;
    }
    return words;
}

const char *word_stem(Arena *arena, const char *word) {
    static const char *const ENDINGS[] = {"ing", "ed", "ly", "s"};
    char *stem = arena_string(arena, unicode_bare(arena, word));
    for (size_t i = 0; i < COUNT_OF(ENDINGS); i++) {
        if (ends_with(stem, ENDINGS[i]) && strlen(stem) >= strlen(ENDINGS[i]) + 3 &&
            !ends_with(stem, "ss")) {
            stem[strlen(stem) - strlen(ENDINGS[i])] = '\0';
            break;
        }
    }
    const size_t length = strlen(stem);
    if (length > 3 && is_all_letters(stem) &&
        (stem[length - 1] == 'e' || stem[length - 1] == stem[length - 2]))
        stem[length - 1] = '\0';
    return stem;
}

// One letter added, dropped or swapped with the next. In a short word, a changed letter is more
// likely to make another word than a slip.
static bool is_one_slip_from(const char *word, const char *known) {
    const size_t length = strlen(word);
    while (*word && *word == *known) {
        word++;
        known++;
    }
    if (!*word || !*known)
        return strlen(word) + strlen(known) == 1;
    return same_text(word + 1, known) || same_text(word, known + 1) ||
           (word[0] == known[1] && word[1] == known[0] && same_text(word + 2, known + 2)) ||
           (length > 4 && same_text(word + 1, known + 1));
}

const char *word_mended(Arena *arena, const Topic *topic, const char *word) {
    enum { SHORTEST = 3, ROOM_FOR_TWO_SLIPS = 7 };
    if (strlen(word) < SHORTEST || weight_of(topic, word) != WEIGHT_UNKNOWN ||
        says(word, REAL_WORDS) || words_single(word) || words_lacks_function(word))
        return word;
    const char *lower = unicode_lower(arena, word);
    const char *stem = word_stem(arena, word);
    StringList known = words_in(
        arena, arena_format(arena, "%s %s", KEY_WORDS, topic->question ? topic->question : ""));
    LIST_APPEND(arena, &known, &topic->scope.names);
    for (size_t i = 0; i < topic->words.count; i++) {
        const StringList own = words_in(arena, topic->words.items[i].phrases);
        LIST_APPEND(arena, &known, &own);
    }
    const char *near = NULL;
    const char *nearest = NULL;
    for (size_t i = 0; i < known.count; i++) {
        const char *other = unicode_lower(arena, known.items[i]);
        // With the first letter kept, "uneven" and "impossible" can never lose their sense.
        if (*other != *lower || strlen(other) < SHORTEST ||
            (word_is_small(other) && strlen(other) < ROOM_FOR_TWO_SLIPS))
            continue;
        if (same_text(word_stem(arena, other), stem) &&
            (!is_one_slip_from(lower, other) || ends_with(lower, "s") || ends_with(other, "s") ||
             ends_with(lower, "d")))
            return word;
        if (!nearest && is_one_slip_from(lower, other))
            nearest = known.items[i];
        if (!near && strlen(lower) >= ROOM_FOR_TWO_SLIPS && lower[1] == other[1] &&
            nearest_word(lower, &other, 1))
            near = known.items[i];
    }
    return nearest ? nearest : near ? near : word;
}
