#include "course/glossary/query.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "language/english/weight.h"
#include "language/vocabulary/phrases.h"

enum {
    SMALL = 1,
    SIGN = 4,
    STRANGE = 6,
    COMMON = 7,
    USUAL = 10,
    RARE = 13,
    MOST = 62,
    WHOLE = 100
};

// Besides the small words: the frame of a question, and what a complaint adds to it.
static const char IDLE[] =
    "why|how|where|come|not|no|cannot|mean[s|t]|about|bother|even though|though|all|any|some|very|"
    "again|know|understand|see|tell|explain|said|says|meant|supposed|thought|sense|bit|part|stuff|"
    "help[s]|miss|sir|wait|sorry|lol|bruh|ugh|omg|stupid|dumb|boring|confus(ed|ing)|hard|weird|"
    "random|annoying|literally|suddenly|anyway|exactly|yes|oh|um|hmm|doing|done|put|look[ing]|s|t|"
    "many|much|using|used|having|into|than|or|such|being|whats";

typedef struct {
    const char *stem;
    StringList kin; // its stem, and those of words that come to the same thing
    size_t weight;
} QueryWord;

typedef LIST(QueryWord) QueryWords;

typedef enum { ASKS_ANYHOW, ASKS_WHY, ASKS_MEANING, ASKS_WHETHER, ASKS_METHOD } Asking;

struct Query {
    Arena *arena;
    LIST(StringList) texts; // as stems
    LIST(StringList) alike;
    QueryWords words;
    Asking asking;
};

static StringList stems_of(Arena *arena, const char *text) {
    StringList words = words_in(arena, text ? text : "");
    for (size_t i = 0; i < words.count; i++) {
        const int number = number_in_word(words.items[i], SIZE_MAX);
        words.items[i] = strchr(words.items[i], '.')           ? "decimal"
                         : same_text(words.items[i], "cannot") ? "not"
                         : number >= 0                         ? arena_format(arena, "%d", number)
                                                               : word_stem(arena, words.items[i]);
    }
    return words;
}

static bool is_among(const QueryWord *word, const StringList *stems) {
    for (size_t i = 0; i < word->kin.count; i++)
        if (strings_contain(stems, word->kin.items[i]))
            return true;
    return false;
}

static size_t weight_in(const Query *query, const QueryWord *word, const char *spelt) {
    if (says(spelt, "not|cannot|now"))
        return SIGN;
    if (word_is_small(spelt) || says(spelt, IDLE))
        return says(spelt, "number[s]|one[s]|up|stay[s]|keep[s]|pick|choose") ? SIGN : SMALL;
    if (!isalnum((unsigned char)*spelt))
        return SIGN;
    if (!word->stem[1] && (isalpha((unsigned char)*spelt) || *word->stem <= '2'))
        return STRANGE;
    size_t holders = 0;
    for (size_t i = 0; i < query->texts.count; i++)
        holders += is_among(word, &query->texts.items[i]);
    if (holders == 0)
        return isdigit((unsigned char)*spelt) ? USUAL : STRANGE;
    return holders <= 2 ? RARE : 5 * holders <= query->texts.count ? USUAL : COMMON;
}

static QueryWords words_of(const Query *query, const char *text) {
    Arena *arena = query->arena;
    const StringList spelt = words_in(arena, text);
    const StringList stems = stems_of(arena, text);
    QueryWords words = {0};
    for (size_t i = 0; i < stems.count; i++) {
        if (strings_contain(&(StringList){stems.items, i, i}, stems.items[i]))
            continue;
        QueryWord word = {.stem = stems.items[i]};
        LIST_PUSH(arena, &word.kin, word.stem);
        for (size_t group = 0; group < query->alike.count; group++)
            if (strings_contain(&query->alike.items[group], word.stem))
                LIST_APPEND(arena, &word.kin, &query->alike.items[group]);
        word.weight = weight_in(query, &word, spelt.items[i]);
        LIST_PUSH(arena, &words, word);
    }
    return words;
}

static Asking asking_of(const char *text) {
    if (mentions(text, "why|how come|point|(come[s]|came) from|how (do|did|can) (you|we) know|what "
                       "[_] for"))
        return ASKS_WHY;
    if (mentions(text, "mean[s]|stand[s] for") || says(text, "what (is|are) _"))
        return ASKS_MEANING;
    if (said_after(text, "how (do|can|should) i|how to"))
        return ASKS_METHOD;
    return said_after(text, "can|could|may|do|does|is|are|am|must|should") ? ASKS_WHETHER
                                                                           : ASKS_ANYHOW;
}

