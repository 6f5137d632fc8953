// A typed line, cut into words and put right once, before anything looks for its meaning.
#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#include "base/text.h"
#include "base/unicode.h"
#include "language/english/weight.h"
#include "language/vocabulary/phrases.h"

static const char *const SPELLINGS[][2] = {
    {"it's|itz", "it is"},
    {"they're|thier", "they are"},
    {"that's", "that is"},
    {"there's", "there is"},
    {"what's", "what is"},
    {"i'm", "i am"},
    {"you're|ur", "you are"},
    {"we\\'re", "we are"},
    {"he's", "he is"},
    {"she's", "she is"},
    {"i'll", "i will"},
    {"it'll", "it will"},
    {"you'll", "you will"},
    {"they'll", "they will"},
    {"there'll", "there will"},
    {"i'd", "i would"},
    {"it'd", "it would"},
    {"you'd", "you would"},
    {"they'd", "they would"},
    {"i've", "i have"},
    {"you've", "you have"},
    {"they've", "they have"},
    {"isn't|ain't", "is not"},
    {"aren't", "are not"},
    {"wasn't", "was not"},
    {"weren't", "were not"},
    {"don't|dnt", "do not"},
    {"doesn't|dosen't|doesen't|dosn't", "does not"},
    {"didn't", "did not"},
    {"can't|cnat", "cannot"},
    {"won't", "will not"},
    {"wouldn't", "would not"},
    {"couldn't", "could not"},
    {"shouldn't", "should not"},
    {"hasn't", "has not"},
    {"haven't", "have not"},
    {"mustn't", "must not"},
    {"cos|coz|cuz|cus|cause|bc|bcs|bcos|bcoz|becos|becuz", "because"},
    {"u", "you"},
    {"yeah|yeh|yea|yep|yup|yh|ye|ya|yess[s]", "yes"},
    {"nope|nah|naw|noo[o]", "no"},
    {"prob|probs|prolly", "probably"},
    {"defo|def", "definitely"},
    {"gonna", "going to"},
    {"wanna", "want to"},
    {"gotta", "have to"},
    {"od|oddd", "odd"},
    {"teh", "the"},
    {"wich|whitch|wihch|whcih", "which"},
    {"recon|rekon|reckin", "reckon"},
    {"gos|gose", "goes"},
    {"eve[b|m]|evwn|evrn", "even"},
    {"obvs|obv", "obviously"},
    {"1st", "first"},
    {"2nd", "second"},
    {"3rd", "third"},
    {"looses", "loses"},
    {"loose", "lose"},
    {"noone", "nobody"},
    {"diff", "difference"},
    {"tho", "though"},
    {"uneven", "odd"},
    {"aswell", "as well"},
};

// Phrases that deny something without the word, and those that only seem to.
static const char *const IDIOMS[][2] = {
    {"can not", "cannot"},
    {"(anything|anyone|anybody|everything) (but|except)|hardly [ever]|rarely|seldom", "not"},
    {"non[-] odd", "not odd"},
    {"non[-] even", "not even"},
    {"i doubt", "i do not think"},
    {"yes right as if|fat chance", "no way"},
    {"nothing but", "only"},
    {"(somebody's|someone's) got", "somebody has"},
    {"is not it [just]", "is it"},
    {"twos", "2s"},
    {"threes", "3s"},
    {"fours", "4s"},
    {"fives", "5s"},
    {"no (doubt|problem)|([i] (do not|cannot) see|no reason) why not", "surely yes"},
};

static const char OPENING_FILLER[] =
    "ok[ay]|oh[h]|ah[h]|ooh|um[m][m]|uh[h]|er[r|m][m]|hm[m][m]|well|so|like|maybe|probably|perhaps|"
    "surely|obviously|definitely|clearly|basically|actually|lol|haha|easy|duh|wait|sorry|fine|"
    "alright|,|:|"
    "idk [but]|(i am not sure|not sure|i do not know|dunno) (but|maybe)|"
    "i (think|guess|reckon|bet|believe|mean|said|say|predict|got|get|pick|choose) [that]|"
    "i (would|will) (say|guess|pick|go (with|for))|i am (guessing|going (with|for|to say))|"
    "[i am] (pretty|quite|fairly) sure|i (just|already) (told you|said)|"
    "(my|the) (answer|guess) (is|would be)|answer [is]|is it|would it be|(what|how) about";
