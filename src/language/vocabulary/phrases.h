// The one notation for English phrases, and the one matcher of it.
//
//   go back|previous     either phrase; the longest that fits is taken
//   (a|an) hint          either word
//   [please] hint[s]     what may be left out
//   let _ be _           each _ is a hole: some text, with its round brackets balanced
//   \( \| \_             the sign itself
//
// Capitals and the amount of spacing never matter, a phrase never ends inside a word or a number,
// and an apostrophe in a phrase may be missing from the text: `don't` also matches "dont".
#ifndef LANGUAGE_VOCABULARY_PHRASES_H
#define LANGUAGE_VOCABULARY_PHRASES_H

#include "base/memory.h"

enum { MOST_HOLES = 4 };

// Whether the whole text is one of the phrases, but for a closing full stop, "!" or "?".
bool says(const char *text, const char *phrases);
// The same, and gives what stood in each hole that was passed, in order. The others are NULL.
bool says_with(Arena *arena, const char *text, const char *phrases, const char *holes[MOST_HOLES]);
// What follows the phrase with which the text begins, without spaces before it; otherwise NULL.
const char *said_after(const char *text, const char *phrases);
// The same, but the text as it is if it does not begin so, or if nothing would be left.
const char *said_without(const char *text, const char *phrases);
// The text without the phrase with which it ends, if anything is left; otherwise as it is.
const char *said_before(Arena *arena, const char *text, const char *phrases);

typedef struct {
    const char *start; // NULL if there is none
    const char *end;
} Mention;

// The first place at which one of the phrases stands.
Mention mention_of(const char *text, const char *phrases);
bool mentions(const char *text, const char *phrases);
// With other words wherever one of the phrases stands.
const char *said_instead(Arena *arena, const char *text, const char *phrases, const char *words);

// A phrase that matches just this text, such as a name from a game's file.
const char *phrase_for(Arena *arena, const char *text);

// Whether phrases from a file have their brackets in pairs, and each needs some text.
bool phrase_is_sound(const char *phrases);

// Where the longest phrase ends, if the text from `start` to `end` begins with one; otherwise
// NULL. With `run_together`, the spaces between its words may be missing, as in "atleast".
const char *phrase_end(const char *start, const char *end, const char *phrases, bool run_together);
// The alternative after this one, or NULL. It does not look inside brackets.
const char *phrase_next(const char *phrases);

#endif
