// Short answers, as people give them to the guide's questions, turned into lines of a proof.
#ifndef TUTOR_GUIDE_PHRASE_H
#define TUTOR_GUIDE_PHRASE_H

#include "proof/proof.h"

const char *heading_word(HeadingKind heading); // "invariant", "decreasing" or "losing"

// What follows a heading's colon: "the sum stays odd" gives "the sum is odd".
const char *phrase_heading(Arena *arena, const Game *game, const char *typed);

// A whole `reply` line: "subtract 1" gives "reply with d = 1:".
const char *phrase_reply(Arena *arena, const Game *game, const char *typed);

// With other words for the first use of a phrase that stands alone: not "the parity of ...".
const char *phrase_replace(Arena *arena, const char *typed, const char *phrase, const char *with);

// "let x be the bigger one" for "x is the bigger one"; NULL for any other line.
const char *phrase_as_choice(Arena *arena, const char *typed);

bool phrase_lacks_brackets(const char *typed); // as "a - b mod 3" most likely does
bool phrase_means_similarly(const char *typed);
bool phrase_means_done(const char *typed);

// These return the text as it is if it does not begin so, or if nothing would be left.
const char *phrase_without_link(const char *typed); // "so", "then" and their kin
const char *phrase_without_verb(const char *typed); // the "subtract" of "subtract 1"

// What follows "label:" at the start of a line, or NULL.
const char *phrase_after_label(const char *line, const char *label);

// The length of the text before the first of `stops` that is outside all brackets.
size_t phrase_until(const char *text, const char *stops);

#endif