static const char CLOSING_FILLER[] =
    "[,] (no matter what|i "
    "(think|guess|reckon|suppose|bet)|maybe|probably|perhaps|then|lol|haha|innit|obviously|"
    "definitely|surely|of course|please|thanks|or something|(like|as) (i said [before]|before|last "
    "time)|for sure|though|duh|idk|tbh)|, right|,";

static size_t word_length(const char *at) {
    size_t length = 0;
    while (isalnum((unsigned char)at[length]) ||
           (length > 0 && at[length] == '\'' && isalpha((unsigned char)at[length + 1])))
        length++;
    return length;
}

static const char *spelt_out(Arena *arena, const Topic *topic, const char *word, const char *rest) {
    const bool may_be_product = strlen(word) <= 2 && weight_of(topic, word) == WEIGHT_HEAVY &&
                                isalpha((unsigned char)*word) && (word[1] || !topic->scope.closed);
    if (strings_contain(&topic->scope.names, word) || may_be_product ||
        (!word[1] && *rest == '(') ||
        (says(word, "its") &&
         said_after(rest, "parity|square|remainder|colour|own|value|divisors|parts")) ||
        (says(word, "cos") && said_after(rest, "\\(|^")))
        return word;
    if (same_text(word + 1, "'s") &&
        weight_of(topic, arena_slice(arena, word, 1)) == WEIGHT_HEAVY &&
        isalpha((unsigned char)*word))
        return arena_format(arena, "%c is", *word);
    if (starts_with(word + 1, "mod") && isdigit((unsigned char)word[strlen("nmod")]))
        return arena_format(arena, "%c mod %s", *word, word + strlen("nmod"));
    for (size_t i = 0; i < COUNT_OF(SPELLINGS); i++)
        if (says(word, SPELLINGS[i][0]))
            return SPELLINGS[i][1];
    return word_mended(arena, topic, word);
}

static const char *after_correction(const char *text) {
    static const char CORRECTIONS[] = "no[,] wait|wait[,] no|[no][,] (i mean[t]|sorry|or "
                                      "rather)|no[,] actually|actually[,] no|? no";
    for (Mention found; (found = mention_of(text, CORRECTIONS)).start;) {
        const char *rest = found.end + strspn(found.end, " ,.");
        if (!*rest)
            break;
        text = rest;
    }
    return text;
}

const char *english_tidy(Arena *arena, const Topic *topic, const char *typed) {
    const char *at = text_trim(arena, unicode_plain(arena, typed));
    if (strlen(at) > LONGEST_LOOSE_LINE)
        return at;
    Text tidy = {.arena = arena};
    while (*at) {
        const size_t length = word_length(at);
        if (length > 0)
            text_add(&tidy, spelt_out(arena, topic, arena_slice(arena, at, length), at + length));
        else if (*at == '&' && at[1] == ' ')
            text_add(&tidy, "and");
        else if (*at != '`' && *at != '"')
            text_add_char(&tidy, *at);
        at += length ? length : 1;
    }
    const StringList words = text_words(arena, text_string(&tidy));
    const char *text = text_join(arena, &words, " ");
    // In "if y is bigger then ...", the word is meant.
    if (!mentions(text, "if|when"))
        text = said_instead(arena,
                            said_instead(arena, text, "(more|bigger|greater) then", "more than"),
                            "(less|smaller) then", "less than");
    for (size_t i = 0; i < COUNT_OF(IDIOMS); i++)
        text = said_instead(arena, text, IDIOMS[i][0], IDIOMS[i][1]);
    return after_correction(text);
}

