// How much a word matters, and so whether a reading may pass over it.
#ifndef LANGUAGE_ENGLISH_WEIGHT_H
#define LANGUAGE_ENGLISH_WEIGHT_H

#include "language/english/english.h"

#define DENIALS "not|no|never|none|nothing|neither|nor|nobody|cannot|without|impossible"

typedef enum {
    WEIGHT_LIGHT,   // "the", "will", or a word of the question
    WEIGHT_UNKNOWN, // a reading without it is not sure
    WEIGHT_HEAVY,   // a number, a sign, a name, "not" or "twice": never passed over
} Weight;

Weight weight_of(const Topic *topic, const char *word);
Weight weight_of_all(Arena *arena, const Topic *topic, const char *text); // that of the heaviest
bool word_is_small(const char *word);                                     // "the", "will"

// Runs of letters, runs of digits with any minus sign, and runs of signs. Punctuation is left out.
StringList words_in(Arena *arena, const char *text);
const char *word_stem(Arena *arena, const char *word); // in lower case: "chang" for "Changes"
// The known word that this one is a slip for; otherwise itself.
const char *word_mended(Arena *arena, const Topic *topic, const char *word);

#endif