const Query *query_new(Arena *arena, const char *question, const StringList *texts,
                       const StringList *alike) {
    Query *query = ARENA_NEW(arena, Query);
    query->arena = arena;
    for (size_t i = 0; i < texts->count; i++)
        LIST_PUSH(arena, &query->texts, stems_of(arena, texts->items[i]));
    for (size_t i = 0; i < alike->count; i++)
        LIST_PUSH(arena, &query->alike, stems_of(arena, alike->items[i]));
    const Topic topic = {.question = arena_format(arena, "%s %s", text_join(arena, texts, " "),
                                                  text_join(arena, alike, " "))};
    question = english_tidy(arena, &topic, question);
    // In "why do we even need it", the word is not about parity.
    question = said_instead(arena, question,
                            "(we|i|you|it|that|this) even (need|matter|mean|do|have)", "we need");
    question = said_instead(arena, question, "change (it|anything|things)|make (a|any) difference",
                            "matter");
    query->words = words_of(query, question);
    query->asking = asking_of(question);
    return query;
}

bool query_has_telling_words(const Query *query) {
    for (size_t i = 0; i < query->words.count; i++)
        if (query->words.items[i].weight > SIGN)
            return true;
    return false;
}

static size_t share_found(const QueryWords *words, const StringList *text,
                          const StringList *context) {
    size_t all = 0;
    size_t found = 0;
    for (size_t i = 0; i < words->count; i++) {
        const QueryWord *word = &words->items[i];
        all += word->weight;
        found += word->weight * (strings_contain(text, word->stem) ? WHOLE
                                 : is_among(word, text)            ? 9 * WHOLE / 10
                                 : is_among(word, context)         ? 6 * WHOLE / 10
                                                                   : 0);
    }
    return all > 0 ? found / all : 0;
}

static bool shares_a_telling_word(const Query *query, const StringList *stems) {
    bool has_words = false;
    bool shares_a_sign = false;
    for (size_t i = 0; i < query->words.count; i++) {
        const QueryWord *word = &query->words.items[i];
        const bool is_word = word->weight > STRANGE && !is_whole_number(word->stem);
        const bool is_shared = word->weight > SIGN && is_among(word, stems);
        if (is_word && is_shared)
            return true;
        has_words = has_words || is_word;
        shares_a_sign = shares_a_sign || is_shared;
    }
    // A number or a letter turns up in all sorts of places, so it is enough only on its own.
    return shares_a_sign && !has_words;
}

size_t query_covered(const Query *query, const char *text, const char *context) {
    const StringList stems = stems_of(query->arena, text);
    const StringList around = stems_of(query->arena, context);
    return shares_a_telling_word(query, &stems) || shares_a_telling_word(query, &around)
               ? share_found(&query->words, &stems, &around)
               : 0;
}

// "Why does 5 lose?" is not "why does 2 lose?", though "1" is as often a word as a number.
static bool has_other_number(const QueryWords *words, const StringList *stems) {
    for (size_t i = 0; i < words->count; i++)
        if (is_whole_number(words->items[i].stem) && words->items[i].weight > SIGN &&
            !is_among(&words->items[i], stems))
            return true;
    return false;
}

size_t query_likeness(const Query *query, const char *other, const char *context, bool needs_most) {
    Arena *arena = query->arena;
    const StringList theirs = stems_of(arena, other);
    if (query_has_telling_words(query) && !shares_a_telling_word(query, &theirs))
        return 0;
    other = english_tidy(arena, &(Topic){.question = other}, other);
    const StringList tidied = stems_of(arena, other);
    const StringList around = stems_of(arena, context);
    const QueryWords words = words_of(query, other);
    StringList ours = {0};
    for (size_t i = 0; i < query->words.count; i++)
        LIST_PUSH(arena, &ours, query->words.items[i].stem);
    const size_t said = share_found(&query->words, &tidied, &around);
    const size_t needed = share_found(&words, &ours, &(StringList){0});
    bool shares_a_word = false;
    for (size_t i = 0; i < words.count; i++)
        shares_a_word =
            shares_a_word || (words.items[i].weight > STRANGE && is_among(&words.items[i], &ours));
    if (needs_most && !shares_a_word)
        return 0;
    if (needs_most &&
        (needed < MOST || share_found(&query->words, &tidied, &(StringList){0}) < WHOLE / 2 ||
         has_other_number(&words, &ours)))
        return 0;
    // To leave some of the question unanswered is worse than to answer more than it asks.
    size_t likeness = said + needed > 0 ? 5 * said * needed / (2 * said + 3 * needed) : 0;
    const Asking asking = asking_of(other);
    if (asking != query->asking)
        likeness = likeness *
                   (!asking || !query->asking                                 ? 88
                    : asking == ASKS_WHETHER || query->asking == ASKS_WHETHER ? 80
                                                                              : 68) /
                   WHOLE;
    if (has_other_number(&words, &ours))
        likeness = likeness * (has_other_number(&query->words, &tidied) ? 70 : 85) / WHOLE;
    return likeness;
}