// Dots that say "and so on" stay, and so does the "!" of a factorial.
static const char *without_stops(Arena *arena, const char *text) {
    size_t length = strlen(text);
    while (length > 1 && !(length > 3 && starts_with(text + length - 3, "...")) &&
           (strchr("?. ", text[length - 1]) ||
            (text[length - 1] == '!' && length > 2 && !isdigit((unsigned char)text[length - 2]) &&
             !strchr(" )", text[length - 2]) && text[length - 3] != ' ')))
        length--;
    return arena_slice(arena, text, length);
}

const char *english_without_filler(Arena *arena, const char *text) {
    for (const char *before = ""; strlen(text) <= LONGEST_LOOSE_LINE && !same_text(before, text);) {
        before = text;
        text = said_before(arena, said_without(without_stops(arena, text), OPENING_FILLER),
                           CLOSING_FILLER);
    }
    return text;
}

static int64_t value_of_word(const char *word) {
    static const char *const TENS[] = {"thirty",  "fo[u]rty", "fifty", "sixty",
                                       "seventy", "eighty",   "ninety"};
    for (size_t i = 0; i < COUNT_OF(TENS); i++)
        if (says(word, TENS[i]))
            return 30 + 10 * (int64_t)i;
    return says(word, "nought") ? 0 : number_in_word(word, SIZE_MAX);
}

// Reads a number below a thousand, and moves past it. It is -1 if there is none.
static int64_t take_number(Arena *arena, const char **at) {
    const char *rest = said_after(*at, "a hundred");
    int64_t value = rest ? 100 : value_of_word(arena_slice(arena, *at, word_length(*at)));
    if (value < 0)
        return value;
    *at += rest ? strlen("a hundred") : word_length(*at);
    if (value > 0 && value < 10 && starts_with(*at, " hundred")) {
        *at += strlen(" hundred");
        value *= 100;
    }
    while (value >= 20 && value % 10 == 0 && (**at == ' ' || **at == '-')) {
        const char *next = value % 100 == 0 ? said_without(*at + 1, "and") : *at + 1;
        const int64_t more = value_of_word(arena_slice(arena, next, word_length(next)));
        if (more <= 0 || (more >= 10 && value % 100 != 0))
            break;
        value += more;
        *at = next + word_length(next);
    }
    return value;
}

const char *english_in_digits(Arena *arena, const char *text) {
    static const char BEFORE_PRONOUN[] =
        "the|this|that|which|each|every|no|any|a|odd|even|big[ger]|small[er]|last|first|second|"
        "third|other|same|next|middle|top|bottom|left|right|black|white|dark|light|corner|newest|"
        "latest|double";
    static const char BEFORE_NUMBER[] =
        "number|digit|value|answer|remainder|sum|total|difference|is|be|was|by|plus|minus|add|take|"
        "times|and|or|to|of|from|than|equals|leaves|makes|gives";
    Text digits = {.arena = arena};
    const char *previous = "";
    const char *earlier = ""; // the word before that
    for (const char *at = text; *at;) {
        const size_t length = word_length(at);
        const char *word = arena_slice(arena, at, length ? length : 1);
        const bool ends_a_name = says(word, "one") && says(earlier, "the|that|this|its|their") &&
                                 isalpha((unsigned char)*previous) &&
                                 !says(previous, BEFORE_NUMBER) &&
                                 (!at[length] || strchr(".,?!", at[length]));
        const bool is_no_number =
            ends_a_name ||
            (says(word, "one") && says(previous, BEFORE_PRONOUN) && !said_after(at, "one of")) ||
            (says(previous, "of") && said_after(at, "two (odd|even)"));
        const int64_t value = length == 0 || is_no_number ? -1 : take_number(arena, &at);
        if (value >= 0) {
            text_format(&digits, "%" PRId64, value);
        } else {
            text_add(&digits, word);
            at += strlen(word);
        }
        earlier = *word == ' ' ? earlier : previous;
        previous = *word == ' ' ? previous : word;
    }
    return text_string(&digits);
}

