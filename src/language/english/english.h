// The one reader of loose English. It takes what is being talked about as an argument, and gives
// the plain line that was likely meant. It never knows which answer is right, so no reading can
// give an answer away.
#ifndef LANGUAGE_ENGLISH_ENGLISH_H
#define LANGUAGE_ENGLISH_ENGLISH_H

#include "language/likely.h"
#include "language/parse.h"

// A lesson's or a game's own way to say something.
typedef struct {
    const char *phrases; // in the notation of phrases.h
    const char *meaning; // a term, a claim, a move or an option
} OwnWord;

typedef LIST(OwnWord) OwnWords;

// What is being talked about. Any part may be left out.
typedef struct {
    const char *question; // as it was shown
    Scope scope;
    OwnWords words;      // where two fit, the earlier is taken
    const char *it;      // the term that "it", and a description with no subject, are about
    StringList subjects; // the names that "they" and "both" are about
} Topic;

enum { LONGEST_LOOSE_LINE = 400 }; // in bytes; a longer one is left as it is

// Plain signs, contractions spelt out with or without their apostrophes, chat spellings and slips
// mended, and a speaker's correction of themselves obeyed. The others take text from here.
const char *english_tidy(Arena *arena, const Topic *topic, const char *typed);
// Without "ok", "I think" and their kin at either end.
const char *english_without_filler(Arena *arena, const char *text);
// With numbers in digits. The "one" of "the odd one" stays.
const char *english_in_digits(Arena *arena, const char *text);
const char *english_with_signs(Arena *arena, const char *text); // "-1" for "minus 1"

typedef struct {
    const char *answer; // without filler
    const char *reason; // what followed "because"; or NULL
    StringList pieces;  // parts of the answer that may be all of it, as after "so"; likeliest first
} AnswerParts;

AnswerParts english_parts(Arena *arena, const char *text);

// Each gives a line that the parser reads in the topic's scope, or none. It is sure unless words
// that might matter had to be passed over.
Likely english_term(Arena *arena, const Topic *topic, const char *text);
Likely english_claim(Arena *arena, const Topic *topic, const char *text); // may have new letters

Likely english_number(Arena *arena, const Topic *topic, const char *text);
Likely english_numbers(Arena *arena, const Topic *topic,
                       const char *text); // "1 2", "a = 1, b = 2", "none"
Likely english_yes_or_no(Arena *arena, const Topic *topic, const char *text); // or "it depends"
Likely english_player(Arena *arena, const char *const players[2], const char *text);
// The letter of the option that the whole text is another way to say.
Likely english_option(Arena *arena, const Topic *topic, const StringList *options,
                      const char *text);

// Whether an option lists things, or is an "if", and the text leaves out one of its parts.
bool english_is_half_of(Arena *arena, const char *text, const char *option);

bool english_denies(const char *text); // it has a "not", a "never" or the like

#endif