const char *english_with_signs(Arena *arena, const char *text) {
    Text changed = {.arena = arena};
    for (Mention word; (word = mention_of(text, "minus|negative")).start;) {
        const char *digits = word.end + strspn(word.end, " ");
        const bool is_sign = isdigit((unsigned char)*digits) != 0;
        text_add_bytes(&changed, text, (size_t)((is_sign ? word.start : word.end) - text));
        text_add(&changed, is_sign ? "-" : "");
        text = is_sign ? digits : word.end;
    }
    text_add(&changed, text);
    return text_string(&changed);
}

static const char *before(Arena *arena, const char *text, Mention mention) {
    return arena_slice(arena, text, (size_t)(mention.start - text));
}

static void add_piece(Arena *arena, AnswerParts *parts, const char *piece) {
    piece = english_without_filler(arena, text_trim(arena, piece));
    if (*piece && !same_text(piece, parts->answer))
        strings_add_once(arena, &parts->pieces, piece);
}

// The first comma, dash, stop or bracket that parts two thoughts, and not two numbers or letters.
static Mention first_break(Arena *arena, const char *text) {
    static const char *const BREAKS[] = {", ", "; ", ". ", ": ", " (", " - ", "? ", "! "};
    for (const char *at = text; *at; at++) {
        for (size_t i = 0; at > text && i < COUNT_OF(BREAKS); i++) {
            if (!starts_with(at, BREAKS[i]))
                continue;
            const StringList after = words_in(arena, at + strlen(BREAKS[i]));
            bool has_words = false;
            for (size_t j = 0; j < after.count; j++)
                has_words = has_words || says(after.items[j], "=|x|*") ||
                            (isalpha((unsigned char)after.items[j][0]) && after.items[j][1] &&
                             !says(after.items[j], "and|or|etc"));
            // A dash before a letter or a number is a minus sign.
            const bool subtracts =
                at[1] == '-' && (after.count == 0 || !isalpha((unsigned char)after.items[0][0]) ||
                                 !after.items[0][1]);
            if (subtracts)
                continue;
            if (has_words || isalpha((unsigned char)at[-1]))
                return (Mention){at, at + strlen(BREAKS[i])};
        }
    }
    return (Mention){0};
}

AnswerParts english_parts(Arena *arena, const char *text) {
    text = english_without_filler(arena, text);
    AnswerParts parts = {.answer = text};
    if (strlen(text) > LONGEST_LOOSE_LINE)
        return parts;
    const Mention because =
        mention_of(text, "because|since|as (it|they|there|you|that|then)|so that");
    if (because.start && because.start > text) {
        parts.reason = text_trim(arena, said_without(because.start, "because|since|as|so that"));
        parts.answer =
            english_without_filler(arena, text_trim(arena, before(arena, text, because)));
    } else if (because.start) {
        parts.answer = said_without(text, "because|since|as");
    }
    const char *whole = said_before(arena, parts.answer, "and so (on|forth)");
    const Mention so =
        mention_of(whole, "so|therefore|(which|that) means|which (is|makes|gives|leaves)");
    if (so.start && so.start > whole && *so.end) {
        // A move is followed by what comes of it, and working by its result.
        const bool acts = said_after(whole, "[i|you] (take|subtract|remove)") != NULL;
        add_piece(arena, &parts, acts ? before(arena, whole, so) : so.end);
        add_piece(arena, &parts, acts ? so.end : before(arena, whole, so));
    }
    Mention pause = first_break(arena, whole);
    const Mention example = mention_of(whole, "like|such as|eg|e.g.|for example");
    if (example.start && example.start > whole) {
        add_piece(arena, &parts, before(arena, whole, example));
        add_piece(arena, &parts, example.end);
    }
    pause = pause.start
                ? pause
                : mention_of(whole, "(to|and) (leave|make|get)|leaving|and then|but|as|then");
    if (pause.start && pause.start > whole) {
        add_piece(arena, &parts, before(arena, whole, pause));
        // What follows "but" or "to leave" is never the answer.
        if (!isalpha((unsigned char)*pause.start) && !said_after(pause.end, "not|but"))
            add_piece(arena, &parts, pause.end);
    }
    return parts;
}
